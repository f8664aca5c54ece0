"""Hands at the box's table in a tournament: blinds and antes, the button, and who goes out."""

import tomllib

import pytest
from msgspec.structs import replace

from dealerbox.evening import (
    Arrive,
    CashOut,
    CloseEvening,
    Colour,
    SetColours,
    SetStakes,
    chip_values,
)
from dealerbox.games.call import GameCall
from dealerbox.games.stakes import Stakes
from dealerbox.hand import events as ev
from dealerbox.phh.writer import hand_texts
from dealerbox.play.commands import NextHand, RunClock, StepLevel, Undo
from dealerbox.refusal import Refusal
from dealerbox.storage.journal import Journal
from dealerbox.table.table import Table
from dealerbox.tournament import events as t
from dealerbox.tournament.places import place_of
from dealerbox.tournament.state import TableSeat
from dealerbox.tournament.structure import Level, NamedGame
from tests.support.seated_table import press
from tests.support.tournaments import (
    DOLLARS,
    FREEZEOUT,
    WITH_REBUYS,
    all_in,
    count,
    deal,
    drawn,
    folded_round,
    go_to,
    player,
    stacks,
    started,
)

BOUNTIES = replace(FREEZEOUT, bounty=500)
STUD = NamedGame(name="Stud", call=GameCall(game="seven-card-stud", limit="fixed"))
LIMIT = NamedGame(name="Limit hold'em", call=GameCall(game="holdem", limit="fixed"))
MIXED_LEVEL = Level(minutes=20, small_blind=50, big_blind=100, stud_ante=25, bring_in=50)


def posted(hand):
    """Name: (ante, blind), for those who put anything in."""
    return {p.name: (p.ante, p.blind) for p in hand.setup.players if p.ante or p.blind}


def big_blind_next(table, name, **chips):
    """Play hands until it is this player's big blind, and then set the stacks."""
    while True:
        hand = deal(table)
        is_theirs = posted(hand).get(name, (0, 0))[1] == hand.setup.stakes.big_blind
        table.submit(Undo())
        if is_theirs and table.evening.tournament.tracking:
            count(table, **chips)
            return table
        folded_round(table)


def at_level_three(players, big_blind, structure=FREEZEOUT, **chips):
    table = big_blind_next(started(players, structure), big_blind, **chips)
    go_to(table, "Level 3")
    return table


def test_a_new_level_applies_from_the_next_hand():
    table = started(3)
    deal(table)
    table.tick(100 + 20 * 60)
    assert (table.frame.view.clock.period, table.live.setup.stakes.big_blind) == ("Level 2", 50)
    press(table, "fold")
    press(table, "fold")
    assert deal(table).setup.stakes.big_blind == 100


def test_the_big_blind_antes_for_the_table():
    table = at_level_three(4, "Cy")
    assert posted(deal(table)) == {"Ben": (0, 100), "Cy": (200, 200)}


def test_heads_up_the_button_has_the_small_blind_and_the_other_antes():
    table = at_level_three(2, "Ann")
    assert posted(deal(table)) == {"Ann": (200, 200), "Ben": (0, 100)}
    assert table.frame.view.prompt == "Ben: 100 to call"


def test_everyone_antes_unless_it_is_a_big_blind_ante():
    table = at_level_three(3, "Cy", replace(FREEZEOUT, big_blind_ante=False))
    assert posted(deal(table)) == {"Ann": (200, 0), "Ben": (200, 100), "Cy": (200, 200)}


def test_a_short_big_blind_pays_the_blind_before_the_ante():
    """Cy's 300 is a blind of 200 and 100 of the ante, so he wins 200 from each caller."""
    table = at_level_three(3, "Cy", Ann=5000, Ben=5000, Cy=300)
    all_in(table, "Cy", "Ann")
    assert stacks(table) == {"Ann": 4800, "Ben": 4900, "Cy": 600}


def test_the_small_blind_is_dead_after_the_big_blind_goes_out():
    table = big_blind_next(started(5), "Cy", Cy=1000)
    all_in(table, "Ann", "Cy")
    assert posted(folded_round(table)) == {"Di": (0, 50)}
    assert posted(deal(table)) == {"Di": (0, 25), "Ed": (0, 50)}


def test_the_button_jumps_empty_seats_so_that_newcomers_are_dealt_in():
    """The TDA's case: button 9, small blind 1, big blind 4. Seat 1 busts; 2 and 3 are filled."""
    table = started(5, replace(FREEZEOUT, late_until_level=2))
    for name, chair in ("Ed", 9), ("Di", 6), ("Cy", 5), ("Ben", 4):
        table.submit(t.TakeSeat(name, TableSeat(table=1, chair=chair)))
    all_in(big_blind_next(table, "Ben", Ann=1000), "Ed", "Ann")
    for name, chair in ("Flo", 2), ("Gus", 3):
        table.submit(t.Enter(name))
        if player(table, name).seat.chair != chair:
            table.submit(t.TakeSeat(name, TableSeat(table=1, chair=chair)))
    assert [each.chair for each in deal(table).setup.players] == [4, 5, 6, 9, 2, 3]
    assert posted(table.hand) == {"Ben": (0, 25), "Cy": (0, 50)}


