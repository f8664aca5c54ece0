"""What the start and the end of a hand do to the evening.

The evening sees nothing in between. At the end, the accounts take the result and the deal moves on.
"""

from msgspec.structs import replace

from dealerbox.evening.accounts import jackpots, winnings
from dealerbox.evening.events import Begin, End, FreeCall
from dealerbox.evening.extras import kill_pots, schedule
from dealerbox.evening.next_deal import check_may_deal
from dealerbox.evening.state import Evening, Guest
from dealerbox.games.call import GameCall
from dealerbox.hand.result import Result
from dealerbox.hand.setup import Setup
from dealerbox.refusal import Refusal
from dealerbox.seating import deals

MOST_RECENT_CALLS = 12


def begin(evening: Evening, event: Begin) -> Evening:
    check_may_deal(evening, event.call)
    _check_setup(evening, event.setup)
    game = event.setup.game
    names = {player.chair: player.name for player in event.setup.players if player.chair}
    seating = deals.start_hand(evening.seating, names, with_blinds=game.forced == "blinds")
    if game.jackpot:
        evening = jackpots.open_jackpot(evening, game.jackpot)
    return replace(
        evening.with_seating(seating, event),
        recent_calls=_with_call(evening.recent_calls, event.call)[:MOST_RECENT_CALLS],
        jokers_in=game.jokers,
        straight_flushes=(),
    )


def _with_call(recent: tuple[GameCall, ...], call: GameCall) -> tuple[GameCall, ...]:
    """After a one-off such as a bomb pot, the game before it is still the latest."""
    if schedule.is_one_off(call):
        return recent or (schedule.repeatable(call),)
    return call, *[other for other in recent if other != call]


def _check_setup(evening: Evening, setup: Setup) -> None:
    """Refuse a hand that was set up for a table that has changed since."""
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
    if setup.jackpot != (held := dict(evening.jackpots).get(setup.game.jackpot, 0)):
        raise Refusal(f"The jackpot is now {evening.money(held)}. Call the game again.")


def end(evening: Evening, event: End) -> Evening:
    if evening.live is None:
        raise Refusal("No hand is being played.")
    call, setup, result = evening.live.begin.call, evening.live.begin.setup, event.result
    again = result.again or result.void or result.carry > 0
    evening = winnings.post_result(evening, setup, result)
    if not result.void:  # a straddle is one player's choice, for one deal
        call = replace(call, straddle=False)
    evening = replace(evening, must_call=call if again else None)
    if result.void:
        return evening.with_seating(deals.void_hand(evening.seating))
    evening = winnings.post_debts(_count_the_hand(evening, setup, result), setup, result)
    # Where the losers match the pot, as in guts, a repeat is ordinary play and the deal moves on.
    # Not so in the last orbit, in which the repeat would use up the next dealer's last call.
    keeps_the_deal = not setup.game.losers_match and setup.rules.passed_out == "same"
    same_dealer = again and (keeps_the_deal or bool(evening.hands_left))
    seating = deals.finish_hand(evening.seating, _posted_blinds(setup), same_dealer=same_dealer)
    evening = kill_pots.after_hand(evening.with_seating(seating), setup, result)
    return evening if again else schedule.after_hand(evening, call)


def free_call(evening: Evening, event: FreeCall) -> Evening:
    if evening.must_call is None:
        raise Refusal("The dealer may already call any game.")
    return replace(evening, must_call=None)


def _count_the_hand(evening: Evening, setup: Setup, result: Result) -> Evening:
    """Note who played, and what the next hand needs to know of this one."""
    names = tuple(player.name for player in setup.players if player.chair)
    evening = replace(
        evening,
        hands=evening.hands + 1,
        guests=tuple([_played(g, result) if g.name in names else g for g in evening.guests]),
        carry_players=names if result.carry else (),
        straight_flushes=_straight_flushes(setup, result),
    )
    for player, (stake, side) in zip(setup.players, result.stakes, strict=False):
        if stake:
            guest = evening.guest(player.name)
            evening = evening.with_guest(guest, last_stake=stake, last_side=side)
    return evening


def _played(guest: Guest, result: Result) -> Guest:
    return replace(guest, hands=guest.hands + 1, estimated=guest.estimated or result.estimated)


def _straight_flushes(setup: Setup, result: Result) -> tuple[str, ...]:
    holders = [
        setup.players[holding.seat]
        for holding in result.holdings
        if holding.kind == "straight_flush" and holding.natural and len(holding.cards) == 5
    ]
    return tuple(dict.fromkeys(player.name for player in holders if player.chair))


def _posted_blinds(setup: Setup) -> deals.PostedBlinds | None:
    """The hand's blinds as seating wants to hear of them: by name, with no amounts."""
    if setup.game.forced != "blinds":
        return None
    players, big_blind = [p for p in setup.players if p.chair], setup.stakes.big_blind
    return deals.PostedBlinds(
        dealt_in=frozenset(player.name for player in players),
        big_blind=setup.players[_big_blind_seat(setup)].name,
        paid_big=frozenset(p.name for p in players if max(p.blind, p.post) >= big_blind),
    )


def _big_blind_seat(setup: Setup) -> int:
    """Under a moving button. The players start on the dealer's left and end with the dealer."""
    if len(setup.players) <= 2:
        return 0
    return 1 if setup.rules.blinds_from == "left" else -1
