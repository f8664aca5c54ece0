"""Naming a hand: the first thing that a beginner learns."""

from random import Random

from msgspec.structs import replace

from dealerbox.games.call import GameCall
from dealerbox.games.house_rules import Rules
from dealerbox.hand import wilds
from dealerbox.ranking import classes
from dealerbox.training.cases import ANY, Case, deal_showdown, won_with
from dealerbox.training.practice_hand import seek
from dealerbox.training.question import Drill, Question, Slide, card_row, shuffled
from dealerbox.training.showdowns import game_words, main_pot, shown_rows

GAMES = ("five-card-draw", "holdem", "omaha")  # by level

# Each class that is asked about: the cards that make it likely, and what it is.
KINDS = {
    "high_card": (ANY, "High card is no pair, no straight and no flush."),
    "one_pair": (ANY, "One pair is two cards of one rank, and nothing better."),
    "two_pair": (Case(random_ranks=6), "Two pair is two cards of one rank and two of another."),
    "three_of_a_kind": (Case(random_ranks=5), "Three of a kind is three of a rank, with no pair."),
    "straight": (Case(ranks="6789TJ"), "A straight is five ranks in a row."),
    "flush": (Case(one_suit=True), "A flush is five cards of one suit."),
    "full_house": (Case(random_ranks=2), "A full house is three of one rank and two of another."),
    "four_of_a_kind": (Case(random_ranks=2), "Four of a kind is all four cards of one rank."),
}


def _make(chance: Random, level: int, rules: Rules) -> Question:
    call, kind = GameCall(game=GAMES[level - 1]), chance.choice(list(KINDS))
    if kind == "high_card" and call.game == "omaha":
        kind = "straight"
    likely, meaning = KINDS[kind]
    hand = seek(
        lambda: deal_showdown(chance, call, rules, 1, replace(likely, matches=won_with(kind)))
    )
    holding = main_pot(hand).awards[0].holding
    assert holding
    titles = {each.kind: each.title for each in classes(wilds.ranking(hand, hand.game.shares[0]))}
    wrong = chance.sample([other for other in KINDS if other != kind], 3)
    kinds, right = shuffled(chance, kind, wrong)
    working = []
    if hand.game.from_hole:
        working.append("Take exactly two hole cards, and three from the board.")
    if hand.board:
        five = "-".join(card[0].replace("T", "10") for card in holding.cards)
        working.append(f"The best five are {five}.")
    return Question(
        skill="hands",
        setting=game_words(hand),
        ask=f"What does {hand.name(0)} have?",
        rows=shown_rows(hand, {0: holding.cards}),
        choices=tuple(titles[each] for each in kinds),
        choice_ids=kinds,
        right=right,
        working=(*working, f"{hand.name(0)} has {holding.name}.", meaning),
        slips=tuple(((kinds.index(other),), KINDS[other][1]) for other in wrong),
        hand=hand,
    )


DRILL = Drill(
    "hands",
    "Naming hands",
    3,
    ("Five cards", "The best five of seven", "Two from the hand"),
    _make,
    (
        Slide(
            "The ranking of hands: the top five",
            "A poker hand is five cards. A straight is five ranks in a row, and a flush is five of "
            "one suit. A full house is three of one rank and two of another. Each class here beats "
            "any hand below it, and no suit is better than another.",
            (
                card_row("Straight flush", "Jh Th 9h 8h 7h"),
                card_row("Four of a kind", "9s 9h 9d 9c Kd"),
                card_row("Full house", "Ts Th Tc 7s 7d"),
                card_row("Flush", "Ad Qd 9d 7d 6d"),
                card_row("Straight", "Qc Jd Ts 9h 8c"),
            ),
        ),
        Slide(
            "The ranking of hands: the rest",
            "Within a class the higher ranks win. An ace is high, but may also start the lowest "
            "straight, 5-4-3-2-A. A straight never wraps round it.",
            (
                card_row("Three of a kind", "8s 8h 8c Kd 6s"),
                card_row("Two pair", "Js Jd 7h 7c As"),
                card_row("One pair", "Ks Kd Th 8c 6s"),
                card_row("High card", "As Jd 9c 8h 6s"),
            ),
        ),
    ),
)
