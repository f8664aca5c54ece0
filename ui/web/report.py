"""All that may leave the box: a table's public view, and how the evening's money stands.

The table is never asked to send anything. Whoever wants a report looks at its latest frame, from
their own thread, so no reader can hold a tap up.
"""

import time
from collections.abc import Callable
from math import ceil
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from dealerbox.evening import (
    Evening,
    Guest,
    apart_text,
    countdown,
    current_plan,
    payment_text,
    settlement,
)
from dealerbox.hand import Hand, run_out
from dealerbox.present.frame import Frame
from dealerbox.present.view.chances_model import ChancesView
from dealerbox.present.view.clock_model import ClockView, Countdown, seconds_left
from dealerbox.present.view.model import View
from dealerbox.refusal import Refusal
from dealerbox.words import ordinal

MOST_NAME_LETTERS = 40


class PlayerResult(Struct, frozen=True):
    name: str
    bought: str
    net: str  # with its sign, and a ~ before that if it is an estimate
    trend: Literal["up", "down", "even"]
    seated: bool


class PlaceResult(Struct, frozen=True):
    place: str  # "1st"
    name: str
    won: str  # the prize and any bounties; empty for nothing


class TournamentSummary(Struct, frozen=True):
    name: str
    finishes: tuple[PlaceResult, ...]  # the winner first


class DrawnSeat(Struct, frozen=True):
    name: str
    table: int
    chair: int


class EveningSummary(Struct, frozen=True):
    """As it stood before the live hand."""

    hands: int
    closed: bool
    players: tuple[PlayerResult, ...]  # the biggest winner first
    payments: tuple[str, ...]  # still to be made, as the table's own screen lists them
    notes: tuple[str, ...]
    # A table of an older release sends neither of these.
    paid: tuple[str, ...] = ()  # ticked off
    netted: tuple[str, ...] = ()  # the debts from earlier evenings that the payments include
    tournament: TournamentSummary | None = None  # one that has ended, until others sit down
    draw: tuple[DrawnSeat, ...] = ()  # by name; only until the tournament's clock is started
    all_paid: bool = False  # payments were due, and every one has been ticked off
    last_orbit: str = ""  # how many hands are left, once the last orbit has been called


class Report(Struct, frozen=True):
    format: Literal[1]
    table: str
    view: View
    evening: EveningSummary


class _Encoded(Struct, frozen=True):
    """A report as JSON, and what it was made from."""

    frame: Frame
    clock: ClockView | None
    chances: ChancesView | None
    summary: EveningSummary
    json: bytes


class Reporter:
    """One table's latest report. Safe from any thread; each frame is encoded about once.

    The box's own clock means nothing to another machine. So a tournament's clock goes out as the
    whole seconds that are left, and while it runs there is a new report each second.

    `chances` is asked about a hand whose all-in is tabled, each time that a report is wanted. It
    must not wait: it gives None until it has the figures, and they then make a new report.
    """

    def __init__(
        self,
        name: str,
        frame: Callable[[], Frame],
        now: Callable[[], float] = time.monotonic,
        chances: Callable[[Hand], ChancesView | None] = lambda _: None,
    ) -> None:
        self.name, self._frame, self._now = table_name(name), frame, now
        self._chances = chances
        self._latest: _Encoded | None = None  # only ever replaced whole, so it needs no lock

    def json(self) -> bytes:
        frame, latest = self._frame(), self._latest
        clock = _read_at(frame.view.clock, self._now()) if frame.view.clock else None
        hand = frame.hand if frame.view.phase == "hand" else None
        chances = self._chances(hand) if hand and run_out.is_tabled(hand) else None
        if latest and latest.frame is frame and (latest.clock, latest.chances) == (clock, chances):
            return latest.json
        if latest and latest.frame.evening is frame.evening:  # as after each move within a hand
            summary = latest.summary
        else:
            summary = evening_summary(frame.evening)
        view = replace(frame.onlookers_view, clock=clock, chances=chances)
        encoded = msgspec.json.encode(Report(1, self.name, view, summary))
        self._latest = _Encoded(frame, clock, chances, summary, encoded)
        return encoded


def _read_at(clock: ClockView, now: float) -> ClockView:
    def read(running: Countdown | None) -> Countdown | None:
        return Countdown(ceil(round(seconds_left(running, now), 3))) if running else None

    return replace(clock, time=read(clock.time), called=read(clock.called))


def table_name(text: str) -> str:
    name = " ".join(text.split())
    if not 0 < len(name) <= MOST_NAME_LETTERS or not name.isprintable():
        raise Refusal(f"A table's name is 1 to {MOST_NAME_LETTERS} letters, digits or signs.")
    return name


def evening_summary(evening: Evening) -> EveningSummary:
    plan = settlement(evening)
    players = [
        _player_result(evening, guest)
        for guest in sorted(evening.guests, key=evening.result_of, reverse=True)
    ]
    to_pay = (*plan.lines, *(f"{apart_text(debt)}." for debt in plan.apart))
    paid = tuple(f"{payment_text(evening, payment)}." for payment in current_plan(evening).made)
    return EveningSummary(
        evening.hands,
        evening.closed,
        tuple(players),
        to_pay,
        plan.notes,
        paid,
        plan.netted,
        _just_ended(evening),
        _seat_draw(evening),
        all_paid=bool(paid) and not to_pay and not plan.unpaid,
        last_orbit="" if evening.closed else countdown(evening),
    )


def _seat_draw(evening: Evening) -> tuple[DrawnSeat, ...]:
    tournament = evening.tournament
    if tournament is None or tournament.period is not None:
        return ()
    seats = [DrawnSeat(p.name, p.seat.table, p.seat.chair) for p in tournament.players if p.seat]
    return tuple(sorted(seats, key=lambda seat: seat.name.casefold()))


def _just_ended(evening: Evening) -> TournamentSummary | None:
    if not evening.results or evening.seated or evening.tournament:
        return None
    result = evening.results[-1]
    finishes = []
    for finish in result.finishes:
        won = finish.prize + finish.bounties
        text = evening.money(won) if won else ""
        finishes.append(PlaceResult(ordinal(finish.place), finish.name, text))
    return TournamentSummary(result.name, tuple(finishes))


def _player_result(evening: Evening, guest: Guest) -> PlayerResult:
    result = evening.result_of(guest)
    net = evening.stakes.currency.signed(result)
    if result < 0:
        net = net.replace("-", "−", 1)  # a true minus sign, which is as wide as the plus
    return PlayerResult(
        guest.name,
        evening.money(evening.spent(guest)),
        f"~{net}" if guest.estimated else net,
        "up" if result > 0 else "down" if result < 0 else "even",
        guest.chair is not None or evening.is_in_tournament(guest),
    )
