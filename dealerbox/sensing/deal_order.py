"""Whose the up-cards are that passed over the public reader, where no seat's antenna says.

They go round in the order of the deal. That is of use only if none is missing, or if a person says
which one is. It never says that a card is face up: the reader has done that.
"""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from dealerbox.cards import UNKNOWN
from dealerbox.hand import events as ev
from dealerbox.hand.options import Dealing
from dealerbox.sensing import questions
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.log import CardPath
from dealerbox.sensing.marks import UsedUp
from dealerbox.sensing.new_cards import passed_over_reader
from dealerbox.sensing.timings import TIMINGS
from dealerbox.sensing.verdict import Verdict, commit


def in_order(seen: Evidence, asked: Dealing, cards: Sequence[CardPath]) -> list[ev.Deal]:
    """Those of these cards that were read at no seat, each to the next seat that is owed one."""
    loose = [path for path in cards if path.chair is None and not seen.cards.is_public(path)]
    owed = {each.seat: each.faces for each in asked.owed if "U" in each.faces}
    deals = []
    for path in loose:
        if not owed:
            break
        seat = max(owed, key=lambda seat: owed[seat].count("U"))
        down, _, owed[seat] = owed[seat].partition("U")
        deals.append(ev.Deal(seat, (*(UNKNOWN,) * len(down), seen.reveal(path))))
        owed = {seat: faces for seat, faces in owed.items() if "U" in faces}
    return deals


def _up_card_seats(seen: Evidence) -> list[int]:
    """Who gets each of this deal's up-cards, as they go round."""
    counts = [faces.count("U") for faces in seen.mark.gives]
    return [seat for lap in range(max(counts)) for seat, count in enumerate(counts) if count > lap]


def _passed_in_this_deal(seen: Evidence) -> list[CardPath]:
    return passed_over_reader(seen, max(seen.mark.cards_since, seen.dismissed_at))


def as_they_went_round(seen: Evidence, asked: Dealing) -> list[ev.Deal]:
    """All the up-cards still owed, by their places in the whole deal. Empty if that is unsure."""
    owed = {each.seat: each.faces for each in asked.owed if "U" in each.faces}
    if not (owed and _order_holds(seen)):
        return []
    deals = []
    for path, seat in zip(_passed_in_this_deal(seen), _up_card_seats(seen), strict=False):
        if path.chair is None and not seen.cards.is_public(path) and "U" in owed.get(seat, ""):
            if not seen.may_be_at(path, seat):
                return []
            down, _, owed[seat] = owed[seat].partition("U")
            deals.append(ev.Deal(seat, (*(UNKNOWN,) * len(down), seen.reveal(path))))
    return [] if any("U" in faces for faces in owed.values()) else deals


def is_surely_at_its_seat(seen: Evidence, path: CardPath) -> bool:
    """For an up-card. The next seat's antenna may read it too, and now and then does so first.

    So unless it is where the order of the deal puts it, it must go on being read there.
    """
    turns = zip(_passed_in_this_deal(seen), _up_card_seats(seen), strict=False)
    in_turn = any(each is path and path.chair == seen.place(seat) for each, seat in turns)
    return in_turn or seen.read_since(path, path.came_at + TIMINGS.crosstalk)


def may_run_into_the_next_street(seen: Evidence) -> bool:
    """After a long pause, a card that completes the number may be the first of another street."""
    times = [path.dealt_at for path in _passed_in_this_deal(seen)]
    paused = any(later - earlier > TIMINGS.one_deal for earlier, later in pairwise(times))
    return paused and seen.now - times[-1] < TIMINGS.one_deal


def _order_holds(seen: Evidence) -> bool:
    """Whether one card passed for each seat, and all that seats have read are where it says."""
    seats, passed = _up_card_seats(seen), _passed_in_this_deal(seen)
    if len(passed) < len(seats) or _first_burst(passed, len(seats)) != passed[: len(seats)]:
        return False
    if any(_missed_the_reader(seen, seat) for seat in seats):  # then a burn made up the number
        return False
    pairs = zip(passed, seats, strict=False)
    return all(path.chair in (None, seen.place(seat)) for path, seat in pairs)


def _missed_the_reader(seen: Evidence, seat: int) -> bool:
    """Whether more cards have come straight to this seat than the deal gives it face down."""
    this_deal = len(seen.marks) - 1
    mine = [each for each in seen.cards.holdings.values() if each.seat == seat]
    straight = [each for each in mine if each.deal == this_deal and not each.up]
    return len(straight) > seen.mark.gives[seat].count("D")


def _first_burst(passed: Sequence[CardPath], due: int) -> Sequence[CardPath]:
    """If more cards have come than were due, those before the longest pause are one street."""
    if len(passed) <= due:
        return passed
    pauses = [later.dealt_at - earlier.dealt_at for earlier, later in pairwise(passed[: due + 1])]
    return passed[: pauses.index(max(pauses)) + 1]


def overtaken(seen: Evidence) -> Sequence[CardPath]:
    """This street's up-cards, if they were too few and the next street's have come."""
    due, passed = len(_up_card_seats(seen)), _passed_in_this_deal(seen)
    if not (due and seen.reads_the_seats):
        return ()
    burst = _first_burst(passed, due)
    return burst if len(burst) < due < len(passed) else ()


def one_short(
    seen: Evidence, asked: Dealing, cards: Sequence[CardPath], used: UsedUp
) -> Verdict | None:
    """If one card of a street missed the reader, one tap says whose all the others are."""
    loose = [path for path in cards if path.chair is None and not seen.cards.is_public(path)]
    owed = [each for each in asked.owed if "U" in each.faces and each.seat is not None]
    one_each = all(faces.count("U") <= 1 for faces in seen.mark.gives)
    if not (one_each and len(loose) == len(owed) - 1 > 1) or seen.answers("later"):
        return None
    seats = [each.seat for each in owed if each.seat is not None]
    said = [answer.seat for _, answer in seen.answers("missed-reader") if answer.seat in seats]
    if not said:
        return Verdict(question=questions.who_missed_the_reader(seen.hand, seats))
    others = replace(asked, owed=tuple(each for each in owed if each.seat != said[-1]))
    unread = [
        ev.Deal(each.seat, (UNKNOWN,) * len(each.faces)) for each in owed if each not in others.owed
    ]
    return commit([*in_order(seen, others, loose), *unread], used)
