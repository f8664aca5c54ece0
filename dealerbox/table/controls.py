"""Which buttons the table offers at a moment."""

from dealerbox import night as nights
from dealerbox.games.call import GameCall
from dealerbox.games.shelf import Shelf
from dealerbox.journal import Entry
from dealerbox.night import Night
from dealerbox.refusal import Refusal
from dealerbox.table.actions import Action, Button, Controls, Go, Later, Menu
from dealerbox.table.bank_buttons import offer
from dealerbox.table.buttons import MOST_EXTRA, Offer
from dealerbox.table.commands import NewNight, NextHand, Undo
from dealerbox.table.fix import fix_menu
from dealerbox.table.history import Passage
from dealerbox.table.moment import Moment
from dealerbox.table.senses import Senses
from dealerbox.words import listed


def controls(
    moment: Moment,
    passages: tuple[Passage, ...],
    undoable: Entry | None,
    shelf: Shelf,
    senses: Senses,
) -> Controls:
    undo = Button("Undo", None)
    if undoable:
        undo = Button(
            "Undo", Undo(), "the correction" if undoable.note else undoable.steps[-1].label
        )
    hand = moment.live
    offered = offer(hand, senses) if hand else _between_hands(moment, shelf)
    fix = Button("Fix", Later(lambda: fix_menu(moment, passages)) if moment.hand else None)
    players = hand.setup.players if hand else ()
    seats = tuple((players[seat].chair, each) for seat, each in offered.seats.items())
    extra = (*senses.shortcuts(), *offered.extra)[:MOST_EXTRA] if hand else offered.extra
    return Controls(undo, offered.main, fix, extra, seats, senses.question(), offered.hint)


def deal(night: Night, shelf: Shelf, call: GameCall) -> Action:
    """Deal this call or, if the deck cannot serve everyone, offer to sit some out."""
    game = shelf.game(call.game)
    try:
        nights.next_hand(night, game, call)
    except Refusal as refusal:
        names = tuple(nights.surplus(night, game, call))
        if not names:
            raise
        label = f"{listed(names)} {'sit' if names[1:] else 'sits'} out"
        buttons = (
            Button(label, NextHand(call, names), tone="call"),
            Button("Other game", Go("call")),
        )
        return Menu("Too many players", buttons, str(refusal))
    return NextHand(call)


def next_call(night: Night) -> GameCall | None:
    """What "Next hand" deals."""
    return night.must_call or next(iter(night.recent_calls), None)


def played_out(night: Night) -> bool:
    """The last orbit is over, and no pot is left to play for."""
    return night.hands_left == 0 and not night.carry


def _between_hands(moment: Moment, shelf: Shelf) -> Offer:
    night = moment.night
    if night.closed:
        again = Button("Same again", NewNight(same_players=True), "last time's players", "call")
        anew = Button("New evening", NewNight(), "with an empty table", "raise")
        return Offer((Button("Settle up", Go("settle"), "payments and receipts"), again, anew))
    return Offer(_ways_on(moment, shelf), _money_matters(night))


def _ways_on(moment: Moment, shelf: Shelf) -> tuple[Button, ...]:
    night, hand = moment.night, moment.hand
    if played_out(night):
        return (Button("Settle up", Go("settle"), tone="call"),)
    if len(night.ready) < 2:
        return (Button("Seat the players", Go("players"), "a hand needs two", "call"),)
    call = next_call(night)
    if call is None:
        return (Button("Call a game", Go("call"), tone="call"),)
    judged = hand and hand.result and (hand.result.holdings or hand.result.stakes)
    same = f"{hand.game.name} again" if hand else ""
    return (
        Button("Why?", Go("why") if judged else None, "every shown hand"),
        Button("Next hand", Later(lambda: deal(night, shelf, call)), same, "call"),
        Button("Call a game", None if night.must_call else Go("call"), tone="raise"),
    )


def _money_matters(night: Night) -> tuple[Button, ...]:
    buttons = []
    if night.straight_flushes and night.jackpot:
        names, jackpot = night.straight_flushes, night.money(night.jackpot)
        detail = f"{listed(names)}: a natural straight flush"
        buttons.append(Button(f"Pay jackpot {jackpot}", nights.PayJackpot(names), detail, "call"))
    if night.carry:
        buttons.append(Button(f"Share out {night.money(night.carry)}", nights.ShareCarry()))
    if night.must_call:
        buttons.append(Button("Change the game", nights.FreeCall()))
    return tuple(buttons)
