"""Buying chips: a buy-in on sitting down, and a rebuy for a player who is already seated."""

from msgspec import Struct
from msgspec.structs import replace

from dealerbox import evening as evenings
from dealerbox.evening import Arrive, Counts, Evening, Rebuy, TopUp, suggestions
from dealerbox.evening.accounts.buy_ins import short_of
from dealerbox.games.catalogue import Catalogue
from dealerbox.games.format import MOST_SEATS
from dealerbox.present.frame import Frame
from dealerbox.present.pages.evening.debts import debts_of
from dealerbox.present.pages.evening.records import AmountQuestion, ChipPile, PageButton


class BuyInForm(Struct, frozen=True):
    """What has been filled in so far. With a chair it is an arrival, and without one a rebuy."""

    name: str
    amount: int
    chair: int | None = None
    usual_chips: bool = True  # the chips are handed over as suggested, so their colours are known
    top_up: bool = False  # the amount is what the stack is to come to, not what is bought


class BuyIn(Struct, frozen=True):
    title: str
    amount: str
    chairs: tuple[tuple[int, bool], ...]  # each with whether it is free
    piles: tuple[ChipPile, ...]  # to hand over; none if the colours cannot make the amount
    instead_of_piles: str
    note: str
    note_is_warning: bool
    owed: PageButton
    cash: PageButton
    other_amount: AmountQuestion


class RebuyRow(Struct, frozen=True):
    name: str
    holds: str
    has_chips: bool
    owed: Rebuy
    cash: Rebuy
    instruction: str  # for the host, once either rebuy has been recorded


class Rebuys(Struct, frozen=True):
    subtitle: str
    amount: str
    rows: tuple[RebuyRow, ...]
    other_amount: AmountQuestion


def buy_in(frame: Frame, form: BuyInForm, warning: str = "") -> BuyIn:
    if form.top_up:
        return _top_up(frame, form)
    evening = evenings.after_waiting(frame.evening)
    money, stack = evening.money(form.amount), suggestions.usual_stack(evening, form.amount)
    handed_over = stack if form.usual_chips else ()
    title = f"{form.name} {'buys in' if form.chair else 'rebuys'}"
    if frame.evening.hand_live:
        warning = f"It takes effect when this hand ends. {warning}".strip()
    if form.chair:
        warning = f"{debts_of(evening, form.name)} {warning}".strip()
    least = max(evening.stakes.chip, evening.minimum_buy_in if form.chair else 0)
    free = evening.free_chairs
    owed, cash = (_purchase(form, handed_over, owed=owed) for owed in (True, False))
    return BuyIn(
        title=title,
        instead_of_piles=f"Hand over {money} in chips.",
        amount=money,
        chairs=tuple((chair, chair in free) for chair in range(1, MOST_SEATS + 1)),
        piles=_piles(evening, stack),
        note=warning
        or f"The cash box should hold {evening.money(evening.cash_in_box)} before this.",
        note_is_warning=bool(warning),
        owed=PageButton(f"Owed {money}", owed, "pays later", "raise"),
        cash=PageButton(f"Cash {money}", cash, "paid now", "call"),
        other_amount=_other_amount(title, evening, form.amount, least),
    )


def _top_up(frame: Frame, form: BuyInForm) -> BuyIn:
    """Between hands it is a rebuy of the difference. In a hand, nobody knows that sum yet."""
    evening = evenings.after_waiting(frame.evening)
    guest, to = evening.at_table(form.name), evening.money(form.amount)
    missing = short_of(evening, guest, form.amount)
    shown = replace(
        buy_in(frame, replace(form, amount=missing, top_up=False)),
        title=f"{form.name} tops up to {to}",
        other_amount=_other_amount("Top up to", evening, form.amount, evening.stakes.chip),
    )
    if frame.evening.hand_live:
        return replace(
            shown,
            piles=(),
            instead_of_piles="When this hand ends, the box says what it comes to.",
            owed=replace(shown.owed, label="Owed", action=TopUp(form.name, form.amount, True)),
            cash=replace(shown.cash, label="Cash", action=TopUp(form.name, form.amount, False)),
        )
    if not missing:
        return replace(
            shown,
            instead_of_piles=f"{form.name} has {evening.money(guest.chips)} already.",
            owed=PageButton("Owed", None),
            cash=PageButton("Cash", None),
        )
    return shown


def crowding_warning(frame: Frame, catalogue: Catalogue) -> str:
    """Names any of tonight's games whose deck would not stretch to one more player."""
    evening = evenings.after_waiting(frame.evening)
    return suggestions.outgrown(evening, catalogue, len(evening.ready) + 1)


def usual_rebuy(frame: Frame) -> int:
    return suggestions.usual_buy_in(frame.evening)


def rebuys(frame: Frame, amount: int) -> Rebuys:
    """A rebuy of one amount, for each player at the table."""
    hand_live, evening = frame.evening.hand_live, evenings.after_waiting(frame.evening)
    stack = suggestions.usual_stack(evening, amount)
    chips = evenings.stack_text(evening, stack) or evening.money(amount)
    when = " when this hand ends" if hand_live else ""
    rows = [
        RebuyRow(
            name=guest.name,
            # A guest's chips are brought up to date only when a hand ends.
            holds="" if hand_live else _holds(evening, guest.chips),
            has_chips=bool(guest.chips),
            owed=Rebuy(guest.name, amount, True, stack),
            cash=Rebuy(guest.name, amount, False, stack),
            instruction=f"Hand {guest.name} {chips}{when}.",
        )
        for guest in evening.seated.values()
    ]
    return Rebuys(
        subtitle="The chips play from the next hand." if hand_live else "",
        amount=evening.money(amount),
        rows=tuple(rows),
        other_amount=_other_amount("A rebuy of", evening, amount, evening.stakes.chip),
    )


def _purchase(form: BuyInForm, stack: Counts, *, owed: bool) -> Arrive | Rebuy:
    if form.chair:
        return Arrive(form.name, form.chair, form.amount, owed, stack)
    return Rebuy(form.name, form.amount, owed, stack)


def _piles(evening: Evening, stack: Counts) -> tuple[ChipPile, ...]:
    values = {colour.name: colour.value for colour in evening.colours}
    return tuple(ChipPile(name, count, evening.money(values[name])) for name, count in stack)


def _holds(evening: Evening, chips: int) -> str:
    return f"has {evening.money(chips)}" if chips else "has no chips"


def _other_amount(title: str, evening: Evening, amount: int, least: int) -> AmountQuestion:
    half = amount // 2 - amount // 2 % evening.stakes.chip
    near = (half, amount, 2 * amount, 5 * amount)
    presets = tuple((evening.money(each), each) for each in near if each >= least)
    return AmountQuestion(title, evening.stakes.currency, least=least, presets=presets)
