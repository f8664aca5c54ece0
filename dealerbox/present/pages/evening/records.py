"""The records that the evening's pages share: buttons, menus, keypads, gains and piles of chips."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from msgspec import Struct

from dealerbox.evening import Evening, Offer
from dealerbox.money import MOST_MONEY, Currency
from dealerbox.play.commands import Command

Tone: TypeAlias = Literal["plain", "fold", "call", "raise", "chosen"]

# Where a button leads if it sends no command yet. The page that draws it knows how to get there.
Destination: TypeAlias = Literal[
    "table",
    "call_game",
    "standings",
    "receipt",
    "count_every_stack",
    "count_stack",
    "cash_out",
    "other_rebuy",
    "type_pocket_cash",
    "type_currency_symbol",
    "type_colour_name",
    "count_step",
    "check_step",
    "pay_step",
    "carried_pot_menu",
    "gap_menu",
    "type_rounding",
    "top_up",
    "move_chips",
    "rename",
    "type_name",
    "type_part_paid",
]


class PageButton(Struct, frozen=True):
    label: str
    action: "Command | PageMenu | Destination | None"  # None: shown, but not to be pressed
    detail: str = ""
    tone: Tone = "plain"


class PageMenu(Struct, frozen=True):
    title: str
    buttons: tuple[PageButton, ...]
    text: str = ""
    long_details: bool = False  # each button's detail is a sentence or two, and needs a whole row


class AmountQuestion(Struct, frozen=True):
    """What a keypad shows and accepts."""

    title: str
    currency: Currency
    least: int = 0
    most: int = MOST_MONEY
    presets: tuple[tuple[str, int], ...] = ()
    text: str = ""


class Gain(Struct, frozen=True):
    """Money won or, below zero, lost."""

    amount: int
    text: str  # "+$4.50"


class ChipPile(Struct, frozen=True):
    colour: str
    count: int
    each: str  # what one chip is worth


def gain(currency: Currency, amount: int) -> Gain:
    return Gain(amount, currency.signed(amount))


def over_or_short(evening: Evening, over: int) -> str:
    """How far a count is from what was expected: "$2 over", "$0.50 short"."""
    return f"{evening.money(abs(over))} {'over' if over > 0 else 'short'}"


def offer_buttons(offers: Iterable[Offer]) -> tuple[PageButton, ...]:
    return tuple(PageButton(offer.label, offer.event, offer.outcome) for offer in offers)
