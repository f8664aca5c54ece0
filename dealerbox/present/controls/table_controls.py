"""Which buttons the table offers at a moment."""

from dealerbox import evening as evenings
from dealerbox.evening import Evening
from dealerbox.games.call import GameCall
from dealerbox.games.catalogue import Catalogue
from dealerbox.play.commands import NewEvening, NextHand, Undo
from dealerbox.play.moment import Moment
from dealerbox.play.sensor_interface import Senses
from dealerbox.play.transition import Transition
from dealerbox.present.controls.actions import Action, Button, Controls, Go, Later, Menu
from dealerbox.present.controls.bank_buttons import offer
from dealerbox.present.controls.fix_menu import fix_menu
from dealerbox.present.controls.poker_buttons import MOST_EXTRA, ButtonSet
from dealerbox.refusal import Refusal
from dealerbox.storage.journal import Entry
from dealerbox.words import listed


def controls(
    moment: Moment,
    transitions: tuple[Transition, ...],
    undoable: Entry | None,
    catalogue: Catalogue,
    senses: Senses,
) -> Controls:
    undo = Button("Undo", None)
    if undoable:
        undo = Button(
            "Undo", Undo(), "the correction" if undoable.note else undoable.steps[-1].label
        )
    hand = moment.live
    offered = offer(hand, senses) if hand else _between_hands(moment, catalogue)
    fix = Button("Fix", Later(lambda: fix_menu(moment, transitions)) if moment.hand else None)
    players = hand.setup.players if hand else ()
    seats = tuple((players[seat].chair, each) for seat, each in offered.seats.items())
    extra = (*senses.shortcuts(), *offered.extra)[:MOST_EXTRA] if hand else offered.extra
    return Controls(undo, offered.main, fix, extra, seats, senses.question(), offered.hint)


def deal(evening: Evening, catalogue: Catalogue, call: GameCall) -> Action:
    """Deal this call or, if the deck cannot serve everyone, offer to sit some out."""
    game = catalogue.game(call.game)
    try:
        evenings.next_hand(evening, game, call)
    except Refusal as refusal:
        names = tuple(evenings.surplus(evening, game, call))
        if not names:
            raise
        label = f"{listed(names)} {'sit' if names[1:] else 'sits'} out"
        buttons = (
            Button(label, NextHand(call, names), tone="call"),
            Button("Other game", Go("call")),
        )
        return Menu("Too many players", buttons, str(refusal))
    return NextHand(call)


def next_call(evening: Evening) -> GameCall | None:
    """What "Next hand" deals."""
    return evening.must_call or next(iter(evening.recent_calls), None)


def played_out(evening: Evening) -> bool:
    """The last orbit is over, and no pot is left to play for."""
    return evening.hands_left == 0 and not evening.carry


def _between_hands(moment: Moment, catalogue: Catalogue) -> ButtonSet:
    evening = moment.evening
    if evening.closed:
        again = Button("Same again", NewEvening(same_players=True), "last time's players", "call")
        anew = Button("New evening", NewEvening(), "with an empty table", "raise")
        return ButtonSet((Button("Settle up", Go("settle"), "payments and receipts"), again, anew))
    return ButtonSet(_ways_on(moment, catalogue), _money_matters(evening))


def _ways_on(moment: Moment, catalogue: Catalogue) -> tuple[Button, ...]:
    evening, hand = moment.evening, moment.hand
    if played_out(evening):
        return (Button("Settle up", Go("settle"), tone="call"),)
    if len(evening.ready) < 2:
        return (Button("Seat the players", Go("players"), "a hand needs two", "call"),)
    call = next_call(evening)
    if call is None:
        return (Button("Call a game", Go("call"), tone="call"),)
    judged = hand and hand.result and (hand.result.holdings or hand.result.stakes)
    same = f"{hand.game.name} again" if hand else ""
    return (
        Button("Why?", Go("why") if judged else None, "every shown hand"),
        Button("Next hand", Later(lambda: deal(evening, catalogue, call)), same, "call"),
        Button("Call a game", None if evening.must_call else Go("call"), tone="raise"),
    )


def _money_matters(evening: Evening) -> tuple[Button, ...]:
    buttons = []
    if evening.straight_flushes and evening.jackpot:
        names, jackpot = evening.straight_flushes, evening.money(evening.jackpot)
        detail = f"{listed(names)}: a natural straight flush"
        buttons.append(Button(f"Pay jackpot {jackpot}", evenings.PayJackpot(names), detail, "call"))
    if evening.carry:
        buttons.append(Button(f"Share out {evening.money(evening.carry)}", evenings.ShareCarry()))
    if evening.must_call:
        buttons.append(Button("Change the game", evenings.FreeCall()))
    return tuple(buttons)
