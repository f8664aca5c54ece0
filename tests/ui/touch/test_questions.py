"""Provisional moves, questions and the etiquette, as they are drawn and tapped."""

from itertools import combinations, product

from dealerbox.evening import SitOut
from dealerbox.games.call import GameCall
from dealerbox.hand.events import Fold
from dealerbox.play.commands import NextHand
from dealerbox.present.pages.etiquette import etiquette
from hw_mocks.devices.rig import layout
from tests.support.layout_faults import faults
from tests.support.scenes import questions
from tests.support.scenes.etiquette import scene_etiquette_full, wired
from tests.support.scenes.table import Asking, scene_between_hands
from tests.support.screen import Screen
from tests.support.seated_table import NAMES, dealt

FIRST_CAPTION = "Up-cards lie on the reader until the beep"


def row_of(screen, name):
    y = screen.find(name).box.y
    row = [target for target in screen.stage.pen.targets if target.box.y == y]
    return [target.name for target in sorted(row, key=lambda target: target.box.x)]


def test_what_is_provisional_is_dashed_and_nothing_else_is():
    assert not questions.on_the_flop().dashed
    screen = questions.scene_provisional_guess()
    assert screen.dashed & set(NAMES) == {"Ann", "Ben", "Cy", "Di"}
    assert screen.dashed >= {"Check", "Bet 20?", "Folded", "Pot 52?", "Ed: 20 to call?"}
    assert "Call 20?" in screen.buttons


def test_a_provisional_move_of_a_known_amount_is_no_guess():
    screen = questions.scene_provisional_stud()
    assert screen.dashed >= {"Bet 40", "Pot 249", "Ed: 40 to call"}
    assert not [text for text in screen.texts if text.endswith("?") and text != "??"]


def test_twelve_amounts_are_one_tap_each_with_the_likeliest_first():
    screen = questions.scene_question_twelve_amounts()
    assert row_of(screen, "20") == ["20", "12", "35", "8", "50", "Amount…", "Not yet"]
    assert row_of(screen, "Undo") == ["Undo", "No bet", "4", "16", "24", "40", "75", "100", "Fix"]
    assert {questions.SEEN, *NAMES[:6]} <= set(screen.texts)


def test_a_few_answers_leave_the_usual_buttons():
    screen = questions.scene_question_three_amounts()
    assert row_of(screen, "Undo") == ["Undo", "Fold", "Call 40", "Raise to 80", "Fix"]


def test_a_question_does_not_hide_a_notice():
    screen = Screen(dealt("holdem", [200] * 6, senses=Asking()))
    screen.table.warn("The card is full.")
    screen.turn()
    assert screen.shows("The card is full.") and screen.shows(Asking.QUESTION.title)


def test_a_tap_that_was_aimed_before_a_question_came_does_not_answer_it():
    senses = Asking()
    table = dealt("holdem", [200] * 6, senses=senses)
    senses.asking = False
    screen = Screen(table)
    senses.asking = True
    screen.turn(5)
    screen.tap("Raise to 7", after=0.2)
    assert screen.table.hand.seats[2].bet == 0
    screen.tap("Raise to 7", after=0.5)
    assert screen.table.hand.seats[2].bet == 7


def test_the_etiquette_costs_no_tap_and_goes_with_the_first_hand():
    screen = scene_etiquette_full()
    assert screen.shows(FIRST_CAPTION)
    assert {"Call a game", *NAMES[:6]} <= set(screen.buttons)
    screen.table.submit(NextHand(GameCall(game="holdem")), screen.now)
    screen.turn()
    assert not screen.shows(FIRST_CAPTION)
    assert screen.tap("Menu", "Etiquette").shows(FIRST_CAPTION)


def test_the_etiquette_does_not_come_back_between_hands():
    screen = wired(layout("one-reader", 6))
    screen.table.submit(NextHand(GameCall(game="holdem")), screen.now)
    for seat in (2, 3, 4, 5, 0):
        screen.table.submit(Fold(seat), screen.now)
    screen.turn()
    assert screen.shows("Ben wins") and not screen.shows(FIRST_CAPTION)


def test_the_etiquette_hides_neither_the_players_nor_a_notice():
    screen = scene_etiquette_full()
    screen.table.submit(SitOut("Di"))
    screen.turn()
    assert screen.shows("Sitting out") and screen.shows(FIRST_CAPTION)
    assert screen.tap_seat("Ben").page.title.startswith("Ben")
    assert screen.tap("Cancel", "Table").shows("Flo deals next")
    screen.tap("Etiquette").table.warn("The card is full.")
    screen.turn()
    assert screen.shows("The card is full.")


def test_a_table_with_no_sensors_has_no_etiquette():
    screen = scene_between_hands()
    assert screen.shows("Flo deals next") and "Etiquette" not in screen.buttons
    assert screen.tap("Menu", "Etiquette").shows("no sensors")


def test_the_etiquette_of_any_mix_of_sensors_fits():
    frame = scene_etiquette_full().table.frame
    from ui.touch.components.etiquette_picture import draw_etiquette
    from ui.touch.toolkit.box import Box
    from ui.touch.toolkit.pen import Pen

    for count, buttons in product(range(1, 6), (False, True)):
        for zones in combinations(("public", "seat-1", "board", "muck", "pad-1"), count):
            pen = Pen(Box(0, 0, 784, 252), 1)
            draw_etiquette(pen, pen.screen, etiquette(frame, zones, buttons=buttons))
            assert not faults(pen), zones
