"""Dealing to the players and the board, and what to do when the deck runs short.

Through a deal, `hand.waiting` lists the seats that it is for, served or not.
"""

from msgspec.structs import replace

from dealerbox.cards import RANK_OF, UNKNOWN, Card
from dealerbox.games.format import DealStep
from dealerbox.hand import deck, run_out, second_run
from dealerbox.hand.events import Deal, DealInstead, Event
from dealerbox.hand.options import Dealing, Owed
from dealerbox.hand.stage import NotNow, Stage
from dealerbox.hand.state import Hand, Task
from dealerbox.refusal import Refusal
from dealerbox.words import counted, listed


def owed(hand: Hand) -> tuple[Owed, ...]:
    seats = hand.seats
    return tuple([Owed(n, seats[n].owed) for n in hand.deal_order() if seats[n].owed])


def receive(hand: Hand, number: int, cards: tuple[Card, ...]) -> Hand:
    """Give a seat cards that it is owed."""
    seat, count = hand.seats[number], len(cards)
    if not 0 < count <= len(seat.owed):
        due = counted(len(seat.owed), "card") if seat.owed else "no card"
        raise Refusal(f"{hand.name(number)} is owed {due}, not {count}.")
    faces = seat.owed[:count]
    if cards.count(UNKNOWN) != count:
        for place, face in enumerate(faces):
            if face == "D" and cards[place] != UNKNOWN:
                raise Refusal(f"That card of {hand.name(number)}'s is face down: it stays unknown.")
        deck.check_fresh(hand, cards)
    seat = replace(seat, cards=seat.cards + cards, faces=seat.faces + faces, owed=seat.owed[count:])
    return replace(hand, seats=hand.seating(number, seat), stub=hand.stub - count)


def cards_owed(hand: Hand) -> bool:
    for seat in reversed(hand.seats):  # a plain loop, since this runs for every card
        if seat.owed:
            return True
    return hand.board_owed > 0


def _begin(hand: Hand, step: DealStep) -> Hand:
    if hand.task.seat is not None:
        return _begin_extra(hand, hand.task.seat, step.faces)
    hand = run_out.remember_start(hand)
    running_low = hand.stub <= len(step.faces) * len(hand.seats) + step.board
    if running_low and _draws_emptied_the_stub(hand, step):
        hand = deck.reshuffle(hand).noting("The stub has run out: shuffle the discards into it.")
    if step.board:
        return _begin_board(second_run.remember_deal(hand), step.board)
    if hand.rounds and len(step.faces) == 1 and hand.stub < len(hand.seats) + 2:
        hand = _stretch_short_stub(hand, step)
    hand = deck.burn(hand)
    if hand.board_owed:
        return replace(hand, board_owed=min(1, hand.stub))
    seats = [replace(s, owed=step.faces) if s.status == "in" else s for s in hand.seats]
    hand = replace(hand, seats=tuple(seats), waiting=hand.live())
    return _deal_on(hand, len(step.faces)) if hand.dealt_on else hand


def _begin_board(hand: Hand, count: int) -> Hand:
    if hand.stub <= count:
        hand = deck.mix_in_burns(hand)
    if hand.stub == count and len(hand.boards) > 1:
        hand = replace(hand, burn_due=False)  # the last board needs every card that is left
    hand = deck.burn(hand)
    return replace(hand, board_owed=min(count, hand.stub))


def _deal_on(hand: Hand, each: int) -> Hand:
    """A stud seat that folded to no bet is dealt to, so that the fold changes nobody's cards.

    Its cards cannot play, so they only leave the stub. That stops if the others may need them.
    """
    streets = [t.step for t in (hand.task, *hand.agenda) if isinstance(t.step, DealStep)]
    needed = sum(len(street.faces) * len(hand.live()) + 1 for street in streets)
    cards = each * len(hand.dealt_on)
    names = listed(map(hand.name, hand.dealt_on))
    if hand.stub - cards < needed:
        return replace(hand, dealt_on=()).noting(f"The deck has no card to spare for {names}.")
    note = f"Deal to {names} too, face down: that hand is dead."
    return replace(hand, stub=hand.stub - cards).noting(note)


def _draws_emptied_the_stub(hand: Hand, step: DealStep) -> bool:
    drawn = any(seat.drew is not None for seat in hand.seats)
    return drawn and hand.stub <= len(step.faces) * len(hand.live()) + step.board


def _begin_extra(hand: Hand, seat: int, faces: str) -> Hand:
    """Extra cards for one seat, which an up-card earned or its player bought."""
    if hand.seats[seat].status != "in":
        return hand
    if spare_cards(hand) < len(faces):
        return hand.noting(f"The deck has no card to spare for {hand.name(seat)}.")
    cards = "an extra card" if len(faces) == 1 else f"{len(faces)} extra cards"
    ways = listed(["face up" if face == "U" else "face down" for face in dict.fromkeys(faces)])
    hand = hand.noting(f"Deal {hand.name(seat)} {cards}, {ways}.")
    return replace(hand.with_seat(seat, owed=faces), waiting=(seat,))


def spare_cards(hand: Hand) -> int:
    """How many cards the deck can give to single players, and still last out the hand."""
    return hand.stub - _reserved(hand)


