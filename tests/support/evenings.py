"""Short ways to set a table and to play hands whose outcome is given."""

from msgspec.structs import replace

from dealerbox import evening as n
from dealerbox.games.call import GameCall
from dealerbox.games.catalogue import Catalogue
from dealerbox.games.house_rules import Rules
from dealerbox.games.stakes import MILE_END_STAKES
from dealerbox.hand.result import Result

NAMES = ("Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou")
COLOURS = (n.Colour("white", 10), n.Colour("red", 50), n.Colour("blue", 200))


def after(evening, *events):
    for event in events:
        line = n.describe(evening, event)
        evening = n.apply(evening, event)
        assert line
    return evening


def table(players=4, owed=(), **rules):
    arrivals = [n.Arrive(name, i + 1, 2000, name in owed) for i, name in enumerate(NAMES[:players])]
    setting = n.SetHouse("home", Rules(**rules)), n.SetStakes(MILE_END_STAKES)
    return after(n.Evening(), *setting, n.SetColours(COLOURS), n.SetMinimum(2000), *arrivals)


def called(key):
    return Catalogue().game(key), GameCall(game=key)


def deal(evening, key="holdem"):
    return after(evening, n.next_hand(evening, *called(key)))


def finish(evening, net=(), **result):
    nets = tuple(dict(net).get(player.name, 0) for player in evening.live.begin.setup.players)
    return after(evening, n.End(replace(Result(nets, tuple(max(0, x) for x in nets)), **result)))


def play(evening, key="holdem", net=(), **result):
    return finish(deal(evening, key), net, **result)


def posts(evening):
    players = n.next_hand(evening, *called("holdem")).setup.players
    return [(p.name, p.blind + p.post, p.dead) for p in players]


def chips(evening):
    return [guest.chips for guest in evening.guests]
