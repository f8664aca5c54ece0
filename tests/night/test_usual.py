from functools import reduce

import pytest

from dealerbox import night as n
from dealerbox.money import Currency
from dealerbox.night import usual
from dealerbox.refusal import Refusal


def after(*events, night=None):
    return reduce(n.apply, events, night or n.Night())


@pytest.mark.parametrize("currency", usual.CURRENCIES.values())
def test_every_offered_set_can_be_bought_into_and_changed(currency):
    for kit in usual.stakes_kits(n.Night(), currency):
        night = after(*kit.events)
        buy_in = usual.usual_buy_in(night)
        assert buy_in == 100 * night.stakes.big_blind
        assert n.value_of(night, usual.usual_stack(night, buy_in)) == buy_in
        assert n.chip_warnings(night) == ()


def test_mile_end_hands_out_dimes_halves_and_twos():
    night = after(*usual.mile_end_kit(n.Night()).events)
    assert [colour.value for colour in night.colours] == [10, 50, 200]
    assert usual.usual_stack(night, 2000) == (("white", 20), ("red", 16), ("blue", 5))


def test_a_tables_own_colours_outlive_stakes_that_they_fit():
    night = after(n.SetColours((n.Colour("green", 25), n.Colour("black", 100))))
    kept, replaced = (
        after(*usual.kit_from(night, Currency(), c).events, night=night) for c in (25, 1)
    )
    assert [c.name for c in kept.colours] == ["green", "black"]
    assert [c.value for c in replaced.colours] == [1, 5, 25]


def test_the_usual_buy_in_follows_the_table():
    last_week = after(n.Arrive("Ann", 1, 50), n.Arrive("Ben", 2, 80), n.Arrive("Cy", 3, 80))
    assert usual.usual_buy_in(n.Night()) == 200
    assert usual.usual_buy_in(n.Night(), [last_week]) == 80
    assert usual.usual_buy_in(after(n.Arrive("Di", 1, 60)), [last_week]) == 60
    assert usual.usual_buy_in(after(n.SetMinimum(100)), [last_week]) == 100


def test_a_regular_gets_their_old_chair_if_it_is_free():
    last_week = after(n.Arrive("Ann", 5, 50), n.Arrive("Ben", 2, 50))
    tonight = after(n.Arrive("Cy", 2, 50))
    assert [usual.usual_chair(tonight, who, [last_week]) for who in ("ANN", "Ben")] == [5, 3]
    full = after(*(n.Arrive(f"P{chair}", chair, 1) for chair in range(1, 13)))
    with pytest.raises(Refusal, match="Every seat"):
        usual.usual_chair(full, "Ann")
