"""Who shows, who wins and who gets the odd chip. No payout is taken from the engine."""

import pytest

from dealerbox.engine import apply, options
from dealerbox.hand import events as ev
from tests.support.written_hands import BLINDS, STUD, answer, deal, hand_after, holdem, played

RIVER = "d db 2h7s9d, d db Jh, d db 3s,"
FIVE = "?" * 10


def straight_poker(hands, *, declared=(), ante=10, **more):
    seats = range(1, len(hands) + 1)
    actions = deal(*hands) + "".join(f"p{n} cc," for n in seats)
    actions += "".join(f"p{n} dc {way}," for n, way in enumerate(declared, 1))
    actions += "".join(f"p{n} sm -," for n in seats)
    call = {"showdown": "high-low", "declare": bool(declared)} | more.pop("call", {})
    got = answer(
        "straight-poker", [100] * len(hands), actions, ante=ante, min_bet=2, _call=call, **more
    )
    return got["won"]


def test_the_last_aggressor_shows_first_and_side_pot_players_before_the_all_in():
    actions = (
        deal(*["????"] * 4)
        + "p3 cbr 20, p4 cc, p1 cc, p2 cc, d db 2h7s9d, p1 cc, p2 cbr 10, p4 cc, p1 cc,"
    )
    actions += "d db Jh, p1 cc, p2 cc, p4 cc, d db 3s, p1 cc, p2 cc, p4 cc"
    stacks = [100, 100, 20, 100]
    assert options(hand_after("NT", stacks, actions, **BLINDS)).seats == (0, 1, 3, 2)
    any_round = hand_after("NT", stacks, actions, _house={"show_first": "any_round"}, **BLINDS)
    assert options(any_round).seats == (1, 3, 0, 2)


def test_the_last_hand_left_in_a_side_pot_keeps_it_even_if_it_then_mucks():
    actions = "p3 cbr 20, p1 cbr 50, p2 cc," + RIVER + "p3 sm AcAd, p1 sm, p2 sm"
    assert holdem([50, 50, 20], actions)["stacks"] == [0, 60, 60]


def test_pots_are_not_merged_when_a_loser_mucks():
    actions = "p3 cbr 11, p4 cc, p5 cc, p1 cbr 30, p2 cc, p4 cc, p5 f," + RIVER
    got = holdem([30, 30, 11, 30, 100], actions + "p3 sm, p4 sm, p1 sm AcKd, p2 sm AdKc")
    assert (got["pots"], got["won"][:2]) == ([55, 57], [57, 55])  # merged, it would be 56 each


def test_a_tabled_winner_cannot_be_mucked():
    assert holdem([50, 50], "p2 cbr 50, p1 cc, p1 sm AcAd, p1 sm, p2 sm KcKd," + RIVER)["won"] == [
        100,
        0,
    ]


def test_a_show_of_unknown_cards_loses_only_once_the_record_ends():
    actions = "p2 cbr 50, p1 cc, p1 sm ????, p2 sm 4c5c,"
    assert holdem([50, 50], actions + RIVER)["won"] == [0, 100]
    assert (
        holdem([50, 50], "p2 cbr 50, p1 cc, p1 sm ????, p2 sm ????," + RIVER)["status"]
        == "in_progress"
    )


def test_cards_in_the_file_do_not_speak_until_they_are_shown():
    actions = deal("AcAd", "KcKd") + "p2 cbr 50, p1 cc," + RIVER + "p2 sm -"
    hand = hand_after("NT", [50, 50], actions, **BLINDS)
    assert (hand.result, hand.seats[0].cards) == (None, ("??", "??"))


@pytest.mark.parametrize(
    ("actions", "message"),
    [
        (deal("AcAd", "AcKd"), "That deal repeats a card that is already out."),
        (
            deal("AcAd", "KcKd") + "p2 cbr 50, p1 cc, d db Ac2c3c",
            "That deal repeats a card that is already out.",
        ),
        (
            deal("AcAd", "KcKd") + "p2 cbr 50, p1 cc, p1 sm AcAh",
            "Player 1 shows a card that they were not dealt.",
        ),
        (
            deal("????", "????") + "p2 cbr 50, p1 cc, p1 sm Ac",
            "Player 1 holds 2 cards, but shows 1.",
        ),
        (
            deal("????", "????") + "p2 cbr 50, p1 cc, d db Jk2c3c",
            "A joker is not in this game's deck.",
        ),
    ],
)
def test_impossible_cards_are_refused_without_naming_a_hidden_one(actions, message):
    assert played("NT", [50, 50], actions, **BLINDS).message == message


