"""Each of the evening's pages, by touch."""

import threading
import time
from contextlib import closing

import pytest

from dealerbox import night as n
from dealerbox.cards import DECK
from dealerbox.games.call import GameCall
from dealerbox.games.house import PRESETS, Rules
from dealerbox.games.switches import GROUPS, SWITCHES, in_group
from dealerbox.hand import events as ev
from dealerbox.journal import Journal
from dealerbox.money import Currency
from dealerbox.sensing import decks
from dealerbox.table.commands import NewNight, NextHand
from firmware_bridge import wiring
from hw_mocks.rig import PretendRig, layout
from tests.table.seated import dealt, press, seated
from tests.touch.scenes_evening import Host, Wired, cash_out, dimes, on, play, season, weigh
from ui.assembly import assembled
from ui.speech import Voice, remembered_level
from ui.touch.pages import PAGES


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("DEALERBOX_HOME", str(tmp_path))


def chairs(screen):
    return {chair: guest.name for chair, guest in screen.table.night.seated.items()}


def every_page(screen):
    texts = list(screen.texts)
    while "Page down" in screen.buttons:
        texts += screen.tap("Page down").check_layout().texts
    return texts


def test_a_newcomer_is_led_to_a_first_hand():
    screen = Host().tap("Seat the players", "Pounds", "£0.25/£0.50")
    for name in ("Al", "Bo"):
        screen.tap("New player…").write(name).tap("OK", "Cash £50")
    screen.tap("Call a game", "Hold'em", "Deal")
    assert screen.shows("Pot £0.75")
    assert screen.page is screen.shell.pages[0]


def test_last_weeks_table_is_one_tap():
    screen = Host(season()).tap("Same again")
    night = screen.table.night
    assert list(chairs(screen).values()) == ["Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus"]
    assert (night.preset, night.host, night.cash_in_box) == ("mile-end", "Ann", 10000)


def test_a_regular_who_has_not_come_is_called_off():
    screen = Host(season()).tap("Same again", "Menu", "Players", "Ben", "Not here")
    screen.tap("Cy", "Not here")  # on credit, so there is no cash to give back
    assert screen.shows("The cash box should hold $80")
    assert n.settlement(screen.table.night).lines[0].startswith("The cash box pays")
    assert [g.due for g in screen.table.night.guests if g.chair is None] == [0, 0]
    screen.tap("Menu", "Past evenings")
    assert screen.texts[screen.texts.index("Ben") + 1] == "9 evenings"


def test_last_weeks_players_buy_in_at_new_stakes():
    screen = on("players", season()).tap("New evening", "Stakes", "$1/$2", "Back", "Same again")
    assert {guest.chips for guest in screen.table.night.guests} == {20000}


def test_tap_budgets_for_an_arrival_and_a_rebuy():
    table = season()
    table.submit(NewNight())
    screen = on("players", table).tap("Ann", "Cash $20", "Seat 9", "Ben", "Owed $20")
    assert (screen.taps, chairs(screen)) == (2 + 3, {1: "Ann", 9: "Ben"})
    table.submit(NextHand(GameCall(game="holdem")))
    screen = Host(table).tap("Menu", "Players", "Cy", "Cash $20")
    assert (screen.taps, len(table.night.waiting)) == (4, 1)
    screen = Host(table).tap("Menu", "Rebuy", "Ben, cash")
    assert (screen.taps, screen.page) == (3, screen.shell.pages[0])
    assert "when this hand ends" in screen.toast
    screen.tap("Fold")
    assert table.night.cash_in_box == 6000


@pytest.mark.parametrize(
    ("typed", "why"), [("ann", "already in seat 1"), ("", "at least one letter")]
)
def test_a_bad_name_is_refused_while_it_can_be_retyped(typed, why):
    screen = on("players", dimes(2)).tap("New player…").write(typed).tap("OK")
    assert why in screen.toast
    assert "Space" in screen.buttons


def test_another_amount_and_other_chips():
    screen = on("players", dimes(2)).tap("Seat 7").write("Jo").tap("OK", "Other amount…").type(15)
    assert "OK" not in screen.buttons  # below the minimum
    screen.tap("Del", "Del").type("35.5").tap("OK", "Other chips", "8", "Owed $35.50")
    jo, night = screen.table.night.guest("Jo"), screen.table.night
    assert (jo.chair, jo.chips, jo.due) == (8, 3550, -3550)
    assert dict(night.issued) == {"white": 40, "red": 32, "blue": 10}
    screen.tap("Jo", "Pay up", "Ann", "Other rebuy…", "Other amount…", "$10", "Cash $10")
    assert screen.shows("The cash box should hold $85.50")
    screen.tap("Menu", "Rebuy", "Other amount").type(5).tap("OK", "Ben, cash")
    assert screen.table.night.guest("Ben").chips == 2500


