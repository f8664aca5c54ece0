"""Renaming, merging and separating people across evenings."""

import pytest

from dealerbox import evening as n
from dealerbox.refusal import Refusal
from tests.support.evenings import after, deal, play, table


def evening_of(last, nets, *events):
    """All buy on credit, and nothing is ticked off."""
    arrivals = [n.Arrive(name, chair, 2000, True) for chair, name in enumerate(nets, 1)]
    evening = after(n.Evening(), *n.opening(last or table(0)), *arrivals)
    return after(play(evening, net=nets), *events, n.CloseEvening())


def totals(*evenings):
    return {row.name: (row.evenings, row.net) for row in n.standings(evenings)}


def owed(evening):
    return sorted(n.debt_text(debt) for debt in n.outstanding(evening))


def separation(name, *evenings):
    roster = n.Roster(evenings)
    return roster.separations(roster.find(name))[0]


def test_a_new_name_reaches_back_but_not_forward():
    first = evening_of(None, {"Ann": 300, "Dave": -300})
    second = evening_of(first, {"Ann": 100, "Ben": -100}, n.Rename("dave", "David"))
    third = evening_of(second, {"Ann": -50, "Dave": 50})
    assert totals(first, second, third) == {
        "Ann": (3, 350),
        "Dave": (1, 50),
        "Ben": (1, -100),
        "David": (1, -300),
    }
    assert owed(third) == ["Ann owes Dave $0.50", "Ben owes Ann $1", "David owes Ann $3"]
    assert set(n.regulars([first], second)) == {"Ann", "Ben", "David"}


def test_two_people_may_swap_names():
    first = evening_of(None, {"Ann": 300, "Ben": -300})
    swaps = n.Rename("Ann", "X"), n.Rename("Ben", "Ann"), n.Rename("X", "Ben")
    second = after(n.Evening(), *n.opening(first), *swaps)
    assert totals(first, second) == {"Ben": (1, 300), "Ann": (1, -300)}
    assert owed(second) == ["Ann owes Ben $3"]


def test_a_seated_player_keeps_their_place_under_a_new_name():
    evening = play(after(table(3), n.SetHost("Ben"), n.LastOrbit()), net={"Ben": -30}, carry=30)
    evening = after(evening, n.Rename("Ben", "Benji"), n.ShareCarry())
    benji = evening.guest("Benji")
    assert (evening.host, benji.chair, benji.chips, evening.hands_left) == ("Benji", 2, 1980, 2)
    assert n.receipt(evening, "Benji")[0].text == "Ben buys in for $20, cash."
    assert deal(evening).hand_live


@pytest.mark.parametrize(
    ("event", "why"),
    [
        (n.Rename("Ann", "ben"), "Somebody else is called ben"),
        (n.Rename("Ann", "Ben", merge=True), "both at the table"),
        (n.Rename("Ann", "the house"), "The ledger uses the name"),
        (n.Rename("Ann", " "), "at least one letter"),
    ],
)
def test_a_change_of_name_that_is_refused(event, why):
    with pytest.raises(Refusal, match=why):
        n.apply(table(), event)


def test_a_merge_is_taken_back_weeks_later():
    first = evening_of(None, {"Ann": 300, "Jon": -300})
    second = evening_of(first, {"Ben": 100, "John": -100}, n.Rename("Jon", "John", merge=True))
    third = evening_of(second, {"Cy": 50, "John": -50}, n.Rename("John", "J.R."))
    assert totals(first, second, third)["J.R."] == (3, -450)
    assert owed(third) == ["J.R. owes Ann $3", "J.R. owes Ben $1", "J.R. owes Cy $0.50"]
    third = after(third, separation("J.R.", first, second, third))
    after_all = totals(first, second, third)
    assert (after_all["Jon"], after_all["J.R."]) == ((1, -300), (2, -150))
    assert owed(third) == ["J.R. owes Ben $1", "J.R. owes Cy $0.50", "Jon owes Ann $3"]


@pytest.mark.parametrize("same_evening", [True, False])
def test_a_wrong_merge_of_two_who_played_together_comes_apart(same_evening):
    played = evening_of(None, {"Ann": 500, "Ben": -200, "Cy": -300})
    merged = after(played, n.Rename("Cy", "Ben", merge=True))
    assert (totals(merged), owed(merged)) == (
        {"Ann": (1, 500), "Ben": (1, -500)},
        ["Ben owes Ann $5"],
    )
    season = [merged] if same_evening else [merged, after(n.Evening(), *n.opening(merged))]
    season[-1] = after(season[-1], separation("Ben", *season))
    assert totals(*season) == {"Ann": (1, 500), "Ben": (1, -200), "Cy": (1, -300)}
    assert owed(season[-1]) == ["Ben owes Ann $2", "Cy owes Ann $3"]


def test_a_newcomer_wrongly_taken_for_a_regular_gets_their_evening_back():
    first = evening_of(None, {"Ann": 300, "Dave": -300})
    second = evening_of(first, {"Ben": 100, "Davy": -100}, n.Rename("Davy", "Dave", merge=True))
    third = after(n.Evening(), *n.opening(second))
    third = after(third, separation("Dave", first, second, third))
    after_all = totals(first, second, third)
    assert (after_all["Dave"], after_all["Davy"]) == ((1, -300), (1, -100))
    assert owed(third) == ["Dave owes Ann $3", "Davy owes Ben $1"]


def test_a_debt_that_was_settled_under_the_shared_name_is_then_owed_between_the_two():
    first = evening_of(None, {"Ann": 300, "Jon": -300})
    second = evening_of(first, {"Ann": 100, "John": -100}, n.Rename("Jon", "John", merge=True))
    second = after(second, n.Payment("John", "Ann", 400))
    assert owed(after(second, separation("John", first, second))) == ["Jon owes John $3"]


def test_a_merge_after_closing_does_not_count_a_debt_twice():
    first = evening_of(None, {"Ann": 300, "Jon": -300})
    second = evening_of(first, {"Ann": 100, "John": -100})
    second = after(second, n.Rename("Jon", "John", merge=True))
    assert owed(after(n.Evening(), *n.opening(second))) == ["John owes Ann $4"]
