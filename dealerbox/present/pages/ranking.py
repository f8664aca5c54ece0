"""The ranking page: what beats what in the game that is being played, and its rule card."""

from typing import Literal, TypeAlias

from msgspec import Struct

from dealerbox.cards import JOKER
from dealerbox.games.format import Game, Share
from dealerbox.games.rule_card import rule_card
from dealerbox.hand import Hand, wilds
from dealerbox.poker.judging import share_name
from dealerbox.present.frame import Frame
from dealerbox.present.view.model import CardView
from dealerbox.ranking import HandClass, Ranking, classes
from dealerbox.words import sentence

# A split pot has a chart for each half, "high" and "low". Otherwise the one chart is "hands".
RankingTabId: TypeAlias = Literal["hands", "high", "low", "rules"]


class ChartLine(Struct, frozen=True):
    """A kind of hand, such as a flush."""

    title: str
    example: tuple[CardView, ...]


class RankingTab(Struct, frozen=True):
    """The rules tab has a rule card, and every other has a chart."""

    id: RankingTabId
    label: str
    title: str  # of the page, while this tab is open
    chart: tuple[ChartLine, ...] = ()  # the best first
    rule_card: tuple[tuple[str, str], ...] = ()  # headings, each with its text


class RankingView(Struct, frozen=True):
    subtitle: str
    tabs: tuple[RankingTab, ...]


def ranking_view(frame: Frame) -> RankingView:
    """For the live hand or else the last one. Before any hand, the ordinary ranking."""
    hand, view = frame.hand, frame.view
    if hand is None:
        return RankingView(view.wilds, (_chart_tab("hands", "Hands", classes(Ranking())),))
    card = tuple((line.heading, line.text) for line in rule_card(hand.game, hand.rules))
    rules = RankingTab("rules", "Rules", "Rules", rule_card=card)
    subtitle = ". ".join(filter(None, [view.title, view.wilds]))
    return RankingView(subtitle, (*_chart_tabs(hand), rules))


def _chart_tabs(hand: Hand) -> list[RankingTab]:
    game = hand.game
    # A share that goes to a single face-down card has no ranking of hands.
    shares = {_tab_id(game, share): share for share in game.shares if not share.in_hole}
    return [
        _chart_tab(
            tab_id,
            sentence(share_name(game, share)) or "Hands",
            classes(wilds.ranking(hand, share), wild=bool(game.wilds)),
        )
        for tab_id, share in shares.items()
    ]


def _tab_id(game: Game, share: Share) -> RankingTabId:
    if len(game.shares) == 1:
        return "hands"
    return "low" if share.low else "high"


def _chart_tab(tab_id: RankingTabId, label: str, kinds: tuple[HandClass, ...]) -> RankingTab:
    chart = tuple(
        ChartLine(kind.title, tuple(CardView(card, wild=card == JOKER) for card in kind.example))
        for kind in kinds
    )
    return RankingTab(tab_id, label, f"{label}, best first", chart)
