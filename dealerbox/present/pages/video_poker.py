"""Video poker for play credits: what the machine shows, and what each of its buttons does.

It has nothing to do with the evening, so it needs no frame. A page keeps a `Session`, which it
never looks into, and swaps it for the one that `press` or `toggle_hold` returns.
"""

from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.bank.best_hold import Hold, holds
from dealerbox.bank.video_poker import LINE_TITLES, MOST_COINS, TABLES, Machine, paying_line
from dealerbox.cards import Card, spell
from dealerbox.words import counted, sentence

ButtonId: TypeAlias = Literal["next_pay_table", "next_bet", "hint", "deal", "draw", "refill"]


class Session(Struct, frozen=True):
    machine: Machine
    advice: str = ""  # a hint, or a comment on the last draw


class MachineButton(Struct, frozen=True):
    id: ButtonId
    label: str
    enabled: bool = True


class PayRow(Struct, frozen=True):
    title: str
    pays: str
    made: bool  # the five cards on show make this hand


class MachineView(Struct, frozen=True):
    pay_table: tuple[PayRow, ...]
    cards: tuple[Card, ...]  # none before the first deal
    held: tuple[int, ...]  # places among the cards
    may_hold: bool  # the cards are dealt, and the draw is still to come
    message: str
    credits: str
    pay_table_button: MachineButton
    bet_button: MachineButton
    hint_button: MachineButton
    main_button: MachineButton


def new_session(seed: int) -> Session:
    return Session(Machine(seed))


def machine_view(session: Session) -> MachineView:
    machine = session.machine
    made = paying_line(machine.cards) if machine.cards else None
    return MachineView(
        pay_table=tuple(
            PayRow(sentence(LINE_TITLES[line]), f"{pays:,}", made=line == made)
            for line, pays in machine.pays.items()
        ),
        cards=machine.cards,
        held=tuple(sorted(machine.held)),
        may_hold=machine.drawing,
        message=_message(session),
        credits=counted(machine.credits, "credit"),
        pay_table_button=MachineButton("next_pay_table", f"Pays {machine.table}"),
        bet_button=MachineButton("next_bet", f"Bet {machine.coins}", enabled=not machine.drawing),
        hint_button=MachineButton("hint", "Hint", enabled=machine.drawing),
        main_button=_main_button(machine),
    )


def press(session: Session, button: ButtonId) -> Session:
    """The session after a button is pressed. It may be refused."""
    machine = session.machine
    match button:
        case "next_pay_table":
            names = list(TABLES)
            table = names[(names.index(machine.table) + 1) % len(names)]
            return Session(machine.set_up(coins=machine.coins, table=table))
        case "next_bet":
            coins = machine.coins % MOST_COINS + 1
            return Session(machine.set_up(coins=coins, table=machine.table))
        case "hint":
            best = holds(machine.cards, machine.pays)[0]
            return Session(machine.hold(best.places), f"Best: {_hold_words(machine, best)}.")
        case "deal":
            return Session(machine.deal())
        case "draw":
            return Session(machine.draw(), _comment_on_hold(machine))
        case "refill":
            return Session(machine.refill())


def toggle_hold(session: Session, place: int) -> Session:
    machine = session.machine
    return replace(session, machine=machine.hold(machine.held ^ {place}))


def _main_button(machine: Machine) -> MachineButton:
    if machine.drawing:
        return MachineButton("draw", "Draw")
    if machine.credits < machine.coins:
        return MachineButton("refill", "More credits")
    return MachineButton("deal", "Deal")


def _message(session: Session) -> str:
    machine = session.machine
    if machine.drawing:
        return session.advice or "Tap the cards to hold, then draw."
    if not machine.cards:
        return "Jacks or better: five cards, and one draw."
    line = sentence(LINE_TITLES[paying_line(machine.cards)])
    result = f"{line} pays {machine.won:,}." if machine.won else "No win."
    return f"{result} {session.advice}".strip()


def _comment_on_hold(machine: Machine) -> str:
    ranked = holds(machine.cards, machine.pays)
    best, own = ranked[0], next(hold for hold in ranked if hold.places == machine.held)
    if own.worth < best.worth:
        return f"Better: {_hold_words(machine, best)}, not {float(own.worth):.2f}."
    return "That was the best hold."


def _hold_words(machine: Machine, hold: Hold) -> str:
    kept = spell(machine.cards[place] for place in sorted(hold.places)) or "nothing"
    return f"hold {kept}, worth {float(hold.worth):.2f} on average"
