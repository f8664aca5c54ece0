"""The sheets of an xlsx file. A formula counts as the value that was saved with it."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import datetime
from decimal import Decimal
from typing import Any

from dealerbox.importing import limits
from dealerbox.importing.amounts import symbol_in
from dealerbox.importing.limits import check_limit, check_size
from dealerbox.importing.records import BLANK, NO_SAVED_VALUE, Cell, Row, Sheet
from dealerbox.importing.sheets import WHAT_IS_READ, text_cell
from dealerbox.refusal import Refusal

ZIP_START = b"PK\x03\x04"
_LAST_ROW = 1_048_576  # of any sheet. An empty row that far down may be saved, for its format.
# In a number format, "[$€-407]" is a euro sign in German style, and "[$-407]" is only the style.
_FORMAT_CURRENCY = re.compile(r"\[\$([^\]-]*)[^\]]*\]")


def read_workbook(data: bytes) -> list[Sheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # The zip reader never gives more of a part than the size that is stated for it.
            unpacked = sum(part.file_size for part in archive.infolist())
        check_limit(unpacked, limits.MOST_UNPACKED_BYTES, "bytes when unpacked")
        with warnings.catch_warnings(action="ignore"):  # about styles and the like, not values
            return _sheets(data)
    except Refusal:
        raise
    except Exception as error:  # openpyxl lets through whatever a damaged part makes it trip on
        raise Refusal(f"It is not a sound xlsx workbook ({error}). {WHAT_IS_READ}") from None


def _sheets(data: bytes) -> list[Sheet]:
    from openpyxl import load_workbook

    values = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    formulas = load_workbook(io.BytesIO(data), read_only=True, keep_links=False)
    sheets, cells_read = [], 0
    for sheet, as_typed in zip(values.worksheets, formulas.worksheets, strict=True):
        rows, width = [], 0
        for row in _rows(sheet, as_typed):
            cells_read += len(row.cells)
            check_limit(cells_read, limits.MOST_CELLS, "cells")
            if filled := [column for column, cell in enumerate(row.cells, 1) if cell.text]:
                rows.append(Row(row.number, row.cells[: filled[-1]]))
                width = max(width, filled[-1])
                check_size(len(rows), width)
        sheets.append(Sheet(sheet.title, rows, hidden=sheet.sheet_state != "visible"))
    return sheets


def _rows(sheet: Any, as_typed: Any) -> Iterator[Row]:
    # The size that a sheet states for itself is often wrong, and rows beyond it would be lost.
    sheet.reset_dimensions()
    as_typed.reset_dimensions()
    for number, (cells, typed) in enumerate(zip(sheet.rows, as_typed.rows, strict=True), 1):
        if number > _LAST_ROW:
            check_limit(number, limits.MOST_ROWS, "rows")
        if cells:
            yield Row(number, tuple(map(_cell, cells, typed)))


def _cell(cell: Any, as_typed: Any) -> Cell:
    value = cell.value
    if value is None:
        # A formula that came to empty text is saved with the type of text, and is truly blank.
        return NO_SAVED_VALUE if as_typed.data_type == "f" and cell.data_type == "n" else BLANK
    if isinstance(value, datetime):
        return Cell(value.isoformat(" ").removesuffix(" 00:00:00"), value)
    if isinstance(value, int | float) and not isinstance(value, bool):
        # A workbook's numbers are binary fractions, so 0.1 + 0.2 is saved as 0.30000000000000004.
        number = Decimal(f"{round(value, 8):.15g}")
        shown = _FORMAT_CURRENCY.sub(r" \1 ", cell.number_format)
        # In a format, "_€" shows no sign: it only leaves a space as wide as one.
        return Cell(f"{number:f}", number, symbol_in(re.sub("_.", "", shown)))
    return text_cell(str(value))
