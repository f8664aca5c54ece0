"""A hand against the bank in a dealer's words. It reads only the hand, so nothing hidden."""

from dealerbox.bank import seats, verdicts
from dealerbox.games.pay_lines import TITLES
from dealerbox.hand.events import BankOutcome, Choose, Event, Stake
from dealerbox.hand.result import Result
from dealerbox.hand.state import Hand
from dealerbox.words import sentence


def describe_event(before: Hand, event: Event) -> str:
    """Without a full stop. Empty for an event that is told as it is in poker."""
    match event:
        case Stake(amount=0):
            return f"{before.name(event.seat)} sits this one out"
        case Stake():
            return f"{before.name(event.seat)} stakes {stake_words(before, event)}"
        case Choose():
            return f"{before.name(event.seat)} {_choice(before, event)}"
        case BankOutcome():
            return _outcome(before, event)
    return ""


def stake_words(hand: Hand, stake: Stake) -> str:
    """ "5, and 1 on the progressive"."""
    spots, wager = hand.game.spots, hand.game.side_bet
    side = f", and {hand.money(stake.side)} on the {wager.name.lower()}" if wager else ""
    return f"{spots} × " * (spots > 1) + hand.money(stake.amount) + side * bool(stake.side)


def hand_name(hand: Hand, seat: int) -> str:
    """ "a pair of nines", or "a pair of nines, with ace high in front". Empty if not shown."""
    names = [made.name for made in verdicts.made(hand, seat)]
    return f"{names[0]}, with {names[1]} in front" if names[1:] else "".join(names)


def named_as(hand: Hand, seat: int) -> str:
    """The class that the table gave a hand which was not shown, if that mattered."""
    line = verdicts.standing(hand, seat).line if verdicts.told(hand, seat) else "high_card"
    return TITLES[line] * (line != "high_card")


def bank_words(hand: Hand) -> str:
    """What the bank has, as far as it is known: "Di has king high, and does not qualify"."""
    name = hand_name(hand, seats.bank(hand))
    qualifies = verdicts.bank_qualifies(hand) if verdicts.qualifier(hand) else None
    parts = [f"has {name}"] * bool(name)
    parts += [] if qualifies is None else ["qualifies" if qualifies else "does not qualify"]
    return f"{sentence(seats.bank_name(hand))} {', and '.join(parts)}" if parts else ""


def payouts(hand: Hand, result: Result) -> list[tuple[int, str, str]]:
    """For each player who staked: the seat, what it came to, and why."""
    told = []
    for pot in result.pots:
        seat = pot.seats[0]
        net, name = result.net[seat], hand_name(hand, seat) or named_as(hand, seat)
        came = f"{'wins' if net > 0 else 'loses'} {hand.money(abs(net))}" if net else "breaks even"
        headline = f"{hand.name(seat)} {came}" + f" with {name}" * bool(name)
        told.append((seat, f"{headline}.", " ".join(award.why for award in pot.awards)))
    return told


def _choice(before: Hand, event: Choose) -> str:
    stake = seats.stake_of(before, event.seat).amount
    raised = stake * getattr(before.task.step, "raises", 0)
    words = {
        "fold": "folds",
        "raise": f"raises {before.money(raised)}",
        "pull": f"takes back {before.money(stake)}",
        "ride": "lets it ride",
        "set": "is set",
    }
    return words.get(event.choice, f"has {event.choice} in front")


def _outcome(before: Hand, event: BankOutcome) -> str:
    if event.seat == seats.bank(before):
        return f"The bank {'does not qualify' if event.verdict == 'unqualified' else 'qualifies'}"
    name, title = before.name(event.seat), TITLES[event.line]
    if event.verdict == "unqualified" or not before.game.bank_plays:
        return f"{name} has {'nothing that pays extra' if event.line == 'high_card' else title}"
    verb = {"win": "beats the bank", "lose": "loses to the bank", "push": "pushes"}[event.verdict]
    return f"{name} {verb}" + f", holding {title}" * (event.line != "high_card")
