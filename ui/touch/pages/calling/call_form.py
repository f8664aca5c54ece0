"""The form that lays a call on top of a game. The rules say what a call means, and refuse it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from dealerbox.cards import JOKER, RANKS
from dealerbox.games.call import GameCall, resolve
from dealerbox.games.format import ChooseStep, Game
from dealerbox.games.house_rules import Rules
from dealerbox.games.rule_card import LIMITS, LOWS, wild_name
from dealerbox.ranking import EXTRA_HANDS
from dealerbox.refusal import Refusal
from dealerbox.words import listed, sentence
from ui.touch.components.card_picker import CardDialog
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager, chips, toggle
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.pen import Pen

HEIGHT = 3 * theme.TOUCH + 2 * theme.GAP
FORCED = {"Antes": "antes", "Blinds": "blinds", "The dealer stakes": "dealer"}
SPLITS = {
    "High": {"showdown": "high", "qualifier": 0, "declare": False},
    "Low": {"showdown": "low", "qualifier": 0, "declare": False},
    "High-low": {"showdown": "high-low", "qualifier": 0},
    "High-low, 8 or better": {"showdown": "high-low", "qualifier": 8},
}


class CallForm:
    """A part of the call is left unsaid whenever it is what the game has anyway."""

    def __init__(self, game: Game, call: GameCall) -> None:
        self.game, self.call = game, call
        self.posts = True  # whether to offer what belongs to one hand only, such as a straddle
        self._options = Pager()

    def tabs(self) -> dict[str, Callable[[Pen, Box], None]]:
        if self.game.banked:  # its pay table holds only for its own deck and hands
            return {"Options": self._draw_options}
        tabs = {"Wilds and split": self._draw_basics}
        if self.game.options:
            tabs["Options"] = self._draw_options
        return tabs | {
            "Jokers, bug": self._draw_jokers,
            "Lows, extras": self._draw_hands,
            "Antes, blinds": self._draw_posts,
        }

    def change(self, **parts: Any) -> None:
        own = self._own_parts()
        unsaid = {k: None if k in own and own[k] == value else value for k, value in parts.items()}
        self.call = replace(self.call, **unsaid)

    def plain(self) -> Game:
        """The game with the options that are called, and nothing else."""
        return resolve(self.game, GameCall(game=self.call.game, options=self.call.options), Rules())

    def _own_parts(self) -> dict[str, object]:
        game = self.plain()
        low = next((share for share in game.shares if share.low), None)
        return {
            "showdown": "-".join("low" if s.low else "high" for s in game.shares if not s.in_hole),
            "low": low.scale if low else "a5",
            "qualifier": low.qualifier if low else 0,
            "declare": any(isinstance(s, ChooseStep) and s.between == "shares" for s in game.steps),
            "limit": game.limit,
            "forced": game.forced,
        }

    def _now(self) -> dict[str, object]:
        said = {part: getattr(self.call, part) for part in self._own_parts()}
        return self._own_parts() | {k: value for k, value in said.items() if value is not None}

    def _draw_basics(self, pen: Pen, box: Box) -> None:
        wild, split, limit = _labelled(pen, box, "Wild", "Pot to", "Limit")
        self._draw_ranks(pen, wild, "wild")
        now = self._now()
        *cells, declare = split.columns([2, 2, 3, 4, 3])
        for (label, parts), cell in zip(SPLITS.items(), cells, strict=True):
            on = now["showdown"] == parts["showdown"]
            if parts["showdown"] == "high-low":
                on = on and bool(now["qualifier"]) == bool(parts["qualifier"])
            toggle(pen, cell, label, on, partial(self.change, **parts))
        toggle(pen, declare, "Declare", bool(now["declare"]), self._flip_declare)
        if self.game.has_betting:
            self._draw_part(pen, limit, "limit", {sentence(t): name for name, t in LIMITS.items()})
        else:
            pen.text(limit, "This game has no betting.", colour=theme.FAINT)

    def _draw_options(self, pen: Pen, box: Box) -> None:
        options = list(self.game.options.items())
        if not options:
            pen.text(box, "This game has no options.", colour=theme.FAINT, align="centre")
        for (name, option), cell in self._options.place(pen, box, options, columns=2):
            on = name in self.call.options
            toggle(pen, cell, option.label, on, partial(self._flip_option, name))

    def _draw_jokers(self, pen: Pen, box: Box) -> None:
        jokers, bug, cards = _labelled(pen, box, "Jokers", "Bug", "Cards")
        named = int(JOKER in self.call.wild + self.call.bug)
        counts = {f"{n or 'No'} joker{'s' * (n != 1)}": n for n in range(self.game.jokers, 5)}
        count = self.call.jokers or self.game.jokers or named
        chips(pen, jokers, counts, count, self._set_jokers)
        self._draw_ranks(pen, bug, "bug")
        single = [c for c in self.call.wild + self.call.bug if c[1:] and c != JOKER]
        one_wild, one_bug, clear = cards.columns(3)
        pen.button(one_wild, "One card wild…", partial(self._ask_card, "wild"), size=17)
        pen.button(one_bug, "One card the bug…", partial(self._ask_card, "bug"), size=17)
        on_tap = partial(self._take_back, *single) if single else None
        pen.button(clear, "Take them back", on_tap, detail=listed(single), size=17)

    def _draw_hands(self, pen: Pen, box: Box) -> None:
        low, qualifier, extras = _labelled(pen, box, "Low is", "Needs", "Extras")
        if "low" in str(self._now()["showdown"]):
            self._draw_part(pen, low, "low", {sentence(text): name for name, text in LOWS.items()})
            needs = {"Any low": 0, "Eight or better": 8, "Nine or better": 9}
            self._draw_part(pen, qualifier, "qualifier", needs)
        else:
            pen.text(low, "Nothing goes to a low hand in this call.", colour=theme.FAINT)
        for kind, cell in zip(EXTRA_HANDS, extras.columns(len(EXTRA_HANDS)), strict=True):
            chosen = tuple(k for k in EXTRA_HANDS if (k in self.call.extra_hands) != (k == kind))
            label, on = sentence(kind.replace("_", " ")), kind in self.call.extra_hands
            toggle(pen, cell, label, on, partial(self.change, extra_hands=chosen))

    def _draw_posts(self, pen: Pen, box: Box) -> None:
        forced, also = _labelled(pen, box, "To start", "Also")
        self._draw_part(pen, forced, "forced", FORCED)
        switches = {"Run it twice": "run_twice"}
        if self.posts:
            switches |= {"Straddle": "straddle", "Big-blind ante": "big_blind_ante"}
        for (label, part), cell in zip(switches.items(), also.columns(3), strict=False):
            on = getattr(self.call, part)
            toggle(pen, cell, label, on, partial(self.change, **{part: not on}))

    def _draw_part(self, pen: Pen, box: Box, part: str, choices: Mapping[str, object]) -> None:
        chips(pen, box, choices, self._now()[part], lambda value: self.change(**{part: value}))

    def _draw_ranks(self, pen: Pen, box: Box, power: str) -> None:
        own = {card for wild in self.plain().wilds if wild.power == power for card in wild.cards}
        for name, cell in zip([*RANKS, JOKER], box.columns([1] * 13 + [1.2], 2), strict=True):
            on_tap: OnTap = partial(self._flip_wild, power, name)
            if name in own:
                on_tap = partial(self._refuse_own, name)
            label = "Joker" if name == JOKER else name.replace("T", "10")
            on = name in own or name in getattr(self.call, power)
            if name == JOKER and power == "wild" and self.call.jokers:
                on = JOKER not in self.call.bug
            in_deck = name == JOKER or name in self.game.ranks
            toggle(pen, cell, label, on, on_tap if in_deck else None, size=20)

    def _refuse_own(self, name: str) -> None:
        raise Refusal(f"{self.game.name} is always played that way with {wild_name(name)}.")

    def _flip_wild(self, power: str, name: str) -> None:
        was = name in getattr(self.call, power)
        self._take_back(name)
        if not was:
            self.change(**{power: (*getattr(self.call, power), name)})
        elif name == JOKER and power == "wild":
            self.change(jokers=0)

    def _take_back(self, *names: str) -> None:
        self.change(
            wild=tuple(name for name in self.call.wild if name not in names),
            bug=tuple(name for name in self.call.bug if name not in names),
        )

    def _set_jokers(self, count: int) -> None:
        self.change(jokers=0 if count == self.game.jokers else count)
        if not count:
            self._take_back(JOKER)

    def _ask_card(self, power: str) -> OnTap:
        title = "Which card is wild?" if power == "wild" else "Which card is the bug?"
        taken = frozenset(self.call.wild + self.call.bug)
        return CardDialog(title, partial(self._flip_wild, power), taken, self.game.ranks)

    def _flip_declare(self) -> None:
        declare = not self._now()["declare"]
        self.change(declare=declare)
        if declare and not any(share.in_hole for share in self.plain().shares):
            self.change(showdown="high-low")

    def _flip_option(self, name: str) -> None:
        options, called = self.game.options, self.call.options
        group = options[name].group or name
        others = tuple(other for other in called if (options[other].group or other) != group)
        chosen = others if name in called else (*others, name)
        resolve(self.game, GameCall(game=self.call.game, options=chosen), Rules())  # or refuse
        self.change(options=chosen)


def _labelled(pen: Pen, box: Box, *labels: str) -> list[Box]:
    rows = []
    for label, row in zip(labels, box.rows(3), strict=False):
        caption, row = row.cut_left(66, 2)
        pen.text(caption.inset(2, 0), label, size=16, colour=theme.MUTED)
        rows.append(row)
    return rows
