"""Whether a game's steps make sense together, so that every hand of it can be finished."""

from itertools import product
from math import prod

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from dealerbox.cards import RANKS, SUITS
from dealerbox.games.bank_validation import bank_problem
from dealerbox.games.call import GameCall, resolve
from dealerbox.games.capacity import check_players
from dealerbox.games.format import (
    BetStep,
    ChooseStep,
    DealStep,
    DrawStep,
    Game,
    Part,
    PassStep,
    PayStep,
    RevealStep,
    Step,
)
from dealerbox.games.house_rules import Rules
from dealerbox.plain_text import plain
from dealerbox.ranking import Ranking
from dealerbox.refusal import Refusal
from dealerbox.words import listed

MOST_HELD = 13  # cards that one player can make a hand from, the board's included
MOST_EXTRA_CARDS = 20  # that one player could earn or buy, with the best possible luck
MOST_PARTS = 20  # entries in each of a game's lists, other than its steps
MOST_CALLS = 256  # the ways to choose among its options
MOST_LETTERS = 200  # in any text


def check_game(game: Game) -> None:
    """Check a game as written, and under every choice of its options."""
    check_parts(game)
    parts: tuple[Part, ...] = (*game.steps, *game.on, *game.wilds, *game.shares, *game.wagers)
    for part in parts:
        for name in (part.when + " " + part.unless).split():
            if name not in game.options:
                raise Refusal(f"The option {name!r} is used but not listed under [options].")
    for options in _option_sets(game):
        try:
            resolved = resolve(game, GameCall(game=game.name, options=options), Rules())
            check_steps(resolved)
            check_players(resolved, Rules(), 2)
        except Refusal as refusal:
            called = f" That is with {listed(options)} called." if options else ""
            raise Refusal(f"{refusal}{called}") from None


def check_parts(game: Game) -> None:
    """The checks that do not depend on which options are called."""
    _check_texts(msgspec.to_builtins(game))
    for key in ("on", "wilds", "shares", "lines", "wagers", "options"):
        if len(getattr(game, key)) > MOST_PARTS:
            raise Refusal(f"`{key}` may have at most {MOST_PARTS} entries.")
    if not all(trigger.up for trigger in game.on):
        raise Refusal('Each entry of `on` needs a rank, such as up = "4".')
    if any(not line or len(set(line)) < len(line) for line in game.lines):
        raise Refusal("Each of `lines` must list board cards, and none of them twice.")
    for share in game.shares:
        Ranking(extra_hands=share.extra_hands)  # made only so that it refuses an unknown kind
    for part in (game, *game.steps, *game.on, *game.wilds, *(each.step for each in game.on)):
        _check_letters(part)


def _check_letters(part: Struct) -> None:
    """Ranks, and which way up cards are dealt, are both written with a letter for each."""
    for key, value in asdict(part).items():
        if key in ("faces", "buys", "bank") and not set(value) <= set("DU"):
            raise Refusal(f"`{key}` needs a D for each card down and a U for each card up.")
        one_rank = key in ("openers", "up", "follows")
        if one_rank and value not in ("", *RANKS):
            raise Refusal(f"`{key}` needs one rank in capitals, with T for ten.")
        if (
            key in ("ranks", "qualifier")
            and isinstance(value, str)
            and not set(value) <= set(RANKS)
        ):
            raise Refusal(f"`{key}` needs ranks in capitals, with T for ten.")


def _check_texts(value: object) -> None:
    if isinstance(value, dict | list | tuple):
        for each in value.items() if isinstance(value, dict) else value:
            _check_texts(each)
    elif isinstance(value, str) and (len(value) > MOST_LETTERS or plain(value) != value):
        raise Refusal(
            f"The text that starts {value[:30]!r} must be one line of up to {MOST_LETTERS} "
            "letters, with no control character."
        )


def _option_sets(game: Game) -> list[tuple[str, ...]]:
    """Every set of options that may be called.

    The smallest come first, so that a mistake is blamed on as few options as possible.
    """
    groups: dict[str, list[str]] = {}
    for name, option in game.options.items():
        groups.setdefault(option.group or name, [""]).append(name)
    if prod(map(len, groups.values())) > MOST_CALLS:
        raise Refusal(f"The options can be called in over {MOST_CALLS} ways. Group or drop some.")
    return sorted((tuple(filter(None, names)) for names in product(*groups.values())), key=len)


class _Cards(Struct, frozen=True):
    """How many cards one player and the board have at some point in a hand."""

    down: int = 0
    up: int = 0
    board: int = 0
    unturned: int = 0  # of the board's cards, those that are still face down

    @property
    def held(self) -> int:
        return self.down + self.up


def check_steps(game: Game) -> None:
    """Follow one player's cards through a resolved game, and refuse it if a step cannot be done.

    Each `_problem` function returns the rest of a sentence, or "" if it finds nothing wrong.
    """
    deals = [step for step in game.steps if isinstance(step, DealStep)]
    if any(deal.shared_if_short for deal in deals[:-1]):
        raise Refusal(f"Only the last deal of {game.name} may be shared if the deck is short.")
    cards = _Cards()
    for number, step in enumerate(game.steps, 1):
        earlier = game.steps[: number - 1]
        if problem := (
            _cards_problem(step, cards)
            or _bet_problem(game, step, earlier)
            or _shortage_problem(game, step, earlier)
        ):
            raise Refusal(f"Step {number} of {game.name} {problem}.")
        cards = _cards_after(step, cards)
    if problem := (
        _final_problem(game, cards) or bank_problem(game) or _endless_problem(game, cards.held)
    ):
        raise Refusal(f"{game.name} {problem}.")


