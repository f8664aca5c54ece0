"""How one player stands tonight, and in the end whom they pay or who pays them."""

from functools import cached_property

from dealerbox import evening as evenings
from dealerbox.evening import Evening, Guest, Payment, Settlement
from dealerbox.evening.accounts.debts import is_side
from dealerbox.evening.names import mid_sentence, same_name
from dealerbox.present.controls.table_controls import played_out
from dealerbox.present.pages.evening.debts import debts_of
from dealerbox.present.phone.model import MoneyLine, OwnMoney


class Accounts:
    """Of one evening. The table's payments are worked out at most once, for all of its phones."""

    def __init__(self, evening: Evening) -> None:
        self.evening = evening

    def of(self, name: str) -> OwnMoney:
        evening, guest = self.evening, self.evening.find(name)
        if guest is None:
            return OwnMoney(debts_of(evening, name))
        lines: tuple[MoneyLine, ...] = ()
        nobody_plays = not evening.seated and not evening.tournament
        if evening.closed or nobody_plays or (played_out(evening) and not evening.hand_live):
            lines = self._lines(guest, self._settlement)
        elif guest.chair is None and not self.evening.is_in_tournament(guest):
            # Two who leave at once may both be offered the same cash, so this holds for the first.
            first = MoneyLine("If you are the next to settle with the host:")
            lines = (first, *self._lines(guest, evenings.settle_alone(evening, guest.name)))
        return OwnMoney(self._standing(guest), lines)

    @cached_property
    def _settlement(self) -> Settlement:
        return evenings.settlement(self.evening)

    def _standing(self, guest: Guest) -> str:
        money = self.evening.money
        spent = f"In for {money(self.evening.spent(guest))}"
        not_known_yet = guest.chair is not None and not self.evening.tracked
        if not guest.net or not_known_yet or self.evening.is_in_tournament(guest):
            return f"{spent}."
        about = "about " if guest.estimated else ""
        return f"{spent}, and {about}{money(abs(guest.net))} {'up' if guest.net > 0 else 'down'}."

    def _lines(self, guest: Guest, plan: Settlement) -> tuple[MoneyLine, ...]:
        made = self.evening.plan.made if self.evening.plan else ()
        lines = [
            MoneyLine(self._words(guest, payment), paid)
            for payments, paid in ((plan.payments, False), (made, True))
            for payment in payments
            if guest.name in (payment.payer, payment.payee)
        ]
        if plan.later:
            later = self.evening.money(plan.later)
            lines.append(MoneyLine(f"You get {later} when the table settles up."))
        apart = [debt for debt in plan.apart if is_side(guest.name, debt)]
        lines += [MoneyLine(f"{evenings.apart_text(debt)}.") for debt in apart]
        lines = lines or [MoneyLine("You have nothing to pay, and nothing to collect.")]
        return (*lines, *map(MoneyLine, plan.notes))

    def _words(self, guest: Guest, payment: Payment) -> str:
        amount = self.evening.money(payment.amount)
        if same_name(payment.payer, guest.name):
            return f"You pay {mid_sentence(payment.payee)} {amount}."
        return f"{payment.payer} pays you {amount}."
