"""No output depends on a card that was never shown, or names one."""

import re
from itertools import product

import pytest

from dealerbox.cards import card_name
from dealerbox.games.catalogue import Catalogue
from hw_mocks.devices.noise import PROFILES
from hw_mocks.devices.rig import LAYOUTS
from tests.support.faulty_boxes import SENSING, PeekingBox
from tests.support.game_sample import sampled
from tests.support.twin_hands import QUICK, UNTIDY, outputs

GAMES = Catalogue().keys()


def check(game, layout, noise, seed, players=3, habits=QUICK):
    first, unshown, tags = outputs(game, layout, noise, seed, habits, players=players)
    second, _, _ = outputs(game, layout, noise, seed, habits, players=players, swapped=True)
    assert [name for name in first if first[name] != second[name]] == []
    text = re.sub(r"plays as the \w+ of \w+", "", "\n".join(first.values()))  # a wild card does
    assert not set(re.findall(r"\b[2-9TJQKA][cdhs]\b", text)) & set(unshown)
    assert not [name for name in (*map(card_name, unshown), *tags) if name in text]


@pytest.mark.parametrize("game", sampled(GAMES))
def test_twin_hands_in_every_layout_and_noise(game):
    for seed, (layout, noise) in enumerate(product(LAYOUTS, PROFILES)):
        # With no devices there is nothing to be noisy, and only the full layout reads stacks.
        if layout == "full" or noise == "none" or (layout != "touch" and noise != "two-cards"):
            check(game, layout, noise, seed)


@pytest.mark.parametrize("seed", range(10, 20))
def test_twin_hands_at_a_crowded_rough_stud_table(seed):
    check("seven-card-stud", "full", "rough", seed, players=8)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", ["seven-card-stud", "holdem"])
def test_twin_hands_of_untidy_players(game, seed):
    check(game, "full", "typical", seed, players=5, habits=UNTIDY)


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_many_twin_hands(game):
    for seed, layout in product(range(100, 120), ("one-reader", "full")):
        check(game, layout, "rough", seed, players=5, habits=UNTIDY if seed % 2 else QUICK)


def test_the_check_catches_a_box_that_peeks(monkeypatch):
    monkeypatch.setattr(SENSING, PeekingBox)
    with pytest.raises(AssertionError, match="view"):
        check("five-card-stud", "full", "none", 0, players=5)
