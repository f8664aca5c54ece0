"""The end of a hand against the bank: showing, saying how hands came out, and being paid.

Only the bank must show. A player may show, muck, or have the table say how the hand came out.
"""

from itertools import combinations

from msgspec.structs import replace

from dealerbox.bank import pai_gow, payout, seats, verdicts
from dealerbox.cards import UNKNOWN, spell
from dealerbox.games.format import SetStep, SettleStep
from dealerbox.games.pay_lines import TITLES, lines_of
from dealerbox.hand import showing
from dealerbox.hand.events import BankOutcome, Choose, Event, Kill, Muck, Show
from dealerbox.hand.options import Choosing, Naming, Pick, Showing
from dealerbox.hand.stage import NotNow, Stage
from dealerbox.hand.state import Hand
from dealerbox.refusal import Refusal


def bank_to_show(hand: Hand) -> bool:
    """Whether the bank must now turn its cards up, as it does once every player has decided."""
    seat = hand.seats[-1]
    settling = isinstance(hand.task.step, SettleStep) and not hand.result
    return (
        settling
        and bool(seat.cards)
        and not seat.shown
        and not _decided_by_the_table(hand, seats.bank(hand))
    )


def show(hand: Hand, event: Show) -> Hand:
    if hand.agenda and not hand.result:
        raise NotNow
    return showing.show(hand, event)


def muck(hand: Hand, event: Muck) -> Hand:
    """A mucked hand beats nothing, but is still paid if the bank does not qualify."""
    if hand.agenda and not hand.result:
        raise NotNow
    if hand.result or _decided_by_the_table(hand, event.seat):
        return hand
    if event.seat == seats.bank(hand) and not hand.seats[event.seat].shown:
        raise Refusal("The bank must show its hand.")
    return showing.muck(hand, event)


def kill(hand: Hand, event: Kill) -> Hand:
    """A hand that leaves loses what it has bet."""
    if event.seat == seats.bank(hand):
        raise Refusal("The bank cannot leave the hand. If its cards are wrong, call a misdeal.")
    if hand.seats[event.seat].status != "in":
        raise Refusal(f"{hand.name(event.seat)} is already out of the hand.")
    hand = hand.with_seat(event.seat, status="dead" if event.dead else "folded", owed="")
    return seats.on_to_settling(hand.without(event.seat))


def _decided_by_the_table(hand: Hand, seat: int) -> bool:
    """Whether the table's word decides this seat's hand, so that its cards are not needed."""
    return hand.disputed or verdicts.told(hand, seat) is not None


def _unset(hand: Hand, waiting: tuple[int, ...]) -> tuple[int, ...]:
    """Those who have shown seven cards, but not said which two were in front."""
    if seats.step_of(hand.game, SetStep) is None or hand.disputed:
        return ()
    return tuple(n for n in waiting if hand.seats[n].shown and not hand.seats[n].front)


def _fronts(hand: Hand, seat: int) -> tuple[Pick, ...]:
    """Every two of the seven, the house way's first."""
    cards, step = hand.seats[seat].cards, seats.step_of(hand.game, SetStep)
    assert step
    usual = pai_gow.house_way(cards, wheel_second=step.wheel == "second").front.cards
    others = [two for two in combinations(cards, 2) if set(two) != set(usual)]
    return tuple(Pick(spell(two), spell(two)) for two in (usual, *others))


def _options(hand: Hand, step: SettleStep) -> Choosing | Showing:
    waiting = verdicts.undecided(hand)
    if unset := _unset(hand, waiting):
        return Choosing(unset, _fronts(hand, unset[0]), "Which two are in front?")
    holders = [n for n in waiting if hand.seats[n].status == "in"]
    order = [seats.bank(hand)] if bank_to_show(hand) else []
    order += [n for n in holders if not hand.seats[n].shown and not _decided_by_the_table(hand, n)]
    return Showing(tuple(order), Naming(0, 0, waiting, may_be_nobody=False), UNKNOWN in hand.board)


def _apply(hand: Hand, step: SettleStep, event: Event) -> Hand:
    waiting = verdicts.undecided(hand)
    if isinstance(event, Choose) and event.seat in _unset(hand, waiting):
        two = event.choice.split()
        if len(two) != 2 or len(set(two) & set(hand.seats[event.seat].cards)) != 2:
            raise Refusal(f"Name two of the cards that {hand.name(event.seat)} showed.")
        return hand.with_seat(event.seat, front=tuple(two))
    if not isinstance(event, BankOutcome):
        raise NotNow
    _check_outcome(hand, event, waiting)
    return replace(hand, outcomes=(*hand.outcomes, event))


def _check_outcome(hand: Hand, event: BankOutcome, waiting: tuple[int, ...]) -> None:
    qualifies = verdicts.bank_qualifies(hand)
    if event.seat == seats.bank(hand):
        if qualifies is not None:
            raise Refusal("Whether the bank qualifies is already known.")
    elif qualifies is None:
        raise Refusal("First show the bank's hand, or say whether it qualifies.")
    elif event.seat not in waiting:
        raise Refusal(f"How {hand.name(event.seat)}'s hand came out is already known.")
    elif event.verdict == "unqualified" and qualifies:
        raise Refusal("The bank qualifies, so the hand wins, loses or ties.")
    elif event.line not in lines_of(hand.game):
        raise Refusal(f"{hand.game.name} has no line for {TITLES[event.line]}.")


def _begin(hand: Hand, step: SettleStep) -> Hand:
    return replace(hand, street=step.street or "Showdown")


def _busy(hand: Hand) -> bool:
    return bool(verdicts.undecided(hand))


def _end(hand: Hand, step: SettleStep) -> Hand:
    return payout.settle(hand)


SETTLE = Stage(_begin, _options, _apply, _end, _busy)
