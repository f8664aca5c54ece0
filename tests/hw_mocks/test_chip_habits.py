"""Each habit with chips, by what it does on the felt. Each test gives tidy people just that one."""

from itertools import pairwise
from statistics import stdev

import pytest

from dealerbox.hand import events as ev
from tests.support.watched_felt import FOUR_COLOURS, ONE_COLOUR, Watched, script_of, tidy_but

BETS = ev.Call | ev.Raise | ev.BringIn
STREETS = 6  # in stud: five rounds of betting, and the showdown


def play(game="seven-card-stud", *, chips=ONE_COLOUR, seed=0, manner=None, **habits):
    return Watched(
        script_of(game, **{"raise_": 0.4} | (manner or {})),
        tidy_but(**habits),
        chips=chips,
        seed=seed,
    )


def bets(hand, kind=BETS):
    """Each bet's pad and amount, and when the table knew of it."""
    found = [(f"pad-{event.seat + 1}", cost, at) for event, cost, at in hand.moves(kind) if cost]
    assert found
    return found


def added(hand, pad, since, until):
    return [
        (at, n) for at, where, n in hand.loads if where == pad and since <= at <= until and n > 0
    ]


def since_the_last_move(hand, at):
    return max(known for known in hand.known_at if known < at) + 0.01


def besides_the_bets(hand):
    """The loads that tidy people's bets would not explain. Those are whole chips, under 13."""
    return [n for _, _, n in hand.loads if abs(n) > 40 or abs(n - round(n)) > 1e-6]


def test_a_tidy_bet_is_its_exact_chips_in_one_go_and_all_is_swept():
    hand = play()
    for pad, amount, at in bets(hand):
        assert added(hand, pad, since_the_last_move(hand, at), at) == [(at, pytest.approx(amount))]
    assert not (hand.left_on_pads or hand.presses or hand.touches or besides_the_bets(hand))


def test_with_several_colours_each_check_and_call_is_pressed():
    hand = play(chips=FOUR_COLOURS)
    calls = hand.moves(ev.Call | ev.BringIn)
    assert [zone for _, zone, _ in hand.presses] == [f"seat-{e.seat + 1}" for e, _, _ in calls]
    assert hand.players.presses == len(calls)


@pytest.mark.parametrize("habit", ["forgets_button", "nobody_presses"])
def test_nobody_presses(habit):
    assert not play(chips=FOUR_COLOURS, **{habit: 1.0}).presses


def test_checks_come_quickly_and_unpressed():
    hand = play(chips=FOUR_COLOURS, checks_quickly=1.0)
    checks = [at for _, cost, at in hand.moves(ev.Call) if not cost]
    assert checks and all(at - since_the_last_move(hand, at) < 0.4 for at in checks)
    assert len(hand.presses) == len(hand.moves(ev.Call | ev.BringIn)) - len(checks)


def test_a_player_thinks_for_long():
    hand = play(thinks_long=1.0)
    assert all(at - since_the_last_move(hand, at) > 9.9 for _, _, at in bets(hand))


def test_chips_vary_in_weight():
    hand = play(chip_spread=0.03, manner={"raise_": 0.7, "seats": 5})
    errors = [(n - round(n)) / n**0.5 for _, _, n in hand.loads if 0 < n < 13]
    assert len(errors) > 20 and 0.02 < stdev(errors) < 0.04
    assert not hand.left_on_pads


def test_small_chips_stand_in_for_a_bigger_one():
    def counts(hand):
        return {round(n) for _, _, n in hand.loads if n > 0}

    assert 6 not in counts(play(chips=FOUR_COLOURS))  # a bet of 6 is a 5 and a 1
    assert 6 in counts(play(chips=FOUR_COLOURS, uses_small_chips=1.0))


@pytest.mark.parametrize(
    ("habit", "least_s", "most_s"), [("bets_in_motions", 0.3, 1.2), ("bets_in_parts", 2, 10)]
)
def test_a_bet_comes_in_parts(habit, least_s, most_s):
    hand = play(**{habit: 1.0})
    for pad, amount, at in bets(hand):
        parts = added(hand, pad, since_the_last_move(hand, at), at)
        assert len(parts) > 1 and sum(n for _, n in parts) == pytest.approx(amount)
        assert all(least_s <= b - a <= most_s for (a, _), (b, _) in pairwise(parts))


def test_a_raise_is_spoken_and_the_table_waits_while_it_is_counted_out():
    hand = play(counts_out=1.0)
    for pad, amount, at in bets(hand, ev.Raise):
        parts = added(hand, pad, at, min(known for known in hand.known_at if known > at))
        assert len(parts) > 1 and parts[0][0] > at + 1
        assert sum(n for _, n in parts) == pytest.approx(amount)


def test_a_spoken_call_is_paid_later_but_before_the_sweep():
    hand = play(speaks_call=1.0)
    for pad, amount, at in bets(hand, ev.Call):
        assert not added(hand, pad, at - 0.9, at + 1.9)
        assert added(hand, pad, at, at + 10.1)[0][1] == pytest.approx(amount)
    assert not hand.left_on_pads


