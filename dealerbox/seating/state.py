"""The seating of one table at one moment."""

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.refusal import Refusal
from dealerbox.seating.rotation import CHAIRS, Blinds, dealer_chair


class SeatedPlayer(Struct, frozen=True):
    name: str  # unique at the table, and compared exactly
    chair: int  # from 1, clockwise
    can_play: bool = True  # false for a player with no chips, as told by whoever keeps the chips
    sitting_out: bool = False  # keeps the chair, but has asked not to be dealt in
    owes_big: bool = False  # was away when the big blind passed, or joined after it had started
    owes_small: bool = False  # was away when the small blind passed
    waits_for_big: bool = False  # stays out until the big blind arrives, instead of posting
    new_to_chair: bool = False  # did not play the last hand from here, so must not take its button

    @property
    def ready(self) -> bool:
        """Able and willing to be dealt in."""
        return self.can_play and not self.sitting_out

    @property
    def owes_a_blind(self) -> bool:
        return self.owes_big or self.owes_small


class Deal(Struct, frozen=True):
    """The positions in the hand being played, fixed when it began."""

    dealer: int  # a chair
    blinds: Blinds | None = None  # only under a dead button
    missed_big: tuple[str, ...] = ()  # who will owe the big blind once the deal moves on
    missed_small: tuple[str, ...] = ()  # who will owe the small blind; includes `missed_big`


class Seating(Struct, frozen=True):
    players: tuple[SeatedPlayer, ...] = ()  # in any order
    dead_button: bool = False  # false for a moving button
    deal: Deal | None = None  # None between hands
    deal_at: int = 1  # the next deal goes to the first ready player from this chair on
    blinds: Blinds | None = None  # of the last hand; only under a dead button, which follows them
    last_big: str = ""  # who had the big blind in the last hand, if anyone
    blinds_played: bool = False  # some hand has had blinds, so a newcomer may owe one
    hands_left: int | None = None  # in the last orbit, with any live hand; None until it is called

    @property
    def by_chair(self) -> dict[int, SeatedPlayer]:
        """Everyone at the table, lowest chair first."""
        return {player.chair: player for player in sorted(self.players, key=lambda p: p.chair)}

    @property
    def ready(self) -> dict[int, str]:
        """The names of those who could be dealt in, by chair."""
        return {player.chair: player.name for player in self.players if player.ready}

    @property
    def newcomers(self) -> tuple[int, ...]:
        """The chairs that the button has to pass over."""
        return tuple([player.chair for player in self.players if player.new_to_chair])

    @property
    def free_chairs(self) -> tuple[int, ...]:
        taken = {player.chair for player in self.players}
        return tuple(chair for chair in CHAIRS if chair not in taken)

    @property
    def dealer(self) -> int | None:
        """The chair of whoever deals the live hand, or else the next. None if nobody is ready."""
        if self.deal:
            return self.deal.dealer
        return dealer_chair(self.ready, self.deal_at, self.blinds, self.last_big, self.newcomers)

    def find(self, name: str) -> SeatedPlayer | None:
        return next((player for player in self.players if player.name == name), None)

    def player(self, name: str) -> SeatedPlayer:
        if player := self.find(name):
            return player
        raise Refusal(f"{name} is not at the table.")

    def with_player(self, name: str, **changes: object) -> "Seating":
        changed = replace(self.player(name), **changes)
        players = [changed if player.name == name else player for player in self.players]
        return replace(self, players=tuple(players))
