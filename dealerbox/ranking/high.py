"""Reading a high hand of any size, with wild cards, bugs and extra hands.

Classes are tried from the best down. Each counts the cards that it lacks, and is made if there are
enough wild cards and bugs to cover them, which is far faster than trying every substitution. A bug
can do less than a wild card, so wherever either would do, the bug is used first.

A class is found whenever the cards contain it, even inside a better hand: a full house contains two
pair. `at_most` relies on that, for houses where a player is held to the hand that they announced.
"""

from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import NamedTuple, TypeAlias

from dealerbox.cards import RANK_OF, SUIT_OF
from dealerbox.ranking.records import Made, Ranking
from dealerbox.ranking.scales import (
    ACE,
    DOGS_AND_TIGERS,
    EXTRA_HANDS,
    GROUPS,
    HAND_SIZE,
    LADDERS,
    LOW_ACE,
    Scale,
    Shape,
    highest,
    pack,
)
from dealerbox.ranking.sorted_cards import SortedCards
from dealerbox.refusal import Refusal

Ranks: TypeAlias = tuple[int, ...]
Run: TypeAlias = tuple[int, Ranks]  # the ranks needed, as a set and as laid out

ANY_RANK = 0b111111111111100
_BUG_RANKS = {"A": 1 << ACE, "AK": 1 << ACE | 1 << 13}
_FILLED_BY_A_BUG = ("straight", "flush", "straight_flush")


class _Pool(NamedTuple):
    """What there is to build a hand from."""

    suits: list[int]  # the real ranks in each suit
    at_least: tuple[int, ...]  # at_least[n] is the ranks of which n or more real cards are held
    wilds: int
    bugs: int
    bug_ranks: int
    size: int  # how many cards play
    double_ace: bool


Finder: TypeAlias = Callable[[_Pool], Ranks | None]
Candidate: TypeAlias = tuple[int, str, Finder]  # a class: its place on the ladder, kind and finder


def read(
    holding: SortedCards, ranking: Ranking, at_most: str = "", *, board: bool = False
) -> Shape:
    """The best shape in a holding. On a stud `board` only matching ranks count."""
    suits = [0, 0, 0, 0]
    for card in holding.real:
        suits[SUIT_OF[card]] |= 1 << RANK_OF[card]
    c, d, h, s = suits
    twice = c & d | h & s | (c | d) & (h | s)
    thrice = (c & d | h & s) & (c & h | d & s)
    size, held = HAND_SIZE[ranking.scale], holding.size
    pool = _Pool(
        suits,
        (ANY_RANK, c | d | h | s, twice, thrice, c & d & h & s, 0),
        len(holding.wild),
        len(holding.bugs),
        _BUG_RANKS[ranking.bug_ranks],
        size,
        ranking.double_ace_flush,
    )
    for place, kind, find in _candidates(ranking, at_most, held, board or held < size):
        if ranks := find(pool):
            return Shape(pack(place, ranks), kind, ranks)
    return Shape(0, "high_card", ())


def bug_ranks_in(kind: str, ranking: Ranking) -> int:
    """The ranks that a bug may take in a hand of this class."""
    return ANY_RANK if kind in _FILLED_BY_A_BUG else _BUG_RANKS[ranking.bug_ranks]


def kinds(ranking: Ranking) -> tuple[str, ...]:
    """The classes that count under a high ranking, best first."""
    uncalled = set(EXTRA_HANDS).difference(ranking.extra_hands)
    if ranking.scale == "short-deck":
        uncalled |= {"little_dog", "little_tiger"}  # they need cards below the six
    return tuple(kind for kind in reversed(LADDERS[ranking.scale]) if kind not in uncalled)


def deck_makes(kind: str, ranking: Ranking, ranks: str) -> bool:
    """Whether a deck of these ranks can make a hand of this class, with no wild card."""
    held = sum(1 << RANK_OF[rank + "s"] for rank in set(ranks))
    pool = _Pool([held] * 4, (ANY_RANK, *[held] * 4, 0), 0, 0, 0, HAND_SIZE[ranking.scale], False)
    return bool(_finder(kind, ranking)(pool))


def reaches(made: Made, kind: str, rank: str) -> bool:
    """Whether a high hand is of this class or better. In that class it must reach the rank."""
    ladder = LADDERS[made.scale]
    if made.kind != kind:
        return ladder.index(made.kind) > ladder.index(kind)
    return not rank or (bool(made.plays_as) and RANK_OF[made.plays_as[0]] >= RANK_OF[rank + "s"])


@cache
def _straights(scale: Scale) -> tuple[Run, ...]:
    """Every straight, best first. The last has the ace below the deck's lowest cards."""
    size, bottom = HAND_SIZE[scale], 6 if scale == "short-deck" else 2
    runs = [tuple(range(top, top - size, -1)) for top in range(ACE, bottom + size - 2, -1)]
    return _runs([*runs, (*runs[-1][1:], LOW_ACE)])


def _runs(runs: Iterable[Ranks]) -> tuple[Run, ...]:
    return tuple((sum(1 << (ACE if r == LOW_ACE else r) for r in run), run) for run in runs)


@cache
def _candidates(
    ranking: Ranking, at_most: str, held: int, groups_only: bool
) -> tuple[Candidate, ...]:
    """The classes worth trying with this many cards, best first."""
    ladder, tried = LADDERS[ranking.scale], kinds(ranking)
    if at_most:
        if at_most not in tried:
            raise Refusal(f"This game has no hand called {at_most.replace('_', ' ')}.")
        tried = tried[tried.index(at_most) :]
    return tuple(
        (ladder.index(kind), kind, _finder(kind, ranking))
        for kind in tried
        if (sum(GROUPS[kind]) <= held if kind in GROUPS else not groups_only)
    )


