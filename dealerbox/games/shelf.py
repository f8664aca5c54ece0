"""Game files: the library that ships, and a user's own beside it. A file's stem is its key."""

import re
import tomllib
from difflib import get_close_matches
from functools import cache
from pathlib import Path

import msgspec
import tomli_w

from dealerbox.games.format import Game
from dealerbox.games.soundness import check_game
from dealerbox.refusal import Refusal
from dealerbox.words import listed

LIBRARY = Path(__file__).with_name("library")
MOST_BYTES = 100_000
LISTING = "`dealerbox games` lists them."


class Shelf:
    """The games that may be called. A user's file replaces ours of the same key."""

    def __init__(self, own_folder: Path | None = None) -> None:
        self._own_folder = own_folder

    def keys(self) -> list[str]:
        return sorted(self._paths())

    def game(self, key: str) -> Game:
        paths = self._paths()
        path = paths.get(key_for(key))
        if path is None:
            typed = key_for(key)
            near = [k for k in sorted(paths) if typed in k] or get_close_matches(typed, paths)
            hint = f"Did you mean {listed(near, 'or')}?" if typed and near else LISTING
            raise Refusal(f"There is no game {key!r}. {hint}")
        return _library_game(path) if path.parent == LIBRARY else read_game(path)

    def save(self, game: Game) -> str:
        """Keep a user's game under its name, and return its key."""
        check_game(game)
        key = key_for(game.name)
        if self._own_folder is None or not key:
            raise Refusal("A game needs a name and a data folder to be saved.")
        if key in self._paths():
            raise Refusal(f"There is already a game called {game.name}. Choose another name.")
        try:
            self._own_folder.mkdir(parents=True, exist_ok=True)
            text = tomli_w.dumps(msgspec.to_builtins(game))
            (self._own_folder / f"{key}.toml").write_text(text, encoding="utf-8")
        except OSError as error:
            raise Refusal(f"{game.name} could not be saved: {error.strerror}.") from None
        return key

    def _paths(self) -> dict[str, Path]:
        own = self._own_folder.glob("*.[tT][oO][mM][lL]") if self._own_folder else ()
        return _library_paths() | {key_for(p.stem): p for p in own if not p.name.startswith(".")}


def key_for(name: str) -> str:
    """ "Seven-card stud" and "seven_card_stud" are the same key."""
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", name).casefold()))


def read_game(path: Path) -> Game:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise Refusal(f"a game file may have at most {MOST_BYTES:,} bytes")
        game = msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8-sig")), Game)
        check_game(game)
    except (OSError, ValueError, msgspec.ValidationError, Refusal) as error:
        raise Refusal(f"{path}: {error}") from None
    return game


_library_game = cache(read_game)


@cache
def _library_paths() -> dict[str, Path]:
    return {path.stem: path for path in LIBRARY.glob("*.toml")}
