"""Jackpots: money that waits in the cash box from one evening to the next."""

from msgspec import Struct

from dealerbox import evening as evenings
from dealerbox.evening import STRAIGHT_FLUSH, Evening
from dealerbox.present.frame import Frame
from dealerbox.present.pages.evening.records import AmountQuestion, PageButton

STRAIGHT_FLUSH_RULE = (
    "Won by a straight flush that is shown and needs no wild card. Money left over at settling "
    "up can feed it. It stays in the cash box between evenings."
)


class Jackpot(Struct, frozen=True):
    name: str
    amount: str
    rule: str
    put_in: AmountQuestion
    take_out: AmountQuestion | None  # None while it is empty
    candidates: tuple[tuple[int, str], ...]  # who could be paid it, each with their chair


class Jackpots(Struct, frozen=True):
    just_won: PageButton | None  # pays whoever showed a straight flush in the last hand
    jackpots: tuple[Jackpot, ...]


def jackpots(frame: Frame) -> Jackpots:
    evening = frame.evening
    offer = evenings.jackpot_offer(evening)
    amounts = {STRAIGHT_FLUSH: 0} | dict(evening.jackpots)
    return Jackpots(
        PageButton(offer.label, offer.event, tone="chosen") if offer else None,
        tuple(_jackpot(evening, name, amount) for name, amount in amounts.items()),
    )


def _jackpot(evening: Evening, name: str, amount: int) -> Jackpot:
    currency = evening.stakes.currency
    take_out = AmountQuestion(
        "Cash taken out", currency, least=1, most=amount, presets=(("All of it", amount),)
    )
    seated = tuple((chair, guest.name) for chair, guest in evening.seated.items())
    return Jackpot(
        name=name,
        amount=evening.money(amount),
        rule=STRAIGHT_FLUSH_RULE if name == STRAIGHT_FLUSH else "",
        put_in=AmountQuestion("Cash put in", currency, least=1),
        take_out=take_out if amount else None,
        candidates=seated if amount else (),
    )
