"""Each rule of the house way as docs/bank-games.md gives it, and that it never fouls."""

from random import Random

import pytest

from dealerbox.bank.pai_gow import house_way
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
        ("6s 6h 5c 5s 4h 3d 2d", "43", "two_pair"),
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


def test_it_uses_all_seven_cards_and_never_fouls():
    chance = Random(7)
    narrow = [card for card in DECK if card[0] in "A2345K"]  # sets and wheels come often
    for deck in DECK, narrow:
        for _ in range(700):
            cards = tuple(chance.sample([*deck, JOKER], 7))
            way = house_way(cards, wheel_second=True)
            assert sorted(way.back.cards + way.front.cards) == sorted(cards)
            assert len(way.front.cards) == 2
            assert not way.fouled
