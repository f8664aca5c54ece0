"""Getting an event into the box through its real controls, and how many taps that takes."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from dealerbox.cards import Card
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.play.commands import Command
from dealerbox.present.controls.actions import Action, AskAmount, AskCards, Button, Controls, Later


class Taps(Struct, frozen=True):
    command: Command
    count: int


def in_reach(controls: Controls) -> list[Button]:
    """Every button that one tap can press."""
    answers = controls.question.buttons if controls.question else ()
    small = [seat.fold for _, seat in controls.seats if seat.fold]
    return [b for b in (*answers, *controls.main, *controls.extra, *small) if b.action]


def press(controls: Controls, command: Command) -> Taps | None:
    """One tap if a button or a seat has this command; for a bet, the keypad if none has."""
    actions = [button.action for button in in_reach(controls)]
    if command in actions or any(seat.tap == command for _, seat in controls.seats):
        return Taps(command, 1)
    keypad = next((action for action in actions if isinstance(action, AskAmount)), None)
    if not isinstance(command, ev.Raise):
        return None
    if keypad is None:  # a short bet that covers all that is left plays as the least full one
        bets = [a for a in actions if isinstance(a, ev.Raise) and a.to > command.to]
        return Taps(min(bets, key=lambda bet: bet.to), 1) if bets else None
    amount = max(command.to, keypad.least)
    digits = keypad.currency.text(amount).removeprefix(keypad.currency.symbol).replace(",", "")
    preset = any(amount == value for _, value in keypad.presets)
    return _finished(keypad.then(amount), 2 if preset else 2 + len(digits))


def by_menus(hand: Hand, event: ev.Event) -> Taps | None:
    """Against the bank: a stake by the keypad and the side bet's menu, or two cards in front."""
    if isinstance(event, ev.Stake):
        return Taps(event, 2 + len(str(event.amount)) + bool(hand.game.side_bet))
    return Taps(event, 3) if isinstance(event, ev.Choose) and not hand.agenda else None


def labelled(controls: Controls, *labels: str) -> Action | None:
    return next((b.action for b in in_reach(controls) if b.label in labels), None)


def follow(action: Action | None, cards: Iterable[Card] = ()) -> Taps | None:
    """Press a button and, if it opens the picker, pick these cards."""
    if isinstance(action, Later):
        action = action.build()
    if not isinstance(action, AskCards):
        return _finished(action, 1)
    picked: Sequence[Card] = tuple(cards)[: len(action.labels)]
    if len(picked) < len(action.labels):
        return None
    return _finished(action.then(tuple(picked)), 1 + len(picked))


def _finished(action: Action | None, count: int) -> Taps | None:
    return Taps(action, count) if isinstance(action, Command) else None
