"""How often the pretend people do each untidy thing, and at what pace they play.

Every figure here is a guess at a home game. Nobody has watched a real table and counted.
A plain number is a chance, for the occasion that its comment names. A pair is the least and the
most seconds. How long a habit lasts is written beside the motion that makes it.
"""

from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.refusal import Refusal

Span: TypeAlias = tuple[float, float]


class Habits(Struct, frozen=True, kw_only=True):
    """The defaults are those of people with no habits at all."""

    # Pace.
    card_s: Span = (0.4, 1.0)  # from one card of a deal to the next
    think_s: Span = (1.0, 8.0)  # before a player's move
    dealer_s: Span = (1.0, 3.0)  # before a sweep, and before a street
    beep_patience_s: Span = (1.0, 1.3)  # for which a card lies on the reader, if no beep comes
    thinks_long: float = 0.0  # a move: it takes up to most of a minute
    checks_quickly: float = 0.0  # a check: a knock on the heels of the last move, with no button

    # What players do with their down cards.
    peeks: float = 0.0  # a player's hand: each card is lifted at once, and put back
    holds_cards: float = 0.0  # a player's hand: each is lifted at once, and kept in the hand
    catches_cards: float = 0.0  # a player's hand: each is caught, and never touches the felt
    peeks_again: float = 0.0  # a move: the player has another look first

    # The deal.
    deals_fast: float = 0.0  # a hand: as little as 0.15 s a card
    deals_packets: float = 0.0  # a hand: each seat gets all of a street's cards in one go
    deals_a_heap: float = 0.0  # a seat's street: the down cards lie off the antenna until its end
    pitches_short: float = 0.0  # a card: it stops short of the seat, and is pulled in later
    spreads_later: float = 0.0  # a street: the up-cards go from the reader to a row, then out
    chats: float = 0.0  # a street: the dealer stops in the middle of it to talk
    skims_reader: float = 0.0  # a down card: it slides over the public reader on its way
    misses_reader: float = 0.0  # a card dealt or turned face up: it does not go over the reader
    misdeals: float = 0.0  # a hand: the first deal is gathered up, and nobody tells the box
    hunts_rabbits: float = 0.0  # a hand that ends early: the cards to come are dealt for fun

    # Cards that belong to nobody. The burn is set aside unseen, and the stub is the undealt rest.
    burn_on_muck: float = 0.0  # a burn
    burn_on_board: float = 0.0  # a burn
    burn_on_seat: float = 0.0  # a burn
    burn_on_reader: float = 0.0  # a burn
    stub_on_muck: float = 0.0  # a street: the dealer puts the stub down there afterwards
    stub_on_board: float = 0.0  # a street
    stub_on_seat: float = 0.0  # a street
    stub_on_reader: float = 0.0  # a street

    # Folding and showing.
    folds_early: float = 0.0  # a fold: the cards go in a turn or two before their time
    folds_in_place: float = 0.0  # a fold: the cards are turned over, and lie there until the sweep
    folds_forward: float = 0.0  # a fold or discard: pushed off the antenna, until the sweep
    flicks_over_muck: float = 0.0  # a fold or discard: the cards cross the muck without stopping
    folds_onto_board: float = 0.0  # a fold or discard: the down cards land on the board first
    all_table_hands: float = 0.0  # a showdown: every hand is turned up where it lies
    tables_hand: float = 0.0  # a hand shown at any other showdown: likewise

    # Bets.
    chip_spread: float = 0.0  # not a chance: one chip's standard deviation, as a share of it
    uses_small_chips: float = 0.0  # a bet: one chip's worth is paid in smaller ones
    bets_in_motions: float = 0.0  # a bet: two or three pushes, within a second or so of each other
    bets_in_parts: float = 0.0  # a bet: its parts come 2 to 10 s apart
    counts_out: float = 0.0  # a raise: it is spoken, then counted out while the table waits
    bets_big_chip: float = 0.0  # a bet: one chip that is too big, with change made later
    speaks_call: float = 0.0  # a call: it is spoken, and the chips follow as play goes on
    speaks_all_in: float = 0.0  # an all-in: it is spoken, and no chips move
    splashes: float = 0.0  # a bet: the chips go straight into the pot
    forgets_button: float = 0.0  # a move for which the manual asks for a press
    nobody_presses: float = 0.0  # a hand: no check or call is pressed at all

    # Blinds and sweeps.
    posts_late: float = 0.0  # a blind: it comes during the deal, or after it
    leaves_blind: float = 0.0  # a sweep, for each blind who has folded: their chips are missed
    sweeps_slowly: float = 0.0  # a sweep: a pad every second or two, while play goes on

    # Things on the pads that are not bets.
    last_pot_on_pad: float = 0.0  # a hand: the last winner is still stacking their chips
    protector_on_pad: float = 0.0  # a street: a weight that guards cards, as heavy as a few chips
    phone_on_pad: float = 0.0  # a street
    glass_on_pad: float = 0.0  # a street
    riffles_on_pad: float = 0.0  # a street: somebody shuffles a few chips there
    leans_on_pad: float = 0.0  # a street: somebody rests a hand there


_TIDY = Habits()

# They do all that the manual asks, and are otherwise themselves.
_COACHED = replace(
    _TIDY,
    beep_patience_s=(0.7, 1.1),
    thinks_long=0.01,
    checks_quickly=0.3,
    peeks=0.3,
    holds_cards=0.15,
    catches_cards=0.035,
    peeks_again=0.05,
    deals_fast=0.2,
    deals_a_heap=0.015,
    pitches_short=0.05,
    spreads_later=0.3,
    chats=0.03,
    hunts_rabbits=0.2,
    folds_early=0.05,
    chip_spread=0.03,
    uses_small_chips=0.05,
    bets_in_motions=0.1,
    posts_late=0.18,
    leaves_blind=0.1,
    sweeps_slowly=0.3,
    last_pot_on_pad=0.15,
    protector_on_pad=0.02,
    phone_on_pad=0.01,
    glass_on_pad=0.01,
    riffles_on_pad=0.03,
    leans_on_pad=0.05,
)

# They have never read the manual.
_HOME = replace(
    _COACHED,
    deals_packets=0.03,
    skims_reader=0.02,
    misses_reader=0.02,
    misdeals=0.02,
    burn_on_muck=0.3,
    burn_on_board=0.01,
    burn_on_seat=0.01,
    burn_on_reader=0.005,
    stub_on_muck=0.05,
    stub_on_board=0.03,
    stub_on_seat=0.04,
    stub_on_reader=0.02,
    folds_in_place=0.12,
    folds_forward=0.28,
    flicks_over_muck=0.18,
    folds_onto_board=0.055,
    all_table_hands=0.45,
    tables_hand=0.1,
    bets_in_parts=0.045,
    counts_out=0.07,
    bets_big_chip=0.1,
    speaks_call=0.05,
    speaks_all_in=0.5,
    splashes=0.03,
    forgets_button=0.2,
    nobody_presses=0.05,
)

HABITS = {"tidy": _TIDY, "coached": _COACHED, "home": _HOME}


def habits_named(name: str) -> Habits:
    if name not in HABITS:
        raise Refusal(f"There are no habits called {name!r}; choose {', '.join(HABITS)}.")
    return HABITS[name]
