"""The files that people write or pass round, mostly TOML: read up to a size, replaced whole.

No message quotes a line, since a hand history or a deck file may hold a face-down card.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

import msgspec
import tomli
import tomli_w

from dealerbox.refusal import Refusal
from dealerbox.whole_files import write_whole


def read_toml(
    path: Path, most_bytes: int, parse_float: Callable[[str], Any] = float
) -> dict[str, Any]:
    try:
        return parse_toml(read_text(path, most_bytes), path, parse_float)
    except tomli.TOMLDecodeError as error:
        raise Refusal(f"{path} is not valid TOML: {error}.") from None


def parse_toml(text: str, path: Path, parse_float: Callable[[str], Any]) -> dict[str, Any]:
    """A `TOMLDecodeError` is left to the caller, who knows where in the file the text came from.

    `tomli` is the standard library's parser, compiled, and with a limit on the depth of a key.
    """
    try:
        document = tomli.loads(text, parse_float=parse_float)
        # The parser accepts values that Python cannot print, such as 0xFFF... with thousands of
        # digits. Encoding fails on those here, before some later message tries to quote one.
        msgspec.json.encode(document)
    except tomli.TOMLDecodeError:
        raise
    except (ValueError, ArithmeticError, RecursionError, MemoryError):
        raise too_long_or_deep(path) from None
    return document


def read_text(path: Path, most_bytes: int) -> str:
    with open_text(path, most_bytes) as file:
        text = file.read(most_bytes + 1)
    if len(text) > most_bytes:
        raise too_big(path, most_bytes)
    return text


@contextmanager
def open_text(path: Path, most_bytes: int) -> Iterator[TextIO]:
    """A pipe has no size to check beforehand, so the caller must also count what it reads."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            if path.stat().st_size > most_bytes:
                raise too_big(path, most_bytes)
            yield file
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise Refusal(f"{path} is not UTF-8 text. Save it again as plain text, in UTF-8.") from None


def too_big(path: Path, most_bytes: int) -> Refusal:
    return Refusal(f"{path} is too big: such a file may have {most_bytes:,} bytes at most.")


def too_long_or_deep(path: Path) -> Refusal:
    return Refusal(f"{path} has far too long a key or number, or brackets nested too deep.")


def counting_from_one(error: msgspec.ValidationError) -> str:
    """The parser's message. It counts a list's entries from 0, and people count them from 1."""
    return re.sub(r"\[(\d+)\]", lambda index: f"[{int(index[1]) + 1}]", str(error))


def write_toml(record: object, path: Path) -> None:
    """For the files of the data folder, which are private."""
    write_whole(path, [tomli_w.dumps(msgspec.to_builtins(record)).encode()], private=True)
