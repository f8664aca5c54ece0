"""Setting a pretend table up for one hand that comes from a file."""

from collections.abc import Sequence

from msgspec.structs import replace

from dealerbox import evening as evenings
from dealerbox.games.call import GameCall
from dealerbox.games.format import ChooseStep, Game
from dealerbox.hand.setup import Setup
from dealerbox.money import MOST_MONEY
from firmware_bridge.readings import Button
from firmware_bridge.wiring import PINS, Wiring
from hw_mocks.devices.rig import layout
from hw_mocks.pretend_table import NAMES, PretendTable


def wiring_for(name: str, seats: int, game: Game) -> Wiring:
    """Each seat has a button to call, and others for a secret choice if there are pins enough."""
    buttons: list[Button] = ["call"]
    for step in game.steps:
        if isinstance(step, ChooseStep):
            buttons = ["call", "high", "low"] if step.between == "shares" else ["call", "fold"]
    return layout(name, seats, buttons if seats * len(buttons) < len(PINS) else ["call"])


def sit_down(table: PretendTable, setup: Setup, chips: Sequence[int]) -> evenings.Begin:
    """Returns what calls the hand. The box's players have plain names, and at most MOST_MONEY."""
    players = [
        replace(player, name=name, stack=min(player.stack, MOST_MONEY // len(NAMES)))
        for player, name in zip(setup.players, NAMES, strict=False)
    ]
    house: list[evenings.EveningEvent] = [
        evenings.SetHouse("home", setup.rules),
        evenings.SetStakes(setup.stakes),
    ]
    seating = [evenings.Arrive(player.name, player.chair, player.stack) for player in players]
    table.open_evening([*house, *seating, evenings.SetDealer(players[-1].name)], chips)
    call = GameCall(game=setup.game.name, limit=setup.game.limit)
    return evenings.Begin(call, replace(setup, players=tuple(players)))
