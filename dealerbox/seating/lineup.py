"""Who is dealt into the next hand and in what order, who shuffles, who cuts and who is left out."""

from collections.abc import Collection, Mapping
from typing import Literal, TypeAlias

from msgspec import Struct

from dealerbox.seating.rotation import (
    Blinds,
    behind_the_button,
    between,
    clockwise,
    dealing_order,
    left_of,
    next_blinds,
)
from dealerbox.seating.state import SeatedPlayer, Seating

Absence: TypeAlias = Literal["sitting_out", "cannot_play", "behind_the_button", "waits_for_big"]


class Lineup(Struct, frozen=True):
    players: tuple[SeatedPlayer, ...]  # clockwise from the dealer's left, so the button is last
    dealer: SeatedPlayer | None  # shuffles and deals, even if skipping; None if nobody is ready
    blinds: Blinds | None  # only under a dead button; otherwise they follow from the order
    left_out: tuple[tuple[str, Absence], ...]  # everyone else and why, lowest chair first

    @property
    def cutter(self) -> SeatedPlayer | None:
        """The player on the dealer's right cuts the deck. None if there are too few for a hand."""
        if self.dealer is None or len(self.players) < 2:
            return None
        by_chair = {player.chair: player for player in self.players}
        return by_chair[clockwise(by_chair, self.dealer.chair)[-1]]

    @property
    def small_blind_dead(self) -> bool:
        """Nobody in the hand has the small blind's chair, so only the big blind is posted."""
        chairs = [player.chair for player in self.players]
        return self.blinds is not None and self.blinds.small not in chairs

    @property
    def posting(self) -> tuple[SeatedPlayer, ...]:
        """Who must post missed blinds, if the game has blinds. Nobody posts on top of a blind."""
        if self.blinds is None:
            return ()
        in_a_blind = (self.blinds.small, self.blinds.big)
        return tuple(p for p in self.players if p.owes_a_blind and p.chair not in in_a_blind)


def next_lineup(seating: Seating, *, with_blinds: bool, skipping: Collection[str] = ()) -> Lineup:
    """The next hand, of a game with or without blinds. Those `skipping` miss this hand only."""
    ready, by_chair, dealer = seating.ready, seating.by_chair, seating.dealer
    late = behind_the_button(ready, seating.blinds, seating.newcomers)
    if with_blinds and seating.blinds is None:
        late = _between_the_blinds(seating)
    names = {c: name for c, name in ready.items() if c not in late and name not in skipping}
    if with_blinds:
        names = _without_those_waiting(seating, names)
    blinds = blinds_for(seating, names)
    order = dealing_order(names, blinds) if blinds else clockwise(names, left_of(dealer or 0))
    others = [player for chair, player in by_chair.items() if chair not in names]
    return Lineup(
        players=tuple(by_chair[chair] for chair in order),
        dealer=None if dealer is None else by_chair[dealer],
        blinds=blinds,
        left_out=tuple((player.name, _absence(player, late, skipping)) for player in others),
    )


def blinds_for(seating: Seating, names: Mapping[int, str]) -> Blinds | None:
    """Where a dead button puts the blinds if these players, by chair, are dealt in."""
    if not seating.dead_button or len(names) < 2 or (dealer := seating.dealer) is None:
        return None
    return next_blinds(names, dealer, seating.blinds, seating.last_big)


def _between_the_blinds(seating: Seating) -> list[int]:
    """Under a moving button, newcomers who would hold the big blind back where it just was."""
    last_big, dealer = seating.find(seating.last_big), seating.dealer
    if last_big is None or dealer is None or not last_big.ready or last_big.new_to_chair:
        return []
    ready = seating.ready
    late = [c for c in seating.newcomers if c in ready and between(c, dealer, last_big.chair)]
    return late if len(ready) - len(late) > 2 else []


def _without_those_waiting(seating: Seating, names: dict[int, str]) -> dict[int, str]:
    """Leave out whoever still waits for the big blind, unless a hand needs them to make two."""
    blinds = blinds_for(seating, names)
    if blinds is None:
        return names
    waiting = {p.chair for p in seating.players if p.waits_for_big and p.chair != blinds.big}
    playing = {chair: name for chair, name in names.items() if chair not in waiting}
    return playing if len(playing) > 1 else names


def _absence(player: SeatedPlayer, late: Collection[int], skipping: Collection[str]) -> Absence:
    if player.sitting_out or player.name in skipping:
        return "sitting_out"
    if not player.can_play:
        return "cannot_play"
    return "behind_the_button" if player.chair in late else "waits_for_big"
