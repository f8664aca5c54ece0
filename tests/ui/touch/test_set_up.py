"""Setting the sensors up, by touches and through the real drivers."""

import pytest

from dealerbox.games.call import GameCall
from dealerbox.play.commands import NextHand
from dealerbox.sensing import decks
from firmware_bridge.serial_link import Port
from firmware_bridge.wiring import SeatPins, Wiring
from hw_mocks.devices.hub import cell
from hw_mocks.devices.rig import PretendRig, layout
from tests.support.screen import Screen
from tests.support.seated_table import dealt
from tests.support.unmapped_table import BUZZER, DEVICES, PINS, TAGS, BareTable
from ui.app import wiring_file


def test_a_reader_is_found_on_its_port(monkeypatch):
    world = PretendRig(layout("one-reader", 2), terminals=True)
    port = world.wiring.devices[0].port
    monkeypatch.setattr("ui.touch.pages.set_up.home.list_ports", lambda: [Port(port, "a reader")])
    screen = Screen().open("sensors").tap("Find devices")
    screen.page.search.join()
    screen.turn()
    assert (screen.toast, screen.shows("pn532-1")) == ("Found 1 device. Now map the zones.", True)
    screen.live.close()
    world.close()


@pytest.mark.parametrize("noise", ["none", "typical"])
def test_zones_are_mapped_and_pads_calibrated(home, noise):
    table = BareTable(noise).found().mapped()
    table.tap("Calibrate the pads", "They are empty").wait().load("pad-1", 230).load("pad-2", 230)
    saved = wiring_file.load(home / "table.toml")
    assert [device.zones for device in saved.devices] == [device.zones for device in DEVICES]
    true = {pad: cell(table.felt, pad).counts_per_gram for pad in ("pad-1", "pad-2")}
    assert saved.counts_per_gram == pytest.approx(true, rel=0.005)
    table.load("", 0).tap("Done", "Weigh the chips").wait().load("pad-2", 200).tap("Weigh them")
    assert decks.load(home / "decks.toml").chip_grams == pytest.approx({"chips": 10}, abs=0.06)


def test_a_deck_is_enrolled_checked_mended_and_then_played(home):
    table = BareTable().found().mapped().tap("Decks", "Enrol a new deck")
    table.screen.write("Blue")
    table.tap("OK", "1").lay("public", "As").lay("public", "As")
    assert table.screen.toast == "That tag is already the ace of spades of the Blue deck."
    for slot in (*decks.PLAIN_SLOTS[1:], "Jk1"):
        assert table.screen.shows(f"Lay {decks.slot_name(slot)} on a reader")
        table.lay("public", slot[:2])
    table.tap("Done", "Replace one", "7h").lay("public", "spare").tap("Check")
    for card in (*decks.PLAIN_SLOTS[1:], "Jk"):
        table.lay("board", card)
    assert table.screen.shows("Not seen: the ace of spades and the seven of hearts. 1 tag not in")
    assert decks.load(home / "decks.toml").decks["Blue"]["7h"] == TAGS["spare"]
    assert not table.screen.table.hand  # none of those cards began a hand

    table.tap("Done", "Back", "Back").wait()
    table.screen.table.submit(NextHand(GameCall(game="five-card-stud")), table.screen.now)
    down = [("seat-1", "2c"), ("seat-2", "3c")]
    up = [("public", "spare"), ("seat-1", "spare"), ("public", "Kd"), ("seat-2", "Kd")]
    for zone, card in down + up:
        table.felt.place(zone, TAGS[card])
        table.wait(1)
    assert [seat.cards for seat in table.wait(4).screen.table.hand.seats] == [
        ("??", "7h"),
        ("??", "Kd"),
    ]


def test_tagged_chips_take_their_value(home):
    table = BareTable().found().mapped().tap("Tagged chips", "Another value", "2", "5", "OK")
    table.lay("public", "spare")
    assert decks.load(home / "decks.toml").chips == {TAGS["spare"]: 25}


