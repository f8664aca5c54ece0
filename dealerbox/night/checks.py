"""The two checks, chips and cash: where a count is off, and what is likely to have caused it."""

from itertools import combinations

from msgspec import Struct

from dealerbox.night.chips import added
from dealerbox.night.events import MissedBuyIn
from dealerbox.night.offers import Offer
from dealerbox.night.state import Guest, Night
from dealerbox.words import counted, listed


class Check(Struct, frozen=True):
    name: str
    expected: int
    counted: int
    text: str

    @property
    def over(self) -> int:
        return self.counted - self.expected


class Checks(Struct, frozen=True):
    chips: Check  # stacks that nobody has counted are taken as the box has them
    cash: Check | None  # None until the cash is counted
    players: tuple[Check, ...]
    colours: tuple[Check, ...]  # in chips; only if all went out and came back by colour
    uncounted: tuple[str, ...]  # still at the table
    causes: tuple[str, ...]  # the likeliest first
    fixes: tuple[Offer, ...]
    verdict: str


def checks(night: Night) -> Checks:
    banked = sum(line.amount for line in night.play if line.account in ("house", "jackpot"))
    issued = sum(guest.bought for guest in night.guests) - banked
    chips = _check(night, "Chips", issued, -night.chip_gap)
    cash = _check(night, "Cash", night.cash_in_box - night.cash_gap, night.cash_gap)
    players = [_check(night, g.name, _stack(g) - g.off, g.off) for g in night.guests]
    return Checks(
        chips,
        cash if night.cash_counted else None,
        tuple(players),
        _colours(night),
        tuple(guest.name for guest in night.seated.values()),
        tuple(_causes(night)),
        tuple(_fixes(night)),
        _verdict(night),
    )


def _stack(guest: Guest) -> int:
    return guest.cashed_out if guest.chair is None else guest.chips


def _check(night: Night, name: str, expected: int, over: int) -> Check:
    text = f"{name}: {night.money(expected + over)}, {_off(night, over)}."
    return Check(name, expected, expected + over, text)


def _off(night: Night, over: int) -> str:
    return f"{night.money(abs(over))} {'over' if over > 0 else 'short'}" if over else "as expected"


def _colours(night: Night) -> tuple[Check, ...]:
    back = dict(added((), tuple(count for guest in night.guests for count in guest.returned)))
    out = dict(night.issued)
    lost = sum(c.value * (out.get(c.name, 0) - back.get(c.name, 0)) for c in night.colours)
    if night.seated or not out or lost != night.chip_gap:
        return ()
    pairs = [(c.name, out.get(c.name, 0), back.get(c.name, 0)) for c in night.colours]
    return tuple(Check(name, a, b, f"{name}: {a} went out, {b} came back.") for name, a, b in pairs)


def _verdict(night: Night) -> str:
    if night.gap > 0 and night.gap == night.chip_gap:
        cash = night.money(night.gap)
        return f"Chips are missing, so {cash} of cash is left over. Recount first."
    if night.gap:
        what = "left over" if night.gap > 0 else "missing from the bank"
        return f"{night.money(abs(night.gap))} is {what}. Recount first, then choose."
    if night.borne:
        return "The count was off, and the table has dealt with it."
    if night.chip_gap:
        return "The chips and the cash are off by the same amount."
    return "The count is right." if night.cash_counted else "The chips are right. Count the cash."


def _is_buy_in(night: Night, amount: int) -> bool:
    buy_ins = (entry.lines for entry in night.entries if entry.kind == "buy-in" and entry.lines)
    return amount > 0 and amount in {night.minimum_buy_in, *(lines[0].amount for lines in buy_ins)}


def _causes(night: Night) -> list[str]:
    off, over = [guest for guest in night.guests if guest.off], -night.chip_gap
    causes = []
    if _is_buy_in(night, over):
        whose = listed((g.name for g in off if g.off == over), "or")
        rebuy = f"a rebuy{f' by {whose}' * bool(whose)} that was not recorded"
        causes.append(f"Exactly {night.money(over)} too many in chips looks like {rebuy}.")
    elif _is_buy_in(night, -over):
        causes.append(f"Exactly {night.money(-over)} too few looks like a buy-in recorded twice.")
    for one, other in combinations(sorted(off, key=lambda guest: -guest.off), 2):
        if one.off == -other.off:
            causes.append(
                f"{one.name} is {_off(night, one.off)} and {other.name} as much short: "
                "a pot may have been pushed, or tapped, to the wrong one."
            )
    if over and not _is_buy_in(night, abs(over)):
        causes.append(_strays(night, over))
    if night.cash_gap and night.cash_gap != over:
        causes.append(_cash_cause(night))
    if off and (since := min(guest.agreed_at for guest in off)):
        causes.append(f"The stacks that are off were right after hand {since}.")
    return causes


def _strays(night: Night, over: int) -> str:
    fits = [colour for colour in night.colours if not over % colour.value]
    if not fits and (night.colours or over % night.stakes.chip):
        return f"No chips come to {night.money(abs(over))}, so a count was probably mistyped."
    chips = night.money(abs(over))
    if fits:
        chips += f" is {counted(abs(over) // fits[-1].value, f'{fits[-1].name} chip')}"
    if over < 0:
        return f"{chips}: look on the floor, under the rail and in pockets."
    return f"{chips}: a stack may be miscounted, or chips came out of the case unpaid."


def _cash_cause(night: Night) -> str:
    gap, off = night.cash_gap, f"The cash is {_off(night, night.cash_gap)}"
    if gap < 0 and -gap == night.jackpot:
        return f"{off}, which is the jackpot. Is that kept somewhere else?"
    if not _is_buy_in(night, abs(gap)):
        return f"{off}: look for wrong change, or for food paid from the box."
    if gap < 0:
        return f"{off}: a buy-in recorded as cash may still be owed."
    owing = listed((guest.name for guest in night.guests if guest.bought > guest.paid), "or")
    return f"{off}: {owing or 'someone'} may have paid without its being recorded."


def _fixes(night: Night) -> list[Offer]:
    over = -night.chip_gap
    if not _is_buy_in(night, over) or night.hand_live or night.closed:
        return []
    suspects = [guest for guest in night.guests if guest.off == over] or night.guests
    ways = [night.cash_gap != over] if night.cash_counted else [False, True]
    return [
        Offer(
            f"{guest.name} rebought {night.money(over)}, {'owed' if owed else 'cash'}",
            MissedBuyIn(guest.name, over, owed),
        )
        for guest in suspects
        for owed in ways
    ]
