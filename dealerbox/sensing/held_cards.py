"""Which cards a Show button would name for a seat: those that lie there, or were dealt there."""

from itertools import pairwise

from dealerbox.cards import UNKNOWN
from dealerbox.games.format import DrawStep, Game, OfferStep, PassStep
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.log import CardPath
from dealerbox.sensing.observations import BOARD, NEVER, Arrived
from dealerbox.sensing.timings import TIMINGS


def held_cards(seen: Evidence, seat: int) -> list[CardPath]:
    """None at all, if they may not all be the seat's own."""
    hand, chair = seen.hand, seen.place(seat)
    held = hand.seats[seat]
    there = [
        p for p in seen.cards.paths if p.place == chair and p.lying and not seen.cards.is_public(p)
    ]
    if len(there) > held.cards.count(UNKNOWN):  # the stub, perhaps, and no telling which is which
        return []
    if len(there) < held.cards.count(UNKNOWN):
        there = [path for path in there if seen.cards.owners.get(path.card) == seat]
    if which_are_down_matters(hand.game) and UNKNOWN in held.up_cards:
        return []
    if any(seen.cards.is_of_the_stub(path) for path in there):
        return []
    there = [path for path in there if not _may_have_gone_again(seen, path)]
    unread = [path for path in _first_cards_dealt(seen, seat) if path not in there]
    if len(there) + len(unread) <= held.cards.count(UNKNOWN):
        there += unread
    if seen.sensors.latching.is_faint or _more_came_than_it_holds(seen, seat):
        # The right number of cards then proves nothing, so each must speak for itself.
        there = [path for path in there if _is_unlike_the_stub(seen, path)]
    return sorted(there, key=lambda path: path.dealt_at)


def which_are_down_matters(game: Game) -> bool:
    """As where a player's lowest face-down card is wild."""
    in_hole = any(share.in_hole for share in game.shares)
    return in_hole or any(wild.low_hole or wild.follows for wild in game.wilds)


def _more_came_than_it_holds(seen: Evidence, seat: int) -> bool:
    came = [
        path
        for path in seen.cards.paths
        if path.chair == seen.place(seat) and path.dumped_at is None
        if not seen.cards.is_public(path)
    ]
    return len(came) > seen.hand.seats[seat].cards.count(UNKNOWN)


def _is_unlike_the_stub(seen: Evidence, path: CardPath) -> bool:
    """The stub lies at a seat for some seconds. A player's card stays, or is picked up at once."""
    if seen.has_outstayed_the_stub(path):
        return True
    holding = seen.cards.holdings.get(path.card)
    if holding is None or holding.late or seen.cards.kept_a_strangers_company(path):
        return False
    return path.stays_at_its_seat[0].seconds <= TIMINGS.lifted_at_once


def _may_have_gone_again(seen: Evidence, path: CardPath) -> bool:
    """As a burn card would have, or the rest of the deck, or a discard that missed the muck.

    A card in a stack counts as lying there long after it has gone, so its last read must decide.
    """
    has_stayed = seen.read_since(path, path.seated_at + TIMINGS.stub_put_down)
    if has_stayed and not _players_part_with_cards(seen):
        return False
    return not seen.read_lately(path)


def _players_part_with_cards(seen: Evidence) -> bool:
    steps = (*seen.hand.game.steps, *(mark.hand.task.step for mark in seen.marks))
    return any(isinstance(step, DrawStep | PassStep | OfferStep) for step in steps)


def _first_cards_dealt(seen: Evidence, seat: int) -> list[CardPath]:
    """They may be in the player's hand by now, or too deep in a stack to answer.

    No burn card comes before the first deal. So if no more came to the seat than were due, they
    are its own, unless the game lets a player part with a card.
    """
    marks, chair = seen.marks, seen.place(seat)
    if not marks[1:] or _players_part_with_cards(seen):
        return []
    came = [path for path in seen.cards.paths if path.chair == chair and not path.laid_first]
    first = [path for path in came if path.seated_at <= marks[1].cards_since + TIMINGS.late_card]
    if len(first) > marks[0].gives[seat].count("D") or marks[0].lost_until > NEVER:
        return []
    # A player who picks cards up as they come does so with all of them. A single one that came
    # and went again may only have slid over the seat.
    brushed = [p for p in first if p.stays_at_its_seat[0].seconds <= TIMINGS.lifted_at_once]
    if len(brushed) < len(first) or len(first) < 2:
        first = [path for path in first if path.came_back or path not in brushed]
    # One that went before a pause in the deal may have been gathered in, to be dealt again.
    resumed_at = _deal_resumed_at(seen)
    return [
        path
        for path in first
        if path.seat_left_at > resumed_at
        if seen.cards.owners.get(path.card) == seat and not seen.cards.is_public(path)
        if not _may_have_gone_again(seen, path) or not path.lying
        if path.dumped_at is None and not path.changed_seats and not path.only_put_down
    ]


def _deal_resumed_at(seen: Evidence) -> float:
    """After the last pause in the first deal that was long enough for a shuffle."""
    arrivals = [each.at for each in seen.log.of(Arrived) if each.place > BOARD]
    times = sorted(at for at in arrivals if at <= seen.marks[1].cards_since)
    pauses = [later for earlier, later in pairwise(times) if later - earlier > TIMINGS.gathered]
    return max(pauses, default=NEVER)
