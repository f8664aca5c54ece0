"""Names and amounts from the screen's keys or a real keyboard. A name is only ever text."""

from dealerbox.evening import Arrive
from tests.support.scenes.evening import dimes, on
from tests.support.screen import Screen
from tests.support.seated_table import dealt, seated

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
