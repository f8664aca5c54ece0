"""Hands the evidence to the module for the kind of step that the hand is waiting on."""

from msgspec.structs import replace

from dealerbox.engine import options
from dealerbox.games.format import DecideStep, SetStep
from dealerbox.hand.options import (
    Betting,
    Choosing,
    Dealing,
    Discarding,
    Options,
    Passing,
    Showing,
    Staking,
    Turning,
)
from dealerbox.play.sensor_interface import SeenCards
from dealerbox.poker.showdown import betting_over
from dealerbox.present.controls.actions import Button
from dealerbox.sensing import (
    bank_moves,
    bank_stakes,
    choices,
    dealing,
    draws,
    late_board,
    misplaced,
    new_deals,
    questions,
    showing,
    streets,
    turning,
)
from dealerbox.sensing.betting import without_pads
from dealerbox.sensing.betting.following import Round
from dealerbox.sensing.betting.search import Search
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.observations import Laid
from dealerbox.sensing.timings import TIMINGS
from dealerbox.sensing.verdict import WAIT, Verdict


def follow(seen: Evidence, search: Search, cards_known: SeenCards) -> Verdict:
    if new_deals.dealt_again_at(seen) is not None:
        return Verdict(question=questions.misdeal())
    if (taken_back := misplaced.take_back_up_card(seen)).commit:
        return taken_back
    late = dealing.name_late_up_cards(seen)
    if not late.commit and seen.reads_the_board:
        late = late_board.name_late_cards(seen)
    if late.commit:
        return late
    asked = options(seen.hand)
    step = _follow_step(seen, asked, search, cards_known)
    all_in = seen.hand.rounds and betting_over(seen.hand) and not isinstance(asked, Showing)
    may_show = all_in and not streets.turning_goes_on(seen)
    if may_show and not step.commit and isinstance(asked, Dealing | Choosing):
        shows = showing.follow_shows(seen, cards_known, dealing=True)
        step = shows if shows.commit else step
    shortcuts = (*step.shortcuts, *late.shortcuts, *_card_left_on_the_reader(seen, asked))
    return replace(step, question=step.question or late.question, shortcuts=shortcuts)


def _card_left_on_the_reader(seen: Evidence, asked: Options) -> list[Button]:
    """One tap names a card that stayed there so long that it may be a burn card."""
    laid = seen.log.of(Laid, max(seen.mark.cards_since, seen.dismissed_at))
    if not (laid and isinstance(asked, Dealing | Turning | Showing)):
        return []
    path = seen.log.paths[laid[-1].card]
    if path.chair or path.stacked or seen.has_passed(path) or seen.cards.is_public(path):
        return []
    stayed = min(path.laid_until, seen.now) - laid[-1].at > TIMINGS.passing + TIMINGS.together
    return [questions.LAID_FACE_UP] if stayed else []


def _follow_step(seen: Evidence, asked: Options, search: Search, cards_known: SeenCards) -> Verdict:
    match asked:
        case Betting() if seen.sensors.pads:
            return Round(seen, search).verdict()
        case Betting():
            return without_pads.follow_turn(seen, asked)
        case Dealing():
            return dealing.follow_deal(seen, asked)
        case Discarding():
            return draws.follow_draw(seen, asked)
        case Passing():
            return draws.follow_pass(seen, asked)
        case Staking():
            return bank_stakes.follow_stakes(seen, asked)
        case Choosing() if isinstance(seen.hand.task.step, DecideStep | SetStep):
            return bank_moves.follow_decision(seen, asked)
        case Choosing():
            return choices.follow_choice(seen, asked)
        case Turning():
            return turning.follow_turning(seen, asked)
        case Showing():
            return showing.follow_showdown(seen, asked, cards_known)
    return WAIT  # a kind of step that no sensor knows, which is tapped
