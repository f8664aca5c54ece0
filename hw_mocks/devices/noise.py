"""What goes wrong on the pretend table, and how often.

`rough` is meant to be worse than a table that anyone would keep. `typical` is a guess at a decent
build: no figure here was measured on hardware. Chances are per scan, frame or sample unless a
comment says otherwise.
"""

import math

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.refusal import Refusal


class Noise(Struct, frozen=True):
    miss: float = 0.0  # a resting tag goes unseen
    stacked_miss: float = 0.0  # on top of that, for each tag in a stack of three or more
    most_tags: int = 64  # that one scan can see
    stack_depth: int = 64  # only so many cards at the bottom of a stack ever answer
    never_read: float = 0.0  # per card and hand: no antenna ever sees it
    crosstalk: float = 0.0  # an antenna also sees one of its neighbours' tags
    garbled: float = 0.0  # the share of crosstalk that comes with a wrong UID
    corrupt: float = 0.0  # a frame is damaged, cut short or lost
    scale_grams: float = 0.0  # standard deviation
    spike: float = 0.0  # a weight is off by 5 to 500 g, or is a run of ones
    drift_grams: float = 0.0  # how far a pad's zero wanders either way, over half an hour
    bounces: int = 0  # of a contact, each time it closes or opens
    hands_per_unplug: int = 0  # one device is out for 3 to 20 s; 0 for never
    baud: float = math.inf  # a byte takes ten bits on the wire
    adapter_s: float = 0.0  # for which a USB adapter holds back each reply
    radio_s: float = 0.0  # that a reader takes to search one antenna for tags
    round_s: float = 0.0  # that a reader of several antennas takes over them all, at the least


PROFILES = {
    "none": Noise(),
    "typical": Noise(
        miss=0.03,
        stacked_miss=0.25,
        most_tags=5,
        never_read=0.002,
        crosstalk=0.003,
        garbled=0.1,
        corrupt=0.001,
        scale_grams=0.15,
        spike=0.005,
        drift_grams=1.0,
        bounces=2,
        baud=115200,
        adapter_s=0.001,
        radio_s=0.03,
    ),
    "rough": Noise(
        miss=0.1,
        stacked_miss=0.5,
        most_tags=5,
        never_read=0.02,
        crosstalk=0.02,
        garbled=0.1,
        corrupt=0.01,
        scale_grams=0.3,
        spike=0.02,
        drift_grams=3.0,
        bounces=5,
        hands_per_unplug=20,
        baud=115200,
        adapter_s=0.001,
        radio_s=0.06,
    ),
}
# Readers as poor as docs/hardware.md warns of, in a build that is otherwise decent.
PROFILES["slow"] = replace(PROFILES["typical"], round_s=1.0)
PROFILES["two-cards"] = replace(PROFILES["typical"], stack_depth=2)


def profile(name: str) -> Noise:
    if name not in PROFILES:
        raise Refusal(f"There is no noise called {name!r}; choose {', '.join(PROFILES)}.")
    return PROFILES[name]
