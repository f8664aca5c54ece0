"""The touchscreen's side of players' phones."""

import tempfile
from pathlib import Path
from types import SimpleNamespace

from dealerbox.evening import Arrive
from tests.support.phones import Handset
from tests.support.scenes import share
from tests.support.screen import Screen
from tests.support.seated_table import seated
from ui.app.phone_switch import PhoneSwitch
from ui.web.phones.known import Phone

LONG_NAME = "Wilhelmina Montgomery-Wu"


def with_phones(table, *, on=True):
    """No server is started. `screen.handset(name)` is a phone that has been let in."""
    folder = tempfile.TemporaryDirectory()
    site = share.site()
    screen = Screen(table, phones=lambda live: PhoneSwitch(live, Path(folder.name), lambda _: site))
    screen.folder = folder
    if on:
        screen.phones.start()

    def handset(name, *, is_host=False):
        screen.phones.known.let_in(Phone(name, name, is_host))
        return Handset(SimpleNamespace(desk=screen.phones.desk, catch_up=screen.turn), name)

    screen.handset = handset
    return screen


def asks_to_join(screen, name):
    screen.phones.desk.join(name, f"address of {name}", "")
    screen.turn()
    return screen


def long_named_table():
    table = seated([100] * 8)
    table.submit(Arrive(LONG_NAME, 9, 100))
    return table


def scene_phones_off():
    return with_phones(seated([100] * 3), on=False).open("share")


def scene_phones_code():
    return with_phones(seated([100] * 3)).open("share")


def scene_phones_asks_to_join():
    screen = with_phones(long_named_table())
    screen.handset(LONG_NAME)
    return asks_to_join(screen, LONG_NAME)


def scene_phones_asks_for_chips():
    screen = with_phones(long_named_table())
    screen.handset(LONG_NAME).press("ask_chips", "usual")
    return screen


def scene_phones_list():
    screen = with_phones(long_named_table())
    for name in "Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus":
        screen.handset(name, is_host=name == "Ann")
    screen.handset(LONG_NAME).press("ask_chips", "usual")
    return asks_to_join(screen.tap("Cancel"), "Hal").tap("Cancel").open("share").tap("Phones…")


def scene_phones_one():
    return scene_phones_list().tap("Ben")
