"""Cards that the record gives to one player, and that have come to rest at another's seat.

A card that passes over the reader before any seat has read it is given to a player by the order of
the deal, or by who has room for it. One card that misses the reader can put both out. So whatever
a seat's antenna reads afterwards is checked against the record.
"""

from dealerbox.cards import UNKNOWN
from dealerbox.hand import events as ev
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.log import CardPath
from dealerbox.sensing.observations import BOARD
from dealerbox.sensing.timings import TIMINGS
from dealerbox.sensing.verdict import WAIT, Verdict, commit


def cards(seen: Evidence) -> list[tuple[CardPath, int]]:
    """Each with the seat that the record has it at. A person's correction is never doubted."""
    found = []
    for path in seen.cards.paths:
        if _rests_at_its_first_seat(seen, path):
            seat = seen.cards.recorded_at(path)
            if seat is not None and seat in seen.hand.live() and seen.place(seat) != path.chair:
                found.append((path, seat))
    if not found:
        return []
    entered = {event.card for event, _ in seen.played if isinstance(event, ev.Identify)}
    return [(path, seat) for path, seat in found if seen.reveal(path) not in entered]


def take_back_up_card(seen: Evidence) -> Verdict:
    """It becomes unknown. A card that was taken as shown cannot be, and is left to a person."""
    for path, seat in cards(seen):
        card, held = seen.reveal(path), seen.hand.seats[seat]
        if card in held.cards and held.faces[place := held.cards.index(card)] != "D":
            return commit([ev.Identify(seat, place, UNKNOWN)])
    return WAIT


def _rests_at_its_first_seat(seen: Evidence, path: CardPath) -> bool:
    """Having come there by way of the reader, and since any Undo. Crosstalk is no stay."""
    if not (path.laid_first and path.lying and path.place == path.chair):
        return False
    at_seats = [stay for stay in path.stays if stay.place > BOARD]
    if any(stay.place != path.chair and stay.seconds > TIMINGS.crosstalk for stay in at_seats):
        return False
    if path.seated_at < seen.mark.lost_until:
        return False
    return seen.read_since(path, path.seated_at + TIMINGS.still_there)
