"""The colours of the table's chips: what each is worth, and how many the case holds."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from dealerbox import evening as evenings
from dealerbox.evening import Colour, Evening, SetColours, suggestions
from dealerbox.evening.chips import MOST_COLOURS
from dealerbox.money import Currency
from dealerbox.present.frame import Frame
from dealerbox.present.pages.evening.records import AmountQuestion, PageButton, PageMenu


class ColourRow(Struct, frozen=True):
    colour: Colour
    value: str
    value_question: AmountQuestion
    in_case: str
    in_case_question: AmountQuestion
    remove: SetColours


class ChipColours(Struct, frozen=True):
    rows: tuple[ColourRow, ...]
    add: PageButton
    warnings: tuple[str, ...]
    advice: str  # what to hand over for the usual buy-in


def chip_colours(frame: Frame) -> ChipColours:
    evening = frame.evening
    has_room = len(evening.colours) < MOST_COLOURS
    return ChipColours(
        tuple(_row(evening, colour) for colour in evening.colours),
        PageButton("Add a colour…", _unused_colours(evening) if has_room else None, tone="raise"),
        evenings.chip_warnings(evening),
        suggestions.stack_advice(evening),
    )


def add_colour(frame: Frame, typed_name: str) -> SetColours:
    return suggestions.new_colour(frame.evening, typed_name.lower())


def change_colour(
    frame: Frame, colour: Colour, field: Literal["value", "in_case"], number: int
) -> SetColours:
    changed = replace(colour, **{str(field): number})
    return SetColours((*_others(frame.evening, colour), changed))


def _others(evening: Evening, colour: Colour) -> tuple[Colour, ...]:
    return tuple(other for other in evening.colours if other != colour)


def _row(evening: Evening, colour: Colour) -> ColourRow:
    worth = f"One {colour.name} chip is worth"
    return ColourRow(
        colour=colour,
        value=evening.money(colour.value),
        value_question=AmountQuestion(worth, evening.stakes.currency, least=1),
        in_case=f"{colour.in_case:,}" if colour.in_case else "Any",
        in_case_question=AmountQuestion(
            f"How many {colour.name} chips are there?",
            Currency(),
            presets=(("Not counted", 0),),
            text="With this, the box suggests only stacks that the case can give to eight players.",
        ),
        remove=SetColours(_others(evening, colour)),
    )


def _unused_colours(evening: Evening) -> PageMenu:
    used = {colour.name for colour in evening.colours}
    unused = [name for name in suggestions.COLOUR_NAMES if name not in used]
    buttons = [PageButton(name, suggestions.new_colour(evening, name)) for name in unused]
    return PageMenu("Add a colour", (*buttons, PageButton("Another…", "type_colour_name")))
