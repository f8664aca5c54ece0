"""The trainer, by touch in the real window."""

import threading
from contextlib import nullcontext
from random import Random

import pytest

from dealerbox.cards import DECK
from dealerbox.games.house_rules import PRESETS
from dealerbox.sensing import decks
from dealerbox.training.drills import DRILLS
from dealerbox.training.practice_hand import CATALOGUE
from dealerbox.training.progress import Progress
from dealerbox.training.trainee import Trainee
from dealerbox.training.whole_hands import practice_hand
from hw_mocks.devices.rig import PretendRig, layout
from tests.support.sample_questions import sample, sit, wrong
from tests.support.scenes.training import (
    a_class,
    asked,
    asking,
    first_question,
    give,
    missed,
    move,
    scene_training_laid_out_board,
    training,
    wait,
)
from tests.support.screen import Screen, real_window
from tests.support.seated_table import dealt, press, seated
from tests.ui.cli.test_replay import HAND
from tests.ui.touch.test_command import dealerbox


def audition(mispays):
    screen = training(table=seated([100] * 3)).tap("Mock audition", "Begin")
    sitting, evening = screen.page.sitting, screen.table.journal.rows()
    while question := sitting.question:
        screen.check_layout()
        assert "Next" not in screen.buttons
        slip = mispays and question.pays and question.chairs  # the question of who wins
        if slip:
            mispays -= 1
        give(screen, wrong(question) if slip else question.right)
    assert screen.table.journal.rows() == evening
    return screen.check_layout()


def test_a_perfect_trainee_passes_the_audition():
    screen = audition(mispays=0)
    assert screen.shows("Passed: 100%")
    assert screen.tap("Done").shows("Last: 100%, passed")


def test_one_mispaid_pot_fails_it():
    screen = audition(mispays=1)
    assert screen.shows("Not passed: pot mispaid")
    assert screen.shows("96%, but 1 answer would have paid a pot wrongly.")
    assert screen.tap("Go over the misses").shows("Who wins")
    assert screen.tap("Done", "Hold'em winners").shows("The best five of seven")


def test_an_audition_under_way_is_left_only_on_purpose():
    screen = training().tap("Mock audition", "Begin")
    give(screen, screen.page.sitting.question.right)
    assert screen.tap("Back").check_layout().tap("Carry on").shows("Question 2 of")
    assert screen.tap("Back", "Leave it").shows("Not tried yet")


def test_an_exam_that_is_set_is_the_same_for_a_trainee_with_other_rules():
    progress = Progress()
    Trainee(progress, "Al", "mile-end")
    Trainee(progress, "Bo", "tda")
    screen = training(progress).tap("Mock audition", "Set an exam").type(42).tap("OK")
    first = screen.tap("Mock audition", "Begin").page.sitting.question
    screen.tap("Back", "Bo", "Al", "Mock audition", "Begin")
    assert screen.page.sitting.question == first
    assert screen.shows("Audition 42 (tda rules)")
    screen.tap("Back", "Mock audition", "End this exam", "Mock audition", "Begin")
    assert screen.shows("(mile-end rules)")


def test_the_command_line_can_set_the_exam_and_open_the_class():
    real_window()
    from ui.touch.pages.training.home import TableUnderTraining

    screen = Screen(home=TableUnderTraining("", 7, to_the_class=True))
    assert screen.shows("Nobody has trained yet.")
    assert screen.tap("Back").shows("Exam 7 is set")


def test_a_slow_trainee_is_told_so_and_the_instructor_sees_it():
    screen = training().tap("Mock audition", "Begin")
    sit(screen.page.sitting, pace=3)
    screen.turn()
    assert screen.shows("Not passed: too slow") and screen.shows("Pace failed: you took 3.0 times")
    assert screen.tap("Done").shows("Last: 100%, too slow")
    assert screen.tap("The class").shows("100% at 3.0×, too slow")


def test_the_class_goes_onto_a_stick_beside_what_is_there(tmp_path, monkeypatch):
    stick = tmp_path / "stick"
    stick.mkdir()
    monkeypatch.setattr("ui.system.machine.usb_stick", lambda: nullcontext(stick))
    screen = training(a_class()).tap("The class")
    for _ in range(2):
        screen.tap("CSV to USB stick").page.worker.join()
        screen.turn()
    assert "-2.csv" in screen.toast
    assert ["Zoë,audition" in path.read_text("utf-8-sig") for path in stick.iterdir()] == [True] * 2


def test_a_bet_is_chips_until_it_has_been_answered():
    screen = first_question("pot", 1, lambda q: {row.value for row in q.rows} == {"12"})
    assert {"2 × 5", "2 × 1"} <= set(screen.texts) and "12" not in screen.texts
    assert "12" in missed(screen).texts


