"""How many taps the pretend dealer needs for the Pluribus hands, at a table with no sensors.

    python -m bench.taps [HANDS]

It is the count that `dealerbox simulate --layout touch` gives, and does not depend on the machine.
"""

import sys
from statistics import mean, median

from bench.sensing_tables import HANDS, PLURIBUS, Job, play

MOST_TAPS = 11  # at the median
ALL_HANDS = 2000


def main(hands: int) -> int:
    if not HANDS.is_dir():
        print(f"Skipped: there is no {HANDS}.")
        return 0
    rows = play(Job(PLURIBUS, 0, hands, layout="touch"))
    taps, wrong = [row.taps for row in rows], sum(bool(row.faults) for row in rows)
    within = mean(count <= MOST_TAPS for count in taps)
    print(f"{len(rows)} hands, {wrong} with a fault. Taps: median {median(taps):g}, ", end="")
    print(f"mean {mean(taps):.1f}. {within:.0%} are within the target median of {MOST_TAPS}.")
    return 1 if wrong or median(taps) > MOST_TAPS else 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else ALL_HANDS))
