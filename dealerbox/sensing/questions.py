"""The questions that sensing asks. They are made from public facts, so none can leak a card."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from dealerbox.cards import UNKNOWN, Card, card_name
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.options import Betting
from dealerbox.play.commands import Answer, Play
from dealerbox.play.sensor_interface import Senses
from dealerbox.present.controls.actions import Action, AskAmount, AskCards, Button, Menu
from dealerbox.present.controls.bank_buttons import offer
from dealerbox.present.controls.poker_buttons import ask_cards, holder
from dealerbox.words import counted

MOST_AMOUNTS = 7  # what one row of the screen holds, beside the keypad's button

NOT_YET, CONFIRMED, DOUBTED, DEALT = "not-yet", "confirmed", "doubted", "dealt"
CARD_STANDS, POT_STANDS = "card-stands", "pot-stands"
_NOT_YET = Button("Not yet", Answer(NOT_YET), "ignore that")


class SensorQuestion(NamedTuple):
    """A question, not yet put into words. While it is equal, it is the same question."""

    build: Callable[..., Menu]
    about: tuple[object, ...]
    urgent: bool = True  # otherwise its buttons are only offered beside the usual ones


Inference: TypeAlias = Play | SensorQuestion | None


def action(hand: Hand, asked: Betting, why: str, totals: Sequence[int], dismiss: bool) -> Menu:
    """`totals` are the raises to offer, the likeliest first."""
    offered, seat = offer(hand, Senses()), hand.seats[asked.seat]
    verb = "" if totals[2:] else "Bet " if asked.verb == "bet" else "To "
    raises = [
        Button(
            f"{verb}{hand.money(to)}",
            ev.Raise(asked.seat, to),
            "all-in" * (to == seat.bet + seat.stack),
            "raise",
        )
        for to in sorted(totals[:MOST_AMOUNTS])
    ]
    keypad = [b for b in (*offered.main, *offered.extra) if isinstance(b.action, AskAmount)]
    plain = [button for button in offered.main[:2] if button.action and len(raises) < 3]
    buttons = (*plain, *raises, *keypad, *[_NOT_YET] * dismiss)
    return Menu(f"What did {hand.name(asked.seat)} do?", buttons, why)


def loose_chips(hand: Hand, seat: int) -> Menu:
    why = f"Chips came onto {hand.name(seat)}'s pad that no bet accounts for. If not, Undo or Fix."
    return Menu("Is the pot right?", (Button("Yes", Answer(POT_STANDS), tone="call"),), why)


def own_buttons(hand: Hand, title: str, why: str) -> Menu:
    """The buttons that the hand has anyway, brought to people's notice."""
    buttons = [button for button in offer(hand, Senses()).main if button.action]
    return Menu(title, (*buttons, _NOT_YET), why)


def up_card(hand: Hand, seat: int | None, why: str) -> Menu:
    """Always the full picker: a choice of three would show two hole cards."""
    title = "The next board card" if seat is None else f"{hand.name(seat)}'s up-card"
    buttons = [
        Button("Pick the card", _one_card(hand, title, seat, ev.Deal), holder(hand, seat), "call")
    ]
    if seat is not None and why:
        buttons.append(Button("Folded", ev.Kill(seat), hand.name(seat), "fold"))
    return Menu(f"{title}?", (*buttons, *[_NOT_YET] * bool(why)), why)


def misread_card(hand: Hand, seat: int, card: Card) -> Menu:
    """The card is on the screen already, so naming it gives nothing away."""
    name, place = hand.name(seat), hand.seats[seat].cards.index(card)
    ask = ask_cards(hand, f"Not {card}, but", [name], lambda c: ev.Identify(seat, place, c[0]))
    buttons = Button("Pick the card", ask, name, "call"), Button("Yes", Answer(CARD_STANDS), card)
    why = "It was read there at first, but does not seem to be there now."
    return Menu(f"Is {name}'s up-card {card_name(card)}?", buttons, why)


def turned_card(hand: Hand, seat: int | None, why: str) -> Menu:
    title = "The card turned" if seat is None else f"The card that {hand.name(seat)} turned"
    pick = Button(
        "Pick the card", _one_card(hand, title, seat, ev.TurnUp), holder(hand, seat), "call"
    )
    return Menu(f"{title}?", (pick, *[_NOT_YET] * bool(why)), why)


def _one_card(
    hand: Hand, title: str, seat: int | None, kind: type[ev.Deal | ev.TurnUp]
) -> AskCards:
    def then(cards: tuple[Card, ...]) -> Action:
        return ev.Deal(seat, cards) if kind is ev.Deal else ev.TurnUp(seat, cards[0])

    return ask_cards(hand, title, [holder(hand, seat)], then, may_skip=True)


def same_street(hand: Hand) -> Menu:
    buttons = Button("Yes", Answer(CONFIRMED), tone="call"), Button("No", Answer(DOUBTED))
    why = "If a whole street had gone unread, these would be face-down cards."
    return Menu(f"Is this {hand.street.lower()}?", buttons, why)


def uneven_deal(hand: Hand, seat: int) -> Menu:
    buttons = (
        Button("Play on", ev.Deal(seat, (UNKNOWN,)), "the deal is right", "call"),
        Button("Deal again", ev.Void(), "a misdeal", "fold"),
    )
    return Menu(f"Is {hand.name(seat)} a card short?", buttons, "A card went to another seat.")


def whose(hand: Hand, seats: Sequence[int], dealing: bool) -> Menu:
    buttons = [Button(hand.name(seat), Answer(f"seat {seat}"), tone="call") for seat in seats]
    dealt = [Button(hand.street or "The deal", Answer(DEALT), "just dealt", "raise")] * dealing
    return Menu("Whose card is on the reader?", (*dealt, *buttons, _NOT_YET))


def rest_of_hand(hand: Hand, seat: int, laid: tuple[Card, ...]) -> Menu:
    name, left = hand.name(seat), hand.seats[seat].cards.count(UNKNOWN) - len(laid)
    ask = ask_cards(hand, f"{name} shows", [name] * left, partial(_shown, seat, laid))
    why = f"Read so far: {' '.join(laid)}. Lay the rest on the reader, or pick by hand."
    buttons = Button("Pick the rest", ask, counted(left, "card"), "call"), _NOT_YET
    return Menu(f"The rest of {name}'s hand?", buttons, why)


def _shown(seat: int, laid: tuple[Card, ...], picked: tuple[Card, ...]) -> Action:
    return ev.Show(seat, laid + picked)


def show_or_muck(hand: Hand, seats: Sequence[int]) -> Menu:
    mucks = [Button(hand.name(seat), ev.Muck(seat), "mucked", "fold") for seat in seats]
    why = "The muck may have missed a hand. To show, lay the cards on the reader or tap Show."
    return Menu("Has anyone mucked?", (*mucks, _NOT_YET), why)
