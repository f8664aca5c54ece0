"""What a tap may lead to."""

from collections.abc import Callable
from typing import TypeAlias

from dealerbox.present.controls.actions import Action


class Openable:
    """A page. The pen has to know that much, and pages in turn are drawn with the pen."""


# An action of the table, a page to open, or a function that returns one of those or nothing.
# A button with None is greyed.
OnTap: TypeAlias = Action | Openable | Callable[[], "OnTap"] | None
