"""Whatever is pressed, in whatever order, the table neither crashes nor loses a chip."""

from random import Random

import pytest

from dealerbox.evening import FreeCall, Rebuy, ledger
from dealerbox.games.call import GameCall
from dealerbox.games.catalogue import Catalogue
from dealerbox.games.house_rules import PRESETS
from dealerbox.play.commands import NextHand
from dealerbox.present.controls.actions import Controls
from dealerbox.refusal import Refusal
from dealerbox.table.table import Table
from tests.support.game_sample import sampled
from tests.support.random_answers import any_action, check_ids, command_from, round_trip
from tests.support.seated_table import seated


def tap_about(key, seed, taps):
    chance = Random(f"{key} {seed}")
    stacks = [chance.choice([3, 30, 300]) for _ in range(chance.randint(2, 6))]
    table = seated(stacks, rules=chance.choice(list(PRESETS)))
    limit = chance.choice([None, "no", "pot", "spread"])
    table.submit(NextHand(GameCall(game=key, limit=limit, run_twice=True)))
    for _ in range(taps):
        before = table.frame
        round_trip(before.controls, Controls)
        check_ids((*before.controls.main, *before.controls.extra))
        try:
            if not table.live and chance.random() < 0.2:
                table.submit(chance.choice([FreeCall(), Rebuy("Ann", 50), Rebuy("Ben", 50)]))
            elif command := command_from(any_action(table, chance), chance):
                table.submit(command)
        except Refusal:
            assert table.frame is before
        evening, hand = table.evening, table.live
        jackpots = sum(held for _, held in evening.jackpots)
        assert sum(line.amount for entry in ledger(evening) for line in entry.lines) == 0
        assert sum(
            g.chips for g in evening.guests
        ) + evening.carry + evening.house + jackpots == sum(g.bought for g in evening.guests)
        if hand:
            began = sum(player.stack for player in hand.setup.players) + hand.setup.carried
            set_aside = sum(map(hand.set_aside, hand.protected))
            assert sum(seat.stack for seat in hand.seats) + set_aside + hand.pot == began
            assert min(seat.stack for seat in hand.seats) >= 0
    resumed = Table(table.journal)
    assert (resumed.evening, resumed.live) == (table.evening, table.live)


@pytest.mark.parametrize("key", sampled(Catalogue().keys()))
def test_random_taps(key):
    for seed in range(2):
        tap_about(key, seed, 120)


@pytest.mark.long
@pytest.mark.parametrize("key", Catalogue().keys())
def test_many_random_taps(key):
    for seed in range(2, 30):
        tap_about(key, seed, 300)
