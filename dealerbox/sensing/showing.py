"""Cards that players show, and the showdown.

Laying a card on the public reader makes that card public, and no other. Only a Show button gives
up the cards that a seat's antenna has read. Reaching the showdown shows nothing.
"""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from dealerbox.cards import UNKNOWN, Card
from dealerbox.games.format import BetStep, DrawStep
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.options import Showing
from dealerbox.play.sensor_interface import SeenCards
from dealerbox.poker.showdown import betting_over
from dealerbox.present.controls.showdown_buttons import muck_and_show
from dealerbox.sensing import beaten, board, folds, misplaced, questions, streets
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.held_cards import held_cards, which_are_down_matters
from dealerbox.sensing.log import CardPath
from dealerbox.sensing.marks import JUST_BEFORE
from dealerbox.sensing.observations import FOREVER, MUCK, NEVER
from dealerbox.sensing.timings import TIMINGS
from dealerbox.sensing.verdict import WAIT, Verdict, commit


def show_held(seen: Evidence, seat: int) -> ev.Show:
    cards = [seen.sensors.tracker.reveal(path.card) for path in held_cards(seen, seat)]
    return _shown(seen.hand, seat, cards)


def follow_shows(seen: Evidence, cards_known: SeenCards, *, dealing: bool) -> Verdict:
    """Once the betting is over. With `dealing`, a card from no seat is the dealer's."""
    hand = seen.hand
    unshown = [seat for seat in hand.live() if UNKNOWN in hand.seats[seat].cards]
    laid = _laid_to_show(seen, dealing)
    if any(map(seen.may_yet_prove_a_stack, laid)):
        return WAIT
    owners = _owners(seen, laid, unshown)
    for seat in unshown:
        mine = [path for path in laid if owners.get(path.card) == seat]
        cards = [card for card in map(seen.reveal, mine) if card != UNKNOWN]
        if which_are_down_matters(hand.game):  # none may fill the place of an unknown up-card
            cards = cards[: hand.seats[seat].hole_cards.count(UNKNOWN)]
        all_down = len(cards) >= hand.seats[seat].hole_cards.count(UNKNOWN)
        if cards and (all_down or seen.now - laid_at(mine[-1]) > TIMINGS.showing):
            return commit([_shown(hand, seat, cards)])
        pressed_since = max(_since_the_betting(seen), seen.mark.lost_until)
        if seen.presses(seat, pressed_since, "show") and held_cards(seen, seat):
            return commit([show_held(seen, seat)])
    if dealing or hand.agenda:
        return WAIT
    unowned = [path for path in laid if path.card not in owners]
    if unowned and unshown and seen.now - laid_at(laid[-1]) > TIMINGS.showing:
        return Verdict(question=questions.whose_card(hand, unshown))
    for seat in unshown:
        begun = hand.seats[seat].has_shown_any
        stalled = seen.quiet_for > TIMINGS.showing and seen.log.latest_at > seen.dismissed_at
        tapped = _has_just_tapped_show(seen, seat) and not held_cards(seen, seat)
        if (tapped or (begun and stalled and not laid)) and not hand.named:
            if beaten.cannot_win(hand, seat):
                return commit([ev.Muck(seat)])
            _, show = muck_and_show(hand, seat, cards_known)
            # An up-card that is still unknown will not be laid on the reader: it must be picked.
            at_once = tapped or UNKNOWN not in hand.seats[seat].hole_cards
            return Verdict(question=questions.rest_of_hand(hand, seat, show, at_once=at_once))
    return WAIT


def _has_just_tapped_show(seen: Evidence, seat: int) -> bool:
    last = seen.said[-1].what if seen.said else None
    return isinstance(last, ev.Show) and last.seat == seat


def shown_during_the_deal(seen: Evidence, waiting: Sequence[CardPath]) -> Verdict | None:
    """With no antennas at the seats, a hand that is tabled all-in looks just like the next street.

    None if the cards that are `waiting` on the reader are the dealer's.
    """
    hand = seen.hand
    unshown = [seat for seat in hand.live() if UNKNOWN in hand.seats[seat].hole_cards]
    if not (waiting and unshown and hand.rounds and betting_over(hand)):
        return None
    answers = [a for at, a in seen.answers("laid", "just-dealt") if at >= waiting[0].dealt_at]
    if not answers:
        return Verdict(question=questions.dealt_or_shown(hand, unshown))
    if (seat := answers[-1].seat) is None:
        return None
    if seat not in unshown:  # that answer was about the hand that has just been shown
        return Verdict(question=questions.dealt_or_shown(hand, unshown))
    room = hand.seats[seat].hole_cards.count(UNKNOWN)
    if len(waiting) < room and seen.now - waiting[-1].dealt_at < TIMINGS.showing:
        return WAIT
    cards = [card for card in map(seen.reveal, waiting[:room]) if card != UNKNOWN]
    return commit([_shown(hand, seat, cards)] if cards else [])


