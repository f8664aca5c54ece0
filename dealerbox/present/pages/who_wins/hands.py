"""Some hands and a board, entered to settle an argument, and the verdict on them."""

from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.cards import JOKER, Card
from dealerbox.games import conditions
from dealerbox.games.call import GameCall
from dealerbox.games.catalogue import Catalogue
from dealerbox.games.format import MOST_JOKERS, DealStep, Game
from dealerbox.games.rule_card import call_summary
from dealerbox.hand import Hand
from dealerbox.judge import cards_in_a_hand, faces_at_the_end, judge, most_held
from dealerbox.present.frame import Frame
from dealerbox.present.pages.calling.call_draft import CallDraft
from dealerbox.present.pages.calling.game_list import ListedGame, list_games
from dealerbox.present.pages.why import showdown
from dealerbox.present.view.model import HandView
from dealerbox.refusal import Refusal
from dealerbox.words import listed

MOST_HANDS = 12
USUAL_GAME = "holdem"


class Argument(Struct, frozen=True):
    draft: CallDraft
    rolled: tuple[str, ...] = ()  # how the game's dice came out
    board: tuple[Card, ...] = ()
    hands: tuple[tuple[Card, ...], ...] = ()


class JudgedHand(Struct, frozen=True):
    name: str
    cards: tuple[Card, ...]
    made: tuple[HandView, ...] = ()  # what it is worth for each share, and why that wins or not
    won: bool = False
    note: str = ""


class Verdict(Struct, frozen=True):
    game: str
    headline: str  # who wins or, until that can be said, what is missing
    settled: bool
    hands: tuple[JudgedHand, ...]


class CardSlots(Struct, frozen=True):
    """What the card picker asks for."""

    title: str
    labels: tuple[str, ...]
    taken: frozenset[Card]
    ranks: str
    jokers: int
    may_skip: bool = True  # a hand may be given by its best few cards, and a board by its flop


def first_argument(frame: Frame, catalogue: Catalogue) -> Argument:
    """An empty one about the game that the table is playing, if that has hands to compare."""
    call = frame.evening.recent_calls[0] if frame.evening.recent_calls else None
    try:
        if call and _has_hands(game := catalogue.game(call.game)):
            return Argument(CallDraft(game, _only_the_cards(call)))
    except Refusal:
        pass  # the game's file has gone since
    return Argument(CallDraft(catalogue.game(USUAL_GAME), GameCall(game=USUAL_GAME)))


def games_to_judge(catalogue: Catalogue) -> tuple[ListedGame, ...]:
    return tuple(g for g in list_games(catalogue) if g.draft and _has_hands(g.draft.game))


def with_hand(argument: Argument, number: int, cards: tuple[Card, ...]) -> Argument:
    """Replace a hand, or add one after the last. With no cards, it is taken out."""
    hands = (*argument.hands[:number], cards, *argument.hands[number + 1 :])
    return replace(argument, hands=tuple(hand for hand in hands if hand))


def with_game(argument: Argument, draft: CallDraft) -> Argument:
    """The cards stay, so that one deal can be compared under two games."""
    changed = Argument(draft, (), argument.board, argument.hands)
    return changed if board_size(changed) else replace(changed, board=())


def board_size(argument: Argument) -> int:
    return sum(step.board for step in _as_dealt(argument).steps if isinstance(step, DealStep))


def _as_dealt(argument: Argument) -> Game:
    """The dice, or the board once it is entered, may decide how many cards are held."""
    game = argument.draft.game_with_options()
    read = [
        conditions.read_from_board(s, argument.board) for s in conditions.chance_steps(game.steps)
    ]
    settled = [*argument.rolled, *(outcome.name for outcome in read if outcome)]
    return conditions.with_outcomes(game, settled) if settled else game


def ask_for(argument: Argument, number: int | None, title: str) -> CardSlots:
    """The cards of one hand or, with None, of the board. Only this page's own cards are taken."""
    game = _as_dealt(argument)
    rows = [(None, argument.board), *enumerate(argument.hands)]
    taken = [card for row, cards in rows if row != number for card in cards]
    labels = ("Board",) * board_size(argument) if number is None else _hand_labels(game)
    jokers = MOST_JOKERS - taken.count(JOKER)
    return CardSlots(title, labels, frozenset(taken) - {JOKER}, game.ranks, jokers)


def verdict(frame: Frame, argument: Argument) -> Verdict:
    """By tonight's house rules."""
    draft = argument.draft
    title = call_summary(draft.game, draft.call)
    entered = [JudgedHand(hand_name(n), cards) for n, cards in enumerate(argument.hands)]
    if not entered:
        return Verdict(title, "Enter the hands to compare.", False, ())
    rolls = [s for s in conditions.chance_steps(draft.game_with_options().steps) if s.rolled]
    if len(argument.rolled) < len(rolls):
        return Verdict(title, "Say how the dice fell, under Wild and split.", False, tuple(entered))
    jokers = sum(cards.count(JOKER) for cards in (argument.board, *argument.hands))
    call = replace(
        draft.call,
        options=(*draft.call.options, *argument.rolled),
        jokers=max(jokers, draft.call.jokers),
    )
    named = [(each.name, each.cards) for each in entered]
    try:
        hand = judge(
            replace(draft.game, boards=1), call, frame.evening.rules, named, argument.board
        )
    except Refusal as refusal:
        return Verdict(title, str(refusal), False, tuple(entered))
    if len(entered) == 1:
        return Verdict(title, "Add a hand to compare it with.", False, _judged(hand, entered))
    return Verdict(title, _who_wins(hand), True, _judged(hand, entered))


def hand_name(number: int) -> str:
    return f"Hand {number + 1}"


def _has_hands(game: Game) -> bool:
    """Where the deal decides what is wild, it is judged as plain stud with that rank wild."""
    follows = any(wild.follows for wild in game.wilds)
    return cards_in_a_hand(game) > 0 and not game.banked and not follows


def _only_the_cards(call: GameCall) -> GameCall:
    """The call without whatever is about the betting."""
    return GameCall(
        game=call.game,
        options=call.options,
        showdown=call.showdown,
        low=call.low,
        qualifier=call.qualifier,
        jokers=call.jokers,
        wild=call.wild,
        bug=call.bug,
        extra_hands=call.extra_hands,
    )


def _hand_labels(game: Game) -> tuple[str, ...]:
    """In the order of the deal, since some games go by which cards are down."""
    labels = ["Down" if face == "D" else "Up" for face in faces_at_the_end(game)]
    return (*labels, *["Extra"] * (most_held(game) - len(labels)))


def _judged(hand: Hand, entered: list[JudgedHand]) -> tuple[JudgedHand, ...]:
    assert hand.result
    shown = {each.seat.chair - 1: each for each in showdown(hand, hand.result).seats}
    if len(entered) == 1:  # it has beaten nothing
        made = [replace(each, why="") for seat in shown.values() for each in seat.hands]
        return (replace(entered[0], made=tuple(made)),)
    return tuple(
        replace(each, made=shown[n].hands, won=shown[n].won)
        if n in shown
        else replace(each, note="Does not qualify")
        for n, each in enumerate(entered)
    )


def _who_wins(hand: Hand) -> str:
    assert hand.result
    won = {seat: amount for seat, amount in enumerate(hand.result.won) if amount}
    names = listed(map(hand.name, won))
    if len(won) < 2:
        return f"{names or 'Nobody'} wins"
    if len(set(won.values())) == 1:
        return f"{names} split the pot"
    total = sum(won.values())
    return ", ".join(f"{hand.name(n)} gets {Fraction(amount, total)}" for n, amount in won.items())
