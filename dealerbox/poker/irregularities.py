"""Rulings on what goes wrong at a real table, under the hand's house rules.

Each function says what should be done, and offers the other things that a table might decide.
Nothing changes until the events of one remedy are applied.
"""

from collections.abc import Sequence

from msgspec import Struct

from dealerbox.cards import RANK_OF, Card, card_name
from dealerbox.games.format import BetStep, DealStep
from dealerbox.hand import events as ev
from dealerbox.hand.events import Event
from dealerbox.hand.options import Betting
from dealerbox.hand.state import Hand
from dealerbox.poker import betting, limits, remedies
from dealerbox.poker.opener import ace_is_low, card_order
from dealerbox.refusal import Refusal
from dealerbox.words import sentence


class Remedy(Struct, frozen=True):
    label: str
    events: tuple[Event, ...] = ()
    amounts: tuple[int, ...] = ()  # the sums of money that the label mentions


class Ruling(Struct, frozen=True):
    text: str
    remedy: Remedy
    others: tuple[Remedy, ...] = ()
    amounts: tuple[int, ...] = ()  # the sums of money that the text mentions
    as_good: tuple[Remedy, ...] = ()  # what the rules leave open as well, so it overrules nothing

    @property
    def events(self) -> tuple[Event, ...]:
        return ev.Ruled(self.text, amounts=self.amounts), *self.remedy.events

    def overruled(self, other: Remedy) -> tuple[Event, ...]:
        text = f"{other.label}, instead of this: {self.text}"
        return ev.Ruled(text, overruled=True, amounts=other.amounts + self.amounts), *other.events


REDEAL = Remedy("Deal again", (ev.Void(),))
PLAY_ON = Remedy("Play on")
_REDEAL = "Every chip goes back, and the same dealer shuffles and deals again."


def substantial_action(hand: Hand) -> bool:
    """Two actions of which one put in chips, or any three. Blinds do not count."""
    return hand.actions >= 3 or (hand.actions >= 2 and hand.chip_actions >= 1)


def misdeal(hand: Hand) -> Ruling:
    """The deal began at the wrong seat, dealt the wrong seats in, or met two cards face up."""
    if _may_redeal(hand):
        return Ruling(f"It is a misdeal. {_REDEAL}", REDEAL, (PLAY_ON,))
    text = "There has been substantial action, so it is too late for a misdeal: play on."
    return Ruling(text, PLAY_ON, (REDEAL,))


def wrong_count(hand: Hand, seat: int) -> Ruling:
    name, dead = hand.name(seat), _dead(seat)
    if _may_redeal(hand):
        text = f"{name} has the wrong number of cards, so it is a misdeal. {_REDEAL}"
        return Ruling(text, REDEAL, (dead, PLAY_ON))
    text = f"{name} has the wrong number of cards after the action began: that hand is dead."
    return Ruling(text, dead, (REDEAL, PLAY_ON))


def dead_hand(hand: Hand, seat: int) -> Ruling:
    text = f"{hand.name(seat)}'s hand is dead. Only a bet that nobody called goes back."
    return Ruling(text, _dead(seat), (PLAY_ON, REDEAL))


def fouled_deck(hand: Hand) -> Ruling:
    text = f"A deck with the same card twice voids the hand, however far it has gone. {_REDEAL}"
    return Ruling(text, REDEAL, (PLAY_ON,))


def boxed_card(hand: Hand) -> Ruling:
    """A card was found face up in the deck."""
    if hand.rules.misdeal == "any_error":
        return Ruling(
            f"In this house any card turned up is a misdeal. {_REDEAL}", REDEAL, (PLAY_ON,)
        )
    text = "A card found face up in the deck is a scrap of paper: set it aside and deal the next."
    return Ruling(text, PLAY_ON, (REDEAL,))


def early_card(hand: Hand) -> Ruling:
    """A board card or a stud street was dealt before the betting was over."""
    text = (
        "A card dealt early never plays. Finish the betting, shuffle it back into the stub, "
        "leave the burn where it is, and deal again with no new burn."
    )
    return Ruling(text, Remedy("Take it back", (ev.Replace(None),)), (Remedy("It plays"), REDEAL))


def flashed_by_player(hand: Hand, seat: int) -> Ruling:
    text = f"{hand.name(seat)} exposed their own card, so it stays in the hand and plays."
    return Ruling(text, PLAY_ON, (_dead(seat), REDEAL))


