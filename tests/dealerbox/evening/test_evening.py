import msgspec
import pytest

from dealerbox import evening as n
from dealerbox.games.house_rules import PRESETS, Rules, switched
from dealerbox.games.house_switches import GROUPS, SWITCHES
from dealerbox.games.stakes import Stakes
from dealerbox.hand.result import Holding
from dealerbox.hand.setup import Player
from dealerbox.refusal import Refusal
from tests.support.evenings import after, called, chips, deal, finish, play, posts, table


@pytest.mark.parametrize(
    ("event", "reason"),
    [
        (n.Arrive(" ann ", 9, 2000), "already in seat 1"),
        (n.Arrive("Zoe", 1, 2000), "Ann has seat 1"),
        (n.Arrive("Zoe", 13, 2000), "no seat 13"),
        (n.Arrive("Zoe", 9, 1990), r"minimum buy-in is \$20"),
        (n.Arrive("Zoe", 9, 2005), "cannot be made"),
        (n.Arrive("Zo\x07e", 9, 2000), "control character"),
        (n.Arrive("  ", 9, 2000), "at least one letter"),
        (n.Arrive("z" * 25, 9, 2000), "at most 24"),
        (n.Arrive("the CASH box", 9, 2000), "Choose another"),
        (n.Rebuy("Ann", 0), "more than nothing"),
        (n.Rebuy("Nobody", 100), "Nobody called"),
        (n.CashOut("Ann", 100, (("red", 1),)), r"come to \$0.50, not \$1"),
        (n.CashOut("Ann", colours=(("pink", 1),)), "no 'pink' chip"),
        (n.Payment(n.BOX, "Ann", 8010), r"holds only \$80"),
        (n.SetStakes(Stakes()), "the currency stays"),
    ],
)
def test_refusals_name_the_cause(event, reason):
    with pytest.raises(Refusal, match=reason):
        n.apply(table(), event)


def test_an_accent_is_the_same_however_it_was_typed():
    evening = after(table(), n.Arrive("Zoe\u0308", 9, 2000), n.Rebuy("ZO\u00cb", 100))
    assert (evening.guests[-1].name, evening.guests[-1].chips) == ("Zo\u00eb", 2100)


def test_comings_and_goings_wait_for_the_hand():
    events = n.Rebuy("Ann", 500), n.Arrive("Ed", 7, 2000), n.ChangeSeat("Ed", 2), n.CashOut("Cy")
    evening = after(deal(table()), *events)
    assert chips(evening) == [2000] * 4
    assert n.waiting_sentences(evening)[2].text == "Ed swaps seats with Ben"
    with pytest.raises(Refusal, match="Ben has seat 7"):
        n.apply(evening, n.Arrive("Flo", 7, 2000))
    evening = finish(evening, {"Cy": 300, "Ann": -300})
    assert chips(evening) == [2200, 2000, 0, 2000, 2000]
    assert (evening.guest("Cy").due, evening.guest("Ed").chair) == (2300, 2)


def test_the_deal_passes_left_over_the_broke_and_the_absent():
    evening = after(play(table(5), net={"Ben": -2000, "Ann": 2000}), n.SitOut("Cy"))
    assert posts(evening) == [("Ed", 10, 0), ("Ann", 20, 0), ("Di", 0, 0)]
    assert n.briefing(evening).lines == (
        "Di shuffles and deals.",
        "Ann cuts.",
        "Ben has no chips.",
        "Cy is sitting out.",
    )
    assert after(evening, n.Rebuy("Ben", 500)).dealer == 2


def test_dead_small_blind_then_dead_button():
    evening = after(play(table(5, button="dead")), n.CashOut("Cy"))  # Cy had the big blind
    assert posts(evening) == [("Di", 20, 0), ("Ed", 0, 0), ("Ann", 0, 0), ("Ben", 0, 0)]
    evening = play(evening)
    assert posts(evening) == [("Di", 10, 0), ("Ed", 20, 0), ("Ann", 0, 0), ("Ben", 0, 0)]
    assert evening.dealer == 2