def test_a_newcomer_between_the_button_and_the_small_blind_waits_a_hand():
    table = started(4, replace(FREEZEOUT, late_until_level=2))
    table.submit(t.TakeSeat("Ben", TableSeat(table=1, chair=5)))
    folded_round(big_blind_next(table, "Cy"))
    table.submit(t.Enter("Ed"))
    assert player(table, "Ed").seat.chair == 2
    assert "Ed" not in [each.name for each in folded_round(table).setup.players]
    assert "Ed" in [each.name for each in deal(table).setup.players]
    assert not any(each.post or each.dead for each in table.hand.setup.players)


def test_an_absent_player_pays_the_blind_and_cannot_win_it_back():
    table = big_blind_next(started(4), "Cy", Ann=5000, Ben=5000, Cy=5000, Di=5000)
    table.submit(t.SetAway("Cy"))
    deal(table)
    assert table.frame.view.prompt == "Di: 50 to call"
    press(table, "call")
    press(table, "fold")
    press(table, "fold")
    assert stacks(table) == {"Ann": 5000, "Ben": 4975, "Cy": 4950, "Di": 5075}


def test_an_absent_player_is_blinded_out():
    table = big_blind_next(started(4, BOUNTIES), "Cy", Cy=50)
    table.submit(t.SetAway("Cy"))
    all_in(table, "Ann")
    assert place_of(table.evening.tournament) == {"Cy": 4}
    assert player(table, "Ann").bounties == 500


def test_an_absent_player_pays_the_bring_in():
    table = started(3, replace(FREEZEOUT, games=(STUD,), levels=(MIXED_LEVEL,), seats=8))
    table.submit(t.SetAway("Ben"))
    hand = deal(table)
    table.submit(ev.Opens([each.name for each in hand.setup.players].index("Ben")))
    press(table, "call")
    press(table, "fold")
    assert stacks(table) == {"Ann": 4975, "Ben": 4925, "Cy": 5100}


def test_the_button_stands_still_through_the_stud_of_a_rotation():
    structure = replace(FREEZEOUT, games=(LIMIT, STUD), hands_per_game=2, levels=(MIXED_LEVEL,))
    table = started(5, replace(structure, seats=8))
    hands = [folded_round(table) for _ in range(5)]
    assert [hand.game.forced for hand in hands] == ["blinds"] * 2 + ["antes"] * 2 + ["blinds"]
    second, fifth = (hands[number].setup.players for number in (1, 4))
    assert fifth[0].name == second[1].name  # the last big blind is now the small blind


def test_of_two_who_go_out_on_one_hand_the_larger_stack_places_higher():
    table = big_blind_next(started(6, BOUNTIES), "Flo", Ann=9000, Ben=1000, Cy=3000)
    all_in(table, "Ann", "Ben", "Cy")
    assert place_of(table.evening.tournament) == {"Cy": 5, "Ben": 6}
    assert table.frame.view.notice == "Ben finishes 6th. Cy finishes 5th."
    assert table.evening.guest("Ann").due == 1000
    table.submit(Undo())
    assert (place_of(table.evening.tournament), table.evening.guest("Ann").due) == ({}, 0)


def test_a_bounty_goes_to_the_winner_of_the_last_pot_that_the_loser_played_for():
    """Ben wins the main pot, but Cy's last chips were in the side pot that Ann won."""
    table = big_blind_next(started(6, BOUNTIES), "Flo", Ann=9000, Ben=1000, Cy=3000)
    all_in(table, "Ben", "Ann", "Cy")
    assert [player(table, name).bounties for name in ("Ann", "Ben")] == [500, 0]


def test_equal_stacks_tie_and_share_the_prizes_of_their_places():
    """Four pay $80. Third is worth $16 and fourth nothing, so each gets $8."""
    table = big_blind_next(started(4), "Di", Ann=9000, Ben=3000, Cy=3000)
    all_in(table, "Ann", "Ben", "Cy")
    assert place_of(table.evening.tournament) == {"Ben": 3, "Cy": 3}
    assert [table.evening.guest(name).due for name in ("Ben", "Cy")] == [800, 800]


def test_in_the_money_stacks_are_compared_after_the_big_blind_ante():
    table = at_level_three(4, "Cy", Ann=9000, Ben=3000, Cy=3100, Di=4900)
    all_in(table, "Ann", "Ben", "Cy")
    assert place_of(table.evening.tournament) == {"Ben": 3, "Cy": 4}