def exposed_card(hand: Hand, seat: int, card: Card, *, first_card: bool = False) -> Ruling:
    """The dealer turned up a card meant to be face down. `first_card`: the seat's first."""
    name, named = hand.name(seat), card_name(card)
    fresh = Remedy("Replace it", (ev.Replace(seat, card),))
    keep = Remedy("Keep it")
    if hand.rules.misdeal == "any_error":
        text = f"In this house any card that the dealer turns up is a misdeal. {_REDEAL}"
        return Ruling(text, REDEAL, (fresh, keep))
    if _stud(hand) and not hand.rounds and not substantial_action(hand):
        return _exposed_in_the_hole(hand, seat, card)
    flop = any(isinstance(step, DealStep) and step.board for step in hand.game.steps)
    early = flop and first_card and hand.deal_place(seat) < 2
    if (early or hand.replaced) and not hand.rounds and not substantial_action(hand):
        cause = "One of the first two cards" if early else "A second card"
        return Ruling(f"{cause} was exposed, so it is a misdeal. {_REDEAL}", REDEAL, (fresh, keep))
    if kept := _why_kept(hand, card, flop=flop):
        text = f"{name} keeps {named}: {kept}."
        if remedies.may_claim_all_in(hand, seat):
            return _exposed_last_card(hand, seat, text, (fresh, REDEAL))
        return Ruling(text, keep, (fresh, REDEAL))
    text = f"Finish the deal, then give {name} a fresh card. {sentence(named)} is the next burn."
    return Ruling(text, fresh, (keep, REDEAL))


def two_exposed(hand: Hand, seat: int) -> Ruling:
    """The dealer turned up two of one player's cards."""
    rules = hand.rules
    if _stud(hand) and rules.exposed_cards == "keep" and rules.misdeal == "standard":
        dead = Remedy("Dead hand", (ev.Kill(seat, dead=True, refund_ante=True),))
        text = (
            f"Both of {hand.name(seat)}'s hole cards are up: the hand is dead, the ante goes back."
        )
        return Ruling(text, dead, (REDEAL, PLAY_ON))
    return misdeal(hand)


def fold_out_of_turn(hand: Hand, seat: int) -> Ruling:
    text = f"A fold out of turn always binds: {hand.name(seat)} is out."
    return Ruling(text, Remedy("Fold", (ev.Kill(seat),)), (Remedy("Take it back"),))


def action_out_of_turn(hand: Hand, action: ev.Call | ev.Raise) -> Ruling:
    frees = "bets or raises" if hand.rules.out_of_turn == "unless_raised" else "puts in chips"
    text = (
        f"The turn goes back to {hand.name(bet_awaited(hand).seat)}. "
        f"{hand.name(action.seat)}'s action binds, unless someone in between {frees}."
    )
    return Ruling(text, Remedy("Hold it", (ev.ActEarly(action),)), (Remedy("Take it back"),))


def wrong_bring_in(hand: Hand, seat: int, *, next_has_acted: bool) -> Ruling:
    """`seat` posted the bring-in on the felt, while the hand still waits for the right player."""
    name, right = hand.name(seat), hand.name(bet_awaited(hand).seat)
    stands, back = Remedy("It stands", (ev.Opens(seat), ev.BringIn(seat))), Remedy("Take it back")
    if next_has_acted:
        return Ruling(f"The next player has acted, so {name}'s bring-in stands.", stands, (back,))
    return Ruling(f"{name} takes it back, and {right} brings it in.", back, (stands,))


def chips_pushed(hand: Hand, chips: Sequence[int], *, said_raise: bool = False) -> Ruling:
    """What chips put in without an amount being spoken come to."""
    asked = bet_awaited(hand)
    seat, name, total = hand.seats[asked.seat], hand.name(asked.seat), sum(chips)
    if not 0 < total <= seat.stack:
        raise Refusal(f"{name} has {hand.money(seat.stack)}, and cannot push {hand.money(total)}.")
    stay: Event = ev.BringIn(asked.seat) if asked.bring_in else ev.Call(asked.seat)
    call = Remedy("Check", (stay,))
    if asked.to_call:
        call = Remedy(f"Call {hand.money(asked.to_call)}", (stay,), (asked.to_call,))
    if total < asked.to_call and not asked.bring_in:
        return _undercall(hand, asked, total, call)
    if not asked.raise_to:
        return Ruling(f"{name} cannot raise, so it is a call.", call)
    to = _nearest_raise(asked, seat.bet + total)
    verb = "Raise to" if asked.to_call else "Bet"
    raised = Remedy(f"{verb} {hand.money(to)}", (ev.Raise(asked.seat, to),), (to,))
    if cause := "" if said_raise else _why_a_call(hand, asked, chips):
        return Ruling(f"{cause}, so {name} calls.", call, (raised,))
    if to > seat.bet + total:
        cause = "It must be made up to the minimum"
    elif to < seat.bet + total:
        cause = "It is cut back to the limit"
    else:
        cause = "The chips speak"
    return Ruling(f"{cause}: {name} makes it {hand.money(to)}.", raised, (call,), (to,))


