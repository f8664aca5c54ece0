"""Hand after hand on the seating alone, with no chips and no evening.

Every expected value is worked out from the rules in `dealerbox.seating`'s docstring. A hand is
written as its dealing order, so the dealer is last, with "(s)" and "(b)" after the blinds and "+"
after a player who posts to come in.
"""

from itertools import pairwise

import pytest

from dealerbox.refusal import Refusal
from dealerbox.seating import chairs, deals
from dealerbox.seating.last_orbit import call_last_orbit, call_off_last_orbit, drop_absent_dealers
from dealerbox.seating.lineup import next_lineup
from dealerbox.seating.state import Seating

FIVE = {"Ann": 1, "Ben": 3, "Cy": 5, "Di": 7, "Ed": 9}


class Table:
    """Does what a tournament would: holds a seating, and tells it how each hand went."""

    def __init__(self, seats, *, dead_button=False):
        self.seating = Seating(dead_button=dead_button)
        for name, chair in seats.items():
            self.do(chairs.sit_down, name, chair)

    def do(self, operation, *arguments, **options):
        after = operation(self.seating, *arguments, **options)
        self.seating = drop_absent_dealers(self.seating, after)

    def lineup(self, *, with_blinds=True, skipping=()):
        return next_lineup(self.seating, with_blinds=with_blinds, skipping=skipping)

    def start(self, *, with_blinds=True):
        lineup = self.lineup(with_blinds=with_blinds)
        self.do(
            deals.start_hand, {p.chair: p.name for p in lineup.players}, with_blinds=with_blinds
        )
        return lineup

    def play(self, *, with_blinds=True, same_dealer=False):
        lineup = self.start(with_blinds=with_blinds)
        names = [player.name for player in lineup.players]
        assert lineup.dealer.name == names[-1]
        marks, posted = {}, None
        if with_blinds:
            small, big = blinds_of(lineup)
            marks = {small: "(s)", big: "(b)"} | {player.name: "+" for player in lineup.posting}
            paid_big = {big, *(player.name for player in lineup.posting if player.owes_big)}
            posted = deals.PostedBlinds(frozenset(names), big, frozenset(paid_big))
        self.do(deals.finish_hand, posted, same_dealer=same_dealer)
        return " ".join(name + marks.get(name, "") for name in names)

    def owed_by(self, name):
        player = self.seating.player(name)
        return {"big": player.owes_big, "small": player.owes_small}


def blinds_of(lineup):
    names = {player.chair: player.name for player in lineup.players}
    if lineup.blinds:
        return names.get(lineup.blinds.small), names[lineup.blinds.big]
    first, second, *others = names.values()
    return (first, second) if others else (second, first)


@pytest.mark.parametrize("dead_button", [False, True])
def test_both_buttons_go_round_alike_while_nobody_comes_or_goes(dead_button):
    table = Table({"Di": 12, "Ann": 1, "Cy": 5, "Ben": 3}, dead_button=dead_button)
    assert [table.play() for _ in range(5)] == [
        "Ben(s) Cy(b) Di Ann",
        "Cy(s) Di(b) Ann Ben",
        "Di(s) Ann(b) Ben Cy",
        "Ann(s) Ben(b) Cy Di",
        "Ben(s) Cy(b) Di Ann",
    ]


def test_a_moving_button_goes_to_whoever_is_next_and_nobody_posts():
    table = Table(FIVE)
    assert table.play() == "Ben(s) Cy(b) Di Ed Ann"
    table.do(chairs.leave, "Ben")
    assert table.play() == "Di(s) Ed(b) Ann Cy"  # Di has skipped the big blind
    table.do(chairs.sit_down, "Flo", 6)
    assert table.play() == "Ed(s) Ann(b) Cy Flo Di"  # the button passes over the newcomer
    table.do(chairs.sit_out, "Di")
    assert table.play() == "Ann(s) Cy(b) Flo Ed"
    table.do(chairs.sit_in, "Di")
    assert table.play() == "Cy(s) Flo(b) Di Ed Ann"


@pytest.mark.parametrize("dead_button", [False, True])
@pytest.mark.parametrize("seats", [FIVE, {"Ann": 1, "Ben": 3, "Cy": 5}, {"Ann": 1, "Ben": 3}])
@pytest.mark.parametrize("chair", [2, 4, 6, 8, 10])
def test_wherever_a_newcomer_sits_nobody_has_the_same_blind_twice(chair, seats, dead_button):
    table = Table(seats, dead_button=dead_button)
    hands = [table.play()]
    table.do(chairs.sit_down, "Flo", chair)
    hands += [table.play() for _ in range(3)]
    for before, after in pairwise(hands):
        assert not {word for word in before.split() if "(" in word} & set(after.split()), hands
    assert "Flo" in hands[2]


