"""Play a recorded hand through the engine. The record's own result is never read."""

from collections.abc import Iterator

import msgspec
from msgspec import Struct

from dealerbox.cards import UNKNOWN
from dealerbox.engine import apply, options, start
from dealerbox.games.catalogue import Catalogue
from dealerbox.games.validation import check_parts
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.events import Event
from dealerbox.hand.options import Showing
from dealerbox.hand.second_run import cards_in_a_run, from_this_deal, may_run_twice
from dealerbox.hand.setup import Setup, check_setup
from dealerbox.hidden import HiddenCards
from dealerbox.money import MOST_MONEY
from dealerbox.phh import actions, header
from dealerbox.phh.actions import Action, ShowAsDealt, Unreadable
from dealerbox.phh.files import Fields
from dealerbox.phh.rulesets import Rulesets
from dealerbox.plain_text import plain
from dealerbox.poker.betting import ACTIONS
from dealerbox.poker.limits import most_against, must_bring_in
from dealerbox.poker.showdown import betting_over
from dealerbox.refusal import Refusal


class HandHistory(Struct, frozen=True):
    """A hand history, parsed. Its actions hold the face-down cards that the file gives."""

    setup: Setup
    actions: tuple[Action, ...]
    exact: bool = False  # the actions are the box's own events, so nothing is to be inferred
    lists_jackpot: bool = False  # as a player before the bank, as exports did in format 1

    def __repr__(self) -> str:
        return f"Record({self.setup.game.name!r})"


class Played(Struct, frozen=True, gc=False):
    """One event, as the record has it and as the table sees it."""

    before: Hand
    actual: Event
    event: Event
    after: Hand


class Replay(Struct, frozen=True):
    hand: Hand  # at the end or, if refused, before the action
    played: list[Played]
    refused_at: int = 0  # from 1
    message: str = ""


def read_record(fields: Fields, catalogue: Catalogue) -> HandHistory:
    """Refuses a bad field."""
    return read_one_of_many(fields, Rulesets(catalogue))


def read_one_of_many(fields: Fields, rulesets: Rulesets) -> HandHistory:
    """As `read_record`, but quicker when the same `rulesets` is given for hand after hand."""
    if "_events" in fields:
        return _own_record(fields)
    head = header.read_header(fields)
    if not isinstance(fields.get("actions"), list):
        raise Refusal("A hand needs a list of `actions`.")
    lines = [actions.read_line(line) for line in fields["actions"]]
    bets = actions.bets([line for line in lines if isinstance(line, list)])
    currency = header.currency_of(head, bets)
    game, rules = rulesets.of(head)
    setup = header.set_up(head, game, rules, currency, _names(fields, len(head.starting_stacks)))
    parsed = [actions.parse(line, currency) if isinstance(line, list) else line for line in lines]
    return HandHistory(setup, tuple(parsed))


def replay(record: HandHistory) -> Replay:
    hand, hidden = start(record.setup), HiddenCards()
    played: list[Played] = []
    have_shown: set[int] = set()

    def play(actual: Event) -> None:
        nonlocal hand
        before = hand
        event, hand = (actual, apply(hand, actual)) if record.exact else hidden.play(hand, actual)
        played.append(Played(before, actual, event, hand))

    for position, action in enumerate(record.actions, 1):
        try:
            # The two commonest cases first: they are nearly all of any file.
            if type(action) is ev.Deal:
                if hand.setup.game.run_twice and _second_run_follows(hand, record, position):
                    play(ev.RunTwice())
                usual = hand.result is None and not hand.dealt_on
                if usual or not _passed_over(hand, action, record, played):
                    play(action)
                continue
            round = hand.round
            if (
                type(action) is ev.Raise
                and round
                and not record.exact
                and _only_calls(hand, action)
            ):
                action = ev.Call(action.seat)
            if (
                round
                and (round.actions or not round.bring_in)
                and round.opened.sure
                and isinstance(action, ACTIONS)
            ):
                played.append(Played(hand, action, action, hand := apply(hand, action)))
                continue
            if isinstance(action, Unreadable):
                raise Refusal(action.message)
            if isinstance(action, ShowAsDealt):
                known = 0 <= action.seat < len(hand.seats)
                action = hidden.show(hand, action.seat) if known else ev.Show(action.seat, ())
            if isinstance(action, ev.Show | ev.Muck) and not record.exact:
                action = _at_the_showdown(hand, action)
            if isinstance(action, ACTIONS) and not record.exact:
                for event in _meant(hand, action):
                    play(event)
            elif action is not None:
                play(action)
            if isinstance(action, ev.Show):
                have_shown.add(action.seat)
        except Refusal as refusal:
            return Replay(hand, played, position, str(refusal))
    if not (record.exact or hand.result) and isinstance(options(hand), Showing):
        for event in _closing(hand, hidden, have_shown):
            if not hand.result:
                play(event)
    return Replay(hand, played)


