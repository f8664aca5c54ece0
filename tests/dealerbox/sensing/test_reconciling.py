"""Whatever the likeliest reading leaves unaccounted for is asked about, however sure it seems."""

from tests.support.felt import (
    CY,
    Felt,
    before_the_flop,
    fourth_street,
    on_the_flop,
    to_sixth_street,
)


def answer(table, total):
    """As a dealer would if Ann opened and nobody folded. Returns the ids of the questions."""
    asked = []
    while (question := table.controls.question) and question.rounds:
        asked.append(question.id)
        if question.id == "round_total":
            table.taps("amount", total)
        elif question.id == "who_opened":
            table.taps("seat", seat=0)
        else:
            table.taps("stays")
    return asked


def six_on_the_flop():
    """Ed's call of 2 went straight into the pot. So many unseen bets at once are very unlikely."""
    table = Felt("holdem", 6).bets(Ann=1, Ben=2)
    table.down("As Ad", "Ks Kd", CY, "Js Jd", "Ts Td", "9s 9d").bets(Cy=2, Di=2, Flo=2, Ann=1)
    answer(table.sweep().board("2c 7h").board("8c", "board-2").pause(5), 2)
    return table


def test_a_silent_last_round_is_asked_about_where_bets_have_gone_unseen_before():
    table = six_on_the_flop().board("3c", "board-2").pause(8).board("4h", "board-3").pause(8)
    assert answer(table.over_reader("As Ad").pause(5), 100)[0] == "round_total"
    assert table.paid == [100] * 6


def test_a_fold_to_no_bet_suggests_a_bet_that_went_unseen():
    table = six_on_the_flop().muck(CY).pause(3).board("3c", "board-2").pause(8)
    if table.asks == ("still_in", "Cy"):
        table.taps("folded")
    assert table.asks == "round_total"


def test_a_round_with_an_unseen_call_is_asked_about_if_one_more_raise_would_make_a_side_pot():
    table = fourth_street(stacks=[100, 5, 100]).bets(Cy=2, Ben=2).sweep().up("7s", "6s", "5s")
    assert "round_total" in answer(table.pause(6), 2)


def test_the_same_round_needs_no_word_where_all_have_plenty_of_chips():
    table = fourth_street().bets(Cy=2, Ben=2).sweep().up("7s", "6s", "5s")
    assert "round_total" not in answer(table.pause(6), 2)
    assert table.paid == [3, 3, 3]


def test_after_an_answer_that_leaves_chips_over_the_next_round_is_asked_about_too():
    """The turn card is never read, so its bets seem to be the flop's."""
    table = on_the_flop(chips=(1, 5, 25)).pause(10).bets(Ann=3, Ben=6).muck(CY).push("Ann", 4)
    table.muck("Ks Kd").sweep().board("Jc", "board-2").pause(8)
    rounds = set()
    while question := table.controls.question:
        rounds.add(question.rounds[-1])
        first_round = question.rounds == (1,)
        if question.id == "round_total":
            table.taps("amount", 0 if first_round else 18).pause(5)
        elif first_round or question.seat == 0:
            table.taps("stays").pause(5)
        elif question.id == "still_in":
            table.taps("folded").pause(5)
        else:
            table.taps("amount", 18 if question.seat == 1 else 0).pause(5)
    assert table.hand.result.won == (42, 0, 0)


def test_the_last_round_stays_open_to_a_player_whose_check_was_only_assumed():
    """Ann's last up-card missed the reader, so for all the box knows she was first to speak."""
    table = to_sixth_street().put("Ann", "8s").up("", "Kh", "2d").pause(5)
    table.bets(Ann=4, Ben=4, Cy=4).sweep().down("Ah", "Kc", "Qh").pause(5)
    table.presses("Ben").presses("Cy").pause(40).bets(Ann=4, Ben=4, Cy=4).sweep()
    answer(table.over_reader("As Ad Ah").pause(5), 4)
    assert table.paid == [13, 13, 13]


