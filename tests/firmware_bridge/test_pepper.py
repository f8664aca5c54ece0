"""The requests are those of the maker's library, which also accepts the replies."""

from contextlib import closing

import pytest
from pepper_c1 import PepperC1, UARTTransport
from pepper_c1.exceptions import CommandError
from pepper_c1.protocol import build_frame

from firmware_bridge.drivers import pepper
from hw_mocks.devices.rig import PretendRig
from tests.support.device_bench import (
    ACE,
    KING,
    QUEEN,
    Bench,
    Clocked,
    Script,
    conditions,
    seen,
    tags,
    wiring_of,
    with_tags,
)

h = bytes.fromhex
POLLING_OFF, ANTENNA_1 = h("F5 04 00 FB FF 06 00 A9 B7"), h("F5 04 00 FB FF 0F 01 10 1D")
COUNT, UID_0 = h("F5 03 00 FC FF 02 B2 C1"), h("F5 04 00 FB FF 03 00 5C 48")
HALT = h("F5 03 00 FC FF 05 55 B1")
ANTENNA_2, UID_1 = build_frame(h("0F 02")), build_frame(h("03 01"))
REPLIES = {
    POLLING_OFF: h("F5 04 00 FB FF 00 06 C9 7D"),
    ANTENNA_1: h("F5 04 00 FB FF 00 0F E0 EC"),
    COUNT: h("F5 05 00 FA FF 00 02 02 BC 8A"),
    UID_0: h("F5 0D 00 F2 FF 00 03 01 00 04 0E 3B D2 28 6B 85 66 53"),
    UID_1: build_frame(h("00 03 01 00" + KING)),
    HALT: h("F5 04 00 FB FF 00 05 AA 4D"),
}
NONE = build_frame(h("00 02 00"))


def scripted(changes, zones=("seat-1",)):
    link = Script(REPLIES | {ANTENNA_2: REPLIES[ANTENNA_1]} | changes)
    return link, Clocked(pepper.Pepper("device", link, zones))


def test_a_scan_in_bytes():
    link, clock = scripted({})
    assert seen(clock.run(0.1), "seat-1") == [{ACE, KING}]
    assert link.sent == list(REPLIES)


def test_the_emulator_gives_the_same_replies():
    bench = with_tags("pepper", "seat-1", ACE, KING)
    replies = [bench.wire.emulator.receive(request) for request in REPLIES]
    assert sorted(replies) == sorted(REPLIES.values())


def test_the_makers_library_works_against_the_emulator():
    with closing(PretendRig(wiring_of("pepper", "seat-1", "seat-2"), terminals=True)) as rig:
        rig.felt.place("seat-1", QUEEN)
        rig.felt.place("seat-2", ACE, KING)
        with PepperC1(UARTTransport(rig.wiring.devices[0].port, timeout=0.01)) as reader:
            reader.set_polling(False)
            assert reader.get_version() == "emulator"
            reader.set_active_antenna(2)
            assert reader.get_tag_count() == 2
            assert {reader.get_uid(index)[2:] for index in (0, 1)} == {h(ACE), h(KING)}
            with pytest.raises(CommandError):
                reader.get_uid(2)
            reader.halt()


def test_each_of_eight_antennas_has_its_own_zone_and_the_field_ends_off():
    zones = [f"seat-{number}" for number in range(1, 9)]
    zones[2] = ""
    bench = Bench(wiring_of("pepper", *zones))
    for zone, uid in zip(zones, tags(8), strict=True):
        bench.felt.place(zone, uid)
    assert [(scan.zone, scan.uids) for scan in bench.run(0.1)[1:]] == [
        (zone, (uid,)) for zone, uid in zip(zones, tags(8), strict=True) if zone
    ]
    assert not bench.wire.emulator.field_on


def test_the_longest_frame():
    longest = bytes(1022)  # and its CRC
    assert pepper.split(build_frame(longest + b"!") + build_frame(longest))[0] == (longest,)


def test_json_and_unasked_events_are_skipped():
    noise = b'{"uid":"0411"}\r\n' + build_frame(h("FE 03 01 00" + QUEEN))
    _, clock = scripted({UID_0: noise + REPLIES[UID_0]})
    assert seen(clock.run(0.1), "seat-1") == [{ACE, KING}]


def test_a_late_count_is_not_taken_for_the_next_antennas():
    late = REPLIES[COUNT] + REPLIES[HALT]
    _, clock = scripted({COUNT: [b"", NONE], HALT: [late, REPLIES[HALT]]}, ["seat-1", "seat-2"])
    readings = clock.run(0.6)
    assert (seen(readings, "seat-1")[0], seen(readings, "seat-2")[0]) == (None, set())


@pytest.mark.parametrize(
    "changes",
    [
        {COUNT: build_frame(h("FF 02 01 00"))},
        {COUNT: build_frame(h("00 02"))},
        {COUNT: build_frame(h("00 02 FF"))},
        {ANTENNA_1: build_frame(h("FF 0F 01 00"))},
        {UID_1: build_frame(h("FF 03 01 00 01 02 03 04"))},
        {UID_1: build_frame(h("00 03 01 00 04 05"))},
        {UID_1: REPLIES[UID_0]},
    ],
)
def test_an_error_or_a_bad_reply_fails_the_scan(changes):
    _, clock = scripted(changes)
    assert seen(clock.run(0.1), "seat-1") == [None]


def test_one_failing_antenna_is_reported_alone():
    link, clock = scripted({ANTENNA_2: build_frame(h("FF 0F 01 00"))}, ["seat-1", "seat-2"])
    readings = clock.run(2)
    assert (conditions(readings), conditions(readings, "device seat-2")) == (["ok"], ["silent"])
    link.replies[ANTENNA_2] = REPLIES[ANTENNA_1]
    assert conditions(clock.run(0.5), "device seat-2") == ["ok"]


def test_a_reader_that_reboots_is_told_again_to_stop_polling():
    bench = with_tags("pepper", "seat-1", ACE)
    bench.run(1)
    bench.wire.emulator.receive(build_frame(h("0A")))
    assert seen(bench.run(2), "seat-1")[-1] == {ACE}
    assert not bench.wire.emulator.polling
