"""The questions that sensing asks. They are made from public facts, so none can leak a card."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from dealerbox.cards import UNKNOWN, Card, card_name
from dealerbox.engine import options
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.options import Betting
from dealerbox.play.commands import Answer, Play
from dealerbox.play.sensor_interface import SeenCards
from dealerbox.present.controls.actions import Button, Menu
from dealerbox.present.controls.bank_buttons import offer
from dealerbox.present.controls.card_entry import ask_cards, holder
from dealerbox.present.controls.follow_ups import CardPlace, CorrectCard, DealOne, ShowRest, TurnOne
from dealerbox.present.controls.ids import QuestionId
from dealerbox.words import counted

MOST_AMOUNTS = 7  # what one row of the screen holds, beside the keypad's button

_NOT_YET = Button("Not yet", Answer("not-yet"), "ignore that", id="not_yet")


class SensorQuestion(NamedTuple):
    """A question, not yet put into words. While it is equal, it is the same question."""

    build: Callable[..., Menu]
    about: tuple[object, ...]
    urgent: bool = True  # otherwise its buttons are only offered beside the usual ones


Inference: TypeAlias = Play | SensorQuestion | None


def action(hand: Hand, asked: Betting, why: str, totals: Sequence[int], dismiss: bool) -> Menu:
    """`totals` are the raises to offer, the likeliest first."""
    offered, seat = offer(hand, asked, SeenCards()), asked.seat
    all_in = hand.seats[seat].bet + hand.seats[seat].stack
    verb = "" if totals[2:] else "Bet " if asked.verb == "bet" else "To "

    def raise_to(to: int) -> Button:
        label, detail = f"{verb}{hand.money(to)}", "all-in" if to == all_in else ""
        return Button(label, ev.Raise(seat, to), detail, "raise", id="raise", seat=seat, amount=to)

    raises = [raise_to(to) for to in sorted(totals[:MOST_AMOUNTS])]
    keypad = [button for button in (*offered.main, *offered.extra) if button.id == "amount"]
    plain = [button for button in offered.main[:2] if button.action and len(raises) < 3]
    buttons = (*plain, *raises, *keypad, *_not_yet(offered=dismiss))
    return Menu(f"What did {hand.name(seat)} do?", buttons, why, "which_action", seat)


def loose_chips(hand: Hand, seat: int) -> Menu:
    why = f"Chips came onto {hand.name(seat)}'s pad that no bet accounts for. If not, Undo or Fix."
    yes = Button("Yes", Answer("pot-stands"), tone="call", id="yes")
    return Menu("Is the pot right?", (yes,), why, "loose_chips", seat)


def own_buttons(
    hand: Hand, title: str, why: str, id: QuestionId = "next_move", seat: int | None = None
) -> Menu:
    """The buttons that the hand has anyway, brought to people's notice."""
    buttons = [button for button in offer(hand, options(hand), SeenCards()).main if button.action]
    return Menu(title, (*buttons, _NOT_YET), why, id, seat)


def up_card(hand: Hand, seat: int | None, why: str) -> Menu:
    """Always the full picker: offering the cards read at the seat would show its hole cards."""
    title = "The next board card" if seat is None else f"{hand.name(seat)}'s up-card"
    buttons = [_pick_card(hand, title, DealOne(seat))]
    if seat is not None and why:
        buttons.append(Button("Folded", ev.Kill(seat), hand.name(seat), "fold", "folded", seat))
    return Menu(f"{title}?", (*buttons, *_not_yet(offered=bool(why))), why, "up_card", seat)


def misread_card(hand: Hand, seat: int, card: Card) -> Menu:
    """The card is on the screen already, so naming it gives nothing away."""
    name, at = hand.name(seat), CardPlace(seat, hand.seats[seat].cards.index(card))
    ask = ask_cards(hand, f"Not {card}, but", [seat], CorrectCard(at))
    buttons = (
        Button("Pick the card", ask, name, "call", id="pick_card", seat=seat),
        Button("Yes", Answer("card-stands"), card, id="yes", seat=seat, card=card),
    )
    why = "It was read there at first, but does not seem to be there now."
    return Menu(f"Is {name}'s up-card {card_name(card)}?", buttons, why, "misread_card", seat)


def turned_card(hand: Hand, seat: int | None, why: str) -> Menu:
    title = "The card turned" if seat is None else f"The card that {hand.name(seat)} turned"
    buttons = (_pick_card(hand, title, TurnOne(seat)), *_not_yet(offered=bool(why)))
    return Menu(f"{title}?", buttons, why, "turned_card", seat)


def same_street(hand: Hand) -> Menu:
    buttons = (
        Button("Yes", Answer("confirmed"), tone="call", id="yes"),
        Button("No", Answer("doubted"), id="no"),
    )
    why = "If a whole street had gone unread, these would be face-down cards."
    return Menu(f"Is this {hand.street.lower()}?", buttons, why, "same_street")


def uneven_deal(hand: Hand, seat: int) -> Menu:
    buttons = (
        Button("Play on", ev.Deal(seat, (UNKNOWN,)), "the deal is right", "call", id="play_on"),
        Button("Deal again", ev.Void(), "a misdeal", "fold", id="redeal"),
    )
    title, why = f"Is {hand.name(seat)} a card short?", "A card went to another seat."
    return Menu(title, buttons, why, "uneven_deal", seat)


def whose(hand: Hand, seats: Sequence[int], dealing: bool) -> Menu:
    buttons = [
        Button(hand.name(seat), Answer("laid", seat), tone="call", id="seat", seat=seat)
        for seat in seats
    ]
    if dealing:
        label = hand.street or "The deal"
        buttons.insert(0, Button(label, Answer("dealt"), "just dealt", "raise", id="just_dealt"))
    return Menu("Whose card is on the reader?", (*buttons, _NOT_YET), id="whose_card")


def rest_of_hand(hand: Hand, seat: int, laid: tuple[Card, ...]) -> Menu:
    name, left = hand.name(seat), hand.seats[seat].cards.count(UNKNOWN) - len(laid)
    ask = ask_cards(hand, f"{name} shows", [seat] * left, ShowRest(seat, laid))
    why = f"Read so far: {' '.join(laid)}. Lay the rest on the reader, or pick by hand."
    pick = Button("Pick the rest", ask, counted(left, "card"), "call", id="pick_rest", seat=seat)
    return Menu(f"The rest of {name}'s hand?", (pick, _NOT_YET), why, "rest_of_hand", seat)


def show_or_muck(hand: Hand, seats: Sequence[int]) -> Menu:
    mucks = [Button(hand.name(n), ev.Muck(n), "mucked", "fold", id="muck", seat=n) for n in seats]
    why = "The muck may have missed a hand. To show, lay the cards on the reader or tap Show."
    return Menu("Has anyone mucked?", (*mucks, _NOT_YET), why, "who_mucked")


def _pick_card(hand: Hand, title: str, then: DealOne | TurnOne) -> Button:
    ask = ask_cards(hand, title, [then.seat], then, may_skip=True)
    name = holder(hand, then.seat)
    return Button("Pick the card", ask, name, "call", id="pick_card", seat=then.seat)


def _not_yet(*, offered: bool) -> tuple[Button, ...]:
    return (_NOT_YET,) if offered else ()
