"""decks.toml: which tag is which card, which tag is which chip, and what the chips weigh.

    [decks.blue]
    As = "040E3BD2286B85"
    Jk1 = "040F43D2286B85"

    [chips]
    04A1B2C3D4E5F6 = 25

    [chip_grams]
    white = 11.5

A tag means one thing only. The helpers return a new record, or refuse. No message names a UID
together with its card, and enrolment is for between hands.
"""

import math
import os
import re
import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec
import tomli_w
from msgspec import Struct
from msgspec.structs import replace

from dealerbox.cards import DECK, JOKER, RANKS, Card, card_name
from dealerbox.refusal import Refusal
from dealerbox.words import counted, listed

MOST_JOKERS = 4
USUAL_CHIP_GRAMS = 11.5
CHIP_GRAMS = (2.0, 60.0)

# The order of the prompts, as a new deck is packed: suit by suit, from the ace up.
PLAIN_SLOTS = tuple(rank + suit for suit in "sdch" for rank in "A" + RANKS[:-1])
JOKER_SLOTS = tuple(f"{JOKER}{number}" for number in range(1, MOST_JOKERS + 1))

_UID = re.compile("[0-9A-F]{8}|[0-9A-F]{14}|[0-9A-F]{16}|[0-9A-F]{20}")
_CASCADE_MARK = "88"


class Decks(Struct, frozen=True, omit_defaults=True):
    decks: dict[str, dict[str, str]] = {}  # name, then slot ("As", "Jk1"), then UID
    chips: dict[str, int] = {}  # UID, and its value in minor units
    chip_grams: dict[str, float] = {}  # by colour

    def __repr__(self) -> str:
        return f"Decks({list(self.decks)})"

    def cards(self) -> dict[str, tuple[str, Card]]:
        """For each tag, its deck and its card."""
        return {
            uid: (name, slot[:2]) for name, deck in self.decks.items() for slot, uid in deck.items()
        }

    def grams_of(self, colour: str) -> float:
        """A colour that was never weighed is taken to be like the others."""
        weights = {name.casefold(): grams for name, grams in self.chip_grams.items()}
        usual = sum(weights.values()) / len(weights) if weights else USUAL_CHIP_GRAMS
        return weights.get(colour.casefold(), usual)


class DeckCheck(Struct, frozen=True):
    """What passing a deck over a reader found."""

    missing: tuple[str, ...]  # slots, whether never enrolled or not seen
    foreign: tuple[tuple[str, str], ...]  # another deck, and the slot in it
    unknown: int
    text: str

    @property
    def complete(self) -> bool:
        return not (self.missing or self.foreign or self.unknown)


def slot_name(slot: str) -> str:
    """For a prompt: "the ace of spades", "joker 2"."""
    return f"joker {slot[2:]}" if slot in JOKER_SLOTS else card_name(slot)


def next_slot(decks: Decks, deck: str, jokers: int = 0) -> str | None:
    """The card to ask for next, or None once the deck is whole."""
    enrolled = decks.decks.get(deck, {})
    return next((s for s in PLAIN_SLOTS + JOKER_SLOTS[:jokers] if s not in enrolled), None)


def enrol(decks: Decks, deck: str, slot: str, uid: str) -> Decks:
    """Give a card its tag. If it has one already, this replaces it, as for a damaged card."""
    if not deck.strip():
        raise Refusal("A deck needs a name, such as the colour of its back.")
    if slot not in DECK + JOKER_SLOTS:
        raise Refusal(f"{slot!r} is not a card. Write it like As or Td, and jokers as Jk1 to Jk4.")
    others = {s: tag for s, tag in decks.decks.get(deck, {}).items() if s != slot}
    uid = _new_tag(replace(decks, decks=decks.decks | {deck: others}), uid)
    return replace(decks, decks=decks.decks | {deck: decks.decks.get(deck, {}) | {slot: uid}})


def forget_card(decks: Decks, deck: str, slot: str) -> Decks:
    kept = {s: uid for s, uid in decks.decks.get(deck, {}).items() if s != slot}
    return replace(decks, decks=decks.decks | {deck: kept})


def forget_deck(decks: Decks, deck: str) -> Decks:
    return replace(decks, decks={name: tags for name, tags in decks.decks.items() if name != deck})


def enrol_chip(decks: Decks, uid: str, value: int) -> Decks:
    """A chip that is already enrolled takes the new value."""
    if value <= 0:
        raise Refusal("A chip must be worth more than nothing.")
    uid = _new_tag(replace(decks, chips={}), uid)
    return replace(decks, chips=decks.chips | {uid: value})


def weigh_colour(decks: Decks, colour: str, grams: float, count: int) -> Decks:
    """Record what one chip weighs, from a stack of `count`. Twenty or more give a good figure."""
    if count < 1 or not _chip_like(grams / count):
        stack = counted(count, "chip")
        raise Refusal(
            f"{stack} cannot weigh {grams:.0f} g. Count them again, or calibrate the pad."
        )
    return replace(decks, chip_grams=decks.chip_grams | {colour: round(grams / count, 3)})


def describe(decks: Decks, uid: str) -> str:
    """What a tag is, or why it may not be known: a clause for diagnostics, between hands."""
    for known, meaning in _meanings(decks):
        if known == uid:
            return meaning
    return _mismatch(decks, uid) or "a tag that is not enrolled"


