"""The Fix menu: catching up, correcting, and the way to each irregularity's ruling."""

from collections.abc import Sequence

from dealerbox.cards import UNKNOWN, Card
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.corrections import disputable
from dealerbox.hand.options import Betting
from dealerbox.play.moment import Moment
from dealerbox.present.controls.actions import AskAmount, Button, Go, Later, Menu
from dealerbox.present.controls.card_entry import ask_cards, holder
from dealerbox.present.controls.follow_ups import (
    CardPlace,
    CorrectCard,
    OpenTopic,
    ReopenShowdown,
    SetPotTo,
)
from dealerbox.present.controls.ids import FixTopic

_HAND_LOG = Button("Hand log", Go("log"), id="hand_log")


def fix_menu(moment: Moment) -> Menu:
    hand = moment.live
    if hand is None:
        contested = moment.hand and disputable(moment.hand)
        reopen = Later(ReopenShowdown()) if contested else None
        overrule = Button("Pay someone else", reopen, "overrule the box", id="pay_someone_else")
        buttons: Sequence[Button] = (overrule, _HAND_LOG)
    elif hand.game.banked:
        buttons = _against_the_bank()
    else:
        buttons = _in_poker(hand, betting=isinstance(moment.options, Betting))
    return Menu("Fix", (topic_button("Correct an action", "correct_action"), *buttons), id="fix")


def topic_button(label: str, topic: FixTopic, *, offered: bool = True) -> Button:
    return Button(label, Later(OpenTopic(topic)) if offered else None, id=topic)


def wrong_card(hand: Hand) -> Menu:
    """Every face-up card that has been entered, each leading to the card picker."""
    entered = [
        (CardPlace(n, place), card)
        for n in hand.live()
        for place, card in enumerate(hand.seats[n].cards)
        if card != UNKNOWN and hand.seats[n].faces[place] != "D"
    ]
    for run, board in enumerate(hand.boards):
        entered += [
            (CardPlace(None, place, run), card)
            for place, card in enumerate(board)
            if card != UNKNOWN and not hand.repeats_first_run(run, place)
        ]

    def button(at: CardPlace, card: Card) -> Button:
        ask = ask_cards(hand, f"Not {card}, but", [at.seat], CorrectCard(at))
        return Button(card, ask, holder(hand, at.seat), id="card", seat=at.seat, card=card)

    text = "" if entered else "No card has been entered in this hand."
    buttons = tuple(button(at, card) for at, card in entered)
    return Menu("Which card is wrong?", buttons, text, id="wrong_card")


def _in_poker(hand: Hand, *, betting: bool) -> tuple[Button, ...]:
    most = hand.pot + sum(hand.seats[seat].stack for seat in hand.live())
    text = "Stacks become estimates."
    pot = AskAmount("The pot is", hand.setup.stakes.currency, 0, most, SetPotTo(), text=text)
    finish = ev.FinishByHand() if hand.agenda else None
    has_bring_in = bool(hand.round and hand.round.bring_in)
    return (
        Button("Set the pot", pot, id="set_pot"),
        Button("Finish by hand", finish, "name the winners", id="finish_by_hand"),
        topic_button("Wrong card entered", "wrong_card"),
        topic_button("Misdeal", "misdeal"),
        topic_button("Exposed card", "exposed_card"),
        topic_button("Early card", "early_card"),
        topic_button("Dead hand", "dead_hand"),
        topic_button("Out of turn", "out_of_turn"),
        topic_button("Wrong bring-in", "wrong_bring_in", offered=has_bring_in),
        topic_button("Chips, nothing said", "silent_chips", offered=betting),
        topic_button("Fouled deck", "fouled_deck"),
    )


def _against_the_bank() -> tuple[Button, ...]:
    """With no pot and no betting, less can go wrong."""
    return (
        topic_button("Wrong card entered", "wrong_card"),
        topic_button("Misdeal", "misdeal"),
        topic_button("Dead hand", "dead_hand"),
        topic_button("Fouled deck", "fouled_deck"),
        _HAND_LOG,
    )
