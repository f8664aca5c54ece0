"""Counting a player's chips, in the middle of the evening or when they cash out."""

from collections.abc import Mapping

from msgspec import Struct

from dealerbox import evening as evenings
from dealerbox.evening import CashOut, CountChips, Counts, Evening, Guest, Offer
from dealerbox.evening.accounts.counts import count_verdict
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
    net: int  # won or lost, if the count is as expected
    unchanged: str  # the label of the button that agrees with that figure
    colours: tuple[ColourField, ...]
    as_sum: bool  # start with a sum, as the last player's chips were counted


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
    expected = _expected(evening, guest)
    returned = dict(guest.returned)
    colours = tuple(
        ColourField(colour.name, evening.money(colour.value), returned.get(colour.name))
        for colour in evening.colours
    )
    subtitle, unchanged = f"The box expects {_expectation(evening, guest, expected)}", "As expected"
    if not evening.tracked:
        subtitle, unchanged = f"In for {evening.money(guest.bought)}", "Unchanged"
    as_sum = evening.counts_as_sum and not returned
    return CountForm(
        subtitle, evening.stakes.currency, expected, guest.net, unchanged, colours, as_sum
    )


def _expected(evening: Evening, guest: Guest) -> int:
    if guest.chair:
        return guest.chips
    return guest.cashed_out - guest.off if evening.tracked else guest.cashed_out


def worth(frame: Frame, colours: Counts) -> int:
    return evenings.value_of(frame.evening, colours)


def count_total(frame: Frame, form: CountForm, total: int) -> CountTotal:
    evening, over = frame.evening, total - form.expected
    no_alarm = not over or not evening.tracked
    verdict = count_verdict(evening, over, form.net)
    return CountTotal(f"Total {evening.money(total)}", verdict, no_alarm)


def count_answers(
    frame: Frame, name: str, amount: int, colours: Counts, *, leaving: bool, as_sum: bool
) -> tuple[CountAnswer, ...]:
    """One, except that a leaver with a share in a carried pot may take it or leave it."""
    if not leaving:
        return (CountAnswer(CountChips(name, amount, colours, as_sum)),)
    cash_out = CashOut(name, amount, colours, as_sum=as_sum)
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
    if not evening.tracked and counted:
        text = f"{evening.money(amount)}, {count_verdict(evening, 0, guest.net)}"
    elif not evening.tracked:
        text = f"in for {evening.money(guest.bought)}"
    elif not counted:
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
