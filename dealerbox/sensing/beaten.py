"""A shown hand that loses whatever its one unread card may be, so that nobody need pick that."""

from contextlib import suppress

from dealerbox.cards import DECK, JOKER, UNKNOWN
from dealerbox.engine import apply
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.refusal import Refusal


def cannot_win(hand: Hand, seat: int) -> bool:
    """Only if that card is all that the showdown still lacks."""
    held = hand.seats[seat].cards
    if hand.game.banked or held.count(UNKNOWN) != 1:
        return False
    results = []
    for card in (*DECK, JOKER):
        with suppress(Refusal):  # it is elsewhere, or is not in this game's deck
            whole = tuple(card if each == UNKNOWN else each for each in held)
            result = apply(hand, ev.Show(seat, whole)).result
            if result is None or result.won[seat]:
                return False
            results.append(result.won)
    # In a game with declarations, even a losing hand can change who else wins.
    without_it = apply(hand, ev.Muck(seat)).result
    return without_it is not None and set(results) == {without_it.won}
