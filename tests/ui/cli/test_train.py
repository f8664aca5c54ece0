"""`dealerbox train`, typed at."""

import io
import sys

import pytest

from dealerbox.training.drills import DRILLS
from dealerbox.training.progress import Progress
from dealerbox.training.trainee import Trainee
from tests.support.sample_questions import typed
from ui.cli import main

HAND = """﻿variant = "NT"
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
min_bet = 2
starting_stacks = [20, 50, 80]
players = ["Al", "Bo", "Di"]
actions = [
  "d dh p1 AsAh", "d dh p2 KsKh", "d dh p3 QsQh", "p3 cbr 80", "p1 cc", "p2 cc",
  "p1 sm AsAh", "p2 sm KsKh", "p3 sm QsQh", "d db 2c7d9h", "d db 3c", "d db Jd",
]
""".replace("\n", "\r\n")


@pytest.fixture
def train(monkeypatch, capsys):
    def run(*arguments, keys=()):
        monkeypatch.setattr(sys, "argv", ["dealerbox", "train", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{key}\n" for key in keys)))
        with pytest.raises(SystemExit) as stop:
            main()
        return (stop.value.code, *capsys.readouterr())

    return run


def perfect(sitting):
    while question := sitting.question:
        yield typed(question, question.right)
        sitting.answer(question.right, 1)
        sitting.advance()


def test_the_menu_lists_every_drill(train):
    code, out, _ = train()
    assert code == 0
    assert all(f"  {key} " in out for key in DRILLS)


@pytest.mark.parametrize("key", DRILLS)
def test_every_lesson_reads(train, key):
    code, out, _ = train(key, "--lesson")
    assert (code, "A worked example" in out, "Question 1" in out) == (0, True, False)


def test_nonsense_gets_a_hint_and_costs_nothing(train, home):
    first, second = perfect(Trainee(Progress()).drill(DRILLS["pot-limit"], 5, 2))
    _, out, _ = train("pot-limit", "--seed", 5, "--count", 2, keys=["lots", "", first, second])
    assert out.count("Type an amount, such as 250.") == 2
    assert "Call first" in out
    assert "2 of 2 right" in out
    assert "100%" in train("progress")[1]
    assert "Call first" not in train("pot-limit", keys=["q"])[1]
    assert not (home / "journal.db").exists()


def test_a_perfect_audition_passes_with_no_hints(train):
    keys = list(perfect(Trainee(Progress(), preset="tda").audition(2)))
    _, out, _ = train("audition", "--seed", 2, "--rules", "tda", keys=keys)
    assert "Passed: 100%" in out
    assert "Right" not in out


def test_a_hand_history_is_dealt_again(train, tmp_path):
    (tmp_path / "hand.phh").write_bytes(HAND.encode())
    keys = ["Bo", "Al", "2 down each", "Di", 120, 60, 60, "Bo", "Al"]
    _, out, _ = train("again", "--file", tmp_path / "hand.phh", keys=keys)
    assert "9 of 9 right" in out, out


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["chess"], "no drill 'chess'"),
        (["stub", "--rules", "mars"], "no preset 'mars'"),
        (["stub", "--level", 9], "levels 1 to 3"),
        (["deal", "--game", "snap"], "does not deal 'snap'"),
        (["again"], "No hand has been played"),
        (["again", "--file", "missing.phh"], "No such file"),
        (["audition", "--lesson"], "need a drill"),
        (["--name", "A\tB"], "control character"),
    ],
)
def test_a_bad_request_gets_one_sentence(train, arguments, words):
    code, out, err = train(*arguments)
    assert (code, out, len(err.splitlines())) == (2, "", 1)
    assert words in err


def test_a_damaged_record_is_said_once(train, home):
    (home / "training.db").write_text("not a database " * 100)
    code, out, err = train()
    assert (code, "Naming hands" in out, str(home / "damaged-training-1") in err) == (0, True, True)
    assert train()[2] == ""


def test_a_skill_with_no_right_answer_has_no_time(train):
    train("pot", "--count", 1, keys=[1])
    row = next(line for line in train("progress")[1].splitlines() if "Keeping the pot" in line)
    assert row.split()[3:] == ["1", "0%", "▁", "3", "s", "–"]
