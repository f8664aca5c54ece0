"""Entries, knock-outs, tables and deals, with no hand tracked unless a test says so."""

import pytest
from msgspec.structs import replace

from dealerbox import evening as n
from dealerbox.evening.events import Separate
from dealerbox.play.commands import NewEvening, Undo
from dealerbox.refusal import Refusal
from dealerbox.tournament import events as t
from dealerbox.tournament.places import place_of
from dealerbox.tournament.state import TableSeat
from dealerbox.tournament.structure import Prize, ReEntries
from tests.support.tournaments import (
    CROWD,
    FREEZEOUT,
    WITH_REBUYS,
    all_in,
    count,
    deal,
    drawn,
    entered,
    folded_round,
    go_to,
    player,
    started,
)


def out(table, *names, **how):
    for name in names:
        table.submit(t.KnockOut(name, **how))


def at(table, number):
    return [each.name for each in table.evening.tournament.tables[number].values()]


def nets(table):
    return {guest.name: guest.net for guest in table.evening.guests}


def finishes(table):
    return [(each.name, each.place, each.prize) for each in table.evening.results[-1].finishes]


def test_a_clock_only_tournament_settles_in_money_and_never_in_chips():
    table = entered(3)
    table.submit(t.Enter("Di", owed=True))
    table.submit(t.DrawSeats())
    out(table, "Ann", "Cy", "Di")
    table.submit(n.CloseEvening())
    assert finishes(table) == [("Ben", 1, 4000), ("Di", 2, 2400), ("Cy", 3, 1600), ("Ann", 4, 0)]
    assert sorted(n.settlement(table.evening).lines) == [
        "The cash box pays Ben $40.",
        "The cash box pays Cy $16.",
        "The cash box pays Di $4.",
    ]
    assert [line.text for line in n.receipt(table.evening, "Di")][:3] == [
        "Di enters the tournament for $20, owed.",
        "Di wins $24 for 2nd place.",
        "Di is up $4.",
    ]


def test_a_prize_is_given_once_no_more_money_can_come_in():
    table = started(4, WITH_REBUYS)
    out(table, "Di", "Cy")
    assert player(table, "Cy").prize == 0
    go_to(table, "Break")
    table.submit(t.BuyAddOn("Ann"))
    go_to(table, "Level 4")
    assert player(table, "Cy").prize == 1800  # a fifth of four entries and one add-on


def test_a_late_entry_and_a_re_entry_move_the_places_of_those_who_are_out():
    structure = replace(FREEZEOUT, late_until_level=1, re_entries=ReEntries(until_level=2, most=1))
    table = started(5, structure)
    out(table, "Ann", "Ben")
    table.submit(t.Enter("Flo"))
    table.submit(t.Enter("ben"))
    assert place_of(table.evening.tournament) == {"Ann": 6}
    out(table, "Ben")
    go_to(table, "Level 2")
    for name, why in (
        ("Ben", "re-entered 1 time"),
        ("Gus", "Entries have closed"),
        ("Cy", "already"),
    ):
        with pytest.raises(Refusal, match=why):
            table.submit(t.Enter(name))
    assert (table.frame.view.clock.prize_pool, table.frame.view.clock.entries) == ("$140", 7)


def test_bringing_a_player_back_takes_back_the_prize_and_the_bounty():
    table = started(3, replace(FREEZEOUT, bounty=500))
    before = nets(table)
    out(table, "Cy", by=("Ann", "Ben"))
    assert nets(table) == {"Ann": -2250, "Ben": -2250, "Cy": -1300}
    table.submit(t.BringBack("Cy"))
    assert (nets(table), player(table, "Cy").seat.chair) == (before, 3)


def test_calling_it_off_gives_all_the_money_back():
    table = started(4, WITH_REBUYS)
    table.submit(t.BuyAgain("Ann", owed=True))
    out(table, "Ben", by=("Cy",))
    table.submit(t.CallOff())
    assert (table.evening.guests, table.evening.cash_in_box, table.frame.view.clock) == (
        (),
        0,
        None,
    )


