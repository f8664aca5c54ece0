"""The shares of a game's pot: what each is called, and which cards play for it."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from dealerbox.cards import SUIT_NAMES
from dealerbox.games.format import ChanceStep, DealStep, Game, Lines, Share
from dealerbox.games.house_rules import Rules

LOWS = {"a5": "ace-to-five", "a6": "ace-to-six", "27": "deuce-to-seven"}
ARMS = ("top", "right", "bottom", "left", "centre")  # of a board laid out as a cross

HoleRule: TypeAlias = tuple[int, ...] | Literal["any", "all", "only"]  # see `FromHole`


def hole_rule(game: Game, share: Share) -> HoleRule:
    """The game's own `from_hole` is about five-card hands, so it leaves any other share free."""
    if share.from_hole is None:
        return (game.from_hole,) if game.from_hole and share.hand_size == 5 else "any"
    return (share.from_hole,) if isinstance(share.from_hole, int) else share.from_hole


def lines_of(game: Game, share: Share) -> Lines:
    """The sets of board cards that may play together. Empty if any may."""
    return share.lines or game.lines


def out_of_play(game: Game) -> set[int]:
    """The board cards, counted from 1, that an outcome has turned face down."""
    return {number for out in game.out if not out.conditional for number in out.cards}


def board_places(game: Game) -> list[tuple[float, float]]:
    """The column and row of each board card, from 1. Empty if the board is one plain row.

    It stops at a deal that depends on an outcome which is still to come.
    """
    places: list[tuple[float, float]] = []
    for step in game.steps:
        if isinstance(step, DealStep) and step.board:
            if step.conditional:
                break
            places += step.at
    return places


def is_cross(game: Game) -> bool:
    """Whether the board is five cards that lie as `ARMS` says, of which a row or a column plays."""
    cards = sum(step.board for step in game.steps if isinstance(step, DealStep))
    return len(game.lines) == 2 and cards == len(ARMS) and not board_places(game)


def leading_share(game: Game, rules: Rules) -> Share:
    """The share by which face-up cards are compared, to say who starts."""
    hands = [share for share in game.shares if share.high or share.low]
    preferred = [share for share in hands if share.leads]
    if rules.high_low_leads == "low":
        preferred += [share for share in hands if share.low and not share.qualifier]
    return (preferred or hands)[0] if hands else Share()


def share_names(shares: Sequence[Share]) -> list[str]:
    """What the table calls each share. No two that can count in one hand are called the same."""
    names = [share.name or _plain_name(share) for share in shares]
    if len(set(names)) == len(names):
        return names
    for better_name in (_by_kind_of_hand, _by_scale):
        names = [
            better_name(share, name) if not share.name and _clashes(shares, names, index) else name
            for index, (share, name) in enumerate(zip(shares, names, strict=True))
        ]
    return [
        f"{name} {index + 1}" if _clashes(shares, names, index) else name
        for index, name in enumerate(names)
    ]


def _clashes(shares: Sequence[Share], names: list[str], index: int) -> bool:
    """Two shares that both wait on an outcome are taken to be alternatives."""
    return any(
        name == names[index] and not (other.conditional and shares[index].conditional)
        for place, (other, name) in enumerate(zip(shares, names, strict=True))
        if place != index
    )


def _plain_name(share: Share) -> str:
    if share.last_resort:
        return "best hand"
    if share.in_hole:
        return SUIT_NAMES[share.suit][:-1]
    if share.scale == "points":
        return "points"
    return "low" if share.low or share.reversed else "high"


def _by_kind_of_hand(share: Share, name: str) -> str:
    if share.in_hole:
        return f"{share.scale.partition('-')[0]} {name}"
    if share.scale in ("badugi", "three-card"):
        return share.scale
    if share.only:
        return f"{name} {share.only.replace('_', ' ')}"
    if share.scale == "points" and not isinstance(share.points.aim, str):
        return f"{share.points.aim:g}"
    return f"hand {name}" if share.from_hole == "only" else name


def _by_scale(share: Share, name: str) -> str:
    return LOWS.get(share.scale, name)


def board_goes_by_place(game: Game) -> bool:
    """Whether it matters where each board card lies, and not only which cards are there."""
    laid_out = any(isinstance(step, DealStep) and step.at for step in game.steps)
    lowest = any(isinstance(step, ChanceStep) and step.by == "lowest" for step in game.steps)
    lines = any(lines_of(game, share) for share in game.shares)
    return laid_out or lowest or lines or bool(game.out)
