"""What the table decides for itself: straddles, second runs, bomb pots and the rest."""

from dealerbox.games.call import GameCall
from dealerbox.hand.events import Call, Fold, Raise
from dealerbox.play.commands import NextHand
from tests.support.screen import Screen
from tests.support.seated_table import dealt, press, seated, tap_seat


def _after_a_hand():
    table = dealt("holdem", [200] * 9)
    while table.live:
        press(table, "fold")
    return table


def _all_in():
    table = dealt("holdem", [40, 100, 100])
    for event in (Raise(2, 100), Call(0), Call(1)):
        table.submit(event)
    return table


def _stud_showdown(game):
    table = dealt(game, [50] * 3)
    if game == "follow-the-queen":
        press(table, "dealt")
    tap_seat(table, "Ann")
    for name in ("bring_in", "call", "fold"):
        press(table, name)
    while table.hand.agenda:
        press(table, "call_round" if table.hand.round else "dealt")
    return table


def scene_extras_menu():
    return Screen(_after_a_hand()).tap("Bomb pot…")


def scene_extras_bomb_pot():
    screen = scene_extras_menu().tap("Bomb pot")
    assert screen.table.hand.street == "The flop"  # in two taps
    return screen


def scene_extras_two_boards():
    table = _after_a_hand()
    press(table, "extras", "bomb_pot other")
    press(table, "enter_cards", "Ah Qc 2s Ks 9d 3s")
    return Screen(table)


def scene_extras_between_hands():
    table = seated([200] * 6)
    press(table, "extras", "bounty", "amount", 5)
    press(table, "extras", "kill", "kill half")
    press(table, "extras", "rotation", "rotation HORSE", "rotation_length 0")
    press(table, "next_hand")
    while table.live:
        press(table, "fold")
    return Screen(table)


def scene_extras_after_an_all_in():
    table = seated([40, 100, 100])
    press(table, "extras", "bounty", "amount", 5)
    table.submit(NextHand(GameCall(game="holdem")))
    for event in (Raise(2, 40), Call(0), Fold(1)):
        table.submit(event)
    tap_seat(table, "Cy")
    return Screen(table)


def scene_extras_kill_menu():
    return scene_extras_menu().tap("Kill pots…")


def scene_extras_rotation():
    return scene_extras_menu().tap("Rotation…", "Eight-game")


def scene_extras_own_rotation():
    return scene_extras_menu().tap("Rotation…", "Pick the games…", "Hold'em")


def scene_extras_straddle_menu():
    return Screen(dealt("holdem", [200] * 9)).tap("Straddle…")


def scene_extras_straddled():
    return scene_extras_straddle_menu().tap("Cy, 4")


def scene_extras_all_in():
    return Screen(_all_in())


def scene_extras_naming_a_board():
    table = _all_in()
    press(table, "run_twice")
    tap_seat(table, "Ann")
    return Screen(table)


def scene_extras_run_twice_paid():
    table = _all_in()
    press(table, "run_twice")
    for name in ("Ann", "Cy", "Ben"):
        tap_seat(table, name)
    return Screen(table)


def scene_extras_four_boards():
    table = dealt("omaha", [12] * 3, call={"bomb_pot": True, "boards": 2})
    table.submit(Raise(0, 8))
    press(table, "call_round")
    press(table, "run_twice")
    return Screen(table)


def scene_extras_down_and_up():
    return Screen(_stud_showdown("high-chicago")).tap("Show").pick("4d 9c As 2h")


def scene_extras_what_is_wild():
    return Screen(_stud_showdown("follow-the-queen")).tap("Show")


def scene_extras_odd_chip():
    screen = Screen(_stud_showdown("seven-card-stud"))
    return screen.tap("Split…", "Ann", "Ben", "OK")


def scene_extras_undercall():
    table = dealt("holdem", [100] * 4)
    table.submit(Raise(2, 10))
    screen = Screen(table).tap("Fix", "Chips, nothing said", "Too few for the call")
    return screen.type(2).tap("OK")


def scene_extras_exposed_last_card():
    table = _stud_showdown("seven-card-stud")
    press(table, "undo")
    return Screen(table).tap("Fix", "Exposed card", "Ben", "The dealer did").pick("Ah")
