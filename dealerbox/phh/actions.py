"""One line of a record's `actions`, as an event. Face-down cards are still in it."""

import re
from decimal import Decimal

from msgspec import Struct

from dealerbox.cards import parse_cards
from dealerbox.games.format import MOST_SEATS
from dealerbox.hand import events as ev
from dealerbox.hand.events import Event
from dealerbox.money import Currency
from dealerbox.phh.header import minor
from dealerbox.refusal import Refusal

_NUMBER = re.compile(r"\d{1,18}(\.\d{0,18})?|\.\d{1,18}", re.ASCII)
_PLAYER = re.compile(r"p(\d{1,3})", re.ASCII)


class ShowAsDealt(Struct, frozen=True):
    seat: int


class Unreadable(Struct, frozen=True):
    """Refused only when play reaches it, so that the actions before it still count."""

    message: str


Action = Event | ShowAsDealt | Unreadable | None  # None is a comment

# Nearly every line of a real file is a call, a fold, a deal or a bet, spelt in the standard way.
# These tables let `parse` take those without the slower work of allowing for other spellings.
_SEATS = {f"p{seat + 1}": seat for seat in range(MOST_SEATS)}
_CALLS_AND_FOLDS: dict[tuple[str, str], Event] = {
    (player, word): kind(seat)
    for player, seat in _SEATS.items()
    for word, kind in (("cc", ev.Call), ("f", ev.Fold))
}
_STANDARD_CARD = re.compile(r"[2-9TJQKA][cdhs]|\?\?")


def split(line: object) -> list[str]:
    return line.partition("#")[0].split() if isinstance(line, str) else [str(line)]


def bets(lines: list[list[str]]) -> list[Decimal]:
    """The amounts in the actions, which help to say how fine the money is."""
    return [Decimal(w[2]) for w in lines if len(w) == 3 and "." in w[2] and _NUMBER.fullmatch(w[2])]


def parse(words: list[str], currency: Currency) -> Action:
    if len(words) == 2 and (event := _CALLS_AND_FOLDS.get((words[0], words[1]))):
        return event
    try:
        return _parse(words, currency) if words else None
    except Refusal as refusal:
        return Unreadable(str(refusal))


def _parse(words: list[str], currency: Currency) -> Action:
    match words:
        case ["d", "dh", player, text] if player in _SEATS and (dealt := _standard_cards(text)):
            return ev.Deal(_SEATS[player], dealt)
        case ["d", "db", text] if dealt := _standard_cards(text):
            return ev.Deal(None, dealt)
        case [player, "cbr", amount] if player in _SEATS and _NUMBER.fullmatch(amount):
            return ev.Raise(_SEATS[player], minor(Decimal(amount), currency))
    return _parse_any_spelling(words, currency)


def _standard_cards(text: str) -> tuple[str, ...]:
    """Empty unless the whole text is cards, written like AsKd."""
    cards = _STANDARD_CARD.findall(text)
    return tuple(cards) if 2 * len(cards) == len(text) else ()


def _parse_any_spelling(words: list[str], currency: Currency) -> Action:
    match [word.lower() for word in words]:
        case ["d", "dh", player, *cards] if cards:
            return ev.Deal(_seat(player), _cards(cards))
        case ["d", "db", *cards] if cards:
            return ev.Deal(None, _cards(cards))
        case [player, "cc"]:
            return ev.Call(_seat(player))
        case [player, "f"]:
            return ev.Fold(_seat(player))
        case [player, "pb"]:
            return ev.BringIn(_seat(player))
        case [player, "cbr", amount] if _NUMBER.fullmatch(amount):
            return ev.Raise(_seat(player), minor(Decimal(amount), currency))
        case [_, "cbr", *_]:
            raise Refusal("A bet needs a plain number, such as 1500 or 1.50: no sign and no comma.")
        case [player, "sd", *cards]:
            return ev.Discard(_seat(player), _cards(cards))
        case [player, "sm"]:
            return ev.Muck(_seat(player))
        case [player, "sm", "-"]:
            return ShowAsDealt(_seat(player))
        case [player, "sm", *cards]:
            return ev.Show(_seat(player), _cards(cards))
        case [player, "dc", choice]:
            return ev.Choose(_seat(player), choice)
    start = " ".join(words[:2])[:40]  # the rest of the line may hold face-down cards
    raise Refusal(f"The action that starts {start!r} is not one that PHH has, or is incomplete.")


def _seat(word: str) -> int:
    if not (found := _PLAYER.fullmatch(word)):
        raise Refusal("An action must name its player as p1, p2 and so on.")
    return int(found[1]) - 1


def _cards(words: list[str]) -> tuple[str, ...]:
    try:
        return parse_cards(" ".join(words))
    except Refusal:
        raise Refusal("A card is misspelt. Write a rank and a suit, such as Ah, or ??.") from None