def _undercall(hand: Hand, asked: Betting, chips: int, call: Remedy) -> Ruling:
    """Too few chips for the call. Only a player who may have missed a raise can be let off."""
    assert hand.round
    name, short = hand.name(asked.seat), hand.money(chips)
    forfeit = Remedy(f"Forfeit {short} and fold", (ev.Forfeit(asked.seat, chips),), (chips,))
    raised = any(seat.did == "raise" for seat in hand.seats) or hand.round.raises > 0
    if not raised or len(hand.live()) == 2:
        cause = "against the opening bet" if not raised else "with only two in the hand"
        return Ruling(f"A short call is made good {cause}, so {name} calls.", call, (forfeit,))
    text = (
        f"{name} may have missed the raise. The host decides: "
        f"{name} makes the call good, or leaves the {short} in the pot and folds."
    )
    return Ruling(text, call, amounts=(chips,), as_good=(forfeit,))


def _why_a_call(hand: Hand, asked: Betting, chips: Sequence[int]) -> str:
    """Why these chips are only a call, or "" if they are a bet or a raise."""
    seat, total = hand.seats[asked.seat], sum(chips)
    if not asked.to_call:
        return ""
    if total <= asked.to_call:
        return "It is no more than the bet"
    if len(chips) == 1:
        return "One chip with nothing said is a call"
    if total - min(chips) < asked.to_call:
        return "Every one of those chips is needed for the call"
    assert hand.round
    least = (
        asked.raise_to[0][0] if hand.game.limit == "fixed" else limits.least_raise(hand, hand.round)
    )
    full = least - seat.bet - asked.to_call
    if total < seat.stack and 2 * (total - asked.to_call) < full:
        return "That is less than half a raise"
    return ""


def _nearest_raise(asked: Betting, to: int) -> int:
    within = [min(to, most) for least, most in asked.raise_to if least <= to]
    return max(within, default=asked.raise_to[0][0])


def _exposed_in_the_hole(hand: Hand, seat: int, card: Card) -> Ruling:
    text = f"{sentence(card_name(card))} is {hand.name(seat)}'s door card, and the third goes down."
    if hand.result:
        raise Refusal("The hand is over.")
    exposure = ev.Expose(seat, card)
    events: tuple[Event, ...] = (exposure,)
    after = remedies.expose(hand, exposure)
    round = after.round
    low = (
        round and round.bring_in and not round.actions and round.opened.sure and round.first == seat
    )
    if low and hand.rules.exposed_cards == "keep":
        left = after.able(seat + 1)[0]
        text += f" An exposed card is not forced to bring it in, so {hand.name(left)} does."
        events += (ev.Opens(left),)
    return Ruling(text, Remedy("Door card", events), (REDEAL, PLAY_ON))


def _exposed_last_card(hand: Hand, seat: int, kept: str, others: tuple[Remedy, ...]) -> Ruling:
    """The player may choose to bet no more, unless their one opponent's card can be turned too."""
    name, all_in = hand.name(seat), Remedy("Counts as all-in", (ev.ClaimAllIn(seat),))
    first, *rest = hand.deal_order()
    if seat == first and len(rest) == 1:
        text = f"{kept} {hand.name(rest[0])}'s goes face up too, and the betting is as usual."
        return Ruling(text, Remedy("Keep it"), (all_in, *others))
    text = (
        f"{kept} Before anyone acts, {name} may choose to count as all-in: "
        "to play for the pot as it stands, with any more betting on the side."
    )
    return Ruling(text, Remedy("Bets as usual"), others, as_good=(all_in,))


def _why_kept(hand: Hand, card: Card, *, flop: bool) -> str:
    """Why an exposed card stays in the hand, or "" if it is replaced."""
    if _stud(hand):
        if not hand.two_can_bet():
            return "no betting is left"
        return "a last card dealt face up plays" if hand.rules.exposed_cards == "keep" else ""
    if flop or hand.rounds or hand.rules.exposed_cards == "replace":
        return ""
    if not hand.game.low_only:
        return "one card exposed on the deal plays"
    share = hand.game.shares[0]
    good = card not in RANK_OF or card_order(card, ace_low=ace_is_low(share))[0] <= 7
    return "a seven or lower exposed on the deal plays" if good else ""


def _may_redeal(hand: Hand) -> bool:
    return hand.rules.misdeal == "any_error" or not substantial_action(hand)


def _stud(hand: Hand) -> bool:
    return any(isinstance(step, DealStep) and "U" in step.faces for step in hand.game.steps)


def _dead(seat: int) -> Remedy:
    return Remedy("Dead hand", (ev.Kill(seat, dead=True),))


def bet_awaited(hand: Hand) -> Betting:
    """The turn that the hand is waiting for, or a refusal if it is not in a round of betting."""
    step = hand.task.step
    if hand.result or not isinstance(step, BetStep):
        raise Refusal("No round of betting is under way.")
    return betting.options(hand, step)
