"""Everyone who has played: renaming them, merging two names, and telling namesakes apart."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from dealerbox import evening as evenings
from dealerbox.evening import Evening, Rename, Roster, Separate
from dealerbox.evening.names import name_key, players_name, same_name
from dealerbox.present.frame import Frame
from dealerbox.present.pages.evening.debts import debts_of
from dealerbox.present.pages.evening.records import PageButton, PageMenu
from dealerbox.present.pages.evening.season import in_recorded_order, with_tonight
from dealerbox.storage.journal import StoredEvening
from dealerbox.words import counted


class NameRow(Struct, frozen=True):
    name: str
    detail: str


class Namesake(Struct, frozen=True):
    """A typed name that is somebody's already. Is this that person?"""

    name: str  # theirs now
    title: str
    text: str
    is_taken: bool  # False if it is only a name that they used to have


def everyone(frame: Frame, stored: Sequence[StoredEvening]) -> tuple[NameRow, ...]:
    """By the alphabet, so that two spellings of one name lie side by side."""
    season = _season(frame, stored)
    visits = Counter(key for keys in _attendance(season) for key in keys)
    people = sorted(Roster(season).people, key=lambda person: name_key(person.name))
    return tuple(NameRow(p.name, counted(visits[name_key(p.name)], "evening")) for p in people)


def name_menu(frame: Frame, stored: Sequence[StoredEvening], name: str) -> PageMenu:
    season = _season(frame, stored)
    roster, attendance = Roster(season), _attendance(season)
    others = [
        PageButton(row.name, _merge_question(attendance, name, row.name), row.detail)
        for row in everyone(frame, stored)
        if not same_name(row.name, name)
    ]
    merge = PageMenu(f"{name} is the same person as", tuple(others)) if others else None
    person = roster.find(name)
    separations = roster.separations(person) if person else []
    buttons = (
        PageButton("Rename…", "type_name", "in every evening"),
        PageButton("Merge into…", merge, "one person, two names"),
        *(PageButton("Separate…", _separation_question(event), event.old) for event in separations),
    )
    return PageMenu(name, buttons)


def renaming(
    frame: Frame, stored: Sequence[StoredEvening], name: str, typed: str
) -> Rename | PageMenu:
    """If the new name is somebody else's, the host is asked whether the two are one person."""
    season, new = _season(frame, stored), players_name(typed)
    other = Roster(season).find(new)
    if other is None or same_name(name, new) or not same_name(other.name, new):
        return Rename(name, new)
    return _merge_question(_attendance(season), name, other.name)


def namesake(frame: Frame, stored: Sequence[StoredEvening], typed: str) -> Namesake | None:
    """None for a name that is new, and for one at the table, which cannot be seated again."""
    evening, name = evenings.after_waiting(frame.evening), players_name(typed)
    season = [*_season(frame, stored)[:-1], evening]
    person = Roster(season).find(name)
    guest = evening.find(person.name) if person else None
    if person is None or (guest and guest.chair is not None):
        return None
    visits = sum(name_key(person.name) in keys for keys in _attendance(season))
    facts = [f"{person.name} has played on {counted(visits, 'evening')}."] if visits else []
    if guest:
        facts = [f"{guest.name} left earlier this evening{_standing(evening, guest.due)}."]
    is_taken = same_name(person.name, name)
    if not is_taken:
        facts.insert(0, f"{name} is now called {person.name}.")
    text = " ".join([*facts, debts_of(evening, person.name)]).strip()
    return Namesake(person.name, f"Is this the same {name}?", text, is_taken)


def _standing(evening: Evening, due: int) -> str:
    if due < 0:
        return f", and owes {evening.money(-due)}"
    return f", and is owed {evening.money(due)}" if due else ""


def _season(frame: Frame, stored: Sequence[StoredEvening]) -> list[Evening]:
    return in_recorded_order(with_tonight(frame, stored))


def _attendance(season: Sequence[Evening]) -> list[set[str]]:
    named = evenings.under_present_names(season)
    return [{name_key(guest.name) for guest in evening.guests} for evening in named]


def _merge_question(attendance: Sequence[set[str]], old: str, new: str) -> PageMenu:
    text = f"All of {old}'s results and debts become {new}'s. They can be separated again."
    if together := sum({name_key(old), name_key(new)} <= keys for keys in attendance):
        text += f" Take care: both names played on {counted(together, 'evening')}."
    merge = PageButton("Merge them", Rename(old, new, merge=True), tone="call")
    return PageMenu(f"Are {old} and {new} one person?", (merge,), text)


def _separation_question(event: Separate) -> PageMenu:
    text = (
        f"{event.old} gets back their results and debts from before the merge. Later evenings stay "
        f"with {event.now}. A debt that one has settled for the other is then owed between them."
    )
    separate = PageButton("Separate them", event, tone="call")
    return PageMenu(f"Are {event.old} and {event.now} two people?", (separate,), text)
