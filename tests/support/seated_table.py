"""A table with players at it, and a finger to press its buttons.

A button is named by its id, and then by any of its amount, its player, its card and its key:
"fold", "call 2", "seat Ann", "card 2c", "choice high". Its label plays no part.
"""

from dealerbox.cards import parse_cards
from dealerbox.evening import Arrive, SetDealer, SetHouse, SetStakes
from dealerbox.games.call import GameCall
from dealerbox.games.house_rules import preset
from dealerbox.games.stakes import Stakes
from dealerbox.play.commands import Command, NextHand
from dealerbox.present.controls.actions import Later, Menu
from dealerbox.present.next_action import next_action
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


def answered(table, ask, answer=None):
    return next_action(table.frame, table.catalogue, ask.then, answer)


def follow(table, action, *answers, now=0.0):
    """Carry out an action: each answer is a button's name, an amount, cards or seats."""
    answers = list(answers)
    while not isinstance(action, Command):
        if isinstance(action, Later):
            action = answered(table, action)
        elif not answers:
            return action
        elif isinstance(action, Menu):
            action = find_button(table, action.buttons, answers.pop(0)).action
        else:
            answer = answers.pop(0)
            action = answered(
                table, action, parse_cards(answer) if isinstance(answer, str) else answer
            )
    assert not answers
    return table.submit(action, now)


def find_button(table, buttons, name):
    def facts(button):
        player = None if button.seat is None else table.hand.name(button.seat)
        return [str(button.amount), str(button.count), player, button.card, *button.key.split()]

    id, *wanted = name.split()
    offered = [button for button in buttons if button.action]
    found = [b for b in offered if b.id == id and set(wanted) <= set(facts(b))]
    assert found, f"no {name!r} among {[(button.id, *facts(button)) for button in offered]}"
    return found[0]


def press(table, name, *answers):
    controls = table.frame.controls
    buttons = (controls.undo, controls.fix, *controls.main, *controls.extra)
    return follow(table, find_button(table, buttons, name).action, *answers)


def seat_controls(table, name):
    return dict(table.frame.controls.seats)[NAMES.index(name) + 1]


def tap_seat(table, name, *answers):
    return follow(table, seat_controls(table, name).tap, *answers)


def chips(table):
    return [guest.chips for guest in table.evening.guests]


def stacks(table):
    return [seat.stack for seat in table.hand.seats]
