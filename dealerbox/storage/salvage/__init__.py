"""Making a sound journal out of all that can still be read of a damaged one, and of its backups.

    pages      the records in a SQLite file, found without SQLite
    remains    those records as rows, sorted by evening
    evening    one evening's books and log, from what remains and what the backups have
    log_gaps   a log that has holes in it, made fit to be read
    rebuild    every evening in turn, into a new journal
    words      what that cost, as sentences

Nothing here writes to the damaged file or to a backup.
"""
