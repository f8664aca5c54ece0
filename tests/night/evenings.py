"""Short ways to set a table and to play hands whose outcome is given."""

from msgspec.structs import replace

from dealerbox import night as n
from dealerbox.games.call import GameCall
from dealerbox.games.house import Rules
from dealerbox.games.shelf import Shelf
from dealerbox.games.stakes import MILE_END_STAKES
from dealerbox.hand.result import Result

NAMES = ("Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou")
COLOURS = (n.Colour("white", 10), n.Colour("red", 50), n.Colour("blue", 200))


def after(night, *events):
    for event in events:
        line = n.describe(night, event)
        night = n.apply(night, event)
        assert line
    return night


def table(players=4, owed=(), **rules):
    arrivals = [n.Arrive(name, i + 1, 2000, name in owed) for i, name in enumerate(NAMES[:players])]
    setting = n.SetHouse("home", Rules(**rules)), n.SetStakes(MILE_END_STAKES)
    return after(n.Night(), *setting, n.SetColours(COLOURS), n.SetMinimum(2000), *arrivals)


def called(key):
    return Shelf().game(key), GameCall(game=key)


def deal(night, key="holdem"):
    return after(night, n.next_hand(night, *called(key)))


def finish(night, net=(), **result):
    nets = tuple(dict(net).get(player.name, 0) for player in night.live.begin.setup.players)
    return after(night, n.End(replace(Result(nets, tuple(max(0, x) for x in nets)), **result)))


def play(night, key="holdem", net=(), **result):
    return finish(deal(night, key), net, **result)


def posts(night, key="holdem"):
    players = n.next_hand(night, *called(key)).setup.players
    return [(p.name, p.blind + p.post, p.dead) for p in players]


def chips(night):
    return [guest.chips for guest in night.guests]
