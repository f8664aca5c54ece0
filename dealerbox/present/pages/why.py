"""The "Why?" page: every hand that was shown at the end of a deal, and why it won or did not."""

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.bank import narration
from dealerbox.hand import Hand
from dealerbox.hand.result import Holding, Result
from dealerbox.present.frame import Frame
from dealerbox.present.view.model import HandView, SeatView
from dealerbox.present.view.table_view import hand_view
from dealerbox.words import listed


class ShownSeat(Struct, frozen=True):
    seat: SeatView
    hands: tuple[HandView, ...]  # a split pot or a second board gives one player several
    won: bool


class Showdown(Struct, frozen=True, tag="showdown"):
    """How the players' hands compared, the winners first. Empty if none has been shown."""

    seats: tuple[ShownSeat, ...] = ()


class Payouts(Struct, frozen=True, tag="payouts"):
    """How each player fared against the bank."""

    rows: tuple[tuple[str, str], ...]  # a name, and what happened


def explanation(frame: Frame) -> Showdown | Payouts:
    hand = frame.hand
    if hand is None or hand.result is None:
        return Showdown()
    return _payouts(hand, hand.result) if hand.game.banked else showdown(hand, hand.result)


def _payouts(hand: Hand, result: Result) -> Payouts:
    bank = narration.bank_words(hand)
    rows = [("The bank", f"{bank}.")] if bank else []
    for seat, outcome, reason in narration.payouts(hand, result):
        rows.append((hand.name(seat), f"{outcome} {reason}"))
    return Payouts(tuple(rows))


def showdown(hand: Hand, result: Result) -> Showdown:
    view = hand_view(hand)
    assert view.result
    seats = []
    for seat in hand.live():
        hands = tuple(
            replace(shown, why=f"{_verdict(hand, result, holding)} {shown.why}".strip())
            for holding, shown in zip(result.holdings, view.result.shown, strict=True)
            if holding.seat == seat
        )
        if hands:
            seats.append(ShownSeat(view.seats[seat], hands, won=bool(result.won[seat])))
    return Showdown(tuple(sorted(seats, key=lambda shown: not shown.won)))


def _verdict(hand: Hand, result: Result, holding: Holding) -> str:
    """Why this hand won the first pot that it won. If it won none, what took the main pot."""
    own = [award for pot in result.pots for award in pot.awards if award.holding == holding]
    if own:
        return own[0].why
    main_pot_awards = result.pots[0].awards if result.pots else ()
    winners = [
        award.holding
        for award in main_pot_awards
        if award.holding and (award.holding.share, award.run) == (holding.share, holding.run)
    ]
    if not winners:
        return ""
    names = listed(hand.name(winner.seat) for winner in winners)
    return f"{names} {'share' if len(winners) > 1 else 'takes'} it with {winners[0].name}."
