"""The one exception of this package that people see."""


class WiringError(Exception):
    """A table file or a port cannot be used. The message is a sentence to act on."""
