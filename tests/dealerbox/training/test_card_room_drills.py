"""The card-room drills' answers, worked out again from only the words, cards and chips shown.

Nothing here calls the engine, the seating or the tournament's rules.
"""

import re
from collections import Counter
from fractions import Fraction
from itertools import pairwise, takewhile
from math import floor

import pokerkit as pk
import pytest

from tests.support.sample_questions import SIZES, sample

pytestmark = pytest.mark.parametrize("size", SIZES)


def numbers(text):
    return [int(each.replace(",", "")) for each in re.findall(r"\d+(?:,\d{3})*", text)]


def chosen(question):
    return [question.choices[place] for place in question.right]


def after(things, one):
    """Clockwise, from the next after this one."""
    place = things.index(one) + 1
    return things[place:] + things[:place]


def test_the_rake(size):
    for question in sample("rake", size):
        percent, cap, chip, *taken = numbers(question.setting)
        amounts = {row.label: numbers(row.value)[0] for row in question.rows}
        on_the_table = pot = sum(amounts.values())
        if "All fold" in question.setting:
            bets = sorted([0, *(n for label, n in amounts.items() if label != "In the middle")])
            pot -= bets[-1] - bets[-2]
        rake = 0
        while rake + chip <= min(cap, Fraction(percent, 100) * (pot + sum(taken))):
            rake += chip
        if "before the flop" in question.setting:
            assert question.right == on_the_table
        elif "after the flop" in question.setting:
            assert question.right == on_the_table - rake
        else:
            assert question.right == rake - sum(taken)


def bets_so_far(question):
    """The totals of this round's bets and raises, the big blind included."""
    return [numbers(row.label)[0] for row in question.rows if numbers(row.label)]


def one_motion(question, chips, said_raise):
    """By the TDA's rules on a single chip, on several, and on half a raise."""
    bets = [0, *bets_so_far(question)]
    call, total = bets[-1], sum(chips)
    full_raise = max(later - earlier for earlier, later in pairwise(bets))
    if question.hand.rules.min_raise == "any":
        full_raise = question.hand.setup.stakes.chip
    every_chip_needed = total - min(chips) < call
    if not said_raise and (every_chip_needed or total - call < full_raise / 2):
        return call
    return max(total, call + full_raise)


def test_string_bets_and_undercalls(size):
    for question in sample("string-bets", size):
        setting = question.setting
        rows = takewhile(lambda row: row.label != "Second motion", question.rows)
        first = [row.chips[0] for row in rows if row.chips for _ in range(row.chips[1])]
        if "no chips left" in setting:
            assert chosen(question) == ["It stands, and plays for that much"]
        elif question.choices:
            binds = len(bets_so_far(question)) == 1 or "with 2 players" in setting
            ruling = "It must be made a full call" if binds else "A full call, or leave it and fold"
            assert chosen(question) == [ruling]
        elif "I call" in setting:
            assert question.right == bets_so_far(question)[-1]
        elif "raise to" in setting:
            assert question.right == numbers(setting)[-1]
        else:
            assert question.right == one_motion(question, first, "“raise”" in setting)


def test_the_button_and_the_blinds(size):
    for question in (q for q in sample("dead-button", size) if q.level < 3):
        everyone = [row.label for row in question.rows]
        stay = [row.label for row in question.rows if "has left" not in row.value]
        last_big = next(row.label for row in question.rows if "big blind" in row.value)
        order = [name for name in after(everyone, last_big) if name in stay]
        if "big" in question.ask:
            expected = order[0]
        elif len(stay) == 2:
            expected = order[1]
        elif "small" in question.ask:
            expected = last_big if last_big in stay else "Nobody"
        else:
            expected = [name for name in order if name != last_big][-1]
        assert chosen(question) == [expected]


