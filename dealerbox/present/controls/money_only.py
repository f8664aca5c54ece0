"""The buttons of a game that deals no cards: going to the showdown, and paying part of the pot."""

from msgspec.structs import replace

from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.poker import part_payments
from dealerbox.present.controls.actions import AskAmount, Button, Menu
from dealerbox.present.controls.button_set import ButtonSet
from dealerbox.present.controls.follow_ups import PartOfPot


def with_money_buttons(hand: Hand, offered: ButtonSet) -> ButtonSet:
    """They come first, and only while no bet is waiting to be called."""
    if not part_payments.allowed(hand):
        return offered
    part = Button("Part of the pot…", _who_and_which_way(hand), id="part_of_pot")
    showdown = [Button("Showdown", ev.FinishByHand(), tone="raise", id="finish_by_hand")]
    return replace(offered, extra=(*(showdown if hand.agenda else ()), part, *offered.extra))


def _who_and_which_way(hand: Hand) -> Menu:
    buttons = [_payment(hand, seat, wins=wins) for wins in (True, False) for seat in hand.live()]
    return Menu("Part of the pot", tuple(buttons), id="part_of_pot")


def _payment(hand: Hand, seat: int, *, wins: bool) -> Button:
    name, stakes = hand.name(seat), hand.setup.stakes
    most = part_payments.most_to_take(hand, seat) if wins else hand.seats[seat].stack
    half = hand.pot // 2 // stakes.chip * stakes.chip
    sizes = (
        ("Ante", stakes.ante),
        ("Half pot", half),
        ("Pot", hand.pot),
        ("Twice pot", 2 * hand.pot),
    )
    ask = AskAmount(
        f"{name} takes from the pot" if wins else f"{name} pays into the pot",
        stakes.currency,
        min(stakes.chip, most),
        most,
        PartOfPot(seat, wins),
        tuple((label, amount) for label, amount in sizes if 0 < amount <= most),
    )
    if wins:
        return Button(
            f"{name} wins", ask if most else None, "from the pot", "call", "take_part", seat
        )
    return Button(f"{name} loses", ask if most else None, "to the pot", "fold", "pay_part", seat)
