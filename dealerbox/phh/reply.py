"""Where a hand stands, as `--json` reports it. Players count from 1, in the file's own units."""

from decimal import Decimal

import msgspec
from msgspec.structs import replace

from dealerbox.engine import options
from dealerbox.hand import Hand
from dealerbox.hand.options import Betting
from dealerbox.phh.files import Fields
from dealerbox.phh.header import BOTTOMLESS, is_amount
from dealerbox.poker import judging

Reply = dict[str, object]

_ENCODER = msgspec.json.Encoder(decimal_format="number")


def reply(hand: Hand) -> Reply:
    currency = hand.setup.stakes.currency

    def amount(minor: int) -> Decimal | int | None:
        if minor > BOTTOMLESS // 2:  # what is left of a stack of `inf`
            return None
        return currency.number(minor) if currency.decimals else minor

    fields: Reply = {
        "status": "finished" if hand.result else "in_progress",
        "stacks": [amount(seat.stack) for seat in hand.seats],
    }
    if hand.game.jackpot:
        fields["jackpot"] = amount(hand.jackpot)
    asked = options(hand)
    if isinstance(asked, Betting):
        fields["to_act"] = asked.seat + 1
        fields["to_call"] = amount(asked.to_call)
        fields["raise_to"] = [[amount(least), amount(most)] for least, most in asked.raise_to]
    if hand.result:
        fields["pots"] = [amount(pot.amount) for pot in hand.result.pots]
        fields["won"] = [amount(won) for won in hand.result.won]
        fields["ranks"] = _ranks(hand)
        if hand.result.carry:
            fields["carried"] = amount(hand.result.carry)
        if hand.game.banked:
            fields["owed"] = [amount(hand.result.owed_to(seat)) for seat in range(len(hand.seats))]
    return fields


def refused(hand: Hand | None, position: int, message: str) -> Reply:
    stacks = reply(hand)["stacks"] if hand else []
    return {"status": "refused", "stacks": stacks, "refused_at": position, "message": message}


def with_jackpot_listed(fields: Reply, hand: Hand) -> Reply:
    """For a record that lists the jackpot before the bank, so that the reply's lists match it."""
    number, pots = hand.setup.stakes.currency.number, hand.result.pots if hand.result else ()
    side_bets = sum(award.to_jackpot for pot in pots for award in pot.awards)
    places = {"stacks": number(hand.jackpot), "won": number(side_bets), "owed": 0, "ranks": ""}
    return fields | {
        name: [*listed[:-1], value, listed[-1]]
        for name, value in places.items()
        if isinstance(listed := fields.get(name), list)
    }


def bad_field(fields: Fields, message: str) -> Reply:
    """No hand could be set up, so the stacks are as the record gives them, where it does."""
    given = fields.get("starting_stacks")
    stacks = [
        stack if is_amount(stack) and Decimal(stack).is_finite() else None
        for stack in (given if isinstance(given, list) else ())
    ]
    return refused(None, 0, message) | {"stacks": stacks}


def as_json(fields: Reply) -> str:
    return _ENCODER.encode(fields).decode()


def _ranks(hand: Hand) -> list[str]:
    """The kind of high hand that each seat showed, such as "flush". Empty if it showed none."""
    share = judging.claimed_share(hand.game)
    # A hand has its class whether or not it qualifies.
    high = replace(share, least="", holding="", fallback="", last_resort=False) if share else None
    entries = [judging.worth(hand, seat, high) if high else None for seat in range(len(hand.seats))]
    return [entry.made.kind if entry and entry.made else "" for entry in entries]
