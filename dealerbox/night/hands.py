"""What a hand does to the evening. Stacks move once, at its end, by the result's `net`."""

from msgspec.structs import replace

from dealerbox.games.format import MOST_SEATS
from dealerbox.hand.result import Result
from dealerbox.hand.setup import Player, Setup
from dealerbox.night.dealing import blinds_for, check_may_deal
from dealerbox.night.events import Begin, End
from dealerbox.night.ledger import post, post_play, shares
from dealerbox.night.rotation import between
from dealerbox.night.state import Guest, Line, Live, Night
from dealerbox.refusal import Refusal

MOST_RECENT_CALLS = 12


def begin(night: Night, event: Begin) -> Night:
    check_may_deal(night, event.call)
    _check_setup(night, event.setup)
    players = {p.chair: p.name for p in event.setup.players if p.chair}
    blinds, last = blinds_for(night, players), night.blinds
    live = Live(event, night.dealer or min(players), blinds)
    if blinds and last and event.setup.game.forced == "blinds":
        away = {chair: guest.name for chair, guest in night.seated.items() if not guest.ready}
        big = tuple(name for chair, name in away.items() if between(chair, last.big, blinds.big))
        small = tuple(name for chair, name in away.items() if chair == blinds.small)
        live = replace(live, missed_big=big, missed_small=big + small)
    calls = (event.call, *[call for call in night.recent_calls if call != event.call])
    if jackpot := event.setup.game.jackpot:
        night = replace(night, jackpots=tuple(({jackpot: 0} | dict(night.jackpots)).items()))
    return replace(
        night,
        live=live,
        recent_calls=calls[:MOST_RECENT_CALLS],
        jokers_in=event.setup.game.jokers,
        straight_flushes=(),
    )


def _check_setup(night: Night, setup: Setup) -> None:
    seated, players = night.seated, [player for player in setup.players if player.chair]
    if not players or len({player.chair for player in players}) < len(players):
        raise Refusal("A hand needs players, each in a seat of their own.")
    for player in players:
        guest = seated.get(player.chair)
        if guest is None or guest.name != player.name:
            raise Refusal(f"{player.name} is not in seat {player.chair}.")
        if player.stack - player.credit != guest.chips:
            raise Refusal(f"{guest.name} now has {night.money(guest.chips)}. Call the game again.")
    if setup.carried != night.carry:
        raise Refusal(f"The carried pot is now {night.money(night.carry)}. Call the game again.")


def end(night: Night, event: End) -> Night:
    live, result = night.live, event.result
    if live is None:
        raise Refusal("No hand is being played.")
    setup = live.begin.setup
    night = post_play(night, _lines(night, setup, result))
    again = result.again or result.void or result.carry > 0
    night = replace(night, live=None, must_call=live.begin.call if again else None)
    if result.void:
        return replace(night, deal_at=live.dealer)
    night = replace(
        night,
        hands=night.hands + 1,
        guests=_played(night, setup, result),
        carry_players=tuple(p.name for p in setup.players if p.chair and result.carry),
        straight_flushes=_straight_flushes(setup, result),
        blinds_played=night.blinds_played or setup.game.forced == "blinds",
    )
    for player, (stake, side) in zip(setup.players, result.stakes, strict=False):
        if stake:
            night = night.with_guest(night.guest(player.name), last_stake=stake, last_side=side)
    if any(player.credit for player in setup.players):
        night = _debts(night, setup, result)
    if again and not setup.game.losers_match and setup.rules.passed_out == "same":
        return replace(night, deal_at=live.dealer)
    return _pass_the_deal(night, live)


def _lines(night: Night, setup: Setup, result: Result) -> list[Line]:
    if len(result.net) != len(setup.players) or result.carry < 0:
        raise Refusal("That result is not for the hand being played.")
    lines, jackpots = [Line("carry", result.carry - setup.carried)], dict(night.jackpots)
    for player, net in zip(setup.players, result.net, strict=True):
        if player.chair:
            line, means = Line("chips", net, player.name), player.stack
        elif player.name in jackpots:
            line, means = Line("jackpot", net, player.name), jackpots[player.name]
        else:
            line, means = Line("house", net), abs(net)
        if -net > means:
            raise Refusal(f"{player.name} cannot lose more than {night.money(means)}.")
        lines.append(line)
    return lines


