"""Which board card has which number, for a rule card that names board cards by their numbers."""

from collections.abc import Sequence
from typing import TypeAlias

from dealerbox.games.conditions import chance_steps, every_way, with_outcomes
from dealerbox.games.format import DealStep, Game
from dealerbox.games.shares import ARMS, is_cross
from dealerbox.words import listed

Layout: TypeAlias = dict[int, tuple[float, float]]  # each card's column and row, by its number


def numbering_words(game: Game) -> str:
    """Empty if no rule of the game names a board card by its number."""
    if not _names_cards_by_number(game):
        return ""
    if is_cross(game):
        arms = [f"{number} the {arm}" for number, arm in enumerate(ARMS[1:], 2)]
        return f"It is a cross. Card 1 is the {ARMS[0]}, {listed(arms)}."
    if not any(step.at for step in game.steps if isinstance(step, DealStep)):
        return "Its cards are numbered from the left, in the order dealt."
    # A roll or a card may decide where the later cards go, so a game can have several layouts.
    layouts = dict.fromkeys(_layout_words(with_outcomes(game, way)) for way in every_way(game))
    sentences, told_block = [], None
    for block, rest in layouts:
        if block == told_block:
            sentences.append(f"Or {rest or 'no more are dealt'}.")
            continue
        sentences.append(f"{'Or its' if told_block else 'Its'} cards are numbered {block}.")
        if rest:
            sentences.append(f"Then {rest}.")
        told_block = block
    return " ".join(sentences)


def _names_cards_by_number(game: Game) -> bool:
    return bool(
        game.lines
        or game.out
        or any(share.lines for share in game.shares)
        or any(wild.board_card for wild in game.wilds)
        or any(step.cards for step in chance_steps(game.steps))
    )


def _layout_words(game: Game) -> tuple[str, str]:
    """The first cards, as far as they make whole rows; and where each later deal is put."""
    deals = [step.at for step in game.steps if isinstance(step, DealStep) and step.at]
    placed: Layout = {}
    block = ""
    rest: list[str] = []
    for places in deals:
        dealt = dict(enumerate(places, len(placed) + 1))
        if not placed or (not rest and _is_rectangle(placed | dealt)):
            block = _rows_words(placed | dealt)
        else:
            rest.append(_deal_words(dealt, placed))
        placed |= dealt
    return block, ", and ".join(rest)


def _is_rectangle(layout: Layout) -> bool:
    columns, rows = (set(each) for each in zip(*layout.values(), strict=True))
    return len(columns) * len(rows) == len(layout)


def _rows_words(layout: Layout) -> str:
    from_the_left = sorted(layout, key=lambda number: layout[number])
    rows = [
        "-".join(str(number) for number in from_the_left if layout[number][1] == row)
        for row in sorted({row for _, row in layout.values()})
    ]
    return f"in rows, from the top: {listed(rows)}" if rows[1:] else f"from the left: {rows[0]}"


def _deal_words(dealt: Layout, earlier: Layout) -> str:
    columns, rows = zip(*dealt.values(), strict=True)
    old_columns, old_rows = zip(*earlier.values(), strict=True)
    if len(set(columns)) == 1 and columns[0] > max(old_columns):
        return _in_order(sorted(dealt, key=lambda number: dealt[number]), "to the right", "top")
    if len(set(rows)) == 1 and rows[0] > max(old_rows):
        return _in_order(sorted(dealt, key=lambda number: dealt[number]), "below", "left")
    return listed(
        f"{number} goes in column {column:g} of row {row:g}"
        for number, (column, row) in dealt.items()
    )


def _in_order(numbers: Sequence[int], where: str, start: str) -> str:
    if len(numbers) == 1:
        return f"{numbers[0]} goes {where}"
    return f"{listed(map(str, numbers))} go {where}, from the {start}"
