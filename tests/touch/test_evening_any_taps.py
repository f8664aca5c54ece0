"""Whatever is tapped on the evening's pages, nothing breaks and the books balance."""

from random import Random

import pytest

from dealerbox.journal import Journal
from dealerbox.night import ledger
from dealerbox.table.table import Table
from tests.touch.scenes_evening import Host, crowded, dimes
from ui.speech import Voice
from ui.touch.pages import PAGES

OURS = [name for name, (_, where) in PAGES.items() if where.startswith("evening.")]
STARTS = (Table, lambda journal: dimes(4, journal), crowded)
TAPS = 250


def wander(folder, seed):
    chance = Random(seed)
    table = STARTS[seed % 3](Journal(folder / "journal.db"))
    screen = Host(table, voice=Voice("off", ["true"]))
    for _ in range(TAPS):
        if chance.random() < 0.08:
            screen.shell.home()
            screen.open(chance.choice([*OURS, *["players", "settle"] * 3, "call"]))
        targets = [t for t in screen.stage.pen.targets if t.deed is not None and t.name != "Menu"]
        onward = [t for t in targets if t.name in ("OK", "Deal")] * 6
        screen.touch(*chance.choice(targets + onward).box.centre)
        if type(screen.page).__module__.startswith("ui.touch.evening"):
            screen.check_layout()
        assert sum(line.amount for entry in ledger(table.night) for line in entry.lines) == 0
    screen.shell.home()
    screen.turn()
    assert screen.live.table is table
    screen.live.close()


@pytest.mark.parametrize(
    "seed", [*range(6), *(pytest.param(n, marks=pytest.mark.long) for n in range(6, 90))]
)
def test_any_taps(tmp_path, monkeypatch, seed):
    monkeypatch.setenv("DEALERBOX_HOME", str(tmp_path))
    wander(tmp_path, seed)
