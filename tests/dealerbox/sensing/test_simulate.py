"""Samples of the full runs in bench/sensing.py, and the two commands."""

import json
import os
import subprocess
import sys
from statistics import median

import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

from dealerbox.hand import events as ev
from dealerbox.phh.files import read_hands
from hw_mocks.demo import Demo
from hw_mocks.devices.noise import PROFILES
from hw_mocks.devices.rig import LAYOUTS
from hw_mocks.people.habits import HABITS
from hw_mocks.runs import SimulationRunner
from tests.support.faulty_boxes import SENSING, GuessingBox, PeekingBox
from tests.support.outside import RECORDED_HANDS, ROOT, needs_recorded_hands
from ui.cli import app

STUD = """
variant = "F7S"
antes = [0.25, 0.25, 0.25]
bring_in = 0.5
small_bet = 1
big_bet = 2
starting_stacks = [20, inf, 20]
actions = ["d dh p1 ??????", "d dh p2 ????2c", "d dh p3 ??????", "p2 pb", "p3 f", %s]
"""
ALL_IN = """
variant = "NT"
antes = [0, 0]
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [20, 20]
actions = [
  "d dh p1 ????", "d dh p2 ????", "p2 cbr 20", "p1 cc", "p1 sm AcAd", "p2 sm KcKd", "d db 2h7s9d"%s
]
"""
SLIPS = ROOT / "tests/hw_mocks/traces/slips.jsonl"


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("DEALERBOX_HOME", str(tmp_path / "home"))


def simulate(*arguments):
    result = CliRunner().invoke(app, ["simulate", "--json", *map(str, arguments)])
    return result, [json.loads(line) for line in result.stdout.splitlines()]


@needs_recorded_hands
@pytest.mark.parametrize(
    ("layout", "noise"), [("full", "none"), *[(each, "rough") for each in LAYOUTS]]
)
def test_the_wsop_hands_reach_their_recorded_stacks(layout, noise):
    path = RECORDED_HANDS / "wsop-2023.phhs"
    _, replies = simulate(path, "--layout", layout, "--noise", noise, "--seed", 11)
    assert [r["stacks"] for r in replies] == [f["finishing_stacks"] for _, f in read_hands(path)]


@needs_recorded_hands
def test_pluribus_takes_two_taps_and_one_for_each_bet():
    hands = list(read_hands(RECORDED_HANDS / "pluribus.phhs"))[-30:]
    runs = list(SimulationRunner("full", PROFILES["typical"]).records(hands))
    bets = [sum(" cbr " in action for action in fields["actions"]) for _, fields in hands]
    assert [(run.agrees, run.leaked) for run in runs] == [(True, False)] * 30
    assert median(run.outcome.taps - n for run, n in zip(runs, bets, strict=True)) <= 2


def test_one_colour_stud_takes_two_taps_and_no_presses():
    _, replies = simulate("--noise", "typical", "--chips", 1, "--hands", 15)
    assert median(reply["taps"] for reply in replies) <= 2
    assert {(reply["status"], reply["presses"]) for reply in replies} == {("finished", 0)}


@pytest.mark.parametrize("game", ["seven-card-stud", "baseball", "anaconda", "badugi", "omaha"])
def test_bots_are_paid_right_under_rough_noise(game):
    runs = SimulationRunner("full", PROFILES["rough"], seed=21).bots(game, 6, 5)
    assert [(run.agrees, run.leaked) for run in runs] == [(True, False)] * 5


@pytest.mark.parametrize("habits", ["coached", "home"])
@pytest.mark.parametrize("game", ["seven-card-stud", "holdem", "five-card-draw"])
def test_untidy_players_are_paid_right_under_rough_noise(game, habits):
    arguments = "--game", game, "--habits", habits, "--noise", "rough", "--players", 5
    result, replies = simulate(*arguments, "--hands", 4)
    assert (result.exit_code, [reply["status"] for reply in replies]) == (0, ["finished"] * 4)


def test_the_pretend_dealer_does_not_cover_up_for_a_box_that_guesses(monkeypatch):
    monkeypatch.setattr(SENSING, GuessingBox)
    result = CliRunner().invoke(app, ["simulate", "--hands", "2", "--players", "4"])
    assert (result.exit_code, "NOT AS PLAYED" in result.stdout) == (1, True)


def test_a_hole_card_that_the_box_names_is_a_leak_even_if_it_is_shown_later(monkeypatch, tmp_path):
    monkeypatch.setattr(SENSING, PeekingBox)
    (path := tmp_path / "shown.phh").write_text(ALL_IN % ', "d db 3c", "d db 4d"')
    result = CliRunner().invoke(app, ["simulate", str(path)])
    assert (result.exit_code, "NOT AS PLAYED" in result.stdout) == (1, False)
    assert "NAMED WHILE FACE DOWN: Ac." in result.stdout


