"""What is seen after a round of betting, and what that says about how the round ended."""

from itertools import pairwise

from msgspec import Struct

from dealerbox.games.format import DealStep
from dealerbox.sensing import folds, streets
from dealerbox.sensing.betting import surprise as costs
from dealerbox.sensing.betting.placing import is_the_last_round
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.new_cards import laid_by_owners, new_at_seats, passed_over_reader
from dealerbox.sensing.observations import A_CHIP, FOREVER, NEVER, Load
from dealerbox.sensing.timings import TIMINGS


class Sequel(Struct, frozen=True):
    """What was seen after the round, as the surprise that it gives to each way of ending it."""

    if_folded: tuple[float, ...]  # by seat
    if_in: tuple[float, ...]
    more_rounds: bool  # of betting, that are still to be read
    has_cards: frozenset[int] = frozenset()  # seats that have since had an up-card, or shown one
    has_acted: frozenset[int] = frozenset()  # seats that have since put chips down, or pressed
    bare: frozenset[int] = frozenset()  # seats whose up-cards had gone
    holding: frozenset[int] = frozenset()  # seats whose cards outlasted the dealer's gathering
    players_dealt: int | None = None  # by the up-cards over the reader, if the seats read few
    if_hand_over: float = 0.0
    if_bets_came_later: float = 0.0  # if some signs are taken to be of the next round
    if_betting_goes_on: float = 0.0  # if more than one player is left with chips to bet
    until: float = FOREVER  # when the round was over


def sequel_of(seen: Evidence, began: float | None, all_swept_at: float) -> Sequel:
    """`began` is when the next step did, if that was seen."""
    seats = range(len(seen.hand.seats))
    more_rounds = not is_the_last_round(seen)
    if began is None:
        nothing = (0.0,) * len(seats)
        swept_at = _first_swept_at(seen)
        # A dealer takes in the folded cards along with the bets.
        lying = tuple(_if_cards_lie(seen, seat) for seat in seats) if swept_at > NEVER else nothing
        bare = _bare_seats(seen, swept_at if more_rounds else FOREVER)
        acted = frozenset(n for n in seats if more_rounds and _has_acted(seen, n, all_swept_at))
        lying = tuple(costs.FOLDED_YET_ACTS if n in acted else lying[n] for n in seats)
        holding = _holding(seen, all_swept_at)
        return Sequel(lying, nothing, more_rounds, has_acted=acted, bare=bare, holding=holding)
    since = began - TIMINGS.together
    new_cards = new_at_seats(seen, since)
    dealt = {path.chair for path in new_cards}
    shown = {seen.cards.owners[path.card] for path in laid_by_owners(seen, since)}
    step = streets.next_step(seen)
    dealt_round = isinstance(step, DealStep) and bool(step.faces) and len(dealt) > 1
    dealt_round = dealt_round and deal_is_over(seen, began)
    counted = _players_dealt(seen, began)
    if counted is not None and 2 * len(dealt) <= counted + 1:  # too few seats have read theirs
        dealt_round = False
    # The rest of the deck may be put down at a seat that has folded, but not by way of the reader.
    dealt_up = {path.chair for path in new_cards if path.laid_first}
    if_folded, if_in = [], []
    for seat in seats:
        has_more = seen.place(seat) in dealt or seat in shown
        if_folded.append(
            costs.FOLDED_YET_DEALT_IN if has_more else _still_playing(seen, seat, began)
        )
        if_in.append(costs.IN_YET_NOT_DEALT if dealt_round and not has_more else 0.0)
    in_time = streets.next_step_seen_in_time(seen)
    # Hands that are shown with streets still to come were all-in.
    shown_early = more_rounds and streets.hand_shown_at(seen) == began
    return Sequel(
        if_folded=tuple(if_folded),
        if_in=tuple(if_in),
        more_rounds=more_rounds and not shown_early,
        has_cards=frozenset(n for n in seats if seen.place(n) in dealt_up or n in shown),
        has_acted=frozenset(n for n in seats if _has_acted(seen, n, began)),
        bare=_bare_seats(seen, began),
        holding=_holding(seen, began),
        players_dealt=None if dealt_round else counted,
        if_hand_over=costs.RABBIT_HUNT,
        if_bets_came_later=costs.BEFORE_THE_STREET if in_time else 0.0,
        if_betting_goes_on=costs.SHOWN_BEFORE_THE_END if shown_early else 0.0,
        until=began,
    )


def _players_dealt(seen: Evidence, began: float) -> int | None:
    """Some readers find only the bottom two cards of a stack, and so miss every later street."""
    step = streets.next_step(seen)
    if not (isinstance(step, DealStep) and step.faces == "U" and deal_is_over(seen, began)):
        return None
    passed = passed_over_reader(seen, began - TIMINGS.together)
    times = [path.dealt_at for path in passed]
    one_street = all(later - earlier < TIMINGS.one_deal for earlier, later in pairwise(times))
    return len(passed) if len(passed) > 1 and one_street else None


def deal_is_over(seen: Evidence, began: float) -> bool:
    latest = max([began, *(path.dealt_at for path in seen.cards.paths)])
    return seen.now - latest > TIMINGS.deal_pause


def _bare_seats(seen: Evidence, round_over_at: float) -> frozenset[int]:
    """Those whose cards had all gone by then have folded, though the muck may never read them."""
    times = {seat: folds.bare_since(seen, seat, round_over_at) for seat in seen.hand.live()}
    by = round_over_at + TIMINGS.kept
    return frozenset(seat for seat, at in times.items() if at is not None and at < by)


def _holding(seen: Evidence, round_over_at: float) -> frozenset[int]:
    """A card counts as lying at its seat for a while after it has gone, so one must answer."""
    return frozenset(
        seat
        for seat in seen.hand.live()
        for path in seen.cards.held_by(seat)
        if path.place == seen.place(seat) and path.lying and not seen.cards.is_doubtful(path)
        if seen.read_since(path, round_over_at + TIMINGS.kept) and _if_cards_lie(seen, seat)
    )


def _first_swept_at(seen: Evidence) -> float:
    loads = seen.log.of(Load, seen.mark.signs_since)
    return min((load.at for load in loads if load.change < -A_CHIP), default=NEVER)


def _has_acted(seen: Evidence, seat: int, since: float) -> bool:
    presses = seen.presses(seat, since, "call", "high", "low", "show")
    return bool(presses or seen.new_bets(seat, since))


def _still_playing(seen: Evidence, seat: int, since: float) -> float:
    """The surprise if this seat folded before that time, given what it has done since."""
    if _has_acted(seen, seat, since):
        return costs.FOLDED_YET_ACTS
    muck = folds.mucked(seen, seat, since)
    if muck and muck.at - since < TIMINGS.late_card:
        return -costs.FOLD_NEVER_MUCKED / 2  # a slow dealer took its cards in during the deal
    return _if_cards_lie(seen, seat)


def _if_cards_lie(seen: Evidence, seat: int) -> float:
    lying = any(path.lying and path.dumped_at is None for path in seen.cards.held_by(seat))
    thrown = folds.mucked(seen, seat, NEVER)
    return costs.FOLDED_YET_CARDS_LIE if lying and not thrown else 0.0
