import re
import subprocess
from contextlib import suppress
from random import Random

import pytest

from dealerbox.evening import FreeCall, Rebuy, SetStakes
from dealerbox.games.call import GameCall
from dealerbox.games.catalogue import Catalogue
from dealerbox.games.stakes import MILE_END_STAKES
from dealerbox.hand.announcement import Announcement
from dealerbox.money import Currency
from dealerbox.play.commands import NextHand
from dealerbox.refusal import Refusal
from tests.support.game_sample import sampled
from tests.support.outside import program
from tests.support.random_answers import any_action, command_from
from tests.support.seated_table import seated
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
# The currency and the amounts of those lines that mention money, by how the line begins.
MONEY = {
    "Hold'em": ("$", (10, 20)),
    "Ann": ("$", (450,)),
    "Ben": ("£", (100,)),
    "Cy": ("€", (125_005,)),
    "Di": ("£", (1,)),
}


def as_said(written):
    symbol, amounts = MONEY.get(written.split()[0], ("", ()))
    return spoken(Announcement(written, amounts=amounts), Currency(symbol, 2 if symbol else 0))


@pytest.mark.parametrize(("written", "said"), LINES)
def test_a_line_is_said_as_a_dealer_would(written, said):
    assert as_said(written) == said


def test_espeak_reads_out_no_punctuation():
    def sounds(text):
        command = [program("espeak-ng"), "-q", "-x", "-v", "en", text]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    written = " ".join(line for line, _ in LINES)
    for slash_dash_or_point in ("sl'aS", "d'aS", "pOInt"):
        assert slash_dash_or_point in sounds(written)
        assert slash_dash_or_point not in sounds(" ".join(as_said(line) for line, _ in LINES))


def test_one_sum_may_be_the_start_of_another():
    line = Announcement("Ann bets $4, then $4.50, then $40.", amounts=(400, 450, 4000))
    said = "Ann bets 4 dollars, then 4 dollars 50, then 40 dollars."
    assert spoken(line, Currency("$", 2)) == said


@pytest.mark.parametrize("key", sampled(Catalogue().keys()))
def test_whatever_is_tapped_every_sum_that_is_spoken_is_said_in_words(key):
    chance, heard = Random(key), []
    table = seated([chance.choice([50, 2000]) for _ in range(4)], stakes=MILE_END_STAKES)
    table.submit(NextHand(GameCall(game=key)))
    for _ in range(150):
        with suppress(Refusal):
            if not table.live and chance.random() < 0.2:
                between = FreeCall(), Rebuy("Ann", 550), SetStakes(MILE_END_STAKES)
                table.submit(chance.choice(between))
            elif command := command_from(any_action(table, chance), chance):
                table.submit(command)
        heard += table.speech()
    assert any(line.amounts for line in heard)
    said = [spoken(line, MILE_END_STAKES.currency) for line in heard]
    assert [text for text in said if "$" in text or re.search(r"dollars?(\.?\d)", text)] == []
