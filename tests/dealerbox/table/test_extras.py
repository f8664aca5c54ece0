"""What a table decides for itself, through the buttons. No sum is taken from the engine."""

import pytest

from dealerbox.evening import CashOut, LastOrbit
from dealerbox.games.call import GameCall
from dealerbox.games.catalogue import Catalogue
from dealerbox.games.stakes import Stakes
from dealerbox.hand import events as ev
from dealerbox.phh.writer import hand_fields
from dealerbox.play.commands import NextHand
from dealerbox.present.controls.actions import Later
from dealerbox.present.controls.follow_ups import PickRotation
from dealerbox.refusal import Refusal
from dealerbox.table.table import Table
from tests.support.seated_table import chips, dealt, follow, press, seated, stacks, tap_seat


def offered(table):
    controls = table.frame.controls
    return [button.id for button in (*controls.main, *controls.extra) if button.action]


def said(table):
    return [line.text for line in table.speech()]


def blinds(table):
    return {player.name: player.blind for player in table.hand.setup.players if player.blind}


def fold_round(table):
    while table.live:
        press(table, "fold")


def check_down(table):
    while "call_round" in offered(table):
        press(table, "call_round")


def exported(table):
    begin, *events = [e for each in table.frame.transitions for e in each.step.events]
    moves = [event for event in events if isinstance(event, ev.Move)]
    return hand_fields(begin.call, begin.setup, moves, table.hand.result.net)


def three_all_in():
    table = dealt("holdem", [40, 100, 100])
    for event in (ev.Raise(2, 100), ev.Call(0), ev.Call(1)):
        table.submit(event)
    return table


def test_an_all_in_that_is_run_once_costs_no_tap():
    table = three_all_in()
    tap_seat(table, "Ben")
    assert chips(table) == [0, 240, 0]


def test_run_twice_asks_for_each_board_and_each_pot():
    table = three_all_in()
    press(table, "run_twice")
    assert table.frame.view.reason == "Or tap who wins the first board in the main pot"
    tap_seat(table, "Ann")
    assert table.frame.view.prompt == "Tap who wins the first board in the side pot"
    tap_seat(table, "Cy")
    table = Table(table.journal)
    tap_seat(table, "Ben")
    assert chips(table) == [60, 120, 60]
    assert "Ann wins 60 from the main pot on the first board." in said(table)


def test_a_second_run_may_be_told_after_the_payout_and_undone():
    table = three_all_in()
    tap_seat(table, "Ben")
    press(table, "run_twice")
    assert "They run it twice." in said(table)
    press(table, "undo")
    assert chips(table) == [0, 240, 0]
    press(table, "run_twice")
    tap_seat(table, "Ben")
    tap_seat(table, "Cy")
    assert chips(table) == [0, 120, 120]
    assert table.evening.hands == 1
    assert "run_twice" not in offered(table)
    press(table, "fix", "correct_action", "step Ann", "fold", "confirm")
    assert chips(table) == [39, 101, 100]


@pytest.mark.parametrize(("key", "shared"), [("all", 0), ("rest", 3)])
def test_where_it_was_called_the_table_may_run_only_the_later_streets_twice(key, shared):
    table = dealt("holdem", [40, 40], call={"run_twice": True})
    table.submit(ev.Raise(1, 40))
    press(table, "call")
    press(table, "dealt")
    press(table, "run_twice", f"run_twice {key}")
    assert press(table, "enter_cards").labels.count("Board 2") == 5 - shared


def test_a_hand_that_was_bet_to_the_river_is_not_run_twice():
    table = dealt("holdem", [40, 40])
    check_down(table)
    assert "run_twice" not in offered(table)
    with pytest.raises(Refusal, match="needs an all-in"):
        table.submit(ev.RunTwice(from_all_in=True))