def test_one_who_loses_a_hand_dealt_in_the_rebuy_period_may_rebuy_after_it():
    table = big_blind_next(started(3, WITH_REBUYS), "Cy", Ann=5000, Ben=5000, Cy=5000)
    deal(table)
    go_to(table, "Level 3")
    table.submit(t.SetAway("Cy", away=False))  # any step tells the books of the new level
    all_in(table, "Ann", "Ben")
    press(table, "rebuy_owed Ben")
    assert (stacks(table)["Ben"], table.evening.guest("Ben").due) == (5000, -2000)
    assert player(table, "Ann").bounties == 0


def test_a_rebuy_is_dropped_if_a_correction_gives_the_chips_back():
    table = big_blind_next(started(3, WITH_REBUYS), "Cy", Ann=5000, Ben=5000, Cy=5000)
    all_in(table, "Ann", "Ben")
    press(table, "rebuy_cash Ben")
    press(table, "fix", "pay_someone_else")
    all_in(table, "Ben")
    assert stacks(table) == {"Ann": 0, "Ben": 10050, "Cy": 4950}
    assert table.evening.cash_in_box == 7500


def test_the_chip_race_changes_the_chips_in_play():
    """Odd chips of 75, 50 and 25 make two of 100, and Cy, who had only his 25, is not raced out."""
    table = at_level_three(3, "Cy", Ann=9975, Ben=4950, Cy=75)
    count(table, Cy=25, Ann=10075, Ben=4850)
    with pytest.raises(Refusal, match="for 2 chips"):
        table.submit(t.RaceChips(("Ann",)))
    table.submit(t.RaceChips(("Ann", "Ben")))
    assert stacks(table) == {"Ann": 10100, "Ben": 4900, "Cy": 100}
    assert table.evening.tournament.chips == 15000 + 150
    assert deal(table).setup.stakes.chip == 100


def test_after_play_that_the_box_did_not_see_it_deals_only_once_the_stacks_are_counted():
    table = started(3)
    table.submit(StepLevel())
    with pytest.raises(Refusal, match="Count the chips of Ann, Ben and Cy first"):
        deal(table)


def test_there_are_no_straddles_second_runs_or_other_games():
    table = drawn(3)
    with pytest.raises(Refusal, match="not played in this tournament"):
        table.submit(NextHand(GameCall(game="omaha")))
    deal(table)
    assert table.frame.view.clock.state == "running"  # the first deal starts it
    assert "late_blinds" not in [button.id for button in table.frame.controls.extra]
    all_in(table, "Ann", "Ben")
    assert "run_twice" not in [button.id for button in table.frame.controls.extra]


def test_a_cash_game_after_a_tracked_tournament_is_still_counted_from_nothing():
    table = started(2)
    all_in(table, "Ann", "Ben")
    table.submit(Arrive("Ann", 1, 2000))
    table.submit(Arrive("Ben", 2, 2000))
    table.submit(CashOut("Ann", 2600))
    with pytest.raises(Refusal, match="count the chips of Ben first"):
        table.submit(CloseEvening())
    table.submit(CashOut("Ben", 1400))
    table.submit(CloseEvening())
    assert {guest.name: guest.net for guest in table.evening.guests} == {"Ann": 2600, "Ben": -2600}


def test_a_hand_is_exported_in_chips_with_its_level():
    table = at_level_three(3, "Cy", Ann=5000, Ben=5000, Cy=5000)
    folded_round(table)
    hands = tomllib.loads("".join(hand_texts([(1, 0.0, table.journal.entries())])))
    last = list(hands.values())[-1]
    assert (last["level"], last["antes"], last["min_bet"]) == (3, [0, 200, 0], 200)
    assert last["finishing_stacks"] == [4900, 5100, 5000]
    assert last["actions"] and "currency_symbol" not in last


def test_a_tagged_chip_counts_for_its_colours_value_in_the_tournament():
    table = drawn(2)
    table.submit(SetColours((Colour("White", 10), Colour("red", 50), Colour("green", 100))))
    assert chip_values(table.evening) == {10: 25, 50: 100}


def test_the_last_cash_hand_does_not_come_back_on_show_when_a_tournament_ends():
    table = Table(Journal(clock=lambda: 0.0))
    table.submit(SetStakes(Stakes(currency=DOLLARS)))
    table.submit(Arrive("Ann", 1, 2000))
    table.submit(Arrive("Ben", 2, 2000))
    table.submit(NextHand(GameCall(game="holdem")))
    table.submit(ev.Fold(table.hand.waiting[0]))
    assert table.frame.view.result
    table.submit(t.OpenTournament(replace(FREEZEOUT, prizes=()), 7))
    for command in (t.Enter("Ann"), t.Enter("Ben"), t.DrawSeats(), RunClock()):
        table.submit(command)
    table.submit(t.KnockOut("Ben"))
    assert table.evening.results
    assert table.frame.view.result is None


def test_the_headline_names_the_main_pot_when_another_player_takes_a_side_pot():
    table = at_level_three(3, "Cy", Ann=500, Ben=5000, Cy=5000)
    all_in(table, "Ann", "Ben", "Cy")
    assert table.frame.view.result.headline == "Ann wins the main pot"
