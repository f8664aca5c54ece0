"""Every kind of file, as people and their editors save it, and past its limits."""

import os
import tracemalloc
import unicodedata
from collections import namedtuple

import pytest
from msgspec.structs import replace

from dealerbox.games.catalogue import Catalogue
from dealerbox.phh.files import read_hands
from dealerbox.refusal import Refusal
from dealerbox.sensing import decks
from firmware_bridge import wiring
from hw_mocks.playback import play
from ui.app import wiring_file

# `read` gives the one word that the text holds.
Kind = namedtuple("Kind", "name text read most_bytes")
HANDS = Kind(
    "hands.phhs",
    '[1]\nvariant = "NT"\nplayers = ["Zoë"]\n',
    lambda path: next(read_hands(path))[1]["players"][0],
    200_000_000,
)
GAME = Kind(
    "mine.toml",
    'name = "Zoë"\nsteps = [{ do = "bet" }]\n',
    lambda path: Catalogue(path.parent).game("mine").name,
    100_000,
)
TABLE = Kind(
    "table.toml",
    '[[devices]]\nname = "Zoë"\ndriver = "hub"\nport = "nowhere"\nzones = ["tray"]\n',
    lambda path: wiring_file.load(path, missing_ok=True).devices[0].name,
    100_000,
)
DECKS = Kind(
    "decks.toml",
    '[decks."Zoë"]\nAs = "04A3C6CA"\n',
    lambda path: next(iter(decks.load(path, missing_ok=True).decks)),
    1_000_000,
)
RECORDING = Kind("fault.jsonl", "", play, 200_000_000)


def each(*kinds):
    return pytest.mark.parametrize("kind", kinds, ids=lambda kind: kind.name)


every_toml = each(HANDS, GAME, TABLE, DECKS)


def refusal(kind, path):
    with pytest.raises(Refusal) as caught:
        kind.read(path)
    return str(caught.value)


@every_toml
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", " \t\n\n", " # it’s “fine”\n"])
def test_marks_line_ends_and_spacing_change_nothing(kind, tmp_path, encoding, newline):
    (path := tmp_path / kind.name).write_bytes(kind.text.replace("\n", newline).encode(encoding))
    assert kind.read(path) == "Zoë"


@every_toml
@pytest.mark.parametrize(
    ("save", "words"),
    [
        (lambda text: text.encode("utf-16"), "Save it again as plain text, in UTF-8"),
        (lambda text: text.encode("cp1252"), "Save it again as plain text, in UTF-8"),
        (lambda text: text.replace('"Zoë"', "“Zoë”").encode(), "(at line "),
        (lambda text: text.replace(" = ", "\xa0= ").encode(), "Expected '=' after a key"),
        (lambda text: f"{text}size = 1,50".encode(), "is not valid TOML"),
        (lambda text: ("x = " + "[\n" * 5000).encode(), "nested too deep"),
    ],
)
def test_what_cannot_be_read_is_named_with_its_cause(kind, tmp_path, save, words):
    (path := tmp_path / kind.name).write_bytes(save(kind.text))
    message = refusal(kind, path)
    assert message.startswith(str(path)) and words in message


@each(HANDS, GAME, TABLE, DECKS, RECORDING)
def test_a_file_of_a_gigabyte_is_refused_unread(kind, tmp_path):
    (path := tmp_path / kind.name).touch()
    os.truncate(path, 10**9)
    tracemalloc.start()
    message = refusal(kind, path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert f"{kind.most_bytes:,} bytes at most" in message
    assert peak < 2_000_000


@every_toml
@pytest.mark.parametrize(
    "line",
    [
        "a." * 40_000 + "a = 1",
        "[" + "a." * 40_000 + "a]",
        "x = " + "9" * 9000,
        "x = 0x" + "F" * 9000,
    ],
    ids=["key", "header", "integer", "hex"],
)
def test_a_vast_key_or_number_is_refused(kind, tmp_path, line):
    (path := tmp_path / kind.name).write_text(line)
    assert "far too long a" in refusal(kind, path)


def test_a_vast_exponent_is_refused_in_a_hand_history(tmp_path):
    (path := tmp_path / HANDS.name).write_text("x = 1e" + "9" * 30)
    assert "far too long a" in refusal(HANDS, path)


@pytest.mark.parametrize(
    ("module", "name", "empty"),
    [(wiring_file, "table.toml", wiring.Wiring()), (decks, "decks.toml", decks.Decks())],
)
def test_litter_is_passed_over_but_a_file_with_a_mistake_is_kept(tmp_path, module, name, empty):
    for litter in (f"._{name}", f"{name}.new", f"{name}.old"):
        (tmp_path / litter).write_bytes(b"\x00\x05\x16\x07\xff")
    path = tmp_path / name
    assert module.load(path, missing_ok=True) == empty
    path.write_text("an evening's work, with a mistake")
    with pytest.raises(Refusal, match="not valid TOML"):
        module.save(empty, path)
    assert path.read_text() == "an evening's work, with a mistake"


@pytest.mark.parametrize("name", ["Mine.TOML", "mine.toml.txt", "mine.toml.toml", "mine .toml"])
def test_a_game_is_found_whatever_an_editor_did_to_its_name(tmp_path, name):
    for litter in ("._mine.toml", "~$mine.toml", "mine.toml~", ".DS_Store", "notes.txt"):
        (tmp_path / litter).write_bytes(b"\x00\x05\x16\x07\xff")
    (tmp_path / name).write_bytes(GAME.text.encode())
    assert GAME.read(tmp_path / name) == "Zoë"
    assert set(Catalogue(tmp_path).keys()) - set(Catalogue().keys()) == {"mine"}


def test_a_game_with_an_accent_is_found_after_a_visit_to_a_mac(tmp_path):
    (tmp_path / unicodedata.normalize("NFD", "Zoë’s.toml")).write_bytes(GAME.text.encode())
    assert Catalogue(tmp_path).game("zoës").name == "Zoë"


def test_of_two_files_for_one_game_neither_is_chosen(tmp_path):
    for name in ("mine.toml", "mine.toml.txt"):
        (tmp_path / name).write_bytes(GAME.text.encode())
    assert "mine.toml and mine.toml.txt are one game's" in refusal(GAME, tmp_path / "mine.toml")


def test_a_new_game_never_replaces_a_file_with_a_mistake(tmp_path):
    (path := tmp_path / "mine.toml").write_text("half written")
    with pytest.raises(Refusal, match="already a game called Mine"):
        Catalogue(tmp_path).save(replace(Catalogue().game("holdem"), name="Mine"))
    assert path.read_text() == "half written"
