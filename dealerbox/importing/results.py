"""Each line's amounts as a player's result, and the lines of one date as an evening's results.

Some lines can be read only by assuming something: that an empty cash-out is nothing, say. Poker
only moves money between the players, so an evening's nets add up to zero. An assumption is accepted
if they then do. If they do not, the file is refused, since the assumption may be the cause.
"""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.evening.names import BOX, HOUSE, clean_name, name_key
from dealerbox.importing.amounts import read_amount
from dealerbox.importing.choices import DecimalMark
from dealerbox.importing.records import Cell, Line, Result, Source
from dealerbox.refusal import Refusal

ZERO = Decimal(0)


class ReadLine(Struct, frozen=True):
    line: Line
    result: Result
    assumed: str = ""  # what had to be assumed, as the start of a sentence


def read_line(line: Line, mark: DecimalMark, source: Source) -> ReadLine:
    net, buy_in, rebuys, cash_out, winnings = (
        read_amount(cell, mark, line.place) for cell in line.amounts
    )
    assumed = ""
    if winnings is not None and (buy_in is None or winnings < 0):
        net = winnings
    elif winnings is not None:
        cash_out, assumed = winnings, f"The winnings in {line.place} may be a net or a cash-out"
    if cash_out is not None and cash_out < 0:
        raise Refusal(f"In {line.place}, the cash-out is less than nothing.")
    # Some clubs write a buy-in as money going out, with a minus sign.
    bought = abs(buy_in or ZERO) + abs(rebuys or ZERO)
    if net is None:
        net = (cash_out or ZERO) - bought
        assumed = _assumed(line, buy_in, rebuys, cash_out) or assumed
    elif cash_out is not None and buy_in is not None and net != cash_out - bought:
        if not rebuys or cash_out - net < abs(buy_in):
            raise Refusal(
                f"In {line.place}, the net is {net:f}, but the cash-out less the buy-in is "
                f"{cash_out - bought:f}."
            )
        bought = cash_out - net  # the rebuys were counted, and not given as an amount
    if line.date_from_above:
        assumed = assumed or f"There is no date in {line.place}, so the one above it was tried"
    hands = int(line.hands.text) if line.hands.text.isdecimal() and source == "ledger" else 0
    if hands > 1_000_000:
        raise Refusal(f"In {line.place}, {hands} is too many hands for an evening.")
    return ReadLine(line, Result(line.name, net, bought, hands), assumed)


def _assumed(
    line: Line, buy_in: Decimal | None, rebuys: Decimal | None, cash_out: Decimal | None
) -> str:
    if buy_in is None:
        return f"There is no buy-in in {line.place}"
    if cash_out is None:
        return f"There is no cash-out in {line.place}"
    if rebuys:
        return f"The rebuys in {line.place} may be a count, and not an amount"
    return ""


def without_stray_stops(lines: Sequence[Line]) -> list[Line]:
    """If a file has both "Ben R." and "Ben R", they are one player."""
    names = {name_key(line.name) for line in lines}
    return [
        replace(line, name=line.name[:-1])
        if line.name.endswith(".") and name_key(line.name[:-1]) in names
        else line
        for line in lines
    ]


def without_bare_totals(lines: Sequence[ReadLine]) -> list[ReadLine]:
    """A line with no name or no date is left out if it sums up those above it, or else refused."""
    kept: list[ReadLine] = []
    by_player: dict[str, Decimal] = {}
    overall = of_last_date = ZERO
    for each in lines:
        line, net = each.line, each.result.net
        if line.name and line.date.text:
            if kept and kept[-1].line.date != line.date:
                of_last_date = ZERO
            overall, of_last_date = overall + net, of_last_date + net
            by_player[name_key(line.name)] = by_player.get(name_key(line.name), ZERO) + net
            kept.append(each)
        elif not line.name and net not in (overall, of_last_date, ZERO):
            raise Refusal(f"There is an amount in {line.place}, but no player.")
        elif line.name and net not in (by_player.get(name_key(line.name)), ZERO):
            raise Refusal(f"There is an amount in {line.place}, but no date.")
    return kept


def name_of_no_player(lines: Sequence[ReadLine]) -> str | None:
    """In a grid, a column such as "Beers" passes for a player who never loses.

    It gives itself away if it alone keeps the nets from adding up to zero, date after date.
    """
    totals: dict[Cell, Decimal] = {}
    by_name: dict[str, dict[Cell, Decimal]] = {}
    for each in lines:
        totals[each.line.date] = totals.get(each.line.date, ZERO) + each.result.net
        if each.result.net:
            by_name.setdefault(each.line.name, {})[each.line.date] = each.result.net
    excess = {date: total for date, total in totals.items() if total}
    if len(excess) < 2 or min(excess.values()) < 0:
        return None
    return next((name for name, nets in by_name.items() if nets == excess), None)


def evening_results(lines: Sequence[ReadLine], day: str, source: Source) -> tuple[Result, ...]:
    """One for each player. Someone who left and came back has several lines, which are added up."""
    doubts = [each.assumed for each in lines if each.assumed]
    if source != "pokernow":  # there, two spells with the same result are nothing unusual
        doubts += _repeated(lines, day)
    total = sum((each.result.net for each in lines), ZERO)
    if doubts and total:
        raise Refusal(f"{doubts[0]}, and the nets of {day} then add up to {total:+f}, not zero.")
    results: dict[str, Result] = {}
    for each in lines:
        new = replace(each.result, name=_player_name(each.result.name, each.line.place))
        if old := results.get(name_key(new.name)):
            new = Result(old.name, old.net + new.net, old.bought + new.bought, old.hands)
        results[name_key(new.name)] = new
    return tuple(results.values())


def _repeated(lines: Sequence[ReadLine], day: str) -> list[str]:
    """Doubts about lines that are there twice. A whole evening pasted twice still adds up."""
    keys = [(name_key(each.result.name), each.result.net, each.result.bought) for each in lines]
    counts = Counter(keys)
    again = [each.line.place for each, key in zip(lines, keys, strict=True) if counts[key] > 1]
    if len(again) == len(lines) and any(each.result.net for each in lines):
        raise Refusal(f"Every result of {day} is there twice, down to {again[-1]}.")
    return [f"The result in {again[-1]} is there twice"] if again else []


def _player_name(text: str, place: str) -> str:
    try:
        name = clean_name(_ordinary_width(text))
    except Refusal as refusal:
        raise Refusal(f"In {place}, {text!r} cannot be a player. {refusal}") from None
    if name_key(name) in (name_key(BOX), name_key(HOUSE)):
        raise Refusal(f"In {place}, {name!r} cannot be a player. The box uses that name itself.")
    return name


def _ordinary_width(text: str) -> str:
    """An East Asian keyboard types Latin letters in a wide form, which would be another player."""
    return "".join(
        unicodedata.normalize("NFKC", letter) if "Ａ" <= letter <= "ｚ" else letter
        for letter in text
    )
