"""The shared cards, on a table with antennas under them.

Lying at rest there says that a card is face up, but only if exactly the right number do. A burn
card, the rest of the deck or a folded hand may land there too.
"""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from dealerbox.cards import UNKNOWN
from dealerbox.games.shares import board_goes_by_place
from dealerbox.hand import events as ev
from dealerbox.play.commands import Answer
from dealerbox.play.draft import enters_the_board
from dealerbox.present.controls.card_entry import unentered
from dealerbox.sensing import questions
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.log import CardPath
from dealerbox.sensing.marks import JUST_BEFORE, UsedUp
from dealerbox.sensing.observations import BOARD, NEVER, Arrived
from dealerbox.sensing.timings import TIMINGS
from dealerbox.sensing.verdict import WAIT, Verdict, commit


def new_cards(seen: Evidence, since: float = NEVER) -> list[CardPath]:
    """What lies on the board that is not in the record and was never a player's, in order."""
    there = [path for path in seen.cards.paths if path.place == BOARD and path.lying]
    new = [
        p for p in there if p.came_at > since and p.chair is None and not seen.cards.is_public(p)
    ]
    return sorted(new, key=lambda path: path.came_at)


def street_began(seen: Evidence, count: int, since: float) -> list[float]:
    """When the first of the next `count` cards came, if they have."""
    new = new_cards(seen, since)
    if not any(path.rested for path in new):
        return []
    # Until it was last read, for a card in a stack counts as lying there long after it has gone.
    lain = seen.sensors.latching.last_read_at(new[0].card) - new[0].came_at
    if _whole_street(seen, new, count):
        sure = count > 1 or lain > TIMINGS.dropped_on_board or _just_swept(seen, new[0])
        return [new[0].came_at] if sure else []
    packet = new[-1].came_at - new[0].came_at < together(seen) and len(new) > 1
    dealt_singly = len(new) > count and not packet
    patience = TIMINGS.dropped_on_board if dealt_singly else TIMINGS.stub_put_down
    return [new[0].came_at] if lain > patience else []


def left_for_the_street(seen: Evidence, used: UsedUp) -> UsedUp:
    """A seat's last card may be read after the next street has come. That must not be used up."""
    new = new_cards(seen, seen.mark.cards_since)
    if not new or used.cards is None:
        return used
    return replace(used, cards=min(used.cards, new[0].came_at - JUST_BEFORE))


def deal_street(seen: Evidence, count: int, moved_on_at: float | None) -> Verdict:
    """`moved_on_at` is when play was seen to go on, if it has been."""
    new = new_cards(seen, max(seen.mark.cards_since, seen.dismissed_at))
    unknown = [ev.Deal(None, (UNKNOWN,) * count)]
    if street := _whole_street(seen, new, count):
        used = UsedUp(street[0].came_at, street[-1].came_at)
        if not _is_surely_the_street(seen, street, new):
            return commit(unknown, used)
        return commit([ev.Deal(None, tuple(map(seen.reveal, street)))], used)
    if any(not path.rested for path in new):
        return WAIT
    new = _before_any_betting(seen, new)
    # With too few cards, time alone says nothing: the dealer may be chatting with one in hand.
    if new and (len(new) >= count or moved_on_at is not None):
        close = [p for p in new if p.came_at - new[min(count, len(new)) - 1].came_at < _gap(seen)]
        boards_left = seen.hand.game.boards - seen.hand.task.run % seen.hand.game.boards
        if boards_left > 1 and len(close) >= count * boards_left:  # all boards got theirs at once
            count, unknown = count * boards_left, unknown * boards_left
        if len(seen.hand.able()) < 2 or boards_left > 1:  # no betting comes before the next cards
            close = close[:count]
        return commit(unknown, UsedUp(new[0].came_at, close[-1].came_at))
    if moved_on_at is not None and seen.now - moved_on_at > TIMINGS.patience:
        return commit(unknown, UsedUp(moved_on_at - TIMINGS.together, moved_on_at))
    return WAIT


