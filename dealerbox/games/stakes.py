"""What the table plays for. One set of stakes serves every game that a dealer may call."""

from typing import Literal

from dealerbox.games.format import Data, Limit
from dealerbox.money import MOST_DECIMALS, MOST_MONEY, Currency
from dealerbox.refusal import Refusal


class Stakes(Data, frozen=True, kw_only=True):
    """Amounts in minor units, such as cents. A game uses only those that apply to it."""

    currency: Currency = Currency()
    chip: int = 1  # the smallest chip: pots split down to it
    limit: Limit | Literal["game"] = "game"  # one limit for the evening, or each game's own
    ante: int = 1  # paid into the pot by everyone before the deal
    bring_in: int = 1  # the forced first bet in stud
    small_blind: int = 1  # the two forced bets before the deal, in a game with blinds
    big_blind: int = 2
    small_bet: int = 2  # fixed limit; in spread limit, the least bet
    big_bet: int = 4  # fixed limit; in spread limit, the most
    min_bet: int = 2  # the least bet in pot limit and no limit

    @property
    def least_stake(self) -> int:
        """Against the bank: the least bet, and the price of a fixed side bet."""
        return self.ante or self.chip

    def check(self) -> None:
        """Refuse stakes that no hand could be played for."""
        if min(self.chip, self.small_bet, self.min_bet) <= 0:
            raise Refusal("The smallest chip and the bets must be more than nothing.")
        if min(self.ante, self.bring_in, self.small_blind, self.big_blind) < 0:
            raise Refusal("An ante, a bring-in or a blind cannot be less than nothing.")
        sizes = self.chip, self.ante, self.bring_in, self.big_blind, self.big_bet, self.min_bet
        if max(sizes) > MOST_MONEY:
            raise Refusal("The stakes are more than the box can count.")
        if not 0 <= self.currency.decimals <= MOST_DECIMALS:
            raise Refusal(f"Money may have up to {MOST_DECIMALS} decimal places.")
        if self.big_bet < self.small_bet:
            raise Refusal("The big bet cannot be less than the small bet.")
        if self.big_blind < self.small_blind:
            raise Refusal("The big blind cannot be less than the small blind.")


# The stakes that go with the "mile-end" preset of house rules.
MILE_END_STAKES = Stakes(
    currency=Currency("$", 2),
    chip=10,
    limit="pot",
    ante=10,
    bring_in=10,
    small_blind=10,
    big_blind=20,
    small_bet=20,
    big_bet=40,
    min_bet=10,
)
MILE_END_BUY_IN = 2000
