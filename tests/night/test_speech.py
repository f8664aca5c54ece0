import os
import wave
from collections import namedtuple

import pytest

from dealerbox.refusal import Refusal
from tests.outside import program
from ui.speech import ESPEAK, Voice

Line = namedtuple("Line", "text winner", defaults=[False])


def writing_to(path):
    return ["sh", "-c", 'cat >> "$0"; echo >> "$0"', str(path)]


@pytest.mark.parametrize(
    ("level", "heard"),
    [("off", ""), ("winners", "Ann wins\n"), ("everything", "--help bets\nAnn wins\n")],
)
def test_levels(tmp_path, level, heard):
    (tmp_path / "heard").touch()
    voice = Voice(level, writing_to(tmp_path / "heard"))
    voice.say([Line("--help bets"), Line("Ann wins", True)])
    assert voice.wait(30)
    assert (tmp_path / "heard").read_text() == heard


def test_a_name_is_neither_phonemes_nor_a_command(tmp_path):
    voice = Voice("winners", writing_to(tmp_path / "heard"))
    voice.say([Line("[[h@loU]] \x010A $(id) wins", True)])
    assert voice.wait(30)
    assert (tmp_path / "heard").read_text() == "h@loU \\x010A $(id) wins\n"


def test_old_lines_are_dropped_but_not_a_winner(tmp_path):
    gate, heard = tmp_path / "gate", tmp_path / "heard"
    os.mkfifo(gate)
    script = 'line=$(cat); echo "$line" >> "$0"; [ "$line" != slow ] || cat "$1"'
    voice = Voice("everything", ["sh", "-c", script, str(heard), str(gate)])
    voice.say([Line("slow"), Line("Ben to act"), Line("Ann wins", True)])
    with gate.open("w"):  # the first line is being spoken for as long as this is open
        voice.say([Line("Cy to act")])
        voice.say([Line("Di to act")])
    assert voice.wait(30)
    assert heard.read_text().splitlines() == ["slow", "Ann wins", "Di to act"]


@pytest.mark.parametrize(("command", "why"), [("no-such-voice", "installed"), ("false", "speak")])
def test_silence_comes_with_a_notice(command, why):
    voice = Voice("winners", [command])
    voice.say([Line("Ann wins", True)])
    assert voice.wait(30)
    assert why in voice.notice


def test_an_unknown_level_is_refused():
    with pytest.raises(Refusal, match="off, winners or everything"):
        Voice("loud")


def test_espeak_really_speaks(tmp_path):
    path = str(tmp_path / "said.wav")
    voice = Voice("winners", [program("espeak-ng"), *ESPEAK[1:], "-w", path])
    voice.say([Line("--Zoë wins $4.50 with a full house", True)])
    assert voice.wait(30)
    with wave.open(path) as sound:
        assert sound.getnframes() > sound.getframerate()
        assert any(sound.readframes(sound.getnframes()))
