import msgspec
import pytest

from dealerbox import night as n
from dealerbox.games.house import PRESETS, Rules, switched
from dealerbox.games.stakes import Stakes
from dealerbox.games.switches import GROUPS, SWITCHES
from dealerbox.hand.result import Holding
from dealerbox.hand.setup import Player
from dealerbox.refusal import Refusal
from tests.night.evenings import after, called, chips, deal, finish, play, posts, table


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
        (n.SetStakes(Stakes()), "change what it is worth"),
    ],
)
def test_refusals_name_the_cause(event, reason):
    with pytest.raises(Refusal, match=reason):
        n.apply(table(), event)


def test_an_accent_is_the_same_however_it_was_typed():
    night = after(table(), n.Arrive("Zoe\u0308", 9, 2000), n.Rebuy("ZO\u00cb", 100))
    assert (night.guests[-1].name, night.guests[-1].chips) == ("Zo\u00eb", 2100)


def test_comings_and_goings_wait_for_the_hand():
    events = n.Rebuy("Ann", 500), n.Arrive("Ed", 7, 2000), n.ChangeSeat("Ed", 2), n.CashOut("Cy")
    night = after(deal(table()), *events)
    assert chips(night) == [2000] * 4
    assert n.waiting_lines(night)[2] == "Ed swaps seats with Ben"
    with pytest.raises(Refusal, match="Ben has seat 7"):
        n.apply(night, n.Arrive("Flo", 7, 2000))
    night = finish(night, {"Cy": 300, "Ann": -300})
    assert chips(night) == [2200, 2000, 0, 2000, 2000]
    assert (night.guest("Cy").due, night.guest("Ed").chair) == (2300, 2)


def test_the_deal_passes_left_over_the_broke_and_the_absent():
    night = after(play(table(5), net={"Ben": -2000, "Ann": 2000}), n.SitOut("Cy"))
    assert posts(night) == [("Ed", 10, 0), ("Ann", 20, 0), ("Di", 0, 0)]
    assert n.briefing(night).lines == (
        "Di shuffles and deals.",
        "Ann cuts.",
        "Ben has no chips.",
        "Cy is sitting out.",
    )
    assert after(night, n.Rebuy("Ben", 500)).dealer == 2


def test_dead_small_blind_then_dead_button():
    night = after(play(table(5, button="dead")), n.CashOut("Cy"))  # Cy had the big blind
    assert posts(night) == [("Di", 20, 0), ("Ed", 0, 0), ("Ann", 0, 0), ("Ben", 0, 0)]
    night = play(night)
    assert posts(night) == [("Di", 10, 0), ("Ed", 20, 0), ("Ann", 0, 0), ("Ben", 0, 0)]
    assert night.dealer == 2


def test_missed_blinds_outlast_a_game_with_antes():
    night = play(play(after(play(table(6, button="dead")), n.SitOut("Di"))))
    night = play(after(night, n.SitIn("Di")), "seven-card-stud")
    assert ("Di", 20, 10) in posts(night)
    assert "Di posts $0.20 live and $0.10 dead to come in." in (
        n.briefing(night, *called("holdem")).lines
    )
    assert ("Di", 0, 0) in posts(after(play(night), n.SetDealer("Ed")))
    waiting = after(night, n.SitIn("Di", wait=True))
    assert "Di" not in [name for name, _, _ in posts(waiting)]
    assert ("Di", 20, 0) in posts(play(play(waiting)))


@pytest.mark.parametrize("button", ["pass", "dead"])
@pytest.mark.parametrize("leaver", ["Ann", "Ben"])
def test_nobody_has_the_big_blind_twice_running_heads_up(button, leaver):
    night = after(play(table(3, button=button)), n.CashOut(leaver))
    assert posts(night)[1] == ("Cy", 10, 0)
    assert posts(play(night))[0] == ("Cy", 20, 0)


def test_the_dealer_sits_out_when_the_deck_is_short():
    night, anaconda = table(8), called("anaconda")
    with pytest.raises(Refusal, match="At most 7"):
        n.next_hand(night, *anaconda)
    assert n.surplus(night, *anaconda) == ("Ann",)
    begin = n.next_hand(night, *anaconda, sitting_out=("Ann",))
    assert [player.chair for player in begin.setup.players] == [2, 3, 4, 5, 6, 7, 8]
    assert finish(after(night, begin)).dealer == 2


def test_a_void_hand_keeps_the_dealer_and_the_game():
    night = play(table(), void=True, again=True)
    assert (night.dealer, night.hands) == (1, 0)
    with pytest.raises(Refusal, match="stays the same"):
        deal(night, "razz")
    assert deal(after(night, n.FreeCall()), "razz").hand_live


