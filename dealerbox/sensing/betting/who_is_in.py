"""The players of whom the signs do not prove what a reading says: that they folded, or stayed."""

from collections.abc import Iterator

from dealerbox.sensing.betting.chips import BIG_CHIP, OVERPAID, misfit
from dealerbox.sensing.betting.ledger import Ledger, left_no_sign
from dealerbox.sensing.betting.readings import Act
from dealerbox.sensing.betting.sequel import Sequel
from dealerbox.sensing.observations import A_CHIP, NEVER
from dealerbox.sensing.timings import TIMINGS


def doubtful_seats(ledger: Ledger, sequel: Sequel, *, strict: bool, faint: bool) -> Iterator[int]:
    told, stayers = ledger.setting.told, ledger.line.stayers
    last_acts = {act.move.seat: act for act in ledger.acts}
    # The number of players who were dealt in settles it, unless two could have changed places.
    unseen = {act.move.kind == "fold" for act in last_acts.values() if left_no_sign(act)}
    counted = sequel.players_dealt == len(stayers) and len(unseen) < 2
    for seat, act in last_acts.items():
        if seat in told.folded | told.stays or act.move.kind == "check":
            continue
        if act.move.kind != "fold":
            # A player who is all-in has nothing left to bet, so a later load is a card protector.
            acted = seat in sequel.has_acted and not (act.move.last_chips and left_no_sign(act))
            known = counted or acted or seat in sequel.has_cards or len(stayers) < 2
            known = known or _was_seen_to_stay(ledger, act, sequel)
        elif _may_have_called_and_lost(ledger, act):
            known = False
        else:
            # That no card was read for a seat proves nothing on readers that miss cards.
            dealt_out = (counted or bool(sequel.if_in[seat])) and not faint
            known = dealt_out or seat in sequel.bare
            known = known or fold_was_seen(ledger, act, strict=strict or faint)
        if not known:
            yield seat
    # An unwatched round may have been a bet that nobody called, and what followed only for fun.
    unsure = [seat for seat in stayers if seat not in told.stays]
    if ledger.setting.unwatched and len(stayers) > 1 and len(stayers) - len(unsure) < 2:
        seen_in = [act for act in ledger.acts if act.move.seat in unsure and act.at > NEVER]
        if not seen_in:
            yield unsure[0]


def fold_was_seen(ledger: Ledger, fold: Act, *, strict: bool) -> bool:
    if ledger.was_tapped(fold):
        return True
    if not (fold.at > NEVER or fold.move.seat in ledger.reading.thrown):
        return False
    if not strict:
        return True
    # Those cards may have been discards, or the rest of the deck put down on the muck.
    plain = [sign for sign in ledger.signs if sign.seat == fold.move.seat and not sign.doubtful]
    mucks = [sign.at for sign in plain if sign.kind in ("muck", "tap")]
    plays = [sign.at for sign in plain if sign.kind in ("chips", "press")]
    return bool(fold.move.adds and mucks) and mucks[0] > max(plays, default=NEVER)


def _may_have_called_and_lost(ledger: Ledger, fold: Act) -> bool:
    """Cards that go long after the sweep may have been given up at a showdown, or be discards."""
    late = fold.at > ledger.swept_at() + TIMINGS.patience
    return late and ledger.setting.mucks_follow and not ledger.was_tapped(fold)


def _was_seen_to_stay(ledger: Ledger, bet: Act, sequel: Sequel) -> bool:
    """Whether the signs of a player's last bet show that it matched the round's last raise.

    They may rather be of a smaller bet, which the player gave up unseen when it was raised.
    """
    if bet.at == NEVER:
        return False
    if ledger.was_tapped(bet) or bet.excused or bet.move.seat in sequel.holding:
        return True
    if bet.count < A_CHIP:  # there was only a press, which may have been for an earlier turn
        earlier = ledger.acts[: ledger.acts.index(bet)]
        return all(act.at < bet.at for act in earlier if act.count)
    if _may_be_a_late_blind(ledger, bet) or _may_be_a_smaller_bet_or_none(ledger, bet):
        return False
    if ledger.setting.told.total is None or len(ledger.line.stayers) < 3:
        return True
    if _may_have_been_raised_unseen(ledger, bet):
        return bet.move.last_chips
    return _count_fits(ledger, bet)


def _may_be_a_late_blind(ledger: Ledger, bet: Act) -> bool:
    """The small blind's call is as many chips as the blind itself, if that has yet to be seen."""
    first, *rest = [act for act in ledger.reading.acts if act.move.seat == bet.move.seat]
    unseen_blind = first.move.kind == "blind" and first.count < A_CHIP
    return unseen_blind and rest == [bet] and bet.move.adds == first.move.adds and not bet.pressed


def _may_have_been_raised_unseen(ledger: Ledger, bet: Act) -> bool:
    """Whether its chips could be a smaller amount, and another player's bet may have raised it."""
    values = ledger.setting.seats[bet.move.seat].values
    if len(values) == 1 and bet.error < 1:  # so the count is the amount
        return False
    unseen = [act.move for act in ledger.bets if act.count < A_CHIP]
    unseen += [act.move for act in ledger.bets if act.at > bet.at and ledger.may_be_a_raise(act)]
    return any(move.seat in ledger.line.stayers and move.total >= bet.move.total for move in unseen)


def _may_be_a_smaller_bet_or_none(ledger: Ledger, bet: Act) -> bool:
    """Chips that do not add up to the bet may be an earlier, smaller one, or a card protector."""
    if bet.pressed:
        return False
    if not ledger.was_counted(bet):
        return True
    mucks = [sign for sign in ledger.signs if sign.kind == "muck" and sign.seat == bet.move.seat]
    return bet.surprise >= BIG_CHIP and any(muck.at > bet.at for muck in mucks)


def _count_fits(ledger: Ledger, bet: Act) -> bool:
    """Its surprise does not tell, since an amount that a person has given is forgiven any count."""
    move, values = bet.move, ledger.setting.seats[bet.move.seat].values
    on_the_pad = sum(act.count for act in ledger.reading.acts if act.move.seat == move.seat)
    count, lying = round(bet.count, 2), round(on_the_pad - bet.count)
    return misfit(move.adds, move.total, count, bet.error, lying, values) < OVERPAID
