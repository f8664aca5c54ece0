"""The players who may have put in more or less than a reading says, before they folded."""

from collections.abc import Iterator

from dealerbox.sensing.betting.ledger import Ledger, is_a_bet, left_no_sign
from dealerbox.sensing.betting.readings import Act
from dealerbox.sensing.observations import A_CHIP, FOREVER, NEVER
from dealerbox.sensing.timings import TIMINGS


def doubtful_seats(ledger: Ledger, *, strict: bool) -> Iterator[int]:
    answered = [seat for seat, _ in ledger.setting.told.folded_after]
    for act in ledger.acts:
        seat = act.move.seat
        if act.move.kind != "fold" or seat in answered or not act.move.adds:
            continue
        bets = [bet for bet in ledger.bets if bet.move.seat == seat]
        if (
            ledger.has_unexplained_load(seat)
            or not all(map(ledger.was_counted, bets))
            or any(_chips_came_after_a_raise(ledger, bet) for bet in bets)
            or may_have_called_first(ledger, act)
            or (act is ledger.acts[-1] and _winner_bet_more(ledger))
            or (strict and _folded_after_a_second_lap(ledger, seat))
            or (strict and any(_may_have_called_an_unseen_raise(ledger, bet) for bet in bets))
            or (strict and _may_have_called_stray_chips(ledger, act))
            or (strict and _may_have_met_a_smaller_raise(ledger, act))
        ):
            yield seat


def may_have_called_first(ledger: Ledger, fold: Act) -> bool:
    """A call that is only spoken, and a fold to a later raise, look like a fold in turn."""
    raises = _raises_after(ledger, fold)
    if not raises or fold.move.seat in ledger.reading.thrown:
        return False
    return not NEVER < fold.at < raises[0].at


def _chips_came_after_a_raise(ledger: Ledger, bet: Act) -> bool:
    """The reading then has the bet as spoken. But the load may be only a card protector."""
    return any(NEVER < act.at < bet.at for act in _raises_after(ledger, bet))


def _raises_after(ledger: Ledger, act: Act) -> list[Act]:
    later = ledger.acts[ledger.acts.index(act) + 1 :]
    return [each for each in later if each.move.kind == "raise"]


def _winner_bet_more(ledger: Ledger) -> bool:
    """If all have folded to more chips than the reading has, someone may have raised first."""
    winner, *others = ledger.line.stayers
    if others:
        return False
    if winner not in ledger.line.guesses and ledger.is_overpaid(winner):
        return True
    return ledger.has_unexplained_chips(winner)


def _may_have_called_an_unseen_raise(ledger: Ledger, bet: Act) -> bool:
    """Two chips may be a call of 2 or a raise to 6, and so may those of all who came after."""
    so_far = ledger.acts[: ledger.acts.index(bet) + 1]
    same_amount = [act for act in so_far if act.move.total == bet.move.total]
    return ledger.setting.big_bets and any(map(ledger.may_be_a_raise, same_amount))


def _may_have_called_stray_chips(ledger: Ledger, fold: Act) -> bool:
    """A load that the reading sets aside may be the round's first bet, and each bet one lap on."""
    raises = [bet for bet in ledger.bets if bet.move.kind == "raise"]
    if len(raises) < 2 or NEVER < fold.at < raises[-1].at:
        return False
    return any(map(ledger.has_unexplained_chips, ledger.line.stayers))


def _may_have_met_a_smaller_raise(ledger: Ledger, fold: Act) -> bool:
    """A person's total is of the last raise alone. Where a raise may be of any size, and the order
    of the moves was not all seen, this player may have made or called an earlier one.
    """
    raises = [bet for bet in ledger.bets if bet.move.kind == "raise"]
    total = ledger.setting.told.total
    if not (ledger.setting.big_bets and total and raises):
        return False
    # Cards that the dealer gathers with the sweep may have been folded at any time.
    seen_in_turn = NEVER < fold.at < ledger.swept_at() - TIMINGS.kept
    if all(map(left_no_sign, ledger.bets)):  # so nothing says which bet the fold came after
        seen_in_turn = False
    if len(raises) == 1:
        unseen = [bet for bet in ledger.bets if bet.move.total >= total and left_no_sign(bet)]
        return bool(unseen) and not seen_in_turn
    if NEVER < fold.at < raises[-1].at:
        return False
    return not seen_in_turn or any(bet.count < A_CHIP for bet in ledger.bets)


def _folded_after_a_second_lap(ledger: Ledger, seat: int) -> bool:
    """It too may have called first, if the reading took a raise's chips for late ones."""
    mucks = [sign.at for sign in ledger.signs if sign.seat == seat and sign.kind == "muck"]
    tapped = any(sign.seat == seat and sign.kind == "tap" for sign in ledger.signs)
    return not tapped and min(mucks, default=FOREVER) > _second_lap_at(ledger)


def _second_lap_at(ledger: Ledger) -> float:
    """When a player whom the reading gives one bet added chips after somebody else had."""
    bettors = [act.move.seat for act in ledger.reading.acts if is_a_bet(act)]
    pushes = [sign for sign in ledger.signs if sign.kind == "chips" and not sign.doubtful]
    for place, push in enumerate(pushes[1:], start=1):
        earlier = [each.seat for each in pushes[:place]]
        if push.seat in earlier and push.seat != earlier[-1] and bettors.count(push.seat) < 2:
            return push.at
    return FOREVER
