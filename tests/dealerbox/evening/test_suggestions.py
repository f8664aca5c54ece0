from functools import reduce

import pytest

from dealerbox import evening as n
from dealerbox.evening import suggestions
from dealerbox.money import Currency
from dealerbox.refusal import Refusal


def after(*events, evening=None):
    return reduce(n.apply, events, evening or n.Evening())


@pytest.mark.parametrize("currency", suggestions.CURRENCIES.values())
def test_every_offered_set_can_be_bought_into_and_changed(currency):
    for kit in suggestions.stakes_kits(n.Evening(), currency):
        evening = after(*kit.events)
        buy_in = suggestions.usual_buy_in(evening)
        assert buy_in == 100 * evening.stakes.big_blind
        assert n.value_of(evening, suggestions.usual_stack(evening, buy_in)) == buy_in
        assert n.chip_warnings(evening) == ()


def test_mile_end_hands_out_dimes_halves_and_twos():
    evening = after(*suggestions.mile_end_kit(n.Evening()).events)
    assert [colour.value for colour in evening.colours] == [10, 50, 200]
    assert suggestions.usual_stack(evening, 2000) == (("white", 20), ("red", 16), ("blue", 5))


def test_a_tables_own_colours_outlive_stakes_that_they_fit():
    evening = after(n.SetColours((n.Colour("green", 25), n.Colour("black", 100))))
    kept, replaced = (
        after(*suggestions.kit_from(evening, Currency(), c).events, evening=evening)
        for c in (25, 1)
    )
    assert [c.name for c in kept.colours] == ["green", "black"]
    assert [c.value for c in replaced.colours] == [1, 5, 25]


def test_the_usual_buy_in_follows_the_table():
    last_week = after(n.Arrive("Ann", 1, 50), n.Arrive("Ben", 2, 80), n.Arrive("Cy", 3, 80))
    assert suggestions.usual_buy_in(n.Evening()) == 200
    assert suggestions.usual_buy_in(n.Evening(), [last_week]) == 80
    assert suggestions.usual_buy_in(after(n.Arrive("Di", 1, 60)), [last_week]) == 60
    assert suggestions.usual_buy_in(after(n.SetMinimum(100)), [last_week]) == 100


def test_a_regular_gets_their_old_chair_if_it_is_free():
    last_week = after(n.Arrive("Ann", 5, 50), n.Arrive("Ben", 2, 50))
    tonight = after(n.Arrive("Cy", 2, 50))
    assert [suggestions.usual_chair(tonight, who, [last_week]) for who in ("ANN", "Ben")] == [5, 3]
    full = after(*(n.Arrive(f"P{chair}", chair, 1) for chair in range(1, 13)))
    with pytest.raises(Refusal, match="Every seat"):
        suggestions.usual_chair(full, "Ann")
