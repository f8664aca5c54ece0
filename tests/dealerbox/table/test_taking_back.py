"""A correction takes back what was paid on the strength of the hand, and says so first."""

import pytest

from dealerbox import evening as evenings
from dealerbox.cards import parse_cards
from dealerbox.games.call import GameCall
from dealerbox.hand import events as ev
from dealerbox.play.commands import CallRound, NextHand
from dealerbox.refusal import Refusal
from dealerbox.table.table import Table
from tests.support.bank_hands import JACKPOT
from tests.support.seated_table import dealt, follow, press, seated

STRAIGHT_FLUSH, FLUSH, PAIR = "5h 6h 7h 8h 9h", "5h 6h 7h 8h Jh", "2c 2d 9s Js Kd"
TAKEN_BACK = "Taken back: Straight-flush jackpot: 500 to Ann."


def showdown(*hands):
    """Straight poker for antes of 1, with 500 in the jackpot."""
    table = seated([100, 100])
    table.submit(evenings.FundJackpot(500))
    table.submit(NextHand(GameCall(game="straight-poker")))
    table.submit(CallRound())
    for seat, cards in enumerate(hands):
        table.submit(ev.Show(seat, parse_cards(cards)))
    return table


def ann_is_paid():
    table = showdown(STRAIGHT_FLUSH, PAIR)
    press(table, "pay_jackpot 500")
    return table


def correcting(table, step, *instead):
    """The lines of the preview. The correction is then made."""
    menu = press(table, "fix", "correct_action", f"step {step}", *instead)
    follow(table, menu, "confirm")
    return menu.text.splitlines()


def money(table):
    return [guest.due for guest in table.evening.guests], table.evening.jackpot


def test_the_jackpot_goes_back_with_the_straight_flush_and_undo_pays_it_again():
    table = ann_is_paid()
    preview = correcting(table, "Ann Show", "show", FLUSH)
    assert preview == [TAKEN_BACK, "Straight-flush jackpot: 500, not 0."]
    assert money(table) == ([0, 0], 500)
    assert Table(table.journal).evening == table.evening
    press(table, "undo")
    assert money(table) == ([500, 0], 0)
    press(table, "undo")
    assert money(table) == ([0, 0], 500)


def test_it_stays_paid_once_if_the_straight_flush_stands():
    table = ann_is_paid()
    preview = correcting(table, "Ben Show", "show", "3c 3d 9s Js Kd")
    assert preview == ["Still paid: Straight-flush jackpot: 500 to Ann.", "No stack changes."]
    assert (money(table), table.evening.straight_flushes) == (([500, 0], 0), ())


def test_a_second_straight_flush_has_it_offered_afresh_to_both():
    table = ann_is_paid()
    assert TAKEN_BACK in correcting(table, "Ben Show", "show", "2s 3s 4s 5s 6s")
    press(table, "pay_jackpot 500")
    assert money(table) == ([250, 250], 0)


def test_a_rebuy_since_stands_and_cash_already_handed_over_is_owed_back():
    table = ann_is_paid()
    table.submit(evenings.Payment(evenings.BOX, "Ann", 500))
    table.submit(evenings.Rebuy("Ben", 50))
    correcting(table, "Ann Show", "show", FLUSH)
    assert money(table) == ([-500, 0], 500)
    assert [guest.chips for guest in table.evening.guests] == [101, 149]


def test_pay_someone_else_asks_before_it_takes_the_jackpot_back():
    table = ann_is_paid()
    menu = press(table, "fix", "pay_someone_else")
    assert (menu.text, money(table)) == (TAKEN_BACK, ([500, 0], 0))
    follow(table, menu, "confirm")
    table.submit(ev.Wins((1,)))
    assert money(table) == ([0, 0], 500)
    assert [guest.chips for guest in table.evening.guests] == [99, 101]


def test_a_jackpot_paid_by_hand_goes_back_if_its_winner_did_not_win():
    table = showdown()
    table.submit(ev.Wins((0,)))
    table.submit(evenings.PayJackpot(("Ann",)))
    assert TAKEN_BACK in correcting(table, "Wins", "wins Ben")
    assert money(table) == ([0, 0], 500)


def test_one_paid_by_hand_before_the_others_had_shown_goes_back_too():
    table = showdown(STRAIGHT_FLUSH)
    table.submit(evenings.PayJackpot(("Ann",)))
    assert TAKEN_BACK in correcting(table, "Ann Show", "show", FLUSH)
    assert money(table) == ([0, 0], 500)


def test_one_paid_late_for_an_earlier_hand_stays():
    table = showdown()
    table.submit(evenings.PayJackpot(("Ann",)))
    table.submit(ev.Wins((0,)))
    correcting(table, "Wins", "wins Ben")
    assert money(table) == ([500, 0], 0)


def test_a_closed_evening_is_not_reopened():
    table = ann_is_paid()
    table.submit(evenings.CloseEvening())
    with pytest.raises(Refusal, match="closed"):
        press(table, "fix", "pay_someone_else")


def test_a_progressive_prize_goes_back_with_the_banks_debt():
    """Ann's flush wins 10 + 100 from Ben, who has 60, and 50 from the jackpot."""
    table = seated([100, 60])
    table.submit(evenings.FundJackpot(200, JACKPOT))
    table.submit(NextHand(GameCall(game="caribbean-stud", bank="Ben")))
    press(table, "amount", 10, "side_bet 1")
    press(table, "choice raise")
    press(table, "qualifies")
    press(table, "wins", "pay_line flush")
    assert correcting(table, "Ann Outcome", "wins", "pay_line high_card") == [
        "Taken back: Ann's 50 on the progressive.",
        "Ann: 129, not 209.",
        "Ben: 30, not 0.",
        "The bank owes Ann 0, not 50.",
        "Caribbean stud jackpot: 201, not 151.",
    ]
    assert (money(table)[0], dict(table.evening.jackpots)[JACKPOT]) == ([0, 0], 201)


def test_an_ante_bonus_goes_back():
    table = dealt("three-card-poker", [100, 100])
    for name in "all_stake 1", "choice raise", "choice fold", "qualifies":
        press(table, name)
    press(table, "wins", "pay_line straight_flush")
    preview = correcting(table, "Ann Outcome", "wins", "pay_line high_card")
    assert preview == ["Taken back: Ann's 5 on the ante bonus.", "Ann: 102, not 107."]


def test_a_carried_pot_that_was_shared_out_goes_back_when_somebody_won_it():
    table = dealt("jacks-or-better", [100, 100])
    table.submit(ev.Call(0))
    table.submit(ev.Call(1))
    table.submit(evenings.ShareCarry(to_jackpot=True))
    preview = correcting(table, "Ben Call", "raise")
    assert "Taken back: The carried pot of 2 goes to the jackpot." in preview
    assert (table.evening.jackpot, table.hand.pot) == (0, 4)
