"""The etiquette of a table: what people do with cards and chips, so that its sensors can follow."""

from collections.abc import Collection
from typing import Literal, TypeAlias

from msgspec import Struct

from dealerbox.present.frame import Frame

Place: TypeAlias = Literal[
    "deck", "reader", "seat", "board", "pad", "button", "muck", "pot", "screen"
]

# By the first word of a zone's name. The tray is not here, as it has no part in a hand.
_ZONE_PLACES: dict[str, Place] = {
    "public": "reader",
    "seat": "seat",
    "board": "board",
    "pad": "pad",
    "muck": "muck",
}


class Caption(Struct, frozen=True):
    text: str
    route: tuple[Place, ...]  # the way that the cards or chips go; a single place has no arrow


class Etiquette(Struct, frozen=True):
    sensed: frozenset[Place]  # the places that have a sensor
    captions: tuple[Caption, ...]


def etiquette(frame: Frame, zones: Collection[str], *, buttons: bool) -> Etiquette | None:
    """`zones` have an antenna, a scale or a switch. None for a table that is played by touch."""
    kinds = {zone.partition("-")[0] for zone in zones}
    sensed = {place for kind, place in _ZONE_PLACES.items() if kind in kinds}
    if buttons:
        sensed.add("button")
    if not sensed:
        return None
    captions = (
        _up_cards(sensed),
        _board(sensed),
        _chips(sensed, several_colours=len(frame.evening.colours) > 1),
        _folds(sensed),
        _showing(sensed),
    )
    return Etiquette(frozenset(sensed), tuple(caption for caption in captions if caption))


def etiquette_is_due(frame: Frame) -> bool:
    """Before the evening's first hand, unless the felt has something of its own to show."""
    view, evening = frame.view, frame.evening
    if frame.hand or evening.hands or evening.closed:
        return False
    return not (view.notice or view.pot or frame.controls.question)


def _up_cards(sensed: Collection[Place]) -> Caption:
    if "reader" in sensed:
        text = "Up-cards lie on the reader until the beep, then go to the seat."
        if "seat" not in sensed:  # then nothing but the order says whose each card is
            text = "Up-cards lie on the reader until the beep, in the order of the deal."
        return Caption(text, ("deck", "reader", "seat"))
    if "seat" in sensed:
        text = "Deal onto each seat's antenna. Pick up-cards by hand, on the screen."
        return Caption(text, ("deck", "seat"))
    cards = "up-cards" if "board" in sensed else "up-cards and the board"
    return Caption(f"Deal as usual. You may enter {cards} on the screen.", ("deck", "seat"))


def _board(sensed: Collection[Place]) -> Caption | None:
    if "board" in sensed:
        text = "The board goes on its antennas. Burns and the stub stay off them."
        return Caption(text, ("deck", "board"))
    if "reader" in sensed:
        text = "So do the board's cards. Down cards, burns and the stub stay off it."
        return Caption(text, ("reader", "board"))
    if "seat" in sensed:
        text = "Pick the board by hand too. Burns and the stub stay off the antennas."
        return Caption(text, ("deck", "board"))
    return None


def _chips(sensed: Collection[Place], *, several_colours: bool) -> Caption:
    if "pad" in sensed:
        text = "Chips stay on the pad until the sweep."
        if several_colours and "button" in sensed:  # a weight cannot tell a call from a raise
            text += " Press to check or call."
        return Caption(text, ("pad", "pot"))
    moves = "bets" if "muck" in sensed else "bets and folds"
    if "button" in sensed:
        return Caption(f"Press to check or call. Tap {moves} on the screen.", ("button",))
    return Caption(f"Tap {moves} on the screen.", ("screen",))


def _folds(sensed: Collection[Place]) -> Caption | None:
    if "muck" in sensed:
        return Caption("Folds and discards go over the muck.", ("seat", "muck"))
    return Caption("Tap folds on the screen.", ("screen",)) if "pad" in sensed else None


def _showing(sensed: Collection[Place]) -> Caption:
    if "reader" in sensed:
        or_tap = ", or tap Show" if "seat" in sensed else ""
        return Caption(f"To show, lay the cards on the reader{or_tap}.", ("seat", "reader"))
    if "seat" in sensed:
        return Caption("To show, leave the cards at the seat and tap Show.", ("screen",))
    return Caption("At the showdown, tap the winner, or Show to enter a hand.", ("screen",))