def test_one_trace_of_a_file_is_played_with_its_timeline():
    result, (reply,) = simulate(SLIPS, "--only", "spoken-all-in", "--timeline")
    assert (result.exit_code, reply["status"], reply["hands_begun"]) == (0, "finished", 1)
    assert all(kind in result.stderr for kind in ("truth=p1 cbr 295", "ASKS", "TAP", "BOX"))


def test_a_trace_that_the_box_gets_wrong_exits_with_1(monkeypatch):
    monkeypatch.setattr(SENSING, GuessingBox)
    result, (reply,) = simulate(SLIPS, "--only", "burn-card-on-the-board")
    assert (result.exit_code, reply["stacks"]) == (1, [102, 98])


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    ("rest", "status", "stacks"),
    [
        ('"p1 cbr 1", "p2 f"', "finished", [21, None, 19.75]),
        ('"p1 cbr 1"', "in_progress", [18.75, None, 19.75]),
        ('"p1 cbr 7"', "refused", [19.75, None, 19.75]),
    ],
)
def test_a_record_with_unknown_cards_gets_the_reply_of_replay(
    tmp_path, layout, rest, status, stacks
):
    (tmp_path / "hand.phh").write_text(STUD % rest)
    result, (reply,) = simulate(tmp_path / "hand.phh", "--layout", layout, "--chips", "0.25,1")
    assert (reply["status"], reply["stacks"]) == (status, stacks)
    assert result.exit_code == (status == "refused")
    assert {"taps", "questions", "presses"} <= set(reply)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--layout", "big"], "no layout called 'big'"),
        (["--noise", "loud"], "no noise called 'loud'"),
        (["--habits", "wild"], "'wild'"),
        (["--only", "one"], "name the file too"),
        ([SLIPS, "--only", "one"], "No hand in those files is called 'one'"),
        ([SLIPS, "--layout", "touch"], "on the full layout"),
        ([SLIPS, "--habits", "home"], "its own chips and habits"),
        ([SLIPS, "hand.phh"], "not both"),
        ([SLIPS, "nowhere.jsonl"], "No such file"),
        (["--chips", "1,red"], "'red' is not an amount"),
        (["--chips", "0"], "more than nothing"),
        (["--game", "snap"], "no game 'snap'"),
        (["--players", 12], "players"),
        (["nowhere.phh"], "No such file"),
    ],
)
def test_a_mistake_gets_one_sentence(arguments, cause):
    result, replies = simulate(*arguments)
    assert (type(result.exception).__name__, replies) == ("Refusal", [])
    assert cause in str(result.exception)


def test_the_demo_narrates_side_pots_and_leaves_no_journal(tmp_path):
    command = [sys.executable, "-c", "from ui.cli import main; main()", "demo", "--hands", "2"]
    no_display = os.environ | {"SDL_VIDEODRIVER": "none"}
    told = subprocess.run(
        command, capture_output=True, text=True, env=no_display, cwd=ROOT, check=True
    )
    assert "from the main pot with" in told.stdout
    assert "side pot" in told.stdout
    assert not (tmp_path / "home").exists()