def _second_run_follows(hand: Hand, record: HandHistory, position: int) -> bool:
    """Whether the record, from this deal on, has more board cards than one run would need."""
    if record.exact or not may_run_twice(from_this_deal(hand)):
        return False
    dealt = sum(len(board) - hand.shared_by_runs for board in hand.boards)
    deals = [each for each in record.actions[position - 1 :] if isinstance(each, ev.Deal)]
    to_come = sum(len(deal.cards) for deal in deals if deal.seat is None)
    return dealt + to_come > cards_in_a_run(hand)


def _passed_over(hand: Hand, deal: ev.Deal, record: HandHistory, played: list[Played]) -> bool:
    """Whether a deal is of cards that cannot play, such as a stud seat's that folded to no bet."""
    if hand.result:
        return _conceded_early(played)
    return deal.seat in hand.dealt_on and not record.exact


def _only_calls(hand: Hand, action: ev.Raise) -> bool:
    """Whether a raise is one that nobody left could call, or is to the amount of an all-in."""
    assert hand.round
    high = hand.round.high
    if not high or hand.waiting[:1] != (action.seat,) or must_bring_in(hand.round):
        return False
    all_in = hand.seats[action.seat].bet + hand.seats[action.seat].stack
    if action.to > all_in:
        return False
    most = most_against(hand, action.seat)
    nobody_could_call = most <= high and most <= action.to
    if action.to > high:
        return nobody_could_call
    others_all_in = [hand.seats[n].bet for n in hand.live() if not hand.seats[n].stack]
    matches_an_all_in = action.to == high and high in others_all_in
    return nobody_could_call or matches_an_all_in or action.to == all_in


def _conceded_early(played: list[Played]) -> bool:
    """Whether an all-in player gave up with cards still to come. Some programs still deal them."""
    last = next((each for each in reversed(played) if each.before.result is None), None)
    return last is not None and isinstance(last.event, ev.Muck) and bool(last.before.agenda)


def _meant(hand: Hand, action: ev.Call | ev.Fold | ev.Raise | ev.BringIn) -> tuple[Event, ...]:
    """The events for an action, allowing for what real files do.

    In stud the face-up cards decide who acts first. Where a file hides them, its first action is
    the only evidence, so an `Opens` event naming that seat is put in before it.
    """
    round = hand.round
    if round is None:
        # Some programs make the last player with chips check or raise, with nobody left to bet.
        stays = isinstance(action, ev.Call | ev.Raise)
        idle = stays and hand.rounds and hand.able() == (action.seat,)
        return () if idle and betting_over(hand) else (action,)
    if isinstance(action, ev.Raise) and must_bring_in(round) and action.seat in hand.able():
        whole_stack = action.to == hand.seats[action.seat].stack <= round.bring_in
        action = ev.BringIn(action.seat) if whole_stack else action
    if round.opened.sure or round.actions or action.seat not in hand.able():
        return (action,)
    up = hand.seats[action.seat].up_cards
    unseen = UNKNOWN in up or not up or round.opened.rule == "left"
    behind_all_in = any(
        UNKNOWN in hand.seats[n].up_cards for n in _all_in_before(hand, action.seat)
    )
    if must_bring_in(round) and isinstance(action, ev.Fold | ev.Call):
        if behind_all_in:
            return (ev.Opens(_all_in_before(hand, action.seat)[0]), action)
        return (action,)
    return (ev.Opens(action.seat), action) if unseen or behind_all_in else (action,)


