"""Telling a database that is damaged from one that only cannot be reached just now."""

import sqlite3

_DAMAGE = (
    sqlite3.SQLITE_ERROR,  # a table or column is lost
    sqlite3.SQLITE_IOERR_SHORT_READ,  # how a newer SQLite reports a file that was cut short
)


def is_out_of_reach(error: BaseException) -> bool:
    """Locked, forbidden or on a failing card. Such a file may be sound, so it is left alone."""
    if not isinstance(error, sqlite3.OperationalError):
        return isinstance(error, OSError)
    # The error has no code when Python raised it, and not SQLite, for stored text that is spoilt.
    code = getattr(error, "sqlite_errorcode", None)
    return code is not None and code not in _DAMAGE
