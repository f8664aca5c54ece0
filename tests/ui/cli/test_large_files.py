"""A large hand history is parsed a hand at a time, and gives what parsing it whole would give."""

import os
import threading
import tracemalloc
from collections import deque
from random import Random

import pytest

from dealerbox.phh import files
from dealerbox.phh.files import read_hands
from dealerbox.refusal import Refusal
from tests.ui.cli.test_replay import HAND

MANY = "".join(f"[{number}]\n{HAND}" for number in range(600))
KEYS = ["a", "'a'", '"a"', '"\\u0061"', "b", '"a.b"', '""', "'\\'", '"]#"', "_house", "variant"]
VALUES = [
    "1.10",
    "'['",
    '"\\"[" # it\'s [',
    '"\\\\"',
    "''",
    '""',
    "'''\n[a]\nb = 1\n'''",
    "'''\"\"\"\n[b]''''",
    '"""\n[a]\n\\"""\n[b]\\\n  [c]"""""',
    "[\n[1],\n  ['a']\n]",
    "[ # ]\n[[1]]\n,'''\n[a]\n]''',\n[2]]",
    "{ variant = 'NT', x = [\n[1]\n] }",
]
MISTAKES = ["[", "]", "'", '"', "'''", '"""', "x = [", "[a", '["\\q"]', "= 1", "\0"]


def outcome(path):
    try:
        return list(read_hands(path))
    except Refusal as refusal:
        return str(refusal)


def both_ways(monkeypatch, path):
    monkeypatch.setattr(files, "PARSED_WHOLE_BYTES", 10**9)
    whole = outcome(path)
    monkeypatch.setattr(files, "PARSED_WHOLE_BYTES", -1)
    return whole, outcome(path)


def random_line(chance):
    key = chance.choice([".", " . "]).join(chance.choices(KEYS, k=chance.choice([1, 1, 2])))
    pair = f"{key} = {chance.choice(VALUES)}"
    lines = [pair, f"  {pair}", f"[{key}]", f"\t[ {key} ] # '", f"[[{key}]]", "", "# [a] '''"]
    return chance.choices([*lines, chance.choice(MISTAKES)], [6, 2, 4, 2, 1, 1, 1, 0.5])[0]


def test_awkward_toml_gives_the_same_hands_in_pieces_as_whole(monkeypatch, tmp_path):
    path, valid = tmp_path / "hands.phhs", 0
    for seed in range(1500):
        chance = Random(seed)
        text = "\n".join(random_line(chance) for _ in range(chance.randrange(9)))
        encoding = chance.choice(["utf-8", "utf-8-sig"])
        path.write_text(text, encoding, newline=chance.choice(["\n", "\r\n", "\r"]))
        whole, in_pieces = both_ways(monkeypatch, path)
        if isinstance(whole, str):  # of several mistakes, either may be the one that is named
            assert isinstance(in_pieces, str), text
        else:
            assert in_pieces == whole, text
            valid += 1
    assert valid > 500


@pytest.mark.parametrize(
    "mistake", ["[3]", "['3'.variant]", "x = 1,50", "x = [1, 2", 'x = "AsKd', "[3.a]\nb = ?"]
)
def test_a_mistake_is_placed_by_its_line_in_the_whole_file(monkeypatch, tmp_path, mistake):
    rest = "".join(f"[more-{number}]\n{HAND}" for number in range(6000 if "[1" in mistake else 1))
    (path := tmp_path / "hands.phhs").write_text(f"{MANY}{mistake}\n{rest}")
    whole, in_pieces = both_ways(monkeypatch, path)
    assert in_pieces == whole and "line 480" in whole and "AsKd" not in whole


@pytest.mark.parametrize(
    "line",
    ["x = '''\n" + "[a]\n" * 300_000, "x = '" + "y" * 2_000_000 + "'"],
    ids=["unclosed", "long"],
)
def test_one_hand_has_a_size_cap_of_its_own(tmp_path, line):
    (path := tmp_path / "hands.phhs").write_text(f"{MANY}[last]\n{line}")
    assert "the table at line 4801 has over 1,000,000 characters" in outcome(path)


def test_a_pipe_is_read_up_to_the_size_cap(monkeypatch, tmp_path):
    def through_a_pipe(name, text):
        os.mkfifo(pipe := tmp_path / name)
        threading.Thread(target=pipe.write_text, args=(text,), daemon=True).start()
        return outcome(pipe)

    assert len(through_a_pipe("many", MANY)) == 600
    monkeypatch.setattr(files, "MOST_BYTES", 100)
    assert "100 bytes at most" in through_a_pipe("one", HAND)


@pytest.mark.parametrize("command", [["replay"], ["simulate"], ["train", "again", "--file"]])
def test_a_mistake_at_the_very_end_stops_every_hand_being_printed(dealerbox, tmp_path, command):
    (path := tmp_path / "hands.phhs").write_text(f"{MANY}[last]\nvariant = NT\n")
    status, out, err = dealerbox(*command, path)
    assert (status, out, "line 4802" in err) == (2, "", True)


@pytest.mark.parametrize("command", ["replay", "simulate"])
def test_so_does_a_later_file_that_is_missing(dealerbox, tmp_path, command):
    (path := tmp_path / "hand.phh").write_text(HAND)
    assert dealerbox(command, path, tmp_path / "missing.phh")[:2] == (2, "")


@pytest.mark.parametrize("depth", [300, 450, 600, 900, 950, 990, 1100])
@pytest.mark.parametrize("field", ["actions", "players"])
def test_no_depth_of_nesting_ends_in_a_traceback(dealerbox, tmp_path, field, depth):
    deep = f"{field} = [{{ {'a.' * depth}a = 1 }}, "
    (path := tmp_path / "hand.phh").write_text(HAND.replace(f"{field} = [", deep))
    assert dealerbox("replay", path)[0] in (0, 1, 2)


def test_memory_does_not_grow_with_the_file(tmp_path):
    def peak_bytes(count):
        path = tmp_path / "hands.phhs"
        path.write_text("".join(f"[{n}]\n{HAND}note = '{'x' * 2000}'\n" for n in range(count)))
        tracemalloc.start()
        deque(read_hands(path), maxlen=0)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak

    assert peak_bytes(3000) < 1.5 * peak_bytes(300)
