"""Home games and pulling from the pot, by touch alone: the table says what the host must know."""

from dealerbox import evening as n
from dealerbox.games.call import GameCall
from dealerbox.games.house_rules import Rules
from dealerbox.play.commands import NextHand
from tests.support.seated_table import chips, dealt, find_button, press, seated, tap_seat


def detail(table, name):
    return find_button(table, table.frame.controls.main, name).detail


def declared(*ways):
    """Each antes 1, and nobody bets."""
    table = dealt("seven-card-stud", [100] * 4, call={"showdown": "high-low", "declare": True})
    tap_seat(table, "Ann")
    while "high" not in [button.key for button in table.frame.controls.main]:
        table.submit(table.frame.controls.extra[0].action)
    for way in ways:
        press(table, way)
    return table


def test_a_player_is_not_paid_the_half_that_they_did_not_declare():
    table = declared("choice high", "choice high", "choice low", "choice low")
    assert tap_seat(table, "Cy").text == "Cy declared low, so cannot win high."
    assert press(table, "split", (0, 3)).text == "Di declared low, so cannot win high."
    tap_seat(table, "Ann")
    assert tap_seat(table, "Ben").text == "Ben declared high, so cannot win low."
    tap_seat(table, "Di")
    assert chips(table) == [102, 98, 98, 102]


def test_the_table_may_overrule_a_declaration_and_the_record_shows_it():
    table = declared("choice high", "choice high", "choice low", "choice low")
    tap_seat(table, "Ann")
    tap_seat(table, "Ben", "pay_anyway")
    assert chips(table) == [102, 102, 98, 98]
    assert any("Ben declared high" in line for line in table.frame.view.log)


def test_with_no_low_declared_the_high_hand_takes_it_all():
    table = declared("choice high", "choice high", "choice high", "choice high")
    tap_seat(table, "Ann")
    tap_seat(table, "Ben", "no_winner")
    assert chips(table) == [106, 98, 98, 98]


def test_both_ways_wins_both_or_nothing():
    table, ruling = (
        declared("choice both", "choice high", "choice low", "choice low"),
        "Ann declared both ways",
    )
    tap_seat(table, "Ann")
    assert tap_seat(table, "Cy").text.startswith(ruling)
    tap_seat(table, "Cy", "name_again")
    tap_seat(table, "Ben")
    assert tap_seat(table, "Ann").text.startswith(ruling)
    tap_seat(table, "Cy")
    assert chips(table) == [98, 102, 102, 98]


def test_the_deal_says_which_up_cards_must_be_entered():
    assert detail(dealt("baseball", [100] * 3), "dealt") == "no new three or four"
    assert detail(dealt("follow-the-queen", [100] * 3), "dealt") == "no new queen or follower"


def test_a_three_entered_after_its_deal_is_pointed_out():
    table = dealt("baseball", [100] * 3)
    press(table, "dealt")
    press(table, "enter_cards", "Ks 3h 7d")
    assert table.frame.view.notice.startswith("Ben's three came too late to be played.")
    press(table, "undo")
    press(table, "enter_cards", "Ks 9h 7d")
    assert table.frame.view.notice == ""


def test_a_discard_that_nobody_chooses_the_size_of_is_one_tap():
    table = dealt("anaconda", [100] * 4)
    press(table, "call_round")
    assert table.frame.view.prompt == "Pass 3 cards to the left"
    for name in ["passed", "call_round"] * 3:
        press(table, name)
    press(table, "discard")
    press(table, "all_discard")
    assert [(len(seat.cards), seat.bubble) for seat in table.frame.view.seats] == [(5, "")] * 4


def test_the_cross_says_which_card_to_turn():
    table = dealt("iron-cross", [100] * 3)
    for arm in "top", "right", "bottom", "left", "centre":
        assert table.frame.view.prompt == f"Turn the {arm} card"
        press(table, "turned")
        press(table, "call_round")


def test_a_game_with_no_betting_names_no_limit():
    assert dealt("three-card-guts", [100] * 3).frame.view.title == "Three-card guts ante 1"


def test_chips_pulled_for_a_side_pot_are_owed_to_its_winner_and_the_table_is_told():
    table = seated([20, 10, 100])
    table.submit(n.SetHouse("home", Rules(short_stack="pull")))
    table.submit(n.SetPocket("Ann", 15))
    table.submit(NextHand(GameCall(game="holdem", limit="no")))
    press(table, "amount", 50)
    assert detail(table, "call 34") == "pulls 15, all-in"
    press(table, "call_round")
    assert table.frame.view.seats[0].stack == "owes 15"
    tap_seat(table, "Ben")  # the main pot is 30
    tap_seat(table, "Cy")  # the side pot is 50, of which 15 was never there
    assert chips(table) == [0, 30, 100]
    debt = "Ann owes Cy 15, pulled from the pot."
    assert table.frame.view.result.notes[0] == debt
    assert debt in [line.text for line in table.speech()]


def test_the_pot_limit_is_not_worked_out_for_a_stack_that_is_less():
    table = dealt("omaha", [100, 100, 6], call={"limit": "pot"})
    assert press(table, "amount").text == ""
    press(table, "call 2")
    assert press(table, "amount").text


def test_what_the_house_pays_out_counts_as_chips_that_went_out():
    table = dealt("three-card-poker", [100] * 2)
    for name in "all_stake 1", "all_stay", "qualifies":
        press(table, name)
    press(table, "wins", "pay_line three_of_a_kind")  # 1, 1 and a bonus of 4
    press(table, "loses", "pay_line high_card")
    *_, last = table.frame.transitions
    assert n.describe(last.before.evening, last.step.events[-1]) == "Ann wins 6 and Ben loses 2"
    check = n.checks(table.evening).chips
    assert (check.expected, check.counted) == (204, 204)
    assert "The house is whoever" in " ".join(n.settlement(table.evening).notes)
