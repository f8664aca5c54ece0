"""Making text from a file or a keyboard safe to print or speak.

A control character in a name could otherwise move a terminal's cursor or forge a line of output.
"""

import re

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def plain(text: str) -> str:
    """The text with each control character spelt out, a line break too."""
    return _CONTROL.sub(lambda control: ascii(control[0])[1:-1], text)
