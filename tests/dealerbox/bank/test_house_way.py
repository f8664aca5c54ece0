"""Each rule of the house way as docs/bank-games.md gives it, and that it never fouls."""

from itertools import combinations
from random import Random

import pytest

from dealerbox.bank.pai_gow import house_way, setting
from dealerbox.cards import DECK, JOKER, parse_cards


@pytest.mark.parametrize(
    ("cards", "front", "back"),
    [
        ("As Ah Ad Ac Jk 9s 9h", "AA", "full_house"),
        ("As Ah Ad Ac Jk Ks Kh", "KK", "five_of_a_kind"),
        ("9s 9h 9d 9c 4s 4h 4d", "44", "four_of_a_kind"),
        ("9s 9h 9d 9c 4s 4h Ad", "44", "four_of_a_kind"),
        ("6s 6h 6d 6c 9s 4h 2d", "94", "four_of_a_kind"),
        ("7s 7h 7d 7c Ks 4h 2d", "77", "one_pair"),
        ("Ts Th Td Tc Jk 4h 2d", "A4", "four_of_a_kind"),
        ("Js Jh Jd Jc As 4h 2d", "JJ", "one_pair"),
        ("9s 9h 9d 4c 4s 4h 2d", "99", "three_of_a_kind"),
        ("9s 9h 9d 4c 4s Kh Kd", "KK", "full_house"),
        ("9s 9h 9d 4c 4s Ah Kd", "44", "three_of_a_kind"),
        ("9s 9h 4c 4s Qh Qd Ad", "QQ", "two_pair"),
        ("As Jk 2c 2s Kh 9d 7d", "22", "one_pair"),
        ("Js Jh 7c 7s Ah 4d 2d", "77", "one_pair"),
        ("Js Jh 6c 6s Ah 4d 2d", "A4", "two_pair"),
        ("Ts Th 9c 9s Kh 4d 2d", "99", "one_pair"),
        ("6s 6h 5c 5s 9h 3d 2d", "93", "two_pair"),
        # In these the table's setting is bettered by one that keeps a straight or a flush.
        ("6s 6h 5c 5s 4h 3d 2d", "65", "straight"),
        ("Ad Jk As Ac 9d 4d Qd", "AA", "flush"),
        ("As Jk 9s 9d Kc Qd Js", "99", "straight"),
        ("9s 8h 7c 6s 5h 4d Kd", "K9", "straight"),
        ("9s 8h 7c 6s 5h 9d Kd", "K9", "straight"),
        ("9s 8h 7c 6s 5h Kc Kd", "KK", "straight"),
        ("Ks 9s 7s 6s 2s 8h 4d", "84", "flush"),
        ("8s 7s 6s 3s 2s 9h Td", "T9", "flush"),
        ("Ks Qs 7s 6s 5s 8h 4d", "KQ", "straight"),
        ("Jk 8h 7c 6s 5h Qc Kd", "KQ", "straight"),
        ("As Ah Ad Qc 9s 4h 2d", "AQ", "one_pair"),
        ("Ks Kh Kd Qc 9s 4h 2d", "Q9", "three_of_a_kind"),
        ("3s 3h Ad Qc 9s 7h 2d", "AQ", "one_pair"),
        ("Jk Kh 9d 7c 4s 3h 8d", "K9", "high_card"),
    ],
)
def test_the_house_way(cards, front, back):
    way = house_way(parse_cards(cards), wheel_second=True)
    assert ("".join(card[0] for card in way.front.plays_as), way.back.kind) == (front, back)


@pytest.mark.parametrize("hands", [150, pytest.param(10_000, marks=pytest.mark.long)])
@pytest.mark.parametrize("wheel_second", [True, False])
def test_it_never_fouls_and_no_other_setting_is_better_on_both_hands(wheel_second, hands):
    chance = Random(7)
    narrow = [card for card in DECK if card[0] in "A2345K"]  # sets and wheels come often
    suited = [card for card in DECK if card[1] == "d" or card[0] in "AK9"]  # and here, flushes
    for deck in DECK, narrow, suited:
        for _ in range(hands):
            cards = tuple(chance.sample([*deck, JOKER], 7))
            way = house_way(cards, wheel_second=wheel_second)
            assert sorted(way.back.cards + way.front.cards) == sorted(cards)
            assert len(way.front.cards) == 2
            assert not way.fouled
            ours = way.front.strength, way.back.strength
            for two in combinations(cards, 2):
                other = setting(cards, two, wheel_second=wheel_second)
                theirs = other.front.strength, other.back.strength
                no_worse = theirs[0] >= ours[0] and theirs[1] >= ours[1]
                assert other.fouled or theirs == ours or not no_worse, (cards, two)
