"""What the dealer's call does to the shares of a pot.

High, low and high-low are about ordinary poker hands. A share that is won some other way, by a
badugi, by points or by a hole card, stays as the game has it.
"""

from msgspec.structs import replace

from dealerbox.games.format import Share, ShareScale
from dealerbox.refusal import Refusal


def callable_shares(shares: tuple[Share, ...]) -> list[Share]:
    """Those that a call may change. A badugi is one only where no ordinary hand wins anything."""
    hands = [s for s in shares if (s.high or s.low) and not (s.reversed or s.last_resort)]
    return [share for share in hands if share.scale != "badugi"] or hands


def showdown_of(shares: tuple[Share, ...]) -> str:
    """Which hands win these shares, as `GameCall.showdown` spells it: "high-low", for example."""
    ways = {"low" if share.low else "high" for share in callable_shares(shares)}
    return "-".join(sorted(ways))


def with_showdown(shares: tuple[Share, ...], showdown: str) -> tuple[Share, ...]:
    """The shares when the pot is called high, low or high-low."""
    own = callable_shares(shares)
    if not own and any(share.scale == "points" for share in shares):
        raise Refusal("This game is won on points, so it cannot be called high or low.")
    if showdown == showdown_of(shares):
        return shares
    others = tuple(share for share in shares if share not in own and not share.last_resort)
    own_low = next((share for share in own if share.low), Share(scale="a5"))
    called = []
    for way in showdown.split("-"):
        for pattern in _one_for_each_set_of_cards(own):
            share = pattern
            if way == "low" and not pattern.low:
                share = _on_the_cards_of(pattern, own_low)
            elif way == "high" and pattern.low:
                share = _on_the_cards_of(pattern, Share())
            if showdown != "high-low":
                # With one way to win, a qualifier could leave the pot with no winner.
                share = replace(share, qualifier=0, least="", least_rank="", only="")
            elif share.name:
                share = replace(share, name=f"{share.name[:19]} {way}")
            called.append(share)
    return (*called, *others)


def with_low(
    shares: tuple[Share, ...], scale: ShareScale | None, qualifier: int | None
) -> tuple[Share, ...]:
    """The shares with another kind of low, or another qualifier. None leaves the game's own."""
    lows = [share for share in callable_shares(shares) if share.low]
    changed = []
    for share in shares:
        if share in lows:
            if scale and scale != share.scale:
                share = replace(share, scale=scale, ace_high=False, pairs_ignored=False)
            if qualifier is not None:
                share = replace(share, qualifier=qualifier)
        changed.append(share)
    return tuple(changed)


def _one_for_each_set_of_cards(own: list[Share]) -> list[Share]:
    """A game may have a share for the hand and one for the board, or one for each board."""
    patterns: dict[object, Share] = {}
    for share in [share for share in own if share.high] or own or [Share()]:
        patterns.setdefault((share.from_hole, share.lines, share.when, share.unless), share)
    return list(patterns.values())


def _on_the_cards_of(pattern: Share, share: Share) -> Share:
    return replace(
        share,
        name=pattern.name,
        from_hole=pattern.from_hole,
        lines=pattern.lines,
        when=pattern.when,
        unless=pattern.unless,
    )
