"""What to do when something goes wrong in a hand.

The right answer and the wrong ones are the remedies that `poker.irregularities` offers at a table.
"""

from collections.abc import Callable
from random import Random
from typing import Literal, NamedTuple, TypeAlias

from dealerbox.bots import Manner
from dealerbox.cards import card_name
from dealerbox.engine.narration import describe_event
from dealerbox.games.call import GameCall
from dealerbox.games.house_rules import Rules
from dealerbox.hand import events as ev
from dealerbox.poker import irregularities as rulings
from dealerbox.poker.irregularities import PLAY_ON, REDEAL, Remedy, Ruling
from dealerbox.training.practice_hand import DEEP, PracticeHand, practice_setup, seek_evenly
from dealerbox.training.question import Drill, Question, Row, Slide, card_row, shuffled

RemedyKind: TypeAlias = Literal[
    "redeal",
    "play-on",
    "hold",
    "take-back",
    "fold",
    "dead-hand",
    "keep-card",
    "replace-card",
    "door-card",
    "card-plays",
    "bring-in-stands",
]


class Mishap(NamedTuple):
    what_happened: str
    ruling: Ruling
    no_change: RemedyKind = "play-on"  # what it means here to choose a remedy that has no events


# A remedy's own label is short, because a table shows the ruling beside it. As one of a question's
# choices, it has to make sense alone.
CHOICE_WORDS: dict[RemedyKind, str] = {
    "redeal": "Void it, and deal again",
    "play-on": "Play on",
    "hold": "Go back: it binds unless the bet changes",
    "take-back": "It is taken back, and does not count",
    "fold": "The fold stands",
    "dead-hand": "That hand is dead",
    "keep-card": "The player keeps the card",
    "replace-card": "Replace the card",
    "door-card": "It becomes the door card",
    "card-plays": "The card plays",
    "bring-in-stands": "It stands",
}
MOST_ACTIONS_LISTED = 6
ORDINARY = Manner(fold=0.3, raise_=0.15, shove=0)


def what_now(practice: PracticeHand, mishap: Mishap, chance: Random) -> Question:
    hand, ruling = practice.hand, mishap.ruling
    wrong = [_kind_of(remedy, mishap) for remedy in (*ruling.others, REDEAL)]
    kinds, answer = shuffled(chance, _kind_of(ruling.remedy, mishap), wrong)
    done = [describe_event(before, event) for before, event in practice.steps if before.round]
    rows = [Row(text) for text in done if text]
    if 0 < len(rows) <= MOST_ACTIONS_LISTED:
        rows.insert(0, Row("Before this:"))
    else:
        rows = [Row(f"Before this: {'plenty of' if rows else 'no'} betting")]
    return Question(
        skill="rulings",
        setting=f"{hand.game.name}. {mishap.what_happened}",
        ask="What do you do?",
        rows=tuple(rows),
        choices=tuple(CHOICE_WORDS[kind] for kind in kinds),
        choice_ids=kinds,
        right=answer,
        working=(ruling.text,),
        hand=hand,
    )


def _kind_of(remedy: Remedy, mishap: Mishap) -> RemedyKind:
    """Which remedy this is, going by the first thing that it does."""
    if not remedy.events:
        return "play-on" if remedy is PLAY_ON else mishap.no_change
    match remedy.events[0]:
        case ev.Void():
            return "redeal"
        case ev.ActEarly():
            return "hold"
        case ev.Kill(dead=dead):
            return "dead-hand" if dead else "fold"
        case ev.Replace(seat=seat):
            return "take-back" if seat is None else "replace-card"
        case ev.Expose():
            return "door-card"
        case ev.Opens():
            return "bring-in-stands"
    raise ValueError(f"The drill has no choice for the remedy {remedy.label!r}.")


def out_of_turn(practice: PracticeHand, chance: Random) -> Mishap | None:
    hand = practice.hand
    if len(hand.waiting) < 3 or not hand.round or hand.round.bring_in > hand.round.high:
        return None
    seat = hand.waiting[1]
    turn = f"It is {hand.name(hand.waiting[0])}'s turn, but {hand.name(seat)}"
    if hand.round.high and len(hand.live()) > 3 and chance.random() < 0.4:
        return Mishap(f"{turn} folds.", rulings.fold_out_of_turn(hand, seat), "take-back")
    verb = "calls" if hand.round.high > hand.seats[seat].bet else "checks"
    return Mishap(f"{turn} {verb}.", rulings.action_out_of_turn(hand, ev.Call(seat)), "take-back")


def _face_up_in_deck(practice: PracticeHand, chance: Random) -> Mishap:
    what = "You come to one card lying face up in the deck."
    return Mishap(what, rulings.boxed_card(practice.hand))


def _duplicate_card(practice: PracticeHand, chance: Random) -> Mishap:
    card = card_name(practice.bots.deck[0])
    return Mishap(f"You find {card} in the deck twice.", rulings.fouled_deck(practice.hand))


def _exposed_by_player(practice: PracticeHand, chance: Random) -> Mishap:
    seat = chance.choice(practice.hand.live())
    what = f"{practice.hand.name(seat)} fumbles, and turns up one of their own hole cards."
    return Mishap(what, rulings.flashed_by_player(practice.hand, seat))


