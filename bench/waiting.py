"""CPU time while the table waits for a player, beside a bare Kivy window that waits too.

Eight players have three stud cards each on their antennas. The box polls two Pepper readers (twelve
antennas) and a hub (nine pads) through pyserial. Their emulators run in this process, under typical
noise, and count the scans: a box that stopped reading would not pass.

It is measured twice. Typical readers take time to answer, which holds the box to fewer scans than
it asks for. Readers that answer at once let it scan at its full rate.
"""

import math
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from statistics import median
from typing import Any

from bench.timing import Target, report
from bench.windows import compile_all, deal, figures_from, finish, show

PLAYERS, ROUNDS = 8, 5
SETTLE_S, WAIT_S = 2.0, 6.0
# The box asks for five rounds a second. With typical readers, a round of eight antennas with three
# cards on each takes 0.24 s of searching and about 0.12 s on the wire, so 2.8 is the most.
LEAST_SCANS_A_SECOND = {"typical": 2.5, "instant": 4.5}


def watcher(window: Any) -> Callable[[], object]:
    from kivy.clock import Clock

    def begin(_elapsed: float) -> None:
        cpu_s, wall_s = time.process_time(), time.monotonic()

        def end(_elapsed: float) -> None:
            share = (time.process_time() - cpu_s) / (time.monotonic() - wall_s)
            shell = getattr(window.children[0], "shell", None)
            finish(share=share, since=wall_s, status=shell and shell.frame.view.sensors)

        Clock.schedule_once(end, WAIT_S)

    Clock.schedule_once(begin, SETTLE_S)
    return lambda: None


def ours(home: Path, readers: str) -> float:
    from msgspec.structs import replace

    from dealerbox.sensing import decks
    from firmware_bridge import wiring
    from hw_mocks.decks import two_decks
    from hw_mocks.devices.felt import Felt
    from hw_mocks.devices.noise import PROFILES
    from hw_mocks.devices.pty import Terminals
    from hw_mocks.devices.rig import EMULATORS, layout, neighbours
    from hw_mocks.devices.wire import Wire
    from ui.app import wiring_file

    scanned: list[float] = []

    class Watched(Felt):
        def scan(self, zone: str) -> Sequence[str]:
            if zone == f"seat-{PLAYERS}":
                scanned.append(time.monotonic())
            return super().scan(zone)

    wired, tags = layout("full", PLAYERS), two_decks()
    devices = [device for device in wired.devices if device.driver in ("pepper", "hub")]
    noise = PROFILES["typical"]
    if readers == "instant":
        noise = replace(noise, baud=math.inf, adapter_s=0.0, radio_s=0.0)
    felt = Watched(noise, 0, neighbours(wired), [d.name for d in devices])
    for number, uid in enumerate(list(tags.decks["blue"].values())[: 3 * PLAYERS]):
        felt.place(f"seat-{number % PLAYERS + 1}", uid)
    wires = [Wire(d.name, EMULATORS[d.driver](felt, d.zones), felt) for d in devices]
    with closing(Terminals(felt, wires)) as terminals:
        plugged = tuple(replace(device, port=terminals.ports[device.name]) for device in devices)
        wiring_file.save(wiring.Wiring(plugged), home / "table.toml")
        decks.save(tags, home / "decks.toml")
        figures = figures_from("bench.waiting", "ours", home)
    rate = sum(0 <= at - figures["since"] < WAIT_S for at in scanned) / WAIT_S
    if figures["status"] != "Sensors ready":
        sys.exit(f"MISSED: CPU while waiting was not measured. The box said {figures['status']!r}.")
    if rate < (least := LEAST_SCANS_A_SECOND[readers]):
        sys.exit(
            f"MISSED: CPU while waiting was not measured. The box scanned {readers} readers "
            f"{rate:.1f} times a second, and at least {least} are needed. Either the box has "
            "become slower, or this machine is late in waking it and the emulators."
        )
    return float(figures["share"])


def main() -> int:
    compile_all()
    with tempfile.TemporaryDirectory() as folder:
        deal(home := Path(folder), "seven-card-stud", PLAYERS)
        rounds = [
            (
                figures_from("bench.waiting", "bare", home)["share"],
                ours(home, "typical"),
                ours(home, "instant"),
            )
            for _ in range(ROUNDS)
        ]
    bare, typical, instant = (median(shares) for shares in zip(*rounds, strict=True))
    print(f"\nWaiting for a player, as a share of a core: bare Kivy {bare:.2%}")
    print(f"  dealerbox {typical:.2%} with typical readers, and {instant:.2%} with instant ones")
    return report(
        [
            Target("CPU while waiting, with typical readers", typical / bare, at_most=3),
            Target("CPU while waiting, with instant readers", instant / bare, at_most=3),
        ]
    )


if __name__ == "__main__":
    sys.exit(show(sys.argv[1], watcher) if sys.argv[1:] else main())
