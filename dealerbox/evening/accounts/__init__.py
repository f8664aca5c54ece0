"""The evening's money: everything that moves it, by double entry. Nothing here moves a chair.

    ledger       the only code that changes a balance
    buy_ins      chips for cash or on credit
    counts       counting a stack, during the evening or on leaving
    winnings     what a hand moves, and debts for chips pulled from the pot
    cash_box     counting the cash, and payments
    carried_pot  a pot that nobody won
    jackpots     money set aside for a rare hand
    moved_chips  chips from player to player outside a hand
    debts        what earlier evenings left unpaid
    gaps         who bears it when a count is off

A function whose name ends in `_sentence` words an event, given the evening before it. The ledger
keeps those words, and `descriptions` shows and speaks them.
"""
