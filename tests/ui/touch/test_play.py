"""Whole hands, played by touches in the real window."""

from dealerbox.evening import Arrive
from dealerbox.games.stakes import Stakes
from tests.support.scenes.table import (
    Asking,
    play_out,
    scene_many_pots,
    scene_showdown,
    scene_table,
    scene_two_boards,
    show_all,
)
from tests.support.screen import SIZES, Screen
from tests.support.seated_table import dealt, seated, stacks

TEN_TWENTY = Stakes(ante=1, bring_in=3, small_bet=10, big_bet=20)


def chips(screen):
    return [guest.chips for guest in screen.table.evening.guests]


def test_a_stud_hand_with_its_cards_entered_is_judged():
    screen = Screen(seated([200] * 3, stakes=TEN_TWENTY))
    screen.tap("Call a game", "Seven-card stud", "Deal", "Enter cards").pick("Kh 2c 9d")
    assert screen.shows("Ben brings it in for 3")
    screen.tap("Bring in 3", "Complete to 10", "Call 10", "Fold", "Enter cards").pick("4s 9s")
    assert screen.shows("Cy opens: a pair of nines is the best board")
    screen.tap("Bet 10", "Call 10", "Enter cards").pick("Ks 3d")
    screen.tap("Bet 20", "Call 20", "Enter cards").pick("7c Jh")
    screen.tap("Checked round", "Bet 20", "Call 20")
    show_all(screen, {"Ann": "Kd 5h 6d", "Cy": "Jc 2d 8h"})

    assert {"Three kings", "+126", "Kh", "Ks", "Kd"} <= set(screen.texts)
    assert chips(screen) == [200 - 61 + 126, 200 - 4, 200 - 61]
    screen.tap("Why?")
    assert screen.shows("Ann takes it with three kings.")


def test_hand_after_hand_of_holdem_with_the_keypad_and_undo():
    screen = Screen(dealt("holdem", [100] * 3))
    screen.tap("Amount…").type(71).tap("OK")
    assert screen.shows("Ann: 70 to call")
    screen.tap("Undo", "Amount…").type(71).tap("Del", "OK", "Fold", "Fold")
    assert screen.shows("Cy wins 5")
    assert screen.shows("Ann shuffles and deals. Cy cuts. No jokers.")
    assert chips(screen) == [99, 98, 103]

    screen.tap("Next hand", "Amount…", "Pot", "Fold", "Call 5")
    play_out(screen).tap_seat("Cy")
    assert chips(screen) == [92, 97, 111]

    screen.tap("Next hand", "Undo", "Undo").tap_seat("Ann")
    assert chips(screen) == [107, 97, 96]


def test_the_keypad_will_not_take_an_amount_that_is_out_of_bounds():
    screen = Screen(dealt("holdem", [100] * 3)).tap("Amount…").type(3)
    assert "OK" not in screen.buttons
    assert "OK" in screen.type(0).buttons
    assert "OK" not in screen.type(0).buttons


def test_a_draw_a_declaration_and_a_split_pot():
    call = {"showdown": "high-low", "declare": True}
    screen = Screen(dealt("five-card-draw", [50] * 3, call=call))
    screen.tap("Bet 2", "All called", "3", "Pat")
    assert {"Drew 3", "Pat"} <= set(screen.texts)
    screen.tap("1", "Bet 4", "All called", "High", "Low")
    assert screen.texts.count("Ready") == 2
    screen.tap("High")
    hands = {"Ann": "Qs Qh Qd 8c 9c", "Ben": "Ac 2d 3h 5s 7c", "Cy": "Ks Kh 4d 4c Jc"}
    show_all(screen, hands)

    assert {"High: three queens", "+11", "Low: 7-5-3-2-A", "+10"} <= set(screen.texts)
    assert chips(screen) == [54, 53, 43]


def test_side_pots_are_paid_first_and_added_up():
    screen = scene_showdown()
    assert screen.texts.index("Side pot: 6") < screen.texts.index("Main pot: 33")
    assert screen.shows("In all: Ann 16, Ben 23.")
    assert "69" in screen.tap("Stacks").texts


def test_every_pot_of_a_crowded_showdown_can_be_reached():
    screen = scene_many_pots()
    seen = set(screen.texts)
    while "Page down" in screen.buttons:
        seen |= set(screen.tap("Page down").check_layout().texts)
    pots = screen.table.frame.view.result.pots
    assert len(pots) > 2
    assert {f"{paid.pot.name}: {paid.pot.amount}" for paid in pots} <= seen
    assert {f"+{award.amount}" for paid in pots for award in paid.awards} <= seen


def test_why_names_the_winner_of_each_board():
    screen = show_all(scene_two_boards(), {"Cy": "As Ad", "Di": "Ks Kd"}).tap("Why?")
    assert screen.shows("Cy takes it with three aces.")
    assert screen.shows("Di takes it with three kings.")


