"""Picking the winner, a drill for each family of games."""

from collections.abc import Callable, Sequence
from random import Random

from msgspec.structs import replace

from dealerbox.games.call import GameCall
from dealerbox.games.house_rules import Rules
from dealerbox.training import cases
from dealerbox.training.practice_hand import seek
from dealerbox.training.question import Drill, Question, Slide, card_row
from dealerbox.training.showdowns import main_pot, who_wins

HOLDEM, OMAHA, STUD = (GameCall(game=key) for key in ("holdem", "omaha", "seven-card-stud"))
RAZZ, BADUGI = GameCall(game="razz"), GameCall(game="badugi")
DEUCE_SEVEN = GameCall(game="deuce-to-seven-triple-draw")
DEUCES, BASEBALL = GameCall(game="five-card-draw", wild=("2",)), replace(STUD, wild=("3", "9"))


def _who_wins_questions(
    *levels: Sequence[tuple[GameCall, cases.Case]],
) -> Callable[[Random, int, Rules], Question]:
    """A drill's `make`, from the games and cases that each of its levels draws on."""

    def make(chance: Random, level: int, rules: Rules) -> Question:
        call, case = chance.choice(levels[level - 1])
        players = 2 if level == 1 else chance.randint(3, level + 1)
        hand = seek(lambda: cases.deal_showdown(chance, call, rules, players, case))
        return replace(who_wins(hand, main_pot(hand), hand.game.shares[0]), case=case.key)

    return make


HOLDEM_DRILL = Drill(
    "holdem",
    "Hold'em winners",
    3,
    ("Two players", "Kickers and ties", "The board plays, and counterfeits"),
    _who_wins_questions(
        [(HOLDEM, cases.ANY)],
        [(HOLDEM, case) for case in (cases.ANY, cases.KICKER, cases.TIE)],
        [
            (HOLDEM, case)
            for case in (cases.KICKER, cases.BOARD_PLAYS, cases.COUNTERFEIT, cases.FLUSHES)
        ],
    ),
    (
        Slide(
            "The best five of seven",
            "Each player uses any five of their two cards and the board. With equal pairs, the "
            "highest other card, the kicker, decides. A sixth card never counts.",
            (
                card_row("Board", "Ks 9d 7c 4h 2s", plays="Ks 9d 7c"),
                card_row("Ann", "Kh Qd", "wins", plays="Kh Qd"),
                card_row("Ben", "Kc Jd"),
            ),
        ),
        Slide(
            "A pair can be counterfeited",
            "Two higher pairs on the board push Ann's threes out of her hand, and Ben's queen wins "
            "it. If nobody can improve on the board, everyone shares the pot.",
            (
                card_row("Board", "Js Jd 8c 8h 5s", plays="Js Jd 8c 8h"),
                card_row("Ann", "3h 3d"),
                card_row("Ben", "Qc 2d", "wins", plays="Qc"),
            ),
        ),
    ),
)

OMAHA_DRILL = Drill(
    "omaha",
    "Omaha winners",
    6,
    ("Two players", "Exactly two must play", "One suited card, and kickers"),
    _who_wins_questions(
        [(OMAHA, cases.ANY)],
        [(OMAHA, cases.ANY), (OMAHA, cases.TWO_MUST_PLAY)],
        [(OMAHA, case) for case in (cases.ONE_SUITED, cases.TWO_MUST_PLAY, cases.KICKER)],
    ),
    (
        Slide(
            "Two from the hand, three from the board",
            "Always exactly two and three. Ann's one heart makes no flush, however many are on the "
            "board, so Ben's two small ones win. Read the board first, and ask what it allows.",
            (
                card_row("Board", "Kh 9h 7h 4h 2s", plays="Kh 9h 7h"),
                card_row("Ann", "Ah As Qd Jc"),
                card_row("Ben", "5h 3h Tc Td", "wins", plays="5h 3h"),
            ),
        ),
    ),
)

STUD_DRILL = Drill(
    "stud",
    "Stud winners",
    6,
    ("Two players", "Kickers", "Three pairs, and close flushes"),
    _who_wins_questions(
        [(STUD, cases.ANY)],
        [(STUD, cases.ANY), (STUD, cases.EQUAL_PAIRS)],
        [(STUD, case) for case in (cases.EQUAL_PAIRS, cases.THREE_PAIRS, cases.FLUSHES)],
    ),
    (
        Slide(
            "Seven cards each, five play",
            "Look for a flush, then a straight, then matching ranks. Three pairs are only two "
            "pair: the best two, with the highest card that is left.",
            (
                card_row("Ann", "Js Jd 8c 8h 5s 5d Kc"),
                card_row("Ben", "Qs Qd 3c 3h 9s 7d 2c", "wins", plays="Qs Qd 3c 3h 9s"),
            ),
        ),
    ),
)

LOWBALL_DRILL = Drill(
    "lowball",
    "Lowball winners",
    5,
    ("Razz", "Deuce-to-seven", "Close lows, and badugi"),
    _who_wins_questions(
        [(RAZZ, cases.LOW)],
        [(DEUCE_SEVEN, cases.LOW), (DEUCE_SEVEN, cases.FALSE_LOW)],
        [
            (RAZZ, cases.CLOSE_LOW),
            (DEUCE_SEVEN, cases.CLOSE_LOW),
            (DEUCE_SEVEN, cases.FALSE_LOW),
            (BADUGI, cases.LOW),
        ],
    ),
    (
        Slide(
            "Read a low from the top down",
            "Take five unpaired cards and read them as a number, highest first: 76,432 is less "
            "than 76,521. In razz the ace is low, and straights and flushes do not count.",
            (
                card_row("Ann", "7s 6d 5c 2h As"),
                card_row("Ben", "7d 6c 4h 3s 2d", "wins", plays="4h"),
            ),
        ),
        Slide(
            "Deuce-to-seven, and badugi",
            "In deuce-to-seven the ace is high, and straights and flushes count against you. In "
            "badugi only cards of different suits and ranks play: more cards win, then lower ones.",
            (
                card_row("Best 2-7", "7c 5d 4h 3s 2c"),
                card_row("A straight", "6c 5h 4d 3c 2s"),
                card_row("Best badugi", "4s 3h 2d Ac"),
                card_row("Three cards", "6s 4h 2d 9d", plays="6s 4h 2d"),
            ),
        ),
    ),
)

WILD_DRILL = Drill(
    "wild",
    "Wild cards",
    8,
    ("Deuces wild", "Seven cards", "Eight wild cards"),
    _who_wins_questions(
        [(DEUCES, cases.WILD_DECIDES), (DEUCES, cases.Case(ranks="29TJQKA"))],
        [
            (replace(STUD, wild=("2",)), case)
            for case in (cases.WILD_DECIDES, cases.Case(ranks="2789TJQKA"))
        ],
        [(BASEBALL, case) for case in (cases.WILD_DECIDES, cases.FIVE_ALIKE)],
    ),
    (
        Slide(
            "A wild card is whatever is best",
            "Count the wild cards first, then try the classes from the top. Five of a kind beats a "
            "straight flush. Here deuces are wild.",
            (
                card_row("Five queens", "Qs Qh Qd 2c 2h", plays="2c 2h"),
                card_row("Straight flush", "9s 8s 2d 6s 5s", plays="2d"),
                card_row("Three kings", "Kd Kc 2s 9h 4c", plays="2s"),
            ),
        ),
    ),
)
