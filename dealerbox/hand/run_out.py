"""The run-out: the cards that come after an all-in, when no player has anything left to decide.

Players usually lay their hands face up for it, which is to "table" them. The hand never waits for
that. With no sensors it takes the rest of the cards as dealt, unknown, and goes straight to the
showdown. So `Hand.run_out` keeps which cards were out at the all-in: an unknown card from before
then is one that nobody has entered, and an unknown card from after it is still to come.
"""

from msgspec.structs import replace

from dealerbox.cards import UNKNOWN
from dealerbox.games.format import (
    BaseStep,
    BetStep,
    ChanceStep,
    DealStep,
    Game,
    PayStep,
    RevealStep,
    ShowdownStep,
)
from dealerbox.games.shares import out_of_play
from dealerbox.hand.state import Hand, RunOut
from dealerbox.hand.wilds import in_doubt

# With nobody to bet against, a round of betting is passed over. A price is asked only of the one
# player who still has chips, and we take it that they pay to stay in.
_NEEDS_NO_DECISION = (DealStep, BetStep, ChanceStep, PayStep, ShowdownStep)


def remember_start(hand: Hand) -> Hand:
    """Call this as each deal, or each turning of a board card, begins."""
    if hand.two_can_bet():
        # Correcting the pot can give chips back to a player who was all-in, so betting goes on.
        return replace(hand, run_out=None) if hand.run_out else hand
    if hand.run_out or hand.game.banked:
        return hand
    is_first_deal = not any(seat.cards for seat in hand.seats)
    a_blind_is_yet_to_be_called = not hand.rounds and any(seat.bet for seat in hand.seats)
    if is_first_deal or a_blind_is_yet_to_be_called or not _only_cards_are_left(hand):
        return hand
    face_up = len(hand.board) - hand.unturned
    held = tuple(len(seat.cards) for seat in hand.seats)
    return replace(hand, run_out=RunOut(face_up, held, (hand.task, *hand.agenda)))


def is_under_way(hand: Hand) -> bool:
    """Whether cards alone will decide the hand, and the table has not begun to name winners."""
    if hand.run_out is None or hand.result or hand.named or hand.disputed:
        return False
    if hand.round or hand.two_can_bet():
        return False
    return len(hand.live()) > 1 and _only_cards_are_left(hand) and not in_doubt(hand)


def is_tabled(hand: Hand) -> bool:
    """Whether the run-out is under way, with every card that it began from known."""
    if not is_under_way(hand) or unknown_board_at_start(hand):
        return False
    return not any(unknown_held_at_start(hand, seat) for seat in hand.live())


def unknown_held_at_start(hand: Hand, seat: int) -> list[int]:
    """The places in a seat's hand of the cards that it had at the all-in, and that are unknown."""
    assert hand.run_out
    cards = hand.seats[seat].cards[: hand.run_out.held[seat]]
    return [place for place, card in enumerate(cards) if card == UNKNOWN]


def unknown_board_at_start(hand: Hand) -> list[tuple[int, int]]:
    """The board and the place of each card that was face up at the all-in, and is unknown."""
    assert hand.run_out
    return [(run, place) for run, place in unknown_board(hand) if place < hand.run_out.board]


def unknown_board(hand: Hand) -> list[tuple[int, int]]:
    """The board and the place of each unknown card that is face up and plays.

    A card that two runs of the board share is listed once.
    """
    out = out_of_play(hand.game)
    return [
        (run, place)
        for run, board in enumerate(hand.boards)
        for place, card in enumerate(board[: len(board) - hand.unturned])
        if card == UNKNOWN and place + 1 not in out and not hand.repeats_first_run(run, place)
    ]


def _only_cards_are_left(hand: Hand) -> bool:
    return all(_needs_no_decision(hand.game, task.step) for task in (hand.task, *hand.agenda))


def _needs_no_decision(game: Game, step: BaseStep) -> bool:
    if isinstance(step, RevealStep):
        return step.of == "board" or not face_down_cards_count(game)
    return isinstance(step, _NEEDS_NO_DECISION)


def face_down_cards_count(game: Game) -> bool:
    """Whether the same cards can be worth more or less according to which lie face down."""
    return any(wild.low_hole for wild in game.wilds) or any(share.in_hole for share in game.shares)
