"""One amount of the stakes is changed, and those that go by it follow."""

from random import Random

import pytest

from dealerbox.engine import options
from dealerbox.games.call import GameCall
from dealerbox.games.linked_stakes import with_amount
from dealerbox.games.stakes import MILE_END_STAKES, Stakes
from dealerbox.play.commands import CallRound, NextHand
from dealerbox.present.pages.evening.stakes import set_amount
from tests.support.seated_table import seated

FIELDS = ("chip", "ante", "bring_in", "small_blind", "big_blind", "min_bet", "small_bet", "big_bet")
QUARTERS = Stakes(**dict(zip(FIELDS, (25, 25, 25, 25, 50, 50, 50, 100), strict=True)))


def typed(stakes, **amounts):
    for field, amount in amounts.items():
        stakes = with_amount(stakes, field, amount)
    return tuple(getattr(stakes, field) for field in FIELDS)


@pytest.mark.parametrize("limit", ["no", "pot", "fixed", "spread"])
def test_the_flop_offers_a_bet_of_the_new_big_blind(limit):
    table = seated([9000] * 3, stakes=QUARTERS)
    table.submit(set_amount(table.frame, "small_blind", 100))
    table.submit(NextHand(GameCall(game="holdem", limit=limit)))
    table.submit(CallRound())
    assert (len(table.hand.board), table.hand.pot) == (3, 600)
    assert options(table.hand).raise_to[0][0] == 200


@pytest.mark.parametrize(
    ("amounts", "expected"),
    [
        ({"small_blind": 100}, (25, 25, 25, 100, 200, 200, 200, 400)),
        ({"small_blind": 50, "big_blind": 100}, (25, 25, 25, 50, 100, 100, 100, 200)),
        ({"big_blind": 100, "small_blind": 50}, (25, 25, 25, 50, 100, 100, 100, 200)),
        ({"big_blind": 25}, (25, 25, 25, 25, 25, 25, 25, 50)),
        ({"big_blind": 0}, (25, 25, 25, 0, 0, 50, 50, 100)),
        ({"small_bet": 100}, (25, 25, 25, 25, 50, 50, 100, 200)),
        ({"bring_in": 100}, (25, 25, 100, 25, 50, 50, 200, 400)),
        ({"bring_in": 50, "big_bet": 25}, (25, 25, 25, 25, 50, 50, 25, 25)),
        ({"chip": 100}, (100, 100, 100, 100, 200, 200, 200, 400)),
        ({"chip": 5}, (5, 25, 25, 25, 50, 50, 50, 100)),
        ({"ante": 0, "chip": 100}, (100, 0, 100, 100, 200, 200, 200, 400)),
        # What the host has set higher stays, until the big blind passes it.
        ({"min_bet": 150, "big_bet": 500, "big_blind": 100}, (25, 25, 25, 25, 100, 150, 100, 500)),
        ({"min_bet": 150, "big_blind": 200}, (25, 25, 25, 25, 200, 200, 200, 400)),
    ],
)
def test_what_follows(amounts, expected):
    assert typed(QUARTERS, **amounts) == expected


def test_a_least_bet_of_half_the_big_blind_stays_half():
    assert typed(MILE_END_STAKES, small_blind=50) == (10, 10, 10, 50, 100, 50, 100, 200)


def test_whatever_is_typed_stands_and_the_stakes_can_be_played():
    chance, stakes = Random(1), QUARTERS
    for _ in range(3000):
        field, amount = chance.choice(FIELDS), chance.choice([1, 5, 10, 25, 30, 100, 250])
        stakes = with_amount(stakes, field, amount)
        stakes.check()
        assert getattr(stakes, field) == amount
        assert stakes.bring_in <= stakes.small_bet
        if field == "chip":
            assert not any(getattr(stakes, each) % amount for each in FIELDS)
