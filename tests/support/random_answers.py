"""Follow an action to its command by random answers, as a phone would: all through JSON."""

from functools import cache

import msgspec

from dealerbox.cards import DECK
from dealerbox.present.controls.actions import (
    Action,
    AskAmount,
    AskCards,
    AskSeats,
    Go,
    Later,
    Menu,
)
from tests.support.seated_table import answered

_decoder = cache(msgspec.json.Decoder)


def round_trip(value, kind):
    """The JSON of a value, which must decode to an equal one."""
    encoded = msgspec.json.encode(value)
    assert _decoder(kind).decode(encoded) == value
    return encoded


def check_ids(buttons):
    assert [button.label for button in buttons if button.id == "other"] == []


def command_from(pressed, chance):
    """`pressed` is a table, and one of the actions that it offers."""
    table, action = pressed
    while action is not None:
        round_trip(action, Action)
        match action:
            case Later():
                action = answered(table, action)
            case Menu():
                assert action.id != "message"
                check_ids(action.buttons)
                action = chance.choice([b.action for b in action.buttons] or [None])
            case AskAmount():
                amount = chance.randint(action.least, max(action.least, action.most))
                action = answered(table, action, amount)
            case AskCards():
                free = [c for c in DECK if c not in action.taken and c[0] in action.ranks]
                action = answered(table, action, tuple(chance.choices(free, k=len(action.holders))))
            case AskSeats():
                seats = tuple(seat for seat, _ in chance.sample(action.seats, 2))
                action = answered(table, action, seats)
            case Go():
                return None
            case _:
                return action
    return None


def any_action(table, chance):
    controls = table.frame.controls
    roll = chance.random()
    if roll < 0.2:
        return table, controls.undo.action if roll < 0.06 else controls.fix.action
    actions = [button.action for button in (*controls.main, *controls.main, *controls.extra)]
    for _, seat in controls.seats[:2]:
        actions += [seat.tap, seat.small and seat.small.action]
    return table, chance.choice(actions)
