"""Telling that cards are being dealt afresh: the next hand, or the same one after a misdeal."""

from collections.abc import Collection

from dealerbox.play.commands import Answer
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.intake import Intake
from dealerbox.sensing.log import Log
from dealerbox.sensing.observations import A_CHIP, BOARD, FOREVER, NEVER, Arrived, Blind, Left, Load
from dealerbox.sensing.timings import TIMINGS

MOSTLY = 0.75  # of the first deal's cards, for it to count as gathered in


def deal_began(log: Log, chairs: Collection[int], now: float) -> float | None:
    """When cards began to come to these chairs, if they have just reached two or more."""
    recent = [
        path
        for path in log.paths.values()
        if path.chair in chairs and now - path.seated_at < TIMINGS.one_deal
        if not path.changed_seats and path.dumped_at is None
    ]
    if len({path.chair for path in recent}) < 2:
        return None
    return min(path.seated_at for path in recent)


def is_next_hand(log: Log, sensors: Intake, began: float) -> bool:
    """Whether a deal that began then is of a new hand. `log` starts where the last one ended.

    Cards that follow a hand with no forced bets between are a rabbit hunt: the dealer is showing
    what would have come. Where bets cannot be seen, the last hand's cards must have been gathered.
    """
    left_lying = sensors.latching.lying_at_seats() - set(log.paths)
    if not sensors.pads or any(sensors.uptime.down_since(zone, began) for zone in sensors.pads):
        return not left_lying
    blind = any(each.zone in sensors.pads for each in log.of(Blind))
    pushed = {load.chair for load in log.of(Load) if load.change > A_CHIP}
    # One pad may be the winner's, with the pot on it. But one blind is often posted late.
    return len(pushed) > 1 or (bool(pushed or blind) and not left_lying)


def first_card_at(log: Log, now: float) -> float:
    """For a hand that was begun by a tap, perhaps when its deal was already under way."""
    seated = [path for path in log.paths.values() if path.chair and path.dumped_at is None]
    at = now
    for path in sorted(seated, key=lambda path: -path.seated_at):
        if path.lying or at - path.seated_at < TIMINGS.deal_pause:
            at = path.dealt_at
    return at


def dealt_again_at(seen: Evidence) -> float | None:
    """When a second deal began, if the first one's cards all went before anyone had played."""
    hand = seen.hand
    if hand.rounds or hand.chip_actions:
        return None
    vouched = max((each.at for each in seen.said if each.what == Answer("play-on")), default=NEVER)
    arrivals = [each for each in seen.log.of(Arrived) if each.place > BOARD]
    for place, first in enumerate(arrivals):
        before, after = arrivals[:place], arrivals[place:]
        if not before or first.at < vouched:
            continue
        if first.at - max(each.at for each in before) < TIMINGS.gathered:
            continue
        if _most_had_gone(seen, before, first.at) and _is_another_deal(seen, before, after):
            return first.at
    return None


def _most_had_gone(seen: Evidence, arrivals: list[Arrived], by: float) -> bool:
    went: dict[int, float] = {}
    for each in seen.log.observations:
        if isinstance(each, Arrived | Left) and each.at < by:
            at_seat = isinstance(each, Arrived) and each.place > BOARD
            went[each.card] = FOREVER if at_seat else min(went.get(each.card, FOREVER), each.at)
    # A slow reader takes so long to miss a card that a few are back in the next deal by then.
    gone = [by - went[each.card] > TIMINGS.gathered for each in arrivals if each.card in went]
    return sum(gone) >= MOSTLY * len(gone)


def _is_another_deal(seen: Evidence, before: list[Arrived], after: list[Arrived]) -> bool:
    """As against the rest of the same one, for players who picked their cards up in a pause."""
    seats = {each.card: each.place for each in before}
    if any(seats.get(each.card, each.place) != each.place for each in after):
        return True
    came_back = {each.card for each in after}
    up_cards = [card for card in seats if seen.log.paths[card].laid_first]
    if up_cards and not any(card in came_back or seen.log.paths[card].lying for card in up_cards):
        return len({each.place for each in after}) > 1
    return any(_has_too_many(seen, seat, before, after) for seat in seen.hand.live())


def _has_too_many(seen: Evidence, seat: int, before: list[Arrived], after: list[Arrived]) -> bool:
    """Whether it has had more face-down cards than a deal gives, as other seats got new ones."""
    chair, held = seen.place(seat), seen.hand.seats[seat]
    old = {each.card for each in before if each.place == chair}
    new = {each.card for each in after if each.place == chair}
    down = [card for card in old | new if not seen.log.paths[card].laid_first]
    seen_before = {each.card for each in before}
    others_too = any(each.place != chair and each.card not in seen_before for each in after)
    return others_too and bool(old - new) and len(down) > (held.faces + held.owed).count("D")