def test_missed_blinds(size):
    for question in (q for q in sample("dead-button", size) if q.level == 3):
        name, (seats, *hands) = question.ask.split()[2], question.rows
        everyone = seats.label.removeprefix("Clockwise: ").split(", ")
        bigs = [row.value.split()[-1] for row in hands]
        passed = [
            after(everyone, one).index(name) < after(everyone, one).index(next_one)
            for one, next_one in pairwise(bigs)
        ]
        # The button goes to the last small blind's seat, and the small blind to the last big's.
        button = bigs[-2] if bigs[1:] else hands[0].value.split()[1].rstrip(",")
        from_the_button = [button, *after(everyone, button)]
        if from_the_button.index(name) < from_the_button.index(bigs[-1]):
            expected = "Waits for the button to pass"
        elif "just sat down" in question.setting:
            expected = "Posts a big blind"
        elif any(passed):
            expected = "Posts a big, and a dead small"
        else:
            expected = "Posts a dead small blind" if bigs[0] == name else "Comes in for nothing"
        assert chosen(question) == [expected], question.rows


def test_two_boards(size):
    for question in sample("two-boards", size):
        kind = pk.OmahaHoldemHand if question.setting.startswith("Omaha") else pk.StandardHighHand
        held = {r.label: "".join(c.card for c in r.cards) for r in question.rows if r.cards}
        winners = []
        for board in held.pop("First board"), held.pop("Second board"):
            hands = {name: kind.from_game(cards, board) for name, cards in held.items()}
            winners.append([name for name, hand in hands.items() if hand == max(hands.values())])
        if question.choices:
            assert chosen(question) == winners["second" in question.ask]
            continue
        (chip,), (pot,) = numbers(question.setting), numbers(question.rows[-1].value)
        assert pot % chip == 0
        button = re.search(r"(\w+) has the button", question.setting)[1]
        won = Counter()
        for number in range(pot // chip):  # deal the chips out one at a time
            tied = [name for name in after(list(held), button) if name in winners[number % 2]]
            won[tied[number // 2 % len(tied)]] += chip
        assert question.right == won[question.ask.split()[-1].rstrip("?")]


def test_the_chip_race(size):
    for question in sample("chip-race", size):
        old, new, *stack = numbers(question.setting)
        odd = [len(row.cards) or row.chips[1] % (new // old) for row in question.rows]
        prizes = floor(Fraction(sum(odd) * old, new) + Fraction(1, 2))
        if question.level == 1:
            assert question.right == prizes * new
            continue
        cards = [(card.card, row.label) for row in question.rows for card in row.cards]
        cards.sort(key=lambda each: ("AKQJT98765432".index(each[0][0]), "shdc".index(each[0][1])))
        winners = list(dict.fromkeys(name for _, name in cards))[:prizes]
        if question.choices:
            assert chosen(question) == sorted(winners)
            continue
        name = question.ask.split()[3]
        kept = stack[0] - old * sum(holder == name for _, holder in cards)
        assert kept % new == 0
        assert question.right == max(new, kept + (new if name in winners else 0))


def test_who_moves_tables(size):
    for question in sample("moving-tables", size):
        if question.level == 1:
            (seats,), sizes = (
                numbers(question.setting),
                [numbers(r.value)[0] for r in question.rows],
            )
            moves = 0
            while max(sizes) - min(sizes) > 1:
                shortest, *others, fullest = sorted(sizes)
                sizes, moves = [shortest + 1, *others, fullest - 1], moves + 1
            if sum(sizes) <= seats * (len(sizes) - 1):
                assert chosen(question) == ["A table is broken up"]
            else:
                assert chosen(question)[0].split()[0] == ("Nobody", "One", "Two")[moves]
            continue
        big = next(row for row in question.rows if "big blind" in row.value)
        order = [row.label.split(": ") for row in after(list(question.rows), big)]
        if question.level == 2:
            assert chosen(question) == [next(name for _, name in order if name != "empty")]
        else:
            assert chosen(question) == [next(seat for seat, name in order if name == "empty")]
