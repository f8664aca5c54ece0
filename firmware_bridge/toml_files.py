"""The table file's bytes. `dealerbox.text_files` is its twin, since neither may import the other.

One set of tests holds the two to the same limits and the same words.
"""

import os
import re
import tomllib
from pathlib import Path
from typing import Any

import msgspec
import tomli_w

from firmware_bridge.errors import WiringError

MOST_BYTES = 100_000
LONGEST_LINE = 2000


def read_toml(path: Path) -> dict[str, Any]:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise WiringError(f"{path} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        fix = "Save it again as plain text, in UTF-8."
        raise WiringError(f"{path} is not UTF-8 text. {fix}") from None
    if len(text) > MOST_BYTES:
        raise WiringError(f"{path} is too big: such a file may have {MOST_BYTES:,} bytes at most.")
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > LONGEST_LINE:
            cause = f"line {number} has over {LONGEST_LINE:,} characters"
            raise WiringError(f"{path}: {cause}. Split it.")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        typeset = re.search("[“”„‘’\N{NO-BREAK SPACE}]", text)
        retype = " Retype its curly quotes or no-break spaces." * bool(typeset)
        raise WiringError(f"{path} is not valid TOML: {error}.{retype}") from None
    except RecursionError:
        raise WiringError(f"{path} has brackets nested too deep.") from None


def write_toml(record: object, path: Path) -> None:
    """Replace the file in one step, so that a power cut leaves the old one or the new."""
    draft = path.with_name(path.name + ".new")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            tomli_w.dump(msgspec.to_builtins(record), file)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise WiringError(f"{path} cannot be written: {error.strerror}.") from None


def absent(path: Path) -> bool:
    """A file that an editor has misnamed is not passed over."""
    if os.path.lexists(path):
        return False
    for other in path.parent.glob("*"):
        if re.fullmatch(rf"{re.escape(path.stem)}(\.toml|\.txt|\.rtf)+", other.name, re.IGNORECASE):
            raise WiringError(f"{other} is misnamed. Rename it to {path.name}.")
    return True
