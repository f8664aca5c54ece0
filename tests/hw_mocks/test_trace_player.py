"""The trace format: its lines, its waits, its clock and its errors."""

import gzip
import json
import re

import pytest

from dealerbox.hand import events as ev
from dealerbox.play.commands import NextHand, Together
from dealerbox.present.controls.actions import Button, Menu
from dealerbox.present.controls.asking_senses import AskingSenses
from dealerbox.refusal import Refusal
from firmware_bridge.readings import Reading
from hw_mocks.runs import SimulationRunner
from hw_mocks.trace_files import read_traces
from tests.support.outside import ROOT

HEAD = {
    "trace": "one",
    "variant": "NT",
    "blinds_or_straddles": [1, 2],
    "min_bet": 2,
    "starting_stacks": [100, 100],
    "chips": [1],
    "chip_grams": 11.5,
}
DEALT = [{"at": 1, "truth": "d dh p1 ????"}, {"at": 1, "truth": "d dh p2 ????"}]
CALLED_AT = 2.0  # by the table's clock, which has run while the devices warmed up


class ScriptedSenses(AskingSenses):
    """A box that senses nothing, but makes these moves at these times after the call."""

    def __init__(self):
        self.moves, self.asks, self.readings, self.now = [], None, [], 0.0

    def observe(self, reading: Reading, now):
        self.readings.append((now - CALLED_AT, reading))

    def propose(self, evening, hand, now):
        self.now = now - CALLED_AT
        if not (self.moves and self.moves[0][0] <= self.now):
            return None
        move = self.moves.pop(0)[1]
        return NextHand(evening.recent_calls[0]) if move is NextHand else move

    def question(self):
        return self.asks if self.now >= 1 else None

    def played(self, before, event, after, now, *, sensed):
        if isinstance(event, ev.Ruled):
            self.asks = None


@pytest.fixture
def box(monkeypatch):
    senses = ScriptedSenses()
    monkeypatch.setattr("hw_mocks.pretend_table.Sensing", lambda *_: senses)
    return senses


@pytest.fixture
def write(tmp_path):
    def written(*lines, name="traces.jsonl"):
        text = "".join(f"{each if isinstance(each, str) else json.dumps(each)}\n" for each in lines)
        (tmp_path / name).write_text(text)
        return tmp_path / name

    return written


@pytest.fixture
def play(write):
    def played(*lines, **head):
        (trace,) = read_traces(write(HEAD | head, *lines))
        return SimulationRunner().trace(trace)

    return played


def asks(id="misdeal"):
    return Menu("", (Button("", ev.Ruled("Play on."), id="play_on"),), id=id)


def names(card):
    """Both players check to the flop, and the box takes its first card to be this one."""
    flop = ev.Deal(None, (card, "??", "??"))
    return Together((ev.Call(1), ev.Call(0), flop))


def first_seen(box, text):
    return next(at for at, reading in box.readings if text in repr(reading))


def test_the_manuals_trace_is_played(write):
    page = (ROOT / "docs/pretend-table.md").read_text()
    (example,) = re.findall(r"^```jsonl\n(.*?)^```", page, re.DOTALL | re.MULTILINE)
    (trace,) = read_traces(write(example))
    reply = SimulationRunner().trace(trace).reply
    assert (reply["stacks"], reply["taps"], reply["named"]) == ([101, 99], 0, {})


def test_the_run_goes_on_for_4_s_after_the_last_line(box, play):
    assert play({"at": 6, "press": "seat-2"}).reply["presses"] == 1
    assert (first_seen(box, "button='call'"), box.now) == (6, 10)


@pytest.mark.parametrize(
    ("wait", "asking", "lasts"),
    [("question", False, 0), ("question", True, 10), ("payout", False, 10)],
)
def test_with_no_dealer_a_wait_lasts_at_most_10_s(box, play, wait, asking, lasts):
    box.asks = asks() if asking else None
    reply = play({"at": 3, "wait": wait}, {"at": 5, "press": "seat-1"}).reply
    assert first_seen(box, "button='call'") == pytest.approx(5 + lasts, abs=0.25)
    assert (reply["taps"], reply["questions"]) == (0, int(asking))


