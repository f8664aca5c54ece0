"""The frames here are from libnfc, nfcpy and published captures, except where marked."""

import os
import re
import subprocess
from contextlib import closing
from functools import partial

import pytest

from firmware_bridge.drivers import pn532
from hw_mocks.devices.rig import PretendRig
from tests.support.device_bench import (
    ACE,
    KING,
    QUEEN,
    Clocked,
    Script,
    conditions,
    seen,
    tags,
    wiring_of,
    with_tags,
)
from tests.support.outside import program

h = bytes.fromhex
ACK = h("00 00 FF 00 FF 00")
ERROR = h("00 00 FF 01 FF 7F 81 00")
VERSION = h("00 00 FF 02 FE D4 02 2A 00")
VERSION_REPLY = h("00 00 FF 06 FA D5 03 32 01 06 07 E8 00")
WAKE_UP = h("55 55") + bytes(14)
SAM = h("00 00 FF 05 FB D4 14 01 00 00 17 00")
SAM_SHORT = h("00 00 FF 03 FD D4 14 01 17 00")
SAM_REPLY = h("00 00 FF 02 FE D5 15 16 00")
RETRIES = h("00 00 FF 06 FA D4 32 05 00 01 02 F2 00")
FIELD_OFF = h("00 00 FF 04 FC D4 32 01 00 F9 00")
RF_REPLY = h("00 00 FF 02 FE D5 33 F8 00")
POLL_ONE = h("00 00 FF 04 FC D4 4A 01 00 E1 00")
DESELECT = h("00 00 FF 03 FD D4 44 00 E8 00")
DESELECTED = h("00 00 FF 03 FD D5 45 00 E6 00")
RELEASE = h("00 00 FF 03 FD D4 52 00 DA 00")
SHORT_UID = h("00 00 FF 0C F4 D5 4B 01 01 00 02 18 04 8A 4C B5 12 23 00")
LONG_UID = h("00 00 FF 0F F1 D5 4B 01 01 00 44 00 07 04 7B CB 51 96 22 80 C0 00")
# Worked out from the frame format.
POLL = h("00 00 FF 04 FC D4 4A 02 00 E0 00")
NO_TAG = h("00 00 FF 03 FD D5 4B 00 E0 00")
RELEASED = h("00 00 FF 03 FD D5 53 00 D8 00")
TWO_TAGS = h(
    "00 00 FF 1B E5 D5 4B 02 01 00 44 00 07 04 0E 3B D2 28 6B 85"
    " 02 00 44 00 07 04 0F 43 D2 28 6B 85 CE 00"
)


def scripted(*polls):
    link = Script(
        {
            WAKE_UP + SAM: ACK + SAM_REPLY,
            RETRIES: ACK + RF_REPLY,
            FIELD_OFF: ACK + RF_REPLY,
            DESELECT: ACK + DESELECTED,
            POLL: list(polls),
        }
    )
    return link, Clocked(pn532.Pn532("device", link, ["public"]), step=0.005)


reader = partial(with_tags, "pn532", "public")


@pytest.mark.parametrize(
    ("reply", "uids"),
    [(SHORT_UID, {"8A4CB512"}), (LONG_UID, {QUEEN}), (TWO_TAGS, {ACE, KING})],
)
def test_a_scan_in_bytes(reply, uids):
    link, clock = scripted(ACK + reply, ACK + NO_TAG)
    assert seen(clock.run(0.1), "public") == [uids]
    assert link.sent == [WAKE_UP + SAM, RETRIES, FIELD_OFF, POLL, DESELECT, POLL, FIELD_OFF]


def test_frames_are_found_however_the_bytes_are_cut():
    stream = ACK + TWO_TAGS + h("00 00 FF FF 00 00") + ERROR
    for cut in range(len(stream)):
        first, unfinished, _ = pn532.split(stream[:cut])
        second, _, _ = pn532.split(unfinished + stream[cut:])
        assert first + second == (pn532.ACKNOWLEDGED, TWO_TAGS[5:-2], b"\x7f")


def test_the_emulator_gives_the_published_replies():
    chip = reader(QUEEN).wire.emulator
    assert chip.receive(VERSION) == b""
    assert chip.receive(WAKE_UP + POLL) == ACK + ERROR
    for request, reply in [
        (SAM_SHORT, SAM_REPLY),
        (VERSION, VERSION_REPLY),
        (POLL_ONE, LONG_UID),
        (DESELECT, DESELECTED),
        (POLL_ONE, b""),  # retries are still endless
        (RETRIES, RF_REPLY),
        (POLL_ONE, NO_TAG),
        (RELEASE, RELEASED),
        (FIELD_OFF, RF_REPLY),
        (POLL_ONE, LONG_UID),
        (POLL_ONE, NO_TAG),  # a tag left selected misses a poll
        (POLL_ONE, LONG_UID),
    ]:
        assert chip.receive(request) == ACK + reply


