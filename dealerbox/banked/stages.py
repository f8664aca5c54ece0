"""What the games against the bank add to the engine."""

from collections.abc import Callable
from typing import Any

from dealerbox.banked import deciding, settling, staking
from dealerbox.games import format as steps
from dealerbox.hand import events
from dealerbox.hand.stage import Stage
from dealerbox.hand.state import Hand

STAGES: dict[type, Stage] = {
    steps.StakeStep: staking.STAKE,
    steps.HandsStep: staking.HANDS,
    steps.DecideStep: deciding.DECIDE,
    steps.SetStep: deciding.SET,
    steps.SettleStep: settling.SETTLE,
}

# Of the events that wait for no step, those that mean something else where there is no pot.
ANY_TIME: dict[type, Callable[[Hand, Any], Hand]] = {
    events.Show: settling.show,
    events.Muck: settling.muck,
    events.Kill: settling.kill,
    events.Dispute: settling.dispute,
    events.Claim: settling.poker_only,
    events.Expose: settling.poker_only,
    events.FinishByHand: settling.poker_only,
    events.SetPot: settling.poker_only,
}
