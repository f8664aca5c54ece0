"""A whole evening, with no I/O, clock or chance in it: seats, the deal, the bank, settling up.

`apply(night, event)` returns the evening after the event or raises a `Refusal`. Everything else
here only reads a `Night`, and answers in figures and sentences that are ready to show.
"""

from dealerbox.night.bank import payment_text
from dealerbox.night.chips import chip_warnings, legend, stack_text, suggest_stack, value_of
from dealerbox.night.dealing import Briefing, briefing, countdown, next_hand, surplus
from dealerbox.night.describing import describe, waiting_lines
from dealerbox.night.engine import after_waiting, apply
from dealerbox.night.events import (
    STRAIGHT_FLUSH,
    Arrive,
    Bear,
    Begin,
    CashOut,
    ChangeSeat,
    CloseNight,
    Colour,
    CountCash,
    CountChips,
    Counts,
    End,
    FreeCall,
    FundJackpot,
    LastOrbit,
    MissedBuyIn,
    NightEvent,
    PayJackpot,
    Payment,
    Rebuy,
    SetColours,
    SetDealer,
    SetHost,
    SetHouse,
    SetMinimum,
    SetPocket,
    SetStakes,
    ShareCarry,
    SitIn,
    SitOut,
)
from dealerbox.night.ledger import ledger
from dealerbox.night.names import BOX, HOUSE, MOST_LETTERS, clean_name
from dealerbox.night.opening import opening, same_again
from dealerbox.night.seats import carry_share
from dealerbox.night.state import Entry, Guest, Line, Night

__all__ = [
    "BOX",
    "HOUSE",
    "MOST_LETTERS",
    "STRAIGHT_FLUSH",
    "Arrive",
    "Bear",
    "Begin",
    "Briefing",
    "CashOut",
    "ChangeSeat",
    "CloseNight",
    "Colour",
    "CountCash",
    "CountChips",
    "Counts",
    "End",
    "Entry",
    "FreeCall",
    "FundJackpot",
    "Guest",
    "LastOrbit",
    "Line",
    "MissedBuyIn",
    "Night",
    "NightEvent",
    "PayJackpot",
    "Payment",
    "Rebuy",
    "SetColours",
    "SetDealer",
    "SetHost",
    "SetHouse",
    "SetMinimum",
    "SetPocket",
    "SetStakes",
    "ShareCarry",
    "SitIn",
    "SitOut",
    "after_waiting",
    "apply",
    "briefing",
    "carry_share",
    "chip_warnings",
    "clean_name",
    "countdown",
    "describe",
    "ledger",
    "legend",
    "next_hand",
    "opening",
    "payment_text",
    "same_again",
    "stack_text",
    "suggest_stack",
    "surplus",
    "value_of",
    "waiting_lines",
]
