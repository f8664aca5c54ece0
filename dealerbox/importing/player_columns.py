"""Sheets that are a grid of nets: a column for each player, or else a column for each date."""

import re
from collections.abc import Iterator, Mapping, Sequence

from dealerbox.importing import headings
from dealerbox.importing.amounts import CURRENCY, is_absent, looks_like_amount
from dealerbox.importing.dates import looks_like_date
from dealerbox.importing.limits import MOST_ROWS, check_limit
from dealerbox.importing.player_rows import refuse_split_amount, with_symbol_of
from dealerbox.importing.records import NO_SAVED_VALUE, Cell, Line, Row, Sheet, Table
from dealerbox.refusal import Refusal

_BRACKETED_CURRENCY = re.compile(rf"\s*\((?:{CURRENCY.pattern})\)$", re.I)


def read_player_columns(sheet: Sheet, header_at: int) -> Table | None:
    """None unless that row has players' names, over a row for each date."""
    header, body = sheet.rows[header_at], sheet.rows[header_at + 1 :]
    columns = headings.columns_of(header)
    if not body or "player" in columns:
        return None
    dated = [column for column, cell in enumerate(body[0].cells[:3]) if looks_like_date(cell)]
    date_column = columns.get("date", dated[0] if dated else None)
    if date_column is None or any(map(looks_like_amount, _others(header, date_column))):
        return None
    rows = list(_rows_of_results(header, body, date_column))
    players, notes = _player_columns(sheet, header, rows, date_column)
    if len(players) < 2:
        return None
    _refuse_nameless_player(sheet, header, rows, players)
    lines: list[Line] = []
    for row in rows:
        refuse_split_amount(sheet, header, row)
        check_limit(len(lines), MOST_ROWS, "results")
        for column, name in players.items():
            if not is_absent(row.at(column)):
                net = with_symbol_of(header.at(column), row.at(column))
                lines.append(Line(f"{sheet.place(row)} ({name})", row.at(date_column), name, net))
    return Table("club", lines, notes, column_each=True)


def read_date_columns(sheet: Sheet, header_at: int) -> Table | None:
    """None unless that row has dates, over a row for each player."""
    header, body = sheet.rows[header_at], sheet.rows[header_at + 1 :]
    name_column = headings.columns_of(header).get("player", 0)
    dated = [column for column, cell in enumerate(header.cells) if looks_like_date(cell)]
    if not dated or name_column in dated:
        return None
    if len(dated) == 1 and headings.role_of(header.at(name_column).text) != "player":
        return None  # a title with a date beside it
    # A heading among the dates that is not quite one is kept, so as to be refused by name.
    dated = [
        column
        for column, cell in enumerate(header.cells)
        if column >= dated[0]
        and re.search(r"\d", cell.text)
        and not headings.mentions_total(cell.text)
    ]
    if not dated:
        return None
    lines = [
        Line(f"{sheet.place(row)} ({header.at(column).text})", header.at(column), name, net)
        for column in dated
        for row in body
        if headings.could_be_player(name := row.at(name_column).text)
        and not is_absent(net := row.at(column))
    ]
    labels = [row.at(name_column).text for row in body if looks_like_amount(row.at(dated[0]))]
    notes = _note_on([label for label in labels if not headings.could_be_player(label)])
    return Table("club", lines, notes, column_each=True) if lines else None


def _note_on(left_out: Sequence[str]) -> tuple[str, ...]:
    if not left_out:
        return ()
    return (f"Not taken for a player: {', '.join(map(repr, left_out))}.",)


def _others(header: Row, date_column: int) -> list[Cell]:
    return [cell for column, cell in enumerate(header.cells) if column != date_column]


def _rows_of_results(header: Row, body: Sequence[Row], date_column: int) -> Iterator[Row]:
    below_totals = False
    for row in body:
        date = row.at(date_column).text
        labels = [cell.text for cell in row.cells[: date_column + 1]]
        is_dated = looks_like_date(row.at(date_column)) or date.isdigit()
        if not is_dated and any(map(headings.mentions_total, labels)):
            below_totals = True
        elif is_dated:
            below_totals = False
            yield row
        # Under the totals come the likes of "Best night", which are no results either.
        elif not headings.repeats(row, header) and not (below_totals and _is_words(date)):
            yield row


def _is_words(text: str) -> bool:
    return bool(text) and not re.search(r"\d", text)


def _player_columns(
    sheet: Sheet, header: Row, rows: Sequence[Row], date_column: int
) -> tuple[dict[int, str], tuple[str, ...]]:
    """Each player's name by column, and a note on any other column that has something in it."""
    players, left_out = {}, []
    for column, heading in enumerate(header.cells):
        filled = [row.at(column) for row in rows if not is_absent(row.at(column))]
        if column == date_column or not heading.text:
            continue
        # A player's column with a slip in it must be refused, and not taken for remarks.
        has_amounts = not filled or any(map(_is_meant_as_amount, filled))
        if has_amounts and headings.could_be_player(heading.text):
            _refuse_part_of_a_result(sheet, header, heading.text)
            players[column] = _BRACKETED_CURRENCY.sub("", heading.text)
        elif filled:
            left_out.append(heading.text)
    return players, _note_on(left_out)


def _is_meant_as_amount(cell: Cell) -> bool:
    """A formula that failed shows as "#REF!" or the like."""
    return looks_like_amount(cell) or cell == NO_SAVED_VALUE or cell.text.startswith("#")


def _refuse_nameless_player(
    sheet: Sheet, header: Row, rows: Sequence[Row], players: Mapping[int, str]
) -> None:
    """Beyond the last player, a column with no heading is taken for sums or scribbles."""
    for column in range(min(players), max(players)):
        for row in rows:
            if not header.at(column).text and looks_like_amount(row.at(column)):
                amount = row.at(column).text
                raise Refusal(f"In {sheet.place(row)}, {amount!r} is in a column with no heading.")


def _refuse_part_of_a_result(sheet: Sheet, header: Row, heading: str) -> None:
    _, _, after_name = heading.partition(" ")
    if headings.role_of(after_name) in ("buy_in", "cash_out"):
        raise Refusal(
            f"In {sheet.place(header)}, {heading!r} is only part of a result. Give each player "
            "one column, with their net, or else a row for each date."
        )
