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


ALL = "All stake $0.10"


def scene_bank_call():
    table = seated([2000] * 9, stakes=MILE_END_STAKES)
    return Screen(table).tap("Call a game").seek("Caribbean stud").tap("Di")


def scene_bank_stakes():
    return against("let-it-ride", 7, ("Stake…", 50, "Bonus $0.10"), "No stake", bank="Gus")


def scene_bank_raise_or_fold():
    return against(
        "caribbean-stud", 9, ("Stake…", 50, "Progressive $0.10"), ALL, "Raise $1", "Fold"
    )


def scene_bank_let_it_ride():
    return against("let-it-ride", 12, ALL, "All ride", ("Enter cards", "Ks"), "Take back $0.10")


def scene_bank_shows():
    return against("three-card-poker", 5, ALL, "All raise")


def scene_bank_outcome():
    return against("caribbean-stud", 5, ALL, "All raise", ("Bank shows", "8c 8d Kh 4d 2c"))


def scene_bank_front():
    shows = ("Bank shows", "Kc Kd 9h 7d 5c Ah Qc"), ("Show", "8s 8h Jk 3c 2c As Kh")
    return against("pai-gow-poker", 6, ALL, "All set", *shows)


def scene_bank_result():
    stakes = ("Stake…", 50, "Pair plus $0.50"), ALL
    shows = ("Bank shows", "Qc 4d 2c"), ("Show", "9s 8h 7d"), ("Show", "Js 8c 2d")
    return against("three-card-poker", 3, *stakes, "All raise", *shows, ("Show", "Qh 4s 2h"))


def scene_bank_ran_out():
    table = dealt("caribbean-stud", [200, 200, 60], call={"bank": "Cy"})
    press(table, "Stake…", 10, "Progressive 1")
    screen = Screen(table).tap("All stake 1", "All raise", "Qualifies", "Wins", "A flush")
    return screen.tap("Wins", "Less than two pair")


def scene_bank_why():
    return scene_bank_result().tap("Why?")


def scene_bank_result_pai_gow():
    shows = ("Bank shows", "Kc Kd 9h 7d 5c Ah Qc"), ("Show", "8s 8h Jk 3c 3d As Kh")
    played = "All set", *shows, ("Other two…", "As", "Jk"), "Push"
    return against("pai-gow-poker", 3, ("Stake…", 400), ALL, *played, bank="Cy")


def scene_video_poker():
    return video_poker().tap("Deal", "Hint")


def scene_video_poker_drawn():
    return video_poker().tap("Deal", "Draw")
