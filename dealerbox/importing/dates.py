"""Dates as people write them. A whole file has its day and month the same way round."""

import re
from collections.abc import Iterable
from datetime import datetime, timedelta

from dealerbox.importing.choices import DateOrder, Question
from dealerbox.importing.records import Cell
from dealerbox.refusal import Refusal

FIRST_YEAR, LAST_YEAR = 1971, 2099
_YEAR_FIRST = re.compile(r"\D*\d{4}")
# A spreadsheet keeps a date as a count of days, which shows if the cell loses its format.
_DAY_COUNT = re.compile(r"(\d{5})([.,]\d+)?", re.ASCII)
_DAY_ZERO = datetime(1899, 12, 30)
_THREE_PARTS = re.compile(r"\w+\W+\w+\W+\w+")


def looks_like_date(cell: Cell) -> bool:
    """Whether it is one even with no heading to say so. A bare number is not."""
    if isinstance(cell.value, datetime):
        return True
    return bool(_THREE_PARTS.search(cell.text) and _parse(cell.text, "day-first"))


def read_dates(cells: Iterable[tuple[str, Cell]], chosen: DateOrder | None) -> dict[Cell, datetime]:
    """What each cell means. Each comes with its place, and those that are empty are passed over."""
    readings: dict[Cell, dict[DateOrder, datetime]] = {}
    shown_by: dict[DateOrder, str] = {}
    either_way = ""
    for place, cell in cells:
        if not cell.text or cell in readings:
            continue
        both = readings[cell] = _both_readings(cell, place)
        day_first, month_first = both["day-first"], both["month-first"]
        if day_first != month_first:
            either_way = either_way or (
                f"{cell.text!r} in {place} could be either way round: "
                f"{day_first.day} {day_first:%B} or {month_first.day} {month_first:%B}."
            )
        elif order := _order_shown(cell, day_first):
            shown_by.setdefault(order, f"{cell.text!r} in {place}")
    order = next(iter(shown_by)) if len(shown_by) == 1 else chosen
    if either_way and not order:
        if shown_by:
            either_way += f" Compare {shown_by['day-first']} with {shown_by['month-first']}."
        raise Question("date_order", f"The date {either_way}")
    return {cell: both[order or "day-first"] for cell, both in readings.items()}


def _both_readings(cell: Cell, place: str) -> dict[DateOrder, datetime]:
    day_first: datetime | None
    month_first: datetime | None
    if isinstance(cell.value, datetime):
        day_first = month_first = cell.value
    elif count := _DAY_COUNT.fullmatch(cell.text):
        day_first = month_first = _DAY_ZERO + timedelta(days=int(count[1]))
    else:
        day_first, month_first = _parse(cell.text, "day-first"), _parse(cell.text, "month-first")
    if not day_first or not month_first or not FIRST_YEAR <= day_first.year <= LAST_YEAR:
        raise Refusal(
            f"In {place}, {cell.text!r} is not a date with a day, a month and a year from "
            f"{FIRST_YEAR} to {LAST_YEAR}. Write it like 2024-01-31."
        )
    return {"day-first": day_first, "month-first": month_first}


def _parse(text: str, order: DateOrder) -> datetime | None:
    """A date that makes sense only the other way round is read that way."""
    from dateutil.parser import parse

    # After a year comes the month, wherever in the world the file was made.
    day_first = order == "day-first" and not _YEAR_FIRST.match(text)
    try:
        # The parser fills in whatever is missing from its default, so two defaults expose a gap.
        one, other = (
            parse(text, default=default, dayfirst=day_first)
            for default in (datetime(2000, 1, 1), datetime(2004, 3, 15))
        )
        one.utcoffset()  # an impossible time zone is found out only here
    except (ValueError, ArithmeticError):
        return None
    return one if one == other else None


def _order_shown(cell: Cell, when: datetime) -> DateOrder | None:
    """What a date such as 25/01/2024, with a day that can be no month, shows of its file."""
    numbers = re.match(r"\D*(\d\d?)[-./ ]+(\d\d?)[-./ ]+\d", cell.text, re.ASCII)
    if not numbers or when.day == when.month:
        return None
    orders: dict[tuple[int, int], DateOrder] = {
        (when.day, when.month): "day-first",
        (when.month, when.day): "month-first",
    }
    return orders.get((int(numbers[1]), int(numbers[2])))
