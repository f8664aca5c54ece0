"""Hands as they come up at the table, each worked out from the rules."""

from itertools import combinations, pairwise

import pytest

from dealerbox.cards import DECK, JOKER, parse_cards, spell
from dealerbox.ranking import (
    EXTRA_HANDS,
    NO_WILDS,
    Ranking,
    Wilds,
    best,
    best_exactly,
    classes,
    deciding_point,
    showing,
    three_pairs,
    why,
)
from dealerbox.refusal import Refusal

HIGH, SHORT, THREE = Ranking(), Ranking("short-deck"), Ranking("three-card")
A5, A6, DEUCE_SEVEN, BADUGI = Ranking("a5"), Ranking("a6"), Ranking("27"), Ranking("badugi")
EIGHT = Ranking("a5", qualifier=8)
EXTRAS = Ranking(extra_hands=EXTRA_HANDS)
JOKERS = Wilds(frozenset([JOKER]))
BUG = Wilds(bugs=frozenset([JOKER]))
DEUCES = Wilds(frozenset(parse_cards("2c 2d 2h 2s")))
QUEENS = Wilds(frozenset(parse_cards("Qc Qd Qh Qs")))


def hand(cards, ranking=HIGH, wilds=NO_WILDS, at_most=""):
    return best(parse_cards(cards), ranking, wilds, at_most=at_most)


def omaha(hole, board, ranking=HIGH, wilds=NO_WILDS, at_most=""):
    return best_exactly(parse_cards(hole), parse_cards(board), 2, ranking, wilds, at_most=at_most)


def board(cards, ranking=HIGH, wilds=NO_WILDS):
    return showing(parse_cards(cards), ranking, wilds)


def descending(hands):
    return all(a.strength > b.strength for a, b in pairwise(hands))


@pytest.mark.parametrize(
    ("cards", "name", "laid_out"),
    [
        ("Ac 2d 3h 4s 5c", "a five-high straight", "5c 4s 3h 2d Ac"),
        ("5d Ad 9d Qd 7d", "an ace-high flush", "Ad Qd 9d 7d 5d"),
        ("Jc Jd Tc Th Ts", "tens full of jacks", "Ts Th Tc Jd Jc"),
        ("Ts Js Qs Ks As", "a royal flush", "As Ks Qs Js Ts"),
        ("3c 3d Jc Jd Tc Th", "jacks and tens", "Jd Jc Th Tc 3d"),
        ("Qc Ks Ad 2h 3c", "ace high", "Ad Ks Qc 3c 2h"),
        ("Qc 4s Qd 9h 2c", "a pair of queens", "Qd Qc 9h 4s 2c"),
        ("Kc Kd Kh 6s 2c", "three kings", "Kh Kd Kc 6s 2c"),
        ("6c 6d 6h 6s 2c 2d 9h", "four sixes", "6s 6h 6d 6c 9h"),
        ("4h 5h 6h 7h 8h 9c Ah", "an eight-high straight flush", "8h 7h 6h 5h 4h"),
        ("9c 9s Td Jh Qc Kc Kh", "a king-high straight", "Kh Qc Jh Td 9s"),
        ("9c 9d 9h 4c 4d 4s Ac", "nines full of fours", "9h 9d 9c 4s 4d"),
        ("2c 4c 6c 9c Kc 2s 4s 6s 9s Ks 7d Qh", "a king-high flush", "Ks 9s 6s 4s 2s"),
        ("5h 6h 7h 8h", "eight high", "8h 7h 6h 5h"),
        ("2c", "deuce high", "2c"),
    ],
)
def test_high_hands_are_named_and_laid_out(cards, name, laid_out):
    made = hand(cards)
    assert (made.name, spell(made.cards), made.natural) == (name, laid_out, True)


def test_a_queen_high_straight_beats_an_eight_high_one():
    assert descending([hand("8c 9d Th Js Qc"), hand("4c 5d 6h 7s 8d"), hand("Ac 2d 3h 4s 5c")])


