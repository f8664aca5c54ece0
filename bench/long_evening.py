"""Memory after 2,000 hands on the screen, beside the same process's after 200, and a bare window's.

Seven bots play one evening of six games in turn, with real cards, showdowns and rebuys, and the
journal on disk. To save time, 25 cards or actions make one step, and the next step follows as soon
as that one is on the screen. Memory is the resident set.
"""

import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, cycle
from pathlib import Path
from typing import Any

from bench.screen import measure
from bench.timing import Target, report
from bench.windows import figures_from, finish, show
from dealerbox.bots import Bots
from dealerbox.evening import Arrive, Rebuy
from dealerbox.games.call import GameCall
from dealerbox.hand import Hand
from dealerbox.hand.options import Owed
from dealerbox.play.commands import NextHand, Together
from dealerbox.play.sensor_interface import Senses
from dealerbox.table.table import Table
from hw_mocks.people.script import Script

GAMES = ("seven-card-stud", "holdem", "omaha-eight", "razz", "five-card-draw", "follow-the-queen")
PLAYERS, STACK = 7, 500
FEW, MANY = 200, 2000
ACTIONS_A_STEP = 25


class EveryCardSeen(Senses):
    def watches(self, hand: Hand, owed: Owed) -> int:
        return len(owed.faces)


def play_an_evening(table: Table, memory_mb: dict[int, float]) -> Iterator[None]:
    """On the table's thread. It pauses wherever a frame is to be drawn."""
    table.senses = EveryCardSeen()
    for chair in range(1, PLAYERS + 1):
        table.submit(Arrive(f"Player {chair}", chair, STACK))
    for number, game in zip(range(1, MANY + 1), cycle(GAMES)):
        for guest in table.evening.guests:
            if guest.chips < STACK // 10:
                table.submit(Rebuy(guest.name, STACK))
        table.submit(NextHand(GameCall(game=game)))
        assert table.live
        setup = table.live.setup
        script = Script(setup, Bots(setup, number).next_event).whole()
        events = [step.event for step in script.steps]
        for first in range(0, len(events), ACTIONS_A_STEP):
            yield
            table.submit(Together(tuple(events[first : first + ACTIONS_A_STEP])))
        if number in (FEW, MANY):
            memory_mb[number] = resident_mb()
        yield


def resident_mb() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 2**20


def watcher(window: Any) -> Callable[[], object]:
    from kivy.clock import Clock

    memory_mb: dict[int, float] = {}
    frames, drawn = count(), -1

    def begin(_elapsed: float) -> None:
        shell = window.children[0].shell
        playing = play_an_evening(shell.live.table, memory_mb)

        def play_on() -> None:
            try:
                next(playing)
            except Exception as error:  # the box itself would log it, and wait for ever
                shell.post(partial(sys.exit, repr(error)))

        def each_turn(_elapsed: float) -> None:
            nonlocal drawn
            if MANY in memory_mb:
                finish(few=memory_mb[FEW], many=memory_mb[MANY], frames=next(frames))
            elif shell.frame.view.revision != drawn:
                drawn = shell.frame.view.revision
                shell.live.run(play_on)

        Clock.schedule_interval(each_turn, 0)

    Clock.schedule_once(begin)
    return partial(next, frames)


def main() -> int:
    with tempfile.TemporaryDirectory() as home:
        Path(home, "voice.txt").write_text("off\n")
        figures = figures_from("bench.long_evening", "ours", Path(home))
    few, many, frames = figures["few"], figures["many"], figures["frames"]
    bare = measure("bare")["memory_mb"]
    print(f"\nOne evening, in {frames} frames: {few:.1f} MB after {FEW} hands, and then {many:.1f}")
    return report(
        [
            Target(f"Memory after {MANY} hands against {FEW}", many / few, at_most=1.1),
            Target(f"The same against a bare window's {bare:.1f} MB", many / bare, at_most=1.3),
        ]
    )


if __name__ == "__main__":
    sys.exit(show(sys.argv[1], watcher) if sys.argv[1:] else main())
