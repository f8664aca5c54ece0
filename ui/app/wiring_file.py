"""table.toml. It is checked whole, on loading and before saving."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dealerbox.refusal import Refusal
from dealerbox.text_files import read_toml, write_toml
from firmware_bridge.errors import WiringError
from firmware_bridge.wiring import Wiring, check, from_toml

MOST_BYTES = 100_000


def load(path: Path, *, missing_ok: bool = False) -> Wiring:
    if missing_ok and not os.path.lexists(path):
        return Wiring()
    with _naming(path):
        return from_toml(read_toml(path, MOST_BYTES))


def save(wiring: Wiring, path: Path) -> None:
    with _naming(path):
        check(wiring)
    load(path, missing_ok=True)  # refuses to overwrite a file that someone has yet to correct
    write_toml(wiring, path)


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except WiringError as mistake:
        raise Refusal(f"{path}: {mistake}") from None
