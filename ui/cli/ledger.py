"""`dealerbox ledger`: past evenings, who still pays whom, and the standings."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dealerbox.spreadsheets import as_text, csv_text
from dealerbox.words import counted
from ui.cli.columns import columns

if TYPE_CHECKING:
    from dealerbox.storage.journal import StoredEvening
    from dealerbox.tournament.season_file import Season

COLUMNS = ("evening", "date", "player", "currency", "hands", "bought", "net", "running_total")


def ledger(
    csv_path: Annotated[
        Path | None,
        typer.Option("--csv", metavar="FILE", help="Write CSV to this file, or to - for output."),
    ] = None,
    points: Annotated[
        str, typer.Option(help="For tournaments: outlasted, top-ten, square-root or neau.")
    ] = "",
) -> None:
    """Print past evenings, who pays whom, and the standings."""
    from dealerbox.present.pages.evening.season import in_the_clubs_currency, with_present_names
    from dealerbox.storage.date_order import in_date_order
    from dealerbox.storage.journal import read_evenings
    from dealerbox.storage.salvage.words import lasting_losses
    from ui.cli.csv_file import write_csv
    from ui.cli.ledger_tournaments import season_for
    from ui.cli.reading_journal import read_journal

    season = season_for(points)
    stored = read_journal(read_evenings, lasting_losses)
    evenings = in_date_order(with_present_names(in_the_clubs_currency(stored)))
    if csv_path is None:
        typer.echo("\n".join(_report(evenings, season)) or "No evening has been played yet.")
    else:
        write_csv(csv_path, csv_text(_csv_rows(evenings, season)), "a ledger")


def _report(evenings: Sequence[StoredEvening], season: Season) -> Iterator[str]:
    from dealerbox.evening import standings
    from ui.cli.ledger_tournaments import points_report, results_report

    for stored in evenings:
        if stored.evening.guests:
            yield from _evening_report(stored)
            yield from results_report(stored, season)
            yield ""
    if evenings:
        yield from _debts_report(max(evenings, key=lambda stored: stored.number))
    if table := standings([stored.evening for stored in evenings]):
        yield "Standings"
        totals = [
            (s.name, str(s.evenings), *(s.currency.signed(net) for net in (s.best, s.worst, s.net)))
            for s in table
        ]
        yield from columns([("Player", "Evenings", "Best", "Worst", "Net"), *totals])
    yield from points_report(evenings, season)


def _debts_report(latest: StoredEvening) -> Iterator[str]:
    from dealerbox.evening import debt_text, outstanding

    if debts := outstanding(latest.evening):
        yield "Still owed"
        yield from (f"  {debt_text(debt)}." for debt in debts)
        yield ""


def _evening_report(stored: StoredEvening) -> Iterator[str]:
    from dealerbox.evening import settlement

    evening = stored.evening
    state = "" if evening.closed else ", not closed"
    if evening.imported:
        yield f"Evening of {_date(stored)}: imported"
    else:
        yield f"Evening {stored.number}, {_date(stored)}: {counted(evening.hands, 'hand')}{state}"
    rows = [
        (
            guest.name,
            evening.money(evening.spent(guest)),
            evening.stakes.currency.signed(evening.result_of(guest)),
        )
        for guest in sorted(evening.guests, key=evening.result_of, reverse=True)
    ]
    yield from columns([("Player", "Bought", "Net"), *rows])
    for entry in evening.entries:
        if entry.kind == "debt":
            yield f"  {entry.text} (netted off below)."
        elif entry.kind in ("borne", "jackpot", "moved", "earlier", "netted", "rounding"):
            yield f"  {entry.text}."
    plan = settlement(evening)
    yield from (f"  {line}" for line in (*(plan.lines or ["All is paid."]), *plan.notes))
    if plan.lines and evening.closed and evening.plan:
        yield "  Those payments went on the list of debts."


def _date(stored: StoredEvening) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(stored.started))


def _csv_rows(evenings: Sequence[StoredEvening], season: Season) -> Iterator[Sequence[object]]:
    from dealerbox.evening import standings
    from dealerbox.evening.names import name_key
    from ui.cli.ledger_tournaments import CSV_COLUMNS, csv_cells

    table = standings([stored.evening for stored in evenings])
    running = {(name_key(row.name), row.currency): row.running for row in table}
    with_tournaments = any(stored.evening.results for stored in evenings)
    yield COLUMNS + CSV_COLUMNS if with_tournaments else COLUMNS
    for index, stored in enumerate(evenings):
        currency = stored.evening.stakes.currency
        for guest in stored.evening.guests:
            total = running[name_key(guest.name), currency][index]
            amounts = [
                currency.decimal(amount)
                for amount in (stored.evening.spent(guest), stored.evening.result_of(guest), total)
            ]
            texts = as_text(guest.name), as_text(currency.symbol)
            more = csv_cells(stored, guest.name, season) if with_tournaments else []
            yield [stored.number, _date(stored), *texts, guest.hands, *amounts, *more]
