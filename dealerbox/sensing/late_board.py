"""Naming the board's cards after their street has been counted as unknown.

That happens when too many or too few cards lay there, or when the readers answer so faintly that
the number cannot be trusted. The doubt may clear by itself. If it does not, a person can say that
every card on the board is face up, which names whatever is read there next.
"""

from collections.abc import Sequence
from operator import attrgetter

from dealerbox.cards import UNKNOWN
from dealerbox.hand import events as ev
from dealerbox.present.controls.card_entry import unentered
from dealerbox.present.controls.follow_ups import CardPlace
from dealerbox.sensing import board, questions
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.latching import BURIED_SCANS
from dealerbox.sensing.log import CardPath
from dealerbox.sensing.observations import BOARD, FOREVER, NEVER, Left
from dealerbox.sensing.several_boards import in_order_of_deal, told_apart
from dealerbox.sensing.timings import TIMINGS
from dealerbox.sensing.verdict import WAIT, Verdict, commit


def name_late_cards(seen: Evidence) -> Verdict:
    places = in_order_of_deal(seen.hand, [at for at in unentered(seen.hand) if at.seat is None])
    new = board.new_cards(seen) if places else []
    if seen.hand.agenda:  # a card that has come since the last deal is of the next street
        new = [path for path in new if path.came_at <= seen.mark.cards_since]
    if not new:
        return WAIT
    said = [each.at for each in seen.said if each.what == questions.BOARD_FACE_UP]
    if (vouched_at := max(said, default=NEVER)) >= new[-1].came_at:
        return _on_a_persons_word(seen, places, new, vouched_at)
    lain = seen.now - new[-1].came_at >= TIMINGS.stub_put_down and all(p.rested for p in new)
    if lain and _is_a_muddle(seen, places, new):
        return _ask_for_the_cards(seen, places)
    if not board.read_clearly(seen, new):
        if seen.hand.agenda or seen.hand.named:
            return Verdict(shortcuts=(questions.READ_THE_BOARD,))
        return Verdict(question=questions.board_face_up(seen.hand, _by_board(places)))
    # A card in a stack counts as lying there long after it has gone, so each must have been read.
    outstayed = all(seen.read_since(path, path.came_at + TIMINGS.stub_put_down) for path in new)
    if lain and outstayed and len(new) == len(places) and not _some_are_leaving(seen):
        return _named(seen, list(zip(places, new, strict=True)))
    return WAIT


def _on_a_persons_word(
    seen: Evidence, places: Sequence[CardPlace], new: Sequence[CardPath], said_at: float
) -> Verdict:
    """They spoke of what lay there then, and not of a card that had just been taken away."""
    there = [path for path in new if seen.read_since(path, said_at)]
    if len(there) < len(new):
        return WAIT  # until each has been read again, or is known to have gone
    if _is_a_muddle(seen, places, there):
        return _ask_for_the_cards(seen, places)
    if len(there) == len(places):
        return _named(seen, list(zip(places, there, strict=True)))
    return _named(seen, _street_by_street(seen, places, there))


def _street_by_street(
    seen: Evidence, places: Sequence[CardPlace], cards: Sequence[CardPath]
) -> list[tuple[CardPlace, CardPath]]:
    """With a card unread, each of the others takes a place in the street in which it came."""
    if len(seen.hand.boards) > 1:
        return []
    deals = [mark for mark in seen.marks if mark.hand.board_owed]
    pairs: list[tuple[CardPlace, CardPath]] = []
    for deal, until in zip(deals, [*(d.cards_since for d in deals[1:]), FOREVER], strict=False):
        first = len(deal.hand.board)
        street = [at for at in places if first <= at.place < first + deal.hand.board_owed]
        came = [path for path in cards if deal.cards_since < path.came_at <= until]
        if len(came) <= len(street):
            pairs += zip(street, came, strict=False)
    return pairs


def _is_a_muddle(seen: Evidence, places: Sequence[CardPlace], cards: Sequence[CardPath]) -> bool:
    if len(cards) == len(places):
        return not told_apart(places, cards, board.together(seen))
    return len(cards) > len(places)


def _ask_for_the_cards(seen: Evidence, places: Sequence[CardPlace]) -> Verdict:
    if any(each.what == questions.LATER for each in seen.said):
        return WAIT
    return Verdict(question=questions.board_cards(seen.hand, _by_board(places)))


def _by_board(places: Sequence[CardPlace]) -> list[CardPlace]:
    return sorted(places, key=attrgetter("run"))


def _named(seen: Evidence, pairs: Sequence[tuple[CardPlace, CardPath]]) -> Verdict:
    named = [(at, seen.reveal(path)) for at, path in pairs]
    events = [ev.Identify(None, at.place, card, at.run) for at, card in named if card != UNKNOWN]
    return commit(events, label="The board is read")


def _some_are_leaving(seen: Evidence) -> bool:
    """When a packet is picked up, its cards are not all missed at the same moment."""
    lag = BURIED_SCANS * seen.scan_period(BOARD) + TIMINGS.settle
    return any(each.place == BOARD for each in seen.log.of(Left, seen.now - lag))
