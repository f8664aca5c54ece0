"""Counting a player's chips, in the middle of the evening or when they cash out."""

from collections.abc import Mapping

from msgspec import Struct

from dealerbox import evening as evenings
from dealerbox.evening import CashOut, CountChips, Counts, Evening, Guest, Offer
from dealerbox.money import Currency
from dealerbox.present.frame import Frame
from dealerbox.present.pages.evening.records import over_or_short


class ColourField(Struct, frozen=True):
    name: str
    each: str  # what one chip is worth
    counted_before: int | None  # for a recount of a player who has cashed out


class CountForm(Struct, frozen=True):
    subtitle: str
    currency: Currency
    expected: int
    colours: tuple[ColourField, ...]


class CountTotal(Struct, frozen=True):
    text: str
    verdict: str
    as_expected: bool


class CountAnswer(Struct, frozen=True):
    """One way to record a count. Its words matter only if there is another way."""

    command: CountChips | CashOut
    label: str = ""
    detail: str = ""


class StackTile(Struct, frozen=True):
    """One player in a list of stacks to count."""

    name: str
    text: str
    counted: bool
    as_expected: bool


def count_form(frame: Frame, name: str) -> CountForm:
    evening = frame.evening
    guest = evening.guest(name)
    expected = guest.chips if guest.chair else guest.cashed_out - guest.off
    returned = dict(guest.returned)
    colours = tuple(
        ColourField(colour.name, evening.money(colour.value), returned.get(colour.name))
        for colour in evening.colours
    )
    subtitle = f"The box expects {_expectation(evening, guest, expected)}"
    return CountForm(subtitle, evening.stakes.currency, expected, colours)


def worth(frame: Frame, colours: Counts) -> int:
    return evenings.value_of(frame.evening, colours)


def count_total(frame: Frame, form: CountForm, total: int) -> CountTotal:
    over = total - form.expected
    verdict = over_or_short(frame.evening, over) if over else "as expected"
    return CountTotal(f"Total {frame.evening.money(total)}", verdict, as_expected=not over)


def count_answers(
    frame: Frame, name: str, amount: int, colours: Counts, *, leaving: bool
) -> tuple[CountAnswer, ...]:
    """One, except that a leaver with a share in a carried pot may take it or leave it."""
    if not leaving:
        return (CountAnswer(CountChips(name, amount, colours)),)
    cash_out = CashOut(name, amount, colours)
    offers = evenings.leaving_offers(frame.evening, cash_out)
    return tuple(map(_answer, offers)) or (CountAnswer(cash_out),)


def next_ledger_place(frame: Frame) -> int:
    """Where in the ledger a count would be entered, if it were made now."""
    return len(frame.evening.entries)


def seated_stacks(frame: Frame, begun: Mapping[int, str]) -> tuple[StackTile, ...]:
    """`begun` says whose count was last begun at each `next_ledger_place`.

    The ledger entry of a count that is right moves no money, and so has no line with a name on it.
    It is known by its place instead. If the count is cancelled or undone, there is no entry there.
    """
    evening = frame.evening
    places = [place for place, entry in enumerate(evening.entries) if entry.kind == "count"]
    counted = {begun[place] for place in places if place in begun}
    guests = evening.seated.values()
    return tuple(stack_tile(evening, guest, counted=guest.name in counted) for guest in guests)


def stack_tile(evening: Evening, guest: Guest, *, counted: bool) -> StackTile:
    amount = guest.chips if guest.chair else guest.cashed_out
    if not counted:
        text = f"{_expectation(evening, guest, amount)} expected"
    elif guest.off:
        text = f"{evening.money(amount)}, {over_or_short(evening, guest.off)}"
    else:
        text = evening.money(amount)
    return StackTile(guest.name, text, counted, as_expected=not guest.off)


def _expectation(evening: Evening, guest: Guest, amount: int) -> str:
    return f"about {evening.money(amount)}" if guest.estimated else evening.money(amount)


def _answer(offer: Offer) -> CountAnswer:
    assert isinstance(offer.event, CashOut)
    return CountAnswer(offer.event, offer.label, offer.outcome)
