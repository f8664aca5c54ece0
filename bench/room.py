"""A hundred tables into one real Redis and one board, and what stalled readers cost a tap.

Run as `python -m bench.room`. It needs redis-server, which it starts on loopback. It measures
waiting, so it uses wall-clock time. The two sides of the ratio take turns, to share any other load.
"""

import json
import logging
import os
import shutil
import signal
import socket
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, redirect_stdout
from itertools import count
from urllib.parse import quote, urlsplit

from dealerbox.bots import Manner
from dealerbox.games.call import GameCall
from dealerbox.play.commands import NextHand, Request
from tests.support.web_tables import (
    Viewer,
    Watched,
    bot_table,
    fetch_json,
    free_port,
    play,
    redis_server,
)
from ui.app.live_table import LiveTable
from ui.app.sharing import Sharing, share
from ui.web.address import Token
from ui.web.feed import STREAM, Publisher, connect

TABLES = 100
STEP_S = 1.0  # each table makes a move every second, far faster than people do
PLAY_S, DOWN_S = 15, 5
PATIENCE_S = 30
GAMES = ("holdem", "seven-card-stud", "omaha-eight", "five-card-draw", "razz")
DEEP_STACKS = [100_000] * 6
NEVER_ALL_IN = Manner(fold=0.1, raise_=0.15, shove=0)
VIEWERS = 20
TAPS, ROUNDS = 500, 4
TAP_GAP_S = 0.01
MOST_SLOWDOWN = 1.2


def endless(table, seed: int) -> Iterator[object]:
    for hand in count(seed):
        yield from play(table, GAMES[hand % len(GAMES)], hand, NEVER_ALL_IN)


@contextmanager
def room_command(url: str) -> Iterator[tuple[int, str]]:
    """`dealerbox room`, in its own process: its port, and the path with the token."""
    command = [sys.executable, "-c", "from ui.cli import main; main()", "room", "--redis", url]
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(
            [*command, "--listen", "127.0.0.1:0"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
            env=os.environ | {"DEALERBOX_HOME": home},
        ) as room,
    ):
        try:
            address = urlsplit(room.stdout.readline().split()[-1])
            yield address.port, address.path
        finally:
            room.kill()


class Club:
    """The tables, and a viewer of the board who notes when each revision arrives."""

    def __init__(self, url: str, viewer: Viewer, stack: ExitStack) -> None:
        self.tables = [Watched(bot_table(DEEP_STACKS), f"Table {n + 1}") for n in range(TABLES)]
        self.publishers = [Publisher(connect(url), table.reporter) for table in self.tables]
        self.made: dict[tuple[str, int], float] = {}
        self.seen: dict[str, list[tuple[int, float]]] = {t.reporter.name: [] for t in self.tables}
        self._steps = [endless(table.table, 1000 * n) for n, table in enumerate(self.tables)]
        for publisher in self.publishers:
            publisher.start()
            stack.callback(publisher.close)
        threading.Thread(target=self._watch, args=(viewer,), daemon=True).start()

    def play(self, seconds: int) -> list[tuple[str, int]]:
        start, moves = time.monotonic(), []
        for move in range(int(seconds / STEP_S) * TABLES):
            time.sleep(max(0, start + move * STEP_S / TABLES - time.monotonic()))
            table = self.tables[move % TABLES]
            next(self._steps[move % TABLES])
            table.update()
            moves.append((table.reporter.name, table.frame.view.revision))
            self.made[moves[-1]] = time.monotonic()
        return moves

    def arrival(self, name: str, revision: int) -> float:
        """When the board first showed this move or a later one."""
        deadline = time.monotonic() + PATIENCE_S
        while time.monotonic() < deadline:
            if times := [at for shown, at in self.seen[name] if shown >= revision]:
                return times[0]
            time.sleep(0.05)
        raise SystemExit(f"{name} never reached the board.")

    def _watch(self, viewer: Viewer) -> None:
        for board in iter(viewer.next, None):
            now = time.monotonic()
            viewer.received.clear()
            for tile in board["tables"]:
                self.seen[tile["table"]].append((tile["revision"], now))