def _finder(kind: str, ranking: Ranking) -> Finder:
    if kind in GROUPS:
        return partial(_matching, GROUPS[kind])
    if kind in DOGS_AND_TIGERS:
        # Five of six ranks in a row, with both ends. The lower the gap, the better the hand.
        span = range(DOGS_AND_TIGERS[kind], DOGS_AND_TIGERS[kind] - 6, -1)
        runs = (tuple(rank for rank in span if rank != gap) for gap in span[4:0:-1])
        return partial(_dog_or_tiger, _runs(runs))
    straights = _straights(ranking.scale)
    if ranking.lowest_straight:
        straights = straights[::-1]
    finders: dict[str, Finder] = {
        "straight_flush": partial(_straight_flush, straights),
        "straight": partial(_straight, straights),
        "flush": _flush,
        "four_flush": _four_flush,
        "blaze": _blaze,
    }
    return finders[kind]


def _matching(groups: Ranks, pool: _Pool) -> Ranks | None:
    return _groups(pool, groups, (), ANY_RANK, pool.wilds, pool.bugs)


def _groups(
    pool: _Pool, groups: Ranks, laid: Ranks, unused: int, wilds: int, bugs: int
) -> Ranks | None:
    """Add the highest groups of these sizes to the ranks already laid, and then the kickers."""
    at_least = pool.at_least
    if not groups:
        room = pool.size - len(laid)
        return laid + _highest_ranks(at_least[1], unused, room, wilds, bugs, pool.bug_ranks)
    size = groups[0]
    choices = at_least[size - wilds] if size > wilds else ANY_RANK
    if bugs:
        choices |= at_least[max(size - wilds - bugs, 0)] & pool.bug_ranks
    choices &= unused
    while choices:
        rank = choices.bit_length() - 1
        bit = 1 << rank
        real = size
        while not at_least[real] & bit:
            real -= 1
        bugs_used = min(bugs, size - real) if bit & pool.bug_ranks else 0
        wilds_left = wilds - (size - real - bugs_used)
        hand = laid + (rank,) * size
        if found := _groups(pool, groups[1:], hand, unused ^ bit, wilds_left, bugs - bugs_used):
            return found
        choices ^= bit
    return None


def _highest_ranks(
    held: int, allowed: int, count: int, wilds: int, bugs: int, bug_ranks: int
) -> Ranks:
    """The highest different ranks, with bugs and then wild cards as the highest missing ones."""
    held &= allowed
    if count and (wilds or bugs):
        for rank in highest(allowed & bug_ranks & ~held, bugs):
            held |= 1 << rank
        for rank in highest(allowed & ~held, wilds):
            held |= 1 << rank
    return highest(held, count)


def _best_run(runs: tuple[Run, ...], held: int, stand_ins: int) -> Ranks | None:
    for needed, run in runs:
        if (needed & ~held).bit_count() <= stand_ins:
            return run
    return None


def _straight(runs: tuple[Run, ...], pool: _Pool) -> Ranks | None:
    return _best_run(runs, pool.at_least[1], pool.wilds + pool.bugs)


def _long_suits(pool: _Pool) -> list[int]:
    real_needed = pool.size - pool.wilds - pool.bugs
    return [suit for suit in pool.suits if suit.bit_count() >= real_needed]


def _straight_flush(runs: tuple[Run, ...], pool: _Pool) -> Ranks | None:
    found: Ranks = ()
    for suit in _long_suits(pool):
        found = max(found, _best_run(runs, suit, pool.wilds + pool.bugs) or ())
    return found


def _flush(pool: _Pool) -> Ranks | None:
    found: Ranks = ()
    for suit in _long_suits(pool):
        found = max(found, _of_one_suit(pool, suit, pool.size, ANY_RANK))
    return found


def _of_one_suit(pool: _Pool, suit: int, count: int, bug_ranks: int) -> Ranks:
    if pool.double_ace:
        return ((ACE,) * (pool.wilds + pool.bugs) + highest(suit, count))[:count]
    return _highest_ranks(suit, ANY_RANK, count, pool.wilds, pool.bugs, bug_ranks)


def _four_flush(pool: _Pool) -> Ranks | None:
    found: Ranks = ()
    for index, suit in enumerate(pool.suits):
        four = _of_one_suit(pool, suit, 4, pool.bug_ranks)
        if len(four) < 4:
            continue
        real = len({rank for rank in four if suit >> rank & 1})
        if pool.wilds + pool.bugs > 4 - real:
            fifth: Ranks = (ACE,)
        else:
            fifth = highest(max(pool.suits[:index] + pool.suits[index + 1 :]), 1)
        found = max(found, four + fifth)
    return found


def _dog_or_tiger(runs: tuple[Run, ...], pool: _Pool) -> Ranks | None:
    for needed, run in runs:
        missing = needed & ~pool.at_least[1]
        bugs_used = min(pool.bugs, (missing & pool.bug_ranks).bit_count())
        if missing.bit_count() - bugs_used <= pool.wilds:
            return run
    return None


def _blaze(pool: _Pool) -> Ranks | None:
    """Five kings, queens and jacks with no three alike, so two pairs and an odd card."""
    for ranks in ((13, 13, 12, 12, 11), (13, 13, 12, 11, 11), (13, 12, 12, 11, 11)):
        # How many of each are missing.
        kings, queens, jacks = (
            sum(not held >> rank & 1 for held in pool.at_least[1 : ranks.count(rank) + 1])
            for rank in (13, 12, 11)
        )
        bugs_used = min(pool.bugs, kings) if pool.bug_ranks >> 13 & 1 else 0
        if kings - bugs_used + queens + jacks <= pool.wilds:
            return ranks
    return None
