"""One file, from its bytes to the evenings in it. Nothing here looks at the journal."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime

from dealerbox.evening.names import name_key
from dealerbox.importing import currencies, limits
from dealerbox.importing.amounts import decimal_mark
from dealerbox.importing.choices import Choices
from dealerbox.importing.dates import read_dates
from dealerbox.importing.player_columns import read_date_columns, read_player_columns
from dealerbox.importing.player_rows import read_player_rows
from dealerbox.importing.pokernow import pokernow_evenings
from dealerbox.importing.records import Cell, Line, PastEvening, PastEvenings, Sheet, Table
from dealerbox.importing.results import (
    ReadLine,
    evening_results,
    name_of_no_player,
    read_line,
    without_bare_totals,
    without_stray_stops,
)
from dealerbox.importing.sheets import read_csv
from dealerbox.importing.workbook import ZIP_START, read_workbook
from dealerbox.money import Currency
from dealerbox.refusal import Refusal

HEADER_WITHIN_ROWS = 20  # not counting empty ones
NO_HEADER = (
    "No table of results was found in it. It needs the columns date, player and net; or date, "
    "player, buy-in and cash-out; or date and a column for each player. Our own ledger and "
    "PokerNow's ledger are read too."
)


def read_past_evenings(data: bytes, choices: Choices, usual: Currency | None) -> PastEvenings:
    """`usual` is the currency that the box plays in, if it has one yet."""
    tables, notes = _tables(read_workbook(data) if data.startswith(ZIP_START) else [read_csv(data)])
    lines = [line for table in tables for line in table.lines]
    _check_limits(lines)
    amounts = ((line.place, cell) for line in lines for cell in line.amounts if cell.text)
    mark = decimal_mark(amounts, choices.decimal_mark)
    times = read_dates(((line.place, line.date) for line in lines), choices.date_order)

    symbols = currencies.symbols_in(lines)

    evenings: list[PastEvening] = []
    for table in tables:
        named = table.lines if table.source == "ledger" else without_stray_stops(table.lines)
        read = [read_line(line, mark, table.source) for line in named]
        if table.source == "pokernow":
            evenings += pokernow_evenings(read, times, choices, usual)
            continue
        read = without_bare_totals(read)
        if table.column_each and (name := name_of_no_player(read)):
            read = [each for each in read if each.line.name != name]
            notes.append(f"Not taken for a player, as the nets add up only without it: {name!r}.")
        bare = _currency_without_sign(symbols, read, choices, usual)
        evenings += _evenings(table, read, times, bare, usual)
    if not evenings:
        raise Refusal("It has a header, but no results under it.")
    limits.check_limit(len(evenings), limits.MOST_EVENINGS, "evenings")
    is_known = symbols or choices.symbol is not None or all(t.source == "ledger" for t in tables)
    return PastEvenings(tuple(evenings), tuple(notes), currency_assumed=not is_known)


def _check_limits(lines: Sequence[Line]) -> None:
    """Before any amount or date is parsed, since that is what takes the time."""
    limits.check_limit(len(lines), limits.MOST_ROWS, "results")
    limits.check_limit(len({name_key(line.name) for line in lines}), limits.MOST_PLAYERS, "players")
    days = {line.date.text for line in lines if not line.player_id}  # PokerNow's are moments
    limits.check_limit(len(days), limits.MOST_EVENINGS, "evenings")


def _tables(sheets: Sequence[Sheet]) -> tuple[list[Table], list[str]]:
    """The tables that have anything in them, and notes on what was left out."""
    tables, notes = [], []
    for sheet in sheets:
        if sheet.rows and sheet.hidden:
            notes.append(f"The sheet {sheet.name!r} is hidden, and was left out.")
        elif table := _table(sheet):
            tables.append(table)
            notes += table.notes
        elif sheet.rows:
            notes.append(f"The sheet {sheet.name!r} has no results by date, and was left out.")
    if not tables:
        raise Refusal(NO_HEADER if any(sheet.rows for sheet in sheets) else "It is empty.")
    return [table for table in tables if table.lines], notes


def _table(sheet: Sheet) -> Table | None:
    """The layouts go from the one with the most telling header to the one with the least."""
    for layout in read_player_rows, read_player_columns, read_date_columns:
        for header_at in range(min(len(sheet.rows), HEADER_WITHIN_ROWS)):
            if table := layout(sheet, header_at):
                return table
    return None


def _evenings(
    table: Table,
    lines: Sequence[ReadLine],
    times: Mapping[Cell, datetime],
    bare: Currency | None,
    usual: Currency | None,
) -> list[PastEvening]:
    """One for each date, except that our own ledger tells two evenings of one date apart."""
    nets = [each.result.net for each in lines]
    if table.column_each and any(nets) and min(nets) >= 0:
        raise Refusal("Nobody in it ever loses, so its amounts cannot be what each player netted.")
    groups: dict[tuple[date, str], list[ReadLine]] = {}
    for each in lines:
        groups.setdefault((times[each.line.date].date(), each.line.evening), []).append(each)
    evenings = []
    for (day, number), group in groups.items():
        results = evening_results(group, str(day), table.source)
        symbol, *others = sorted(currencies.symbols_in(each.line for each in group)) or [""]
        if others:
            raise Refusal(f"The results of {day} are in both {symbol} and {others[0]}.")
        if table.source == "ledger":
            nets = [result.net for result in results]
            currency = currencies.currency_of_our_ledger(group[0].line.currency, nets)
        elif not any(result.net or result.bought for result in results):
            continue  # a date that is ready in the sheet, with formulas, but not yet played
        elif symbol:
            currency = currencies.currency_with(symbol, usual)
        elif bare:
            currency = bare
        else:
            raise Refusal(f"It has more than one currency, and the results of {day} name none.")
        evenings.append(PastEvening(table.source, day, currency, results, number=number))
    return evenings


def _currency_without_sign(
    symbols: set[str], lines: Sequence[ReadLine], choices: Choices, usual: Currency | None
) -> Currency | None:
    """That of the rest of the file, the host's, or the box's. None if the file has several."""
    if len(symbols) == 1:
        return currencies.currency_with(min(symbols), usual)
    if choices.symbol is not None:
        return currencies.currency_with(choices.symbol, usual)
    if symbols:
        return None
    amounts = [amount for each in lines for amount in (each.result.net, each.result.bought)]
    return currencies.currency_of_bare(amounts, usual)
