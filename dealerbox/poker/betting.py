"""A round of betting: whose turn it is, what each action does, and when the round is over."""

from typing import TypeAlias

from msgspec.structs import replace

from dealerbox.cards import RANK_OF, UNKNOWN
from dealerbox.games.format import BetStep, DealStep
from dealerbox.hand.events import ActEarly, BringIn, Call, Event, Fold, Forfeit, Opens, Raise
from dealerbox.hand.options import Betting
from dealerbox.hand.stage import NotNow, Stage
from dealerbox.hand.state import Hand, LastAction, Opened, OutOfTurnAction, Round, Seat, clockwise
from dealerbox.poker import limits, pots
from dealerbox.poker.opener import opener
from dealerbox.refusal import Refusal
from dealerbox.words import listed

Action: TypeAlias = Call | Fold | Raise | BringIn
ACTIONS = (Call, Fold, Raise, BringIn)


def begin(hand: Hand, step: BetStep, opened: Opened | None = None) -> Hand:
    able = hand.able()
    if hand.rounds and len(able) < 2:
        return hand  # nobody is left to bet against
    opened = opened or opener(hand, step)
    able = clockwise(opened.seat, able)
    stakes, limit = hand.setup.stakes, hand.setup.game.limit
    size = stakes.min_bet if limit in ("pot", "no") else stakes.small_bet
    if limit == "fixed" and step.size == "big":
        size = stakes.big_bet
    first = (able or hand.live(opened.seat))[0]
    round = Round(opened, first, size, began_heads_up=len(able) <= 2)
    if not hand.rounds:
        round = _forced_bets(hand, step, round)
    if step.open_pair and limit == "fixed":
        round = replace(round, open_pair=_open_pair(hand, opened))
    if not step.may_raise:
        round = replace(round, capped=True)
    hand = replace(hand, round=round, waiting=able)
    return prune(hand) if len(able) == 1 else hand


def prune(hand: Hand) -> Hand:
    """A player with nothing to call and nobody to bet against has no turn."""
    if len(hand.waiting) == 1:
        (seat,) = hand.waiting
        if hand.seats[seat].bet >= limits.most_against(hand, seat):
            return replace(hand, waiting=())
    return hand


def sweep(hand: Hand) -> Hand:
    """Give back what nobody called, and pull the bets into the pot."""
    hand = pots.return_uncalled(hand)
    seats = [replace(s, bet=0, acted_at=None, did="") if s.did else s for s in hand.seats]
    return replace(hand, seats=tuple(seats), round=None, waiting=())


def _forced_bets(hand: Hand, step: BetStep, round: Round) -> Round:
    """The first round starts at the price of the biggest blind or, in stud, owes a bring-in."""
    players = hand.setup.players
    price = max([p.blind if p.blind > p.post else p.post for p in players]) * step.entry
    if price:
        short = sum(
            [p.blind - s.bet for p, s in zip(players, hand.seats, strict=True) if p.blind > s.bet]
        )
        fixed = hand.game.limit == "fixed"
        round = replace(round, short_blinds=short + hand.setup.missing_blind)
        round = round if fixed else replace(round, size=max(round.size, price))
        return _priced(round, price)
    if step.opener != "bring-in" or hand.game.stud_open == "high_free":
        return round
    round = replace(round, bring_in=hand.setup.stakes.bring_in)
    all_in = round.opened.sure and round.first != round.opened.seat
    return _priced(round, round.bring_in) if all_in else round


def _priced(round: Round, price: int) -> Round:
    """A forced bet counts as the first bet only if it is a full one."""
    return replace(round, high=price, base=price if price >= round.size else 0)


def _open_pair(hand: Hand, opened: Opened) -> tuple[int, ...]:
    if hand.rules.open_pair == "off" or not hand.game.high_only:
        return ()
    pairs = []
    for seat in hand.live():
        up = hand.seats[seat].up_cards
        ranks = [RANK_OF[card] for card in up if card in RANK_OF]
        # A card that was not entered may make a pair, so allow the big bet and trust the table.
        if len(set(ranks)) < len(ranks) or (UNKNOWN in up and opened.rule == "named"):
            pairs.append(seat)
    return hand.live() if pairs and hand.rules.open_pair == "anyone" else tuple(pairs)


def options(hand: Hand, step: BetStep) -> Betting:
    round, seat = hand.round, hand.waiting[0]
    assert round
    forced = limits.must_bring_in(round)
    return Betting(
        seat,
        limits.to_call(hand, round, seat),
        limits.raise_ranges(hand, round, seat),
        limits.verb(round),
        bring_in=forced,
        may_call=not forced and (step.may_check or round.high > 0),
        may_name_opener=not round.opened.sure and not round.actions,
    )


