"""All that can be done for one player at the table."""

from functools import partial

from dealerbox import night as nights
from dealerbox.games.format import MOST_SEATS
from dealerbox.night import Guest, Night, usual
from dealerbox.night import events as e
from ui.touch.evening.buying import BuyInDialog
from ui.touch.evening.counting import CountPage
from ui.touch.evening.parts import together
from ui.touch.evening.paying import ReceiptsPage
from ui.touch.keypad import AmountDialog
from ui.touch.menus import Choice, MenuDialog
from ui.touch.page import Deed, Page


def player_menu(page: Page, name: str) -> MenuDialog:
    live, night = page.frame.night.hand_live, nights.after_waiting(page.frame.night)
    guest, amount = night.at_table(name), usual.usual_buy_in(night)
    stack, money = usual.usual_stack(night, amount), night.money(amount)
    later, between = "after this hand" * live, "between hands" * live
    deals = guest.ready and not live and guest.chair != night.dealer
    choices = [
        Choice("Rebuy, cash", e.Rebuy(name, amount, False, stack), money, "call"),
        Choice("Rebuy, owed", e.Rebuy(name, amount, True, stack), money, "raise"),
        Choice("Other rebuy…", partial(BuyInDialog, name, amount)),
        _sitting(guest),
        Choice("Change seat…", partial(_seats, night, guest), later),
        Choice("Deal next", e.SetDealer(name) if deals else None, between),
        Choice("Make host", None if night.host == name else e.SetHost(name), "keeps the bank"),
        _pocket(night, guest),
        _debt(night, guest),
        Choice("Count chips…", None if live else partial(CountPage, name), between),
        (not live and _absent(night, guest)) or Choice("Receipt", partial(ReceiptsPage, name)),
        Choice("Leave…", _leaving(name, live), later or "cash out and settle", "fold"),
    ]
    chips = f"  A rebuy is {nights.stack_text(night, stack)}." * bool(stack)
    return MenuDialog(f"{name}, in for {night.money(guest.bought)}", choices, chips.strip())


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


def _seats(night: Night, guest: Guest) -> Deed:
    def choice(chair: int) -> Choice:
        other = night.seated.get(chair)
        if chair == guest.chair:
            return Choice(f"Seat {chair}", None, "here now")
        detail = f"swap with {other.name}" if other else "free"
        move = e.ChangeSeat(guest.name, chair)
        return Choice(f"Seat {chair}", move, detail, "plain" if other else "raise")

    return MenuDialog(f"{guest.name} moves to", [choice(n + 1) for n in range(MOST_SEATS)])


def _pocket(night: Night, guest: Guest) -> Choice:
    if night.rules.short_stack != "pull":
        return Choice("Pocket cash…", None, "if the house pulls from the pot")
    text = "A player who runs out of chips may pull this much from the pot, and owes it if beaten."
    keypad = AmountDialog(
        f"The cash in {guest.name}'s pocket",
        night.stakes.currency,
        partial(e.SetPocket, guest.name),
        text=text,
    )
    return Choice("Pocket cash…", keypad, f"may pull {night.money(guest.pocket)}")


def _debt(night: Night, guest: Guest) -> Choice:
    if guest.due >= 0:
        return Choice("Pay up", None, "nothing is owed")
    payment = e.Payment(guest.name, nights.BOX, -guest.due)
    return Choice("Pay up", payment, f"{night.money(-guest.due)} into the cash box")


def _absent(night: Night, guest: Guest) -> Choice | None:
    """For one of last time's players who has not come after all."""
    events = nights.calling_off(night, guest.name)
    if not events:
        return None
    return Choice("Not here", together(events, f"{guest.name} is not here"), "cancel the buy-in")


def _leaving(name: str, live: bool) -> Deed:
    """A stack that is still in play cannot be counted, so it leaves at the box's figure."""
    if not live:
        return partial(CountPage, name, leaving=True, then=partial(ReceiptsPage, name))
    text = "They leave with what the box says they have. Settle up can take a recount afterwards."
    return MenuDialog(f"{name} leaves", [Choice("After this hand", e.CashOut(name))], text)