def _played(night: Night, setup: Setup, result: Result) -> tuple[Guest, ...]:
    players = {player.name: player for player in setup.players if player.chair}

    def after(guest: Guest, player: Player) -> Guest:
        guest = replace(guest, hands=guest.hands + 1, estimated=guest.estimated or result.estimated)
        if setup.game.forced != "blinds" or not (guest.owes_big or guest.owes_small):
            return guest
        # The small blind's seat posts nothing extra, so a missed big blind is still owed.
        owes = guest.owes_big and max(player.blind, player.post) < setup.stakes.big_blind
        return replace(guest, owes_big=owes, owes_small=False, waits_for_big=False)

    return tuple([after(g, players[g.name]) if g.name in players else g for g in night.guests])


def _straight_flushes(setup: Setup, result: Result) -> tuple[str, ...]:
    holders = [
        setup.players[holding.seat]
        for holding in result.holdings
        if holding.kind == "straight_flush" and holding.natural and len(holding.cards) == 5
    ]
    return tuple(dict.fromkeys(player.name for player in holders if player.chair))


def _debts(night: Night, setup: Setup, result: Result) -> Night:
    """Chips pulled from the pot never existed, so the winners get a debt in their place."""
    gains = {
        p.name: net for p, net in zip(setup.players, result.net, strict=True) if p.chair and net > 0
    }
    for guest in [guest for guest in night.guests if guest.chips < 0]:
        debt = -guest.chips
        for claims in _last_pot_winners(setup, result, guest.name), gains:
            room = {name: max(0, min(won, night.guest(name).chips)) for name, won in claims.items()}
            to_winners = min(debt, sum(room.values()))
            parts = shares(to_winners, list(room.values()), setup.stakes.chip) if to_winners else []
            for winner, share in zip(room, parts, strict=False):
                if part := min(share, room[winner]):
                    night = _owe(night, guest.name, winner, part)
                    gains[winner] = gains.get(winner, 0) - part
                    debt -= part
        night = night.with_guest(
            guest, pocket=max(0, guest.pocket + guest.chips), bought=guest.bought + debt
        )
        if debt:  # it went into a carried pot or to the house, so real chips have to stand for it
            text = f"{guest.name} owes the cash box {night.money(debt)}, pulled from the pot"
            lines = Line("chips", debt, guest.name), Line("due", -debt, guest.name)
            night = post(night, "debt", text, *lines)
    return night


def _last_pot_winners(setup: Setup, result: Result, debtor: str) -> dict[str, int]:
    """Pulled chips go in last, so a side pot that the debtor played for is the one left short."""
    won: dict[str, int] = {}
    side_pots = () if setup.game.banked else result.pots[1:]
    played = [pot for pot in side_pots if debtor in (setup.players[n].name for n in pot.seats)]
    for award in played[-1].awards if played else ():
        name = setup.players[award.seat].name
        won[name] = won.get(name, 0) + award.amount
    return won


def _owe(night: Night, debtor: str, winner: str, amount: int) -> Night:
    return post(
        night,
        "debt",
        f"{debtor} owes {winner} {night.money(amount)}, pulled from the pot",
        Line("chips", amount, debtor),
        Line("due", -amount, debtor),
        Line("chips", -amount, winner),
        Line("due", amount, winner),
    )


def _pass_the_deal(night: Night, live: Live) -> Night:
    blinds = live.blinds if night.dead_button else None
    for name in live.missed_small if blinds else ():
        guest = night.guest(name)
        owes_big = guest.owes_big or name in live.missed_big
        night = night.with_guest(guest, owes_small=True, owes_big=owes_big)
    return replace(
        night,
        deal_at=live.dealer % MOST_SEATS + 1,
        blinds=blinds,
        last_big=_big_blind(live),
        hands_left=night.hands_left and night.hands_left - 1,
    )


def _big_blind(live: Live) -> str:
    setup = live.begin.setup
    if live.blinds:
        return next(player.name for player in setup.players if player.chair == live.blinds.big)
    if setup.game.forced != "blinds":
        return ""
    if len(setup.players) <= 2:
        return setup.players[0].name
    return setup.players[1 if setup.rules.blinds_from == "left" else -1].name
