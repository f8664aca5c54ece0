"""All that can be done for one player at the table."""

from functools import partial

from dealerbox import evening as evenings
from dealerbox.evening import Evening, Guest, suggestions
from dealerbox.evening import events as e
from dealerbox.games.format import MOST_SEATS
from ui.touch.components.keypad import AmountDialog
from ui.touch.components.menus import Choice, MenuDialog
from ui.touch.pages.evening.buy_in import BuyInDialog
from ui.touch.pages.evening.chip_count import CountPage
from ui.touch.pages.evening.parts import together
from ui.touch.pages.evening.payments import ReceiptsPage
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Page


def player_menu(page: Page, name: str) -> MenuDialog:
    live, evening = page.frame.evening.hand_live, evenings.after_waiting(page.frame.evening)
    guest, amount = evening.at_table(name), suggestions.usual_buy_in(evening)
    stack, money = suggestions.usual_stack(evening, amount), evening.money(amount)
    later, between = "after this hand" * live, "between hands" * live
    deals = guest.ready and not live and guest.chair != evening.dealer
    choices = [
        Choice("Rebuy, cash", e.Rebuy(name, amount, False, stack), money, "call"),
        Choice("Rebuy, owed", e.Rebuy(name, amount, True, stack), money, "raise"),
        Choice("Other rebuy…", partial(BuyInDialog, name, amount)),
        _sitting(guest),
        Choice("Change seat…", partial(_seats, evening, guest), later),
        Choice("Deal next", e.SetDealer(name) if deals else None, between),
        Choice("Make host", None if evening.host == name else e.SetHost(name), "keeps the bank"),
        _pocket(evening, guest),
        _debt(evening, guest),
        Choice("Count chips…", None if live else partial(CountPage, name), between),
        (not live and _absent(evening, guest)) or Choice("Receipt", partial(ReceiptsPage, name)),
        Choice("Leave…", _leaving(name, live), later or "cash out and settle", "fold"),
    ]
    chips = f"  A rebuy is {evenings.stack_text(evening, stack)}." * bool(stack)
    return MenuDialog(f"{name}, in for {evening.money(guest.bought)}", choices, chips.strip())


def _sitting(guest: Guest) -> Choice:
    owes = guest.owes_big or guest.owes_small
    if owes and (guest.sitting_out or guest.waits_for_big or not guest.hands):
        ways = [
            Choice("Post now", e.SitIn(guest.name), "the blinds that are owed", "call"),
            Choice("Wait", e.SitIn(guest.name, wait=True), "for the big blind"),
            Choice("Sit out", e.SitOut(guest.name)),
        ]
        return Choice("Come in…", MenuDialog(f"{guest.name} comes in", ways), "post or wait")
    if guest.sitting_out:
        return Choice("Sit back in", e.SitIn(guest.name), "from the next hand")
    return Choice("Sit out", e.SitOut(guest.name), "from the next hand")


def _seats(evening: Evening, guest: Guest) -> OnTap:
    def choice(chair: int) -> Choice:
        other = evening.seated.get(chair)
        if chair == guest.chair:
            return Choice(f"Seat {chair}", None, "here now")
        detail = f"swap with {other.name}" if other else "free"
        move = e.ChangeSeat(guest.name, chair)
        return Choice(f"Seat {chair}", move, detail, "plain" if other else "raise")

    return MenuDialog(f"{guest.name} moves to", [choice(n + 1) for n in range(MOST_SEATS)])


def _pocket(evening: Evening, guest: Guest) -> Choice:
    if evening.rules.short_stack != "pull":
        return Choice("Pocket cash…", None, "if the house pulls from the pot")
    text = "A player who runs out of chips may pull this much from the pot, and owes it if beaten."
    keypad = AmountDialog(
        f"The cash in {guest.name}'s pocket",
        evening.stakes.currency,
        partial(e.SetPocket, guest.name),
        text=text,
    )
    return Choice("Pocket cash…", keypad, f"may pull {evening.money(guest.pocket)}")


def _debt(evening: Evening, guest: Guest) -> Choice:
    if guest.due >= 0:
        return Choice("Pay up", None, "nothing is owed")
    payment = e.Payment(guest.name, evenings.BOX, -guest.due)
    return Choice("Pay up", payment, f"{evening.money(-guest.due)} into the cash box")


def _absent(evening: Evening, guest: Guest) -> Choice | None:
    """For one of last time's players who has not come after all."""
    events = evenings.calling_off(evening, guest.name)
    if not events:
        return None
    return Choice("Not here", together(events, f"{guest.name} is not here"), "cancel the buy-in")


def _leaving(name: str, live: bool) -> OnTap:
    """A stack that is still in play cannot be counted, so it leaves at the box's figure."""
    if not live:
        return partial(CountPage, name, leaving=True, then=partial(ReceiptsPage, name))
    text = "They leave with what the box says they have. Settle up can take a recount afterwards."
    return MenuDialog(f"{name} leaves", [Choice("After this hand", e.CashOut(name))], text)
