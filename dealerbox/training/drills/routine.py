"""The routine of a hand: the forced bets, the first card and each street's cards."""

from random import Random
from typing import NamedTuple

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
    SeatChoices,
    button_words,
    practice_setup,
    seek,
    seek_evenly,
)
from dealerbox.training.question import Drill, Question, Row, Slide, shuffled
from dealerbox.words import counted, listed, sentence


class _Cards(NamedTuple):
    """The cards of one street: so many down and up to each player, or so many to the board."""

    down: int = 0
    up: int = 0
    board: int = 0


GAMES = ("holdem", "omaha", "seven-card-stud", "razz")
# Wrong choices are drawn from these.
FIRST_STREETS = (_Cards(down=2), _Cards(down=4), _Cards(down=2, up=1), _Cards(down=5))
LATER_STREETS = (_Cards(up=1), _Cards(down=1), _Cards(board=1), _Cards(board=3))
STEADY = Manner(fold=0.15, raise_=0.3, shove=0)


def _seat_rows(hand: Hand) -> tuple[Row, ...]:
    return (Row(f"Clockwise: {', '.join(SeatChoices(hand, hand.live()).names)}"),)


def forced_bets(hand: Hand) -> Question | None:
    """Before the first card: who posts the blind, or what the antes come to."""
    players, stakes = hand.setup.players, hand.setup.stakes
    working = tuple(line.text for line in opening_lines(hand))
    big = [n for n, player in enumerate(players) if player.blind == stakes.big_blind > 0]
    if len(big) == 1:
        choices = SeatChoices(hand, hand.live())
        small = [n for n, player in enumerate(players) if 0 < player.blind < stakes.big_blind]
        return Question(
            skill="routine",
            setting=f"{title(hand.setup)}. {button_words(hand)}",
            ask="Who posts the big blind?",
            rows=_seat_rows(hand),
            choices=choices.names,
            chairs=choices.chairs,
            right=choices.answer(big),
            working=working,
            slips=tuple(
                (choices.answer([n]), f"{hand.name(n)} posts the small blind.") for n in small
            ),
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
    choices = SeatChoices(hand, order)
    return Question(
        skill="routine",
        setting=f"{hand.game.name}. {button_words(hand)}",
        ask="Who gets the first card?",
        rows=_seat_rows(hand),
        choices=choices.names,
        chairs=choices.chairs,
        right=choices.answer(order[:1]),
        working=(
            f"The deal starts on the button's {hand.rules.deal_from}",
            f"It goes {', '.join(map(hand.name, order))}",
        ),
        slips=((choices.answer(order[-1:]), "The button gets the last card."),),
        hand=hand,
    )


def _deal_words(cards: _Cards, *, burn: bool) -> str:
    parts = [f"{count} {way}" for count, way in ((cards.down, "down"), (cards.up, "up")) if count]
    what = f"{listed(parts)} each" if parts else f"{cards.board} to the board"
    return sentence(f"burn, then {what}" if burn else what)


def next_cards(before: Hand, hand: Hand, chance: Random) -> Question | None:
    """Asked as a street begins. `before`, one event earlier, shows whether a card was burnt."""
    asked, step = options(hand), hand.task.step
    if not (isinstance(asked, Dealing) and isinstance(step, DealStep)) or asked.short:
        return None
    if hand.task.seat is not None or hand.burns < before.burns:
        return None
    owed, burn = asked.owed[0], hand.burns > before.burns
    if owed.seat is None:
        cards = _Cards(board=len(owed.faces))
    else:
        cards = _Cards(down=owed.faces.count("D"), up=owed.faces.count("U"))
    streets = LATER_STREETS if hand.rounds else FIRST_STREETS
    other = chance.choice([street for street in streets if street != cards])
    wrong_burn = (cards, not burn)
    deals, answer = shuffled(chance, (cards, burn), [wrong_burn, (other, True), (other, False)])
    moment = f"{before.street}: the betting is over" if hand.rounds else "A new hand"
    slip = "Burn a card after each round of betting." if burn else "No card is burnt here."
    return Question(
        skill="routine",
        setting=f"{hand.game.name}. {moment}.",
        ask="What do you deal?",
        choices=tuple(_deal_words(street, burn=burns) for street, burns in deals),
        choice_ids=deals,
        right=answer,
        working=(f"{hand.street}: {_deal_words(cards, burn=burn).lower()}.",),
        slips=(((deals.index(wrong_burn),), slip),),
        hand=hand,
    )


def steady_table(chance: Random, rules: Rules, players: int, call: GameCall) -> PracticeHand:
    setup = practice_setup(chance, call, rules, [DEEP] * players, button_moves=True)
    return PracticeHand(setup, chance, STEADY)


def _make(chance: Random, level: int, rules: Rules) -> Question:
    def attempt() -> Question | None:
        players = chance.randint(2, 3) if level == 3 else chance.randint(4, 7)
        practice = steady_table(chance, rules, players, GameCall(game=chance.choice(GAMES)))
        if level != 2:
            return chance.choice((forced_bets, first_card))(practice.hand)
        rounds = chance.randint(0, 4)
        if not practice.until(lambda hand: hand.rounds >= rounds):
            return None
        return next_cards(practice.steps[-1][0] if rounds else practice.hand, practice.hand, chance)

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
