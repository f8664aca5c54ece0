"""The questions that find out what went wrong in a hand, and the ruling that they end in."""

from collections.abc import Sequence
from typing import assert_never

from msgspec.structs import replace

from dealerbox.cards import UNKNOWN, Card
from dealerbox.engine import rule_set
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.play.commands import SkipTo, Together, Undo, tag_of
from dealerbox.poker import irregularities as rule
from dealerbox.poker.irregularities import Remedy, Ruling
from dealerbox.present.controls.actions import Action, AskAmount, Button, Later, Menu
from dealerbox.present.controls.card_entry import ask_cards
from dealerbox.present.controls.fix_menu import topic_button, wrong_card
from dealerbox.present.controls.follow_ups import (
    ExposedCard,
    OneChipOf,
    OpenSeatTopic,
    RaisedEarlyTo,
    SeveralChipsOf,
    SmallestChipOf,
)
from dealerbox.present.controls.ids import FixTopic, SeatTopic


def topic_menu(hand: Hand, topic: FixTopic) -> Menu:
    assert topic != "correct_action"  # that is about the hand's past: see correction_menus
    match topic:
        case "wrong_card":
            return wrong_card(hand)
        case "misdeal":
            return _misdeal(hand)
        case "wrong_count":
            return _which_seat(hand, "Who has too many or too few?", hand.live(), topic)
        case "boxed_card":
            return ruled(rule.boxed_card(hand))
        case "exposed_card":
            return _which_seat(hand, "Whose card?", hand.live(), topic)
        case "early_card":
            return ruled(rule.early_card(hand))
        case "dead_hand":
            return _which_seat(hand, "Whose hand?", rule_set(hand.game).players_in(hand), topic)
        case "out_of_turn":
            return _which_seat(hand, "Who acted out of turn?", hand.live(), topic)
        case "wrong_bring_in":
            return _wrong_bring_in(hand)
        case "silent_chips":
            return _silent_chips(hand)
        case "fouled_deck":
            return _same_card_twice()
        case "duplicate_card":
            return ruled(rule.fouled_deck(hand))
    assert_never(topic)


def seat_topic_action(hand: Hand, topic: SeatTopic, seat: int) -> Action:
    match topic:
        case "wrong_count":
            return ruled(rule.wrong_count(hand, seat))
        case "dead_hand":
            return _dead_hand(hand, seat)
        case "exposed_card":
            return _who_exposed(hand, seat)
        case "exposed_by_dealer" | "first_card_exposed":
            return _which_exposed(hand, seat, first_card=topic == "first_card_exposed")
        case "two_exposed":
            return ruled(rule.two_exposed(hand, seat))
        case "exposed_by_player":
            return ruled(rule.flashed_by_player(hand, seat))
        case "out_of_turn":
            return _which_early_action(hand, seat)
        case "folded_early":
            return ruled(rule.fold_out_of_turn(hand, seat))
        case "called_early":
            return early_action(hand, ev.Call(seat))
        case "wrong_bring_in":
            return _has_next_acted(hand, seat)
    assert_never(topic)


def ruled(ruling: Ruling, *more: Button) -> Menu:
    """The ruling in a sentence, to apply or to overrule."""
    remedy = ruling.remedy
    applied = Together(ruling.events, remedy.label)
    buttons = [Button(remedy.label, applied, tone="call", id="apply_ruling", key=_key(remedy))]
    for other in ruling.as_good:
        chosen = Together(replace(ruling, remedy=other).events, other.label)
        buttons.append(Button(other.label, chosen, tone="call", id="apply_ruling", key=_key(other)))
    for other in ruling.others:
        instead = Together(ruling.overruled(other), other.label)
        buttons.append(Button(other.label, instead, "overrule", id="overrule", key=_key(other)))
    return Menu("The ruling", (*buttons, *more), ruling.text, id="ruling")


def exposed_card(hand: Hand, seat: int, card: Card, *, first_card: bool) -> Menu:
    return ruled(rule.exposed_card(hand, seat, card, first_card=first_card))


def early_action(hand: Hand, action: ev.Call | ev.Raise) -> Menu:
    ruling = rule.action_out_of_turn(hand, action)
    stands = Remedy("The others lose their turn")
    skip = Together((*ruling.overruled(stands), SkipTo(action.seat), action), stands.label)
    return ruled(ruling, Button(stands.label, skip, "overrule", id="skip_others"))


def chips_pushed(hand: Hand, chips: list[int], *, said_raise: bool = False) -> Menu:
    return ruled(rule.chips_pushed(hand, chips, said_raise=said_raise))


