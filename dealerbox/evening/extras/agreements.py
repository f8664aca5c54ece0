"""Turning each extra on and off, and what the table is told of them."""

from typing import assert_never

from msgspec.structs import replace

from dealerbox.evening.amounts import Sentence, check_amount
from dealerbox.evening.events import Agreement, SetBombPots, SetBounty, SetKill, SetRotation
from dealerbox.evening.extras import kill_pots, schedule
from dealerbox.evening.state import Evening
from dealerbox.games.call import GameCall
from dealerbox.hand.setup import usual_bomb_ante
from dealerbox.refusal import Refusal
from dealerbox.words import counted


def set_bounty(evening: Evening, event: SetBounty) -> Evening:
    check_amount(event.amount, "The bounty")
    check_whole_chips(evening, event.amount, "A bounty")
    return replace(evening, extras=replace(evening.extras, bounty=event.amount))


def set_kill(evening: Evening, event: SetKill) -> Evening:
    if event.kill == "off":
        evening = replace(evening, guests=tuple(replace(g, wins_running=0) for g in evening.guests))
    return replace(evening, extras=replace(evening.extras, kill=event.kill))


def set_bomb_pots(evening: Evening, event: SetBombPots) -> Evening:
    if event.call and not event.call.bomb_pot:
        raise Refusal("The hand that comes each orbit must be a bomb pot.")
    if event.call:
        check_whole_chips(evening, event.call.bomb_ante, "An ante")
    extras = replace(evening.extras, bomb_pots=event.call, hands_to_bomb_pot=0)
    return replace(evening, extras=extras)


def set_rotation(evening: Evening, event: SetRotation) -> Evening:
    rotation = event.rotation
    if rotation and (len(rotation.games) < 2 or rotation.hands < 0):
        raise Refusal("A rotation needs two games or more, and at least a hand of each.")
    if rotation and any(call != schedule.repeatable(call) for _, call in rotation.games):
        raise Refusal("A straddle, a bomb pot or a second board cannot be a game of a rotation.")
    extras = replace(evening.extras, rotation=rotation, rotation_game=0, rotation_hands=0)
    return replace(evening, extras=extras)


def check_whole_chips(evening: Evening, amount: int, what: str) -> None:
    if amount % evening.stakes.chip:
        chip, money = evening.money(evening.stakes.chip), evening.money(amount)
        raise Refusal(f"{what} of {money} cannot be paid: the smallest chip is {chip}.")


def agreement_sentence(evening: Evening, event: Agreement) -> Sentence:
    match event:
        case SetBounty(amount):
            if not amount:
                return Sentence("The seven-deuce bounty is off")
            return _bounty(evening, amount)
        case SetKill(kill):
            return Sentence(
                "No more kill pots" if kill == "off" else f"Pots may have a {kill} kill"
            )
        case SetBombPots(call):
            if call is None:
                return Sentence("No more bomb pots each orbit")
            ante = _bomb_ante(evening, call)
            return Sentence(f"A bomb pot each orbit, for {evening.money(ante)}", (ante,))
        case SetRotation(rotation):
            if rotation is None:
                return Sentence("The rotation is over")
            length = counted(rotation.hands, "hand") if rotation.hands else "an orbit"
            return Sentence(f"{rotation.name}: {length} of each game")
    assert_never(event)


def news(evening: Evening) -> list[Sentence]:
    """What will make the next hand differ from the last. The voice says these as a hand ends."""
    extras, said = evening.extras, []
    if extras.bomb_pots and schedule.bomb_pot_due(evening):
        ante = _bomb_ante(evening, extras.bomb_pots)
        return [Sentence(f"Bomb pot next: everyone antes {evening.money(ante)}", (ante,))]
    if extras.rotation and not extras.rotation_hands and not evening.must_call:
        said.append(Sentence(f"The game is now {extras.rotation.games[extras.rotation_game][0]}"))
    if name := kill_pots.killer(evening):
        said.append(Sentence(f"{name} has the kill"))
    return said


def reminders(evening: Evening) -> list[str]:
    """What else stands agreed, for a screen to show between hands."""
    extras, lines = evening.extras, []
    if extras.rotation:
        left = counted(schedule.hands_left_of_game(evening), "hand")
        lines.append(f"{extras.rotation.name}: {left} to go")
    lines += [f"{g.name} has a leg up" for g in evening.guests if g.wins_running == 1 and g.ready]
    if extras.bounty:
        lines.append(_bounty(evening, extras.bounty).text)
    return [f"{line}." for line in lines]


def _bounty(evening: Evening, amount: int) -> Sentence:
    return Sentence(f"Seven-deuce wins {evening.money(amount)} from each", (amount,))


def _bomb_ante(evening: Evening, call: GameCall) -> int:
    return call.bomb_ante or usual_bomb_ante(evening.stakes)
