"""The games that a table has marked, so that they are listed first. They outlast the evening."""

from pathlib import Path

from dealerbox.refusal import Refusal
from dealerbox.text_files import read_text
from dealerbox.whole_files import write_whole

MOST_BYTES = 100_000


class Favourites:
    """Kept in a file with one game's key on each line or, with no file, only in memory."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._keys: tuple[str, ...] | None = None  # None until the file has been read

    def listed(self) -> tuple[str, ...]:
        """A file that cannot be read must not keep a game from being called, so it lists none."""
        try:
            return self._read()
        except Refusal:
            return ()

    def toggle(self, key: str) -> None:
        """Mark a game, or take its mark away. A file that cannot be read is refused, not lost."""
        old = self._read()
        new = tuple(each for each in old if each != key) if key in old else (*old, key)
        if self._path:
            write_whole(self._path, [f"{each}\n".encode() for each in new], private=True)
        self._keys = new

    def _read(self) -> tuple[str, ...]:
        if self._keys is None:
            text = read_text(self._path, MOST_BYTES) if self._path and self._path.exists() else ""
            self._keys = tuple(dict.fromkeys(text.split()))
        return self._keys
