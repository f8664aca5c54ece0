"""What a record may and may not say: cards it cannot have dealt, and the house's usual ways."""

import pytest

from dealerbox.refusal import Refusal
from tests.support.written_hands import BLINDS, STUD, answer, deal, played

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
FIVES = ["".join(DECK[n : n + 5]) for n in range(0, 50, 5)]
ANTES = {"ante": 1, "min_bet": 2, "small_bet": 2, "big_bet": 4}


def each(players, action):
    return "".join(f"p{n} {action}," for n in range(1, players + 1))


def throwing(hands):
    return "".join(f"p{n} sd {cards}," for n, cards in enumerate(hands, 1))


def refuses_last(variant, stacks, actions, **more):
    return played(variant, stacks, actions, **more).refused_at == actions.strip(",").count(",") + 1


def test_the_bring_in_is_posted_once():
    dealt = deal("????9h", "????2c", "????Ks")
    assert refuses_last("F7S", [99] * 3, dealt + "p2 pb, p3 pb", **STUD)
    assert answer("F7S", [99, 1, 99], dealt + "p3 pb, p1 pb", **STUD)["stacks"] == [95, 0, 95]


@pytest.mark.parametrize(("cards", "refused"), [("AhAs2c", True), ("AhAs3d", False)])
def test_as_a_last_resort_a_drawer_gets_others_discards_but_not_their_own(cards, refused):
    actions = deal(*FIVES) + each(10, "cc") + throwing(hand[:6] for hand in FIVES)
    assert refuses_last("five-card-draw", [99] * 10, actions + deal(cards), **ANTES) == refused


@pytest.mark.parametrize(("cards", "refused"), [("2c2d", False), ("4c4d", True), ("2s3c", True)])
def test_the_reshuffle_takes_earlier_discards_and_not_this_draws(cards, refused):
    hands, drawn = FIVES[:6], ["".join(DECK[n : n + 3]) for n in range(30, 48, 3)]
    actions = deal(*hands) + each(6, "cc") + throwing(hand[:6] for hand in hands) + deal(*drawn)
    actions += each(6, "cc") + throwing(hand[6:] for hand in hands) + deal("AcAd", cards)
    assert refuses_last("F2L3D", [99] * 6, actions, **ANTES) == refused


@pytest.mark.parametrize(
    "actions",
    [
        deal("Jk2c", "Jk3c"),
        deal("Jk2c", "3d4d") + "p2 cc, p1 cc, d db Jk5c6c",
        deal("????", "AsAd") + "p2 cbr 50, p1 cc, p1 sm AsKd",
    ],
)
def test_a_face_down_card_cannot_turn_up_elsewhere(actions):
    assert refuses_last("NT", [50, 50], actions, _call={"jokers": 1}, **BLINDS)


def test_a_card_known_only_from_a_show_or_a_discard_cannot_be_dealt():
    unknown = deal("??" * 5, "??" * 5) + "p1 cc, p2 cc, p1 sd As, p2 sd,"
    assert refuses_last("five-card-draw", [99, 99], unknown + deal("As"), **ANTES)
    shown = deal("????2c", "????3c") + "p1 pb, p2 cc, p1 sm AsAd2c,"
    shown += deal("4d", "5d") + deal("9c", "9d") + deal("Jh", "Jc")
    assert refuses_last("F7S", [4, 4], shown + deal("", "As"), **STUD)


def test_the_board_may_be_run_out_after_an_all_in_is_conceded():
    dealt = deal("KsKd", "AsAd") + "p2 cbr 50,"
    conceded = dealt + "p1 cc, p2 sm AsAd, p1 sm, d db 2c7d9h, d db 3s"
    assert answer("NT", [50, 50], conceded, **BLINDS)["stacks"] == [0, 100]
    assert refuses_last("NT", [50, 50], dealt + "p1 f, d db 2c7d9h", **BLINDS)


@pytest.mark.parametrize(
    ("variant", "board", "status"),
    [
        ("PO", "3", "finished"),
        ("FO/8", 3, "finished"),
        ("PO", "3-1-1", "in_progress"),
        ("omaha-three-board", "3-1-1", "in_progress"),
    ],
)
def test_the_houses_omaha_board(variant, board, status):
    actions = deal("AcAd3h4s", "KsKd5c6c") + "p2 cc, p1 sm -, p2 sm -, d db Ah7s8d"
    assert answer(variant, [10, 10], actions, _house={"board": board}, **BLINDS)["status"] == status


def test_an_unknown_board_is_refused():
    with pytest.raises(Refusal, match="3-1-1 or 3"):
        played("PO", [10, 10], _house={"board": "5"}, **BLINDS)


@pytest.mark.parametrize(
    ("house", "call", "won"),
    [
        ({"low": 27}, {"showdown": "low"}, [0, 2]),
        ({"qualifier": 8}, {"showdown": "low", "low": "27"}, [0, 2]),
        ({"qualifier": "8"}, {"showdown": "high-low"}, [2, 0]),
        ({"qualifier": "none"}, {"showdown": "high-low", "low": "27"}, [1, 1]),
    ],
)
def test_the_houses_low_and_its_qualifier_for_split_pots(house, call, won):
    actions = deal("As9d4c3c2d", "Ts7h5d3h2h") + each(2, "cc") + each(2, "sm -")
    assert (
        answer("straight-poker", [9, 9], actions, _house=house, _call=call, **ANTES)["won"] == won
    )


def test_the_houses_low_leaves_badugi_alone():
    actions = deal("Ac2c3d4h", "KcQdJhTs") + each(2, "sd") * 3 + each(2, "sm -")
    assert answer("FB", [1, 1], actions, _house={"low": "a5"}, **ANTES)["won"] == [0, 2]
