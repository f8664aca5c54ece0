"""Whether the players who are still in may have put in another amount than a reading says."""

from itertools import pairwise

from dealerbox.games.format import OvertakeStep
from dealerbox.sensing.betting.chips import OVERPAID, fewest, misfit
from dealerbox.sensing.betting.facts import Fact
from dealerbox.sensing.betting.ledger import Ledger, is_a_bet, left_no_sign
from dealerbox.sensing.betting.readings import Act
from dealerbox.sensing.betting.sequel import Sequel
from dealerbox.sensing.betting.signs import Sign
from dealerbox.sensing.observations import HEAVY, is_whole


def is_doubtful(ledger: Ledger, sequel: Sequel, *, strict: bool) -> bool:
    stayers = ledger.line.stayers
    if ledger.setting.told.total is not None or len(stayers) < 2:
        return False
    return (
        _top_bet_went_unseen(ledger)
        or _someone_folded_to_no_bet(ledger)
        or any(map(ledger.has_chips_left_over, stayers))
        or any(is_sized_by_count_alone(ledger, act) for act in ledger.acts)
        or any(_had_a_tall_stack_set_aside(ledger, seat) for seat in stayers)
        or _may_hide_a_short_all_in(ledger, sequel)
        or (strict and _may_hide_a_side_pot(ledger, sequel))
        or (strict and _may_have_opened_a_side_pot(ledger))
        or (strict and _may_hide_another_raise(ledger))
        or (strict and any(_had_whole_chips_set_aside(ledger, seat) for seat in stayers))
    )


def is_sized_by_count_alone(ledger: Ledger, act: Act) -> bool:
    """With several colours, the five chips of an all-in for 77 could as well be 21."""
    if act.move.kind != "raise" or not ledger.setting.big_bets or ledger.was_tapped(act):
        return False
    return len(ledger.setting.seats[act.move.seat].values) > 1


def _top_bet_went_unseen(ledger: Ledger) -> bool:
    total, stays = Fact("total").value(ledger.line), ledger.setting.told.stays
    highest = [bet for bet in ledger.bets if bet.move.total == total]
    # Where two players have only spoken, one of them may have raised and the other called.
    spoken = [bet for bet in highest if bet.move.seat in stays and left_no_sign(bet)]
    return len(spoken) > 1 or (bool(highest) and not any(map(ledger.was_counted, highest)))


def _someone_folded_to_no_bet(ledger: Ledger) -> bool:
    """Nobody gives up when it costs nothing to stay, so there was likely a bet after all."""
    return any(act.move.kind == "fold" and not act.move.adds for act in ledger.acts)


def _had_whole_chips_set_aside(ledger: Ledger, seat: int) -> bool:
    """Chips that were fiddled with may be a bet for all that, if the others' went unseen."""
    light = [push for push in ledger.pushes(seat) if push.count <= HEAVY]
    return ledger.is_more_than_it_bet(seat, [p for p in light if is_whole(p.count, p.error)])


def _had_a_tall_stack_set_aside(ledger: Ledger, seat: int) -> bool:
    """A bet of many chips weighs what a phone does, so weight alone cannot rule it out."""
    tall = [
        push
        for push in ledger.pushes(seat)
        if push.count > HEAVY and _could_be_bet(ledger, push) and not ledger.was_lifted(push)
    ]
    return bool(tall) and ledger.has_unexplained_load(seat)


def _could_be_bet(ledger: Ledger, push: Sign) -> bool:
    """In fixed limit, even the smallest chips may come to more than another raise would."""
    line, values = ledger.line, ledger.setting.seats[push.seat].values
    if line.start.game.limit != "fixed" or not values:
        return True
    assert line.start.round
    return (push.count - push.error) * values[0] <= max(line.bets) + line.start.round.size


