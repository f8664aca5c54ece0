"""decks.toml: which tag is which card, which tag is which chip, and what the chips weigh.

A tag means one thing only. The helpers return a new record, or refuse. No message names a UID
together with its card, and enrolment is for between hands.
"""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.cards import DECK, JOKER, RANKS, Card, card_name, parse_cards
from dealerbox.games.format import MOST_JOKERS
from dealerbox.money import MOST_MONEY
from dealerbox.plain_text import plain
from dealerbox.refusal import Refusal
from dealerbox.text_files import read_toml, write_toml
from dealerbox.words import counted, listed

MOST_BYTES = 1_000_000
USUAL_CHIP_GRAMS = 11.5
CHIP_GRAMS = (2.0, 60.0)

# The order of the prompts, as a new deck is packed: suit by suit, from the ace up.
PLAIN_SLOTS = tuple(rank + suit for suit in "sdch" for rank in "A" + RANKS[:-1])
JOKER_SLOTS = tuple(f"{JOKER}{number}" for number in range(1, MOST_JOKERS + 1))

_UID = re.compile("[0-9A-F]{8}|[0-9A-F]{14}|[0-9A-F]{16}|[0-9A-F]{20}")
_JOKER = re.compile(f"(?:jk|joker)[ _-]?([1-{MOST_JOKERS}])?", re.IGNORECASE)
_CASCADE_MARK = "88"  # the byte with which a tag says that more of its UID is to come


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
    slot = _slot(slot)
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
    uid = _new_tag(replace(decks, chips={}), uid)
    return replace(decks, chips=decks.chips | {uid: _chip_value(value)})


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
        if cause:
            lines.append(f"One is {cause}.")
    text = " ".join(lines) or f"The {deck} deck is complete: {len(slots)} cards."
    return DeckCheck(missing, foreign, len(unknown), text)


def load(path: Path, *, missing_ok: bool = False) -> Decks:
    if missing_ok and not os.path.lexists(path):
        return Decks()
    table, decks, key = read_toml(path, MOST_BYTES), Decks(), ""
    meanings: dict[str, str] = {}

    def tag(text: object, meaning: str) -> str:
        if (uid := _uid(text)) in meanings:
            raise Refusal(f"That tag is already {meanings[uid]}.")
        meanings[uid] = meaning
        return uid

    try:
        for section, content in table.items():
            key = section
            if section not in Decks.__struct_fields__:
                raise Refusal("There is no such key; use decks, chips or chip_grams.")
            for name, value in _table(content).items():
                key = f"{section}.{name}"
                if section == "chips":
                    decks.chips[tag(name, "a chip")] = _chip_value(value)
                elif section == "chip_grams":
                    decks.chip_grams[name] = _chip_grams(value)
                else:
                    deck = decks.decks[name] = {}
                    for card, uid in _table(value).items():
                        key = f"{section}.{name}.{card}"
                        if (slot := _slot(card)) in deck:
                            raise Refusal(f"This deck has {slot_name(slot)} twice.")
                        deck[slot] = tag(uid, f"{slot_name(slot)} of the {name} deck")
    except Refusal as refusal:
        raise Refusal(plain(f"{path}: {key}: {refusal}")) from None
    return decks


def save(decks: Decks, path: Path) -> None:
    load(path, missing_ok=True)  # refuses to overwrite a file that someone has yet to correct
    write_toml(decks, path)


def _table(value: object) -> dict[str, object]:
    if not isinstance(value, dict):
        raise Refusal("This must be a table, under a [heading] of its own.")
    return value


def _slot(text: str) -> str:
    if joker := _JOKER.fullmatch(text):
        return JOKER + (joker[1] or "1")
    with suppress(Refusal, ValueError):
        (card,) = parse_cards(text)
        if card in DECK:
            return card
    raise Refusal(f"{text!r} is not a card. Write it like As or Td, and jokers as Jk1 to Jk4.")


def _uid(text: object) -> str:
    uid = re.sub(r"0X|[\s:,-]", "", text.upper()) if isinstance(text, str) else ""
    if not _UID.fullmatch(uid):
        raise Refusal('A tag is 4, 7, 8 or 10 bytes of hex in quotes, such as "040E3BD2286B85".')
    return uid


def _chip_value(value: object) -> int:
    if type(value) is not int or value > MOST_MONEY:
        raise Refusal("A chip's value is a whole number of the smallest unit, such as 25.")
    if value <= 0:
        raise Refusal("A chip must be worth more than nothing.")
    return value


def _chip_grams(value: object) -> float:
    if not isinstance(value, int | float) or not _chip_like(value):
        least, most = CHIP_GRAMS
        raise Refusal(f"A chip weighs from {least:g} to {most:g} grams. Write it like 11.5.")
    return float(value)


def _chip_like(grams: float) -> bool:
    return CHIP_GRAMS[0] <= grams <= CHIP_GRAMS[1]


def _meanings(decks: Decks) -> Iterator[tuple[str, str]]:
    for name, deck in decks.decks.items():
        yield from ((uid, f"{slot_name(slot)} of the {name} deck") for slot, uid in deck.items())
    yield from ((uid, "a chip") for uid in decks.chips)


def _new_tag(decks: Decks, text: str) -> str:
    uid = _uid(text)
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
            fault = (
                "in the opposite byte order" if short != long and _reversed(short) == long else ""
            )
        else:
            cuts = (long[:8], _CASCADE_MARK + long[:6], _reversed(long[:8]))
            fault = "cut short by one of two readers" if short in cuts else ""
        if fault:
            return f"probably {meaning}, with its UID {fault}; enrol on the reader that you play on"
    return ""


def _reversed(uid: str) -> str:
    return bytes.fromhex(uid)[::-1].hex().upper()