def test_libnfc_lists_the_tags_on_the_emulator():
    nfc_list, uids = program("nfc-list"), [ACE, KING, QUEEN, "8A4CB512"]
    with closing(PretendRig(wiring_of("pn532", "public"), terminals=True)) as rig:
        rig.felt.place("public", *uids)
        rig.wires["device"].emulator.smart_cards.add(KING)
        device = f"pn532_uart:{os.path.realpath(rig.wiring.devices[0].port)}"
        settings = {"LIBNFC_DEVICE": device, "LIBNFC_AUTO_SCAN": "false"}
        output = subprocess.check_output([nfc_list, "-t", "1"], env=settings, text=True, timeout=30)
    listed = re.findall(r"UID \(NFCID\d\): (.*)", output)
    assert sorted(uid.replace(" ", "").upper() for uid in listed) == sorted(uids)
    assert output.count("ATS:") == 1


def test_seven_tags_are_found_two_at_a_time():
    assert seen(reader(*tags(7)).run(1), "public") == [set(tags(7))] * 5


@pytest.mark.parametrize("smart", [{ACE}, {KING}, {ACE, KING}])
def test_a_bank_card_does_not_hide_its_neighbour(smart):
    bench = reader(ACE, KING)
    bench.wire.emulator.smart_cards = smart
    assert seen(bench.run(0.2), "public") == [{ACE, KING}]


def test_a_smart_card_is_read_when_another_program_has_switched_the_ats_off():
    assert pn532.targets(h("D5 4B 01 01 03 44 20 04 08 11 22 33")) == ("08112233",)


@pytest.mark.parametrize(
    "payload",
    ["D5 4B", "D5 4B 01", "D5 4B 01 01 00 44 00 07 04 7B CB 51", "D5 4B 01 01 00 44 00 01 04"],
)
def test_a_reply_that_does_not_add_up_is_a_failed_scan(payload):
    _, clock = scripted(ACK + pn532.frame(h(payload)))
    assert seen(clock.run(0.1), "public") == [None]


def test_a_chip_that_only_sends_errors_is_babbling():
    _, clock = scripted(ACK + ERROR)
    assert conditions(clock.run(2)) == ["babbling"]


def test_a_first_ack_that_takes_over_a_second_is_waited_for():
    link, clock = scripted(ACK + LONG_UID)
    held, link.read = link.read, lambda: b""
    clock.run(1.4)
    link.read = held
    assert {QUEEN} in seen(clock.run(0.6), "public")


# Faults that people have reported with real readers.


def test_a_resting_card_answers_every_scan_because_the_field_is_cycled():
    bench = reader(ACE)
    assert seen(bench.run(30), "public") == [{ACE}] * 150
    assert not bench.wire.emulator.field_on


def test_a_poll_that_stalls_is_unknown_and_its_late_reply_is_dropped():
    link, clock = scripted(ACK, ACK + NO_TAG)
    assert seen(clock.run(0.52), "public")[0] is None
    link.coming.append(LONG_UID)
    assert seen(clock.run(1), "public") == [set()] * 5


def test_a_chip_that_goes_blind_is_set_up_again():
    bench = reader(ACE)
    bench.run(1)
    bench.wire.emulator.blind = True
    scans = seen(bench.run(10), "public")
    assert (scans[0], scans[-1]) == (set(), {ACE})


def test_a_chip_that_browns_out_is_woken_again():
    bench = reader(ACE)
    bench.run(1)
    bench.wire.emulator.power_on()
    scans = seen(bench.run(1.5), "public")
    assert (scans[0], scans[-1]) == (None, {ACE})


def test_an_old_reply_in_place_of_the_ack_is_passed_over():
    link, clock = scripted(LONG_UID + ACK + NO_TAG)
    link.coming.append(VERSION_REPLY)
    assert seen(clock.run(0.1), "public") == [set()]


def test_stray_bytes_are_skipped():
    _, clock = scripted(h("00 FE E2") + ACK + h("00 FE E2") + LONG_UID, ACK + NO_TAG)
    assert seen(clock.run(0.1), "public") == [{QUEEN}]


def test_a_scan_ends_though_the_card_returns_after_every_deselect():
    bench = reader(ACE)
    bench.wire.emulator.sleepless = True
    assert seen(bench.run(1), "public") == [{ACE}] * 5


def test_a_scan_ends_though_a_phone_has_a_new_uid_each_time():
    phones = [pn532.frame(h(f"D5 4B 01 01 00 04 00 04 08 00 00 {n:02X}")) for n in range(99)]
    _, clock = scripted(*(ACK + phone for phone in phones))
    assert [len(scan) for scan in seen(clock.run(0.1), "public")] == [8]


def test_no_command_follows_straight_on_an_abort():
    link, clock = scripted(ACK, ACK + LONG_UID)
    times, write = [], link.write
    link.write = lambda data: (times.append(clock.now), write(data))
    assert seen(clock.run(1), "public")[:2] == [None, {QUEEN}]
    abort = link.sent.index(ACK)
    assert times[abort + 1] - times[abort] >= 0.005
