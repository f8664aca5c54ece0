"""Each habit with cards, by what it does on the felt. Each test gives tidy people just that one."""

import pytest

from dealerbox.hand import events as ev
from tests.support.watched_felt import Watched, script_of, tidy_but

STUD, HOLDEM = "seven-card-stud", "holdem"


def play(game, *, table="full", beep_s=0.25, fold=0.0, **habits):
    return Watched(script_of(game, fold=fold), tidy_but(**habits), table=table, beep_s=beep_s)


def folded(hand):
    """For each fold: when it was known, the seat's zone, and its down cards."""
    folds = [(f"seat-{event.seat + 1}", at) for event, _, at in hand.moves(ev.Fold)]
    assert folds
    return [(at, zone, [c for z, c in hand.dealt("D") if z == zone]) for zone, at in folds]


def test_an_up_card_lies_on_the_reader_until_just_after_the_beep_and_then_goes_to_its_seat():
    hand = play(STUD)
    assert len(hand.dealt("U")) == 12
    for zone, card in hand.dealt("U"):
        assert hand.route(card) == ["public", zone]
        assert 0.3 < hand.stays[card][0].seconds < 0.7
        assert hand.players.face_up[card] == hand.stays[card][0].came
    assert {each.beeped for each in hand.players.landed if each.how == "U"} == {True}


def test_with_no_beep_a_card_lies_there_for_about_a_second():
    hand = play(STUD, beep_s=99)
    assert all(1.0 <= hand.stays[card][0].seconds <= 1.4 for _, card in hand.dealt("U"))
    assert {each.beeped for each in hand.players.landed if each.how == "U"} == {False}


def test_a_down_card_is_face_up_only_from_when_it_is_shown_on_the_reader():
    hand = play(STUD)
    for zone, card in hand.dealt("D"):
        assert hand.route(card) == [zone, "public", zone]
        assert hand.players.face_up[card] == hand.stays[card][1].came


def test_the_board_goes_on_its_antennas_or_else_over_the_reader():
    hand = play(HOLDEM)
    routes = [hand.route(card) for _, card in hand.dealt("U", board=True)]
    assert routes == [["board"], ["board"], ["board-2"], ["board-2"], ["board-3"]]
    hand = play(HOLDEM, table="one-reader")
    assert [hand.route(card)[0] for _, card in hand.dealt("U", board=True)] == ["public"] * 5


def test_a_face_down_board_is_face_up_only_as_each_card_is_turned_on_the_reader():
    hand = play("cincinnati")
    for _, card in hand.dealt("D", board=True):
        down, turned, back = hand.stays[card]
        assert (turned.zone, back.zone) == ("public", down.zone)
        assert hand.players.face_up[card] == turned.came


@pytest.mark.parametrize(
    ("habit", "stays_before_the_show"), [("peeks", 2), ("holds_cards", 1), ("catches_cards", 0)]
)
def test_players_lift_their_cards(habit, stays_before_the_show):
    hand = play(HOLDEM, **{habit: 1.0})
    for zone, card in hand.dealt("D"):
        assert hand.route(card) == [zone] * stays_before_the_show + ["public", zone]
        assert hand.stays[card][0].seconds <= 1.0


def test_players_look_again():
    hand = play(HOLDEM, peeks_again=1.0)
    assert all(hand.route(card).count(zone) > 3 for zone, card in hand.dealt("D"))


def test_a_card_pitched_short_arrives_late_and_out_of_order():
    hand = play(STUD, pitches_short=1.0)
    assert all(hand.stays[c][1].came - hand.stays[c][0].left >= 0.7 for _, c in hand.dealt("U"))
    seats = [zone for _, zone, _ in hand.arrivals if zone != "public"]
    assert seats[:9] != ["seat-1", "seat-2", "seat-3"] * 3