def test_a_second_run_with_its_cards_is_exported_as_plain_phh():
    table = dealt("holdem", [40, 40])
    press(table, "call_round")
    press(table, "call_round")
    table.submit(ev.Raise(0, 38))
    press(table, "call")
    press(table, "run_twice")
    ask = press(table, "show")
    assert ask.labels == (*["Board"] * 4, "Board 1", "Board 2", "Ann", "Ann")
    follow(table, ask, "2h 7s Jh 4s 3d 9h Kc Kd")
    press(table, "show", "9c 9d")
    written = exported(table)
    assert chips(table) == [40, 40]
    assert "_events" not in written
    assert written["_call"] == {"run_twice": True}
    assert [a for a in written["actions"] if "db" in a][-2:] == ["d db 3d", "d db 9h"]


def test_high_chicago_asks_for_the_down_cards_first():
    table = dealt("high-chicago", [50, 50])
    tap_seat(table, "Ann")
    press(table, "bring_in")
    press(table, "call")
    check_down(table)
    ask = press(table, "show")
    assert ask.labels == ("Down",) * 3 + ("Up",) * 4
    follow(table, ask, "4d 9c As 2h 7c Jd Qh")
    press(table, "show", "Ks Kd Kh 3c 5d 8c Tc")
    assert [(a.seat, a.share) for a in table.hand.result.pots[0].awards] == [
        (1, "high"),
        (0, "spade"),
    ]


def follow_the_queen_unseen():
    table = dealt("follow-the-queen", [50, 50, 50])
    press(table, "dealt")
    tap_seat(table, "Ann")
    for name in ("bring_in", "call", "fold"):
        press(table, name)
    while "dealt" in offered(table) or "call_round" in offered(table):
        press(table, "dealt" if "dealt" in offered(table) else "call_round")
    return table


@pytest.mark.parametrize(("rank", "winner"), [("7", 0), ("none", 1)])
def test_the_dealer_says_what_follows_the_queen(rank, winner):
    table = follow_the_queen_unseen()
    press(table, "show", f"wild_rank {rank}", "7c 7d 9h Qs 2c 4d Jh")
    press(table, "show", "Ac Ad Ah Ks Kd 2d 3s")
    assert table.hand.result.won[winner] == 5


def test_a_queen_entered_later_takes_over_from_what_was_said():
    table = dealt("follow-the-queen", [50, 50])
    press(table, "dealt")
    press(table, "what_is_wild", "wild_rank 7")
    assert table.frame.view.wilds == "Queens and sevens wild"
    tap_seat(table, "Ann")
    press(table, "bring_in")
    press(table, "call")
    press(table, "enter_cards", "Qh 4c")
    assert table.frame.view.wilds == "Queens and fours wild"


def test_straddles_move_the_action_and_the_least_raise():
    table = dealt("holdem", [100] * 5)
    press(table, "late_blinds", "straddle Cy 4")
    assert "Cy straddles to 4." in said(table)
    assert table.frame.view.prompt == "Di: 4 to call"
    press(table, "late_blinds", "straddle Ed 8")
    view = table.frame.view
    assert (view.prompt, view.limits) == ("Ann: 7 to call", "Raise: 16 to 100")
    assert [seat.bubble for seat in view.seats][1:] == ["Blind 2", "Straddle 4", "", "Straddle 8"]
    press(table, "fold")
    assert "late_blinds" not in offered(table)
    fold_round(table)
    assert chips(table) == [99, 98, 96, 100, 107]
    assert exported(table)["blinds_or_straddles"] == [1, 2, 4, 0, 8]
    assert "_events" not in exported(table)


@pytest.mark.parametrize(
    ("event", "message"),
    [
        (ev.Straddle(2, 2), "may straddle 3 to 100, not 2"),
        (ev.Straddle(2, 101), "may straddle 3 to 100, not 101"),
        (ev.PostIn(1), "has posted already"),
    ],
)
def test_a_bad_straddle_or_post_is_refused(event, message):
    with pytest.raises(Refusal, match=message):
        dealt("holdem", [100] * 3).submit(event)