@pytest.mark.parametrize(
    ("event", "why"),
    [
        (t.BuyAddOn("Ann"), "sold when level 2 ends"),
        (t.KnockOut("Zed"), "Zed has not entered"),
        (t.KnockOut("Ann", ("Ann",)), "cannot have knocked"),
        (t.KnockOut("Ann", tie=True), "nobody to tie with"),
        (t.CountStack("Ann", 5010), "chips of 25"),
        (t.AgreeDeal((("Ann", 6000),)), "one amount to each"),
        (t.AgreeDeal((("Ann", 6000), ("Ben", 1), ("Cy", 0))), r"Take \$0.01 off"),
        (t.PlayHandForHand(), "only one table"),
        (t.TakeSeat("Ann", TableSeat(table=2, chair=1)), "no seat 1 at table 2"),
        (t.ChangeStructure(replace(WITH_REBUYS, buy_in=1)), "buy-in and the bounty stay"),
        (t.OpenTournament(FREEZEOUT, 1), "is not over"),
        (n.CloseEvening(), "is not over"),
        (NewEvening(), "close this evening first"),
    ],
)
def test_bad_input_gets_a_sentence_and_changes_nothing(event, why):
    table = started(3, WITH_REBUYS)
    before = table.evening
    with pytest.raises(Refusal, match=why):
        table.submit(event)
    assert table.evening is before


def test_prizes_that_exceed_the_pool_stop_the_draw():
    table = entered(3, replace(FREEZEOUT, prizes=(Prize(amount=10000),)))
    with pytest.raises(Refusal, match=r"Lower the prizes by \$40"):
        table.submit(t.DrawSeats())


def test_a_hundred_is_the_most():
    with pytest.raises(Refusal, match="at most 100"):
        entered(100).submit(t.Enter("One more"))


def test_the_draw_is_fair_and_undoing_it_gives_no_other():
    def first_seat(seed):
        table = entered(4, seed=seed)
        table.submit(t.DrawSeats())
        seats = at(table, 1)
        table.submit(Undo())
        table.submit(t.DrawSeats())
        assert at(table, 1) == seats
        return seats[0]

    firsts = [first_seat(seed) for seed in range(120)]
    assert all(15 <= firsts.count(name) <= 45 for name in CROWD[:4])  # 30, within three deviations


def test_the_player_due_the_big_blind_leaves_the_boxs_table_once_the_hand_is_over():
    table = started(14)
    hand = deal(table)
    out(table, *at(table, 2)[:2])
    assert (len(at(table, 1)), table.evening.tournament.moves) == (7, ())
    while table.live:
        table.submit(table.frame.controls.main[0].action)
    (move,) = table.evening.tournament.moves
    assert (move.name, move.to.table, move.drawn) == (hand.setup.players[2].name, 2, False)


def test_one_who_comes_to_the_boxs_table_takes_the_worst_seat_and_is_counted():
    table = started(18)
    _, _, next_big, after_that, *_, button = folded_round(table).setup.players
    table.submit(t.KnockOut(button.name, (next_big.name,)))
    table.submit(t.KnockOut(after_that.name, (next_big.name,)))
    (move,) = table.evening.tournament.moves
    assert (move.to, move.drawn) == (TableSeat(table=1, chair=after_that.chair), True)
    other = at(table, 2)[0]
    table.submit(t.MoveInstead(move.name, other))
    assert (player(table, other).seat, player(table, move.name).seat) == (move.to, move.left)
    with pytest.raises(Refusal, match=f"Count the chips of {other} first"):
        deal(table)


def test_the_final_table_is_the_boxs():
    table = started(10)
    stay, come = at(table, 1)[1:], at(table, 2)
    out(table, at(table, 1)[0])
    assert sorted(at(table, 1)) == sorted(stay + come)
    assert "This is the final table. 5 players have to move" in table.frame.view.notice


def test_hand_for_hand_players_out_at_different_tables_tie():
    """Twelve pay $240 for ten places. One table loses two, and the smaller stack is last."""
    prizes = (Prize(percent=19), *[Prize(percent=9)] * 9)
    table = started(12, replace(FREEZEOUT, prizes=prizes))
    table.submit(t.PlayHandForHand())
    (smaller, larger, *_), (elsewhere, *_) = at(table, 1), at(table, 2)
    out(table, smaller, elsewhere, larger)
    assert len(table.evening.tournament.tables) == 2
    table.submit(t.AllTablesDone())
    tournament = table.evening.tournament
    assert place_of(tournament) == {larger: 10, elsewhere: 10, smaller: 12}
    assert [player(table, name).prize for name in (larger, elsewhere)] == [1080, 1080]
    assert (tournament.hand_for_hand, len(tournament.tables)) == (None, 1)


