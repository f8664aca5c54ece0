"""Turning up unseen cards until ahead, as in Night Baseball.

Nobody looks at their cards. Each player in turn turns them up, one at a time, until they beat the
best hand showing, and a round of betting follows. One who runs out of cards first is out. Each task
is one card or one verdict, and it puts the next on the agenda, ahead of the game's own bet.

The box judges who is ahead for as long as it has been told every card. After that the table says.
"""

from msgspec.structs import replace

from dealerbox.cards import RANK_OF, UNKNOWN
from dealerbox.games.format import OvertakeStep
from dealerbox.hand.events import Event, TurnUp
from dealerbox.hand.options import Choosing, Pick, Turning
from dealerbox.hand.stage import NotNow, Stage, picked
from dealerbox.hand.state import Hand, Race, Task
from dealerbox.hand.turning_up import turn_up
from dealerbox.hand.wilds import ranking, wilds
from dealerbox.poker.opener import leading_share
from dealerbox.ranking import Made, best

_VERDICTS = (
    Pick("beaten", "Beaten", detail="no cards left"),
    Pick("ahead", "Ahead", detail="now bet"),
    Pick("level", "Level", detail="no cards left"),
)


def _race(hand: Hand) -> Race:
    return hand.race or Race()


def _with(hand: Hand, **changes: object) -> Hand:
    return replace(hand, race=replace(_race(hand), **changes))


def _begin(hand: Hand, step: OvertakeStep) -> Hand:
    hand, race = replace(hand, laps=hand.laps + 1), _race(hand)
    if race.leader is not None and hand.seats[race.leader].status != "in":
        hand = _with(hand, leader=None, spent=())  # the lead is open again to all who are left
    turner = race.turner
    if turner is None or hand.seats[turner].status != "in":
        turner = _next_turner(hand)
        hand = _with(hand, turner=turner, turned=False)
    if turner is None:
        return _with(hand, next_up="nothing")
    hand = _with(hand, next_up="turn", last=turner)
    if verdict := _verdict(hand, turner):
        return _close_turn(hand, turner, verdict)
    return replace(hand, waiting=(turner,))


def _next_turner(hand: Hand) -> int | None:
    race = _race(hand)
    due = (seat for seat in hand.live(race.last + 1) if seat not in (race.leader, *race.spent))
    return next(due, None)


def _showing(hand: Hand, seat: int) -> Made | None:
    scale = replace(ranking(hand, leading_share(hand)), qualifier=0)
    return best(hand.seats[seat].up_cards, scale, wilds(hand))


def _all_known(hand: Hand) -> bool:
    unknown = any(UNKNOWN in hand.seats[seat].up_cards for seat in hand.live())
    return not (unknown or _race(hand).by_table)


def _to_beat(hand: Hand, turner: int) -> Made | None:
    others = [_showing(hand, n) for n in hand.live() if n != turner and hand.seats[n].up_cards]
    return max(filter(None, others), key=lambda made: made.strength, default=None)


def _verdict(hand: Hand, turner: int) -> str:
    """One of `_VERDICTS`, or "" if another card must be turned or the box cannot tell."""
    seat = hand.seats[turner]
    if seat.up_cards and not any(hand.seats[n].up_cards for n in hand.live() if n != turner):
        return "ahead"  # any card beats no card
    if not seat.up_cards or not _all_known(hand):
        return ""
    ours, theirs = _showing(hand, turner), _to_beat(hand, turner)
    assert ours and theirs
    if ours.strength > theirs.strength:
        return "ahead"
    if "D" in seat.faces:
        return ""
    return "level" if ours.strength == theirs.strength else "beaten"


def _close_turn(hand: Hand, turner: int, verdict: str) -> Hand:
    hand, name = replace(_with(hand, turner=None), waiting=()), hand.name(turner)
    if verdict == "ahead":
        return _with(hand, leader=turner, spent=(), next_up="bet")
    # A beaten hand may yet win a side pot, or the other half of a split one.
    may_win = len(hand.able()) < len(hand.live()) or len(hand.game.shares) > 1
    if verdict == "level" or may_win:
        hand = _with(hand, spent=(*_race(hand).spent, turner))
        return hand.noting(f"{name} has no cards left, and stays in for the showdown.")
    return hand.with_seat(turner, status="folded").noting(f"{name} has no cards left, and is out.")


def _options(hand: Hand, step: OvertakeStep) -> Turning | Choosing:
    (turner,) = hand.waiting
    if "D" not in hand.seats[turner].faces:
        return Choosing((turner,), _VERDICTS, "Ahead, level or beaten?")
    to_beat = _to_beat(hand, turner) if _all_known(hand) else None
    return Turning((turner,), _VERDICTS, to_beat.name if to_beat else "")


def _apply(hand: Hand, step: OvertakeStep, event: Event) -> Hand:
    (turner,) = hand.waiting
    if isinstance(event, TurnUp):
        if event.seat != turner:
            raise NotNow
        return _turn(hand, turner, event.card)
    _, pick = picked(hand, Choosing((turner,), _VERDICTS, ""), event)
    if pick.choice != "ahead":
        while "D" in hand.seats[turner].faces:
            hand = turn_up(hand, turner, UNKNOWN)
    elif not _race(hand).turned and "D" in hand.seats[turner].faces:
        hand = turn_up(hand, turner, UNKNOWN)  # it took at least one card to go ahead
    return _close_turn(_with(hand, by_table=True), turner, pick.choice)


def _turn(hand: Hand, turner: int, card: str) -> Hand:
    """A card that is turned up brings with it whatever it would if dealt face up."""
    hand = _with(turn_up(hand, turner, card), turned=True).without(turner)
    set_off = [Task(on.step, turner) for on in hand.game.on if card in RANK_OF and card[0] == on.up]
    return replace(hand, agenda=(*set_off, *hand.agenda))


def _end(hand: Hand, step: OvertakeStep) -> Hand:
    place = next(place for place, task in enumerate(hand.agenda) if task.seat is None)
    set_off, bet, rest = hand.agenda[:place], hand.agenda[place], hand.agenda[place + 1 :]
    again = (Task(step, repeat=True), bet)
    bet_first = (replace(bet, repeat=True), *again)
    following = {"turn": again, "bet": bet_first, "nothing": ()}[_race(hand).next_up]
    return replace(hand, agenda=(*set_off, *following, *rest))


STAGE = Stage(_begin, _options, _apply, _end)
