"""Reading traces: JSON lines that say what happened on the felt, and what the people knew.

A file is checked to its end before any of it is played. No message quotes a line, since a trace
holds face-down cards.
"""

import gzip
import json
import zlib
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct

from dealerbox.cards import UNKNOWN, parse_cards
from dealerbox.money import MOST_MONEY
from dealerbox.phh.files import Fields
from dealerbox.plain_text import plain
from dealerbox.refusal import Refusal
from dealerbox.sensing.decks import CHIP_GRAMS, JOKER_SLOTS, USUAL_CHIP_GRAMS
from firmware_bridge.wiring import MOST_SEATS
from hw_mocks.people.props import COLOURS

SUFFIXES = (".jsonl", ".jsonl.gz")
MOST_LINE_CHARACTERS = 100_000
MOST_LINES = 20_000  # in one trace; a long hand has a few hundred
MOST_SECONDS = 7200
MOST_GRAMS = 100_000

_SEATS = [f"seat-{number}" for number in range(1, MOST_SEATS + 1)]
_PADS = [f"pad-{number}" for number in range(1, MOST_SEATS + 1)]
_SHARED = ["board", "board-2", "board-3", "muck", "public"]
# For each key that names a zone: the zones that it may name, and those in words.
_ZONES: dict[str, tuple[list[str | None], str]] = {
    "to": ([*_SEATS, *_SHARED, None], f"seat-1 to {_SEATS[-1]}, {', '.join(_SHARED)} or null"),
    "pad": ([*_PADS, "tray"], f"pad-1 to {_PADS[-1]}, or tray"),
    "press": ([*_SEATS], f"seat-1 to {_SEATS[-1]}"),
}


class _Line(Struct, frozen=True, forbid_unknown_fields=True):
    at: Annotated[float, Meta(ge=0, le=MOST_SECONDS)]


class CardMoves(_Line, frozen=True):
    card: str
    to: str | None


class LoadChanges(_Line, frozen=True):
    pad: str
    grams: Annotated[float, Meta(ge=-MOST_GRAMS, le=MOST_GRAMS)]


class Wobbles(_Line, frozen=True):
    pad: str
    wobble: Annotated[float, Meta(ge=0, le=MOST_GRAMS)]


class Presses(_Line, frozen=True):
    press: str


class Known(_Line, frozen=True):
    truth: str  # an action as a hand history writes it, or "misdeal"


class Waits(_Line, frozen=True):
    wait: Literal["question", "payout"]


Line: TypeAlias = CardMoves | LoadChanges | Wobbles | Presses | Known | Waits

_KINDS: dict[str, type[Line]] = {
    "card": CardMoves,
    "grams": LoadChanges,
    "wobble": Wobbles,
    "press": Presses,
    "truth": Known,
    "wait": Waits,
}


class _Head(Struct, frozen=True):
    trace: str
    chips: Annotated[tuple[int | Decimal, ...], Meta(min_length=1, max_length=len(COLOURS))]
    chip_grams: Annotated[float, Meta(ge=CHIP_GRAMS[0], le=CHIP_GRAMS[1])] = USUAL_CHIP_GRAMS


class Trace(Struct, frozen=True):
    name: str
    fields: Fields  # of the hand, as a hand history has them, without `actions`
    chips: tuple[int | Decimal, ...]
    chip_grams: float
    lines: list[Line]


def is_trace_file(path: Path) -> bool:
    return path.name.lower().endswith(SUFFIXES)


def read_traces(*paths: Path) -> Iterator[Trace]:
    """One at a time, so that memory does not grow with a file. Each file is read twice."""
    for path in paths:
        if not sum(1 for _ in _traces_in(path)):
            raise Refusal(f"{path} holds no trace.")
    for path in paths:
        yield from _traces_in(path)


def _traces_in(path: Path) -> Iterator[Trace]:
    trace: Trace | None = None
    for number, text in enumerate(_lines_of(path), 1):
        try:
            record = _record(text)
            if "trace" in record:
                finished, trace = trace, _begin(record)
                if finished:
                    yield finished
            elif record:
                _add_line(trace, record)
        except (Refusal, msgspec.ValidationError) as error:
            raise Refusal(f"{path}, line {number}: {plain(str(error)).rstrip('.')}.") from None
    if trace:
        yield trace


def _lines_of(path: Path) -> Iterator[str]:
    try:
        opener = gzip.open if path.suffix.lower() == ".gz" else open
        with opener(path, "rt", encoding="utf-8-sig") as file:
            yield from iter(lambda: file.readline(MOST_LINE_CHARACTERS + 1), "")
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise Refusal(f"{path} is not a gzip file, or is a damaged one.") from None
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}.") from None
    except UnicodeError:
        raise Refusal(f"{path} is not UTF-8 text. Save it again as plain text, in UTF-8.") from None


def _record(text: str) -> dict[str, Any]:
    """Without the keys that start with `_`, and empty for a blank line.

    Amounts are read as decimals, and never pass through a float.
    """
    if len(text) > MOST_LINE_CHARACTERS:
        raise Refusal(f"a line may have {MOST_LINE_CHARACTERS:,} characters at most")
    if not text.strip():
        return {}
    try:
        record = json.loads(text, parse_float=Decimal)
    except (ValueError, ArithmeticError, RecursionError):
        raise Refusal("this is not JSON. A trace has one JSON object on each line") from None
    if not isinstance(record, dict):
        raise Refusal('each line must be a JSON object, such as {"at": 3, "press": "seat-1"}')
    return {key: value for key, value in record.items() if not key.startswith("_")}


def _begin(record: dict[str, Any]) -> Trace:
    head = msgspec.convert(_with_floats(record), _Head, builtin_types=(Decimal,))
    if not all(0 < chip <= MOST_MONEY for chip in head.chips):
        raise Refusal(f"each of `chips` must be more than nothing, and at most {MOST_MONEY:,}")
    return Trace(head.trace, record, head.chips, head.chip_grams, [])


def _add_line(trace: Trace | None, record: dict[str, Any]) -> None:
    if trace is None:
        raise Refusal("a trace must begin with a line that has `trace`, its name")
    kind = next((kind for key, kind in _KINDS.items() if key in record), None)
    if kind is None:
        raise Refusal(f"a line needs one of {', '.join(_KINDS)}")
    line = msgspec.convert(_with_floats(record), kind)
    for key, (zones, in_words) in _ZONES.items():
        if key in record and record[key] not in zones:
            raise Refusal(f"`{key}` must be {in_words}")
    if isinstance(line, CardMoves):
        line = CardMoves(line.at, _one_card(line.card), line.to)
    if trace.lines and line.at < trace.lines[-1].at:
        raise Refusal("`at` is earlier than on the line before")
    if len(trace.lines) >= MOST_LINES:
        raise Refusal(f"a trace may have {MOST_LINES:,} lines at most")
    trace.lines.append(line)


def _with_floats(record: dict[str, Any]) -> dict[str, Any]:
    """Seconds and grams are not money."""
    return {
        key: float(value) if isinstance(value, Decimal) else value for key, value in record.items()
    }


def _one_card(text: str) -> str:
    if text in JOKER_SLOTS:
        return text
    try:
        (card,) = set(parse_cards(text)) - {UNKNOWN}
    except (Refusal, ValueError):
        raise Refusal("`card` must be one card, such as Ah") from None
    return card
