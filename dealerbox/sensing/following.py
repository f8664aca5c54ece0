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
from dealerbox.sensing import (
    bank_moves,
    bank_stakes,
    board,
    choices,
    dealing,
    draws,
    new_deals,
    questions,
    showing,
)
from dealerbox.sensing.betting import without_pads
from dealerbox.sensing.betting.following import Round
from dealerbox.sensing.betting.search import Search
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.verdict import WAIT, Verdict


def follow(seen: Evidence, search: Search, cards_known: SeenCards) -> Verdict:
    if new_deals.dealt_again_at(seen) is not None:
        return Verdict(question=questions.misdeal())
    late = dealing.name_late_up_cards(seen)
    if not late.commit and seen.reads_the_board:
        late = board.name_late_cards(seen)
    if late.commit:
        return late
    asked = options(seen.hand)
    step = _follow_step(seen, asked, search, cards_known)
    all_in = seen.hand.rounds and betting_over(seen.hand) and not isinstance(asked, Showing)
    if all_in and not step.commit and isinstance(asked, Dealing | Choosing):
        shows = showing.follow_shows(seen, cards_known, dealing=True)
        step = shows if shows.commit else step
    return replace(step, question=step.question or late.question)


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
            return showing.follow_turning(seen, asked)
        case Showing():
            return showing.follow_showdown(seen, asked, cards_known)
    return WAIT  # a kind of step that no sensor knows, which is tapped
