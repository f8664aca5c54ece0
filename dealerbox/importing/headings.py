"""What a column's heading says that it holds. Case, spaces and punctuation do not matter."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal, TypeAlias

from dealerbox.importing.amounts import CURRENCY
from dealerbox.importing.records import Row

Role: TypeAlias = Literal[
    "date",
    "player",
    "net",
    "buy_in",
    "rebuys",
    "cash_out",
    "winnings",
    "hands",
    "currency",
    "evening",
    "running_total",
    "player_id",
    "session_start",
    "session_end",
]
Columns: TypeAlias = dict[Role, int]

# If a sheet has two headings of one role, the one that comes first here is used.
_HEADINGS: dict[Role, str] = {
    "date": "date gamedate sessiondate dateplayed playedon datum fecha data timestamp when day",
    "player": "player playername name playernickname nickname who spieler speler joueur jugador "
    "nom naam nombre",
    "net": "net netresult netprofit netwinnings netamount netwinloss netpl profit profitloss pl "
    "pnl winloss wonlost gainloss plusminus result netto ergebnis resultat resultado",
    "buy_in": "totalbuyin totalbuyins totalin buyin boughtin bought moneyin cashin invested in "
    "buyins einsatz",
    "rebuys": "rebuy rebuys addon addons topup topups",
    "cash_out": "cashout cashedout totalcashout totalout buyout moneyout out payout finalstack "
    "auszahlung",
    "winnings": "winnings won amount gewinn gain",
    "hands": "hands handsplayed",
    "currency": "currency",
    "evening": "evening",
    "running_total": "runningtotal",
    "player_id": "playerid",
    "session_start": "sessionstartat",
    "session_end": "sessionendat",
}
_ROLES = {key: role for role, keys in _HEADINGS.items() for key in keys.split()}
_RANKS = {key: rank for rank, key in enumerate(_ROLES)}
_TOTALS = "total totals subtotal grandtotal sum summe gesamt totaal totale somme average avg"
# Headings that stand beside the players' names, and may have numbers under them.
_NOT_PLAYERS = (
    "balance check checksum diff difference discrepancy error pot rake kitty players game games "
    "session week night round no nr number id year month season stakes blinds hours note notes "
    "comment comments host location venue winner rank"
)


@lru_cache(maxsize=4096)
def key_of(text: str) -> str:
    """The letters alone: "Buy-in ($)" comes to "buyin"."""
    bare = CURRENCY.sub("", text.replace("+/-", "net").replace("±", "net"))
    key = "".join(filter(str.isalpha, unicodedata.normalize("NFKD", bare).casefold()))
    if key == "player":  # "Player 2" is somebody's name, and does not head a column of names
        return key + "".join(filter(str.isdigit, text))
    return key


def role_of(text: str) -> Role | None:
    return _ROLES.get(key_of(text))


def columns_of(header: Row) -> Columns:
    keys = [key_of(cell.text) for cell in header.cells]
    known = sorted((_RANKS[key], column) for column, key in enumerate(keys) if key in _RANKS)
    columns: Columns = {}
    for _, column in known:
        columns.setdefault(_ROLES[keys[column]], column)
    return columns


def is_total(text: str) -> bool:
    """Whether it is just such a word. "Total Fish" may well be a player."""
    return key_of(text) in _TOTALS.split()


def mentions_total(text: str) -> bool:
    """For where no player's name can stand: "Total 2024", "Season total"."""
    return any(map(is_total, re.split(r"\W+", text)))


def could_be_player(text: str) -> bool:
    key = key_of(text)
    return bool(key) and not (role_of(text) or is_total(text) or key in _NOT_PLAYERS.split())


def repeats(row: Row, header: Row) -> bool:
    """A long sheet often has its header again further down."""
    return all(row.at(n).text == cell.text for n, cell in enumerate(header.cells))
