"""The switches that change who wins an argument, each with the argument that it leads to."""

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.cards import RANKS
from dealerbox.games import conditions
from dealerbox.games.call import resolve
from dealerbox.present.frame import Frame
from dealerbox.present.pages.calling.call_draft import apply_choice
from dealerbox.present.pages.calling.model import ChoiceId
from dealerbox.present.pages.who_wins.hands import Argument
from dealerbox.refusal import Refusal

MOST_IN_A_ROW = 4  # of those with words on them
_SPLITS = {
    "high": "High",
    "low": "Low",
    "high-low": "High-low",
    "high-low-8": "High-low, 8 or better",
}
_LOWS = {"a5": "Ace to five", "a6": "Ace to six", "27": "Deuce to seven"}


class Switch(Struct, frozen=True):
    label: str
    on: bool
    then: Argument | None  # None if the game does not allow it


class Row(Struct, frozen=True):
    title: str
    switches: tuple[Switch, ...]


def variations(frame: Frame, argument: Argument) -> list[Row]:
    draft, settings = argument.draft, argument.draft.settings()

    def switch(label: str, choice: ChoiceId, *, on: bool) -> Switch:
        try:
            changed = apply_choice(draft, choice)
            resolve(changed.game, changed.call, frame.evening.rules)
        except Refusal:
            return Switch(label, on, None)
        return Switch(label, on, replace(argument, draft=changed))

    wild = {*draft.call.wild, *draft.own_wilds("wild")}
    ranks = [switch(r.replace("T", "10"), ChoiceId("wild", r), on=r in wild) for r in RANKS]
    eights = settings.showdown == "high-low" and settings.qualifier == 8
    split = "high-low-8" if eights else settings.showdown
    splits = [
        switch(name, ChoiceId("split", key), on=key == split) for key, name in _SPLITS.items()
    ]
    lows = [
        switch(name, ChoiceId("low", key), on=key == settings.low) for key, name in _LOWS.items()
    ]
    options = [
        switch(option.label, ChoiceId("option", key), on=key in draft.call.options)
        for key, option in draft.game.options.items()
    ]
    return [
        *_dice(argument),
        Row("Wild", tuple(ranks)),
        *_rows("The pot goes to", splits),
        *_rows("The low", lows if "low" in settings.showdown else []),
        *_rows("Options", options),
    ]


def _dice(argument: Argument) -> list[Row]:
    rows = []
    for step in conditions.chance_steps(argument.draft.game_with_options().steps):
        names = [outcome.name for outcome in step.outcomes]
        others = [name for name in argument.rolled if name not in names]
        switches = [
            Switch(o.label, o.name in argument.rolled, replace(argument, rolled=(*others, o.name)))
            for o in step.outcomes
        ]
        rows += _rows("The dice", switches if step.rolled else [])
    return rows


def _rows(title: str, switches: list[Switch]) -> list[Row]:
    starts = range(0, len(switches), MOST_IN_A_ROW)
    return [Row(title, tuple(switches[first : first + MOST_IN_A_ROW])) for first in starts]
