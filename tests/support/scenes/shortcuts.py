"""Entering a hand in few taps, reading its end from afar, and the "Who wins?" page."""

from tests.support.scenes.table import play_out, show_all
from tests.support.screen import Screen
from tests.support.seated_table import dealt


def scene_nine_handed():
    return Screen(dealt("holdem", [200] * 9))


def scene_sizes_on_the_flop():
    screen = scene_nine_handed().tap_seat("Flo").tap("Raise to 6", "Call Ivy", "Call Ben")
    return screen.tap("Enter cards").pick("Ah Td 7c")


def scene_sizes_on_the_keypad():
    return scene_sizes_on_the_flop().tap("Amount…")


def scene_who_was_it():
    screen = scene_sizes_on_the_flop().tap("Fix", "Correct an action")
    return screen.tap("Flo raises to 6", "Someone else…")


def scene_three_piles():
    screen = Screen(dealt("holdem", [200, 200, 20, 55, 200]))
    screen.tap("All-in 20", "All-in 55", "All called", "Enter cards").pick("Ah Td 7c")
    return screen.tap("Bet 2")


def scene_one_winner():
    screen = play_out(Screen(dealt("holdem", [200] * 2))).tap("Show").pick("Ah Td 7c 7d 2s")
    return show_all(screen, {"Ann": "As Ad", "Ben": "Ks Kd"})


def scene_two_winners():
    screen = play_out(Screen(dealt("omaha-eight", [200] * 2))).tap("Show").pick("3h 5d 8s Kh 9s")
    return show_all(screen, {"Ann": "Ac 2c Jd Js", "Ben": "Kc Kd Qs Tc"})


def scene_extra_card():
    screen = Screen(dealt("baseball", [200] * 3))
    return screen.tap("Enter cards").pick("Kh 4c 7d")


def scene_who_wins_empty():
    return Screen().tap("Menu", "Who wins?")


def scene_who_wins():
    screen = scene_who_wins_empty().tap("Board").pick("Ah Td 7c 7d 2s")
    return screen.tap("Add a hand").pick("As Qd").tap("Add a hand").pick("Ac Kd")


def scene_who_wins_variations():
    return scene_who_wins().tap("Wild and split…", "High-low", "2")


def scene_who_wins_side_pots():
    screen = scene_who_wins_empty().tap("Side pots")
    for amount in 20, 50, 120, 100, 30:
        screen.tap("Add a player").type(amount).tap("OK")
    return screen.tap("In", detail="Player 5")
