"""A person who banks owes what their chips do not cover, and pays none of a jackpot."""

import pytest

from dealerbox import evening as evenings
from dealerbox.games.stakes import Stakes
from dealerbox.hand.result import Result
from dealerbox.play.commands import Rewrite
from dealerbox.refusal import Refusal
from dealerbox.storage.journal import Step
from dealerbox.table.table import Table
from tests.support.bank_hands import JACKPOT, Felt
from tests.support.seated_table import dealt, press

NOT_QUALIFIED = "2d 3d 5h 7d 9h"
FLUSH, ROYAL, OTHER_ROYAL = "2c 4c 6c 8c Tc", "As Ks Qs Js Ts", "Ah Kh Qh Jh Th"


def twenty_against_a_bank_of_ten(*outcome):
    table = dealt("caribbean-stud", [100, 10], call={"bank": "Ben"})
    press(table, "amount", 20, "no_side_bet")
    press(table, "choice raise")
    press(table, "qualifies")
    press(table, *outcome)
    return table


def accounts(table):
    return [(guest.chips, guest.due) for guest in table.evening.guests]


def test_a_short_banker_collects_in_full():
    assert accounts(twenty_against_a_bank_of_ten("loses")) == [(40, 0), (70, 0)]


def test_what_a_short_banker_cannot_pay_is_a_debt_that_is_settled():
    """The ante wins 20, and the raise of 40 wins 800 at 20 to 1."""
    table = twenty_against_a_bank_of_ten("wins", "pay_line four_of_a_kind")
    assert accounts(table) == [(110, 810), (0, -810)]
    assert "Ann wins 820 with four of a kind." in table.frame.view.log
    assert "Ben, as the bank, owes Ann 810." in table.frame.view.result.notes
    assert (810,) in [line.amounts for line in table.speech()]
    assert Table(table.journal).evening == table.evening
    table.submit(evenings.CloseEvening())
    payments = evenings.settlement(table.evening).payments
    assert sum(p.amount for p in payments if p.payee == "Ann") == 920
    assert sum(p.amount for p in payments if p.payer == "Ben") == 810


@pytest.mark.parametrize("presses", [("undo",), ("fix", "pay_someone_else")])
def test_the_debt_goes_when_the_payout_is_taken_back(presses):
    table = twenty_against_a_bank_of_ten("wins", "pay_line four_of_a_kind")
    press(table, *presses)
    assert accounts(table) == [(100, 0), (10, 0)]
    assert "debt" not in [entry.kind for entry in table.evening.entries]


def test_a_person_who_banks_does_not_make_up_a_prize():
    felt = Felt("caribbean-stud", stacks=[100, 100], bank="Ben", jackpot=19).stake((1, 1)).stay()
    assert felt.show(NOT_QUALIFIED, FLUSH).net == [20, -1]
    assert (felt.hand.jackpot, felt.hand.result.net_with_debts) == (0, (20, -1))
    assert felt.why()[-1] == (
        "The prize for a flush is 50, but the jackpot holds only 20, so it pays 20."
    )


@pytest.mark.parametrize(
    ("jackpot", "hands", "prizes", "left"),
    [
        (50, (FLUSH, ROYAL), [30, 30], 0),  # each is due the least prize, which is 250
        (55, (ROYAL, OTHER_ROYAL), [30, 30], 5),  # a chip cannot be split
        (990, (FLUSH, ROYAL), [250, 750], 0),
    ],
)
def test_winners_share_a_jackpot_that_is_too_small(jackpot, hands, prizes, left):
    fives = Stakes(chip=5, ante=5)
    felt = Felt("caribbean-stud", stacks=[100] * 3, bank="Cy", jackpot=jackpot, stakes=fives)
    felt.stake((5, 5), (5, 5)).stay().show(NOT_QUALIFIED, *hands)
    assert (felt.net, felt.hand.jackpot) == ([*prizes, -10], left)


def test_the_jackpot_cannot_be_taken_out_from_under_a_hand_that_a_person_banks():
    table = dealt("caribbean-stud", [100, 100], call={"bank": "Ben"})
    with pytest.raises(Refusal, match="being played"):
        table.submit(evenings.FundJackpot(5, JACKPOT))


def test_a_hand_that_an_earlier_release_paid_short_is_not_shown_with_a_debt():
    """That release let the rest of a short banker's loss go, and its books stand."""
    table = twenty_against_a_bank_of_ten("wins", "pay_line four_of_a_kind")
    *moves, _ = table.frame.transitions[-1].step.events
    paid_short = evenings.End(Result(net=(10, -10), won=(10, 0)))
    table.submit(Rewrite(1, (Step("Ann wins", (*moves, paid_short)),), ""))
    restarted = Table(table.journal)
    assert (accounts(restarted), restarted.frame.view.result) == ([(110, 0), (0, 0)], None)
