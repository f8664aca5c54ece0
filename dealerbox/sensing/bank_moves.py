"""Stakes and decisions against the bank. Bets stay on their pads until the hand is settled.

People may change a stake until the first card, so the pads are read when that card lands.
"""

from dealerbox.bank import narration, seats
from dealerbox.bank import stakes as staking
from dealerbox.games.format import DecideStep
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.options import Choosing, Spot, Staking
from dealerbox.hidden.card_tracker import MUCK
from dealerbox.play.commands import Together
from dealerbox.present.controls.actions import Button, Menu
from dealerbox.sensing import questions
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.pads import Pad, TaggedChips
from dealerbox.sensing.questions import Inference, SensorQuestion
from dealerbox.sensing.signs import Sign

PATIENCE_S = 4.0  # how long to wait for a clear reading before asking the dealer
IDLE_S = 60.0  # how long the table may be still before the dealer is asked
MOST_ANSWERS = 4  # possible stakes offered as buttons


def stakes(seen: Evidence, hand: Hand, asked: Staking, now: float) -> Inference:
    """The next seat's stake, a question if its pad does not tell, or None until the deal starts."""
    dealt = [trace for trace in seen.tags.fresh if trace.place and trace.place > 0]
    begun = min((trace.arrival.at for trace in dealt), default=now)
    seen.signs.drop(*[s for s in seen.signs if s.kind in ("push", "sweep") and s.at <= begun])
    spot = asked.spots[0]
    chair, title = seen.place(hand, spot.seat), f"What did {hand.name(spot.seat)} stake?"
    if not dealt:
        blind = seen.uptime.blind_since(seen.zones_at(chair), seen.begun_at, now)
        return (
            SensorQuestion(
                questions.own_buttons,
                (title, "A card reader was not answering.", "which_stake", spot.seat),
            )
            if blind
            else None
        )
    pad = _as_staked(seen, chair, now)
    if pad and not pad.gauge.calm and now - begun < PATIENCE_S:
        return None
    if pad and pad.level == 0 and seen.zones_at(chair) and not seen.tags.waiting(chair):
        gone_round = len(dealt) > len({trace.place for trace in dealt})
        return ev.Stake(spot.seat, 0) if gone_round else None
    fits = _fits(seen, hand, spot, now)
    if len(fits) == 1:
        return fits[0]
    if fits:
        same = all(each.as_usual in _fits(seen, hand, each, now) for each in asked.spots)
        again = tuple(each.as_usual for each in asked.spots) if same and asked.spots[1:] else ()
        fits.sort(key=lambda fit: fit != spot.as_usual)
        return SensorQuestion(_which_stake, (tuple(fits[:MOST_ANSWERS]), again))
    return SensorQuestion(
        questions.own_buttons, (title, "The cards are being dealt.", "which_stake", spot.seat)
    )


def decision(seen: Evidence, hand: Hand, asked: Choosing, now: float) -> Inference:
    """Raise or fold, take back or ride, or set. Riding and setting move no chips."""
    seen.signs.drop(*[sign for sign in seen.signs if _is_a_stake(seen, sign)])
    laid = next((sign for sign in seen.signs if _is_the_dealers(seen, hand, sign)), None)
    if not isinstance(hand.task.step, DecideStep):  # the bank turns over when all are set
        done = [n for n in asked.seats if laid or seen.signs.first(seen.place(hand, n), "call")]
        return ev.Choose(done[0], "set") if done else None
    seat, (leave, stay) = asked.seats[0], asked.picks
    chair, cost = seen.place(hand, seat), leave.cost + stay.cost
    ask = SensorQuestion(
        questions.own_buttons,
        (f"What did {hand.name(seat)} do?", asked.question, "which_choice", seat),
    )
    pad, sign = _readable(seen, chair, now), seen.signs.first(chair, "push", "call", "fold", "muck")
    if sign and laid and laid.at < sign.at:
        return ask  # it may be for the next decision, or a hand mucked at the showdown
    if sign and sign.kind == "push":
        if pad and not pad.complete(sign):
            return None
        moves = stay if stay.cost else leave
        return (
            ev.Choose(seat, moves.choice) if pad and _fits_the_cost(seen, pad, sign, cost) else ask
        )
    if sign and (sign.kind != "muck" or stay.cost):
        return ev.Choose(seat, (stay if sign.kind == "call" else leave).choice)
    later = [s for s in seen.signs if s.kind in ("push", "call", "fold", "muck", "public")]
    if laid and pad and pad.gauge.calm and pad.level and not stay.cost:
        return ev.Choose(seat, stay.choice)  # the next card is up, and the bet is still there
    waits = pad and not stay.cost and not laid  # a bet may be taken back until that card
    zones = seen.zones_at(MUCK) + seen.zones_at(chair) if stay.cost else []  # to see a fold
    unseen = seen.uptime.blind_since(zones, seen.begun_at, now)
    idle = bool(pad) and now - seen.active_at > IDLE_S
    moved_on = not waits and any(now - s.at > PATIENCE_S for s in later)
    return ask if unseen or idle or moved_on else None


def _readable(seen: Evidence, chair: int, now: float) -> Pad | None:
    """A chair's pad, unless its readings cannot be trusted in this hand.

    They cannot if it has been silent. Nor can they if the time at which a card arrived is unsure,
    since chips put down before the deal are a stake, and those put down after it are a decision.
    """
    pad, cards = seen.pads.get(chair), seen.tags.fresh + seen.tags.held(chair)
    blind = pad is None or pad.lost or seen.uptime.blind_since([pad.zone], seen.begun_at, now)
    return None if blind or any(trace.arrival.blurred for trace in cards) else pad


def _as_staked(seen: Evidence, chair: int, now: float) -> Pad | None:
    """A chair's pad, if it still holds just the stake: no chips have moved since the first card."""
    return None if seen.signs.first(chair, "push", "sweep") else _readable(seen, chair, now)


def _worth(seen: Evidence, pad: Pad, count: int | None) -> int | None:
    """A count is an amount only where the chips are tagged, or all of one colour."""
    if count is None or isinstance(pad.gauge, TaggedChips):
        return count
    return count * seen.values[0] if len(seen.values) == 1 else None


def _fits(seen: Evidence, hand: Hand, spot: Spot, now: float) -> list[ev.Stake]:
    """Legal bets that come to what is on a pad: the usual one, and the least side bets."""
    pad = _as_staked(seen, seen.place(hand, spot.seat), now)
    worth = pad and pad.gauge.calm and _worth(seen, pad, pad.level)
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


def _is_the_dealers(seen: Evidence, hand: Hand, sign: Sign) -> bool:
    """Whether the sign is the dealer laying a board card or a bank card on the public reader.

    That means that the decisions are over. A player laying a card of their own there does not.
    """
    chairs = [seen.place(hand, seat) for seat in seats.players(hand)]
    return sign.kind == "public" and sign.trace is not None and sign.trace.place not in chairs


def _is_a_stake(seen: Evidence, sign: Sign) -> bool:
    """Chips put on an empty pad, or before the seat had its cards, decide nothing."""
    if sign.kind != "push" or sign.chair is None:
        return False
    return sign.before == 0 or any(sign.began < t.arrival.at for t in seen.tags.held(sign.chair))


def _fits_the_cost(seen: Evidence, pad: Pad, push: Sign, cost: int) -> bool:
    """Whether the chips that moved fit the one choice that costs something, or gives some back.

    The direction is enough where the amount cannot be read. Where it can, it must match too.
    """
    change = push.added or 0
    return change * cost > 0 and _worth(seen, pad, change) in (None, cost)
