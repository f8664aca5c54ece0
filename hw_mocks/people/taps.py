"""Getting an event into the box through its real controls, and how many taps that takes."""

from collections.abc import Iterable

from msgspec import Struct

from dealerbox.cards import Card
from dealerbox.games.catalogue import Catalogue
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.play.commands import Command
from dealerbox.present.controls.actions import Action, AskAmount, AskCards, Button
from dealerbox.present.controls.ids import ButtonId
from dealerbox.present.frame import Frame
from dealerbox.present.next_action import next_action


class Taps(Struct, frozen=True):
    command: Command
    count: int


class Touchscreen:
    """The controls of one frame. Each method returns the taps that it would take, or None."""

    def __init__(self, frame: Frame, catalogue: Catalogue) -> None:
        self._frame, self._catalogue, self.controls = frame, catalogue, frame.controls

    def button(self, id: ButtonId) -> Action | None:
        """What the first button of this id does, if one is in reach."""
        return next((button.action for button in self._in_reach() if button.id == id), None)

    def press(self, command: Command) -> Taps | None:
        """One tap if a button or a seat has this command; for a bet, the keypad if none has."""
        actions = [button.action for button in self._in_reach()]
        if command in actions or any(seat.tap == command for _, seat in self.controls.seats):
            return Taps(command, 1)
        if not isinstance(command, ev.Raise):
            return None
        if keypad := next((action for action in actions if isinstance(action, AskAmount)), None):
            return self._type(keypad, max(command.to, keypad.least))
        # With no keypad, a bet that is short but covers all the others have is the least full one.
        bets = [a for a in actions if isinstance(a, ev.Raise) and a.to > command.to]
        return Taps(min(bets, key=lambda bet: bet.to), 1) if bets else None

    def follow(self, action: Action | None, cards: Iterable[Card] = ()) -> Taps | None:
        """Press a button and, if it opens the picker, pick these cards."""
        if not isinstance(action, AskCards):
            return _finished(action, 1)
        picked = tuple(cards)[: len(action.holders)]
        if len(picked) < len(action.holders):
            return None
        answered = next_action(self._frame, self._catalogue, action.then, picked)
        return _finished(answered, 1 + len(picked))

    def _type(self, keypad: AskAmount, amount: int) -> Taps | None:
        """A tap opens the keypad. Then one on a preset, or else one for each key and for OK."""
        keys = keypad.currency.text(amount).removeprefix(keypad.currency.symbol).replace(",", "")
        preset = any(amount == value for _, value in keypad.presets)
        answered = next_action(self._frame, self._catalogue, keypad.then, amount)
        return _finished(answered, 2 if preset else 2 + len(keys))

    def _in_reach(self) -> list[Button]:
        """Every button that one tap can press."""
        controls = self.controls
        answers = controls.question.buttons if controls.question else ()
        small = [seat.fold for _, seat in controls.seats if seat.fold]
        return [b for b in (*answers, *controls.main, *controls.extra, *small) if b.action]


def by_menus(hand: Hand, event: ev.Event) -> Taps | None:
    """Against the bank: a stake by the keypad and the side bet's menu, or two cards in front."""
    if isinstance(event, ev.Stake):
        on_the_keypad = 2 + len(str(event.amount))
        return Taps(event, on_the_keypad + 1 if hand.game.side_bet else on_the_keypad)
    return Taps(event, 3) if isinstance(event, ev.Choose) and not hand.agenda else None


def _finished(action: Action | None, count: int) -> Taps | None:
    return Taps(action, count) if isinstance(action, Command) else None
