"""Games against the bank by the table's buttons, through to the evening's ledger."""

import msgspec
import pytest

from dealerbox import evening as evenings
from dealerbox.games.call import DEALER_BANKS, GameCall
from dealerbox.games.catalogue import Catalogue
from dealerbox.games.format import Game
from dealerbox.games.validation import check_game
from dealerbox.hand import events as ev
from dealerbox.phh.reader import read_record, replay
from dealerbox.phh.writer import hand_fields
from dealerbox.play.commands import NewEvening, NextHand, ShowHeld
from dealerbox.play.past_hands import past_hands
from dealerbox.play.sensor_interface import Senses
from dealerbox.refusal import Refusal
from dealerbox.table.table import Table
from tests.support.bank_hands import JACKPOT
from tests.support.seated_table import chips, dealt, press, seated, tap_seat


def test_a_hand_with_no_card_entered_goes_into_the_ledger_and_can_be_undone():
    table = dealt("caribbean-stud", [100, 100, 100])
    tap_seat(table, "Ben", "amount", 5, "side_bet 1")
    press(table, "all_stake 1")
    press(table, "choice fold")
    press(table, "all_stay")
    press(table, "qualifies")
    press(table, "wins", "pay_line two_pair")
    press(table, "loses")
    assert (chips(table), table.evening.house) == ([99, 124, 97], -21)
    assert dict(table.evening.jackpots) == {JACKPOT: 1}
    assert "Ben wins 24 with two pair." in table.frame.view.log
    assert Table(table.journal).evening == table.evening
    press(table, "undo")
    assert (chips(table), table.evening.house) == ([100, 100, 100], 0)
    press(table, "push")
    assert chips(table) == [99, 124, 100]


def test_the_last_stakes_are_one_tap_and_the_jackpot_lasts_to_the_next_evening():
    table = dealt("caribbean-stud", [100, 100])
    press(table, "amount", 4, "side_bet 1")
    for name in "all_stake 1", "choice fold", "choice fold", "next_hand", "all_stake":
        press(table, name)
    assert table.hand.staked == (ev.Stake(0, 1), ev.Stake(1, 4, 1))  # the deal has passed
    press(table, "choice fold")
    press(table, "choice fold")
    table.submit(evenings.CloseEvening())
    table.submit(NewEvening(same_players=True))
    table.submit(NextHand(GameCall(game="caribbean-stud")))
    assert table.frame.view.limits == "The house is the bank · jackpot 2"


def test_the_house_settles_up_like_anyone_else():
    table = dealt("caribbean-stud", [100, 100])
    press(table, "amount", 10, "side_bet 1")
    for name in "no_stake", "choice raise 20", "unqualified", "nothing":
        press(table, name)
    table.submit(evenings.CloseEvening())
    payments = evenings.settlement(table.evening).payments
    assert sum(p.amount for p in payments if p.payee == "Ann") == 109
    assert sum(p.amount for p in payments if p.payer == evenings.HOUSE) == 10


def test_a_player_banks_and_the_bank_may_pass_with_the_deal():
    table = dealt("pai-gow-poker", [100, 100, 100], call={"bank": DEALER_BANKS})
    press(table, "amount", 20)
    press(table, "all_stake 1")
    press(table, "all_set")
    press(table, "bank_shows", "Kc Kd 9h 7d 5c Ah Qc")
    press(table, "show", "8s 8h 8d 3c 2c As Kh")
    press(table, "house_way As Kh")
    press(table, "show", "Js Jh 4d 3d 2d 6s 6h")
    press(table, "other_front", "card Js", "card Jh")
    assert (chips(table), table.evening.house) == ([119, 99, 82], 0)
    assert "fouled" in table.frame.view.result.pots[0].awards[2].why
    press(table, "next_hand")
    assert [player.name for player in table.hand.setup.players] == ["Ben", "Cy", "Ann"]


def test_let_it_ride_with_the_board_entered_late():
    table = dealt("let-it-ride", [100, 100])
    for name in "all_stake 1", "choice pull", "choice ride", "turned", "all_stay", "turned":
        press(table, name)
    press(table, "show", "Ks 4d Kd Kc 2s")
    press(table, "nothing")
    assert chips(table) == [106, 97]


@pytest.mark.parametrize(
    ("board", "label", "after"),
    [("As Ah", "Just the board", 103), ("9s 9h", "Just the board", 97), ("As Kh", "Nothing", 97)],
)
def test_a_hand_that_is_not_shown_is_paid_for_the_shared_cards(board, label, after):
    table = dealt("let-it-ride", [100, 100])
    for each in "all_stake 1", "all_stay", "turned", "all_stay", "turned":
        press(table, each)
    press(table, "enter_cards", board)
    press(table, "holds", "pay_line three_of_a_kind")
    assert table.frame.controls.main[0].label == label
    press(table, "nothing")
    assert chips(table) == [109, after]