@pytest.mark.parametrize(
    ("ranking", "hands"),
    [
        (A5, ["5c4c3c2cAc", "6c4d3h2sAc", "KcQdJhTs9c", "AcAd2h3s4c", "2c2dAh3s4c", "AcAd2h2s3c"]),
        (A6, ["6c4d3h2sAc", "KcQdJhTsAc", "AcAdKhQsJc", "2c2dAh3s4c", "5c4d3h2sAc", "6c4c3c2cAc"]),
        (DEUCE_SEVEN, ["7c5d4h3s2c", "KcQdJhTs8c", "Ac5d4h3s2c", "2c2d3h4s5c", "6c5d4h3s2c"]),
        (SHORT, ["6c6d6h6s7c", "6c7c8c9cJc", "AcAdAhKsKc", "6c7d8h9sTc", "Ac6d7h8s9c"]),
        (SHORT, ["Ac6d7h8s9c", "AcAdAhKsQc"]),
        (THREE, ["Ac2c3c", "AcAdAh", "QcKdAh", "2c3d4h", "Ac2d3h", "AcKcJc", "AcAdKh", "KcAd2h"]),
        (BADUGI, ["Ac2d3h4s", "KcQdJhTs", "Ac2d3h3s", "Ac2d4h4s", "Ac2d3d4d", "AcAdAhAs"]),
        (
            EXTRAS,
            [
                *("7h5h4h3h2h", "KcQdJhTs8c", "KcQdTh9s8c", "8c7d5h4s3c", "AcKdJhTs9c"),
                *("7c6d5h3s2c", "AcKdQhJsTc", "2c2d2h3s4c", "KcKdJhJsQc", "QcQdJhJsKc"),
                *("AcAdKhKsQc", "3c3d2h2s4c", "Jh4h3h2h5c", "Th6h4h2hKc", "Th6h4h2hTc"),
                "AcAdKhQsJc",
            ],
        ),
    ],
)  # fmt: skip
def test_each_scale_puts_hands_in_order(ranking, hands):
    assert descending(hand(cards, ranking) for cards in hands)


@pytest.mark.parametrize(
    ("ranking", "name"), [(DEUCE_SEVEN, "7-5-4-3-2"), (A6, "6-4-3-2-A"), (A5, "5-4-3-2-A")]
)
def test_the_best_low_there_is(ranking, name):
    assert hand("Ac 2d 3h 4s 5c 6d 7h 8s 9c Td Jh Qs Kc", ranking).name == name


def test_the_best_omaha_low_is_the_wheel_even_in_one_suit():
    assert omaha("As 2s Kd Kc", "3s 4s 5s Jh 9c", A5).name == "5-4-3-2-A"


@pytest.mark.parametrize(
    ("cards", "ranking", "name"),
    [
        ("Tc 8d 5h 3s Ac", A5, "10-8-5-3-A"),
        ("Kc Kd 4h 4s 9c 9d Qh", A5, "a pair of fours"),
        ("Ac 5d 4h 3s 2c", DEUCE_SEVEN, "A-5-4-3-2"),
        ("Ac 5c 4c 3c 2c", DEUCE_SEVEN, "an ace-high flush"),
        ("7c 5c 4c 3c 2c 2d", DEUCE_SEVEN, "7-5-4-3-2"),
        ("8c 5d 3h As", BADUGI, "an 8-5-3-A badugi"),
        ("7c 4d 2h 9h", BADUGI, "a three-card 7-4-2"),
        ("7c 4c Ac 9c", BADUGI, "a one-card ace"),
        ("Ac Kc Qc", THREE, "an ace-high straight flush"),
        ("Ac 6d 7h 8s 9c", SHORT, "a nine-high straight"),
        ("Kc Qd Th 9s 8c", EXTRAS, "a big tiger"),
        ("Th 6h 4h 2h Kc", EXTRAS, "a ten-high four-flush"),
        ("7c 5d 4h 3s 2c", Ranking("27", extra_hands=EXTRA_HANDS), "7-5-4-3-2"),
    ],
)
def test_names_on_other_scales(cards, ranking, name):
    assert hand(cards, ranking).name == name


def test_a_low_must_qualify():
    assert hand("8c 7d 6h 5s 4c Kd Kh", EIGHT).name == "8-7-6-5-4"
    assert hand("9c 4d 3h 2s Ac Ad 2h", EIGHT) is None
    assert hand("9c 4d 3h 2s Ac", Ranking("a5", qualifier=9)).name == "9-4-3-2-A"
    assert hand("4d 3h 2s Ac", EIGHT) is None
    assert hand("7c 6d 5h 4s 3c", Ranking("27", qualifier=8)) is None
    assert hand("Ac 2d 3h 3s", Ranking("badugi", qualifier=8)) is None