def ask_smallest_chip(hand: Hand, total: int) -> AskAmount:
    """Whether several chips are a call or a raise may depend on the smallest of them."""
    currency, most = hand.setup.stakes.currency, max(1, total // 2)
    return AskAmount("The smallest of them is", currency, 1, most, SmallestChipOf(total))


def _key(remedy: Remedy) -> str:
    """The tag of its first event, or "nothing" if play simply goes on."""
    return tag_of(remedy.events[0]) if remedy.events else "nothing"


def _seat_button(label: str, topic: SeatTopic, seat: int) -> Button:
    return Button(label, Later(OpenSeatTopic(topic, seat)), id=topic, seat=seat)


def _which_seat(hand: Hand, title: str, seats: Sequence[int], topic: SeatTopic) -> Menu:
    buttons = [
        Button(hand.name(n), Later(OpenSeatTopic(topic, n)), id="seat", seat=n) for n in seats
    ]
    return Menu(title, tuple(buttons), id="which_seat")


def _misdeal(hand: Hand) -> Menu:
    """The commonest case has its ruling at once; the others are a tap further."""
    if hand.game.banked:
        return ruled(rule.misdeal(hand))
    count = topic_button("Wrong number of cards", "wrong_count")
    return ruled(rule.misdeal(hand), count, topic_button("One boxed card", "boxed_card"))


def _dead_hand(hand: Hand, seat: int) -> Menu:
    ruling = rule.dead_hand(hand, seat)
    if hand.game.banked:
        text = f"{hand.name(seat)}'s hand is dead, and loses every bet on it."
        ruling = replace(ruling, text=text)
    return ruled(ruling)


def _who_exposed(hand: Hand, seat: int) -> Menu:
    buttons = [_seat_button("The dealer did", "exposed_by_dealer", seat)]
    if hand.deal_place(seat) < 2 and not hand.rounds:
        buttons.append(_seat_button("The dealer, on their first card", "first_card_exposed", seat))
    buttons.append(_seat_button("The dealer, two cards", "two_exposed", seat))
    buttons.append(_seat_button(f"{hand.name(seat)} did", "exposed_by_player", seat))
    return Menu("Who exposed it?", tuple(buttons), id="who_exposed", seat=seat)


def _which_exposed(hand: Hand, seat: int, *, first_card: bool) -> Action:
    if hand.rules.misdeal == "any_error":  # then the ruling is the same whichever card it was
        return exposed_card(hand, seat, UNKNOWN, first_card=first_card)
    return ask_cards(hand, "The exposed card", [seat], ExposedCard(seat, first_card))


def _which_early_action(hand: Hand, seat: int) -> Menu:
    if not hand.round or seat not in hand.waiting[1:]:  # all that they can have done is fold
        return ruled(rule.fold_out_of_turn(hand, seat))
    most = hand.seats[seat].bet + hand.seats[seat].stack
    least, currency = min(hand.round.high + 1, most), hand.setup.stakes.currency
    amount = AskAmount(f"{hand.name(seat)} made it", currency, least, most, RaisedEarlyTo(seat))
    buttons = (
        _seat_button("Folded", "folded_early", seat),
        _seat_button("Checked or called", "called_early", seat),
        Button("Bet or raised", amount, id="raised_early", seat=seat),
    )
    return Menu(hand.name(seat), buttons, id="early_action", seat=seat)


def _wrong_bring_in(hand: Hand) -> Menu:
    actions = hand.round.actions if hand.round else 0
    if actions == 1:
        text = "The next player has not acted, so it is taken back, and the right player posts."
        take_back = Button("Take it back", Undo(), tone="call", id="apply_ruling", key="Undo")
        return Menu("The ruling", (take_back,), text, id="ruling")
    if actions:
        text = "The next player has acted, so the bring-in stands."
        return ruled(Ruling(text, rule.PLAY_ON, (rule.REDEAL,)))
    return _which_seat(hand, "Who brought it in?", hand.waiting[1:], "wrong_bring_in")


def _has_next_acted(hand: Hand, seat: int) -> Menu:
    buttons = (
        Button("Not yet", ruled(rule.wrong_bring_in(hand, seat, next_has_acted=False)), id="no"),
        Button("Yes", ruled(rule.wrong_bring_in(hand, seat, next_has_acted=True)), id="yes"),
    )
    return Menu("Has the next player acted?", buttons, id="next_has_acted", seat=seat)


def _silent_chips(hand: Hand) -> Menu:
    seat, currency = rule.bet_awaited(hand).seat, hand.setup.stakes.currency
    stack = hand.seats[seat].stack

    def one(*, said_raise: bool) -> AskAmount:
        return AskAmount("The chip is worth", currency, 1, stack, OneChipOf(said_raise))

    owed = rule.bet_awaited(hand).to_call
    short = AskAmount("They put in only", currency, 1, owed - 1, OneChipOf(said_raise=False))
    several = AskAmount("Together they are", currency, 2, stack, SeveralChipsOf())
    buttons = (
        Button("One chip", one(said_raise=False), id="one_chip"),
        Button("One chip, after “raise”", one(said_raise=True), id="one_chip_after_raise"),
        Button("Several chips", several, id="several_chips"),
        Button("Too few for the call", short if owed > 1 else None, id="short_call"),
    )
    return Menu(f"What did {hand.name(seat)} push?", buttons, id="silent_chips", seat=seat)


def _same_card_twice() -> Menu:
    buttons = (
        topic_button("A slip in entering it", "wrong_card"),
        topic_button("The deck has it twice", "duplicate_card"),
    )
    text = "A card that is only missing voids nothing."
    return Menu("The same card twice?", buttons, text, id="fouled_deck")
