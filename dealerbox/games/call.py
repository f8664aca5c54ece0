"""The dealer's call: a game from the library, and whatever is laid on top of it.

`resolve` folds the call into the game, so the engine sees one plain `Game` and nothing else.
"""

from typing import Annotated, Literal, TypeVar

from msgspec import Meta
from msgspec.structs import replace

from dealerbox.cards import JOKER, RANKS, parse_cards
from dealerbox.games.format import (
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
)
from dealerbox.games.house_rules import Rules
from dealerbox.ranking import EXTRA_HANDS
from dealerbox.refusal import Refusal
from dealerbox.words import listed

P = TypeVar("P", bound=Part)

DEALER_BANKS = "The dealer"


class GameCall(Data, frozen=True, kw_only=True):
    """Whatever is left out stays as the game has it."""

    game: str
    options: tuple[str, ...] = ()
    showdown: Literal["high", "low", "high-low"] | None = None
    low: Literal["a5", "a6", "27"] | None = None
    qualifier: Literal[0, 8, 9] | None = None
    declare: bool | None = None
    jokers: Annotated[int, Meta(ge=0, le=4)] = 0
    wild: tuple[str, ...] = ()
    bug: tuple[str, ...] = ()
    extra_hands: tuple[str, ...] = ()
    limit: Limit | None = None
    forced: Forced | None = None
    straddle: bool = False
    big_blind_ante: bool = False
    run_twice: bool = False
    bank: str = ""  # a player's name, or DEALER_BANKS to pass it round; left out, the house


def resolve(game: Game, call: GameCall, rules: Rules) -> Game:
    """The game as it will be played. Its `options` are the ones that were called."""
    called = _options(game, call)
    if game.banked:
        call = _against_the_bank(game, call)
    own_shares = _kept(game.shares, called)
    shares = _shares(own_shares, call)
    wilds = _wilds(_kept(game.wilds, called), call, game.jokers)
    names_joker = any(JOKER in wild.cards for wild in wilds)
    return replace(
        game,
        name=game.name if shares == own_shares else _renamed(game.name, own_shares, shares),
        limit=call.limit or game.limit,
        forced=call.forced or game.forced,
        jokers=call.jokers or game.jokers or int(names_joker),
        steps=_steps(_kept(game.steps, called), call, rules, len(shares)),
        on=_kept(game.on, called),
        wilds=wilds,
        shares=shares,
        board_tie=game.board_tie if rules.board_tie == "game" else rules.board_tie,
        stud_open=game.stud_open if rules.stud_open == "game" else rules.stud_open,
        run_twice=game.run_twice or call.run_twice,
        wagers=_kept(game.wagers, called),
        options={name: game.options[name] for name in called},
    )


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
        card = "??"
    if card == "??":
        raise Refusal(f"{text!r} cannot be wild. Name a rank (2), a card (Kh) or the joker (Jk).")
    return card


def _against_the_bank(game: Game, call: GameCall) -> GameCall:
    """Limits and blinds mean nothing without a pot, and other rankings would break the odds."""
    reranked = call.jokers or call.wild or call.bug or call.extra_hands or call.declare
    if reranked or call.showdown in ("low", "high-low"):
        raise Refusal(
            f"{game.name} has fixed odds, so no wild cards, lows or extra hands go on it."
        )
    return GameCall(game=call.game, options=call.options, bank=call.bank)


def _renamed(name: str, own: tuple[Share, ...], called: tuple[Share, ...]) -> str:
    """When the call changes who wins, the name says so: "Seven-card stud, high-low"."""
    if showdown_of(own) == showdown_of(called):
        return name
    return f"{name[:50]}, {showdown_of(called)}"  # cut short to stay within a name's 60 letters


def _kept(parts: tuple[P, ...], called: tuple[str, ...]) -> tuple[P, ...]:
    """`when` needs one of the options that it lists, and `unless` needs none of them."""
    return tuple(
        replace(part, when="", unless="") if part.when or part.unless else part
        for part in parts
        if (not part.when or any(name in called for name in part.when.split()))
        and not any(name in called for name in part.unless.split())
    )


def _options(game: Game, call: GameCall) -> tuple[str, ...]:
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
    if unknown := [kind for kind in call.extra_hands if kind not in EXTRA_HANDS]:
        raise Refusal(f"{unknown[0]!r} is not an extra hand: choose from {listed(EXTRA_HANDS)}.")
    if call.showdown:
        high = next((s for s in shares if not s.low and not s.in_hole), Share())
        low = next((s for s in shares if s.low), Share(scale="a5"))
        if call.showdown == "low":
            low = replace(low, qualifier=0)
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


def _wilds(wilds: tuple[Wild, ...], call: GameCall, jokers: int) -> tuple[Wild, ...]:
    wilds += (Wild(cards=call.wild),) * bool(call.wild)
    wilds += (Wild(cards=call.bug, power="bug"),) * bool(call.bug)
    wilds = tuple(replace(w, cards=tuple(dict.fromkeys(map(selector, w.cards)))) for w in wilds)
    full = {card for wild in wilds if wild.power == "wild" for card in wild.cards}
    bugs = {card for wild in wilds if wild.power == "bug" for card in wild.cards}
    if both := sorted(full & bugs):
        raise Refusal(f"{both[0]} cannot be both wild and the bug.")
    if (call.jokers or jokers) and JOKER not in full | bugs:
        wilds += (Wild(cards=(JOKER,)),)  # nobody shuffles in a joker to be a blank
    return wilds


def _steps(steps: tuple[Step, ...], call: GameCall, rules: Rules, shares: int) -> tuple[Step, ...]:
    if call.declare and shares != 2:
        raise Refusal("Declaring needs a pot that is split two ways: call high-low too.")
    plain = tuple(s for s in steps if not (isinstance(s, ChooseStep) and s.between == "shares"))
    declare = plain != steps if call.declare is None else call.declare
    if not declare or shares != 2:
        return plain
    if plain != steps and not rules.bet_after_declare:
        return steps
    bets = [step for step in plain if isinstance(step, BetStep)]
    again = (replace(bets[-1], street="", openers=""),) if bets and rules.bet_after_declare else ()
    return (*plain, ChooseStep(between="shares", street="Declare"), *again)