@pytest.mark.parametrize(
    ("cards", "ranking", "wilds", "name", "note"),
    [
        ("Qc 9d 9h 4s 2c", HIGH, QUEENS, "three nines", "the Qc plays as a nine"),
        ("Qc 9d Th Js Kc", HIGH, QUEENS, "a king-high straight", ""),
        ("9d 2h 3c 4h 5d 6s 8c", HIGH, DEUCES, "a nine-high straight", "the 2h plays as a seven"),
        ("9c 9d 9h Jk Jk", HIGH, JOKERS, "five nines", "two jokers play as nines"),
        ("3c 3d 3h 2c 2d", HIGH, DEUCES, "five threes", "the 2d and the 2c play as threes"),
        ("Ah 9h 6h 3h Jk", HIGH, JOKERS, "an ace-high flush",
         "the joker plays as the king of hearts"),
        ("Ah 9h 6h 3h Jk", Ranking(double_ace_flush=True), BUG, "an ace-high flush",
         "the joker plays as the ace of hearts"),
        ("9c 9d 9h Kc 4s Jk Jk", HIGH, BUG, "nines full of aces", "two jokers play as aces"),
        ("9c 9d 9h Kc 4s Jk Jk", Ranking(bug_ranks="AK"), BUG, "kings full of nines",
         "two jokers play as kings"),
        ("Jc Td 8h 7s Jk", HIGH, BUG, "a jack-high straight", "the joker plays as a nine"),
        ("Ac Ad Ah As Jk", HIGH, BUG, "five aces", "the joker plays as an ace"),
        ("7c 6d 5h 2s Jk", EXTRAS, JOKERS, "a little dog", "the joker plays as a four"),
        ("7c 6d 5h 2s Jk", EXTRAS, BUG, "ace high", "the joker plays as an ace"),
        ("5c 4d 2h As Jk", A5, JOKERS, "5-4-3-2-A", "the joker plays as a three"),
        ("5c 4d 2h As Jk", A5, BUG, "5-4-3-2-A", "the joker plays as a three"),
        ("6c 5d 4h 3s Jk", DEUCE_SEVEN, JOKERS, "8-6-5-4-3", "the joker plays as an eight"),
        ("6c 5d 4h 3s Jk", DEUCE_SEVEN, BUG, "a six-high straight", "the joker plays as a deuce"),
        ("7h 5h 4h 3h 2h", DEUCE_SEVEN, DEUCES, "7-5-4-3-2", "the 2h plays as the deuce of spades"),
        ("7c 4d 2h Jk", BADUGI, BUG, "a 7-4-2-A badugi", "the joker plays as an ace"),
        ("6c 5d 4h Jk Jk", A5, JOKERS, "6-5-4-2-A",
         "one joker plays as a deuce and one joker plays as an ace"),
    ],
)  # fmt: skip
def test_what_wild_cards_become(cards, ranking, wilds, name, note):
    made = hand(cards, ranking, wilds)
    assert (made.name, made.wild_note) == (name, note)


def test_a_wild_queen_is_any_card():
    for four in combinations(parse_cards("Ah Kh Jh Th 9h 9c 9d Ac"), 4):
        by_trying = max(best([*four, card]).strength for card in DECK if card not in four)
        assert best([*four, "Qs"], HIGH, QUEENS).strength == by_trying


def test_five_of_a_kind_beats_a_royal_flush():
    assert descending([hand("3c 3d 3h 2c 2d", HIGH, DEUCES), hand("As Ks Qs Js Ts", HIGH, DEUCES)])


def test_a_wild_hand_ties_a_natural_one_unless_the_house_says_otherwise():
    wild, natural = "9d 2h 5d 6s 8c", "9h 7c 5d 6s 8c"
    assert hand(wild, HIGH, DEUCES).strength == hand(natural, HIGH, DEUCES).strength
    strict = Ranking(natural_wins_tie=True)
    hands = [hand(cards, strict, DEUCES) for cards in ("9d 2h 7d 6s 8c", natural, wild)]
    assert descending(hands)
    assert why(*hands[1:]) == "Both have a nine-high straight: the natural hand wins the tie."


def test_a_real_card_plays_before_a_wild_one():
    assert spell(hand("Jk Tc Jc Qc Kc Ac", HIGH, JOKERS).cards) == "Ac Kc Qc Jc Tc"
    assert spell(hand("Jk Ac 2c 3c 4c 5c", A5, JOKERS).cards) == "5c 4c 3c 2c Ac"