def _reserved(hand: Hand) -> int:
    """How many cards the streets to come cannot do without.

    A street of one card each counts as one card in all, since a shared card may stand in for it.
    That is so only after the last bigger deal, whose cards it would otherwise use up.
    """
    steps = [t.step for t in hand.agenda if t.seat is None and isinstance(t.step, DealStep)]
    players = len(hand.live())
    bigger = [n for n, step in enumerate(steps) if len(step.faces) != 1]
    in_full = steps[: bigger[-1] + 1] if bigger else []
    for_players = sum(len(step.faces) * players for step in in_full)
    return for_players + sum(s.board + 1 for s in steps)


def _stretch_short_stub(hand: Hand, step: DealStep) -> Hand:
    """Deal a street from too few cards, by using the burnt ones or by sharing one card.

    Folded cards never come back.
    """
    players = len(hand.live())
    strict = step.shared_if_short and hand.rules.short_stub == "keep_last_card"
    spare = 1 if hand.rules.burn else 0  # cards that cannot be dealt
    if strict:
        spare += 1  # the bottom card, which may have been seen
    if hand.stub >= players + spare:
        return hand
    hand = replace(hand, short=True)
    if hand.stub + hand.burns >= players + spare and hand.burns:
        note = "The deck is short: shuffle the burn cards into the stub, burn, and deal on."
        return deck.mix_in_burns(hand).noting(note)
    if not strict and hand.stub + hand.burns >= players:
        note = "The deck is short: use the burn cards too, and deal on without a burn."
        return replace(deck.mix_in_burns(hand), burn_due=False).noting(note)
    note = "burn, and turn one card for everyone to share."
    if hand.stub < 1 + spare:
        hand, note = deck.mix_in_burns(hand), f"shuffle the burn cards into the stub, {note}"
    hand = replace(hand, board_owed=1, burn_due=hand.burn_due and hand.stub > 1)
    return hand.noting(f"Too few cards are left for one each: {note}")


def _options(hand: Hand, step: DealStep) -> Dealing:
    if hand.board_owed:
        faces = ("D" if step.face_down else "U") * hand.board_owed
        return Dealing((Owed(None, faces),), _waits_to_run_twice(hand), hand.short)
    return Dealing(owed(hand), short=hand.short)


def _apply(hand: Hand, step: DealStep, event: Event) -> Hand:
    if isinstance(event, Deal) and event.seat is not None and not hand.board_owed:
        return receive(hand, event.seat, event.cards)
    if isinstance(event, DealInstead) and hand.short:
        return _deal_instead(hand, step)
    if not isinstance(event, Deal) or event.seat is not None or not hand.board_owed:
        raise NotNow
    count, run = len(event.cards), hand.task.run
    if not 0 < count <= hand.board_owed:
        raise Refusal(f"The board is owed {counted(hand.board_owed, 'card')}, not {count}.")
    if step.face_down and event.cards.count(UNKNOWN) != count:
        raise Refusal("That board card is face down: it stays unknown until it is turned.")
    deck.check_fresh(hand, event.cards)
    return replace(
        hand,
        boards=(*hand.boards[:run], hand.boards[run] + event.cards, *hand.boards[run + 1 :]),
        board_owed=hand.board_owed - count,
        unturned=hand.unturned + count if step.face_down else hand.unturned,
        stub=hand.stub - count,
    )


def _deal_instead(hand: Hand, step: DealStep) -> Hand:
    """With the deck short, switch from one shared card to one each, or the other way."""
    live, shared = hand.live(), hand.board_owed > 0
    if not shared and len(owed(hand)) < len(live):
        raise Refusal("Some players already have their card, so it is too late to share one.")
    if shared and hand.stub + hand.burns < len(live):
        raise Refusal("Even with the burn cards, there are too few cards for one each.")
    faces = step.faces if shared else ""
    seats = tuple(replace(s, owed=faces) if s.status == "in" else s for s in hand.seats)
    if shared:
        return replace(deck.mix_in_burns(hand), seats=seats, board_owed=0, waiting=live)
    return replace(hand, seats=seats, board_owed=1, waiting=())


def _waits_to_run_twice(hand: Hand) -> bool:
    """If the dealer called it with the game, each street after an all-in waits for an answer."""
    return hand.game.run_twice and second_run.may_run_twice(second_run.from_this_deal(hand))


def _end(hand: Hand, step: DealStep) -> Hand:
    """Queue what the new up-cards set off, in the order that they were dealt."""
    if hand.short:
        hand = replace(hand, short=False, burn_due=False)
    if second_run.is_run_twice(hand):  # no round of betting comes between its streets
        hand = replace(hand, burn_due=True)
    if not hand.setup.game.on:
        return hand
    set_off = [
        Task(trigger.step, seat)
        for seat in sorted(hand.waiting, key=hand.deal_place)
        for card, face in zip(hand.seats[seat].cards[::-1], step.faces[::-1], strict=False)
        for trigger in hand.game.on
        if face == "U" and card in RANK_OF and card[0] == trigger.up
    ]
    return replace(hand, agenda=(*set_off, *hand.agenda))


STAGE = Stage(_begin, _options, _apply, _end, cards_owed)
