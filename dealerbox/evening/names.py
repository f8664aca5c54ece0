"""Names as people type them. Two spellings that differ only in case are one name."""

import unicodedata

from dealerbox.hand.setup import HOUSE as HOUSE
from dealerbox.refusal import Refusal

MOST_LETTERS = 24
# With `HOUSE`, a side in a payment that is no player. The journal stores both as they are spelt.
BOX = "The cash box"

_UNPRINTABLE = ("Cc", "Cf", "Co", "Cs", "Zl", "Zp")


def clean_name(text: str) -> str:
    """The name as it will be kept, or a refusal."""
    if any(unicodedata.category(letter) in _UNPRINTABLE for letter in text.strip()):
        raise Refusal("A name cannot hold a control character, such as a tab or a line break.")
    name = _tidy(text)
    if not name:
        raise Refusal("A name needs at least one letter.")
    if len(name) > MOST_LETTERS:
        raise Refusal(f"A name may have at most {MOST_LETTERS} letters.")
    return name


def players_name(text: str) -> str:
    """As `clean_name`, and not one of the two sides that are no player."""
    name = clean_name(text)
    if name_key(name) in (name_key(BOX), name_key(HOUSE)):
        raise Refusal(f"The ledger uses the name {name}. Choose another.")
    return name


def mid_sentence(side: str) -> str:
    return side.lower() if side in (BOX, HOUSE) else side


def same_name(one: str, other: str) -> bool:
    return name_key(one) == name_key(other)


def name_key(text: str) -> str:
    """What two names are compared by."""
    return _tidy(text.casefold())


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split()))
