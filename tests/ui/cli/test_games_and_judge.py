import re

import pytest
import tomli_w

from dealerbox.games.catalogue import Catalogue
from dealerbox.games.validation import check_game
from tests.support.outside import ROOT
from tests.support.written_hands import deal, fields


def own_game(home, name, text):
    (home / "games").mkdir(exist_ok=True)
    (home / "games" / name).write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))


@pytest.mark.parametrize("key", Catalogue().keys())
def test_every_game_is_listed_and_has_a_rule_card(dealerbox, key):
    assert re.search(f"^{key} ", dealerbox("games")[1], re.MULTILINE)
    status, out, _ = dealerbox("games", key)
    assert (status, out.splitlines()[0]) == (0, Catalogue().game(key).name)


@pytest.mark.parametrize("key", Catalogue().keys())
def test_every_game_that_ships_would_pass_as_a_users_own(key):
    check_game(Catalogue().game(key))


def test_a_rule_card_follows_the_data(dealerbox):
    card = " ".join(dealerbox("games", "Razz")[1].split())
    assert "Deal 2 down and 1 up. Small bet: the high card brings it in" in card
    assert "Big bet: the lowest board starts" in card


def test_the_manuals_example_game_plays(dealerbox, home, tmp_path):
    example = re.search(r"```toml\n(.*?)```", (ROOT / "docs/game-files.md").read_text(), re.DOTALL)
    own_game(home, "Lazy Sevens.toml", example[1])
    assert "Lazy sevens: pot limit, up to 12 players" in dealerbox("games")[1]
    actions = deal("7cAsKd", "2c3d4h") + "p1 cc, p2 cc, d db AdAh, p1 cbr 2, p2 cc, d db 5s6c,"
    hand = fields(
        "lazy-sevens", [100, 100], actions + "p1 cc, p2 cc, p1 sm -, p2 sm -", ante=1, min_bet=1
    )
    (tmp_path / "hand.phh").write_text(tomli_w.dumps(hand))
    story = dealerbox("replay", tmp_path / "hand.phh")[1]
    assert "Player 1 wins 3 for high with four aces" in story
    assert "Player 2 wins 3 for low with 5-4-3-2-A" in story


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            'name = "X"\nsteps = [{ do = "deal", fases = "D" }]',
            "unknown field `fases` - at `$.steps[1]`",
        ),
        ('name = "X"\nsteps = [{ do = "shuffle" }]', "'shuffle'"),
        ('name = "X"\nsteps = [{ do = "pass", count = 2 }]', "Step 1 of X passes more"),
        (
            'name = "X"\nsteps = [{ do = "deal", faces = "D", when = "big" }]',
            "'big' is used but not listed",
        ),
        ('name = "X"\nsteps = [{ do = "deal", faces = "DD" }]\nfrom_hole = 2', "too few cards"),
        ('name = "X', "Unterminated"),
        ('name = "X"\nsteps = [{ do = "deal", faces = "ddu" }]', "a D for each card down"),
        ('name = "X"\nsteps = [{ do = "bet", openers = "10" }]', "with T for ten"),
        ('name = "X"\nsteps = [{ do = "bet" }]\nshares = [{ scale = 27 }]', "Expected `str`"),
        ('name = "\\u001b[2J"\nsteps = [{ do = "bet" }]', "no control character"),
        ("name = " + "[" * 1500, "nested too deep"),
    ],
)
def test_a_mistake_in_a_game_file_is_named_and_hides_no_other_game(dealerbox, home, text, cause):
    own_game(home, "mine.toml", text)
    status, out, err = dealerbox("games")
    assert (status, "seven-card-stud" in out) == (2, True)
    assert "mine.toml" in err and cause in err


@pytest.mark.parametrize("hand", ["Ann=Ah 10h", "Ann: ah,th", "Ann=A♥ T♥️", "Ann=AhTh"])
def test_judge_takes_cards_as_people_type_them(dealerbox, hand):
    status, out, _ = dealerbox("judge", "holdem", hand, "Ben=Kd Ks", "--board", "2h 5h 9h Kc 3c")
    assert (status, out.splitlines()) == (
        0,
        [
            "Ann: an ace-high flush (Ah Th 9h 5h 2h)",
            "Ben: three kings (Ks Kd Kc 9h 5h)",
            "Ann wins the pot. Beats three kings.",
        ],
    )


@pytest.mark.parametrize(
    ("arguments", "line"),
    [
        ("straight-poker JcTd8h7sJk AcAdAh4s2c --bug Jk", "plays as a nine"),
        ("straight-poker 7c5d4h3s2c Ac5h4d3c2d --low 27", "Hand 1 wins the pot"),
        ("straight-poker 7c5d4h3s2c Ac5h4d3c2d --low 2-7", "Hand 1 wins the pot"),
        ("straight-poker 7c5d4h3s2c KcKh4d3c2d --showdown Hi-Lo", "Hand 1 wins half for low"),
        ("straight-poker 7c5d4h3s2c KcKh4d3c2d --declared high,low", "Hand 2 wins half for low"),
        ("straight-poker KcKh4d3c2d AcAh9d8c7d --wild Deuces", "Hand 1: three kings"),
        ("straight-poker KcKh4d3c2d AcAh9d8c7d --wild 2 --wild 3", "Hand 1: four kings"),
        ("straight-poker 7c6d5h3s2c AcKdQhJsTc --extra all", "Hand 1 wins the pot"),
        ("omaha-eight Ac2cKcKd Ad2dQcJd --board 3h5d8sKh9s", "Hand 2 wins 1/4 for low"),
        (
            "straight-poker As2d3c4h5s Kh9h7h3h2h --showdown high-low --declared both,high",
            "Hand 2 wins the pot",
        ),
        ("high-chicago QsKd2h3h9cJd4c AcAdAsKs5c6c8d", "Hand 1 wins half for spade"),
    ],
)
def test_judge_follows_the_call(dealerbox, arguments, line):
    assert line in dealerbox("judge", *arguments.split())[1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("holdem AhKh AhQd", "already in Hand 1's hand"),
        ("holdem Ah1h KdKs", "'Ah1h' is not a card"),
        ("holdem Ah Kh", "Put each hand in quotes"),
        ("omaha AhKhQhJh 2c3c4c5c", "has 3 to 5 cards, not 0"),
        ("holdem AhKhQh 2c3c", "has 2 cards, but Hand 1 has 3"),
        ("short-deck Ah2h KdKs", "not in this game's deck"),
        ("holdem AhKh QdQs --low best", "--low is a5, a6 or 27, not 'best'"),
        ("holdem AhKh QdQs --qualifier 7", "--qualifier is 8 or 9"),
    ],
)
def test_judge_refuses_what_cannot_be(dealerbox, arguments, cause):
    status, out, err = dealerbox("judge", *arguments.split())
    assert (status, out, cause in err) == (2, "", True), err


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("guts", "Did you mean three-card-guts or two-card-guts?"),
        ("badougi", "Did you mean badugi?"),
        ("whist", "`dealerbox games` lists them."),
    ],
)
def test_an_unknown_game_gets_the_nearest_names(dealerbox, typed, hint):
    assert dealerbox("games", typed)[2] == f"dealerbox: There is no game {typed!r}. {hint}\n"