def test_a_beginner_is_told_how_to_read_a_stack():
    assert first_question("pot", 1).shows("Count the chips.")
    assert not first_question("pot", 2).shows("Count the chips.")


def test_chips_beside_a_hand_are_said_to_be_what_it_put_in():
    assert "put in" in first_question("side-pots", 3).check_layout().texts


def test_the_cards_of_a_laid_out_board_have_the_numbers_that_the_rules_use():
    assert {str(number) for number in range(1, 13)} <= set(scene_training_laid_out_board().texts)


def test_a_side_pot_is_cut_by_moving_chips_and_a_move_can_be_taken_back():
    screen = first_question("side-pots", 1, lambda q: q.chip_task and "main" in q.ask)
    question = screen.page.sitting.question
    assert not {"OK", "Take back", "Match the last"} & set(screen.buttons)
    screen.tap("All of it", "Take back")
    move(screen, question.chip_task.right.amounts).tap("OK")
    assert screen.shows(f"Right: {question.right:,}.")
    assert screen.page.sitting.marks[0].handling_s > 0


def test_any_game_can_be_found_and_dealt():
    screen = training().tap("Deal a hand", "Any game", "Search").write("badeu").tap("Badeucy")
    assert (screen.page.title, screen.shows("Badeucy")) == ("Deal a hand", True)
    assert screen.tap("Rules").shows("badugi")


def test_the_time_spent_reading_a_games_rules_is_not_part_of_an_answer():
    screen = training().tap("Deal a hand", "Any game", "Irish")
    sitting = screen.page.sitting
    screen.tap("Rules", after=4).tap("Back", after=90)
    give(screen, sitting.question.right)
    assert sitting.marks[0].seconds == pytest.approx(4 + 1)  # before the rules, and one tap after


def test_a_beginner_gets_the_lesson_and_progress_survives_a_restart():
    screen = Screen().tap("Menu").seek("Dealer training").tap("Naming hands")
    assert screen.shows("The ranking of hands")
    screen.tap("Next", "Next", "Start")
    give(screen, screen.page.sitting.question.right).tap("Next")
    missed(screen).tap("Back", "Back")
    screen = Screen().open("training")
    assert screen.shows("50%")
    assert screen.tap("Progress").shows("2 answered")


def test_the_next_drill_to_try_is_pointed_out():
    screen = training()
    assert screen.shows("Start here")
    missed(screen.tap("Naming hands", "Skip")).tap("Back")
    assert screen.texts[screen.texts.index("Blinds and the deal") + 1] == "Try this next"


def test_a_damaged_record_is_said_and_training_goes_on(home):
    (home / "training.db").write_text("not a database " * 100)
    screen = Screen().open("training")
    screen.turn()
    assert screen.check_layout().shows("damaged-training-1")
    assert screen.tap("OK").shows("Start here")


def test_a_wrong_answer_shows_the_working_and_the_time_taken():
    screen = asked("pot-limit", 1)
    question = screen.page.sitting.question
    assert "OK" not in screen.buttons
    screen.turn(5)
    screen.tap("1", "OK")
    assert screen.shows(f"You said 1. It is {question.right:,}.")
    assert set(question.working) <= set(screen.texts)
    assert screen.shows("7.0 s")


def test_in_a_whole_hand_a_seat_can_be_tapped():
    screen = training().tap("Deal a hand", "Hold'em")
    names = [seat.name for seat in screen.page.sitting.question.view.seats]
    button = next(n for n, name in enumerate(names) if screen.shows(f"{name} has the button"))
    assert screen.tap_seat(names[(button + 2) % len(names)]).shows("Right: ")


def test_no_low_cannot_be_chosen_with_a_player():
    screen = asked("high-low", 1).tap("Ann", "Ben", "No low", "OK")
    said = screen.page.sitting.verdict.headline
    assert said.startswith(("Right: No low", "You said No low."))


def test_each_trainee_has_a_name_and_rules():
    screen = training().tap("Trainee", "Someone new").write("Zoe").tap("OK")
    screen.tap("Rules: home", "tda", "Zoe", "Trainee")
    assert "Rules: home" in screen.buttons
    assert "Rules: tda" in screen.tap("Trainee", "Zoe").buttons


def check_fit(questions):
    screen = asking(questions)
    sitting = screen.page.sitting
    while question := sitting.question:
        screen.check_layout()
        sitting.answer(wrong(question), 1)
        screen.turn()
        screen.check_layout().tap("Next")


