"""Every game of the library is played out, and paid rightly, on every layout of the table."""

import pytest

from hw_mocks.devices.noise import PROFILES
from hw_mocks.runs import SimulationRunner
from tests.support.written_hands import POKER

# These have dice, a board that is read or laid out, cards on request, and turning until ahead.
BLOCKS = ["crayfish", "oklahoma", "7-27", "stud-with-a-paid-replacement", "night-baseball"]
GAMES = [(key, 1) for key in BLOCKS] + [pytest.param(k, 6, marks=pytest.mark.long) for k in POKER]


@pytest.mark.parametrize("layout", ["touch", "one-reader", "full"])
@pytest.mark.parametrize(("key", "hands"), GAMES)
def test_tidy_players_are_followed(key, hands, layout):
    for run in SimulationRunner(layout, PROFILES["none"], seed=1).bots(key, 4, hands):
        assert run.agrees and not run.leaked, run.name
