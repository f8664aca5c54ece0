"""Sheets with a row for each player and date. Our own ledger and PokerNow's are of this kind."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from dealerbox.importing import headings
from dealerbox.importing.amounts import is_absent, looks_like_amount, symbol_in
from dealerbox.importing.dates import looks_like_date
from dealerbox.importing.headings import Columns, Role
from dealerbox.importing.records import BLANK, NO_SAVED_VALUE, Cell, Line, Row, Sheet, Source, Table
from dealerbox.refusal import Refusal

_OUR_LEDGER = {"evening", "date", "player", "currency", "hands", "buy_in", "net", "running_total"}


def read_player_rows(sheet: Sheet, header_at: int) -> Table | None:
    """None unless that row is the header of such a table."""
    header, body = sheet.rows[header_at], sheet.rows[header_at + 1 :]
    columns = headings.columns_of(header)
    has_amounts = "net" in columns or "winnings" in columns or "cash_out" in columns
    if "player" not in columns or not has_amounts:
        return None
    if "session_start" in columns and "player_id" in columns:
        return Table("pokernow", list(_pokernow_lines(sheet, body, columns)))
    source: Source = "ledger" if columns.keys() >= _OUR_LEDGER else "club"
    if "date" not in columns and (dated := _column_of_dates(body)) is not None:
        columns["date"] = dated
    if "date" not in columns and not looks_like_date(Cell(sheet.name)):
        return None
    _refuse_twin_columns(sheet, header, columns)
    return Table(source, list(_lines(sheet, header, body, columns, source)))


def _column_of_dates(body: Sequence[Row]) -> int | None:
    """One that is headed "Night", say. A column of last visits in a summary must not pass for it.

    So it has to be the first column, or the second after a serial number.
    """
    for column, cell in enumerate(body[0].cells[:2] if body else ()):
        if looks_like_date(cell):
            return column
        if not cell.text.isdigit():
            break
    return None


def _refuse_twin_columns(sheet: Sheet, header: Row, columns: Columns) -> None:
    """Reading only the first of two tables side by side, or of two rebuys, would lose money."""
    keys = [headings.key_of(cell.text) for cell in header.cells]
    for role, column in columns.items():
        if role in ("net", "buy_in", "rebuys", "cash_out") and keys.count(keys[column]) > 1:
            heading = header.cells[column].text
            raise Refusal(f"In {sheet.place(header)}, more than one column is headed {heading!r}.")


def _lines(
    sheet: Sheet, header: Row, body: Sequence[Row], columns: Columns, source: Source
) -> Iterator[Line]:
    above: tuple[int, Cell] = (header.number, BLANK)  # the last row of results, and its date
    for row in body:
        line = _line(sheet, header, row, columns)
        if source == "ledger":
            evening = row.at(columns["evening"]).text
            line = replace(line, name=_unquoted(line.name), evening=evening)
        if not _holds_a_result(line, row, source) or headings.repeats(row, header):
            if looks_like_date(line.date):
                above = (row.number, line.date)  # a date may stand alone, over its players
            elif above[0] == row.number - 1 and line.name and not headings.is_total(line.name):
                above = (row.number, above[1])  # someone who stayed at home
            continue
        # A date is often written once, or merged down, beside all of an evening's players.
        if not line.date.text and line.name and above[0] == row.number - 1:
            line = replace(line, date=above[1], date_from_above=True)
        above = (row.number, line.date)
        yield line


def _holds_a_result(line: Line, row: Row, source: Source) -> bool:
    if all(map(is_absent, line.amounts)) or headings.mentions_total(line.date.text):
        return False
    if source == "ledger" and line.date.text:  # anyone in it is a player, whatever their name
        return True
    if headings.is_total(line.name):
        return False
    return bool(line.name) or not any(headings.mentions_total(cell.text) for cell in row.cells)


def _line(sheet: Sheet, header: Row, row: Row, columns: Columns) -> Line:
    def amount(role: Role) -> Cell:
        cell, heading = row.at(columns.get(role)), header.at(columns.get(role))
        return with_symbol_of(heading, cell)

    refuse_split_amount(sheet, header, row)
    can_work_out_net = "buy_in" in columns and "cash_out" in columns
    net_is_unsaved = row.at(columns.get("net")) == NO_SAVED_VALUE
    return Line(
        place=sheet.place(row),
        date=row.at(columns["date"]) if "date" in columns else Cell(sheet.name),
        name=row.at(columns["player"]).text,
        net=BLANK if net_is_unsaved and can_work_out_net else amount("net"),
        buy_in=amount("buy_in"),
        rebuys=amount("rebuys"),
        cash_out=amount("cash_out"),
        winnings=BLANK if "net" in columns or "cash_out" in columns else amount("winnings"),
        hands=row.at(columns.get("hands")),
        currency=_unquoted(row.at(columns.get("currency")).text),
    )


def refuse_split_amount(sheet: Sheet, header: Row, row: Row) -> None:
    """In a file that is separated by commas, 12,50 without quotes would be read as 12."""
    if not sheet.name and looks_like_amount(row.at(len(header.cells))):
        raise Refusal(
            f"There are more cells in {sheet.place(row)} than headings. "
            "An amount with a comma in it needs quotes round it."
        )


def with_symbol_of(heading: Cell, cell: Cell) -> Cell:
    """Under "Net (€)", a bare amount is in euros."""
    if cell.text and not cell.symbol and (symbol := symbol_in(heading.text)):
        return replace(cell, symbol=symbol)
    return cell


def _unquoted(text: str) -> str:
    """Our ledger puts a quote before text that a spreadsheet would take for a formula."""
    return text[1:] if text.startswith(("'=", "'+", "'-", "'@")) else text


def _pokernow_lines(sheet: Sheet, body: Sequence[Row], columns: Columns) -> Iterator[Line]:
    """A row is one spell in a seat. A few have no start, and then their end dates them."""
    for row in body:
        player_id, name = row.at(columns["player_id"]).text, row.at(columns["player"]).text
        is_header = headings.role_of(player_id) == "player_id"  # of a second ledger, pasted below
        if is_header or (not player_id and (not name or headings.is_total(name))):
            continue
        start, end = row.at(columns["session_start"]), row.at(columns.get("session_end"))
        yield Line(
            place=sheet.place(row),
            date=start if start.text else end,
            name=name,
            net=row.at(columns.get("net")),
            buy_in=row.at(columns.get("buy_in")),
            player_id=player_id or name,
        )
