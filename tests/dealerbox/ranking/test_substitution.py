"""Reasoning about wild cards and bugs gives what trying every substitution gives."""

import random
from collections import Counter
from itertools import combinations, pairwise, product

import pytest
from msgspec.structs import replace

from dealerbox.cards import DECK, JOKER
from dealerbox.ranking import EXTRA_HANDS, Ranking, Wilds, best, best_exactly, classes
from tests.support import brute_force_ranking

RANKINGS = {
    "high": Ranking(),
    "ace-or-king bug": Ranking(bug_ranks="AK"),
    "double-ace flush": Ranking(double_ace_flush=True, extra_hands=("four_flush",)),
    "extra hands": Ranking(extra_hands=EXTRA_HANDS, bug_ranks="AK"),
    "short deck": Ranking("short-deck", extra_hands=("big_dog", "big_tiger", "blaze")),
    "three-card": Ranking("three-card"),
    "a5": Ranking("a5"),
    "a6": Ranking("a6"),
    "27": Ranking("27"),
    "badugi": Ranking("badugi"),
}


def deal(rng, ranking, most_wilds):
    """Cards of which at least one is wild or a bug, often from few ranks or suits."""
    ranks, size = (
        brute_force_ranking.ranks_of(ranking.scale),
        brute_force_ranking.size_of(ranking.scale),
    )
    deck = [card for card in DECK if card[0] in ranks]
    start = rng.randrange(len(ranks))
    close, suits = (ranks * 2)[start : start + rng.choice((4, 6))], rng.sample("cdhs", 2)
    deck = rng.choice(
        [deck, [c for c in deck if c[0] in close], [c for c in deck if c[1] in suits]]
    )
    count = rng.choice([n for n in (1, 1, 1, 2, 2, 2, 3, 3, 4, 5) if n <= most_wilds])
    cards = rng.sample(deck, max(count, size + rng.choice((0, 0, 1, 2, 2, 3))))
    jokers = rng.randint(0, min(count, 2))
    cards[:jokers] = [JOKER] * jokers
    special = sorted(set(cards[:count]))
    bug_share = rng.choice((0, 0.5, 1))
    bugs = frozenset(card for card in special if rng.random() < bug_share)
    rng.shuffle(cards)
    return cards, Wilds(frozenset(special) - bugs, bugs)


def check(made, hands, cards, ranking, wilds):
    """Compare one made hand with the search, and return the search's value."""
    expected = brute_force_ranking.best_of(hands, ranking, wilds)
    case = f"{cards} {wilds} {made}"
    assert (made.kind, "".join(card[0] for card in made.plays_as)) == expected[1:], case
    assert brute_force_ranking.value(made.plays_as, ranking) == expected, case
    assert sorted(made.cards) in [sorted(hand) for hand in hands], case
    roles = list(zip(made.cards, made.plays_as, strict=True))
    assert all(card == role or card in wilds.wild | wilds.bugs for card, role in roles), case
    bugs = [role for card, role in roles if card in wilds.bugs]
    others = [role for card, role in roles if card not in wilds.bugs]
    assert brute_force_ranking.bugs_allowed(bugs, others, made.kind, ranking), case
    assert made.natural == (
        brute_force_ranking.best_at_face_value(hands, ranking, wilds) == expected
    ), case
    assert bool(made.wild_note) != made.natural, case
    return expected


def agree(ranking, hands, most_wilds):
    rng, seen, kinds = random.Random(str(ranking)), [], Counter()
    size = brute_force_ranking.size_of(ranking.scale)
    for _ in range(hands):
        cards, wilds = deal(rng, ranking, most_wilds)
        made = best(cards, ranking, wilds)
        expected = check(
            made, brute_force_ranking.whole_hands(cards, ranking), cards, ranking, wilds
        )
        seen.append((made.strength, expected[0]))
        kinds[made.kind] += 1
        if len(cards) >= size + 2 and ranking.scale != "badugi":
            ways = product(combinations(cards[:4], 2), combinations(cards[4:], size - 2))
            made = best_exactly(cards[:4], cards[4:], 2, ranking, wilds)
            expected = check(made, [a + b for a, b in ways], cards, ranking, wilds)
            seen.append((made.strength, expected[0]))
    for (weaker, value), (stronger, next_value) in pairwise(sorted(seen)):
        assert value < next_value if weaker < stronger else value == next_value
    brute_force_ranking.substituted.cache_clear()
    brute_force_ranking.cached_value.cache_clear()
    return kinds


@pytest.mark.parametrize("name", RANKINGS)
def test_a_sample_agrees(name):
    agree(RANKINGS[name], 60, most_wilds=2)


@pytest.mark.parametrize("name", ["extra hands", "27"])
def test_a_sample_with_many_wilds_agrees(name):
    agree(RANKINGS[name], 15, most_wilds=4)


@pytest.mark.long
@pytest.mark.parametrize("name", RANKINGS)
def test_ten_thousand_hands_of_each_ranking_agree(name):
    ranking = RANKINGS[name]
    kinds = agree(ranking, 10_000, most_wilds=5)
    if ranking.scale not in brute_force_ranking.LOWS:
        assert set(kinds) == {row.kind for row in classes(ranking, wild=True)}


@pytest.mark.parametrize("name", [n for n in RANKINGS if n not in brute_force_ranking.LOWS])
def test_a_called_class_is_a_ceiling_and_costs_nothing_below_it(name):
    ranking, rng = RANKINGS[name], random.Random(name)
    ladder = [row.kind for row in classes(ranking, wild=True)]
    for _ in range(60):
        cards, wilds = deal(rng, ranking, 4)
        wholes = [
            best(hand, ranking, wilds) for hand in brute_force_ranking.whole_hands(cards, ranking)
        ]
        for place, called in enumerate(ladder):
            made = best(cards, ranking, wilds, at_most=called)
            assert made.kind in ladder[place:]
            assert not Counter(made.cards) - Counter(cards)
            assert all(made.strength >= w.strength for w in wholes if w.kind in ladder[place:])


@pytest.mark.parametrize("name", RANKINGS)
def test_the_order_of_the_cards_changes_nothing(name):
    ranking, rng = replace(RANKINGS[name], natural_wins_tie=True), random.Random(name)
    for _ in range(200):
        cards, wilds = deal(rng, ranking, 5)
        assert best(cards, ranking, wilds) == best(cards[::-1], ranking, wilds)
