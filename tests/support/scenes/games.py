"""Calling a game, copying one, and the ranking of hands."""

from dealerbox.games.call import GameCall
from dealerbox.games.stakes import MILE_END_STAKES
from dealerbox.hand.events import Fold
from dealerbox.play.commands import NextHand
from dealerbox.ranking import EXTRA_HANDS
from tests.support.screen import Screen
from tests.support.seated_table import dealt, seated

RECENT = (
    GameCall(game="five-card-draw", bug=("Jk",)),
    GameCall(game="omaha"),
    GameCall(game="five-card-draw", wild=("2", "Kh"), showdown="high-low", declare=True),
    GameCall(game="holdem"),
)


def calling(game, players=7):
    return Screen(seated([2000] * players, stakes=MILE_END_STAKES)).tap("Call a game", game)


def scene_games():
    table = seated([200] * 2)
    for call in RECENT:
        table.submit(NextHand(call))
        table.submit(Fold(table.hand.waiting[0]))
    return Screen(table).tap("Call a game")


def scene_call():
    return calling("Seven-card stud").tap("2", "High-low")


def scene_call_options():
    return calling("Baseball").tap("Options", "Threes are free")


def scene_call_jokers():
    return calling("Five-card draw").tap("Jokers, bug", "Joker", "One card wild…", "Kh")


def scene_call_lows():
    return calling("Razz").tap("Lows, extras", "Ace-to-six")


def scene_call_refused():
    return calling("Anaconda", 8).tap("Antes, blinds")


def scene_call_too_many():
    return calling("Anaconda", 8).tap("Deal")


def scene_copy():
    return calling("Anaconda").tap("Copy", "The deal")


def scene_ranking():
    call = {"wild": ("2",), "extra_hands": EXTRA_HANDS, "showdown": "high-low"}
    return Screen(dealt("five-card-draw", [200] * 4, call=call)).tap("Ranking")


def scene_ranking_plain():
    return Screen(dealt("holdem", [200] * 4)).tap("Ranking")


def scene_rules():
    return Screen(dealt("baseball", [200] * 4)).tap("Ranking", "Rules")


def scene_games_favourites():
    screen = calling("Razz").tap("Favourite", "Back", "All games", "Draw", "Archie", "Favourite")
    return screen.tap("Back", "Back")


def scene_games_all():
    return calling("Omaha").tap("Favourite", "Back", "All games", "Like Omaha")


def scene_games_search():
    return calling("Search").write("Drama")


def scene_call_mixed():
    return calling("All games").tap("Like Omaha", "Dramaha 21")


def scene_copy_halves():
    return calling("Baseball").tap("Copy", "The pot", "Add a half", "To qualify…", "No pair")


def scene_copy_scales():
    return calling("Omaha").tap("Copy", "The pot", "Won by…")


def scene_copy_offer():
    return calling("Hold'em").tap("Copy", "The deal", "Add after it…", "Pay to swap a card")


def scene_games_found():
    return scene_games_search().tap("OK")
