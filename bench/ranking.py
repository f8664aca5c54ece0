"""Hand ranking beside pokerkit and treys: `python -m bench.ranking`.

Each library gets the same seeded hands, already in its own card type, and no hand appears twice.
`strength` remembers sets of ranks, and lows and Omaha remember five-card rank patterns; nothing
remembers a hand. Our first pass starts from empty tables and is shown apart. Every other figure is
the quickest of three passes, with each library's tables built.
"""

import random
import sys
from functools import partial

import pokerkit
import treys

from bench.timing import Job, Target, cpu_us, print_times, race, report
from dealerbox.cards import DECK, Card
from dealerbox.ranking import Ranking, Wilds, best, best_exactly, showing, strength

HANDS = 20_000
POKERKIT_HANDS = 2_000  # the first of the same hands; it is too slow for them all
DEUCES = tuple(card for card in DECK if card[0] == "2")
DEUCES_WILD = Wilds(frozenset(DEUCES))
HIGH = Ranking()

OURS = "dealerbox strength(): a number"
OURS_IN_FULL = "dealerbox best(): the number, the class and the five cards"
TREYS = "treys Evaluator.evaluate(): a number"
POKERKIT = "pokerkit StandardHighHand.from_game(): a hand"


def deal(count: int, size: int, always: tuple[Card, ...] = ()) -> list[list[Card]]:
    """Different hands of one size, each holding the cards in `always`."""
    rng = random.Random(size)
    deck = [card for card in DECK if card not in always]
    hands: dict[frozenset[Card], list[Card]] = {}
    while len(hands) < count:
        cards = rng.sample([*always, *rng.sample(deck, size - len(always))], size)
        hands[frozenset(cards)] = cards
    return list(hands.values())


def for_pokerkit(hands: list[list[Card]]) -> list[tuple[pokerkit.Card, ...]]:
    return [tuple(pokerkit.Card.parse("".join(hand))) for hand in hands]


def seven_cards() -> list[Target]:
    hands = deal(HANDS, 7)
    first_pass_us = cpu_us(Job(strength, hands))
    evaluate = partial(treys.Evaluator().evaluate, [])
    times = race(
        {
            OURS: Job(strength, hands),
            OURS_IN_FULL: Job(best, hands),
            TREYS: Job(evaluate, [[treys.Card.new(card) for card in hand] for hand in hands]),
            POKERKIT: Job(
                pokerkit.StandardHighHand.from_game, for_pokerkit(hands[:POKERKIT_HANDS])
            ),
        }
    )
    print_times(
        f"Seven cards, high, nothing wild ({HANDS:,} hands; pokerkit {POKERKIT_HANDS:,})",
        {"dealerbox strength(), first pass from empty tables": first_pass_us, **times},
    )
    print(
        f"  Against pokerkit, the first pass is {times[POKERKIT] / first_pass_us:.0f} times as"
        f" quick, and best() {times[POKERKIT] / times[OURS_IN_FULL]:.0f} times."
    )
    return [
        Target("strength() against pokerkit", times[POKERKIT] / times[OURS], at_least=100),
        Target("strength() against treys", times[TREYS] / times[OURS], at_least=5),
    ]


def four_wilds() -> list[Target]:
    """The same call on both sides: `best`, on hands with four wild deuces and with nothing wild."""
    plain, wild = deal(5_000, 7), deal(5_000, 7, DEUCES)
    targets = []
    for name, ranking in {"high": HIGH, "ace-to-five": Ranking("a5"), "2-7": Ranking("27")}.items():
        times = race(
            {
                "nothing wild": Job(partial(best, ranking=ranking), plain),
                "four wild": Job(partial(best, ranking=ranking, wilds=DEUCES_WILD), wild),
            }
        )
        print_times(f"Seven cards, {name}, best() (5,000 hands each)", times)
        ratio = times["four wild"] / times["nothing wild"]
        targets.append(Target(f"four wilds against a plain hand, {name}", ratio, at_most=20))
    return targets


def other_calls() -> None:
    omaha, eight = deal(3_000, 9), Ranking("a5", qualifier=8)
    jobs = {
        "Omaha high, best_exactly()": Job(lambda c: best_exactly(c[:4], c[4:], 2, HIGH), omaha),
        "Omaha eight or better low, best_exactly()": Job(
            lambda c: best_exactly(c[:4], c[4:], 2, eight), omaha
        ),
        "Omaha high, pokerkit OmahaHoldemHand.from_game()": Job(
            lambda c: pokerkit.OmahaHoldemHand.from_game(c[:4], c[4:]), for_pokerkit(omaha[:300])
        ),
        "stud board of four, showing()": Job(showing, deal(3_000, 4)),
        "razz board of four, showing()": Job(
            partial(showing, ranking=Ranking("a5")), deal(3_000, 4)
        ),
        "badugi, best()": Job(partial(best, ranking=Ranking("badugi")), deal(3_000, 4)),
    }
    print_times("Other calls (no target)", race(jobs))


def main() -> int:
    targets = seven_cards() + four_wilds()
    other_calls()
    return report(targets)


if __name__ == "__main__":
    sys.exit(main())
