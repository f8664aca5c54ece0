"""Whether the likeliest reading of a round accounts for every chip, every bet and every fold.

The search keeps only so many readings. When the true one is not among them, those that are left
may all agree, and all be wrong. So the best is checked against the signs, seat by seat, however
sure the search is. Whatever fails the check is asked about.
"""

from dealerbox.sensing.betting import folded_amounts, round_total, who_is_in
from dealerbox.sensing.betting.facts import Fact, opener_matters
from dealerbox.sensing.betting.ledger import Ledger
from dealerbox.sensing.betting.readings import Act
from dealerbox.sensing.betting.sequel import Sequel


def first_gap(ledger: Ledger, sequel: Sequel, *, strict: bool, faint: bool) -> Fact | None:
    """`strict` is for a table that breaks the etiquette, `faint` for one that misses cards."""
    for seat in who_is_in.doubtful_seats(ledger, sequel, strict=strict, faint=faint):
        return Fact("folded", seat)
    for seat in folded_amounts.doubtful_seats(ledger, strict=strict):
        return Fact("folded_after", seat)
    if round_total.is_doubtful(ledger, sequel, strict=strict):
        return Fact("total")
    return Fact("opened") if _opener_is_doubtful(ledger) else None


def was_seen(ledger: Ledger, act: Act) -> bool:
    """Whether a bet or a fold is sure enough to be committed before the round is over."""
    if ledger.has_unexplained_load(act.move.seat):
        return False
    if any(map(ledger.has_unexplained_chips, ledger.line.start.live())):
        return False  # those may be the round's first bet, which would change every move
    if act.move.kind == "fold":
        in_turn = not folded_amounts.may_have_called_first(ledger, act)
        return in_turn and who_is_in.fold_was_seen(ledger, act, strict=True)
    if ledger.setting.big_bets and ledger.may_be_a_raise(act):
        return False
    return ledger.was_counted(act) and not round_total.is_sized_by_count_alone(ledger, act)


def _opener_is_doubtful(ledger: Ledger) -> bool:
    """The opener is known only if every bet was counted, and theirs were the first chips."""
    if not opener_matters(ledger.line) or ledger.setting.told.opened is not None:
        return False
    first_raise = next(act for act in ledger.reading.acts if act.move.kind == "raise")
    if first_raise not in ledger.acts or ledger.was_tapped(first_raise):
        return False
    first_chips = next((sign.seat for sign in ledger.signs if sign.kind == "chips"), None)
    return first_chips != first_raise.move.seat or not all(map(ledger.was_counted, ledger.bets))
