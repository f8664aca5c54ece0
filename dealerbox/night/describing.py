"""One short line for each event, for the log and for the Undo button."""

from msgspec.structs import asdict, replace

from dealerbox.games.house import PRESETS
from dealerbox.games.switches import SWITCHES
from dealerbox.hand.result import Result
from dealerbox.hand.setup import Setup
from dealerbox.night import events as e
from dealerbox.night.chips import amount_counted
from dealerbox.night.engine import after_waiting, apply, must_wait
from dealerbox.night.names import clean_name
from dealerbox.night.state import Night
from dealerbox.words import counted, listed


def describe(night: Night, event: e.NightEvent) -> str:
    """What an event does to the evening as it was before it. `apply` must accept the event."""
    if must_wait(night, event):
        return f"{_line(after_waiting(night), event)} (after this hand)"
    return _line(night, event)


def waiting_lines(night: Night) -> tuple[str, ...]:
    """What will happen when the live hand ends."""
    lines, table = [], after_waiting(replace(night, waiting=()))
    for event in night.waiting:
        lines.append(_line(table, event))
        table = apply(table, event)
    return tuple(lines)


def latest_debts(night: Night) -> tuple[str, ...]:
    """What was pulled from the pot and lost in the last hand that counted."""
    debts = [entry for entry in night.entries if entry.kind == "debt"]
    return tuple(f"{entry.text}." for entry in debts if entry.after_hands == night.hands)


def _line(night: Night, event: e.NightEvent) -> str:
    match event:
        case e.Begin():
            dealer = night.seated.get(night.dealer or 0)
            game = event.setup.game.name
            return f"{dealer.name} deals {game}" if dealer else f"{game} is dealt"
        case e.End() if night.live:
            return ending(night.live.begin.setup, event.result)
        case e.Arrive():
            name = guest.name if (guest := night.find(event.name)) else clean_name(event.name)
            way = "owed" if event.owed else "cash"
            return f"{name} takes seat {event.chair} with {night.money(event.buy_in)}, {way}"
        case e.CashOut() if night.guest(event.name).chair is not None:
            amount = amount_counted(night, event.amount, event.colours)
            worth = "" if amount is None else f" {night.money(amount)}"
            return f"{night.guest(event.name).name} cashes out{worth}"
        case e.SitOut() | e.SitIn() | e.ChangeSeat() | e.SetHost() | e.SetDealer() | e.SetPocket():
            return f"{night.guest(event.name).name} {_doing(night, event)}"
    return _setting(night, event) or apply(night, event).entries[-1].text


def _doing(night: Night, event: e.NightEvent) -> str:
    match event:
        case e.SitOut():
            return "sits out"
        case e.SitIn():
            return "waits for the big blind" if event.wait else "is back in"
        case e.ChangeSeat():
            other = night.seated.get(event.chair)
            return f"swaps seats with {other.name}" if other else f"moves to seat {event.chair}"
        case e.SetPocket():
            return f"may pull up to {night.money(event.amount)}"
    return "is the host" if isinstance(event, e.SetHost) else "takes the deal"


def _setting(night: Night, event: e.NightEvent) -> str:
    """Empty for the events that the ledger has words for."""
    match event:
        case e.SetHouse():
            return _house(night, event)
        case e.SetStakes():
            stakes, money = event.stakes, event.stakes.currency.text
            blinds = f"{money(stakes.small_blind)}/{money(stakes.big_blind)}"
            return f"Stakes: ante {money(stakes.ante)}, blinds {blinds}"
        case e.SetColours():
            chips = (f"{clean_name(c.name)} {night.money(c.value)}" for c in event.colours)
            return f"Chips: {listed(chips) or 'no colours'}"
        case e.SetMinimum():
            return f"Minimum buy-in: {night.money(event.buy_in) if event.buy_in else 'none'}"
        case e.FreeCall():
            return "The dealer may call another game"
        case e.LastOrbit():
            return "Last orbit" if event.on else "The last orbit is called off"
        case e.CloseNight():
            return "The evening is closed"
    return ""


def _house(night: Night, event: e.SetHouse) -> str:
    now, before = asdict(event.rules), asdict(night.rules)
    changed = [key for key in now if now[key] != before[key]]
    if event.preset == night.preset and len(changed) == 1:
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
