"""A pot that nobody won stays in the middle. These are the ways to end it without playing on."""

from msgspec.structs import replace

from dealerbox.evening.accounts.ledger import named_guests, post, who_shares
from dealerbox.evening.amounts import Sentence, shares
from dealerbox.evening.events import STRAIGHT_FLUSH, ShareCarry
from dealerbox.evening.state import Evening, LedgerLine
from dealerbox.refusal import Refusal


def share_carry(evening: Evening, event: ShareCarry) -> Evening:
    if not evening.carry:
        raise Refusal("No pot is carried over.")
    text, lines = share_carry_sentence(evening, event).text, _share_lines(evening, event)
    evening = post(evening, "carry", text, LedgerLine("carry", -evening.carry), *lines)
    return replace(evening, must_call=None, carry_players=())


def share_carry_sentence(evening: Evening, event: ShareCarry) -> Sentence:
    if event.to_jackpot:
        whom = Sentence("the jackpot")
    else:
        whom = who_shares(evening, _share_lines(evening, event))
    text = f"The carried pot of {evening.money(evening.carry)} goes to {whom.text}"
    return Sentence(text, (evening.carry, *whom.amounts))


def _share_lines(evening: Evening, event: ShareCarry) -> list[LedgerLine]:
    """A share is paid in chips, or for someone who has left, added to what they are due."""
    if event.to_jackpot:
        return [LedgerLine("jackpot", evening.carry, STRAIGHT_FLUSH)]
    guests = named_guests(evening, event.names or evening.carry_players) or list(evening.guests)
    parts = shares(evening.carry, [1] * len(guests), evening.stakes.chip)
    return [
        LedgerLine("due" if guest.chair is None else "chips", part, guest.name)
        for guest, part in zip(guests, parts, strict=True)
    ]


def carry_share(evening: Evening, name: str) -> int:
    """What a leaver may take from the carried pot: an equal part, in whole chips."""
    if evening.guest(name).name not in evening.carry_players:
        return 0
    ways, chip = len(evening.carry_players), evening.stakes.chip
    return evening.carry if ways == 1 else evening.carry // ways // chip * chip


def take_share(evening: Evening, name: str) -> Evening:
    """A leaver takes their part now. One who does not keeps a claim, if it is shared out later."""
    share = carry_share(evening, name)
    others = tuple(other for other in evening.carry_players if other != name)
    evening = replace(evening, carry_players=others)
    if not share:
        return evening
    text = f"{name} takes {evening.money(share)} of the carried pot"
    lines = LedgerLine("carry", -share), LedgerLine("due", share, name)
    evening = post(evening, "carry", text, *lines)
    return evening if evening.carry else replace(evening, must_call=None)
