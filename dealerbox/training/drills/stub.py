"""The stub count: how many cards should be left in the dealer's hand."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from dealerbox.bots import Manner
from dealerbox.games.call import GameCall
from dealerbox.games.house_rules import Rules
from dealerbox.hand import Hand
from dealerbox.hand.events import Deal, Event
from dealerbox.training.practice_hand import DEEP, PracticeHand, practice_setup, seek
from dealerbox.training.question import Drill, Question, Row, Slide
from dealerbox.words import counted

# For each level: the games, each with its most players and its last round of betting.
GAMES = (
    (("holdem", 8, 3), ("omaha", 8, 3)),
    (("seven-card-stud", 7, 4), ("razz", 7, 4)),
    (("five-card-draw", 6, 1), ("deuce-to-seven-triple-draw", 5, 3), ("badugi", 6, 3)),
)
FOLDERS = Manner(fold=0.2, raise_=0.25, shove=0)


def how_many_left(hand: Hand, events: Sequence[Event]) -> Question | None:
    """None once the deck is so short that burns or discards may have gone back into it."""
    dealt: Counter[int | None] = Counter()
    for event in events:
        if isinstance(event, Deal):
            dealt[event.seat] += len(event.cards)
    board, size = dealt.pop(None, 0), hand.game.deck_size
    held = sum(dealt.values())
    short = hand.reshuffled or hand.stub <= len(hand.seats)
    if short or hand.replaced or size - held - board - hand.burns != hand.stub:
        return None
    # Each number of cards that somebody was dealt, and how many players were dealt that many.
    hand_sizes = sorted(Counter(dealt.values()).items())
    rows = [
        Row(f"{counted(n, 'player')} got", counted(cards, "card") + (" each" if n > 1 else ""))
        for cards, n in hand_sizes
    ]
    if board:
        rows.append(Row("The board has", counted(board, "card")))
    burns = f"{hand.burns}, one after each round of betting" if hand.burns else "0"
    gone = " − ".join(str(count) for count in (size, held, board, hand.burns) if count)
    return Question(
        skill="stub",
        setting=f"{hand.game.name}, once {hand.street.lower()} is dealt.",
        ask="How many cards are in the stub?",
        rows=tuple(rows),
        right=hand.stub,
        working=(
            f"To the players: {' + '.join(f'{n} × {cards}' for cards, n in hand_sizes)} = {held}",
            f"Burn cards: {burns}",
            f"{gone} = {hand.stub}",
        ),
        slips=(
            (hand.stub + hand.burns, "The burn cards have left the stub too."),
            (hand.stub + board, "The board has left the stub too."),
            (hand.stub - 1, "There is no burn before the first deal."),
            (size - hand.stub, "You gave the number that have gone."),
        ),
        hand=hand,
        events=tuple(events),
    )


def _make(chance: Random, level: int, rules: Rules) -> Question:
    def attempt() -> Question | None:
        key, most, last = chance.choice(GAMES[level - 1])
        setup = practice_setup(chance, GameCall(game=key), rules, [DEEP] * chance.randint(3, most))
        practice = PracticeHand(setup, chance, FOLDERS)
        reached = practice.to_round(chance.randint(1, last))
        return how_many_left(practice.hand, practice.events) if reached else None

    return seek(attempt)


DRILL = Drill(
    "stub",
    "The stub count",
    5,
    ("Hold'em and Omaha", "Stud, with folds", "Draw games"),
    _make,
    (
        Slide(
            "Prove the deck is whole",
            "The stub is what is left in your hand. From 52, take the players' cards, the board "
            "and a burn for each street after the first. If your count differs, a card is astray.",
            (
                Row("Hold'em, six players", "12"),
                Row("The board", "5"),
                Row("Burn cards", "3"),
                Row("The stub: 52 − 20", "32"),
            ),
        ),
    ),
)
