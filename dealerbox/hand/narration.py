"""The parts of a hand's narration that every game shares. Each rule set puts them in order.

Narration reads only the hand, which holds no face-down card, so it cannot give one away.
"""

from typing import NamedTuple

from dealerbox.cards import UNKNOWN, spell
from dealerbox.games.format import DealStep, Game
from dealerbox.games.rule_card import wild_name
from dealerbox.games.shares import ARMS, is_cross
from dealerbox.hand import events as ev
from dealerbox.hand import wilds
from dealerbox.hand.announcement import Announcement
from dealerbox.hand.events import Event
from dealerbox.hand.state import Hand
from dealerbox.words import listed, sentence


class Clause(NamedTuple):
    """Words without a full stop, such as "Ann calls 40". Empty if there is nothing to say."""

    text: str
    amounts: tuple[int, ...] = ()  # the sums of money in the text, in order


def actor_name(hand: Hand, event: Event) -> str:
    seat = getattr(event, "seat", None)
    return "The board" if seat is None else hand.name(seat)


def describe_event(before: Hand, event: Event) -> str:
    """For the events that read the same in every game."""
    name = actor_name(before, event)
    match event:
        case ev.Deal():
            known = [card for card in event.cards if card != UNKNOWN]
            return f"{name} gets {spell(known)}" if known else ""
        case ev.Fold():
            return f"{name} folds"
        case ev.Muck() if before.seats[event.seat].has_shown_any:
            return f"{name}'s hand loses"  # most of it may be lying face up
        case ev.Muck():
            return f"{name} mucks"
        case ev.Identify() if event.card == UNKNOWN:
            return f"{name} has a card that is not known"
        case ev.Identify():
            return f"{name} has {event.card}"
        case ev.TurnUp():
            return f"{name} turns up {'a card' if event.card == UNKNOWN else event.card}"
        case ev.Show():
            known = [card for card in event.cards if card != UNKNOWN]
            return f"{name} shows {spell(known or event.cards)}"
        case ev.Kill():
            return f"{name}'s hand is dead" if event.dead else f"{name} folds out of turn"
        case ev.Replace():
            return "A card goes back" if event.seat is None else f"{name} gets a fresh card"
        case ev.Dispute():
            return "The payout is taken back"
    return ""  # a ruling and a void hand are announced by the notes that they leave


def event_lines(before: Hand, event: Event, clause: Clause) -> list[Announcement]:
    """The event itself. Cards are written in the log, but not read aloud."""
    lines = []
    if isinstance(event, ev.Deal) and _street_named_at_its_deal(before):
        lines.append(Announcement(f"{before.street}.", kind="street"))
    if not clause.text:
        return lines
    if isinstance(event, ev.Deal | ev.Identify | ev.TurnUp | ev.Show):
        return [*lines, Announcement(f"{clause.text}.", spoken=False, kind="cards")]
    return [*lines, Announcement(f"{clause.text}.", kind="action", amounts=clause.amounts)]


def new_notes(before: Hand, after: Hand) -> list[Announcement]:
    return list(after.noted[len(before.noted) :])


def new_street_and_wilds(before: Hand, after: Hand) -> list[Announcement]:
    lines = []
    if after.street != before.street and not _street_named_at_its_deal(after):
        lines.append(Announcement(f"{after.street}.", kind="street"))
    if after.game.wilds and wilds.called(after) != wilds.called(before):
        lines.append(Announcement(f"{wild_cards(after)}.", winner=True, kind="wild_cards"))
    return lines


def opening_wilds(hand: Hand) -> list[Announcement]:
    return [Announcement(f"{wild_cards(hand)}.", kind="wild_cards")] if hand.game.wilds else []


def wild_cards(hand: Hand) -> str:
    """What is wild now: "Queens and sevens wild". Empty if the game has no wild cards."""
    if not hand.game.wilds:
        return ""
    parts = [wild_words(hand.game, wilds.called(hand)), *_wild_by_an_unknown_card(hand)]
    return sentence("; ".join(filter(None, parts))) or "Nothing is wild"


def _wild_by_an_unknown_card(hand: Hand) -> list[str]:
    """Some rank is wild from the start, though nobody knows which until its card is turned."""
    parts = []
    for wild in hand.game.wilds:
        number = wild.board_card
        if number and hand.board[number - 1 : number] in ((), (UNKNOWN,)):
            which = (
                f"the {ARMS[number - 1]} card" if is_cross(hand.game) else f"board card {number}"
            )
            parts.append(f"the rank of {which} is {'wild' if wild.power == 'wild' else 'the bug'}")
    return parts


def wild_words(game: Game, called: wilds.WildCards) -> str:
    wild = [wild_name(name) for name in called.wild]
    if any(each.low_hole for each in game.wilds):
        wild.append("each player's low hole card")
    parts = [f"{listed(wild)} wild"] if wild else []
    if called.bugs:
        parts.append(f"{listed(map(wild_name, called.bugs))} as the bug")
    return sentence("; ".join(parts))


def _street_named_at_its_deal(hand: Hand) -> bool:
    """Whether a street is about to be dealt with nobody left to bet.

    Players may then show their hands before its first card, so its name is held back until then.
    """
    step = hand.task.step
    if not isinstance(step, DealStep) or not step.street or hand.two_can_bet():
        return False
    if step.board:
        return hand.board_owed == step.board and not hand.task.run % hand.game.boards
    return all(hand.seats[seat].owed == step.faces for seat in hand.live())
