"""A rule card that names board cards by number says which card has which."""

import pytest

from dealerbox.games.call import GameCall, resolve
from dealerbox.games.catalogue import Catalogue
from dealerbox.games.house_rules import Rules
from dealerbox.games.rule_card import rule_card

CATALOGUE = Catalogue()


def card_of(key, *options):
    game = resolve(CATALOGUE.game(key), GameCall(game=key, options=options), Rules())
    return {line.kind: line.text for line in rule_card(game, Rules())}


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("crayfish", "numbered from the left"),
        ("iron-cross", "1 is the top, 2 the right, 3 the bottom, 4 the left and 5 the centre"),
        ("oklahoma", "from the top: 1-2-3-10-13, 4-5-6-11-14 and 7-8-9-12-15."),
        ("murder", "from the top: 1-4-7-10, 2-5-8-11 and 3-6-9-12."),
        (
            "chowaha",
            "7-8-9. Then 10 and 11 go to the right, from the top, and 12 goes to the right.",
        ),
        ("bidirectional-chowaha", "Or 10 and 11 go below, from the left, and 12 goes below."),
    ],
)
def test_the_numbers_are_explained(key, words):
    assert words in card_of(key)["board"]


def test_they_are_explained_only_where_a_rule_uses_them():
    assert "board" not in card_of("holdem") | card_of("cincinnati")
    wild = card_of("cincinnati", "last-wild")
    assert "board card 5" in wild["wild"] and "board" in wild
