"""Every hand that a deck holds, against the counts that combinatorics gives."""

import random
from collections import Counter
from itertools import combinations, combinations_with_replacement

import pytest

from dealerbox.cards import DECK, RANKS
from dealerbox.ranking import EXTRA_HANDS, Ranking, best, strength

HANDS_AND_VALUES = {
    "straight_flush": (40, 10),
    "four_of_a_kind": (624, 156),
    "full_house": (3_744, 156),
    "flush": (5_108, 1_277),
    "straight": (10_200, 10),
    "three_of_a_kind": (54_912, 858),
    "two_pair": (123_552, 858),
    "one_pair": (1_098_240, 2_860),
    "high_card": (1_302_540, 1_277),
}


def one_of_each_pattern():
    for ranks in combinations_with_replacement(RANKS, 5):
        if len(set(ranks)) > 1:
            yield [rank + suit for rank, suit in zip(ranks, "cdhsc", strict=True)]
        if len(set(ranks)) == 5:
            yield [rank + "h" for rank in ranks]


def test_all_five_card_hands():
    counts = Counter(map(strength, combinations(DECK, 5)))
    kind_of = {made.strength: made.kind for made in map(best, one_of_each_pattern())}
    assert (counts.total(), len(counts)) == (2_598_960, 7_462)
    found = {}
    for value in sorted(counts, reverse=True):
        hands, values = found.get(kind_of[value], (0, 0))
        found[kind_of[value]] = hands + counts[value], values + 1
    assert list(found.items()) == list(HANDS_AND_VALUES.items())


def test_the_fast_path_scores_as_the_general_reader_does():
    rng = random.Random(7)
    decks = [DECK, DECK[:16], DECK[-24:], DECK[::2]]
    dealt = [rng.sample(rng.choice(decks), rng.randint(5, 7)) for _ in range(8_000)]
    for cards in [*one_of_each_pattern(), *dealt]:
        general = best(cards, at_most="five_of_a_kind")
        assert best(cards) == general
        assert strength(cards) == general.strength


def test_all_three_card_hands():
    kinds = Counter(best(hand, Ranking("three-card")).kind for hand in combinations(DECK, 3))
    assert kinds == {
        "straight_flush": 48,
        "three_of_a_kind": 52,
        "straight": 720,
        "flush": 1_096,
        "one_pair": 3_744,
        "high_card": 16_440,
    }


@pytest.mark.long
def test_all_five_card_hands_with_the_extra_hands():
    ranking = Ranking(extra_hands=EXTRA_HANDS)
    kinds = Counter(best(hand, ranking).kind for hand in combinations(DECK, 5))
    for kind in ("big_tiger", "little_tiger", "big_dog", "little_dog"):
        assert kinds[kind] == 4 * (4**5 - 4)  # four choices of gap, any suits but a flush
    assert kinds["blaze"] == 3 * 6 * 6 * 4  # the odd rank, two pairs, the odd card
    # A suit, four of its cards and any other card, less the straights, dogs and tigers so suited.
    assert kinds["four_flush"] == 4 * 715 * 39 - (10 + 16) * 4 * 5 * 3
    assert kinds["two_pair"] == 123_552 - kinds["blaze"]