def test_missed_blinds_outlast_a_game_with_antes():
    evening = play(play(after(play(table(6, button="dead")), n.SitOut("Di"))))
    evening = play(after(evening, n.SitIn("Di")), "seven-card-stud")
    assert ("Di", 20, 10) in posts(evening)
    assert "Di posts $0.20 live and $0.10 dead to come in." in (
        n.briefing(evening, *called("holdem")).lines
    )
    assert ("Di", 0, 0) in posts(after(play(evening), n.SetDealer("Ed")))
    waiting = after(evening, n.SitIn("Di", wait=True))
    assert "Di" not in [name for name, _, _ in posts(waiting)]
    assert ("Di", 20, 0) in posts(play(play(waiting)))


@pytest.mark.parametrize("button", ["pass", "dead"])
@pytest.mark.parametrize("leaver", ["Ann", "Ben"])
def test_nobody_has_the_big_blind_twice_running_heads_up(button, leaver):
    evening = after(play(table(3, button=button)), n.CashOut(leaver))
    assert posts(evening)[1] == ("Cy", 10, 0)
    assert posts(play(evening))[0] == ("Cy", 20, 0)


def test_the_dealer_sits_out_when_the_deck_is_short():
    evening, anaconda = table(8), called("anaconda")
    with pytest.raises(Refusal, match="At most 7"):
        n.next_hand(evening, *anaconda)
    assert n.surplus(evening, *anaconda) == ("Ann",)
    begin = n.next_hand(evening, *anaconda, sitting_out=("Ann",))
    assert [player.chair for player in begin.setup.players] == [2, 3, 4, 5, 6, 7, 8]
    assert finish(after(evening, begin)).dealer == 2


def test_a_void_hand_keeps_the_dealer_and_the_game():
    evening = play(table(), void=True, again=True)
    assert (evening.dealer, evening.hands) == (1, 0)
    with pytest.raises(Refusal, match="stays the same"):
        deal(evening, "razz")
    assert deal(after(evening, n.FreeCall()), "razz").hand_live


@pytest.mark.parametrize(
    ("game", "passed_out", "dealer"),
    [("jacks-or-better", "same", 1), ("jacks-or-better", "next", 2), ("two-card-guts", "same", 2)],
)
def test_a_carried_pot(game, passed_out, dealer):
    evening = play(table(passed_out=passed_out), game, {"Ann": -130}, carry=130, again=True)
    assert (evening.dealer, n.next_hand(evening, *called(game)).setup.carried) == (dealer, 130)
    with pytest.raises(Refusal, match="still in the middle"):
        n.apply(evening, n.CloseEvening())
    evening = after(evening, n.leaving_offers(evening, n.CashOut("Di"))[0].event, n.ShareCarry())
    assert [guest.net for guest in evening.guests] == [-100, 40, 30, 30]
    assert evening.must_call is None


def test_pulling_from_the_pot_becomes_a_debt_to_the_winners():
    evening = deal(after(table(short_stack="pull"), n.SetPocket("Ann", 505)))
    assert evening.live.begin.setup.players[-1] == Player("Ann", 1, 2500, credit=500)
    evening = finish(evening, {"Ann": -2300, "Di": -700, "Ben": 2000, "Cy": 1000})
    assert [entry.text for entry in evening.entries[-2:]] == [
        "Ann owes Ben $2, pulled from the pot",
        "Ann owes Cy $1, pulled from the pot",
    ]
    assert (chips(evening), evening.guest("Ann").pocket) == ([0, 3800, 2900, 1300], 205)


def test_the_jackpot_needs_five_natural_cards_and_lasts_between_evenings():
    def shown(cards, natural):
        holding = Holding(0, "", "", "straight_flush", tuple(cards.split()), natural=natural)
        return play(evening, holdings=(holding,))

    last = after(table(), n.CashOut("Ann", 1870), n.ResolveGap("jackpot"), n.CloseEvening())
    last = after(last, *n.settlement(last).payments)
    evening = after(n.Evening(), *n.opening(last), *n.same_again(last))
    assert (evening.jackpot, evening.cash_in_box, evening.colours) == (130, 8130, last.colours)
    assert n.jackpot_offer(shown("5h 6h 7h 8h 2c", False)) is None
    assert n.jackpot_offer(shown("5h 6h 7h", True)) is None
    evening = shown("5h 6h 7h 8h 9h", True)
    evening = after(evening, n.jackpot_offer(evening).event)
    assert (evening.jackpot, evening.guest("Ben").net) == (0, 130)


