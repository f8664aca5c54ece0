"""The pretend dealer, at screens that are set up by hand: no sensing is involved."""

import pytest
from msgspec.structs import replace

from dealerbox.engine import start
from dealerbox.games.catalogue import Catalogue
from dealerbox.hand import events as ev
from dealerbox.phh import reader
from dealerbox.play.commands import Undo
from dealerbox.play.sensor_interface import Senses
from dealerbox.present.controls.actions import Button, Menu
from hw_mocks import PretendTable
from hw_mocks.dealt_hand import DealtHand
from hw_mocks.people.answers import Answers
from hw_mocks.people.devices import Devices
from hw_mocks.people.taps import Touchscreen
from hw_mocks.people.truth import Truth
from hw_mocks.recorded_hand import sit_down
from hw_mocks.runs import SimulationRunner
from hw_mocks.trace_player import landed_in

HOLDEM = {
    "variant": "NT",
    "blinds_or_straddles": [1, 2, 0],
    "min_bet": 2,
    "starting_stacks": [100, 100, 100],
}
DEAL = ["d dh p1 ????", "d dh p2 ????", "d dh p3 ????"]
# Cy raises to 6 and the others call. On the flop Ben folds after 10, and Cy's 30 is called.
PRE_FLOP = [*DEAL, "p3 cbr 6", "p1 cc", "p2 cc"]
FLOP = ["d db 2c7dKh", "p1 cc", "p2 cbr 10", "p3 cbr 30", "p1 cc", "p2 f"]
TO_THE_END = ["d db 3s", "p1 cc", "p3 cc", "d db 9h", "p1 cc", "p3 cc", "p1 sm AcAd", "p3 sm"]
WHOLE = [*PRE_FLOP, *FLOP, *TO_THE_END]
STACKS = [152, 84, 64]


def truth_of(actions, misdeals=0, **rules):
    record = reader.read_record(HOLDEM | {"actions": actions}, Catalogue())
    record = replace(
        record, setup=replace(record.setup, rules=replace(record.setup.rules, **rules))
    )
    replay = reader.replay(record)
    assert not replay.refused_at
    return Truth(start(record.setup), replay.played, landed_in(replay.played), misdeals)


class DeafBox:
    """A table with every device, whose box senses nothing. `entered` is what it has so far."""

    def __init__(self, actions, entered=(), **rules):
        self.truth, self.taps = truth_of(actions, **rules), []
        self.table = PretendTable("full", 3)
        self.table.table.senses = Senses()
        begin = sit_down(self.table, self.truth.first.setup, [1])
        self.hand = DealtHand(self.table, lambda: self.truth)
        self.hand.dealer.on_taps.append(lambda taps: self.taps.append(taps.words[0].split()[0]))
        self.hand.call(begin, counted=False)
        for event in entered:
            self.table.submit(event)

    def run(self, seconds):
        for _ in range(seconds * 4):
            self.hand.step()
        return self

    def finish(self):
        self.hand.end()
        while self.hand.may_yet_pay():
            self.hand.step()
        return [seat.stack for seat in self.hand.hand.seats]


def test_a_shown_hand_is_picked_though_another_question_comes_before_the_picker():
    both_show = [*WHOLE[:-1], "p3 sm 5c6c"]
    assert DeafBox(both_show, players_speak=True).finish() == STACKS


def answer(actions, id, buttons, *, misdeals=0, told=0, entered=(), **about):
    """Which of these buttons the dealer presses, when the question is put."""
    box = DeafBox(actions, entered)
    offered = [
        Button("", Undo(), id="total", amount=each)
        if isinstance(each, int)
        else Button("", Undo(), id=each)
        for each in buttons
    ]
    frame = box.table.table.frame
    controls = replace(frame.controls, question=Menu("", tuple(offered), id=id, **about))
    screen = Touchscreen(replace(frame, controls=controls), Catalogue())
    rig = box.table.rig
    devices = Devices(rig.antennas, rig.scales, rig.buttons)
    return " ".join(Answers(truth_of(actions, misdeals), devices, screen, told).taps().words)


TOTALS = (0, 2, 6, 10, 16, 30, 36, 94, "not_yet")


@pytest.mark.parametrize(
    ("actions", "rounds", "pressed"),
    [
        (WHOLE, (0,), "total amount=6"),
        (WHOLE, (1,), "total amount=30"),
        (WHOLE, (0, 1, 2), "total amount=36"),
        (WHOLE, (3,), "total amount=0"),
        ([*DEAL, "p3 cbr 6", "p1 f", "p2 f"], (0,), "total amount=2"),  # the 4 over went back
        ([*PRE_FLOP, *FLOP[:3], "p3 cbr 94", "p1 f", "p2 f"], (1,), "total amount=10"),
        ([*PRE_FLOP, *FLOP[:-1]], (1,), "not_yet"),
        ([*PRE_FLOP, *FLOP], (1, 2), "not_yet"),
    ],
)
def test_a_rounds_total_is_the_most_that_two_players_put_in(actions, rounds, pressed):
    assert answer(actions, "round_total", TOTALS, rounds=rounds) == pressed


