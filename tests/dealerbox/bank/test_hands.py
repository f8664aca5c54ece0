"""Worked hands against the bank. Nets are listed as the players and then the bank."""

import pytest

from dealerbox.engine import options
from dealerbox.games.stakes import Stakes
from dealerbox.hand import events as ev
from dealerbox.refusal import Refusal
from tests.support.bank_hands import Felt


def test_a_caribbean_hand_with_a_win_a_loss_a_tie_and_a_fold():
    felt = Felt("caribbean-stud", stacks=[100] * 4, jackpot=70).stake(5, 4, 3, (2, 1))
    felt.choose("raise raise raise fold")
    felt.show("8c 8d Kh 4d 2c", "9s 9h 6d 6c 5s", "As Ks Qd 7c 5d", "8h 8s Kd 4c 2d")
    assert felt.net == [25, -12, 0, -3, -11]
    assert felt.hand.jackpot == 71
    assert felt.why(0) == [
        "Beats a pair of eights. Ante 5 wins 5 at 1 to 1.",
        "Raise 10 wins 20 at 2 to 1 for two pair.",
    ]
    assert felt.why(1) == ["Loses to a pair of eights. Ante 4 loses.", "Raise 8 loses."]
    assert felt.why(3) == ["Folded. Ante 2 loses.", "Progressive 1 goes in."]


@pytest.mark.parametrize(
    ("game", "bank", "qualifies"),
    [
        ("caribbean-stud", "Ac Kd 4h 3d 2c", True),
        ("caribbean-stud", "Ac Qd Jh Td 9c", False),
        ("caribbean-stud", "2c 2d 3h 4d 5c", True),
        ("three-card-poker", "Qc 3d 2c", True),
        ("three-card-poker", "Jc Td 8c", False),
        ("three-card-poker", "5c 3c 2c", True),
    ],
)
def test_the_qualifier(game, bank, qualifies):
    felt = Felt(game).stake(5).stay().show(bank)
    felt.play(ev.Muck(0))
    assert felt.net[0] == (-5 - 5 * felt.hand.game.raised if qualifies else 5)


def test_nobody_shows_to_a_bank_that_does_not_qualify():
    felt = Felt("caribbean-stud", stacks=[100, 100]).stake(5, 6).stay().show("Ac Qd Jh Td 9c")
    assert felt.net == [5, 6, -11]
    assert not any(seat.shown for seat in felt.hand.seats[:2])


def test_when_all_fold_the_bank_shows_nothing_and_pair_plus_is_lost():
    felt = Felt("three-card-poker", stacks=[100, 100]).stake((5, 2), 6)
    assert felt.play(ev.Fold(0), ev.Fold(1)).net == [-7, -6, 13]


def test_two_royals_share_what_a_flush_leaves_in_the_jackpot():
    felt = Felt("caribbean-stud", stacks=[9] * 3, jackpot=1047).stake(*[(1, 1)] * 3).stay()
    felt.show("2d 3d 5h 7d 9h", "As Ks Qs Js Ts", "2c 4c 6c 8c Tc", "Ah Kh Qh Jh Th")
    assert felt.net == [500, 50, 500, -3]
    assert felt.hand.jackpot == 0


def test_the_house_makes_up_a_fixed_prize():
    felt = Felt("caribbean-stud", jackpot=19).stake((1, 1)).stay()
    assert felt.show("2d 3d 5h 7d 9h", "2c 4c 6c 8c Tc").net == [50, -31]
    assert felt.hand.jackpot == 0
    assert felt.why()[-1] == "The jackpot pays 50 for a flush. The house makes up 30 of it."


def test_let_it_ride_pays_only_what_rides():
    felt = Felt("let-it-ride", stacks=[30] * 3).stake(10, 10, 10).choose("pull ride pull")
    assert [seat.stack for seat in felt.hand.seats[:3]] == [10, 0, 10]
    felt.play(ev.TurnUp(None, "Ks")).choose("ride ride pull").play(ev.TurnUp(None, "4d"))
    assert felt.show("", "Kd 4c 2s", "Kh 9c 3s", "9d 9h 2d").net == [40, 30, -10, -60]


BANK = "Kc Kd 9h 7d 5c Ah Qc"  # the house way: kings behind, ace-queen in front


@pytest.mark.parametrize(
    ("mine", "usual", "copies_push"),
    [
        ("8s 8h 8d 3c 2c | As Kh", 19, 19),
        ("8s 8h 8d 3c 2c | As Jh", 0, 0),
        ("8s 8h 4d 3c 2c | As Kh", 0, 0),
        ("8s 8h 4d 3c 2c | As Jh", -20, -20),
        ("8s 8h 8d 3c 2c | Jk Qh", 0, 0),  # a win and a copy
        ("8s 8h 4d 3c 2c | As Qh", -20, 0),  # a loss and a copy
        ("Ks Kh 9d 7c 5d | As Qh", -20, 0),  # two copies
        ("8s 8h 4d 3c 2c | Js Jh", -20, -20),  # fouled, though the two would win
    ],
)
def test_pai_gow(mine, usual, copies_push):
    for called, net in ((), usual), (("copies-push",), copies_push):
        assert Felt("pai-gow-poker", *called).stake(20).stay().show(BANK, mine).net[0] == net