def test_a_heap_is_pulled_in_after_the_up_cards():
    hand = play(STUD, deals_a_heap=1.0)
    assert {card for _, _, card in hand.arrivals[:6]} == {
        each.card for each in hand.players.landed[6:9]
    }
    assert all(hand.route(card)[0] == zone for zone, card in hand.dealt("D"))


def test_up_cards_all_cross_the_reader_before_any_reaches_a_seat():
    zones = [zone for _, zone, _ in play(STUD, spreads_later=1.0).arrivals]
    assert zones[6:9] == ["public"] * 3
    assert sorted(zones[9:12]) == ["seat-1", "seat-2", "seat-3"]


def test_the_deal_goes_round_a_card_at_a_time_or_in_packets():
    assert [zone[-1] for _, zone, _ in play(HOLDEM).arrivals[:6]] == list("123123")
    hand = play(HOLDEM, deals_packets=1.0)
    assert [zone[-1] for _, zone, _ in hand.arrivals[:6]] == list("112233")
    assert max(hand.gaps_between_cards(6)[::2]) <= 0.2


def test_a_dealer_is_fast_or_chats():
    assert all(0.4 <= gap <= 1.0 for gap in play("omaha").gaps_between_cards(12))
    assert max(play("omaha", deals_fast=1.0).gaps_between_cards(12)) <= 0.3
    assert max(play("omaha", chats=1.0).gaps_between_cards(12)) >= 10


def test_a_down_card_skims_the_reader():
    hand = play(HOLDEM, skims_reader=1.0)
    for zone, card in hand.dealt("D"):
        assert hand.route(card)[:2] == ["public", zone]
        assert 0 < hand.stays[card][0].seconds <= 0.2
        assert hand.players.face_up[card] > hand.stays[card][1].came


def test_an_up_card_misses_the_reader():
    hand = play(STUD, misses_reader=1.0)
    for zone, card in hand.dealt("U"):
        assert hand.route(card) == [zone]
        assert hand.players.face_up[card] == hand.stays[card][0].came
    assert {each.beeped for each in hand.players.landed if each.how == "U"} == {None}


@pytest.mark.parametrize("place", ["muck", "board", "seat", "reader"])
def test_burns_and_the_stub_lie_on_antennas_and_are_never_face_up(place):
    zone = "public" if place == "reader" else place
    burnt = play(HOLDEM, **{f"burn_on_{place}": 1.0})
    assert len(burnt.strays()) == 3
    stub = play(HOLDEM, **{f"stub_on_{place}": 1.0})
    assert len(stub.strays()) >= 4
    for hand in (burnt, stub):
        assert all(stay.zone.startswith(zone) and stay.seconds >= 2 for stay in hand.strays())
        assert hand.players.face_up.keys() == hand.script.public_cards()
    assert not play(HOLDEM).strays()


def test_a_tidy_fold_lies_on_the_muck_for_two_seconds():
    hand = play(HOLDEM, fold=0.5)
    for at, zone, cards in folded(hand):
        for card in cards:
            assert hand.route(card) == [zone, "muck"]
            assert hand.stays[card][1].came == at and 1.5 <= hand.stays[card][1].seconds <= 2.6
            assert card not in hand.players.face_up


def test_a_fold_is_flicked_over_the_muck():
    hand = play(HOLDEM, fold=0.5, flicks_over_muck=1.0)
    assert all(hand.stays[card][1].seconds <= 0.6 for *_, cards in folded(hand) for card in cards)


@pytest.mark.parametrize("habit", ["folds_in_place", "folds_forward"])
def test_a_fold_reaches_the_muck_only_with_the_sweep(habit):
    hand = play(HOLDEM, fold=0.5, **{habit: 1.0})
    sweeps = [at for at, _, chips in hand.loads if chips < 0]
    for at, _, cards in folded(hand):
        at_the_seat, on_the_muck = hand.stays[cards[0]]
        assert on_the_muck.came > at and on_the_muck.came in sweeps
        assert at_the_seat.left == (at if habit == "folds_forward" else on_the_muck.came)


