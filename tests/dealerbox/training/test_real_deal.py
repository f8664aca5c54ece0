"""Real cards, laid on the pretend table and read through the real drivers."""

import pytest

from dealerbox.games.house_rules import PRESETS, Rules
from dealerbox.training.real_deal import RealDeal, deal_order
from hw_mocks.devices.noise import PROFILES
from hw_mocks.devices.rig import STEP_S, PretendRig, layout

BOARD = ["board", "board", "board-2", "board-2", "board-3"]
HOLDEM = [f"seat-{chair}" for chair in (3, 4, 1, 2) * 2] + BOARD


def tag(number):
    return f"04AA00000000{number:02X}"


def deal(zones, gap_s=0.75, *, left_over="", unplug="", noise="none", seed=0, tags=()):
    rig = PretendRig(layout("full", seats=4), PROFILES[noise], seed)
    pitch, now = RealDeal(deal_order("holdem", Rules(), rig.antennas, 2), tags), 0.0

    def wait(seconds):
        nonlocal now
        for _ in range(round(seconds / STEP_S)):
            now += STEP_S
            pitch.observe(rig.poll(now), now)

    if left_over:
        rig.felt.place(left_over, tag(99))
    wait(3)
    if unplug:
        rig.felt.unplug(unplug)
    for number, zone in enumerate(zones):
        rig.felt.place(zone, tag(number))
        wait(gap_s)
    wait(4)
    rig.close()
    return pitch


def test_a_clean_deal_and_its_pace():
    assert deal(HOLDEM, 0.5).words() == (
        "A clean deal",
        "0.5 s a card. A good pace. The longest gap was 0.5 s.",
    )
    assert deal(HOLDEM, 2).words()[1].startswith("2.0 s a card. Aim for 1 s.")


@pytest.mark.parametrize(
    ("zones", "fault"),
    [
        (HOLDEM[1:], "Card 1 was due at seat 3, but the next read was at seat 4."),
        (
            [*HOLDEM[:4], "seat-4", "seat-3"],
            "Card 5 was due at seat 3, but the next read was at seat 4.",
        ),
        (["seat-3", "seat-3"], "Card 2 was due at seat 4, but the next read was at seat 3."),
        ([*HOLDEM[:7], "board"], "Card 8 was due at seat 2, but the next read was at the board."),
    ],
)
def test_a_misdeal_says_which_card_went_where(zones, fault):
    assert deal(zones).words() == ("Misdeal", fault)


def test_a_reader_that_drops_out_is_not_the_dealers_fault():
    assert deal(HOLDEM, unplug="pepper-1").words()[0] == "Not graded"


@pytest.mark.parametrize("size", [10, pytest.param(200, marks=pytest.mark.long)])
def test_ordinary_noise_seldom_spoils_a_clean_deal(size):
    words = [deal(HOLDEM, noise="typical", seed=seed).words()[0] for seed in range(size)]
    assert words.count("A clean deal") >= 0.9 * size


def test_it_waits_for_an_empty_table():
    assert deal(HOLDEM, left_over="seat-1").words()[0] == "Clear the table"


def test_a_tag_that_is_no_card_is_ignored():
    tags = {tag(number) for number in range(52)}
    assert deal(HOLDEM, left_over="seat-1", tags=tags).words()[0] == "A clean deal"


def test_the_order_follows_the_house_and_the_game():
    seats = ["seat-1", "seat-2", "seat-5"]
    assert deal_order("seven-card-stud", Rules(), seats, 2) == [5, 1, 2] * 3
    assert deal_order("holdem", PRESETS["mile-end"], seats, 2) == [1, 5, 2] * 2
