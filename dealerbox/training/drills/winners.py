"""Reading hands and picking winners, a drill for each family of games."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from msgspec.structs import replace

from dealerbox.games.call import GameCall
from dealerbox.games.house import Rules
from dealerbox.hand import Hand, wilds
from dealerbox.ranking import classes, three_pairs
from dealerbox.training.felt import seek
from dealerbox.training.question import Drill, Question, Slide, card_row, shuffled
from dealerbox.training.showdowns import (
    Case,
    game_words,
    judged,
    main_pot,
    misreadings,
    shown_rows,
    who_wins,
)
from dealerbox.words import sentence


def misleads(hand: Hand, share: int = 0) -> bool:
    """A dealer who had one rule wrong would pay somebody else."""
    asked = hand.game.shares[share]
    awards = main_pot(hand).awards
    winners = sorted(a.seat for a in awards if (a.share == "low") == bool(share))
    return any(seats != winners for seats, _ in misreadings(hand, asked))


def _close(hand: Hand) -> bool:
    return main_pot(hand).awards[0].why.startswith("Both")


def _board_plays(hand: Hand) -> bool:
    assert hand.result
    return any(set(holding.cards) == set(hand.board) for holding in hand.result.holdings)


def _counterfeited(hand: Hand) -> bool:
    assert hand.result
    return any(
        len({card[0] for card in hand.seats[holding.seat].cards}) == 1
        and not set(hand.seats[holding.seat].cards) <= set(holding.cards)
        and holding.kind == "two_pair"
        for holding in hand.result.holdings
    )


def _one_suited(hand: Hand) -> bool:
    suit, count = Counter(card[1] for card in hand.board).most_common(1)[0]
    lone = any([card[1] for card in seat.cards].count(suit) == 1 for seat in hand.seats)
    return count >= 4 and lone and misleads(hand)


def _two_flushes(hand: Hand) -> bool:
    assert hand.result
    return [holding.kind for holding in hand.result.holdings].count("flush") > 1


def _won_with(*kinds: str) -> Callable[[Hand], bool]:
    return lambda hand: any(a.holding and a.holding.kind in kinds for a in main_pot(hand).awards)


ANY = Case()
KICKER = Case("kicker", lambda hand: "kicker" in main_pot(hand).awards[0].why, some_ranks=8)
EQUAL_PAIRS = Case("kicker", KICKER.holds, twins=True)
TIE = Case("tie", lambda hand: main_pot(hand).awards[1:], some_ranks=6)
BOARD_PLAYS = Case("the board plays", _board_plays, some_ranks=6)
COUNTERFEIT = Case("counterfeited pair", _counterfeited, some_ranks=5)
FLUSHES = Case("flush against flush", _two_flushes, one_suit=True)
ONE_SUITED = Case("one suited card", _one_suited, one_suit=True)
TWO_MUST_PLAY = Case("two must play", misleads, some_ranks=7)
THREE_PAIRS = Case(
    "three pairs", lambda hand: any(three_pairs(seat.cards) for seat in hand.seats), some_ranks=7
)
LOW = Case(ranks="A23456789")
CLOSE_LOW = Case("the same top card", _close, ranks="A23456789")
FALSE_LOW = Case("an ace or a straight", misleads, ranks="A2345678")
WILD_DECIDES = Case("a wild card decides", misleads)
FIVE_ALIKE = Case("the highest hands", _won_with("five_of_a_kind", "straight_flush"))

HOLDEM, OMAHA, STUD = (GameCall(game=key) for key in ("holdem", "omaha", "seven-card-stud"))
RAZZ, BADUGI = GameCall(game="razz"), GameCall(game="badugi")
DEUCE_SEVEN = GameCall(game="deuce-to-seven-triple-draw")
DRAW = GameCall(game="five-card-draw")
DEUCES, BASEBALL = replace(DRAW, wild=("2",)), replace(STUD, wild=("3", "9"))


def _picking(
    *levels: Sequence[tuple[GameCall, Case]],
) -> Callable[[Random, int, Rules], Question]:
    def make(chance: Random, level: int, rules: Rules) -> Question:
        call, case = chance.choice(levels[level - 1])
        players = 2 if level == 1 else chance.randint(3, level + 1)
        hand = seek(lambda: judged(chance, call, rules, players, case))
        return replace(who_wins(hand, main_pot(hand), hand.game.shares[0]), case=case.name)

    return make


def _name_it(chance: Random, level: int, rules: Rules) -> Question:
    call = (DRAW, HOLDEM, OMAHA)[level - 1]
    kind = chance.choice(list(LIKELY))
    if kind == "high_card" and call is OMAHA:
        kind = "straight"
    case = replace(LIKELY[kind], holds=_won_with(kind))
    hand = seek(lambda: judged(chance, call, rules, 1, case))
    holding = main_pot(hand).awards[0].holding
    assert holding
    titles = {each.kind: each.title for each in classes(wilds.ranking(hand, hand.game.shares[0]))}
    wrong = chance.sample([titles[other] for other in LIKELY if other != kind], 3)
    choices, right = shuffled(chance, titles[kind], wrong)
    rows = shown_rows(hand, {0: holding.cards})
    return Question(
        skill="hands",
        setting=game_words(hand),
        ask=f"What does {hand.name(0)} have?",
        rows=rows,
        choices=choices,
        right=right,
        working=(
            *["Take exactly two hole cards, and three from the board."] * (call is OMAHA),
            f"The five that play: {' '.join(holding.cards)}",
            f"{sentence(holding.name)}.",
        ),
        hand=hand,
    )


LIKELY = {
    "high_card": ANY,
    "one_pair": ANY,
    "two_pair": Case(some_ranks=6),
    "three_of_a_kind": Case(some_ranks=5),
    "straight": Case(ranks="6789TJ"),
    "flush": Case(one_suit=True),
    "full_house": Case(some_ranks=2),
    "four_of_a_kind": Case(some_ranks=2),
}

HANDS_DRILL = Drill(
    "hands",
    "Naming hands",
    3,
    ("Five cards", "The best five of seven", "Two from the hand"),
    _name_it,
    (
        Slide(
            "The ranking of hands: the top five",
            "A poker hand is five cards. A higher class beats any hand of a lower one, and no suit "
            "is better than another. The best is first.",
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

HOLDEM_DRILL = Drill(
    "holdem",
    "Hold'em winners",
    3,
    ("Two players", "Kickers and ties", "The board plays, and counterfeits"),
    _picking(
        [(HOLDEM, ANY)],
        [(HOLDEM, case) for case in (ANY, KICKER, TIE)],
        [(HOLDEM, case) for case in (KICKER, BOARD_PLAYS, COUNTERFEIT, FLUSHES)],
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
    _picking(
        [(OMAHA, ANY)],
        [(OMAHA, ANY), (OMAHA, TWO_MUST_PLAY)],
        [(OMAHA, case) for case in (ONE_SUITED, TWO_MUST_PLAY, KICKER)],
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
    _picking(
        [(STUD, ANY)],
        [(STUD, ANY), (STUD, EQUAL_PAIRS)],
        [(STUD, case) for case in (EQUAL_PAIRS, THREE_PAIRS, FLUSHES)],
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
    _picking(
        [(RAZZ, LOW)],
        [(DEUCE_SEVEN, LOW), (DEUCE_SEVEN, FALSE_LOW)],
        [(RAZZ, CLOSE_LOW), (DEUCE_SEVEN, CLOSE_LOW), (DEUCE_SEVEN, FALSE_LOW), (BADUGI, LOW)],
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
    _picking(
        [(DEUCES, WILD_DECIDES), (DEUCES, Case(ranks="29TJQKA"))],
        [(replace(STUD, wild=("2",)), case) for case in (WILD_DECIDES, Case(ranks="2789TJQKA"))],
        [(BASEBALL, case) for case in (WILD_DECIDES, FIVE_ALIKE)],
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
