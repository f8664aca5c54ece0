"""Naming a winner by hand, and the two things that may have to be asked first.

Where players declare which half of the pot they play for, a name that the declarations rule out
leads to the ruling, which the table may overrule. In stud an odd chip goes by suit, so a tie that
may leave one leads to asking who holds the deciding card.
"""

from msgspec.structs import replace

from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.options import Naming
from dealerbox.play.commands import Together, Undo
from dealerbox.poker import payout
from dealerbox.poker.judging import share_name
from dealerbox.present.controls.actions import Action, Button, Later, Menu
from dealerbox.present.controls.follow_ups import OrderBySuit


def wins_of(naming: Naming, seats: tuple[int, ...]) -> ev.Wins:
    return ev.Wins(seats, naming.share, naming.run, naming.pot if naming.this_pot_only else None)


def odd_chip_question(hand: Hand, wins: ev.Wins) -> Action:
    """The naming itself, unless the box must first be told who is next for an odd chip."""
    left = [seat for seat in wins.seats if seat not in wins.by_suit]
    known = all(hand.seats[seat].shown for seat in wins.seats)
    if not hand.game.has_bring_in or known or len(left) < 2:
        return wins
    if not payout.may_leave_odd_chip(hand, wins.seats):
        return wins
    buttons = []
    for seat in left:
        ordered = OrderBySuit(replace(wins, by_suit=(*wins.by_suit, seat)))
        buttons.append(Button(hand.name(seat), Later(ordered), id="seat", seat=seat))
    every_card = hand.rules.stud_odd_chip == "all_cards"
    best = "lowest" if every_card and hand.game.shares[wins.share].low else "highest"
    among = "all their cards" if every_card else "the cards that play"
    suits = "Suits rise from clubs through diamonds and hearts to spades."
    text = f"It goes to the {best} card among {among}. {suits}"
    title = "Who is next for an odd chip?" if wins.by_suit else "Who gets an odd chip?"
    return Menu(title, tuple(buttons), text, id="odd_chip")


def name_winners(hand: Hand, naming: Naming, seats: tuple[int, ...]) -> Action:
    wins = wins_of(naming, seats)
    ruling = _wrong_way(hand, naming, seats) or _half_of_both(hand, naming, seats)
    if ruling is None or hand.disputed:
        return odd_chip_question(hand, wins)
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
    nobody = wins_of(naming, ())
    button = Button(f"No {way}", nobody, "nobody declared it", "call", id="no_winner")
    all_barred = len(barred) == len(naming.seats)
    return Menu("The ruling", (button,) if all_barred else (), text, id="ruling", seat=seat)


def _half_of_both(hand: Hand, naming: Naming, seats: tuple[int, ...]) -> Menu | None:
    """A player who declared both ways is named for one share only, as the second one reveals."""
    first = payout.naming_for(hand, 0, naming.seats, naming.run or 0, naming.pot)
    if first is None or not naming.share:
        return None
    for seat in naming.seats:
        if hand.seats[seat].declared == "both" and (seat in first.seats) != (seat in seats):
            text = f"{hand.name(seat)} declared both ways, so wins both or nothing."
            way = share_name(hand.game, hand.game.shares[0])
            again = Button(f"Name {way} again", Undo(), tone="call", id="name_again")
            return Menu("The ruling", (again,), text, id="ruling", seat=seat)
    return None
