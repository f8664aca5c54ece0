"""One hand of poker, with no I/O, clock or chance in it.

`start(setup)` gives a hand, `options(hand)` says what may happen next, and `apply(hand, event)`
returns the hand after it or raises a `Refusal`.
"""

from dealerbox.hand.engine import apply, options, start
from dealerbox.hand.state import Hand

__all__ = ["Hand", "apply", "options", "start"]