@pytest.mark.parametrize(
    ("seat", "round", "pressed"),
    [(1, 0, "stays"), (1, 1, "folded"), (1, 3, "folded"), (2, 3, "stays")],  # Cy only mucked
)
def test_who_was_still_in_after_a_round(seat, round, pressed):
    assert answer(WHOLE, "still_in", ("stays", "folded"), seat=seat, rounds=(round,)) == pressed


@pytest.mark.parametrize(("seat", "pressed"), [(1, "total amount=10"), (0, "stays")])
def test_what_a_player_had_put_in_when_they_folded(seat, pressed):
    assert answer(WHOLE, "folded_after", (*TOTALS, "stays"), seat=seat, rounds=(1,)) == pressed


@pytest.mark.parametrize(
    ("misdeals", "told", "pressed"), [(0, 0, "play_on"), (1, 0, "redeal"), (1, 1, "play_on")]
)
def test_a_misdeal_is_told_once(misdeals, told, pressed):
    assert answer(DEAL, "misdeal", ("redeal", "play_on"), misdeals=misdeals, told=told) == pressed


def test_a_wrong_board_is_not_approved():
    flop = [ev.Call(2), ev.Call(0), ev.Call(1), ev.Identify(None, 0, "2c")]
    flop.append(ev.Identify(None, 1, "7d"))
    for third, pressed in ("Kh", "yes"), ("Qh", ""):
        entered = [*flop, ev.Identify(None, 2, third)]
        assert answer([*PRE_FLOP, *FLOP], "board_check", ["yes"], entered=entered) == pressed


def test_no_seat_is_named_for_a_card_while_the_screen_has_a_shown_hand_as_the_board():
    all_in = [*DEAL, "p3 cbr 100", "p1 cc", "p2 f", "p1 sm AcAd", "p3 sm KcKd"]
    entered = [ev.Raise(2, 100), ev.Call(0), ev.Fold(1), ev.Identify(None, 0, "Ac")]
    pressed = answer(all_in, "whose_card", ("seat", "not_yet"), entered=entered)
    assert pressed == "not_yet"


def test_with_every_device_the_dealer_does_not_look_until_8_s_after_the_end():
    box = DeafBox(WHOLE).run(60)
    box.hand.end()
    assert box.run(8).taps == []
    assert box.run(1).taps == ["raise_usual"]


def test_an_unpaid_hand_is_finished_with_the_shortcuts_and_the_loser_mucks_first():
    box = DeafBox(WHOLE)
    assert box.finish() == STACKS
    assert box.taps == [
        *("raise_usual", "call_round"),
        *("seat", "amount", "raise_usual", "call", "fold"),
        *("call_round", "call_round", "muck"),
    ]
    assert box.hand.dealer.taps == 9 + 4  # typing 10 is the keypad, two keys and OK


def test_a_round_in_another_order_is_finished_without_an_undo():
    """The box has Ann, and not Ben, betting the 10."""
    entered = [ev.Raise(2, 6), ev.Call(0), ev.Call(1), ev.Raise(0, 10), ev.Call(1)]
    box = DeafBox(WHOLE, entered)
    assert (box.finish(), "undo" in box.taps) == (STACKS, False)


@pytest.mark.parametrize(
    ("entered", "undos"),
    [
        ([ev.Raise(2, 8)], 1),  # more than was ever bet
        ([ev.Raise(2, 6), ev.Fold(0), ev.Call(1)], 2),  # the winner is shown as out
    ],
)
def test_what_plainly_differs_is_undone(entered, undos):
    box = DeafBox(WHOLE, entered)
    assert (box.finish(), box.taps.count("undo")) == (STACKS, undos)


def test_once_something_plainly_differs_the_dealer_goes_back_to_where_it_went_wrong():
    """Everyone was all-in before the flop, yet the box has them check it and waits on the turn."""
    all_in = [*DEAL, "p3 cbr 100", "p1 cc", "p2 f", "d db 2c7dKh", "d db 3s", "d db 9h"]
    entered = [ev.Call(2), ev.Call(0), ev.Call(1), ev.Call(0), ev.Call(1), ev.Call(2)]
    box = DeafBox([*all_in, "p1 sm AcAd", "p3 sm"], entered)
    assert (box.finish(), box.taps.count("undo")) == ([202, 98, 0], 5)


def test_a_wrong_card_is_corrected():
    entered = [ev.Raise(2, 6), ev.Call(0), ev.Call(1), ev.Identify(None, 1, "Qs")]
    box = DeafBox(WHOLE, entered)
    assert (box.finish(), box.taps[0], box.hand.hand.board[1]) == (STACKS, "fix", "7d")


def test_a_wrong_amount_in_a_round_that_is_over_goes_unnoticed():
    box = DeafBox(WHOLE, [ev.Call(2), ev.Call(0), ev.Call(1)])
    assert box.finish() == [144, 88, 68]


def test_a_pot_that_was_paid_wrongly_is_left_as_it_is():
    box = DeafBox(WHOLE, [ev.Fold(2), ev.Fold(0)])
    assert (box.finish(), box.taps) == ([99, 101, 100], [])


@pytest.mark.parametrize("game", Catalogue().keys())
def test_every_game_can_be_played_on_the_real_controls_alone(game):
    runs = list(SimulationRunner("touch", seed=1).bots(game, 4, 2))
    assert [(run.agrees, run.leaked, run.outcome.refusals) for run in runs] == [
        (True, False, ())
    ] * 2
