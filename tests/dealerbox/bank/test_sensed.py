"""Games against the bank on the pretend table, through the real drivers and sensing."""

import pytest

from dealerbox.cards import JOKER
from dealerbox.games.call import DEALER_BANKS, GameCall
from dealerbox.games.catalogue import Catalogue
from dealerbox.hand import events as ev
from hw_mocks.bot_evening import BotEvening
from hw_mocks.devices.noise import PROFILES
from hw_mocks.recorded_hand import wiring_for
from hw_mocks.simulation import Simulation
from tests.support.bank_hands import BANKED
from tests.support.sensed_table import Felted


def play(key, layout, chips, bank, hands, *, noise="none", choose=None):
    """Check each hand against the players' own record, and return the events that were sensed."""
    wiring, sensed = wiring_for(layout, 4, Catalogue().game(key)), []
    with Simulation(wiring, PROFILES[noise], 1) as simulation:
        bots = BotEvening(simulation, GameCall(game=key, bank=bank), 4, chips, 1)
        bots.choose = choose or bots.choose
        for _ in range(hands):
            script = bots.next_script().whole()
            result = bots.play(script).hand.result
            assert result
            assert result.net == script.hand.result.net
            steps = [transition.step for transition in simulation.table.frame.transitions]
            sensed += [event for step in steps if step.sensed for event in step.events]
    return sensed


@pytest.mark.parametrize(
    ("key", "choices"),
    list(
        zip(BANKED, [{"raise", "fold"}, {"pull", "ride"}, {"set"}, {"raise", "fold"}], strict=True)
    ),
)
def test_decisions_and_shows_are_sensed_with_one_colour(key, choices):
    sensed = play(key, "full", [1], "", 2)
    assert {event.choice for event in sensed if isinstance(event, ev.Choose)} == choices
    assert {ev.Stake, ev.Show} <= set(map(type, sensed))


@pytest.mark.parametrize("key", BANKED)
def test_a_count_of_mixed_chips_is_never_taken_for_a_stake(key):
    sensed = play(key, "full", [1, 5, 25], DEALER_BANKS, 1)
    assert not [event for event in sensed if isinstance(event, ev.Stake) and event.amount]


def test_the_banks_joker_on_the_reader_holds_nobody_up():
    def joker_to_the_bank(bots, hand):
        if JOKER in bots.deck and hand.seats[-1].owed and not hand.seats[-2].owed:
            bots.deck.sort(key=lambda card: card != JOKER)
        elif JOKER in bots.deck:
            bots.deck.sort(key=lambda card: card == JOKER)
        return bots.next_event(hand)

    sensed = play("pai-gow-poker", "full", [1], DEALER_BANKS, 1, choose=joker_to_the_bank)
    assert JOKER in next(event for event in sensed if isinstance(event, ev.Show)).cards


def test_a_players_card_on_the_reader_does_not_turn_the_bank_over():
    with Simulation(wiring_for("full", 3, Catalogue().game("pai-gow-poker"))) as simulation:
        bots = BotEvening(simulation, GameCall(game="pai-gow-poker", bank=DEALER_BANKS), 3, [1], 1)
        table, felt = simulation.table, simulation.rig.felt
        steps = bots.steps(bots.next_script().whole())
        next(_ for _ in steps if table.live and table.hand.street == "Setting")
        felt.place("public", next(iter(felt.tags(f"seat-{table.hand.setup.players[0].chair}"))))
        for quarter in range(1, 9):
            now = simulation.now + quarter / 4
            simulation.loop.step(now)
        assert table.hand.street == "Setting"


def test_a_stake_is_not_read_from_the_pad_once_a_bet_may_have_been_taken_back():
    table = Felted("let-it-ride", 2)
    table.felt.unplug("pepper-1")
    table.push("Ann", 9).deal("Ac Kh Th").push("Ann", -3).felt.mend("pepper-1")
    assert (table.wait(3).question, table.hand.staked) == ("What did Ann stake?", ())


def test_a_ride_is_not_implied_by_a_pad_that_has_been_blind():
    table = Felted("let-it-ride", 2).bets(Ann=3, Ben=3).deal("Ac Kh Th", "2c 3h 9s")
    table.felt.unplug("hub")
    table.wait(2).lay("4d").push("Ben", -1).felt.mend("hub")
    table.wait(2)
    for seat in (0, 1):
        table.submit(ev.Choose(seat, "ride"))
    table.wait(2).push("Ann", -1, wait=1).submit(ev.Choose(0, "pull"))
    assert table.lay("Jd").wait(4).question == "What did Ben do?"


def test_a_fold_that_the_muck_may_have_missed_is_asked_about():
    table = Felted("three-card-poker", 2).bets(Ann=1, Ben=1).deal("Ac Kh Th", "2c 3h 9s")
    table.felt.unplug("pepper-2")
    assert table.wait(3).question == "What did Ann do?"


def test_a_hand_mucked_after_the_bank_has_shown_is_not_taken_for_a_fold():
    table = Felted("three-card-poker", 2).bets(Ann=1, Ben=1).deal("Ac Kh Th", "2c 3h 9s")
    assert table.lay("5c").muck("Ann").question == "What did Ann do?"


@pytest.mark.long
@pytest.mark.parametrize("bank", ["", DEALER_BANKS])
@pytest.mark.parametrize(
    ("layout", "chips"), [("full", [1]), ("full", [1, 5, 25]), ("one-reader", [1]), ("touch", [1])]
)
@pytest.mark.parametrize("key", BANKED)
def test_an_evening_with_noise(key, layout, chips, bank):
    play(key, layout, chips, bank, 15, noise="typical")
