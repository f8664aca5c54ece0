"""The page that the evening is spent on: the table in play, or the pots of the hand just ended."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from dealerbox.present.controls.actions import Menu
from dealerbox.present.frame import Frame
from dealerbox.present.pages.table import TableExtras, needs_explaining, table_extras, with_winner
from dealerbox.present.view.model import View
from ui.touch.components.button_bar import draw_button, draw_controls
from ui.touch.components.results import draw_result
from ui.touch.components.table_picture import draw_table
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen

MOST_ANSWERS = 4


class TablePage(Page):
    _extras: TableExtras

    def __init__(self) -> None:
        self._pager = Pager()
        self._view: View | None = None
        self._pots_shown = False
        self._payer: int | None = None

    def show(self, frame: Frame) -> None:
        view, before = frame.view, self._view
        if before is None or view.result != before.result:
            self._pager.page, self._pots_shown = 0, needs_explaining(view)
        stacks = {seat.chair: seat.stack for seat in before.seats} if before else {}
        self._payer = next((s.chair for s in view.seats if s.stack != stacks.get(s.chair)), None)
        self._view = view
        self._extras = table_extras(frame, self.shell.live.table.catalogue)

    def pots_tool(self) -> list[tuple[str, OnTap]]:
        """After a hand, the switch between its pots and the stacks."""
        if not (self.frame.view.result and self.frame.view.result.pots):
            return []
        flip = partial(setattr, self, "_pots_shown", not self._pots_shown)
        return [("Stacks" if self._pots_shown else "Pots", flip)]

    def tools(self) -> Sequence[tuple[str, OnTap]]:
        tools = self.pots_tool()
        if self._extras.has_hand:
            tools.append(("Ranking", partial(self.shell.open, "ranking")))
        else:  # before the first deal is when a newcomer asks
            tools.append(("What it can see", partial(self.shell.open, "privacy")))
        if (feed := self.shell.assembly.feed) and feed.trouble:
            tools.append(("Offline", partial(self.shell.open, "share")))
        return tools

    def draw_header(self, pen: Pen, box: Box) -> None:
        view, question = self.frame.view, self.frame.controls.question
        _, box = self.draw_tools(pen, box).cut_left(theme.MARGIN, 0)
        if question:
            _draw_question(pen, box, question)
            return
        if view.sensors_ok is not None:
            box = _draw_sensors(pen, box, view)
        if view.wilds:
            width = min(box.w * 0.52, pen.width(view.wilds, 18, bold=True) + 24)
            banner, box = box.cut_right(width, 10)
            pen.panel(banner.inset(0, 5), theme.WILD)
            pen.text(banner.inset(10, 7), view.wilds, bold=True, align="centre", wrap=True)
        _draw_title(pen, box.inset(6, 3), view)

    def draw(self, pen: Pen, box: Box) -> None:
        view, controls = self.frame.view, self.frame.controls
        # The buttons come first, so that a fault in drawing the rest leaves them working.
        box = self.draw_buttons(pen, box)
        if self._pots_shown:
            draw_result(pen, box, view, self._pager, self._extras.totals)
        else:
            if controls.question and view.wilds:  # the question lies where their banner was
                view = replace(view, limits=view.wilds)
            view, seats = with_winner(view), dict(controls.seats)
            draw_table(pen, box, view, seats, payer=self._payer, on_player=self.on_player())

    def on_player(self) -> Callable[[str], OnTap] | None:
        """Between hands, a seat leads to all that can be done for its player."""
        return None if self._extras.hand_live else self._player_menu

    def draw_buttons(self, pen: Pen, box: Box) -> Box:
        """Answers that the header cannot hold take the shortcuts' row, so each is one tap."""
        controls = self.frame.controls
        controls = replace(controls, extra=(*controls.extra, *self._extras.shortcuts))
        answers = controls.question.buttons if controls.question else ()
        if not answers[MOST_ANSWERS:]:
            return draw_controls(pen, box, controls, self._extras.briefing)
        rest = draw_controls(pen, box, replace(controls, extra=()))
        row = Box(box.x, rest.bottom + 4, box.w, theme.TOUCH)
        for answer, cell in zip(answers, row.columns(len(answers), 3), strict=True):
            draw_button(pen, cell, answer, 17)
        return rest

    def _player_menu(self, name: str) -> OnTap:
        from ui.touch.pages.evening.player_menu import (
            player_menu,  # not on the way to the first frame
        )

        return player_menu(self, name)


def _draw_title(pen: Pen, box: Box, view: View) -> None:
    width = pen.width(view.title, 20, bold=True)
    if width + 14 + pen.width(view.street, 17) <= box.w:
        title, street = box.cut_left(width, 14)
    else:
        title, street = box.cut_top(24, 0)
    pen.text(title, view.title, size=20, bold=True, may_shorten=True)
    pen.text(street, view.street, size=min(17, street.h - 3), colour=theme.MUTED, may_shorten=True)


def _draw_sensors(pen: Pen, box: Box, view: View) -> Box:
    status, box = box.cut_right(min(150, pen.width(view.sensors, 14)) + 22)
    light, words = status.inset(2, 4).cut_left(10)
    pen.panel(light.middle(10, 10), theme.GOOD if view.sensors_ok else theme.BAD)
    colour = theme.MUTED if view.sensors_ok else theme.BAD
    pen.text(words, view.sensors, size=14, colour=colour, wrap=True, may_shorten=True)
    return box


def _draw_question(pen: Pen, box: Box, question: Menu) -> None:
    """It takes the title's place, so every other control stays where it was."""
    pen.panel(box, theme.mix(theme.GOLD, theme.BACKGROUND, 0.82))
    answers = () if question.buttons[MOST_ANSWERS:] else question.buttons
    widest = box.w * 0.66 / max(1, len(answers))
    for answer in reversed(answers):
        cell, box = box.cut_right(min(widest, pen.width(answer.label, 17, bold=True) + 36), 3)
        draw_button(pen, cell, answer, 17)
    words = f"{question.title} {question.text}".strip()
    pen.text(box.inset(8, 2), words, size=17, colour=theme.GOLD, wrap=True, may_shorten=True)
    pen.target(box, question.title, question)
