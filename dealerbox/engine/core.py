"""Walk a game's steps. A step that needs nothing from anybody is passed at once."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from dealerbox.bank import stages as banked
from dealerbox.games import format as steps
from dealerbox.hand import dealing, events
from dealerbox.hand.events import Event
from dealerbox.hand.options import Options, Over
from dealerbox.hand.prompts import awaited
from dealerbox.hand.setup import Player, Setup
from dealerbox.hand.stage import NotNow, Stage
from dealerbox.hand.state import Hand, Seat, Task
from dealerbox.poker import betting, declarations, drawing, remedies, showdown, turning_up
from dealerbox.refusal import Refusal

STAGES: dict[type, Stage] = {
    steps.DealStep: dealing.STAGE,
    steps.BetStep: betting.STAGE,
    steps.DrawStep: drawing.DRAW,
    steps.PassStep: drawing.PASS,
    steps.RevealStep: turning_up.STAGE,
    steps.ChooseStep: declarations.CHOOSE,
    steps.PayStep: declarations.PAY,
    steps.ShowdownStep: showdown.STAGE,
    **banked.STAGES,
}

# Events that do not wait for a step of their own.
ANY_TIME: dict[type, Callable[[Hand, Any], Hand]] = {
    events.Show: showdown.show,
    events.Muck: showdown.muck,
    events.Claim: showdown.claim,
    events.Identify: remedies.identify,
    events.FinishByHand: remedies.finish_by_hand,
    events.SetPot: remedies.set_pot,
    events.Kill: remedies.kill,
    events.Expose: remedies.expose,
    events.Replace: remedies.replace_card,
    events.Dispute: remedies.dispute,
    events.Void: remedies.void,
    events.Ruled: remedies.ruled,
}
AFTERWARDS = (events.Show, events.Muck, events.Dispute)  # even once the pot is paid

_SHOWDOWN = Task(steps.ShowdownStep(street="Showdown"))


def start(setup: Setup) -> Hand:
    """Post the antes and blinds, and wait for the first card."""
    lone_ante = sum([player.ante > 0 for player in setup.players]) == 1
    seats = tuple([_posted(player, blind_first=lone_ante) for player in setup.players])
    agenda = (*map(Task, setup.game.steps), _SHOWDOWN)
    if setup.game.wagers:
        agenda = agenda[:-1]  # a game against the bank ends with its own step
    hand = Hand(setup, seats, agenda[0], agenda, setup.game.deck_size)
    return _advance(_begin_next(hand))


def options(hand: Hand) -> Options:
    if hand.result:
        return Over()
    step = hand.task.step
    return STAGES[type(step)].options(hand, step)


def apply(hand: Hand, event: Event) -> Hand:
    seat = getattr(event, "seat", None)
    if seat is not None and not 0 <= seat < len(hand.seats):
        raise Refusal(f"There is no player {seat + 1} in this hand.")
    if hand.result and not isinstance(event, AFTERWARDS):
        raise Refusal("The hand is over.")
    step = hand.task.step
    try:
        if rule := ANY_TIME.get(type(event)):
            if hand.setup.game.wagers:
                rule = banked.ANY_TIME.get(type(event), rule)
            return _advance(rule(hand, event))
        hand = STAGES[type(step)].apply(hand, step, event)
    except NotNow:
        raise Refusal(f"Not now: {awaited(hand, options(hand))}.") from None
    return hand if hand.round and hand.waiting else _advance(hand)  # a turn needs an opponent


def _posted(player: Player, *, blind_first: bool) -> Seat:
    """A short stack pays an ordinary ante before the blind, but a big-blind ante after it."""
    if not (player.ante or player.blind or player.post or player.dead):
        return Seat(player.stack)
    live = max(player.blind, player.post)
    ante = min(player.ante, max(0, player.stack - live * blind_first))
    bet = min(live, player.stack - ante)
    dead = min(player.dead, player.stack - ante - bet)
    return Seat(player.stack - ante - bet - dead, ante, bet, dead, bet, did="blind" if bet else "")


def _advance(hand: Hand) -> Hand:
    while hand.result is None:
        step = hand.task.step
        stage = STAGES[type(step)]
        if (
            len(hand.waiting) < 2
            and hand.agenda
            and showdown.uncontested(hand)
            and not hand.game.wagers
        ):
            hand = _begin_next(remedies.skip_to_showdown(hand))
        elif stage.busy(hand):
            break
        else:
            hand = stage.end(hand, step)
            if hand.result is None:
                hand = _begin_next(hand)
    return hand


def _begin_next(hand: Hand) -> Hand:
    task = hand.agenda[0]
    street = task.step.street or hand.street
    hand = replace(hand, task=task, agenda=hand.agenda[1:], street=street, waiting=())
    return STAGES[type(task.step)].begin(hand, task.step)
