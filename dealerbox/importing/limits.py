"""How much an import takes. Twenty years of a weekly game come to about 10,000 rows."""

from dealerbox.refusal import Refusal

MOST_BYTES = 10_000_000
MOST_UNPACKED_BYTES = 20_000_000  # an xlsx file is a zip, which may unpack to far more
MOST_ROWS = 50_000
MOST_COLUMNS = 2_000
MOST_CELLS = 1_000_000
MOST_LETTERS_IN_A_CELL = 200  # the rest of a longer one, which can only be a remark, is not read
MOST_EVENINGS = 5_000
MOST_PLAYERS = 1_000


def check_limit(count: int, most: int, things: str) -> None:
    if count > most:
        raise Refusal(f"It is too big: a file of results may have {most:,} {things} at most.")


def check_size(rows: int, columns: int) -> None:
    """Empty cells count too, since a grid is gone through cell by cell."""
    check_limit(rows, MOST_ROWS, "rows")
    check_limit(columns, MOST_COLUMNS, "columns")
    check_limit(rows * columns, MOST_CELLS, "cells")
