"""Cards that players show, and the showdown.

Laying a card on the public reader makes that card public, and no other. Only a Show button gives
up the cards that a seat's antenna has read. Reaching the showdown shows nothing.
"""

from collections.abc import Sequence

from dealerbox.cards import UNKNOWN, Card
from dealerbox.games.format import BetStep
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.options import Showing
from dealerbox.play.sensor_interface import SeenCards
from dealerbox.poker.showdown import betting_over
from dealerbox.present.controls.showdown_buttons import muck_and_show
from dealerbox.sensing import beaten, board, misplaced, questions, streets
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.held_cards import held_cards, which_are_down_matters
from dealerbox.sensing.laid_cards import laid_at, laid_since, owners_of
from dealerbox.sensing.log import CardPath
from dealerbox.sensing.marks import JUST_BEFORE
from dealerbox.sensing.new_cards import laid_by_owners
from dealerbox.sensing.showdown_mucks import first_given_up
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
    owners = owners_of(seen, laid, unshown)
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
    if (mucker := first_given_up(seen, asked.seats, since)) is not None:
        return commit([ev.Muck(mucker)])
    return shows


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
    owned = laid_by_owners(seen, since if shown_at is None else min(since, shown_at - JUST_BEFORE))
    if dealing:
        return owned
    others = laid_since(seen, max(since, seen.mark.cards_since))
    return sorted({*owned, *(p for p in others if p.card not in seen.cards.owners)}, key=laid_at)


def _tap_delay(seen: Evidence) -> float:
    """Where bets are tapped, a hand may be shown before the last of them has been."""
    return 0.0 if seen.sensors.pads else TIMINGS.taps_behind
