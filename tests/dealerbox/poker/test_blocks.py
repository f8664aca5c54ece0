"""The steps that mixed games add, at a table where no card is entered, and across Undo."""

# ruff: noqa: E501 (a hand is easier to check on one line)

import pytest

from dealerbox.engine import apply
from dealerbox.evening import ledger
from dealerbox.hand import events as ev
from dealerbox.play.commands import CallRound
from dealerbox.refusal import Refusal
from dealerbox.table.table import Table
from tests.support.scripted_hands import Script, begun, play_on, played_out, winners
from tests.support.seated_table import dealt, press, stacks, tap_seat


def call_rounds(table, count):
    for _ in range(count):
        table.submit(CallRound())


def buttons(table):
    controls = table.frame.controls
    return [button.label for button in (*controls.main, *controls.extra) if button.action]


def restarted(table):
    again = Table(table.journal)
    assert again.live == table.live
    return again


def test_a_die_says_whether_the_table_is_asked_for_a_low():
    table = dealt("binglaha", [100] * 3)
    call_rounds(table, 2)
    assert (table.frame.view.prompt, buttons(table)[:2]) == ("Roll a die", ["1 to 3", "4 to 6"])
    press(table, "choice high-only")
    press(table, "undo")
    press(table, "choice split")
    table = restarted(table)
    call_rounds(table, 2)
    tap_seat(table, "Ann")
    tap_seat(table, "Cy")
    assert stacks(table) == [101, 98, 101]


def test_the_table_says_the_flops_colour_and_a_card_that_denies_it_is_refused():
    table = dealt("wonky-donkey", [100] * 2)
    call_rounds(table, 1)
    press(table, "choice black")
    assert [len(seat.cards) for seat in table.live.seats] == [4, 4]
    with pytest.raises(Refusal, match='would make it "Red flop'):
        press(table, "enter_cards", "Ah Kh 2c")
    press(table, "undo")
    press(table, "enter_cards", "Ah Kh 2c")
    assert [len(seat.cards) for seat in restarted(table).live.seats] == [2, 2]
    assert table.live.round


def test_a_corrected_river_takes_another_row_away():
    script = Script(["Ah Kd 3c 2d", "Qh 9h Tc Td"], "As Ad 9c Kh 8h 2h 7c 6d 4s Ac Js Qd 3s 9d Ks")
    hand = play_on(begun("oklahoma", [100, 100]), script, until=lambda hand: hand.settled)
    hand = play_on(apply(hand, ev.Identify(None, 12, "Ts")), script)
    assert winners(hand) == "Ann high: four aces; Ann low: 7-6-4-2-A"


def test_a_row_that_is_out_need_not_be_entered():
    table = dealt("oklahoma", [100] * 2)
    call_rounds(table, 3)
    press(table, "choice top-middle")
    call_rounds(table, 1)
    press(table, "show", "7c 6d 4s Qd Ks  Ah Kd 3c 2d")
    press(table, "show", "Qh Qs Tc Td")
    assert winners(table.hand) == "Ben high: three queens; Ann low: 7-6-4-2-A"


def test_finishing_by_hand_still_asks_for_each_roll():
    table = dealt("crayfish", [100] * 2)
    press(table, "fix", "finish_by_hand")
    press(table, "choice first-1")
    press(table, "choice second-2")
    press(table, "show", "9h Jd Tc  Ah Qh 4c 5d")
    press(table, "show", "Kd Ks 3c 8s")
    assert winners(table.hand) == "Ben: a pair of kings"


def test_the_last_resort_is_named_only_in_a_pot_that_nobody_qualifies_for():
    table = dealt("archie", [100, 100, 2])
    call_rounds(table, 1)
    for bet in 2, 0, 0:
        for _ in range(3):
            press(table, "discard 0")
        if bet:
            press(table, "raise")
        call_rounds(table, 1)
    tap_seat(table, "Cy")  # high, in the main pot of 6
    press(table, "no_winner")  # high, in the side pot of 4
    press(table, "no_winner")  # low
    assert "best hand" in table.frame.view.prompt
    tap_seat(table, "Ben")
    assert stacks(table) == [96, 100, 6]


def test_cards_are_offered_until_everybody_declines():
    table = dealt("7-27", [100] * 2)
    call_rounds(table, 1)
    for choices in ("take-up", "decline"), ("decline", "take-up"), ("decline", "decline"):
        for choice in choices:
            press(table, f"choice {choice}")
        table = restarted(table)
        call_rounds(table, 1)
    assert (table.live.street, [len(seat.cards) for seat in table.live.seats]) == (
        "Showdown",
        [3, 3],
    )


def test_a_replacement_is_paid_for_and_the_card_given_up_cannot_come_again():
    script = Script(["Ah 9h 3c/4s 2h 7h Kd Jh", "Qc Qd Qs/6s 9d 8c Tc"], "", "swap-up-1 swap-down")
    hand = begun("stud-with-a-paid-replacement", [100, 100])
    hand = play_on(hand, script, until=lambda hand: hand.swapped_out)
    with pytest.raises(Refusal, match="already been thrown away"):
        apply(hand, ev.Deal(0, ("4s",)))
    hand = play_on(hand, script)
    assert [seat.dead for seat in hand.seats] == [2, 4]
    assert hand.result.net == (6, -6)  # Ben's ante, the bring-in and his new card


