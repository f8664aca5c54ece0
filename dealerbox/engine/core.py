"""The engine: it walks a hand through its game's steps, under one set of rules.

The rules of this module
------------------------
1. Everything here is a pure function. There is no I/O, clock or chance, and a `Hand` is frozen.
   So the same set-up and events always give the same hand, which is all that undo, replay and
   recovery after a power cut rely on.
2. `options` is the one source of what is legal. Buttons, sensors and bots ask it, and keep no
   rules of their own. `apply` returns the next hand or raises a `Refusal` that a dealer can read.
3. No face-down card comes in. An event says "??" for one: see `dealerbox.hidden`.
4. Chips are conserved: the stacks, `Hand.pot` and any `Hand.set_aside` add up as at the start.
   Only a jackpot, at the very end, takes any out or puts any in (`Result.jackpot`).
5. The engine knows no game. `rule_set` is the one place that asks which kind is being played.

Theory of operation
-------------------
A game is a list of steps, read from a file: deal, bet, draw and so on (`games.format`). When a
hand starts, they become its agenda. `Hand.task` is the step under way, and `Hand.agenda` holds
those to come. The last one settles the money and sets `Hand.result`.

What a step means is up to a `RuleSet` (`hand.rule_set`). There are two, which know nothing of one
another: `poker`, where players bet against each other for a pot, and `bank`, where each bets
against a banker at fixed odds. A rule set has a `Stage` for each kind of step, used like this:

    begin --> busy? -- no --> end --> the next task's begin
               ^  |
               |  yes: return to the caller, whom `options` tells what is awaited
               |  |
               apply(event)

A stage that is not busy is passed at once: a round of betting when everyone is all-in, say. So a
caller only ever sees a hand that is waiting for an event, or is over.

Three things depart from that straight line:

- A stage may rewrite the agenda. In some games a card dealt face up adds a task for its owner,
  and players may agree to deal the rest of the board twice.
- Some events belong to no step: showing a hand, correcting a card, voiding the deal. The rule
  set lists these in `any_time`, and they bypass the current stage. Any other event goes to the
  current stage, which raises `NotNow` if it is not one of its own.
- When all but one player have folded, `end_uncontested` skips to the last task.
"""

from msgspec.structs import replace

from dealerbox.bank.rule_set import AGAINST_THE_BANK
from dealerbox.games.format import Game
from dealerbox.hand import events
from dealerbox.hand.events import Event
from dealerbox.hand.options import Options, Over
from dealerbox.hand.prompts import awaited
from dealerbox.hand.rule_set import RuleSet
from dealerbox.hand.setup import Setup
from dealerbox.hand.stage import NotNow
from dealerbox.hand.state import Hand
from dealerbox.poker.rule_set import POKER
from dealerbox.refusal import Refusal

_ALLOWED_ONCE_OVER = (events.Show, events.Muck, events.Dispute, events.RunTwice, events.ClaimBounty)


def rule_set(game: Game) -> RuleSet:
    return AGAINST_THE_BANK if game.banked else POKER


def start(setup: Setup) -> Hand:
    """The hand with its forced bets posted, waiting for its first event."""
    rules = rule_set(setup.game)
    agenda = rules.agenda(setup)
    hand = Hand(setup, rules.first_seats(setup), agenda[0], agenda, setup.game.deck_size)
    if setup.game.boards > 1:
        hand = replace(hand, boards=((),) * setup.game.boards)
    return _advance(rules, _begin_next(rules, hand))


def options(hand: Hand) -> Options:
    if hand.result:
        return Over()
    step = hand.task.step
    return rule_set(hand.setup.game).stages[type(step)].options(hand, step)


def apply(hand: Hand, event: Event) -> Hand:
    seat = getattr(event, "seat", None)
    if seat is not None and not 0 <= seat < len(hand.seats):
        raise Refusal(f"There is no player {seat + 1} in this hand.")
    if hand.result and not isinstance(event, _ALLOWED_ONCE_OVER):
        raise Refusal("The hand is over.")
    rules, step = rule_set(hand.setup.game), hand.task.step
    try:
        if handle := rules.any_time.get(type(event)):
            return _advance(rules, handle(hand, event))
        hand = rules.stages[type(step)].apply(hand, step, event)
    except NotNow:
        raise Refusal(f"Not now: {awaited(hand, options(hand))}.") from None
    # A short cut for the commonest case. A round of betting waits only for a player who still has
    # an opponent, so while it waits there is nothing for `_advance` to do.
    return hand if hand.round and hand.waiting else _advance(rules, hand)


def _advance(rules: RuleSet, hand: Hand) -> Hand:
    """Pass every step that needs no event, until one does or the hand is over."""
    while hand.result is None:
        step = hand.task.step
        stage = rules.stages[type(step)]
        # With two seats still to act the hand is plainly contested, and counting them is quicker.
        if len(hand.waiting) < 2 and hand.agenda and (skipped := rules.end_uncontested(hand)):
            hand = _begin_next(rules, skipped)
        elif stage.busy(hand):
            break
        else:
            hand = stage.end(hand, step)
            if hand.result is None:
                hand = _begin_next(rules, hand)
    return hand


def _begin_next(rules: RuleSet, hand: Hand) -> Hand:
    task = hand.agenda[0]
    street = task.step.street or hand.street
    hand = replace(hand, task=task, agenda=hand.agenda[1:], street=street, waiting=())
    return rules.stages[type(task.step)].begin(hand, task.step)
