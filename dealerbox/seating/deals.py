"""Starting a hand, and moving the deal and the blinds on after it.

Positions are fixed by `start_hand`, but nothing moves and no missed blind is owed until
`finish_hand`. So `void_hand` has nothing to take back.
"""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.refusal import Refusal
from dealerbox.seating.lineup import blinds_for
from dealerbox.seating.rotation import between, left_of
from dealerbox.seating.state import Deal, SeatedPlayer, Seating


class PostedBlinds(Struct, frozen=True):
    """What seating has to be told about a finished hand that had blinds."""

    dealt_in: frozenset[str]
    big_blind: str  # who had it
    paid_big: frozenset[str]  # who put in a whole big blind, in that position or as a post


def set_dealer(seating: Seating, name: str) -> Seating:
    """Start the deal afresh from this player, wherever the blinds had got to."""
    player = seating.player(name)
    if not player.ready:
        raise Refusal(f"{name} is not in the next hand, so cannot deal it.")
    return replace(seating, deal_at=player.chair, blinds=None, last_big="")


def set_button_rule(seating: Seating, *, dead_button: bool) -> Seating:
    """A moving button keeps no account of missed blinds, so changing to it forgives them all."""
    if dead_button:
        return replace(seating, dead_button=True)
    players = tuple(
        replace(player, owes_big=False, owes_small=False, waits_for_big=False)
        for player in seating.players
    )
    return replace(seating, dead_button=False, players=players, blinds=None)


def start_hand(seating: Seating, names: Mapping[int, str], *, with_blinds: bool) -> Seating:
    """Deal in these players, by chair, and note whom the blinds pass while they are away."""
    blinds, last = blinds_for(seating, names), seating.blinds
    deal = Deal(seating.dealer or min(names), blinds)
    if with_blinds and blinds and last:
        away = [player for player in seating.by_chair.values() if not player.ready]
        passed_by_big = tuple(p.name for p in away if between(p.chair, last.big, blinds.big))
        in_small_blind = tuple(p.name for p in away if p.chair == blinds.small)
        deal = replace(deal, missed_big=passed_by_big, missed_small=passed_by_big + in_small_blind)
    return replace(seating, deal=deal)


def void_hand(seating: Seating) -> Seating:
    """As if the hand had never been dealt: the same dealer and the same blinds come again."""
    return _keep_the_deal(seating, _live_deal(seating))


def finish_hand(
    seating: Seating, posted: PostedBlinds | None, *, same_dealer: bool = False
) -> Seating:
    """Move on after a hand that counted. `posted` is None if its game had no blinds."""
    deal = _live_deal(seating)
    if posted:
        players = tuple(_after_posting(player, posted) for player in seating.players)
        seating = replace(seating, players=players, blinds_played=True)
    seating = _with_newcomers(seating, deal, posted)
    if same_dealer:
        return _keep_the_deal(seating, deal)
    if seating.dead_button:
        seating = _charge_missed_blinds(seating, deal)
    return replace(
        seating,
        deal=None,
        deal_at=left_of(deal.dealer),
        blinds=deal.blinds if seating.dead_button else None,
        last_big=_big_blind(seating, deal, posted),
        hands_left=seating.hands_left - 1 if seating.hands_left else seating.hands_left,
    )


def _live_deal(seating: Seating) -> Deal:
    if seating.deal is None:
        raise Refusal("No hand is being played.")
    return seating.deal


def _keep_the_deal(seating: Seating, deal: Deal) -> Seating:
    return replace(seating, deal=None, deal_at=deal.dealer)


def _with_newcomers(seating: Seating, deal: Deal, posted: PostedBlinds | None) -> Seating:
    """Whoever missed this hand in a chair that the blinds have just passed is new to it."""
    big = seating.find(posted.big_blind) if posted else None

    def passed_over(player: SeatedPlayer) -> bool:
        if not posted or not big or player.name in posted.dealt_in:
            return False
        return between(player.chair, deal.dealer, big.chair)

    players = [replace(player, new_to_chair=passed_over(player)) for player in seating.players]
    return replace(seating, players=tuple(players))


def _after_posting(player: SeatedPlayer, posted: PostedBlinds) -> SeatedPlayer:
    """A player who came back in the small blind posted only that, so still owes a big blind."""
    if player.name not in posted.dealt_in or not player.owes_a_blind:
        return player
    owes_big = player.owes_big and player.name not in posted.paid_big
    return replace(player, owes_big=owes_big, owes_small=False, waits_for_big=False)


def _charge_missed_blinds(seating: Seating, deal: Deal) -> Seating:
    for name in deal.missed_small:
        seating = seating.with_player(name, owes_small=True)
    for name in deal.missed_big:
        seating = seating.with_player(name, owes_big=True)
    return seating


def _big_blind(seating: Seating, deal: Deal, posted: PostedBlinds | None) -> str:
    """Under a dead button somebody has the position even in a game where it is not posted."""
    if deal.blinds:
        return seating.by_chair[deal.blinds.big].name
    return posted.big_blind if posted else ""
