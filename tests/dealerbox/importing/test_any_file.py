"""However a file is mangled, it is either refused or imported, and then only once."""

import random

import pytest

from dealerbox.importing.choices import Choices
from dealerbox.importing.plan import Plan
from dealerbox.importing.report import report
from dealerbox.refusal import Refusal
from tests.support.result_files import CLUB, POKERNOW, workbook

SAMPLES = [
    CLUB.encode(),
    POKERNOW.encode(),
    "Poker\nDate;Ann;Ben;Total\n19.01.2024;1,50 €;(1,50 €);0\nTotal;1,5;-1,5;0\n".encode(),
    b"Player,2024-01-05,5 Feb 2024\nAnn,1,2\nBen,-1,-2\n",
    b"date,name,in,rebuys,out\n1/19/24,Ann,20,20,0\n,Ben,20,,60\n",
    b"evening,date,player,currency,hands,bought,net,running_total\n1,2024-01-05,A,$,3,2.00,1.00,1\n",
    workbook({"2024-01-05": [["Player", "Net"], ["Ann", 1.5], ["Ben", -1.5]]}),
]
SLIPS = [*',;"\n\r\t-.()$€ 09e:/+Zé\0²', "", "Total", "1e9", "99999999999999999999", "+99:00"]


def mangled(chance):
    data = bytearray(chance.choice(SAMPLES))
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(data))
        data[at : at + chance.choice([0, 1, 1, 5])] = chance.choice(SLIPS).encode()
    return bytes(data)


# Python 3.13 warns of an earlier test's unclosed journal whenever it happens to collect it.
@pytest.mark.filterwarnings("error", "ignore:unclosed database:ResourceWarning")
@pytest.mark.parametrize("count", [500, pytest.param(15_000, marks=pytest.mark.long)])
def test_a_mangled_file(count):
    chance, accepted = random.Random(count), 0
    choices = Choices(date_order="day-first", unit="cents")
    for _ in range(count):
        plan, data = Plan([]), mangled(chance)
        try:
            report(plan.take(data, choices), stored=True)
        except Refusal:
            assert not plan.changes_anything, data
            continue
        accepted += 1
        assert {each.fate for each in plan.take(data, choices).outcomes} == {"there"}, data
    assert count / 20 < accepted < count * 0.9
