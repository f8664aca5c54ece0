"""The video-poker hint, beside ranking every draw to just one of the 32 holds."""

import sys
from itertools import combinations

from bench.timing import Job, Target, print_times, race, report
from dealerbox.bank.best_hold import holds
from dealerbox.bank.video_poker import Machine
from dealerbox.cards import DECK, Card
from dealerbox.ranking import strength

HINT = "the hint: all 32 holds, 2,598,960 outcomes"
LISTING = "the fast ranking of one hold's 178,365 draws"


def rank_every_draw(cards: tuple[Card, ...]) -> None:
    for drawn in combinations([card for card in DECK if card not in cards], 4):
        strength((cards[0], *drawn))


def main() -> int:
    deals, pays = [Machine(seed).deal().cards for seed in range(100)], Machine(0).pays
    times = race(
        {
            HINT: Job(lambda cards: holds(cards, pays), deals),
            LISTING: Job(rank_every_draw, deals[:1]),
        }
    )
    print_times("One deal", times)
    what = "the whole hint is quicker than listing one hold"
    return report([Target(what, times[LISTING] / times[HINT], at_least=10)])


if __name__ == "__main__":
    sys.exit(main())
