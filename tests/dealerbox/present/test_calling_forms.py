"""The forms for calling and inventing a game are plain data, and need no screen to be used."""

import msgspec
import pytest

from dealerbox.games.call import GameCall
from dealerbox.games.catalogue import Catalogue
from dealerbox.present.pages.calling.call_form import call_form, choose_in_call, may_copy
from dealerbox.present.pages.calling.copy_form import choose_in_copy, copy_form, start_copy
from dealerbox.present.pages.calling.game_list import game_groups
from dealerbox.present.pages.calling.model import ChoiceId
from dealerbox.refusal import Refusal
from tests.support.seated_table import seated

DRAFTS = {
    game.draft.call.game: game.draft for group in game_groups(Catalogue()) for game in group.games
}


def ids_on_offer(form):
    """As another screen would send them back, having been given the form as JSON."""
    tabs = msgspec.json.decode(msgspec.json.encode(form))["tabs"]
    choices = [choice for tab in tabs for row in tab["rows"] for choice in row["choices"]]
    choices += [c[way] for tab in tabs for c in tab["counters"] for way in ("fewer", "more")]
    return [
        msgspec.convert(choice["id"], ChoiceId)
        for choice in choices
        if choice["enabled"] and not choice["question"]
    ]


@pytest.mark.parametrize("key", ["anaconda", "five-card-draw", "holdem", "caribbean-stud"])
def test_every_choice_on_offer_can_be_sent_back_by_its_id(key):
    frame, draft = seated([200] * 3).frame, DRAFTS[key]
    for choice in ids_on_offer(call_form(frame, Catalogue(), draft)):
        assert call_form(frame, Catalogue(), choose_in_call(frame, draft, choice)).rule_card
    if may_copy(draft):
        copy = start_copy(frame, draft)
        for choice in ids_on_offer(copy_form(frame, copy)):
            assert copy_form(frame, choose_in_copy(copy, choice)).rule_card


def test_a_call_holds_only_what_differs_from_the_game():
    frame = seated([200] * 3).frame
    pot_limit = choose_in_call(frame, DRAFTS["razz"], ChoiceId("limit", "pot"))
    assert pot_limit.call == GameCall(game="razz", limit="pot")
    assert choose_in_call(frame, pot_limit, ChoiceId("limit", "fixed")) == DRAFTS["razz"]


def test_a_games_own_wild_rank_cannot_be_taken_away():
    with pytest.raises(Refusal, match="always played that way"):
        choose_in_call(seated([200] * 3).frame, DRAFTS["baseball"], ChoiceId("wild", "9"))
