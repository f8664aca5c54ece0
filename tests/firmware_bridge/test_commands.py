"""`dealerbox scan` and `dealerbox doctor`, as people run them."""

import json
import os
import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from unittest.mock import Mock

import pytest
from msgspec.structs import replace

from dealerbox.refusal import Refusal
from firmware_bridge.panel import reading as panel_reading
from firmware_bridge.readings import Health, Scan
from firmware_bridge.recording import Header, Recorder
from firmware_bridge.wiring import DRIVERS, Device, Wiring
from hw_mocks.devices.noise import Noise
from hw_mocks.devices.rig import PretendRig
from hw_mocks.playback import play
from tests.support.device_bench import ACE, KING, wiring_of
from tests.support.pretend_kernel import Panel, connect_screen, describe
from ui.app.wiring_file import save
from ui.cli import doctor, main


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    monkeypatch.setenv("DEALERBOX_HOME", str(tmp_path))
    monkeypatch.setattr("firmware_bridge.serial_link.comports", list)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["dealerbox", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run


def on_terminal(driver, zone="public", **noise):
    rig = PretendRig(wiring_of(driver, zone), Noise(**noise), terminals=True)
    rig.felt.place(zone, ACE)
    return closing(rig)


def target(rig):
    (device,) = rig.wiring.devices
    return f"{device.driver}:{device.port}"


@pytest.mark.parametrize("driver", ["pn532", "pepper", "lines"])
def test_scan_prints_a_json_line_for_each_scan(run, driver):
    with on_terminal(driver) as rig:
        status, out, _ = run("scan", target(rig), "--seconds", 1, "--json")
    lines = [json.loads(line) for line in out.splitlines()]
    assert status == 0
    assert lines.count({"zone": "antenna-1", "status": "ok", "uids": [ACE]}) >= 2
    assert len({line["zone"] for line in lines}) == (8 if driver == "pepper" else 1)


def test_scan_tells_people_what_changes_and_how_steady_it_was(run):
    with on_terminal("pn532") as rig:
        _, out, _ = run("scan", target(rig), "--seconds", 1)
    assert out.count(f"antenna-1: {ACE}") == 1
    assert f"  {ACE} seen in " in out


def test_scan_weighs_on_a_hub(run):
    with on_terminal("hub", "tray") as rig:
        _, out, _ = run("scan", target(rig), "--seconds", 1, "--json", "--channels", 2)
    first, second = map(json.loads, out.splitlines()[:2])
    assert (first["status"], type(first["grams"])) == ("ok", float)
    assert second == {"zone": "channel-2", "status": "failed", "uids": [], "grams": None}


def test_scan_goes_on_through_faults_and_its_recording_plays_back_the_same(tmp_path):
    tape, lines = tmp_path / "fault.jsonl", []
    with on_terminal("pn532", corrupt=0.05) as rig:
        command = [sys.executable, "-c", "from ui.cli import main; main()", "scan", target(rig)]
        command += ["--json", "--seconds", "4", "--record", tape]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            for line in map(json.loads, process.stdout):
                lines.append((line["status"], line["uids"]))
                if lines[-1] == ("ok", [ACE]):
                    rig.felt.unplug("device")
                elif rig.felt.faults and not os.path.exists(rig.wiring.devices[0].port):
                    rig.felt.lift(ACE)
                    rig.felt.place("public", KING)
                    rig.felt.mend("device")
    assert process.returncode == 0
    assert ("ok", [KING]) in lines
    played = [reading for _, reading in play(tape)]
    scans = [reading for reading in played if isinstance(reading, Scan)]
    assert [("ok" if scan.ok else "failed", list(scan.uids)) for scan in scans] == lines
    assert "unplugged" in [reading.condition for reading in played if isinstance(reading, Health)]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["pn532:{}/gone"], "gone is not there"),
        (["pn533:{}/gone"], "the drivers are pn532, pepper, lines, hub"),
        (["pn532"], "is not DRIVER:PORT"),
        (["pn532:{}/gone", "--seconds", "0"], "more than 0"),
        (["pepper:{}/gone", "--channels", "9"], "from 1 to 8"),
    ],
)
def test_scan_refuses_in_one_sentence(run, tmp_path, arguments, words):
    tape = tmp_path / "tape"
    status, out, err = run("scan", *(a.format(tmp_path) for a in arguments), "--record", tape)
    assert (status, out, err.count("\n"), tape.exists()) == (2, "", 1, False)
    assert words in err


def test_scan_never_records_over_a_file(run, tmp_path):
    (tape := tmp_path / "tape").write_text("precious")
    with on_terminal("pn532") as rig:
        status, _, err = run("scan", target(rig), "--record", tape)
    assert (status, tape.read_text()) == (2, "precious")
    assert "cannot be written: File exists" in err


