import subprocess

import pytest

from tests.support.outside import program
from ui.voice.pronunciation import spoken

LINES = [
    ("Seven-card stud 20/40.", "Seven-card stud 20, 40."),
    ("Hold'em pot limit $0.10/$0.20.", "Hold'em pot limit 10 cents, 20 cents."),
    ("Ann wins $4.50 with 8-5-3-2-A.", "Ann wins 4 dollars 50 with eight five three deuce ace."),
    ("Ben wins £1 with K-Q-10-9-7.", "Ben wins 1 pound with king queen ten nine seven."),
    ("Cy bets €1,250.05, all-in.", "Cy bets 1,250 euros and 5 cents, all-in."),
    ("Di calls £0.01.", "Di calls 1 penny."),
    ("Ed has a three-card 7-4-A.", "Ed has a three-card seven four ace."),
    ("The board has Kh and Jk.", "The board has the king of hearts and a joker."),
    ("As it stands, the Ts plays.", "As it stands, the ten of spades plays."),
    ("Everyone antes 1,000.", "Everyone anteez 1,000."),
    ("Jean-Luc and A-Jay split 7.", "Jean-Luc and A-Jay split 7."),
]


@pytest.mark.parametrize(("written", "said"), LINES)
def test_a_line_is_said_as_a_dealer_would(written, said):
    assert spoken(written) == said


def test_espeak_reads_out_no_punctuation():
    def sounds(text):
        command = [program("espeak-ng"), "-q", "-x", "-v", "en", text]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    written = " ".join(line for line, _ in LINES)
    for slash_dash_or_point in ("sl'aS", "d'aS", "pOInt"):
        assert slash_dash_or_point in sounds(written)
        assert slash_dash_or_point not in sounds(spoken(written))
