"""The buttons of a round of betting: fold, call and raise, with shortcuts for several players.

Only those who put chips in need be entered. Whoever is passed over has folded or, if there was
nothing to call, checked.
"""

from msgspec.structs import replace

from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.options import Betting
from dealerbox.play.commands import CallRound, FoldRound, FoldTo, SkipTo, Together
from dealerbox.poker import limits, reasons
from dealerbox.present.controls.actions import AskAmount, Button, Menu, SeatControls
from dealerbox.present.controls.bet_sizes import Size, usual_sizes
from dealerbox.present.controls.button_set import ButtonSet
from dealerbox.present.controls.card_entry import enter_cards
from dealerbox.present.controls.follow_ups import RaiseTo
from dealerbox.present.controls.ids import ButtonId

_VERBS = {"bet": "Bet", "complete": "Complete to", "raise": "Raise to"}


def betting(hand: Hand, asked: Betting) -> ButtonSet:
    seat = asked.seat
    free = "checking is free" if asked.may_call and not asked.to_call else ""
    folds = None if asked.bring_in else ev.Fold(seat)
    fold = Button("Fold", folds, free, "fold", id="fold", seat=seat)
    no_raise = Button("Raise", None, tone="raise", id="raise", seat=seat)
    first, *more = _raises(hand, asked) or [no_raise]
    main: tuple[Button, ...] = (fold, _call(hand, asked), first)
    seats = _later_seats(hand, asked)
    if asked.may_name_opener and asked.bring_in:  # a guess here would post the wrong player's chips
        main = tuple(Button(b.label, None, tone=b.tone, id=b.id, amount=b.amount) for b in main)
        return ButtonSet(main, tuple(enter_cards(hand)), seats)
    extra = (*_fold_round(hand, asked), *_call_round(hand, asked), *enter_cards(hand))
    if not more:  # with a fixed limit most players call, and no row of sizes needs the room
        extra += _all_but_one(hand, asked)
    return ButtonSet(main, extra, seats, sizes=tuple(more))


def _call(hand: Hand, asked: Betting) -> Button:
    seat, cost = asked.seat, asked.to_call
    detail = _cost_note(hand, seat, cost)
    if asked.bring_in:
        label = f"Bring in {hand.money(cost)}"
        return Button(label, ev.BringIn(seat), detail, "call", "bring_in", seat, cost)
    action = ev.Call(seat) if asked.may_call else None
    if cost:
        return Button(f"Call {hand.money(cost)}", action, detail, "call", "call", seat, cost)
    return Button("Check", action, detail, "call", id="check", seat=seat)


def _call_round(hand: Hand, asked: Betting) -> list[Button]:
    """One tap for everyone who has yet to act, if there are several."""
    if not hand.waiting[1:] or (asked.may_name_opener and not asked.may_call):
        return []
    label = "All called" if asked.to_call or (hand.round and hand.round.high) else "Checked round"
    return [Button(label, CallRound(), tone="call", id="call_round")]


def _cost_note(hand: Hand, seat: int, chips: int) -> str:
    """What is special about putting in this much more: it is on credit, or is all that is left."""
    stack = hand.seats[seat].stack
    pulled = chips - max(0, stack - hand.setup.players[seat].credit)
    notes = [f"pulls {hand.money(pulled)}"] if pulled > 0 else []
    if chips == stack:
        notes.append("all-in")
    return ", ".join(notes)


def _fold_round(hand: Hand, asked: Betting) -> list[Button]:
    if not (hand.waiting[1:] and asked.to_call) or asked.bring_in:
        return []
    return [Button("Rest fold", FoldRound(), tone="fold", id="fold_round")]


def _all_but_one(hand: Hand, asked: Betting) -> tuple[Button, ...]:
    if not (hand.waiting[2:] and asked.to_call) or asked.bring_in or asked.may_name_opener:
        return ()
    last, buttons = hand.waiting[-1], []
    for seat in hand.waiting:
        rest_call = () if seat == last else (SkipTo(last), ev.Call(last))
        label = f"All but {hand.name(seat)} called"
        moves = Together((SkipTo(seat), ev.Fold(seat), *rest_call), label)
        buttons.append(Button(hand.name(seat), moves, tone="fold", id="seat", seat=seat))
    menu = Menu("Who folded?", tuple(buttons), "The others called.", id="which_seat")
    return (Button("All but…", menu, "one folded", "call", id="all_but_one"),)


