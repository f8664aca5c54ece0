"""Each game against the bank, from the call to the payout, by touches in the real window."""

from tests.support.scenes.banked import scene_bank_ran_out, video_poker
from tests.support.screen import Screen
from tests.support.seated_table import seated


def called(game, *choices):
    return Screen(seated([100] * 3)).tap("Call a game").seek(game).tap(*choices, "Deal")


def chips(screen):
    return [guest.chips for guest in screen.table.evening.guests]


def test_caribbean_stud_against_the_house():
    screen = called("Caribbean stud").tap("Stake…").type(5).tap("OK", "Progressive 1")
    screen.tap("All stake 1", "Raise 10", "Fold", "Raise 2", "Bank shows").pick("8c 8d Kh 4d 2c")
    screen.tap("Show").pick("9s 9h 6d 6c 5s").tap("Loses")
    assert (chips(screen), screen.table.evening.house) == ([124, 99, 97], -21)
    assert screen.shows("+24")
    assert screen.shows("Raise 10 wins 20 at 2 to 1 for two pair.")


def test_let_it_ride_flags_what_the_banker_could_not_pay():
    screen = called("Let It Ride", "Cy")
    assert screen.shows("Cy has 100 and could not pay Ann or Ben for four of a kind.")
    screen.tap("All stake 1", "Take back 1", "Let it ride", "Turned", "All ride", "Turned")
    assert chips(screen.tap("Holds…", "A flush", "Nothing")) == [116, 97, 87]


def test_pai_gow_poker_with_the_dealer_banking():
    screen = called("Pai gow poker", "Whoever deals").tap("Stake…").type(20).tap("OK", "No stake")
    screen.tap("All set", "Bank shows").pick("Kc Kd 9h 7d 5c Ah Qc")
    screen.tap("Show").pick("8s 8h 8d 3c 2c Jk Kh").tap("Other two…", "Jk", "Kh")
    assert chips(screen) == [119, 100, 81]


def test_three_card_poker_with_another_pay_table_and_no_card_entered():
    screen = called("Three-card poker", "Options", "Ante and raise pay 2 to 1")
    screen.tap("All stake 1", "All raise", "Doesn't qualify", "No bonus", "Holds…", "A straight")
    assert chips(screen.tap("No bonus")) == [102, 103, 102]
    assert screen.shows("-7")


def test_a_bank_that_runs_out_says_who_is_short_and_by_how_much():
    """Ann's flush is due 10 + 100 from Cy, who has 60. Ben is due 1 + 2."""
    screen = scene_bank_ran_out()
    assert screen.shows("Cy, as the bank, owes Ann 50 and Ben 3. Cy ran out of chips.")
    assert "A flush" in screen.texts


def test_once_a_player_has_shown_the_middle_button_shows_the_bank():
    screen = called("Pai gow poker").tap("All stake 1", "All set")
    middle = screen.find("Show").box
    screen.tap("Show").pick("8s 8h 8d 3c 2c As Kh").tap("As Kh")
    assert screen.shows("show the bank's cards to have it judged")
    assert screen.find("Bank shows").box == middle


def test_video_poker_holds_what_is_tapped_and_leaves_the_evening_alone():
    screen = video_poker()
    evening, dealt = screen.table.evening, screen.tap("Deal").page.machine.cards
    assert screen.shows("95 credits")
    screen.tap(dealt[0], dealt[1], dealt[1], "Draw")
    assert [card in screen.texts for card in dealt] == [True, False, False, False, False]
    assert screen.tap("Deal", "Hint", "Draw").shows("That was the best hold.")
    assert screen.table.evening == evening
