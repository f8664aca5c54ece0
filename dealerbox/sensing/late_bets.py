"""Bets that reach the pads while the box is waiting for cards, and not in a round of betting."""

from msgspec.structs import replace

from dealerbox.games.format import BaseStep, DealStep, DrawStep, OfferStep, PassStep, RevealStep
from dealerbox.poker.betting import ACTIONS
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.marks import JUST_BEFORE, UsedUp
from dealerbox.sensing.observations import A_CHIP, FOREVER, NEVER
from dealerbox.sensing.timings import TIMINGS


def since_the_last_round(seen: Evidence, seat: int, since: float) -> list[float]:
    """When this seat made bets that the last round does not account for."""
    bets = seen.new_bets(seat, since)
    return bets[1:] if bets and _pays_for_the_last_round(seen, seat, bets[0]) else bets


def left_for_the_next_round(seen: Evidence, used: UsedUp) -> UsedUp:
    """A step that only moves cards must not use up a bet, or no round would ever count it.

    Its cards may have been read long after they came, or the last round closed too soon.
    """
    if used.signs is None:
        return used
    if seen.hand.rounds:
        first_at = _first_bet_since_a_round(seen)
    else:
        first_at = _first_bet_before_any_round(seen, used.signs)
    if first_at > used.signs:
        return used
    return replace(used, signs=first_at - JUST_BEFORE, out_of_step=True)


def _first_bet_since_a_round(seen: Evidence) -> float:
    if not _only_cards_have_moved_since_a_round(seen):
        return FOREVER
    since = max(seen.mark.signs_since, seen.mark.lost_until)
    bets = {seat: since_the_last_round(seen, seat, since) for seat in seen.hand.live()}
    bettors = [seat for seat in bets if bets[seat]]
    if not bettors or _is_fiddling(seen, bettors):
        return FOREVER
    return min(bets[seat][0] for seat in bettors)


def _first_bet_before_any_round(seen: Evidence, dealt_at: float) -> float:
    """If two players have bet, and long ago, the cards lay unread until well into the hand."""
    if not all(isinstance(mark.hand.task.step, DealStep) for mark in seen.marks):
        return FOREVER
    times = sorted(_beyond_the_forced_bets_at(seen, seat) for seat in seen.hand.live())
    return times[0] if times[1:] and times[1] < dealt_at - TIMINGS.late_card else FOREVER


def _beyond_the_forced_bets_at(seen: Evidence, seat: int) -> float:
    """When a seat had first put down more chips than its ante and its blind could be."""
    player, values = seen.mark.hand.seats[seat], seen.values_on_pad(seat)
    chips_owed = (player.ante + player.bet) / min(values, default=1)
    bets = seen.new_bets(seat, NEVER)
    for load in seen.loads(seat):
        if load.at in bets:
            chips_owed -= load.change
            if chips_owed <= -A_CHIP and load.at > seen.mark.signs_since:
                return load.at
    return FOREVER


def _is_fiddling(seen: Evidence, bettors: list[int]) -> bool:
    """A player who is waiting for their new cards may put chips down and pick them up again."""
    if len(bettors) > 1 or not isinstance(seen.hand.task.step, DrawStep):
        return False
    if seen.sensors.latching.is_faint:  # the new cards may have lain unread since before the chips
        return False
    last = seen.loads(bettors[0])[-1]
    seated = [path.seated_at for path in seen.cards.paths if path.chair]
    new_cards = [at for at in seated if at > seen.mark.cards_since]
    return last.level < A_CHIP and bool(new_cards) and last.at < min(new_cards)


def _only_cards_have_moved_since_a_round(seen: Evidence) -> bool:
    """Otherwise the chips may be antes, or the price of a card."""
    for mark in reversed(seen.marks):
        if mark.hand.round:
            return True
        if not _only_moves_cards(mark.hand.task.step):
            return False
    return False


def _only_moves_cards(step: BaseStep) -> bool:
    if isinstance(step, OfferStep):
        return not any(offer.antes for offer in step.offers)
    return isinstance(step, DealStep | DrawStep | PassStep | RevealStep)


def _pays_for_the_last_round(seen: Evidence, seat: int, at: float) -> bool:
    """Whether these chips are for a bet that was tapped, or pressed on a phone, ahead of them."""
    if not seen.marks[1:] or not seen.marks[-2].hand.round:
        return False
    last_round = seen.marks[-2]
    since, was_seen, before = last_round.signs_since, True, last_round.hand
    for event, after, played_at in last_round.played:
        if isinstance(event, ACTIONS) and after.seats[seat].paid > before.seats[seat].paid:
            was_seen = any(pushed < at for pushed in seen.new_bets(seat, since))
            since = played_at
        before = after
    loads = [load for n in seen.hand.live() for load in seen.loads(n, seen.mark.signs_since)]
    swept = any(load.change < 0 and load.at < at for load in loads)
    own = [load for load in seen.loads(seat, last_round.signs_since) if load.at < at]
    own = [load for load in own if abs(load.change) >= A_CHIP]
    came_and_went = len(own) > 1 and own[-2].change > 0 > own[-1].change
    return not (was_seen or swept or came_and_went)
