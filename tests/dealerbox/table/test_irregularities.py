"""What goes wrong at a real table, reached through Fix."""

import pytest

from dealerbox.games.stakes import Stakes
from dealerbox.hand import events as ev
from dealerbox.poker.irregularities import chips_pushed
from tests.support.seated_table import dealt, follow, press, stacks, tap_seat

TENS = Stakes(small_blind=5, big_blind=10, min_bet=10, small_bet=10, big_bet=20)


def ruling(table, *path):
    """The box's own remedy, and then the hand after it."""
    menu = press(table, "fix", *path)
    follow(table, menu.buttons[0].action)
    assert menu.text in table.frame.view.log
    return menu.buttons[0].label


def test_a_misdeal_keeps_the_dealer_and_the_game_and_takes_the_antes_once():
    table = dealt("seven-card-stud", [100] * 3)
    assert ruling(table, "misdeal") == "Deal again"
    press(table, "next_hand")
    assert (stacks(table), table.evening.dealer, table.hand.game.name) == (
        [99] * 3,
        3,
        "Seven-card stud",
    )


@pytest.mark.parametrize(
    ("rules", "actions", "remedy"),
    [
        ("home", ["fold", "fold"], "Deal again"),
        ("home", ["fold", "call 2"], "Play on"),
        ("home", ["fold", "fold", "fold"], "Play on"),
        ("mile-end", ["call 2", "call 2", "call 2"], "Deal again"),
    ],
)
def test_substantial_action_ends_the_time_for_a_misdeal(rules, actions, remedy):
    table = dealt("holdem", [100] * 6, rules=rules)
    for name in actions:
        press(table, name)
    assert ruling(table, "misdeal") == remedy


def test_the_wrong_number_of_cards_found_late_is_a_dead_hand():
    table = dealt("holdem", [100] * 3)
    press(table, "call_round")
    assert ruling(table, "misdeal", "wrong_count", "seat Ann") == "Dead hand"
    assert (table.frame.view.prompt, table.hand.pot) == ("Ben to act", 6)


def test_a_dead_hand_gets_back_only_its_uncalled_bet():
    table = dealt("holdem", [100] * 2)
    press(table, "amount", 20)
    ruling(table, "dead_hand", "seat Ben")
    assert stacks(table) == [102, 98]


def test_an_overruling_is_on_the_record():
    table = dealt("holdem", [100] * 3)
    press(table, "fix", "misdeal", "overrule nothing")
    assert table.live
    assert table.frame.view.log[-1].startswith("The table overruled the box. Play on, instead of")
    assert '"overruled":true' in table.journal.rows()[-1][-1]


@pytest.mark.parametrize(
    ("game", "rules", "path", "remedy"),
    [
        ("holdem", "home", ("seat Ben", "first_card_exposed", "Kd"), "Deal again"),
        ("holdem", "home", ("seat Ben", "exposed_by_dealer", "Kd"), "Replace it"),
        ("holdem", "home", ("seat Cy", "exposed_by_player"), "Play on"),
        ("holdem", "home", ("seat Cy", "two_exposed"), "Deal again"),
        ("holdem", "mile-end", ("seat Cy", "exposed_by_dealer"), "Deal again"),
        ("five-card-draw", "home", ("seat Cy", "exposed_by_dealer", "Kd"), "Keep it"),
        ("five-card-draw", "tda", ("seat Cy", "exposed_by_dealer", "Kd"), "Replace it"),
        ("deuce-to-seven-single-draw", "home", ("seat Cy", "exposed_by_dealer", "7d"), "Keep it"),
        (
            "deuce-to-seven-single-draw",
            "home",
            ("seat Cy", "exposed_by_dealer", "Ad"),
            "Replace it",
        ),
        ("seven-card-stud", "home", ("seat Cy", "exposed_by_dealer", "Kd"), "Door card"),
        ("seven-card-stud", "home", ("seat Cy", "two_exposed"), "Dead hand"),
        ("seven-card-stud", "tda", ("seat Cy", "two_exposed"), "Deal again"),
    ],
)
def test_exposed_cards(game, rules, path, remedy):
    assert ruling(dealt(game, [100] * 3, rules=rules), "exposed_card", *path) == remedy


