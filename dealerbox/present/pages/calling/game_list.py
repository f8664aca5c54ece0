"""The games that may be called or copied, by family, and the calls that were made lately."""

from msgspec import Struct

from dealerbox.games.call import GameCall
from dealerbox.games.catalogue import Catalogue
from dealerbox.games.rule_card import call_summary
from dealerbox.present.frame import Frame
from dealerbox.present.pages.calling.call_draft import CallDraft
from dealerbox.refusal import Refusal

MOST_RECENT = 4
_FAMILY_TITLES = {
    "stud": "Stud",
    "flop": "Shared cards",
    "draw": "Draw",
    "home": "Home games",
    "bank": "Against the bank",
}


class ListedGame(Struct, frozen=True):
    """A game with the draft of its plain call or, if its file cannot be read, with the reason."""

    label: str
    draft: CallDraft | None
    mistake: str = ""


class GameGroup(Struct, frozen=True):
    title: str
    games: tuple[ListedGame, ...]  # in alphabetical order


class RecentCall(Struct, frozen=True):
    label: str
    draft: CallDraft


def game_groups(catalogue: Catalogue) -> tuple[GameGroup, ...]:
    """Every game. This reads the user's game files, so ask once and keep the answer."""
    families: dict[str, list[ListedGame]] = {family: [] for family in _FAMILY_TITLES}
    broken = []
    for key in catalogue.keys():  # noqa: SIM118 (a catalogue is not a dict)
        try:
            game = catalogue.game(key)
        except Refusal as refusal:
            broken.append(ListedGame(key, None, str(refusal)))
        else:
            families[game.family].append(ListedGame(game.name, CallDraft(game, GameCall(game=key))))
    groups = [(_FAMILY_TITLES[family], games) for family, games in families.items()]
    return tuple(
        GameGroup(title, tuple(sorted(games, key=lambda game: game.label)))
        for title, games in [*groups, ("Broken files", broken)]
        if games
    )


def recent_calls(frame: Frame, groups: tuple[GameGroup, ...]) -> tuple[RecentCall, ...]:
    """The latest first. A call of a game that is no longer listed is left out."""
    drafts = [listed.draft for group in groups for listed in group.games if listed.draft]
    games = {draft.call.game: draft.game for draft in drafts}
    calls = [call for call in frame.evening.recent_calls if call.game in games]
    recent = [CallDraft(games[call.game], call) for call in calls[:MOST_RECENT]]
    return tuple(RecentCall(_label(draft), draft) for draft in recent)


def next_dealer_words(frame: Frame) -> str:
    """Such as "Ann deals". Empty during a hand, or if nobody has the deal."""
    evening = frame.evening
    dealer = evening.ready.get(evening.dealer or 0)
    return f"{dealer} deals" if dealer and not evening.hand_live else ""


def _label(draft: CallDraft) -> str:
    """It also says what the call takes away, or two different calls would read alike."""
    parts = [call_summary(draft.game, draft.call)]
    if draft.call.declare is False:
        parts.append("no declaring")
    if draft.call.qualifier == 0:
        parts.append("no qualifier")
    return ", ".join(parts)
