"""Sitting down, leaving, changing seats, sitting out and coming back in.

Chairs change hands only between hands: the caller holds back `sit_down`, `leave` and `change_seat`
until a live hand has ended.
"""

from collections.abc import Mapping

from msgspec.structs import replace

from dealerbox.refusal import Refusal
from dealerbox.seating.rotation import CHAIRS, Blinds, clockwise, left_of
from dealerbox.seating.state import SeatedPlayer, Seating


def sit_down(seating: Seating, name: str, chair: int) -> Seating:
    """Under a dead button, whoever joins after blinds have been played owes the big blind."""
    if namesake := seating.find(name):
        raise Refusal(f"{name} is already in seat {namesake.chair}. Add an initial to the name.")
    _check_chair(chair)
    if occupant := seating.by_chair.get(chair):
        raise Refusal(f"{occupant.name} has seat {chair}.")
    owes_big = seating.dead_button and seating.blinds_played
    player = SeatedPlayer(name, chair, owes_big=owes_big, new_to_chair=_blinds_under_way(seating))
    return replace(seating, players=(*seating.players, player))


def leave(seating: Seating, name: str) -> Seating:
    """Give up the chair. Any blind that was owed is forgotten."""
    leaver = seating.player(name)
    return replace(seating, players=tuple(p for p in seating.players if p is not leaver))


def change_seat(seating: Seating, name: str, chair: int) -> Seating:
    """Move to a chair. If somebody has it, the two swap."""
    mover = seating.player(name)
    _check_chair(chair)
    if mover.chair == chair:
        raise Refusal(f"{name} is already in seat {chair}.")
    moved = seating.with_player(name, chair=chair)
    if occupant := seating.by_chair.get(chair):
        moved = moved.with_player(occupant.name, chair=mover.chair)
        moved = _charged_for_moving(seating, moved, occupant.name)
    elif _passes_nobody(seating, mover.chair, chair):
        return _with_markers_moved(moved, mover.chair, chair)
    return _charged_for_moving(seating, moved, name)


def _blinds_under_way(seating: Seating) -> bool:
    return seating.blinds_played and bool(seating.last_big)


def _passes_nobody(seating: Seating, old: int, new: int) -> bool:
    others = [player.chair for player in seating.players if player.chair != old]
    return clockwise(others, old) == clockwise(others, new)


def _with_markers_moved(seating: Seating, old: int, new: int) -> Seating:
    """One who only shifts along keeps their place in the order, so their blind goes with them."""
    if seating.deal_at == left_of(old):
        seating = replace(seating, deal_at=left_of(new))
    if last := seating.blinds:
        small, big = (new if chair == old else chair for chair in (last.small, last.big))
        seating = replace(seating, blinds=Blinds(small, big))
    return seating


def _charged_for_moving(before: Seating, after: Seating, name: str) -> Seating:
    """Under a dead button, whoever moves away from a blind that was coming owes it.

    Moving toward the blinds is free.
    """
    if not _blinds_under_way(before):
        return after
    after = after.with_player(name, new_to_chair=True)
    if before.blinds is None:
        return after
    if before.player(name).chair == before.blinds.big:  # so the small blind was to be theirs
        return after.with_player(name, owes_small=True)
    if _hands_until_big_blind(after, name) > _hands_until_big_blind(before, name):
        return after.with_player(name, owes_big=True)
    return after


def _hands_until_big_blind(seating: Seating, name: str) -> int:
    assert seating.blinds
    chair = seating.player(name).chair
    return clockwise({*seating.ready, chair}, left_of(seating.blinds.big)).index(chair)


def sit_out(seating: Seating, name: str) -> Seating:
    return seating.with_player(name, sitting_out=True)


def sit_in(seating: Seating, name: str, *, wait_for_big: bool = False) -> Seating:
    """Come back in. Only a player who owes a blind has any reason to wait for the big blind."""
    waits = wait_for_big and seating.player(name).owes_a_blind
    return seating.with_player(name, sitting_out=False, waits_for_big=waits)


def next_free_chair(seating: Seating) -> int:
    """The first free chair clockwise from the highest that is taken."""
    if not seating.free_chairs:
        raise Refusal("Every seat is taken.")
    return clockwise(seating.free_chairs, left_of(max(seating.by_chair, default=0)))[0]


def allot_chairs(wanted: Mapping[str, int]) -> dict[int, str]:
    """Seat a tableful in the chairs that they want, and give the names by chair.

    Of two who want one chair, the one named first gets it. Once all such wishes are met, the other
    takes the next free chair on its left.
    """
    names = {chair: name for name, chair in reversed(list(wanted.items()))}
    for name, chair in wanted.items():
        if name not in names.values():
            names[clockwise(set(CHAIRS) - set(names), chair)[0]] = name
    return dict(sorted(names.items()))


def _check_chair(chair: int) -> None:
    if chair not in CHAIRS:
        raise Refusal(f"There is no seat {chair}: they run from {CHAIRS[0]} to {CHAIRS[-1]}.")
