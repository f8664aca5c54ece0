"""Who a name means, when results are compared, now that players may have been renamed or merged.

An imported evening is stored under the names in its file, and every change of name reaches it. So
a sheet that still says Dave matches the evenings of the player who is now David.
"""

from collections.abc import Iterable, Sequence
from decimal import Decimal

from dealerbox.evening import Evening, Guest, Roster, under_present_names
from dealerbox.evening.names import name_key


class Names:
    def __init__(self, evenings: Sequence[Evening], in_file: Iterable[str]) -> None:
        """`evenings` are all that the journal has, as they are stored."""
        imported = {guest.name for each in evenings if each.imported for guest in each.guests}
        spellings = sorted({*imported, *in_file})
        # Each name is put alone in an imported evening, to see what the changes of name make of it.
        probes = [Evening(guests=(Guest(name, None),), imported=True) for name in spellings]
        present = under_present_names([*probes, *evenings])
        self._imported = {
            name_key(name): name_key(probe.guests[0].name)
            for name, probe in zip(spellings, present, strict=False)
        }
        self._roster = Roster(evenings)
        self.present_evenings = present[len(probes) :]  # each of `evenings`, under today's names

    def is_known(self, name: str) -> bool:
        """Whether anyone in the journal has that name, or once had it."""
        return self._roster.find(name) is not None

    def key(self, guest: Guest, evening: Evening) -> str:
        """The same for the same person. A played evening must be one of `present_evenings`."""
        key = name_key(guest.name)
        return self._imported[key] if evening.imported else key

    def nets(self, *evenings: Evening) -> dict[str, Decimal]:
        """By `key`, in whole units of the currency."""
        nets: dict[str, Decimal] = {}
        for evening in evenings:
            for guest in evening.guests:
                key = self.key(guest, evening)
                nets[key] = nets.get(key, 0) + evening.stakes.currency.decimal(guest.net)
        return nets
