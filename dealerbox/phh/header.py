"""A record's fields, other than its actions, as the set-up of a hand."""

from decimal import Decimal
from typing import Any, TypeGuard

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from dealerbox.games.format import MOST_SEATS, Game, Limit
from dealerbox.games.house_rules import Rules
from dealerbox.games.stakes import Stakes
from dealerbox.hand.setup import Player, Setup, check_who_plays
from dealerbox.money import MOST_DECIMALS, MOST_MONEY, Currency
from dealerbox.refusal import Refusal

VARIANTS: dict[str, tuple[str, Limit]] = {
    "FT": ("holdem", "fixed"),
    "NT": ("holdem", "no"),
    "NS": ("short-deck", "no"),
    "PO": ("omaha", "pot"),
    "FO/8": ("omaha-eight", "fixed"),
    "F7S": ("seven-card-stud", "fixed"),
    "F7S/8": ("stud-eight", "fixed"),
    "FR": ("razz", "fixed"),
    "N2L1D": ("deuce-to-seven-single-draw", "no"),
    "F2L3D": ("deuce-to-seven-triple-draw", "fixed"),
    "FB": ("badugi", "fixed"),
}
BOTTOMLESS = 1000 * MOST_MONEY  # stands in for a stack of `inf`

Amount = int | Decimal
_FINEST = Decimal(1).scaleb(-MOST_DECIMALS)
_TOO_MUCH = "An amount is more than the box can count."


class Header(Struct, frozen=True):
    variant: str
    starting_stacks: tuple[Amount, ...]
    antes: tuple[Amount, ...] = ()
    blinds_or_straddles: tuple[Amount, ...] = ()
    ante_trimming_status: bool = False
    bring_in: Amount = 0
    small_bet: Amount | None = None
    big_bet: Amount | None = None
    min_bet: Amount | None = None
    limit: Limit | None = msgspec.field(default=None, name="_limit")
    spread: tuple[Amount, Amount] | None = msgspec.field(default=None, name="_spread")
    chip: Amount | None = msgspec.field(default=None, name="_chip")
    rules: str = msgspec.field(default="home", name="_rules")
    house: dict[str, Any] = msgspec.field(default_factory=dict, name="_house")
    call: dict[str, Any] = msgspec.field(default_factory=dict, name="_call")
    dead_blinds: tuple[Amount, ...] = msgspec.field(default=(), name="_dead_blinds")


def is_amount(value: object) -> TypeGuard[Amount]:
    return type(value) in (int, Decimal)  # `true` is an int too


def read_header(fields: dict[str, Any]) -> Header:
    try:
        header = msgspec.convert(fields, Header, builtin_types=(Decimal,))
    except msgspec.ValidationError as error:
        raise Refusal(f"A field is wrong: {error}.") from None
    count = len(header.starting_stacks)
    if not 2 <= count <= MOST_SEATS:
        raise Refusal(f"`starting_stacks` must list 2 to {MOST_SEATS} players, not {count}.")
    per_player = {
        "antes": header.antes,
        "blinds_or_straddles": header.blinds_or_straddles,
        "_dead_blinds": header.dead_blinds,
    }
    for name, amounts in per_player.items():
        if len(amounts) not in (0, count):
            raise Refusal(f"`{name}` must list all {count} players, as `starting_stacks` does.")
    return header


def currency_of(header: Header, bets: list[Decimal]) -> Currency:
    """Cents if any amount has a fraction, and finer still if it needs that."""
    amounts = [*header.starting_stacks, *header.antes, *header.blinds_or_straddles, *bets]
    amounts += header.dead_blinds
    sizes = (header.bring_in, header.small_bet, header.big_bet, header.min_bet, header.chip)
    amounts += [size for size in (*sizes, *(header.spread or ())) if size]
    amounts += [size for size in [header.house.get("min_bet")] if isinstance(size, Decimal)]
    places = max([_places(a) for a in amounts if isinstance(a, Decimal)], default=0)
    return Currency(decimals=max(places, 2) if places else 0)