def _apply(hand: Hand, step: BetStep, event: Event) -> Hand:
    round = hand.round
    assert round
    if isinstance(event, ACTIONS):
        if event.seat != hand.waiting[0]:
            if _starts_in_place_of_a_guess(hand, round, event.seat):
                return _apply(begin(hand, step, replace(round.opened, seat=0)), step, event)
            raise Refusal(_not_their_turn(hand, event.seat))
        hand = _act(hand, step, round, event)
        return _bind_early(hand, step) if round.early else hand
    if isinstance(event, Forfeit):
        return _apply(_forfeited(hand, round, event), step, Fold(event.seat))
    if isinstance(event, Opens):
        if round.actions or hand.seats[event.seat].status != "in":
            raise Refusal("Only a player still in can be named to start, before anyone acts.")
        return begin(hand, step, Opened(event.seat, "named", boards=round.opened.boards))
    if isinstance(event, ActEarly):
        if event.action.seat not in hand.waiting[1:]:
            raise Refusal("Only a player whose turn is still to come can act out of turn.")
        early = OutOfTurnAction(event.action, round.high, sum(seat.bet for seat in hand.seats))
        others = [e for e in round.early if e.action.seat != event.action.seat]
        return replace(hand, round=replace(round, early=(*others, early)))
    raise NotNow


def _starts_in_place_of_a_guess(hand: Hand, round: Round, seat: int) -> bool:
    """With no up-card known, a record that names nobody to start means the dealer's left."""
    guessed = round.opened.rule == "left" and not round.opened.sure and not round.actions
    return guessed and seat == min(hand.waiting)


def _forfeited(hand: Hand, round: Round, event: Forfeit) -> Hand:
    """The chips of a call that fell short go into the pot."""
    if event.seat != hand.waiting[0]:
        raise Refusal(_not_their_turn(hand, event.seat))
    owed = limits.to_call(hand, round, event.seat)
    if not 0 < event.amount < owed:
        call = hand.money(owed)
        raise Refusal(f"Only chips that fall short of the call of {call} can be forfeited.")
    seat = _pushed(hand.seats[event.seat], event.amount, round.high, "call")
    return replace(hand, seats=hand.seating(event.seat, seat))


def _dealt_on(hand: Hand, number: int) -> Hand:
    """In cash stud, a seat that folds to no bet gets cards until someone bets."""
    deals = [task.step for task in hand.agenda if isinstance(task.step, DealStep)]
    in_stud = "U" in hand.seats[number].faces and any(deal.faces for deal in deals)
    if not in_stud or hand.rules.free_fold == "out" or len(hand.live()) < 2:
        return hand
    note = f"{hand.name(number)} folded to no bet, so that seat gets cards until someone bets."
    return replace(hand, dealt_on=(*hand.dealt_on, number)).noting(note)


def _not_their_turn(hand: Hand, seat: int) -> str:
    turn = f"It is {hand.name(hand.waiting[0])}'s turn"
    if hand.seats[seat].status != "in":
        return f"{turn}: {hand.name(seat)} is out of the hand."
    return f"{turn}, not {hand.name(seat)}'s."


def _act(hand: Hand, step: BetStep, round: Round, event: Call | Fold | Raise | BringIn) -> Hand:
    number = event.seat
    seat = hand.seats[number]
    # For an event of another kind, `type(...) is` is six times as quick as `isinstance`.
    if type(event) is Raise:
        return _raise(hand, round, number, event.to)
    if round.bring_in > round.high and not isinstance(event, BringIn):
        amount = hand.money(round.bring_in)
        raise Refusal(f"{hand.name(number)} must bring it in for {amount} or make a full bet.")
    if type(event) is Fold:
        hand = _acted(hand, round, number, replace(seat, status="folded"))
        return hand if round.high else _dealt_on(hand, number)
    owed = limits.to_call(hand, round, number)
    did: LastAction = "call" if owed else "check"
    if type(event) is BringIn:
        # If the seat that owed it is all-in, the next player may still post it in their place.
        posted = round.high and hand.seats[round.opened.seat].stack
        if posted or round.high > round.bring_in or not round.bring_in:
            raise Refusal(f"No bring-in is due: {hand.name(number)} may check, call or fold.")
        round, did = _priced(round, round.bring_in), "bring-in"
    elif not round.high and not step.may_check:
        raise Refusal(f"There is no checking in this game: {hand.name(number)} must bet or fold.")
    return _acted(hand, round, number, _pushed(seat, owed, round.high, did))


def _pushed(seat: Seat, chips: int, high: int, did: LastAction) -> Seat:
    stack, bet, paid = seat.stack - chips, seat.bet + chips, seat.paid + chips
    return replace(seat, stack=stack, bet=bet, paid=paid, acted_at=high, did=did)


def _acted(hand: Hand, round: Round, number: int, seat: Seat) -> Hand:
    hand = replace(
        hand,
        seats=hand.seating(number, seat),
        round=replace(round, actions=round.actions + 1),
        waiting=hand.waiting[1:],
        actions=hand.actions + 1,
        chip_actions=hand.chip_actions + (1 if seat.bet > hand.seats[number].bet else 0),
    )
    return prune(hand) if len(hand.waiting) == 1 else hand


