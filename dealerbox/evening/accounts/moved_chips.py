"""Chips that go from player to player outside a hand, as for a bounty or a side bet."""

from dealerbox.evening.accounts.ledger import post
from dealerbox.evening.amounts import Sentence, check_amount
from dealerbox.evening.events import MoveChips
from dealerbox.evening.state import Evening, Guest, LedgerLine
from dealerbox.refusal import Refusal
from dealerbox.words import listed


def move_chips(evening: Evening, event: MoveChips) -> Evening:
    """When several pay, one who has too few chips gives them all, and owes the rest in cash."""
    check_amount(event.each, "An amount of chips", least=1)
    if event.each % evening.stakes.chip:
        chip = evening.money(evening.stakes.chip)
        raise Refusal(f"{evening.money(event.each)} cannot be made from chips of {chip}.")
    payers, payee = _payers(evening, event), evening.at_table(event.payee)
    if not payers or payee in payers:
        raise Refusal("Chips have to move from one player to another.")
    if len(payers) == 1 and payers[0].chips < event.each:
        raise Refusal(f"{payers[0].name} has only {evening.money(payers[0].chips)}.")
    lines, owed = [], 0
    for payer in payers:
        short = max(0, event.each - payer.chips)
        lines.append(LedgerLine("chips", short - event.each, payer.name))
        lines.append(LedgerLine("due", -short, payer.name))
        owed += short
    lines.append(LedgerLine("chips", event.each * len(payers) - owed, payee.name))
    lines.append(LedgerLine("due", owed, payee.name))
    return post(evening, "moved", move_sentence(evening, event).text, *lines)


def move_sentence(evening: Evening, event: MoveChips) -> Sentence:
    payers, payee = _payers(evening, event), evening.guest(event.payee).name
    money = evening.money(event.each)
    if len(payers) == 1:
        text = f"{payers[0].name} gives {payee} {money} in chips"
    elif len(payers) == len(evening.seated) - 1:
        text = f"Everyone gives {payee} {money} in chips"
    else:
        text = f"{listed(payer.name for payer in payers)} each give {payee} {money} in chips"
    short = {payer.name: event.each - payer.chips for payer in payers if payer.chips < event.each}
    if short:
        text += ", but " + listed(f"{name} owes {evening.money(n)}" for name, n in short.items())
    return Sentence(text, (event.each, *short.values()))


def _payers(evening: Evening, event: MoveChips) -> list[Guest]:
    return list({guest.name: guest for guest in map(evening.at_table, event.payers)}.values())