def test_a_tie_is_named_by_seats():
    screen = play_out(Screen(dealt("holdem", [100] * 4))).tap("Split…", "Ann", "Ben", "Di", "Ben")
    assert chips(screen.tap("OK")) == [102, 98, 98, 102]


def test_a_ruling_through_fix():
    screen = Screen(dealt("seven-card-stud", [100] * 4, rules="mile-end"))
    screen.tap("Fix", "Exposed card", "Ben", "The dealer did")
    assert screen.page.title == "The ruling"
    screen.tap("Deal again")
    assert chips(screen) == [100] * 4
    assert screen.shows("Di shuffles and deals.")


def test_the_dealer_is_told_to_name_the_main_pot_first():
    screen = Screen(dealt("holdem", [20, 60, 60])).tap("Amount…", "All-in", "All called")
    assert screen.shows("Side pot 80: 40 from each of 2.")
    assert screen.check_layout().shows("Main pot first: tap the best hand of all.")
    assert not screen.tap_seat("Ann").shows("Main pot first")
    assert chips(screen.tap_seat("Cy")) == [60, 0, 80]


def test_one_players_action_is_corrected_only_to_another_of_theirs():
    screen = Screen(dealt("holdem", [100] * 4)).tap("Call 2", "All called")
    screen.tap("Fix", "Correct an action", "Cy calls 2")
    assert screen.page.title == "What did Cy really do?"
    assert not {"All called", "Rest fold", "Di: call"} & set(screen.buttons)
    screen.tap("Back", "All called", "Ann: call", "Correct it")
    assert [seat.status for seat in screen.table.hand.seats] == ["in", "in", "in", "folded"]


def test_guts_takes_a_tap_for_each_who_is_in():
    screen = Screen(dealt("two-card-guts", [100] * 7)).tap("Who is in…", "Ben", "Flo", "OK")
    assert chips(screen.tap_seat("Flo")) == [99, 99 - 7, 99, 99, 99, 99 + 7, 99]


def test_the_one_up_card_that_matters_is_reached_by_its_player():
    screen = Screen(dealt("baseball", [100] * 7)).tap("Enter cards", "Skip to Flo", "3s", "Done")
    assert screen.shows("Flo: pay 7 or fold")


def test_a_long_name_does_not_shrink_its_cards():
    table = seated([100] * 5)
    table.submit(Arrive("Bartholomew Featherstone", 6, 100))
    legends = Screen(table).tap("Call a game", "Hold'em", "Deal").stage.pen.legends
    assert len({round(each.box.h) for each in legends if each.text == "??"}) == 1


def test_side_pots_are_told_in_full_on_a_tap():
    assert scene_table().tap("In full").shows("Side pot: 10, for Ann, Ben and Ed.")


def test_the_stud_hand_of_25_turns_takes_at_most_24_taps():
    """Seven players, one bet a street, one fold a street, and no card entered."""
    screen = Screen(seated([200] * 7, stakes=TEN_TWENTY))
    screen.tap("Call a game", "Seven-card stud", "Deal")
    screen.taps = 0
    screen.tap_seat("Cy").tap("Complete to 10", "All but…", "Gus")
    for opener, bet, folder in ("Di", 10, "Flo"), ("Ben", 20, "Ed"), ("Di", 20, "Ben"):
        screen.tap_seat(opener).tap(f"Bet {bet}", "All but…", folder)
    screen.tap_seat("Cy").tap("Bet 20", "Fold", "Call 20").tap_seat("Ann")

    paid = [81, 41, 81, 61, 21, 11, 1]
    assert chips(screen) == [200 - 81 + sum(paid), *(200 - each for each in paid[1:])]
    assert screen.taps == 21


def test_a_double_tap_acts_once():
    screen = Screen(dealt("holdem", [100] * 5))
    screen.tap("Call 2").tap("Call 2", after=0.1)
    assert stacks(screen.table) == [99, 98, 98, 100, 100]
    screen.tap("Call 2", after=0.4)
    assert stacks(screen.table) == [99, 98, 98, 98, 100]


def test_a_double_tap_does_not_fall_through_to_the_next_page():
    screen = Screen(dealt("holdem", [100] * 5))
    spot = screen.find("Amount…").box.centre
    screen.touch(*spot)
    screen.touch(*spot, after=0.1)
    assert screen.page.keypad.typed == ""
    screen.tap("1").tap("1", after=0.1)
    assert screen.page.keypad.typed == "11"


def test_the_sensors_question_is_one_tap_and_blocks_nothing():
    screen = Screen(dealt("holdem", [200] * 6, senses=Asking())).tap("Raise to 7")
    assert screen.shows("Di: 7 to call")
    assert not screen.shows("pushed")
    screen = Screen(dealt("holdem", [200] * 6, senses=Asking())).tap("Fold")
    assert screen.shows("Di: 2 to call")


def test_touches_land_where_they_are_aimed_on_every_panel():
    for size in SIZES:
        screen = Screen(dealt("holdem", [100] * 12), size=size).tap("Call Lou")
        assert screen.table.hand.live() == (0, 1, 11)
