"""The table and its dialogs, from the plainest moment to the most crowded."""

from dealerbox.games.stakes import Stakes
from tests.table.seated import dealt
from tests.touch.window import Screen

TWENTY_FORTY = Stakes(ante=2, bring_in=5, small_bet=20, big_bet=40)


def scene_table():
    screen = Screen(
        dealt("seven-card-stud", [659, 472, 542, 72, 917, 457, 300], stakes=TWENTY_FORTY)
    )
    screen.tap("Enter cards").pick("8c Qh 3d Td As 9c 6h")
    screen.tap("Bring in 5", "Complete to 20", "Call 20", "Fold", "Fold", "Call 20", "Call 20")
    screen.tap("Fold", "Enter cards").pick("8d 2s Jd 7s")
    screen.tap("Bet 20", "All called", "Enter cards").pick("Kh Qs 9d 4s")
    return screen.tap("Bet 40", "Call 30")


def scene_keypad():
    screen = Screen(dealt("omaha", [200] * 6))
    return screen.tap("Call 2", "Amount…").type(7)


def scene_picker():
    return Screen(dealt("seven-card-stud", [200] * 7)).tap("Enter cards").pick("8c Qh Td")


def scene_fix():
    return scene_table().tap("Fix")


def scene_keyboard():
    from ui.touch.keyboard import TextDialog

    return Screen().open(TextDialog("Who is playing?", lambda name: None)).write("Zoe")
