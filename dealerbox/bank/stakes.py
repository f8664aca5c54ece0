"""Placing stakes and side bets, and dealing to those who placed one.

A stake is accepted only if its player could also afford the raise that the game may ask for.
"""

from msgspec.structs import replace

from dealerbox.bank import cover, seats
from dealerbox.games.format import HandsStep, StakeStep
from dealerbox.hand import dealing, ending
from dealerbox.hand.events import Event, Stake
from dealerbox.hand.options import Spot, Staking
from dealerbox.hand.stage import NotNow, Stage
from dealerbox.hand.state import Hand, Wagers
from dealerbox.refusal import Refusal
from dealerbox.words import listed


def most_stake(hand: Hand, seat: int) -> int:
    chip, stack = hand.setup.stakes.chip, hand.setup.players[seat].stack
    most, least = stack // hand.game.most_bets, hand.setup.stakes.least_stake
    return max(most // chip * chip, least) if most >= least else 0


def most_side(hand: Hand, seat: int, amount: int) -> int:
    """The biggest side bet that may go with this stake, or 0."""
    wager, stakes = hand.game.side_bet, hand.setup.stakes
    spare = hand.setup.players[seat].stack - amount * hand.game.most_bets
    if wager is None or spare < stakes.least_stake:
        return 0
    return (
        stakes.least_stake if wager.fixed else max(spare - spare % stakes.chip, stakes.least_stake)
    )


def _spot(hand: Hand, seat: int) -> Spot:
    least, most = hand.setup.stakes.least_stake, most_stake(hand, seat)
    player, chip = hand.setup.players[seat], hand.setup.stakes.chip
    amount = min(max(player.last_stake // chip * chip, least), most)
    side = max(player.last_side // chip * chip, least) if player.last_side else 0
    return Spot(seat, least, most, amount, min(side, most_side(hand, seat, amount)))


def _begin(hand: Hand, step: StakeStep) -> Hand:
    least = hand.setup.stakes.least_stake
    able = tuple(n for n in seats.players(hand) if most_stake(hand, n) >= least)
    if short := [hand.name(n) for n in seats.players(hand) if n not in able]:
        hand = hand.noting(f"Too few chips for this game: {listed(short)}.")
    for number in seats.players(hand):
        hand = hand if number in able else hand.with_seat(number, status="folded")
    return replace(hand, waiting=able)


def _options(hand: Hand, step: StakeStep) -> Staking:
    spots = tuple(_spot(hand, seat) for seat in hand.waiting)
    usual = [spot.as_usual for spot in spots]
    warning = cover.warning(hand, [*hand.staked, *usual])
    return Staking(spots, warning.text if warning else "")


def _apply(hand: Hand, step: StakeStep, event: Event) -> Hand:
    if not isinstance(event, Stake) or event.seat not in hand.waiting:
        raise NotNow
    number, hand = event.seat, replace(hand.without(event.seat), staked=(*hand.staked, event))
    if not event.amount and not event.side:
        return hand.with_seat(number, status="folded")
    _check(hand, event)
    wagers = Wagers(stake=event.amount * step.spots, side=event.side)
    return hand.with_seat(number, stack=hand.seats[number].stack - wagers.total, wagers=wagers)


def _check(hand: Hand, event: Stake) -> None:
    stakes, name, money = hand.setup.stakes, hand.name(event.seat), hand.money
    least, most = stakes.least_stake, most_stake(hand, event.seat)
    if not least <= event.amount <= most:
        kept = ", keeping enough back to raise" if hand.game.raised else ""
        raise Refusal(f"{name} may stake from {money(least)} to {money(most)}{kept}.")
    if any(chips % stakes.chip and chips != least for chips in (event.amount, event.side)):
        raise Refusal(f"A bet is in whole chips, and the smallest is {money(stakes.chip)}.")
    top = most_side(hand, event.seat, event.amount)
    if event.side and not least <= event.side <= top:
        if hand.game.side_bet is None:
            raise Refusal(f"{hand.game.name} has no side bet.")
        if not top:
            raise Refusal(f"With that stake, {name} has too few chips for the side bet.")
        span = money(top) if top == least else f"from {money(least)} to {money(top)}"
        raise Refusal(f"{name}'s side bet must be {span}.")


def _end(hand: Hand, step: StakeStep) -> Hand:
    if not any(stake.amount for stake in hand.staked):
        return ending.void(hand, "Nobody placed a stake.")
    if warning := cover.warning(hand, hand.staked):
        text = f"{warning.text} What the chips do not cover is a debt."
        hand = hand.noting(text, *warning.amounts)
    return seats.on_to_settling(hand)


def _begin_deal(hand: Hand, step: HandsStep) -> Hand:
    hand = dealing.STAGE.begin(hand, step).with_seat(seats.bank(hand), owed=step.bank)
    return hand if step.bank else hand.without(seats.bank(hand))


STAKE = Stage(_begin, _options, _apply, _end)
HANDS = dealing.STAGE._replace(begin=_begin_deal)
