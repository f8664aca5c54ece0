"""The buttons under the table. Each kind has its own place, so a thumb learns where to go."""

from collections.abc import Sequence

from dealerbox.present.controls.actions import Button, Controls
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.pen import Pen

MAIN_HEIGHT = 60
UNDO_WIDTH, FIX_WIDTH = 128, 72
MOST_IN_A_ROW = 10
# The shortcuts' places, left to right: over Undo, over Fold, over Call, and two over Raise.
PREFERRED = {"plain": (0, 1), "fold": (1, 0), "call": (2, 1), "raise": (3, 4, 1)}


def draw_controls(pen: Pen, box: Box, controls: Controls, note: str = "") -> Box:
    """Draw them at the foot of the box, and return what is left. A note shares the upper row."""
    bar, box = box.cut_bottom(MAIN_HEIGHT)
    upper, box = box.cut_bottom(theme.TOUCH, 4)
    undo, bar = bar.cut_left(UNDO_WIDTH)
    fix, bar = bar.cut_right(FIX_WIDTH)
    draw_button(pen, undo, controls.undo, 21)
    draw_button(pen, fix, controls.fix, 21)
    main, extra = controls.main, controls.extra
    if main[MOST_IN_A_ROW:]:  # a draw from a very large hand
        main, extra = main[:MOST_IN_A_ROW], main[MOST_IN_A_ROW:] + extra
    for button, cell in zip(main, bar.columns(len(main)), strict=True):
        draw_button(pen, cell, button, 25)
    if note:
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


def _draw_shortcuts(
    pen: Pen, box: Box, buttons: Sequence[Button], hint: str, column: float
) -> None:
    first, box = box.cut_left(UNDO_WIDTH)
    second, box = box.cut_left(column)
    third, rest = box.cut_left(column)
    free = dict(enumerate([first, second, third, *rest.columns(2)]))
    for button in buttons[: len(free)]:
        place = next(n for n in (*PREFERRED[button.tone], *free) if n in free)
        draw_button(pen, free.pop(place), button, 18, soft=True)
    if free.keys() >= {2, 3, 4}:
        pen.text(box, hint, colour=theme.GOLD, align="centre")