def _is_surely_the_street(
    seen: Evidence, street: Sequence[CardPath], new: Sequence[CardPath]
) -> bool:
    """If not, its cards are named only once they have outstayed any stub, in `late_board`."""
    # One card that answers, of a packet put down in mid-round, looks just like a street.
    if len(street) == 1 and not seen.mark.after_clear_round:
        return False
    # So does one that answers late, while the rest of its packet lies there from before.
    unnamed = len(new_cards(seen)) - len(new)
    unknown_places = len([at for at in unentered(seen.hand) if at.seat is None])
    if unnamed > unknown_places:
        return False
    # With no betting to mark the streets, one unread card puts all those after it out of place.
    if unnamed < unknown_places and len(seen.hand.able()) < 2:
        return False
    return all(map(seen.read_lately, street)) and read_clearly(seen, new_cards(seen))


def read_clearly(seen: Evidence, cards: Sequence[CardPath]) -> bool:
    """Counting cards is no use on readers that may miss one: a burn card would take its place."""
    latching = seen.sensors.latching
    crowded = any(latching.may_hide_another(path.card) for path in cards)
    if crowded and (seen.undealt_cards_before or seen.cards.undealt_cards_were_read):
        return False  # the burn card may itself be what keeps the true card from being read
    return all(latching.reads_clearly(path.card) for path in cards)


def together(seen: Evidence) -> float:
    return TIMINGS.together + seen.scan_period(BOARD)


def strangers(seen: Evidence) -> list[CardPath]:
    """Cards at rest on the board that are not in the record, and that nobody has accounted for."""
    if not seen.reads_the_board or not seen.hand.board or UNKNOWN in seen.hand.board:
        return []
    vouched = [each.at for each in seen.said if _vouches_for_the_board(each.what)]
    return [path for path in new_cards(seen, max(vouched, default=NEVER)) if path.rested]


def may_be_out_of_place(seen: Evidence) -> bool:
    """Whether a board that was turned up over the reader is a card short, where places matter.

    If the card that missed the reader had only checks after it, each later one took the place
    before its own. Entering just the last would then judge the hands against the wrong lines.
    """
    hand = seen.hand
    if not (board_goes_by_place(hand.game) and UNKNOWN in hand.board) or hand.named:
        return False
    turned = any(isinstance(event, ev.TurnUp) and event.seat is None for event, _ in seen.played)
    put_off = any(each.what == questions.LATER for each in seen.said)
    read = any(path.laid and seen.cards.is_public(path) for path in seen.cards.paths)
    return turned and read and not put_off


def _vouches_for_the_board(what: Answer | ev.Event) -> bool:
    return what == questions.BOARD_STANDS if isinstance(what, Answer) else enters_the_board(what)


def _whole_street(seen: Evidence, new: Sequence[CardPath], count: int) -> Sequence[CardPath]:
    """The first `count` new cards, if they are at rest and none came just before or after them."""
    street, later = _before_any_betting(seen, new[:count]), new[count:]
    if len(street) < count or not all(path.rested for path in street):
        return ()
    if later and later[0].came_at - street[-1].came_at < _gap(seen):
        return ()
    if any(p.came_at < street[0].came_at for p in new_cards(seen, street[0].came_at - _gap(seen))):
        return ()
    cards = [path.card for path in street]
    for other in seen.log.of(Arrived, street[0].came_at - together(seen)):
        came_with = abs(other.at - street[0].came_at) <= together(seen)
        of_a_folded_hand = other.card not in cards and seen.log.paths[other.card].chair is not None
        if came_with and other.place == BOARD and of_a_folded_hand:
            return ()
    return street


def _before_any_betting(seen: Evidence, new: Sequence[CardPath]) -> list[CardPath]:
    """If one card of a street is never read, the next street's must not make up the number."""
    for place, (earlier, later) in enumerate(pairwise(new), start=1):
        bets = [at for at in seen.bets_seen(earlier.came_at) if at < later.came_at]
        if len(bets) > 1 and later.came_at - earlier.came_at > TIMINGS.patience:
            return list(new[:place])
    return list(new)


def _just_swept(seen: Evidence, first: CardPath) -> bool:
    """Whether the dealer was seen to take chips off a pad just before this card came."""
    since = max(seen.mark.signs_since, first.came_at - TIMINGS.one_deal)
    loads = [load for seat in seen.hand.live() for load in seen.loads(seat, since)]
    return any(load.change < 0 and load.at < first.came_at for load in loads)


def _gap(seen: Evidence) -> float:
    return TIMINGS.between_streets + seen.scan_period(BOARD)
