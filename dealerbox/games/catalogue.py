"""Game files: the library that ships, and a user's own beside it. A file's stem is its key."""

import re
import unicodedata
from difflib import get_close_matches
from functools import cache
from pathlib import Path

import msgspec

from dealerbox.games.favourites import Favourites
from dealerbox.games.format import Game
from dealerbox.games.other_names import known_as, loosely
from dealerbox.games.validation import check_game
from dealerbox.plain_text import plain
from dealerbox.refusal import Refusal
from dealerbox.text_files import counting_from_one, read_toml, write_toml
from dealerbox.words import listed

LIBRARY = Path(__file__).with_name("library")
MOST_BYTES = 100_000
MOST_HINTS = 8
LISTING = "`dealerbox games` lists them."

# Text editors may save "mine.toml" as "mine.toml.txt" or "mine.toml.toml", so those count. Names
# that start with "." or "~" do not: macOS and Word leave such files beside the real one.
_GAME_FILE = re.compile(r"([^.~].*?)(?:\.toml)+(?:\.txt|\.rtf)?", re.IGNORECASE)


class Catalogue:
    """The games that may be called. A user's file replaces ours of the same key."""

    def __init__(self, own_folder: Path | None = None) -> None:
        self._own_folder = own_folder
        self.favourites = Favourites(own_folder / "favourites.txt" if own_folder else None)

    def keys(self) -> list[str]:
        return sorted({*_library_keys(), *self._own_files()})

    def game(self, key: str) -> Game:
        """The game as its file has it. A missing or faulty one is refused, with the reason."""
        typed = key_for(key)
        match self._own_files().get(typed):
            case [path]:
                return _own_game(path)
            case [*paths]:
                names = plain(listed(path.name for path in paths))
                raise Refusal(f"{self._own_folder}: {names} are one game's name. Keep just one.")
        if typed in _library_keys():
            return _library_game(typed)
        if meant := _key_meant_by(typed):
            return self.game(meant)
        keys = self.keys()
        near = [each for each in keys if typed in each] or get_close_matches(
            typed, keys, cutoff=0.7
        )
        hint = f"Did you mean {listed(near[:MOST_HINTS], 'or')}?" if typed and near else LISTING
        raise Refusal(f"There is no game {key!r}. {hint}")

    def save(self, game: Game) -> str:
        """Keep a user's game under its name, and return its key."""
        check_game(game)
        key = key_for(game.name)
        if self._own_folder is None or not key:
            raise Refusal("A game needs a name and a data folder to be saved.")
        if key in self.keys():
            raise Refusal(f"There is already a game called {game.name}. Choose another name.")
        write_toml(game, self._own_folder / f"{key}.toml")
        return key

    def own_keys(self) -> list[str]:
        return sorted(self._own_files())

    def _own_files(self) -> dict[str, list[Path]]:
        files: dict[str, list[Path]] = {}
        for path in sorted(self._own_folder.glob("*")) if self._own_folder else ():
            if named := _GAME_FILE.fullmatch(path.name):
                files.setdefault(key_for(named[1]), []).append(path)
        return files


def key_for(name: str) -> str:
    """The key for a name, however it is typed: "Seven_card stud" is "seven-card-stud"."""
    composed = unicodedata.normalize("NFC", name)  # macOS stores an accent apart from its letter
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", composed).casefold()))


def _key_meant_by(typed: str) -> str | None:
    """The library's key for another name, or for another spelling of a key or a title."""
    spelling = loosely(typed)
    names = known_as() | {loosely(key): key for key in _library_keys()}
    if spelling in names:
        return names[spelling]
    # Last, since this reads every file.
    titles = {loosely(key_for(_library_game(key).name)): key for key in _library_keys()}
    return titles.get(spelling)


def _own_game(path: Path) -> Game:
    table = read_toml(path, MOST_BYTES)
    try:
        game = msgspec.convert(table, Game)
        check_game(game)
    except msgspec.ValidationError as error:
        message = counting_from_one(error)
        raise Refusal(plain(f"{path}: {message}. See docs/game-files.md.")) from None
    except Refusal as refusal:
        raise Refusal(f"{path}: {refusal}") from None
    return game


@cache
def _library_game(key: str) -> Game:
    """The tests run `check_game` on every library game, so it is skipped here to save time."""
    return msgspec.convert(read_toml(LIBRARY / f"{key}.toml", MOST_BYTES), Game)


@cache
def _library_keys() -> frozenset[str]:
    return frozenset(path.stem for path in LIBRARY.glob("*.toml"))
