"""The machine's pay tables, and the hint against listing every draw."""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace

from dealerbox.bank.best_hold import holds, outcomes
from dealerbox.bank.video_poker import Machine
from dealerbox.cards import DECK, RANKS, parse_cards
from dealerbox.refusal import Refusal

RUNS = {frozenset(("A" + RANKS)[n : n + 5]) for n in range(10)}
SHAPES = {(4, 2): "four_of_a_kind", (3, 2): "full_house", (3, 3): "three_of_a_kind"}


def line(cards):
    """Written apart from the box's own ranking."""
    ranks = [card[0] for card in cards]
    different = frozenset(ranks)
    if len(different) < 5:
        most = max(different, key=ranks.count)
        if len(different) == 4:
            return "jacks_or_better" if most in "JQKA" else "one_pair"
        return SHAPES.get((ranks.count(most), len(different)), "two_pair")
    if len({card[1] for card in cards}) > 1:
        return "straight" if different in RUNS else "high_card"
    if different == set("TJQKA"):
        return "royal_flush"
    return "straight_flush" if different in RUNS else "flush"


def every_draw(cards, held):
    stub = [card for card in DECK if card not in cards]
    return Counter(line(held + drawn) for drawn in combinations(stub, 5 - len(held)))


def deals(count):
    made = ["As Ks Qs Js 9s", "Ah 2h 3h 4d 4c", "9s 9h 9d Jc Jh"]
    return [*map(parse_cards, made), *(tuple(Random(n).sample(DECK, 5)) for n in range(count))]


@pytest.mark.parametrize("cards", deals(3), ids=" ".join)
def test_the_counts_agree_with_brute_force(cards):
    some = [*(held for n in range(2, 6) for held in combinations(cards, n)), cards[:1]]
    for held in some:
        assert outcomes(cards, held) == every_draw(cards, held)


def check_hint(cards):
    pays, worths = Machine(0).pays, {}
    for places in (places for n in range(6) for places in combinations(range(5), n)):
        counts = every_draw(cards, tuple(cards[place] for place in places))
        back = sum(pays.get(name, 0) * ways for name, ways in counts.items())
        worths[frozenset(places)] = Fraction(back, counts.total())
    ranked = holds(cards, pays)
    assert {hold.places: hold.worth for hold in ranked} == worths
    assert ranked[0].worth == max(worths.values())


def test_the_hint_agrees_with_all_two_and_a_half_million_draws():
    check_hint(Machine(seed=1).deal().cards)


@pytest.mark.long
@pytest.mark.parametrize("cards", deals(12), ids=" ".join)
def test_the_hint_agrees_on_more_deals(cards):
    check_hint(cards)


@pytest.mark.parametrize(
    ("cards", "keep"),
    [
        ("As Ks Qs Js 9s", "As Ks Qs Js"),  # break a flush for four to a royal
        ("4s 4h Ks Qd 9c", "4s 4h"),
        ("4s 4h 8s Qs 9s", "4s 8s Qs 9s"),
        ("Js Jh 8s 3s 2s", "Js Jh"),
        ("2s 4h 7d 9c Th", ""),
    ],
)
def test_plays_from_the_usual_strategy(cards, keep):
    cards = parse_cards(cards)
    assert {cards[n] for n in holds(cards, Machine(0).pays)[0].places} == set(keep.split())


@pytest.mark.parametrize(
    ("cards", "nine_six", "eight_five"),
    [
        ("As Ks Qs Js Ts", 250, 250),
        ("As 2s 3s 4s 5s", 50, 50),
        ("9s 9h 9d 9c 5s", 25, 25),
        ("9s 9h 9d 5c 5s", 9, 8),
        ("Ks 9s 7s 6s 5s", 6, 5),
        ("9h 8s 7s 6s 5s", 4, 4),
        ("9s 9h 9d 6c 5s", 3, 3),
        ("9s 9h 6d 6c 5s", 2, 2),
        ("Js Jh 7d 6c 5s", 1, 1),
        ("Ts Th Ad 6c 5s", 0, 0),
        ("As Kh Qd 6c 5s", 0, 0),
    ],
)
def test_every_line_pays(cards, nine_six, eight_five):
    for table, each in ("9/6", nine_six), ("8/5", eight_five):
        for coins in range(1, 6):
            machine = replace(Machine(0, table, coins).deal(), cards=parse_cards(cards))
            won = 4000 if (each, coins) == (250, 5) else each * coins
            assert machine.hold(frozenset(range(5))).draw().credits == 100 - coins + won


def test_a_draw_keeps_the_held_cards_and_never_brings_one_back():
    machine = Machine(seed=3, credits=1000)
    for _ in range(50):
        dealt = machine.deal()
        machine = dealt.hold(frozenset({1, 3})).draw()
        assert machine.cards[1::2] == dealt.cards[1::2]
        assert len({*machine.cards, *dealt.cards}) == 8


def test_the_bet_cannot_change_in_mid_hand_or_pass_the_credits():
    with pytest.raises(Refusal, match="Draw to this hand first"):
        Machine(0, coins=1).deal().set_up(coins=5, table="9/6")
    with pytest.raises(Refusal, match="too few credits"):
        Machine(0, credits=4).deal()
