"""Each sentence gives the sums that it mentions as numbers."""

import re

import pytest
from msgspec.structs import replace

from dealerbox import evening as n
from dealerbox.games.stakes import MILE_END_STAKES
from dealerbox.hand.result import Result
from dealerbox.play import moment
from tests.support.evenings import after, called, deal, finish, play, table


@pytest.mark.parametrize(
    ("event", "text", "amounts"),
    [
        (n.SitOut("ann"), "Ann sits out", ()),
        (n.Arrive("Zoe", 9, 2500), "Zoe takes seat 9 with $25, cash", (2500,)),
        (n.Rebuy("ann", 500, owed=True), "Ann rebuys for $5, owed", (500,)),
        (n.CountChips("Ben", 1950), "Ben counts $19.50, $0.50 short", (1950, 50)),
        (n.CountChips("Ben", 2000), "Ben counts $20, as expected", (2000,)),
        (n.CashOut("Ben"), "Ben cashes out", ()),
        (n.CashOut("Ben", colours=(("blue", 9),)), "Ben cashes out $18", (1800,)),
        (n.CashOut("Cy", 2000), "Cy recounts: $20, not $21", (2000, 2100)),
        (n.CountCash(6000), "The cash box holds $60, not $63", (6000, 6300)),
        (n.Payment("ann", n.BOX, 70), "Ann pays the cash box $0.70", (70,)),
        (n.FundJackpot(-100), "Straight-flush jackpot: $1 taken out", (100,)),
        (n.PayJackpot(("Ann",)), "Straight-flush jackpot: $3 to Ann", (300,)),
        (
            n.ShareCarry(("Ann", "Ben")),
            "The carried pot of $0.10 goes to Ann ($0.10) and Ben ($0)",
            (10, 10, 0),
        ),
        (
            n.ResolveGap("equally", ("Ann", "Ben")),
            "The $1 missing is borne by Ann ($0.50) and Ben ($0.50)",
            (100, 50, 50),
        ),
        (n.SetStakes(MILE_END_STAKES), "Stakes: ante $0.10, blinds $0.10/$0.20", (10, 10, 20)),
    ],
)
def test_an_event(event, text, amounts):
    evening = play(table(3), net={"Ann": -10}, carry=10)
    evening = after(evening, n.FundJackpot(300), n.CashOut("Cy", 2100))
    assert n.event_sentence(evening, event) == n.Sentence(text, amounts)


def test_what_is_said_when_a_hand_ends():
    evening = deal(after(table(2, short_stack="pull"), n.SetPocket("Ann", 500)))
    evening = after(evening, n.Rebuy("Ann", 1000))
    assert n.waiting_sentences(evening) == (n.Sentence("Ann rebuys for $10, cash", (1000,)),)
    assert n.debt_sentences(finish(evening, {"Ann": -2300, "Ben": 2300})) == (
        n.Sentence("Ann owes Ben $3, pulled from the pot.", (300,)),
    )


def announced(evening, event):
    before = moment.Moment(evening)
    return moment.announcements(before, event, moment.after(before, event))


def test_announcements_carry_the_sums():
    (said,) = announced(table(), n.Rebuy("Ann", 500))
    assert (said.text, said.amounts) == ("Ann rebuys for $5, cash.", (500,))
    evening = after(deal(table(2)), n.Rebuy("Ann", 500))
    (said,) = announced(evening, n.End(Result((0, 0), ())))
    assert said.amounts == (500,)


@pytest.mark.parametrize("limit", ["game", "fixed", "spread", "pot", "no"])
@pytest.mark.parametrize("key", ["holdem", "razz", "two-card-guts", "caribbean-stud"])
def test_so_does_the_title_of_a_hand(key, limit):
    stakes = replace(MILE_END_STAKES, limit=limit, ante=30, small_bet=40, big_bet=80)
    evening = after(table(), n.SetStakes(stakes))
    title = announced(evening, n.next_hand(evening, *called(key)))[0]
    written = re.findall(r"\$\d+(?:\.\d\d)?", title.text)
    assert [evening.money(amount) for amount in title.amounts] == written
