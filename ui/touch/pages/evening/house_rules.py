"""House rules: a preset, and every switch in plain words with an example."""

from functools import partial

from dealerbox.evening import SetHouse, suggestions
from dealerbox.games.house_rules import PRESETS, switched
from dealerbox.games.house_switches import GROUPS, SWITCHES, Switch, in_group
from dealerbox.present.frame import Frame
from dealerbox.words import counted
from ui.touch.components.menus import Choice
from ui.touch.pages.evening.parts import SentencesDialog, together
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager, chips
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen

NAMES = {"Home": "home", "Tournament": "tda", "Casino cash": "wsop-cash", "Mile End": "mile-end"}


class HousePage(Page):
    title = "House rules"

    def __init__(self) -> None:
        self._group, self._pager = GROUPS[0], Pager()
        self._changed: set[str] = set()

    def show(self, frame: Frame) -> None:
        rules = frame.evening.rules
        base = PRESETS.get(frame.evening.preset, rules)
        self._changed = {key for key in SWITCHES if getattr(rules, key) != getattr(base, key)}
        changes = f"{counted(len(self._changed), 'change')} to the preset. " * bool(self._changed)
        self.subtitle = changes + "They count from the next hand." * frame.evening.hand_live

    def draw(self, pen: Pen, box: Box) -> None:
        presets, box = box.cut_top(theme.TOUCH, 10)
        chips(pen, presets, NAMES, self.frame.evening.preset, self._preset, size=18)
        groups, box = box.cut_left(130, 10)
        for group, cell in zip(GROUPS, groups.rows(len(GROUPS), 4), strict=True):
            tone: theme.Tone = "raise" if group == self._group else "quiet"
            pen.button(cell, group, partial(self._open_group, group), tone=tone, size=17)
        for switch, row in self._pager.place(pen, box, in_group(self._group), 87):
            self._draw_switch(pen, row, switch)

    def _open_group(self, group: str) -> None:
        self._group, self._pager = group, Pager()

    def _draw_switch(self, pen: Pen, box: Box, switch: Switch) -> None:
        choice = switch.choice(getattr(self.frame.evening.rules, switch.key))
        pen.panel(box, theme.RAISED)
        pen.target(box, switch.title, partial(self._choices, switch))
        arrow, box = box.inset(12, 7).cut_right(16)
        pen.icon(arrow, "next", theme.FAINT)
        title, words, example = box.rows([20, 27, 26], 0)
        changed = switch.key in self._changed
        pen.text(title, switch.title + " (changed)" * changed, size=15, colour=theme.MUTED)
        colour = theme.GOLD if changed else theme.TEXT
        pen.text(words, choice.words, size=20, colour=colour, bold=True)
        pen.text(example, choice.example, size=15, colour=theme.FELT_TEXT)

    def _choices(self, switch: Switch) -> OnTap:
        evening = self.frame.evening
        now = getattr(evening.rules, switch.key)
        choices = [
            Choice(
                choice.words,
                SetHouse(evening.preset, switched(evening.rules, {switch.key: choice.value})),
                choice.example,
                "chosen" if choice.value == now else "plain",
            )
            for choice in switch.choices
        ]
        return SentencesDialog(switch.title, choices)

    def _preset(self, name: str) -> OnTap:
        rules = SetHouse(name, PRESETS[name])
        if name != "mile-end":
            return rules
        kit = suggestions.mile_end_kit(self.frame.evening)
        choices = [
            Choice(
                "The rules and the stakes", together(kit.events, kit.label), f"For {kit.detail}."
            ),
            Choice("Only the rules", rules, "Tonight's stakes and chips stay as they are."),
        ]
        return SentencesDialog(kit.label, choices)