def follow_showdown(seen: Evidence, asked: Showing, cards_known: SeenCards) -> Verdict:
    hand = seen.hand
    if (others := board.strangers(seen)) and not hand.named:
        waited = seen.now - others[0].came_at > TIMINGS.dropped_on_board
        return Verdict(question=questions.board_check(hand, len(others))) if waited else WAIT
    if (astray := misplaced.cards(seen)) and not hand.named:
        _, seat = astray[0]
        return Verdict(question=questions.check_the_hand(hand, seat))
    if board.may_be_out_of_place(seen):
        return Verdict(question=questions.board_places(hand))
    shows = follow_shows(seen, cards_known, dealing=False)
    if shows.commit or hand.named or hand.disputed:
        return shows
    since = max(_since_the_betting(seen), seen.mark.lost_until)
    mucks = {seat: muck for seat in hand.live() if (muck := folds.mucked(seen, seat, since))}
    for seat in sorted(set(mucks) & set(asked.seats), key=lambda seat: mucks[seat].at):
        muck = mucks[seat]
        settled = seen.now - muck.last_at > TIMINGS.settle
        doubtful = _went_with_anothers_hand(seen, seat, muck) or _may_be_discards(seen, seat, muck)
        sure = muck.sure and not doubtful
        if sure and settled and muck.at + TIMINGS.kept < _gathered_at(seen, seat, since):
            return commit([ev.Muck(seat)])
    return shows


def _may_be_discards(seen: Evidence, seat: int, muck: folds.Mucked) -> bool:
    """A draw leaves so little trace that the box may reach the showdown ahead of the table.

    So in such a game a hand is given up only when all of it has gone, after another was shown.
    If all were all-in, no bet marked the end of the last draw, and it takes a tap.
    """
    steps = [mark.hand.task.step for mark in seen.marks]
    bets_and_draws = [step for step in steps if isinstance(step, BetStep | DrawStep)]
    if not any(isinstance(step, DrawStep) for step in bets_and_draws):
        return False
    bet_last = isinstance(bets_and_draws[-1], BetStep)
    return not (bet_last and _first_shown_at(seen) < muck.at and folds.has_no_hand(seen, seat))


def _first_shown_at(seen: Evidence) -> float:
    times = [at for event, at in seen.played if isinstance(event, ev.Show)]
    for path in seen.cards.paths:
        seat = seen.cards.recorded_at(path)
        if seat is not None and seen.hand.seats[seat].shown and path.laid and not path.laid_first:
            times.append(path.laid.at)
    return min(times, default=FOREVER)


def _went_with_anothers_hand(seen: Evidence, seat: int, muck: folds.Mucked) -> bool:
    """A single card that slid over this seat as it was dealt may be of a neighbour's hand."""
    return muck.count == 1 and any(
        path.dumped_at is not None and abs(path.dumped_at - muck.at) < TIMINGS.kept
        for other in range(len(seen.hand.seats))
        if other != seat
        for path in seen.cards.held_by(other)
    )


def _shown(hand: Hand, seat: int, cards: Sequence[Card]) -> ev.Show:
    """The seat's whole hand, with these in its unknown places: the face-down ones first."""
    held, faces = list(hand.seats[seat].cards), hand.seats[seat].faces
    unknown = [place for place, card in enumerate(held) if card == UNKNOWN]
    for place, card in zip(sorted(unknown, key=lambda n: faces[n] != "D"), cards, strict=False):
        held[place] = card
    return ev.Show(seat, tuple(held))


def _since_the_betting(seen: Evidence) -> float:
    """When the last round of betting, or the last choice, was over."""
    since = seen.marks[0].signs_since
    for mark, following in zip(seen.marks, seen.marks[1:], strict=False):
        deals_cards = any(mark.gives) and not isinstance(mark.hand.task.step, BetStep)
        if not (deals_cards or mark.hand.board_owed):
            since = following.signs_since
    return since


def _laid_to_show(seen: Evidence, dealing: bool) -> list[CardPath]:
    since = max(_since_the_betting(seen) - _tap_delay(seen), seen.dismissed_at)
    shown_at = streets.hand_shown_at(seen)
    owned = streets.laid_by_owners(
        seen, since if shown_at is None else min(since, shown_at - JUST_BEFORE)
    )
    if dealing:
        return owned
    others = laid_since(seen, max(since, seen.mark.cards_since))
    return sorted({*owned, *(p for p in others if p.card not in seen.cards.owners)}, key=laid_at)


def _tap_delay(seen: Evidence) -> float:
    """Where bets are tapped, a hand may be shown before the last of them has been."""
    return 0.0 if seen.sensors.pads else TIMINGS.taps_behind


