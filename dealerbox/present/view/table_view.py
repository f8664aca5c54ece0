"""Make the public view of a moment. It is given no hidden card, so it cannot show one."""

from collections.abc import Sequence

from msgspec.structs import replace

from dealerbox import evening as evenings
from dealerbox.cards import Card
from dealerbox.engine import options
from dealerbox.evening import Evening, Guest
from dealerbox.games.format import DrawStep
from dealerbox.hand import Hand, wilds
from dealerbox.hand.options import (
    Betting,
    Choosing,
    Dealing,
    Discarding,
    Options,
    Passing,
    Showing,
    Turning,
)
from dealerbox.hand.result import Award, Holding, Result
from dealerbox.hand.titles import title
from dealerbox.play.moment import Moment
from dealerbox.poker import pots, reasons
from dealerbox.present.view import bank_view
from dealerbox.present.view.model import (
    CardView,
    HandView,
    PaidView,
    PotView,
    ResultView,
    SeatView,
    View,
)
from dealerbox.words import counted, listed, sentence

MOST_LOG_LINES = 30
ARMS = ("top", "right", "bottom", "left", "centre")


def view(moment: Moment, log: Sequence[str] = (), landing: Sequence[int] = ()) -> View:
    """`landing`: the chairs that show one more card back than the rules have counted."""
    evening, hand = moment.evening, moment.hand
    live = hand if evening.hand_live else None
    seats = {chair: _waiting_seat(evening, chair, g) for chair, g in evening.seated.items()}
    number = evening.hands + evening.hand_live
    shown = View(0, "between", "dealerbox", "", (), _between(evening), hand_number=number)
    if hand and not evening.closed:
        shown = hand_view(hand, moment.options)
        if shown.result and hand.result and not hand.result.void:
            notes = (*evenings.latest_debts(evening), *shown.result.notes)
            shown = replace(shown, result=replace(shown.result, notes=notes))
    if live:
        seats |= {s.chair: replace(s, dealer=s.chair == evening.dealer) for s in shown.seats}
    elif evening.carry:
        shown = replace(shown, pot=evening.money(evening.carry))
    for chair in landing:
        seats[chair] = replace(seats[chair], cards=(CardView("??", up=False), *seats[chair].cards))
    return replace(
        shown,
        seats=tuple(seats[chair] for chair in sorted(seats)),
        prompt=shown.prompt if live else _between(evening),
        limits=shown.limits if live else evenings.countdown(evening),
        hand_number=number,
        log=tuple(log[-MOST_LOG_LINES:]),
    )


def hand_view(hand: Hand, asked: Options | None = None) -> View:
    """One hand by itself, with no evening around it. Give its options if they are known."""
    asked = asked or options(hand)
    prompt, reason, turn = _prompt(hand, asked)
    shown = View(
        revision=0,
        phase="result" if hand.result else "hand",
        title=title(hand.setup),
        street=hand.street if not hand.result or hand.live()[1:] else "Hand over",
        seats=tuple(_seat(hand, n, n in turn) for n in range(len(hand.seats))),
        prompt=prompt,
        reason=reason,
        limits=_limits(hand, asked),
        wilds=reasons.wild_cards(hand),
        pot=hand.money(hand.pot) if hand.pot or not hand.result else "",
        side_pots=() if hand.result else _side_pots(hand),
        boards=tuple(_board(hand, run) for run in range(len(hand.boards)) if hand.board),
        cross=_is_cross(hand),
        result=result_view(hand, hand.result) if hand.result else None,
    )
    return bank_view.against_the_bank(hand, shown) if hand.game.banked else shown


def prompt_of(moment: Moment) -> str:
    """What the live hand is waiting for. Empty between hands."""
    return _prompt(moment.live, moment.options)[0] if moment.live else ""


