"""Run the `dealerbox` command in this process."""

import sys

import pytest

from ui.cli import main


@pytest.fixture
def dealerbox(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["dealerbox", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return (stop.value.code, *capsys.readouterr())

    return run
