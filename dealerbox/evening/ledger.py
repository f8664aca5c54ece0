"""The books. Every account is a claim on the evening, so together they always sum to zero.

Balances change here and nowhere else. The hands share one running entry.
"""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from dealerbox.evening.state import Account, EntryKind, Evening, Guest, LedgerEntry, LedgerLine
from dealerbox.money import MOST_MONEY
from dealerbox.refusal import Refusal
from dealerbox.words import counted


def post(evening: Evening, kind: EntryKind, text: str, *lines: LedgerLine) -> Evening:
    entry = LedgerEntry(kind, text, tuple(line for line in lines if line.amount), evening.hands)
    return replace(_moved(evening, lines), entries=(*evening.entries, entry))


def post_play(evening: Evening, lines: Sequence[LedgerLine]) -> Evening:
    totals = _totals((*evening.play, *lines))
    play = tuple([LedgerLine(account, amount, name) for (account, name), amount in totals.items()])
    return replace(_moved(evening, lines), play=play)


def ledger(evening: Evening) -> tuple[LedgerEntry, ...]:
    """Every entry of the evening, with all the hands as the last."""
    play = LedgerEntry(
        "play", f"Won and lost in {counted(evening.hands, 'hand')}", evening.play, evening.hands
    )
    return evening.entries + (play,) * bool(evening.play)


def check_amount(amount: int, what: str, *, least: int = 0) -> None:
    if amount < least:
        raise Refusal(f"{what} {'must be more' if least else 'cannot be less'} than nothing.")
    if amount > MOST_MONEY:
        raise Refusal(f"{what} is more than the box can count.")


def shares(total: int, weights: Sequence[int], unit: int = 1) -> list[int]:
    """Divide in proportion and in whole units. Odd units go to the largest remainders, in order."""
    units, crumbs = divmod(abs(total), unit)
    exact = [divmod(units * weight, sum(weights)) for weight in weights]
    parts = [whole * unit for whole, _ in exact]
    spare = units - sum(whole for whole, _ in exact)
    order = sorted(range(len(parts)), key=lambda index: -exact[index][1])
    for index in order[:spare]:
        parts[index] += unit
    parts[order[spare]] += crumbs
    return [part if total > 0 else -part for part in parts]


def named_guests(evening: Evening, names: Iterable[str]) -> list[Guest]:
    """Each once, however often and however they are spelt."""
    return list({guest.name: guest for guest in map(evening.guest, names)}.values())


def _totals(lines: Iterable[LedgerLine]) -> dict[tuple[Account, str], int]:
    totals: dict[tuple[Account, str], int] = {}
    for line in lines:
        totals[line.account, line.name] = totals.get((line.account, line.name), 0) + line.amount
    return {key: amount for key, amount in totals.items() if amount}


def _moved(evening: Evening, lines: Sequence[LedgerLine]) -> Evening:
    if off := sum([line.amount for line in lines]):
        raise Refusal(f"That does not add up: it is out by {evening.money(abs(off))}.")
    guests, jackpots = {guest.name: guest for guest in evening.guests}, dict(evening.jackpots)
    others: dict[str, int] = {}
    for (account, name), amount in _totals(lines).items():
        if account == "chips":
            guests[name] = replace(guests[name], chips=guests[name].chips + amount)
        elif account == "due":
            guests[name] = replace(guests[name], due=guests[name].due + amount)
        elif account == "jackpot":
            jackpots[name] = jackpots.get(name, 0) + amount
        else:
            others[account] = getattr(evening, account) + amount
    return replace(
        evening, guests=tuple(guests.values()), jackpots=tuple(jackpots.items()), **others
    )