@pytest.mark.parametrize(
    ("game", "passed_out", "dealer"),
    [("jacks-or-better", "same", 1), ("jacks-or-better", "next", 2), ("two-card-guts", "same", 2)],
)
def test_a_carried_pot(game, passed_out, dealer):
    night = play(table(passed_out=passed_out), game, {"Ann": -130}, carry=130, again=True)
    assert (night.dealer, n.next_hand(night, *called(game)).setup.carried) == (dealer, 130)
    with pytest.raises(Refusal, match="still in the middle"):
        n.apply(night, n.CloseNight())
    night = after(night, n.leaving_offers(night, n.CashOut("Di"))[0].event, n.ShareCarry())
    assert [guest.net for guest in night.guests] == [-100, 40, 30, 30]
    assert night.must_call is None


def test_pulling_from_the_pot_becomes_a_debt_to_the_winners():
    night = deal(after(table(short_stack="pull"), n.SetPocket("Ann", 505)))
    assert night.live.begin.setup.players[-1] == Player("Ann", 1, 2500, credit=500)
    night = finish(night, {"Ann": -2300, "Di": -700, "Ben": 2000, "Cy": 1000})
    assert [entry.text for entry in night.entries[-2:]] == [
        "Ann owes Ben $2, pulled from the pot",
        "Ann owes Cy $1, pulled from the pot",
    ]
    assert (chips(night), night.guest("Ann").pocket) == ([0, 3800, 2900, 1300], 205)


def test_the_jackpot_needs_five_natural_cards_and_lasts_between_evenings():
    def shown(cards, natural):
        holding = Holding(0, "", "", "straight_flush", tuple(cards.split()), natural=natural)
        return play(night, holdings=(holding,))

    last = after(table(), n.CashOut("Ann", 1870), n.Bear("jackpot"), n.CloseNight())
    night = after(n.Night(), *n.opening(last), *n.same_again(last))
    assert (night.jackpot, night.cash_in_box, night.colours) == (130, 8130, last.colours)
    assert n.jackpot_offer(shown("5h 6h 7h 8h 2c", False)) is None
    assert n.jackpot_offer(shown("5h 6h 7h", True)) is None
    night = shown("5h 6h 7h 8h 9h", True)
    night = after(night, n.jackpot_offer(night).event)
    assert (night.jackpot, night.guest("Ben").net) == (0, 130)


def test_chair_zero_is_the_house_or_a_jackpot():
    night = after(table(2), n.FundJackpot(0, "Progressive"))
    begin = n.next_hand(night, *called("holdem"))
    players = (*begin.setup.players, Player("Bank", 0, 0), Player("Progressive", 0, 0))
    night = after(night, n.Begin(begin.call, msgspec.structs.replace(begin.setup, players=players)))
    night = finish(night, {"Ann": 400, "Bank": -500, "Progressive": 100})
    assert (night.house, night.jackpots) == (-500, (("Progressive", 100),))


def test_the_last_orbit_counts_down_and_a_count_ends_an_estimate():
    night = play(after(table(2), n.LastOrbit()), estimated=True)
    assert n.countdown(night) == "Last orbit: 1 hand to go."
    assert n.countdown(play(night)) == "The last orbit is over."
    night = after(night, n.CountChips("Ann", 1990))
    assert [guest.estimated for guest in night.guests] == [False, True]


@pytest.mark.parametrize(
    ("event", "left"),
    [(n.CashOut("Di"), 2), (n.SitOut("Ben"), 2), (n.CashOut("Ann"), 3), (n.Rebuy("Di", 100), 3)],
)
def test_the_last_orbit_loses_a_hand_for_each_who_goes_before_dealing(event, left):
    night = play(after(table(), n.LastOrbit()))  # Ann has dealt
    assert after(night, event).hands_left == left


def test_so_it_does_for_one_who_goes_broke_or_leaves_during_a_hand():
    night = after(deal(table()), n.LastOrbit(), n.CashOut("Ann"))
    assert finish(night, {"Ben": 2000, "Cy": -2000}).hands_left == 2


def test_a_wrong_count_can_be_shared_without_one_who_has_been_paid_and_gone():
    night = after(table(3), n.CashOut("Ann"), n.Payment(n.BOX, "Ann", 2000), n.CashOut("Ben", 1980))
    outcomes = {offer.label: offer.outcome for offer in n.bear_offers(night)}
    assert outcomes["Share it among those still to settle"] == (
        "The $0.20 left over goes to Ben ($0.10) and Cy ($0.10)."
    )


def test_hands_do_not_make_the_evening_grow():
    night = table()
    for _ in range(200):
        night = play(night, net={"Ann": 10, "Ben": -10})
    assert (len(n.ledger(night)), chips(night)) == (5, [4000, 0, 2000, 2000])


def test_chips_from_the_case():
    assert n.suggest_stack(table(), 2000) == (("white", 20), ("red", 16), ("blue", 5))
    case = n.Colour("white", 10, 100), n.Colour("green", 25, 100), n.Colour("blue", 100, 170)
    night = after(table(), n.SetColours(case))
    assert n.suggest_stack(night, 2000, 10) == (("white", 10), ("green", 8), ("blue", 17))
    with pytest.raises(Refusal, match="each of 12 players"):
        n.suggest_stack(night, 2000, 12)
    assert n.chip_warnings(night) == (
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