def test_an_eighth_player_is_too_many_for_anaconda():
    table = dimes()
    table.submit(NextHand(GameCall(game="anaconda")))
    screen = on("players", table).tap("Seat 8").write("Hal").tap("OK")
    assert screen.shows("With 8 players, one has to sit out of Anaconda.")


def test_moving_sitting_out_dealing_and_the_last_orbit():
    screen = on("players", dimes(4)).tap("Ann", "Change seat…", "Seat 3")
    screen.tap("Di", "Sit out", "Ben", "Deal next", "Last orbit")
    assert chairs(screen) == {1: "Cy", 2: "Ben", 3: "Ann", 4: "Di"}
    assert screen.table.night.dealer == 2
    assert screen.find("Play on").detail == "Last orbit: 3 hands to go."
    screen.tap("Di", "Sit back in", "Play on")
    assert (len(screen.table.night.ready), screen.table.night.hands_left) == (4, None)


def test_pocket_cash_is_pulled_from_the_pot():
    screen = on("house", seated([10, 100])).seek("Too few chips to call")
    screen.tap("Pull from the pot, up to the cash in your pocket", "Menu", "Players", "Ann")
    screen.tap("Pocket cash…").type(30).tap("OK", "Call a game", "Hold'em", "Deal", "Amount…")
    screen.type(25).tap("OK", "Call 23", *["Checked round"] * 3).tap_seat("Ben")
    assert screen.tap("Menu", "Players").shows("owes 15")


def test_a_newcomer_may_wait_for_the_big_blind():
    table = seated([100] * 4)
    table.submit(n.SetHouse("home", Rules(button="dead")))
    play(table).submit(n.Arrive("Jo", 9, 100))
    screen = on("players", table)
    assert screen.shows("owes a blind")
    screen.tap("Jo", "Come in…", "Wait")
    assert table.night.guest("Jo").waits_for_big


def test_an_early_leaver_is_paid_alone():
    screen = Host(play(dimes(3))).tap_seat("Ben").tap("Leave…")  # Ben won two blinds of 0.20
    screen.type(4).tap("blue").type(10).tap("OK")
    assert screen.shows("To settle: The cash box pays Ben $20.40.")
    assert screen.tap("Paid").page is screen.shell.pages[0]
    assert (chairs(screen), screen.table.night.cash_in_box) == ({1: "Ann", 3: "Cy"}, 1960)


def test_tap_budgets_for_a_leaver_a_count_the_last_orbit_and_a_sceptic():
    screen = Host(play(dimes(3))).tap_seat("Ben").tap("Leave…", "As expected", "Paid")
    assert (screen.taps, screen.table.night.guest("Ben").due) == (4, 0)
    assert Host(dimes(3)).tap("Menu", "Count chips").shows("$20 expected")
    assert Host(dimes(3)).tap("Menu", "Last orbit").shows("Last orbit: 3 hands to go.")
    assert Host(dimes(3)).tap("What it can see").shows("It cannot see")


def test_the_menu_leads_to_every_page():
    assert {title for title, _ in PAGES.values() if title} <= set(Host().tap("Menu").buttons)


def test_after_the_last_orbit_nobody_is_told_to_deal_or_to_rebuy():
    screen = Host(seated([100, 100])).tap("Menu", "Last orbit", "Call a game", "Hold'em", "Deal")
    screen.tap("Fold", "Next hand", "Amount…", "All-in", "Call 97").tap_seat("Ann")
    assert "The last orbit is over." in screen.texts
    assert not {"Rebuy", "Next hand"} & set(screen.buttons)


def test_a_jackpot_in_the_very_last_hand_is_offered():
    table = seated([100, 100])
    table.submit(n.FundJackpot(50))
    screen = Host(table).tap("Menu", "Last orbit", "Call a game", "Straight poker", "Deal")
    screen.tap("Fold", "Next hand", "Checked round", "Show").pick("5h 6h 7h 8h 9h")
    assert {"Settle up", "Pay jackpot 50"} <= set(screen.tap("Muck").check_layout().buttons)


