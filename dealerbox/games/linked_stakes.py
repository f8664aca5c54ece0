"""Changing one amount of the stakes, and with it those that go by it.

    small blind --> big blind --> least bet
                              --> small bet --> big bet
                     bring-in --> small bet
    smallest chip --> any amount that it could not pay

An amount that the host has set higher than its usual size stays, for as long as it can. The amount
that was typed is never changed, and no order of typing passes through stakes that are refused.
"""

from msgspec.structs import replace

from dealerbox.games.stakes import Stakes

# Each comes after those that it goes by.
_PAID_IN_CHIPS = ("ante", "small_blind", "big_blind", "min_bet", "small_bet", "big_bet", "bring_in")


def with_amount(stakes: Stakes, field: str, amount: int) -> Stakes:
    """`field` names one of the amounts of `Stakes`."""
    changed = replace(stakes, **{field: amount})
    match field:
        case "chip" if amount > 0:
            return _in_whole_chips(changed)
        case "small_blind" if amount > stakes.big_blind:
            return with_amount(changed, "big_blind", 2 * amount)
        case "big_blind":
            return _after_big_blind(stakes, changed)
        case "bring_in" if amount > stakes.small_bet:
            return with_amount(changed, "small_bet", 2 * amount)
        case "small_bet":
            return _after_small_bet(stakes, changed)
        case "big_bet" if amount < stakes.small_bet:
            return replace(changed, small_bet=amount, bring_in=min(stakes.bring_in, amount))
    return changed


def _in_whole_chips(stakes: Stakes) -> Stakes:
    for field in _PAID_IN_CHIPS:
        amount = getattr(stakes, field)
        if amount % stakes.chip:
            stakes = with_amount(stakes, field, _rounded_up(amount, stakes.chip))
    return stakes


def _after_big_blind(old: Stakes, new: Stakes) -> Stakes:
    new = replace(new, small_blind=min(new.small_blind, new.big_blind))
    if not new.big_blind:  # no blinds at all, which says nothing about the bets
        return new
    new = replace(new, min_bet=_bet_for_big_blind(old.min_bet, old, new))
    return with_amount(new, "small_bet", _bet_for_big_blind(old.small_bet, old, new))


def _bet_for_big_blind(bet: int, old: Stakes, new: Stakes) -> int:
    """A bet is usually one big blind. One that was a part of the big blind stays that part."""
    if bet > old.big_blind:
        return max(bet, new.big_blind)
    in_proportion = max(1, bet * new.big_blind // old.big_blind)
    return min(_rounded_up(in_proportion, new.chip), new.big_blind)


def _after_small_bet(old: Stakes, new: Stakes) -> Stakes:
    """The big bet is usually two small bets, and the bring-in is never more than one."""
    if old.big_bet == 2 * old.small_bet or new.small_bet > old.big_bet:
        new = replace(new, big_bet=2 * new.small_bet)
    return replace(new, bring_in=min(new.bring_in, new.small_bet))


def _rounded_up(amount: int, chip: int) -> int:
    return amount + -amount % chip
