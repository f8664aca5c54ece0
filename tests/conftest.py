import logging
from logging.handlers import BufferingHandler

import pytest


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test may touch the real data folder."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("DEALERBOX_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def no_swallowed_fault(request):
    """The step loop logs a bug and plays on. That is right at a table, but must fail a test."""
    faults = BufferingHandler(capacity=1_000_000)
    log = logging.getLogger("dealerbox.table.step_loop")
    log.addHandler(faults)
    yield
    log.removeHandler(faults)
    if not request.node.get_closest_marker("expects_faults"):
        assert not faults.buffer, faults.buffer[0].getMessage()