def _later_seats(hand: Hand, asked: Betting) -> dict[int, SeatControls]:
    """A tap on a seat says that the turn is there, and its small button that it has called."""
    if asked.may_name_opener:
        return {seat: SeatControls(ev.Opens(seat)) for seat in hand.live()}
    assert hand.round
    price = max(hand.round.high, hand.round.bring_in)

    def call(seat: int) -> Button | None:
        if hand.seats[seat].bet >= price:
            return None
        calls = Together((FoldTo(seat), ev.Call(seat)))
        return Button("Call", calls, tone="call", id="call", seat=seat)

    return {seat: SeatControls(FoldTo(seat), call(seat)) for seat in hand.waiting[1:]}


def _raises(hand: Hand, asked: Betting) -> list[Button]:
    """The big button, and then any other sizes, from the smallest up."""
    if not asked.raise_to or asked.raise_to[0][0] == asked.raise_to[0][1]:
        return [_raise(hand, asked, "raise", least) for least, _ in asked.raise_to]
    assert hand.round
    ((least, most),) = asked.raise_to
    seat, sizes = hand.seats[asked.seat], usual_sizes(hand, hand.round)
    pot = limits.pot_raise(hand, hand.round, asked.seat)
    usual = min(most, sizes.usual.to if sizes.usual.to > least else max(pot, 2 * least))

    def small(id: ButtonId, size: Size) -> Button:
        button = _raise(hand, asked, id, size.to)
        return replace(button, figure=hand.money(size.to), detail=button.detail or size.name)

    row = [small("raise", Size("least", least))]
    if least < sizes.smaller.to < usual:
        row.append(small("raise_usual", sizes.smaller))
    if least < pot <= most:
        row.append(replace(small("raise_pot", Size("pot", pot)), label=f"Pot {hand.money(pot)}"))
    if most == seat.bet + seat.stack:
        top = _raise(hand, asked, "raise_most", most)
        chips = hand.money(most)
        row.append(replace(top, label=f"All-in {chips}", figure="All-in", detail=chips))
    elif most != pot:
        row.append(small("raise_most", Size("most", most)))
    keypad = _keypad(hand, asked)
    row.append(Button("Amount…", keypad, "amount", "raise", "amount", asked.seat, figure="Other"))
    return [_raise(hand, asked, "raise_usual", usual), *row]


def _raise(hand: Hand, asked: Betting, id: ButtonId, to: int) -> Button:
    seat = asked.seat
    detail = _cost_note(hand, seat, to - hand.seats[seat].bet)
    label = f"{_VERBS[asked.verb]} {hand.money(to)}"
    return Button(label, ev.Raise(seat, to), detail, "raise", id, seat, to)


def _keypad(hand: Hand, asked: Betting) -> AskAmount:
    round, seat = hand.round, hand.seats[asked.seat]
    assert round
    ((least, most),) = asked.raise_to
    pot, sizes = limits.pot_raise(hand, round, asked.seat), usual_sizes(hand, round)
    top = "All-in" if most == seat.bet + seat.stack else "Most"
    held_to_pot = hand.game.limit == "pot" and pot <= most
    # Under the pot limit, the working of the pot needs the room of the rarer sizes.
    between = [sizes.smaller] if held_to_pot else [sizes.smaller, *sizes.others]
    presets = [("Minimum", least), *between, ("Pot", pot), (top, most)]
    presets.sort(key=lambda preset: preset[1])
    return AskAmount(
        f"{hand.name(asked.seat)}: {_VERBS[asked.verb].lower()}",
        hand.setup.stakes.currency,
        least,
        most,
        RaiseTo(asked.seat),
        tuple((label, amount) for label, amount in presets if least <= amount <= most),
        "\n".join(reasons.pot_limit_working(hand, round, asked.seat)) if held_to_pot else "",
    )
