"""The ways in which a table can put a hand right. `irregularities` says when each is called for."""

from msgspec.structs import replace

from dealerbox.cards import UNKNOWN, Card
from dealerbox.games.format import BetStep, DealStep
from dealerbox.hand import deck
from dealerbox.hand.events import (
    Dispute,
    Expose,
    FinishByHand,
    Identify,
    Kill,
    Replace,
    Ruled,
    SetPot,
    Void,
)
from dealerbox.hand.result import Result
from dealerbox.hand.state import Hand, Task
from dealerbox.poker import betting, pots, turning_up
from dealerbox.refusal import Refusal


def identify(hand: Hand, event: Identify) -> Hand:
    """Enter or correct an up-card. Before anyone has acted, it may change who starts."""
    if event.seat is None:
        hand = _identify_on_board(hand, event)
    else:
        seat = hand.seats[event.seat]
        if not 0 <= event.place < len(seat.cards) or seat.faces[event.place] == "D":
            raise Refusal(f"{hand.name(event.seat)} has no card face up there.")
        blank = hand.with_seat(event.seat, cards=_put(seat.cards, event.place, UNKNOWN))
        deck.check_fresh(blank, (event.card,))
        hand = hand.with_seat(event.seat, cards=_put(seat.cards, event.place, event.card))
    return _reopen(hand)


def _identify_on_board(hand: Hand, event: Identify) -> Hand:
    face_up = len(hand.boards[event.run]) - hand.unturned if event.run < len(hand.boards) else 0
    if event.run < 0 or not 0 <= event.place < face_up:
        raise Refusal("The board has no card face up there.")

    def placed(card: Card) -> Hand:
        shared = event.place < hand.shared_by_runs
        boards = [
            _put(board, event.place, card) if shared or run == event.run else board
            for run, board in enumerate(hand.boards)
        ]
        return replace(hand, boards=tuple(boards))

    deck.check_fresh(placed(UNKNOWN), (event.card,))
    return placed(event.card)


def _put(cards: tuple[Card, ...], place: int, card: Card) -> tuple[Card, ...]:
    return (*cards[:place], card, *cards[place + 1 :])


def _reopen(hand: Hand) -> Hand:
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
    deals = [task.step for task in hand.agenda if isinstance(task.step, DealStep)]
    for number in hand.live():
        seat = hand.seats[number]
        faces = seat.owed + "".join(deal.faces for deal in deals)
        hand = hand.with_seat(
            number, cards=seat.cards + (UNKNOWN,) * len(faces), faces=seat.faces + faces
        )
    size = max(map(len, hand.boards)) + hand.board_owed * (not hand.unturned)
    size += sum(deal.board for deal in deals) if len(hand.boards) == 1 else 0
    boards = tuple(board + (UNKNOWN,) * (size - len(board)) for board in hand.boards)
    hand = skip_to_showdown(replace(hand, boards=boards, unturned=0))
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
    hand = replace(hand.without(event.seat), actions=hand.actions + (not event.dead))
    return betting.prune(hand) if hand.round else hand


def expose(hand: Hand, event: Expose) -> Hand:
    seat = hand.seats[event.seat]
    if "U" in seat.owed and "D" in seat.faces:
        hand = hand.with_seat(event.seat, owed=seat.owed.replace("U", "D", 1))
    elif "U" in seat.faces:  # whatever was taken for the door card is in the hole
        at = seat.faces.rindex("U")
        faces = seat.faces[:at] + "D" + seat.faces[at + 1 :]
        hand = hand.with_seat(event.seat, cards=_put(seat.cards, at, UNKNOWN), faces=faces)
    else:
        raise Refusal(f"{hand.name(event.seat)} has no hole card to turn into a door card.")
    return _reopen(turning_up.turn_up(hand, event.seat, event.card, "U"))


def replace_card(hand: Hand, event: Replace) -> Hand:
    """The card serves as the next burn or is shuffled back, so the stub's count is unchanged."""
    if event.seat is not None and "D" not in hand.seats[event.seat].faces:
        raise Refusal(f"{hand.name(event.seat)} has no face-down card to replace.")
    return replace(hand, replaced=hand.replaced + (event.seat is not None))


def disputable(hand: Hand) -> bool:
    """A hand that was shown and then ruled dead counts, as its owner may have split openers."""
    claims = [s for s in hand.seats if s.status == "in" or (s.status == "mucked" and s.shown)]
    return bool(hand.result and hand.result.pots and claims[1:])


def dispute(hand: Hand, event: Dispute) -> Hand:
    if not disputable(hand):
        raise Refusal("Only a showdown between two or more hands can be disputed.")
    for number in hand.mucked:
        hand = hand.with_seat(number, status="in") if hand.seats[number].shown else hand
    seats = tuple(
        replace(seat, stack=player.stack - seat.ante - seat.paid - seat.dead)
        for seat, player in zip(hand.seats, hand.setup.players, strict=True)
    )
    return replace(hand, seats=seats, result=None, named=(), disputed=True)


def void(hand: Hand, event: Void) -> Hand:
    back = tuple(p.stack - s.stack for p, s in zip(hand.setup.players, hand.seats, strict=True))
    note = "The hand is void, and every chip goes back."
    nothing = (0,) * len(back)
    result = Result((), nothing, carry=hand.setup.carried, again=True, void=True, notes=(note,))
    return pots.finish(replace(hand, returned=(), estimated=False), result, back)


def ruled(hand: Hand, event: Ruled) -> Hand:
    return hand.noting(
        f"The table overruled the box. {event.text}" if event.overruled else event.text
    )
