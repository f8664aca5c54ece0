"""Every game and every extra pays the same, whether its cards are entered or its winners named."""

from random import Random

import pytest

from dealerbox.bots import Manner
from dealerbox.games.bomb_pots import may_be_bomb_pot, may_have_boards
from dealerbox.games.call import GameCall, resolve
from dealerbox.games.capacity import most_players
from dealerbox.games.catalogue import Catalogue
from dealerbox.games.house_rules import Rules
from dealerbox.hand import events as ev
from dealerbox.hand import second_run
from dealerbox.phh.writer import hand_fields
from dealerbox.play.commands import NextHand
from dealerbox.poker import remedies, straddles
from dealerbox.poker.irregularities import bet_awaited
from tests.support.game_sample import sampled
from tests.support.seated_table import press, seated
from tests.support.two_hosts import play_on_both
from tests.support.written_hands import reply_to

CATALOGUE = Catalogue()
KEYS = CATALOGUE.keys()
FEW, MANY = range(2), range(2, 14)
SEEDS = [FEW, pytest.param(MANY, marks=pytest.mark.long)]


def two_tables(call, seed, fewest=2):
    """Short, unequal and odd stacks, for side pots and odd chips."""
    chance = Random(f"{call} {seed}")
    room = most_players(resolve(CATALOGUE.game(call.game), call, Rules()), Rules())
    count = min(room, chance.randint(fewest, 6))
    stacks = [chance.choice([13, 21, 34, 55, 144]) for _ in range(count)]
    return seated(stacks), seated(stacks)


def chips(table):
    return [(guest.chips, guest.due) for guest in table.evening.guests], table.evening.carry


def events_of(table):
    return [event for each in table.frame.transitions for event in each.step.events]


def check_same(tables, seed, **how):
    with_cards, without = play_on_both(tables, seed, **how)
    assert not with_cards.live and not without.live
    assert chips(without) == chips(with_cards), f"seed {seed}"
    assert not any(isinstance(event, ev.Show | ev.Identify) for event in events_of(without))
    return with_cards, without


def play_call(call, seed, fewest=2, **how):
    tables = two_tables(call, seed, fewest)
    for table in tables:
        table.submit(NextHand(call))
    return check_same(tables, seed, **how)


def calls_of(key):
    options = CATALOGUE.game(key).options
    return [GameCall(game=key), *[GameCall(game=key, options=(name,)) for name in options]]


@pytest.mark.parametrize("seeds", SEEDS)
@pytest.mark.parametrize("key", sampled(KEYS))
def test_every_game_in_the_library(key, seeds):
    calls = calls_of(key)
    for seed in seeds:
        play_call(calls[seed % len(calls)], seed)


def once(when, event, *presses):
    """At the first moment that `when` holds, the event happens, and the hosts press for it."""
    done = []

    def interject(hand):
        if done or not when(hand):
            return None
        done.append(True)
        return event(hand), [each(hand) if callable(each) else each for each in presses]

    interject.done = done
    return interject


def in_turn(*interjections):
    def interject(hand):
        return next(filter(None, (each(hand) for each in interjections)), None)

    interject.done = interjections[-1].done
    return interject


def before_any_action(hand):
    return hand.round and straddles.blinds_open(hand)


def straddle(seat, to):
    return once(
        before_any_action,
        lambda hand: ev.Straddle(seat % len(hand.seats), to),
        "late_blinds",
        "other_straddle",
        lambda hand: f"seat {hand.name(seat)}",
        to,
    )


def post_in():
    presses = "late_blinds", "post_in", "seat Cy", "post 3"
    return once(before_any_action, lambda hand: ev.PostIn(2, small_too=True), *presses)


def run_twice():
    return once(second_run.may_run_twice, lambda hand: ev.RunTwice(from_all_in=True), "run_twice")


def forfeit():
    def facing_a_raise(hand):
        raised = hand.round and any(seat.did == "raise" for seat in hand.seats)
        return raised and len(hand.live()) > 2 and bet_awaited(hand).to_call > 1

    presses = "fix", "silent_chips", "short_call", 1, "apply_ruling Forfeit"
    return once(facing_a_raise, lambda hand: ev.Forfeit(hand.waiting[0], 1), *presses)


def free_fold():
    def unbet(hand):
        return hand.rounds == 1 and hand.round and not hand.round.high and len(hand.live()) > 2

    return once(unbet, lambda hand: ev.Fold(hand.waiting[0]), "fold")


def protection():
    def last_card(hand):
        return hand.round and remedies.may_claim_all_in(hand, hand.live()[-1])

    return once(
        last_card,
        lambda hand: ev.ClaimAllIn(hand.live()[-1]),
        "fix",
        "exposed_card",
        lambda hand: f"seat {hand.name(hand.live()[-1])}",
        "exposed_by_dealer",
        "Jk",  # which card it was makes no difference to the ruling
        "apply_ruling ClaimAllIn",
    )