@pytest.mark.parametrize("size", [3, pytest.param(96, marks=pytest.mark.long)])
@pytest.mark.parametrize("key", DRILLS)
def test_every_drill_fits(key, size):
    check_fit(sample(key, size))


@pytest.mark.long
@pytest.mark.parametrize("game", CATALOGUE.keys())
def test_every_whole_hand_fits(game):
    check_fit([q for rules in PRESETS.values() for q in practice_hand(game, rules, Random(5))])


@pytest.mark.parametrize("preset", ["home", "mile-end"])
def test_every_lesson_fits(preset):
    trainee = Trainee(Progress(), preset=preset)
    screen = training(trainee.progress)
    for drill in DRILLS.values():
        screen.seek(drill.title).check_layout()
        for _ in trainee.lesson(drill)[1:]:
            screen.tap("Next").check_layout()
        screen.tap("Back")


@pytest.mark.parametrize(
    ("choice", "words"), [("Real cards", "needs a reader"), ("Last night's", "No hand has been")]
)
def test_what_is_missing_is_said(choice, words):
    assert words in once_read(training().tap("Deal a hand", choice)).toast


def once_read(screen):
    from ui.touch.pages.training.reading_hands import THREAD

    for thread in threading.enumerate():
        if thread.name == THREAD:
            thread.join()
    screen.turn()
    return screen


@pytest.mark.parametrize("cancelled", [False, True])
def test_the_screen_goes_on_while_hands_to_deal_again_are_read(home, monkeypatch, cancelled):
    from ui.touch.pages.training import home as page

    (home / "hands").mkdir()
    (home / "hands" / "one.phh").write_text(HAND)
    may_go_on, read = threading.Event(), page.from_file

    def slowly(*arguments):
        assert may_go_on.wait(60)
        return read(*arguments)

    monkeypatch.setattr(page, "from_file", slowly)
    screen = training().tap("Deal a hand").seek("one.phh")
    assert screen.check_layout().shows("Reading…")
    if cancelled:
        screen.tap("Cancel")
    may_go_on.set()
    assert once_read(screen).page.title == ("Dealer training" if cancelled else "Deal it again")
    assert not screen.shows("Reading…")


TAGS = {card: f"04AA00000000{number:02X}" for number, card in enumerate(DECK)}


def sensed_table():
    from dealerbox.sensing.table_sensing import Sensing
    from dealerbox.sensing.zones import Zones

    rig = PretendRig(layout("full", seats=3))
    zones = Zones(rig.antennas, rig.scales, rig.buttons, rig.switches)
    table = dealt("holdem", [100] * 3)  # after one hand, dealing again starts the next
    press(table, "fold")
    press(table, "fold")
    screen = training(table=table, rig=rig)
    screen.live.change_sensors(rig, Sensing(zones, decks.Decks({"blue": TAGS})), screen.now)
    wait(screen, 3)
    return screen, rig


def pitch(screen, rig, chairs=(1, 2, 3, 1, 2, 3)):
    for chair, tag in zip(chairs, TAGS.values(), strict=False):
        rig.felt.place(f"seat-{chair}", tag)
        wait(screen, 0.75)
    wait(screen, 2)


def test_practice_cards_never_start_a_real_hand():
    screen, rig = sensed_table()
    rows = screen.table.journal.rows()
    screen.tap("Deal a hand", "Real cards", "Seven-card stud", after=0.4)
    wait(screen, 1)
    pitch(screen, rig, [chair for street in screen.page.deal.streets for chair in street.order])
    assert screen.shows("A clean deal")
    assert screen.shows("100% clean")
    screen.tap("Back", "Deal a hand", "Real cards", "Back", "Back", after=0.4)
    wait(screen, 6)
    assert screen.shows("Clear the practice cards")
    assert screen.table.journal.rows() == rows

    rig.felt.lift(*TAGS.values())
    wait(screen, 4)
    assert (screen.live.on_readings, screen.live.on_tick) == ([], [])
    pitch(screen, rig)
    assert screen.table.live, "the same cards do start a hand once the practice is over"


FIRST_FRAME = """
import ui.cli, ui.touch.window
from kivy.base import EventLoop, stopTouchApp

def drawn(window):
    print("Mock audition" in [legend.text for legend in window.children[0].pen.legends])
    stopTouchApp()

EventLoop.bind(on_start=lambda loop: loop.window.bind(on_flip=drawn))
ui.cli.main()
"""


def test_the_command_opens_straight_into_training(tmp_path):
    real_window()
    run = dealerbox(tmp_path, "train", "--screen", driver="offscreen", code=FIRST_FRAME)
    assert (run.returncode, run.stdout, run.stderr) == (0, "True\n", "")
