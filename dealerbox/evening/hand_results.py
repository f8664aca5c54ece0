"""What a hand does to the evening. Stacks move once, at its end, by the result's `net`."""

from msgspec.structs import replace

from dealerbox.evening.events import Begin, End
from dealerbox.evening.ledger import post, post_play, shares
from dealerbox.evening.next_deal import blinds_for, check_may_deal
from dealerbox.evening.state import Evening, Guest, LedgerLine, LiveHand
from dealerbox.games.format import MOST_SEATS
from dealerbox.hand.result import Result
from dealerbox.hand.setup import Player, Setup
from dealerbox.refusal import Refusal
from dealerbox.seating.rotation import between

MOST_RECENT_CALLS = 12


def begin(evening: Evening, event: Begin) -> Evening:
    check_may_deal(evening, event.call)
    _check_setup(evening, event.setup)
    players = {p.chair: p.name for p in event.setup.players if p.chair}
    blinds, last = blinds_for(evening, players), evening.blinds
    live = LiveHand(event, evening.dealer or min(players), blinds)
    if blinds and last and event.setup.game.forced == "blinds":
        away = {chair: guest.name for chair, guest in evening.seated.items() if not guest.ready}
        big = tuple(name for chair, name in away.items() if between(chair, last.big, blinds.big))
        small = tuple(name for chair, name in away.items() if chair == blinds.small)
        live = replace(live, missed_big=big, missed_small=big + small)
    calls = (event.call, *[call for call in evening.recent_calls if call != event.call])
    if jackpot := event.setup.game.jackpot:
        evening = replace(evening, jackpots=tuple(({jackpot: 0} | dict(evening.jackpots)).items()))
    return replace(
        evening,
        live=live,
        recent_calls=calls[:MOST_RECENT_CALLS],
        jokers_in=event.setup.game.jokers,
        straight_flushes=(),
    )


def _check_setup(evening: Evening, setup: Setup) -> None:
    seated, players = evening.seated, [player for player in setup.players if player.chair]
    if not players or len({player.chair for player in players}) < len(players):
        raise Refusal("A hand needs players, each in a seat of their own.")
    for player in players:
        guest = seated.get(player.chair)
        if guest is None or guest.name != player.name:
            raise Refusal(f"{player.name} is not in seat {player.chair}.")
        if player.stack - player.credit != guest.chips:
            raise Refusal(
                f"{guest.name} now has {evening.money(guest.chips)}. Call the game again."
            )
    if setup.carried != evening.carry:
        raise Refusal(
            f"The carried pot is now {evening.money(evening.carry)}. Call the game again."
        )


def end(evening: Evening, event: End) -> Evening:
    live, result = evening.live, event.result
    if live is None:
        raise Refusal("No hand is being played.")
    setup = live.begin.setup
    evening = post_play(evening, _lines(evening, setup, result))
    again = result.again or result.void or result.carry > 0
    evening = replace(evening, live=None, must_call=live.begin.call if again else None)
    if result.void:
        return replace(evening, deal_at=live.dealer)
    evening = replace(
        evening,
        hands=evening.hands + 1,
        guests=_played(evening, setup, result),
        carry_players=tuple(p.name for p in setup.players if p.chair and result.carry),
        straight_flushes=_straight_flushes(setup, result),
        blinds_played=evening.blinds_played or setup.game.forced == "blinds",
    )
    for player, (stake, side) in zip(setup.players, result.stakes, strict=False):
        if stake:
            evening = evening.with_guest(
                evening.guest(player.name), last_stake=stake, last_side=side
            )
    if any(player.credit for player in setup.players):
        evening = _debts(evening, setup, result)
    if again and not setup.game.losers_match and setup.rules.passed_out == "same":
        return replace(evening, deal_at=live.dealer)
    return _pass_the_deal(evening, live)


def _lines(evening: Evening, setup: Setup, result: Result) -> list[LedgerLine]:
    if len(result.net) != len(setup.players) or result.carry < 0:
        raise Refusal("That result is not for the hand being played.")
    lines, jackpots = [LedgerLine("carry", result.carry - setup.carried)], dict(evening.jackpots)
    for player, net in zip(setup.players, result.net, strict=True):
        if player.chair:
            line, means = LedgerLine("chips", net, player.name), player.stack
        elif player.name in jackpots:
            line, means = LedgerLine("jackpot", net, player.name), jackpots[player.name]
        else:
            line, means = LedgerLine("house", net), abs(net)
        if -net > means:
            raise Refusal(f"{player.name} cannot lose more than {evening.money(means)}.")
        lines.append(line)
    return lines


