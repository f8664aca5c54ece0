"""Cards that are dealt to the seats or, with no antennas under it, to the board.

A down card gives nothing away, so it is counted as soon as it is there. An up-card is named only
if it came by way of the public reader. Any other is left unknown until it matters.
"""

from collections.abc import Sequence

from dealerbox.cards import UNKNOWN
from dealerbox.games.format import DealStep, DrawStep, PassStep
from dealerbox.hand import events as ev
from dealerbox.hand.options import Dealing, Owed
from dealerbox.play.draft import needs_up_cards
from dealerbox.sensing import board, deal_order, late_bets, questions, showing, streets
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.folds import mucked
from dealerbox.sensing.log import CardPath
from dealerbox.sensing.marks import JUST_BEFORE, UsedUp
from dealerbox.sensing.new_cards import laid_by_owners, new_at_seats, passed_over_reader
from dealerbox.sensing.observations import FOREVER, PUBLIC
from dealerbox.sensing.timings import TIMINGS
from dealerbox.sensing.verdict import WAIT, Verdict, commit


def watched(seen: Evidence, owed: Owed) -> int:
    """How many of these cards, counting from the last, the sensors may report."""
    if owed.seat is None and seen.reads_the_board:
        return len(owed.faces)
    if owed.seat is not None and seen.has_antenna(seen.place(owed.seat)):
        return len(owed.faces)
    return len(owed.faces.lstrip("D")) if seen.has_antenna(PUBLIC) else 0


def follow_deal(seen: Evidence, asked: Dealing) -> Verdict:
    first = asked.owed[0]
    if first.seat is None and seen.reads_the_board:
        new = board.new_cards(seen, seen.mark.cards_since)
        since = new[0].came_at if new else seen.mark.signs_since
        moved_on_at = _moved_on_at(seen, since, some_read=bool(new))
        return board.deal_street(seen, len(first.faces), moved_on_at)
    if overtaken := deal_order.overtaken(seen):
        used = UsedUp(overtaken[0].dealt_at, overtaken[-1].dealt_at)
        return deal_order.one_short(seen, asked, overtaken, used) or _the_rest_unread(
            seen, asked, used
        )
    if used_before_a_pass := _used_before_a_pass(seen):
        return _the_rest_unread(seen, asked, used_before_a_pass)
    if _last_cards_will_be_buried(seen):
        return _the_rest_unread(seen, asked, UsedUp())
    if not seen.reads_the_seats:
        waiting = _on_the_reader(seen, max(seen.mark.cards_since, seen.dismissed_at))
        if shown := showing.shown_during_the_deal(seen, waiting):
            return shown
    cards = _of_this_deal(seen)
    times = [path.dealt_at for path in cards] or _all_over_the_reader(seen)
    used = UsedUp(min(times), min(max(times), _later_up_card_at(seen))) if times else UsedUp()
    if arrived := [deal for owed in asked.owed for deal in _arrived_at(seen, owed, cards)]:
        return commit(arrived, used)
    if any(map(seen.may_yet_prove_a_stack, cards)):
        return _offer_to_pick(seen, asked)
    if first.seat is None or not seen.has_antenna(seen.place(first.seat)):
        return _at_a_single_reader(seen, asked, deal_order.in_order(seen, asked, cards), used)
    if not (times or any(seat.cards for seat in seen.hand.seats) or _seats_were_blind(seen)):
        return WAIT  # the chips that move before the first card are the antes and the blinds
    paused = seen.now - max(times, default=seen.mark.cards_since) > TIMINGS.deal_pause
    if paused and (by_order := deal_order.as_they_went_round(seen, asked)):
        return WAIT if deal_order.may_run_into_the_next_street(seen) else commit(by_order, used)
    # A hole card may turn up late, in mid-round. That round's own bets did not follow this deal.
    since = max([*times, seen.mark.signs_since])
    moved_on_at = _moved_on_at(seen, since, some_read=since > seen.mark.signs_since)
    if paused and (moved_on_at is not None or _all_have_cards(seen, asked)):
        if not times and moved_on_at is not None:
            used = UsedUp(moved_on_at - TIMINGS.together)
        return deal_order.one_short(seen, asked, cards, used) or _the_rest_unread(seen, asked, used)
    return _offer_to_pick(seen, asked)


def name_late_up_cards(seen: Evidence) -> Verdict:
    """An up-card may lie about for a while between the reader and its seat."""
    for path in seen.cards.paths:
        holding = seen.cards.holdings.get(path.card)
        if not (holding and holding.up) or seen.cards.is_public(path):
            continue
        if not deal_order.is_surely_at_its_seat(seen, path):
            continue
        seat, given = seen.hand.seats[holding.seat], seen.marks[holding.deal]
        before = len(given.hand.seats[holding.seat].cards) if holding.deal else 0
        for place in range(before, min(before + len(given.gives[holding.seat]), len(seat.cards))):
            open_place = (seat.cards[place], seat.faces[place]) == (UNKNOWN, "U")
            if open_place and seat.status == "in" and (card := seen.reveal(path)) != UNKNOWN:
                return commit([ev.Identify(holding.seat, place, card)])
    return WAIT