def test_the_players_wait_while_the_dealer_answers(box, play):
    box.asks = asks()
    reply = play(*DEALT, {"at": 1.1, "wait": "question"}, {"at": 5, "press": "seat-1"}).reply
    assert (reply["taps"], 5.5 <= first_seen(box, "button='call'") <= 6) == (1, True)


def test_play_goes_on_if_the_dealer_has_no_answer(box, play):
    box.asks = asks("which_choice")
    reply = play(*DEALT, {"at": 3, "wait": "question"}, {"at": 5, "press": "seat-1"}).reply
    assert (reply["taps"], first_seen(box, "button='call'")) == (0, 5)


def test_play_goes_on_if_the_box_never_stops_asking(box, play):
    box.asks, box.played = asks(), lambda *_, sensed: None
    assert play(*DEALT, {"at": 3, "wait": "question"}).reply["taps"] == 8


def test_a_wait_for_the_payout_ends_once_the_dealer_has_tapped_the_rest(box, play):
    run = play(*DEALT, {"at": 2, "truth": "p2 f"}, {"at": 3, "wait": "payout"})
    assert (run.reply["stacks"], run.reply["taps"], run.agrees) == ([101, 99], 1, True)
    assert 2 + 8 + 4 <= box.now <= 2 + 8 + 4 + 1


def test_a_card_named_during_a_wait_has_the_time_of_the_wait(box, play):
    box.watches, box.moves = lambda hand, owed: owed.faces.count("U"), [(9, names("Kh"))]
    assert play({"at": 3, "wait": "payout"}).reply["named"] == {"Kh": 3}


@pytest.mark.parametrize(
    ("named_at", "card", "leaks"), [(4, "Kh", ("Kh",)), (6, "Kh", ()), (9, "Qs", ("Qs",))]
)
def test_a_card_named_before_it_was_turned_up_is_a_leak(box, play, named_at, card, leaks):
    box.watches, box.moves = lambda hand, owed: owed.faces.count("U"), [(named_at, names(card))]
    checked = [{"at": 2, "truth": "p2 cc"}, {"at": 2, "truth": "p1 cc"}]
    laid = {"at": 5, "card": "Kh", "to": "board"}
    assert play(*DEALT, *checked, laid, {"at": 7, "truth": "d db Kh"}).leaks == leaks


def test_the_reply_is_for_the_hand_that_was_called_though_another_begins_at_once(box, play):
    box.moves = [(3, ev.Fold(1)), (3, NextHand)]
    run = play(*DEALT, {"at": 2, "truth": "p2 f"})
    assert (run.reply["stacks"], run.reply["hands_begun"], run.agrees) == ([101, 99], 2, False)


def test_a_hand_dealt_again_is_the_one_reported_and_the_void_one_is_not_counted(box, play):
    box.moves = [(1, ev.Void()), (2, NextHand), (3, ev.Fold(1))]
    run = play({"at": 0.5, "truth": "misdeal"}, *DEALT, {"at": 2, "truth": "p2 f"})
    assert (run.reply["stacks"], run.reply["hands_begun"], run.agrees) == ([101, 99], 1, True)


def test_a_pot_paid_to_the_wrong_player_or_too_soon_is_found_out(box, play):
    box.moves = [(3, ev.Raise(1, 6)), (3, ev.Fold(0))]
    assert play(*DEALT, {"at": 2, "truth": "p2 f"}).wrong_winner
    box.moves = [(3, ev.Fold(1))]
    assert play(*DEALT).wrong_winner


def test_a_truth_that_the_rules_refuse_is_reported(box, play):
    reply = play(*DEALT, {"at": 2, "truth": "p1 f"}).reply
    assert (reply["status"], reply["refused_at"], reply["hands_begun"]) == ("refused", 3, 1)


def test_a_first_line_that_sets_up_no_hand_is_refused_by_itself(play):
    reply = play(variant="XX").reply
    assert (reply["status"], reply["refused_at"], reply["named"]) == ("refused", 0, {})


