"""The ways of putting a hand of poker right. `irregularities` says when each is called for.

Those that apply to every game are in `hand.corrections`.
"""

from typing import NoReturn

from msgspec.structs import replace

from dealerbox.cards import UNKNOWN
from dealerbox.games.format import BetStep, ChanceStep, DealStep, FinishStep
from dealerbox.hand import corrections, turning_up
from dealerbox.hand.events import (
    ClaimAllIn,
    Expose,
    FinishByHand,
    Identify,
    Kill,
    SetPot,
)
from dealerbox.hand.stage import NotNow, Stage
from dealerbox.hand.state import Hand, Task
from dealerbox.poker import betting, chance
from dealerbox.refusal import Refusal


def identify(hand: Hand, event: Identify) -> Hand:
    return _choose_opener_again(chance.reread_board(corrections.identify(hand, event)))


def _choose_opener_again(hand: Hand) -> Hand:
    """Until someone has acted, a change to the face-up cards may change who starts the round."""
    step, round = hand.task.step, hand.round
    untouched = round and not round.actions and round.opened.rule != "named"
    return betting.begin(hand, step) if untouched and isinstance(step, BetStep) else hand


def skip_to_showdown(hand: Hand) -> Hand:
    hand = betting.sweep(hand)
    seats = tuple([replace(seat, owed="") if seat.owed else seat for seat in hand.seats])
    return replace(hand, seats=seats, board_owed=0, agenda=hand.agenda[-1:])


def finish_by_hand(hand: Hand, event: FinishByHand) -> Hand:
    """The cards still to come stay unknown, so a part of a hand is never judged as the whole."""
    if not hand.agenda:
        raise Refusal("It is the showdown already: name the winner.")
    if isinstance(hand.task.step, ChanceStep):
        raise Refusal("First say how this came out, since the showdown depends on it.")
    # A step of chance says how the pot is won, so the hand stops there, and then skips on.
    stops = [n for n, task in enumerate(hand.agenda) if isinstance(task.step, ChanceStep)]
    if not stops:
        return _deal_unseen(hand, hand.agenda)
    skipped, (stop, *later) = hand.agenda[: stops[0]], hand.agenda[stops[0] :]
    return replace(_deal_unseen(hand, skipped), agenda=(stop, Task(FinishStep()), *later))


def _deal_unseen(hand: Hand, tasks: tuple[Task, ...]) -> Hand:
    deals = [task.step for task in tasks if isinstance(task.step, DealStep)]
    for number in hand.live():
        seat = hand.seats[number]
        faces = seat.owed + "".join(deal.faces for deal in deals)
        hand = hand.with_seat(
            number, cards=seat.cards + (UNKNOWN,) * len(faces), faces=seat.faces + faces
        )
    boards = list(hand.boards)
    boards[hand.task.run] += (UNKNOWN,) * (0 if hand.unturned else hand.board_owed)
    for task in tasks:
        if isinstance(task.step, DealStep):
            boards[task.run] += (UNKNOWN,) * task.step.board
    hand = skip_to_showdown(replace(hand, boards=tuple(boards), unturned=0, since_all_in=()))
    return replace(hand, task=Task(DealStep()))  # a deal of nothing, which is passed at once


def set_pot(hand: Hand, event: SetPot) -> Hand:
    """Level the bets of those still in, a chip at a time, until the pot is as counted."""
    change, chip = event.amount - hand.pot, hand.setup.stakes.chip
    live = hand.live()
    paid = {n: hand.seats[n].paid for n in live}
    most = {n: paid[n] + hand.seats[n].stack for n in live}
    if not -sum(paid.values()) <= change <= sum(most.values()) - sum(paid.values()):
        least, top = (hand.pot - sum(paid.values()) + extra for extra in (0, sum(most.values())))
        raise Refusal(f"The pot must be from {hand.money(least)} to {hand.money(top)}.")
    target = _levelled(most, sum(paid.values()) + change, chip)
    matched = sorted(target.values())[-2:][0]
    for n in live:  # an odd chip stays in the pot, rather than going back as an uncalled bet
        odd = max(0, target[n] - matched)
        dead = hand.seats[n].dead + odd
        hand = hand.with_seat(n, stack=most[n] - target[n], paid=target[n] - odd, dead=dead)
    seats = tuple(replace(seat, bet=0, acted_at=None, did="") for seat in hand.seats)
    hand = replace(hand, seats=seats, estimated=True)
    return replace(hand, waiting=()) if hand.round else hand