def test_chips_that_just_fit_an_all_in_may_be_a_smaller_bet_in_other_colours():
    """Five chips are Ann's whole 77, or 21. The short stacks' calls look the same either way."""
    table = Felt("holdem", 5, chips=(1, 5, 25, 100), stacks=[77, 15, 200, 7, 13]).bets(Ann=1, Ben=2)
    table.down("As Ad", "Ks Kd", CY, "Js Jd", "Ts Td").push("Cy", 5)
    for name, chips in ("Di", 3), ("Ed", 5), ("Ann", 4), ("Ben", 5):
        table.push(name, chips, wait=0.5).presses(name)
    answer(table.sweep().board("2c 7h").board("8c", "board-2").pause(5), 21)
    assert table.paid == [21, 15, 21, 7, 13]


def test_a_stud_player_whose_up_cards_have_left_the_seat_has_folded_though_the_muck_read_nothing():
    table = fourth_street(noise="two-cards").bets(Cy=2, Ann=2).put(None, "Ks Kd 9h 4d", wait=8)
    table.sweep().up("7s", "", "5s").pause(8)
    assert (table.asks, table.folded, table.hand.street) == (None, ["Ben"], "Fifth street")


def test_who_opened_is_asked_where_it_can_kill_a_hand_and_a_bet_went_unseen():
    """Ann's opening bet goes straight into the pot, so Ben's call is the first chips seen."""
    table = Felt("jacks-or-better").down("As Ad 2c 3c 4c", "Ks 9d 5c 6c 7c", "Qs 2d 8c 9c Tc")
    table.pause(5).bets(Ben=2, Cy=2).sweep().muck("2c 3c").pause(10)
    assert "who_opened" in answer(table, 2)
    assert table.hand.first_bettor == 0


def test_a_call_with_no_press_may_be_a_raise_of_as_many_chips_that_makes_a_side_pot():
    table = to_sixth_street(stacks=[100, 13, 100], chips=(1, 5))
    answer(table.up("8d", "8c", "8h"), 4)
    table.push("Cy", 4).push("Ann", 4).push("Ben", 4, wait=0.5).presses("Ben").sweep()
    assert "round_total" in answer(table.down("Ah", "Kh", "Qh").pause(5), 4)


def test_a_limit_round_is_asked_about_together_with_a_silent_one_before_it():
    table = fourth_street().pause(5).up("7s", "6s", "5s").push("Cy", 4).sweep()
    table.up("8d", "8c", "8h").pause(5)
    while table.asks != "round_total":
        table.taps("stays")
    assert table.controls.question.rounds == (1, 2)


def test_a_winner_with_more_chips_down_than_the_bring_in_may_have_been_raised_first():
    """Ann's bring-in and Ben's 2 go straight into the pot. She raises to 4, and he folds."""
    table = Felt("seven-card-stud", 2).down("As Ad", "Ks Kd").up("2c", "9h")
    table.push("Ann", 3).muck("Ks Kd 9h").sweep().pause(5)
    assert table.asks == ("folded_after", "Ben")
    assert table.taps("amount", 2).hand.result.net == (3, -3)


def test_chips_that_fit_a_call_with_no_press_may_be_a_raise_that_the_folder_made():
    """Cy's two chips are 6, and not the 2 of a call. Ann raises to 30, and only Ben calls."""
    table = before_the_flop(chips=(1, 5, 25)).push("Cy", 2).pause(15).push("Ann", 5)
    table.push("Ben", 4, wait=0.5).presses("Ben").muck(CY).sweep()
    answers = {"round_total": 30, ("folded_after", "Cy"): 6}
    table.board("2c 7h").board("9d", "board-2").pause(5)
    while table.asks:
        table.taps("amount", answers[table.asks])
    assert table.paid == [30, 30, 6]
