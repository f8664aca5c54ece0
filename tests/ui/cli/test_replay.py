import json
import subprocess
import sys

import pytest

HAND = """\
variant = "NT"
antes = [0, 0]
blinds_or_straddles = [0.1, 0.2]
min_bet = 0.2
starting_stacks = [inf, 20.35]
players = ["Zoë", "Ben"]
actions = ["d dh p1 AsKd", "d dh p2 7c2d", "p2 cbr 0.7  # a steal", "p1 f"]
"""
FINISHED = {
    "status": "finished",
    "stacks": [None, 20.55],
    "pots": [0.4],
    "won": [0, 0.4],
    "ranks": ["", ""],
}


@pytest.fixture
def file(tmp_path):
    return tmp_path / "hand.phh"


@pytest.mark.parametrize(
    "saved",
    [
        HAND.encode(),
        HAND.replace("\n", "\r\n").encode("utf-8-sig"),
        ('["the only one"]\n' + HAND).encode(),
        HAND.replace("AsKd", "A♠ 10♦").replace("20.35", "20.350").encode(),
        HAND.replace("AsKd", "as, K♦").replace('"NT"', '"nt"').replace("p1 f", " P1  F ").encode(),
    ],
)
def test_a_hand_gives_the_same_reply_however_it_was_saved(dealerbox, file, saved):
    file.write_bytes(saved)
    status, out, _ = dealerbox("replay", file, "--json")
    assert (status, json.loads(out)) == (0, FINISHED)


def test_the_story_gives_reasons_and_no_hidden_card(dealerbox, file):
    file.write_text(HAND)
    _, out, _ = dealerbox("replay", file)
    assert "Ben opens: first after the blinds.\n  Ben raises to 0.70.\n  Zoë folds." in out
    assert not [card for card in ("As", "Kd", "7c", "2d") if card in out]


@pytest.mark.parametrize(
    ("old", "new", "position", "cause"),
    [
        ('"NT"', '"XX"', 0, "There is no game 'XX'"),
        ("min_bet = 0.2", "", 0, "needs `min_bet`"),
        ("min_bet = 0.2", 'min_bet = "two"', 0, "min_bet"),
        ("min_bet = 0.2", "min_bet = nan", 0, "not an amount"),
        ("[0, 0]", "[0]", 0, "`antes` must list all 2 players"),
        ("20.35", "-1", 0, "more than nothing"),
        ("players =", '_rules = "vegas"\nplayers =', 0, "no preset 'vegas'"),
        ("players =", "_house = { raise_cpa = 1 }\nplayers =", 0, "raise_cpa"),
        ("players =", '_call = { wild = ["one"] }\nplayers =', 0, "'one' cannot be wild"),
        ("AsKd", "AsKx", 1, "A card is misspelt"),
        ("cbr 0.7", "raises 0.7", 3, "is not one that PHH has"),
        *(("0.7", typed, 3, "no sign and no comma") for typed in ("$0.70", "0,7", "1,000", "1e9")),
        ("20.35", "1e999999999", 0, "more than the box can count"),
        ("20.35", "10_000_000_000_001", 0, "more than the box can count"),  # in cents
        ("20.35", "1e-999999999", 0, "more than 8 decimal places"),
        ("20.35", "20." + "0" * 40 + "1", 0, "more than 8 decimal places"),
        ("players =", "_house = { min_bet = true }\nplayers =", 0, "must be an amount"),
        ('"p1 f"', '"p1 f", "p2 cc"', 5, "The hand is over"),
    ],
)
def test_a_bad_hand_is_refused_and_the_others_still_run(dealerbox, file, old, new, position, cause):
    file.write_text(f"[bad]\n{HAND.replace(old, new)}\n[good]\n{HAND}")
    status, out, _ = dealerbox("replay", file, "--json")
    bad, good = map(json.loads, out.splitlines())
    assert (status, bad["status"], bad["refused_at"], good) == (1, "refused", position, FINISHED)
    assert cause in bad["message"]
    assert len(bad["stacks"]) == 2


@pytest.mark.parametrize(("saved", "cause"), [(None, "No such file"), (b"", "no hand")])
def test_a_file_that_cannot_be_read_is_named(dealerbox, file, saved, cause):
    if saved is not None:
        file.write_bytes(saved)
    status, out, err = dealerbox("replay", file, "--json")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert str(file) in err and cause in err


def test_hands_pasted_below_one_with_no_header_are_not_lost(dealerbox, file):
    file.write_text(f"{HAND}[_house]\nraise_cap = 4\n[second]\n{HAND}")
    assert (
        list(map(json.loads, dealerbox("replay", file, "--json")[1].splitlines())) == [FINISHED] * 2
    )


def test_hands_of_one_file_keep_their_own_rules(dealerbox, file):
    short = HAND.replace("cbr 0.7", "cbr 0.21")
    file.write_text(f"[a]\n{short}[b]\n{short}_rules = 'mile-end'\n[c]\n{short}")
    replies = map(json.loads, dealerbox("replay", file, "--json")[1].splitlines())
    assert [reply["status"] for reply in replies] == ["refused", "finished", "refused"]


def test_thirteen_players_are_too_many(dealerbox, file):
    file.write_text(HAND.replace("[inf, 20.35]", str([20] * 13)))
    assert "must list 2 to 12 players, not 13" in dealerbox("replay", file)[1]


def test_a_preset_can_be_given_for_every_hand(dealerbox, file):
    file.write_text(HAND.replace("cbr 0.7", "cbr 0.21"))
    assert dealerbox("replay", file)[0] == 1
    assert dealerbox("replay", file, "--rules", "mile-end")[0] == 0


def test_the_commands_do_not_import_kivy():
    check = (
        "import sys, ui.cli; ui.cli.app(['--help'], standalone_mode=False); "
        "sys.exit('kivy' in sys.modules or 'ui.cli.train' not in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