def _levelled(most: dict[int, int], total: int, chip: int) -> dict[int, int]:
    """Share a total as evenly as each seat's means allow, in whole chips where it can be."""
    shares = {}
    for index, seat in enumerate(sorted(most, key=most.__getitem__)):
        left = len(most) - index
        even = total if left == 1 else -(-total // (left * chip)) * chip
        shares[seat] = min(even, most[seat], total)
        total -= shares[seat]
    return shares


def kill(hand: Hand, event: Kill) -> Hand:
    """The chips stay in the pot, but for a bet that nobody calls."""
    if hand.seats[event.seat].status != "in":
        raise Refusal(f"{hand.name(event.seat)} is already out of the hand.")
    if not hand.agenda:  # side pots are already cut, so it leaves as a mucked hand does
        hand = replace(hand, mucked=(*hand.mucked, event.seat))
        return hand.with_seat(event.seat, status="mucked")
    if event.refund_ante:
        seat = hand.seats[event.seat]
        hand = hand.with_seat(event.seat, stack=seat.stack + seat.ante, ante=0)
    hand = hand.with_seat(event.seat, status="dead" if event.dead else "folded", owed="")
    actions = hand.actions if event.dead else hand.actions + 1  # a fold is an action
    hand = replace(hand.without(event.seat), actions=actions)
    return betting.prune(hand) if hand.round else hand


def expose(hand: Hand, event: Expose) -> Hand:
    """In stud, a card dealt face up by mistake becomes the seat's first up-card ("door card")."""
    seat = hand.seats[event.seat]
    if "U" in seat.owed and "D" in seat.faces:
        hand = hand.with_seat(event.seat, owed=seat.owed.replace("U", "D", 1))
    elif "U" in seat.faces:  # whatever was taken for the door card is in the hole
        at = seat.faces.rindex("U")
        faces = seat.faces[:at] + "D" + seat.faces[at + 1 :]
        hand = hand.with_seat(
            event.seat, cards=corrections.with_card(seat.cards, at, UNKNOWN), faces=faces
        )
    else:
        raise Refusal(f"{hand.name(event.seat)} has no hole card to turn into a door card.")
    return _choose_opener_again(turning_up.turn_up(hand, event.seat, event.card, "U"))


def may_claim_all_in(hand: Hand, seat: int) -> bool:
    """From the deal of stud's last card, which goes face down, until the betting on it starts."""
    held = hand.seats[seat]
    deals_to_come = any(isinstance(task.step, DealStep) for task in hand.agenda)
    on_the_last_card = "U" in held.faces and (held.faces + held.owed).endswith("D")
    not_begun = not hand.round.actions if hand.round else isinstance(hand.task.step, DealStep)
    may_bet = seat in hand.able() and hand.two_can_bet() and not hand.result
    return on_the_last_card and not deals_to_come and not_begun and may_bet


def claim_all_in(hand: Hand, event: ClaimAllIn) -> Hand:
    """The seat plays for the pot as it stands, and any more betting makes a side pot."""
    if not may_claim_all_in(hand, event.seat):
        raise Refusal("All-in protection is for a last stud card, before anyone has acted on it.")
    hand = replace(hand.with_seat(event.seat, stack=0), protected=(*hand.protected, event.seat))
    step, round = hand.task.step, hand.round
    if round and isinstance(step, BetStep):
        return betting.begin(replace(hand, round=None, waiting=()), step, round.opened)
    return hand


def _finish_the_rest(hand: Hand, step: FinishStep) -> Hand:
    return finish_by_hand(hand, FinishByHand())


def _never_waits(*_: object) -> NoReturn:
    raise NotNow


FINISH = Stage(_finish_the_rest, _never_waits, _never_waits)
