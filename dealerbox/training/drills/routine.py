"""The routine of a hand: the forced bets, the first card and each street's cards."""

from random import Random

from dealerbox.bots import Manner
from dealerbox.engine import options
from dealerbox.engine.narration import opening_lines
from dealerbox.games.call import GameCall
from dealerbox.games.format import DealStep
from dealerbox.games.house_rules import Rules
from dealerbox.hand import Hand
from dealerbox.hand.options import Dealing
from dealerbox.hand.titles import title
from dealerbox.training.practice_hand import (
    DEEP,
    PracticeHand,
    button_words,
    practice_setup,
    seat_choices,
    seek,
    seek_evenly,
)
from dealerbox.training.question import Drill, Question, Row, Slide, shuffled
from dealerbox.words import counted, listed, sentence

GAMES = ("holdem", "omaha", "seven-card-stud", "razz")
DEALS = ("DD", "DDDD", "DDU", "DDDDD"), ("U", "D", "board 1", "board 3")
STEADY = Manner(fold=0.15, raise_=0.3, shove=0)


def _seat_rows(hand: Hand) -> tuple[Row, ...]:
    return (Row(f"Clockwise: {', '.join(seat_choices(hand, hand.live())[0])}"),)


def forced_bets(hand: Hand) -> Question | None:
    """Before the first card: who posts the blind, or what the antes come to."""
    players, stakes = hand.setup.players, hand.setup.stakes
    working = tuple(line.text for line in opening_lines(hand))
    big = [n for n, player in enumerate(players) if player.blind == stakes.big_blind > 0]
    if len(big) == 1:
        choices, answer = seat_choices(hand, hand.live())
        small = [n for n, player in enumerate(players) if 0 < player.blind < stakes.big_blind]
        return Question(
            skill="routine",
            setting=f"{title(hand.setup)}. {button_words(hand)}",
            ask="Who posts the big blind?",
            rows=_seat_rows(hand),
            choices=choices,
            right=answer(big),
            working=working,
            slips=tuple((answer([n]), f"{hand.name(n)} posts the small blind.") for n in small),
            hand=hand,
        )
    if not hand.pot or {seat.ante * len(players) for seat in hand.seats} != {hand.pot}:
        return None
    ante = hand.money(hand.seats[0].ante)
    return Question(
        skill="routine",
        setting=f"{title(hand.setup)}. Call for antes of {ante}.",
        ask="What must the antes come to?",
        rows=_seat_rows(hand),
        currency=stakes.currency,
        right=hand.pot,
        working=(f"{counted(len(players), 'player')} × {ante} = {hand.money(hand.pot)}",),
        slips=((hand.pot - hand.seats[0].ante, "One ante is missing."),),
        hand=hand,
    )


def first_card(hand: Hand) -> Question:
    order = hand.deal_order()
    choices, answer = seat_choices(hand, order)
    return Question(
        skill="routine",
        setting=f"{hand.game.name}. {button_words(hand)}",
        ask="Who gets the first card?",
        rows=_seat_rows(hand),
        choices=choices,
        right=answer(order[:1]),
        working=(
            f"The deal starts on the button's {hand.rules.deal_from}",
            f"It goes {', '.join(map(hand.name, order))}",
        ),
        slips=((answer(order[-1:]), "The button gets the last card."),),
        hand=hand,
    )


def _deal_words(cards: str, *, burn: bool) -> str:
    parts = [f"{cards.count(f)} {way}" for f, way in (("D", "down"), ("U", "up")) if f in cards]
    what = f"{listed(parts)} each" if parts else f"{cards[-1]} to the board"
    return sentence("burn, then " * burn + what)


def next_cards(before: Hand, hand: Hand, chance: Random) -> Question | None:
    """As a street begins. `before` is the hand one event earlier, so that the burn shows."""
    asked, step = options(hand), hand.task.step
    if not (isinstance(asked, Dealing) and isinstance(step, DealStep)) or asked.short:
        return None
    if hand.task.seat is not None or hand.burns < before.burns:
        return None
    owed, burn = asked.owed[0], hand.burns > before.burns
    cards = owed.faces if owed.seat is not None else f"board {len(owed.faces)}"
    other = chance.choice([deal for deal in DEALS[hand.rounds > 0] if deal != cards])
    right, unburnt = _deal_words(cards, burn=burn), _deal_words(cards, burn=not burn)
    wrong = [unburnt, _deal_words(other, burn=True), _deal_words(other, burn=False)]
    choices, answer = shuffled(chance, right, wrong)
    moment = f"{before.street}: the betting is over" if hand.rounds else "A new hand"
    slip = "Burn a card after each round of betting." if burn else "No card is burnt here."
    return Question(
        skill="routine",
        setting=f"{hand.game.name}. {moment}.",
        ask="What do you deal?",
        choices=choices,
        right=answer,
        working=(f"{hand.street}: {right.lower()}.",),
        slips=(((choices.index(unburnt),), slip),),
        hand=hand,
    )


def steady_table(chance: Random, rules: Rules, players: int, call: GameCall) -> PracticeHand:
    setup = practice_setup(chance, call, rules, [DEEP] * players, button_moves=True)
    return PracticeHand(setup, chance, STEADY)


def _make(chance: Random, level: int, rules: Rules) -> Question:
    def attempt() -> Question | None:
        players = chance.randint(2, 3) if level == 3 else chance.randint(4, 7)
        felt = steady_table(chance, rules, players, GameCall(game=chance.choice(GAMES)))
        if level != 2:
            return chance.choice((forced_bets, first_card))(felt.hand)
        rounds = chance.randint(0, 4)
        if not felt.until(lambda hand: hand.rounds >= rounds):
            return None
        return next_cards(felt.steps[-1][0] if rounds else felt.hand, felt.hand, chance)

    return seek_evenly(chance, attempt) if level == 2 else seek(attempt)


DRILL = Drill(
    "routine",
    "Blinds and the deal",
    3,
    ("Before the cards", "Each street", "Short-handed"),
    _make,
    (
        Slide(
            "Before the cards",
            "The button marks whose deal it is. Call for the forced bets: an ante from everyone, "
            "or blinds from the two players on its left. With two players, the button posts the "
            "small blind. Deal one card at a time, clockwise from the button's left.",
            (
                Row("First on the left", "small blind"),
                Row("Second", "big blind"),
                Row("The button", "the last card"),
            ),
            {"mile-end": "the deal starts on the button's right"},
        ),
        Slide(
            "The streets",
            "A street is some cards and a round of betting. After each, pull in the bets, burn the "
            "top card (put it aside unseen), and deal the next. The board is the cards that "
            "everyone shares.",
            (
                Row("Hold'em", "2 down"),
                Row("Omaha", "4 down"),
                Row("Then, to the board", "3, 1, 1"),
                Row("Stud and razz", "2 down, 1 up"),
                Row("Then, to each player", "up, up, up, down"),
            ),
        ),
    ),
)
