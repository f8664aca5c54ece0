"""Reading traces: JSON lines that say what happened on the felt, and what the people knew.

A file is checked to its end before any of it is played. No message quotes a line, since a trace
holds face-down cards.
"""

import codecs
import gzip
import io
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

SUFFIXES = (".jsonl", ".jsonl.gz")
MOST_LINE_CHARACTERS = 100_000
MOST_LINES = 20_000  # in one trace; a long hand has a few hundred
MOST_SECONDS = 7200
MOST_GRAMS = 100_000

_Seat = r"([1-9]|1[0-2])"
_Antenna = Annotated[str, Meta(pattern=rf"^(seat-{_Seat}|board|board-[23]|muck|public)\Z")]
_Pad = Annotated[str, Meta(pattern=rf"^(pad-{_Seat}|tray)\Z")]


class _Line(Struct, frozen=True, forbid_unknown_fields=True):
    at: Annotated[float, Meta(ge=0, le=MOST_SECONDS)]


class CardMoves(_Line, frozen=True):
    card: str
    to: _Antenna | None


class LoadChanges(_Line, frozen=True):
    pad: _Pad
    grams: Annotated[float, Meta(ge=-MOST_GRAMS, le=MOST_GRAMS)]


class Wobbles(_Line, frozen=True):
    pad: _Pad
    wobble: Annotated[float, Meta(ge=0, le=MOST_GRAMS)]


class Presses(_Line, frozen=True):
    press: Annotated[str, Meta(pattern=rf"^seat-{_Seat}\Z")]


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
    chips: Annotated[tuple[int | Decimal, ...], Meta(min_length=1)]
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
            if record and "trace" not in record:
                _add_line(trace, record)
                continue
            begun = _begin(record) if record else None
        except (Refusal, msgspec.ValidationError) as error:
            raise Refusal(f"{path}, line {number}: {plain(str(error)).rstrip('.')}.") from None
        if begun:
            yield from [trace] if trace else []
            trace = begun
    if trace:
        yield trace


def _lines_of(path: Path) -> Iterator[str]:
    try:
        with path.open("rb") as raw:
            zipped = raw.peek(2)[:2] == b"\x1f\x8b"
            with gzip.GzipFile(fileobj=raw) if zipped else raw as data:
                wide = data.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
                text = io.TextIOWrapper(data, encoding="utf-16" if wide else "utf-8-sig")
                yield from iter(lambda: text.readline(MOST_LINE_CHARACTERS + 1), "")
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise Refusal(f"{path} is a damaged gzip file.") from None
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}.") from None
    except UnicodeError:
        raise Refusal(f"{path} is not UTF-8 text. Save it again as plain text, in UTF-8.") from None


def _record(text: str) -> dict[str, Any] | None:
    """None for a blank line. Amounts are read as decimals, and never pass through a float."""
    if len(text) > MOST_LINE_CHARACTERS:
        raise Refusal(f"a line may have {MOST_LINE_CHARACTERS:,} characters at most")
    if not text.strip():
        return None
    try:
        record = json.loads(text, parse_float=Decimal)
    except (ValueError, ArithmeticError, RecursionError):
        raise Refusal("this is not JSON. A trace has one JSON object on each line") from None
    if not (isinstance(record, dict) and record):
        raise Refusal('each line must be a JSON object, such as {"at": 3, "press": "seat-1"}')
    return record


def _begin(record: dict[str, Any]) -> Trace:
    head = msgspec.convert(_without_notes(record), _Head, builtin_types=(Decimal,))
    if not all(0 < chip <= MOST_MONEY for chip in head.chips):
        raise Refusal(f"each of `chips` must be more than nothing, and at most {MOST_MONEY:,}")
    fields = {key: value for key, value in record.items() if not key.startswith("_")}
    return Trace(head.trace, fields, head.chips, head.chip_grams, [])


def _add_line(trace: Trace | None, record: dict[str, Any]) -> None:
    if trace is None:
        raise Refusal("a trace must begin with a line that has `trace`, its name")
    kind = next((kind for key, kind in _KINDS.items() if key in record), None)
    if kind is None:
        raise Refusal(f"a line needs one of {', '.join(_KINDS)}")
    line = msgspec.convert(_without_notes(record), kind)
    if isinstance(line, CardMoves):
        line = CardMoves(line.at, _one_card(line.card), line.to)
    if trace.lines and line.at < trace.lines[-1].at:
        raise Refusal("`at` is earlier than on the line before")
    if len(trace.lines) >= MOST_LINES:
        raise Refusal(f"a trace may have {MOST_LINES:,} lines at most")
    trace.lines.append(line)


def _without_notes(record: dict[str, Any]) -> dict[str, Any]:
    """Keys that start with `_` are ignored. Seconds and grams are floats."""
    return {
        key: float(value) if isinstance(value, Decimal) else value
        for key, value in record.items()
        if not key.startswith("_")
    }


def _one_card(text: str) -> str:
    if text in JOKER_SLOTS:
        return text
    try:
        (card,) = set(parse_cards(text)) - {UNKNOWN}
    except (Refusal, ValueError):
        raise Refusal("`card` must be one card, such as Ah") from None
    return card
