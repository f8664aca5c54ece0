"""Small helpers for building English sentences."""

from collections.abc import Iterable

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """A list in words: "Ann, Ben and Cy"."""
    *others, last = list(items) or [""]
    return f"{', '.join(others)} {joiner} {last}" if others else last


def counted(number: int, noun: str) -> str:
    """A number of things: "1 card", "3 cards"."""
    return f"{number} {noun}{'' if number == 1 else 's'}"


def sentence(text: str) -> str:
    """The text with a capital first letter; unlike `str.capitalize`, the rest is left alone."""
    return text[:1].upper() + text[1:]