def test_under_a_moving_button_a_newcomer_between_the_blinds_waits_a_hand():
    table = Table(FIVE)
    assert table.play() == "Ben(s) Cy(b) Di Ed Ann"
    table.do(chairs.sit_down, "Flo", 4)
    assert table.lineup(with_blinds=False).left_out == ()
    assert table.play() == "Cy(s) Di(b) Ed Ann Ben"
    assert table.play() == "Di(s) Ed(b) Ann Ben Flo Cy"


def test_a_newcomer_on_the_dealers_left_deals_after_a_game_with_no_blinds():
    table = Table(FIVE)
    table.play(with_blinds=False)
    table.do(chairs.sit_down, "Flo", 2)
    assert table.play(with_blinds=False) == "Ben Cy Di Ed Ann Flo"


def test_moving_away_from_the_big_blind_costs_one_and_moving_toward_it_is_free():
    table = Table(FIVE, dead_button=True)
    assert table.play() == "Ben(s) Cy(b) Di Ed Ann"
    table.do(chairs.change_seat, "Di", 11)
    assert table.play() == "Cy(s) Ed(b) Di+ Ann Ben"
    table.do(chairs.change_seat, "Ann", 10)
    assert table.play() == "Ed(s) Ann(b) Di Ben Cy"
    assert table.owed_by("Ann") == {"big": False, "small": False}


def test_moving_out_of_the_small_blind_costs_it():
    table = Table(FIVE, dead_button=True)
    table.play()
    table.do(chairs.change_seat, "Cy", 11)
    assert table.owed_by("Cy") == {"big": False, "small": True}
    assert table.play() == "Di(b) Ed Cy+ Ann Ben"


@pytest.mark.parametrize("chair", [4, 6])
def test_shifting_along_past_nobody_changes_no_blind(chair):
    table = Table(FIVE, dead_button=True)
    table.play()
    table.do(chairs.change_seat, "Cy", chair)
    assert [table.play(), table.play()] == ["Cy(s) Di(b) Ed Ann Ben", "Di(s) Ed(b) Ann Ben Cy"]


def test_nobody_comes_back_in_on_a_dead_button():
    table = Table(FIVE, dead_button=True)
    table.play()
    table.do(chairs.sit_out, "Cy")
    assert table.play() == "Di(b) Ed Ann Ben"
    table.do(chairs.sit_in, "Cy")
    assert table.lineup().left_out == (("Cy", "behind_the_button"),)
    assert table.play() == "Di(s) Ed(b) Ann Ben"
    assert table.play() == "Ed(s) Ann(b) Ben Cy+ Di"


def test_a_newcomer_does_not_take_over_a_leavers_button():
    table = Table(FIVE, dead_button=True)
    table.play()
    table.do(chairs.leave, "Ben")
    table.do(chairs.sit_down, "Flo", 3)
    assert table.play() == "Cy(s) Di(b) Ed Ann"
    assert table.play() == "Di(s) Ed(b) Ann Flo+ Cy"


def test_a_dead_button_through_a_departure_and_an_arrival():
    table = Table(FIVE, dead_button=True)
    assert table.play() == "Ben(s) Cy(b) Di Ed Ann"
    table.do(chairs.leave, "Cy")
    assert table.lineup().small_blind_dead
    assert table.play() == "Di(b) Ed Ann Ben"
    assert table.play() == "Di(s) Ed(b) Ann Ben"  # the button is on Cy's chair, so Ben deals again
    table.do(chairs.sit_down, "Flo", 8)
    assert table.lineup().left_out == (("Flo", "behind_the_button"),)
    assert table.play() == "Ed(s) Ann(b) Ben Di"
    assert table.play() == "Ann(s) Ben(b) Di Flo+ Ed"
    assert table.play() == "Ben(s) Di(b) Flo Ed Ann"
    assert table.play() == "Di(s) Flo(b) Ed Ann Ben"


def after_di_missed_the_blinds():
    table = Table(FIVE, dead_button=True)
    assert table.play() == "Ben(s) Cy(b) Di Ed Ann"
    table.do(chairs.sit_out, "Di")
    assert table.play() == "Cy(s) Ed(b) Ann Ben"
    assert table.play() == "Ed(s) Ann(b) Ben Cy"
    assert table.owed_by("Di") == {"big": True, "small": True}
    return table


def test_missed_blinds_are_posted_in_the_next_game_that_has_blinds():
    table = after_di_missed_the_blinds()
    table.do(chairs.sit_in, "Di")
    assert table.play(with_blinds=False) == "Ann Ben Cy Di Ed"
    assert table.play() == "Ben(s) Cy(b) Di+ Ed Ann"
    assert table.owed_by("Di") == {"big": False, "small": False}