def test_a_pot_that_outlasts_the_last_orbit_can_be_played_for_or_shared():
    screen = Host(seated([100, 100])).tap("Menu", "Last orbit", "Call a game")
    screen.tap("Two-card guts", "Deal", "In", "In").tap_seat("Ann")  # 2, which Ben matches
    screen.tap("Next hand", "In", "In").tap_seat("Ann")  # and then 4
    assert screen.shows("The last orbit is over.")
    assert "Next hand" in screen.buttons
    screen.tap("Share out 4")
    assert [guest.chips for guest in screen.table.night.guests] == [106, 94]
    assert "Settle up" in screen.buttons


def test_a_second_tap_on_closing_begins_no_new_evening():
    screen = on("settle", cash_out(dimes(2), [])).tap("Who pays whom")
    spot = screen.find("Close the evening").box.centre
    screen.touch(*spot)
    screen.touch(*spot)
    assert screen.table.night.closed


def test_a_leaver_takes_their_part_of_a_carried_pot():
    table = dealt("jacks-or-better", [100, 100, 100])
    press(table, "Checked round")
    screen = on("players", table).tap("Ann", "Leave…").type(99).tap("OK")
    assert screen.tap("Take 1 of the carried pot").shows("To settle: The cash box pays Ann 100.")
    screen.tap("Menu", "Settle up", "The carried pot…", "Give it to Cy")
    assert (table.night.carry, table.night.guest("Cy").chips) == (0, 101)


def test_leaving_in_a_hand_waits_for_its_end():
    screen = on("players", dealt("holdem", [100, 100, 100]))
    screen.tap("Cy", "Leave…", "After this hand", "To the table", "Fold", "Fold")
    assert chairs(screen) == {1: "Ann", 2: "Ben"}


def test_a_count_at_the_break_corrects_a_stack():
    screen = on("players", dimes(2)).tap("Count chips", "Ben", "As a sum").type("19.5").tap("OK")
    assert screen.shows("$19.50, $0.50 short")
    assert screen.table.night.guest("Ben").chips == 1950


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
    ann = screen.table.night.guest("Ann")
    assert (ann.cashed_out, dict(ann.returned)) == (2000, {"white": 20, "red": 16, "blue": 5})
    assert screen.live.on_readings == []


def test_the_tray_uses_each_colours_own_weight(tmp_path):
    (tmp_path / "decks.toml").write_text("[chip_grams]\nwhite = 8.0\n")
    screen = weigh(on("settle", dimes(2), rig=Wired()).tap("Ann"), 0)
    assert "Add 23 chips" in weigh(screen, 184).buttons


def test_an_unrecorded_rebuy_is_found_and_entered():
    screen = on("settle", cash_out(dimes(3), [0, 2000]))
    assert screen.shows("a rebuy by Ben that was not recorded")
    screen.tap("A missed rebuy…", "Ben rebought $20, owed")
    assert (screen.table.night.gap, screen.table.night.guest("Ben").net) == (0, 0)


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


def test_one_number_gives_all_the_stakes_and_each_can_be_changed():
    screen = on("stakes").tap("Euros", "Other stakes…").type(".2").tap("OK", "Each amount")
    screen.tap("Small blind").type(1).tap("OK", "No limit", "Minimum buy-in").type(30).tap("OK")
    night, stakes = screen.table.night, screen.table.night.stakes
    assert (stakes.ante, stakes.small_bet, stakes.big_bet, stakes.limit) == (20, 40, 80, "no")
    assert (stakes.small_blind, stakes.big_blind, night.minimum_buy_in) == (100, 200, 3000)
    screen.tap("Currency", "Another symbol…").write("kr").tap("OK")
    assert screen.table.night.stakes.currency == Currency("kr", 2)
    screen.tap("Smallest chip").type(0).tap("OK")
    assert "more than nothing" in screen.toast


def test_a_quarter_cannot_be_changed_into_dimes():
    screen = on("stakes", dimes(2)).tap("Chip colours", "Add a colour…", "green", "$10")
    screen.type(".25").tap("OK")
    assert screen.shows("A green chip ($0.25) cannot be changed into white chips ($0.10).")
    screen.tap("Remove green", "Any").type(80).tap("OK")  # ten for each of eight players
    assert screen.shows("hand over 10 white")


