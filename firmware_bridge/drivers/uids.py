"""One spelling for a tag's UID, whichever reader saw it."""

ISO_15693_MARK = 0xE0
NXP = 0x04


def spell(uid: bytes) -> str | None:
    """Upper-case hex, the manufacturer's end first. None if no tag has a UID of that length.

    A leading 88 stays. On the air that byte means "more of this UID follows", and some readers
    leave it in by mistake, but there are also real four-byte UIDs that start with it.
    """
    if len(uid) == 8:
        # ISO 15693 tags send their last byte first, and readers differ on turning that round.
        uid = min(uid, uid[::-1], key=lambda way: (way[0] != ISO_15693_MARK, way[1] != NXP, way))
    return uid.hex().upper() if len(uid) in (4, 7, 8, 10) else None
