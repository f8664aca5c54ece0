"""Amounts as people write them: "1,250.50", "-1.250,50 €", "($12)", "12.50-"."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal

from msgspec import Struct

from dealerbox.importing.choices import DecimalMark, Question
from dealerbox.importing.records import Cell
from dealerbox.money import MOST_MONEY
from dealerbox.refusal import Refusal

# How a sheet shows that somebody did not play.
_ABSENT = {"", "-", "--", "–", "—", "x", "n/a", "na", "dnp", "absent", "away"}
_SIGNS = {"USD": "$", "US$": "$", "EUR": "€", "GBP": "£", "JPY": "¥"}
_CODES = "USD|EUR|GBP|JPY|CAD|AUD|NZD|CHF|SEK|NOK|DKK|PLN|CZK|HUF|INR|BRL|MXN|ZAR|kr|zł|Kč|Ft"
CURRENCY = re.compile(rf"(?:US|[ACR])?\$|[£¥\u20a0-\u20c0]|(?<![a-z])(?:{_CODES})(?![a-z])", re.I)
_DASHES = str.maketrans("−–—‒’", "----'")
_SIGNED = re.compile(
    r"\+?(?P<gain>[\d.,' ]+(?:e[+-]?\d\d?)?)"
    r"|-(?P<loss>[\d.,' ]+(?:e[+-]?\d\d?)?)|(?P<trailing>[\d.,' ]+)-|\((?P<bracketed>[\d.,' ]+)\)",
    re.ASCII | re.I,
)
# By the decimal mark. Thousands may be set off by the other mark, a space or an apostrophe.
_DIGITS: dict[DecimalMark, re.Pattern[str]] = {
    ".": re.compile(r"[1-9]\d{0,2}([,' ]\d{3})+(\.\d+)?|(\d+|\d*\.\d+)(e[+-]?\d+)?", re.I),
    ",": re.compile(r"[1-9]\d{0,2}([.' ]\d{3})+(,\d+)?|(\d+|\d*,\d+)(e[+-]?\d+)?", re.I),
}


class _Written(Struct, frozen=True):
    digits: str  # with whatever marks are among them
    negative: bool


def is_absent(cell: Cell) -> bool:
    return cell.text.casefold() in _ABSENT


def looks_like_amount(cell: Cell) -> bool:
    written = _written(cell)
    return written is not None and bool(_marks_that_fit(written))


def symbol_in(text: str) -> str:
    """The currency that a text names, as the box writes it, or else empty."""
    found = CURRENCY.search(unicodedata.normalize("NFKC", text))
    return _SIGNS.get(found[0].upper(), found[0]) if found else ""


def decimal_mark(cells: Iterable[tuple[str, Cell]], chosen: DecimalMark | None) -> DecimalMark:
    """The one that a whole file uses. Each cell comes with its place."""
    shown_by: dict[DecimalMark, str] = {}
    either_way = ""
    for place, cell in cells:
        written = _written(cell) if cell.value is None else None
        marks = _marks_that_fit(written) if written else []
        if len(marks) == 1:
            shown_by.setdefault(marks[0], f"{cell.text!r} in {place}")
        elif written and marks and "." in written.digits and not either_way:
            either_way = f"{cell.text!r} in {place}"
    if len(shown_by) > 1:
        raise Refusal(
            f"{shown_by['.']} has a decimal point, but {shown_by[',']} has a decimal comma. "
            "Write all amounts one way."
        )
    if shown_by:
        return next(iter(shown_by))
    if either_way and not chosen:
        raise Question("decimal_mark", f"The point of {either_way} could mark thousands or not.")
    # What is left is at most the likes of "1,250", which is how the box itself writes thousands.
    return chosen or "."


def read_amount(cell: Cell, mark: DecimalMark, place: str) -> Decimal | None:
    """None if the cell is empty, or has a dash or the like in place of an amount."""
    if is_absent(cell):
        return None
    if isinstance(cell.value, Decimal):
        amount = cell.value
    else:
        written = _written(cell)
        if written is None or mark not in _marks_that_fit(written):
            raise Refusal(f"In {place}, {cell.text!r} is not an amount.")
        thousands = "," if mark == "." else "."
        amount = Decimal(re.sub(f"[{thousands}' ]", "", written.digits).replace(mark, "."))
        if written.negative:
            amount = -amount
    if not amount.is_finite() or abs(amount) > MOST_MONEY:
        raise Refusal(f"In {place}, {cell.text} is more than the box can count.")
    return amount


def _written(cell: Cell) -> _Written | None:
    text = unicodedata.normalize("NFKC", cell.text).translate(_DASHES)
    bare = CURRENCY.sub("", text, count=1).strip()
    if bare == "-" and text != "-":  # "$ -" is how the accounting format shows zero
        return _Written("0", negative=False)
    # "12,-" is twelve with no cents, and its dash is no minus sign.
    found = _SIGNED.fullmatch(re.sub(r"(?<=\d)[.,]--?$", "", bare))
    if not found or not found.lastgroup:
        return None
    return _Written(found[found.lastgroup].strip(), negative=found.lastgroup != "gain")


def _marks_that_fit(written: _Written) -> list[DecimalMark]:
    return [mark for mark, digits in _DIGITS.items() if digits.fullmatch(written.digits)]
