"""Whether the money of a round may have been put down to the wrong round.

A round that everyone checks leaves no trace. If the card after it goes unread as well, the box
falls a street behind, and takes the next round's bets for that one's. No money is lost by that,
until a person finds the last round still open on the screen and enters its bets a second time. So
wherever the box may be behind, it asks for the money of all those rounds together.
"""

from collections.abc import Iterator, Sequence

from dealerbox.games.format import BetStep
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.play.commands import Answer
from dealerbox.sensing.betting.facts import told_of
from dealerbox.sensing.betting.signs import Sign
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.marks import Mark


def has_a_doubtful_tap(seen: Evidence, signs: Sequence[Sign]) -> bool:
    tapped_a_bet = any(isinstance(sign.event, ev.Raise) for sign in signs)
    return tapped_a_bet and may_repeat_earlier_bets(seen)


def without_repeated_bets(seen: Evidence, signs: tuple[Sign, ...]) -> tuple[Sign, ...]:
    """Leave out the tapped bets, once a person has said that the earlier rounds hold it all."""
    if told_of(seen).total == 0 and has_a_doubtful_tap(seen, signs):
        return tuple(sign for sign in signs if not isinstance(sign.event, ev.Raise))
    return signs


def may_repeat_earlier_bets(seen: Evidence) -> bool:
    """Whether a bet in this round, which no pad has weighed, may be one that is counted already."""
    if _has_weighed_bets(seen) or _first_unplaced_round(seen) is None:
        return False
    # Where a pad is missing or out of order, it is no surprise that a bet has to be tapped.
    seats = seen.hand.live()
    zones = [f"pad-{seen.place(seat)}" for seat in seats]
    return all(map(seen.pad, seats)) and not seen.blind_spells(*zones)


def first_unconfirmed_round(seen: Evidence, *, may_be_all_in: bool) -> Hand:
    """The start of the earliest round that this round's money may really belong to.

    A round that was taken as checked in silence may not have been over: the box can be a street
    ahead. And if no chips have been seen since, an all-in may have been only spoken in the round
    before those. Either way it comes to the same money on any street.
    """
    first = seen.mark.hand
    for mark in _since_the_last_answer(seen):
        if not mark.hand.round or mark.hand.rounds == first.rounds:
            continue
        was_silent = mark.hand.pot == first.pot and not mark.hand.round.high
        if was_silent or may_be_all_in or seen.mark.out_of_step:
            first = mark.hand
        if not was_silent:
            break
    unplaced = _first_unplaced_round(seen)
    return unplaced if unplaced and unplaced.rounds < first.rounds else first


def is_the_last_round(seen: Evidence) -> bool:
    return not any(isinstance(task.step, BetStep) for task in seen.hand.agenda)


def _first_unplaced_round(seen: Evidence) -> Hand | None:
    """The start of the earliest round whose weighed bets may really be of the round after it."""
    if is_the_last_round(seen) and _has_weighed_bets(seen):
        return None  # the box has caught up, for there is no later round that those could be of
    first = None
    for mark in _since_the_last_answer(seen):
        if mark.face_was_read and not _a_street_went_unread(seen):
            break  # that street is known to have come after the bets before it
        round = mark.hand.round
        if not round or mark.hand.rounds == seen.mark.hand.rounds or round.high or round.bring_in:
            continue  # a round that begins with a forced bet cannot have been checked
        bets = [at for seat in mark.hand.live() for at in seen.new_bets(seat, mark.signs_since)]
        has_a_bet = any(isinstance(event, ev.Raise) for event, _, _ in mark.played)
        if has_a_bet and any(at <= seen.mark.signs_since for at in bets):
            first = mark.hand
    return first


def _a_street_went_unread(seen: Evidence) -> bool:
    """A card that is read after that may be of the next street, or of any later one."""
    deals = [mark for mark in seen.marks if mark.hand.rounds and "U" in "".join(mark.gives)]
    return not all(mark.face_was_read for mark in deals)


def _since_the_last_answer(seen: Evidence) -> Iterator[Mark]:
    """The earlier steps, latest first, back to a round whose total a person has given."""
    answered = {
        each.step
        for each in seen.said
        if isinstance(each.what, Answer) and each.what.key == "total"
    }
    for step in reversed(range(len(seen.marks) - 1)):
        if step in answered and seen.marks[step].hand.rounds != seen.mark.hand.rounds:
            return
        yield seen.marks[step]


def _has_weighed_bets(seen: Evidence) -> bool:
    """One player's load may be only a card protector."""
    mark = seen.mark
    return len([seat for seat in mark.hand.live() if seen.new_bets(seat, mark.signs_since)]) > 1
