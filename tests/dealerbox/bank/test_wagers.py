"""Bets against the bank, and the jackpot, are kept apart from poker's bets and players."""

from dealerbox.bank import seats
from dealerbox.engine import narration
from dealerbox.hand import events as ev
from dealerbox.hand.state import Wagers
from tests.support.bank_hands import Felt


def test_wagers_are_in_the_pot_but_in_none_of_pokers_fields():
    hand = Felt("caribbean-stud", stacks=(1000, 1000)).stake((5, 1), 7).choose("raise").hand
    assert [seat.wagers for seat in hand.seats[:2]] == [Wagers(5, 10, 1), Wagers(7)]
    assert not any(seat.ante or seat.paid or seat.dead for seat in hand.seats)
    assert hand.pot == 23


def test_the_jackpot_is_not_a_player():
    hand = Felt("caribbean-stud", jackpot=700).stake(5).hand
    assert [player.name for player in hand.setup.players] == ["Ann", "The house"]
    assert (seats.players(hand), seats.bank(hand), hand.setup.jackpot) == ([0], 1, 700)


def test_a_stake_is_announced_with_its_amounts():
    felt, stake = Felt("caribbean-stud"), ev.Stake(0, 5, 1)
    before = felt.hand
    line = narration.lines(before, stake, felt.play(stake).hand)[0]
    assert (line.kind, line.amounts) == ("action", (5, 1))
