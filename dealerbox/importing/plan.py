"""What files add to a journal: only what it does not have already.

A result is a player's net on a date. Nothing records which file it came from, so it makes no
difference if the file is renamed, saved in another layout or has grown since. An evening that was
played on the box is never changed.
"""

from collections.abc import Sequence
from datetime import date, timedelta
from decimal import Decimal
from pathlib import Path
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.evening import Evening
from dealerbox.evening.names import name_key
from dealerbox.importing.books import books_of, day_of, has_time_of_day, start_of
from dealerbox.importing.choices import Choices, Question
from dealerbox.importing.currencies import PLAIN_CHIPS
from dealerbox.importing.reading import read_past_evenings
from dealerbox.importing.records import PastEvening, PastEvenings
from dealerbox.money import Currency
from dealerbox.refusal import Refusal
from dealerbox.storage.journal import StoredEvening, read_evenings
from dealerbox.storage.journal.importing import store_imported
from dealerbox.storage.recovery import check_not_emptied

# "extended": players were added to an evening that was imported before.
# "kept": the journal has other results for that date, and they stand.
Fate: TypeAlias = Literal["added", "extended", "replaced", "there", "kept"]
Nets: TypeAlias = dict[str, Decimal]  # by `name_key`, in whole units of the currency


class Outcome(Struct, frozen=True):
    past: PastEvening
    books: Evening  # as the file has them
    fate: Fate


class FileOutcome(Struct, frozen=True):
    file: PastEvenings
    outcomes: tuple[Outcome, ...]  # in order of date


class Plan:
    """The journal's evenings as they would be with the files taken so far."""

    def __init__(self, stored: Sequence[StoredEvening]) -> None:
        self._stored = {each.number: each for each in stored}
        self._evenings = dict(self._stored)

    @property
    def changes_anything(self) -> bool:
        return self._evenings != self._stored

    def take(self, data: bytes, choices: Choices) -> FileOutcome:
        """All of a file, or else a refusal and none of it."""
        file = read_past_evenings(data, choices, self._usual_currency())
        merge = _Merge(self._evenings, choices)
        outcomes = merge.take(sorted(file.evenings, key=start_of))
        self._evenings = merge.evenings
        return FileOutcome(file, outcomes)

    def store(self, journal: Path) -> None:
        added, replaced = [], {}
        for number, each in self._evenings.items():
            if number not in self._stored:
                added.append((each.started, each.evening))
            elif each != self._stored[number]:
                replaced[number] = each.evening
        if not added and not replaced:
            return
        check_not_emptied(journal.parent)
        for each in read_evenings(journal):
            if each.evening.imported and each != self._stored.get(each.number):
                raise Refusal("Nothing was added, as another import came in between. Try again.")
        store_imported(journal, added, replaced)

    def _usual_currency(self) -> Currency | None:
        """The latest evening's, and one that was played here before any that was imported."""
        latest_first = sorted(
            self._evenings.values(), key=lambda each: (each.evening.imported, -abs(each.number))
        )
        for each in latest_first:
            currency = each.evening.stakes.currency
            if each.evening.guests or currency != PLAIN_CHIPS:  # a new box starts in plain chips
                return currency
        return None


