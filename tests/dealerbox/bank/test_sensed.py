"""Games against the bank on the pretend table, through the real drivers and sensing."""

import pytest

from dealerbox.cards import JOKER
from dealerbox.games.call import DEALER_BANKS, GameCall
from dealerbox.games.catalogue import Catalogue
from dealerbox.hand import events as ev
from hw_mocks import PretendTable
from hw_mocks.bot_evening import BotEvening
from hw_mocks.devices.noise import PROFILES
from hw_mocks.recorded_hand import wiring_for
from hw_mocks.simulation import Simulation
from hw_mocks.verdicts import leaks
from tests.support.bank_hands import BANKED


def play(key, layout, chips, bank, hands, *, noise="none", choose=None):
    """Check each hand against the players' own record, and return the events that were sensed."""
    wiring, sensed = wiring_for(layout, 4, Catalogue().game(key)), []
    with Simulation(wiring, PROFILES[noise], 1) as simulation:
        bots = BotEvening(simulation, GameCall(game=key, bank=bank), 4, chips, 1)
        bots.choose = choose or bots.choose
        for _ in range(hands):
            script = bots.next_script().whole()
            outcome = bots.play(script)
            assert leaks(outcome, simulation.players.face_up) == ()
            result = outcome.hand.result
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
        simulation.wait(2)
        assert table.hand.street == "Setting"


def called(key):
    table = PretendTable(seats=2)
    table.seat([100, 100])
    table.call(key)
    return table


def push(table, seat, chips, seconds=3):
    table.add_grams(f"pad-{seat}", 11.5 * chips)
    table.wait(seconds)


def deal(table, *hands):
    for lap in zip(*map(str.split, hands), strict=True):
        for seat, card in enumerate(lap, 1):
            table.lay(card, f"seat-{seat}")
            table.wait(0.75)
    table.wait(1)


def staked_and_dealt(key, chips):
    table = called(key)
    push(table, 1, chips)
    push(table, 2, chips)
    deal(table, "Ac Kh Th", "2c 3h 9s")
    return table


def turn(table, card):
    table.lay(card, "public")
    table.wait(0.75)
    table.lay(card, None)
    table.wait(1.5)


def asked(table):
    question = table.controls.question
    return question and (question.id, question.seat)


def test_a_stake_is_not_read_from_the_pad_once_a_bet_may_have_been_taken_back():
    with called("let-it-ride") as table:
        table.unplug("pepper-1")
        push(table, 1, 9)
        deal(table, "Ac Kh Th")
        push(table, 1, -3)
        table.plug("pepper-1")
        table.wait(3)
        assert (asked(table), table.table.hand.staked) == (("which_stake", 0), ())


def test_a_ride_is_not_implied_by_a_pad_that_has_been_blind():
    with staked_and_dealt("let-it-ride", 3) as table:
        table.unplug("hub")
        table.wait(2)
        turn(table, "4d")
        push(table, 2, -1)
        table.plug("hub")
        table.wait(2)
        for seat in (0, 1):
            table.tap("choice", seat=seat, key="ride")
        table.wait(2)
        push(table, 1, -1, seconds=1)
        table.tap("choice", seat=0, key="pull")
        turn(table, "Jd")
        table.wait(4)
        assert asked(table) == ("which_choice", 1)


def test_a_stake_is_not_read_from_a_pad_that_the_last_winnings_are_still_leaving():
    with called("three-card-poker") as table:
        for chips in (12, 1, -8):
            push(table, 1, chips)
        push(table, 2, 1)
        deal(table, "Ac Kh Th", "2c 3h 9s")
        assert (asked(table), table.table.hand.staked) == (("which_stake", 0), ())


def choices(table):
    events = [event for each in table.table.frame.transitions for event in each.step.events]
    return [(event.seat, event.choice) for event in events if isinstance(event, ev.Choose)]


def test_a_bet_that_was_taken_back_once_is_not_taken_back_again_after_a_picked_card():
    with staked_and_dealt("let-it-ride", 3) as table:
        push(table, 1, -1)
        push(table, 2, -1, seconds=15)
        table.tap("pick_card", "4d")
        table.wait(15)
        assert choices(table) == [(0, "pull"), (1, "pull")]


def test_a_bet_taken_back_long_after_a_later_seats_may_be_of_the_next_decision():
    """The first shared card missed the reader, so nothing marks the end of the first decision."""
    with staked_and_dealt("let-it-ride", 3) as table:
        push(table, 2, -1, seconds=15)
        push(table, 1, -1)
        turn(table, "4d")
        table.wait(5)
        assert (asked(table), choices(table)) == (("which_choice", 0), [])


def test_a_fold_that_the_muck_may_have_missed_is_asked_about():
    with staked_and_dealt("three-card-poker", 1) as table:
        table.unplug("pepper-2")
        table.wait(3)
        assert asked(table) == ("which_choice", 0)


def test_a_hand_mucked_after_the_bank_has_shown_is_not_taken_for_a_fold():
    with staked_and_dealt("three-card-poker", 1) as table:
        turn(table, "5c")
        table.lay("Ac Kh Th", "muck")
        table.wait(1.5)
        table.lay("Ac Kh Th", None)
        table.wait(2)
        assert asked(table) == ("which_choice", 0)


@pytest.mark.long
@pytest.mark.parametrize("bank", ["", DEALER_BANKS])
@pytest.mark.parametrize(
    ("layout", "chips"), [("full", [1]), ("full", [1, 5, 25]), ("one-reader", [1]), ("touch", [1])]
)
@pytest.mark.parametrize("key", BANKED)
def test_an_evening_with_noise(key, layout, chips, bank):
    play(key, layout, chips, bank, 15, noise="typical")
