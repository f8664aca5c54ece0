"""Questions and provisional moves at their most crowded, made by hand. See also `sensing`."""

from msgspec.structs import replace

from dealerbox.play.commands import Answer
from dealerbox.present.controls.actions import Button, Menu
from dealerbox.present.view.provisional import marked_provisional
from tests.support.scenes.table import (
    LONG_NAMES,
    scene_cross,
    scene_naming_with_side_pots,
    scene_table,
    scene_twelve_seats,
)
from tests.support.screen import Screen
from tests.support.seated_table import dealt

ANY_ANSWER = Answer("not-yet")
NOT_YET = Button("Not yet", ANY_ANSWER, "still betting", id="not_yet")
TOTALS = (20, 12, 35, 8, 50, 16, 0, 100, 4, 24, 75, 40)
SEEN = (
    "Cy put 4 chips on the pad, then Di 4 and Ann 5. "
    "Ben put none, and his cards did not reach the muck before the sweep."
)


def staged(screen, *, chairs=(), guessed=(), **controls):
    """Show the screen its frame with these changes, as sensors would have it."""
    frame = screen.table.frame
    view = marked_provisional(frame.view, chairs, guessed)
    frame = replace(frame, view=view, controls=replace(frame.controls, **controls))
    for listener in screen.live.on_frame:
        listener(frame)
    screen.turn()
    return screen


def round_total(amounts, money=str):
    totals = [
        Button(money(n) if n else "No bet", ANY_ANSWER, id="total", amount=n) for n in amounts
    ]
    totals[0] = replace(totals[0], tone="call")
    keypad = Button("Amount…", ANY_ANSWER, tone="raise", id="amount")
    return Menu("How much each, on the flop?", (*totals, keypad, NOT_YET), SEEN, "round_total")


def on_the_flop():
    screen = Screen(dealt("holdem", [200] * 6, call={"limit": "no"})).tap("All called")
    screen.tap("Enter cards").pick("Ah Td 7c")
    return screen.tap("Check", "Amount…").type(20).tap("OK", "Fold", "Call 20")


def scene_provisional_guess():
    return staged(on_the_flop(), chairs=(1, 2, 3, 4), guessed=(2, 4))


def scene_provisional_stud():
    return staged(scene_table(), chairs=(2, 4))


def scene_provisional_twelve_seats():
    return staged(scene_twelve_seats(), chairs=range(1, 13), guessed=(1, 9))


def scene_question_twelve_amounts():
    screen = on_the_flop().tap("All called")
    return staged(screen, chairs=range(1, 7), guessed=(2, 4), question=round_total(TOTALS))


def scene_question_three_amounts():
    return staged(scene_table(), chairs=(2, 4), question=round_total((40, 80, 0)))


def scene_question_large_sums():
    screen = scene_twelve_seats()
    question = round_total([n * 25_025 for n in TOTALS], screen.table.evening.money)
    return staged(screen, guessed=(1,), question=question)


def scene_question_beside_a_cross():
    answers = (
        Button("Still in", ANY_ANSWER, tone="call", id="stays"),
        Button("Folded", ANY_ANSWER, tone="fold", id="folded"),
        NOT_YET,
    )
    return staged(scene_cross(), question=Menu("Is Ben still in?", answers, SEEN, "still_in"))


def scene_question_twelve_names():
    names = [Button(name, ANY_ANSWER, tone="call", id="seat") for name in LONG_NAMES]
    question = Menu("Whose card is on the reader?", (*names, NOT_YET), id="whose_card")
    return staged(scene_twelve_seats(), question=question)


def scene_question_by_hand():
    text = "The box lost track of this round. Tap its moves on the usual buttons."
    return staged(on_the_flop(), question=Menu("Tap this round.", (), text, "by_hand"))


def show_buttons(names):
    return tuple(Button("Show", ANY_ANSWER, name, "call", id="show") for name in names)


def scene_four_more_to_show():
    return staged(scene_naming_with_side_pots(), extra=show_buttons(LONG_NAMES[:4]))
