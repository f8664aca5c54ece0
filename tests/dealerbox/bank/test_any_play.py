"""Any play against the bank conserves chips, explains each one, and keeps hidden cards hidden."""

from random import Random

import pytest

from dealerbox.bots import Bots
from dealerbox.cards import DECK
from dealerbox.engine import narration, start
from dealerbox.games.call import DEALER_BANKS, GameCall
from dealerbox.games.capacity import most_players
from dealerbox.games.catalogue import Catalogue
from dealerbox.games.house_rules import PRESETS
from dealerbox.games.stakes import Stakes
from dealerbox.hand import events as ev
from dealerbox.hand.setup import Player, check_setup, set_up
from dealerbox.hidden import HiddenCards
from dealerbox.present.view.table_view import hand_view
from tests.support.bank_hands import BANKED, JACKPOT
from tests.support.hand_invariants import cards_in, check_amounts, checked_play


def random_setup(key, seed, *, full):
    chance, game = Random(f"{key} {seed}"), Catalogue().game(key)
    rules, bank = chance.choice(list(PRESETS.values())), chance.choice(["", DEALER_BANKS])
    called = chance.sample(list(game.options), chance.randint(0, 1))
    count = min(12, (most_players(game, rules) if full else 1) + (1 if bank else 0))
    stacks = [300, *(chance.choice([1, 7, 40, 300]) for _ in range(count - 1))]
    players = [Player(f"P{n}", n, stack) for n, stack in enumerate(stacks, 1)]
    call = GameCall(game=key, options=tuple(called), bank=bank)
    jackpots = {JACKPOT: chance.choice([0, 700])}
    return set_up(game, call, rules, Stakes(ante=chance.choice([1, 3])), players, jackpots=jackpots)


def outputs(before, event, after):
    return event, narration.lines(before, event, after), hand_view(after)


def check_hand(setup, seed):
    check_setup(setup)
    record, public = [], set()
    for before, actual, event, hand in checked_play(setup, Bots(setup, seed)):
        public |= {*getattr(event, "cards", ()), getattr(event, "card", "")}
        said = outputs(before, event, hand)
        assert cards_in(said) <= public
        check_amounts(hand, narration.lines(before, event, hand))
        record.append((actual, said))
    for pot in hand.result.pots:
        player = pot.seats[0]
        moved = sum(a.amount if a.seat == player else -a.amount for a in pot.awards)
        assert moved - sum(a.to_jackpot for a in pot.awards) == hand.result.net[player]
        assert all(award.why for award in pot.awards)
    short = any(award.owed for pot in hand.result.pots for award in pot.awards)
    assert short == any("ran out of chips" in note for note in hand.result.notes)
    assert not (short and hand.seats[-1].stack), "the bank kept chips that it owed"
    assert hand.jackpot >= 0
    assert not hand.result.carry
    check_other_hidden_cards_change_nothing(setup, record, public)


def check_other_hidden_cards_change_nothing(setup, record, public):
    unseen = [card for card in DECK if card not in public]
    swap = dict(zip(unseen, unseen[1:] + unseen[:1], strict=True))
    hand, hidden = start(setup), HiddenCards()
    for actual, said in record:
        if isinstance(actual, ev.Deal):
            actual = ev.Deal(actual.seat, tuple(swap.get(card, card) for card in actual.cards))
        before = hand
        event, hand = hidden.play(before, actual)
        assert outputs(before, event, hand) == said


@pytest.mark.parametrize("hands", [12, pytest.param(500, marks=pytest.mark.long)])
@pytest.mark.parametrize("full", [False, True])
@pytest.mark.parametrize("key", BANKED)
def test_any_hand(key, full, hands):
    for seed in range(hands):
        check_hand(random_setup(key, seed, full=full), seed)
