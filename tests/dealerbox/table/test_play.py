"""Playing by the table's buttons: shortcuts, Undo, double taps and corrections."""

import pytest

from dealerbox import engine
from dealerbox.evening import Rebuy
from dealerbox.games.call import GameCall
from dealerbox.games.stakes import Stakes
from dealerbox.hand import events as ev
from dealerbox.play.commands import NextHand, Request, Undo
from dealerbox.present.controls.table_controls import deal
from dealerbox.refusal import Refusal
from tests.support.seated_table import (
    chips,
    dealt,
    follow,
    press,
    seat_controls,
    seated,
    stacks,
    tap_seat,
)


def test_a_stud_hand_with_its_cards_entered_is_judged():
    table = dealt("seven-card-stud", [100] * 3)
    assert table.frame.view.prompt == "Who brings it in?"
    press(table, "enter_cards", "Ah 2c 2s")
    assert (
        table.frame.view.reason == "Ben brings it in: the deuce of clubs is the low card, by suit"
    )
    for name in "bring_in 1", "raise 2", "call 2", "fold":
        press(table, name)
    for street in "7d Jd", "4s 3h", "8c 9c":
        press(table, "enter_cards", street)
        press(table, "call_round")
    press(table, "call_round")
    press(table, "show", "Ac Ad 2h")
    press(table, "show", "Ks Qh Td")
    (pot,) = table.frame.view.result.pots
    (award,) = pot.awards
    assert (award.name, award.hand, award.why) == (
        "Cy",
        "A king-high straight",
        "Beats three aces.",
    )
    assert chips(table) == [97, 98, 105]


def test_tapping_a_later_seat_implies_the_folds_before_it():
    table = dealt("holdem", [100] * 5)
    tap_seat(table, "Ed")
    assert table.hand.live() == (0, 1, 4)
    follow(table, seat_controls(table, "Ann").small.action)
    assert (table.hand.live(), stacks(table)) == ((0, 1), [98, 98, 100, 100, 100])
    assert table.frame.view.prompt == "Ben to act"
    press(table, "undo")
    assert table.frame.view.prompt == "Ed: 2 to call"


def test_the_best_hand_is_named_once_for_all_its_pots():
    table = dealt("holdem", [100, 50, 20])
    for raise_to in 20, 100:
        press(table, "amount", raise_to)
    press(table, "call 48")
    assert [pot.amount for pot in table.frame.view.side_pots] == ["60", "60"]
    tap_seat(table, "Cy")
    assert table.frame.view.prompt == "Tap who wins the side pot"
    press(table, "split", (0, 1))
    assert chips(table) == [80, 30, 60]


def test_the_dealer_is_told_how_to_build_each_pot():
    table = dealt("holdem", [100, 100, 20, 100])
    press(table, "amount", 20)
    press(table, "amount", 50)
    press(table, "fold")
    press(table, "call 48")
    assert table.frame.view.notice == (
        "Main pot 61: 20 from each of 3, and 1 more. Side pot 60: 30 from each of 2."
    )


def test_a_late_request_is_dropped_but_not_a_quick_one():
    table = dealt("holdem", [100] * 3)
    assert table.receive(Request(ev.Call(2), "touchscreen", table.revision), now=10.0)
    assert not table.receive(Request(ev.Call(0), "touchscreen", table.revision - 1), now=12.0)
    assert table.receive(Request(ev.Call(0), "touchscreen", table.revision), now=12.0)
    assert table.receive(Request(ev.Call(1), "touchscreen", table.revision), now=12.2)
    assert table.hand.street == "The flop"


def test_a_command_applies_each_of_its_events_once(monkeypatch):
    table, applied, apply = dealt("holdem", [100] * 3), [], engine.apply
    monkeypatch.setattr(engine, "apply", lambda *both: applied.append(both[1]) or apply(*both))
    table.submit(ev.Call(2))
    assert table.frame.view.prompt == "Ann: 1 to call"
    assert applied == [ev.Call(2)]


def test_undo_says_what_it_undoes_and_reaches_into_the_previous_hand():
    table = dealt("holdem", [100] * 2)
    press(table, "fold")
    press(table, "next_hand")
    assert table.frame.controls.undo.detail == "The deal of Hold'em"
    press(table, "undo")
    assert (table.frame.controls.undo.detail, chips(table)) == ("Ben folds", [101, 99])
    press(table, "undo")
    assert (table.frame.view.prompt, chips(table)) == ("Ben: 1 to call", [100, 100])


def test_undo_stops_at_the_start_of_the_previous_hand():
    table = seated([100] * 2)
    for _ in range(4):
        table.submit(NextHand(GameCall(game="holdem")))
        press(table, "fold")
    for _ in range(4):
        table.submit(Undo())
    with pytest.raises(Refusal, match="nothing to undo"):
        table.submit(Undo())
    assert table.evening.hands == 2


def test_undo_admits_that_a_shown_hand_is_no_secret():
    table = dealt("straight-poker", [100] * 2)
    press(table, "call_round")
    press(table, "show", "Ac Ad 2h 3s 9c")
    press(table, "undo")
    assert table.frame.view.notice.endswith("What was shown is no secret now.")


def test_declarations_stay_secret_until_all_have_declared():
    views = []
    for way in "choice high", "choice low":
        table = dealt("straight-poker", [100] * 2, call={"showdown": "high-low", "declare": True})
        press(table, "call_round")
        press(table, way)
        views.append((table.frame.view, table.frame.controls.undo, table.speech()))
    assert views[0] == views[1]
    press(table, "choice both")
    assert [seat.bubble for seat in table.frame.view.seats] == ["Low", "Both"]