def test_two_players_tied_both_ways_do_not_collect_both_odd_chips():
    assert straight_poker(["As2d3c4h6s", "Ad2c3h4s6d"], ante=3) == [3, 3]


def test_whoever_took_the_high_halfs_odd_chip_does_not_take_the_lows_too():
    assert straight_poker(["As2s3s4s6s", "Ad2c3h4d6d", "KcKdQh9s8c"], ante=1) == [2, 1, 0]


WHEEL, FLUSH, EIGHT, QUEENS = "As2d3c4h5s", "Kh9h7h3h2h", "8c6d4s3d2c", "QcQdJs9c7d"


@pytest.mark.parametrize(
    ("hands", "declared", "house", "won"),
    [
        ([WHEEL, QUEENS, EIGHT], ["both", "high", "low"], {}, [30, 0, 0]),
        (
            [WHEEL, FLUSH, EIGHT],
            ["both", "high", "low"],
            {"beaten_by_failed_swing_can_win": False},
            [0, 30, 0],
        ),
        ([WHEEL, "Ad2s3s4d5d"], ["both", "low"], {}, [0, 20]),
        ([WHEEL, "Ad2s3s4d5d"], ["both", "low"], {"swing_tie": True}, [15, 5]),
        ([WHEEL, FLUSH], ["both", "both"], {}, [10, 10]),
        ([EIGHT, QUEENS], ["high", "high"], {}, [0, 20]),
    ],
)
def test_declarations(hands, declared, house, won):
    assert straight_poker(hands, declared=declared, _house=house) == won


def test_a_house_may_let_a_natural_hand_beat_an_equal_wild_one():
    hands, call = ["9c8d7h6s2c", "9d8c7s6h5d"], {"showdown": "high", "wild": ["2"]}
    assert straight_poker(hands, call=call) == [20, 0]
    hands[1] = "Td9d8c7s6h"
    assert straight_poker(hands, call=call) == [10, 10]
    assert straight_poker(hands, call=call, _house={"natural_wins_tie": True}) == [0, 20]


def test_where_players_speak_an_overlooked_flush_does_not_count():
    actions = deal(FIVE, FIVE) + "p1 cc, p2 cc"
    hand = hand_after(
        "straight-poker", [100, 100], actions, ante=10, min_bet=2, _house={"players_speak": True}
    )
    flush, pair = ("Kh", "9h", "7h", "3h", "2h"), ("Qc", "Qd", "Js", "9c", "7d")
    for event in ev.Claim(0, "high_card"), ev.Show(0, flush), ev.Show(1, pair):
        hand = apply(hand, event)
    assert hand.result.won == (0, 20)


def jacks(actions):
    return answer("jacks-or-better", [100] * 3, deal(*[FIVE] * 3) + actions, **STUD)


def test_a_passed_out_hand_carries_its_pot():
    got = jacks("p1 cc, p2 cc, p3 cc")
    assert (got["stacks"], got["carried"]) == ([99, 99, 99], 3)


def test_a_false_opener_loses_even_with_the_best_hand():
    actions = (
        "p1 cbr 10, p2 cc, p3 f, p1 sd, p2 sd, p1 cc, p2 cc, p1 sm TcTd9h5s3c, p2 sm 8c8d4h2sKc"
    )
    assert jacks(actions)["won"] == [0, 23, 0]
    assert jacks(actions.replace("TcTd", "JcJd"))["won"] == [23, 0, 0]


def test_an_uncalled_false_opener_leaves_the_pot_for_the_next_deal():
    assert jacks("p1 cbr 10, p2 f, p3 f, p1 sm TcTd9h5s3c")["carried"] == 3
    assert jacks("p1 cbr 10, p2 f, p3 f, p1 sm JcJd9h5s3c")["won"] == [3, 0, 0]