def _played(evening: Evening, setup: Setup, result: Result) -> tuple[Guest, ...]:
    players = {player.name: player for player in setup.players if player.chair}

    def after(guest: Guest, player: Player) -> Guest:
        guest = replace(guest, hands=guest.hands + 1, estimated=guest.estimated or result.estimated)
        if setup.game.forced != "blinds" or not (guest.owes_big or guest.owes_small):
            return guest
        # The small blind's seat posts nothing extra, so a missed big blind is still owed.
        owes = guest.owes_big and max(player.blind, player.post) < setup.stakes.big_blind
        return replace(guest, owes_big=owes, owes_small=False, waits_for_big=False)

    return tuple([after(g, players[g.name]) if g.name in players else g for g in evening.guests])


def _straight_flushes(setup: Setup, result: Result) -> tuple[str, ...]:
    holders = [
        setup.players[holding.seat]
        for holding in result.holdings
        if holding.kind == "straight_flush" and holding.natural and len(holding.cards) == 5
    ]
    return tuple(dict.fromkeys(player.name for player in holders if player.chair))


def _debts(evening: Evening, setup: Setup, result: Result) -> Evening:
    """Chips pulled from the pot never existed, so the winners get a debt in their place."""
    gains = {
        p.name: net for p, net in zip(setup.players, result.net, strict=True) if p.chair and net > 0
    }
    for guest in [guest for guest in evening.guests if guest.chips < 0]:
        debt = -guest.chips
        for claims in _last_pot_winners(setup, result, guest.name), gains:
            room = {
                name: max(0, min(won, evening.guest(name).chips)) for name, won in claims.items()
            }
            to_winners = min(debt, sum(room.values()))
            parts = shares(to_winners, list(room.values()), setup.stakes.chip) if to_winners else []
            for winner, share in zip(room, parts, strict=False):
                if part := min(share, room[winner]):
                    evening = _owe(evening, guest.name, winner, part)
                    gains[winner] = gains.get(winner, 0) - part
                    debt -= part
        evening = evening.with_guest(
            guest, pocket=max(0, guest.pocket + guest.chips), bought=guest.bought + debt
        )
        if debt:  # it went into a carried pot or to the house, so real chips have to stand for it
            text = f"{guest.name} owes the cash box {evening.money(debt)}, pulled from the pot"
            lines = LedgerLine("chips", debt, guest.name), LedgerLine("due", -debt, guest.name)
            evening = post(evening, "debt", text, *lines)
    return evening


def _last_pot_winners(setup: Setup, result: Result, debtor: str) -> dict[str, int]:
    """Pulled chips go in last, so a side pot that the debtor played for is the one left short."""
    won: dict[str, int] = {}
    side_pots = () if setup.game.banked else result.pots[1:]
    played = [pot for pot in side_pots if debtor in (setup.players[n].name for n in pot.seats)]
    for award in played[-1].awards if played else ():
        name = setup.players[award.seat].name
        won[name] = won.get(name, 0) + award.amount
    return won


def _owe(evening: Evening, debtor: str, winner: str, amount: int) -> Evening:
    return post(
        evening,
        "debt",
        f"{debtor} owes {winner} {evening.money(amount)}, pulled from the pot",
        LedgerLine("chips", amount, debtor),
        LedgerLine("due", -amount, debtor),
        LedgerLine("chips", -amount, winner),
        LedgerLine("due", amount, winner),
    )


def _pass_the_deal(evening: Evening, live: LiveHand) -> Evening:
    blinds = live.blinds if evening.dead_button else None
    for name in live.missed_small if blinds else ():
        guest = evening.guest(name)
        owes_big = guest.owes_big or name in live.missed_big
        evening = evening.with_guest(guest, owes_small=True, owes_big=owes_big)
    return replace(
        evening,
        deal_at=live.dealer % MOST_SEATS + 1,
        blinds=blinds,
        last_big=_big_blind(live),
        hands_left=evening.hands_left and evening.hands_left - 1,
    )


def _big_blind(live: LiveHand) -> str:
    setup = live.begin.setup
    if live.blinds:
        return next(player.name for player in setup.players if player.chair == live.blinds.big)
    if setup.game.forced != "blinds":
        return ""
    if len(setup.players) <= 2:
        return setup.players[0].name
    return setup.players[1 if setup.rules.blinds_from == "left" else -1].name
