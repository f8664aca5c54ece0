"""The questions about a round of betting. Each says what was seen, and offers likely answers."""

import math
from collections import defaultdict
from collections.abc import Sequence

from dealerbox.hand import Hand
from dealerbox.play.commands import Answer
from dealerbox.present.controls.actions import AskAmount, Button, Menu, Tone
from dealerbox.present.controls.follow_ups import AnswerWithAmount
from dealerbox.sensing.betting.amounts import sizings
from dealerbox.sensing.betting.endings import chances
from dealerbox.sensing.betting.facts import Fact, Told, matched_seat
from dealerbox.sensing.betting.placing import first_unconfirmed_round
from dealerbox.sensing.betting.readings import Reading
from dealerbox.sensing.betting.setting import Setting
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.observations import A_CHIP, NEVER
from dealerbox.words import counted, listed

MOST_AMOUNTS = 12
READINGS_SIZED = 4
SIZINGS_TRIED = 40

_STILL_BETTING = Button("Not yet", Answer("not-yet"), "still betting", id="not_yet")


def question_about(
    fact: Fact, seen: Evidence, found: Sequence[Reading], amounts: Sequence[int]
) -> Menu:
    hand, this_round = seen.hand, (seen.hand.rounds,)
    if fact.kind == "opened":
        return _who_opened(seen.mark.hand, found)
    if fact.seat is None:
        return _total(seen, found[0], amounts)
    seat, name = fact.seat, hand.name(fact.seat)
    stays = Button("Still in", Answer("stays", seat), name, "call", id="stays", seat=seat)
    what_was_seen = _seen_of(hand, found[0], seat)
    if fact.kind == "folded":
        folded = Button("Folded", Answer("folded", seat), name, "fold", id="folded", seat=seat)
        likely_out = chances(found, lambda each: seat in each.line.folded)[True] > 0.5
        answers = (*((folded, stays) if likely_out else (stays, folded)), _STILL_BETTING)
        return Menu(f"Is {name} still in?", answers, what_was_seen, "still_in", seat, this_round)
    start, first = seen.mark.hand, first_unconfirmed_round(seen, may_be_all_in=False)
    already = _put_in_since(first, start, seat)
    buttons = (*_amount_buttons(start, Answer("folded-after", seat), amounts, already), stays)
    title = f"What had {name} put in before folding?"
    text = what_was_seen + _where_to_count_from(first, start)
    return Menu(title, buttons, text, "folded_after", seat, _rounds_from(first, start))


def tap_this_round() -> Menu:
    text = "What was sensed does not fit what was tapped. Undo takes an answer back."
    return Menu("Tap this round's moves.", (), text, "by_hand")


def nothing_fits(seen: Evidence, told: Told) -> Menu:
    """If an amount for several rounds cannot be made up in this one, an earlier one is wrong."""
    hand = seen.mark.hand
    first = first_unconfirmed_round(seen, may_be_all_in=False)
    if not (told.total or told.folded_after) or first is hand:
        return tap_this_round()
    text = f"Tap Undo until the round called “{first.street}” is open, and enter its bets."
    return Menu("An earlier round is wrong.", (), text, "go_back")


def _who_opened(hand: Hand, found: Sequence[Reading]) -> Menu:
    likely = chances(found, lambda each: Fact("opened").value(each.line))
    buttons = [
        Button(hand.name(seat), Answer("opened", seat), id="seat", seat=seat)
        for seat in sorted(hand.able(), key=lambda seat: -likely[seat])
    ]
    text = "The pads do not show who bet first, and that player must show openers to win."
    return Menu("Who opened?", (*buttons, _STILL_BETTING), text, "who_opened", None, (hand.rounds,))


def _total(seen: Evidence, best: Reading, amounts: Sequence[int]) -> Menu:
    hand = seen.mark.hand
    counts = [(hand.name(seat), round(_chips_of(best, seat))) for seat in best.line.stayers]
    chips = [f"{name}'s {counted(count, 'chip')}" for name, count in counts if count]
    title = f"{hand.street or 'This round'}: how much each?"
    text = f"The pads weighed {listed(chips)}." if chips else "No chips came onto a pad."
    big_bets = hand.game.limit in ("pot", "no")
    first = first_unconfirmed_round(seen, may_be_all_in=big_bets and not chips)
    if first is not hand:
        title = "How much each, in all?"
    already = _put_in_since(first, hand, (hand.able() or hand.live())[0])
    answers = (*_amount_buttons(hand, Answer("total"), amounts, already), _STILL_BETTING)
    text += _where_to_count_from(first, hand)
    return Menu(title, answers, text, "round_total", None, _rounds_from(first, hand))