def test_a_second_exposed_card_is_a_misdeal():
    table = dealt("holdem", [100] * 4)
    ruling(table, "exposed_card", "seat Cy", "exposed_by_dealer", "Kd")
    assert ruling(table, "exposed_card", "seat Di", "exposed_by_dealer", "2c") == "Deal again"


@pytest.mark.parametrize(
    ("rules", "prompt"), [("tda", "Ben brings it in for 1"), ("home", "Cy brings it in for 1")]
)
def test_an_exposed_hole_card_becomes_the_door_card(rules, prompt):
    table = dealt("seven-card-stud", [100] * 3, rules=rules)
    press(table, "enter_cards", "5h ?? 9d")
    ruling(table, "exposed_card", "seat Ben", "exposed_by_dealer", "2c")
    assert (table.hand.seats[1].up_cards, table.frame.view.prompt) == (("2c",), prompt)


def test_an_early_card_may_come_again():
    table = dealt("holdem", [100] * 3)
    assert ruling(table, "early_card") == "Take it back"
    assert (table.frame.view.prompt, table.hand.board) == ("Cy: 2 to call", ())


def test_a_fold_out_of_turn_binds():
    table = dealt("holdem", [100] * 4)
    ruling(table, "out_of_turn", "seat Ann", "folded_early")
    press(table, "call 2")
    press(table, "call 2")
    assert table.frame.view.prompt == "Ben to act"


@pytest.mark.parametrize(
    ("between", "prompt"), [("call 2", "Ann: 7 to call"), ("raise 4", "Di: 4 to call")]
)
def test_a_raise_out_of_turn_binds_unless_the_bet_changes(between, prompt):
    table = dealt("holdem", [100] * 4)
    ruling(table, "out_of_turn", "seat Di", "raised_early", 8)
    press(table, between)
    assert table.frame.view.prompt == prompt


@pytest.mark.parametrize(
    ("acted", "prompt"), [("no", "Ben brings it in for 1"), ("yes", "Ann: 1 to call")]
)
def test_the_wrong_bring_in_stands_once_the_next_player_has_acted(acted, prompt):
    table = dealt("seven-card-stud", [100] * 3)
    press(table, "enter_cards", "5h 2c 9d")
    ruling(table, "wrong_bring_in", "seat Cy", acted)
    assert table.frame.view.prompt == prompt


def test_a_fouled_deck_returns_every_bet_however_late():
    table = dealt("holdem", [100] * 3)
    for name in "raise 4", "call_round", "raise 2", "call_round":
        press(table, name)
    ruling(table, "fouled_deck", "duplicate_card")
    assert [guest.chips for guest in table.evening.guests] == [100] * 3


def test_a_card_entered_wrongly_changes_who_starts():
    table = dealt("seven-card-stud", [100] * 3)
    press(table, "enter_cards", "5h 2c 9d")
    press(table, "fix", "wrong_card", "card 2c", "Qc")
    assert table.frame.view.prompt == "Ann brings it in for 1"


def test_a_short_stud_deck_stops_for_its_ruling_which_may_be_overruled():
    table = dealt("seven-card-stud", [100] * 7)
    tap_seat(table, "Ann")
    press(table, "call_round")
    for _ in range(3):
        press(table, "call_round")
    assert table.frame.view.notice.startswith("The deck is short")
    press(table, "deal_instead")
    press(table, "dealt")
    assert (len(table.hand.board), len(table.hand.seats[0].cards)) == (1, 6)


@pytest.mark.parametrize(
    ("chips", "said_raise", "event"),
    [
        ([100], False, ev.Call(2)),
        ([100], True, ev.Raise(2, 100)),
        ([25, 25], False, ev.Raise(2, 50)),
        ([8, 8], False, ev.Call(2)),  # both are needed for the call
        ([10, 2, 2], False, ev.Call(2)),
        ([10, 5], False, ev.Raise(2, 20)),
        ([5], False, ev.Call(2)),
    ],
)
def test_the_one_chip_and_half_raise_rules_facing_ten(chips, said_raise, event):
    hand = dealt("holdem", [500] * 3, stakes=TENS).hand
    assert chips_pushed(hand, chips, said_raise=said_raise).remedy.events == (event,)


def test_one_big_chip_with_no_bet_is_a_bet_cut_back_to_the_pot():
    table = dealt("omaha", [500] * 3, stakes=TENS)
    press(table, "call_round")
    assert ruling(table, "silent_chips", "one_chip", 100) == "Bet 30"