def test_diagnostics_never_name_a_card_left_lying_from_the_last_hand(home):
    table = BareTable().found().mapped().tap("Back")
    decks.save(decks.Decks({"red": {"As": TAGS["As"], "Kd": TAGS["Kd"]}}), home / "decks.toml")
    table.felt.place("seat-1", TAGS["As"])
    table.screen.open("sensors")
    table.wait(5)
    assert table.screen.shows("Seat\xa01:\xa01") and not table.screen.shows("spades")
    table.felt.lift(TAGS["As"])  # as when it stops reading for a while
    table.wait(3).felt.place("seat-1", TAGS["As"])
    assert not table.wait(3).screen.shows("spades")
    assert table.lay("board", "Kd").screen.shows("Board: the king of diamonds of the red deck")
    table.felt.unplug("b")
    assert table.wait(2).screen.shows("unplugged")


def test_it_is_locked_during_a_hand():
    screen = Screen(dealt("holdem", [100, 100])).open("sensors")
    assert screen.shows("locked while a hand") and "Find devices" not in screen.buttons


def test_a_mistake_in_the_table_file_is_named_and_play_goes_on_by_touch(home):
    (home / "table.toml").write_text("buzzer = 99")
    screen = Screen(dealt("holdem", [100, 100]))
    screen.shell.assembly.connect_sensors()
    assert screen.tap("Fold").shows("Touch only: see Sensors")
    screen.shell.perform(lambda: screen.shell.open("sensors"))
    assert "table.toml: buzzer: 99 is not a GPIO pin" in screen.toast


def test_buttons_are_assigned_by_pressing_them_and_leds_by_seeing_them(home):
    table = BareTable("typical").found().tap("Buttons and LEDs")
    table.press(1).press(1).press(2).tap("Fold").press(1, "fold").tap("Pad switch", "Not used")
    table.load("pad-2", 50).load("", 0).tap("LEDs and buzzer")
    while table.screen.shows("Which LED is lit?"):
        for pressable in 17, 5, 22, 27:
            assert table.world.pins.factory().pin(pressable).function == "input"
        if table.world.pins.factory().pin(BUZZER).state:
            table.tap("The buzzer")
        elif table.felt.lit == {"seat-1"}:
            table.press(1)
        else:
            table.tap("Seat 2" if table.felt.lit == {"seat-2"} else "Nothing")
    assert wiring_file.load(home / "table.toml") == Wiring(pins=PINS, buzzer=BUZZER)
    assert not table.felt.lit
    assert table.press(2).screen.shows("Seat 2: the call button")

    table.tap("Back").screen.table.submit(NextHand(GameCall(game="holdem")), table.screen.now)
    assert table.wait().felt.lit == {"seat-2"}  # with two players, the dealer acts first


def test_a_button_moves_to_another_seat_and_leaves_the_first(home):
    table = BareTable().found().tap("Buttons and LEDs").press(2).tap("Seat 5").press(2)
    assert wiring_file.load(home / "table.toml").pins == (SeatPins(5, call=22),)
    table.tap("Seat 5", "Not used")
    assert wiring_file.load(home / "table.toml").pins == ()


def test_with_no_header_the_buttons_page_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr("firmware_bridge.pins.gpio_chip.ROOT", tmp_path)
    screen = Screen().open("sensors").tap("Buttons and LEDs")
    screen.turn(1)
    assert screen.check_layout().shows("this computer has no Raspberry Pi pin header")


def test_a_pepper_gets_no_zone_until_the_host_has_seen_its_radios_off(home):
    table = BareTable().found()
    assert "Map the zones" not in table.screen.buttons
    table.tap("Pepper radios", *["Next step"] * 3, "It is still there", "Back")
    assert "Map the zones" not in table.screen.buttons
    table.mapped()
    saved = wiring_file.load(home / "table.toml").devices
    assert [(device.driver, device.radios_off) for device in saved] == [
        ("pepper", True),
        ("pn532", False),
        ("hub", False),
    ]


def test_a_pepper_from_a_typed_file_is_asked_about_at_each_start(home):
    wiring_file.save(Wiring(DEVICES), home / "table.toml")
    screen = Screen(rig=PretendRig(Wiring(DEVICES)), open_rig=PretendRig)
    assert screen.check_layout().open("privacy").shows("a phone could read the cards")
    screen = Screen(rig=PretendRig(Wiring(DEVICES)), open_rig=PretendRig)
    screen.tap("Open Sensors", "Pepper radios", *["Next step"] * 3, "Neither list shows it", "Back")
    assert not screen.shell.assembly.reader_may_broadcast
    assert screen.page is screen.shell.pages[0]
