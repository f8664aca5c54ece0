"""What the table plays for: a set in one tap, each amount by itself, and the chips."""

from functools import partial

from msgspec.structs import replace

from dealerbox import evening as evenings
from dealerbox.evening import Colour, Evening, SetColours, SetMinimum, SetStakes, suggestions
from dealerbox.evening.chips import MOST_COLOURS
from dealerbox.money import Currency
from dealerbox.present.frame import Frame
from ui.touch.components.keyboard import TextDialog
from ui.touch.components.keypad import AmountDialog
from ui.touch.components.menus import Choice, MenuDialog
from ui.touch.pages.evening.parts import draw_chip, draw_paragraphs, together
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.lists import Pager, chips, toggle
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Page
from ui.touch.toolkit.pen import Pen

LIMITS = {
    "Each game's own": "game",
    "Fixed limit": "fixed",
    "Spread limit": "spread",
    "Pot limit": "pot",
    "No limit": "no",
}
AMOUNTS = {
    "chip": ("Smallest chip", "Pots are split down to this."),
    "ante": ("Ante", "Everyone pays it before a stud or draw hand."),
    "bring_in": ("Bring-in", "The forced first bet in stud."),
    "min_bet": ("Least bet", "The smallest bet in pot limit and no limit."),
    "small_blind": ("Small blind", "For hold'em, Omaha and other games with blinds."),
    "big_blind": ("Big blind", "For hold'em, Omaha and other games with blinds."),
    "small_bet": ("Small bet", "The early rounds in fixed limit, and the least in spread limit."),
    "big_bet": ("Big bet", "The later rounds in fixed limit, and the most in spread limit."),
}


class QuickStakes:
    """A currency, then one tap for the stakes and the chips."""

    def __init__(self) -> None:
        self._currency: Currency | None = None

    def draw(self, pen: Pen, box: Box, evening: Evening) -> None:
        currency = self._currency or evening.stakes.currency
        row, box = box.cut_top(56, 10)
        chips(
            pen, row, suggestions.CURRENCIES, currency, partial(setattr, self, "_currency"), size=16
        )
        hint, box = box.cut_bottom(44, 2)
        text = "These are the blinds. The ante, the bets and the chip colours follow from them."
        pen.text(hint, text, size=16, colour=theme.MUTED, align="centre", wrap=True)
        upper, lower = box.rows([3, 2], 10)
        kits = suggestions.stakes_kits(evening, currency)
        for kit, cell in zip(kits, upper.columns(len(kits)), strict=True):
            on = bool(evening.colours) and SetStakes(evening.stakes) in kit.events
            toggle(pen, cell, kit.label, on, _taking(kit), detail=kit.detail, size=23)
        other, home_game = lower.columns(2)
        keypad = AmountDialog(
            "The smallest chip",
            currency,
            lambda chip: _taking(suggestions.kit_from(evening, currency, chip)),
            least=1,
            text="It is the ante and the small blind. All the rest follows from it.",
        )
        pen.button(other, "Other stakes…", keypad, detail="type the smallest chip", size=23)
        kit = suggestions.mile_end_kit(evening)
        detail = f"house rules too: {kit.detail}"
        pen.button(home_game, kit.label, _taking(kit), detail=detail, size=23)


def _taking(kit: suggestions.SettingsPreset) -> OnTap:
    return together(kit.events, f"Stakes: {kit.label}")


class StakesPage(Page):
    title = "Stakes and chips"

    def __init__(self) -> None:
        self._tab = "Sets"
        self._quick, self._colours, self._notes = QuickStakes(), Pager(), Pager()

    def show(self, frame: Frame) -> None:
        evening, stakes = frame.evening, frame.evening.stakes
        blinds = f"{evening.money(stakes.small_blind)}/{evening.money(stakes.big_blind)}"
        self.subtitle = f"Ante {evening.money(stakes.ante)}, blinds {blinds}"
        self.subtitle += ". Changes count from the next hand." * evening.hand_live

    def draw(self, pen: Pen, box: Box) -> None:
        evening = self.frame.evening
        tabs, box = box.cut_bottom(56, 10)
        names = {name: name for name in ("Sets", "Each amount", "Chip colours")}
        chips(pen, tabs, names, self._tab, partial(setattr, self, "_tab"), size=20)
        if self._tab == "Sets":
            self._quick.draw(pen, box, evening)
        elif self._tab == "Each amount":
            _draw_amounts(pen, box, evening)
        else:
            self._draw_colours(pen, box, evening)

    def _draw_colours(self, pen: Pen, box: Box, evening: Evening) -> None:
        side, box = box.cut_right(250, 10)
        add, side = side.cut_top(56)
        room = len(evening.colours) < MOST_COLOURS
        pen.button(add, "Add a colour…", partial(_naming, evening) if room else None, tone="raise")
        pen.panel(side)
        notes = [(warning, theme.BAD) for warning in evenings.chip_warnings(evening)]
        notes.append((suggestions.stack_advice(evening), theme.TEXT))
        draw_paragraphs(pen, side.inset(10), self._notes, notes, 16)
        for colour, row in self._colours.place(pen, box, evening.colours, 66):
            _draw_colour(pen, row, evening, colour)


