"""The parts of a hand's view that are the same in poker and against the bank."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from dealerbox.cards import UNKNOWN, Card
from dealerbox.games.shares import ARMS, board_places, is_cross, out_of_play
from dealerbox.hand import Hand, wilds
from dealerbox.hand.narration import wild_cards
from dealerbox.hand.options import Choosing, Dealing, Options, Turning
from dealerbox.hand.result import Holding, Result
from dealerbox.hand.titles import title
from dealerbox.present.view.model import (
    CardView,
    HandView,
    OnlookerWords,
    PaidView,
    PotView,
    ResultView,
    SeatView,
    View,
)
from dealerbox.words import ORDINALS, counted, listed, sentence

_OUT_NOTES = {"folded": "Folded", "dead": "Dead hand", "mucked": "Mucked"}


class Prompt(NamedTuple):
    text: str  # what to do
    reason: str = ""  # why, or how
    turn: Sequence[int | None] = ()  # the seats to highlight; None is the board
    amounts: tuple[int, ...] = ()  # the sums of money that the text mentions
    onlooker: OnlookerWords | None = None  # needed if the text or the reason says what to tap


class Layout(NamedTuple):
    """How the hands of one rule set are shown. `poker_view` and `bank_view` each supply one."""

    view: Callable[[Hand, Options], View]
    prompt: Callable[[Hand, Options], Prompt]
    totals: Callable[[Hand, Result], str]  # every player at a glance, for a result of several pots


def base_view(hand: Hand, prompt: Prompt, seats: Sequence[SeatView]) -> View:
    """Everything but the limits, the side pots and the result."""
    pot = hand.pot
    return View(
        revision=0,
        phase="result" if hand.result else "hand",
        title=title(hand.setup),
        street=hand.street if not hand.result or len(hand.live()) > 1 else "Hand over",
        seats=tuple(seats),
        prompt=prompt.text,
        reason=prompt.reason,
        wilds=wild_cards(hand),
        pot=hand.money(pot) if pot or not hand.result else "",
        boards=tuple(_board(hand, run) for run in range(len(hand.boards)) if hand.board),
        cross=_is_cross(hand),
        places=_places(hand),
        onlooker=prompt.onlooker,
    )


def seat_view(hand: Hand, number: int, prompt: Prompt, bubble: str) -> SeatView:
    """A seat that is out of the hand shows neither its cards nor the bubble."""
    seat, player = hand.seats[number], hand.setup.players[number]
    chips = seat.stack + hand.set_aside(number) - player.credit
    stack = f"owes {hand.money(-chips)}" if chips < 0 else hand.money(chips)
    if hand.estimated:
        stack = f"~{stack}"
    dealer = number == len(hand.seats) - 1
    if seat.status != "in":
        note = "Out" if seat.in_or_out == "out" else _OUT_NOTES[seat.status]
        if number == hand.false_opener:
            note = "No openers"
        return SeatView(player.chair, player.name, stack, "out", note, dealer=dealer)
    cards, to_act = held_cards(hand, number), number in prompt.turn
    return SeatView(player.chair, player.name, stack, "in", "", cards, bubble, to_act, dealer)


def pot_view(hand: Hand, name: str, amount: int, seats: Sequence[int]) -> PotView:
    chairs = tuple(hand.setup.players[seat].chair for seat in seats)
    return PotView(name, hand.money(amount), listed(map(hand.name, seats)), chairs)


def held_cards(hand: Hand, number: int) -> tuple[CardView, ...]:
    """A seat's cards, with the face-down ones first."""
    seat = hand.seats[number]
    cards = [
        replace(card, up=face != "D" or card.card != UNKNOWN)
        for card, face in zip(_cards(hand, seat.cards, number), seat.faces, strict=True)
    ]
    cards.sort(key=lambda card: card.up)
    return tuple(cards)


def shared_prompt(hand: Hand, asked: Options) -> Prompt:
    """For dealing, turning cards up and choosing. Empty for anything else."""
    match asked:
        case Dealing(owed=owed):
            if seats := [each.seat for each in owed if each.seat is not None]:
                return Prompt("Deal the cards", f"{hand.name(seats[0])} is next")
            which = f"{ORDINALS[hand.task.run]} " if len(hand.boards) > 1 else ""
            return Prompt(
                f"Deal the {which}board", f"{counted(len(owed[0].faces), 'card')} to come"
            )
        case Turning(seats=(int(seat),)) if asked.picks:
            aim = f"To beat: {asked.to_beat}" if asked.to_beat else "Until ahead, or out of cards"
            return Prompt(f"{hand.name(seat)} turns a card", aim, (seat,))
        case Choosing(for_table=True):
            return Prompt(
                asked.question, "Tap how it came out", onlooker=OnlookerWords(asked.question)
            )
        case Turning() if None not in asked.seats:
            return Prompt("Everyone turns a card", turn=asked.seats)
        case Turning():
            # In a cross, a card's place decides which others it plays with, so the place is named.
            which = ARMS[-hand.unturned] if _is_cross(hand) else "next"
            return Prompt(f"Turn the {which} card", turn=asked.seats)
        case Choosing(question=question):
            text = f"{hand.name(asked.seats[0])}: {question[:1].lower()}{question[1:]}"
            if asked.secret:
                return Prompt(
                    text, "Nothing shows until all have chosen", asked.seats, asked.amounts
                )
            return Prompt(text, turn=asked.seats[:1], amounts=asked.amounts)
    return Prompt("")


def result_view(hand: Hand, result: Result, paid: Sequence[PaidView]) -> ResultView:
    back = [f"{hand.money(amount)} goes back to {hand.name(n)}." for n, amount in result.returned]
    shown = tuple(holding_view(hand, holding) for holding in result.holdings)
    return ResultView(tuple(paid), shown, (*back[-1:], *result.notes))


def _cards(hand: Hand, cards: Sequence[Card], seat: int | None, run: int = 0) -> list[CardView]:
    wild = wilds.wilds(hand, seat, run)
    return [CardView(card, wild=card in wild.wild or card in wild.bugs) for card in cards]


def _places(hand: Hand) -> tuple[tuple[int, int], ...]:
    places = board_places(hand.game) if hand.board else []
    return tuple((round(2 * column) - 2, round(2 * row) - 2) for column, row in places)


def _is_cross(hand: Hand) -> bool:
    return is_cross(hand.game) and len(hand.board) == len(ARMS)


def _board(hand: Hand, run: int) -> tuple[CardView, ...]:
    cards = _cards(hand, hand.boards[run], None, run)
    face_up = len(cards) - hand.unturned
    out = out_of_play(hand.game)  # these have been turned face down
    return tuple(
        CardView(UNKNOWN, up=False) if n in out else replace(card, up=n <= face_up)
        for n, card in enumerate(cards, 1)
    )


def holding_view(hand: Hand, holding: Holding) -> HandView:
    player = hand.setup.players[holding.seat]
    board = f"{ORDINALS[holding.run]} board, " if len(hand.boards) > 1 else ""
    share = f"{holding.share}: " if holding.share else ""
    name = sentence(board + share + holding.name)
    cards = tuple(_cards(hand, holding.cards, holding.seat, holding.run))
    note = f"{sentence(holding.wild_note)}." if holding.wild_note else ""
    return HandView(player.chair, player.name, name, note, cards)