def test_a_guest_in_the_demo_sees_their_own_cards_and_the_box_does_not():
    with Demo() as demo:
        demo.guest = "Cy"
        while not demo.waiting_for_guest():
            demo.step()
        seat, table = demo.guest_seat, demo.simulation.table
        for _ in range(20):
            demo.step()
        shown = table.frame.provisional_hand
        assert shown.waiting[0] == seat
        assert shown.seats[seat].cards == ("??", "??", demo.own_cards()[2])
        assert not set(demo.own_cards()[:2]) & set(demo.simulation.named)
        demo.decide(ev.Raise(seat, shown.round.high // 10 * 10 + 10))
        for _ in range(30):
            demo.step()
        assert table.frame.provisional_hand.last_aggressor is not None
        assert table.frame.provisional_hand.seats[seat].paid >= 10


def test_hurried_draws_under_rough_noise_are_paid_right():
    """A discard that goes unread at one draw must not make anybody stand pat at the next."""
    hurried = replace(HABITS["tidy"], think_s=(1.0, 2.5), dealer_s=(1.0, 1.5))
    bench = SimulationRunner("full", PROFILES["rough"], 13155, ("1", "5", "25"), habits=hurried)
    assert [run.agrees for run in bench.bots("deuce-to-seven-triple-draw", 5, 11)] == [True] * 11


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_record_may_stop_in_an_all_in_with_the_board_half_dealt(layout, tmp_path):
    (path := tmp_path / "stops.phh").write_text(ALL_IN % "")
    (reply,) = simulate(path, "--layout", layout)[1]
    assert (reply["status"], reply["stacks"]) == ("in_progress", [0, 0])


def test_a_bad_field_is_refused_with_the_stacks_as_given(tmp_path):
    (path := tmp_path / "bad.phh").write_text(STUD.replace("F7S", "XX") % '"p1 f"')
    (reply,) = simulate(path)[1]
    assert (reply["refused_at"], reply["stacks"]) == (0, [20, None, 20])


def home_players(game, players, hands, seed, chips):
    runner = SimulationRunner("full", PROFILES["rough"], seed, chips.split(), habits=HABITS["home"])
    return runner.bots(game, players, hands)


SEVERAL_SLIPS_AT_ONCE = {
    "cards turned late look like a showdown": ("roll-your-own", 7, 2, 21259, "1"),
    "a burn on the reader makes up for an unread card": ("seven-card-stud", 4, 9, 21574, "1"),
    "two players only speak, and one raises": ("seven-card-stud", 6, 6, 21602, "1"),
    "a spoken call, and then an unread card": ("seven-card-stud", 8, 3, 21620, "1 5 25 100"),
    "the stub goes from the muck to a seat and the reader": ("holdem", 2, 5, 40071, "1"),
    "only one card of the stub ever answers": ("madison", 7, 4, 60148, "1 5 25 100"),
    "a short misdeal, and held cards": ("seven-card-stud", 3, 7, 61322, "1 5 25 100"),
    "discards that are gathered late look like a muck": ("korean", 8, 3, 63396, "1"),
    "a misread raise, and unseen calls": ("seven-card-stud", 8, 1, 64030, "1 5 25 100"),
    "the only bet seen was fiddled with": ("dramaha-zero", 8, 4, 65096, "1 5 25 100"),
    "cards turned during a deal, and an unseen all-in": (
        "night-baseball",
        7,
        5,
        66029,
        "1 5 25 100",
    ),
    "a discard is pushed away just before Show": ("badugi", 8, 7, 69177, "1 5 25 100"),
    "a card protector weighs what the raise does": ("caribbean-stud", 4, 8, 69408, "1 5 25 100"),
    "late cards look like the next pass": ("anaconda", 7, 5, 69598, "1"),
    "a raise of as many chips as a call": ("ace-to-5-triple-draw", 7, 6, 70678, "1 5 25 100"),
    "a down card is shown before its street is over": ("low-hole-wild", 2, 5, 72759, "1 5 25 100"),
    "a card high in the stub answers once, late": ("holdem", 5, 2, 75925, "1"),
    "the stub goes from the reader to a seat": ("seven-card-stud", 3, 6, 77560, "1 5 25 100"),
    "the stub on the reader has been at a seat": ("seven-card-stud", 8, 5, 78462, "1"),
    "the stub seems to pass the reader, and goes to the board": ("let-it-ride", 5, 4, 100809, "1"),
    "a tall bet weighs oddly, and would begin a side pot": ("holdem", 5, 8, 101943, "1"),
    "the one bet seen comes during an unread draw": ("ace-to-5-triple-draw", 9, 10, 75028, "1"),
    "a street ahead, and two rounds run together": ("seven-card-stud", 4, 7, 75050, "1 5 25 100"),
    "an old card looks like the deal": ("three-card-poker", 4, 9, 21508, "1 5 25 100"),
}


@pytest.mark.long
@pytest.mark.parametrize("case", SEVERAL_SLIPS_AT_ONCE)
def test_no_leak_and_no_wrong_winner_where_several_slips_meet(case):
    *_, run = home_players(*SEVERAL_SLIPS_AT_ONCE[case])
    assert (run.leaks, run.wrong_winner) == ((), False)


SLIPS_THAT_HIDE_AN_AMOUNT = {
    "a street of the board goes unread": ("holdem", 2, 1, 73405, "1"),
    "a whole draw goes unread": ("deuce-to-seven-triple-draw", 5, 1, 73559, "1 5 25 100"),
    "a load on a pad, as the last bets are tapped": ("seven-card-stud", 2, 3, 73202, "1"),
    "still in, though the cards are in the muck": ("seven-card-stud", 7, 6, 73510, "1"),
    "bets that are left over, and then a fold": ("seven-card-stud", 4, 1, 73664, "1"),
    "a draw seems to begin too soon": ("ace-to-5-triple-draw", 8, 4, 73726, "1 5 25 100"),
    "a limit bet goes into the pot": ("lazy-pineapple-high-only", 5, 8, 73406, "1 5 25 100"),
    "a spoken all-in, and then an unseen fold": ("holdem", 4, 5, 73663, "1 5 25 100"),
    "a press to check, and then an unseen fold": ("irish", 6, 1, 73169, "1 5 25 100"),
    "a spoken call, and a muck at the showdown": ("seven-card-stud", 3, 1, 73182, "1 5 25 100"),
    "a folder had made the first bet": ("holdem", 5, 1, 73243, "1 5 25 100"),
    "a card protector goes down with a fold": ("super-stud", 2, 10, 73486, "1 5 25 100"),
    "the first bet does not weigh whole chips": ("dramaha-zero", 8, 3, 74009, "1"),
    "a fold to the next round's bet": ("short-deck-omaha", 4, 7, 75646, "1"),
    "a folder's bet and the raise of it both go unseen": ("holdem", 9, 8, 75763, "1"),
    "chips are shuffled beside a stake": ("let-it-ride", 2, 7, 75147, "1"),
    "a street ahead, and a fold in the round before": ("five-card-triple-draw", 6, 8, 76199, "1"),
    "a card protector weighs what a bet does": ("let-it-ride", 6, 1, 76236, "1 5 25 100"),
    "a bet, an all-in and a call all miss the pads": ("low-hole-wild", 6, 1, 76239, "1"),
    "a call and a raise, and neither pressed": ("seven-card-stud", 8, 2, 74100, "1 5 25 100"),
    "two rounds' bets, and the first weigh oddly": ("seven-card-stud", 4, 10, 76010, "1"),
    "a street behind, and a muck that is nobody's": ("holdem", 3, 6, 76181, "1"),
    "a draw behind, and the first to act folds": ("badacey", 3, 5, 76786, "1"),
    "a card is paid for": ("stud-with-a-paid-replacement", 2, 1, 76308, "1 5 25 100"),
    "the hole cards are first read at the showdown": ("holdem", 2, 2, 76535, "1"),
    "one chip is bet, and then given up": ("holdem", 4, 7, 76651, "1 5 25 100"),
    "two streets of stud go unread": ("low-chicago", 3, 10, 76676, "1"),
    "change is made before Not yet is tapped": ("holdem", 4, 3, 76705, "1 5 25 100"),
    "a card protector, and then an unseen fold": ("seven-card-stud", 4, 1, 76710, "1 5 25 100"),
    "a press to ride, and then a bet taken back": ("let-it-ride", 8, 7, 77106, "1 5 25 100"),
    "three raises of four chips each": ("seven-card-stud", 8, 5, 77222, "1 5 25 100"),
    "a short stack folds unseen": ("deuce-to-seven-single-draw", 5, 2, 77476, "1 5 25 100"),
    "all-in, and turning before an extra card is read": ("night-baseball", 3, 1, 75167, "1"),
    "in without a press, and a muck at the showdown": ("two-card-guts", 8, 5, 78279, "1 5 25 100"),
    "bets while the box waits for a card to be turned": ("anaconda", 6, 3, 78298, "1"),
    "no hole card is read until the board is all turned": ("iron-cross", 2, 8, 79047, "1 5 25 100"),
    "bets are taken back while the deal is unread": ("let-it-ride", 5, 4, 100809, "1"),
    "both decisions are over before Dealt is tapped": ("let-it-ride", 9, 10, 101679, "1"),
    "a bet is swept before the draw is read": ("deuce-to-seven-triple-draw", 5, 9, 78128, "1"),
    "a folder bet, and no bet reached a pad": ("holdem", 5, 1, 77285, "1"),
    "a street is read late, and a player has yet to fold": ("seven-card-stud", 7, 10, 102094, "1"),
    "a turned card is missed, and a fold goes unread": ("cincinnati", 3, 8, 102476, "1"),
    "a street ahead, and a folder's amount does not fit": ("seven-card-stud", 2, 8, 101372, "1"),
}


@pytest.mark.long
@pytest.mark.parametrize("case", SLIPS_THAT_HIDE_AN_AMOUNT)
def test_every_amount_is_right_where_several_slips_meet(case):
    game, players, hands, seed, chips = SLIPS_THAT_HIDE_AN_AMOUNT[case]
    runs = home_players(game, players, hands, seed, chips)
    assert [run.agrees for run in runs] == [True] * hands


def test_bots_buy_chips_when_none_of_them_has_enough_for_a_game_against_the_bank():
    runs = home_players("let-it-ride", 2, 5, 79059, "1 5 25 100")
    assert [run.agrees for run in runs] == [True] * 5


def test_bets_after_a_last_card_that_no_seat_read_are_not_taken_for_the_round_befores():
    *_, run = home_players("seven-card-stud", 6, 5, 60042, "1 5 25 100")
    assert run.agrees
