"""Asking what is wild, where that follows an up-card which the box may not have been told."""

from dealerbox.cards import plural
from dealerbox.hand import Hand
from dealerbox.hand.events import NameWild
from dealerbox.present.controls.actions import Action, Button, Menu, leading_to
from dealerbox.present.controls.follow_ups import WithWild
from dealerbox.words import sentence


def wild_menu(hand: Hand, *, before: Action | None = None) -> Menu:
    """`before` is the showing of a hand, which is to follow the answer."""

    def button(label: str, wild: NameWild, key: str, detail: str = "") -> Button:
        action = leading_to(before, WithWild(wild)) if before else wild
        return Button(label, action, detail, id="wild_rank", key=key)

    rule = next(wild for wild in hand.game.wilds if wild.follows)
    buttons = [button(sentence(plural(rank)), NameWild(rank), rank) for rank in hand.game.ranks]
    buttons.append(button("No rank follows", NameWild(), "none"))
    if rule.last_cancels:
        cancelled = NameWild(cancelled=True)
        buttons.append(button("Nothing is wild", cancelled, "cancelled", "it came last"))
    title = f"What is wild after the {plural(rule.follows)}?"
    return Menu(title, tuple(buttons), id="what_is_wild")