def laid_since(seen: Evidence, since: float) -> list[CardPath]:
    """A card that no seat holds must have come alone, and gone again, or it may be the stub's."""
    laid = []
    for path in seen.cards.paths:
        if path.laid is None or path.laid.at <= since or seen.cards.is_public(path):
            continue
        if seen.was_laid_by_its_owner(path) or (path.laid.alone and seen.has_passed(path)):
            laid.append(path)
    return sorted(laid, key=laid_at)


def laid_at(path: CardPath) -> float:
    return path.laid.at if path.laid else NEVER


def _owners(seen: Evidence, laid: Sequence[CardPath], unshown: Sequence[int]) -> dict[int, int]:
    """Whose each laid card is. One that no antenna read belongs with those laid beside it."""
    hand = seen.hand
    owners = {
        path.card: seen.cards.owners[path.card] for path in laid if path.card in seen.cards.owners
    }
    for path in laid:
        at_seat = None if path.chair is None else hand.seat_at(path.chair)
        said = said_whose(seen, path)
        if path.card not in owners and (seat := at_seat if said is None else said) is not None:
            owners[path.card] = seat
    for path in laid:
        if path.card in owners:
            continue
        has_room = [seat for seat in unshown if _room(seen, seat, laid, owners) > 0]
        # A hand may seem to have no room only because a stranger was counted as one of its cards.
        beside = set(_laid_beside(seen, path, owners))
        could_be = [seat for seat in has_room if seat in beside or not beside]
        if not beside and len(could_be) > 1:  # so they must all be of one hand
            together = _laid_in_one_go(seen, path, laid)
            could_be = [n for n in could_be if _room(seen, n, laid, owners) >= together]
        if len(could_be) == 1 and seen.may_be_at(path, could_be[0]):
            owners[path.card] = could_be[0]
    return owners


def _room(seen: Evidence, seat: int, laid: Sequence[CardPath], owners: dict[int, int]) -> int:
    """How many of the seat's unknown cards no antenna has read."""
    read = {
        p.card
        for p in seen.cards.held_by(seat)
        if p.dumped_at is None and not seen.cards.is_public(p)
    }
    read |= {path.card for path in laid if owners.get(path.card) == seat}
    return seen.hand.seats[seat].cards.count(UNKNOWN) - len(read)


def _laid_in_one_go(seen: Evidence, path: CardPath, laid: Sequence[CardPath]) -> int:
    """How many cards that no seat has read were laid one straight after another, from this one."""
    unread = [each for each in laid[laid.index(path) :] if each.card not in seen.cards.owners]
    gaps = [laid_at(later) - laid_at(earlier) for earlier, later in pairwise(unread)]
    return 1 + len(list(takewhile(lambda gap: gap < TIMINGS.one_by_one, gaps)))


def _laid_beside(seen: Evidence, path: CardPath, owners: dict[int, int]) -> list[int]:
    """The owners of the cards that were laid just before and just after this one."""
    known = seen.cards.owners | owners
    return [
        known[other.card]
        for other in seen.cards.paths
        if other.card in known and abs(laid_at(other) - laid_at(path)) < TIMINGS.one_by_one
    ]


def said_whose(seen: Evidence, path: CardPath) -> int | None:
    """An answer is about the first card that was waiting, and those laid straight after it."""
    waiting = sorted((p for p in seen.cards.paths if p.laid), key=laid_at)
    if not seen.cards.were_passed:  # after a pass, even a card that a seat has read is in doubt
        waiting = [p for p in waiting if p.card not in seen.cards.owners]
    for at, answer in reversed(seen.answers("laid")):
        if answer.seat is None or UNKNOWN not in seen.hand.seats[answer.seat].cards:
            continue
        first = [
            p for p in waiting if not seen.cards.is_public(p) and laid_at(p) > seen.mark.cards_since
        ]
        room = seen.hand.seats[answer.seat].hole_cards.count(UNKNOWN)
        if path in first[: max(1, room)] and laid_at(path) < at + TIMINGS.late_card:
            return answer.seat
    return None


def _gathered_at(seen: Evidence, seat: int, since: float) -> float:
    """When the dealer began to gather the cards that would have to win if this seat has mucked.

    A hand that goes into the muck with those was not given up. It may have been tabled, and won.
    """
    others = {n: seen.hand.seats[n].paid for n in seen.hand.live() if n != seat}
    # Whoever is all-in for less cannot win its last side pot, so there the order of mucks decides.
    top_pot = min(seen.hand.seats[seat].paid, max(others.values(), default=0))
    rivals = [n for n, paid in others.items() if paid >= top_pot]
    times = [muck.at if (muck := folds.mucked(seen, n, since)) else FOREVER for n in rivals]
    gathered_board = [
        path.came_at
        for path in seen.cards.paths
        if path.place == MUCK and path.card not in seen.cards.owners and seen.cards.is_public(path)
    ]
    return min([max(times, default=FOREVER), *gathered_board])