def result_view(hand: Hand, result: Result) -> ResultView:
    paid = [
        PaidView(
            PotView(pot.name, hand.money(pot.amount), listed(map(hand.name, pot.seats))),
            tuple(_award(hand, award) for award in pot.awards),
        )
        for pot in reversed(result.pots)
    ]
    back = [f"{hand.money(amount)} goes back to {hand.name(n)}." for n, amount in result.returned]
    shown = tuple(_holding(hand, holding) for holding in result.holdings)
    return ResultView(tuple(paid), shown, (*back[-1:], *result.notes))


def _between(evening: Evening) -> str:
    if evening.closed:
        return "The evening is over"
    if len(evening.ready) < 2:
        return "Waiting for players"
    return f"{evening.ready.get(evening.dealer or 0, 'The button')} deals next"


def _waiting_seat(evening: Evening, chair: int, guest: Guest) -> SeatView:
    note = "Sitting out" if guest.sitting_out else "No chips" if not guest.chips else ""
    note = note or "Next hand" * evening.hand_live
    stack = "~" * guest.estimated + evening.money(guest.chips)
    dealer = chair == evening.dealer
    return SeatView(chair, guest.name, stack, "away" if note else "in", note, dealer=dealer)


def _cards(hand: Hand, cards: Sequence[Card], seat: int | None, run: int = 0) -> list[CardView]:
    wild = wilds.wilds(hand, seat, run)
    return [CardView(card, wild=card in wild.wild or card in wild.bugs) for card in cards]


def _is_cross(hand: Hand) -> bool:
    return len(hand.game.lines) == 2 and len(hand.board) == len(ARMS)


def _board(hand: Hand, run: int) -> tuple[CardView, ...]:
    cards = _cards(hand, hand.boards[run], None, run)
    face_up = len(cards) - hand.unturned
    return tuple(replace(card, up=n < face_up) for n, card in enumerate(cards))


def _seat(hand: Hand, number: int, to_act: bool) -> SeatView:
    seat, player = hand.seats[number], hand.setup.players[number]
    chips = seat.stack - player.credit
    stack = "~" * hand.estimated + "owes " * (chips < 0) + hand.money(abs(chips))
    dealer = number == len(hand.seats) - 1
    if seat.status != "in":
        note = {"folded": "Folded", "dead": "Dead hand", "mucked": "Mucked"}[seat.status]
        note = "Out" if seat.choice == "out" else note
        return SeatView(player.chair, player.name, stack, "out", note, dealer=dealer)
    cards = [
        replace(card, up=face != "D" or card.card != "??")
        for card, face in zip(_cards(hand, seat.cards, number), seat.faces, strict=True)
    ]
    cards.sort(key=lambda card: card.up)  # the backs lie together, before the faces
    bubble = _bubble(hand, number)
    return SeatView(
        player.chair, player.name, stack, "in", "", tuple(cards), bubble, to_act, dealer
    )


def _bubble(hand: Hand, number: int) -> str:
    seat = hand.seats[number]
    amount = f" {hand.money(seat.bet)}" if seat.bet else ""
    if seat.choice and not hand.round:
        asked = options(hand)
        return "Ready" if isinstance(asked, Choosing) and asked.secret else sentence(seat.choice)
    if not seat.stack and not hand.result:
        return f"All-in{amount}"
    if seat.did:
        return sentence(seat.did) + amount
    draws = any(isinstance(step, DrawStep) and step.replace for step in hand.game.steps)
    if seat.drew is not None and draws and not hand.result:
        return f"Drew {seat.drew}" if seat.drew else "Pat"
    return sentence(seat.choice)


def _side_pots(hand: Hand) -> tuple[PotView, ...]:
    built = pots.build(hand)
    return tuple(
        PotView(
            pots.pot_name(n, len(built)), hand.money(pot.amount), listed(map(hand.name, pot.seats))
        )
        for n, pot in enumerate(built)
        if built[1:]
    )