def _places(amount: Decimal) -> int:
    if not amount.is_finite():
        return 0
    if not -MOST_MONEY <= amount <= MOST_MONEY:
        raise Refusal(_TOO_MUCH)
    if amount != amount.quantize(_FINEST):
        raise Refusal(f"An amount has more than {MOST_DECIMALS} decimal places.")
    return max(0, -int(amount.normalize().as_tuple().exponent))


def minor(amount: Amount, currency: Currency) -> int:
    """The amount in the currency's smallest unit, such as cents."""
    if type(amount) is int and not currency.decimals and 0 <= amount <= MOST_MONEY:
        return amount  # the usual case, taken quickly
    if isinstance(amount, Decimal) and not amount.is_finite():
        raise Refusal(f"{amount} is not an amount: only a stack may be `inf`.")
    units = int(amount * 10**currency.decimals)
    if not -MOST_MONEY <= units <= MOST_MONEY:
        raise Refusal(_TOO_MUCH)
    return units


def set_up(header: Header, game: Game, rules: Rules, currency: Currency, names: list[str]) -> Setup:
    players = _players(header, currency, names)
    blinds = [player.blind for player in players]
    stakes = _stakes(header, currency, game.limit, max(blinds[:2]) or max(blinds))
    stakes = replace(stakes, ante=max([player.ante for player in players]))
    dead_small = len(blinds) > 2 and not blinds[0] and blinds[1]
    missing = stakes.big_blind // 2 if dead_small else 0
    setup = Setup(game, rules, stakes, players, 0, header.ante_trimming_status, missing)
    check_who_plays(setup)
    return setup


def _players(header: Header, currency: Currency, names: list[str]) -> tuple[Player, ...]:
    count = len(header.starting_stacks)
    order = -1 if count == 2 else 1  # heads-up, the forced bets are listed button first
    antes = [minor(ante, currency) for ante in header.antes[::order]] or [0] * count
    blinds = [minor(b, currency) for b in header.blinds_or_straddles[::order]] or [0] * count
    if header.call.get("bomb_pot"):
        blinds = [0] * count  # some programs list the table's blinds, though nobody posts them
    dead = [minor(chips, currency) for chips in header.dead_blinds] or [0] * count
    stacks = [
        BOTTOMLESS
        if isinstance(stack, Decimal) and stack == Decimal("inf")
        else minor(stack, currency)
        for stack in header.starting_stacks
    ]
    if min(stacks) <= 0 or min(antes) < 0:
        raise Refusal("Every stack must be more than nothing, and no ante less than nothing.")
    if min(dead) < 0:
        raise Refusal("No amount in `_dead_blinds` may be less than nothing.")
    return tuple(
        [
            Player(names[n], n + 1, stacks[n], antes[n], blind, 0, dead[n])
            if blind >= 0
            else Player(names[n], n + 1, stacks[n], antes[n], 0, -blind, dead[n])  # a post
            for n, blind in enumerate(blinds)
        ]
    )


def _stakes(header: Header, currency: Currency, limit: Limit, big_blind: int) -> Stakes:
    least_bet = header.house.get("min_bet")
    if least_bet is not None and not is_amount(least_bet):
        raise Refusal("`_house.min_bet` must be an amount.")
    sizes: tuple[Amount | None, Amount | None]
    if limit == "spread":
        needs, sizes = "`_spread`", header.spread or (None, None)
    elif limit == "fixed":
        needs, sizes = "`small_bet` and `big_bet`", (header.small_bet, header.big_bet)
    else:
        needs, sizes = "`min_bet`", (least_bet or header.min_bet,) * 2
    if sizes[0] is None or sizes[1] is None:
        raise Refusal(f"A {limit}-limit hand needs {needs}.")
    small, big = minor(sizes[0], currency), minor(sizes[1], currency)
    stakes = Stakes(
        currency=currency,
        chip=1 if header.chip is None else minor(header.chip, currency),
        bring_in=minor(header.bring_in, currency),
        small_blind=big_blind // 2,
        big_blind=big_blind,
        small_bet=small,
        big_bet=big,
        min_bet=small,
    )
    stakes.check()
    return stakes
