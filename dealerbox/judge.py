"""Settle an argument: lay some hands out as a finished deal, and let the showdown judge them."""

from collections.abc import Sequence

from msgspec.structs import replace

from dealerbox.cards import UNKNOWN, Card
from dealerbox.games import conditions
from dealerbox.games.call import GameCall, resolve
from dealerbox.games.format import DealStep, DrawStep, Game, OfferStep, RevealStep, ShowdownStep
from dealerbox.games.house_rules import Rules
from dealerbox.games.share_validation import MOST_HELD
from dealerbox.games.shares import hole_rule, lines_of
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
    """The settled hand. Cards are in the order dealt, which matters only where the hole does.

    The call's options may also name the outcome of each roll of the dice.
    """
    rolled = [name for name in call.options if name in conditions.outcome_names(game.steps)]
    call = replace(call, options=tuple(name for name in call.options if name not in rolled))
    game = _with_outcomes(resolve(game, call, rules), rolled, tuple(board))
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


def cards_in_a_hand(game: Game) -> int:
    """How many cards each player is dealt, at most."""
    return sum(len(step.faces) for step in game.steps if isinstance(step, DealStep))


def faces_at_the_end(game: Game) -> str:
    """The cards that everyone holds at the showdown, as in `Seat.faces`."""
    faces = ""
    for step in game.steps:
        if isinstance(step, DealStep):
            faces += step.faces
        elif isinstance(step, DrawStep) and not step.replace:
            faces = faces.replace("D", "", step.least)
        elif isinstance(step, RevealStep) and step.of == "hands":
            faces = "R".join(faces.rsplit("D", 1))
    return faces


def most_held(game: Game) -> int:
    """With every extra card that a player could earn or buy."""
    faces = faces_at_the_end(game)
    most = len(faces) + 4 * len(game.on) if faces else MOST_HELD
    for step in game.steps:
        if isinstance(step, OfferStep) and not all(offer.swap for offer in step.offers):
            most = max(most, MOST_HELD) if step.repeat else most + 1
    return most


def _with_outcomes(game: Game, named: Sequence[str], board: tuple[Card, ...]) -> Game:
    """The game once the board and the dice have settled what they settle."""
    settled = []
    for step in conditions.chance_steps(game.steps):
        given = [outcome for outcome in step.outcomes if outcome.name in named]
        read = conditions.read_from_board(step, board)
        if read and given not in ([], [read]):
            raise Refusal(f"That board makes it {read.name}, and not {given[0].name}.")
        if not read and not step.rolled:
            needed = counted(max(step.cards), "card")
            raise Refusal(f"The board in {game.name} needs at least {needed}, not {len(board)}.")
        if not read and len(given) != 1:
            choices = listed([f"{each.name} ({each.label})" for each in step.outcomes], "or")
            raise Refusal(f"{game.name} depends on a roll. Name one as an option: {choices}.")
        settled.append((read or given[0]).name)
    return conditions.with_outcomes(game, settled) if settled else game


def _fewest_from_hole(game: Game) -> int:
    """How many of their own cards a player needs, in order to have a hand for every share."""
    rules = [hole_rule(game, share) for share in game.shares]
    return max([min(rule) for rule in rules if not isinstance(rule, str)], default=0)


def _check_board(game: Game, board: Sequence[Card]) -> None:
    deals = [step for step in game.steps if isinstance(step, DealStep)]
    most = sum(deal.board + 1 if deal.shared_if_short else deal.board for deal in deals)
    least = 5 - _fewest_from_hole(game) if _fewest_from_hole(game) else 0
    if game.out or any(lines_of(game, share) for share in game.shares):
        least = most  # these go by the place of each card
    if not least <= len(board) <= most:
        needed = f"{least} to {most} cards" if least < most else counted(most, "card")
        raise Refusal(f"The board in {game.name} has {needed}, not {len(board)}.")


def _faces(game: Game, name: str, cards: Sequence[Card], board: Sequence[Card]) -> str:
    """Which of a hand's cards lie face down and which face up, as in `Seat.faces`.

    A hand may be given by its best few cards, but never by more than it could hold.
    """
    faces, most = faces_at_the_end(game), most_held(game)
    whole = any(w.low_hole for w in game.wilds) or any(s.in_hole for s in game.shares)
    least = len(faces) - len(board) if whole else max(_fewest_from_hole(game), 1)
    if not least <= len(cards) <= most:
        held = counted(len(faces), "card")
        raise Refusal(f"A hand in {game.name} has {held}, but {name} has {len(cards)}.")
    return faces.ljust(len(cards), "D")[: len(cards)]


def _declarations(game: Game, declared: Sequence[str], hands: int) -> Sequence[str]:
    ways = [*(share_name(game, share) for share in game.shares), "both"]
    if declared and len(game.shares) != 2:
        raise Refusal("Declaring needs a pot that is split two ways: call high-low too.")
    as_named = {way.lower(): way for way in ways}
    declared = [as_named.get(way.lower(), way) for way in declared]
    if declared and (len(declared) != hands or not set(declared) <= set(ways)):
        raise Refusal(f"Give one declaration for each hand: {listed(ways, 'or')}.")
    return declared or [""] * hands
