"""A log that is read from its end says the same as one made from the whole evening."""

from contextlib import closing, suppress
from itertools import count
from random import Random

import pytest
from msgspec.structs import replace

from dealerbox.evening import Arrive, Rebuy
from dealerbox.games.call import GameCall
from dealerbox.hand import events as ev
from dealerbox.play.commands import CallRound, NextHand, Rewrite, Undo
from dealerbox.play.corrections import correct, dispute
from dealerbox.present.pages.evening.log_contents import LoggedHand, contents, read_log
from dealerbox.refusal import Refusal
from dealerbox.storage.journal import Books, Journal, read_evening_entries
from dealerbox.table.table import Table

DEAL = NextHand(GameCall(game="straight-poker"))


def minute_by_minute():
    return count(0, 60).__next__


@pytest.fixture
def path(tmp_path):
    return tmp_path / "journal.db"


@pytest.fixture
def table(path):
    with closing(Journal(path, minute_by_minute())) as journal:
        table = Table(journal)
        for chair, name in enumerate(("Ann", "Ben", "Cy"), 1):
            table.submit(Arrive(name, chair, 10_000))
        yield table


def next_move(table):
    if not table.live:
        return DEAL
    return CallRound() if table.live.round else ev.Wins((table.live.live()[0],))


def play(table, hands):
    for _ in range(hands):
        table.submit(DEAL)
        while table.live:
            table.submit(next_move(table))


def do_anything(table, chance):
    roll, transitions = chance.random(), table.frame.transitions
    if roll < 0.1:
        for _ in range(chance.choice([1, 1, 2, 4])):
            table.submit(Undo())
    elif roll < 0.2 and transitions[1:]:
        place = chance.randrange(1, len(transitions))
        if (hand := transitions[place].before.live) and hand.waiting:
            table.submit(correct(transitions, place, ev.Fold(hand.waiting[0])).rewrite)
    elif roll < 0.25 and transitions and not table.live:
        table.submit(dispute(transitions).rewrite)
    elif roll < 0.3:
        table.submit(Rebuy("Ann", 50))
    else:
        table.submit(next_move(table))


def check_each_length(path):
    """Returns the logs that were read, the shortest first."""
    entries = read_evening_entries(path, 1)
    clock = minute_by_minute()
    whole = tuple(reversed(contents(entries, [clock() for _ in entries])))
    logs = []
    while not logs or not logs[-1].whole:
        logs.append(log := read_log(path, 1, hands=len(logs) + 1))
        assert log.parts == whole[: len(log.parts)]
        assert log.whole == (log.parts == whole)
    return logs


def hand_numbers(log):
    return [part.number for part in log.parts if isinstance(part, LoggedHand)]


@pytest.mark.parametrize("seed", range(6))
def test_any_evening_with_undos_and_corrections(table, path, seed):
    chance = Random(seed)
    for tap in range(1, 161):
        with suppress(Refusal):
            do_anything(table, chance)
        if tap % 20 == 0:
            logs = check_each_length(path)
    entries = read_evening_entries(path, 1)
    assert any(entry.undo for entry in entries)
    assert any(entry.drops for entry in entries)
    assert len(logs) > 5


def test_only_the_hands_asked_for_are_read(table, path):
    play(table, 8)
    assert hand_numbers(read_log(path, 1, 3)) == [8, 7, 6]


def test_a_hand_that_was_undone_is_no_place_to_begin(table, path):
    play(table, 3)
    table.submit(DEAL)
    table.submit(Undo())
    assert hand_numbers(check_each_length(path)[0]) == [3]


def test_a_correction_that_reaches_into_the_hand_before_and_is_undone(table, path):
    play(table, 3)
    last_step = table.frame.transitions[-1].step
    table.submit(DEAL)
    table.submit(Rewrite(2, (last_step,), "Corrected."))
    table.submit(Undo())
    assert hand_numbers(check_each_length(path)[0]) == [4, 3]


@pytest.mark.parametrize(("old_hands", "first_read"), [(4, [4, 3, 2, 1]), (2, [4])])
def test_hands_with_no_checkpoint_are_read_whole(table, tmp_path, old_hands, first_read):
    play(table, 4)
    with closing(Journal(tmp_path / "old.db", minute_by_minute())) as old:
        old.begin_evening()
        for entry in table.journal.entries():
            is_old = entry.checkpoint and entry.checkpoint.hands < old_hands
            old.append(replace(entry, checkpoint=None) if is_old else entry, Books())
    assert hand_numbers(check_each_length(old.path)[0]) == first_read
