"""Why the box ruled as it did, in words that the screen, the voice and the trainer all share."""

from dealerbox.cards import card_name
from dealerbox.hand.result import Award
from dealerbox.hand.state import Hand, Round
from dealerbox.poker import limits
from dealerbox.poker.judging import share_name
from dealerbox.poker.opener import board_of
from dealerbox.words import ORDINALS

_CLAIMS = {
    "low-card": "has the low card",
    "high-card": "has the high card",
    "best-board": "has the best board",
    "low-board": "has the lowest board",
    "first-bettor": "opened",
    "named": "was named",
    "ahead": "is ahead",
}


def why_starts(hand: Hand, round: Round) -> str:
    """Why this round began with the seat that it did. Empty if the box did not work that out."""
    opened, first = round.opened, hand.name(round.first)
    if not opened.sure:
        return ""
    if round.first != opened.seat and opened.rule in _CLAIMS:
        gone = "all-in" if hand.seats[opened.seat].status == "in" else "out"
        return f"{first} starts: {hand.name(opened.seat)} {_CLAIMS[opened.rule]}, but is {gone}"
    verb = "brings it in" if round.bring_in else "opened" if round.actions else "opens"
    cause = _cause(hand, round)
    return cause and f"{first} {verb}: {cause}"


def _cause(hand: Hand, round: Round) -> str:
    opened = round.opened
    tie = {"": "", "suit": ", by suit", "position": ", nearest the dealer's left"}[opened.tie]
    match opened.rule:
        case "low-card" | "high-card":
            card = card_name(hand.seats[opened.seat].up_cards[-1])
            return f"{card} is the {opened.rule.replace('-', ' ')}{tie}"
        case "best-board" | "low-board":
            best = "best" if opened.rule == "best-board" else "lowest"
            return f"{board_of(hand, opened.seat).name} is the {best} board{tie}"
        case "blinds":
            if hand.setup.players[opened.seat - 1].blind > hand.setup.stakes.big_blind > 0:
                return "first after the straddle"
            return "first after the blinds"
        case "first-bettor":
            return "the opener bets first after the draw"
        case "left":
            return "first on the dealer's left"
        case "ahead":
            return "that hand has gone ahead"
        case "named":
            return ""


def share_words(hand: Hand, index: int) -> str:
    """What someone wins: "high", "low" or "the spade". Empty where the pot is not split."""
    share = hand.game.shares[index]
    name = share_name(hand.game, share)
    return f"the {name}" if name and share.in_hole else name


def board_words(hand: Hand, run: int) -> str:
    """ "the second board", or empty where there is only one."""
    return f"the {ORDINALS[run]} board" if len(hand.boards) > 1 else ""


def paid_by_board(hand: Hand, award: Award) -> bool:
    """Whether the award is one board's part of its pot, and not the whole of an uncontested one."""
    pots = hand.result.pots if hand.result else ()
    return any(award in pot.awards and pot.awards[-1].run > 0 for pot in pots)


def prize_words(hand: Hand, share: int, run: int | None) -> str:
    """ "low on the second board". Empty where there is one board and the pot is not split."""
    board = "" if run is None else board_words(hand, run)
    return " on ".join(filter(None, [share_words(hand, share), board]))


def pot_limit_working(hand: Hand, round: Round, seat: int) -> tuple[str, ...]:
    """How "pot" adds up for this seat, a line a step."""
    money, pot = hand.money, limits.counted_pot(hand, round)
    most = limits.pot_raise(hand, round, seat)
    counting = ", counting full blinds" if pot != hand.pot else ""
    lines = [f"The pot is {money(pot)}{counting}"]
    if hand.rules.pot_limit == "pot_before_call":
        return (*lines, f"This house lets {hand.name(seat)} put in that much: {money(most)} to go")
    if not round.high:
        return (*lines, f"So a pot bet is {money(most)}")
    after = most - round.high
    if after > pot:
        lines.append(
            f"{hand.name(seat)} calls {money(after - pot)} first: the pot is {money(after)}"
        )
    return (*lines, f"Raise {money(after)} on top of {money(round.high)}: {money(most)} to go")
