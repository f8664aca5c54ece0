"""What the steps of an import hand to one another."""

from datetime import date, datetime
from decimal import Decimal
from typing import Literal, TypeAlias

from msgspec import Struct

from dealerbox.money import Currency

# "ledger" is what `dealerbox ledger --csv` writes, and "club" is anybody's own spreadsheet.
Source: TypeAlias = Literal["club", "ledger", "pokernow"]


class Cell(Struct, frozen=True, gc=False):
    """A CSV file holds only text. A workbook also has real numbers and dates."""

    text: str = ""  # with its white space tidied; for a number or a date, the plain spelling
    value: Decimal | datetime | None = None
    symbol: str = ""  # the currency that the cell's format or its column's heading shows


BLANK = Cell()
# Some programs write formulas and leave it to the next spreadsheet program to work them out. Read
# as empty, such a cell would pass for a player who stayed at home.
NO_SAVED_VALUE = Cell("a formula with no saved value")


class Row(Struct, frozen=True):
    number: int  # as a spreadsheet program shows it
    cells: tuple[Cell, ...]

    def at(self, column: int | None) -> Cell:
        """Blank for a column that the sheet does not have, or that the row stops short of."""
        if column is None or column >= len(self.cells):
            return BLANK
        return self.cells[column]


class Sheet(Struct, frozen=True):
    name: str  # empty for a CSV file
    rows: list[Row]  # without the empty ones
    hidden: bool = False

    def place(self, row: Row) -> str:
        """Where a row is, for a message."""
        return f"sheet {self.name!r}, row {row.number}" if self.name else f"row {row.number}"


class Line(Struct, frozen=True):
    """The cells that tell of one player on one date, not yet made sense of."""

    place: str
    date: Cell
    name: str
    net: Cell = BLANK
    buy_in: Cell = BLANK
    rebuys: Cell = BLANK
    cash_out: Cell = BLANK
    winnings: Cell = BLANK  # under a heading that could mean either the net or the cash-out
    hands: Cell = BLANK
    currency: str = ""
    date_from_above: bool = False  # its own date cell is empty
    evening: str = ""  # our own ledger's number for the evening
    player_id: str = ""  # PokerNow's

    @property
    def amounts(self) -> tuple[Cell, ...]:
        return self.net, self.buy_in, self.rebuys, self.cash_out, self.winnings


class Table(Struct, frozen=True):
    """What was found on one sheet."""

    source: Source
    lines: list[Line]
    notes: tuple[str, ...] = ()
    column_each: bool = False  # players or dates run across the top


class Result(Struct, frozen=True):
    """One player's evening. Amounts are in whole units of the currency, as a file has them."""

    name: str
    net: Decimal
    bought: Decimal = Decimal(0)  # nothing, if the file does not say
    hands: int = 0


class PastEvening(Struct, frozen=True):
    source: Source
    day: date
    currency: Currency
    results: tuple[Result, ...]
    began: datetime | None = None  # only PokerNow says
    number: str = ""  # only our own ledger says


class PastEvenings(Struct, frozen=True):
    """All that a file holds."""

    evenings: tuple[PastEvening, ...]
    notes: tuple[str, ...]  # what was left out or assumed, for the host to see
    currency_assumed: bool  # some amounts had no sign, and the host named no currency
