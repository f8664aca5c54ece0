"""The line reader, and the spelling of UIDs that all readers share."""

import pytest

from firmware_bridge.drivers.checked_lines import seal
from firmware_bridge.drivers.lines import LineReader
from firmware_bridge.drivers.uids import spell
from tests.support.device_bench import ACE, KING, Clocked, Script, conditions, seen, with_tags


def hear(data):
    link = Script()
    link.coming.append(data)
    return seen(LineReader("device", link, ["", "muck"]).poll(0), "muck")


def test_the_check_is_the_usual_crc_32():
    assert seal(b"123456789") == b"123456789*CBF43926\n"


@pytest.mark.parametrize(
    ("data", "scans"),
    [
        (b"2: 040E3BD2286B85 040F43D2286B85\n", [{ACE, KING}]),
        (b"# ready\r\n\r\n2:040e3bd2286b85, 040F43D2286B85\r\n", [{ACE, KING}]),
        (b"2:\n2: ?\n", [set(), None]),
        (b"1: 040E3BD2286B85\n3:\n", []),
        (b"3BD2286B85 040F43D2286B85\n", []),
        (b"2: 040E3BD2286B8\n2: 04 0E 3B D2\n2: \xff\n", []),
        (b"2: 040E3BD2286B85", []),
        (b"2: 040E3BD2286B85*00000000\n", []),
        (b"2:" + b" " * 1022 + b"\n2:" + b" " * 1023 + b"\n", [set()]),
        (seal(b"2:") + b"2: 040E3BD2286B85\n", [set()]),
    ],
)
def test_lines(data, scans):
    assert hear(data) == scans


def test_the_end_of_an_overlong_line_is_not_taken_for_a_line():
    link = Script()
    link.coming += [b"#" * 400] * 3 + [b"2: 040E3BD2286B85\n2:\n"]
    assert seen(Clocked(LineReader("device", link, ["", "muck"])).run(0.2), "muck") == [set()]


def test_an_antenna_that_is_never_mentioned_is_reported_alone():
    link = Script()
    clock, readings = Clocked(LineReader("device", link, ["board", "muck"])), []
    for _ in range(10):
        link.coming.append(b"1:\n")
        readings += clock.run(0.2)
    assert (conditions(readings), conditions(readings, "device muck")) == (["ok"], ["silent"])
    assert all(scan is None for scan in seen(readings, "muck"))


@pytest.mark.parametrize("driver", ["pn532", "pepper", "lines"])
@pytest.mark.parametrize(
    "uid",
    [
        "04A3C6CAE26180",  # some readers' libraries cut this down to 8804A3C6
        "8804A3C6",  # and some strip the 88 from this one
        "04A3C6CAE26180112233",
    ],
)
def test_a_uid_is_reported_whole(driver, uid):
    assert seen(with_tags(driver, "muck", uid).run(0.5), "muck")[0] == {uid}


@pytest.mark.parametrize("uid", ["E004015012345678", "E0040150123456E0", "E007015012345678"])
def test_an_iso_15693_tag_has_one_spelling_in_either_byte_order(uid):
    backwards = bytes.fromhex(uid)[::-1]
    assert spell(bytes.fromhex(uid)) == spell(backwards) == uid
    assert hear(b"2: %s\n" % backwards.hex().encode()) == [{uid}]
    for driver, scan in [("pepper", {uid}), ("pn532", set())]:
        assert seen(with_tags(driver, "muck", uid).run(0.2), "muck") == [scan]
