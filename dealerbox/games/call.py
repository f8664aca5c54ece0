"""The dealer's call: which game to deal next, and any variations, such as wild cards.

`resolve` merges the call into the game, so the engine sees one plain `Game` and nothing else.
"""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from dealerbox.cards import JOKER, RANKS, UNKNOWN, parse_cards
from dealerbox.games.bomb_pots import with_boards_and_bomb
from dealerbox.games.called_shares import showdown_of, with_low, with_showdown
from dealerbox.games.conditions import narrowed, outcome_names
from dealerbox.games.format import (
    MOST_BOARDS,
    MOST_JOKERS,
    BetStep,
    ChooseStep,
    Data,
    Forced,
    Game,
    Limit,
    Share,
    Step,
    Wild,
    declares,
)
from dealerbox.games.house_rules import Rules
from dealerbox.ranking import EXTRA_HANDS
from dealerbox.refusal import Refusal
from dealerbox.words import listed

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
    # A step of chance may itself be an option, and then its outcomes come only if it is called.
    to_come = outcome_names(narrowed(game.steps, called))
    own_shares = narrowed(game.shares, called, to_come)
    shares = _shares(own_shares, call)
    ordinary = tuple(share for share in shares if not share.last_resort)
    # The declarations name the only ways to win. Otherwise a last resort is asked about last.
    shares = ordinary if call.declare else (*ordinary, *(s for s in shares if s.last_resort))
    wilds = _wilds(narrowed(game.wilds, called), call, game.jokers)
    names_joker = any(JOKER in wild.cards for wild in wilds)
    game = replace(
        game,
        name=_renamed(game.name, own_shares, call),
        limit=call.limit or game.limit,
        forced=call.forced or game.forced,
        jokers=call.jokers or game.jokers or (1 if names_joker else 0),
        steps=_with_declaring(narrowed(game.steps, called, to_come), call, rules, shares),
        on=narrowed(game.on, called),
        out=narrowed(game.out, called, to_come),
        wilds=wilds,
        shares=shares,
        board_tie=game.board_tie if rules.board_tie == "game" else rules.board_tie,
        stud_open=game.stud_open if rules.stud_open == "game" else rules.stud_open,
        run_twice=game.run_twice or call.run_twice,
        wagers=narrowed(game.wagers, called),
        options={name: game.options[name] for name in called},
    )
    return with_boards_and_bomb(game, call.boards, bomb_pot=call.bomb_pot)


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


def _renamed(name: str, own: tuple[Share, ...], call: GameCall) -> str:
    """When the call changes who wins, the name says so: "Seven-card stud, high-low"."""
    if call.showdown in (None, showdown_of(own)):
        return name
    return f"{name[:50]}, {call.showdown}"  # cut short to stay within a name's 60 letters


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
    """The shares of the pot under this call."""
    if unknown := [kind for kind in call.extra_hands if kind not in EXTRA_HANDS]:
        raise Refusal(f"{unknown[0]!r} is not an extra hand: choose from {listed(EXTRA_HANDS)}.")
    # A low that is called to win alone has no qualifier, or the pot could be left with no winner.
    qualifier = 0 if call.showdown == "low" and call.qualifier is None else call.qualifier
    shares = with_low(shares, call.low, qualifier)
    if call.showdown:  # this may add a low, which is then of the kind that was called too
        shares = with_low(with_showdown(shares, call.showdown), call.low, qualifier)
    if not shares:
        raise Refusal("With these options, the game has no way to win the pot.")
    if not call.extra_hands:
        return shares
    return tuple(replace(s, extra_hands=call.extra_hands) if s.high else s for s in shares)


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
    steps: tuple[Step, ...], call: GameCall, rules: Rules, shares: tuple[Share, ...]
) -> tuple[Step, ...]:
    """The steps, with the one for declaring put in or taken out as the call requires."""
    share_count = len(shares)
    if call.declare and any(share.conditional for share in shares):
        raise Refusal("Nobody can declare in a game where chance decides how the pot is split.")
    if call.declare and share_count != 2:
        hint = ": call high-low too" if share_count < 2 else f", and this one has {share_count}"
        raise Refusal(f"Declaring needs a pot that is split two ways{hint}.")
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
