import pytest

from dealerbox.refusal import Refusal
from dealerbox.sensing import decks as d
from dealerbox.sensing.decks import Decks

ACE = "04A3C6CAE26180"


def whole(name="blue", jokers=1, decks=None, first=0):
    decks, number = decks or Decks(), first
    while slot := d.next_slot(decks, name, jokers):
        decks = d.enrol(decks, name, slot, f"04{(number := number + 1):04X}D2286B85")
    return decks


def test_prompts_enrol_a_whole_deck_that_survives_saving(tmp_path):
    decks = d.weigh_colour(d.enrol_chip(whole(), "E004010203040506", 25), "white", 231, 20)
    d.save(decks, tmp_path / "decks.toml")
    assert d.load(tmp_path / "decks.toml") == decks
    assert len(decks.decks["blue"]) == 53
    assert decks.cards()["040035D2286B85"] == ("blue", "Jk")
    assert decks.grams_of("White") == decks.grams_of("red") == 11.55


def test_a_file_typed_by_hand_is_read_like_a_clean_one(tmp_path):
    path = tmp_path / "decks.toml"
    cards = """
        as = "04:a3:c6:ca:e2:61:80"
        10h = "04 00 00 01"
        "K♦" = "0x04, 0x00, 0x00, 0x02"
        Joker = "04-00-00-03"
        "joker 2" = "04000004"
    """
    path.write_text(f'[decks.blue]{cards}\n[chips]\n"04:00:00:0a" = 25', encoding="utf-8")
    blue = {"As": ACE, "Th": "04000001", "Kd": "04000002", "Jk1": "04000003", "Jk2": "04000004"}
    assert d.load(path) == Decks({"blue": blue}, {"0400000A": 25})


@pytest.mark.parametrize(
    ("text", "key", "cause"),
    [
        ('[decks.blue]\nAx = "04A3C6CA"', "decks.blue.Ax", "not a card"),
        ("[decks.blue]\nAs = 12345678", "decks.blue.As", "hex in quotes"),
        (f'[decks.a]\nAs = "{ACE}"\n[decks.b]\nKd = "{ACE}"', "decks.b.Kd", "ace of spades"),
        (f"[chips]\n{ACE} = 0.25", f"chips.{ACE}", "whole number"),
        ('[decks.a]\nTh = "04000001"\n10h = "04000002"', "decks.a.10h", "ten of hearts twice"),
        ("[chips]\n0400000A = 25\n0400000a = 5", "chips.0400000a", "already a chip"),
        ('[chips]\n0400000A = "$1.50"', "chips.0400000A", "whole number"),
        (f"[chips]\n0400000A = {10**15 + 1}", "chips.0400000A", "whole number"),
        (f"[chip_grams]\nred = {10**400}", "chip_grams.red", "from 2 to 60"),
        ('[chip_grams]\n"\\u001b" = "11,5"', "chip_grams.\\x1b", "like 11.5"),
        ("[chip_grams]\nred = nan", "chip_grams.red", "from 2 to 60"),
        ("deck = 1", "deck", "no such key"),
        ("decks = 1", "decks", "must be a table"),
    ],
)
def test_a_mistake_gets_the_file_the_key_and_the_cause(tmp_path, text, key, cause):
    path = tmp_path / "decks.toml"
    path.write_text(text)
    with pytest.raises(Refusal) as refusal:
        d.load(path)
    assert str(refusal.value).startswith(f"{path}: {key}: ")
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("uid", "cause"),
    [
        (ACE, "already the ace of spades"),
        ("8804A3C6", "cut short"),  # cefn/micropython-mfrc522#2
        ("CAC6A304", "cut short"),  # as keyboard wedges type it
        ("8061E2CAC6A304", "opposite byte order"),
    ],
)
def test_the_same_tag_in_any_spelling_is_refused_and_explained(uid, cause):
    with pytest.raises(Refusal, match=cause):
        d.enrol(Decks({"blue": {"As": ACE}}), "blue", "2s", uid)


def test_two_cards_that_a_truncating_reader_cannot_tell_apart():
    decks = d.enrol(Decks(), "blue", "As", "8804A3C6")  # a real UID may start with 88
    with pytest.raises(Refusal, match="only the start of a seven-byte UID"):
        d.enrol(decks, "blue", "2s", "8804A3C6")


def test_a_damaged_card_is_replaced():
    decks = d.enrol(whole(), "blue", "As", ACE)
    assert decks.cards()[ACE] == ("blue", "As")
    assert "040001D2286B85" not in decks.cards()


def test_checking_a_deck():
    decks = whole("red", 0, whole(jokers=0), first=100)
    blue = decks.decks["blue"]
    assert d.check_deck(decks, "blue", blue.values()).complete
    seen = [uid for slot, uid in blue.items() if slot != "Kd"] + [decks.decks["red"]["Kd"], ACE]
    assert d.check_deck(decks, "blue", seen).text == (
        "Not seen: the king of diamonds. Take out the king of diamonds of the red deck. "
        "1 tag not in any deck."
    )
