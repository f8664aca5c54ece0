"""The ledger. Balances change here and nowhere else.

Every account is a claim on the evening's money, and every entry's lines sum to zero, so the
accounts always sum to zero too. A cash buy-in of 20 is +20 on the player's chips and -20 on the
cash box, which now owes that much. Cashing out moves the 20 from their chips to what they are due.
Paying them takes it off both their due and what the box owes.

All the hands share one running entry, so that an evening does not grow as they are played.
"""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from dealerbox.evening.amounts import Sentence
from dealerbox.evening.names import BOX, HOUSE
from dealerbox.evening.state import Account, EntryKind, Evening, Guest, LedgerEntry, LedgerLine
from dealerbox.refusal import Refusal
from dealerbox.words import counted, listed


def post(evening: Evening, kind: EntryKind, text: str, *lines: LedgerLine) -> Evening:
    """Add an entry and move the balances by its lines."""
    entry = LedgerEntry(kind, text, tuple(line for line in lines if line.amount), evening.hands)
    return replace(_moved(evening, lines), entries=(*evening.entries, entry))


def post_play(evening: Evening, lines: Sequence[LedgerLine]) -> Evening:
    """Move the balances by one hand's lines, and add them to the hands' running entry."""
    totals = _totals((*evening.play, *lines))
    play = tuple([LedgerLine(account, amount, name) for (account, name), amount in totals.items()])
    return replace(_moved(evening, lines), play=play)


def post_adjustment(evening: Evening, kind: EntryKind, text: str, *lines: LedgerLine) -> Evening:
    """As `post`, for money that changes what guests are due but not what they won this evening."""
    for line in lines:
        if line.account == "due":
            guest = evening.guest(line.name)
            evening = evening.with_guest(guest, adjusted=guest.adjusted + line.amount)
    return post(evening, kind, text, *lines)


def line_for(side: str, amount: int, box_account: Account = "box") -> LedgerLine:
    """A line for one side of a payment or a debt: a guest, the house or the cash box."""
    if side == BOX:
        return LedgerLine(box_account, amount)
    if side == HOUSE:
        return LedgerLine("house", amount)
    return LedgerLine("due", amount, side)


def ledger(evening: Evening) -> tuple[LedgerEntry, ...]:
    """Every entry of the evening, with all the hands as the last."""
    if not evening.play:
        return evening.entries
    text = f"Won and lost in {counted(evening.hands, 'hand')}"
    return (*evening.entries, LedgerEntry("play", text, evening.play, evening.hands))


def named_guests(evening: Evening, names: Iterable[str]) -> list[Guest]:
    """Each once, however often and however they are spelt."""
    return list({guest.name: guest for guest in map(evening.guest, names)}.values())


def due_lines(guests: Sequence[Guest], parts: Sequence[int]) -> list[LedgerLine]:
    """Add each part to what its guest is due."""
    return [LedgerLine("due", part, guest.name) for guest, part in zip(guests, parts, strict=True)]


def who_shares(evening: Evening, lines: Sequence[LedgerLine]) -> Sentence:
    """Part of a sentence: "Ann" for one line, and "Ann ($2) and Ben ($1)" for several."""
    if len(lines) == 1:
        return Sentence(lines[0].name)
    text = listed(f"{line.name} ({evening.money(abs(line.amount))})" for line in lines)
    return Sentence(text, tuple(abs(line.amount) for line in lines))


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
