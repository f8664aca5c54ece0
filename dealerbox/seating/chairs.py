"""Sitting down, leaving, changing seats, sitting out and coming back in.

Chairs change hands only between hands: the caller holds back `sit_down`, `leave` and `change_seat`
until a live hand has ended.
"""

from collections.abc import Mapping

from msgspec.structs import replace

from dealerbox.refusal import Refusal
from dealerbox.seating.rotation import CHAIRS, clockwise, left_of
from dealerbox.seating.state import SeatedPlayer, Seating


def sit_down(seating: Seating, name: str, chair: int) -> Seating:
    """Under a dead button, whoever joins after blinds have been played owes the big blind."""
    if namesake := seating.find(name):
        raise Refusal(f"{name} is already in seat {namesake.chair}. Add an initial to the name.")
    _check_chair(chair)
    if occupant := seating.by_chair.get(chair):
        raise Refusal(f"{occupant.name} has seat {chair}.")
    player = SeatedPlayer(name, chair, owes_big=seating.dead_button and seating.blinds_played)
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
    if occupant := seating.by_chair.get(chair):
        seating = seating.with_player(occupant.name, chair=mover.chair)
    return seating.with_player(name, chair=chair)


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
