"""The written rulings, and the recorded hands where they are at hand."""

from pathlib import Path

import pytest

from dealerbox.phh.files import read_hands
from tests.support.outside import RECORDED_HANDS, needs_recorded_hands
from tests.support.written_hands import reply_to

CASES = dict(
    hand for path in Path(__file__).with_name("cases").glob("*.phhs") for hand in read_hands(path)
)
ANSWERS = ("_expect", "finishing_stacks", "winnings")


def blind(hand):
    return reply_to({key: value for key, value in hand.items() if key not in ANSWERS})


@pytest.mark.parametrize("name", sorted(CASES))
def test_ruling(name):
    got, expected = blind(CASES[name]), CASES[name]["_expect"]
    assert {key: got.get(key) for key in expected} == expected, CASES[name]["_why"]


@needs_recorded_hands
def test_recorded_hands():
    hands = [hand for path in RECORDED_HANDS.glob("*.phh*") for hand in read_hands(path)]
    assert len(hands) > 3000
    for name, hand in hands:
        got = blind(hand)
        assert got["status"] != "refused", (name, got)
        if "finishing_stacks" in hand:
            for ours, theirs in zip(got["stacks"], hand["finishing_stacks"], strict=True):
                halved_chip = theirs % 1 and not any(stack % 1 for stack in hand["starting_stacks"])
                assert 2 * abs(ours - theirs) == (1 if halved_chip else 0), name
        elif any(hand.get("winnings", [])):  # net of the rake, so only the winners compare
            assert [won > 0 for won in got["won"]] == [won > 0 for won in hand["winnings"]], name
