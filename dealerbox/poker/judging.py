"""What shown cards are worth for each share, and who holds the best."""

from collections.abc import Sequence

from dealerbox.cards import UNKNOWN
from dealerbox.games.format import Game, Share
from dealerbox.games.shares import out_of_play, share_names
from dealerbox.hand.state import Hand
from dealerbox.poker.share_hands import ShareStrength as ShareStrength
from dealerbox.poker.share_hands import entry_for
from dealerbox.ranking import why


def share_name(game: Game, share: Share) -> str:
    """What the table calls a share, or "" where the pot is not split."""
    if len(game.shares) == 1:
        return ""
    return share_names(game.shares)[game.shares.index(share)]


def claimed_share(game: Game) -> Share | None:
    """The share that a player's announcement is about, where players are held to their word."""
    return next((s for s in game.shares if s.high and not (s.only or s.reversed)), None)


def board_known(hand: Hand) -> bool:
    return all(_known(hand, board) for board in hand.boards)


def _known(hand: Hand, board: tuple[str, ...]) -> bool:
    """A card that is out of play need never be entered."""
    if UNKNOWN not in board:
        return True
    out = out_of_play(hand.game)
    return all(number in out for number, card in enumerate(board, 1) if card == UNKNOWN)


def worth(hand: Hand, number: int, share: Share, run: int = 0) -> ShareStrength | None:
    """None if the hand is not shown, or does not qualify."""
    seat, game = hand.seats[number], hand.game
    if not seat.shown or not _known(hand, hand.boards[run]):
        return None
    if share.last_resort:
        # A hand that qualifies for another share rules the last resort out, in each of its pots.
        others = [other for other in game.shares if not other.last_resort]
        if any(worth(hand, number, other, run) for other in others):
            return None
    claim = seat.claim if seat.claim and share == claimed_share(game) else ""
    return entry_for(hand, number, share, run, claim)


def why_it_wins(share: Share, winner: ShareStrength, loser: ShareStrength) -> str:
    if winner.qualifies and not loser.qualifies:
        return "No other hand qualifies."
    reason = f"Beats {loser.name}."
    if winner.made and loser.made and not (share.reversed and winner.qualifies):
        reason = why(winner.made, loser.made)
    return reason if winner.qualifies else f"No hand qualifies. {reason}"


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
