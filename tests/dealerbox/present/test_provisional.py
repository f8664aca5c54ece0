"""How provisional moves and guessed amounts are marked in the view."""

from dealerbox.hand.events import Raise
from dealerbox.present.view.provisional import marked_provisional, pot_figure
from tests.support.seated_table import dealt, press


def after_a_raise():
    """Ann and Ben post 1 and 2, Cy raises to 20, and Di folds."""
    table = dealt("holdem", [200] * 4, call={"limit": "no"})
    table.submit(Raise(2, 20))
    press(table, "fold")
    return table


def test_with_nothing_provisional_the_view_is_as_it_was():
    view = after_a_raise().frame.view
    assert marked_provisional(view, (), ()) == view


def test_a_provisional_move_of_a_known_amount_has_no_question_mark():
    view = marked_provisional(after_a_raise().frame.view, {3, 4}, ())
    assert [seat.name for seat in view.seats if seat.provisional] == ["Cy", "Di"]
    assert (view.provisional, view.guessed) == (True, False)
    assert (view.seats[2].bubble, view.seats[2].stack) == ("Raise 20", "180")
    assert (view.prompt, pot_figure(view, view.pot)) == ("Ann: 19 to call", "23")


def test_all_that_follows_from_a_guess_reads_as_one():
    view = marked_provisional(after_a_raise().frame.view, {3, 4}, {3})
    assert [seat.name for seat in view.seats if seat.guessed] == ["Cy"]
    assert (view.seats[2].bubble, view.seats[2].stack) == ("Raise 20?", "~180")
    assert (view.prompt, pot_figure(view, view.pot)) == ("Ann: 19 to call?", "23?")
    assert (view.pot, view.to_call, view.limits) == ("23", "19", "")


def test_a_prompt_that_names_no_amount_is_not_turned_into_a_question():
    table = after_a_raise()
    press(table, "call_round")
    view = marked_provisional(table.frame.view, {3}, {3})
    assert view.prompt == "Ann to act"
    assert pot_figure(view, view.pot) == "60?"
