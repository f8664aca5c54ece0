"""What is still owed from earlier evenings, and ticking it off or writing it off."""

from msgspec import Struct
from msgspec.structs import replace

from dealerbox import evening as evenings
from dealerbox.evening import Debt, DecideDebt, Evening
from dealerbox.evening.accounts.debts import is_side, nettable, waits_on_count
from dealerbox.evening.names import mid_sentence
from dealerbox.play.commands import Together
from dealerbox.present.frame import Frame
from dealerbox.present.pages.evening.records import AmountQuestion, PageButton, PageMenu


class DebtRow(Struct, frozen=True):
    debt: Debt
    text: str
    note: str  # what will become of it if nothing is done
    menu: PageMenu | None
    part_paid: AmountQuestion


class Debts(Struct, frozen=True):
    subtitle: str
    rows: tuple[DebtRow, ...]
    bar: tuple[PageButton, ...]


def debts(frame: Frame) -> Debts:
    evening = frame.evening
    rows = tuple(_row(evening, debt) for debt in evenings.outstanding(evening))
    doubtful = [debt for debt in evening.debts if debt.status == "unconfirmed"]
    if not doubtful:
        subtitle = f"The cash box should hold {evening.money(evening.cash_in_box)}"
        return Debts(subtitle, rows, (PageButton("To the table", "table", tone="call"),))
    paid = Together(tuple(DecideDebt(debt, "paid") for debt in doubtful), "Last time was all paid")
    owed = Together(tuple(DecideDebt(debt, "owed") for debt in doubtful), "Last time is still owed")
    bar = (
        PageButton("None was paid", owed, "carry them over", "raise"),
        PageButton("All were paid", paid, tone="call"),
    )
    return Debts("Last time's payments were not ticked off. Were they made?", rows, bar)


def any_debts(frame: Frame) -> bool:
    return bool(evenings.outstanding(frame.evening))


def part_paid(debt: Debt, amount: int) -> DecideDebt:
    return DecideDebt(replace(debt, amount=amount), "paid")


def debts_of(evening: Evening, name: str) -> str:
    """In a sentence or two, for when they arrive; empty if they have none."""
    theirs = [debt for debt in evening.debts if is_side(name, debt)]
    return " ".join(f"{evenings.debt_text(debt)} from before." for debt in theirs)


def _row(evening: Evening, debt: Debt) -> DebtRow:
    text = evenings.debt_text(debt)
    question = AmountQuestion("How much has been paid?", debt.currency, least=1, most=debt.amount)
    return DebtRow(debt, text, _note(evening, debt), _menu(evening, debt, text), question)


def _note(evening: Evening, debt: Debt) -> str:
    if debt.status == "unconfirmed":
        return "Not counted unless you say that it is still owed."
    if waits_on_count(evening, debt):
        return "The cash was missing, and the table left that open."
    if debt.currency != evening.stakes.currency:
        return "In another currency, so it is paid by itself."
    if debt in nettable(evening):
        return "Netted into this evening's payments."
    return "Netted in on the next evening that both are here."


def _menu(evening: Evening, debt: Debt, title: str) -> PageMenu | None:
    if debt.status == "short" and debt not in evening.debts:
        return None  # it is not a debt of its own until the next evening begins
    buttons = []
    if not waits_on_count(evening, debt):
        buttons.append(PageButton("Paid", DecideDebt(debt, "paid"), tone="call"))
        buttons.append(PageButton("Part paid…", "type_part_paid"))
    if debt.status == "unconfirmed":
        buttons.append(PageButton("Still owed", DecideDebt(debt, "owed"), tone="raise"))
    buttons.append(PageButton("Write it off", DecideDebt(debt, "written_off"), tone="fold"))
    return PageMenu(
        title, tuple(buttons), f"If it is written off, {mid_sentence(debt.payee)} goes without."
    )
