"""Whether the felt shows that the table has gone on from a round of betting to the next step."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from dealerbox.games.format import (
    BaseStep,
    ChanceStep,
    ChooseStep,
    DealStep,
    DrawStep,
    OvertakeStep,
    PassStep,
    RevealStep,
)
from dealerbox.sensing import board, folds
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.log import CardPath
from dealerbox.sensing.new_cards import laid_by_owners, new_at_seats, passed_on, passed_over_reader
from dealerbox.sensing.observations import BOARD, FOREVER, PUBLIC, Kept, Pressed
from dealerbox.sensing.timings import TIMINGS


def next_step(seen: Evidence) -> BaseStep:
    """No sensor sees a roll of the dice, so the next step is the one that follows it."""
    return next(task.step for task in seen.hand.agenda if not isinstance(task.step, ChanceStep))


def turning_goes_on(seen: Evidence) -> bool:
    """Whether a player's card on the reader is their next turn, even with everyone all-in."""
    return any(isinstance(task.step, OvertakeStep) for task in seen.hand.agenda)


def is_last_step(seen: Evidence) -> bool:
    """Whether only the showdown comes after this step."""
    return len(seen.hand.agenda) == 1


def board_is_to_come(seen: Evidence) -> bool:
    """If it is not, whatever lands on the board's antennas says nothing of how far play has got."""
    return any(isinstance(task.step, DealStep) and task.step.board for task in seen.hand.agenda)


def next_step_began(seen: Evidence) -> float | None:
    """When the next step was first seen. None if it has not been."""
    since = max(seen.mark.cards_since, seen.dismissed_at)
    times = [*_own_evidence(seen, next_step(seen), since), *_showdown_evidence(seen, since)]
    if _hands_are_to_be_turned_up(seen):  # however many steps before that have gone unseen
        times += [path.laid.at for path in laid_by_owners(seen, since) if path.laid]
    return min([*times, *_last_card_went_unseen(seen, since)], default=None)


def _last_card_went_unseen(seen: Evidence, since: float) -> list[float]:
    """A first bet so late that everyone has had time to check is likelier of the last round.

    The money is the same in either round. But bets that are put a round too early leave the last
    one open on the screen, and people then enter them again. Those that are put a round too late
    are asked about, if more follow.
    """
    step = next_step(seen)
    last_down_card = isinstance(step, DealStep) and step.faces == "D" and not step.board
    then_only_betting = len(seen.hand.agenda) == 3  # that deal, a round, and the showdown
    if not (last_down_card and then_only_betting):
        return []
    bets = [at for seat in seen.hand.live() for at in seen.new_bets(seat, seen.mark.signs_since)]
    all_checked_at = since + TIMINGS.a_turn * len(seen.mark.hand.able())
    if bets and min(bets) > all_checked_at and next_step_may_be_unseen(seen):
        return [min(bets) - TIMINGS.settle]
    return []


def next_step_seen_in_time(seen: Evidence) -> bool:
    """As against being read late, or known only from a showdown that must have followed it."""
    since = max(seen.mark.cards_since, seen.dismissed_at)
    if seen.blind_spells(*_zones_of_next_step(seen)):
        return False
    return is_last_step(seen) or bool(_own_evidence(seen, next_step(seen), since))


def next_step_may_be_unseen(seen: Evidence) -> bool:
    """Whether it could well come with too little read to be sure of it."""
    step, zones = next_step(seen), _zones_of_next_step(seen)
    if is_last_step(seen):
        return False
    if not isinstance(step, DealStep) or not zones or seen.blind_spells(*zones):
        return True
    if step.board or "U" in step.faces:
        return False
    return len([seat for seat in seen.hand.live() if _all_read(seen, seat)]) < 2


def _zones_of_next_step(seen: Evidence) -> list[str]:
    step, zones_at = next_step(seen), seen.sensors.zones_at
    if isinstance(step, DealStep) and step.board and seen.reads_the_board:
        return zones_at(BOARD)
    if isinstance(step, DealStep) and (step.board or "U" in step.faces) and zones_at(PUBLIC):
        return zones_at(PUBLIC)
    return [zone for seat in seen.hand.live() for zone in zones_at(seen.place(seat))]


def _all_read(seen: Evidence, seat: int) -> bool:
    held = [each for each in seen.cards.holdings.values() if each.seat == seat]
    return len(held) >= len(seen.hand.seats[seat].cards)


def hand_shown_at(seen: Evidence) -> float | None:
    """When a player began to show their hand, which says that the betting was over by then.

    One card on the reader may be a slip. Two, one after the other, are not.
    """
    if _hands_are_to_be_turned_up(seen):
        return None
    since = seen.set_aside_until
    laid = [path.laid.at for path in laid_by_owners(seen, since) if path.laid and path.laid.alone]
    return next((at for at, then in pairwise(laid) if then - at < TIMINGS.one_deal), None)


def _hands_are_to_be_turned_up(seen: Evidence) -> bool:
    """A card at a time, in the course of play."""
    steps = (seen.hand.task.step, *(task.step for task in seen.hand.agenda))
    return any(isinstance(step, RevealStep) and step.of == "hands" for step in steps)


