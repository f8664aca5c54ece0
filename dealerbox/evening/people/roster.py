"""Everyone who has played, followed from evening to evening through their changes of name.

A change of name reaches back but not forward. If Dave becomes David, the Dave of every earlier
evening is David, and a Dave who comes later is somebody new. Imported evenings count as earlier
than all of the box's own.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from dealerbox.evening.accounts.debts import is_side, people_in_debts
from dealerbox.evening.events import Separate
from dealerbox.evening.names import name_key, same_name
from dealerbox.evening.paying.plans import left_unsettled, revise_plan
from dealerbox.evening.people.changes import taken_apart
from dealerbox.evening.people.respelling import respelt, respelt_debt, unmerged
from dealerbox.evening.state import Evening, NameChange


@dataclass(eq=False)
class Person:
    name: str  # as last spelt
    former_names: list[str] = field(default_factory=list)
    merged_into: "Person | None" = None

    @property
    def whole(self) -> "Person":
        """Who this is, once every merge that stands has been followed."""
        return self.merged_into.whole if self.merged_into else self


@dataclass(eq=False)
class Merge:
    change: NameChange
    person: Person  # who had the old name
    evening: int  # its place in the list that was given
    place: int  # among that evening's changes of name
    stands: bool = True


class Roster:
    def __init__(self, evenings: Sequence[Evening]) -> None:
        """`evenings` are oldest first, and go on to the present one. Early ones may be left out."""
        self._evenings = evenings
        self._by_name: dict[str, Person] = {}
        self._merges: list[Merge] = []
        self._named: dict[int, dict[str, Person]] = {}  # who each name in each evening is
        for index in sorted(range(len(evenings)), key=lambda n: not evenings[n].imported):
            self._follow(index, evenings[index])

    @property
    def people(self) -> list[Person]:
        return list(self._by_name.values())

    def find(self, name: str) -> Person | None:
        """Whoever has that name or, failing that, had it last."""
        if person := self._by_name.get(name_key(name)):
            return person
        everyone = [*self.people, *(merge.person for merge in self._merges)]
        for person in reversed(everyone):
            if any(same_name(name, each) for each in (person.name, *person.former_names)):
                return person.whole
        return None

    def separations(self, person: Person) -> list[Separate]:
        """For each merge into this person that stands, the event that takes it back."""
        merges = [m for m in self._merges if m.stands and m.person.whole is person]
        return [self._separation(merge) for merge in reversed(merges)]

    def evening(self, index: int) -> Evening:
        """That evening under the names that its people have now."""
        evening, named = self._evenings[index], dict(self._named[index])
        for merge in reversed(self._merges):
            if merge.evening == index and not merge.stands:
                evening = unmerged(evening, merge.place)
                named.setdefault(merge.change.old, merge.person)
        names = {
            name: person.whole.name
            for name, person in named.items()
            if (person.merged_into or person.former_names) and name != person.whole.name
        }
        if names:
            evening = respelt(evening, names)
        return replace(evening, name_changes=()) if evening.name_changes else evening

    def _follow(self, index: int, evening: Evening) -> None:
        """An evening's books are under the names that it ended with, so its changes come first."""
        for place, change in enumerate(evening.name_changes):
            if isinstance(change, NameChange):
                self._rename(change, index, place)
            else:
                self._separate(change)
        names = [*people_in_debts(evening.debts), *(guest.name for guest in evening.guests)]
        self._named[index] = {name: self._person(name) for name in names}

    def _person(self, name: str) -> Person:
        person = self._by_name.setdefault(name_key(name), Person(name))
        person.name = name
        return person

    def _rename(self, change: NameChange, index: int, place: int) -> None:
        person = self._by_name.pop(name_key(change.old), None) or Person(change.old)
        if change.merge and not same_name(change.old, change.new):
            self._person(change.new)  # who may be in no evening that was given, or only in this one
        if other := self._by_name.get(name_key(change.new)):
            person.merged_into = other
            self._merges.append(Merge(change, person, index, place))
        else:
            person.former_names.append(change.old)
            person.name = change.new
            self._by_name[name_key(change.new)] = person

    def _separate(self, event: Separate) -> None:
        """If somebody has come under the old name since, that is taken to be the same person."""
        for merge in reversed(self._merges):
            if merge.stands and (merge.change.old, merge.change.new) == (event.old, event.new):
                holder = self._by_name.setdefault(name_key(event.old), merge.person)
                merge.person.merged_into = None if holder is merge.person else holder
                merge.stands = False
                return

    def _separation(self, merge: Merge) -> Separate:
        old, evening = merge.change.old, self._evenings[merge.evening]
        named = self._named[merge.evening]

        def present_name(side: str) -> str:
            return named[side].whole.name if side in named and side != old else side

        if evening.plan:  # its rounding has gone into the debts, so is not to be taken back
            evening = replace(evening, plan=replace(evening.plan, rounding=()))
        left = left_unsettled(revise_plan(taken_apart(evening, merge.place))).debts
        theirs = tuple(respelt_debt(debt, present_name) for debt in left if is_side(old, debt))
        return Separate(old, merge.change.new, merge.person.whole.name, theirs)


def under_present_names(evenings: Sequence[Evening]) -> list[Evening]:
    """Give all the evenings up to the present one, even empty ones: any may hold a change of name.

    Those that come back hold none, so it does no harm to pass them through again.
    """
    if not any(evening.name_changes for evening in evenings):
        return list(evenings)
    roster = Roster(evenings)
    return [roster.evening(index) for index in range(len(evenings))]