def test_chips_may_be_worth_a_fraction(box, play):
    run = play(*DEALT, {"at": 2, "truth": "p2 f"}, {"at": 3, "wait": "payout"}, chips=[0.25, 1])
    assert run.reply["stacks"] == [101, 99]


def test_a_file_is_read_alike_however_it_is_saved(write, tmp_path):
    lines = [HEAD, {"at": 1, "card": "As", "to": None}, HEAD | {"trace": "two"}, *DEALT]
    plain = write(*lines)
    noted = write("", *[line | {"_limit": "pot"} for line in lines], {"_": 1}, name="noted.jsonl")
    (windows := tmp_path / "w.jsonl").write_bytes(
        b"\xef\xbb\xbf" + plain.read_bytes().replace(b"\n", b"\r\n").rstrip()
    )
    (zipped := tmp_path / "z.JSONL.GZ").write_bytes(gzip.compress(plain.read_bytes()))
    expected = list(read_traces(plain))
    assert [(trace.name, len(trace.lines)) for trace in expected] == [("one", 1), ("two", 2)]
    assert list(read_traces(noted, windows, zipped)) == expected * 3


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ([], "holds no trace"),
        (DEALT, "line 1: a trace must begin"),
        ([HEAD, '{"at": 1, "card": "As"'], "line 2: this is not JSON"),
        ([HEAD, "[" * 50_000], "line 2: this is not JSON"),
        ([HEAD, "[1]"], "must be a JSON object"),
        ([HEAD, " " * 100_001], "100,000 characters at most"),
        ([HEAD, {"at": 1}], "needs one of card, grams"),
        ([HEAD, {"press": "seat-1"}], "missing required field `at`"),
        ([HEAD, {"at": 1e9, "press": "seat-1"}], "<= 7200"),
        ([HEAD, '{"at": NaN, "press": "seat-1"}'], "at `\\$.at`"),
        ([HEAD, {"at": 1, "card": "As", "to": "seat-13"}], "`to` must be seat-1 to seat-12"),
        ([HEAD, {"at": 1, "pad": "seat-1", "grams": 1}], "`pad` must be pad-1 to pad-12"),
        ([HEAD, {"at": 1, "press": "muck"}], "`press` must be seat-1 to seat-12"),
        ([HEAD, {"at": 1, "card": "AsKd", "to": None}], "`card` must be one card"),
        ([HEAD, {"at": 1, "pad": "pad-1", "grams": 1, "wobble": 1}], "unknown field `wobble`"),
        ([HEAD, {"at": 1, "wait": "ages"}], "'ages'"),
        ([HEAD, {"at": 2, "press": "seat-1"}, *DEALT], "line 3: `at` is earlier"),
        ([HEAD, *DEALT * 10_001], "20,000 lines at most"),
        ([HEAD, HEAD | {"chips": [0]}], "line 2: each of `chips` must be more than nothing"),
        ([HEAD | {"chips": list(range(1, 10))}], "length <= 8"),
        ([HEAD | {"chip_grams": 0}], "chip_grams"),
    ],
)
def test_a_bad_file_is_refused_before_any_trace_is_given(write, lines, cause):
    with pytest.raises(Refusal, match=cause) as refusal:
        next(read_traces(write(HEAD, name="good.jsonl"), write(*lines)))
    assert "traces.jsonl" in str(refusal.value) and "As" not in str(refusal.value).split("jsonl")[1]


def test_a_file_that_cannot_be_read_says_why(write, tmp_path):
    (cut := tmp_path / "cut.jsonl.gz").write_bytes(gzip.compress(write(HEAD).read_bytes())[:-9])
    (wide := tmp_path / "wide.jsonl").write_text(json.dumps(HEAD), encoding="utf-16")
    for path, cause in (cut, "damaged"), (wide, "not UTF-8"), (tmp_path / "no.jsonl", "No such"):
        with pytest.raises(Refusal, match=cause):
            next(read_traces(path))
