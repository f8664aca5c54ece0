"""Few taps, a result that can be read from afar, and "Who wins?", in the real window."""

from msgspec.structs import replace

from dealerbox.cards import parse_cards
from dealerbox.games.call import GameCall
from dealerbox.present.pages.calling.call_draft import CallDraft
from dealerbox.present.pages.who_wins import hands
from dealerbox.present.pages.who_wins.side_pots import PutIn, side_pots
from dealerbox.present.pages.who_wins.variations import variations
from tests.support.scenes import shortcuts as scenes
from tests.support.screen import Screen
from tests.support.seated_table import dealt, seated, stacks
from ui.touch.toolkit.marks import Letters


def test_nine_handed_a_raise_that_takes_the_blinds_is_at_most_four_taps():
    screen = scenes.scene_nine_handed().tap_seat("Gus").tap("Raise to 6", "Rest fold")
    assert stacks(screen.table) == [199, 198, 200, 200, 200, 200, 203, 200, 200]
    assert screen.tap("Next hand").taps == 4


def test_the_winner_and_the_hand_are_the_largest_words():
    words = [each for each in scenes.scene_one_winner().stage.pen.legends if len(each.text) > 2]
    words.sort(key=lambda each: -each.box.h)
    assert [each.text for each in words[:2]] == ["Ann", "Aces full of sevens"]


def test_each_side_pot_is_a_pile_with_its_players():
    texts = scenes.scene_three_piles().texts
    assert {"100", "Ann, Ben, Cy, Di and Ed", "140", "Ann, Ben, Di and Ed"} <= set(texts)


def test_who_wins_gives_the_reason_and_follows_a_change_of_game():
    screen = scenes.scene_who_wins()
    assert screen.shows("Hand 2 wins")
    assert screen.shows("the king kicker beats the queen")
    screen.tap("Board").pick("Ah Td 7c 7d Ks").tap("Hand 2").pick("Ac 2d")
    assert screen.shows("Hand 1 and Hand 2 split the pot")
    assert screen.tap("Wild and split…", "2", "Done").shows("Hand 2 wins")
    assert screen.tap("Game").seek("Hold'em").shows("Hand 1 and Hand 2 split the pot")
    assert screen.tap("Hand 1", "Done").shows("Add a hand to compare it with.")


def test_who_wins_neither_knows_nor_changes_the_hand_in_play():
    screen = Screen(dealt("seven-card-stud", [100] * 2)).tap("Enter cards").pick("Kh 2c")
    before = screen.table.hand
    screen.tap("Menu", "Who wins?", "Add a hand").pick("Kh Kd 2c 2d 9s").tap("Done")
    assert screen.shows("Kings and deuces")
    assert screen.table.hand is before


def test_who_wins_judges_the_cards_that_it_asks_for_in_every_game():
    table = seated([100])
    for game in hands.games_to_judge(table.catalogue):
        deck = [rank + suit for rank in game.draft.game.ranks for suit in "shdc"]
        argument = hands.Argument(game.draft)
        for number, row in enumerate(variations(table.frame, argument)):
            if row.title == "The dice":
                argument = variations(table.frame, argument)[number].switches[0].then
        argument = replace(argument, board=tuple(deck[::-1][: hands.board_size(argument)]))
        labels = hands.ask_for(argument, 0, "").labels
        held = len(labels) - labels.count("Extra")
        two = tuple(deck[: 2 * held : 2]), tuple(deck[1 : 2 * held : 2])
        verdict = hands.verdict(table.frame, replace(argument, hands=two))
        assert verdict.settled, (game.key, verdict.headline)


def test_an_uneven_split_is_given_in_fractions():
    table = seated([100])
    draft = CallDraft(table.catalogue.game("omaha-eight"), GameCall(game="omaha-eight"))
    held = (parse_cards("Ac 2c Kd Ks"), parse_cards("Ad 2d Qs Jc"))
    argument = hands.Argument(draft, (), parse_cards("3h 5d 8s Kh 9s"), held)
    assert hands.verdict(table.frame, argument).headline == "Hand 1 gets 3/4, Hand 2 gets 1/4"


def test_side_pots_are_worked_out_from_what_was_put_in():
    screen = scenes.scene_who_wins_side_pots()
    assert {"Main pot: 100", "20 each from 5 players", "For Player 3 and Player 4"} <= {
        *screen.texts
    }
    assert screen.shows("30 each from 3 players, and 10 from folded hands")
    assert screen.shows("20 goes back to Player 3.")


def test_what_only_folded_players_matched_goes_back():
    table = seated([100])
    stakes = [PutIn(10), PutIn(10), PutIn(30, folded=True), PutIn(40, folded=True)]
    worked = side_pots(table.frame, table.catalogue, stakes)
    assert [each.pot.amount for each in worked.pots] == ["40"]
    assert worked.note.startswith("20 goes back to Player 3. 30 goes back to Player 4.")


def test_with_a_side_pot_the_screen_says_which_board_it_asks_about_and_what_was_split():
    screen = Screen(dealt("holdem", [40, 100, 100])).tap("All-in 100", "All called", "Run it twice")
    assert screen.check_layout().shows("Main pot first: tap who wins the first board.")
    screen.tap_seat("Ann").tap_seat("Ben").tap_seat("Cy")
    assert screen.check_layout().shows("Ann and Cy split the main pot")


def test_a_laid_out_board_shows_the_numbers_of_cards_that_were_not_entered():
    screen = Screen(dealt("chowaha", [100] * 3)).tap("All called").check_layout()
    written = {mark.text for mark in screen.stage.pen.marks if isinstance(mark, Letters)}
    assert {f"#{number}" for number in range(1, 10)} <= written
    assert not screen.shows("Or tap who")