def test_a_straddle_can_be_corrected_and_a_missed_one_put_in():
    table = dealt("holdem", [100] * 4)
    press(table, "call")
    press(table, "fold")
    press(table, "fix", "correct_action", "step Cy", "late_blinds", "straddle Cy 4", "confirm")
    assert table.frame.view.prompt == "Ann: 3 to call"
    assert stacks(table) == [99, 98, 96, 100]
    press(
        table, "fix", "correct_action", "step Straddle", "other_straddle", "seat Cy", 6, "confirm"
    )
    assert stacks(table) == [99, 98, 94, 100]
    press(table, "fix", "correct_action", "step Straddle", "turn_off", "confirm")
    assert stacks(table) == [99, 98, 98, 100]


def test_next_hand_does_not_repeat_a_straddle_that_was_called():
    table = dealt("holdem", [100] * 4, call={"straddle": True})
    assert blinds(table) == {"Ann": 1, "Ben": 2, "Cy": 4}
    fold_round(table)
    press(table, "next_hand")
    assert blinds(table) == {"Ben": 1, "Cy": 2}


def test_a_post_is_live_and_a_missed_small_blind_is_dead():
    table = dealt("holdem", [100] * 4)
    press(table, "late_blinds", "post_in", "seat Di", "post 3")
    press(table, "fold")
    assert table.frame.view.prompt == "Di to act"
    press(table, "raise 4")
    fold_round(table)
    assert chips(table) == [99, 98, 100, 103]
    assert (exported(table)["_dead_blinds"], "_events" in exported(table)) == ([0, 0, 0, 1], False)


def test_a_bomb_pot_is_one_hand_with_its_own_ante():
    table = dealt("holdem", [100] * 3)
    fold_round(table)
    press(table, "extras", "bomb_ante", 5, "bomb_pot other")
    view = table.frame.view
    assert (view.street, view.pot, len(view.boards)) == ("The flop", "15", 2)
    assert view.title == "Omaha (bomb pot, two boards) pot limit"
    fold_round(table)
    assert "_events" not in exported(table)
    press(table, "next_hand")
    assert table.frame.view.title == "Hold'em no limit 1/2"
    fold_round(table)
    press(table, "extras", "bomb_pot one 5")


def test_a_bomb_pot_each_orbit_falls_to_each_dealer_in_turn():
    table = seated([100] * 3)
    press(table, "extras", "each_orbit", "bomb_pot one")
    bombs = []
    for hand in range(9):
        press(table, "next_hand")
        if not blinds(table):
            bombs.append((hand, table.hand.name(2)))
        fold_round(table)
        table = Table(table.journal)
    assert bombs == [(0, "Cy"), (4, "Ann"), (8, "Ben")]


@pytest.mark.parametrize(
    ("game", "call", "message"),
    [
        ("razz", {"bomb_pot": True}, "Razz has none"),
        ("iron-cross", {"boards": 2}, "only one board"),
        ("let-it-ride", {"bomb_pot": True}, "has no pot"),
    ],
)
def test_a_game_that_cannot_take_an_extra_says_so(game, call, message):
    with pytest.raises(Refusal, match=message):
        dealt(game, [100] * 3, call=call)


def with_bounty(stacks):
    table = seated(stacks)
    press(table, "extras", "bounty", "amount", 5)
    table.submit(NextHand(GameCall(game="holdem")))
    return table


def test_a_bluff_with_seven_deuce_is_paid_by_everyone_as_far_as_their_chips_go():
    table = with_bounty([4, 100, 100, 100])
    press(table, "raise")
    fold_round(table)
    press(table, "bounty Cy")
    assert chips(table) == [0, 93, 116, 95]
    assert "Seven-deuce! Everyone pays Cy 5, for 13 in all." in said(table)
    assert "bounty" not in offered(Table(table.journal))
    press(table, "undo")
    assert chips(table) == [3, 98, 103, 100]


