"""The files that people write or pass round, mostly TOML: read within limits, replaced whole.

No message quotes a line, since a hand history or a deck file may hold a face-down card.
"""

import os
import re
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec
import tomli_w

from dealerbox.refusal import Refusal

LONGEST_LINE = 2000

# The parser takes the square of a dotted key's depth, and Python will not print a vast number.
_OUTSIZE = re.compile(r"""^[ \t[]*+(?:[\w \t"'-]*+\.){100}|0[xob]\w{1000}""")
_TYPESET = re.compile("[“”„‘’\N{NO-BREAK SPACE}]")


def read_toml(
    path: Path,
    most_bytes: int,
    longest_line: int = LONGEST_LINE,
    parse_float: Callable[[str], Any] = float,
) -> dict[str, Any]:
    text = read_text(path, most_bytes)
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > longest_line:
            raise Refusal(f"{path}: line {number} has over {longest_line:,} characters. Split it.")
        if len(line) > LONGEST_LINE and _OUTSIZE.search(line):
            raise Refusal(f"{path}: line {number} has far too long a key or number.")
    try:
        return tomllib.loads(text, parse_float=parse_float)
    except tomllib.TOMLDecodeError as error:
        retype = " Retype its curly quotes or no-break spaces." * bool(_TYPESET.search(text))
        raise Refusal(f"{path} is not valid TOML: {error}.{retype}") from None
    except (ValueError, ArithmeticError, RecursionError):
        raise Refusal(f"{path} has far too long a number, or brackets nested too deep.") from None


def read_text(path: Path, most_bytes: int) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            # A pipe tells no size, so the read is bounded too.
            small = path.stat().st_size <= most_bytes
            if small and len(text := file.read(most_bytes + 1)) <= most_bytes:
                return text
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise Refusal(f"{path} is not UTF-8 text. Save it again as plain text, in UTF-8.") from None
    raise Refusal(f"{path} is too big: such a file may have {most_bytes:,} bytes at most.")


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
        raise Refusal(f"{path} cannot be written: {error.strerror}.") from None


def absent(path: Path) -> bool:
    """For a file that one may do without. One that an editor has misnamed is not passed over."""
    if os.path.lexists(path):
        return False
    for other in path.parent.glob("*"):
        if re.fullmatch(rf"{re.escape(path.stem)}(\.toml|\.txt|\.rtf)+", other.name, re.IGNORECASE):
            raise Refusal(f"{other} is misnamed. Rename it to {path.name}.")
    return True
