"""What may be added to a copy's deal: a new street, or a board of several rows."""

from itertools import product

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.games.format import (
    BetStep,
    ChanceOutcome,
    ChanceStep,
    DealStep,
    DrawStep,
    Lines,
    Offer,
    OfferStep,
    Step,
)


class NewStreet(Struct, frozen=True):
    label: str
    steps: tuple[Step, ...]


def _offer(street: str, *offers: Offer, repeat: bool = False) -> tuple[Step, ...]:
    return OfferStep(street=street, offers=offers, repeat=repeat), BetStep(size="big")


_DIE = ChanceStep(
    street="The die",
    by="die",
    outcomes=(
        ChanceOutcome(name="low-roll", label="A low roll", on=(1, 2, 3)),
        ChanceOutcome(name="high-roll", label="A high roll", on=(4, 5, 6)),
    ),
)
_COLOUR = ChanceStep(
    street="The colour",
    by="reds",
    cards=(1, 2, 3),
    outcomes=(
        ChanceOutcome(name="red-flop", label="A red flop", on=(2, 3)),
        ChanceOutcome(name="black-flop", label="A black flop", on=(0, 1)),
    ),
)
NEW_STREETS = {
    "down": NewStreet("A card down", (DealStep(street="Extra card", faces="D"), BetStep())),
    "board": NewStreet("A shared card", (DealStep(street="Extra card", board=1), BetStep())),
    "draw": NewStreet("A draw", (DrawStep(street="Extra draw"), BetStep())),
    "buy-up": NewStreet("Buy a card up", _offer("Buying", Offer(face="U", antes=2))),
    "buy-down": NewStreet("Buy a card down", _offer("Buying", Offer(face="D", antes=2))),
    "swap": NewStreet(
        "Pay to swap a card",
        _offer(
            "Swapping", Offer(face="U", swap=True, antes=2), Offer(face="D", swap=True, antes=4)
        ),
    ),
    "until": NewStreet(
        "Cards until all decline", _offer("More cards", Offer(face="U"), repeat=True)
    ),
    "die": NewStreet("Roll a die", (_DIE,)),
    "colour": NewStreet("The flop's colour decides", (_COLOUR,)),
}


class BoardRows(Struct, frozen=True):
    label: str
    rows: int
    across: bool = False  # a hand takes one card from each row, and not its cards from one row


BOARD_ROWS = {
    "one": BoardRows("One row", 1),
    "two": BoardRows("Two rows, play either", 2),
    "three": BoardRows("Three rows, play any one", 3),
    "across": BoardRows("Three rows, a card from each", 3, across=True),
}


def in_rows(steps: tuple[Step, ...], board: BoardRows) -> tuple[tuple[Step, ...], Lines]:
    """The steps with every board card dealt once for each row, and the lines that may play."""
    rows: list[list[int]] = [[] for _ in range(board.rows)]
    widened, dealt = [], 0
    for step in steps:
        if isinstance(step, DealStep) and step.board:
            places = []
            for number, row in enumerate(rows, 1):
                for _ in range(step.board):
                    dealt += 1
                    row.append(dealt)
                    places.append((float(len(row)), float(number)))
            step = replace(step, board=len(places), at=tuple(places))
        widened.append(step)
    lines = product(*rows) if board.across else map(tuple, rows)
    return tuple(widened), tuple(lines)
