"""Logging an unexpected exception where tags or hidden cards are about."""

import logging
import traceback


def log_fault(log: logging.Logger, what: str, fault: Exception) -> None:
    """Its kind and its place, but never its message, which might quote a UID or a card."""
    place = "".join(traceback.format_tb(fault.__traceback__))
    log.error("%s: %s at\n%s", what, type(fault).__name__, place)