class _Merge:
    """One file going into a copy of the journal's evenings."""

    def __init__(self, evenings: dict[int, StoredEvening], choices: Choices) -> None:
        self.evenings, self._choice = dict(evenings), choices.same_date
        self._asks_about_currency = choices.symbol is not None and choices.same_date is None
        self._lowest_number = min([0, *evenings])
        self._accounted_for: set[int] = set()  # those that an evening of this file stands for
        self._by_day: dict[date, list[int]] = {}
        self._spellings: dict[str, str] = {}
        for each in evenings.values():
            if each.evening.guests:
                self._by_day.setdefault(day_of(each.started), []).append(each.number)
                self._spellings |= {name_key(g.name): g.name for g in each.evening.guests}

    def take(self, pasts: Sequence[PastEvening]) -> tuple[Outcome, ...]:
        books = [books_of(self._respelt(past)) for past in pasts]
        # Of two evenings on one date, the journal may have only the second. That one is matched
        # first, or else the other would be taken for a different account of it.
        found = [self._is_there(past, each) for past, each in zip(pasts, books, strict=True)]
        return tuple(
            Outcome(past, each, "there" if is_there else self._place(past, each))
            for past, each, is_there in zip(pasts, books, found, strict=True)
        )

    def _respelt(self, past: PastEvening) -> PastEvening:
        """A file's ANN is the Ann that the box knows, or who came earlier in the file."""
        results = [
            replace(result, name=self._spellings.setdefault(name_key(result.name), result.name))
            for result in past.results
        ]
        return replace(past, results=tuple(results))

    def _is_there(self, past: PastEvening, books: Evening) -> bool:
        nets, others = _nets(books), self._candidates(past)
        # The smallest first, as a bigger one that has these results too may be another evening's.
        for other in sorted(others, key=lambda other: len(other.evening.guests)):
            may_replace = self._choice == "replace" and self._is_replaceable(other)
            if may_replace and not _same_figures(books, other.evening):
                continue
            if nets.items() <= _nets(other.evening).items():
                self._check_currency(past, other)
                self._accounted_for.add(other.number)
                return True
        # A club's sheet has one line for a day on which the box has two evenings.
        if past.source == "club" and len(others) > 1:
            return nets == _nets(*(other.evening for other in others))
        return False

    def _check_currency(self, past: PastEvening, other: StoredEvening) -> None:
        """A host who names another currency for the same results may mean to put it right."""
        was, named = other.evening.stakes.currency, past.currency
        if self._asks_about_currency and self._is_replaceable(other) and was != named:
            text = f"The ledger has the results of {past.day}, but not in {named.symbol or 'that'}."
            raise Question("same_date", text)

    def _place(self, past: PastEvening, books: Evening) -> Fate:
        if self._is_there(past, books):  # an earlier sheet of the same workbook had it
            return "there"
        others, nets = self._candidates(past), _nets(books)
        # The same nets under other names are the same evening, with the names written otherwise.
        rivals = [
            other
            for other in others
            if nets.keys() & _nets(other.evening).keys()
            or sorted(nets.values()) == sorted(_nets(other.evening).values())
        ]
        if not rivals:
            rest = next((other for other in others if _can_join(past, other)), None)
            return self._extend(rest, books) if rest else self._add(past, books)
        rival = max(rivals, key=lambda other: len(nets.items() & _nets(other.evening).items()))
        if self._choice == "replace" and self._is_replaceable(rival):
            self._put(replace(rival, evening=books))
            return "replaced"
        if _can_join(past, rival) and _nets(rival.evening).items() < nets.items():
            return self._extend(rival, books)
        return self._settle(past, books, rival)

    def _settle(self, past: PastEvening, books: Evening, rival: StoredEvening) -> Fate:
        """Either one of the two is wrong, or there were two games that day. The host knows."""
        if not rival.evening.imported and past.number == str(rival.number):
            self._accounted_for.add(rival.number)
            return "kept"  # our ledger was written from this very evening, before it was over
        if self._choice is None:
            raise Question("same_date", _difference(past.day, books, rival.evening))
        return self._add(past, books) if self._choice == "add" else "kept"

    def _candidates(self, past: PastEvening) -> list[StoredEvening]:
        """The evenings that this one could be."""
        found, started = [], start_of(past)
        for days in (0, -1, 1):
            for number in self._by_day.get(past.day + timedelta(days), ()):
                if past.source != "club" and number in self._accounted_for:
                    continue  # those files tell their evenings apart, so no two are the same one
                other = self.evenings[number]
                is_itself = past.number == str(number) or other.started == started
                if days:  # in another time zone, the very same evening may fall on the next date
                    fits = is_itself and _has_same_nets(past, other)
                else:
                    fits = is_itself or not _both_have_times(past, other)
                if fits:
                    found.append(other)
        return found

    def _is_replaceable(self, other: StoredEvening) -> bool:
        return other.evening.imported and other.number not in self._accounted_for

    def _add(self, past: PastEvening, books: Evening) -> Fate:
        self._lowest_number -= 1
        self._by_day.setdefault(past.day, []).append(self._lowest_number)
        self._put(StoredEvening(self._lowest_number, start_of(past), books))
        return "added"

    def _extend(self, other: StoredEvening, books: Evening) -> Fate:
        new = [guest for guest in books.guests if not other.evening.find(guest.name)]
        evening = replace(other.evening, guests=(*other.evening.guests, *new))
        self._put(replace(other, evening=evening))
        return "extended"

    def _put(self, stored: StoredEvening) -> None:
        self.evenings[stored.number] = stored
        self._accounted_for.add(stored.number)


def _nets(*evenings: Evening) -> Nets:
    nets: Nets = {}
    for evening in evenings:
        for guest in evening.guests:
            net = evening.stakes.currency.decimal(guest.net)
            nets[name_key(guest.name)] = nets.get(name_key(guest.name), 0) + net
    return nets


def _has_same_nets(past: PastEvening, other: StoredEvening) -> bool:
    return sorted(result.net for result in past.results) == sorted(_nets(other.evening).values())


def _both_have_times(past: PastEvening, other: StoredEvening) -> bool:
    """Two online games that began at different times are two games, whatever the date."""
    return past.began is not None and other.evening.imported and has_time_of_day(other.started)


def _same_figures(one: Evening, other: Evening) -> bool:
    return one.stakes.currency == other.stakes.currency and set(one.guests) == set(other.guests)


def _can_join(past: PastEvening, other: StoredEvening) -> bool:
    """A club's results for one date make one evening, even if they come in several files."""
    is_from_a_sheet = other.evening.imported and not has_time_of_day(other.started)
    same_currency = past.currency == other.evening.stakes.currency
    return past.source == "club" and is_from_a_sheet and same_currency


def _difference(day: date, books: Evening, other: Evening) -> str:
    start, nets, other_nets = f"The ledger has other results for {day}", _nets(books), _nets(other)
    for guest in books.guests:
        old = other.find(guest.name)
        if old and nets[name_key(guest.name)] != other_nets[name_key(old.name)]:
            here, there = books.stakes.currency, other.stakes.currency
            return (
                f"{start}: {old.name} has {there.signed(old.net)} there, and "
                f"{here.signed(guest.net)} in this file."
            )
    newcomer = next(guest for guest in books.guests if not other.find(guest.name))
    return f"{start}, without {newcomer.name}."
