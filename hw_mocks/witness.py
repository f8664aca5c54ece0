"""Which cards the box has named, by any route, and when it first did.

It reads what a person or a program could: every view, every control, every spoken line and every
row of the journal. It searches their text, so a field that is added later is covered too.
"""

import re
from collections.abc import Callable, Sequence

import msgspec

from dealerbox.cards import DECK, JOKER, SUIT_SIGNS, Card, card_name
from dealerbox.evening import Evening
from dealerbox.hand.announcement import Announcement
from dealerbox.present.frame import Frame
from dealerbox.storage.journal import Books, Entry, Journal

_SHORT = re.compile(rf"\b(?:[2-9TJQKA][cdhs]|{JOKER})+\b")  # "Ks", or several: "KsTd"
_WITH_SIGN = re.compile("(10|[2-9TJQKA])([♣♦♥♠])")
_SUIT_OF_SIGN = {sign: suit for suit, sign in SUIT_SIGNS.items()}
_BY_NAME = {card_name(card).removeprefix("the "): card for card in DECK}
_OF_A_SUIT = re.compile(r" of (?:clubs|diamonds|hearts|spades)")
_LAST_WORD = re.compile(r"[A-Za-z]+$")
_LONGEST_RANK = len("deuce")


def cards_in(text: str) -> set[Card]:
    """Each card that a text names: as "Ks", "K♠" or "the king of spades"."""
    cards = {run[at : at + 2] for run in _SHORT.findall(text) for at in range(0, len(run), 2)}
    for rank, sign in _WITH_SIGN.findall(text):
        cards.add(rank.replace("10", "T") + _SUIT_OF_SIGN[sign])
    for suit in _OF_A_SUIT.finditer(text):
        word = _LAST_WORD.search(text, max(0, suit.start() - _LONGEST_RANK), suit.start())
        if word and (card := _BY_NAME.get(word[0].lower() + suit[0])):
            cards.add(card)
    return cards


class Witness:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.clock = clock
        self.named: dict[Card, float] = {}

    def see(self, frame: Frame) -> None:
        self.read((frame.view, frame.controls))

    def hear(self, lines: Sequence[Announcement]) -> None:
        self.read([line.text for line in lines])

    def read(self, output: object) -> None:
        # JSON writes a new line as \n, and that letter would join on to the word after it.
        text = msgspec.json.encode(output).decode().replace("\\n", " ")
        for card in sorted(cards_in(text)):
            self.named.setdefault(card, self.clock())


class WitnessedJournal(Journal):
    """A journal in memory that shows a reader all that is about to be written to it."""

    def __init__(self, read: Callable[[object], None], clock: Callable[[], float]) -> None:
        super().__init__(clock=clock)
        self._read = read
        self._witnessed: Evening | None = None

    def append(self, entry: Entry, books: Books) -> None:
        self._read(entry)
        if books.now is not self._witnessed:  # most entries leave the books as they are
            self._witnessed = books.now
            self._read(books.now)
        super().append(entry, books)
