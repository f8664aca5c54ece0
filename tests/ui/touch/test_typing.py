"""Names and amounts from the screen's keys or a real keyboard. A name is only ever text."""

from dealerbox.evening import Arrive
from tests.support.scenes.evening import dimes, on
from tests.support.screen import Screen
from tests.support.seated_table import dealt, seated
from ui.touch.components.keyboard import TextDialog

KEYS = {"\b": 8, "\n": 13, "\x1b": 27}


def keyed(screen, text):
    """As SDL reports a real keyboard."""
    for key in text:
        screen.window.dispatch("on_key_down", KEYS.get(key, ord(key)), 0, key, [])
        if key not in KEYS:
            screen.window.dispatch("on_textinput", key)
        screen.turn(0.2)
    return screen


def test_a_name_and_a_count_are_typed_on_a_real_keyboard():
    screen = on("players", dimes(2)).tap("New player…")
    keyed(screen, "Zoex\b\bë\n").tap("Other amount…")
    keyed(screen, "$25.50\n").tap("Cash $25.50", "Count chips", "Zoë")
    keyed(screen, "250\n")
    assert screen.table.evening.guest("Zoë").chips == 2500  # 250 white chips


def test_real_keys_reach_only_the_page_on_top():
    screen = on("players", dimes(2)).tap("New player…")
    keyed(screen, "Al\nxx").tap("Back")
    assert screen.page.text == "Al"
    assert keyed(screen, "\x1b").page.title == "Players"


def test_enter_does_not_bet_an_amount_that_is_out_of_bounds():
    screen = keyed(Screen(dealt("holdem", [100] * 3)).tap("Amount…"), "3\n")
    assert screen.table.hand.pot == 3
    assert keyed(screen, "0\n").shows("Pot 33")


def test_a_capital_follows_an_initial_and_its_apostrophe():
    screen = on("players", dimes(2)).tap("New player…", "O", "'", "N", "e", "'", "s")
    assert screen.page.text == "O'Ne's"


def test_a_name_that_is_too_long_is_not_cut_short_in_silence():
    screen = keyed(on("players", dimes(2)).tap("New player…"), "Bartholomew Featherstoneh")
    assert screen.toast == "There is room for 24 letters."


def test_markup_in_a_name_is_drawn_as_it_was_typed():
    def picture(name):
        table = seated([100])
        table.submit(Arrive(name, 2, 100))
        return b"".join(Screen(table).pixels())

    assert picture("[b]Zoë[/b]") != picture("Zoë")  # as markup, both would be a bold Zoë


def test_a_player_called_jc_is_not_drawn_as_the_jack_of_clubs():
    table = seated([100])
    table.submit(Arrive("Jc", 2, 100))
    screen = Screen(table).tap("Call a game", "Hold'em", "Deal", "Fix", "Dead hand")
    assert "Jc" in [getattr(mark, "text", "") for mark in screen.stage.pen.marks[-4:]]


def within_one_frame(screen, *names):
    """A busy machine reads several taps before it next draws. The finger aims at what it saw."""
    for spot in [screen.find(name).box.centre for name in names]:
        screen.now += 0.4
        screen.finger("down", *spot)
        screen.finger("up", *spot)
    screen.turn()
    return screen


def test_letters_tapped_faster_than_the_screen_draws_are_all_typed_in_the_right_case():
    typed = []
    within_one_frame(Screen().open(TextDialog("Name", typed.append)), "C", "Y", "OK")
    assert typed == ["Cy"]


def test_a_tap_on_a_picture_that_has_already_gone_does_nothing():
    screen = within_one_frame(Screen(dealt("holdem", [100, 100, 100])), "Menu", "Call 2")
    assert screen.shows("Dealer training")
    assert screen.tap("The table").shows("Pot 3")
