"""The games against the bank, as the engine sees them."""

from dealerbox.bank import decisions, narration, seats, settlement, stakes
from dealerbox.games import format as steps
from dealerbox.hand import corrections, dealing, events, turning_up
from dealerbox.hand.events import Event
from dealerbox.hand.rule_set import RuleSet
from dealerbox.hand.setup import Setup
from dealerbox.hand.state import Hand, Task
from dealerbox.refusal import Refusal


def _agenda(setup: Setup) -> tuple[Task, ...]:
    return tuple(map(Task, setup.game.steps))


def _never_uncontested(hand: Hand) -> None:
    """The bank never leaves. A stage that loses the last player calls `seats.on_to_settling`."""


def _poker_only(hand: Hand, event: Event) -> Hand:
    raise Refusal("That is for a hand with a pot, and this one is against the bank.")


AGAINST_THE_BANK = RuleSet(
    first_seats=seats.first_seats,
    agenda=_agenda,
    stages={
        steps.StakeStep: stakes.STAKE,
        steps.HandsStep: stakes.HANDS,
        steps.DealStep: dealing.STAGE,
        steps.RevealStep: turning_up.STAGE,
        steps.DecideStep: decisions.DECIDE,
        steps.SetStep: decisions.SET,
        steps.SettleStep: settlement.SETTLE,
    },
    any_time={
        events.Show: settlement.show,
        events.Muck: settlement.muck,
        events.Kill: settlement.kill,
        events.Identify: corrections.identify,
        events.Replace: corrections.replace_card,
        events.Dispute: corrections.dispute,
        events.Void: corrections.void,
        events.Ruled: corrections.ruled,
        events.Claim: _poker_only,
        events.Expose: _poker_only,
        events.FinishByHand: _poker_only,
        events.SetPot: _poker_only,
    },
    end_uncontested=_never_uncontested,
    players_in=seats.playing,
    correctable=(events.Choose, events.BankOutcome, events.Fold, events.Muck, events.Show),
    opening_lines=narration.opening_lines,
    describe_event=narration.describe_event,
    lines=narration.lines,
)
