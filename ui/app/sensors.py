"""Connect a live table to the sensors that the data folder describes."""

import logging
from collections.abc import Callable

from dealerbox.play.sensor_interface import Senses, Status
from dealerbox.refusal import Refusal
from dealerbox.sensing import decks
from firmware_bridge.rig import Rig
from firmware_bridge.wiring import Wiring
from ui.app import wiring_file
from ui.app.live_table import LiveTable
from ui.system.folders import decks_file, table_file

log = logging.getLogger(__name__)


class BadFile(Senses):
    """Stands in for the sensors when their files have a mistake, so that play goes on by touch."""

    def status(self) -> Status:
        return Status("Touch only: see Sensors", ok=False)


def connect(live: LiveTable, open_rig: Callable[[Wiring], Rig]) -> None:
    """Close any sensors and open them afresh. Call it on the table's thread, or before it runs."""
    live.change_sensors(None, Senses(), live.clock())
    try:
        wired = wiring_file.load(table_file(), missing_ok=True)
        tags = decks.load(decks_file(), missing_ok=True)
    except Refusal as error:
        log.warning("Playing by touch: %s", error)
        live.change_sensors(None, BadFile(), live.clock())
        return
    if wired != Wiring():
        from dealerbox.sensing.table_sensing import Sensing
        from dealerbox.sensing.zones import Zones

        rig = open_rig(wired)
        zones = Zones(rig.antennas, rig.scales, rig.buttons, rig.switches)
        live.change_sensors(rig, Sensing(zones, tags), live.clock())