def _own_evidence(seen: Evidence, step: BaseStep, since: float) -> list[float]:
    match step:
        case DealStep() if step.board and seen.reads_the_board:
            return board.street_began(seen, step.board, since)
        case DealStep() if step.faces:
            return _deal_began(seen, step, since)
        case OvertakeStep():  # the card may be one that its seat's antenna never read
            laid = [path.laid for path in seen.cards.paths if not seen.cards.is_public(path)]
            return [each.at for each in laid if each and each.alone and each.at > since]
        case RevealStep() if step.of == "hands":
            return [path.laid.at for path in laid_by_owners(seen, since) if path.laid]
        case DealStep() | RevealStep():
            new = [path for path in passed_over_reader(seen, since) if path.chair is None]
            return [path.dealt_at for path in new if not seen.cards.is_public(path)]
        case DrawStep():
            return _draw_began(seen, step, since)
        case PassStep():
            return pass_began(seen, step, since)
        case ChooseStep():
            presses = seen.log.of(Pressed, max(since, seen.mark.signs_since))
            return [press.at for press in presses if press.button in ("high", "low")]
    return []


def _deal_began(seen: Evidence, step: DealStep, since: float) -> list[float]:
    """One card is too little, for it may be a burn card, unless it came by way of the reader."""
    at_seats = new_at_seats(seen, since)
    times = _at_two_seats(at_seats)
    if "U" in step.faces:
        passed = [p for p in passed_over_reader(seen, since) if p.chair is None or p in at_seats]
        passed = [path for path in passed if not seen.cards.is_public(path)]
        seated = [path.dealt_at for path in passed if path.chair is not None]
        pairs = pairwise(passed)
        close = [a.dealt_at for a, b in pairs if b.dealt_at - a.dealt_at < TIMINGS.one_deal]
        times += seated + close
    if times:  # the street began with the first card of the same deal, however that one came
        earlier = [*at_seats, *passed_over_reader(seen, since)]
        first = min(times)
        times += [p.dealt_at for p in earlier if first - TIMINGS.deal_pause < p.dealt_at < first]
    return times


def _draw_began(seen: Evidence, step: DrawStep, since: float) -> list[float]:
    """Cards in the muck are discards, and no fold, if their owner keeps others or gets new ones."""
    new = new_at_seats(seen, since) if step.replace else []
    # The box may have counted too few in the last draw, and the rest of those may come late.
    follows_a_draw = bool(seen.marks[1:]) and isinstance(seen.marks[-2].hand.task.step, DrawStep)
    late_until = seen.mark.cards_since + TIMINGS.late_card if follows_a_draw else since
    times = _at_two_seats(path for path in new if path.seated_at > late_until)
    signs_since = max(seen.mark.signs_since, since)
    for seat in seen.hand.live():
        chair = seen.place(seat)
        first = _first_new_discard_at(seen, seat, signs_since, late_until)
        kept = any(each.chair == chair for each in seen.log.of(Kept, first))
        if kept or any(path.chair == chair and path.dealt_at > first for path in new):
            times.append(first)
    return times


def _first_new_discard_at(seen: Evidence, seat: int, since: float, late_until: float) -> float:
    """A card of the last draw may reach the muck just after the box has taken that draw as over."""
    held, times = seen.cards.held_by(seat), []
    for path in held:
        if path.dumped_at is None or path.dumped_at <= since:
            continue
        of_the_last_draw = (
            path.dumped_at < late_until and folds.thrown_at(seen, path, held) <= since
        )
        if not of_the_last_draw:
            times.append(path.dumped_at)
    return min(times, default=FOREVER)


def pass_began(seen: Evidence, step: PassStep, since: float) -> list[float]:
    """One packet that changes seats may have been dealt to the wrong player."""
    moved = [(stay.came_at, stay.place) for stay in passed_on(seen, since)]
    most_of_them = 2 * len(moved) > step.count * len(seen.hand.live())
    return _close_to_another_seats(moved) if most_of_them or len(moved) > step.count + 1 else []


def _at_two_seats(paths: Iterable[CardPath]) -> list[float]:
    return _close_to_another_seats([(path.seated_at, path.chair) for path in paths])


def _close_to_another_seats(arrivals: Sequence[tuple[float, int | None]]) -> list[float]:
    """Of these times and chairs, the times that are close to one at another chair."""
    return [
        at
        for at, chair in arrivals
        if any(other != chair and abs(at - then) < TIMINGS.one_deal for then, other in arrivals)
    ]


def _showdown_evidence(seen: Evidence, since: float) -> list[float]:
    if isinstance(next_step(seen), RevealStep | OvertakeStep):
        return []
    shown_at = hand_shown_at(seen)
    times = [] if shown_at is None else [shown_at]
    if is_last_step(seen):
        laid = [path.laid for path in laid_by_owners(seen, since)]
        times += [each.at for each in laid if each and each.alone]
        unread = [
            path for path in passed_over_reader(seen, since) if not seen.cards.is_public(path)
        ]
        times += [path.dealt_at for path in unread if times or unread[1:]]
        times += [press.at for press in seen.log.of(Pressed, since) if press.button == "show"]
    return times
