"""Traces from a separately written model of a home table. All of them are model-generated.

`slips.jsonl` has one accident in each trace. `sample.jsonl.gz` has whole hands: the first few of
each of that model's sets. The answers are in the keys that start with `_`, which the product
ignores, and the judging here uses none of the product's own.
"""

import gzip
import json
from functools import cache
from pathlib import Path
from statistics import median

import pytest
from msgspec.structs import replace

from hw_mocks.runs import SimulationRunner
from hw_mocks.trace_files import Known, read_traces

FOLDER = Path(__file__).with_name("traces")
SLIPS, SAMPLE = FOLDER / "slips.jsonl", FOLDER / "sample.jsonl.gz"
TRACES = {trace.name: trace for trace in read_traces(SLIPS, SAMPLE)}
MOST_TAPS = {
    "tidy-stud": 0,
    "coached-stud": 2,
    "coached-holdem": 3,
    "home-stud": 5,
    "home-holdem": 7,
}


def lines_by_name():
    traces = {}
    for text in (SLIPS.read_bytes() + gzip.decompress(SAMPLE.read_bytes())).splitlines():
        line = json.loads(text)
        if "trace" in line:
            lines = traces[line["trace"]] = []
        lines.append(line)
    return traces


LINES = lines_by_name()


@cache
def played(name, *, dealer=True):
    trace = TRACES[name]
    lines = [line for line in trace.lines if dealer or not isinstance(line, Known)]
    return SimulationRunner().trace(replace(trace, lines=lines))


def named_too_soon(name, reply):
    turned_up = {line["card"]: line["at"] for line in reversed(LINES[name]) if line.get("_up")}
    named = reply["named"].items()
    return [card for card, at in named if card not in turned_up or at < turned_up[card]]


def outcome(reply):
    winners = [number for number, won in enumerate(reply.get("won", []), 1) if won]
    return {"stacks": reply["stacks"], "winners": winners}


@pytest.mark.parametrize("name", TRACES)
def test_with_a_dealer_nothing_leaks_and_the_right_player_is_paid(name):
    run = played(name)
    assert (named_too_soon(name, run.reply), run.reply["hands_begun"]) == ([], 1)
    if expected := LINES[name][0].get("_expect"):
        assert (run.reply["status"], outcome(run.reply)) == ("finished", expected)
    assert (run.agrees, run.leaked) == (True, False)


@pytest.mark.parametrize("name", TRACES)
def test_with_nobody_at_the_screen_nothing_leaks_and_no_pot_is_paid_wrongly(name):
    reply = played(name, dealer=False).reply
    assert (named_too_soon(name, reply), reply["hands_begun"], reply["taps"]) == ([], 1, 0)
    if reply["status"] == "finished" or name.startswith("tidy"):
        assert outcome(reply) == LINES[name][0]["_expect"]


@pytest.mark.parametrize(("kind", "most"), MOST_TAPS.items())
def test_the_median_hand_takes_few_taps(kind, most):
    taps = [played(name).reply["taps"] for name in TRACES if name.startswith(kind)]
    assert len(taps) >= 3 and median(taps) <= most
