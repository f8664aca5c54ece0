import re

import pytest

from dealerbox.refusal import Refusal
from dealerbox.sensing.decks import load as load_decks
from firmware_bridge.wiring import Device, SeatPins, Wiring
from tests.support.device_bench import KING
from tests.support.outside import ROOT
from ui.app.wiring_file import load, save

FILE = """buzzer = 18

[[devices]]
name = "left"
driver = "pepper"
port = "/dev/a"
zones = ["seat-1", "", "pad-1"]

[[devices]]
name = "pads"
driver = "hub"
port = "/dev/b"
zones = ["pad-1", "tray"]

[[pins]]
seat = 1
call = 5
led = 6

[counts_per_gram]
pad-1 = 420
"""
WIRING = Wiring(
    (
        Device("left", "pepper", "/dev/a", ("seat-1", "", "pad-1")),
        Device("pads", "hub", "/dev/b", ("pad-1", "tray")),
    ),
    (SeatPins(1, call=5, led=6),),
    18,
    {"pad-1": 420.0},
)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "table.toml"


def test_a_file_is_read(path):
    path.write_text(FILE)
    assert load(path) == WIRING


@pytest.mark.parametrize("wiring", [WIRING, Wiring()])
def test_what_is_saved_is_loaded(tmp_path, wiring):
    save(wiring, tmp_path / "new" / "table.toml")
    assert load(tmp_path / "new" / "table.toml") == wiring


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ('"hub"', '"hubb"', "devices[2].driver: 'hubb' is not one of pn532, pepper, lines, hub"),
        ('"pepper"', '"pn532"', "devices[1].zones: 3 are listed, but a pn532 has 1"),
        ('"seat-1"', '"seat-13"', "devices[1].zones: 'seat-13' is not a zone"),
        ('"tray"', '"muck"', "devices[2].zones: 'muck' is not a scale"),
        ('"tray"', '"pad-1"', "devices[2].zones: 'pad-1' is already used by devices[2].zones"),
        ('["pad-1", "tray"]', "[]", "devices[2].zones: name at least one zone"),
        ('"/dev/b"', '"/dev/a"', "devices[2].port: '/dev/a' is already used by devices[1].port"),
        ('"/dev/b"', '"/dev/b"\nbaud = 0', "devices[2].baud: 0 is not a serial speed"),
        ('"pads"', '"left"', "devices[2].name: 'left' is already used"),
        ('port = "/dev/b"', "", "Object missing required field `port` - at `$.devices[2]`"),
        ("led", "lamp", "Object contains unknown field `lamp` - at `$.pins[1]`"),
        ("buzzer", "buzer", "Object contains unknown field `buzer`"),
        ("call = 5", 'call = "5"', "Expected `int | null`, got `str` - at `$.pins[1].call`"),
        ("call = 5", "call = 18", "pins[1].call: 18 is already used by buzzer"),
        ("call = 5", "call = 40", "pins[1].call: 40 is not a GPIO pin"),
        ("seat = 1", "seat = 0", "pins[1].seat: seats run from 1 to 12, not 0"),
        ("420", "0", "counts_per_gram.pad-1: it cannot be 0"),
        ("420", "1e-320", "counts_per_gram.pad-1: it cannot be"),
        ('"left"', '"\\u001b[2J"', "devices[1].name: a device cannot be called '\\x1b[2J'"),
        ('"/dev/b"', '"/dev/\\u0000"', "devices[2].port: '/dev/\\x00' is not a port"),
        ("420", "nan", "counts_per_gram.pad-1: it cannot be nan"),
        ("420", '"420"', "Expected `float`, got `str` - at `$.counts_per_gram[...]`"),
        ("420", "9" * 400, "Number out of range - at `$.counts_per_gram[...]`"),
        ("pad-1 =", "pad1 =", "counts_per_gram.pad1: this is not a scale"),
    ],
)
def test_a_mistake_gets_the_file_the_key_and_the_cause(path, right, wrong, message):
    path.write_text(FILE.replace(right, wrong))
    with pytest.raises(Refusal, match=re.escape(f"{path}: {message}")):
        load(path)


def test_a_missing_file_is_a_touch_table_only_if_allowed(path):
    assert load(path, missing_ok=True) == Wiring()
    with pytest.raises(Refusal, match="cannot be read: No such file"):
        load(path)


def test_a_bad_wiring_does_not_replace_a_good_file(path):
    save(WIRING, path)
    with pytest.raises(Refusal, match="buzzer: 99"):
        save(Wiring(buzzer=99), path)
    assert load(path) == WIRING


def test_the_examples_in_the_manual_load(path):
    manual = (ROOT / "docs" / "hardware.md").read_text(encoding="utf-8")
    *examples, decks = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    path.write_text(decks)
    assert load_decks(path).cards()[KING] == ("blue", "Th")
    assert examples
    for example in examples:
        path.write_text(example)
        assert load(path).devices
