"""Face-down cards that are turned up one at a time in the course of a hand."""

from dealerbox.cards import UNKNOWN
from dealerbox.games.format import OvertakeStep, RevealStep
from dealerbox.hand import events as ev
from dealerbox.hand.options import Turning
from dealerbox.sensing import questions
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.laid_cards import laid_at, laid_since, said_whose
from dealerbox.sensing.log import CardPath
from dealerbox.sensing.marks import UsedUp
from dealerbox.sensing.observations import BOARD, PUBLIC
from dealerbox.sensing.timings import TIMINGS
from dealerbox.sensing.verdict import WAIT, Verdict, commit


def follow_turning(seen: Evidence, asked: Turning) -> Verdict:
    hand, since = seen.hand, max(seen.mark.cards_since, seen.dismissed_at)
    later = seen.bets_seen(max(seen.mark.signs_since, seen.dismissed_at))
    for path in (*_left_behind(seen, asked), *laid_since(seen, since)):
        if seen.may_yet_prove_a_stack(path):
            return WAIT
        seat, at = _whose(seen, asked, path), laid_at(path)
        if asked.seats == (None,) and seat is None and _may_be_of_the_stub(seen, path):
            later.append(at)
            break  # or the board's next card would take its place, if it was turned after all
        if seat in asked.seats and (card := seen.reveal(path)) != UNKNOWN:
            return commit([ev.TurnUp(seat, card)], UsedUp(at, at))
        if seat is not None:  # it is another player's turn by now, so a card missed the reader
            later.append(at)
            break  # or the asked seat's next card would take the place of that one
        if seen.now - at > TIMINGS.patience and asked.seats != (None,):
            return Verdict(question=questions.whose_card(hand, hand.live()))
    if later and seen.now - min(later) > TIMINGS.patience:
        return Verdict(question=questions.turned_card(hand, asked.seats[0]))
    if seen.has_antenna(PUBLIC):
        return Verdict(shortcuts=(questions.pick_turned_card(hand, asked.seats[0]),))
    return WAIT


def _may_be_of_the_stub(seen: Evidence, path: CardPath) -> bool:
    """For a card that seems to be the board's, but was not read there before it was turned.

    On faint readers, a card of the stub may answer so briefly that it seems to pass the reader.
    """
    if not (seen.has_antenna(BOARD) and seen.sensors.latching.is_faint):
        return False
    vouched_for = any(at > laid_at(path) for at, _ in seen.answers("laid-face-up"))
    return path.stays[0].place != BOARD and not vouched_for


def _left_behind(seen: Evidence, asked: Turning) -> list[CardPath]:
    """Cards of these seats that were turned while the box was still busy with an earlier step.

    It may have been waiting for an extra card, or for a person to pick one that missed the reader.
    If they were passed over, later cards would take their turns and the wrong player would lead.
    """
    turnings = [m for m in seen.marks if isinstance(m.hand.task.step, RevealStep | OvertakeStep)]
    since = max([seen.set_aside_until, *(mark.cards_since for mark in turnings[:1])])
    return [
        path
        for path in laid_since(seen, since)
        if laid_at(path) <= seen.mark.cards_since
        if path.chair is not None and _whose(seen, asked, path) in asked.seats
    ]


def _whose(seen: Evidence, asked: Turning, path: CardPath) -> int | None:
    """None for a card of the board, or for one whose owner is not yet known."""
    if seen.cards.were_passed and seen.reads_the_seats:
        # Its new seat may never have read it, so what counts is where it is put back.
        if not seen.read_since(path, path.laid_until):
            return said_whose(seen, path)
        return seen.hand.seat_at(path.chair) if path.chair else None
    if path.card in seen.cards.owners or asked.seats == (None,):
        return seen.cards.owners.get(path.card)
    if not seen.has_antenna(seen.place(asked.seats[0])):
        return asked.seats[0]  # at a single reader they turn in order
    said = said_whose(seen, path)
    return seen.hand.seat_at(path.chair) if said is None and path.chair else said
