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

# Most lines of a real file are a call, a fold or a deal, spelt the standard way.
# These let `read_line` take those without the slower work of allowing for other spellings.
_SEATS = {f"p{seat + 1}": seat for seat in range(MOST_SEATS)}
_CALLS_AND_FOLDS: dict[str, Event] = {
    f"{player} {word}": kind(seat)
    for player, seat in _SEATS.items()
    for word, kind in (("cc", ev.Call), ("f", ev.Fold))
}
_DEALT_TO: dict[str, int | None] = {"d db": None} | {f"d dh {p}": n for p, n in _SEATS.items()}
_STANDARD_CARD = re.compile(r"[2-9TJQKA][cdhs]|\?\?")


def read_line(line: object) -> Event | list[str]:
    """The event, if that is quick to tell. Otherwise the words, for `parse`.

    A bet always waits for `parse`, because the finest amount in the hand decides its unit.
    """
    if not isinstance(line, str):
        return [str(line)]
    if event := _CALLS_AND_FOLDS.get(line):
        return event
    start, _, last_word = line.rpartition(" ")
    if start in _DEALT_TO:
        cards = _STANDARD_CARD.findall(last_word)
        if cards and 2 * len(cards) == len(last_word):
            return ev.Deal(_DEALT_TO[start], tuple(cards))
    return line.partition("#")[0].split()


def bets(lines: list[list[str]]) -> list[Decimal]:
    """The amounts in the actions, which help to say how fine the money is."""
    return [Decimal(w[2]) for w in lines if len(w) == 3 and "." in w[2] and _NUMBER.fullmatch(w[2])]


def parse(words: list[str], currency: Currency) -> Action:
    try:
        return _parse(words, currency) if words else None
    except Refusal as refusal:
        return Unreadable(str(refusal))


def _parse(words: list[str], currency: Currency) -> Action:
    match [word.lower() for word in words]:
        case [player, "cbr", amount] if _NUMBER.fullmatch(amount):
            return ev.Raise(_seat(player), minor(Decimal(amount), currency))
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
    if word in _SEATS:
        return _SEATS[word]
    if not (found := _PLAYER.fullmatch(word)):
        raise Refusal("An action must name its player as p1, p2 and so on.")
    return int(found[1]) - 1


def _cards(words: list[str]) -> tuple[str, ...]:
    try:
        return parse_cards(" ".join(words))
    except Refusal:
        raise Refusal("A card is misspelt. Write a rank and a suit, such as Ah, or ??.") from None
