"""Any legal play of any game conserves chips, ends, and keeps hidden cards out of the rules."""

from random import Random

import pytest

from dealerbox.bots import Bots, Manner
from dealerbox.cards import UNKNOWN
from dealerbox.engine import narration
from dealerbox.games.call import GameCall, resolve
from dealerbox.games.called_shares import callable_shares
from dealerbox.games.capacity import most_players
from dealerbox.games.catalogue import Catalogue
from dealerbox.games.house_rules import PRESETS
from dealerbox.games.stakes import Stakes
from dealerbox.hand import events as ev
from dealerbox.hand.setup import Player, set_up
from dealerbox.present.view.table_view import hand_view
from tests.support.game_sample import sampled
from tests.support.hand_invariants import cards_in, check_amounts, checked_play
from tests.support.written_hands import POKER

LAID_ON = [
    {},
    {},
    {"showdown": "high-low", "declare": True},
    {"showdown": "high-low", "qualifier": 8, "run_twice": True},
    {"showdown": "low", "low": "27", "wild": ("2",)},
    {"jokers": 2, "bug": ("Jk",), "extra_hands": ("blaze", "big_dog")},
    {"forced": "blinds", "big_blind_ante": True},
    {"forced": "antes"},
]


def may_declare(game, laid_on):
    call = GameCall(game=game.name, showdown=laid_on["showdown"])
    shares = resolve(game, call, PRESETS["home"]).shares
    halves = [share for share in shares if not share.last_resort]
    return len(halves) == 2 and not any(share.conditional for share in halves)


def random_setup(key, seed, *, full):
    chance, game = Random(f"{key} {seed}"), Catalogue().game(key)
    rules = chance.choice(list(PRESETS.values()))
    laid_on = chance.choice(LAID_ON)
    if "showdown" in laid_on and not callable_shares(game.shares):
        laid_on = {}  # it is won on points
    if "declare" in laid_on and not may_declare(game, laid_on):
        laid_on = {}
    options = chance.sample(list(game.options), chance.randint(0, 1 if game.options else 0))
    limit = chance.choice([None, "fixed", "spread", "pot", "no"])
    call = GameCall(game=key, options=tuple(options), limit=limit, **laid_on)
    count = most_players(resolve(game, call, rules), rules) if full else 2
    players = [Player(f"P{n}", n, chance.choice([1, 2, 7, 40, 300])) for n in range(1, count + 1)]
    return set_up(game, call, rules, Stakes(ante=chance.choice([1, 3])), players)


def check_hand(setup, seed):
    bots, public = Bots(setup, seed, Manner(fold=seed % 3 / 10)), []
    for before, _, event, hand in checked_play(setup, bots):
        if isinstance(event, ev.Deal) and event.seat is not None:
            faces = before.seats[event.seat].owed
            assert all(c == UNKNOWN for c, f in zip(event.cards, faces, strict=False) if f == "D")
        if isinstance(event, ev.Deal | ev.Show | ev.TurnUp):
            public.append(event)
        lines = narration.lines(before, event, hand)
        assert all(line.text for line in lines)
        check_amounts(hand, lines)
    result = hand.result
    assert sum(result.won) == sum(pot.amount for pot in result.pots)
    for pot in result.pots:
        assert {award.seat for award in pot.awards} <= set(pot.seats)
    for player, won in zip(setup.players, result.won, strict=True):
        if setup.trim_antes and not any(seat.dead for seat in hand.seats):
            assert won <= player.stack * len(setup.players)  # table stakes
    assert cards_in(hand.seats, hand.boards, result, hand_view(hand)) <= cards_in(public)


@pytest.mark.parametrize("hands", [25, pytest.param(500, marks=pytest.mark.long)])
@pytest.mark.parametrize("full", [False, True])
@pytest.mark.parametrize("key", sampled(POKER))
def test_any_hand(key, full, hands):
    for seed in range(hands):
        check_hand(random_setup(key, seed, full=full), seed)
