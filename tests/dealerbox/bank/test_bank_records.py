"""Hand histories of games against the bank."""

import pytest

from dealerbox.games.catalogue import Catalogue
from dealerbox.phh.reader import read_record, replay
from dealerbox.phh.reply import reply
from dealerbox.refusal import Refusal
from tests.support.bank_hands import BANKED


def record(game, stacks):
    sizes = {"antes": [1] * len(stacks), "min_bet": 1, "small_bet": 1, "big_bet": 2}
    fields = {"variant": game, "starting_stacks": stacks, "actions": [], **sizes}
    return read_record(fields, Catalogue())


@pytest.mark.parametrize("stacks", [[100, 100], [100, 50, 100]])
@pytest.mark.parametrize("game", BANKED)
def test_a_record_with_no_actions_is_in_progress(game, stacks):
    told = reply(replay(record(game, stacks)).hand)
    assert (told["status"], told["stacks"]) == ("in_progress", stacks)


def test_a_record_in_which_nobody_could_stake_is_refused():
    with pytest.raises(Refusal, match="Nobody has the 3 that Caribbean stud needs"):
        record("caribbean-stud", [2, 100])
