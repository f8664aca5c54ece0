"""A PHH file is TOML: one hand, or many under headers. They are told apart by content."""

from decimal import Decimal
from pathlib import Path
from typing import Any, TypeAlias

from dealerbox.plain_text import plain
from dealerbox.refusal import Refusal
from dealerbox.text_files import read_toml

Fields: TypeAlias = dict[str, Any]

MOST_BYTES = 200_000_000
LONGEST_LINE = 100_000  # a hand's actions, or its whole game, may be on one


def read_hands(path: Path) -> list[tuple[str, Fields]]:
    """Each hand's name and fields. Amounts never pass through a float."""
    document = read_toml(path, MOST_BYTES, LONGEST_LINE, Decimal)
    hands = [(name, fields) for name, fields in document.items() if isinstance(fields, dict)]
    if _is_hand(document):  # others may have been pasted in below it
        hands = [(path.stem, document), *(hand for hand in hands if _is_hand(hand[1]))]
    if not hands:
        raise Refusal(f"{path}: there is no hand in it. A hand needs `variant` and `actions`.")
    return [(plain(name), fields) for name, fields in hands]


def _is_hand(fields: Fields) -> bool:
    return "variant" in fields or "actions" in fields
