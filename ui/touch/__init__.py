"""The touchscreen. It draws frames and hands back taps; it holds no rules.

To add a page, write a `Page` and give it a line in `pages.py` and a place in `menus.MAIN_MENU`:

    class TeaPage(Page):
        title = "Tea"
        cups = 1

        def draw(self, pen: Pen, box: Box) -> None:
            row, rest = box.cut_top(56)
            chips(pen, row, {"One": 1, "Two": 2}, self.cups, partial(setattr, self, "cups"))
            left, right = rest.columns(2)
            pen.text(left, self.frame.night.host, size=24, bold=True)
            pen.button(right, "Sit out", SitOut(self.frame.night.host), tone="call")

`draw` describes the whole page from its state, and is called again after every tap and frame. Only
what differs from last time is rebuilt. Units are the pixels of an 800x480 screen, from the top
left; a wider screen gives a wider box. Anything to be tapped is at least `theme.TOUCH` each way.

A button's deed is an action of the table (a command, `Menu`, `AskAmount`, `Go`...), a page to open,
or a function that returns one of those or nothing. None greys the button. A `Refusal` becomes a
toast, and any other exception is logged. `shell.perform(on_tap, done)` does the same from code.

    pen, box, theme   text, panels, buttons, icons and lines; cutting up space; colours
    lists             `Pager` for long lists, `chips`, `toggle`, `facts`
    cards             `draw_card`, `draw_cards`
    keypad, picker    `Keypad` and `draw_deck` to embed; the dialogs `AmountDialog`, `CardsDialog`
    keys              `Keys`, which lets a real keyboard type on a page
    keyboard, menus   the dialogs `TextDialog`, `MenuDialog`, `SeatsDialog`
    felt, results     `draw_table` and `draw_result` for any `View`, with no table behind it
    button_bar        `draw_controls`: Undo, the main buttons, Fix and the shortcuts

tests/support/screen.py taps the real window. Scenes in tests/support/scenes are checked for
clipping at each size, and drawn by `python -m scripts.screenshots [NAME...]`.
"""

import os

# Kivy reads these on import. It is to leave our arguments, our logging and the home folder alone.
os.environ.update(
    KIVY_NO_ARGS="1",
    KIVY_NO_CONFIG="1",
    KIVY_NO_FILELOG="1",
    KIVY_LOG_MODE="PYTHON",
    KIVY_WINDOW="sdl2",
    KIVY_TEXT="sdl2",
    KIVY_IMAGE="sdl2",
)
os.environ.setdefault("KCFG_KIVY_LOG_LEVEL", "error")
