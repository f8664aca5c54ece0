"""Choices that are not bets: declaring, staying in at guts, and paying a price or declining."""

from msgspec.structs import replace

from dealerbox.games.format import ChooseStep, DealStep, PayStep
from dealerbox.hand.events import Event
from dealerbox.hand.options import Choosing, Pick
from dealerbox.hand.stage import Stage, picked
from dealerbox.hand.state import Hand, Task
from dealerbox.poker.judging import share_name
from dealerbox.words import listed, sentence


def antes(hand: Hand, count: int) -> int:
    """Prices are counted in antes, so that one game file suits any stakes."""
    return count * (hand.setup.stakes.ante or hand.setup.stakes.chip)


def _begin_choice(hand: Hand, step: ChooseStep) -> Hand:
    seats = tuple(replace(seat, declared="", in_or_out="") for seat in hand.seats)
    return replace(hand, seats=seats, waiting=hand.live())


def _choices(hand: Hand, step: ChooseStep) -> Choosing:
    if step.between == "shares":
        names = [*(share_name(hand.game, share) for share in hand.game.shares), "both"]
        picks = tuple(Pick(name, sentence(name)) for name in names)
        return Choosing(hand.waiting, picks, f"Declare {listed(names, 'or')}", secret=True)
    picks = Pick("out", "Out"), Pick("in", "In")
    if not hand.game.losers_match:
        return Choosing(hand.waiting, picks, "In or out", secret=True)
    cost = forfeit(hand)
    question = f"In or out? Losing costs {hand.money(cost)}"
    return Choosing(hand.waiting, picks, question, secret=True, amounts=(cost,))


def forfeit(hand: Hand) -> int:
    """What each loser pays toward the next deal."""
    return min(hand.pot, antes(hand, hand.game.losers_match))


def _choose(hand: Hand, step: ChooseStep, event: Event) -> Hand:
    seat, pick = picked(hand, _choices(hand, step), event)
    if step.between == "shares":
        return hand.with_seat(seat, declared=pick.choice).without(seat)
    return hand.with_seat(seat, in_or_out=pick.choice).without(seat)


def _end_choice(hand: Hand, step: ChooseStep) -> Hand:
    seats = [replace(s, status="folded") if s.in_or_out == "out" else s for s in hand.seats]
    hand = replace(hand, seats=tuple(seats))
    return hand if hand.live() else replace(hand, agenda=hand.agenda[-1:])


def _begin_pay(hand: Hand, step: PayStep) -> Hand:
    """A player who is all-in has nothing to pay with: they stay in, but buy nothing."""
    return replace(hand, waiting=tuple(n for n in hand.able() if hand.task.seat in (None, n)))


def _prices(hand: Hand, step: PayStep) -> Choosing:
    price = antes(hand, step.antes)
    if step.match_pot:
        price = min(price or hand.pot, hand.pot)
    price = min(price, hand.seats[hand.waiting[0]].stack)
    money = hand.money(price)
    if step.buys:
        picks = Pick("decline", "No card"), Pick("pay", f"Buy for {money}", price)
        return Choosing(hand.waiting, picks, f"Buy a card for {money}", amounts=(price,))
    picks = Pick("fold", "Fold"), Pick("pay", f"Pay {money}", price)
    return Choosing(hand.waiting, picks, f"Pay {money} or fold", amounts=(price,))


def _pay(hand: Hand, step: PayStep, event: Event) -> Hand:
    number, pick = picked(hand, _prices(hand, step), event)
    seat, hand = hand.seats[number], hand.without(number)
    if pick.choice == "fold":
        return hand.with_seat(number, status="folded")
    if pick.choice == "pay" and step.buys:
        hand = replace(hand, agenda=(Task(DealStep(faces=step.buys), number), *hand.agenda))
    return hand.with_seat(number, stack=seat.stack - pick.cost, dead=seat.dead + pick.cost)


CHOOSE = Stage(_begin_choice, _choices, _choose, _end_choice)
PAY = Stage(_begin_pay, _prices, _pay)
