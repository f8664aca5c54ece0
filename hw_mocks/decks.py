"""The pretend table's decks, as a box that has enrolled them keeps them."""

from dealerbox.sensing.decks import Decks
from hw_mocks.people.props import deck_tags


def two_decks() -> Decks:
    return Decks(deck_tags())
