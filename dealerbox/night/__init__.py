"""A whole evening, with no I/O, clock or chance in it: seats, the deal, the bank, settling up.

`apply(night, event)` returns the evening after the event or raises a `Refusal`. Everything else
here only reads a `Night`, and answers in figures and sentences that are ready to show.
"""

from dealerbox.night.bank import payment_text
from dealerbox.night.checks import Check, Checks, checks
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
from dealerbox.night.offers import Offer, bear_offers, carry_offers, jackpot_offer, leaving_offers
from dealerbox.night.opening import opening, same_again
from dealerbox.night.seats import carry_share
from dealerbox.night.settling import Settlement, receipt, settle_alone, settlement
from dealerbox.night.standings import Standing, regulars, standings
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
    "Check",
    "Checks",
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
    "Offer",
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
    "Settlement",
    "ShareCarry",
    "SitIn",
    "SitOut",
    "Standing",
    "after_waiting",
    "apply",
    "bear_offers",
    "briefing",
    "carry_offers",
    "carry_share",
    "checks",
    "chip_warnings",
    "clean_name",
    "countdown",
    "describe",
    "jackpot_offer",
    "leaving_offers",
    "ledger",
    "legend",
    "next_hand",
    "opening",
    "payment_text",
    "receipt",
    "regulars",
    "same_again",
    "settle_alone",
    "settlement",
    "stack_text",
    "standings",
    "suggest_stack",
    "surplus",
    "value_of",
    "waiting_lines",
]