def test_running_it_twice_splits_the_pot_with_the_odd_chip_to_the_first_board():
    actions = deal(*["????"] * 3) + "p3 cbr 50, p1 f, p2 cc, p2 sm AcAd, p3 sm KcKd, d db 2h7s9d"
    hand = hand_after("NT", [50] * 3, actions, _call={"run_twice": True}, **BLINDS)
    hand = apply(hand, ev.RunTwice())
    for card in ("Kh", "3s", "4c", "5c"):
        hand = apply(hand, ev.Deal(None, (card,)))
    assert hand.result.won == (0, 52, 53)


def through_sixth_street(players, folds_on_third=0, **more):
    up = iter(rank + suit for rank in "23456789TJQKA" for suit in "cdhs")
    hand = hand_after(
        "F7S", [1000] * players, deal(*[f"????{next(up)}" for _ in range(players)]), **STUD | more
    )
    while hand.street != "Seventh street":
        asked = options(hand)
        if not hand.round:
            event = ev.Deal(asked.owed[0].seat, (next(up),))
        elif asked.bring_in:
            event = ev.BringIn(asked.seat)
        else:
            event = (ev.Fold if len(hand.live()) > players - folds_on_third else ev.Call)(
                asked.seat
            )
        hand = apply(hand, event)
    return hand


@pytest.mark.parametrize(
    ("players", "folds", "house", "owed", "note"),
    [
        (6, 0, {}, 6, ""),
        (
            7,
            0,
            {},
            7,
            "The deck is short: shuffle the burn cards into the stub, burn, and deal on.",
        ),
        (
            8,
            1,
            {},
            1,
            "Too few cards are left for one each: burn, and turn one card for everyone to share.",
        ),
        (
            8,
            1,
            {"short_stub": "use_every_card"},
            7,
            "The deck is short: use the burn cards too, and deal on without a burn.",
        ),
    ],
)
def test_the_stud_deck_running_out(players, folds, house, owed, note):
    hand = through_sixth_street(players, folds, _house=house)
    assert (len(options(hand).owed), " ".join(hand.notes)) == (owed, note)


def test_the_draw_stub_running_out_leaves_out_this_draws_discards():
    calls = "".join(f"p{n} cc," for n in range(1, 9))
    actions = (
        deal(*[FIVE] * 8)
        + calls.replace("p8 cc", "p8 f")
        + "p1 sd ??????, p2 sd ??????, p3 sd ??????,"
    )
    assert hand_after("five-card-draw", [100] * 8, actions, **STUD).notes == ()
    hand = hand_after("five-card-draw", [100] * 8, actions + "p4 sd ??????", **STUD)
    assert hand.notes[0].startswith("The stub has run out")
    assert hand.stub == 11 + 1 + 5  # the stub, the burn and the folded hand


def test_an_opener_who_split_the_openers_can_be_paid_by_the_table():
    actions = "p1 cbr 10, p2 cc, p3 f, p1 sd ??, p2 sd, d dh p1 ??, p1 cc, p2 cc,"
    actions += "p1 sm JcTc9c5c2d, p2 sm 8d7d4h2s3c"
    hand = hand_after("jacks-or-better", [100] * 3, deal(*[FIVE] * 3) + actions, **STUD)
    assert hand.result.won == (0, 23, 0)
    assert apply(apply(hand, ev.Dispute()), ev.Wins((0,))).result.won == (23, 0, 0)


def test_a_folded_player_flashing_their_cards_changes_nothing():
    actions = "p3 cbr 50, p1 f, p2 cc, p1 sm AsAh, p2 sm KcKd, p3 sm QcQd,"
    assert holdem([50] * 3, actions + RIVER)["won"] == [0, 105, 0]


def test_the_houses_usual_low_applies_unless_the_dealer_calls_another():
    hands, house = ["7c5d4h3s2c", "Ac5h4d3c2d"], {"low": "27", "qualifier": "none"}
    assert straight_poker(hands, call={"showdown": "low"}, _house=house) == [20, 0]
    assert straight_poker(hands, call={"showdown": "low", "low": "a5"}, _house=house) == [0, 20]
