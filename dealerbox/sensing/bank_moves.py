"""Stakes and decisions against the bank. Bets stay on their pads until the hand is settled.

People may change a stake until the first card, so the pads are read as they were when it landed.
"""

from dealerbox.bank import narration, seats
from dealerbox.bank import stakes as staking
from dealerbox.games.format import DecideStep
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.options import Choosing, Spot, Staking
from dealerbox.play.commands import Together
from dealerbox.present.controls.actions import Button, Menu
from dealerbox.sensing import folds, questions
from dealerbox.sensing.betting.chips import OVERPAID, misfit
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.marks import JUST_BEFORE, UsedUp
from dealerbox.sensing.observations import A_CHIP, FOREVER, MUCK, OFF_WHOLE, Load
from dealerbox.sensing.timings import TIMINGS
from dealerbox.sensing.verdict import WAIT, Verdict, commit

MOST_ANSWERS = 4  # possible stakes offered as buttons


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
    if _staked(seen, spot.seat, begun) == 0 and seen.has_antenna(chair) and not has_cards:
        paused = seen.now - max(path.seated_at for path in dealt) > TIMINGS.deal_pause
        return commit([ev.Stake(spot.seat, 0)] if paused else [])
    fits = _fits(seen, spot, begun)
    if len(fits) == 1:
        return commit(fits)
    if fits:
        same = all(each.as_usual in _fits(seen, each, begun) for each in asked.spots)
        again = tuple(each.as_usual for each in asked.spots) if same and asked.spots[1:] else ()
        fits.sort(key=lambda fit: fit != spot.as_usual)
        return Verdict(question=_which_stake(hand, tuple(fits[:MOST_ANSWERS]), again))
    text = "The cards are being dealt, and the pad does not say."
    return Verdict(question=questions.own_buttons(hand, title, text, "which_stake", spot.seat))


def follow_decision(seen: Evidence, asked: Choosing) -> Verdict:
    """Raise or fold, take back or ride, or set. Riding and setting move no chips."""
    hand, since = seen.hand, max(seen.mark.signs_since, seen.mark.lost_until, seen.dismissed_at)
    laid_at = _dealer_went_on_at(seen)
    used = UsedUp(None if laid_at == FOREVER else laid_at - JUST_BEFORE)
    if not isinstance(hand.task.step, DecideStep):  # the bank turns over when all are set
        done = [n for n in asked.seats if laid_at < FOREVER or seen.presses(n, since, "call")]
        return commit([ev.Choose(seat, "set") for seat in done[:1]], used)
    seat, (leave, stay) = asked.seats[0], asked.picks
    cost, pad = leave.cost + stay.cost, seen.pad(seat)
    loads = [load for load in seen.loads(seat, since) if load.at < laid_at]
    loads = [load for load in loads if abs(load.change) >= A_CHIP]
    muck = folds.mucked(seen, seat, since, laid_at) if stay.cost else None
    watched = (
        pad
        and seen.mark.lost_until < 0
        and not seen.blind_spells(f"pad-{seen.place(seat)}", whole_hand=True)
    )
    others_went_on = laid_at < FOREVER or _later_seat_decided(seen, asked, since)
    if muck and muck.sure and seen.now - muck.at > TIMINGS.settle:
        return commit([ev.Choose(seat, leave.choice)], used)
    if loads and watched and _fits_the_cost(seen, seat, loads, cost):
        if others_went_on or seen.now - loads[-1].at > TIMINGS.last_part:
            return commit([ev.Choose(seat, (stay if stay.cost else leave).choice)], used)
    elif not muck and (presses := seen.presses(seat, since, "call", "fold")):
        if presses[0].at < laid_at:
            pick = stay if presses[0].button == "call" else leave
            return commit([ev.Choose(seat, pick.choice)], used)
    elif laid_at < FOREVER and watched and pad and pad.level and not (stay.cost or loads):
        return commit([ev.Choose(seat, stay.choice)], used)  # the bet is still there
    unseen = stay.cost and seen.blind_spells(*seen.sensors.zones_at(MUCK))
    overdue = seen.now - laid_at > TIMINGS.patience or seen.quiet_for > TIMINGS.idle
    if not (pad and (overdue or unseen or not watched)):
        return WAIT
    title = f"What did {hand.name(seat)} do?"
    return Verdict(
        question=questions.own_buttons(hand, title, asked.question, "which_choice", seat)
    )


def _dealer_went_on_at(seen: Evidence) -> float:
    """When a board card or one of the bank's was laid on the reader, so the decisions were over."""
    players = seats.players(seen.hand)
    return min(
        (
            path.laid.at
            for path in seen.cards.paths
            if path.laid and path.laid.alone and path.laid.at > seen.mark.cards_since
            if seen.cards.owners.get(path.card) not in players and not seen.cards.is_public(path)
        ),
        default=FOREVER,
    )


def _later_seat_decided(seen: Evidence, asked: Choosing, since: float) -> bool:
    return any(seen.loads(n, since) or folds.mucked(seen, n, since) for n in asked.seats[1:])


def _staked(seen: Evidence, seat: int, begun: float) -> int | None:
    """What lay on the pad as the first card landed, if that is surely an amount."""
    chair, values = seen.place(seat), seen.values_on_pad(seat)
    unsure = seen.blind_spells(f"pad-{chair}", *seen.sensors.zones_at(chair))
    if not seen.pad(seat) or unsure or seen.mark.lost_until > 0:
        return None
    loads = [load for load in seen.loads(seat) if abs(load.change) >= A_CHIP]
    if not loads or loads[-1].level < A_CHIP:
        return 0
    last = loads[-1]
    whole = abs(last.level - round(last.level)) <= OFF_WHOLE * last.error < FOREVER
    return round(last.level) * values[0] if len(values) == 1 and whole and last.at < begun else None


def _fits(seen: Evidence, spot: Spot, begun: float) -> list[ev.Stake]:
    """Legal bets that come to what is on a pad: the usual one, and the least side bets."""
    hand, worth = seen.hand, _staked(seen, spot.seat, begun)
    if not worth:
        return []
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
    why = "Some of those chips may be a side bet."
    return Menu(f"What did {hand.name(seat)} stake?", tuple(buttons), why, "which_stake", seat)


def _fits_the_cost(seen: Evidence, seat: int, loads: list[Load], cost: int) -> bool:
    """Whether the chips that moved fit the one choice that costs something, or gives some back."""
    change, error = sum(load.change for load in loads), max(load.error for load in loads)
    if change * cost <= 0 or abs(change) < A_CHIP:
        return False
    amount = abs(cost)
    return (
        misfit(amount, amount, round(abs(change), 2), error, 0, seen.values_on_pad(seat)) < OVERPAID
    )
