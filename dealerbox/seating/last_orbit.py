"""The last orbit: everyone deals once more, and then play stops.

`deals.finish_hand` counts its hands down. `drop_absent_dealers` shortens it when people go.
"""

from msgspec.structs import replace

from dealerbox.seating.deals import finish_hand, start_hand
from dealerbox.seating.rotation import clockwise, left_of
from dealerbox.seating.state import Seating


def call_last_orbit(seating: Seating, *, redeal_due: bool = False) -> Seating:
    """One hand for each ready player. A live hand or a redeal comes first, and counts on top."""
    hands = len(seating.ready)
    return replace(seating, hands_left=hands + 1 if seating.deal or redeal_due else hands)


def call_off_last_orbit(seating: Seating) -> Seating:
    return replace(seating, hands_left=None)


def end_call(seating: Seating) -> Seating:
    """The dealer's game is over though its redeal was never played, so the deal moves on."""
    if len(seating.ready) < 2:
        return seating
    return finish_hand(start_hand(seating, seating.ready, with_blinds=False), None)


def drop_absent_dealers(before: Seating, after: Seating) -> Seating:
    """`after`, with a hand less for each who was yet to deal and has left or can no longer play.

    Call it once for all that happens together, so that a player who runs out of chips and gets
    more before the next hand keeps their deal.
    """
    if not after.hands_left:
        return after
    gone = _yet_to_deal(before) - set(after.ready.values())
    least = 1 if after.deal else 0  # a live hand is always finished
    return replace(after, hands_left=max(least, after.hands_left - len(gone)))


def _yet_to_deal(seating: Seating) -> set[str]:
    ready, first, deals = seating.ready, seating.dealer or 0, seating.hands_left or 0
    if seating.deal:
        first, deals = left_of(first), max(0, deals - 1)
    return {ready[chair] for chair in clockwise(ready, first)[:deals]}
