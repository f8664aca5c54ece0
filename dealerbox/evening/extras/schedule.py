"""Which game comes next, unless the dealer calls another."""

from msgspec.structs import replace

from dealerbox.evening.state import Evening, Extras
from dealerbox.games.call import GameCall


def next_call(evening: Evening) -> GameCall | None:
    """What "Next hand" deals."""
    if evening.must_call:
        return evening.must_call
    return evening.extras.bomb_pots if bomb_pot_due(evening) else usual_call(evening)


def usual_call(evening: Evening) -> GameCall | None:
    """The rotation's game, or else the last one that was called."""
    extras = evening.extras
    if extras.rotation:
        return extras.rotation.games[extras.rotation_game][1]
    return repeatable(evening.recent_calls[0]) if evening.recent_calls else None


def bomb_pot_due(evening: Evening) -> bool:
    extras = evening.extras
    return extras.bomb_pots is not None and not extras.hands_to_bomb_pot and not evening.must_call


def repeatable(call: GameCall) -> GameCall:
    """The call without what was agreed for one hand only."""
    return replace(call, straddle=False, bomb_pot=False, bomb_ante=0, boards=None)


def is_one_off(call: GameCall) -> bool:
    """Such a hand comes between those of the table's game, and does not take that game's place."""
    return call.bomb_pot or call.boards is not None


def hands_left_of_game(evening: Evening) -> int:
    """In a rotation. An orbit is as long as there are players now."""
    extras = evening.extras
    assert extras.rotation
    return max(1, (extras.rotation.hands or len(evening.ready)) - extras.rotation_hands)


def after_hand(evening: Evening, call: GameCall) -> Evening:
    """Count a hand that is over, with any redeals, toward the next bomb pot and the next game."""
    extras = replace(evening.extras, after_one_off=is_one_off(call))
    if call.bomb_pot:
        # The bomb pot takes a deal of its own, so each time it falls to the next dealer.
        due_in = len(evening.ready) if extras.bomb_pots else 0
        extras = replace(extras, bomb_ante=call.bomb_ante, hands_to_bomb_pot=due_in)
        return replace(evening, extras=extras)
    extras = replace(extras, hands_to_bomb_pot=max(0, extras.hands_to_bomb_pot - 1))
    if extras.rotation and repeatable(call) == usual_call(evening):
        extras = _rotated(extras, len(extras.rotation.games), hands_left_of_game(evening))
    return replace(evening, extras=extras)


def _rotated(extras: Extras, games: int, hands_left: int) -> Extras:
    if hands_left > 1:
        return replace(extras, rotation_hands=extras.rotation_hands + 1)
    return replace(extras, rotation_game=(extras.rotation_game + 1) % games, rotation_hands=0)