def _may_hide_a_short_all_in(ledger: Ledger, sequel: Sequel) -> bool:
    """Whether the betting ends in silence, with a player who has less than one bet left.

    One bet that missed the pads would then have made a side pot, which another player may win. So
    this is asked however tidy the table has been.
    """
    start = ledger.line.start
    assert start.round
    stacks = [start.seats[seat].stack for seat in ledger.line.stayers if start.seats[seat].stack]
    silent = all(act.move.kind == "check" and not act.pressed for act in ledger.acts)
    return silent and not sequel.more_rounds and len(stacks) > 2 and min(stacks) < start.round.size


def _may_hide_a_side_pot(ledger: Ledger, sequel: Sequel) -> bool:
    """Whether one unseen raise would take a player past their chips, and may have been made.

    The amount then says not only how much is won but who wins it: whatever two others put in
    beyond that player's chips is a pot of its own. Where cards are turned up until one hand is
    ahead, it matters between two players as well, for nobody is put out once one is all-in.
    """
    line = ledger.line
    round, seats = line.start.round, line.start.seats
    assert round
    most_in = max(seats[n].paid - seats[n].bet + line.bets[n] for n in line.stayers)
    chips_left = [seats[n].paid + seats[n].stack - most_in for n in line.stayers]
    # Whoever is all-in for less than that has a pot of their own already.
    chips_left = [amount for amount in chips_left if amount >= 0]
    turn_until_ahead = any(isinstance(step, OvertakeStep) for step in line.start.game.steps)
    if len(chips_left) < (2 if turn_until_ahead else 3):
        return False
    short = [amount for amount in chips_left if amount <= round.size]
    acts = [act for act in ledger.acts if act.move.seat in line.stayers]
    if short and any(_may_have_been_more(ledger, act, round.size) for act in acts if is_a_bet(act)):
        return True
    if sequel.more_rounds and not turn_until_ahead:
        return False  # a later round's question covers any silent ones before it
    # An all-in is often only spoken, so two short stacks can bet and call without a trace.
    silent_check = any(act.move.kind == "check" and not act.pressed for act in acts)
    # If a player is all-in already, one such stack and a call that missed its pad will do.
    return silent_check and any(short) and len(short) > 1


def _may_have_opened_a_side_pot(ledger: Ledger) -> bool:
    """Whether a load was set aside, in a round where any bet would begin a pot of its own.

    That is so once a player is all-in, and the others have put in no more than that player.
    """
    start = ledger.line.start
    live = [start.seats[seat] for seat in start.live()]
    most_in = max(seat.paid for seat in live)
    if any(ledger.line.bets) or not any(seat.paid == most_in and not seat.stack for seat in live):
        return False
    return any(_could_be_bet(ledger, push) for n in start.able() for push in ledger.pushes(n))


def _may_hide_another_raise(ledger: Ledger) -> bool:
    """Whether a call may have been a raise, and the next player's raise one step higher too.

    Everybody then adds chips once more in either case, so the rest of the round looks the same.
    """
    round = ledger.line.start.round
    assert round
    if ledger.setting.big_bets:
        return False
    return any(
        all(_is_as_many_chips(ledger, bet, round.size) for bet in (call, following))
        for call, following in pairwise(ledger.bets)
        if ledger.may_be_a_raise(call) and following.move.kind == "raise"
    )


def _is_as_many_chips(ledger: Ledger, bet: Act, more: int) -> bool:
    values = ledger.setting.seats[bet.move.seat].values
    return fewest(bet.move.adds + more, values) == round(bet.count)


def _may_have_been_more(ledger: Ledger, bet: Act, by: int) -> bool:
    """With several colours, a raise to 8 can be as many chips as a call of 4."""
    if not ledger.was_counted(bet):
        return True
    move, seat = bet.move, ledger.setting.seats[bet.move.seat]
    if move.kind != "call" or not seat.should_press or bet.pressed or ledger.was_tapped(bet):
        return False
    count = round(bet.count, 2)
    return misfit(move.adds + by, move.total + by, count, bet.error, 0, seat.values) < OVERPAID