def test_an_older_action_is_corrected_with_a_preview_and_the_correction_undone():
    table = dealt("holdem", [100] * 3)
    for name in "raise 4", "call 3", "call 2", "raise 2":
        press(table, name)
    preview = press(table, "fix", "correct_action", "step Cy Raise 4", "amount", 10)
    assert preview.text.split("\n") == [
        "Ann: 88, not 94.",
        "Ben: 90, not 96.",
        "Cy: 90, not 96.",
        "Pot: 32, not 14.",
    ]
    assert stacks(table) == [94, 96, 96]
    follow(table, preview, "confirm")
    assert (stacks(table), table.frame.view.prompt) == ([88, 90, 90], "Ben: 2 to call")
    press(table, "undo")
    assert stacks(table) == [94, 96, 96]


def test_a_fold_corrected_to_a_call_says_what_it_assumes():
    table = dealt("holdem", [100] * 3)
    for name in "fold", "call 1", "check", "raise 2", "call 2":
        press(table, name)
    preview = press(table, "fix", "correct_action", "step Cy Fold", "call 2")
    assert preview.text.split("\n")[0] == "Assumed: Cy calls 2."
    follow(table, preview, "confirm")
    assert (stacks(table), table.hand.street) == ([96, 96, 96], "The turn")


@pytest.mark.parametrize(
    ("game", "taps", "wrong", "right", "street"),
    [
        ("holdem", ("call 2", "call 1", "raise 4"), "step Ben Raise 4", "check", "The flop"),
        (
            "razz",
            ("bring_in 1", "call 1", "raise 2"),
            "step Cy Raise 2",
            "call 1",
            "Fourth street",
        ),
    ],
)
def test_a_correction_that_shortens_a_round_stays_on_the_street(game, taps, wrong, right, street):
    table = dealt(game, [100] * 3)
    if game == "razz":
        tap_seat(table, "Ann")
    for name in (*taps, "call_round"):
        press(table, name)
    press(table, "fix", "correct_action", wrong, right, "confirm")
    assert (stacks(table), table.hand.street, table.hand.round.actions) == ([98] * 3, street, 0)


def test_the_table_may_overrule_a_showdown_and_the_record_says_so():
    table = dealt("straight-poker", [100] * 2)
    press(table, "call_round")
    press(table, "show", "Ac Ad 2h 3s 9c")
    press(table, "show", "Kc Kd 2c 3c 9d")
    table.submit(Rebuy("Ben", 50))
    press(table, "fix", "pay_someone_else")
    tap_seat(table, "Ben")
    assert chips(table) == [99, 151]
    assert "The table overruled the box. The table names the winners." in table.frame.view.log


def test_setting_the_pot_and_finishing_by_hand():
    table = dealt("holdem", [100] * 3)
    press(table, "fold")
    press(table, "fix", "set_pot", 40)
    assert stacks(table) == [80, 80, 100]
    press(table, "fix", "finish_by_hand")
    tap_seat(table, "Ben")
    assert [seat.stack for seat in table.frame.view.seats] == ["~80", "~120", "~100"]


def test_a_pot_set_to_an_odd_amount_keeps_its_odd_chip():
    table = dealt("holdem", [100] * 2)
    press(table, "fix", "set_pot", 41)
    assert (table.frame.view.pot, table.hand.street) == ("41", "The flop")


def test_money_only_keeps_the_bets_of_any_game():
    table = dealt("money-only", [100] * 3)
    tap_seat(table, "Ben")
    press(table, "amount", 10)
    press(table, "call_round")
    press(table, "fix", "finish_by_hand")
    press(table, "split", (0, 2))
    assert chips(table) == [106, 89, 105]


def test_a_call_that_the_deck_cannot_deal_is_refused_with_a_way_out():
    table = seated([100] * 9)
    menu = deal(table.evening, table.catalogue, GameCall(game="seven-card-stud"))
    assert menu.text == (
        "Seven-card stud needs 58 cards for 9 players, and the deck has 52. At most 8 can play."
    )
    follow(table, menu, "sit_some_out")
    assert len(table.hand.seats) == 8


def test_a_bet_must_be_in_whole_chips():
    stakes = Stakes(chip=5, small_blind=5, big_blind=10, min_bet=10)
    table = dealt("holdem", [100] * 3, stakes=stakes)
    with pytest.raises(Refusal, match="smallest chip is 5"):
        press(table, "amount", 23)


def test_the_voice_calls_the_game_the_draws_and_the_winner():
    table = seated([100] * 2)
    table.speech()
    table.submit(NextHand(GameCall(game="five-card-draw", wild=("2",))))
    for name in "call_round", "discard 3", "discard 0", "raise 4", "fold":
        press(table, name)
    said = [line.text for line in table.speech()]
    assert said[:3] == ["Five-card draw 2/4.", "Deuces wild.", "Everyone antes 1."]
    assert {
        "Ann draws 3.",
        "Ben stands pat.",
        "Ann bets 4.",
        "Ben: 4 to call",
        "Ann wins 2.",
    } < set(said)


def test_mile_end_cries_hong_kong_triple():
    table = dealt("holdem", [100] * 2, rules="mile-end")
    press(table, "fix", "finish_by_hand")
    press(table, "show", "Jc Jd Ts 3h 2c 3d Th")
    press(table, "muck")
    assert "Hong Kong Triple! Ann has three pairs." in [s.text for s in table.speech() if s.winner]