@pytest.mark.parametrize("driver", DRIVERS)
def test_replies_that_come_within_the_same_poll_play_back_the_same(driver, tmp_path):
    table = PretendRig(wiring_of(driver, "tray"), Noise(miss=0.3, corrupt=0.1, scale_grams=1))
    table.felt.place("tray", ACE, KING)
    wire, tape, live = table.wires["device"], [], []
    link = Recorder(wire, Header(1, driver, ("tray",)), tape.append)
    sensor = DRIVERS[driver](driver, link, ["tray"])
    for tick in range(400):
        if tick in (100, 130):
            (table.felt.unplug if tick == 100 else table.felt.mend)("device")
        wire.tick(now := tick / 10)
        live += [(now, reading) for reading in sensor.poll(now)]
        link.stamp(now)
    (tmp_path / "tape").write_bytes(b"".join(tape))
    assert len(live) > 50
    assert play(tmp_path / "tape") == live


@pytest.mark.parametrize("text", ["", "hello", '{"recording":1,"driver":"x","zones":["a"]}'])
def test_playback_refuses_what_is_not_a_recording(tmp_path, text):
    (tmp_path / "tape").write_text(text)
    with pytest.raises(Refusal, match="tape"):
        play(tmp_path / "tape")


@pytest.fixture
def machine(monkeypatch, tmp_path):
    """A console with its libraries, and no devices yet."""
    monkeypatch.setattr(doctor, "ROOT", tmp_path / "root")
    monkeypatch.setattr("firmware_bridge.pins.gpio_chip.ROOT", tmp_path / "root")
    monkeypatch.setattr("ctypes.util.find_library", str)
    monkeypatch.setenv("PATH", str(tmp_path))
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "root"


def test_doctor_passes_a_touch_table(run, machine, monkeypatch):
    monkeypatch.setenv("DISPLAY", ":7")
    status, out, _ = run("doctor")
    assert (status, out.splitlines()[-1]) == (0, "Nothing to fix.")
    assert "played by touch alone" in out
    assert "sudo apt install espeak-ng" in out


def test_doctor_names_the_group_or_package_that_is_lacking(run, machine, monkeypatch):
    assert "FIX  display: none found" in run("doctor")[1]
    connect_screen(machine, "card0-DSI-1", "720x1280")
    (machine / "dev/dri").mkdir(parents=True)
    (machine / "dev/dri/card0").touch()
    describe(machine, 0, "keyboard")
    describe(machine, 1, "absolute mouse")
    assert "FIX  touch: No touch panel was found" in run("doctor")[1]
    panel = Panel(machine, time.monotonic).plug(2)
    on_that_kernel = partial(panel_reading.TouchPanel, ioctl=panel.ioctl)
    monkeypatch.setattr(panel_reading, "TouchPanel", on_that_kernel)
    status, out, _ = run("doctor")
    assert status == 0
    assert "ok   display: 720x1280 on DSI-1\nok   touch: A capacitive\n" in out
    panel.unplug()
    describe(machine, 2, "capacitive")
    monkeypatch.setattr(os, "open", Mock(side_effect=PermissionError))
    monkeypatch.setattr(
        os, "access", lambda path, mode: machine not in getattr(path, "parents", ())
    )
    monkeypatch.setattr("ctypes.util.find_library", lambda name: name != "EGL")
    status, out, _ = run("doctor")
    assert status == 1
    for mend in ("usermod -aG video,render", "usermod -aG input", "apt install libegl1`"):
        assert mend in out


def test_doctor_tries_each_device_of_the_table(run, machine, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "gpiozero.pins.lgpio", None)
    monkeypatch.setattr("firmware_bridge.pins.gpio.find_header", lambda: 0)
    devices = (Device("good", "pn532", "", ("public",)), Device("wrong", "lines", "", ("muck",)))
    with closing(PretendRig(Wiring(devices), terminals=True)) as rig:
        rig.felt.place("public", ACE)
        good, wrong = rig.wiring.devices
        gone = Device("gone", "hub", str(tmp_path / "gone"), ("tray",))
        devices = good, replace(wrong, driver="pepper"), gone
        save(Wiring(devices, buzzer=18), tmp_path / "table.toml")
        status, out, _ = run("doctor")
    assert status == 1
    assert ACE not in out
    for finding in [
        "ok   good: working (public)",
        "FIX  wrong: babbling",
        "FIX  wrong: its own Wi-Fi and Bluetooth",
        "FIX  gone: unplugged",
        "FIX  gpio: unplugged: the lgpio library is missing",
        "note tray: it is not calibrated",
    ]:
        assert finding in out


def test_doctor_reports_mistakes_in_the_deck_file_and_in_games(run, machine, tmp_path):
    (tmp_path / "decks.toml").write_text("[decks.blue]\nAs = 4")
    (tmp_path / "games").mkdir()
    (tmp_path / "games" / "mine.toml").write_text('name = "Mine"')
    out = run("doctor")[1]
    assert f"FIX  deck file: {tmp_path}/decks.toml: decks.blue.As: A tag is" in out
    assert (
        f"FIX  game file: {tmp_path}/games/mine.toml: Object missing required field `steps`" in out
    )


def test_doctor_reports_a_mistake_in_the_table_file(run, machine, tmp_path):
    (tmp_path / "other.toml").write_text("buzzer = 99")
    status, out, _ = run("doctor", "--table", tmp_path / "other.toml")
    assert status == 1
    assert "other.toml: buzzer: 99 is not a GPIO pin" in out
