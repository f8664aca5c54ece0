"""Naming a winner by hand after declarations: a name that they rule out is queried first."""

from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.options import Naming
from dealerbox.play.commands import Together, Undo
from dealerbox.poker import payout
from dealerbox.poker.judging import share_name
from dealerbox.present.controls.actions import Action, Button, Menu


def name_winners(hand: Hand, naming: Naming, seats: tuple[int, ...]) -> Action:
    wins = ev.Wins(seats, naming.share)
    ruling = _wrong_way(hand, naming, seats) or _half_a_swing(hand, naming, seats)
    if ruling is None or hand.disputed:
        return wins
    anyway = Together((ev.Ruled(ruling.text, overruled=True), wins))
    return Menu(
        ruling.title, (*ruling.buttons, Button("Pay it anyway", anyway, "overrule")), ruling.text
    )


def _wrong_way(hand: Hand, naming: Naming, seats: tuple[int, ...]) -> Menu | None:
    ways = [share_name(hand.game, share) for share in hand.game.shares]
    way = ways.pop(naming.share)
    barred = [seat for seat in naming.seats if hand.seats[seat].choice in ways]
    seat = next((seat for seat in seats if seat in barred), None)
    if seat is None:
        return None
    text = f"{hand.name(seat)} declared {hand.seats[seat].choice}, so cannot win {way}."
    nobody = Button(f"No {way}", ev.Wins((), naming.share), "nobody declared it", "call")
    return Menu("The ruling", (nobody,) * (len(barred) == len(naming.seats)), text)


def _half_a_swing(hand: Hand, naming: Naming, seats: tuple[int, ...]) -> Menu | None:
    """Known only at the second share, when the first has been named."""
    first = payout.named_winners(hand, 0, naming.seats) if naming.share else None
    if first is None:
        return None
    for seat in naming.seats:
        if hand.seats[seat].choice == "both" and (seat in first) != (seat in seats):
            text = f"{hand.name(seat)} declared both ways, so wins both or nothing."
            way = share_name(hand.game, hand.game.shares[0])
            return Menu("The ruling", (Button(f"Name {way} again", Undo(), tone="call"),), text)
    return None
