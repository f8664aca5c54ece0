"""What to do about an irregularity. The ruling and the other choices are the table's own."""

from collections.abc import Callable
from random import Random

from dealerbox.bots import Manner
from dealerbox.cards import card_name
from dealerbox.engine.narration import describe_event
from dealerbox.games.call import GameCall
from dealerbox.games.house_rules import Rules
from dealerbox.hand import events as ev
from dealerbox.poker import irregularities as rulings
from dealerbox.poker.irregularities import REDEAL, Ruling
from dealerbox.training.practice_hand import DEEP, PracticeHand, practice_setup, seek_evenly
from dealerbox.training.question import Drill, Question, Row, Slide, card_row, shuffled

Mishap = tuple[str, Ruling]

# The table's buttons are terse, because the ruling is printed beside them.
SPELT_OUT = {
    "Deal again": "Void it, and deal again",
    "Hold it": "Go back: it binds unless the bet changes",
    "Take it back": "It is taken back, and does not count",
    "Fold": "The fold stands",
    "Dead hand": "That hand is dead",
    "Keep it": "The player keeps the card",
    "Replace it": "Replace the card",
    "Door card": "It becomes the door card",
    "It plays": "The card plays",
}
ORDINARY = Manner(fold=0.3, raise_=0.15, shove=0)


def what_now(felt: PracticeHand, mishap: Mishap, chance: Random) -> Question:
    hand, (what, ruling) = felt.hand, mishap
    right, *wrong = (
        SPELT_OUT.get(r.label, r.label) for r in (ruling.remedy, *ruling.others, REDEAL)
    )
    choices, answer = shuffled(chance, right, wrong)
    done = [describe_event(before, event) for before, event in felt.steps if before.round]
    rows = [Row("Before this:"), *(Row(text) for text in done if text)]
    if not 1 < len(rows) < 8:
        rows = [Row(f"Before this: {'plenty of' if rows[1:] else 'no'} betting")]
    return Question(
        skill="rulings",
        setting=f"{hand.game.name}. {what}",
        ask="What do you do?",
        rows=tuple(rows),
        choices=choices,
        right=answer,
        working=(ruling.text,),
        hand=hand,
    )


def out_of_turn(felt: PracticeHand, chance: Random) -> Mishap | None:
    hand = felt.hand
    if len(hand.waiting) < 3 or not hand.round or hand.round.bring_in > hand.round.high:
        return None
    seat = hand.waiting[1]
    turn = f"It is {hand.name(hand.waiting[0])}'s turn, but {hand.name(seat)}"
    if hand.round.high and len(hand.live()) > 3 and chance.random() < 0.4:
        return f"{turn} folds.", rulings.fold_out_of_turn(hand, seat)
    verb = "calls" if hand.round.high > hand.seats[seat].bet else "checks"
    return f"{turn} {verb}.", rulings.action_out_of_turn(hand, ev.Call(seat))


def _boxed(felt: PracticeHand, chance: Random) -> Mishap:
    return "You come to one card lying face up in the deck.", rulings.boxed_card(felt.hand)


def _fouled(felt: PracticeHand, chance: Random) -> Mishap:
    card = card_name(felt.bots.deck[0])
    return f"You find {card} in the deck twice.", rulings.fouled_deck(felt.hand)


def _flashed(felt: PracticeHand, chance: Random) -> Mishap:
    seat = chance.choice(felt.hand.live())
    what = f"{felt.hand.name(seat)} fumbles, and turns up one of their own hole cards."
    return what, rulings.flashed_by_player(felt.hand, seat)


def _wrong_start(felt: PracticeHand, chance: Random) -> Mishap:
    return "Someone points out that you began the deal at the wrong seat.", rulings.misdeal(
        felt.hand
    )


def _wrong_count(felt: PracticeHand, chance: Random) -> Mishap:
    seat = chance.choice(felt.hand.live())
    what = f"{felt.hand.name(seat)} finds a card too many in their hand."
    return what, rulings.wrong_count(felt.hand, seat)


def _early(felt: PracticeHand, chance: Random) -> Mishap | None:
    hand = felt.hand
    what = f"You deal the next street, but {hand.name(hand.waiting[0])} had still to act."
    return None if hand.game.family == "draw" else (what, rulings.early_card(hand))


def _exposed(felt: PracticeHand, chance: Random) -> Mishap | None:
    hand, first = felt.hand, chance.random() < 0.5
    if hand.actions:
        return None
    seat = chance.choice(hand.live())
    card, place = felt.bots.held(seat)[not first], hand.deal_place(seat)
    nth = ("first", "second", "third", "fourth", "fifth", "sixth")[place]
    what = (
        f"{hand.name(seat)} is {nth} in the deal. You flip their "
        f"{'first' if first else 'second'} card, {card_name(card)}."
    )
    return what, rulings.exposed_card(hand, seat, card, first_card=first)


def _wrong_bring_in(felt: PracticeHand, chance: Random) -> Mishap | None:
    hand, asked, acted = felt.hand, felt.betting, chance.random() < 0.5
    if not (asked and asked.bring_in):
        return None
    seat = chance.choice(hand.waiting[1:])
    then = "The next player has called" if acted else "You see it at once"
    what = f"{hand.name(seat)} brings it in, though {hand.name(asked.seat)} is low. {then}."
    return what, rulings.wrong_bring_in(hand, seat, next_has_acted=acted)


LEVELS: tuple[tuple[Callable[[PracticeHand, Random], Mishap | None], ...], ...] = (
    (out_of_turn, out_of_turn, _boxed, _fouled, _flashed, _early),
    (_wrong_start, _wrong_count, _wrong_count, _early, out_of_turn),
    (_exposed, _exposed, _exposed, _wrong_bring_in, _flashed, _early, out_of_turn),
)


def _make(chance: Random, level: int, rules: Rules) -> Question:
    def attempt() -> Question | None:
        key = chance.choice(("holdem", "omaha", "seven-card-stud", "five-card-draw"))
        setup = practice_setup(chance, GameCall(game=key), rules, [DEEP] * chance.randint(4, 6))
        felt, actions = PracticeHand(setup, chance, ORDINARY), chance.randint(0, 3)
        actions *= level < 3 or chance.random() < 0.3
        if not felt.until(lambda hand: hand.round and hand.actions >= actions):
            return None
        mishap = chance.choice(LEVELS[level - 1])(felt, chance)
        # Some houses deal again for nearly anything, which would crowd out the other rulings.
        if mishap is None or (mishap[1].remedy == REDEAL and chance.random() < 0.6):
            return None
        return what_now(felt, mishap, chance)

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
