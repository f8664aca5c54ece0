"""Any play against the bank conserves chips, explains each one, and keeps hidden cards hidden."""

from random import Random

import msgspec
import pytest

from dealerbox.bots import Bots, play_hand
from dealerbox.cards import DECK
from dealerbox.games.call import DEALER_BANKS, GameCall
from dealerbox.games.capacity import most_players
from dealerbox.games.house import PRESETS
from dealerbox.games.shelf import Shelf
from dealerbox.games.stakes import Stakes
from dealerbox.hand import apply, narration, start
from dealerbox.hand import events as ev
from dealerbox.hand.setup import Player, check_setup, set_up
from dealerbox.hidden import Hidden
from dealerbox.view.building import hand_view
from tests.banked.felt import BANKED, JACKPOT


def random_setup(key, seed, *, full):
    chance, game = Random(f"{key} {seed}"), Shelf().game(key)
    rules, bank = chance.choice(list(PRESETS.values())), chance.choice(["", DEALER_BANKS])
    called = chance.sample(list(game.options), chance.randint(0, 1))
    count = min(12, (most_players(game, rules) if full else 1) + bool(bank))
    stacks = [300, *(chance.choice([1, 7, 40, 300]) for _ in range(count - 1))]
    players = [Player(f"P{n}", n, stack) for n, stack in enumerate(stacks, 1)]
    call = GameCall(game=key, options=tuple(called), bank=bank)
    jackpots = {JACKPOT: chance.choice([0, 700])}
    return set_up(game, call, rules, Stakes(ante=chance.choice([1, 3])), players, jackpots=jackpots)


def outputs(before, event, after):
    return msgspec.json.encode([event, narration.lines(before, event, after), hand_view(after)])


def check_hand(setup, seed):
    check_setup(setup)
    chips, hand = sum(player.stack for player in setup.players), start(setup)
    record, public = [], set()
    for actual, event, after in play_hand(setup, Bots(setup, seed)):
        assert sum(seat.stack for seat in after.seats) + after.pot == chips
        assert min(seat.stack for seat in after.seats) >= 0
        assert after.stub >= 0
        public |= {*getattr(event, "cards", ()), getattr(event, "card", "")}
        said = outputs(hand, event, after)
        assert not [card for card in set(DECK) - public if f'"{card}"'.encode() in said]
        record.append((actual, said))
        hand = after
    for pot in hand.result.pots:
        player = pot.seats[0]
        explained = sum(a.amount if a.seat == player else -a.amount for a in pot.awards)
        assert explained == hand.result.net[player]
        assert all(award.why for award in pot.awards)
    assert sum(hand.result.net) == 0
    check_other_hidden_cards_change_nothing(setup, record, public)


def check_other_hidden_cards_change_nothing(setup, record, public):
    unseen = [card for card in DECK if card not in public]
    swap = dict(zip(unseen, unseen[1:] + unseen[:1], strict=True))
    hand, hidden = start(setup), Hidden()
    for actual, said in record:
        if isinstance(actual, ev.Deal):
            actual = ev.Deal(actual.seat, tuple(swap.get(card, card) for card in actual.cards))
        event = hidden.mask(hand, actual)
        before, hand = hand, apply(hand, event)
        assert outputs(before, event, hand) == said


@pytest.mark.parametrize("full", [False, True])
@pytest.mark.parametrize("key", BANKED)
def test_a_sample_of_hands(key, full):
    for seed in range(12):
        check_hand(random_setup(key, seed, full=full), seed)


@pytest.mark.long
@pytest.mark.parametrize("full", [False, True])
@pytest.mark.parametrize("key", BANKED)
def test_five_hundred_hands(key, full):
    for seed in range(500):
        check_hand(random_setup(key, seed, full=full), seed)
