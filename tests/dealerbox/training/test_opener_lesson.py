"""What the trainer says about who starts in stud is what the engine does."""

import pytest

from dealerbox.cards import parse_cards
from dealerbox.engine import apply, options, start
from dealerbox.games.call import GameCall
from dealerbox.games.catalogue import Catalogue
from dealerbox.games.house_rules import preset
from dealerbox.games.stakes import Stakes
from dealerbox.hand import events as ev
from dealerbox.hand.options import Dealing
from dealerbox.hand.setup import Player, set_up
from dealerbox.play.draft import stay_in
from dealerbox.training.drills.opener import DRILL, who_starts
from tests.support.seated_table import NAMES

BRING_IN, LATER_STREETS = DRILL.lesson
SUIT_NAMES = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}


def with_up_cards(game, boards, house="home"):
    """The hand at the first turn after the last of these cards. Nobody has bet or folded."""
    players = [Player(NAMES[n], n + 1, 100) for n in range(len(boards))]
    call, boards = GameCall(game=game), [list(board) for board in boards]
    hand = start(set_up(Catalogue().game(game), call, preset(house), Stakes(), players))
    while any(boards):
        if isinstance(asked := options(hand), Dealing):
            seat, faces = asked.owed[0].seat, asked.owed[0].faces
            cards = tuple(boards[seat].pop(0) if face == "U" else "??" for face in faces)
            hand = apply(hand, ev.Deal(seat, cards))
        else:
            hand = apply(hand, stay_in(asked))
    return hand


def starting_card(game, cards, house="home"):
    return cards[options(with_up_cards(game, [[card] for card in cards], house)).seat]


def cards_of(row):
    return [view.card for view in row.cards]


def lowest_suit_first():
    """By the engine: whichever deuce brings it in is the lowest of those that are left."""
    left, order = ["2s", "2h", "2c", "2d"], []
    while left:
        order.append(starting_card("seven-card-stud", [*left, "Kd"]))
        left.remove(order[-1])
    return order


@pytest.mark.parametrize(("game", "row"), [("seven-card-stud", 1), ("stud-eight", 1), ("razz", 2)])
def test_the_card_that_the_lesson_marks_brings_it_in_from_any_seat(game, row):
    cards = cards_of(BRING_IN.rows[row])
    for turn in range(len(cards)):
        assert (starting_card(game, cards[turn:] + cards[:turn]),) == BRING_IN.rows[row].plays


def test_the_lesson_and_the_advice_give_the_engines_order_of_suits():
    order = lowest_suit_first()
    assert cards_of(BRING_IN.rows[0]) == order
    question = who_starts(with_up_cards("seven-card-stud", [["4d"], ["4c"], ["9s"]]))
    first, second, third, fourth = (SUIT_NAMES[card[1]] for card in order)
    advice = f"{first} are lowest, then {second}, {third} and {fourth}"
    assert any(advice in mistake for _, mistake in question.slips)


@pytest.mark.parametrize(
    ("game", "lesson"),
    [
        ("seven-card-stud", "In stud it falls to the {} up-card, with the ace {}"),
        ("razz", "in razz to the {}, with the ace {}"),
    ],
)
def test_the_lesson_and_the_advice_put_the_ace_where_the_engine_does(game, lesson):
    worst = starting_card(game, parse_cards("2c 8d Kh"))
    ace_is_worse = starting_card(game, (worst, "As")) == "As"
    end = {"2c": "lowest", "Kh": "highest"}[worst]
    ace = "low" if ace_is_worse == (end == "lowest") else "high"
    assert lesson.format(end, ace) in BRING_IN.text
    question = who_starts(with_up_cards(game, [["As"], ["8d"], ["9h"]]))
    assert f"The ace is {ace} for this bring-in." in [mistake for _, mistake in question.slips]


def test_at_mile_end_nobody_brings_it_in_and_the_best_card_starts():
    assert list(BRING_IN.house_notes) == ["mile-end"]
    asked = options(with_up_cards("seven-card-stud", [["4c"], ["Ah"], ["9s"]], "mile-end"))
    assert (asked.seat, asked.bring_in) == (1, 0)


def test_the_board_that_the_lesson_marks_starts():
    hand = with_up_cards("seven-card-stud", [cards_of(row) for row in LATER_STREETS.rows])
    assert [row.label for row in LATER_STREETS.rows if row.plays] == [hand.name(options(hand).seat)]
