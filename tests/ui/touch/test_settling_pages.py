"""Counting the chips, checking the bank and paying, by touch."""

from tests.support.scenes.evening import Wired, cash_out, dimes, on, play, wait, weigh, wired_table
from tests.support.screen import Screen
from tests.support.seated_table import dealt, seated


def test_a_second_tap_on_closing_begins_no_new_evening():
    screen = on("settle", cash_out(dimes(2), [])).tap("Who pays whom", "All paid")
    spot = screen.find("Close the evening").box.centre
    screen.touch(*spot)
    screen.touch(*spot)
    assert screen.table.evening.closed


def test_a_count_at_the_break_corrects_a_stack():
    screen = on("players", play(dimes(2))).tap("Count chips", "Ben", "As a sum")  # he won 0.20
    assert screen.type("19.5").tap("OK").shows("$19.50, $0.70 short")
    assert screen.table.evening.guest("Ben").chips == 1950


def test_chips_are_weighed_and_a_load_counts_once():
    screen = weigh(on("settle", dimes(2), rig=Wired()).tap("Ann"), 0)
    weigh(screen, 230.4).tap("Add 20 chips", "red")  # 11.5 g each
    assert screen.shows("Clear the tray")
    assert not [name for name in screen.buttons if name.startswith("Add")]
    weigh(screen, 0)
    assert weigh(screen, 120.7).shows("not a whole number of chips")
    assert weigh(screen, 805).shows("60 at most")
    weigh(screen, 115).tap("Add 10 chips")
    weigh(weigh(screen, 0), 69).tap("Add 6 chips", "blue").type(5).tap("OK")
    ann = screen.table.evening.guest("Ann")
    assert (ann.cashed_out, dict(ann.returned)) == (2000, {"white": 20, "red": 16, "blue": 5})
    assert screen.live.on_readings == []


def test_the_tray_uses_each_colours_own_weight(home):
    (home / "decks.toml").write_text("[chip_grams]\nwhite = 8.0\n")
    screen = weigh(on("settle", dimes(2), rig=Wired()).tap("Ann"), 0)
    assert "Add 23 chips" in weigh(screen, 184).buttons


def test_an_unrecorded_rebuy_is_found_and_entered():
    screen = on("settle", cash_out(play(dimes(3)), [0, 2000]))
    assert screen.shows("a rebuy by Ben that was not recorded")
    screen.tap("A missed rebuy…", "Ben rebought $20, owed")
    assert (screen.table.evening.gap, screen.table.evening.guest("Ben").net) == (0, 40)


def test_money_left_over_feeds_next_weeks_jackpot():
    screen = on("settle", cash_out(dimes(2), [-70])).tap("Who gets it?", "Add it to the jackpot")
    screen.tap("Who pays whom", "All paid", "Close the evening", "Back", "New evening")
    screen.tap("Menu", "Jackpots")
    assert "$0.70" in screen.texts


def test_everything_through_a_host_who_is_named_on_the_spot():
    screen = on("settle", play(seated([100] * 3))).tap("Skip the count", "3 Pay")
    screen.tap("Through the host", "Cy")
    payments = [name for name in screen.buttons if " pays " in name]
    assert payments == ["The cash box pays Cy 300", "Cy pays Ben 98", "Cy pays Ann 104"]
    screen.tap(payments[0], payments[2], "Undo")
    assert [name for name in screen.buttons if " pays " in name] == payments[1:]


def test_the_tray_is_read_through_the_hub(home):
    screen, felt, _ = wired_table(home)
    wait(screen.tap("Menu", "Settle up", "Ann"), 2)
    felt.set_grams("tray", 17 * 11.5)
    assert "Add 17 chips" in wait(screen, 2).buttons
    felt.unplug("hub")
    assert wait(screen, 5).shows("The tray is silent.")
    screen.live.close()


def test_a_stack_is_ticked_only_while_its_count_stands():
    def to_count(screen):
        return sum(text[0] == "$" and text.endswith(" expected") for text in screen.texts)

    screen = on("players", play(dimes(3))).tap("Count chips", "Ann", "Back")
    assert to_count(screen) == 3
    assert to_count(screen.tap("Ben", "As expected", "Cy", "As expected")) == 1
    assert to_count(screen.tap("Undo", "Undo")) == 3
    texts = screen.tap("Ann", "As expected").texts
    assert (texts[texts.index("Ann") + 1], to_count(screen)) == ("$19.80", 2)


def test_chips_that_nobody_has_counted_are_not_called_right():
    screen = Screen(dealt("holdem", [100] * 2)).tap("Fold", "Menu", "Settle up", "2 Check")
    assert screen.check_layout().shows("Not all counted") and "Right" not in screen.texts
    assert screen.shows("Uncounted stacks go by the box's figures")
    assert screen.tap("1 Count", "Skip the count", "2 Check").shows("The chips are right.")