def test_every_switch_can_be_set_every_way():
    screen = on("house", seated([100, 100]))
    for group in GROUPS:
        screen.tap(group)
        for switch in in_group(group):
            for choice in switch.choices:
                screen.seek(switch.title).check_layout().tap(choice.words).check_layout()
                assert getattr(screen.table.night.rules, switch.key) == choice.value
                assert choice.example in screen.texts
    assert sum(len(in_group(group)) for group in GROUPS) == len(SWITCHES)
    assert screen.tap("Tournament").table.night.rules == PRESETS["tda"]


def test_mile_ends_stakes_come_with_its_preset_or_not():
    screen = on("house").tap("Mile End", "Only the rules")
    assert (screen.table.night.preset, screen.table.night.stakes.limit) == ("mile-end", "game")
    night = screen.tap("Mile End", "The rules and the stakes").table.night
    assert (night.stakes.limit, night.stakes.chip, night.minimum_buy_in) == ("pot", 10, 2000)


def test_a_jackpot_is_filled_and_paid_by_hand():
    screen = on("jackpots", dimes(3)).tap("Put cash in…").type(9).tap("OK", "Take cash out…")
    screen.type(2).tap("OK", "Pay it out…", "Ann", "Ben", "OK")
    assert [guest.net for guest in screen.table.night.guests] == [350, 350, 0]


def test_the_log_keeps_what_was_undone_and_corrected():
    screen = Host(dealt("holdem", [100] * 4)).tap("Fold", "Undo", "Call 2", "Call 2", "Call 1")
    screen.tap("Fix", "Correct an action", "Di calls 2", "Fold", "Correct it", "Menu", "Hand log")
    assert screen.shows("2 corrections")
    lines = every_page(screen.tap("Hand 1", "In words"))
    assert lines[lines.index("Cy folds. (Taken back.)") :] == [
        "Cy folds. (Taken back.)",
        "Undone: Cy folds.",
        "Cy calls 2.",
        "Di calls 2. (Taken back.)",
        "Corrected: Di folds, not “Di calls 2”.",
        "Di folds.",
        "Ann calls 1.",
    ]


def test_a_hand_of_another_evening_is_stepped_through(monkeypatch):
    from ui.touch.evening import archive

    threads, read = [], archive.read_night_entries

    def spy(*arguments):
        threads.append(threading.current_thread())
        return read(*arguments)

    monkeypatch.setattr(archive, "read_night_entries", spy)
    screen = on("past", season()).tap("Each evening").seek("Evening 2").tap("Hand log")
    assert screen.seek("Hand 1").shows("Pot $0.30")
    assert screen.tap("Later").shows("Pot $1.40")
    assert screen.tap("End").shows("Ben wins $1.40")
    assert screen.tap("Start").shows("Pot $0.30")
    assert threads
    assert threading.main_thread() not in threads


def test_the_log_follows_the_table():
    screen = on("log", dealt("holdem", [100, 100]))
    assert screen.shows("Still being played")
    screen.table.submit(ev.Fold(1))
    screen.turn()
    assert screen.shows("Ann wins 2")


def test_a_journal_that_cannot_be_read_is_said_to_be(tmp_path):
    screen = Host(dimes(2, Journal(tmp_path / "journal.db")))
    screen.table.journal.path = tmp_path / "spoilt.db"
    screen.table.journal.path.write_text("not a journal " * 100)
    assert screen.open("past").shows("The journal could not be read.")
    assert "spoilt.db" in screen.toast


def test_standings_add_up_the_evenings(tmp_path):
    table = dimes(2, Journal(tmp_path / "journal.db"))
    cash_out(table, [300, -300]).submit(n.CloseNight())
    table.submit(NewNight(same_players=True))
    texts = on("past", cash_out(table, [-450, 450])).texts
    assert texts[texts.index("Ben") :][:6] == [
        *("Ben", "2 evenings", "+$1.50"),
        *("Ann", "2 evenings", "-$1.50"),
    ]


@pytest.mark.parametrize(
    ("antennas", "words"),
    [
        ((), "No card reader is connected."),
        (("public",), "A hole card. No antenna is near one"),
        (("seat-2", "seat-5"), "Cards at seats 2 and 5, face down too"),
        (("public", "muck"), "folds and discards too"),
    ],
)
def test_the_privacy_page_follows_the_wiring(antennas, words):
    screen = on("sight", rig=Wired(antennas)).check_layout()
    assert screen.shows(words)
    assert screen.shows("Whoever owns the Pi can change its software.")
    assert ("It cannot see" in screen.texts) == (antennas in ((), ("public",)))


