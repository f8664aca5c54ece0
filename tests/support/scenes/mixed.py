"""Mixed games at the table: large boards, dice, cards on request, and money only."""

from dealerbox.engine import options
from dealerbox.hand.options import Choosing
from tests.support.screen import Screen
from tests.support.scripted_hands import played_by_bots
from tests.support.seated_table import dealt


def _last_round(table):
    return len(table.live.agenda) == 1


def _asks(table):
    return isinstance(options(table.live), Choosing)


def _over(table):
    return not table.live


def scene_mixed_chowaha():
    return Screen(played_by_bots("chowaha", 9, _last_round))


def scene_mixed_bidirectional():
    return Screen(played_by_bots("bidirectional-chowaha", 6, _last_round, seed=2))


def scene_mixed_oklahoma():
    return Screen(played_by_bots("oklahoma", 8, _last_round))


def scene_mixed_oklahoma_asks():
    return Screen(dealt("oklahoma", [200] * 4)).tap("All called", "Checked round", "Checked round")


def scene_mixed_dice():
    return Screen(played_by_bots("omaha-x-or-better", 6, _asks))


def scene_mixed_swap():
    return Screen(played_by_bots("stud-with-a-paid-replacement", 5, _asks))


def scene_mixed_night_baseball():
    return Screen(
        played_by_bots("night-baseball", 7, lambda t: t.live.rounds == 3 and not t.live.round)
    )


def scene_mixed_result_board():
    return Screen(played_by_bots("murder", 4, _over))


def scene_mixed_result_points():
    return Screen(played_by_bots("7-27", 4, _over))


def scene_mixed_why():
    return scene_mixed_result_board().tap("Why?")


def scene_mixed_rules():
    return scene_mixed_oklahoma().tap("Ranking", "Rules")


def scene_mixed_money_only():
    return Screen(dealt("money-only", [200] * 6))


def scene_mixed_part_of_pot():
    return scene_mixed_money_only().tap("Part of the pot…")
