"""The buttons under the table. Each kind has its own place, so a thumb learns where to go."""

from collections.abc import Sequence

from msgspec.structs import replace

from dealerbox.present.controls.actions import Button, Controls
from ui.touch.components.question import answer_rows, draw_answers
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.pen import Pen

MAIN_HEIGHT = 60
UNDO_WIDTH, FIX_WIDTH = 128, 72
HINT_WIDTH, WIDEST_SHORTCUT = 170, 196
MOST_IN_A_ROW = 10
MOST_SIZES, SIZE_WIDTH = 5, 72
# The shortcuts' places, left to right: over Undo, over Fold, over Call, and two over Raise.
PLACES = 5
PREFERRED = {"plain": (0, 1), "fold": (1, 0), "call": (2, 1, 3), "raise": (3, 4, 1)}


def draw_controls(pen: Pen, box: Box, controls: Controls, note: str = "") -> Box:
    """Draw them at the foot of the box, and return what is left. A note shares the upper row.

    A question's answers take the shortcuts' row and, if they are many, the main buttons' too.
    Undo and Fix never move.
    """
    bar, box = box.cut_bottom(MAIN_HEIGHT)
    upper, box = box.cut_bottom(theme.TOUCH, 4)
    undo, bar = bar.cut_left(UNDO_WIDTH)
    fix, bar = bar.cut_right(FIX_WIDTH)
    draw_button(pen, undo, controls.undo, 21)
    draw_button(pen, fix, controls.fix, 21)
    answers, more_answers = answer_rows(controls.question.buttons if controls.question else ())
    if more_answers:
        draw_answers(pen, bar, more_answers, soft=True)
    main, extra = () if more_answers else controls.main, controls.extra
    if main[MOST_IN_A_ROW:]:  # a draw from a very large hand
        main, extra = main[:MOST_IN_A_ROW], main[MOST_IN_A_ROW:] + extra
    for button, cell in zip(main, bar.columns(len(main)), strict=True):
        draw_button(pen, cell, button, 25, soft=bool(answers))
    if answers:
        draw_answers(pen, upper, answers)
    elif note:
        width = min(170, upper.w * 0.64 / max(1, len(extra)))
        for button in reversed(extra):
            cell, upper = upper.cut_right(width)
            draw_button(pen, cell, button, 17)
        pen.text(upper.inset(6, 1), note, size=18, align="centre", wrap=True, may_shorten=True)
    else:
        _draw_shortcuts(pen, upper, extra, controls.hint, bar.columns(3)[0].w)
    return box


def draw_button(pen: Pen, box: Box, button: Button, size: float, *, soft: bool = False) -> None:
    if button.label:
        label, detail = button.label, button.detail
        pen.button(box, label, button.action, detail=detail, tone=button.tone, size=size, soft=soft)


def _draw_in_a_row(pen: Pen, box: Box, buttons: Sequence[Button], hint: str) -> None:
    if hint:
        words, box = box.cut_right(HINT_WIDTH)
        pen.text(words, hint, size=16, colour=theme.GOLD, align="centre", wrap=True)
    row = box.middle(min(box.w, WIDEST_SHORTCUT * len(buttons)), box.h)
    for button, cell in zip(buttons, row.columns(len(buttons)), strict=True):
        draw_button(pen, cell, button, 18, soft=True)


def _draw_with_sizes(
    pen: Pen, box: Box, shortcuts: Sequence[Button], sizes: Sequence[Button]
) -> None:
    """The sizes lie over Raise. The shortcuts keep their order, in the room that is left."""
    room, box = box.cut_right((SIZE_WIDTH + theme.GAP) * MOST_SIZES - theme.GAP, 12)
    for button, cell in zip(sizes, room.columns(len(sizes)), strict=True):
        _draw_size(pen, cell, button)
    free = dict(enumerate(box.columns(max(3, len(shortcuts)))))
    for button in sorted(shortcuts, key=lambda button: button.tone == "plain"):
        place = next(n for n in (*PREFERRED[button.tone], *free) if n in free)
        draw_button(pen, free.pop(place), button, 18, soft=True)


def _draw_size(pen: Pen, box: Box, button: Button) -> None:
    edge = theme.TONES[button.tone]
    pen.panel(box, theme.mix(edge, theme.BACKGROUND, 0.6), edge=edge)
    pen.target(box, button.label, button.action)
    name, figure = box.inset(4, 3).cut_bottom(16, 0)
    pen.text(figure, button.figure, size=21, bold=True, align="centre", least=9, may_shorten=True)
    pen.text(
        name, button.detail, size=14, colour=theme.MUTED, align="centre", least=9, may_shorten=True
    )


def _draw_shortcuts(
    pen: Pen, box: Box, buttons: Sequence[Button], hint: str, column: float
) -> None:
    shows = [button for button in buttons if button.id == "show"]
    if shows:  # these are alike, so they stand in a row, in their own order
        others = [button for button in buttons if button not in shows]
        # The wrong one would give a hand away, so the player's name is as large as the verb.
        named = [replace(show, label=f"{show.label} {show.detail}", detail="") for show in shows]
        _draw_in_a_row(pen, box, [*others, *named], hint)
        return
    if sizes := [button for button in buttons if button.figure]:
        _draw_with_sizes(pen, box, [button for button in buttons if not button.figure], sizes)
        return
    if buttons[PLACES:] or (hint and buttons[2:]):
        _draw_in_a_row(pen, box, buttons, hint)
        return
    first, box = box.cut_left(UNDO_WIDTH)
    second, box = box.cut_left(column)
    third, rest = box.cut_left(column)
    free = dict(enumerate([first, second, third, *rest.columns(2)]))
    for button in buttons:
        place = next(n for n in (*PREFERRED[button.tone], *free) if n in free)
        draw_button(pen, free.pop(place), button, 18, soft=True)
    if free.keys() >= {2, 3, 4}:
        pen.text(box, hint, colour=theme.GOLD, align="centre")
