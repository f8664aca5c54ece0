"""What the games against the bank add to the engine."""

from collections.abc import Callable
from typing import Any

from dealerbox.bank import decisions, settlement, stakes
from dealerbox.games import format as steps
from dealerbox.hand import events
from dealerbox.hand.stage import Stage
from dealerbox.hand.state import Hand

STAGES: dict[type, Stage] = {
    steps.StakeStep: stakes.STAKE,
    steps.HandsStep: stakes.HANDS,
    steps.DecideStep: decisions.DECIDE,
    steps.SetStep: decisions.SET,
    steps.SettleStep: settlement.SETTLE,
}

# Of the events that wait for no step, those that mean something else where there is no pot.
ANY_TIME: dict[type, Callable[[Hand, Any], Hand]] = {
    events.Show: settlement.show,
    events.Muck: settlement.muck,
    events.Kill: settlement.kill,
    events.Dispute: settlement.dispute,
    events.Claim: settlement.poker_only,
    events.Expose: settlement.poker_only,
    events.FinishByHand: settlement.poker_only,
    events.SetPot: settlement.poker_only,
}
