"""Real cards, laid on the pretend table and read through the real drivers."""

from collections import Counter
from random import Random

import pytest

from dealerbox.games.house_rules import PRESETS, Rules
from dealerbox.training.real_deal import GAMES, RealDeal, deal_order
from hw_mocks.devices.noise import PROFILES
from hw_mocks.devices.rig import STEP_S, PretendRig, layout

BOARD = ["board", "board", "board-2", "board-2", "board-3"]
HOLDEM = [f"seat-{chair}" for chair in (3, 4, 1, 2) * 2] + BOARD


def tag(number):
    return f"04AA00000000{number:02X}"


def deal(zones, gap_s=0.75, *, game="holdem", seats=4, noise="none", seed=0, tags=(), **trouble):
    """`trouble` may be a zone with a card `left_over`, or a device to `unplug` for the deal or
    only `until` a card's number. A zone of None is a card that no antenna reads."""
    rig = PretendRig(layout("full", seats=seats), PROFILES[noise], seed)
    pitch, now = RealDeal(deal_order(game, Rules(), rig.antennas, 2), rig.antennas, tags), 0.0

    def wait(seconds):
        nonlocal now
        for _ in range(0 if pitch.grade else round(seconds / STEP_S)):
            now += STEP_S
            pitch.observe(rig.poll(now), now)

    if "left_over" in trouble:
        rig.felt.place(trouble["left_over"], tag(99))
    while now < 3 or not (pitch.ready or now > 30):
        wait(1)
    if "unplug" in trouble:
        rig.felt.unplug(trouble["unplug"])
    for number, zone in enumerate(zones):
        if number == trouble.get("until"):
            rig.felt.mend(trouble["unplug"])
        if zone:
            rig.felt.place(zone, tag(number))
        wait(gap_s)
    wait(20)
    rig.close()
    return pitch


def right_deal(game, seats):
    """Seat 2 has the button."""
    once_round = [f"seat-{chair}" for chair in (*range(3, seats + 1), 1, 2)]
    cards = {"holdem": 2, "seven-card-stud": 3, "omaha": 4, "five-card-draw": 5}[game]
    return once_round * cards + (BOARD if game in ("holdem", "omaha") else [])


def wrong_deal(game, seats, dice):
    """Every card is dealt, but two are swapped, one goes to another seat, or all start wrongly."""
    zones = right_deal(game, seats)
    pitched = sum(zone.startswith("seat") for zone in zones)
    at, slip = dice.randrange(pitched - 1), dice.choice(["swap", "stray", "start"])
    if slip == "swap":
        zones[at : at + 2] = zones[at + 1], zones[at]
    elif slip == "stray":
        zones[at] = zones[at + 1]
    else:
        zones[:pitched] = [*zones[1:pitched], zones[0]]
    return zones


def grades(size, zones_for, noise="typical"):
    """Of deals of every game, at 4 to 8 seats and 0.5 to 1 s a card."""
    found = Counter()
    for seed in range(size):
        dice = Random(seed)
        game, seats, gap_s = dice.choice(GAMES), dice.randint(4, 8), dice.choice((0.5, 0.75, 1))
        zones = zones_for(game, seats, dice)
        found[deal(zones, gap_s, game=game, seats=seats, noise=noise, seed=seed).grade] += 1
    return found


def test_a_clean_deal_and_its_pace():
    assert deal(HOLDEM, 0.5).words() == (
        "A clean deal",
        "0.5 s a card. A good pace. The longest gap was 0.5 s.",
    )
    assert deal(HOLDEM, 2).words()[1].startswith("2.0 s a card. Aim for 1 s.")


@pytest.mark.parametrize(
    ("zones", "fault"),
    [
        (HOLDEM[1:8] + HOLDEM[:1], "Card 1 was due at seat 3, but the next read was at seat 4."),
        (
            [*HOLDEM[:4], "seat-4", "seat-3"],
            "Card 5 was due at seat 3, but the next read was at seat 4.",
        ),
        (["seat-3", *HOLDEM], "Card 2 was due at seat 4, but the next read was at seat 3."),
        (
            [*HOLDEM[:7], "board", "seat-2"],
            "Card 8 was due at seat 2, but the next read was at the board.",
        ),
    ],
)
def test_a_misdeal_says_which_card_went_where(zones, fault):
    assert deal(zones).words() == ("Misdeal", fault)


@pytest.mark.parametrize("unread", [{0}, {5}, {7}, {2, 3}])
def test_a_card_that_never_reads_is_no_misdeal(unread):
    zones = [None if number in unread else zone for number, zone in enumerate(HOLDEM)]
    headline, why = deal(zones).words()
    assert headline == "Not graded"
    assert why.startswith(
        f"Card {min(unread) + 1} was due at {HOLDEM[min(unread)].replace('-', ' ')}"
    )


@pytest.mark.parametrize("until", [None, 3])
def test_a_reader_that_drops_out_is_not_the_dealers_fault(until):
    headline, why = deal(HOLDEM, unplug="pepper-1", until=until).words()
    assert (headline, why.endswith("dropped out.")) == ("Not graded", True)


def test_cards_that_all_come_at_once_are_no_clean_deal():
    assert deal(HOLDEM[::-1], 0).grade == "not graded"


def test_a_slow_reader_grades_only_a_deal_that_it_can_follow():
    assert deal(HOLDEM, 0.75, noise="slow").grade == "not graded"
    assert deal(HOLDEM, 2.5, noise="slow").grade == "clean"


SIZES = [12, pytest.param(1000, marks=pytest.mark.long)]


@pytest.mark.parametrize("size", SIZES)
def test_noise_never_makes_a_misdeal_of_a_right_deal(size):
    found = grades(size, lambda game, seats, dice: right_deal(game, seats))
    assert found["misdeal"] == 0
    assert found["clean"] > found["not graded"]


@pytest.mark.parametrize("size", [10, pytest.param(200, marks=pytest.mark.long)])
def test_ordinary_noise_seldom_costs_a_deal_of_holdem_its_grade(size):
    found = [deal(HOLDEM, noise="typical", seed=seed).grade for seed in range(size)]
    assert found.count("clean") >= 0.9 * size


@pytest.mark.parametrize("size", SIZES)
def test_wrong_deals_are_caught_under_noise(size):
    found = grades(size, wrong_deal)
    assert found["clean"] <= 0.01 * size
    assert found["misdeal"] >= 0.7 * size


def test_it_waits_for_an_empty_table():
    assert deal(HOLDEM, left_over="seat-1").words()[0] == "Clear the table"


def test_a_tag_that_is_no_card_is_ignored():
    tags = {tag(number) for number in range(52)}
    assert deal(HOLDEM, left_over="seat-1", tags=tags).words()[0] == "A clean deal"


def test_the_order_follows_the_house_and_the_game():
    seats = ["seat-1", "seat-2", "seat-5"]
    assert deal_order("seven-card-stud", Rules(), seats, 2) == [5, 1, 2] * 3
    assert deal_order("holdem", PRESETS["mile-end"], seats, 2) == [1, 5, 2] * 2
