"""What the host has yet to be told about damage. It is a file, so that it outlasts a restart."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from dealerbox.refusal import Refusal
from dealerbox.whole_files import write_whole

REPORT = "damage-report"


class Damage(Struct, frozen=True):
    # "found" is damage met while the table was open, which the next start repairs. "refilled" is a
    # journal that was empty or missing. "restored" is a backup that was itself damaged.
    state: Literal["found", "repaired", "refilled", "restored", "unrepaired"]
    lines: tuple[str, ...] = ()  # what was lost, and where the rest came from
    set_aside: str = ""  # the folder, within the data folder, that has the damaged file


def read_report(folder: Path) -> Damage | None:
    with suppress(OSError, ValueError, msgspec.DecodeError):
        return msgspec.json.decode((folder / REPORT).read_bytes(), type=Damage)
    return None


def write_report(folder: Path, damage: Damage) -> None:
    write_whole(folder / REPORT, [msgspec.json.encode(damage)], private=True)


def remove_report(folder: Path) -> None:
    try:
        (folder / REPORT).unlink(missing_ok=True)
    except OSError as error:
        raise Refusal(f"This will be shown again at the next start: {error.strerror}.") from None
