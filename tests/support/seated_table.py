"""A table with players at it, and a finger to press its buttons."""

from dealerbox.cards import parse_cards
from dealerbox.evening import Arrive, SetDealer, SetHouse, SetStakes
from dealerbox.games.call import GameCall
from dealerbox.games.house_rules import preset
from dealerbox.games.stakes import Stakes
from dealerbox.play.commands import Command, NextHand
from dealerbox.present.controls.actions import Later
from dealerbox.storage.journal import Journal
from dealerbox.table.table import Table

NAMES = ("Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou")


def seated(stacks, *, stakes=None, rules="home", journal=None, senses=None):
    """Ann is in chair 1 and the last player deals, so seats are in the order of NAMES."""
    table = Table(journal or Journal(clock=lambda: 0.0), senses=senses)
    table.submit(SetHouse(rules, preset(rules)))
    table.submit(SetStakes(stakes or Stakes()))
    for chair, (name, stack) in enumerate(zip(NAMES, stacks, strict=False), 1):
        table.submit(Arrive(name, chair, stack))
    table.submit(SetDealer(NAMES[len(stacks) - 1]))
    return table


def dealt(game, stacks, *, call=None, **seating):
    table = seated(stacks, **seating)
    table.submit(NextHand(GameCall(game=game, **(call or {}))))
    return table


def follow(table, action, *answers):
    """Carry out an action: each answer is a button's label, an amount, cards or seats."""
    answers = list(answers)
    while not isinstance(action, Command):
        if isinstance(action, Later):
            action = action.build()
        elif not answers:
            return action
        elif hasattr(action, "buttons"):
            action = labelled(action.buttons, answers.pop(0)).action
        else:
            answer = answers.pop(0)
            action = action.then(parse_cards(answer) if isinstance(answer, str) else answer)
    assert not answers
    return table.submit(action)


def labelled(buttons, label):
    found = [button for button in buttons if button.label == label and button.action]
    assert found, f"no {label!r} among {[button.label for button in buttons if button.action]}"
    return found[0]


def press(table, label, *answers):
    controls = table.frame.controls
    buttons = (controls.undo, controls.fix, *controls.main, *controls.extra)
    return follow(table, labelled(buttons, label).action, *answers)


def seat_controls(table, name):
    return dict(table.frame.controls.seats)[NAMES.index(name) + 1]


def tap_seat(table, name, *answers):
    return follow(table, seat_controls(table, name).tap, *answers)


def stacks(table):
    return [seat.stack for seat in table.hand.seats]
