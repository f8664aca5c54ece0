"""A hand told as a dealer would call it. It reads only the hand, so it says nothing hidden."""

from dealerbox.bank import narration
from dealerbox.cards import UNKNOWN, card_name, spell
from dealerbox.games.format import DealStep
from dealerbox.hand import events as ev
from dealerbox.hand.announcement import Announcement
from dealerbox.hand.events import Event
from dealerbox.hand.result import Award, Result
from dealerbox.hand.state import Hand
from dealerbox.poker import limits, pots, reasons
from dealerbox.words import listed, sentence


def describe_event(before: Hand, event: Event) -> str:
    """What was done, without a full stop: "Ann calls 40". Empty for a card dealt face down."""
    if before.game.banked and (done := narration.describe_event(before, event)):
        return done
    seat = getattr(event, "seat", None)
    name = "The board" if seat is None else before.name(seat)
    match event:
        case ev.Call() | ev.Raise() | ev.BringIn():
            return f"{name} {_wager(before, event)}"
        case ev.Fold() | ev.Muck():
            return f"{name} {'folds' if isinstance(event, ev.Fold) else 'mucks'}"
        case ev.Deal():
            known = [card for card in event.cards if card != UNKNOWN]
            return f"{name} gets {spell(known)}" if known else ""
        case ev.Identify():
            return f"{name} has {event.card}"
        case ev.TurnUp():
            return f"{name} turns up {'a card' if event.card == UNKNOWN else event.card}"
        case ev.Discard():
            verb = "draws" if getattr(before.task.step, "replace", False) else "throws away"
            return f"{name} {verb} {len(event.cards)}" if event.cards else f"{name} stands pat"
        case ev.Choose():
            return f"{name} {_choice(before, event)}"
        case ev.Show():
            return f"{name} shows {spell(event.cards)}"
        case ev.Claim():
            return f"{name} claims {event.kind.replace('_', ' ')}"
        case ev.Opens():
            return f"{name} starts"
    return _describe_table_event(before, event, name)


def _describe_table_event(before: Hand, event: Event, name: str) -> str:
    match event:
        case ev.Pass():
            return "The cards are passed"
        case ev.RunTwice():
            return "They run it twice"
        case ev.Wins():
            share = reasons.share_words(before, event.share)
            who = listed(map(before.name, event.seats)) or "Nobody"
            return f"{who} {'are' if event.seats[1:] else 'is'} named for {share or 'the pot'}"
        case ev.FinishByHand():
            return "Straight to the showdown"
        case ev.SetPot():
            return f"The pot is set to {before.money(event.amount)}"
        case ev.Kill():
            return f"{name}'s hand is dead" if event.dead else f"{name} folds out of turn"
        case ev.ActEarly():
            return f"{before.name(event.action.seat)} acts out of turn"
        case ev.Expose():
            return f"{name}'s door card is {card_name(event.card)}"
        case ev.Replace():
            return "A card goes back" if event.seat is None else f"{name} gets a fresh card"
        case ev.Dispute():
            return "The payout is taken back"
    return ""  # a note says it


def _wager(before: Hand, event: ev.Call | ev.Raise | ev.BringIn) -> str:
    round = before.round
    assert round
    seat = before.seats[event.seat]
    if isinstance(event, ev.Raise):
        verb = {"bet": "bets", "complete": "completes to", "raise": "raises to"}
        chips = event.to - seat.bet
        text = f"{verb[limits.verb(round)]} {before.money(event.to)}"
    else:
        chips = limits.to_call(before, round, event.seat)
        text = "brings it in for" if isinstance(event, ev.BringIn) else "calls"
        text = f"{text} {before.money(chips)}" if chips else "checks"
    return text + ", all-in" * (chips == seat.stack)


def _choice(before: Hand, event: ev.Choose) -> str:
    words = {"pay": "pays", "fold": "folds", "decline": "takes no card"}
    return words.get(event.choice, "has chosen")  # the rest are secret until everyone has


