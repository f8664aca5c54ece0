"""What one bet wins or loses, and the sentence that says why."""

from typing import Literal, TypeAlias

from msgspec import Struct

from dealerbox.games.format import PayLine, Wager
from dealerbox.games.pay_lines import TITLES, listed_as
from dealerbox.games.stakes import Stakes

Verdict: TypeAlias = Literal["win", "lose", "push", "unqualified", "fold"]


class Paid(Struct, frozen=True):
    gain: int  # the player's; below zero, the bet is lost
    why: str


def paid(wager: Wager, chips: int, verdict: Verdict, line: PayLine, stakes: Stakes) -> Paid | None:
    """None if there is nothing to say. A jackpot's prize is given as its least, from the table."""
    listed = listed_as(wager.pays, line) if verdict != "fold" else None
    if not chips or (wager.wins == "bonus" and not listed):
        return None
    bet = f"{wager.name} {stakes.currency.text(chips)}"
    if verdict == "fold" or (verdict == "lose" if wager.wins == "beats-bank" else not listed):
        return Paid(-chips, f"{bet} loses.")
    odds, cause = (wager.pays[listed], f" for {TITLES[listed]}") if listed else (wager.odds, "")
    if wager.wins == "beats-bank" and verdict != "win":
        odds, cause = wager.unqualified if verdict == "unqualified" else 0, ""
    if not odds:
        return Paid(0, f"{bet} goes back{cause}.")
    won = chips * odds
    fee = won * wager.commission // 100 // stakes.chip * stakes.chip
    gain = won - fee
    if wager.for_one:  # at "5 for 1" the bank keeps the bet, so it is worth "4 to 1"
        gain -= chips
    terms = f"{odds:,} {'for' if wager.for_one else 'to'} 1{cause}"
    if fee:
        terms += f", less {wager.commission}% ({stakes.currency.text(fee)})"
    if wager.wins == "bonus":
        bet = f"{wager.name} on {stakes.currency.text(chips)}"
    return Paid(gain, f"{bet} wins {stakes.currency.text(gain)} at {terms}.")
