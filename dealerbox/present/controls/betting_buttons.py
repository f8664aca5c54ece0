"""The buttons of a round of betting: fold, call and raise, with shortcuts for several players."""

from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.options import Betting
from dealerbox.play.commands import CallRound, SkipTo, Together
from dealerbox.poker import limits, reasons
from dealerbox.present.controls.actions import AskAmount, Button, SeatControls
from dealerbox.present.controls.button_set import MOST_EXTRA, ButtonSet
from dealerbox.present.controls.card_entry import enter_cards
from dealerbox.present.controls.follow_ups import RaiseTo
from dealerbox.present.controls.ids import ButtonId


def betting(hand: Hand, asked: Betting) -> ButtonSet:
    seat = asked.seat
    free = "checking is free" if asked.may_call and not asked.to_call else ""
    folds = None if asked.bring_in else ev.Fold(seat)
    fold = Button("Fold", folds, free, "fold", id="fold", seat=seat)
    no_raise = Button("Raise", None, tone="raise", id="raise", seat=seat)
    first, *more = _raises(hand, asked) or [no_raise]
    main: tuple[Button, ...] = (fold, _call(hand, asked), first)
    extra = [*_call_round(hand, asked), *more, *enter_cards(hand)]
    if asked.may_name_opener and asked.bring_in:  # a guess here would post the wrong player's chips
        main = tuple(Button(b.label, None, tone=b.tone, id=b.id, amount=b.amount) for b in main)
        extra = enter_cards(hand)
    return ButtonSet(main, tuple(extra[:MOST_EXTRA]), _later_seats(hand, asked))


def _call(hand: Hand, asked: Betting) -> Button:
    seat, cost = asked.seat, asked.to_call
    detail = _cost_note(hand, seat, cost)
    if asked.bring_in:
        label = f"Bring in {hand.money(cost)}"
        return Button(label, ev.BringIn(seat), detail, "call", "bring_in", seat, cost)
    action = ev.Call(seat) if asked.may_call else None
    if cost:
        return Button(f"Call {hand.money(cost)}", action, detail, "call", "call", seat, cost)
    return Button("Check", action, detail, "call", id="check", seat=seat)


def _call_round(hand: Hand, asked: Betting) -> list[Button]:
    """One tap for everyone who has yet to act, if there are several."""
    if not hand.waiting[1:] or (asked.may_name_opener and not asked.may_call):
        return []
    label = "All called" if asked.to_call or (hand.round and hand.round.high) else "Checked round"
    return [Button(label, CallRound(), tone="call", id="call_round")]


def _cost_note(hand: Hand, seat: int, chips: int) -> str:
    """What is special about putting in this much more: it is on credit, or is all that is left."""
    stack = hand.seats[seat].stack
    pulled = chips - max(0, stack - hand.setup.players[seat].credit)
    notes = [f"pulls {hand.money(pulled)}"] if pulled > 0 else []
    if chips == stack:
        notes.append("all-in")
    return ", ".join(notes)


def _later_seats(hand: Hand, asked: Betting) -> dict[int, SeatControls]:
    """A tap on a seat says that the turn is there, and its small button that it has folded."""
    if asked.may_name_opener:
        return {seat: SeatControls(ev.Opens(seat)) for seat in hand.live()}
    facing_a_bet = hand.round and hand.round.high + hand.round.bring_in

    def fold(seat: int) -> Button:
        folds = Together((SkipTo(seat), ev.Fold(seat)))
        return Button("Fold", folds, tone="fold", id="fold", seat=seat)

    return {
        seat: SeatControls(SkipTo(seat), fold(seat) if facing_a_bet else None)
        for seat in hand.waiting[1:]
    }


def _raises(hand: Hand, asked: Betting) -> list[Button]:
    seat, round = asked.seat, hand.round
    verb = {"bet": "Bet", "complete": "Complete to", "raise": "Raise to"}[asked.verb]

    def button(id: ButtonId, label: str, to: int) -> Button:
        detail = _cost_note(hand, seat, to - hand.seats[seat].bet)
        label = f"{label} {hand.money(to)}"
        return Button(label, ev.Raise(seat, to), detail, "raise", id, seat, to)

    buttons = [button("raise", verb, least) for least, _ in asked.raise_to]
    if not round or not asked.raise_to or asked.raise_to[0][0] == asked.raise_to[0][1]:
        return buttons
    keypad = _keypad(hand, asked, f"{hand.name(seat)}: {verb.lower()}")
    pot = limits.pot_raise(hand, round, seat)
    if keypad.least < pot <= keypad.most:
        buttons.append(button("raise_pot", "Pot", pot))
    elif hand.game.limit != "no":
        buttons.append(button("raise_most", "Most", keypad.most))
    return [*buttons, Button("Amount…", keypad, tone="raise", id="amount", seat=seat)]


def _keypad(hand: Hand, asked: Betting, title: str) -> AskAmount:
    round, seat, chip = hand.round, hand.seats[asked.seat], hand.setup.stakes.chip
    assert round
    ((least, most),) = asked.raise_to
    pot = limits.pot_raise(hand, round, asked.seat)
    half = (round.high + (pot - round.high) // 2) // chip * chip
    top = "All-in" if most == seat.bet + seat.stack else "Most"
    presets = [("Minimum", least), ("Half pot", half), ("Pot", pot), (top, most)]
    held_to_pot = hand.game.limit == "pot" and pot <= most
    return AskAmount(
        title,
        hand.setup.stakes.currency,
        least,
        most,
        RaiseTo(asked.seat),
        tuple((label, amount) for label, amount in presets if least <= amount <= most),
        "\n".join(reasons.pot_limit_working(hand, round, asked.seat)) if held_to_pot else "",
    )
