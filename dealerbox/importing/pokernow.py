"""What is particular to a ledger from PokerNow, the site for online home games.

It has a row for each spell that a player spent in a seat, the latest first, with times in UTC. A
game that counts cents writes $20 as 2000, and nothing in the file says whether it did.
"""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta

from msgspec.structs import replace

from dealerbox.importing.choices import Choices, Question
from dealerbox.importing.currencies import PLAIN_CHIPS, currency_of_bare, currency_with
from dealerbox.importing.records import Cell, PastEvening
from dealerbox.importing.results import ReadLine, evening_results
from dealerbox.money import Currency
from dealerbox.refusal import Refusal

# A table that is kept from week to week has one ledger. After so long with nobody sitting down, it
# is another evening. Midnight ends nothing.
BETWEEN_EVENINGS = timedelta(hours=12)


def pokernow_evenings(
    lines: Sequence[ReadLine],
    times: Mapping[Cell, datetime],
    choices: Choices,
    usual: Currency | None,
) -> list[PastEvening]:
    """Each is dated by when it began, on this computer's clock."""
    for each in lines:
        if not each.line.net.text:
            raise Refusal(f"There is no net in {each.line.place}.")
    dated = [(times[each.line.date].astimezone(), each) for each in lines if each.line.date.text]
    if not dated:
        raise Refusal("None of its rows has a time, so there is no telling when it was played.")
    dated.sort(key=lambda pair: pair[0])
    undated = [(dated[0][0], each) for each in lines if not each.line.date.text]
    spells = [*undated, *dated]
    latest_names = {each.line.player_id: each.line.name for _, each in spells}
    currency, in_cents = _currency(lines, choices, usual)

    games: dict[datetime, list[ReadLine]] = {}
    began = previous = spells[0][0]
    for when, each in spells:
        if when - previous > BETWEEN_EVENINGS:
            began = when
        previous = when
        result = replace(each.result, name=latest_names[each.line.player_id])
        if in_cents:
            result = replace(result, net=result.net / 100, bought=result.bought / 100)
        games.setdefault(began, []).append(replace(each, result=result))
    return [
        PastEvening(
            "pokernow",
            began.date(),
            currency,
            evening_results(game, str(began.date()), "pokernow"),
            began,
        )
        for began, game in games.items()
    ]


def _currency(
    lines: Sequence[ReadLine], choices: Choices, usual: Currency | None
) -> tuple[Currency, bool]:
    """The currency, and whether the file's amounts are hundredths of it."""
    amounts = [amount for each in lines for amount in (each.result.net, each.result.bought)]
    named = None if choices.symbol is None else currency_with(choices.symbol, usual)
    if any(amount % 1 for amount in amounts):  # there are no fractions of a cent or of a chip
        return named or currency_of_bare(amounts, usual), False
    if choices.unit == "cents":
        return named or (usual if usual and usual.decimals else currency_with("", usual)), True
    if choices.unit == "chips":
        return named or PLAIN_CHIPS, False
    if choices.can_ask or named or usual not in (None, PLAIN_CHIPS):
        raise Question(
            "unit",
            f"A PokerNow ledger does not say whether its buy-in of {lines[0].result.bought:f} is "
            "in cents or in chips.",
        )
    # The box knows of no money. The chips are kept as chips, which puts no value on them.
    return PLAIN_CHIPS, False