def _where_to_count_from(first: Hand, now: Hand) -> str:
    return "" if first is now else f" Count from the start of the round called “{first.street}”."


def _rounds_from(first: Hand, now: Hand) -> tuple[int, ...]:
    return tuple(range(first.rounds, now.rounds + 1))


def _put_in_since(first: Hand, now: Hand, seat: int) -> int:
    """What a player has put in from the start of that round until the start of this one."""
    before, after = first.seats[seat], now.seats[seat]
    return (after.paid - after.bet) - (before.paid - before.bet)


def likeliest(fact: Fact, found: Sequence[Reading], setting: Setting) -> list[int]:
    """The amounts to offer for this fact."""
    if fact.kind in ("folded", "opened"):
        return []
    weights: dict[int, float] = defaultdict(float)
    guessed = [each for each in found if fact.value(each.line) is None][:READINGS_SIZED]
    for reading in found:
        weight, value = math.exp(found[0].surprise - reading.surprise), fact.value(reading.line)
        if value is not None and value >= 0:
            weights[value] += weight
        elif reading in guessed:
            seat = matched_seat(reading.line) if fact.seat is None else fact.seat
            sized = sizings(reading, setting, SIZINGS_TRIED)
            shares = [math.exp(sized[0].surprise - each.surprise) for each in sized]
            for sizing, share in zip(sized, shares, strict=True):
                amount = sorted(sizing.bets)[-2] if fact.seat is None else sizing.bets[seat]
                weights[amount] += weight * share / sum(shares)
    amounts = sorted(weights, key=lambda amount: (-weights[amount], amount))
    if fact.kind == "total" and 0 not in amounts[:MOST_AMOUNTS] and _may_be_checked(found[0]):
        # No reading may have it, if the chips that were weighed are really of the next round.
        return [*amounts[: MOST_AMOUNTS - 1], 0]
    return amounts[:MOST_AMOUNTS]


def _may_be_checked(reading: Reading) -> bool:
    round = reading.line.start.round
    return bool(round and not (round.high or round.bring_in))


def _amount_buttons(
    hand: Hand, answer: Answer, amounts: Sequence[int], already: int = 0
) -> list[Button]:
    """The answers are about this round. People are asked for `already` more, from earlier ones."""
    chips = sorted(hand.seats[seat].bet + hand.seats[seat].stack for seat in hand.live())

    def button(amount: int, tone: Tone) -> Button:
        label = hand.money(already + amount) if already + amount else "Nothing"
        detail = "all-in" if amount in chips else ""
        if not amount and answer.seat is None:
            detail = "all checked"
        action = Answer(answer.key, answer.seat, amount)
        return Button(label, action, detail, tone, "total", answer.seat, already + amount)

    buttons = [button(amount, "plain" if place else "call") for place, amount in enumerate(amounts)]
    then, currency = AnswerWithAmount(answer, less=already), hand.setup.stakes.currency
    keypad = AskAmount(
        "Put in by each" if answer.seat is None else "Put in before folding",
        currency,
        already,
        already + chips[-1],
        then,
    )
    return [*buttons, Button("Amount…", keypad, tone="raise", id="amount", seat=answer.seat)]


def _chips_of(reading: Reading, seat: int) -> float:
    return sum(act.count for act in reading.acts if act.move.seat == seat)


def _seen_of(hand: Hand, reading: Reading, seat: int) -> str:
    count, name = _chips_of(reading, seat), hand.name(seat)
    chips = counted(round(count), "chip") if count >= A_CHIP else "no chips"
    folds = [act for act in reading.acts if act.move.seat == seat and act.move.kind == "fold"]
    mucked = seat in reading.thrown or any(act.at > NEVER for act in folds)
    cards = "cards reached the muck" if mucked else "no fold was read"
    return f"{hand.street or 'This round'}: {name}'s pad had {chips}, and {cards}."