def _cards_after(step: Step, cards: _Cards) -> _Cards:
    match step:
        case DealStep():
            return _Cards(
                down=cards.down + step.faces.count("D"),
                up=cards.up + step.faces.count("U"),
                board=cards.board + step.board,
                unturned=cards.unturned + step.board if step.face_down else cards.unturned,
            )
        case DrawStep(replace=False):
            return replace(cards, down=max(0, cards.down - step.most))
        case RevealStep(of="hands"):
            return replace(cards, down=cards.down - 1, up=cards.up + 1)
        case RevealStep():
            return replace(cards, unturned=cards.unturned - 1)
    return cards


def _cards_problem(step: Step, cards: _Cards) -> str:
    match step:
        case DealStep() if bool(step.faces) == bool(step.board):
            return "must deal either to the players (faces) or to the board"
        case DealStep() if step.shared_if_short and len(step.faces) != 1:
            return "can share only a single card"
        case DealStep() if step.board and cards.unturned and not step.face_down:
            return "deals a board card face up before the face-down ones are turned"
        case DrawStep() if step.least > min(step.most, cards.down) or not cards.down:
            return "throws away more face-down cards than a player has or may"
        case PassStep() if step.count > cards.down:
            return "passes more face-down cards than a player has"
        case RevealStep() if not (cards.down if step.of == "hands" else cards.unturned):
            return "has no face-down card to turn"
    return ""


def _bet_problem(game: Game, step: Step, earlier: tuple[Step, ...]) -> str:
    if not isinstance(step, BetStep) or (step.may_raise and not step.openers):
        return ""
    first = not any(isinstance(each, BetStep) for each in earlier)
    if step.openers and not first:
        return "asks for openers, which only the first round of betting can"
    if step.openers and not step.may_raise:
        return "asks for openers but lets nobody bet, so it would be dealt again for ever"
    brought_in = step.opener == "bring-in" and game.stud_open != "high_free"
    has_forced_bet = first and (game.forced != "antes" or brought_in)  # which players can call
    if not (step.may_raise or step.may_check or has_forced_bet):
        return "lets nobody check or bet"
    return ""


def _shortage_problem(game: Game, step: Step, earlier: tuple[Step, ...]) -> str:
    """The engine's remedies for a deck that runs short apply only after a round of betting."""
    if isinstance(step, PassStep) and any(map(_may_be_shared, earlier)):
        return "passes cards after a deal that may have been shared"
    if not isinstance(step, DealStep) or any(isinstance(each, BetStep) for each in earlier):
        return ""
    after_extra_cards = any(_may_bring_extra_cards(game, each) for each in earlier)
    if step.shared_if_short or (after_extra_cards and len(step.faces) == 1):
        return "may find the deck short, so it needs a round of betting before it"
    return ""


def _may_be_shared(step: Step) -> bool:
    return isinstance(step, DealStep) and step.shared_if_short


def _may_bring_extra_cards(game: Game, step: Step) -> bool:
    """Cards that are bought, or that an up card earns, are not in the count of cards needed."""
    if isinstance(step, PayStep):
        return bool(step.buys)
    return isinstance(step, DealStep) and bool(game.on) and "U" in step.faces


def _endless_problem(game: Game, held: int) -> str:
    """Steps run once, so only a redeal or a card that brings more cards could go on and on."""
    openers = next((step.openers for step in game.steps if isinstance(step, BetStep)), "")
    if openers and not (held > 1 and set(game.ranks) & set(RANKS[RANKS.index(openers) :])):
        return "asks for openers that nobody could hold, so it would be dealt again for ever"
    if game.losers_match and not any(map(_lets_players_out, game.steps)):
        return "has losers match the pot but lets nobody drop out, so it would go on for ever"
    bought = sum(len(step.buys) for step in game.steps if isinstance(step, PayStep))
    earned = sum(len(t.step.buys if isinstance(t.step, PayStep) else t.step.faces) for t in game.on)
    if bought + len(SUITS) * earned > MOST_EXTRA_CARDS:  # a trigger can fire once for each suit
        return f"could give one player over {MOST_EXTRA_CARDS} extra cards, by `on` and `buys`"
    return ""


def _lets_players_out(step: Step) -> bool:
    match step:
        case ChooseStep(between="in-or-out") | BetStep(may_raise=True) | PayStep(buys=""):
            return True
    return False


def _final_problem(game: Game, cards: _Cards) -> str:
    """Whether a hand can be made from the cards that there are after the last step."""
    held, board = cards.held, cards.board
    named = [*(n for line in game.lines for n in line), *(w.board_card for w in game.wilds)]
    if cards.unturned:
        return "leaves a board card face down"
    if max(named, default=0) > board:
        return f"names board card {max(named)}, but deals only {board}"
    if held + board > MOST_HELD:
        return f"gives a player more than {MOST_HELD} cards to choose from"
    if not held and any(isinstance(step, DealStep) for step in game.steps):
        return "leaves a player with no cards"
    shortest_line = min(map(len, game.lines), default=board)
    if game.from_hole and (game.from_hole > held or 5 - game.from_hole > shortest_line):
        return f"has too few cards for exactly {game.from_hole} from the hand to make five"
    if any(isinstance(t.step, DealStep) and not t.step.faces for t in game.on):
        return "has an `on` step that deals nothing to the player"
    return ""