def test_hand_for_hand_the_box_deals_once_and_waits():
    table = started(12)
    table.submit(t.PlayHandForHand())
    folded_round(table)
    with pytest.raises(Refusal, match="Wait until all the tables are done"):
        deal(table)
    table.submit(t.AllTablesDone())
    deal(table)


def test_a_deal_places_by_chips_and_each_keeps_their_own_bounty():
    table = started(4, replace(FREEZEOUT, bounty=500))
    out(table, "Di")  # nobody saw by whom, so that bounty is the winner's
    count(table, Ann=4000, Ben=12000, Cy=4000)
    table.submit(t.AgreeDeal((("Ann", 2300), ("Ben", 3400), ("Cy", 2300))))
    assert finishes(table) == [("Ben", 1, 3400), ("Ann", 2, 2300), ("Cy", 2, 2300), ("Di", 4, 0)]
    assert nets(table) == {"Ann": 300, "Ben": 1900, "Cy": 300, "Di": -2500}


def test_a_deal_may_leave_something_to_play_for():
    table = started(3)
    table.submit(t.AgreeDeal((("Ann", 1500), ("Ben", 1500), ("Cy", 2000))))
    assert table.frame.view.clock.prizes[0].amount == "+$10"
    out(table, "Cy", "Ann")
    assert finishes(table) == [("Ben", 1, 2500), ("Ann", 2, 1500), ("Cy", 3, 2000)]


def test_a_cash_game_keeps_its_stacks_through_a_tournament():
    table = entered(2)
    table.submit(n.Arrive("Ann", 5, 3000))
    table.submit(t.DrawSeats())
    folded_round(table)
    out(table, "Ben")
    assert [(seat.name, seat.stack) for seat in table.frame.view.seats] == [("Ann", "$30")]


def test_names_are_followed_through_a_renaming_a_merge_and_its_undoing():
    table = drawn(3)
    table.submit(n.Rename("Ann", "Annie"))
    out(table, "Cy", "Ben")
    table.submit(n.Arrive("Benjamin", 1, 2000))
    table.submit(n.Rename("Ben", "Benjamin", merge=True))
    assert [name for name, *_ in finishes(table)] == ["Annie", "Benjamin", "Cy"]
    table.submit(Separate("Ben", "Benjamin"))
    assert [name for name, *_ in finishes(table)] == ["Annie", "Ben", "Cy"]
    assert nets(table) == {"Annie": 1000, "Ben": -200, "Benjamin": 0, "Cy": -800}


def test_a_player_may_be_renamed_while_deciding_whether_to_rebuy():
    table = started(3, WITH_REBUYS)
    all_in(table, "Ann", "Ben")
    assert [each.name for each in table.evening.tournament.deciding] == ["Ben"]
    table.submit(n.Rename("Ben", "Benjamin"))
    table.submit(t.BuyAgain("Benjamin"))
    assert not table.evening.tournament.deciding


def test_a_move_is_not_announced_again_when_the_player_is_renamed():
    table = started(14)
    out(table, *at(table, 2)[:2])
    (move,) = table.evening.tournament.moves
    table.submit(n.Rename(move.name, "Zed"))
    assert [each.name for each in table.evening.tournament.moves] == ["Zed"]
    assert not table.frame.view.notice


def test_same_again_seats_nobody_who_played_only_in_the_tournament():
    table = drawn(3)
    out(table, "Cy", "Ben")
    for event in n.Arrive("Cy", 4, 3000), n.CloseEvening(), NewEvening(same_players=True):
        table.submit(event)
    assert [(guest.name, guest.chips) for guest in table.evening.guests] == [("Cy", 3000)]


def test_chips_that_are_missing_from_the_cash_game_are_borne_by_its_players_alone():
    table = drawn(3)
    out(table, "Cy", "Ben")
    for event in n.Arrive("Ann", 1, 2000), n.Arrive("Ben", 2, 2000):
        table.submit(event)
    for event in n.CashOut("Ann", 2100), n.CashOut("Ben", 2000), n.ResolveGap("equally"):
        table.submit(event)
    assert nets(table) == {"Ann": 1000 + 50, "Ben": -200 - 50, "Cy": -800}


def test_a_tracked_stack_is_counted_again_after_winning_one_that_was_not_tracked():
    table = started(12)
    folded_round(table)
    winner = at(table, 1)[0]
    out(table, at(table, 2)[0], by=(winner,))
    assert player(table, winner).stack is None