@pytest.mark.parametrize("leaving", [("Back", "Back"), ("Menu", "The table")])
def test_a_practice_hand_touches_no_money(leaving):
    table = dimes(3)
    night, rows = table.night, table.journal.rows()
    screen = on("sight", table).tap("Practice hand", "Fold", "Fold")
    assert screen.shows("+$0.20")
    screen.tap("Deal another", "All called", *leaving)
    assert (screen.live.table, screen.shell.frame.night) == (table, night)
    assert table.journal.rows() == rows
    assert screen.tap("Call a game", "Razz", "Deal").table.live


def wired_table(tmp_path):
    """Two players who have had one hand, with every sensor pretended and a tagged deck."""
    tags = {card: f"04{number:012X}" for number, card in enumerate(DECK)}
    decks.save(decks.Decks({"blue": tags}), tmp_path / "decks.toml")
    wiring.save(layout("full", 2), tmp_path / "table.toml")
    screen = Host(play(dimes(2)), open_rig=PretendRig)
    screen.shell.assembly.connect_sensors()
    return wait(screen, 3), screen.live.rig.felt, tags


def wait(screen, seconds):
    for _ in range(seconds * 10):
        screen.turn(0.1)
    return screen


def test_in_practice_the_antennas_read_hole_cards_and_the_screen_shows_backs(tmp_path):
    screen, felt, tags = wired_table(tmp_path)
    rows = screen.table.journal.rows()
    screen.tap("Menu", "What it can see", "Practice hand")
    assert "??" not in screen.texts
    for zone, card in (("seat-2", "As"), ("seat-1", "Kd"), ("seat-2", "Ah"), ("seat-1", "7c")):
        felt.place(zone, tags[card])
        wait(screen, 1)
    assert wait(screen, 2).texts.count("??") == 4
    assert not set(screen.texts) & set(DECK)
    wait(screen.tap("Back"), 5)  # the cards still lie there, and must not start a real hand
    assert screen.table.journal.rows() == rows
    screen.live.close()


def test_the_tray_is_read_through_the_hub(tmp_path):
    screen, felt, _ = wired_table(tmp_path)
    wait(screen.tap("Menu", "Settle up", "Ann"), 2)
    felt.set_grams("tray", 17 * 11.5)
    assert "Add 17 chips" in wait(screen, 2).buttons
    felt.unplug("hub")
    assert wait(screen, 5).shows("The tray is silent.")
    screen.live.close()


def test_there_is_no_practice_in_the_middle_of_a_hand():
    assert "Practice hand" not in on("sight", dealt("holdem", [100, 100])).buttons


def test_the_voice_is_remembered_and_hears_the_table(monkeypatch):
    heard = []
    monkeypatch.setattr(Voice, "say", lambda self, lines: heard.extend(x.text for x in lines))
    on("voice", voice=Voice("off")).tap("Everything")
    with assembled() as assembly:
        assert assembly.voice.level == "everything"
        assembly.live.table.submit(n.Arrive("Ann", 1, 100))
        assembly.live.turn()
    assert heard == ["Ann takes seat 1 with 100, cash."]


@pytest.mark.parametrize(
    ("content", "level"), [(b"\xef\xbb\xbfOff\r\n", "off"), (b"\xff", "winners")]
)
def test_a_voice_file_as_people_save_it(tmp_path, content, level):
    (tmp_path / "voice.txt").write_bytes(content)
    assert remembered_level() == level


def test_the_log_has_the_time_of_a_rebuy_in_mid_hand(tmp_path):
    ten_to_nine = time.mktime((2026, 3, 6, 20, 50, 0, 0, 0, -1))
    now = [ten_to_nine - 120]
    with closing(Journal(tmp_path / "journal.db", lambda: now[0])) as journal:
        table = dealt("holdem", [100, 100], journal=journal)
        now[0] = ten_to_nine
        table.submit(n.Rebuy("Ann", 50))
        texts = on("log", table).texts
    assert texts[texts.index("20:50") + 1] == "Ann rebuys for 50, cash (after this hand)."
    assert texts[texts.index("Hand 1") - 1] == "20:48"


def test_a_player_with_no_chips_rebuys_from_the_table_in_two_taps():
    table = dealt("holdem", [100, 100], call={"limit": "no"})
    screen = Host(table)
    assert "Rebuy" not in screen.buttons
    screen.tap("Amount…", "All-in", "Call 98").tap_seat("Ann").check_layout()
    assert screen.tap("Rebuy").shows("has no chips")
    assert "Rebuy" not in screen.tap("Ben, cash").buttons
    assert "Next hand" in screen.buttons
