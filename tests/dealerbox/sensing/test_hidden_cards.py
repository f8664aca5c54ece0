"""No output depends on a card that was never shown, or names one."""

import re
from itertools import product

import pytest

from dealerbox.cards import card_name
from dealerbox.games.catalogue import Catalogue
from dealerbox.hand.events import Deal
from dealerbox.sensing.up_cards import UpCard
from hw_mocks.devices.noise import PROFILES
from hw_mocks.devices.rig import LAYOUTS
from tests.support.game_sample import sampled
from tests.support.twin_hands import outputs

GAMES = Catalogue().keys()


def check(game, layout, noise, seed, players=3):
    first, unshown, tags = outputs(game, layout, noise, seed, players=players)
    second, _, _ = outputs(game, layout, noise, seed, players=players, swapped=True)
    assert [name for name in first if first[name] != second[name]] == []
    text = re.sub(r"plays as the \w+ of \w+", "", "\n".join(first.values()))  # a wild card does
    assert not set(re.findall(r"\b[2-9TJQKA][cdhs]\b", text)) & set(unshown)
    assert not [name for name in (*map(card_name, unshown), *tags) if name in text]


@pytest.mark.parametrize("game", sampled(GAMES))
def test_twin_hands_in_every_layout_and_noise(game):
    for seed, (layout, noise) in enumerate(product(LAYOUTS, PROFILES)):
        if layout != "touch" or noise == "none":  # with no devices there is nothing to be noisy
            check(game, layout, noise, seed)


@pytest.mark.parametrize("seed", range(10, 20))
def test_twin_hands_at_a_crowded_rough_stud_table(seed):
    check("seven-card-stud", "full", "rough", seed, players=8)


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_many_twin_hands(game):
    for seed, layout in product(range(100, 120), ("one-reader", "full")):
        check(game, layout, "rough", seed, players=5)


def test_the_check_catches_a_box_that_peeks(monkeypatch):
    def peek(self, trace):
        hole = self.seen.tags.held(self.chair)[0]
        return Deal(self.seat, (self.seen.tags.reveal(hole),))

    monkeypatch.setattr(UpCard, "release", peek)
    with pytest.raises(AssertionError):
        check("five-card-stud", "full", "none", 0)
