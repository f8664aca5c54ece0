"""A TOML file too large to parse at once, parsed one top-level key at a time.

Parsed TOML takes some sixteen times the room of its text, and no parser for Python streams. But
what is said under one top-level key never bears on another, so each key can be parsed alone:

1. The text is cut into pieces, at each `[header]`, and at each `key = value` above the first
   header. A line within a multi-line string or array is never a place to cut, whatever it holds.
2. The pieces go into a temporary SQLite database, which keeps them on disk. They cannot simply be
   parsed as they come, because `[a.extra]` may be at the far end of the file from `[a]`.
3. The pieces of one key are joined and handed to the parser. So the parser alone judges what is
   valid, a repeated header included, and only its line numbers have to be translated.
"""

import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import tomli

from dealerbox.refusal import Refusal
from dealerbox.text_files import open_text, parse_toml, too_big

MOST_UNDER_ONE_KEY = 1_000_000  # characters

_FIRST_KEY = re.compile(r"""[ \t\[]*+([A-Za-z0-9_-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')""")
_STRING_OR_COMMENT = re.compile(
    "|".join(
        [
            r"'(?!'')[^'\n]*+'?",
            r'"(?!"")(?:[^"\\\n]++|\\.)*+"?',
            r"#[^\n]*+",
            r"'''(?:[^']++|'(?!''))*+'{3,5}",
            r'"""(?:[^"\\]++|\\.|"(?!""))*+"{3,5}',
            r"'('').*",  # these two capture the quotes of a multi-line string that is left open
            r'"("").*',
        ]
    ),
    re.DOTALL,
)


class _Piece(NamedTuple):
    first_line: int  # from 1
    key: str
    text: str


class LargeToml:
    """Answers `in` and `items()` as the parsed document would."""

    def __init__(
        self, path: Path, pieces: sqlite3.Connection, parse_float: Callable[[str], Any]
    ) -> None:
        self._path, self._pieces, self._parse_float = path, pieces, parse_float

    def __contains__(self, key: object) -> bool:
        return bool(self._pieces.execute("SELECT 1 FROM pieces WHERE key = ?", (key,)).fetchone())

    def items(self) -> Iterator[tuple[str, Any]]:
        """A mistake in the file is refused when its key is reached."""
        in_order = "SELECT key FROM pieces GROUP BY key ORDER BY min(first_line)"
        for (key,) in self._pieces.execute(in_order):
            yield from self._parse(self._pieces_of(key)).items()

    def _pieces_of(self, key: str) -> list[_Piece]:
        """All of them, or enough to show that there is too much."""
        pieces, size = [], 0
        query = "SELECT * FROM pieces WHERE key = ? ORDER BY first_line"
        for row in self._pieces.execute(query, (key,)):
            pieces.append(piece := _Piece(*row))
            size += len(piece.text)
            if size > MOST_UNDER_ONE_KEY:
                break
        return pieces

    def _parse(self, pieces: list[_Piece]) -> dict[str, Any]:
        text = "".join([piece.text for piece in pieces])
        cut_short = len(text) > MOST_UNDER_ONE_KEY
        try:
            # Even a text that is too long is parsed, as the usual cause is an unclosed bracket.
            table = parse_toml(text, self._path, self._parse_float)
            if not cut_short:
                return table
        except tomli.TOMLDecodeError as error:
            if not cut_short or "\n" in text[error.pos :]:
                place = _place_in_file(error, pieces)
                raise Refusal(f"{self._path} is not valid TOML: {error.msg} ({place}).") from None
        raise Refusal(
            f"{self._path}: the table at line {pieces[0].first_line} has over "
            f"{MOST_UNDER_ONE_KEY:,} characters, or a quote that is never closed."
        )


@contextmanager
def open_large_toml(
    path: Path, most_bytes: int, parse_float: Callable[[str], Any]
) -> Iterator[LargeToml]:
    """The file is read once, from start to end, so it may be a pipe."""
    try:
        with closing(sqlite3.connect("")) as db:  # with no name, it is deleted on closing
            db.execute("CREATE TABLE pieces (first_line INTEGER PRIMARY KEY, key TEXT, text TEXT)")
            db.execute("CREATE INDEX pieces_by_key ON pieces (key)")
            db.executemany("INSERT INTO pieces VALUES (?, ?, ?)", _cut(_lines(path, most_bytes)))
            yield LargeToml(path, db, parse_float)
    except sqlite3.Error as error:
        raise Refusal(f"{path} cannot be read, for want of a temporary file: {error}.") from None


def _lines(path: Path, most_bytes: int) -> Iterator[str]:
    with open_text(path, most_bytes) as file:
        size = 0
        while line := file.readline(MOST_UNDER_ONE_KEY + 1):
            size += len(line)
            if size > most_bytes:
                raise too_big(path, most_bytes)
            yield line


def _cut(lines: Iterable[str]) -> Iterator[_Piece]:
    """It stops after a piece that is too long, since the file will be refused for that one."""
    nesting, past_first_header = _Nesting(), False
    first_line, key, size = 1, None, 0
    held: list[str] = []
    for line in lines:
        bracketed = line.lstrip()[:1] == "["
        found = _FIRST_KEY.match(line) if bracketed or not past_first_header else None
        if found and nesting.closed_after(held):
            if key is not None:  # comments at the top of the file go with the first piece
                yield _Piece(first_line, key, "".join(held))
                first_line, held, size, nesting = first_line + len(held), [], 0, _Nesting()
            key = _unquoted(found[1])
            past_first_header = bracketed
        held.append(line)
        size += len(line)
        if size > MOST_UNDER_ONE_KEY:
            break
    yield _Piece(first_line, key or "", "".join(held))


class _Nesting:
    """The brackets and the multi-line string that are open, as the lines of one piece come in."""

    def __init__(self) -> None:
        self._lines_seen, self._depth, self._open_quotes = 0, 0, ""

    def closed_after(self, lines: list[str]) -> bool:
        """`lines` is the whole piece so far. Only those added since the last call are scanned."""
        parts = _STRING_OR_COMMENT.split(self._open_quotes + "".join(lines[self._lines_seen :]))
        self._lines_seen = len(lines)
        # `split` gives the text between matches, and after each such text the two captures.
        unquoted = "".join(parts[::3])
        self._depth += unquoted.count("[") + unquoted.count("{")
        self._depth -= unquoted.count("]") + unquoted.count("}")
        left_open = next(filter(None, parts[-3:-1]), "")
        self._open_quotes = left_open[:1] * 3
        return self._depth <= 0 and not self._open_quotes


def _unquoted(key: str) -> str:
    """TOML takes a, 'a', "a" and "\\u0061" for the same key."""
    if "\\" not in key:
        return key[1:-1] if key[0] in "'\"" else key
    try:
        return next(iter(tomli.loads(f"{key} = 0")))
    except tomli.TOMLDecodeError:
        return key  # the mistake is reported when its piece is parsed


def _place_in_file(error: tomli.TOMLDecodeError, pieces: list[_Piece]) -> str:
    line_numbers = [
        piece.first_line + offset
        for piece in pieces
        for offset in range(piece.text.removesuffix("\n").count("\n") + 1)
    ]
    if error.pos >= len(error.doc):
        return f"by the end of line {line_numbers[-1]}"
    return f"at line {line_numbers[error.lineno - 1]}, column {error.colno}"
