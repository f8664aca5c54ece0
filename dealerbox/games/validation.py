"""Whether a game's steps make sense together, so that every hand of it can be finished."""

from itertools import product
from math import prod
from typing import TypeGuard

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from dealerbox.cards import RANKS, SUITS
from dealerbox.games.bank_validation import bank_problem
from dealerbox.games.call import GameCall, resolve
from dealerbox.games.capacity import check_players
from dealerbox.games.chance_validation import check_chance, ways_to_come_out
from dealerbox.games.conditions import every_way, outcome_names, with_outcomes
from dealerbox.games.format import (
    MOST_CARDS,
    MOST_COLUMNS,
    BetStep,
    ChanceStep,
    ChooseStep,
    DealStep,
    DrawStep,
    Game,
    OfferStep,
    OvertakeStep,
    Part,
    PassStep,
    PayStep,
    RevealStep,
    Step,
)
from dealerbox.games.house_rules import Rules
from dealerbox.games.share_validation import cards_problem, check_shares
from dealerbox.plain_text import plain
from dealerbox.refusal import Refusal
from dealerbox.words import listed

MOST_BOARD = 21  # cards
MOST_EXTRA_CARDS = 20  # that one player could earn or buy, with the best possible luck
MOST_PARTS = 20  # entries in each of a game's lists, other than its steps and lines
MOST_CALLS = 256  # the ways to choose among its options, times the ways for chance to come out
MOST_LETTERS = 200  # in any text


def check_game(game: Game) -> None:
    """Check a game as written, and under every choice of its options."""
    check_parts(game)
    parts: tuple[Part, ...] = (*game.steps, *game.on, *game.wilds, *game.shares, *game.wagers)
    known = {*game.options, *outcome_names(game.steps)}
    for part in (*parts, *game.out):
        for name in (part.when + " " + part.unless).split():
            if name not in known:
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
    for key in ("on", "wilds", "shares", "out", "wagers", "options"):
        if len(getattr(game, key)) > MOST_PARTS:
            raise Refusal(f"`{key}` may have at most {MOST_PARTS} entries.")
    if not all(trigger.up for trigger in game.on):
        raise Refusal('Each entry of `on` needs a rank, such as up = "4".')
    if ways_to_come_out(game) > MOST_CALLS:
        raise Refusal(f"The steps of chance can come out in over {MOST_CALLS} ways. Drop some.")
    check_shares(game)
    check_chance(game)
    set_off = [trigger.step for trigger in game.on]
    for part in (game, *game.steps, *game.on, *game.wilds, *game.shares, *set_off):
        _check_letters(part)