def test_a_blank_joker_and_an_unknown_card_play_as_nothing():
    assert spell(hand("Ah Kh Qh Jh Jk").cards) == "Ah Kh Qh Jh"
    assert hand("Ah Kh Qh Jh ??").name == "ace high"
    assert descending([hand("Ah Kh Qh Jh 2c"), hand("Ah Kh Qh Jh Jk")])
    assert descending([hand("Kc Kd Kh Ks Qc", A5), hand("Ac 2d 3h 4s Jk", A5)])
    assert omaha("Ah Jk Jk ??", "2h 5h 9h").name == "ace high"
    for ranking in (HIGH, A5, BADUGI):
        assert hand("Jk", ranking).name == board("??", ranking).name == "nothing"


def test_omaha_takes_exactly_two_from_the_hand():
    assert omaha("Ah Ks Qd 7c", "2h 5h 9h Jh 3c").name == "ace high"
    assert omaha("4h 6h Tc Td", "2h 5h 9h Jh 3c").name == "a jack-high flush"
    assert omaha("Ac Ad Ah As", "2h 5c 9h").name == "a pair of aces"
    assert omaha("2c 2d 2h 2s", "Kh 5c 9h", HIGH, DEUCES).name == "three kings"
    assert omaha("Ac 2d 3h 4s", "5c 6d Kh Qs Jc", EIGHT) is None
    assert omaha("Ac 2d 3h 4s", "5c 6d") is None
    assert omaha("Ac 2d 3h Ks", "3c 4h 5s Kc", BADUGI).name == "a 5-4-2-A badugi"


@pytest.mark.parametrize(
    ("cards", "called", "name", "laid_out"),
    [
        ("4h 5h 6h 7h 8h 9c", "flush", "an eight-high flush", "8h 7h 6h 5h 4h"),
        ("4h 5h 6h 7h 8h 9c", "straight", "a nine-high straight", "9c 8h 7h 6h 5h"),
        ("Kc Kd Kh 9s 9c 5d 2h", "two_pair", "kings and nines", "Kh Kd 9s 9c 5d"),
        ("Kc Kd Kh 9s 9c", "one_pair", "a pair of kings", "Kh Kd 9s"),
        ("Kc Kd 7h 9s 2c", "flush", "a pair of kings", "Kd Kc 9s 7h 2c"),
    ],
)
def test_a_player_who_speaks_is_held_to_the_call(cards, called, name, laid_out):
    made = hand(cards, at_most=called)
    assert (made.name, spell(made.cards)) == (name, laid_out)


def test_an_omaha_player_is_held_to_the_call():
    assert omaha("4h 6h Tc Td", "2h 5h 9h Jh Qc", at_most="one_pair").name == "a pair of tens"


def test_boards_count_only_matching_ranks():
    assert descending(board(cards) for cards in ("Qc 2d Qh", "8c 8d Kh", "Tc Jc 9c"))
    assert descending(board(cards) for cards in ("2c2d2h2s", "3c3d3h4s", "AcAdKhKs", "AcAdKhQs"))
    assert board("5h 6h 7h 8h 9h", EXTRAS).name == "nine high"
    assert board("5h 6h 7h", THREE).name == "seven high"
    assert board("9h 2c Kd", HIGH, DEUCES).name == "a pair of kings"
    assert board("9h Jk Kd", HIGH, BUG).name == "ace high"
    strict = Ranking(natural_wins_tie=True)
    assert board("Kh 2c", strict, DEUCES).strength == board("Kd Ks", strict, DEUCES).strength


def test_the_lowest_board_leads_in_a_low_game():
    assert descending(board(c, EIGHT) for c in ("Ac 2c 4c", "Kc Qd Jh", "Ad Ah 2s", "3c 3d 3h"))
    assert descending(board(c, A5) for c in ("Ac", "2c", "Kc"))
    assert descending(board(c, DEUCE_SEVEN) for c in ("2c", "Kc", "Ac"))
    assert board("2h 3h 4h 5h 6h", DEUCE_SEVEN).name == "6-5-4-3-2"
    assert board("Kh Jk", A5, JOKERS).name == "K-A"


