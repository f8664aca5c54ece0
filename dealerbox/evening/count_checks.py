"""The two checks, chips and cash: where a count is off, and what is likely to have caused it."""

from itertools import combinations

from msgspec import Struct

from dealerbox.evening.chips import added
from dealerbox.evening.events import MissedBuyIn
from dealerbox.evening.offers import Offer
from dealerbox.evening.state import Evening, Guest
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


def checks(evening: Evening) -> Checks:
    banked = sum(line.amount for line in evening.play if line.account in ("house", "jackpot"))
    issued = sum(guest.bought for guest in evening.guests) - banked
    chips = _check(evening, "Chips", issued, -evening.chip_gap)
    cash = _check(evening, "Cash", evening.cash_in_box - evening.cash_gap, evening.cash_gap)
    players = [_check(evening, g.name, _stack(g) - g.off, g.off) for g in evening.guests]
    return Checks(
        chips,
        cash if evening.cash_counted else None,
        tuple(players),
        _colours(evening),
        tuple(guest.name for guest in evening.seated.values()),
        tuple(_causes(evening)),
        tuple(_fixes(evening)),
        _verdict(evening),
    )


def _stack(guest: Guest) -> int:
    return guest.cashed_out if guest.chair is None else guest.chips


def _check(evening: Evening, name: str, expected: int, over: int) -> Check:
    text = f"{name}: {evening.money(expected + over)}, {_off(evening, over)}."
    return Check(name, expected, expected + over, text)


def _off(evening: Evening, over: int) -> str:
    return (
        f"{evening.money(abs(over))} {'over' if over > 0 else 'short'}" if over else "as expected"
    )


def _colours(evening: Evening) -> tuple[Check, ...]:
    back = dict(added((), tuple(count for guest in evening.guests for count in guest.returned)))
    out = dict(evening.issued)
    lost = sum(c.value * (out.get(c.name, 0) - back.get(c.name, 0)) for c in evening.colours)
    if evening.seated or not out or lost != evening.chip_gap:
        return ()
    pairs = [(c.name, out.get(c.name, 0), back.get(c.name, 0)) for c in evening.colours]
    return tuple(Check(name, a, b, f"{name}: {a} went out, {b} came back.") for name, a, b in pairs)


def _verdict(evening: Evening) -> str:
    if evening.gap > 0 and evening.gap == evening.chip_gap:
        cash = evening.money(evening.gap)
        return f"Chips are missing, so {cash} of cash is left over. Recount first."
    if evening.gap:
        what = "left over" if evening.gap > 0 else "missing from the bank"
        return f"{evening.money(abs(evening.gap))} is {what}. Recount first, then choose."
    if evening.borne:
        return "The count was off, and the table has dealt with it."
    if evening.chip_gap:
        return "The chips and the cash are off by the same amount."
    return "The count is right." if evening.cash_counted else "The chips are right. Count the cash."


def _is_buy_in(evening: Evening, amount: int) -> bool:
    buy_ins = (entry.lines for entry in evening.entries if entry.kind == "buy-in" and entry.lines)
    return amount > 0 and amount in {
        evening.minimum_buy_in,
        *(lines[0].amount for lines in buy_ins),
    }


def _causes(evening: Evening) -> list[str]:
    off, over = [guest for guest in evening.guests if guest.off], -evening.chip_gap
    causes = []
    if _is_buy_in(evening, over):
        whose = listed((g.name for g in off if g.off == over), "or")
        rebuy = f"a rebuy{f' by {whose}' * bool(whose)} that was not recorded"
        causes.append(f"Exactly {evening.money(over)} too many in chips looks like {rebuy}.")
    elif _is_buy_in(evening, -over):
        causes.append(f"Exactly {evening.money(-over)} too few looks like a buy-in recorded twice.")
    for one, other in combinations(sorted(off, key=lambda guest: -guest.off), 2):
        if one.off == -other.off:
            causes.append(
                f"{one.name} is {_off(evening, one.off)} and {other.name} as much short: "
                "a pot may have been pushed, or tapped, to the wrong one."
            )
    if over and not _is_buy_in(evening, abs(over)):
        causes.append(_strays(evening, over))
    if evening.cash_gap and evening.cash_gap != over:
        causes.append(_cash_cause(evening))
    if off and (since := min(guest.agreed_at for guest in off)):
        causes.append(f"The stacks that are off were right after hand {since}.")
    return causes


def _strays(evening: Evening, over: int) -> str:
    fits = [colour for colour in evening.colours if not over % colour.value]
    if not fits and (evening.colours or over % evening.stakes.chip):
        return f"No chips come to {evening.money(abs(over))}, so a count was probably mistyped."
    chips = evening.money(abs(over))
    if fits:
        chips += f" is {counted(abs(over) // fits[-1].value, f'{fits[-1].name} chip')}"
    if over < 0:
        return f"{chips}: look on the floor, under the rail and in pockets."
    return f"{chips}: a stack may be miscounted, or chips came out of the case unpaid."


def _cash_cause(evening: Evening) -> str:
    gap, off = evening.cash_gap, f"The cash is {_off(evening, evening.cash_gap)}"
    if gap < 0 and -gap == evening.jackpot:
        return f"{off}, which is the jackpot. Is that kept somewhere else?"
    if not _is_buy_in(evening, abs(gap)):
        return f"{off}: look for wrong change, or for food paid from the box."
    if gap < 0:
        return f"{off}: a buy-in recorded as cash may still be owed."
    owing = listed((guest.name for guest in evening.guests if guest.bought > guest.paid), "or")
    return f"{off}: {owing or 'someone'} may have paid without its being recorded."


def _fixes(evening: Evening) -> list[Offer]:
    over = -evening.chip_gap
    if not _is_buy_in(evening, over) or evening.hand_live or evening.closed:
        return []
    suspects = [guest for guest in evening.guests if guest.off == over] or evening.guests
    ways = [evening.cash_gap != over] if evening.cash_counted else [False, True]
    return [
        Offer(
            f"{guest.name} rebought {evening.money(over)}, {'owed' if owed else 'cash'}",
            MissedBuyIn(guest.name, over, owed),
        )
        for guest in suspects
        for owed in ways
    ]
