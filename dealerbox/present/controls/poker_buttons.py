"""The buttons of a live hand, made from its options. A routine action is one tap."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct, field

from dealerbox.cards import JOKER, RANK_NAMES, UNKNOWN, Card
from dealerbox.engine import options
from dealerbox.hand import Hand, deck
from dealerbox.hand import events as ev
from dealerbox.hand.options import Betting, Choosing, Dealing, Discarding, Passing, Showing, Turning
from dealerbox.play.commands import CallRound, DealRest, Play, ShowHeld, SkipTo, Together, as_play
from dealerbox.play.sensor_interface import Senses
from dealerbox.poker import limits, pots, reasons, showdown
from dealerbox.poker.judging import share_name
from dealerbox.present.controls.actions import (
    Action,
    AskAmount,
    AskCards,
    AskSeats,
    Button,
    Menu,
    SeatControls,
    Tone,
    leading_to,
)
from dealerbox.present.controls.named_winners import name_winners
from dealerbox.words import listed

MOST_EXTRA = 4


class ButtonSet(Struct, frozen=True):
    main: tuple[Button, ...]
    extra: tuple[Button, ...] = ()
    seats: dict[int, SeatControls] = field(default_factory=dict)
    hint: str = ""


def offer(hand: Hand, senses: Senses) -> ButtonSet:
    match asked := options(hand):
        case Betting():
            return _betting(hand, asked)
        case Dealing():
            return _dealing(hand, asked)
        case Discarding():
            return _discarding(hand, asked)
        case Passing():
            return ButtonSet((Button("Passed", ev.Pass(), tone="call"),))
        case Turning():
            return _turning(hand, asked)
        case Choosing():
            return _choosing(hand, asked)
        case Showing():
            return _showing(hand, asked, senses)
    return ButtonSet(())


def ask_cards(
    hand: Hand,
    title: str,
    labels: list[str],
    then: Callable[[tuple[Card, ...]], Action],
    *,
    may_skip: bool = False,
) -> AskCards:
    public = deck.seen(hand)
    jokers = hand.game.jokers - public.count(JOKER)
    taken = frozenset(public) - {JOKER}
    return AskCards(title, tuple(labels), then, taken, hand.game.ranks, jokers, may_skip)


def holder(hand: Hand, seat: int | None) -> str:
    return "Board" if seat is None else hand.name(seat)


def _betting(hand: Hand, asked: Betting) -> ButtonSet:
    seat, money = asked.seat, hand.money
    all_in = _cost(hand, seat, asked.to_call)
    free = "checking is free" * (not asked.to_call and asked.may_call)
    fold = Button("Fold", None if asked.bring_in else ev.Fold(seat), free, "fold")
    if asked.bring_in:
        call = Button(f"Bring in {money(asked.to_call)}", ev.BringIn(seat), all_in, "call")
    else:
        label = f"Call {money(asked.to_call)}" if asked.to_call else "Check"
        call = Button(label, ev.Call(seat) if asked.may_call else None, all_in, "call")
    first, *more = _raises(hand, asked) or [Button("Raise", None, tone="raise")]
    rest = "All called" if asked.to_call or (hand.round and hand.round.high) else "Checked round"
    several = hand.waiting[1:] and (asked.may_call or not asked.may_name_opener)
    extra = [*[Button(rest, CallRound(), tone="call")] * bool(several), *more, *enter_cards(hand)]
    main: tuple[Button, ...] = (fold, call, first)
    if asked.may_name_opener and asked.bring_in:  # a guess here would post the wrong player's chips
        main, extra = tuple(Button(b.label, None, tone=b.tone) for b in main), enter_cards(hand)
    return ButtonSet(main, tuple(extra[:MOST_EXTRA]), _later_seats(hand, asked))


def _cost(hand: Hand, seat: int, chips: int) -> str:
    """What is special about putting in this much more."""
    stack = hand.seats[seat].stack
    pulled = chips - max(0, stack - hand.setup.players[seat].credit)
    notes = [f"pulls {hand.money(pulled)}"] * (pulled > 0) + ["all-in"] * (chips == stack)
    return ", ".join(notes)


def _later_seats(hand: Hand, asked: Betting) -> dict[int, SeatControls]:
    if asked.may_name_opener:
        return {seat: SeatControls(ev.Opens(seat)) for seat in hand.live()}
    facing = hand.round and hand.round.high + hand.round.bring_in
    return {
        seat: SeatControls(
            SkipTo(seat),
            Button("Fold", Together((SkipTo(seat), ev.Fold(seat))), tone="fold")
            if facing
            else None,
        )
        for seat in hand.waiting[1:]
    }


def _raises(hand: Hand, asked: Betting) -> list[Button]:
    seat, round = hand.seats[asked.seat], hand.round
    verb = {"bet": "Bet", "complete": "Complete to", "raise": "Raise to"}[asked.verb]

    def button(label: str, to: int) -> Button:
        detail = _cost(hand, asked.seat, to - seat.bet)
        return Button(f"{label} {hand.money(to)}", ev.Raise(asked.seat, to), detail, "raise")

    buttons = [button(verb, least) for least, _ in asked.raise_to]
    if not round or not asked.raise_to or asked.raise_to[0][0] == asked.raise_to[0][1]:
        return buttons
    keypad = _keypad(hand, asked, f"{hand.name(asked.seat)}: {verb.lower()}")
    pot = limits.pot_raise(hand, round, asked.seat)
    if keypad.least < pot <= keypad.most:
        buttons.append(button("Pot", pot))
    elif hand.game.limit != "no":
        buttons.append(button("Most", keypad.most))
    return [*buttons, Button("Amount…", keypad, tone="raise")]


def _keypad(hand: Hand, asked: Betting, title: str) -> AskAmount:
    round, seat, chip = hand.round, hand.seats[asked.seat], hand.setup.stakes.chip
    assert round
    ((least, most),) = asked.raise_to
    pot = limits.pot_raise(hand, round, asked.seat)
    half = (round.high + (pot - round.high) // 2) // chip * chip
    top = "All-in" if most == seat.bet + seat.stack else "Most"
    presets = [("Minimum", least), ("Half pot", half), ("Pot", pot), (top, most)]
    held_to_pot = hand.game.limit == "pot" and pot <= most
    working = reasons.pot_limit_working(hand, round, asked.seat) * held_to_pot
    return AskAmount(
        title,
        hand.setup.stakes.currency,
        least,
        most,
        partial(ev.Raise, asked.seat),
        tuple((label, amount) for label, amount in presets if least <= amount <= most),
        "\n".join(working),
    )


def _unentered(hand: Hand, *, folded_too: bool = False) -> list[ev.Identify]:
    """The face-up cards that nobody has named, in the order that they were dealt."""
    seats = range(len(hand.seats)) if folded_too else hand.deal_order()
    gaps = [
        ev.Identify(n, place, UNKNOWN)
        for n in seats
        for place, card in enumerate(hand.seats[n].cards)
        if card == UNKNOWN and hand.seats[n].faces[place] != "D"
    ]
    return sorted(gaps, key=lambda gap: gap.place) + [
        ev.Identify(None, place, UNKNOWN, run)
        for run, board in enumerate(hand.boards)
        for place, card in enumerate(board[: len(board) - hand.unturned])
        if card == UNKNOWN and not (run and place < hand.shared_by_runs)
    ]


def _identified(gaps: list[ev.Identify], cards: tuple[Card, ...]) -> tuple[Play, ...]:
    named = zip(gaps, cards, strict=False)
    return tuple(ev.Identify(g.seat, g.place, card, g.run) for g, card in named if card != UNKNOWN)


def enter_cards(hand: Hand, *, folded_too: bool = False) -> list[Button]:
    gaps = _unentered(hand, folded_too=folded_too)
    if not gaps:
        return []
    ask = ask_cards(
        hand,
        "The cards that are face up",
        [holder(hand, gap.seat) for gap in gaps],
        lambda cards: Together(_identified(gaps, cards), "Cards entered"),
        may_skip=True,
    )
    return [Button("Enter cards", ask)]


def _dealing(hand: Hand, asked: Dealing) -> ButtonSet:
    def dealt(cards: tuple[Card, ...]) -> Action:
        up = iter(cards)
        deals = [
            ev.Deal(owed.seat, tuple(next(up) if f == "U" else UNKNOWN for f in owed.faces))
            for owed in asked.owed
        ]
        return Together(tuple(deals), "Cards entered")

    labels = [holder(hand, owed.seat) for owed in asked.owed for f in owed.faces if f == "U"]
    ask = ask_cards(hand, hand.street, labels, dealt, may_skip=True) if labels else None
    other = Button("", None)
    if asked.may_run_twice:
        other = Button("Run it twice", ev.RunTwice(), "if all agree", "raise")
    elif asked.short:
        label = "One card each" if asked.owed[0].seat is None else "Share one card"
        overruled = Together(
            (ev.DealInstead(), ev.Ruled(f"{label} instead.", overruled=True)), label
        )
        other = Button(label, overruled, "overrule", "raise")
    watched = _cards_that_matter(hand) * bool(labels)
    enter = Button("Enter cards", ask, watched and f"for a new {watched}")
    dealt_unseen = Button("Dealt", DealRest(), watched and f"no new {watched}", "call")
    return ButtonSet((enter, dealt_unseen, other))


def _cards_that_matter(hand: Hand) -> str:
    """The up-cards that change the play, which the box has to be told: "three or four"."""
    followed = [wild.follows for wild in hand.game.wilds if wild.follows]
    ranks = dict.fromkeys([*(trigger.up for trigger in hand.game.on), *followed])
    return listed([*(RANK_NAMES[rank] for rank in ranks), *["follower"] * bool(followed)], "or")


def _discarding(hand: Hand, asked: Discarding) -> ButtonSet:
    held = {hand.seats[seat].faces.count("D") for seat in hand.waiting}
    if asked.least == asked.most > 0 and len(held) == 1:  # nobody has a number to choose
        each = tuple(ev.Discard(seat, (UNKNOWN,) * asked.most) for seat in hand.waiting)
        everyone = Together(each, "The cards are thrown away")
        one = Button("Thrown away", each[0], hand.name(asked.seat))
        return ButtonSet((one, Button("All thrown away", everyone, tone="call"), Button("", None)))
    return ButtonSet(
        tuple(
            Button(
                str(count) if count else "Pat",
                ev.Discard(asked.seat, (UNKNOWN,) * count),
                "",
                "call",
            )
            for count in range(asked.least, asked.most + 1)
        )
    )


def _turning(hand: Hand, asked: Turning) -> ButtonSet:
    def turned(cards: tuple[Card, ...]) -> Action:
        return Together(tuple(map(ev.TurnUp, asked.seats, cards)), "Cards turned")

    labels = [holder(hand, seat) for seat in asked.seats]
    ask = ask_cards(hand, hand.street, labels, turned, may_skip=True)
    unseen = Button("Turned", turned((UNKNOWN,) * len(labels)), tone="call")
    return ButtonSet((Button("Enter cards", ask), unseen, Button("", None)))


def _choosing(hand: Hand, asked: Choosing) -> ButtonSet:
    def picks(seat: int) -> tuple[Button, ...]:
        tones: dict[str, Tone] = {"out": "fold", "fold": "fold", "decline": "plain"}
        return tuple(
            Button(p.label, ev.Choose(seat, p.choice), hand.name(seat), tones.get(p.choice, "call"))
            for p in asked.picks
        )

    others = asked.seats[1:] * asked.secret
    seats = {n: SeatControls(Menu(hand.name(n), picks(n), asked.question)) for n in others}
    return ButtonSet(picks(asked.seats[0]), _who_is_in(hand, asked), seats)


def _who_is_in(hand: Hand, asked: Choosing) -> tuple[Button, ...]:
    """For a table that opens its fists together, and tells the box afterwards."""
    if not asked.seats[1:] or {pick.choice for pick in asked.picks} != {"in", "out"}:
        return ()

    def named(seats: tuple[int, ...]) -> Action:
        choices = [ev.Choose(seat, "in" if seat in seats else "out") for seat in asked.seats]
        return Together(tuple(choices), "In or out")

    names = tuple((seat, hand.name(seat)) for seat in asked.seats)
    return (Button("Who is in…", AskSeats("Who is in?", names, named), tone="raise"),)


def _showing(hand: Hand, asked: Showing, senses: Senses) -> ButtonSet:
    naming = asked.naming
    share = share_name(hand.game, hand.game.shares[naming.share])
    names = tuple((seat, hand.name(seat)) for seat in naming.seats)
    prize = reasons.share_words(hand, naming.share) or "the pot"
    tie = AskSeats(f"Who shares {prize}?", names, partial(name_winners, hand, naming))
    extra = [Button(f"No {share or 'winner'}", ev.Wins((), naming.share))] * naming.may_be_nobody
    extra += enter_cards(hand, folded_too=any(wild.follows for wild in hand.game.wilds))
    sensed = any(senses.can_show(hand, seat) for seat in asked.seats) and not hand.named
    seats = {}
    for seat in naming.seats:
        wins = Button(f"Wins {share}".strip(), name_winners(hand, naming, (seat,)), tone="raise")
        if seat in asked.seats and not hand.named:
            muck, show = muck_and_show(hand, seat, senses)
            tap = Menu(hand.name(seat), (muck, show, wins)) if sensed else wins.action
            seats[seat] = SeatControls(tap, muck)
        else:
            seats[seat] = SeatControls(wins.action)
    first = muck_and_show(hand, asked.seats[0], senses) if asked.seats and not hand.named else None
    pair = first or (Button("Muck", None, tone="fold"), Button("Show", None, tone="call"))
    split = Button("Split…", tie if names[1:] else None, "a tie", "raise")
    # Side pots are pushed first, so a dealer would name them first and give away the main pot.
    main_first = not naming.pot and len(pots.build(hand)) > 1
    hint = f"Main pot first: tap the best {share or 'hand'} of all." * main_first
    return ButtonSet((*pair, split), tuple(extra), seats, hint)


def muck_and_show(hand: Hand, seat: int, senses: Senses) -> tuple[Button, Button]:
    name = hand.name(seat)
    show: Action = ShowHeld(seat)
    if not senses.can_show(hand, seat):
        board = [gap for gap in _unentered(hand) if gap.seat is None]
        labels = ["Board"] * len(board) + [name] * hand.seats[seat].cards.count(UNKNOWN)

        def shown(cards: tuple[Card, ...]) -> Action:
            return Together((*_identified(board, cards), ev.Show(seat, cards[len(board) :])))

        show = ask_cards(hand, f"{name} shows", labels, shown)
    if hand.rules.players_speak and not hand.seats[seat].claim and showdown.claims(hand):
        show = _claim_first(hand, seat, show)
    return Button("Muck", ev.Muck(seat), name, "fold"), Button("Show", show, name, "call")


def _claim_first(hand: Hand, seat: int, show: Action) -> Menu:
    def claiming(kind: str) -> Action:
        return leading_to(show, lambda shown: Together((ev.Claim(seat, kind), as_play(shown))))

    buttons = [Button(title, claiming(kind)) for kind, title in showdown.claims(hand).items()]
    return Menu(f"{hand.name(seat)} claims", tuple(buttons), "Players speak: the claim stands.")
