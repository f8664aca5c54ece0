"""The pretend table is as hard as it says, and its luck is blind to the cards."""

import math
from itertools import pairwise
from random import Random
from statistics import median, pstdev

import pytest
from msgspec.structs import replace

from dealerbox.refusal import Refusal
from firmware_bridge.readings import Health, Scan
from hw_mocks.devices.felt import Felt
from hw_mocks.devices.noise import Noise, profile
from hw_mocks.devices.rig import STEP_S, PretendRig, layout
from tests.support.device_bench import ACE, KING, Bench, of_zone, seen, tags, wiring_of
from ui.app import wiring_file

ROUGH = profile("rough")


def share(scans, uid):
    good = [scan for scan in scans if scan is not None]
    return sum(uid in scan for scan in good) / len(good)


@pytest.fixture(scope="module")
def rough_evening():
    """With devices that answer at once, so that the counts are of the noise alone."""
    noise = replace(ROUGH, never_read=0, baud=math.inf, adapter_s=0, radio_s=0)
    bench = Bench(layout("full", 7), noise, seed=3, step=STEP_S)
    bench.felt.place("seat-1", ACE)
    bench.felt.place("seat-4", *tags(3))
    return bench.run(1500)


def test_resting_and_stacked_cards_are_missed(rough_evening):
    assert share(seen(rough_evening, "seat-1"), ACE) == pytest.approx(0.9, abs=0.02)
    for uid in tags(3):
        assert share(seen(rough_evening, "seat-4"), uid) == pytest.approx(0.45, abs=0.03)


def test_crosstalk_comes_from_neighbours_only_and_is_sometimes_garbled(rough_evening):
    for neighbour in ("seat-2", "seat-7"):
        strays = [scan for scan in seen(rough_evening, neighbour) if scan]
        assert len(strays) / 5500 == pytest.approx(0.02, abs=0.006)
        assert 0.7 < share(strays, ACE) < 1
    assert not any(seen(rough_evening, "seat-6") + seen(rough_evening, "public"))


def test_one_frame_in_a_hundred_is_spoilt(rough_evening):
    assert len(of_zone(rough_evening, "tray")) / 6000 == pytest.approx(0.99, abs=0.005)


def test_scales_are_noisy_spike_and_drift(rough_evening):
    weights = of_zone(rough_evening, "pad-1")
    grams = [weight.grams for weight in weights if weight.ok]
    minutes = [grams[at : at + 60] for at in range(0, len(grams) - 60, 60)]
    errors = [value - median(part) for part in minutes for value in part]
    spikes = sum(abs(error) > 3 for error in errors) + len(weights) - len(grams)
    assert spikes / len(weights) == pytest.approx(0.02, abs=0.006)
    assert pstdev(error for error in errors if abs(error) <= 3) == pytest.approx(0.3, abs=0.03)
    assert max(map(median, minutes)) - min(map(median, minutes)) > 3


def test_noise_alone_keeps_every_zone_scanned_and_no_device_down(rough_evening):
    assert {r.condition for r in rough_evening if isinstance(r, Health)} == {"ok"}
    for zone in ("seat-4", "board-3", "muck", "public", "pad-7"):
        assert sum(reading.ok for reading in of_zone(rough_evening, zone)) / 1500 > 3.3


def test_two_cards_in_a_hundred_are_never_read_anywhere_for_a_hand():
    felt, unread = Felt(Noise(never_read=ROUGH.never_read)), []
    for _ in range(100):
        felt.new_hand()
        felt.place("seat-1", *tags(52))
        unread.append(set(tags(52)) - set(felt.scan("seat-1")))
        felt.place("public", *tags(52))
        assert set(tags(52)) - set(felt.scan("public")) == unread[-1]
        assert not felt.scan("seat-1")
    assert sum(map(len, unread)) / 5200 == pytest.approx(0.02, abs=0.006)
    assert len(set().union(*unread)) > 30


def test_one_device_falls_out_in_every_twenty_hands_and_comes_back():
    bench, changes = Bench(layout("one-reader", 7), ROUGH, step=STEP_S), []
    for _ in range(40):
        bench.felt.new_hand()
        changes += [r.condition for r in bench.run(60) if getattr(r, "device", "") == "public"]
    assert changes == ["ok", "unplugged", "ok", "unplugged", "ok"]


def test_the_order_in_a_scan_does_not_tell_which_card_came_first():
    felt, first = Felt(), []
    for _ in range(200):
        felt.new_hand()
        felt.place("seat-1", ACE)
        felt.place("seat-1", KING)
        first.append(felt.scan("seat-1")[0])
    assert felt.tags("seat-1") == (ACE, KING)
    assert 70 < first.count(ACE) < 130


def test_a_resting_hand_is_heavy_and_never_still():
    bench = Bench(wiring_of("hub", "pad-1"))
    empty = bench.run(1)[-1].grams
    bench.felt.rest_hand("pad-1", 300)
    grams = [weight.grams - empty for weight in bench.run(4)]
    assert min(grams) > 250
    assert median(abs(a - b) for a, b in pairwise(grams)) > 5
    bench.felt.lift_hand("pad-1")
    assert bench.run(1)[-1].grams == empty


def readings_by_position(table, deck, seed):
    bench = Bench(table, replace(ROUGH, corrupt=0.05, hands_per_unplug=1), seed, STEP_S)
    zones, record = bench.rig.antennas, []
    for hand in (deck, deck[::-1]):
        bench.felt.new_hand()
        for position, uid in enumerate(hand):
            bench.felt.place(zones[position % len(zones)], uid)
            record += bench.run(1)
    names = {uid: f"card {position}" for position, uid in enumerate(deck)}
    return [
        replace(r, uids=tuple(names.get(uid, uid) for uid in r.uids)) if isinstance(r, Scan) else r
        for r in record
    ]