def _prompt(hand: Hand, asked: Options) -> tuple[str, str, Sequence[int | None]]:
    """What to do, why, and whose turn it is."""
    if hand.game.banked and (own := bank_view.prompt(hand, asked)):
        return own
    match asked:
        case Betting():
            return _betting_prompt(hand, asked)
        case Dealing(owed=owed):
            names = [hand.name(each.seat) for each in owed if each.seat is not None]
            order = (
                f"{names[0]} is next" if names else f"{counted(len(owed[0].faces), 'card')} to come"
            )
            return "Deal the cards" if names else "Deal the board", order, ()
        case Discarding(seat=seat):
            how = "how many cards?" if asked.least < asked.most else f"throw away {asked.most}"
            return f"{hand.name(seat)}: {how}", "", (seat,)
        case Passing():
            pairs = ", ".join(f"{hand.name(a)} to {hand.name(b)}" for a, b in asked.pairs)
            return f"Pass {counted(asked.count, 'card')} to the {asked.to}", pairs, ()
        case Turning(seats=seats) if None in seats and _is_cross(hand):
            return f"Turn the {ARMS[-hand.unturned]} card", "", seats  # it decides the lines
        case Turning(seats=seats):
            return "Turn the next card" if None in seats else "Everyone turns a card", "", seats
        case Choosing(seats=seats):
            prompt = f"{hand.name(seats[0])}: {asked.question[:1].lower()}{asked.question[1:]}"
            if asked.secret:
                return prompt, "Nothing shows until all have chosen", seats
            return prompt, "", seats[:1]
        case Showing():
            return _showing_prompt(hand, asked)
    return "", "", ()


def _betting_prompt(hand: Hand, asked: Betting) -> tuple[str, str, Sequence[int]]:
    assert hand.round
    name, due = hand.name(asked.seat), hand.money(asked.to_call)
    if asked.may_name_opener and asked.bring_in:
        return "Who brings it in?", "Tap that seat", ()
    if asked.may_name_opener:
        return "Who starts?", f"{name}, unless you tap another seat", (asked.seat,)
    if asked.bring_in:
        prompt = f"{name} brings it in for {due}"
    else:
        prompt = f"{name}: {due} to call" if asked.to_call else f"{name} to act"
    return prompt, reasons.why_starts(hand, hand.round), (asked.seat,)


def _showing_prompt(hand: Hand, asked: Showing) -> tuple[str, str, Sequence[int]]:
    naming, count = asked.naming, len(pots.build(hand))
    share = reasons.share_words(hand, naming.share)
    pot = pots.spoken(pots.pot_name(naming.pot, count))
    winner = f"who wins {share} in {pot}" if share and count > 1 else f"who wins {share or pot}"
    if len(hand.live()) == 1:
        return (
            f"{hand.name(hand.live()[0])} shows openers",
            "Or tap that seat to waive it",
            hand.live(),
        )
    if asked.seats and not hand.named:
        return f"{hand.name(asked.seats[0])} shows or mucks", f"Or tap {winner}", asked.seats[:1]
    missing = "Or enter the cards that are face up" * (asked.board_missing and not hand.named)
    return f"Tap {winner}", missing, ()


def _limits(hand: Hand, asked: Options) -> str:
    if not isinstance(asked, Betting) or not asked.raise_to or hand.game.limit == "fixed":
        return ""
    least, most = map(hand.money, asked.raise_to[0])
    return "" if least == most else f"{sentence(asked.verb)}: {least} to {most}"


def _holding(hand: Hand, holding: Holding) -> HandView:
    player = hand.setup.players[holding.seat]
    board = f"{('first', 'second')[holding.run]} board, " * (len(hand.boards) > 1)
    name = sentence(board + f"{holding.share}: " * bool(holding.share) + holding.name)
    cards = tuple(_cards(hand, holding.cards, holding.seat, holding.run))
    note = f"{sentence(holding.wild_note)}." * bool(holding.wild_note)
    return HandView(player.chair, player.name, name, note, cards)


def _award(hand: Hand, award: Award) -> HandView:
    player = hand.setup.players[award.seat]
    line = HandView(player.chair, player.name, sentence(award.share or "wins"), "", ())
    line = _holding(hand, award.holding) if award.holding else line
    return replace(line, why=f"{award.why} {line.why}".strip(), amount=hand.money(award.amount))
