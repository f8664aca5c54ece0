"""One short line for each event, for the log and for the Undo button."""

from msgspec.structs import asdict, replace

from dealerbox.evening import events as e
from dealerbox.evening.chips import amount_counted
from dealerbox.evening.engine import after_waiting, apply, must_wait
from dealerbox.evening.names import clean_name
from dealerbox.evening.state import Evening
from dealerbox.games.house_rules import PRESETS
from dealerbox.games.house_switches import SWITCHES
from dealerbox.hand.result import Result
from dealerbox.hand.setup import Setup
from dealerbox.words import counted, listed


def describe(evening: Evening, event: e.EveningEvent) -> str:
    """What an event does to the evening as it was before it. `apply` must accept the event."""
    if must_wait(evening, event):
        return f"{_line(after_waiting(evening), event)} (after this hand)"
    return _line(evening, event)


def waiting_lines(evening: Evening) -> tuple[str, ...]:
    """What will happen when the live hand ends."""
    lines, table = [], after_waiting(replace(evening, waiting=()))
    for event in evening.waiting:
        lines.append(_line(table, event))
        table = apply(table, event)
    return tuple(lines)


def latest_debts(evening: Evening) -> tuple[str, ...]:
    """What was pulled from the pot and lost in the last hand that counted."""
    debts = [entry for entry in evening.entries if entry.kind == "debt"]
    return tuple(f"{entry.text}." for entry in debts if entry.after_hands == evening.hands)


def _line(evening: Evening, event: e.EveningEvent) -> str:
    match event:
        case e.Begin():
            dealer = evening.seated.get(evening.dealer or 0)
            game = event.setup.game.name
            return f"{dealer.name} deals {game}" if dealer else f"{game} is dealt"
        case e.End() if evening.live:
            return ending(evening.live.begin.setup, event.result)
        case e.Arrive():
            name = guest.name if (guest := evening.find(event.name)) else clean_name(event.name)
            way = "owed" if event.owed else "cash"
            return f"{name} takes seat {event.chair} with {evening.money(event.buy_in)}, {way}"
        case e.CashOut() if evening.guest(event.name).chair is not None:
            amount = amount_counted(evening, event.amount, event.colours)
            worth = "" if amount is None else f" {evening.money(amount)}"
            return f"{evening.guest(event.name).name} cashes out{worth}"
        case e.SitOut() | e.SitIn() | e.ChangeSeat() | e.SetHost() | e.SetDealer() | e.SetPocket():
            return f"{evening.guest(event.name).name} {_doing(evening, event)}"
    return _setting(evening, event) or apply(evening, event).entries[-1].text


def _doing(evening: Evening, event: e.EveningEvent) -> str:
    match event:
        case e.SitOut():
            return "sits out"
        case e.SitIn():
            return "waits for the big blind" if event.wait else "is back in"
        case e.ChangeSeat():
            other = evening.seated.get(event.chair)
            return f"swaps seats with {other.name}" if other else f"moves to seat {event.chair}"
        case e.SetPocket():
            return f"may pull up to {evening.money(event.amount)}"
    return "is the host" if isinstance(event, e.SetHost) else "takes the deal"


def _setting(evening: Evening, event: e.EveningEvent) -> str:
    """Empty for the events that the ledger has words for."""
    match event:
        case e.SetHouse():
            return _house(evening, event)
        case e.SetStakes():
            stakes, money = event.stakes, event.stakes.currency.text
            blinds = f"{money(stakes.small_blind)}/{money(stakes.big_blind)}"
            return f"Stakes: ante {money(stakes.ante)}, blinds {blinds}"
        case e.SetColours():
            chips = (f"{clean_name(c.name)} {evening.money(c.value)}" for c in event.colours)
            return f"Chips: {listed(chips) or 'no colours'}"
        case e.SetMinimum():
            return f"Minimum buy-in: {evening.money(event.buy_in) if event.buy_in else 'none'}"
        case e.FreeCall():
            return "The dealer may call another game"
        case e.LastOrbit():
            return "Last orbit" if event.on else "The last orbit is called off"
        case e.CloseEvening():
            return "The evening is closed"
    return ""


def _house(evening: Evening, event: e.SetHouse) -> str:
    now, before = asdict(event.rules), asdict(evening.rules)
    changed = [key for key in now if now[key] != before[key]]
    if event.preset == evening.preset and len(changed) == 1:
        switch = SWITCHES[changed[0]]
        return f"{switch.title}: {switch.choice(now[switch.key]).words}"
    base = asdict(PRESETS.get(event.preset, event.rules))
    changes = sum(now[key] != base[key] for key in now)
    return f"House rules: {event.preset}" + f", with {counted(changes, 'change')}" * bool(changes)


def ending(setup: Setup, result: Result) -> str:
    if result.void:
        return "The hand is void"
    money = setup.stakes.currency.text
    if setup.game.banked:
        nets = [
            f"{player.name} {'wins' if net > 0 else 'loses'} {money(abs(net))}"
            for player, net in zip(setup.players, result.net, strict=True)
            if net and player.chair
        ]
        return listed(nets) or "Nobody wins or loses"
    wins = [
        f"{player.name} wins {money(won)}"
        for player, won in zip(setup.players, result.won, strict=False)
        if won
    ]
    wins += [f"{money(result.carry)} is carried over"] * bool(result.carry)
    return listed(wins) or "The hand ends"
