"""The only holder of real face-down cards: in memory, for one hand.

A card leaves here when it is dealt face up or its owner shows it. Nothing here may be logged,
and no message from here names a card.
"""

from dealerbox.hidden.known_cards import HiddenCards

__all__ = ["HiddenCards"]
