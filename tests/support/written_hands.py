"""Hands written in PHH shorthand, for tests that read like hands."""

from decimal import Decimal

from dealerbox.games.catalogue import Catalogue
from dealerbox.phh.reader import read_record, replay
from dealerbox.phh.reply import refused, reply

POKER = [key for key in Catalogue().keys() if Catalogue().game(key).family != "bank"]  # noqa: SIM118
BLINDS = {"blinds_or_straddles": [5, 10], "min_bet": 10, "small_bet": 10, "big_bet": 20}
STUD = {"ante": 1, "bring_in": 3, "small_bet": 10, "big_bet": 20}


def fields(variant, stacks, actions="", *, ante=0, **more):
    """Actions are separated by commas. A short list of blinds is filled up with noughts."""
    blinds = more.pop("blinds_or_straddles", [])
    return {
        "variant": variant,
        "starting_stacks": stacks,
        "ante_trimming_status": True,
        "antes": [ante] * len(stacks),
        "blinds_or_straddles": blinds + [0] * (len(stacks) - len(blinds)),
        "actions": [action.strip() for action in actions.split(",") if action.strip()],
        **more,
    }


def deal(*hands):
    return "".join(f"d dh p{n} {cards}," for n, cards in enumerate(hands, 1) if cards)


def played(variant, stacks, actions="", **more):
    return replay(read_record(fields(variant, stacks, actions, **more), Catalogue()))


def hand_after(variant, stacks, actions="", **more):
    outcome = played(variant, stacks, actions, **more)
    assert not outcome.refused_at, outcome.message
    return outcome.hand


def answer(variant, stacks, actions="", **more):
    return reply(hand_after(variant, stacks, actions, **more))


def holdem(stacks, actions="", variant="NT", **more):
    """Blinds of 5 and 10, and unknown hole cards."""
    cards = "????????" if variant in ("PO", "FO/8") else "????"
    return answer(variant, stacks, deal(*[cards] * len(stacks)) + actions, **BLINDS | more)


def reply_to(hand_fields):
    outcome = replay(read_record(hand_fields, Catalogue()))
    if outcome.refused_at:
        return refused(outcome.hand, outcome.refused_at, outcome.message)
    return reply(outcome.hand)


def money(text):
    return Decimal(text)
