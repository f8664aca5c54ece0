"""Logging an unexpected exception in code that handles tags or hidden cards."""

import logging
import traceback


def log_fault(log: logging.Logger, what: str, fault: Exception) -> None:
    """Log its type and traceback, but never its message, which might quote a UID or a card."""
    place = "".join(traceback.format_tb(fault.__traceback__))
    log.error("%s: %s at\n%s", what, type(fault).__name__, place)
