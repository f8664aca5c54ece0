"""A file of results as rows of cells, whether it is CSV or a workbook."""

import csv
import io
import unicodedata
from pathlib import Path

from dealerbox.importing import limits
from dealerbox.importing.limits import check_limit, check_size
from dealerbox.importing.records import BLANK, Cell, Row, Sheet
from dealerbox.refusal import Refusal

WHAT_IS_READ = "Results are read from CSV and xlsx files."
_NOT_TEXT = f"It is neither plain text nor an xlsx workbook. {WHAT_IS_READ}"
# What spreadsheet programs save. With more to choose from, a short file is often mistaken.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1252")
_SEPARATORS = [",", ";", "\t"]
_SAMPLE_LETTERS = 10_000
_ENDINGS = (".csv", ".tsv", ".xlsx")
_LITTER = (".", "~$", "$")  # what a Mac, Excel and the recycle bin leave on a stick


def files_of_results(folder: Path) -> list[str]:
    """Their paths within it, from the folder itself and then from the folders just below it."""
    try:
        paths = [*sorted(folder.glob("*")), *sorted(folder.glob("*/*"))]
        files = [path for path in paths if path.suffix.lower() in _ENDINGS and path.is_file()]
    except OSError as error:
        raise Refusal(f"The files cannot be listed: {error.strerror}.") from None
    within = [file.relative_to(folder) for file in files]
    return [str(path) for path in within if not any(p.startswith(_LITTER) for p in path.parts)]


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limits.MOST_BYTES + 1)
    except OSError as error:
        raise Refusal(f"It cannot be read: {error.strerror}.") from None
    check_limit(len(data), limits.MOST_BYTES, "bytes")
    return data


def read_csv(data: bytes) -> Sheet:
    import clevercsv

    text = _decoded(data)
    check_limit(max(text.count("\n"), text.count("\r")), limits.MOST_ROWS, "rows")
    if "\0" in text:
        raise Refusal(_NOT_TEXT)
    dialect = clevercsv.Detector().detect(
        text[:_SAMPLE_LETTERS], delimiters=_SEPARATORS, method="consistency"
    )
    separator = dialect.delimiter if dialect and dialect.delimiter else ","
    check_limit(text.count(separator), limits.MOST_CELLS, "cells")
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        lines = list(reader)
    except csv.Error as error:
        raise Refusal(f"Line {reader.line_num} is not valid CSV: {error}.") from None
    check_size(len(lines), max(map(len, lines), default=0))
    rows = [Row(number, tuple(map(text_cell, cells))) for number, cells in enumerate(lines, 1)]
    return Sheet("", [row for row in rows if any(cell.text for cell in row.cells)])


def text_cell(text: str) -> Cell:
    """Without stray spaces, or the invisible marks that come along when text is pasted."""
    if not text:
        return BLANK
    tidy = " ".join(text.split())[: limits.MOST_LETTERS_IN_A_CELL]
    if not tidy.isascii():
        tidy = "".join(letter for letter in tidy if unicodedata.category(letter) != "Cf").strip()
    return Cell(tidy)


def _decoded(data: bytes) -> str:
    import chardet

    found = chardet.detect(data, max_bytes=limits.MOST_BYTES, include_encodings=_ENCODINGS)
    if not found["encoding"]:
        raise Refusal(_NOT_TEXT)
    try:
        return data.decode(found["encoding"])
    except UnicodeError:
        raise Refusal("Some of its letters cannot be read. Save it again as CSV UTF-8.") from None
