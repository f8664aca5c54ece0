"""The Fix menu: catching up, correcting, and every irregularity with its ruling."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from dealerbox.cards import UNKNOWN, Card
from dealerbox.engine import options
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.options import Betting
from dealerbox.play import corrections
from dealerbox.play.commands import CallRound, Command, SkipTo, Together, Undo, as_play
from dealerbox.play.moment import Moment
from dealerbox.play.sensor_interface import Senses
from dealerbox.play.transition import Transition
from dealerbox.poker import irregularities as rule
from dealerbox.poker.irregularities import Ruling
from dealerbox.poker.remedies import disputable
from dealerbox.present.controls.actions import (
    Action,
    AskAmount,
    Button,
    Go,
    Later,
    Menu,
    leading_to,
)
from dealerbox.present.controls.bank_buttons import offer
from dealerbox.present.controls.poker_buttons import ask_cards, holder

CORRECTABLE = (ev.Call, ev.Raise, ev.Fold, ev.BringIn, ev.Discard, ev.Muck, ev.Show, ev.Wins)
AGAINST_THE_BANK = (ev.Choose, ev.BankOutcome)  # no choice there is a secret


def fix_menu(moment: Moment, transitions: Sequence[Transition]) -> Menu:
    older = _lazy("Correct an action", partial(_older_steps, transitions))
    log = Button("Hand log", Go("log"))
    hand = moment.live
    if hand is None:
        contested = moment.hand and disputable(moment.hand)
        overrule = Later(partial(corrections.dispute, transitions)) if contested else None
        return Menu("Fix", (older, Button("Pay someone else", overrule, "overrule the box"), log))
    if hand.game.banked:
        return _bank_menu(hand, older, log)
    stakes, betting = hand.setup.stakes, isinstance(options(hand), Betting)
    most = hand.pot + sum(hand.seats[seat].stack for seat in hand.live())
    pot = AskAmount(
        "The pot is", stakes.currency, 0, most, ev.SetPot, (), "Stacks become estimates."
    )
    buttons = (
        older,
        Button("Set the pot", pot),
        Button("Finish by hand", ev.FinishByHand() if hand.agenda else None, "name the winners"),
        _lazy("Wrong card entered", partial(_wrong_card, hand)),
        _lazy("Misdeal", partial(_misdeals, hand)),
        _lazy("Exposed card", partial(_which, hand, "Whose card?", hand.live(), _exposed)),
        _lazy("Early card", lambda: ruled(rule.early_card(hand))),
        _lazy("Dead hand", partial(_whose_ruling, hand, "Whose hand?", rule.dead_hand)),
        _lazy("Out of turn", partial(_out_of_turn, hand)),
        _lazy("Wrong bring-in", partial(_wrong_bring_in, hand), offered=_bring_in_round(hand)),
        _lazy("Chips, nothing said", partial(_silent_chips, hand), offered=betting),
        _lazy("Fouled deck", partial(_fouled, hand)),
    )
    return Menu("Fix", buttons)


def _bank_menu(hand: Hand, older: Button, log: Button) -> Menu:
    """With no pot and no betting, less can go wrong."""

    def dead(hand: Hand, seat: int) -> Menu:
        text = f"{hand.name(seat)}'s hand is dead, and loses every bet on it."
        return ruled(replace(rule.dead_hand(hand, seat), text=text))

    buttons = (
        older,
        _lazy("Wrong card entered", partial(_wrong_card, hand)),
        _lazy("Misdeal", lambda: ruled(rule.misdeal(hand))),
        _lazy("Dead hand", partial(_which, hand, "Whose hand?", hand.live()[:-1], dead)),
        _lazy("Fouled deck", partial(_fouled, hand)),
        log,
    )
    return Menu("Fix", buttons)


def ruled(ruling: Ruling) -> Menu:
    """The ruling in a sentence, to apply or to overrule."""
    apply = Button(ruling.remedy.label, Together(ruling.events, ruling.remedy.label), "", "call")
    others = [
        Button(other.label, Together(ruling.overruled(other), other.label), "overrule")
        for other in ruling.others
    ]
    return Menu("The ruling", (apply, *others), ruling.text)


def _lazy(label: str, build: Callable[[], Action], *, offered: bool = True) -> Button:
    return Button(label, Later(build) if offered else None)


def _which(
    hand: Hand, title: str, seats: Sequence[int], then: Callable[[Hand, int], Action]
) -> Menu:
    return Menu(title, tuple(_lazy(hand.name(n), partial(then, hand, n)) for n in seats))


def _whose_ruling(hand: Hand, title: str, judge: Callable[[Hand, int], Ruling]) -> Menu:
    return _which(hand, title, hand.live(), lambda hand, seat: ruled(judge(hand, seat)))


def _misdeals(hand: Hand) -> Menu:
    """The commonest case has its ruling at once; the others are a tap further."""
    menu = ruled(rule.misdeal(hand))
    count = partial(_whose_ruling, hand, "Who has too many or too few?", rule.wrong_count)
    more = (
        _lazy("Wrong number of cards", count),
        _lazy("One boxed card", lambda: ruled(rule.boxed_card(hand))),
    )
    return Menu(menu.title, menu.buttons + more, menu.text)


def _exposed(hand: Hand, seat: int) -> Menu:
    def by_dealer(first_card: bool) -> Action:
        def ruling(cards: tuple[Card, ...]) -> Action:
            return ruled(rule.exposed_card(hand, seat, cards[0], first_card=first_card))

        if hand.rules.misdeal == "any_error":  # whichever card it was
            return ruling((UNKNOWN,))
        return ask_cards(hand, "The exposed card", [hand.name(seat)], ruling)

    early = hand.deal_place(seat) < 2 and not hand.rounds
    buttons = [
        _lazy("The dealer did", partial(by_dealer, False)),
        *[_lazy("The dealer, on their first card", partial(by_dealer, True))] * early,
        _lazy("The dealer, two cards", lambda: ruled(rule.two_exposed(hand, seat))),
        _lazy(f"{hand.name(seat)} did", lambda: ruled(rule.flashed_by_player(hand, seat))),
    ]
    return Menu("Who exposed it?", tuple(buttons))


def _out_of_turn(hand: Hand) -> Menu:
    def what(hand: Hand, seat: int) -> Action:
        fold = _lazy("Folded", lambda: ruled(rule.fold_out_of_turn(hand, seat)))
        if not hand.round or seat not in hand.waiting[1:]:
            return ruled(rule.fold_out_of_turn(hand, seat))
        stake = hand.seats[seat].bet + hand.seats[seat].stack
        amount = AskAmount(
            f"{hand.name(seat)} made it",
            hand.setup.stakes.currency,
            min(hand.round.high + 1, stake),
            stake,
            lambda to: _early(hand, ev.Raise(seat, to)),
        )
        called = _lazy("Checked or called", partial(_early, hand, ev.Call(seat)))
        return Menu(hand.name(seat), (fold, called, Button("Bet or raised", amount)))

    return _which(hand, "Who acted out of turn?", hand.live(), what)


def _early(hand: Hand, action: ev.Call | ev.Raise) -> Menu:
    ruling = rule.action_out_of_turn(hand, action)
    stands = rule.Remedy("The others lose their turn")
    skip = Together((*ruling.overruled(stands), SkipTo(action.seat), action), stands.label)
    menu = ruled(ruling)
    return Menu(menu.title, (*menu.buttons, Button(stands.label, skip, "overrule")), menu.text)


def _bring_in_round(hand: Hand) -> bool:
    return bool(hand.round and hand.round.bring_in)


def _wrong_bring_in(hand: Hand) -> Menu:
    assert hand.round
    if hand.round.actions == 1:
        text = "The next player has not acted, so it is taken back, and the right player posts."
        return Menu("The ruling", (Button("Take it back", Undo(), tone="call"),), text)
    if hand.round.actions:
        return ruled(
            Ruling(
                "The next player has acted, so the bring-in stands.", rule.PLAY_ON, (rule.REDEAL,)
            )
        )

    def since(hand: Hand, seat: int) -> Menu:
        buttons = [
            Button(label, ruled(rule.wrong_bring_in(hand, seat, next_has_acted=acted)))
            for label, acted in (("Not yet", False), ("Yes", True))
        ]
        return Menu("Has the next player acted?", tuple(buttons))

    return _which(hand, "Who brought it in?", hand.waiting[1:], since)


def _silent_chips(hand: Hand) -> Menu:
    seat, currency = hand.waiting[0], hand.setup.stakes.currency
    stack = hand.seats[seat].stack

    def one(said_raise: bool) -> AskAmount:
        def ruling(chip: int) -> Action:
            return ruled(rule.chips_pushed(hand, [chip], said_raise=said_raise))

        return AskAmount("The chip is worth", currency, 1, stack, ruling)

    def smallest(total: int) -> Action:
        def ruling(chip: int) -> Action:
            return ruled(rule.chips_pushed(hand, [total - chip, chip]))

        return AskAmount("The smallest of them is", currency, 1, max(1, total // 2), ruling)

    buttons = (
        Button("One chip", one(False)),
        Button("One chip, after “raise”", one(True)),
        Button("Several chips", AskAmount("Together they are", currency, 2, stack, smallest)),
    )
    return Menu(f"What did {hand.name(seat)} push?", buttons)


def _fouled(hand: Hand) -> Menu:
    buttons = (
        _lazy("A slip in entering it", partial(_wrong_card, hand)),
        _lazy("The deck has it twice", lambda: ruled(rule.fouled_deck(hand))),
    )
    return Menu("The same card twice?", buttons, "A card that is only missing voids nothing.")


def _wrong_card(hand: Hand) -> Menu:
    places: list[tuple[int | None, int, int, Card]] = [
        (n, place, 0, card)
        for n in hand.live()
        for place, card in enumerate(hand.seats[n].cards)
        if card != UNKNOWN and hand.seats[n].faces[place] != "D"
    ]
    for run, board in enumerate(hand.boards):
        first = hand.shared_by_runs * run
        places += [(None, n, run, c) for n, c in enumerate(board) if c != UNKNOWN and n >= first]

    def button(seat: int | None, place: int, run: int, card: Card) -> Button:
        name = holder(hand, seat)
        ask = ask_cards(
            hand, f"Not {card}, but", [name], lambda c: ev.Identify(seat, place, c[0], run)
        )
        return Button(card, ask, name)

    text = "" if places else "No card has been entered in this hand."
    return Menu("Which card is wrong?", tuple(button(*place) for place in places), text)


def _older_steps(transitions: Sequence[Transition]) -> Menu:
    buttons = [
        Button(p.step.label, Later(partial(_instead, transitions, index)), p.before.live.street)
        for index, p in enumerate(transitions)
        if p.before.live
        and isinstance(p.step.events[0], CORRECTABLE + AGAINST_THE_BANK * p.before.live.game.banked)
    ]
    text = "" if buttons else "Nobody has acted in this hand yet."
    return Menu("Which action was wrong?", tuple(reversed(buttons)), text)


def _instead(transitions: Sequence[Transition], index: int) -> Action:
    hand = transitions[index].before.hand
    assert hand

    def preview(command: Command) -> Menu:
        correction = corrections.correct(transitions, index, as_play(command))
        confirm = Button("Correct it", correction.rewrite, tone="call")
        change = correction.rewrite.note.removeprefix("Corrected: ")
        return Menu(change, (confirm,), "\n".join(correction.preview))

    several = sum(isinstance(event, CORRECTABLE) for event in transitions[index].step.events) > 1
    title = "What really happened?"
    if hand.waiting and not several:
        title = f"What did {hand.name(hand.waiting[0])} really do?"
    return leading_to(Menu(title, _alternatives(hand, several=several)), preview)


def _alternatives(hand: Hand, *, several: bool) -> tuple[Button, ...]:
    """One player's action gives way only to another of theirs: the others' follow as they were."""
    offered = offer(hand, Senses())
    buttons = [
        button
        for button in (*offered.main, *offered.extra)
        if button.action and button.label != "Enter cards"
        if several or not isinstance(button.action, CallRound)
    ]
    for seat, each in offered.seats.items():
        if isinstance(each.tap, ev.Wins):
            buttons.append(Button(f"{hand.name(seat)} wins", each.tap))
        elif each.fold and several:
            buttons.append(Button(f"{hand.name(seat)} folds", each.fold.action, "the rest call"))
    return tuple(buttons)