def _raise(hand: Hand, round: Round, number: int, to: int) -> Hand:
    _check_raise(hand, round, number, to)
    seat = hand.seats[number]
    seat = _pushed(seat, to - seat.bet, to, limits.verb(round))
    able = hand.able(number)
    first = number if hand.first_bettor is None and not hand.rounds else hand.first_bettor
    raised = _raised(hand, round, to, len(able))
    return replace(
        hand,
        seats=hand.seating(number, seat),
        round=replace(raised, high=to, aggressor=number, actions=round.actions + 1),
        waiting=able[1:],
        actions=hand.actions + 1,
        chip_actions=hand.chip_actions + 1,
        first_bettor=first,
        last_aggressor=number,
        dealt_on=(),
    )


def _check_raise(hand: Hand, round: Round, number: int, to: int) -> None:
    ranges = limits.raise_ranges(hand, round, number)
    if (to, to) in ranges:
        return
    name = hand.name(number)
    if not ranges:
        raise Refusal(f"{name} may only call or fold: {limits.no_raise(hand, round, number)}.")
    chip = hand.setup.stakes.chip
    for least, most in ranges:
        if least < to < most and to % chip and not (round.high % chip or least % chip):
            raise Refusal(
                f"The smallest chip is {hand.money(chip)}, so {hand.money(to)} is no bet."
            )
        if least <= to <= most:
            return
    if max(limits.most_against(hand, number), round.bring_in) <= to < ranges[-1][1]:
        return  # it covers all that anyone has left
    amounts = [" to ".join(map(hand.money, dict.fromkeys(span))) for span in ranges]
    verb = "bet" if limits.verb(round) == "bet" else "make it"
    raise Refusal(f"{name} may {verb} {listed(amounts, 'or')}, not {hand.money(to)}.")


def _raised(hand: Hand, round: Round, to: int, able: int) -> Round:
    """Record whether this counts as a full bet or raise, and whether it caps the betting."""
    limit, stakes = hand.setup.game.limit, hand.setup.stakes
    if limit == "fixed":
        gain = to - round.base
        if 2 * gain < round.size:
            return round  # under half a bet: the others may still complete it
        size = stakes.big_bet if gain > round.size and round.open_pair else round.size
        full = gain >= round.size or not round.base
    else:
        if to < limits.least_raise(hand, round):
            return round
        completes = round.bring_in and not round.base
        size, full = max(round.size, to - (0 if completes else round.high)), True
        size = min(size, stakes.big_bet) if limit == "spread" else size
    raises = round.raises + 1 if round.base else round.raises  # the first bet is not a raise
    capped = limit in ("fixed", "spread") and _caps(hand, round, raises, able)
    reopened_at = to if full else round.reopened_at
    return replace(round, size=size, base=to, reopened_at=reopened_at, raises=raises, capped=capped)


def _caps(hand: Hand, round: Round, raises: int, able: int) -> bool:
    rules = hand.setup.rules
    if not 0 < rules.raise_cap <= raises:
        return False
    lifted = {"when_reached": able <= 2, "round_start": round.began_heads_up, "never": False}
    return not lifted[rules.uncap]


def _bind_early(hand: Hand, step: BetStep) -> Hand:
    """When the turn reaches a player who acted early, that action stands if nothing changed."""
    round = hand.round
    assert round
    early = next((e for e in round.early if e.action.seat in hand.waiting[:1]), None)
    if early is None:
        return hand
    round = replace(round, early=tuple(e for e in round.early if e is not early))
    hand, name = replace(hand, round=round), hand.name(early.action.seat)
    called = sum(seat.bet for seat in hand.seats) > early.total
    if round.high > early.high or (called and hand.rules.out_of_turn == "unless_called"):
        return hand.noting(f"The action changed, so {name} is free to act again.")
    try:
        bound = _act(hand, step, round, early.action)
    except Refusal:
        return hand.noting(f"{name}'s early action is not legal now, so {name} acts again.")
    return _bind_early(bound.noting(f"{name}'s early action stands."), step)


def _end(hand: Hand, step: BetStep) -> Hand:
    round = hand.round
    if round is None:
        return replace(hand, rounds=hand.rounds + 1, burn_due=True)
    show_first = hand.show_first
    if round.actions or not hand.rounds:
        show_first = round.first if round.aggressor is None else round.aggressor
    hand = replace(
        sweep(hand),
        rounds=hand.rounds + 1,
        burn_due=True,
        show_first=show_first,
        last_opened=round.opened,
    )
    if step.openers and round.actions and not round.high and hand.two_can_bet():
        return pots.carry_over(hand, "Nobody opened. The pot stays, and the game is dealt again.")
    return hand


STAGE = Stage(begin, options, _apply, _end)
