"""A structure as a TOML file. Its keys are the fields of `Structure`.

The one difference is money, which a file gives as people write it (20, or 2.50) and not in cents.
"""

from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from typing import Any

import msgspec
import tomli_w
from msgspec.structs import replace

from dealerbox.money import MOST_DECIMALS, Currency
from dealerbox.plain_text import plain
from dealerbox.refusal import Refusal
from dealerbox.text_files import counting_from_one, read_toml
from dealerbox.tournament.checks import check_structure
from dealerbox.tournament.structure import Structure

MOST_BYTES = 100_000


def read_structure(path: Path) -> Structure:
    document = read_toml(path, MOST_BYTES, Decimal)
    try:
        _to_minor_units(document)
        structure = msgspec.convert(document, Structure)
        by_value = sorted(structure.chips, key=lambda chip: chip.value)
        structure = replace(structure, chips=tuple(by_value))
        check_structure(structure)
    except msgspec.ValidationError as error:
        raise Refusal(plain(f"{path}: {counting_from_one(error)}. See docs/commands.md.")) from None
    except Refusal as refusal:
        raise Refusal(plain(f"{path}: {refusal}")) from None
    return structure


def structure_toml(structure: Structure) -> bytes:
    document = msgspec.to_builtins(structure)
    for table, key in _money(document):
        table[key] = structure.currency.number(table[key])
    return tomli_w.dumps(document).encode()


def _to_minor_units(document: dict[str, Any]) -> None:
    currency = msgspec.convert(document, _WithCurrency).currency
    if not 0 <= currency.decimals <= MOST_DECIMALS:
        raise Refusal(f"Money may have up to {MOST_DECIMALS} decimal places.")
    for table, key in _money(document):
        try:
            table[key] = currency.parse(str(table[key]))
        except Refusal as refusal:
            raise Refusal(f"{key}: {refusal}") from None


class _WithCurrency(msgspec.Struct):
    currency: Currency = Currency()


def _money(document: dict[str, Any]) -> Iterator[tuple[dict[str, Any], str]]:
    """Each table and key that holds money. A part of the wrong shape is left to the parser."""
    places = [(document, "buy_in"), (document, "bounty"), (document, "prize_unit")]
    places += [(document.get("rebuys", {}), "price"), (document.get("add_on", {}), "price")]
    if isinstance(document.get("prizes"), list | tuple):
        places += [(prize, "amount") for prize in document["prizes"]]
    for table, key in places:
        if isinstance(table, dict) and key in table:
            yield table, key
