"""How people have done over several evenings. Amounts in different currencies are never added."""

from collections.abc import Sequence
from itertools import accumulate

from msgspec import Struct

from dealerbox.evening.accounts.debts import people_in_debts
from dealerbox.evening.names import name_key
from dealerbox.evening.people.roster import under_present_names
from dealerbox.evening.state import Evening
from dealerbox.money import Currency


class Standing(Struct, frozen=True):
    """One person's totals over the evenings that were played in one currency."""

    name: str  # as last spelt
    currency: Currency
    evenings: int  # in which they played
    hands: int
    bought: int
    net: int  # won, or below zero, lost
    best: int  # their net on their best evening
    worst: int
    running: tuple[int, ...]  # the total after each of the evenings given, played in or not


def standings(evenings: Sequence[Evening]) -> tuple[Standing, ...]:
    """From evenings oldest first: the latest currency first, and within it the biggest winner."""
    evenings = under_present_names(evenings)
    currencies = dict.fromkeys(evening.stakes.currency for evening in reversed(evenings))
    return tuple(
        standing for currency in currencies for standing in _standings_in(currency, evenings)
    )


def _standings_in(currency: Currency, evenings: Sequence[Evening]) -> list[Standing]:
    tables = [
        {name_key(guest.name): guest for guest in evening.guests}
        if evening.stakes.currency == currency
        else {}
        for evening in evenings
    ]
    rows = []
    for key in dict.fromkeys(key for table in tables for key in table):
        played = [table[key] for table in tables if key in table]
        nets = [
            evening.result_of(table[key])
            for evening, table in zip(evenings, tables, strict=True)
            if key in table and evening.played_by(table[key])
        ]
        rows.append(
            Standing(
                name=played[-1].name,
                currency=currency,
                evenings=len(nets),
                hands=sum(guest.hands for guest in played),
                bought=sum(
                    evening.spent(table[key])
                    for evening, table in zip(evenings, tables, strict=True)
                    if key in table
                ),
                net=sum(nets),
                best=max(nets, default=0),
                worst=min(nets, default=0),
                running=tuple(
                    accumulate(
                        evening.result_of(table[key]) if key in table else 0
                        for evening, table in zip(evenings, tables, strict=True)
                    )
                ),
            )
        )
    return sorted(rows, key=lambda row: -row.net)


def regulars(evenings: Sequence[Evening], tonight: Evening) -> tuple[str, ...]:
    """Names to offer at an empty chair: whoever comes most often first, and nobody seated."""
    seated = {name_key(guest.name) for guest in tonight.seated.values()}
    visits: dict[str, list[str]] = {}
    for evening in reversed(under_present_names([*evenings, tonight])):
        for guest in evening.guests:
            visits.setdefault(name_key(guest.name), []).append(guest.name)
    for name in people_in_debts(tonight.debts):
        visits.setdefault(name_key(name), [name])
    absent = [names for key, names in visits.items() if key not in seated]
    return tuple(names[0] for names in sorted(absent, key=len, reverse=True))