def test_the_house_and_a_games_jackpot_have_accounts_of_their_own():
    evening = deal(table(2), "caribbean-stud")
    evening = finish(evening, {"Ann": 400, "The house": -500}, jackpot=100)
    assert (evening.house, evening.jackpots) == (-500, (("Caribbean stud jackpot", 100),))
    with pytest.raises(Refusal, match=r"holds only \$1"):
        play(evening, "caribbean-stud", {"Ann": 110}, jackpot=-110)
    with pytest.raises(Refusal, match="not for the hand"):
        play(evening, "holdem", {"Ann": -10}, jackpot=10)
    stale = n.next_hand(evening, *called("caribbean-stud"))
    with pytest.raises(Refusal, match="Call the game again"):
        after(evening, n.FundJackpot(50, "Caribbean stud jackpot"), stale)


def test_the_last_orbit_counts_down_and_a_count_ends_an_estimate():
    evening = play(after(table(2), n.LastOrbit()), estimated=True)
    assert n.countdown(evening) == "Last orbit: 1 hand to go."
    assert n.countdown(play(evening)) == "The last orbit is over."
    evening = after(evening, n.CountChips("Ann", 1990))
    assert [guest.estimated for guest in evening.guests] == [False, True]


@pytest.mark.parametrize(
    ("event", "left"),
    [(n.CashOut("Di"), 2), (n.SitOut("Ben"), 2), (n.CashOut("Ann"), 3), (n.Rebuy("Di", 100), 3)],
)
def test_the_last_orbit_loses_a_hand_for_each_who_goes_before_dealing(event, left):
    evening = play(after(table(), n.LastOrbit()))  # Ann has dealt
    assert after(evening, event).hands_left == left


def test_so_it_does_for_one_who_goes_broke_or_leaves_during_a_hand():
    evening = after(deal(table()), n.LastOrbit(), n.CashOut("Ann"))
    assert finish(evening, {"Ben": 2000, "Cy": -2000}).hands_left == 2


def test_a_wrong_count_can_be_shared_without_one_who_has_been_paid_and_gone():
    evening = after(
        table(3), n.CashOut("Ann"), n.Payment(n.BOX, "Ann", 2000), n.CashOut("Ben", 1980)
    )
    offers = {offer.kind: offer for offer in n.gap_offers(evening)}
    assert offers["gap_among_unsettled"].label == "Share it among those still to settle"
    assert offers["gap_among_unsettled"].outcome == (
        "The $0.20 left over goes to Ben ($0.10) and Cy ($0.10)."
    )


def test_hands_do_not_make_the_evening_grow():
    evening = table()
    for _ in range(200):
        evening = play(evening, net={"Ann": 10, "Ben": -10})
    assert (len(n.ledger(evening)), chips(evening)) == (5, [4000, 0, 2000, 2000])


def test_chips_from_the_case():
    assert n.suggest_stack(table(), 2000) == (("white", 20), ("red", 16), ("blue", 5))
    case = n.Colour("white", 10, 100), n.Colour("green", 25, 100), n.Colour("blue", 100, 170)
    evening = after(table(0), n.SetColours(case))
    assert n.suggest_stack(evening, 2000, 10) == (("white", 10), ("green", 8), ("blue", 17))
    with pytest.raises(Refusal, match="each of 12 players"):
        n.suggest_stack(evening, 2000, 12)
    assert n.chip_warnings(evening) == (
        "A green chip ($0.25) cannot be changed into white chips ($0.10).",
    )


@pytest.mark.parametrize("field", msgspec.inspect.type_info(Rules).fields, ids=lambda f: f.name)
def test_every_house_rule_is_in_plain_words(field):
    switch = SWITCHES[field.name]
    offered = {choice.value for choice in switch.choices}
    used = {getattr(rules, field.name) for rules in PRESETS.values()}
    flag = (False, True) if isinstance(field.default, bool) else ()
    assert offered >= used | set(getattr(field.type, "values", flag))
    assert switch.group in GROUPS
    for choice in switch.choices:
        assert choice.words and choice.example.endswith(".")
        assert getattr(switched(Rules(), {field.name: choice.value}), field.name) == choice.value