def holdem(**call):
    return GameCall(game="holdem", **call)


EXTRAS = {
    "a straddle": (holdem(), lambda: straddle(2, 5)),
    "the button's straddle": (GameCall(game="omaha"), lambda: straddle(-1, 4)),
    "a re-straddle": (holdem(), lambda: in_turn(straddle(2, 4), straddle(0, 9))),
    "posting in": (holdem(limit="fixed"), post_in),
    "run twice": (holdem(), run_twice),
    "high-low run twice": (GameCall(game="omaha-eight", limit="no"), run_twice),
    "a bomb pot": (holdem(bomb_pot=True, bomb_ante=15), None),
    "two boards": (GameCall(game="omaha-eight", boards=2), None),
    "two boards run twice": (GameCall(game="omaha", bomb_pot=True, boards=2), run_twice),
    "declaring on two boards": (holdem(showdown="high-low", declare=True, boards=2), None),
    "a forfeited undercall": (holdem(), forfeit),
    "a fold to no bet": (GameCall(game="seven-card-stud"), free_fold),
    "all-in protection": (GameCall(game="stud-eight"), protection),
}


@pytest.mark.parametrize("seeds", [range(4), pytest.param(range(4, 30), marks=pytest.mark.long)])
@pytest.mark.parametrize("name", EXTRAS)
def test_every_extra_and_its_export(name, seeds):
    call, extra = EXTRAS[name]
    happened = extra is None
    for seed in seeds:
        interject = extra and extra()
        for table in play_call(call, seed, fewest=3, interject=interject):
            begin, *events = events_of(table)
            moves = [event for event in events if isinstance(event, ev.Move)]
            written = hand_fields(call, begin.setup, moves, table.hand.result.net)
            assert reply_to(written)["stacks"] == [guest.chips for guest in table.evening.guests]
        happened = happened or bool(interject.done)
    assert happened


@pytest.mark.long
@pytest.mark.parametrize("key", [k for k in KEYS if may_be_bomb_pot(CATALOGUE.game(k))])
def test_every_game_with_a_board_as_a_bomb_pot_and_run_twice(key):
    two = 2 if may_have_boards(CATALOGUE.game(key)) else None
    for seed in range(6):
        call = GameCall(game=key, limit="no", bomb_pot=seed > 1, boards=two if seed % 2 else None)
        play_call(call, seed, interject=run_twice())


@pytest.mark.parametrize("seeds", [range(3), pytest.param(range(3, 40), marks=pytest.mark.long)])
def test_the_bounty(seeds):
    def sevens_full_for_ann(deck):
        wanted = ["7c", "2d", "Ah", "Kh", "Qs", "Js", "7d", "7h", "2s", "9c", "4d"]
        deck[:] = wanted + [card for card in deck if card not in wanted]

    for seed in seeds:
        tables = seated([50, 50, 7]), seated([50, 50, 7])
        for table in tables:
            press(table, "extras", "bounty", "amount", 5)
            table.submit(NextHand(holdem()))
        never_fold = Manner(fold=0, shove=0, muck=0)
        shown, named = play_on_both(tables, seed, None, sevens_full_for_ann, never_fold)
        if shown.hand.result.bounty:
            assert chips(named) != chips(shown)
            press(named, "bounty")
        assert chips(named) == chips(shown)
        assert shown.hand.result.bounty or not any(s.stack for s in shown.hand.seats[1:])


@pytest.mark.parametrize("kill", ["half", "full"])
@pytest.mark.parametrize("hands", [7, pytest.param(60, marks=pytest.mark.long)])
def test_an_evening_of_horse_with_kills_and_bomb_pots(kill, hands):
    tables = seated([500] * 3), seated([500] * 3)
    for table in tables:
        press(table, "extras", "kill", f"kill {kill}")
        for _ in range(2):  # Cy wins twice in a row, so the rotation starts with a kill pot
            table.submit(NextHand(holdem(limit="fixed")))
            while table.live:
                press(table, "raise" if table.hand.waiting[0] == table.hand.seat_at(3) else "fold")
        press(table, "extras", "rotation", "rotation HORSE", "amount", 1)
        press(table, "extras", "each_orbit", "bomb_pot other")
    killed = []
    for seed in range(hands):
        if len(tables[0].evening.ready) < 2:
            break
        for table in tables:
            press(table, "next_hand")
        killed.append(tables[0].hand.setup.killer is not None)
        tables = check_same(tables, seed, manner=Manner(fold=0.08, shove=0, muck=0))
    assert any(killed)