def test_night_baseball_with_no_card_entered():
    table = dealt("night-baseball", [100] * 3)
    press(table, "turned")  # any card leads
    call_rounds(table, 1)
    press(table, "enter_cards", "4c")  # Ben's, which brings him another
    assert len(table.live.seats[1].cards) == 8
    press(table, "choice ahead")
    assert table.live.waiting[0] == 1
    press(table, "raise")
    call_rounds(table, 1)
    table = restarted(table)
    press(table, "choice beaten")
    press(table, "choice beaten")
    assert stacks(table) == [97, 106, 97]


def test_in_night_baseball_a_hand_that_an_all_in_beats_still_plays_for_the_side_pot():
    hands = ["Ks Kh 5c 6h 8h As/Ad", "/2c 5d 7h Jd Qs Tc Kc", "/2d 5h 6d 7c 8d Ts Js"]
    hand, script = begun("night-baseball", [1, 100, 100]), Script(hands)
    hand = play_on(hand, script, until=lambda hand: hand.round)
    hand = play_on(apply(hand, ev.Raise(1, 2)), script)
    assert hand.result.won == (3, 4, 0)


def test_acey_deucey_pays_parts_of_the_pot_until_it_is_empty():
    table = dealt("money-only", [100] * 3)
    press(table, "part_of_pot", "pay_part Ann", 3)
    press(table, "part_of_pot", "take_part Ben", 2)
    table = restarted(table)
    with pytest.raises(Refusal, match="at most 4"):
        table.submit(ev.TakeFromPot(2, 5))
    press(table, "part_of_pot", "take_part Cy", 4)
    assert not table.live
    assert [guest.chips for guest in table.evening.guests] == [96, 101, 103]
    assert sum(line.amount for entry in ledger(table.evening) for line in entry.lines) == 0
    press(table, "undo")
    press(table, "finish_by_hand")
    press(table, "part_of_pot", "take_part Ben", 1)
    tap_seat(table, "Ann")
    assert stacks(table) == [99, 102, 99]


def test_a_part_of_the_pot_waits_for_the_betting_and_opens_no_side_pot_to_an_all_in():
    table = dealt("money-only", [3, 100, 100])
    table.submit(ev.Raise(0, 2))
    with pytest.raises(Refusal, match="Finish this round"):
        table.submit(ev.TakeFromPot(1, 1))
    table.submit(ev.Raise(1, 10))
    table.submit(ev.Call(2))
    with pytest.raises(Refusal, match="all-in for less"):
        table.submit(ev.TakeFromPot(0, 1))
    with pytest.raises(Refusal, match="money only"):
        dealt("holdem", [9, 9]).submit(ev.TakeFromPot(0, 1))


@pytest.mark.parametrize(
    ("key", "hands", "board", "call", "expected"),
    [
        # A badugi half stays a badugi, whatever is called for the other.
        ("badacey", ["7c 5d 4h 3s 2s", "Ac 2d 3h 4s Kc"], "", {"low": "27"}, "Ann low: 7-5-4-3-2; Ben badugi: a 4-3-2-A badugi"),
        ("badacey", ["Kc Kd Qh Js 9d", "Ac 2c 3c 4c 6c"], "", {"qualifier": 8}, "Ben low: 6-4-3-2-A; Ann badugi: a K-Q-J-9 badugi"),
        ("badacey", ["Kc Kd Kh Js 9s", "Ac 2d 3h 4s 6c"], "", {"showdown": "high"}, "Ann high: three kings; Ben low: a 4-3-2-A badugi"),
        ("dramadugi", ["Ac 2c 9c Tc Jc", "Kc Qd Jh 9s 9d"], "3h 4d 5s Kd Qh", {"showdown": "low"}, "Ann Omaha: 5-4-3-2-A; Ben badugi: a K-Q-J-9 badugi"),
        # A low that is added is made from the same cards as the high.
        ("lazy-pineapple-high-only", ["Ac 2c 3c", "6d 7d Kh"], "4h 5d Ks Qd Qh", {"showdown": "low"}, "Ann: Q-5-4-2-A"),
        # A wild card is a pair's twin in Madison, the low end of Reno's straight, and any points.
        ("madison", ["Kc Ad 2h 2s 3c", "Ac Ah 2d 3d 3h"], "", {"wild": ("K",)}, "Ann: 3-2-2-A-A"),
        ("badeucy", ["Jk 3d 4h 5s 7s", "2c 3h 4d 6s 8c"], "", {"bug": ("Jk",)}, "Ann low: 7-5-4-3-2; Ann badugi: a 5-4-3-2 badugi"),
        ("reno-straight", ["Qd 4d Kh Kd Jc", "4c 8c Th Ts Js"], "5s 6h 7h  Ac 3d 9c  Kc 9h  Jd Jh", {"wild": ("Q",)}, "Ann high: jacks full of nines; Ann low straight: a seven-high straight"),
        ("7-27", ["2c/Kd", "6c/Qd"], "", {"wild": ("2",)}, "Ann low: 6½ points; Ben low: 6½ points; Ann high: 11½ points"),
    ],
)  # fmt: skip
def test_what_a_call_does_to_a_mixed_game(key, hands, board, call, expected):
    assert winners(played_out(key, hands, board, **call)) == expected