def next_owed(asked: Dealing) -> Owed:
    """Cards go round one at a time."""
    return max(asked.owed, key=lambda owed: len(owed.faces))


def _used_before_a_pass(seen: Evidence) -> UsedUp | None:
    """With only checks in between, cards that are passed would fill the deal's empty places."""
    passes = [task.step for task in seen.hand.agenda if isinstance(task.step, PassStep)]
    times = streets.pass_began(seen, passes[0], seen.mark.cards_since) if passes else []
    if not times:
        return None
    first_card_at = min(path.stays[0].came_at for path in seen.cards.paths if path.chair)
    return UsedUp(first_card_at, min(times) - TIMINGS.settle)


def _last_cards_will_be_buried(seen: Evidence) -> bool:
    """Seats that have read few of their up-cards will not read a down card on top of those."""
    if "U" in _faces(seen) or any(isinstance(task.step, DealStep) for task in seen.hand.agenda):
        return False
    up_cards = [path for path in seen.cards.paths if path.laid_first and seen.cards.is_public(path)]
    return 2 * len([path for path in up_cards if path.chair is None]) > len(up_cards)


def _of_this_deal(seen: Evidence) -> list[CardPath]:
    """The cards that have come to a seat in this step, or have passed over the reader."""
    this_deal = len(seen.marks) - 1
    held = {card for card, holding in seen.cards.holdings.items() if holding.deal == this_deal}
    since = max(seen.mark.cards_since, seen.dismissed_at)
    at_seats = [path for path in seen.cards.paths if path.card in held and path.dealt_at >= since]
    loose = [path for path in _on_the_reader(seen, since) if path.chair is None]
    room = sum(faces.count("U") for faces in seen.mark.gives) or seen.mark.hand.board_owed
    room -= len([path for path in at_seats if path.laid_first])
    return at_seats + loose[: max(0, room)] if "U" in _faces(seen) else at_seats


def _all_over_the_reader(seen: Evidence) -> list[float]:
    """When the first deal's cards came, if not one of them was seen to go straight to a seat.

    None of them can then be told to be face up or down, but they do show that there was a deal.
    """
    passed = [path for path in seen.cards.paths if path.laid_first and path.chair]
    at_two_seats = len({path.chair for path in passed}) > 1
    return [path.dealt_at for path in passed] if at_two_seats and not seen.marks[1:] else []


def _later_up_card_at(seen: Evidence) -> float:
    """A hole card may turn up after a later step's first card, which must be left for that step."""
    if "U" in _faces(seen):
        return FOREVER
    passed = passed_over_reader(seen, seen.mark.cards_since)
    times = [path.dealt_at for path in passed if path.chair is None]
    return min(times, default=FOREVER) - JUST_BEFORE


def _faces(seen: Evidence) -> str:
    step = seen.mark.hand.task.step
    board_face = "D" if isinstance(step, DealStep) and step.face_down else "U"
    return "".join(seen.mark.gives) + board_face * seen.mark.hand.board_owed


def _on_the_reader(seen: Evidence, since: float) -> list[CardPath]:
    """With no antennas at the seats the betting is tapped, perhaps after the next cards came."""
    if seen.reads_the_seats:
        return passed_over_reader(seen, since)
    since = max(since, seen.mark.signs_since - TIMINGS.taps_behind)
    passed = passed_over_reader(seen, since)
    return [path for path in passed if not seen.cards.is_public(path)]


def _arrived_at(seen: Evidence, owed: Owed, cards: Sequence[CardPath]) -> list[ev.Deal]:
    """What a seat's antenna has read that the rules have yet to be told of."""
    if owed.seat is None:
        return []
    mine = [path for path in cards if path.chair == seen.place(owed.seat)]
    dealt_up = [path for path in mine if seen.cards.holdings[path.card].up]
    up = [path for path in dealt_up if not seen.cards.is_public(path)]
    up = [path for path in up if deal_order.is_surely_at_its_seat(seen, path)]
    if up and "U" in owed.faces and (card := seen.reveal(up[0])) != UNKNOWN:
        return [ev.Deal(owed.seat, (*(UNKNOWN,) * owed.faces.index("U"), card))]
    gives = seen.mark.gives[owed.seat]
    counted = gives[: len(gives) - len(owed.faces)].count("D")
    waiting = len(mine) - len(dealt_up) - counted
    down = min(waiting, len(owed.faces.partition("U")[0]))
    return [ev.Deal(owed.seat, (UNKNOWN,) * down)] if down > 0 else []


