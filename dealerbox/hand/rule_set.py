"""What the engine needs from a set of rules. `poker` and `bank` each supply one."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct

from dealerbox.hand.announcement import Announcement
from dealerbox.hand.events import Event
from dealerbox.hand.narration import Clause
from dealerbox.hand.setup import Setup
from dealerbox.hand.stage import Stage
from dealerbox.hand.state import Hand, Seat, Task


class RuleSet(Struct, frozen=True):
    # The seats before the first card, one for each of the set-up's players.
    first_seats: Callable[[Setup], tuple[Seat, ...]]
    # Everything that the hand will go through. The last task settles the money.
    agenda: Callable[[Setup], tuple[Task, ...]]
    # The rules of each kind of step, by the step's class.
    stages: Mapping[type, Stage]
    # The events that belong to no step, such as corrections, by the event's class.
    any_time: Mapping[type, Callable[[Hand, Any], Hand]]
    # If nobody is left to play against, the hand with only its last task to come; otherwise None.
    end_uncontested: Callable[[Hand], Hand | None]
    # The seats still in that may lose their hand to a ruling, as the bank may not.
    players_in: Callable[[Hand], tuple[int, ...]]
    # The moves that Fix may change afterwards. A choice made in secret is not among them.
    correctable: tuple[type[Event], ...]
    # What to announce before the first card.
    opening_lines: Callable[[Hand], list[Announcement]]
    # What an event does, given the hand before it.
    describe_event: Callable[[Hand, Event], Clause]
    # What to announce for an event, given the hand before it and the hand after it.
    lines: Callable[[Hand, Event, Hand], list[Announcement]]
