"""A bug in a driver, in sensing or in the view is logged, names no card, and stops no hand."""

import errno

import pytest

from dealerbox.games.call import GameCall
from dealerbox.hand import events as ev
from dealerbox.play.commands import NextHand, Request
from dealerbox.sensing.decks import Decks
from dealerbox.sensing.table_sensing import Sensing
from dealerbox.sensing.zones import Zones
from dealerbox.storage.journal import Journal
from dealerbox.table import provisional
from dealerbox.table.step_loop import FAULT
from dealerbox.table.table import Table
from firmware_bridge.drivers import pepper
from hw_mocks.devices.rig import STEP_S, PretendRig, layout
from tests.support.seated_table import dealt, seated
from ui.app.live_table import LiveTable

pytestmark = pytest.mark.expects_faults

UID = "040E3BD2286B85"


def broken(*_):
    raise KeyError(UID)


class Box:
    """A live table on a fake clock."""

    def __init__(self, table, rig=None):
        self.now = 0.0
        self.live = LiveTable(table, rig, lambda: self.now)

    def wait(self, seconds):
        for _ in range(round(seconds / STEP_S)):
            self.now += STEP_S
            self.live.turn()
        return self.live.frame.view

    def tap(self, command):
        problems = []
        self.live.send(
            Request(command, "touchscreen", self.live.frame.view.revision), problems.append
        )
        self.wait(1)
        return problems[0]


@pytest.fixture
def box():
    rig = PretendRig(layout("full", 3))
    zones = Zones(rig.antennas, rig.scales, rig.buttons, rig.switches)
    box = Box(seated([100] * 3, senses=Sensing(zones, Decks({"blue": {"As": UID}}))), rig)
    assert box.wait(2).sensors == "Sensors ready"
    assert box.tap(NextHand(GameCall(game="holdem"))) == ""
    return box


def test_a_driver_that_fails_costs_only_its_own_device_and_comes_back(box, monkeypatch, caplog):
    box.live.rig.felt.place("seat-1", UID)
    with monkeypatch.context() as patch:
        patch.setattr(pepper, "uid_in", broken)
        assert box.wait(5).sensors == "Pepper-1 is unplugged: tap instead"
    assert box.wait(2).sensors == "Sensors ready"
    (record,) = caplog.records
    assert "KeyError" in record.message and "in _inventory" in record.message
    assert UID not in caplog.text


@pytest.mark.parametrize("method", ["observe", "propose", "question", "status", "played"])
def test_sensing_that_fails_rests_for_the_hand(box, method, monkeypatch, caplog):
    with monkeypatch.context() as patch:
        patch.setattr(Sensing, method, broken)
        box.wait(1)
        assert box.tap(ev.Deal(0, ("??",))) == ""
        assert box.wait(5).sensors == "Sensing failed: tap this hand"
    assert [box.tap(ev.Kill(seat)) for seat in (2, 0)] == ["", ""]
    assert box.wait(2).sensors == "Sensors ready"
    assert [guest.chips for guest in box.live.frame.evening.guests] == [99, 101, 100]
    assert len(caplog.records) == 1 and UID not in caplog.text


def test_a_step_that_cannot_be_shown_is_taken_back(monkeypatch):
    box, view = Box(dealt("holdem", [100] * 3)), provisional.view

    def cannot_show_a_fold(moment, *rest):
        return view(moment, *rest) if len(moment.hand.live()) == 3 else broken()

    monkeypatch.setattr(provisional, "view", cannot_show_a_fold)
    box.tap(ev.Fold(2))
    assert (box.live.frame.view.notice, box.live.frame.view.prompt) == (FAULT, "Cy: 2 to call")
    assert Table(box.live.table.journal).frame.view.prompt == "Cy: 2 to call"
    assert box.tap(ev.Call(2)) == ""


def test_a_listener_that_fails_keeps_no_frame_from_the_others():
    box, heard = Box(dealt("holdem", [100] * 3)), []
    box.live.on_frame += [broken, heard.append]
    assert box.tap(ev.Call(2)) == ""
    assert [frame.view.prompt for frame in heard] == ["Ann: 1 to call"]


def test_a_failing_disk_is_tried_again_every_few_seconds_with_no_tap(tmp_path, monkeypatch):
    tries = []

    def full(path):
        tries.append(path)
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("dealerbox.storage.journal.writing.claim", full)
        box = Box(dealt("holdem", [100] * 3, journal=Journal(tmp_path / "journal.db")))
        tries.clear()
        assert box.wait(10).notice.startswith("Not saving: No space left on device.")
    assert len(tries) == 5
    assert not box.wait(2).notice
    box.live.close()
    assert Table(Journal(tmp_path / "journal.db")).frame.view.prompt == "Cy: 2 to call"
