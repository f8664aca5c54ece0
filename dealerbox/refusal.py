"""The one exception that people see."""


class Refusal(Exception):
    """Something cannot be done, and nothing has changed. The message is a sentence to act on."""
