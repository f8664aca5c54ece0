"""A whole evening of play, with no I/O, clock or chance in it.

`apply(evening, event)` returns the evening after the event or raises a `Refusal`. Everything else
that is exported only reads an `Evening`, and answers in figures and sentences ready to show.

An evening joins two things that are kept apart. Who sits where and who deals is the business of
`dealerbox.seating`, which knows no money. The money is in `accounts`, which moves no chair.

    events, state, engine     what can happen, what is kept, and which handler takes each event
    settings, chips           house rules, stakes and the colours of the chips
    seats                     events that are only handed on to the seating
    accounts/                 the ledger, and every event that only moves money
    arrivals, hands           where the two meet: arriving and leaving, a hand's start and end
    next_deal, deal_briefing  setting up the next hand, and telling the table about it
    box_table, tournaments/   a tournament's table as if it were an evening's, and its money
    extras/                   bomb pots each orbit, rotations, kill pots and the bounty
    paying/                   the plan of who pays whom
    settling_up/              checking the counts, what is left to pay, receipts and standings
    people/                   renaming and merging, and past evenings under present names
    descriptions, offers      each event in words, and the choices to put to the table
    suggestions, carry_over   defaults that save typing, and what the next evening starts with
    names, amounts            checks on what people type
"""

from dealerbox.evening.accounts.cash_box import payment_text
from dealerbox.evening.accounts.debts import debt_text
from dealerbox.evening.accounts.ledger import ledger
from dealerbox.evening.amounts import Sentence
from dealerbox.evening.box_table import box_table, chip_values
from dealerbox.evening.carry_over import opening, same_again
from dealerbox.evening.chips import chip_warnings, stack_text, suggest_stack, value_of
from dealerbox.evening.deal_briefing import briefing, countdown
from dealerbox.evening.descriptions import (
    debt_sentences,
    describe,
    ending,
    event_sentence,
    latest_debts,
    tournament_news,
    unforeseen_sentences,
    waiting_sentences,
)
from dealerbox.evening.engine import after_waiting, apply
from dealerbox.evening.events import (
    STRAIGHT_FLUSH,
    Arrive,
    Begin,
    CancelArrival,
    CashOut,
    ChangeSeat,
    ChoosePlan,
    CloseEvening,
    Colour,
    CountCash,
    CountChips,
    Counts,
    Debt,
    DecideDebt,
    End,
    EveningEvent,
    FreeCall,
    FundJackpot,
    HoldBack,
    LastOrbit,
    MissedBuyIn,
    MoveChips,
    OutsidePlay,
    PayJackpot,
    Payment,
    Rebuy,
    Rename,
    ResolveGap,
    RoundPayments,
    Separate,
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
    TopUp,
)
from dealerbox.evening.extras.agreements import news, reminders
from dealerbox.evening.extras.schedule import next_call
from dealerbox.evening.names import BOX, HOUSE, MOST_LETTERS, clean_name
from dealerbox.evening.next_deal import next_hand, surplus
from dealerbox.evening.offers import (
    Offer,
    carry_offers,
    gap_offers,
    jackpot_offer,
    later_leaving_offers,
    leaving_offers,
)
from dealerbox.evening.paying.plans import current_plan
from dealerbox.evening.people.roster import Roster, under_present_names
from dealerbox.evening.settling_up.count_checks import Check, Checks, checks
from dealerbox.evening.settling_up.receipts import receipt
from dealerbox.evening.settling_up.settlements import (
    Settlement,
    apart_text,
    outstanding,
    settle_alone,
    settlement,
)
from dealerbox.evening.settling_up.standings import Standing, regulars, standings
from dealerbox.evening.state import Evening, Guest

__all__ = [
    "BOX",
    "HOUSE",
    "MOST_LETTERS",
    "STRAIGHT_FLUSH",
    "Arrive",
    "Begin",
    "CancelArrival",
    "CashOut",
    "ChangeSeat",
    "Check",
    "Checks",
    "ChoosePlan",
    "CloseEvening",
    "Colour",
    "CountCash",
    "CountChips",
    "Counts",
    "Debt",
    "DecideDebt",
    "End",
    "Evening",
    "EveningEvent",
    "FreeCall",
    "FundJackpot",
    "Guest",
    "HoldBack",
    "LastOrbit",
    "MissedBuyIn",
    "MoveChips",
    "Offer",
    "OutsidePlay",
    "PayJackpot",
    "Payment",
    "Rebuy",
    "Rename",
    "ResolveGap",
    "Roster",
    "RoundPayments",
    "Sentence",
    "Separate",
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
    "TopUp",
    "after_waiting",
    "apart_text",
    "apply",
    "box_table",
    "briefing",
    "carry_offers",
    "checks",
    "chip_values",
    "chip_warnings",
    "clean_name",
    "countdown",
    "current_plan",
    "debt_sentences",
    "debt_text",
    "describe",
    "ending",
    "event_sentence",
    "gap_offers",
    "jackpot_offer",
    "later_leaving_offers",
    "latest_debts",
    "leaving_offers",
    "ledger",
    "news",
    "next_call",
    "next_hand",
    "opening",
    "outstanding",
    "payment_text",
    "receipt",
    "regulars",
    "reminders",
    "same_again",
    "settle_alone",
    "settlement",
    "stack_text",
    "standings",
    "suggest_stack",
    "surplus",
    "tournament_news",
    "under_present_names",
    "unforeseen_sentences",
    "value_of",
    "waiting_sentences",
]