def test_nothing_is_overruled_by_shared_cards_that_are_entered_afterwards():
    table = dealt("let-it-ride", [100, 100])
    for name in "all_stake 1", "all_stay", "turned", "all_stay", "turned", "nothing":
        press(table, name)
    press(table, "show", "Ks Kd 2c 5h 9s")
    assert chips(table) == [103, 103]


def test_a_payout_can_be_overruled_and_a_decision_corrected():
    table = dealt("three-card-poker", [100, 100])
    for name in "all_stake 1", "choice raise 1", "choice raise 1":
        press(table, name)
    press(table, "bank_shows", "Qc 4d 2c")
    press(table, "show", "Ks 9h 5s")
    press(table, "loses", "pay_line high_card")
    assert chips(table) == [102, 98]
    press(table, "fix", "correct_action", "step Ben Choose", "choice fold", "confirm")
    assert chips(table) == [102, 99]
    press(table, "fix", "pay_someone_else")
    press(table, "qualifies")
    press(table, "loses", "pay_line straight")
    assert chips(table) == [99, 99]


class SeesAll(Senses):
    def can_show(self, hand, seat):
        return True

    def show(self, hand, seat):
        assert seat == 2, "only the bank was asked to show"
        return ev.Show(seat, ("Kc", "Kd", "9h", "7d", "5c", "Ah", "Qc"))


def test_a_bank_whose_cards_are_read_shows_them_only_with_show():
    table = dealt("pai-gow-poker", [100, 100], senses=SeesAll())
    press(table, "all_stake 1")
    tap_seat(table, "Ann")
    tap_seat(table, "Ben")
    assert not table.hand.seats[2].shown
    table.submit(ShowHeld(2))
    assert [seat.shown for seat in table.hand.seats] == [False, False, True]


def test_pai_gow_seats_six_and_the_banker_is_never_the_one_to_sit_out():
    table, game = seated([100] * 8), Catalogue().game("pai-gow-poker")
    assert evenings.surplus(table.evening, game, GameCall(game="pai-gow-poker")) == ("Hal", "Gus")
    assert evenings.surplus(table.evening, game, GameCall(game="pai-gow-poker", bank="Hal")) == (
        "Gus",
    )


@pytest.mark.parametrize(
    ("call", "cause"), [({"bank": "Zed"}, "Zed is not in this hand"), ({"wild": ("2",)}, "odds")]
)
def test_a_wrong_call_is_refused(call, cause):
    with pytest.raises(Refusal, match=cause):
        dealt("let-it-ride", [100, 100], call=call)


def test_an_exported_hand_replays():
    table = dealt("caribbean-stud", [100, 100])
    for name in "all_stake 1", "choice fold", "choice raise 2", "unqualified":
        press(table, name)
    (past,) = past_hands(table.journal.entries())
    fields = hand_fields(past.begin.call, past.begin.setup, past.events, past.result.net)
    assert replay(read_record(fields, Catalogue())).hand.result.net == (-1, 1, 0)


STAKE, HANDS, SETTLE = {"do": "stake"}, {"do": "hands", "faces": "DDD"}, {"do": "settle"}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"family": "home"}, 'needs family = "bank"'),
        ({"steps": [HANDS, SETTLE]}, "must begin with a stake step"),
        ({"steps": [STAKE, HANDS, {"do": "bet"}, SETTLE]}, "only decide, set and board steps"),
        ({"steps": [STAKE, HANDS, {"do": "decide"}, SETTLE]}, "take back every bet"),
        ({"steps": [STAKE, HANDS, {"do": "decide", "raises": 1}, SETTLE]}, "one on the raise"),
        ({"steps": [STAKE, HANDS, {"do": "set"}, SETTLE]}, "only from seven cards"),
        ({"steps": [STAKE, HANDS, SETTLE | {"qualifier": "Q"}]}, "has a qualifier"),
        ({"wagers": [{"name": "Bet"}]}, "for beating the bank"),
        ({"wagers": [{"name": "Bet", "wins": "by-hand", "jackpot": "Big"}]}, "not a side bet"),
    ],
)
def test_a_game_that_could_not_be_settled_is_refused(changes, cause):
    sound = {"name": "Mine", "family": "bank", "steps": [STAKE, HANDS, SETTLE]}
    sound["wagers"] = [{"name": "Bet", "wins": "by-hand", "pays": {"one_pair": 4}}]
    check_game(msgspec.convert(sound, Game))
    with pytest.raises(Refusal, match=cause):
        check_game(msgspec.convert(sound | changes, Game))