def test_a_fold_lands_on_the_board():
    hand = play(HOLDEM, fold=0.5, folds_onto_board=1.0)
    for _, zone, cards in folded(hand):
        assert [each[:5] for each in hand.route(cards[0])] == [zone[:5], "board", "muck"]


def test_a_fold_comes_before_the_move_that_it_should_follow():
    hand = Watched(script_of(HOLDEM, seats=5, fold=0.5), tidy_but(folds_early=1.0))
    early = [
        at
        for at, _, cards in folded(hand)
        if hand.stays[cards[0]][1].came < hand.known_at[hand.known_at.index(at) - 1]
    ]
    assert early


@pytest.mark.parametrize("habit", ["all_table_hands", "tables_hand"])
def test_hands_are_tabled_at_the_seat(habit):
    hand = play(HOLDEM, holds_cards=1.0, **{habit: 1.0})
    for zone, card in hand.dealt("D"):
        assert hand.route(card) == [zone, zone]
        assert hand.players.face_up[card] == hand.stays[card][1].came
    assert [each.beeped for each in hand.players.landed if each.how == "show"] == [None] * 6


@pytest.mark.parametrize(("game", "first_zone"), [(HOLDEM, "board"), (STUD, "public")])
def test_a_rabbit_hunt_comes_after_the_end(game, first_zone):
    hand = play(game, fold=1.0, hunts_rabbits=1.0)
    assert min(hand.strays(), key=lambda stay: stay.came).zone == first_zone
    assert all(stay.came > hand.known_at[-1] for stay in hand.strays())
    rabbits = hand.players.face_up.keys() - hand.script.public_cards()
    assert len(rabbits) == {HOLDEM: 5, STUD: 2}[game]
    assert not rabbits & {each.card for each in hand.players.landed}


def test_a_misdeal_is_gathered_up_and_the_script_is_dealt_after_a_shuffle():
    hand = play(HOLDEM, misdeals=1.0)
    assert hand.players.misdeals == 1
    gaps = hand.gaps_between_cards(7)
    wrong = next(number for number, gap in enumerate(gaps, 1) if gap > 8)
    again = hand.arrivals[wrong : wrong + 6]
    assert wrong >= 2 and sorted(each[1:] for each in again) == sorted(hand.dealt("D"))
    assert all(hand.stays[card][0].left < again[0][0] - 8 for *_, card in hand.arrivals[:wrong])
    assert [each.how for each in hand.players.landed].count("D") == 6


def test_discards_go_to_the_muck_and_standing_pat_is_a_press():
    hand = play("deuce-to-seven-triple-draw")
    draws = hand.moves(ev.Discard)
    assert {bool(event.cards) for event, _, _ in draws} == {True, False}
    for event, _, at in draws:
        assert all((at, "muck", card) in hand.arrivals for card in event.cards)
        assert ((at, f"seat-{event.seat + 1}", "call") in hand.presses) == (not event.cards)


def test_passed_cards_go_to_the_next_seat_and_rolled_ones_over_the_reader():
    hand = play("anaconda")
    first_pass = hand.moves(ev.Pass)[0][0]
    for giver, cards in enumerate(first_pass.cards):
        for card in cards:
            assert hand.route(card)[:2] == [f"seat-{giver + 1}", f"seat-{(giver + 1) % 3 + 1}"]
    for event, _, _ in hand.moves(ev.TurnUp):
        assert hand.route(event.card)[-2:] == ["public", f"seat-{event.seat + 1}"]


@pytest.mark.parametrize("game", ["anaconda", "three-card-guts"])
def test_a_secret_choice_is_pressed(game):
    hand = play(game)
    buttons = {"in": ["call"], "out": ["fold"], "both": ["high", "low"]}
    for event, _, at in hand.moves(ev.Choose):
        pressed = [button for when, _, button in hand.presses if when == at]
        assert pressed == buttons.get(event.choice, [event.choice])
