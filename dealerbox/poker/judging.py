"""What shown cards are worth for each share, and who holds the best."""

from collections.abc import Sequence

from msgspec import Struct

from dealerbox.cards import RANK_OF, SUIT_NAMES, UNKNOWN, Card, card_name
from dealerbox.games.format import Game, Share
from dealerbox.hand.state import Hand
from dealerbox.hand.wilds import ranking, wilds
from dealerbox.ranking import Made, best, best_exactly


class ShareStrength(Struct, frozen=True):
    """One seat's entry for one share. Greater strength is better."""

    strength: int
    cards: tuple[Card, ...]
    made: Made | None = None  # None for a single card in the hole

    @property
    def name(self) -> str:
        return self.made.name if self.made else card_name(self.cards[0])


def share_name(game: Game, share: Share) -> str:
    """What the table calls a share, or "" where the pot is not split."""
    if len(game.shares) == 1:
        return ""
    return SUIT_NAMES[share.suit][:-1] if share.in_hole else "low" if share.low else "high"


def board_known(hand: Hand) -> bool:
    return not any(UNKNOWN in board for board in hand.boards)


def worth(hand: Hand, number: int, share: Share, run: int = 0) -> ShareStrength | None:
    """None if the hand is not shown, or does not qualify."""
    seat, board = hand.seats[number], hand.boards[run]
    if not seat.shown or UNKNOWN in board:
        return None
    if share.in_hole:
        return _best_in_hole(seat.hole_cards, share)
    game, scale, wild = hand.game, ranking(hand, share), wilds(hand, number, run)
    claim = "" if share.low else seat.claim
    made = None
    for line in [tuple(board[n - 1] for n in line if n <= len(board)) for line in game.lines] or (
        board,
    ):
        if game.from_hole:
            entry = best_exactly(seat.cards, line, game.from_hole, scale, wild, at_most=claim)
        else:
            entry = best(seat.cards + line, scale, wild, at_most=claim)
        if entry and not (made and made.strength >= entry.strength):
            made = entry
    return ShareStrength(made.strength, made.cards, made) if made else None


def strongest(worths: dict[int, ShareStrength], seats: Sequence[int]) -> list[int]:
    entered = [seat for seat in seats if seat in worths]
    top = max([worths[seat].strength for seat in entered], default=0)
    return [seat for seat in entered if worths[seat].strength == top]


def declared_winners(
    hand: Hand, worths: Sequence[dict[int, ShareStrength]], seats: Sequence[int]
) -> tuple[list[list[int]], list[int]]:
    """Each share's winners among those who declared for it, and who declared "both" and failed.

    In a declare game, each player says before the showdown which half of the pot they are playing
    for. One who says "both" wins nothing unless they win both, outright or, in some houses, tied.
    """
    names = [share_name(hand.game, share) for share in hand.game.shares]
    going = [[n for n in seats if hand.seats[n].declared in (name, "both")] for name in names]
    tops = [strongest(each, entered) for each, entered in zip(worths, going, strict=True)]
    failed = [
        seat
        for seat in seats
        if hand.seats[seat].declared == "both"
        and not all(seat in top and (len(top) == 1 or hand.rules.swing_tie) for top in tops)
    ]
    fields = going if hand.rules.beaten_by_failed_swing_can_win else tops
    winners = [
        strongest(each, [seat for seat in field if seat not in failed])
        for each, field in zip(worths, fields, strict=True)
    ]
    return winners, failed


def _best_in_hole(hole: Sequence[Card], share: Share) -> ShareStrength | None:
    """Wild cards do not count here. The ace is high for the high card and low for the low."""
    low = share.scale == "low-in-hole"
    entries = [
        ShareStrength(-(RANK_OF[card] % 14 or 1) if low else RANK_OF[card], (card,))
        for card in hole
        if card in RANK_OF and card[1] == share.suit
    ]
    return max(entries, key=lambda entry: entry.strength, default=None)
