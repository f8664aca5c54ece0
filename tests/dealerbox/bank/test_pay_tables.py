"""Every line of every pay table, played through the engine. The odds are written out here."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from dealerbox.bank.odds import paid
from dealerbox.cards import DECK
from dealerbox.games.call import GameCall, resolve
from dealerbox.games.catalogue import Catalogue
from dealerbox.games.house_rules import Rules
from dealerbox.games.pay_lines import line_of
from dealerbox.games.stakes import Stakes
from dealerbox.ranking import Ranking, best
from tests.support.bank_hands import Felt

FIVE = {
    "royal": "As Ks Qs Js Ts",
    "straight flush": "9s 8s 7s 6s 5s",
    "quads": "9s 9h 9d 9c 5s",
    "full house": "9s 9h 9d 5c 5s",
    "flush": "Ks 9s 7s 6s 5s",
    "straight": "9h 8s 7s 6s 5s",
    "trips": "9s 9h 9d 6c 5s",
    "two pair": "9s 9h 6d 6c 5s",
    "tens": "Ts Th 7d 6c 5s",
    "nines": "9s 9h 7d 6c 5s",
    "ace-king": "As Kh Qd 6c 5s",
}
THREE = {
    "straight flush": "As Ks Qs",
    "trips": "9s 9h 9d",
    "straight": "As 2h 3s",
    "flush": "Ks 9s 5s",
    "pair": "Ts Th 5s",
    "king high": "Ks 9h 5s",
}
ACE_KING = "Ac Kd 4h 3d 2c"


@pytest.mark.parametrize(
    ("name", "odds"), list(zip(FIVE, [100, 50, 20, 7, 5, 4, 3, 2, 1, 1, 1], strict=True))
)
def test_caribbean_raise(name, odds):
    felt = Felt("caribbean-stud").stake(5).stay().show(ACE_KING, FIVE[name])
    assert felt.net[0] == 5 + 10 * odds


@pytest.mark.parametrize("called", [(), ("no-quads-prize",)])
@pytest.mark.parametrize(
    ("name", "prize"), list(zip(FIVE, [9000, 900, 500, 100, 50, 0, 0, 0, 0, 0, 0], strict=True))
)
def test_caribbean_progressive_pays_though_the_bank_does_not_qualify(name, prize, called):
    if called and name == "quads":
        prize = 0
    felt = Felt("caribbean-stud", *called, jackpot=8999).stake((5, 1)).stay()
    assert felt.show("Ac Qc 4h 3d 2c", FIVE[name]).net == [5 - 1 + prize, -5]
    assert felt.hand.jackpot == 9000 - prize


def let_it_ride(name, *called, side=0):
    cards = FIVE[name].split()
    felt = Felt("let-it-ride", *called).stake((2, side)).stay(" ".join(cards[3:]))
    return felt.show("", " ".join(cards[:3])).net[0]


@pytest.mark.parametrize(
    ("name", "odds"), list(zip(FIVE, [1000, 200, 50, 11, 8, 5, 3, 2, 1, -1, -1], strict=True))
)
def test_let_it_ride(name, odds):
    assert let_it_ride(name) == 6 * odds
    assert let_it_ride(name, "tens-push") == (0 if name == "tens" else 6 * odds)


@pytest.mark.parametrize(
    ("name", "prize"), list(zip(FIVE, [20000, 2000, 400, 200, 50, 25, 5, 0, 0, 0, 0], strict=True))
)
def test_let_it_ride_bonus(name, prize):
    assert let_it_ride(name, side=1) - let_it_ride(name) == prize - 1
    assert let_it_ride(name, "bonus-back", side=1) - let_it_ride(name) == (prize or -1)


def three_card(name, *called, side=0, bank="Qc 4d 2c"):
    felt = Felt("three-card-poker", *called).stake((10, side)).stay()
    return felt.show(bank, THREE[name]).net[0]


@pytest.mark.parametrize(("name", "bonus"), list(zip(THREE, [5, 4, 1, 0, 0, 0], strict=True)))
def test_three_card_ante_raise_and_ante_bonus(name, bonus):
    assert three_card(name) == 20 + 10 * bonus
    assert three_card(name, bank="Jc Td 8c") == 10 + 10 * bonus
    assert three_card(name, "two-to-one") == 40 + 10 * bonus
    assert three_card(name, "two-to-one", bank="Jc Td 8c") == 20 + 10 * bonus
    lost = 0 if name == "straight flush" else 20
    assert three_card(name, bank="Ac Kc Qc") == 10 * bonus - lost


@pytest.mark.parametrize(
    ("name", "odds", "other"),
    list(zip(THREE, [40, 30, 6, 4, 1, -1], [40, 30, 5, 4, 2, -1], strict=True)),
)
def test_pair_plus(name, odds, other):
    assert three_card(name, side=3) - three_card(name) == 3 * odds
    assert three_card(name, "pair-pays-two", side=3) - three_card(name) == 3 * other


@pytest.mark.parametrize(
    ("stake", "chip", "won"), [(100, 1, 95), (20, 1, 19), (19, 1, 19), (300, 10, 290)]
)
def test_pai_gow_commission_is_rounded_down_to_a_chip(stake, chip, won):
    def net(*called):
        felt = Felt("pai-gow-poker", *called, stakes=Stakes(chip=chip, ante=chip)).stake(stake)
        return felt.stay().show("Kc Qd 9h 7d 5c 3h 2c", "As Ah 8s 4d 2s | Js Jh").net[0]

    assert (net(), net("no-commission")) == (won, stake)


@pytest.fixture(scope="module")
def census():
    return Counter(line_of(best(three, Ranking("three-card"))) for three in combinations(DECK, 3))


def test_the_classes_of_all_three_card_hands(census):
    assert census.total() == 22_100
    assert census["one_pair"] + census["tens_or_better"] == 3744
    classes = ("straight_flush", "three_of_a_kind", "straight", "flush")
    assert [census[line] for line in classes] == [48, 52, 720, 1096]


@pytest.mark.parametrize(("called", "percent"), [((), -2.32), (("pair-pays-two",), 11.37)])
def test_the_edge_on_pair_plus(census, called, percent):
    call = GameCall(game="three-card-poker", options=called)
    wager = resolve(Catalogue().game(call.game), call, Rules()).side_bet
    total = sum(n * paid(wager, 1, "lose", line, Stakes()).gain for line, n in census.items())
    assert round(float(Fraction(100 * total, 22_100)), 2) == percent
