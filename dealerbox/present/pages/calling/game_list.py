"""The games that may be called or copied: the first page, all of them by family, and a search."""

from msgspec import Struct

from dealerbox.games.call import GameCall
from dealerbox.games.catalogue import Catalogue, key_for
from dealerbox.games.format import DealStep, Game
from dealerbox.games.other_names import loosely, other_names_of
from dealerbox.games.rule_card import call_summary
from dealerbox.games.shares import hole_rule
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
_LIKE_HOLDEM, _LIKE_OMAHA = "Like hold'em", "Like Omaha"

# The library is far too big for one screen. These are on the first, with the user's own games.
_WELL_KNOWN = """
    five-card-stud six-card-stud seven-card-stud eight-card-stud stud-eight razz
    holdem short-deck omaha omaha-low omaha-eight omaha-three-board big-o
    straight-poker five-card-draw jacks-or-better old-draw badugi
    deuce-to-seven-single-draw deuce-to-seven-triple-draw
    anaconda baseball night-baseball cincinnati follow-the-queen high-chicago low-chicago
    iron-cross low-hole-wild money-only pineapple roll-your-own two-card-guts three-card-guts
    caribbean-stud let-it-ride pai-gow-poker three-card-poker
"""


class ListedGame(Struct, frozen=True):
    """A game with the draft of its plain call or, if its file cannot be read, with the reason."""

    key: str
    label: str
    draft: CallDraft | None
    mistake: str = ""
    on_first_page: bool = True


class GameGroup(Struct, frozen=True):
    title: str
    games: tuple[ListedGame, ...]  # in alphabetical order


class RecentCall(Struct, frozen=True):
    label: str
    draft: CallDraft


def list_games(catalogue: Catalogue) -> tuple[ListedGame, ...]:
    """Every game, in alphabetical order. This reads files, so ask once and keep the answer."""
    first_page = {*_WELL_KNOWN.split(), *catalogue.own_keys()}
    games = []
    for key in catalogue.keys():  # noqa: SIM118 (a catalogue is not a dict)
        try:
            game = catalogue.game(key)
        except Refusal as refusal:
            games.append(ListedGame(key, key, None, str(refusal)))
        else:
            draft = CallDraft(game, GameCall(game=key))
            games.append(ListedGame(key, game.name, draft, on_first_page=key in first_page))
    return tuple(sorted(games, key=lambda game: game.label))


def first_page(catalogue: Catalogue, games: tuple[ListedGame, ...]) -> tuple[GameGroup, ...]:
    """The favourites, and then the well-known games and the user's own, by family."""
    groups: dict[str, list[ListedGame]] = {
        "Favourites": [game for game in games if is_favourite(catalogue, game.key)],
        **{title: [] for title in _FAMILY_TITLES.values()},
        "Broken files": [game for game in games if not game.draft],
    }
    for game in games:
        if game.draft and game.on_first_page:
            groups[_FAMILY_TITLES[game.draft.game.family]].append(game)
    return _groups(groups)


def every_family(games: tuple[ListedGame, ...]) -> tuple[GameGroup, ...]:
    """Every game that can be read. Those with shared cards are so many that they make two."""
    titles = [_LIKE_HOLDEM, _LIKE_OMAHA, *_FAMILY_TITLES.values()]
    groups: dict[str, list[ListedGame]] = {title: [] for title in titles}
    for game in games:
        if game.draft:
            groups[_family_title(game.draft.game)].append(game)
    return _groups(groups)


def search(games: tuple[ListedGame, ...], text: str) -> tuple[ListedGame, ...]:
    """The games that have every typed word in one of their names. The nearest come first."""
    words = key_for(text).split("-")
    found = [(rank, game) for game in games if (rank := _nearness(game, words))]
    found.sort(key=lambda each: (-each[0], len(each[1].label)))
    return tuple(game for _, game in found)


def is_favourite(catalogue: Catalogue, key: str) -> bool:
    return key in catalogue.favourites.listed()


def toggle_favourite(catalogue: Catalogue, draft: CallDraft) -> None:
    """It may be refused, if the data folder cannot be written."""
    catalogue.favourites.toggle(draft.call.game)


def recent_calls(frame: Frame, listed: tuple[ListedGame, ...]) -> tuple[RecentCall, ...]:
    """The latest first. A call of a game that is no longer listed is left out."""
    games = {game.key: game.draft.game for game in listed if game.draft}
    calls = [call for call in frame.evening.recent_calls if call.game in games]
    recent = [CallDraft(games[call.game], call) for call in calls[:MOST_RECENT]]
    return tuple(RecentCall(_label(draft), draft) for draft in recent)


def next_dealer_words(frame: Frame) -> str:
    """Such as "Ann deals". Empty during a hand, or if nobody has the deal."""
    evening = frame.evening
    dealer = evening.ready.get(evening.dealer or 0)
    return f"{dealer} deals" if dealer and not evening.hand_live else ""


def _groups(groups: dict[str, list[ListedGame]]) -> tuple[GameGroup, ...]:
    return tuple(GameGroup(title, tuple(games)) for title, games in groups.items() if games)


def _family_title(game: Game) -> str:
    if game.family != "flop":
        return _FAMILY_TITLES[game.family]
    rules = [hole_rule(game, share) for share in game.shares]
    two_play = any(not isinstance(rule, str) and min(rule) == 2 for rule in rules)
    first_deal = next((step.faces for step in game.steps if isinstance(step, DealStep)), "")
    return _LIKE_OMAHA if two_play and len(first_deal) > 2 else _LIKE_HOLDEM


def _nearness(game: ListedGame, words: list[str]) -> int:
    """3 if a name is just these words, 2 if it begins with them, 1 if it has them, and else 0."""
    typed = "-".join(words)
    if not typed:
        return 0
    names = [key_for(name) for name in (game.label, game.key, *other_names_of(game.key))]
    if any(loosely(name) == loosely(typed) for name in names):
        return 3
    if any(name.startswith(typed) or loosely(name).startswith(loosely(typed)) for name in names):
        return 2
    return 1 if any(all(_has_word(name, word) for word in words) for name in names) else 0


def _has_word(name: str, word: str) -> bool:
    return word in name or loosely(word) in loosely(name)


def _label(draft: CallDraft) -> str:
    """It also says what the call takes away, or two different calls would read alike."""
    parts = [call_summary(draft.game, draft.call)]
    if draft.call.declare is False:
        parts.append("no declaring")
    if draft.call.qualifier == 0:
        parts.append("no qualifier")
    return ", ".join(parts)
