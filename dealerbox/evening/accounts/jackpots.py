"""Jackpots: money kept in the cash box for whoever shows a rare hand."""

from msgspec.structs import replace

from dealerbox.evening.accounts.cash_box import check_box_holds
from dealerbox.evening.accounts.ledger import due_lines, named_guests, post, who_shares
from dealerbox.evening.amounts import Sentence, check_amount, shares
from dealerbox.evening.events import STRAIGHT_FLUSH, FundJackpot, PayJackpot
from dealerbox.evening.names import clean_name
from dealerbox.evening.state import Evening, LedgerLine
from dealerbox.refusal import Refusal


def open_jackpot(evening: Evening, name: str) -> Evening:
    """Put this jackpot first in the evening's list, empty if it is new."""
    return replace(evening, jackpots=tuple(({name: 0} | dict(evening.jackpots)).items()))


def check_jackpot_holds(evening: Evening, name: str, amount: int) -> None:
    if amount > _held(evening, name):
        raise Refusal(f"The jackpot holds only {evening.money(_held(evening, name))}.")


def fund_jackpot(evening: Evening, event: FundJackpot) -> Evening:
    name, amount = clean_name(event.jackpot), event.amount
    check_amount(abs(amount), "A jackpot")
    check_jackpot_holds(evening, name, -amount)
    if not event.from_house:
        check_box_holds(evening, -amount)
    text = fund_jackpot_sentence(evening, event).text
    source = LedgerLine("house" if event.from_house else "box", -amount)
    evening = open_jackpot(evening, name)
    return post(evening, "jackpot", text, LedgerLine("jackpot", amount, name), source)


def fund_jackpot_sentence(evening: Evening, event: FundJackpot) -> Sentence:
    amount, way = abs(event.amount), "taken out" if event.amount < 0 else "put in"
    return Sentence(f"{clean_name(event.jackpot)}: {evening.money(amount)} {way}", (amount,))


def pay_jackpot(evening: Evening, event: PayJackpot) -> Evening:
    prize = _prize(evening, event)
    if not named_guests(evening, event.names):
        raise Refusal("Name who has won the jackpot.")
    if not _held(evening, event.jackpot):
        raise Refusal("The jackpot is empty.")
    check_amount(prize, "A prize", least=1)
    check_jackpot_holds(evening, event.jackpot, prize)
    text, lines = pay_jackpot_sentence(evening, event).text, _prize_lines(evening, event)
    evening = post(evening, "jackpot", text, LedgerLine("jackpot", -prize, event.jackpot), *lines)
    return replace(evening, straight_flushes=()) if event.jackpot == STRAIGHT_FLUSH else evening


def pay_jackpot_sentence(evening: Evening, event: PayJackpot) -> Sentence:
    prize, whom = _prize(evening, event), who_shares(evening, _prize_lines(evening, event))
    text = f"{event.jackpot}: {evening.money(prize)} to {whom.text}"
    return Sentence(text, (prize, *whom.amounts))


def _held(evening: Evening, name: str) -> int:
    return dict(evening.jackpots).get(name, 0)


def _prize(evening: Evening, event: PayJackpot) -> int:
    return _held(evening, event.jackpot) if event.amount is None else event.amount


def _prize_lines(evening: Evening, event: PayJackpot) -> list[LedgerLine]:
    winners = named_guests(evening, event.names)
    return due_lines(winners, shares(_prize(evening, event), [1] * len(winners)))
