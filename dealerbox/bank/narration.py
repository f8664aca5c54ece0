"""A hand against the bank in a dealer's words."""

from dealerbox.bank import seats, verdicts
from dealerbox.games.pay_lines import TITLES
from dealerbox.hand import narration
from dealerbox.hand.announcement import Announcement
from dealerbox.hand.events import BankOutcome, Choose, Event, Stake
from dealerbox.hand.narration import Clause
from dealerbox.hand.result import Result
from dealerbox.hand.state import Hand
from dealerbox.words import sentence


def opening_lines(hand: Hand) -> list[Announcement]:
    """What is wild, who is the bank, and who cannot afford to play."""
    banker = Announcement(f"{hand.name(seats.bank(hand))} is the bank.", kind="banker")
    return [*narration.opening_wilds(hand), banker, *hand.noted]


def describe_event(before: Hand, event: Event) -> Clause:
    match event:
        case Stake(amount=0):
            return Clause(f"{before.name(event.seat)} sits this one out")
        case Stake():
            amounts = (event.amount, event.side) if event.side else (event.amount,)
            return Clause(f"{before.name(event.seat)} stakes {stake_words(before, event)}", amounts)
        case Choose():
            return _choice(before, event)
        case BankOutcome():
            return Clause(_outcome(before, event))
    return Clause(narration.describe_event(before, event))


def lines(before: Hand, event: Event, after: Hand) -> list[Announcement]:
    """The event, and whatever came of it."""
    said = narration.event_lines(before, event, describe_event(before, event))
    said += narration.new_notes(before, after)
    if after.result:
        return said if before.result else said + _result_lines(after, after.result)
    return said + narration.new_street_and_wilds(before, after)


def stake_words(hand: Hand, stake: Stake) -> str:
    """ "5, and 1 on the progressive"."""
    spots, wager = hand.game.spots, hand.game.side_bet
    words = f"{spots} × {hand.money(stake.amount)}" if spots > 1 else hand.money(stake.amount)
    if wager and stake.side:
        words += f", and {hand.money(stake.side)} on the {wager.name.lower()}"
    return words


def hand_name(hand: Hand, seat: int) -> str:
    """ "a pair of nines", or "a pair of nines, with ace high in front". Empty if not shown."""
    names = [made.name for made in verdicts.made(hand, seat)]
    return f"{names[0]}, with {names[1]} in front" if names[1:] else "".join(names)


def named_as(hand: Hand, seat: int) -> str:
    """The class that the table gave a hand which was not shown, if that mattered."""
    line = verdicts.standing(hand, seat).line if verdicts.told(hand, seat) else "high_card"
    return "" if line == "high_card" else TITLES[line]


def bank_words(hand: Hand) -> str:
    """What the bank has, as far as it is known: "Di has king high, and does not qualify"."""
    name = hand_name(hand, seats.bank(hand))
    qualifies = verdicts.bank_qualifies(hand) if verdicts.qualifier(hand) else None
    parts = [f"has {name}"] if name else []
    parts += [] if qualifies is None else ["qualifies" if qualifies else "does not qualify"]
    return f"{sentence(seats.bank_name(hand))} {', and '.join(parts)}" if parts else ""


def payouts(hand: Hand, result: Result) -> list[tuple[int, str, str]]:
    """For each player who staked: the seat, what it came to, and why."""
    said = []
    for pot in result.pots:
        seat = pot.seats[0]
        net, name = result.net_with_debts[seat], hand_name(hand, seat) or named_as(hand, seat)
        came = f"{'wins' if net > 0 else 'loses'} {hand.money(abs(net))}" if net else "breaks even"
        holding = f" with {name}" if name else ""
        why = " ".join(award.why for award in pot.awards)
        said.append((seat, f"{hand.name(seat)} {came}{holding}.", why))
    return said


def _result_lines(hand: Hand, result: Result) -> list[Announcement]:
    said = []
    if bank := bank_words(hand):
        said.append(Announcement(f"{bank}.", winner=True, kind="bank_hand"))
    for seat, headline, why in payouts(hand, result):
        net = result.net_with_debts[seat]
        amounts = (abs(net),) if net else ()
        said.append(Announcement(headline, winner=net > 0, kind="payout", amounts=amounts))
        said.append(Announcement(why, spoken=False, kind="reason"))
    return [*said, *hand.closing_notes]


def _choice(before: Hand, event: Choose) -> Clause:
    name, stake = before.name(event.seat), seats.stake_of(before, event.seat).amount
    if event.choice == "raise":
        raised = stake * getattr(before.task.step, "raises", 0)
        return Clause(f"{name} raises {before.money(raised)}", (raised,))
    if event.choice == "pull":
        return Clause(f"{name} takes back {before.money(stake)}", (stake,))
    words = {"fold": "folds", "ride": "lets it ride", "set": "is set"}
    return Clause(f"{name} {words.get(event.choice, f'has {event.choice} in front')}")


def _outcome(before: Hand, event: BankOutcome) -> str:
    if event.seat == seats.bank(before):
        return f"The bank {'does not qualify' if event.verdict == 'unqualified' else 'qualifies'}"
    name, title = before.name(event.seat), TITLES[event.line]
    if event.verdict == "unqualified" or not before.game.bank_plays:
        return f"{name} has {'nothing that pays extra' if event.line == 'high_card' else title}"
    verb = {"win": "beats the bank", "lose": "loses to the bank", "push": "pushes"}[event.verdict]
    return f"{name} {verb}" if event.line == "high_card" else f"{name} {verb}, holding {title}"
