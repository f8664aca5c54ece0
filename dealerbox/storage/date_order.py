"""The order in which evenings are shown, once some of them have been imported."""

from collections.abc import Iterable
from heapq import merge

from dealerbox.storage.journal import StoredEvening


def in_date_order(stored: Iterable[StoredEvening]) -> list[StoredEvening]:
    """Oldest first. Those played here keep their own order, because a Pi's clock can be wrong."""
    played, imported = [], []
    for each in stored:
        if each.evening.imported:
            imported.append(each)
        else:
            played.append(each)
    imported.sort(key=lambda each: (each.started, abs(each.number)))
    return list(merge(imported, played, key=lambda each: each.started))
