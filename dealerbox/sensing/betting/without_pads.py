"""At a table that cannot see chips, bets are tapped. A fold or a press in turn is still sensed."""

from dealerbox.hand import events as ev
from dealerbox.hand.options import Betting
from dealerbox.play.draft import stay_in
from dealerbox.sensing import folds
from dealerbox.sensing.betting.signs import signs_since
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.marks import UsedUp
from dealerbox.sensing.timings import TIMINGS
from dealerbox.sensing.verdict import WAIT, Verdict, commit


def follow_turn(seen: Evidence, asked: Betting) -> Verdict:
    if asked.may_name_opener:
        return WAIT
    since, used = signs_since(seen), UsedUp(signs=seen.now, seen_to_end=True)
    # The screen may be behind the table. So a press counts only if it came after the last move
    # was entered, and a muck only where there is a bet to fold to: otherwise one was not entered.
    turn_began = max([since, *(at for _, _, at in seen.mark.played)])
    if (asked.may_call or asked.bring_in) and seen.presses(asked.seat, turn_began, "call"):
        return commit([stay_in(asked)], used)
    muck = folds.mucked(seen, asked.seat, turn_began)
    if muck and muck.sure and asked.to_call and seen.now - muck.at > TIMINGS.settle:
        return commit([] if asked.bring_in else [ev.Fold(asked.seat)], used)
    return WAIT
