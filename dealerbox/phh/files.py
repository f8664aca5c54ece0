"""A PHH file is TOML: one hand, or many under headers. They are told apart by content.

Memory does not grow with the number of hands: they wait in a temporary file, and are handed out
one at a time. Amounts are read as decimals, and never pass through a float.
"""

import os
import pickle
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO, Any, TypeAlias

from dealerbox.phh.header import Header
from dealerbox.phh.large_toml import LargeToml, open_large_toml
from dealerbox.plain_text import plain
from dealerbox.refusal import Refusal
from dealerbox.text_files import read_toml, too_long_or_deep

Fields: TypeAlias = dict[str, Any]

MOST_BYTES = 200_000_000
# Collections often come as thousands of files of one hand each, which are quickest parsed whole.
PARSED_WHOLE_BYTES = 100_000
_KEPT_IN_MEMORY_BYTES = 500_000
WHAT_IS_READ = (
    "Hand histories are read as PHH (.phh or .phhs, in TOML), not in a poker site's own format. "
    "For results in CSV or xlsx, use `dealerbox import`."
)
_HAND_FIELDS = {*Header.__struct_encode_fields__, "actions", "players", "_setup", "_events"}


def read_hands(*paths: Path) -> Iterator[tuple[str, Fields]]:
    """Each hand's name and fields.

    Every file is read to its end before the first hand is given. So if one of them is refused, the
    caller has not yet printed or played anything.
    """
    try:
        with SpooledTemporaryFile(_KEPT_IN_MEMORY_BYTES) as waiting:
            count = sum(_store_hands(path, waiting) for path in paths)
            waiting.seek(0)
            for _ in range(count):
                yield pickle.loads(waiting.read(int.from_bytes(waiting.read(4))))
    except OSError as error:
        raise Refusal(f"The hands cannot be kept in a temporary file: {error.strerror}.") from None


def _store_hands(path: Path, waiting: IO[bytes]) -> int:
    """Each is pickled, after its length in four bytes. Returns how many there were."""
    count = 0
    try:
        for name, fields in _hands_in_file(path):
            pickled = pickle.dumps((plain(name), fields))
            waiting.write(len(pickled).to_bytes(4) + pickled)
            count += 1
        if not count:
            raise Refusal(f"{path}: there is no hand in it. A hand needs `variant` and `actions`.")
    except RecursionError:
        raise too_long_or_deep(path) from None
    except Refusal as refusal:
        if not os.path.exists(path):
            raise
        raise Refusal(f"{refusal} {WHAT_IS_READ}") from None
    return count


def _hands_in_file(path: Path) -> Iterator[tuple[str, Fields]]:
    if os.path.isfile(path) and os.path.getsize(path) <= PARSED_WHOLE_BYTES:
        yield from _hands_in(read_toml(path, PARSED_WHOLE_BYTES, Decimal), path.stem)
    else:
        with open_large_toml(path, MOST_BYTES, Decimal) as document:
            yield from _hands_in(document, path.stem)


def _hands_in(document: Fields | LargeToml, file_name: str) -> Iterator[tuple[str, Fields]]:
    """A hand with no header is named after its file. Others may have been pasted in below it."""
    headless = _is_hand(document)
    if headless:
        yield file_name, {key: value for key, value in document.items() if _is_field(key, value)}
    for name, value in document.items():
        if isinstance(value, dict) and (_is_hand(value) or not headless):
            yield name, value


def _is_hand(fields: Fields | LargeToml) -> bool:
    return "variant" in fields or "actions" in fields


def _is_field(key: str, value: object) -> bool:
    """Whether something at the top of a file belongs to the hand with no header."""
    return key in _HAND_FIELDS or not (isinstance(value, dict) and _is_hand(value))
