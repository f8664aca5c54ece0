"""Setting the sensors up."""

import os
import tempfile
from functools import wraps
from unittest import mock

from dealerbox.sensing.decks import PLAIN_SLOTS, Decks
from tests.support.screen import Screen
from tests.support.unmapped_table import TAGS, BareTable


def in_a_new_home(scene):
    @wraps(scene)
    def staged():
        with (
            tempfile.TemporaryDirectory() as home,
            mock.patch.dict(os.environ, DEALERBOX_HOME=home),
        ):
            return scene()

    return staged


def with_a_deck():
    table = BareTable().found().mapped()
    table.screen.page.bench.keep(Decks({"Blue": {slot: TAGS[slot] for slot in PLAIN_SLOTS[:50]}}))
    return table.tap("Decks")


@in_a_new_home
def scene_sensors_none():
    return Screen().open("sensors")


@in_a_new_home
def scene_sensors():
    return BareTable().found().mapped().lay("board", "As").screen


@in_a_new_home
def scene_sensors_zones():
    return BareTable().found().mapped().tap("Map the zones").screen


@in_a_new_home
def scene_sensors_calibrate():
    table = BareTable().found().mapped().tap("Calibrate the pads", "They are empty")
    return table.wait().load("pad-1", 230).screen


@in_a_new_home
def scene_sensors_weigh():
    table = BareTable().found().mapped().tap("Calibrate the pads", "They are empty")
    return table.wait().load("pad-1", 230).load("", 0).tap("Done", "Weigh the chips").screen


@in_a_new_home
def scene_sensors_decks():
    return with_a_deck().screen


@in_a_new_home
def scene_sensors_enrol():
    return with_a_deck().tap("Add cards").screen


@in_a_new_home
def scene_sensors_replace():
    return with_a_deck().tap("Replace one", "7h").screen


@in_a_new_home
def scene_sensors_check():
    return with_a_deck().tap("Check").lay("board", "As").lay("board", "9d").screen


@in_a_new_home
def scene_sensors_chips():
    return BareTable().found().mapped().tap("Tagged chips", "Another value", "5", "OK").screen


@in_a_new_home
def scene_sensors_radios():
    return BareTable().found().tap("Pepper radios", "Next step").screen


@in_a_new_home
def scene_sensors_radios_check():
    return BareTable().found().tap("Pepper radios", *["Next step"] * 3).screen


@in_a_new_home
def scene_sensors_buttons():
    return BareTable().found().tap("Buttons and LEDs").press(1).press(2).screen


@in_a_new_home
def scene_sensors_lights():
    table = BareTable().found().tap("Buttons and LEDs").press(1).press(2)
    return table.tap("LEDs and buzzer", "Nothing", "The buzzer", "Seat 1").screen