def _at_a_single_reader(
    seen: Evidence, asked: Dealing, in_order: list[ev.Deal], used: UsedUp
) -> Verdict:
    """If one card misses the reader, each after it seems to be the wrong player's. So none is
    committed until there is one for each.
    """
    bets_from = _moved_on_at(seen, seen.mark.signs_since, some_read=False)
    if bets_from is not None and used.signs is not None and bets_from < used.signs:
        # There was betting before the first of these cards, so they are of a later street.
        return _the_rest_unread(seen, asked, UsedUp(bets_from - TIMINGS.together, bets_from))
    missing = sum(owed.faces.count("U") for owed in asked.owed) - len(in_order)
    if in_order and not missing:
        return commit(in_order, used)
    moved_on_at = _moved_on_at(seen, used.cards or seen.mark.signs_since, some_read=bool(in_order))
    if moved_on_at is not None and seen.now - moved_on_at > TIMINGS.patience:
        return _the_rest_unread(seen, asked, used)
    served = [deal.seat for deal in in_order]
    still_owed = [owed for owed in asked.owed if owed.faces.count("U") > served.count(owed.seat)]
    if not still_owed:
        return WAIT
    seat = max(still_owed, key=lambda owed: owed.faces.count("U") - served.count(owed.seat)).seat
    return Verdict(
        provisional=tuple(in_order), shortcuts=(questions.pick_up_card(seen.hand, seat),)
    )


def _moves_of(seen: Evidence, seat: int, since: float) -> list[float]:
    """When it was seen to bet, press or fold."""
    drawing = isinstance(seen.hand.task.step, DrawStep)  # so a press or a muck is of the draw
    times = [] if drawing else [press.at for press in seen.presses(seat, since, "call")]
    times += late_bets.since_the_last_round(seen, seat, since)
    fold = mucked(seen, seat, since)
    return [*times, fold.at] if fold and fold.sure and not drawing else times


def _moved_on_at(seen: Evidence, since: float, *, some_read: bool) -> float | None:
    """When the table was first seen to have gone on from this deal."""
    hand = seen.hand
    moves = [(at, seat) for seat in hand.live() for at in _moves_of(seen, seat, since)]
    # With no card of this deal read, one player's sign may be late chips, change or a glass.
    enough = 1 if some_read else 2
    times = (
        [min(moves)[0], *seen.bets_seen(since)]
        if len({seat for _, seat in moves}) >= enough
        else []
    )
    shown = [path.laid.at for path in laid_by_owners(seen, since) if path.laid]
    # If all-in, hands may be shown before the last cards are dealt.
    if shown[1:] and (len(hand.able()) > 1 or streets.turning_goes_on(seen)):
        times += shown
    more = [
        path
        for path in new_at_seats(seen, max(since, seen.mark.cards_since))
        if path.card not in seen.cards.holdings
    ]
    if len({path.chair for path in more}) > 1 or any(path.laid_first for path in more):
        times += [path.dealt_at for path in more]
    if not seen.marks[1:] and (at := _later_up_card_at(seen)) < FOREVER:
        times.append(at)
    if seen.reads_the_board and streets.board_is_to_come(seen) and not hand.board_owed:
        times += [path.came_at for path in board.new_cards(seen, since) if path.rested][2:]
    return min(times, default=None)


def _seats_were_blind(seen: Evidence) -> bool:
    """For so long that the whole of the first deal may have been missed."""
    zones = [zone for seat in seen.hand.live() for zone in seen.sensors.zones_at(seen.place(seat))]
    spells = seen.blind_spells(*zones)
    return any(min(until, seen.now) - since > TIMINGS.idle for since, until in spells)


def _all_have_cards(seen: Evidence, asked: Dealing) -> bool:
    this_deal = len(seen.marks) - 1
    seats = [each.seat for each in seen.cards.holdings.values() if each.deal == this_deal]
    gives = seen.mark.gives
    return all(o.seat is not None and seats.count(o.seat) >= len(gives[o.seat]) for o in asked.owed)


def _the_rest_unread(seen: Evidence, asked: Dealing, used: UsedUp) -> Verdict:
    if needs_up_cards(seen.hand) and (up := [owed for owed in asked.owed if "U" in owed.faces]):
        if down := up[0].faces.index("U"):
            return commit([ev.Deal(up[0].seat, (UNKNOWN,) * down)], used)
        return Verdict(question=questions.up_card(seen.hand, up[0].seat))
    return commit([ev.Deal(owed.seat, (UNKNOWN,) * len(owed.faces)) for owed in asked.owed], used)


def _offer_to_pick(seen: Evidence, asked: Dealing) -> Verdict:
    owed = next_owed(asked)
    if owed.faces[0] != "U" or not isinstance(seen.hand.task.step, DealStep):
        return WAIT
    return Verdict(shortcuts=(questions.pick_up_card(seen.hand, owed.seat),))
