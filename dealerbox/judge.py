"""Settle an argument: lay some hands out as a finished deal, and let the showdown judge them."""

from collections.abc import Sequence

from msgspec.structs import replace

from dealerbox.cards import UNKNOWN, Card
from dealerbox.games.call import GameCall, resolve
from dealerbox.games.format import DealStep, DrawStep, Game, RevealStep, ShowdownStep
from dealerbox.games.house_rules import Rules
from dealerbox.games.stakes import Stakes
from dealerbox.hand import Hand, deck
from dealerbox.hand.setup import Player, Setup
from dealerbox.hand.state import Seat, Task
from dealerbox.poker import payout
from dealerbox.poker.judging import share_name
from dealerbox.refusal import Refusal
from dealerbox.words import counted, listed

STAKE = 720_720 * 12  # from each hand: it splits among any number of winners with no odd chip


def judge(
    game: Game,
    call: GameCall,
    rules: Rules,
    hands: Sequence[tuple[str, Sequence[Card]]],
    board: Sequence[Card] = (),
    declared: Sequence[str] = (),
) -> Hand:
    """The settled hand. Cards are in the order dealt, which matters only where the hole does."""
    game = resolve(game, call, rules)
    if any(wild.follows for wild in game.wilds):
        raise Refusal(
            f"What is wild in {game.name} depends on the deal. "
            "Judge it as seven-card-stud, and name the wild ranks."
        )
    _check_board(game, board)
    ways = _declarations(game, declared, len(hands))
    seats = tuple(
        Seat(
            1, paid=STAKE, cards=tuple(cards), faces=_faces(game, name, cards, board), declared=way
        )
        for (name, cards), way in zip(hands, ways, strict=True)
    )
    players = tuple(Player(name, chair, STAKE + 1) for chair, (name, _) in enumerate(hands, 1))
    setup = Setup(replace(game, losers_match=0), rules, Stakes(), players)
    hand = Hand(setup, (), Task(ShowdownStep()), (), 0)
    for cards in (board, *(seat.cards for seat in seats)):
        if UNKNOWN in cards:
            raise Refusal("Every card must be known to judge a hand.")
    deck.check_fresh(hand, board)
    hand = replace(hand, boards=(tuple(board),))
    for seat in seats:
        deck.check_fresh(hand, seat.cards)
        hand = replace(hand, seats=(*hand.seats, seat))
    return payout.settle(hand)


def _check_board(game: Game, board: Sequence[Card]) -> None:
    deals = [step for step in game.steps if isinstance(step, DealStep)]
    most = sum(deal.board + 1 if deal.shared_if_short else deal.board for deal in deals)
    least = most if game.lines else 0
    if game.from_hole:
        least = 5 - game.from_hole
    if not least <= len(board) <= most:
        needed = f"{least} to {most} cards" if least < most else counted(most, "card")
        raise Refusal(f"The board in {game.name} has {needed}, not {len(board)}.")


def _faces(game: Game, name: str, cards: Sequence[Card], board: Sequence[Card]) -> str:
    """Which of a hand's cards lie face down and which face up, as in `Seat.faces`.

    A hand may be given by its best few cards, but never by more than it could hold.
    """
    faces = ""
    for step in game.steps:
        if isinstance(step, DealStep):
            faces += step.faces
        elif isinstance(step, DrawStep) and not step.replace:
            faces = faces.replace("D", "", step.least)
        elif isinstance(step, RevealStep) and step.of == "hands":
            faces = "R".join(faces.rsplit("D", 1))
    most = len(faces) + 4 * len(game.on) if faces else 13
    whole = any(w.low_hole for w in game.wilds) or any(s.in_hole for s in game.shares)
    least = len(faces) - len(board) if whole else max(game.from_hole, 1)
    if not least <= len(cards) <= most:
        held = counted(len(faces), "card")
        raise Refusal(f"A hand in {game.name} has {held}, but {name} has {len(cards)}.")
    return faces.ljust(len(cards), "D")[: len(cards)]


def _declarations(game: Game, declared: Sequence[str], hands: int) -> Sequence[str]:
    ways = [*(share_name(game, share) for share in game.shares), "both"]
    if declared and len(game.shares) != 2:
        raise Refusal("Declaring needs a pot that is split two ways: call high-low too.")
    if declared and (len(declared) != hands or not set(declared) <= set(ways)):
        raise Refusal(f"Give one declaration for each hand: {listed(ways, 'or')}.")
    return declared or [""] * hands
