"""Stakes against the bank. They stay on their pads until the hand is settled.

People may change a stake until the first card, so the pads are read as they were when it landed.
"""

from collections.abc import Iterator
from itertools import combinations_with_replacement, takewhile

from dealerbox.bank import narration
from dealerbox.bank import stakes as staking
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.options import Spot, Staking
from dealerbox.play.commands import Together
from dealerbox.present.controls.actions import Button, Menu
from dealerbox.sensing import questions
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.observations import A_CHIP, FOREVER, Load, is_whole
from dealerbox.sensing.timings import TIMINGS
from dealerbox.sensing.verdict import WAIT, Verdict, commit

MOST_ANSWERS = 6  # possible stakes offered as buttons
MOST_MIXED = 12  # chips; a taller stack of several colours could be worth almost anything


def follow_stakes(seen: Evidence, asked: Staking) -> Verdict:
    """The next seat's stake, or a question if its pad does not tell, once the deal starts."""
    hand, spot = seen.hand, asked.spots[0]
    dealt = [path for path in seen.cards.paths if path.chair and path.seated_at > seen.dismissed_at]
    chair, title = seen.place(spot.seat), f"What did {hand.name(spot.seat)} stake?"
    if not dealt:
        return WAIT
    begun, pad = min(path.seated_at for path in dealt), seen.pad(spot.seat)
    if pad and pad.moving_since is not None and seen.now - begun < TIMINGS.patience:
        return WAIT
    has_cards = any(path.chair == chair for path in dealt)
    left_out = seen.has_antenna(chair) and not has_cards and _a_stake_has_cards(seen, begun)
    if left_out and _chips_staked(seen, spot.seat, begun) == 0:
        paused = seen.now - max(path.seated_at for path in dealt) > TIMINGS.deal_pause
        return commit([ev.Stake(spot.seat, 0)] if paused else [])
    fits = _fits(seen, spot, begun)
    if len(fits) == 1 and len(seen.values_on_pad(spot.seat)) == 1:
        return commit(fits)
    if fits:
        same = all(each.as_usual in _fits(seen, each, begun) for each in asked.spots)
        again = tuple(each.as_usual for each in asked.spots) if same and asked.spots[1:] else ()
        fits.sort(key=lambda fit: (fit != spot.as_usual, fit.side > 0))
        return Verdict(question=_which_stake(hand, tuple(fits[:MOST_ANSWERS]), again))
    text = "The cards are being dealt, and the pad does not say."
    return Verdict(question=questions.own_buttons(hand, title, text, "which_stake", spot.seat))


def _a_stake_has_cards(seen: Evidence, begun: float) -> bool:
    """Otherwise the cards at the seats may be left from the last hand, and no deal at all."""
    chairs = {path.chair for path in seen.cards.paths if path.seated_at >= begun}
    staked = {stake.seat for stake in seen.hand.staked if stake.amount}
    return any(
        seen.place(seat) in chairs and (seat in staked or _chips_staked(seen, seat, begun) != 0)
        for seat in seen.hand.live()
        if seen.pad(seat)
    )


def _chips_staked(seen: Evidence, seat: int, begun: float) -> int | None:
    """How many lay on the pad as the first card landed, if that is sure."""
    chair = seen.place(seat)
    unsure = seen.blind_spells(f"pad-{chair}", *seen.sensors.zones_at(chair))
    if not seen.pad(seat) or unsure or seen.mark.lost_until > 0:
        return None
    loads = [load for load in seen.loads(seat) if abs(load.change) >= A_CHIP]
    if not loads or loads[-1].level < A_CHIP:
        return 0
    if any(load.change < 0 or load.odd for load in _since_it_was_empty(loads)):
        return None  # chips that are being shuffled may lie there too, or the last hand's winnings
    last = loads[-1]
    whole = last.error < FOREVER and is_whole(last.level, last.error)
    return round(last.level) if whole and last.at < begun else None


def _since_it_was_empty(loads: list[Load]) -> Iterator[Load]:
    return takewhile(lambda load: load.level >= A_CHIP, reversed(loads))


def _fits(seen: Evidence, spot: Spot, begun: float) -> list[ev.Stake]:
    """The stakes that so many chips could be, from the smallest."""
    count, values = _chips_staked(seen, spot.seat, begun), seen.values_on_pad(spot.seat)
    if not count or (values[1:] and count > MOST_MIXED):
        return []
    worths = sorted({sum(chips) for chips in combinations_with_replacement(values, count)})
    return [fit for worth in worths for fit in _stakes_worth(seen.hand, spot, worth)]


def _stakes_worth(hand: Hand, spot: Spot, worth: int) -> list[ev.Stake]:
    """Legal bets that come to this much: the usual one, and the least side bets."""
    fits, chip = [], hand.setup.stakes.chip
    most = min(worth, staking.most_side(hand, spot.seat, spot.least))
    sides = range(max(spot.least, worth - spot.most * hand.game.spots), most + 1, chip)
    for side in sorted({0, spot.usual_side, *sides[: MOST_ANSWERS * hand.game.spots]}):
        amount, odd = divmod(worth - side, hand.game.spots)
        legal = not odd and spot.least <= amount <= spot.most
        if legal and side <= staking.most_side(hand, spot.seat, amount):
            fits.append(ev.Stake(spot.seat, amount, side))
    return fits


def _which_stake(hand: Hand, fits: tuple[ev.Stake, ...], again: tuple[ev.Stake, ...]) -> Menu:
    seat = fits[0].seat
    buttons = [
        Button(
            narration.stake_words(hand, fit), fit, "", "call", "stake", seat=seat, amount=fit.amount
        )
        for fit in fits
    ]
    if again:
        placed = Together(again, "Stakes placed")
        buttons.insert(0, Button("Same stakes", placed, "all as last time", "call", "all_stake"))
    own = questions.own_buttons(hand, "", "").buttons
    buttons += [button for button in own if button.id == "amount"]
    why = "Those chips could be more than one stake."
    return Menu(f"What did {hand.name(seat)} stake?", tuple(buttons), why, "which_stake", seat)
