"""The touchscreen. It draws frames and hands back taps; it holds no rules.

    toolkit/        the pen, boxes, colours, lists, and the `Page` class
    components/     cards, the table's picture, results, the keypad, the keyboard and menus
    pages/          a folder for each task
    shell           keeps the open pages, and carries out what is tapped
    table_widget    the one Kivy widget: it paints, and takes the touches
    window          opens the window, and chooses where touch comes from

To add a page, first write a function in `dealerbox/present/pages/` that turns a frame into the
plain data that the page shows. A page never reads `frame.evening` or `frame.hand` itself.

    class Tea(Struct, frozen=True):
        maker: str
        sit_out: Command

    def tea(frame: Frame) -> Tea:
        return Tea(frame.evening.host, SitOut(frame.evening.host))

Then write a `Page` that draws it. Give it a line in `pages/page_list.py`, and a place in
`MAIN_MENU` in `pages/main_menu.py`.

    class TeaPage(Page):
        title = "Tea"

        def draw(self, pen: Pen, box: Box) -> None:
            shown = tea(self.frame)
            left, right = box.columns(2)
            pen.text(left, f"{shown.maker} makes the tea", size=24, bold=True)
            pen.button(right, "Sit out", shown.sit_out, tone="call")

`draw` describes the whole page, and is called again after every tap and frame. Units are the pixels
of an 800x480 screen, from the top left; a wider screen gives a wider box. Anything to be tapped is
at least `theme.TOUCH` each way. `toolkit/on_tap.py` says what a tap may lead to. A `Refusal` from
it is shown as a toast, and any other exception is logged.

Last, add a scene to any file in tests/support/scenes:

    def scene_tea():
        return Screen().open("tea")

`pytest tests/ui/touch/test_scenes.py -k tea` checks it for clipping at each size, and
`python -m scripts.screenshots tea` draws it. test_any_taps.py fails if no scene leads to a page.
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
