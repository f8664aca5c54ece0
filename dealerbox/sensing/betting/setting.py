"""All that the reading of a round depends on, besides its signs."""

from itertools import accumulate

from msgspec import Struct

from dealerbox.games.format import DrawStep
from dealerbox.poker.betting import ACTIONS, Action
from dealerbox.sensing import streets
from dealerbox.sensing.betting.facts import Told, told_of
from dealerbox.sensing.betting.signs import Sign, blind_chips
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.observations import FOREVER, MUCK, NEVER
from dealerbox.sensing.pads import SwitchPad

Spells = tuple[tuple[float, float], ...]  # each from one time until another
ALWAYS: Spells = ((NEVER, FOREVER),)


class SeatSetting(Struct, frozen=True):
    values: tuple[int, ...]  # what each chip that its pad counts may be worth
    should_press: bool  # to check or call
    blind_chips: float
    pad_blind: Spells
    muck_blind: Spells  # when a fold of this seat's would not have been seen
    cards_unread: bool


class Setting(Struct, frozen=True):
    seats: tuple[SeatSetting, ...]
    sizes: tuple[int, ...]  # totals that may have been raised to, by the chips or by what was said
    told: Told
    big_bets: bool  # a bet may be as much as the pot, or more
    next_step_hidden: bool  # the step after this round might well not be seen
    going_at: float  # someone said that the round was still going at this time
    unwatched: bool  # what was sensed of this round was set aside, by an Undo or a restart
    mucks_follow: bool  # cards are rightly thrown away after this round: discards, or losing hands


def setting_of(seen: Evidence, signs: tuple[Sign, ...]) -> Setting:
    told, seats = told_of(seen), range(len(seen.hand.seats))
    return Setting(
        seats=tuple(_seat(seen, seat) for seat in seats),
        sizes=_sizes(seen, signs, told),
        told=told,
        big_bets=seen.hand.game.limit in ("pot", "no"),
        next_step_hidden=streets.next_step_may_be_unseen(seen),
        going_at=seen.dismissed_at,
        unwatched=seen.mark.lost_until > seen.mark.signs_since,
        mucks_follow=streets.is_last_step(seen) or isinstance(streets.next_step(seen), DrawStep),
    )


def committed(seen: Evidence) -> tuple[Action, ...]:
    """The moves of this round that are in the record, which every reading must begin with."""
    return tuple(event for event, _, _ in seen.mark.played if isinstance(event, ACTIONS))


def _seat(seen: Evidence, seat: int) -> SeatSetting:
    chair, pad, values = seen.place(seat), seen.pad(seat), seen.values_on_pad(seat)
    lost: Spells = ((NEVER, seen.mark.lost_until),)
    pad_blind = (*lost, *seen.blind_spells(f"pad-{chair}")) if pad else ALWAYS
    if isinstance(pad, SwitchPad):  # it is silent until pressed, and then sees no more chips come
        loaded = [load.at for load in seen.loads(seat, seen.mark.signs_since) if load.level]
        from_the_start = [NEVER] if blind_chips(seen, seat) else []
        pad_blind = (*lost, *((at, FOREVER) for at in (from_the_start + loaded)[:1]))
    muck = seen.sensors.zones_at(MUCK)
    return SeatSetting(
        values=values,
        should_press=seen.has_button(seat, "call") and len(values) > 1,
        blind_chips=blind_chips(seen, seat),
        pad_blind=pad_blind,
        muck_blind=(*lost, *seen.blind_spells(*muck)) if muck else ALWAYS,
        cards_unread=not seen.cards.held_by(seat),
    )


def _sizes(seen: Evidence, signs: tuple[Sign, ...], told: Told) -> tuple[int, ...]:
    hand = seen.mark.hand
    if hand.game.limit == "fixed":
        return ()
    sizes = {told.total or 0, *(amount for _, amount in told.folded_after)}
    sizes |= {getattr(sign.event, "to", 0) for sign in signs}
    for seat in hand.live():
        if len(values := seen.values_on_pad(seat)) == 1:  # so a count is an amount
            mine = [sign for sign in signs if sign.seat == seat and sign.error < FOREVER]
            counts = [round(sign.count) for sign in mine if sign.kind in ("chips", "change")]
            bet = hand.seats[seat].bet
            sizes |= {bet + count * values[0] for count in (*counts[-1:], *accumulate(counts))}
    return tuple(sorted(sizes - {0}))
