"""The physical cards of one hand: which tag each has, and which are never dealt."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from random import Random

from dealerbox.cards import DECK, JOKER, Card
from dealerbox.hand import events as ev
from hw_mocks.people.props import JOKER_SLOTS
from hw_mocks.people.script import Script


@dataclass(eq=False)
class Tagged:
    card: Card
    uid: str
    up: bool = False
    deals: int = 0  # how often it has been dealt in this hand
    journey: int = 0  # rises whenever someone takes hold of it, which ends its last journey


class Pack:
    """Cards are picked by their place in the hand's story and never by name, so two hands that
    differ only in their cards are acted out alike.
    """

    def __init__(self, script: Script, deck: Mapping[str, str], dice: Random) -> None:
        game = script.setup.game
        self.cards = [Tagged(card, deck[card]) for card in DECK if card[0] in game.ranks]
        self.cards += [Tagged(JOKER, deck[slot]) for slot in JOKER_SLOTS[: game.jokers]]
        dice.shuffle(self.cards)
        self._script, self._dice = script, dice
        self._set_aside = 0  # how many of the undealt cards have left the top of the stub

    def take(self, card: Card, in_play: Collection[Tagged]) -> Tagged:
        """The card that the script deals. Only among jokers is there a choice."""
        alike = [each for each in self.cards if each.card == card]
        tagged = min(alike, key=lambda each: (each in in_play, each.deals))
        tagged.deals += 1
        tagged.up = False
        return tagged

    def off_the_top(self) -> Tagged | None:
        """A card that plays no part in the hand, if there is one left."""
        stub = self._stub()
        self._set_aside += 1
        return stub[0] if stub else None

    def bottom(self, count: int) -> list[Tagged]:
        return self._stub()[-count:]

    def another_shuffle(self, count: int) -> list[Tagged]:
        """Cards for a deal that will be called off. Some may come again in the deal that stands."""
        dealt, undealt = self._split()
        return self._dice.sample(dealt + undealt, count)

    def _stub(self) -> list[Tagged]:
        script = self._script
        if script.may_pause and not script.hand.result:
            return []  # a real person has yet to decide, so any card may still be dealt
        return self._split()[1][self._set_aside :]

    def _split(self) -> tuple[list[Tagged], list[Tagged]]:
        """The cards that the script deals, in that order, and the others."""
        script = self._script if self._script.may_pause else self._script.whole()
        dealt, undealt = [], self.cards[:]
        for step in script.steps:
            for card in step.actual.cards if isinstance(step.actual, ev.Deal) else ():
                if tagged := next((each for each in undealt if each.card == card), None):
                    undealt.remove(tagged)
                    dealt.append(tagged)
        return dealt, undealt
