"""Colours and sizes. Sizes are the pixels of an 800x480 screen."""

from typing import Literal, TypeAlias

Colour: TypeAlias = tuple[float, float, float, float]
Tone: TypeAlias = Literal["plain", "fold", "call", "raise", "chosen", "quiet"]

WIDTH, HEIGHT = 800, 480
TOUCH = 48  # the least that a finger can hit
GAP = 6
MARGIN = 8
RADIUS = 10


def rgb(code: str, alpha: float = 1.0) -> Colour:
    """A colour from "#rrggbb"."""
    red, green, blue = (part / 255 for part in bytes.fromhex(code.removeprefix("#")))
    return red, green, blue, alpha


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """The colour, this share of the way to the other."""
    red, green, blue, alpha = (a + (b - a) * share for a, b in zip(colour, other, strict=True))
    return red, green, blue, alpha


BACKGROUND = rgb("#0d1217")
PANEL = rgb("#1b232c")
RAISED = rgb("#2b3642")
VEIL = rgb("#05080b", 0.8)
PRESSED = rgb("#ffffff", 0.22)

TEXT = rgb("#f4f6f8")
MUTED = rgb("#9eabb9")
FAINT = rgb("#748291")
INK = rgb("#14181d")  # on anything pale
GOLD = rgb("#ffc83d")
GOOD = rgb("#4bd896")
BAD = rgb("#ff8a8a")
WILD = rgb("#6d3fc0")

RAIL = rgb("#3b2b1f")
FELT = rgb("#14553f")
FELT_TEXT = rgb("#c3e8d6")

CARD = rgb("#fdfdfb")
CARD_WILD = rgb("#f0e2ff")
CARD_BACK = rgb("#425a85")
SUITS = {"c": rgb("#12803c"), "d": rgb("#1463d6"), "h": rgb("#d41f30"), "s": INK}

TONES: dict[Tone, Colour] = {
    "plain": RAISED,
    "fold": rgb("#7a2c39"),
    "call": rgb("#1d7f57"),
    "raise": rgb("#245fa3"),
    "chosen": GOLD,
    "quiet": PANEL,
}
