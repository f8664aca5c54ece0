"""The likeliest sizes of the bets that a reading only guesses at.

These order the answers to a question, and give a provisional bet a figure. No pot is paid on them.
"""

import math
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from dealerbox.engine import apply, options
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.options import Betting
from dealerbox.poker import limits
from dealerbox.refusal import Refusal
from dealerbox.sensing.betting.chips import MOST_GUESSED, misfit, sums
from dealerbox.sensing.betting.readings import Act, Reading
from dealerbox.sensing.betting.setting import Setting
from dealerbox.sensing.observations import A_CHIP

# How bets tend to be sized, as a share of the pot after calling.
USUAL_SHARE, SHARE_SPREAD = 0.7, 0.6
ROUND_SHARES = (0.25, 0.33, 0.5, 0.66, 0.75, 1.0)
# Surprises, as in `surprise`.
FAR_FROM_USUAL = 4.0
NAMED_SIZE = -1.5  # the least, the most, or a round share of the pot
ALL_IN = -3.0
NOT_ROUND = 2.5  # a big bet that is not in whole chips of the next colour up


class Sizing(NamedTuple):
    """A reading's moves, with a size for each guess."""

    surprise: float
    hand: Hand
    events: tuple[ev.Event, ...]
    bets: tuple[int, ...]


def sizings(reading: Reading, setting: Setting, most: int) -> list[Sizing]:
    """Up to `most` of them, the likeliest first. Each is legal, and ends as the reading does."""
    line, start = reading.line, reading.line.start
    opening = (line.opens,) if line.opens else ()
    hand = apply(start, line.opens) if line.opens else start
    found = [Sizing(0.0, hand, opening, tuple(seat.bet for seat in hand.seats))]
    acts = [act for act in reading.acts if act.move.event]
    for place, act in enumerate(acts):
        if act.move.guess and act.move.kind == "raise":
            answered = _until_the_next_raise(acts[place:])
            ways = [way for each in found for way in _raises(each, answered, setting)]
            steps = sorted(ways, key=lambda way: way[0])[:most]
        else:
            steps = [(each.surprise, each, act.move.event) for each in found if act.move.event]
        found = [new for step in steps for new in _moved(start, *step)]
    return [each for each in found if (each.hand.task is not start.task) == line.over]


def _until_the_next_raise(acts: Sequence[Act]) -> list[Act]:
    """The first, which is a raise, and the calls of it."""
    later = next((n for n, act in enumerate(acts) if n and act.move.kind == "raise"), len(acts))
    return [act for act in acts[:later] if act.move.kind in ("raise", "call")]


def _moved(start: Hand, surprise: float, sizing: Sizing, event: ev.Event) -> list[Sizing]:
    asked = options(sizing.hand)
    if sizing.hand.task is start.task and isinstance(asked, Betting):
        with suppress(Refusal):
            bets = list(sizing.bets)
            if isinstance(event, ev.Raise):
                bets[asked.seat] = event.to
            elif not isinstance(event, ev.Fold):
                bets[asked.seat] += asked.to_call
            hand = apply(sizing.hand, event)
            return [Sizing(surprise, hand, (*sizing.events, event), tuple(bets))]
    return []


def _raises(
    sizing: Sizing, acts: Sequence[Act], setting: Setting
) -> list[tuple[float, Sizing, ev.Event]]:
    hand, asked = sizing.hand, options(sizing.hand)
    if not (isinstance(asked, Betting) and asked.raise_to and asked.seat == acts[0].move.seat):
        return []
    priors = _usual_sizes(hand, asked, _counted_totals(hand, acts, setting), setting)
    return [
        (
            sizing.surprise + prior + _chips_fit(hand, to, acts, setting),
            sizing,
            ev.Raise(asked.seat, to),
        )
        for to, prior in priors.items()
    ]


def _counted_totals(hand: Hand, acts: Sequence[Act], setting: Setting) -> set[int]:
    """The totals that the chips of the raiser, or failing those a caller's, could make."""
    for act in acts:
        values = setting.seats[act.move.seat].values
        if values and A_CHIP <= act.count <= MOST_GUESSED and act.error < math.inf:
            counts = {round(act.count - act.error), round(act.count), round(act.count + act.error)}
            bet = hand.seats[act.move.seat].bet
            return {bet + each for count in counts if count > 0 for each in sums(count, values)}
    return set()


def _usual_sizes(
    hand: Hand, asked: Betting, counted: set[int], setting: Setting
) -> dict[int, float]:
    """Each total that is worth offering, and the surprise of a player's choosing it."""
    seat, values = hand.seats[asked.seat], setting.seats[asked.seat].values
    (least, _), (_, most) = asked.raise_to[0], asked.raise_to[-1]
    all_in = min(seat.bet + seat.stack, max(least, limits.most_against(hand, asked.seat)))
    pot, high = max(1, hand.pot + asked.to_call), seat.bet + asked.to_call
    chip = max(hand.setup.stakes.chip, values[0] if values else 1)
    step = values[1] if values[1:] else 5 * chip
    shares = [high + int(pot * share) for share in ROUND_SHARES]
    named = {least, most, *(total // chip * chip for total in shares)}
    rounded = {round(total / step) * step for total in shares}
    rounded |= set(range(least // step * step, min(most, high + 2 * pot) + 1, step)[:MOST_GUESSED])

    def surprise(to: int) -> float:
        if to >= all_in:
            return ALL_IN + math.log(pot)
        share = (to - high) / pot
        spread = min(FAR_FROM_USUAL, math.log(share / USUAL_SHARE) ** 2 / (2 * SHARE_SPREAD**2))
        odd = NOT_ROUND if to > 2 * step and to % step else 0.0
        return spread + math.log(to - high) + odd + (NAMED_SIZE if to in named else 0.0)

    totals = {*named, *rounded, *counted, all_in}
    return {to: surprise(to) for to in sorted(totals) if least <= to <= most and to > high}


def _chips_fit(hand: Hand, to: int, acts: Sequence[Act], setting: Setting) -> float:
    surprise = 0.0
    for act in acts:
        seat, values = hand.seats[act.move.seat], setting.seats[act.move.seat].values
        total = min(to, seat.bet + seat.stack)
        if act.count >= A_CHIP:
            surprise += misfit(total - seat.bet, total, round(act.count, 2), act.error, 0, values)
    return surprise
