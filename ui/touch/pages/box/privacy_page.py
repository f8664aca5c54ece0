"""For the sceptic: what the box can and cannot see, and a hand to try it on."""

from collections.abc import Sequence

from dealerbox.present.pages.box import hand_is_live
from ui.touch.pages.box.practice_page import PracticePage
from ui.touch.pages.box.privacy_facts import LIMIT, RADIOS_ON, privacy_facts
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen


class PrivacyPage(Page):
    title = "What the box can see"

    def opened(self) -> None:
        rig = self.shell.live.rig
        self._facts = (
            privacy_facts(rig.antennas, rig.scales, [*rig.buttons])
            if rig
            else privacy_facts((), (), ())
        )
        self._caveat = RADIOS_ON if self.shell.assembly.reader_may_broadcast else LIMIT
        self.subtitle = f"This table: {self._facts.layout}"
        self._pagers = Pager(), Pager()

    def draw(self, pen: Pen, box: Box) -> None:
        foot, box = box.cut_bottom(92)
        practice, caveat = foot.cut_right(220)
        pen.panel(caveat, theme.mix(theme.GOLD, theme.BACKGROUND, 0.86))
        pen.text(caveat.inset(14, 8), self._caveat, size=17, colour=theme.GOLD, wrap=True)
        live = hand_is_live(self.frame)
        detail = "between hands" if live else "face up, for no money"
        on_tap = None if live else PracticePage
        pen.button(practice, "Practice hand", on_tap, detail=detail, tone="call", size=22)
        sides = (("It can see", self._facts.sees), (self._facts.heading, self._facts.blind_to))
        for (heading, lines), side, pager in zip(sides, box.columns(2), self._pagers, strict=True):
            pen.panel(side)
            title, side = side.inset(14, 10).cut_top(32)
            pen.text(title, heading, size=22, bold=True)
            size = 16 if max(len(self._facts.sees), len(self._facts.blind_to)) > 3 else 20
            _draw_points(pen, side, pager, lines, size)


def _draw_points(pen: Pen, box: Box, pager: Pager, lines: Sequence[str], size: float) -> None:
    for line, row in pager.place(pen, box, lines, lambda text, w: pen.height(text, w - 16, size)):
        dot, row = row.cut_left(6, 10)
        pen.panel(Box(dot.x, dot.y + size / 2 - 2, 6, 6), theme.MUTED)
        pen.text(row, line, size=size, wrap=True, top=True)