def _draw_amounts(pen: Pen, box: Box, evening: Evening) -> None:
    stakes = evening.stakes
    row, box = box.cut_top(56, 10)
    chips(pen, row, LIMITS, stakes.limit, lambda v: SetStakes(replace(stakes, limit=v)), size=16)
    cells = box.grid(4, 3)
    for (field, (name, text)), cell in zip(AMOUNTS.items(), cells, strict=False):
        keypad = AmountDialog(name, stakes.currency, partial(_setting, evening, field), text=text)
        _draw_setting(pen, cell, name, evening.money(getattr(stakes, field)), keypad)
    currency, minimum = box.rows(3)[-1].columns(2)
    known = {value: name for name, value in suggestions.CURRENCIES.items()}
    name = known.get(stakes.currency, stakes.currency.symbol)
    _draw_setting(pen, currency, "Currency", name, partial(_currencies, evening))
    keypad = AmountDialog(
        "Minimum buy-in",
        stakes.currency,
        SetMinimum,
        presets=[("No minimum", 0)],
        text="The least that a player may sit down with. A rebuy may be smaller.",
    )
    least = evening.money(evening.minimum_buy_in) if evening.minimum_buy_in else "None"
    _draw_setting(pen, minimum, "Minimum buy-in", least, keypad)


def _draw_setting(pen: Pen, box: Box, name: str, value: str, on_tap: OnTap) -> None:
    pen.panel(box, theme.RAISED)
    pen.target(box, name, on_tap)
    label, figure = box.middle(box.w - 28, min(box.h - 4, 60)).rows([2, 3], 0)
    pen.text(label, name, size=15, colour=theme.MUTED)
    pen.text(figure, value, size=min(28, figure.h - 6), bold=True)


def _setting(evening: Evening, field: str, amount: int) -> OnTap:
    stakes = suggestions.with_amount(evening.stakes, field, amount)
    return together([SetStakes(stakes)], f"{AMOUNTS[field][0]}: {evening.money(amount)}")


def _currencies(evening: Evening) -> OnTap:
    def taking(currency: Currency) -> OnTap:
        return SetStakes(replace(evening.stakes, currency=currency))

    def typed(symbol: str) -> OnTap:
        return taking(Currency(symbol, evening.stakes.currency.decimals))

    choices = [Choice(name, taking(c), c.text(1250)) for name, c in suggestions.CURRENCIES.items()]
    choices.append(Choice("Another symbol…", TextDialog("The symbol", typed, most=3)))
    return MenuDialog("Currency", choices)


def _draw_colour(pen: Pen, box: Box, evening: Evening, colour: Colour) -> None:
    others = tuple(other for other in evening.colours if other != colour)

    def changed(field: str, number: int) -> OnTap:
        return SetColours((*others, replace(colour, **{field: number})))

    pen.panel(box)
    remove, box = box.inset(6).cut_right(theme.TOUCH)
    pen.button(remove, f"Remove {colour.name}", SetColours(others), icon="close", tone="quiet")
    case, box = box.cut_right(112)
    worth, box = box.cut_right(124)
    chip, name = box.inset(4).cut_left(40, 10)
    draw_chip(pen, chip, colour.name)
    pen.text(name, colour.name, size=21, bold=True, wrap=True, may_shorten=True)
    title = f"One {colour.name} chip is worth"
    value = AmountDialog(title, evening.stakes.currency, partial(changed, "value"), least=1)
    pen.button(worth, evening.money(colour.value), value, detail="each")
    text = "With this, the box suggests only stacks that the case can give to eight players."
    title, presets = f"How many {colour.name} chips are there?", [("Not counted", 0)]
    many = AmountDialog(title, Currency(), partial(changed, "in_case"), presets=presets, text=text)
    pen.button(case, f"{colour.in_case:,}" if colour.in_case else "Any", many, detail="in the case")


def _naming(evening: Evening) -> OnTap:
    used, add = (
        {colour.name for colour in evening.colours},
        partial(suggestions.new_colour, evening),
    )
    choices = [Choice(name, add(name)) for name in suggestions.COLOUR_NAMES if name not in used]
    choices.append(Choice("Another…", TextDialog("The colour", lambda name: add(name.lower()))))
    return MenuDialog("Add a colour", choices)
