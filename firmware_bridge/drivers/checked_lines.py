"""Printable lines that end in `*` and a CRC-32, as the hub and the line reader send them."""

from binascii import crc32

from firmware_bridge.drivers.serial_driver import Split

LONGEST = 1024


def seal(text: bytes) -> bytes:
    return b"%s*%08X\n" % (text, crc32(text))


def unseal(line: bytes) -> bytes | None:
    text, star, check = line.rpartition(b"*")
    return text if star and check.upper() == b"%08X" % crc32(text) else None


def split(data: bytes) -> Split:
    *lines, unfinished = data.split(b"\n")
    whole = tuple(filter(None, [line.strip() for line in lines if len(line) <= LONGEST]))
    # An overlong unfinished line is cut to one byte over the limit, and not dropped. It is then
    # still too long when its end arrives, so that end cannot be mistaken for a whole line.
    junk = max(map(len, (*lines, unfinished))) > LONGEST or not unfinished.isascii()
    return whole, unfinished[: LONGEST + 1], junk