@pytest.mark.parametrize("table", [layout("full", 4), wiring_of("lines", "seat-1", "seat-2")])
@pytest.mark.parametrize("seed", range(3))
def test_other_cards_in_the_same_places_are_read_alike(table, seed):
    # These UIDs hold each protocol's start of frame, an ACK and a newline.
    awkward = ["0400FF00FF0001", "0400FF02FED54B", "04F50400FBFF00", "040A0D2A0A0000"]
    other = ["04" + Random(number).randbytes(6).hex().upper() for number in range(14)]
    plain = readings_by_position(table, tags(30), seed)
    assert plain == readings_by_position(table, [*other, *awkward, *tags(12)], seed)
    assert plain != readings_by_position(table, tags(30), seed + 1)


@pytest.mark.parametrize("seats", range(2, 13))
def test_the_full_layout_is_a_table_that_could_be_built(seats, tmp_path):
    wiring_file.save(layout("full", seats), tmp_path / "table.toml")
    bench = Bench(wiring_file.load(tmp_path / "table.toml"))
    names = [f"seat-{seat}" for seat in range(1, seats + 1)]
    assert bench.rig.antennas == (*names, "board", "board-2", "board-3", "muck", "public")
    assert bench.rig.scales == (*(name.replace("seat", "pad") for name in names), "tray")
    assert bench.rig.buttons == dict.fromkeys(names, ("call",))
    bench.rig.show_turn(names)
    zones = {reading.zone for reading in bench.run(0.5) if getattr(reading, "ok", False)}
    assert zones == {*bench.rig.antennas, *bench.rig.scales}
    assert bench.felt.lit == set(names)


def test_the_small_layouts():
    assert Bench(layout("touch", 7)).run(1) == []
    bench = Bench(layout("one-reader", 7))
    assert (bench.rig.antennas, bench.rig.scales, bench.rig.buttons) == (("public",), (), {})
    bench.run(0.1)
    bench.rig.beep(bench.now)
    assert bench.felt.beeps == 1


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: profile("awful"), "none, typical, rough"),
        (lambda: layout("big", 7), "touch, one-reader, full"),
        (lambda: layout("full", 13), "1 to 12 seats"),
        (lambda: layout("full", 9, ["call", "high", "low"]), "too few pins"),
    ],
)
def test_what_cannot_be_built_is_refused(call, words):
    with pytest.raises(Refusal, match=words):
        call()


def full_pepper(noise, step):
    zones = [f"seat-{seat}" for seat in range(1, 9)]
    bench = Bench(wiring_of("pepper", *zones), noise, step=step)
    for zone, pair in zip(zones, zip(tags(16)[:8], tags(16)[8:], strict=True), strict=True):
        bench.felt.place(zone, *pair)
    return bench


@pytest.mark.parametrize("step", [0.01, STEP_S])
@pytest.mark.parametrize(
    ("name", "round_s"),
    # Two cards on each of eight antennas make 41 exchanges, of 882 bytes in all, and 8 searches.
    # At 115200 baud those bytes take 0.077 s.
    [
        ("typical", 0.077 + 41 * 0.001 + 8 * 0.03),
        ("rough", 0.077 + 41 * 0.001 + 8 * 0.06),
        ("slow", 0.077 + 41 * 0.001 + 1.0),
    ],
)
def test_a_peppers_round_takes_its_time_however_the_clock_is_stepped(name, round_s, step):
    real = profile(name)
    times = {name: getattr(real, name) for name in ("baud", "adapter_s", "radio_s", "round_s")}
    bench = full_pepper(Noise(**times), step)
    rounds = len(seen(bench.run(100), "seat-1"))
    assert 100 / rounds == pytest.approx(round_s, rel=0.03)


@pytest.mark.parametrize("name", ["rough", "slow"])
def test_a_pepper_is_not_called_dead_for_being_slow(name):
    readings = full_pepper(profile(name), STEP_S).run(600)
    assert {r.condition for r in readings if isinstance(r, Health)} == {"ok"}


def scans_in_a_minute(name, seats, cards=0):
    rig = PretendRig(layout("full", seats), profile(name))
    for uid in tags(cards):
        rig.felt.place("seat-1", uid)
    return rig, [r for step in range(240) for r in rig.poll(step * STEP_S)]


@pytest.mark.parametrize("seats", [2, 6, 9, 12])
def test_every_slow_reader_of_several_antennas_takes_a_second_over_a_round(seats):
    rig, readings = scans_in_a_minute("slow", seats, cards=2)
    for zone in rig.antennas:
        period_s = 60 / len([r for r in readings if isinstance(r, Scan) and r.zone == zone])
        assert period_s < 0.3 if zone == "public" else 1.0 <= period_s < 1.2, zone
    assert {r.condition for r in readings if isinstance(r, Health)} == {"ok"}


def test_a_two_card_reader_hears_only_the_bottom_of_a_stack():
    def heard(readings):
        scans = [r for r in readings if isinstance(r, Scan) and r.zone == "seat-1"]
        return {uid for scan in scans for uid in scan.uids}

    stack = tags(5)
    assert heard(scans_in_a_minute("typical", 3, cards=5)[1]) == set(stack)
    rig, readings = scans_in_a_minute("two-cards", 3, cards=5)
    assert heard(readings) == set(stack[:2])
    rig.felt.lift(stack[0])
    rig.poll(60.0)
    assert heard(r for step in range(1, 40) for r in rig.poll(60 + step * STEP_S)) == {*stack[1:3]}
