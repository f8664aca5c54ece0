"""The ranking page: what beats what in the game that is being played, and its rule card."""

from typing import TypeAlias

from msgspec import Struct

from dealerbox.cards import JOKER
from dealerbox.games.format import Share
from dealerbox.games.rule_card import rule_card
from dealerbox.games.share_words import can_make
from dealerbox.hand import Hand, wilds
from dealerbox.poker.judging import share_name
from dealerbox.present.frame import Frame
from dealerbox.present.view.model import CardView
from dealerbox.ranking import EXTRA_HANDS, HandClass, Ranking, classes
from dealerbox.words import sentence

# A split pot has a chart for each kind of hand, under its share's name. Otherwise the one chart is
# "hands". The last tab is "rules".
RankingTabId: TypeAlias = str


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
    called = hand.game_as_called or hand.game  # with every way that its dice could have fallen
    card = tuple((line.heading, line.text) for line in rule_card(called, hand.rules))
    rules = RankingTab("rules", "Rules", "Rules", rule_card=card)
    subtitle = ". ".join(filter(None, [view.title, view.wilds]))
    return RankingView(subtitle, (*_chart_tabs(hand), rules))


def _chart_tabs(hand: Hand) -> list[RankingTab]:
    game = hand.game
    charts: dict[tuple[HandClass, ...], str] = {}  # two shares may have the very same chart
    for share in game.shares:
        # A share that goes to points, or to a single face-down card, has no ranking of hands.
        if (share.high or share.low) and not share.last_resort:
            charts.setdefault(_chart(hand, share), share_name(game, share))
    by_name = {name: chart for chart, name in reversed(charts.items())}
    return [
        _chart_tab(name or "hands", sentence(name) or "Hands", by_name[name])
        for name in dict.fromkeys(charts.values())
    ]


def _chart(hand: Hand, share: Share) -> tuple[HandClass, ...]:
    """The classes that can win the share, and can be made with this game's cards."""
    game = hand.game
    kinds = classes(wilds.ranking(hand, share), wild=bool(game.wilds))
    runs = ("straight", "flush", "straight_flush", *EXTRA_HANDS)
    kinds = tuple(
        k for k in kinds if k.kind not in runs or game.wilds or can_make(game, share, k.kind)
    )
    names = [each.kind for each in kinds]
    if share.only in names:
        return (kinds[names.index(share.only)],)
    if share.least in names:
        return kinds[: names.index(share.least) + 1]
    return kinds[::-1] if share.reversed else kinds


def _chart_tab(tab_id: RankingTabId, label: str, kinds: tuple[HandClass, ...]) -> RankingTab:
    chart = tuple(
        ChartLine(kind.title, tuple(CardView(card, wild=card == JOKER) for card in kind.example))
        for kind in kinds
    )
    return RankingTab(tab_id, label, f"{label}, best first", chart)