@pytest.mark.parametrize("five", ["As 2s 3d 4d 5h", "Jk 2s 3d 4d 5h"])
def test_the_wheel_is_the_second_best_straight(five):
    def net(bank, *called):
        felt = Felt("pai-gow-poker", "no-commission", *called).stake(1).stay()
        return felt.show(f"{bank} 7c 6c", f"{five} | 8s 8h").net[0]

    assert net("Kc Qd Jh Td 9c") == 1
    assert net("Ac Kc Qd Jh Td") == 0
    assert net("Kc Qd Jh Td 9c", "plain-wheel") == 0


def test_a_bank_that_runs_out_collects_first_and_pays_in_turn():
    felt = Felt("three-card-poker", stacks=[100, 100, 100, 15], bank="Di").stake(10, 10, 5).stay()
    felt.show("Qc 4d 2c", "Ks 9h 5s", "Kd 9c 5d", "8s 7h 2s")
    assert felt.net == [20, 5, -10, -15]
    assert felt.why(1)[1] == "Raise 10 wins 10 at 1 to 1. The bank owes 10 of it."
    assert felt.hand.result.net_with_debts == (20, 20, -10, -30)


@pytest.mark.parametrize(
    ("game", "chips", "stakes", "warning"),
    [
        ("pai-gow-poker", 38, (20, 20), None),
        ("pai-gow-poker", 37, (20, 20), "Cy has 37 and could owe 38 if everyone won."),
        ("pai-gow-poker", 18, (20, 1), "Cy has 18 and could not pay Ann for any win."),
        ("let-it-ride", 6000, (1, 1), None),
        ("let-it-ride", 149, (1, 1), "could not pay Ann or Ben for four of a kind."),
        ("three-card-poker", 100, (1, (2, 3)), "could not pay Ben for three of a kind."),
        ("caribbean-stud", 402, (1, (1, 1)), None),  # two royals; the jackpot is not Cy's to pay
        ("caribbean-stud", 40, (1, (1, 1)), "could not pay Ann or Ben for four of a kind."),
    ],
)
def test_a_bet_that_the_bank_could_not_pay_is_flagged_before_the_deal(game, chips, stakes, warning):
    felt = Felt(game, stacks=[100, 100, chips], bank="Cy")
    for seat, stake in enumerate(stakes):
        felt.play(ev.Stake(seat, *(stake if isinstance(stake, tuple) else (stake,))))
    assert not any(seat.cards for seat in felt.hand.seats)
    assert [warning in note for note in felt.hand.notes] == ([True] if warning else [])


def test_the_usual_stakes_are_flagged_before_anyone_places_them():
    felt = Felt("let-it-ride", stacks=[100, 20], bank="The dealer")
    assert options(felt.hand).warning == "Ben has 20 and could not pay Ann for a flush."


@pytest.mark.parametrize(
    ("game", "stake", "cause"),
    [
        ("caribbean-stud", (35,), "from 5 to 30, keeping enough back to raise"),
        ("caribbean-stud", (-5,), "from 5 to 30"),
        ("caribbean-stud", (0, 5), "from 5 to 30"),
        ("caribbean-stud", (7,), "whole chips"),
        ("caribbean-stud", (5, 10), "side bet must be 5"),
        ("three-card-poker", (50, 5), "too few chips for the side bet"),
        ("three-card-poker", (5, -5), "must be from 5 to 90"),
        ("pai-gow-poker", (5, 5), "has no side bet"),
    ],
)
def test_a_wrong_stake_is_refused(game, stake, cause):
    with pytest.raises(Refusal, match=cause):
        Felt(game, stacks=[100], stakes=Stakes(chip=5, ante=5)).play(ev.Stake(0, *stake))


def test_nothing_is_shown_before_the_last_decision_and_the_bank_must_show():
    felt = Felt("three-card-poker").stake(5)
    with pytest.raises(Refusal, match="Not now: Ann must choose"):
        felt.show("Qc 4d 2c")
    felt.stay()
    for event, cause in [
        (ev.Muck(1), "must show"),
        (ev.Kill(1), "cannot leave"),
        (ev.BankOutcome(0, "win"), "First show the bank's hand"),
        (ev.SetPot(9), "against the bank"),
    ]:
        with pytest.raises(Refusal, match=cause):
            felt.play(event)


def test_a_hand_with_no_stake_is_void_and_a_short_stack_sits_out():
    felt = Felt("let-it-ride", stacks=[100, 2])
    assert felt.hand.notes == ("Too few chips for this game: Ben.",)
    assert felt.play(ev.Stake(0, 0)).hand.result.void
