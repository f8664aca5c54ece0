"""Whatever is typed or stored, the parsers answer or refuse: they never crash."""

import copy
from contextlib import suppress
from decimal import Decimal
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dealerbox.bots import Bots, play_hand
from dealerbox.cards import DECK, JOKER, UNKNOWN, parse_cards
from dealerbox.games.call import GameCall
from dealerbox.games.format import Game
from dealerbox.games.house import Rules
from dealerbox.games.rule_card import rule_card
from dealerbox.games.shelf import Shelf
from dealerbox.games.soundness import check_game
from dealerbox.games.stakes import Stakes
from dealerbox.hand import narration
from dealerbox.hand.setup import Player, set_up
from dealerbox.money import MOST_MONEY, Currency
from dealerbox.phh.reader import read_record, replay
from dealerbox.phh.reply import as_json, reply
from dealerbox.refusal import Refusal
from dealerbox.view.building import hand_view
from tests.rules.test_cases import CASES
from tests.rules.written import POKER

ODD = [
    0,
    -1,
    1,
    3,
    10**30,
    Decimal("0.001"),
    Decimal("inf"),
    Decimal("1e999"),
    "",
    "x",
    True,
    [],
    {},
]
WORDS = "d dh db p0 p1 p2 p3 p9 cc f pb cbr sd sm dc - high both 0 1 4 20 1e9 ?? ???? As AsAs Jk #"


@given(st.text("AaKT10h♥sd?Jk, -é\n") | st.text())
def test_typed_cards(text):
    with suppress(Refusal):
        assert set(parse_cards(text)) <= {*DECK, JOKER, UNKNOWN}


@given(st.text("0123456789.,$-e ") | st.text())
def test_typed_amounts(text):
    dollars = Currency("$", 2)
    with suppress(Refusal):
        amount = dollars.parse(text)
        assert 0 <= amount <= MOST_MONEY
        assert dollars.parse(dollars.text(amount)) == amount


def spoilt_hand(chance):
    fields = copy.deepcopy(CASES[chance.choice(sorted(CASES))])
    actions = fields["actions"]
    at = chance.randrange(len(actions))
    match chance.randrange(6):
        case 0:
            key = chance.choice([*fields, "_chip", "_spread", "_limit", "_events", "players"])
            fields[key] = chance.choice(ODD)
        case 1:
            amounts = fields[chance.choice(["starting_stacks", "antes"])]
            amounts[chance.randrange(len(amounts))] = chance.choice(ODD)
        case 2:
            actions.insert(at, " ".join(chance.choices(WORDS.split(), k=chance.randint(1, 4))))
        case 3:
            words = actions[at].split()
            words[chance.randrange(len(words))] = chance.choice(WORDS.split())
            actions[at] = " ".join(words)
        case 4:
            actions.insert(at, chance.choice(actions))
        case 5:
            fields["variant"] = chance.choice(Shelf().keys())
    return fields


def replay_spoilt_hands(seeds):
    for seed in seeds:
        try:
            record = read_record(spoilt_hand(Random(seed)), Shelf())
        except Refusal:
            continue
        played = replay(record)
        hand = played.hand
        assert as_json(reply(hand))
        assert all(narration.lines(p.before, p.event, p.after) is not None for p in played.played)
        assert sum(s.stack for s in hand.seats) + hand.pot == sum(
            p.stack for p in record.setup.players
        )


def spoilt_game(chance):
    game, other = (
        msgspec.json.decode(msgspec.json.encode(Shelf().game(k))) for k in chance.sample(POKER, 2)
    )
    for _ in range(chance.randint(1, 3)):
        steps = game["steps"]
        match chance.randrange(4):
            case 0:
                steps.insert(chance.randint(0, len(steps)), chance.choice(other["steps"]))
            case 1 if steps[1:]:
                del steps[chance.randrange(len(steps))]
            case 2:
                key = chance.choice(list(other))
                game[key] = copy.deepcopy(other[key])
            case 3:
                chance.shuffle(steps)
    return msgspec.convert(game, Game)


def play_spoilt_games(seeds):
    """A game that is accepted can be played to its end."""
    accepted = 0
    for seed in seeds:
        chance = Random(seed)
        players = [
            Player(f"P{n}", n, chance.choice([2, 50])) for n in range(1, chance.randint(3, 8))
        ]
        try:
            check_game(game := spoilt_game(chance))
            setup = set_up(game, GameCall(game="mine"), Rules(), Stakes(), players)
        except Refusal:
            continue
        accepted += 1
        assert rule_card(setup.game, setup.rules)
        for count, (_, _, hand) in enumerate(play_hand(setup, Bots(setup, seed))):
            assert count < 3000, seed
            assert hand_view(hand).seats
        assert sum(hand.result.net) + hand.result.carry == 0
    assert accepted > len(seeds) / 4


def test_spoilt_hand_histories():
    replay_spoilt_hands(range(3000))


def test_spoilt_games():
    play_spoilt_games([*range(400), 1738])  # that one deals a street after draws have used the stub


@pytest.mark.long
def test_many_more_of_both():
    replay_spoilt_hands(range(3000, 60_000))
    play_spoilt_games(range(400, 8000))