def opening_lines(hand: Hand) -> list[Announcement]:
    """What is wild, and who has posted what, before the first card."""
    told = [Announcement(f"{wild}.") for wild in [reasons.wild_cards(hand)] if wild]
    told += [
        Announcement(f"{hand.name(-1)} is the bank."),
        *map(Announcement, hand.notes),
    ] * hand.game.banked
    antes = {seat.ante for seat in hand.seats}
    if len(antes) == 1 and (ante := antes.pop()):
        told.append(Announcement(f"Everyone antes {hand.money(ante)}."))
    for number, seat in enumerate(hand.seats):
        posts = [f"antes {hand.money(seat.ante)}"] * bool(seat.ante and len(antes) > 1)
        posts += [f"posts {hand.money(seat.bet + seat.dead)}"] * bool(seat.bet + seat.dead)
        told += [Announcement(f"{hand.name(number)} {listed(posts)}.")] * bool(posts)
    return told


def lines(before: Hand, event: Event, after: Hand) -> list[Announcement]:
    """The deed, and whatever came of it."""
    done = describe_event(before, event)
    about_cards = isinstance(event, ev.Deal | ev.Identify | ev.TurnUp | ev.Show)
    told = [Announcement(f"{done}.", spoken=not about_cards)] if done else []
    if isinstance(event, ev.Deal) and _street_can_wait(before):
        told.insert(0, Announcement(f"{before.street}."))
    if isinstance(event, ev.Choose) and after.task is not before.task:
        told += _declarations(after) if done.endswith("has chosen") else []
    return told + _consequences(before, after)


def _street_can_wait(hand: Hand) -> bool:
    """With nobody left to bet, hands may be turned up first: the street is named as it is dealt."""
    step = hand.task.step
    if not isinstance(step, DealStep) or not step.street or hand.able()[1:]:
        return False
    if step.board:
        return hand.board_owed == step.board
    return all(hand.seats[seat].owed == step.faces for seat in hand.live())


def _consequences(before: Hand, after: Hand) -> list[Announcement]:
    told = [Announcement(note) for note in after.notes[len(before.notes) :]]
    told += [
        Announcement(f"{after.money(amount)} goes back to {after.name(seat)}.")
        for seat, amount in after.returned[len(before.returned) :]
    ]
    if after.result:
        return told + (_result_lines(after) if not before.result else [])
    if before.round and after.task is not before.task:
        told += _side_pots(before, after)
    if after.street != before.street and not _street_can_wait(after):
        told.append(Announcement(f"{after.street}."))
    if (wild := reasons.wild_cards(after)) != reasons.wild_cards(before):
        told.append(Announcement(f"{wild}.", winner=True))
    if after.round and not (before.round and before.round.opened is after.round.opened):
        why = reasons.why_starts(after, after.round)
        told += [Announcement(f"{why}.")] * bool(why)
    return told


def _result_lines(hand: Hand) -> list[Announcement]:
    assert hand.result
    if hand.game.banked:
        return _bank_lines(hand, hand.result)
    told = []
    for pot in reversed(hand.result.pots):  # the last side pot is paid first
        source = "" if len(hand.result.pots) == 1 else f" from {pots.spoken(pot.name)}"
        for award in pot.awards:
            told.append(Announcement(_won(hand, award, source), winner=True))
            note = award.holding.wild_note if award.holding else ""
            told.append(Announcement(award.why + f" {sentence(note)}." * bool(note), spoken=False))
    return told + [Announcement(note, winner=True) for note in hand.result.notes]


def _bank_lines(hand: Hand, result: Result) -> list[Announcement]:
    told = [Announcement(f"{bank}.", winner=True) for bank in [narration.bank_words(hand)] if bank]
    for seat, headline, why in narration.payouts(hand, result):
        told += [
            Announcement(headline, winner=result.net[seat] > 0),
            Announcement(why, spoken=False),
        ]
    return told + [Announcement(note, winner=True) for note in result.notes]


def _won(hand: Hand, award: Award, source: str) -> str:
    share = f" for {award.share}" if award.share else ""
    holding = f" with {award.holding.name}" if award.holding else ""
    return f"{hand.name(award.seat)} wins {hand.money(award.amount)}{source}{share}{holding}."


def _declarations(hand: Hand) -> list[Announcement]:
    said = [f"{hand.name(n)} {seat.choice}" for n, seat in enumerate(hand.seats) if seat.choice]
    return [Announcement(f"{listed(said)}.")]


def _side_pots(before: Hand, after: Hand) -> list[Announcement]:
    built = pots.build(after)
    newly = any(s.bet and not a.stack for s, a in zip(before.seats, after.seats, strict=True))
    if len(built) < 2 or not (newly or not before.rounds or len(built) > len(pots.build(before))):
        return []
    return [Announcement(recipe, to_do=True) for recipe in reasons.pot_recipes(after)]