def _at_the_showdown(hand: Hand, action: ev.Show | ev.Muck) -> Event | None:
    """Online, a folded player may flash their cards, and `????` stands for any unknown hand."""
    if not 0 <= action.seat < len(hand.seats):
        return action
    seat = hand.seats[action.seat]
    if seat.status == "folded" and betting_over(hand) and not hand.result:
        return None
    if isinstance(action, ev.Show) and set(action.cards) == {UNKNOWN}:
        return ev.Show(action.seat, (UNKNOWN,) * len(seat.cards))
    return action


def _all_in_before(hand: Hand, seat: int) -> list[int]:
    """The all-in seats whose turn to start would pass to this one."""
    return [n for n in hand.live() if n != seat and hand.able(n)[0] == seat]


def _closing(hand: Hand, hidden: HiddenCards, have_shown: set[int]) -> Iterator[Event]:
    """A record that ends at the showdown: finish the early shows, and muck the unknown ones."""
    live = hand.live()
    if len(live) == 1:
        yield ev.Wins(live)  # nobody asked the winner to prove that they could open the betting
        return
    shows = [hidden.show(hand, seat) for seat in live if seat in have_shown]
    whole = [show for show in shows if UNKNOWN not in show.cards and _part_shown(hand, show)]
    yield from (show for show in whole if not hand.seats[show.seat].shown)
    if whole:
        yield from (ev.Muck(show.seat) for show in shows if show not in whole)


def _part_shown(hand: Hand, show: ev.Show) -> bool:
    return any(card != UNKNOWN for card in hand.seats[show.seat].hole_cards)


def _names(fields: Fields, count: int) -> list[str]:
    given = fields.get("players")
    names = [_name(str(name)) for name in given] if isinstance(given, list) else []
    if len(names) == count and all(names):
        return names
    return [f"Player {number}" for number in range(1, count + 1)]


def _name(text: str) -> str:
    return text if text.isalnum() else plain(" ".join(text.split()))


def _own_record(fields: Fields) -> HandHistory:
    try:
        setup = msgspec.json.decode(fields.get("_setup", ""), type=Setup)
        events = tuple(msgspec.json.decode(line, type=Event) for line in fields["_events"])
    except (msgspec.MsgspecError, TypeError, RecursionError) as error:
        raise Refusal(f"`_setup` or `_events` is wrong: {error}.") from None
    check_parts(setup.game)
    listed = len(setup.players)
    if setup.game.jackpot:
        setup, events = _without_jackpot_seat(setup, events)
    check_setup(setup)
    amounts = [max(p.stack, p.ante, p.blind, p.post, p.dead) for p in setup.players]
    if max(*amounts, setup.carried, setup.missing_blind, setup.jackpot, setup.bounty) > MOST_MONEY:
        raise Refusal("An amount in `_setup` is more than the box can count.")
    return HandHistory(setup, events, exact=True, lists_jackpot=len(setup.players) < listed)


def _without_jackpot_seat(
    setup: Setup, events: tuple[Event, ...]
) -> tuple[Setup, tuple[Event, ...]]:
    # Imported here, since it brings the whole journal with it and few hands have a jackpot.
    from dealerbox.storage.journal import jackpot_seat

    stored_setup, stored_events = msgspec.json.decode(msgspec.json.encode((setup, events)))
    seat = jackpot_seat.rewrite_setup(stored_setup)
    if seat is None:
        return setup, events
    for event in stored_events:
        jackpot_seat.rewrite_seat(event, seat)
    return msgspec.convert(stored_setup, Setup), msgspec.convert(stored_events, tuple[Event, ...])
