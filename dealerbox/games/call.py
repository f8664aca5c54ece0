"""The dealer's call: which game to deal next, and any variations, such as wild cards.

`resolve` merges the call into the game, so the engine sees one plain `Game` and nothing else.
"""

from typing import Annotated, Literal, TypeVar

from msgspec import Meta
from msgspec.structs import replace

from dealerbox.cards import JOKER, RANKS, UNKNOWN, parse_cards
from dealerbox.games.bomb_pots import with_boards_and_bomb
from dealerbox.games.format import (
    MOST_BOARDS,
    MOST_JOKERS,
    BetStep,
    ChooseStep,
    Data,
    Forced,
    Game,
    Limit,
    Part,
    Share,
    Step,
    Wild,
    declares,
)
from dealerbox.games.house_rules import Rules
from dealerbox.ranking import EXTRA_HANDS
from dealerbox.refusal import Refusal
from dealerbox.words import listed

P = TypeVar("P", bound=Part)

DEALER_BANKS = "The dealer"  # a value of `GameCall.bank`. Journals store it, so never reword it.


class GameCall(Data, frozen=True, kw_only=True):
    """What the dealer announces. Whatever is left out stays as the game has it."""

    game: str  # its key in the catalogue
    options: tuple[str, ...] = ()  # keys of the game's `options`
    showdown: Literal["high", "low", "high-low"] | None = None  # which hands win the pot
    low: Literal["a5", "a6", "27"] | None = None  # how low hands rank: see `ShareScale`
    qualifier: Literal[0, 8, 9] | None = None  # see `Share.qualifier`
    declare: bool | None = None  # players must say which half of a split pot they play for
    jokers: Annotated[int, Meta(ge=0, le=MOST_JOKERS)] = 0  # in the deck; 0 leaves the game's own
    wild: tuple[str, ...] = ()  # more wild cards, spelt as in `Wild.cards`
    bug: tuple[str, ...] = ()  # the same, for bugs: see `Wild.power`
    extra_hands: tuple[str, ...] = ()  # see `Share.extra_hands`
    limit: Limit | None = None
    forced: Forced | None = None
    straddle: bool = False  # the player after the big blind posts a third blind, of twice that
    big_blind_ante: bool = False  # the big blind pays one ante for the whole table
    run_twice: bool = False  # see `Game.run_twice`
    bank: str = ""  # a player's name, or DEALER_BANKS to pass it round; left out, the house
    bomb_pot: bool = False  # everyone antes, and the betting starts after the first board cards
    bomb_ante: Annotated[int, Meta(ge=0)] = 0  # in a bomb pot; 0 is two big blinds
    boards: Annotated[int, Meta(ge=1, le=MOST_BOARDS)] | None = None  # see `Game.boards`


def resolve(game: Game, call: GameCall, rules: Rules) -> Game:
    """The game as it will be played. Its `options` are the ones that were called."""
    called = _options(game, call)
    if game.banked:
        call = _against_the_bank(game, call)
    own_shares = _in_play(game.shares, called)
    shares = _shares(own_shares, call)
    wilds = _wilds(_in_play(game.wilds, called), call, game.jokers)
    names_joker = any(JOKER in wild.cards for wild in wilds)
    game = replace(
        game,
        name=game.name if shares == own_shares else _renamed(game.name, own_shares, shares),
        limit=call.limit or game.limit,
        forced=call.forced or game.forced,
        jokers=call.jokers or game.jokers or (1 if names_joker else 0),
        steps=_with_declaring(_in_play(game.steps, called), call, rules, len(shares)),
        on=_in_play(game.on, called),
        wilds=wilds,
        shares=shares,
        board_tie=game.board_tie if rules.board_tie == "game" else rules.board_tie,
        stud_open=game.stud_open if rules.stud_open == "game" else rules.stud_open,
        run_twice=game.run_twice or call.run_twice,
        wagers=_in_play(game.wagers, called),
        options={name: game.options[name] for name in called},
    )
    return with_boards_and_bomb(game, call.boards, bomb_pot=call.bomb_pot)


def showdown_of(shares: tuple[Share, ...]) -> str:
    """Which hands win these shares, as `GameCall.showdown` spells it: "high-low", for example."""
    return "-".join("low" if share.low else "high" for share in shares if not share.in_hole)


def selector(text: str) -> str:
    """A wild rank or card as typed ("10", "q", "K♥", "joker"), in its one spelling."""
    rank = text.strip().upper().replace("10", "T")
    if len(rank) == 1 and rank in RANKS:
        return rank
    try:
        (card,) = parse_cards(text)
    except (Refusal, ValueError):
        card = UNKNOWN
    if card == UNKNOWN:
        raise Refusal(f"{text!r} cannot be wild. Name a rank (2), a card (Kh) or the joker (Jk).")
    return card


