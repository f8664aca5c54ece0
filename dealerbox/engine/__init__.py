"""One hand, with no I/O, clock or chance in it.

`start(setup)` gives a hand, `options(hand)` says what may happen next, and `apply(hand, event)`
returns the hand after it or raises a `Refusal`.
"""

from dealerbox.engine.core import apply, options, rule_set, start

__all__ = ["apply", "options", "rule_set", "start"]