def check_deck(decks: Decks, deck: str, seen: Iterable[str]) -> DeckCheck:
    if deck not in decks.decks:
        raise Refusal(f"There is no deck called {deck!r}.")
    tags, own = set(seen), decks.decks[deck]
    slots = PLAIN_SLOTS + tuple(slot for slot in JOKER_SLOTS if slot in own)
    missing = tuple(slot for slot in slots if own.get(slot) not in tags)
    foreign = tuple(
        (name, slot)
        for name, other in decks.decks.items()
        for slot, uid in other.items()
        if name != deck and uid in tags
    )
    unknown = sorted(tags - set(decks.cards()))
    lines = []
    if missing:
        few = listed(map(slot_name, missing)) if len(missing) <= 4 else f"{len(missing)} cards"
        lines.append(f"Not seen: {few}.")
    lines += [f"Take out {slot_name(slot)} of the {name} deck." for name, slot in foreign]
    if unknown:
        cause = next(filter(None, (_mismatch(decks, uid) for uid in unknown)), "")
        lines.append(f"{counted(len(unknown), 'tag')} not in any deck.")
        lines += [f"One is {cause}."] * bool(cause)
    text = " ".join(lines) or f"The {deck} deck is complete: {len(slots)} cards."
    return DeckCheck(missing, foreign, len(unknown), text)


def load(path: Path, *, missing_ok: bool = False) -> Decks:
    try:
        table = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        if missing_ok and isinstance(error, FileNotFoundError):
            return Decks()
        raise Refusal(f"{path} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise Refusal(f"{path} is not UTF-8 text.") from None
    except tomllib.TOMLDecodeError as error:
        raise Refusal(f"{path} is not valid TOML: {error}.") from None
    decks, key = Decks(), ""
    try:
        for section, content in table.items():
            key = section
            if section not in Decks.__struct_fields__:
                raise Refusal("There is no such key; use decks, chips or chip_grams.")
            for name, value in _table(content).items():
                key = f"{section}.{name}"
                if section != "decks":
                    decks = _with_chip(decks, section, name, value)
                    continue
                decks = replace(decks, decks=decks.decks | {name: {}})
                for slot, uid in _table(value).items():
                    key = f"{section}.{name}.{slot}"
                    decks = enrol(decks, name, slot, uid if isinstance(uid, str) else "")
    except Refusal as refusal:
        raise Refusal(f"{path}: {key}: {refusal}") from None
    return decks


def save(decks: Decks, path: Path) -> None:
    """Replace the file in one step, so that a power cut leaves the old one or the new."""
    draft = path.with_name(path.name + ".new")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            tomli_w.dump(msgspec.to_builtins(decks), file)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise Refusal(f"{path} cannot be written: {error.strerror}.") from None


def _table(value: object) -> dict[str, object]:
    if not isinstance(value, dict):
        raise Refusal("This must be a table, under a [heading] of its own.")
    return value


def _with_chip(decks: Decks, section: str, name: str, value: object) -> Decks:
    if section == "chips":
        if type(value) is not int:
            raise Refusal("A chip's value is a whole number of the smallest unit, such as 25.")
        return enrol_chip(decks, name, value)
    if not isinstance(value, int | float) or not _chip_like(value):
        raise Refusal(f"A chip weighs from {CHIP_GRAMS[0]:g} to {CHIP_GRAMS[1]:g} grams.")
    return replace(decks, chip_grams=decks.chip_grams | {name: float(value)})


def _chip_like(grams: float) -> bool:
    return math.isfinite(grams) and CHIP_GRAMS[0] <= grams <= CHIP_GRAMS[1]


def _meanings(decks: Decks) -> Iterator[tuple[str, str]]:
    for name, deck in decks.decks.items():
        yield from ((uid, f"{slot_name(slot)} of the {name} deck") for slot, uid in deck.items())
    yield from ((uid, "a chip") for uid in decks.chips)


def _new_tag(decks: Decks, text: str) -> str:
    uid = re.sub(r"[\s:-]", "", text).upper()
    if not _UID.fullmatch(uid):
        raise Refusal('A tag is 4, 7, 8 or 10 bytes of hex in quotes, such as "040E3BD2286B85".')
    meaning = next((meaning for known, meaning in _meanings(decks) if known == uid), None)
    if meaning and len(uid) == 8 and uid.startswith(_CASCADE_MARK):
        raise Refusal(
            f"That tag reads the same as {meaning}. If it is another card, this reader gives "
            "only the start of a seven-byte UID: enrol on a reader that gives all of it."
        )
    if meaning:
        raise Refusal(f"That tag is already {meaning}.")
    if cause := _mismatch(decks, uid):
        raise Refusal(f"That is {cause}.")
    return uid


def _mismatch(decks: Decks, uid: str) -> str:
    """Cheap readers cut a UID short or turn it round, so one tag can come in several spellings."""
    for known, meaning in _meanings(decks):
        short, long = sorted((known, uid), key=len)
        if len(short) == len(long):
            fault = "in the opposite byte order" * (short != long and _reversed(short) == long)
        else:
            cuts = (long[:8], _CASCADE_MARK + long[:6], _reversed(long[:8]))
            fault = "cut short by one of two readers" * (short in cuts)
        if fault:
            return f"probably {meaning}, with its UID {fault}; enrol on the reader that you play on"
    return ""


def _reversed(uid: str) -> str:
    return bytes.fromhex(uid)[::-1].hex().upper()
