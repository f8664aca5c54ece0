"""The public view of a hand against the bank, as changes to the view of a hand of poker.

The house and a jackpot have no chair, so the house's cards lie in the middle of the table.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from dealerbox.bank import narration, seats, verdicts
from dealerbox.games.bank_rule_card import qualifier_words
from dealerbox.games.format import SetStep, SettleStep
from dealerbox.hand import Hand
from dealerbox.hand.options import Choosing, Options, Showing, Staking
from dealerbox.hand.result import Result
from dealerbox.present.view.model import (
    CardView,
    HandView,
    PaidView,
    PotView,
    ResultView,
    SeatView,
    View,
)
from dealerbox.words import listed, sentence


def against_the_bank(hand: Hand, shown: View) -> View:
    house = () if hand.setup.players[-1].chair else shown.seats[-1].cards
    jackpot = seats.jackpot(hand)
    banks = f"{sentence(seats.bank_name(hand))} is the bank"
    if jackpot is not None:
        banks += f" · jackpot {hand.money(hand.seats[jackpot].stack)}"
    if hand.result and shown.result:
        shown = replace(shown, result=_result(hand, hand.result, shown.result))
    return replace(
        shown,
        seats=tuple(_seat(hand, n, seat) for n, seat in enumerate(shown.seats) if seat.chair),
        limits=banks,
        side_pots=(),
        boards=(house,) if house and not hand.result else shown.boards,
    )


def prompt(hand: Hand, asked: Options) -> tuple[str, str, Sequence[int]] | None:
    """What to do, why, and whose turn it is; None where it is as in poker."""
    if isinstance(asked, Staking):
        waiting = [spot.seat for spot in asked.spots]
        return "Place your stakes", asked.warning or "Tap a seat to change its stake", waiting
    if isinstance(asked, Choosing) and isinstance(hand.task.step, SetStep):
        return "Set five and two, face down", "The five must outrank the two", asked.seats
    if not isinstance(asked, Showing) or not isinstance(hand.task.step, SettleStep):
        return None
    if verdicts.bank_qualifies(hand) is None:
        needs = qualifier_words(verdicts.qualifier(hand))
        return "The bank shows", f"It needs {needs}", (seats.bank(hand),)
    seat = asked.naming.seats[0]
    why = narration.bank_words(hand)
    if seats.bank(hand) in asked.seats and (hand.seats[seat].shown or not why):
        why = "Say so, or show the bank's cards to have it judged"
    return f"{hand.name(seat)}: how did it come out?", why, (seat,)


def nets_words(hand: Hand, result: Result) -> str:
    """Every player at a glance, where their lines take more than a page: "Ann +4 · Ben -2"."""
    staked = [pot.seats[0] for pot in result.pots]
    return " · ".join(f"{hand.name(seat)} {_signed(hand, result.net[seat])}" for seat in staked)


def _seat(hand: Hand, number: int, view: SeatView) -> SeatView:
    seat, stake = hand.seats[number], seats.stake_of(hand, number)
    if number == seats.bank(hand):
        return replace(view, bubble="Bank")
    if not stake.amount:
        return replace(view, note="No stake" * (seat.status != "in"), bubble="")
    bets = [hand.money(chips) for chips in (seat.ante, seat.paid, seat.dead) if chips]
    bubble = _signed(hand, hand.result.net[number]) if hand.result else " + ".join(bets)
    return replace(view, bubble=bubble * (seat.status == "in"))


def _signed(hand: Hand, net: int) -> str:
    return "+" * (net > 0) + hand.money(net)


def _result(hand: Hand, result: Result, poker: ResultView) -> ResultView:
    """A line for the bank, and one for each player with all their bets in it."""

    def line(seat: int, why: str) -> HandView:
        player, made = hand.setup.players[seat], verdicts.made(hand, seat)
        cards = tuple(
            CardView(card, wild=card != role)
            for part in made
            for card, role in zip(part.cards, part.plays_as, strict=True)
        )
        name, net = sentence(narration.hand_name(hand, seat)), result.net[seat]
        name = name or sentence(narration.named_as(hand, seat) if seat != seats.bank(hand) else "")
        name = name or ("Not shown" if hand.seats[seat].cards else "No cards")
        view = HandView(player.chair, player.name, name, why, cards, hand.money(abs(net)))
        return view if net > 0 else replace(view, sign="-" if net else "")

    if not result.pots:
        return poker
    lines = [line(seat, why) for seat, _, why in narration.payouts(hand, result)]
    qualifies = verdicts.bank_qualifies(hand) if verdicts.qualifier(hand) else None
    note = {None: "", True: " It qualifies.", False: " It does not qualify."}[qualifies]
    staked = sum(seat.ante + seat.paid + seat.dead for seat in hand.seats)
    pot = PotView("Against the bank", hand.money(staked), listed(each.name for each in lines))
    paid = PaidView(pot, (line(seats.bank(hand), f"The bank.{note}"), *lines))
    return replace(poker, pots=(paid,))