def many_tables(redis: str) -> bool:
    port = free_port()
    url = f"redis://127.0.0.1:{port}"
    with ExitStack() as stack:
        with redis_server(redis, port):
            web_port, path = stack.enter_context(room_command(url))
            club = Club(url, Viewer(web_port, f"{path}events"), stack)
            before = club.play(PLAY_S)
            club.arrival(*before[-1])
        unsent = club.play(DOWN_S)
        noticed_outage = sum(bool(publisher.trouble) for publisher in club.publishers)
        stack.enter_context(redis_server(redis, port))
        back = time.monotonic()
        after = club.play(PLAY_S)
        caught_up = max(club.arrival(*move) for move in unsent[-TABLES:])
        steady = before + [move for move in after if club.made[move] > caught_up]
        lags_ms = [1000 * (club.arrival(*move) - club.made[move]) for move in steady]
        equal = sum(
            fetch_json(web_port, f"{path}now?table={quote(table.reporter.name)}")
            == json.loads(table.reporter.json()) | {"warning": ""}
            for table in club.tables
        )
        with closing(connect(url)) as client:
            entries, size = client.xlen(STREAM), client.memory_usage(STREAM, samples=0)
    print(f"{TABLES} tables made {len(club.made)} moves; Redis was killed for {DOWN_S} s midway.")
    print(f"  From a move to a viewer of the board: {spread(lags_ms)}")
    print(f"  Tables that showed that Redis was down: {noticed_outage}")
    print(f"  The board had caught up {caught_up - back:.1f} s after Redis came back, empty.")
    print(f"  The stream ended with {entries} entries, in {size / 1e6:.1f} MB.")
    print(f"  Tables whose whole report is on the board, equal: {equal} of {TABLES}")
    return equal == noticed_outage == TABLES


def script() -> list[object]:
    """The same taps for both sides."""
    table, commands = bot_table(DEEP_STACKS), []
    for hand in range(TAPS):
        game = GAMES[hand % len(GAMES)]
        commands += [
            NextHand(GameCall(game=game)),
            *(e for _, e in play(table, game, hand, NEVER_ALL_IN)),
        ]
        if len(commands) >= TAPS:
            break
    return commands[:TAPS]


def tap_times_ms(commands: list[object], stalled_redis: str = "") -> list[float]:
    """From each tap to its frame, on a table's own thread. The journal is in memory, since a
    disk's time would only hide a difference."""
    clock, answered, shown, times = count(), threading.Semaphore(0), [], []
    live = LiveTable(bot_table(DEEP_STACKS), clock=lambda: float(next(clock)))
    live.on_frame.append(lambda _: shown.append(time.perf_counter()))
    with ExitStack() as stack:
        stack.callback(live.close)
        live.start()
        publisher = stall(live, stalled_redis, stack) if stalled_redis else None
        for command in commands:
            time.sleep(TAP_GAP_S)
            tapped = time.perf_counter()
            request = Request(command, "touchscreen", live.frame.view.revision)
            live.send(request, lambda _: answered.release())
            answered.acquire(timeout=PATIENCE_S)
            times.append(1000 * (shown[-1] - tapped))
        assert len(shown) == len(commands), "a tap was refused"
        assert publisher is None or publisher.trouble, "Redis was not stalled"
    return times


def stall(live: LiveTable, url: str, stack: ExitStack) -> Publisher:
    """Share the table with viewers that never read, so their buffers fill as it plays."""
    asked = Sharing(web=True, listen="127.0.0.1:0", redis=url, name="Stalled")
    with redirect_stdout(None):
        site, publisher = share(asked, lambda: live.frame, stack, Token())
    for _ in range(VIEWERS):
        viewer = stack.enter_context(socket.socket())
        viewer.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        viewer.connect(("127.0.0.1", site.port))
        viewer.sendall(f"GET /{site.token.text}/events HTTP/1.1\r\nHost: table\r\n\r\n".encode())
        assert viewer.recv(12) == b"HTTP/1.1 200"
    return publisher


def stalled_readers(redis: str) -> bool:
    port, commands = free_port(), script()
    alone, stalled = [], []
    with redis_server(redis, port) as server:
        server.send_signal(signal.SIGSTOP)  # it still takes connections, and never answers
        for _ in range(ROUNDS):
            alone += tap_times_ms(commands)
            stalled += tap_times_ms(commands, f"redis://127.0.0.1:{port}")
    ratio = statistics.median(stalled) / statistics.median(alone)
    met = ratio <= MOST_SLOWDOWN
    print(f"Tap to view, over {len(alone)} taps each way")
    print(f"  Alone: {spread(alone)}")
    print(f"  With a stalled Redis and {VIEWERS} stalled viewers: {spread(stalled)}")
    print(f"  Ratio of medians {ratio:.2f}: {'met' if met else 'MISSED'} (at most {MOST_SLOWDOWN})")
    return met


def spread(times_ms: list[float]) -> str:
    cuts = statistics.quantiles(times_ms, n=100)
    return f"median {cuts[49]:.2f} ms, 95% within {cuts[94]:.2f}, 99% within {cuts[98]:.2f}"


def main() -> int:
    redis = shutil.which("redis-server")
    if redis is None:
        raise SystemExit("This needs redis-server: sudo apt install redis-server")
    logging.getLogger("ui.web.feed").setLevel(logging.ERROR)
    return 0 if all([stalled_readers(redis), many_tables(redis)]) else 1


if __name__ == "__main__":
    sys.exit(main())
