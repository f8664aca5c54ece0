"""Judging what the box made of a hand against what truly happened."""

import math
from collections.abc import Mapping

import msgspec
from msgspec import Struct

from dealerbox.cards import Card
from dealerbox.hand import Hand
from dealerbox.phh.reply import Reply
from hw_mocks.dealt_hand import Outcome
from hw_mocks.witness import cards_in

_ROUNDING_S = 0.001


class Run(Struct, frozen=True):
    name: str
    reply: Reply
    outcome: Outcome | None = None  # None if the hand could not be set up
    true: Hand | None = None  # None if nothing says what happened
    leaks: tuple[Card, ...] = ()  # cards that the box named before they were turned up
    to_the_end_only: bool = False  # the run may stop in mid-hand, before the box has caught up

    @property
    def leaked(self) -> bool:
        return bool(self.leaks)

    @property
    def stray(self) -> bool:
        """Whether the box began a hand that nobody played."""
        return bool(self.outcome and self.true and self.outcome.hands_begun > 1)

    @property
    def unfinished(self) -> bool:
        return bool(
            self.outcome and self.true and self.true.result and not _paid(self.outcome.hand)
        )

    @property
    def wrong_winner(self) -> bool:
        """Paying a hand that is not over counts too."""
        if not (self.outcome and self.true and _paid(self.outcome.hand)):
            return False
        return _winners(self.outcome.hand) != _winners(self.true)

    @property
    def wrong_amount(self) -> bool:
        if not (self.outcome and self.true) or self.unfinished or self.wrong_winner:
            return False
        if self.to_the_end_only and not self.true.result:
            return False
        return gains(self.outcome.hand) != gains(self.true)

    @property
    def agrees(self) -> bool:
        """Whether the box has every player's chips as the players do."""
        return not (self.unfinished or self.wrong_winner or self.wrong_amount or self.stray)


def leaks(outcome: Outcome, turned_up: Mapping[Card, float]) -> tuple[Card, ...]:
    """The cards that were named before they were turned up, or that never were.

    A game's rules may name a card, and so may the note on what a wild card stands for. Neither
    says where the real one is.
    """
    hand = outcome.hand
    notes = [holding.wild_note for holding in hand.result.holdings] if hand.result else []
    in_the_rules = cards_in(msgspec.json.encode((hand.game, notes)).decode())
    return tuple(
        card
        for card, at in outcome.named.items()
        if at < turned_up.get(card, math.inf) - _ROUNDING_S and card not in in_the_rules
    )


def gains(hand: Hand) -> list[int]:
    return [s.stack - p.stack for s, p in zip(hand.seats, hand.setup.players, strict=True)]


def _paid(hand: Hand) -> bool:
    return bool(hand.result and not hand.result.void)


def _winners(hand: Hand) -> list[int] | None:
    if hand.result is None:
        return None
    return [seat for seat, won in enumerate(hand.result.won) if won]
