"""How much an import takes. Twenty years of a weekly game come to about 10,000 rows."""

from dealerbox.refusal import Refusal

MOST_BYTES = 10_000_000
MOST_UNPACKED_BYTES = 20_000_000  # an xlsx file is a zip, which may unpack to far more
MOST_ROWS = 50_000
MOST_CELLS = 1_000_000
MOST_LETTERS_IN_A_CELL = 200  # the rest of a longer one, which can only be a remark, is not read
MOST_EVENINGS = 5_000
MOST_PLAYERS = 1_000


def check_limit(count: int, most: int, things: str) -> None:
    if count > most:
        raise Refusal(f"It is too big: a file of results may have {most:,} {things} at most.")