@pytest.mark.parametrize(("cards", "after"), [("7c 2d", [107, 93]), ("7c 3d", [102, 98])])
def test_a_shown_hand_collects_the_bounty_only_if_it_is_seven_deuce(cards, after):
    table = with_bounty([100, 100])
    check_down(table)
    press(table, "show", f"7h 7s Kd 9c 4h {cards}")
    press(table, "show", "Ac Qd")
    assert chips(table) == after
    assert "bounty" not in offered(table)


def cy_wins(table, game="holdem"):
    table.submit(NextHand(GameCall(game=game, limit="fixed")))
    while table.live:
        press(table, "raise" if table.hand.name(table.hand.waiting[0]) == "Cy" else "fold")


@pytest.mark.parametrize(("kill", "small", "big"), [("full", 8, 16), ("half", 6, 12)])
def test_two_pots_in_a_row_raise_the_limits_for_one_hand(kill, small, big):
    table = seated([200] * 4, stakes=Stakes(small_blind=2, big_blind=4, small_bet=4, big_bet=8))
    press(table, "extras", "kill", f"kill {kill}")
    cy_wins(table)
    assert table.frame.view.limits == "Cy has a leg up."
    cy_wins(table)
    assert "Cy has the kill." in said(table)
    press(table, "next_hand")  # Cy has the small blind, which counts toward the kill
    view = table.frame.view
    assert (view.title, view.prompt) == (f"Hold'em {small}/{big}", f"Ann: {small} to call")
    assert view.pot == str(small + 4)
    press(table, "raise")
    fold_round(table)
    press(table, "next_hand")
    assert table.frame.view.title == "Hold'em 4/8"


def test_in_a_split_game_only_a_large_scoop_kills():
    table = seated([200] * 3)
    press(table, "extras", "kill", "kill full")
    cy_wins(table, "omaha-eight")
    cy_wins(table, "omaha-eight")
    press(table, "next_hand")
    assert table.hand.setup.killer is None
    for _ in range(4):  # 4 + 2 + 4 + 4 from each of three, against five big bets of 4
        press(table, "raise")
        press(table, "call_round")
    tap_seat(table, "Ben")
    press(table, "no_winner")
    press(table, "next_hand")
    assert table.hand.name(table.hand.setup.killer) == "Ben"


def end_the_hand(table):
    press(table, "fix", "finish_by_hand")
    while table.live:
        tap_seat(table, "Ann")


@pytest.mark.parametrize(("hands", "each"), [(0, 3), (6, 6)])
def test_horse_changes_game_by_orbit_or_by_hands(hands, each):
    table = seated([500] * 3)
    press(table, "extras", "rotation", "rotation HORSE", f"rotation_length {hands}")
    played = []
    for _ in range(5 * each + 1):
        press(table, "next_hand")
        played.append(table.evening.live.begin.call.game)
        end_the_hand(table)
    games = ["holdem", "omaha-eight", "razz", "seven-card-stud", "stud-eight"]
    assert played == [game for game in games for _ in range(each)] + ["holdem"]


def test_a_misdeal_and_another_call_do_not_count_toward_a_rotation():
    table = seated([500] * 2)
    picks = "own_rotation", "rotation_game razz", "rotation_game badugi", "confirm", "amount", 1
    press(table, "extras", "rotation", *picks)
    press(table, "next_hand")
    press(table, "fix", "misdeal", "apply_ruling")
    press(table, "next_hand")
    end_the_hand(table)
    assert "The game is now Badugi." in said(table)
    table.submit(NextHand(GameCall(game="omaha")))
    fold_round(table)
    press(table, "next_hand")
    assert table.hand.game.name == "Badugi"


def test_guts_redeals_use_up_nobodys_call_in_the_last_orbit():
    table = seated([100] * 3)
    table.submit(LastOrbit())
    table.submit(NextHand(GameCall(game="two-card-guts")))
    for _ in range(3):
        press(table, "who_is_in", (0, 1))
        tap_seat(table, "Ann")
        assert table.evening.hands_left == 3
        press(table, "next_hand")
    press(table, "who_is_in", (0,))
    assert (table.evening.hands_left, table.frame.view.prompt) == (2, "Ann deals next")


