"""The games against the bank, and video poker."""

from dealerbox.games.stakes import MILE_END_STAKES
from tests.support.screen import Screen
from tests.support.seated_table import dealt, press, seated


def against(game, players, *presses, bank=""):
    table = dealt(game, [2000] * players, call={"bank": bank}, stakes=MILE_END_STAKES)
    for each in presses:
        press(table, *([each] if isinstance(each, str) else each))
    return Screen(table)


def video_poker():
    screen = Screen(seated([100, 100]))
    from ui.touch.pages.video_poker_page import VideoPokerPage

    return screen.open(VideoPokerPage(seed=4))


ALL = "all_stake 10"


def scene_bank_call():
    table = seated([2000] * 9, stakes=MILE_END_STAKES)
    return Screen(table).tap("Call a game").seek("Caribbean stud").tap("Di")


def scene_bank_stakes():
    return against("let-it-ride", 7, ("amount", 50, "side_bet 10"), "no_stake", bank="Gus")


def scene_bank_raise_or_fold():
    return against(
        "caribbean-stud", 9, ("amount", 50, "side_bet 10"), ALL, "choice raise 100", "choice fold"
    )


def scene_bank_let_it_ride():
    return against("let-it-ride", 12, ALL, "all_stay", ("enter_cards", "Ks"), "choice pull")


def scene_bank_shows():
    return against("three-card-poker", 5, ALL, "all_stay")


def scene_bank_outcome():
    return against("caribbean-stud", 5, ALL, "all_stay", ("bank_shows", "8c 8d Kh 4d 2c"))


def scene_bank_front():
    shows = ("bank_shows", "Kc Kd 9h 7d 5c Ah Qc"), ("show", "8s 8h Jk 3c 2c As Kh")
    return against("pai-gow-poker", 6, ALL, "all_set", *shows)


def scene_bank_result():
    stakes = ("amount", 50, "side_bet 50"), ALL
    shows = ("bank_shows", "Qc 4d 2c"), ("show", "9s 8h 7d"), ("show", "Js 8c 2d")
    return against("three-card-poker", 3, *stakes, "all_stay", *shows, ("show", "Qh 4s 2h"))


def scene_bank_ran_out():
    table = dealt("caribbean-stud", [200, 200, 60], call={"bank": "Cy"})
    press(table, "amount", 10, "side_bet 1")
    screen = Screen(table).tap("All stake 1", "All raise", "Qualifies", "Wins", "A flush")
    return screen.tap("Wins", "Less than two pair")


def scene_bank_jackpot_taken_back():
    table = dealt("caribbean-stud", [200, 200, 60], call={"bank": "Cy"})
    press(table, "amount", 10, "side_bet 1")
    screen = Screen(table).tap("All stake 1", "All raise", "Qualifies", "Wins", "A flush")
    screen.tap("Wins", "Less than two pair", "Fix", "Correct an action")
    return screen.tap("Ann beats the bank, holding a flush", "Loses", "Less than a flush")


def scene_bank_owes_everyone():
    table = dealt(
        "three-card-poker", [2000] * 11 + [10], call={"bank": "Lou"}, stakes=MILE_END_STAKES
    )
    for name in ALL, "all_stay", "unqualified":
        press(table, name)
    for _ in range(11):
        press(table, "holds", "pay_line straight_flush")
    return Screen(table)


def scene_bank_bonus_taken_back():
    screen = scene_bank_owes_everyone().tap("Fix", "Correct an action")
    return screen.tap("Kit has a straight flush", "No bonus")


def scene_bank_why():
    return scene_bank_result().tap("Why?")


def scene_bank_result_pai_gow():
    shows = ("bank_shows", "Kc Kd 9h 7d 5c Ah Qc"), ("show", "8s 8h Jk 3c 3d As Kh")
    played = "all_set", *shows, ("other_front", "card As", "card Jk"), "push"
    return against("pai-gow-poker", 3, ("amount", 400), ALL, *played, bank="Cy")


def scene_video_poker():
    return video_poker().tap("Deal", "Hint")


def scene_video_poker_drawn():
    return video_poker().tap("Deal", "Draw")
