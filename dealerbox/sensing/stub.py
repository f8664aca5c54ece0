"""Which cards have given themselves away as part of the stub: the undealt rest of the deck.

A dealer puts the stub down wherever there is room. Only its lowest few cards answer, each about
half the time, so at any one place one of them can look just like a card that was dealt. But they
are the same few cards all through a hand. Once a card has been where no dealt card goes, it is
never counted as anybody's, and never named.
"""

from collections.abc import Sequence
from itertools import pairwise

from dealerbox.games.format import DealStep, Game, PassStep
from dealerbox.sensing.log import CardPath, Stay
from dealerbox.sensing.observations import BOARD, FOREVER, MUCK, PUBLIC
from dealerbox.sensing.timings import TIMINGS


def cards_of_the_stub(paths: Sequence[CardPath], game: Game) -> frozenset[int]:
    seated = [stay.came_at for path in paths for stay in path.stays if stay.place > BOARD]
    deal_began_at = min(seated, default=FOREVER)
    cards_are_passed = any(isinstance(step, PassStep) for step in game.steps)
    board_is_turned = any(isinstance(step, DealStep) and step.face_down for step in game.steps)
    astray = [
        path
        for path in paths
        if path.stacked_first
        or _came_from_the_muck(path, deal_began_at)
        or _came_from_the_board(path, may_go_to_the_reader=board_is_turned)
        or _rested_on_the_reader_first(path, paths)
        or (_turned_up_at_another_seat(path) and not cards_are_passed)
    ]
    # Whatever first appeared in a packet with one of those is of the stub too.
    with_them = [
        path
        for path in paths
        if path.stays and any(_was_in_a_packet_with(path.stays[0], other) for other in astray)
    ]
    return frozenset(path.card for path in (*astray, *with_them))


def was_put_down_for_a_while(path: CardPath) -> bool:
    """Whether it lay at a seat for a few seconds, and then was neither folded nor shown at once.

    That is what the stub does too, though it is no proof.
    """
    went_to = [at for at in (path.dumped_at, path.laid and path.laid.at) if at]
    went_on_at_once = any(at - path.seat_left_at < TIMINGS.settle for at in went_to)
    return path.only_put_down and not went_on_at_once


def was_put_down_in_a_packet(path: CardPath, seated: Sequence[CardPath]) -> bool:
    """Whether another card came and went with it, too.

    Such a card must not fill the place of one that is late or was never read. It would seem to be
    folded when it is next put on the muck, or shown when it is put on the reader.
    """
    return was_put_down_for_a_while(path) and any(
        other is not path
        and other.chair == path.chair
        and abs(other.seated_at - path.seated_at) <= TIMINGS.between_streets
        and abs(other.seat_left_at - path.seat_left_at) <= TIMINGS.still_there
        for other in seated
    )


def _came_from_the_muck(path: CardPath, deal_began_at: float) -> bool:
    """Before the deal, any card may cross the muck as the last hand is gathered and shuffled."""
    return (
        bool(path.stays[1:])
        and path.stays[0].place == MUCK
        and (path.stays[0].came_at > deal_began_at)
    )


def _came_from_the_board(path: CardPath, *, may_go_to_the_reader: bool) -> bool:
    """A card may slide over the board as it is dealt, but it does not lie there first."""
    if not path.stays or path.stays[0].place != BOARD:
        return False
    if path.stays[0].seconds <= TIMINGS.lifted_at_once:
        return False
    return any(
        stay.place > BOARD or (stay.place == PUBLIC and not may_go_to_the_reader)
        for stay in path.stays[1:]
    )


def _rested_on_the_reader_first(path: CardPath, paths: Sequence[CardPath]) -> bool:
    """A slow dealer may leave an up-card there too, but then sends it straight to a seat, alone."""
    if len(path.stays) < 2:
        return False
    on_reader, at_seat = path.stays[:2]
    if on_reader.place != PUBLIC or at_seat.place <= BOARD or on_reader.seconds <= TIMINGS.passing:
        return False
    if at_seat.came_at - on_reader.left_at > TIMINGS.deal_pause:
        return True
    first_stays = [other.stays[0] for other in paths if other.stays]
    return on_reader.seconds > TIMINGS.stack_answers and any(
        stay.place == at_seat.place and abs(stay.came_at - at_seat.came_at) <= TIMINGS.crosstalk
        for stay in first_stays
    )


def _turned_up_at_another_seat(path: CardPath) -> bool:
    """A card that was dealt to the wrong player is handed on at once."""
    at_seats = [stay for stay in path.stays if stay.place > BOARD]
    return any(
        later.place != earlier.place and later.came_at - earlier.left_at > TIMINGS.late_card
        for earlier, later in pairwise(at_seats)
    )


def _was_in_a_packet_with(stay: Stay, other: CardPath) -> bool:
    there = [theirs for theirs in other.stays if theirs.place == stay.place]
    if stay.place == PUBLIC:
        # A card could be named from there before either has gone, so their coming must be enough.
        delays = [stay.came_at - theirs.came_at for theirs in there if other.stacked]
        return any(-TIMINGS.together <= delay <= TIMINGS.still_there for delay in delays)
    return stay.left_at < FOREVER and any(
        abs(stay.came_at - theirs.came_at) <= TIMINGS.between_streets
        and abs(stay.left_at - theirs.left_at) <= TIMINGS.still_there
        for theirs in there
    )