def test_a_player_may_wait_for_the_big_blind_instead():
    table = after_di_missed_the_blinds()
    table.do(chairs.sit_in, "Di", wait_for_big=True)
    assert table.lineup().left_out == (("Di", "waits_for_big"),)
    assert table.lineup(with_blinds=False).left_out == ()
    assert [table.play() for _ in range(3)] == [
        "Ann(s) Ben(b) Cy Ed",
        "Ben(s) Cy(b) Ed Ann",
        "Cy(s) Di(b) Ed Ann Ben",
    ]
    assert table.owed_by("Di") == {"big": False, "small": False}


def test_changing_to_a_moving_button_forgives_missed_blinds():
    table = after_di_missed_the_blinds()
    table.do(deals.set_button_rule, dead_button=False)
    assert table.owed_by("Di") == {"big": False, "small": False}


def test_one_who_cannot_play_after_the_big_blind_owes_only_the_small():
    table = Table(FIVE, dead_button=True)
    table.play()
    table.do(Seating.with_player, "Cy", can_play=False)
    assert table.lineup().left_out == (("Cy", "cannot_play"),)
    assert table.play() == "Di(b) Ed Ann Ben"
    assert table.owed_by("Cy") == {"big": False, "small": True}


def test_a_newcomer_in_the_small_blind_still_owes_the_big():
    table = Table(FIVE, dead_button=True)
    table.play()
    table.do(chairs.leave, "Cy")
    table.do(chairs.sit_down, "Flo", 5)
    assert table.play() == "Flo(s) Di(b) Ed Ann Ben"
    assert table.play() == "Di(s) Ed(b) Ann Ben Flo+"


def test_a_void_hand_moves_nothing_and_nobody_misses_a_blind_in_it():
    table = Table(FIVE, dead_button=True)
    table.play()
    table.do(chairs.sit_out, "Di")
    table.start()
    table.do(deals.void_hand)
    table.do(chairs.sit_in, "Di")
    assert table.play(same_dealer=True) == "Cy(s) Di(b) Ed Ann Ben"
    assert table.play() == "Cy(s) Di(b) Ed Ann Ben"
    with pytest.raises(Refusal, match="No hand"):
        table.do(deals.void_hand)


@pytest.mark.parametrize("dead_button", [False, True])
def test_nobody_has_the_big_blind_twice_when_three_become_two(dead_button):
    table = Table({"Ann": 1, "Ben": 2, "Cy": 3}, dead_button=dead_button)
    assert table.play() == "Ben(s) Cy(b) Ann"
    table.do(chairs.leave, "Ann")
    assert [table.play(), table.play()] == ["Ben(b) Cy(s)", "Cy(b) Ben(s)"]


def test_the_deal_can_be_started_afresh_from_any_ready_player():
    table = after_di_missed_the_blinds()
    with pytest.raises(Refusal, match="Di is not in the next hand"):
        table.do(deals.set_dealer, "Di")
    table.do(deals.set_dealer, "Ann")
    assert table.play() == "Ben(s) Cy(b) Ed Ann"


def test_the_dealer_shuffles_even_when_skipping_and_the_player_on_the_right_cuts():
    lineup = Table(FIVE).lineup(skipping=["Ann", "Ed"])
    assert [player.name for player in lineup.players] == ["Ben", "Cy", "Di"]
    assert (lineup.dealer.name, lineup.cutter.name) == ("Ann", "Di")
    assert Table({"Ann": 1}).lineup().cutter is None
    assert Table({}).lineup().dealer is None


def test_the_last_orbit_loses_a_hand_only_for_one_who_has_yet_to_deal():
    table = Table(FIVE)
    table.do(call_last_orbit)
    table.play()  # Ann deals
    table.do(chairs.leave, "Ann")
    assert table.seating.hands_left == 4
    table.do(chairs.sit_out, "Di")
    assert table.seating.hands_left == 3
    assert [table.play(with_blinds=False) for _ in range(3)] == [
        "Cy Ed Ben",
        "Ed Ben Cy",
        "Ben Cy Ed",
    ]
    assert table.seating.hands_left == 0
    table.do(call_off_last_orbit)
    assert table.seating.hands_left is None


def test_a_last_orbit_called_during_a_hand_starts_after_it():
    table = Table(FIVE)
    table.start(with_blinds=False)
    table.do(call_last_orbit)
    table.do(deals.finish_hand, None)
    assert (table.seating.hands_left, table.seating.dealer) == (5, 3)