@pytest.mark.parametrize(
    ("winner", "loser", "ranking", "reason"),
    [
        ("Ac2d3h4s5c", "9c9d9hKs2c", HIGH, "Beats three nines."),
        ("KcKd3h4s5c", "9c9dAhKs2c", HIGH, "Beats a pair of nines."),
        ("9h9s6c6dQc", "9h9s6c6d4c", HIGH,
         "Both have nines and sixes: the queen kicker beats the four."),
        ("AsKsTs4s2s", "AhKh9h6h3h", HIGH, "Both have an ace-high flush: the ten beats the nine."),
        ("9h9s6c5dQc", "9c9d6hQd", HIGH, "Both have a pair of nines: the five kicker plays."),
        ("5h6s7d8c9h", "5c6c7c8d9d", HIGH, "Both have a nine-high straight: a tie."),
        ("7c5d4h3s2c", "8c5d4h3s2c", A5, "Beats 8-5-4-3-2."),
        ("8c5d4h3s2c", "8d6d4h3sAc", A5, "Both have an eight low: the five is lower than the six."),
        ("4c4d9h3s2c", "4h4sJh3d2d", A5,
         "Both have a pair of fours: the nine is lower than the jack."),
        ("KcQdJhTs", "Ac2d3h3s", BADUGI, "Beats a three-card 3-2-A."),
        ("Kc5d4h3s2c", "Ac2d3h4s", A5, "Beats 4-3-2-A, which is short of cards."),
    ],
)  # fmt: skip
def test_the_deciding_point(winner, loser, ranking, reason):
    assert why(hand(winner, ranking), hand(loser, ranking)) == reason


@pytest.mark.parametrize(
    ("winner", "loser", "scale", "point"),
    [
        ("Ks Kd 9c 5h 2s", "Kh Kc 9d 5s 2d", "high", "tie"),
        ("Ks Kd 9c 5h 2s", "Qh Qc 9d 5s 2d", "high", "better-hand"),
        ("Ks Kd 9c 9h 2s", "Kh Kc 8d 8s Ad", "high", "better-hand"),
        ("Ks Kd 9c 5h 3s", "Kh Kc 9d 5s 2d", "high", "kicker"),
        ("As Qs 9s 5s 3s", "Ah Jh 9h 5h 3h", "high", "higher-card"),
        ("8s 5d 3c 2h As", "8d 7c 4h 3s 2d", "a5", "lower-card"),
        ("Ks Qd Jc 9h 8s", "4h 3s 2d Ac", "a5", "more-cards"),
    ],
)
def test_the_deciding_point_has_a_kind(winner, loser, scale, point):
    assert deciding_point(hand(winner, Ranking(scale)), hand(loser, Ranking(scale))) == point


@pytest.mark.parametrize(
    ("ranking", "count"),
    [
        *[(HIGH, 10), (EXTRAS, 16), (SHORT, 10), (THREE, 6), (A5, 6), (A6, 9), (DEUCE_SEVEN, 9)],
        *[(BADUGI, 4), (EIGHT, 1), (Ranking("short-deck", extra_hands=EXTRA_HANDS), 14)],
    ],
)
def test_the_chart_is_in_order_and_its_examples_are_true(ranking, count):
    rows = classes(ranking, wild=True)
    examples = [best(row.example, ranking, JOKERS) for row in rows]
    assert len(rows) == count
    assert [made.kind for made in examples] == [row.kind for row in rows]
    assert descending(examples)


def test_the_chart_has_five_of_a_kind_only_with_wild_cards():
    assert classes(HIGH)[0].title == "Straight flush"
    assert classes(HIGH, wild=True)[0].title == "Five of a kind"


def test_the_hong_kong_triple():
    assert three_pairs(parse_cards("3c 3d Jc Jd Tc Th As"))
    assert not three_pairs(parse_cards("3c 3d Jc Jd Tc Th Ts"))
    assert not three_pairs(parse_cards("3c 3d Jc Jd Jk Jk ?? ??"))
    assert not three_pairs(())


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: hand("Ac Ac 2d 3h 4s"), "The Ac is in this hand twice"),
        (lambda: omaha("Ac Kd 2d 3h", "Ac 7d 8h"), "The Ac is in this hand twice"),
        (lambda: best(["Ac", "1x"]), "'1x' is not a card"),
        (lambda: hand("Ac Kd", at_most="blaze"), "no hand called blaze"),
        (lambda: Ranking("razz"), "'razz' is not a scale"),
        (lambda: Ranking(extra_hands=("skeet",)), "'skeet' is not an extra hand"),
        (lambda: Ranking(bug_ranks="Q"), "Choose A or AK"),
    ],
)
def test_bad_input_is_refused(attempt, message):
    with pytest.raises(Refusal, match=message):
        attempt()