def _wrong_start(practice: PracticeHand, chance: Random) -> Mishap:
    what = "Someone points out that you began the deal at the wrong seat."
    return Mishap(what, rulings.misdeal(practice.hand))


def _wrong_count(practice: PracticeHand, chance: Random) -> Mishap:
    seat = chance.choice(practice.hand.live())
    what = f"{practice.hand.name(seat)} finds a card too many in their hand."
    return Mishap(what, rulings.wrong_count(practice.hand, seat))


def _early_street(practice: PracticeHand, chance: Random) -> Mishap | None:
    hand = practice.hand
    what = f"You deal the next street, but {hand.name(hand.waiting[0])} had still to act."
    if hand.game.family == "draw":
        return None
    return Mishap(what, rulings.early_card(hand), "card-plays")


def _exposed_by_dealer(practice: PracticeHand, chance: Random) -> Mishap | None:
    hand, first = practice.hand, chance.random() < 0.5
    if hand.actions:
        return None
    seat = chance.choice(hand.live())
    card, place = practice.bots.held(seat)[0 if first else 1], hand.deal_place(seat)
    nth = ("first", "second", "third", "fourth", "fifth", "sixth")[place]
    what = (
        f"{hand.name(seat)} is {nth} in the deal. You flip their "
        f"{'first' if first else 'second'} card, {card_name(card)}."
    )
    return Mishap(what, rulings.exposed_card(hand, seat, card, first_card=first), "keep-card")


def _wrong_bring_in(practice: PracticeHand, chance: Random) -> Mishap | None:
    hand, asked, acted = practice.hand, practice.betting, chance.random() < 0.5
    if not (asked and asked.bring_in):
        return None
    seat = chance.choice(hand.waiting[1:])
    then = "The next player has called" if acted else "You see it at once"
    what = f"{hand.name(seat)} brings it in, though {hand.name(asked.seat)} is low. {then}."
    return Mishap(what, rulings.wrong_bring_in(hand, seat, next_has_acted=acted), "take-back")


# The mishaps of each level. One that is listed twice is twice as likely.
LEVELS: tuple[tuple[Callable[[PracticeHand, Random], Mishap | None], ...], ...] = (
    (
        out_of_turn,
        out_of_turn,
        _face_up_in_deck,
        _duplicate_card,
        _exposed_by_player,
        _early_street,
    ),
    (_wrong_start, _wrong_count, _wrong_count, _early_street, out_of_turn),
    (
        _exposed_by_dealer,
        _exposed_by_dealer,
        _exposed_by_dealer,
        _wrong_bring_in,
        _exposed_by_player,
        _early_street,
        out_of_turn,
    ),
)


def _make(chance: Random, level: int, rules: Rules) -> Question:
    def attempt() -> Question | None:
        key = chance.choice(("holdem", "omaha", "seven-card-stud", "five-card-draw"))
        setup = practice_setup(chance, GameCall(game=key), rules, [DEEP] * chance.randint(4, 6))
        practice, actions = PracticeHand(setup, chance, ORDINARY), chance.randint(0, 3)
        if level == 3 and chance.random() >= 0.3:
            actions = 0  # most of this level's mishaps can happen only before anyone has acted
        if not practice.until(lambda hand: hand.round and hand.actions >= actions):
            return None
        mishap = chance.choice(LEVELS[level - 1])(practice, chance)
        # Some houses deal again for nearly anything, which would crowd out the other rulings.
        if mishap is None or (mishap.ruling.remedy == REDEAL and chance.random() < 0.6):
            return None
        return what_now(practice, mishap, chance)

    return seek_evenly(chance, attempt)


DRILL = Drill(
    "rulings",
    "Irregularities",
    8,
    ("Everyday slips", "Is it too late?", "Exposed cards, and the wrong bring-in"),
    _make,
    (
        Slide(
            "Stop, and ask how far it has gone",
            "A bad deal is dealt again only before substantial action: two actions of which one "
            "put in chips, or any three. In a card room, call the floor for any of these.",
            (
                Row("Fold, fold", "misdeal"),
                Row("Call, fold", "play on"),
                Row("Then, a card too many", "dead hand"),
                Row("The same card twice, at any time", "void"),
            ),
            {"mile-end": "any error in the deal is a misdeal, at any time"},
        ),
        Slide(
            "A card that you expose",
            "In hold'em, either of the first two cards off the deck is a misdeal. Any other is "
            "replaced, and becomes the burn. In stud it becomes the door card. In draw it is kept. "
            "A card that a player exposes always plays.",
            (card_row("Stud", "Qh", "door card"), card_row("Hold'em", "7c", "the next burn")),
            {"tda": "it is replaced in draw too", "mile-end": "any of these is a misdeal"},
        ),
        Slide(
            "Too early",
            "Go back to the player who was skipped. What was done out of turn binds unless the bet "
            "changes. A street dealt too early is shuffled back.",
            (
                Row("A fold out of turn", "stands"),
                Row("A call out of turn", "may bind"),
                Row("The wrong bring-in, once called", "stands"),
                Row("A card face up in the deck", "set aside"),
            ),
        ),
    ),
)
