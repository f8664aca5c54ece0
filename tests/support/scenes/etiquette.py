"""The picture of a table's etiquette, for each kind of layout."""

from msgspec.structs import replace

from dealerbox.evening import Arrive, SetColours, SetStakes
from dealerbox.sensing.table_sensing import Sensing
from dealerbox.sensing.zones import Zones
from dealerbox.storage.journal import Journal
from dealerbox.table.table import Table
from hw_mocks.decks import two_decks
from hw_mocks.devices.noise import PROFILES
from hw_mocks.devices.rig import PretendRig, layout
from hw_mocks.people import props
from tests.support.scenes.table import HIGH_STAKES, LONG_NAMES
from tests.support.screen import Screen
from tests.support.seated_table import seated


def wired(wiring, table=None, chips=(1, 5, 25)):
    rig = PretendRig(wiring, PROFILES["none"])
    table = table or seated([200] * 6)
    table.senses = Sensing(Zones(rig.antennas, rig.scales, rig.buttons, rig.switches), two_decks())
    table.submit(SetColours(props.colours(chips)))
    screen = Screen(table, rig=rig)
    for _ in range(8):
        screen.turn(0.25)
    return screen


def only(*devices):
    """Some of the full layout's devices, and none of its buttons."""
    full = layout("full", 6)
    return replace(full, devices=tuple(d for d in full.devices if d.name in devices), pins=())


def scene_etiquette_full():
    return wired(layout("full", 6))


def scene_etiquette_one_reader():
    return wired(layout("one-reader", 6))


def scene_etiquette_no_public_reader():
    return wired(only("pepper-1", "pepper-2"))


def scene_etiquette_pads_alone():
    return wired(only("hub"))


def scene_etiquette_twelve_seats():
    table = Table(Journal(clock=lambda: 0.0))
    table.submit(SetStakes(HIGH_STAKES))
    for chair, name in enumerate(LONG_NAMES, 1):
        table.submit(Arrive(name, chair, 123_456_750))
    return wired(layout("full", 12), table, chips=(25, 100))


def scene_etiquette_page():
    return scene_etiquette_full().tap("Menu", "Etiquette")
