"""The well-known sets of games that are played in turn."""

from typing import TypeAlias

from dealerbox.games.call import GameCall

NamedCall: TypeAlias = tuple[str, GameCall]

_HOLDEM = "Limit hold'em", GameCall(game="holdem", limit="fixed")
_OMAHA_EIGHT = "Omaha eight or better", GameCall(game="omaha-eight", limit="fixed")
_RAZZ = "Razz", GameCall(game="razz", limit="fixed")
_STUD = "Seven-card stud", GameCall(game="seven-card-stud", limit="fixed")
_STUD_EIGHT = "Stud eight or better", GameCall(game="stud-eight", limit="fixed")
_TRIPLE_DRAW = "Triple draw", GameCall(game="deuce-to-seven-triple-draw", limit="fixed")
_NO_LIMIT = "No-limit hold'em", GameCall(game="holdem", limit="no")
_POT_LIMIT = "Pot-limit Omaha", GameCall(game="omaha", limit="pot")

_HORSE = (_HOLDEM, _OMAHA_EIGHT, _RAZZ, _STUD, _STUD_EIGHT)

ROTATIONS: dict[str, tuple[NamedCall, ...]] = {
    "HORSE": _HORSE,
    "HOSE": (_HOLDEM, _OMAHA_EIGHT, _STUD, _STUD_EIGHT),
    "Eight-game": (_TRIPLE_DRAW, *_HORSE, _NO_LIMIT, _POT_LIMIT),
    "Hold'em and Omaha": (_NO_LIMIT, _POT_LIMIT),
}
