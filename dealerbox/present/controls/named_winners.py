"""Naming a winner by hand, in a game where players declare which half of the pot they play for.

A name that the declarations rule out leads to the ruling first, which the table may overrule.
"""

from msgspec.structs import replace

from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.options import Naming
from dealerbox.play.commands import Together, Undo
from dealerbox.poker import payout
from dealerbox.poker.judging import share_name
from dealerbox.present.controls.actions import Action, Button, Menu


def name_winners(hand: Hand, naming: Naming, seats: tuple[int, ...]) -> Action:
    wins = ev.Wins(seats, naming.share)
    ruling = _wrong_way(hand, naming, seats) or _half_of_both(hand, naming, seats)
    if ruling is None or hand.disputed:
        return wins
    anyway = Together((ev.Ruled(ruling.text, overruled=True), wins))
    overrule = Button("Pay it anyway", anyway, "overrule", id="pay_anyway")
    return replace(ruling, buttons=(*ruling.buttons, overrule))


def _wrong_way(hand: Hand, naming: Naming, seats: tuple[int, ...]) -> Menu | None:
    ways = [share_name(hand.game, share) for share in hand.game.shares]
    way = ways.pop(naming.share)
    barred = [seat for seat in naming.seats if hand.seats[seat].declared in ways]
    seat = next((seat for seat in seats if seat in barred), None)
    if seat is None:
        return None
    text = f"{hand.name(seat)} declared {hand.seats[seat].declared}, so cannot win {way}."
    nobody = ev.Wins((), naming.share)
    button = Button(f"No {way}", nobody, "nobody declared it", "call", id="no_winner")
    all_barred = len(barred) == len(naming.seats)
    return Menu("The ruling", (button,) if all_barred else (), text, id="ruling", seat=seat)


def _half_of_both(hand: Hand, naming: Naming, seats: tuple[int, ...]) -> Menu | None:
    """A player who declared both ways is named for one share only, as the second one reveals."""
    first = payout.named_winners(hand, 0, naming.seats) if naming.share else None
    if first is None:
        return None
    for seat in naming.seats:
        if hand.seats[seat].declared == "both" and (seat in first) != (seat in seats):
            text = f"{hand.name(seat)} declared both ways, so wins both or nothing."
            way = share_name(hand.game, hand.game.shares[0])
            again = Button(f"Name {way} again", Undo(), tone="call", id="name_again")
            return Menu("The ruling", (again,), text, id="ruling", seat=seat)
    return None
