"""Past evenings: the standings with each player's running total, and each evening's result."""

from collections.abc import Sequence

from msgspec import Struct

from dealerbox import evening as evenings
from dealerbox.evening import Evening, Guest, Standing
from dealerbox.money import Currency
from dealerbox.present.frame import Frame
from dealerbox.present.pages.evening.records import Gain, gain
from dealerbox.present.pages.evening.season import (
    date_text,
    in_the_clubs_currency,
    with_present_names,
    with_tonight,
)
from dealerbox.storage.date_order import in_date_order
from dealerbox.storage.journal import Loss, StoredEvening
from dealerbox.storage.salvage.words import lasting_gaps
from dealerbox.words import counted


class StandingRow(Struct, frozen=True):
    name: str
    evenings: str
    net: Gain
    best_and_worst: str
    currency: Currency
    running: tuple[int, ...]  # the total after each evening, played in or not


class EveningRow(Struct, frozen=True):
    number: int
    title: str
    date: str
    size: str
    top_winner: str
    loss: str  # what damage to the journal has cost it, in a few words


class PastEvenings(Struct, frozen=True):
    standings: tuple[StandingRow, ...]
    evenings: tuple[EveningRow, ...]  # the latest first
    first_date: str  # empty if it is also the last
    last_date: str
    warning: str  # that the standings are not all that was played


class GuestResult(Struct, frozen=True):
    name: str
    bought: str
    net: Gain


class EveningResult(Struct, frozen=True):
    title: str
    subtitle: str
    payments: str  # how many are outstanding
    guests: tuple[GuestResult, ...]  # the biggest winner first
    imported: bool  # so it has no hand log, and may be removed
    losses: tuple[str, ...]  # what damage to the journal has cost it


def played_evenings(frame: Frame, stored: Sequence[StoredEvening]) -> list[StoredEvening]:
    """Those that were played or lost, oldest first, with tonight's as the frame has it."""
    named = with_present_names(in_the_clubs_currency(with_tonight(frame, stored)))
    return in_date_order(each for each in named if _was_played(each) or _lost_results(each))


def past_evenings(played: Sequence[StoredEvening]) -> PastEvenings:
    standings = evenings.standings([stored.evening for stored in played])
    rows = tuple(_evening_row(stored) for stored in reversed(played))
    first, last = (rows[-1].date, rows[0].date) if rows else ("", "")
    lost = sum(map(_lost_results, played))
    warning = f"Damage to the journal cost results of {counted(lost, 'evening')}." if lost else ""
    if not warning and any(stored.evening.tournament for stored in played):
        warning = "Those still in the tournament have no result from it yet."
    return PastEvenings(
        tuple(map(_standing_row, standings)), rows, "" if first == last else first, last, warning
    )


def evening_result(stored: StoredEvening) -> EveningResult:
    evening = stored.evening
    currency = evening.stakes.currency
    guests = [
        GuestResult(guest.name, _bought(evening, guest), gain(currency, evening.result_of(guest)))
        for guest in sorted(evening.guests, key=evening.result_of, reverse=True)
    ]
    return EveningResult(
        _title(stored),
        _with_hands(date_text(stored), evening),
        _payments_left(evening),
        tuple(guests),
        imported=stored.number < 0,
        losses=tuple(lasting_gaps([stored])),
    )


def _payments_left(evening: Evening) -> str:
    if evening.tournament:
        return "The tournament is not over."
    unpaid = len(evenings.settlement(evening).payments)
    if not unpaid:
        return "All is paid."
    if evening.closed and evening.plan:
        return f"{counted(unpaid, 'payment')} went on the list of debts."
    return f"{counted(unpaid, 'payment')} not recorded as made."


def _was_played(stored: StoredEvening) -> bool:
    evening = stored.evening
    return any(evening.played_by(guest) for guest in evening.guests)


def _lost_results(stored: StoredEvening) -> bool:
    return stored.loss.books != "whole"


def _loss_in_brief(loss: Loss) -> str:
    if loss.books == "lost":
        return "Lost to damage"
    if loss.books == "earlier":
        return "Partly lost to damage"
    return "Its hand log has gaps" if loss.log_has_gaps else ""


def _title(stored: StoredEvening) -> str:
    return "Imported" if stored.number < 0 else f"Evening {stored.number}"


def _with_hands(text: str, evening: Evening) -> str:
    if not evening.tracked:
        return text
    return f"{text}, {counted(evening.hands, 'hand')}"


def _bought(evening: Evening, guest: Guest) -> str:
    if evening.imported and not guest.bought:  # its file did not say
        return ""
    playing = ", still playing" if evening.is_in_tournament(guest) else ""
    return f"in for {evening.money(evening.spent(guest))}{playing}"


def _standing_row(standing: Standing) -> StandingRow:
    money = standing.currency.text
    return StandingRow(
        standing.name,
        counted(standing.evenings, "evening"),
        gain(standing.currency, standing.net),
        f"Best evening {money(standing.best)}, worst {money(standing.worst)}.",
        standing.currency,
        standing.running,
    )


def _evening_row(stored: StoredEvening) -> EveningRow:
    evening, loss = stored.evening, _loss_in_brief(stored.loss)
    if not evening.guests:
        return EveningRow(stored.number, _title(stored), date_text(stored), "", "", loss)
    size = _with_hands(counted(len(evening.guests), "player"), evening)
    if not evening.closed:
        size += ", still open"
    best = max(evening.guests, key=evening.result_of)
    won = evening.result_of(best)
    top_winner = f"{best.name} {evening.stakes.currency.signed(won)}" if won > 0 else ""
    return EveningRow(stored.number, _title(stored), date_text(stored), size, top_winner, loss)