def test_a_big_chip_goes_in_and_change_is_usually_made():
    hand, changed = play(chips=FOUR_COLOURS, bets_big_chip=1.0), 0
    for pad, amount, at in bets(hand):
        after = [n for when, where, n in hand.loads if where == pad and when > at]
        assert added(hand, pad, 0, at)[-1][1] == pytest.approx(1)
        changed += after[:2] == pytest.approx([-1, amount // 5 + amount % 5])
    assert changed > len(bets(hand)) / 2 and not hand.left_on_pads


def test_splashed_chips_never_touch_a_pad():
    hand = play("holdem", splashes=1.0)
    assert bets(hand) and [round(n) for _, _, n in hand.loads] == [1, 2, -1, -2]


def test_an_all_in_is_only_spoken():
    shoves = {"raise_": 1.0, "shove": 1.0}
    assert max(n for _, _, n in play("money-only", manner=shoves).loads) > 190
    assert max(n for _, _, n in play("money-only", manner=shoves, speaks_all_in=1.0).loads) < 3


def test_blinds_come_after_the_first_card():
    tidy, late = play("holdem"), play("holdem", posts_late=1.0)
    assert tidy.loads[1][0] < tidy.arrivals[0][0]
    assert late.loads[0][0] > late.arrivals[0][0] and not late.left_on_pads


def test_a_folded_blind_is_left_lying_until_the_end():
    def swept_at(**habits):
        hand = play("holdem", manner={"seed": 6, "fold": 0.3, "raise_": 0.2}, **habits)
        fold, _, _ = hand.moves(ev.Fold)[0]
        assert fold.seat == 0 and len(hand.dealt("U", board=True)) == 5
        flop_at = next(at for at, zone, _ in hand.arrivals if zone == "board")
        return next(at for at, pad, n in hand.loads if pad == "pad-1" and n < 0) - flop_at

    assert swept_at() < 0 < swept_at(leaves_blind=1.0)


def test_a_slow_sweep_goes_on_during_the_next_deal():
    hand = play("holdem", sweeps_slowly=1.0)
    swept = [at for at, _, n in hand.loads if n < 0][:3]
    flop_at = next(at for at, zone, _ in hand.arrivals if zone == "board")
    assert swept[-1] > flop_at and all(b - a > 0.9 for a, b in pairwise(swept))
    assert not hand.left_on_pads


def test_the_last_pot_is_stacked_during_the_hand():
    hand = play("holdem", manner={"raise_": 0.0}, last_pot_on_pad=1.0)
    pot = [(pad, n) for at, pad, n in hand.loads if at == 0]
    assert sum(n for _, n in pot) >= 12 and len({pad for pad, _ in pot}) == 1
    assert len([n for at, _, n in hand.loads if n < -2.5 and at > hand.arrivals[0][0]]) >= 1
    assert not hand.left_on_pads


@pytest.mark.parametrize(
    ("thing", "least", "most"), [("protector", 20, 48), ("phone", 150, 240), ("glass", 250, 550)]
)
def test_a_thing_lies_on_a_pad_and_only_its_owner_lifts_it(thing, least, most):
    hand = play(**{f"{thing}_on_pad": 1.0})
    grams = [n * 11.5 for n in besides_the_bets(hand) if abs(n - round(n)) > 1e-6]
    put_down = sorted(each for each in grams if each > 0)
    assert len(put_down) == STREETS and all(least <= each <= most for each in put_down)
    assert sorted(-each for each in grams if each < 0) == pytest.approx(put_down)


def test_riffling_is_chips_and_fingers_and_leaning_is_fingers_alone():
    tidy, riffled, leant = play(), play(riffles_on_pad=1.0), play(leans_on_pad=1.0)
    assert len(riffled.loads) == len(tidy.loads) + 2 * STREETS and len(riffled.touches) > STREETS
    assert len(leant.loads) == len(tidy.loads) and len(leant.touches) == STREETS
    assert not riffled.left_on_pads


def test_a_card_is_paid_for_on_the_pad():
    hand = play("baseball", manner={"seed": 0, "raise_": 0.2})
    for pad, amount, at in bets(hand, ev.Choose):
        assert added(hand, pad, at, at) == [(at, pytest.approx(amount))]


def test_bets_against_the_bank_stay_on_the_pad_unless_taken_back():
    hand = play("let-it-ride")
    pulls = [(e.seat, at) for e, _, at in hand.moves(ev.Choose) if e.choice == "pull"]
    stakes = {event.seat: event for event, _, _ in hand.moves(ev.Stake)}
    lifted = [(at, pad, round(n)) for at, pad, n in hand.loads if n < 0 and at <= hand.known_at[-1]]
    assert pulls and lifted == [(at, f"pad-{n + 1}", -stakes[n].amount) for n, at in pulls]
    for seat, stake in stakes.items():
        put = added(hand, f"pad-{seat + 1}", 0, hand.arrivals[0][0])
        assert sum(n for _, n in put) == pytest.approx(3 * stake.amount + stake.side)
