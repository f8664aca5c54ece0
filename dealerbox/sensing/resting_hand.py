"""What a hand resting on a pad may have hidden.

Under a hand a pad shows only when the motion began and when it ended. Any number of chips may have
come at any time between, so each of these is a reason to ask.
"""

from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.pads import QUIET_S, Pad, Switch
from dealerbox.sensing.scale import Scale
from dealerbox.sensing.signs import Sign
from dealerbox.sensing.zones import NEVER

SETTLE_S = 1.25  # for an earlier push or fold to come to light


def may_have_bet(seen: Evidence, pad: Pad, later: Sign, bet: int) -> bool:
    """Whether a seat that seems to have checked before another's sign may not have."""
    gauge, own = pad.gauge, seen.signs.first(pad.chair, "push")
    overlap = own is not None and own.began < later.at
    stirred_at = max(pad.unexplained_at, gauge.moved_at if pad.level != 0 else NEVER)
    unswept = not (own or bet) and stirred_at > seen.mark
    hidden = isinstance(gauge, Switch) and pad.level is None
    return overlap or unswept or hidden or (not gauge.calm and gauge.moved_at < later.at)


def may_be_a_hand(seen: Evidence, sign: Sign, own: Sign | None) -> bool:
    """A hand can keep still long enough to pass for a push, but then it moves again."""
    if sign.kind != "push" or sign.chair is None:
        return False
    if sign.hasty or _left_unanswered(seen, sign):
        return True
    gauge = seen.pads[sign.chair].gauge
    return gauge.moved_at > sign.last and (gauge.moved_at <= own.at if own else not gauge.calm)


def _left_unanswered(seen: Evidence, push: Sign) -> bool:
    """A bet is swept only once somebody has called or folded."""
    later = (s for s in seen.signs if s.at > push.at and s.kind != "public")
    following = next(later, None)
    return following is not None and (following.kind, following.chair) == ("sweep", push.chair)


def too_heavy(seen: Evidence, sign: Sign, most: int) -> bool:
    """More chips than the biggest bet allowed could be made of."""
    weighed = sign.kind == "push" and isinstance(seen.pads[sign.chair or 0].gauge, Scale)
    return weighed and (sign.added or 0) * min(seen.values, default=0) > most


def may_be_two_bets(seen: Evidence, push: Sign) -> bool:
    """With another seat's bet in the midst of them, two motions may be one bet or two."""
    pushes = [sign for sign in seen.signs if sign.kind == "push" and sign is not push]
    if any(s.chair == push.chair and s.began - push.last <= QUIET_S for s in pushes):
        return True
    others = [sign for sign in pushes if sign.chair != push.chair]
    if any(push.began < s.at < push.at for s in others):
        return True
    return any(push.at < at < push.last - SETTLE_S for s in others for at in (s.began, s.at))


def may_not_be_first(seen: Evidence, push: Sign) -> bool:
    """Chips that were under a hand on another pad all along could be the opening bet."""
    if any(s.kind == "push" and s.began < push.at < s.at for s in seen.signs):
        return True
    ends = filter(None, [pad.covered_until(push.at) for pad in seen.pads.values()])
    sweeps = [s.at for s in seen.signs if s.kind == "sweep" and s.at > push.at]
    return any(end > at - SETTLE_S for end in ends for at in sweeps)
