"""The blocks as a user writes them in a game file: rule cards, judging, and mistakes."""

# ruff: noqa: E501 (a case is easier to check on one line)

import pytest

DRAW = 'steps = [{ do = "deal", faces = "DDDDD" }, { do = "bet" }]\n'
FLOP = 'steps = [{ do = "deal", faces = "DDDD" }, { do = "deal", board = 5 }, { do = "bet" }]\n'
DIE = '{ do = "chance", by = "die", outcomes = [%s] }'
LOW, HIGH = (
    '{ name = "a", label = "A", on = [1, 2, 3] }',
    '{ name = "b", label = "B", on = [4, 5, 6] }',
)


@pytest.fixture
def mine(dealerbox, home):
    def run(text, command, *words):
        (home / "games").mkdir(exist_ok=True)
        (home / "games" / "mine.toml").write_text(f'name = "Mine"\n{text}')
        _, out, err = dealerbox(command, "mine", *words)
        return " ".join((out + err).split())

    return run


def test_the_games_from_hole_is_about_five_card_hands_and_the_rule_card_says_so(mine):
    text = FLOP + 'from_hole = 2\nshares = [{ scale = "high" }, { scale = "badugi" }]'
    card = mine(text, "games")
    assert "High: exactly 2 from the hand and 3 from the board. Low: any cards." in card
    said = mine(text, "judge", "Ac 2d 3h 4s", "5c 6c Kh Kd", "--board", "9c Tc Qc Jd 8c")
    assert "Hand 1, low: a 4-3-2-A badugi" in said


@pytest.mark.parametrize(
    ("shares", "words"),
    [
        ('{ scale = "27" }', "the bug, which is the lowest rank that the hand lacks."),
        ('{ scale = "high" }', "the bug, which is an ace, or fills a straight or a flush."),
        ('{ scale = "high" }, { scale = "a5" }', "a flush. For low it is the lowest rank that"),
        ('{ scale = "badugi" }', "the hand lacks, in a suit that it lacks."),
        ('{ scale = "points" }', "the bug, which counts as an ace."),
    ],
)
def test_a_rule_card_says_what_the_bug_is_in_each_kind_of_hand(mine, shares, words):
    text = DRAW + f'wilds = [{{ cards = ["Jk"], power = "bug" }}]\nshares = [{shares}]'
    assert words in mine(text, "games")


@pytest.mark.parametrize(
    ("text", "said", "unsaid"),
    [
        (DRAW + 'ranks = "6789TJQKA"\nshares = [{ scale = "short-deck" }]', "A-6-7-8-9 is", "below"),
        (DRAW + 'ranks = "789TJQKA"\nshares = [{ scale = "short-deck" }]', "a flush beats", "A-6"),
        (DRAW + 'shares = [{ scale = "short-deck" }]', "no card below a six", "(a full"),
        (DRAW + 'ranks = "2468TQA"\nshares = [{ scale = "27" }]', "flushes count", "straight"),
        (DRAW + 'ranks = "2468TQ"\nshares = [{ scale = "three-card" }]', "beats a flush", "straight"),
        (DRAW + 'ranks = "89TJQKA"\nshares = [{ extra_hands = ["big_dog", "little_dog"] }]', "big dog", "little"),
        (DRAW.replace("DDDDD", "DDD") + 'shares = [{ scale = "a6" }]', "aces are low", "straight"),
    ],
)  # fmt: skip
def test_a_rule_card_names_only_what_the_cards_can_make(mine, text, said, unsaid):
    card = mine(text, "games")
    assert said in card
    assert unsaid not in card


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (DRAW + 'shares = [{ scale = "a5", least = "flush" }]', "which are for a high scale"),
        (DRAW + 'shares = [{ fallback = "27" }]', "nothing that a hand could fail"),
        (DRAW + "shares = [{ ace_high = true }]", "only for a low"),
        (DRAW + "shares = [{ last_resort = true }]", "no way to win the pot"),
        (DRAW + "shares = [{ from_hole = [2, 5] }]", "too few cards for exactly 2"),
        (DRAW + 'shares = [{ scale = "points", points = { values = { 10 = 1 } } }]', "T for ten"),
        (DRAW + 'shares = [{ scale = "points", points = { aim = 7.25 } }]', "multiple of 0.5"),
        (DRAW + "out = [{ cards = [1] }]", "names board card 1, but deals only 0"),
        (FLOP + "lines = [" + "[1, 2, 3]," * 65 + "]", "at most 64"),
        (FLOP.replace("board = 5", "board = 10"), "more than 13 cards to choose from"),
        (FLOP.replace("board = 5", "board = 5, at = [[1, 1]]"), "one place in `at` for each"),
        (f"steps = [{DIE % f'{LOW}, {HIGH}'.replace(', 6', '')}]", "exactly one outcome on [6]"),
        (f'steps = [{{ do = "bet", when = "a" }}, {DIE % f"{LOW}, {HIGH}"}]', "only after it"),
        (f'steps = [{DIE % f"{LOW}, {HIGH}"}]\nshares = [{{ when = "a" }}]', "That is on b."),
        (DRAW.replace('"bet"', '"offer", offers = [{ face = "U" }], repeat = true'), "repeats"),
        (DRAW.replace('"bet"', '"bet", opener = "ahead"'), "must follow an `overtake`"),
    ],
)
def test_a_mistake_in_a_block_is_named(mine, text, cause):
    assert cause in mine(text, "games")


@pytest.mark.parametrize(
    ("points", "hands", "verdict"),
    [
        ('aim = 21, over = "busts"', ["Kc Qd 2h", "2c 3d 4h"], "Hand 2 wins the pot."),
        ("aim = 21", ["Kc Qd 2h", "Kd Qh"], "Ties with Hand 2."),
        ('aim = 21, ties = "fewest-cards"', ["Kc 5d 5h", "Kd Qh"], "Hand 2 wins the pot."),
    ],
)
def test_points_going_over_and_ties(mine, points, hands, verdict):
    text = DRAW + f'shares = [{{ scale = "points", points = {{ {points} }} }}]'
    assert verdict in mine(text, "judge", *hands)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["indian poker", "Kd", "As"], "Hand 2 wins the pot. Beats king high."),
        (["razz", "Ann=Kd", "Ben=As"], "Ben wins the pot."),
        (["plo8", "Ac 2d Kh Js", "--board", "3h 4d 7c Ts Qh"], "low: 7-4-3-2-A"),
        (["7/27", "Ac Ad 5s", "7c Td", "--declared", "both,low"], "Hand 1 wins half for high."),
        (["binglaha", "Ac 2d Kh Js", "--board", "3h 4d 7c Ts Qh"], "split (High-low, eight or"),
        (["binglaha", "Ac 2d Kh Js", "--board", "3h 4d 7c Ts Qh", "--option", "split"], "7-4-3-2-A"),
        (["wonky-donkey", "Ah 4c", "--board", "2h 6h 9s Jh Kh"], "an ace-high flush"),
        (["chowaha", "Ah 4c", "--board", "2h 6h 9s Jh Kh"], "has 12 cards, not 5"),
    ],
)  # fmt: skip
def test_judge_knows_the_mixed_games(dealerbox, words, said):
    assert said in "".join(dealerbox("judge", *words)[1:])