def _check_letters(part: Struct) -> None:
    """Ranks, and which way up cards are dealt, are both written with a letter for each."""
    for key, value in asdict(part).items():
        if key in ("faces", "buys", "bank") and not set(value) <= set("DU"):
            raise Refusal(f"`{key}` needs a D for each card down and a U for each card up.")
        one_rank = key in ("openers", "up", "follows", "least_rank")
        if one_rank and value not in ("", *RANKS):
            raise Refusal(f"`{key}` needs one rank in capitals, with T for ten.")
        if (
            key in ("ranks", "qualifier", "holding")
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
    if prod(map(len, groups.values())) * ways_to_come_out(game) > MOST_CALLS:
        raise Refusal(f"The options can be called in over {MOST_CALLS} ways. Group or drop some.")
    return sorted((tuple(filter(None, names)) for names in product(*groups.values())), key=len)


class _Cards(Struct, frozen=True):
    """How many cards one player and the board have at some point in a hand."""

    down: int = 0
    up: int = 0
    board: int = 0
    unturned: int = 0  # of the board's cards, those that are still face down
    kept: int = 0  # more cards that the player may hold, by throwing away as few as are allowed

    @property
    def held(self) -> int:
        return self.down + self.up


def check_steps(game: Game) -> None:
    """Refuse a resolved game if some step cannot be done, however its chance comes out."""
    for way in every_way(game):
        try:
            _follow_cards(with_outcomes(game, way) if way else game)
        except Refusal as refusal:
            raise Refusal(f"{refusal} That is on {listed(way)}." if way else str(refusal)) from None


def _follow_cards(game: Game) -> None:
    """Follow one player's cards through a game, and refuse it if a step cannot be done.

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
            or _repeat_problem(step, game.steps[number:], earlier)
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
                kept=cards.kept,
            )
        case DrawStep(replace=False):
            thrown = min(cards.down, step.most)
            kept = cards.kept + max(0, thrown - step.least)
            return replace(cards, down=cards.down - thrown, kept=kept)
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
        case DealStep() if step.at and len(step.at) != step.board:
            return "needs one place in `at` for each board card"
        case DealStep() if step.board > MOST_CARDS:
            return f"deals over {MOST_CARDS} cards at once"
        case DealStep() if any(max(place) > MOST_COLUMNS for place in step.at):
            return f"makes the board over {MOST_COLUMNS} cards wide"
        case ChanceStep() if max(step.cards, default=0) > cards.board - cards.unturned:
            return "is settled by a board card that is not yet face up"
        case OvertakeStep() if not cards.down:
            return "has no face-down card to turn"
        case OfferStep() if not cards.held:
            return "offers a card before any has been dealt"
        case OfferStep() if len({(o.face, o.swap) for o in step.offers}) < len(step.offers):
            return "makes the same offer twice"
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


def _repeat_problem(step: Step, later: tuple[Step, ...], earlier: tuple[Step, ...]) -> str:
    """A step that comes again and again does so together with the round of betting after it."""
    repeats = isinstance(step, OvertakeStep) or (isinstance(step, OfferStep) and step.repeat)
    if repeats and not (later and isinstance(later[0], BetStep) and not later[0].openers):
        return "repeats, so the next step must be a round of betting that anyone may open"
    after_overtaking = bool(earlier) and isinstance(earlier[-1], OvertakeStep)
    if isinstance(step, BetStep) and step.opener == "ahead" and not after_overtaking:
        return "is started by whoever went ahead, so it must follow an `overtake` step"
    needs_hidden_cards = isinstance(step, PassStep | DrawStep | OvertakeStep)
    if needs_hidden_cards and any(isinstance(each, OvertakeStep) for each in earlier):
        return "needs face-down cards, which may all have been turned up by then"
    return ""


def _may_be_shared(step: Step) -> bool:
    return isinstance(step, DealStep) and step.shared_if_short


def _may_bring_extra_cards(game: Game, step: Step) -> bool:
    """Cards that are bought, or that an up card earns, are not in the count of cards needed."""
    if isinstance(step, PayStep):
        return bool(step.buys)
    if isinstance(step, OfferStep | OvertakeStep):
        return True
    return isinstance(step, DealStep) and bool(game.on) and "U" in step.faces


def _endless_problem(game: Game, held: int) -> str:
    """The deck ends a step that repeats, so only a redeal or a card's extra cards could go on."""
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


def _offers_more_cards(step: Step) -> TypeGuard[OfferStep]:
    return isinstance(step, OfferStep) and not all(offer.swap for offer in step.offers)


def _final_problem(game: Game, cards: _Cards) -> str:
    """Whether a hand can be made from the cards that there are after the last step."""
    if cards.unturned:
        return "leaves a board card face down"
    if cards.board > MOST_BOARD:
        return f"deals more than {MOST_BOARD} cards to the board"
    if not cards.held and game.has_cards:
        return "leaves a player with no cards"
    places = [place for step in game.steps if isinstance(step, DealStep) for place in step.at]
    if places and len(set(places)) != cards.board:
        return "must give every board card a place of its own in `at`, or give none"
    taken = sum(MOST_CARDS if s.repeat else 1 for s in game.steps if _offers_more_cards(s))
    if problem := cards_problem(game, cards.held, cards.held + cards.kept + taken, cards.board):
        return problem
    if any(isinstance(t.step, DealStep) and not t.step.faces for t in game.on):
        return "has an `on` step that deals nothing to the player"
    return ""