@pytest.mark.parametrize("rules", ["tda", "wsop-cash"])
def test_under_the_rulebooks_nobody_skips_the_big_blind_after_a_leaver(rules):
    table = dealt("holdem", [100] * 5, rules=rules)
    fold_round(table)
    table.submit(CashOut("Ben"))
    press(table, "next_hand")
    assert blinds(table) == {"Cy": 2}


def stud_on_fourth(players, rules="home"):
    table = dealt("seven-card-stud", [100] * players, rules=rules)
    tap_seat(table, "Ann")
    press(table, "bring_in")
    press(table, "call_round")
    return table


@pytest.mark.parametrize(("rules", "dealt_on"), [("home", 1), ("tda", 0)])
def test_a_cash_stud_seat_that_folds_to_no_bet_gets_cards_until_a_bet(rules, dealt_on):
    table = stud_on_fourth(3, rules)
    stub = table.hand.stub
    press(table, "fold")
    press(table, "call_round")
    assert ("Deal to Ann too" in table.frame.view.notice) == bool(dealt_on)
    assert stub - table.hand.stub == 3 + dealt_on  # with the burn
    press(table, "raise")
    press(table, "call")
    assert stub - table.hand.stub == 6 + dealt_on


def test_all_in_protection_makes_a_side_pot_and_keeps_the_stack():
    table = stud_on_fourth(3)
    for _ in range(3):
        press(table, "call_round")
    exposed = "exposed_card", "seat Ben", "exposed_by_dealer", "Ah"
    press(table, "fix", *exposed, "apply_ruling ClaimAllIn")
    assert (table.frame.view.seats[1].stack, table.frame.view.seats[1].bubble) == ("98", "All-in")
    press(table, "raise")
    press(table, "call")
    tap_seat(table, "Ben")
    tap_seat(table, "Cy")
    assert chips(table) == [94, 104, 102]
    press(table, "fix", "pay_someone_else")
    tap_seat(table, "Ann")
    assert chips(table) == [108, 98, 94]


def test_an_undercall_may_be_forfeited_only_against_a_raise_with_three_in():
    table = dealt("holdem", [100] * 4)
    ruling = press(table, "fix", "silent_chips", "short_call", 1)
    assert [(b.id, b.key) for b in ruling.buttons] == [
        ("apply_ruling", "Call"),
        ("overrule", "Forfeit"),
    ]
    table.submit(ev.Raise(2, 10))
    press(table, "fix", "silent_chips", "short_call", 2, "apply_ruling Forfeit")
    assert "Di forfeits 2 and folds." in said(table)
    fold_round(table)
    assert chips(table) == [99, 98, 105, 98]


def test_a_named_stud_tie_asks_who_has_the_odd_chip():
    table = dealt("seven-card-stud", [100] * 3)
    tap_seat(table, "Ann")
    for name in ("bring_in", "call", "fold"):
        press(table, name)
    check_down(table)
    press(table, "split", (0, 1), "seat Ben")
    assert table.hand.result.won == (2, 3, 0)


def test_an_invented_game_keeps_its_limit_in_a_rotation(tmp_path):
    steps = '[{ do = "deal", faces = "DDDDD" }, { do = "bet" }]'
    (tmp_path / "mine.toml").write_text(f'name = "Mine"\nlimit = "no"\nsteps = {steps}\n')
    table = seated([100] * 3, stakes=Stakes(limit="pot"))
    table.catalogue = Catalogue(tmp_path)
    picks = "rotation_game mine", "rotation_game razz", "confirm", "rotation_length 0"
    follow(table, Later(PickRotation()), *picks)
    press(table, "next_hand")
    assert (table.live.game.name, table.live.game.limit) == ("Mine", "no")
