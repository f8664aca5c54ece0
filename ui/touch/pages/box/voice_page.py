"""How much the box says aloud."""

from functools import partial

from dealerbox.present.pages.box import VOICE_SAMPLE, VOICE_SAMPLE_CURRENCY
from ui.touch.pages.evening.parts import draw_message
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen
from ui.voice.announcer import Voice, remember_level

LEVELS = {
    "off": ("Off", "The box says nothing."),
    "winners": ("Winners only", "Who won and with what, and any change of wild cards."),
    "everything": ("Everything", "The game, whose turn it is, bets, draws, side pots and winners."),
}


class VoicePage(Page):
    title = "Voice"
    refresh_s = 1.0  # trouble with the sound is known only after a line has been tried

    def draw(self, pen: Pen, box: Box) -> None:
        voice = self.shell.assembly.voice
        if voice is None:
            draw_message(pen, box, "This table has no voice.")
            return
        foot, box = box.cut_bottom(72, 10)
        test, notice = foot.cut_right(220, 10)
        say = partial(voice.say, [VOICE_SAMPLE], VOICE_SAMPLE_CURRENCY)
        pen.button(test, "Try it", None if voice.level == "off" else say, tone="raise")
        colour = theme.BAD if voice.notice else theme.MUTED
        text = voice.notice or "The choice is kept for next time."
        pen.text(notice.inset(14, 4), text, colour=colour, wrap=True)
        for (level, (name, words)), row in zip(LEVELS.items(), box.rows(3), strict=True):
            chosen = level == voice.level
            pen.panel(row, theme.RAISED, edge=theme.GOLD if chosen else None)
            pen.target(row, name, partial(_choose, voice, level))
            tick, row = row.middle(row.w - 48, 64).cut_right(34)
            if chosen:
                pen.icon(tick, "tick", theme.GOLD)
            title, detail = row.rows([3, 2], 0)
            pen.text(title, name, size=27, colour=theme.GOLD if chosen else theme.TEXT, bold=True)
            pen.text(detail, words, colour=theme.MUTED)


def _choose(voice: Voice, level: str) -> None:
    voice.level = level
    remember_level(level)
