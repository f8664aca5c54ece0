"""Every drill, in the order that a beginner should meet them."""

from dealerbox.games.shelf import key_for
from dealerbox.refusal import Refusal
from dealerbox.training.drills import pot_limit
from dealerbox.training.question import Drill
from dealerbox.words import listed

_IN_ORDER = (pot_limit.DRILL,)
DRILLS = {drill.key: drill for drill in _IN_ORDER}


def drill_named(name: str) -> Drill:
    try:
        return DRILLS[key_for(name)]
    except KeyError:
        raise Refusal(f"There is no drill {name!r}: choose {listed(DRILLS, 'or')}.") from None
