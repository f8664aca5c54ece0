"""What the table says, in the order that a dealer would say it."""

from dealerbox.engine import apply, narration
from dealerbox.hand import events as ev
from tests.support.seated_table import dealt, press, tap_seat


def told(hand, *events):
    lines = []
    for event in events:
        before, hand = hand, apply(hand, event)
        lines += [line.text for line in narration.lines(before, event, hand)]
    return lines


def test_all_in_hands_are_shown_before_the_flop_is_named():
    hand = dealt("holdem", [50, 50]).hand
    shows = ev.Show(0, ("As", "Ad")), ev.Show(1, ("Ks", "Kd"))
    flop = ev.Deal(None, ("2c",)), ev.Deal(None, ("7d", "9h"))
    assert told(hand, ev.Raise(1, 50), ev.Call(0), *shows, *flop, ev.Deal(None, ("3s",)))[2:] == [
        "Ann shows As Ad.",
        "Ben shows Ks Kd.",
        "The flop.",
        "The board gets 2c.",
        "The board gets 7d 9h.",
        "The turn.",
        "The board gets 3s.",
    ]


def test_a_stud_street_is_named_once_when_all_are_all_in():
    table = dealt("seven-card-stud", [2, 2])
    tap_seat(table, "Ann")
    press(table, "call_round")
    streets = [line for line in table.frame.view.log if line.endswith("street.")]
    assert streets == ["Fourth street.", "Fifth street.", "Sixth street.", "Seventh street."]


def test_whose_board_is_best_is_said_when_that_player_is_all_in():
    table = dealt("seven-card-stud", [2, 50, 50])
    press(table, "enter_cards", "Ah 2c 9s")
    press(table, "call_round")
    press(table, "enter_cards", "Ad 3c 4s")
    assert table.frame.view.reason == "Ben starts: Ann has the best board, but is all-in"


def test_the_words_for_naming_who_starts_and_who_wins():
    table = dealt("high-chicago", [50] * 3)
    tap_seat(table, "Ben")
    assert table.frame.view.reason == ""
    press(table, "call_round")
    assert table.frame.view.reason == "Ann, unless you tap another seat"
    press(table, "fix", "finish_by_hand")
    assert table.frame.view.reason == "Or tap who wins high"
    tap_seat(table, "Cy")
    assert table.frame.controls.undo.detail == "Cy is named for high"
    assert table.frame.view.prompt == "Tap who wins the spade"
