"""Write a hand as PHH, from its public events.

A hand is written in plain PHH only if that replays to the same stacks. Otherwise it also carries
the box's own set-up and events, in `_setup` and `_events`, which the reader then prefers.
"""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from decimal import Decimal

import msgspec
import tomli_w

from dealerbox.cards import UNKNOWN
from dealerbox.engine import apply, start
from dealerbox.games.call import GameCall
from dealerbox.games.catalogue import Catalogue
from dealerbox.games.house_rules import PRESETS, Rules
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.events import Event
from dealerbox.hand.setup import Setup
from dealerbox.phh import reader
from dealerbox.phh.files import Fields
from dealerbox.phh.header import VARIANTS
from dealerbox.play.past_hands import past_hands
from dealerbox.refusal import Refusal
from dealerbox.storage.journal import Entry

_CODES = {game: code for code, game in VARIANTS.items()}
_IN_OTHER_FIELDS = ("game", "limit", "forced", "straddle", "big_blind_ante")


def hand_texts(evenings: Iterable[tuple[int, float, list[Entry]]]) -> Iterator[str]:
    """A `.phhs` file of every finished hand, a hand at a time, each under `[evening-hand]`."""
    separator = ""
    for number, started, entries in evenings:
        day = date.fromtimestamp(started)
        for past in past_hands(entries):
            if past.result and not past.result.void:
                fields = hand_fields(
                    past.begin.call, past.begin.setup, past.events, past.result.net
                )
                when = {"hand": past.number, "day": day.day, "month": day.month, "year": day.year}
                yield separator + tomli_w.dumps({f"{number}-{past.number}": fields | when})
                separator = "\n"


def hand_fields(
    call: GameCall, setup: Setup, events: Sequence[Event], net: Sequence[int]
) -> Fields:
    """`net` is what each seat really won or lost."""
    currency = setup.stakes.currency
    stacks = [player.stack + gain for player, gain in zip(setup.players, net, strict=True)]
    actions, expressible = _actions(setup, events)
    fields = _header(call, setup) | {"actions": actions}
    fields["players"] = [player.name for player in setup.players]
    fields["seats"] = [player.chair for player in setup.players]
    fields["finishing_stacks"] = [currency.number(stack) for stack in stacks]
    if currency.symbol:
        fields["currency_symbol"] = currency.symbol
    if not expressible or not _replays(fields):
        fields["_setup"] = msgspec.json.encode(setup).decode()
        fields["_events"] = [msgspec.json.encode(event).decode() for event in events]
    return fields


def _header(call: GameCall, setup: Setup) -> Fields:
    game, stakes = setup.game, setup.stakes

    def amounts(*minors: int) -> list[int | Decimal]:
        return [stakes.currency.number(minor) for minor in minors]

    players = setup.players[:: -1 if len(setup.players) == 2 else 1]
    variations = msgspec.json.decode(msgspec.json.encode(call))
    variations = {key: value for key, value in variations.items() if key not in _IN_OTHER_FIELDS}
    stud = game.has_bring_in
    standard = not variations and not (stud and game.forced != "antes")
    code = _CODES.get((call.game, game.limit)) if standard else None
    fields: Fields = {"variant": code or call.game, "ante_trimming_status": setup.trim_antes}
    fields["antes"] = amounts(*(player.ante for player in players))
    if stud and game.forced == "antes":
        (fields["bring_in"],) = amounts(stakes.bring_in)
    else:
        fields["blinds_or_straddles"] = amounts(*(p.blind or -p.post for p in players))
    if game.limit == "fixed":
        fields["small_bet"], fields["big_bet"] = amounts(stakes.small_bet, stakes.big_bet)
    elif game.limit == "spread":
        fields["_spread"] = amounts(stakes.small_bet, stakes.big_bet)
    else:
        (fields["min_bet"],) = amounts(stakes.min_bet)
    fields["starting_stacks"] = amounts(*(player.stack for player in setup.players))
    ours = {"_limit": None if code else game.limit, "_call": variations, **_house(setup.rules)}
    if stakes.chip != 1 or stakes.currency.decimals:
        (ours["_chip"],) = amounts(stakes.chip)
    return fields | {key: value for key, value in ours.items() if value}


def _house(rules: Rules) -> Fields:
    """The nearest preset, and the switches that differ from it."""
    ours = msgspec.structs.asdict(rules)
    changes = {
        name: {key: value for key, value in ours.items() if getattr(preset, key) != value}
        for name, preset in PRESETS.items()
    }
    name = min(changes, key=lambda name: len(changes[name]))
    return {"_rules": "" if name == "home" else name, "_house": changes[name]}


def _actions(setup: Setup, events: Sequence[Event]) -> tuple[list[str], bool]:
    """The actions that PHH has words for, and whether that is all of them."""
    hand, expressible = start(setup), True
    lines: list[list[str]] = []
    deals: dict[int | None, list[str]] = {}  # this street's line for each seat
    where: dict[int | None, list[tuple[list[str], int]]] = {}  # each card's place in the lines
    for event in events:
        try:
            before, hand = hand, apply(hand, event)
        except Refusal:
            return [], False
        if isinstance(event, ev.Deal):
            if event.seat not in deals:
                deals[event.seat] = ["d db " if event.seat is None else f"d dh p{event.seat + 1} "]
                lines.append(deals[event.seat])
            line = deals[event.seat]
            where.setdefault(event.seat, []).extend(
                (line, len(line) + n) for n in range(len(event.cards))
            )
            line += event.cards
        elif isinstance(event, ev.Identify) and event.place < len(where.get(event.seat, ())):
            line, at = where[event.seat][event.place]
            line[at] = event.card
        elif words := _words(hand, event):
            lines.append([words])
        elif not isinstance(event, ev.Opens):  # the reader works out who opened from who acted
            expressible = False
        if hand.task is not before.task:
            deals = {}
    return ["".join(line) for line in lines], expressible


def _words(after: Hand, event: Event) -> str:
    match event:
        case ev.Call():
            verb = "cc"
        case ev.Fold():
            verb = "f"
        case ev.BringIn():
            verb = "pb"
        case ev.Raise():
            verb = f"cbr {after.setup.stakes.currency.number(event.to)}"
        case ev.Discard():
            verb = f"sd {''.join(event.cards)}".strip()
        case ev.Muck():
            verb = "sm"
        case ev.Show():
            verb = f"sm {''.join(after.seats[event.seat].cards) or UNKNOWN}"
        case ev.Choose() if event.choice in ("high", "low", "both"):
            verb = f"dc {event.choice}"
        case _:
            return ""
    return f"p{event.seat + 1} {verb}"


def _replays(fields: Fields) -> bool:
    """With the library alone, since whoever reads the file will not have this user's games."""
    try:
        played = reader.replay(reader.read_record(fields, Catalogue()))
    except Refusal:
        return False
    hand = played.hand
    stacks = [hand.setup.stakes.currency.decimal(seat.stack) for seat in hand.seats]
    return not played.refused_at and bool(hand.result) and stacks == fields["finishing_stacks"]