def _against_the_bank(game: Game, call: GameCall) -> GameCall:
    """The part of a call that applies to a game against the bank.

    Limits and blinds mean nothing without a pot, so they are dropped. Anything that changes how
    hands rank would make the pay table wrong, so it is refused.
    """
    reranked = call.jokers or call.wild or call.bug or call.extra_hands or call.declare
    if reranked or call.showdown in ("low", "high-low"):
        raise Refusal(
            f"{game.name} has fixed odds, so no wild cards, lows or extra hands go on it."
        )
    if call.bomb_pot or call.boards:
        raise Refusal(f"{game.name} has no pot, so it cannot be a bomb pot or have two boards.")
    return GameCall(game=call.game, options=call.options, bank=call.bank)


def _renamed(name: str, own: tuple[Share, ...], called: tuple[Share, ...]) -> str:
    """When the call changes who wins, the name says so: "Seven-card stud, high-low"."""
    if showdown_of(own) == showdown_of(called):
        return name
    return f"{name[:50]}, {showdown_of(called)}"  # cut short to stay within a name's 60 letters


def _in_play(parts: tuple[P, ...], called: tuple[str, ...]) -> tuple[P, ...]:
    """The parts whose `when` and `unless` the called options satisfy, with those cleared."""
    return tuple(
        replace(part, when="", unless="") if part.when or part.unless else part
        for part in parts
        if (not part.when or any(name in called for name in part.when.split()))
        and not any(name in called for name in part.unless.split())
    )


def _options(game: Game, call: GameCall) -> tuple[str, ...]:
    """The called options, each once. Two from the same group are refused."""
    groups: dict[str, str] = {}
    for name in call.options:
        if name not in game.options:
            known = listed(game.options) or "none"
            raise Refusal(f"{game.name} has no option {name!r}. It has {known}.")
        other = groups.setdefault(game.options[name].group or name, name)
        if other != name:
            raise Refusal(f"The options {other} and {name} cannot both be called.")
    return tuple(groups.values())


def _shares(shares: tuple[Share, ...], call: GameCall) -> tuple[Share, ...]:
    """The shares of the pot under this call. One that goes to a hole card always stays."""
    if unknown := [kind for kind in call.extra_hands if kind not in EXTRA_HANDS]:
        raise Refusal(f"{unknown[0]!r} is not an extra hand: choose from {listed(EXTRA_HANDS)}.")
    if call.showdown:
        high = next((s for s in shares if not s.low and not s.in_hole), Share())
        low = next((s for s in shares if s.low), Share(scale="a5"))
        if call.showdown == "low":
            low = replace(low, qualifier=0)  # or the pot could be left with no winner
        hands = {"high": (high,), "low": (low,), "high-low": (high, low)}[call.showdown]
        shares = hands + tuple(share for share in shares if share.in_hole)
    if not shares:
        raise Refusal("With these options, the game has no way to win the pot.")
    return tuple(_share(share, call) for share in shares)


def _share(share: Share, call: GameCall) -> Share:
    if share.low:
        qualifier = share.qualifier if call.qualifier is None else call.qualifier
        return replace(share, scale=call.low or share.scale, qualifier=qualifier)
    if call.extra_hands and not share.in_hole:
        return replace(share, extra_hands=call.extra_hands)
    return share


def _wilds(own: tuple[Wild, ...], call: GameCall, own_jokers: int) -> tuple[Wild, ...]:
    """The game's own wild cards and those that are called, all in their one spelling."""
    wilds = list(own)
    if call.wild:
        wilds.append(Wild(cards=call.wild))
    if call.bug:
        wilds.append(Wild(cards=call.bug, power="bug"))
    wilds = [replace(w, cards=tuple(dict.fromkeys(map(selector, w.cards)))) for w in wilds]
    fully_wild = {card for wild in wilds if wild.power == "wild" for card in wild.cards}
    bugs = {card for wild in wilds if wild.power == "bug" for card in wild.cards}
    if both := sorted(fully_wild & bugs):
        raise Refusal(f"{both[0]} cannot be both wild and the bug.")
    if (call.jokers or own_jokers) and JOKER not in fully_wild | bugs:
        # A joker has no rank or suit of its own, so it is wild unless it was called the bug.
        wilds.append(Wild(cards=(JOKER,)))
    return tuple(wilds)


def _with_declaring(
    steps: tuple[Step, ...], call: GameCall, rules: Rules, share_count: int
) -> tuple[Step, ...]:
    """The steps, with the one for declaring put in or taken out as the call requires."""
    if call.declare and share_count != 2:
        raise Refusal("Declaring needs a pot that is split two ways: call high-low too.")
    others = tuple(step for step in steps if not declares(step))
    game_declares = len(others) < len(steps)
    declare = game_declares if call.declare is None else call.declare
    if not declare or share_count != 2:
        return others
    if game_declares and not rules.bet_after_declare:
        return steps
    declaration = ChooseStep(between="shares", street="Declare")
    bets = [step for step in others if isinstance(step, BetStep)]
    if bets and rules.bet_after_declare:
        return (*others, declaration, replace(bets[-1], street="", openers=""))
    return (*others, declaration)
