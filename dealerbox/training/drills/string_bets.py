"""Bets that are made badly: in more than one motion, against the player's word, or short.

A *string bet* is chips put in with one motion and then more with another. Only the first motion
counts, or a player could watch how the others react before deciding how much to bet. An *undercall*
is too few chips for a call. What any one motion is worth is ruled by `poker.irregularities`.
"""

from random import Random
from typing import Literal, TypeAlias

from dealerbox.games.call import GameCall
from dealerbox.games.house_rules import Rules
from dealerbox.hand import events as ev
from dealerbox.hand.titles import title
from dealerbox.poker import irregularities
from dealerbox.training.drills.bets import RAISERS, chips_for, facing_a_bet, round_rows
from dealerbox.training.practice_hand import DEEP, PracticeHand, practice_setup, seek
from dealerbox.training.question import Drill, Question, Row, Slide, shuffled
from dealerbox.words import counted

Said: TypeAlias = Literal["nothing", "call", "raise", "an amount"]
ShortCall: TypeAlias = Literal["made good", "may forfeit", "all-in"]
SHORT_CALL_WORDS: dict[ShortCall, str] = {
    "made good": "It must be made a full call",
    "may forfeit": "A full call, or leave it and fold",
    "all-in": "It stands, and plays for that much",
}
MOST_ROWS = 4  # of earlier bets, so that there is room for the chips under them


def _pushed_rows(label: str, amount: int) -> list[Row]:
    """A row for each value of chip, since how many chips there are can decide the ruling."""
    chips = chips_for(amount)
    return [
        Row("along with" if index else label, chips=(value, chips.count(value)))
        for index, value in enumerate(dict.fromkeys(chips))
    ]


def _two_motions(chance: Random, rules: Rules, said: Said) -> Question | None:
    practice = facing_a_bet(chance, rules)
    if practice is None or len(round_rows(practice)) > MOST_ROWS:
        return None
    hand, asked = practice.hand, practice.betting
    assert asked
    money, name, chip = hand.money, hand.name(asked.seat), hand.setup.stakes.chip
    if hand.seats[asked.seat].bet:
        return None  # chips that were in already would only blur the point
    least = asked.raise_to[0][0]
    # A player who says "raise" and puts out just the call may, in some rooms, go back once for the
    # raise. Rooms differ on that, so it is never asked.
    fewest = asked.to_call + chip if said == "raise" else asked.to_call
    first = chance.randrange(fewest, 2 * least + chip, chip)
    second = chance.randrange(least, 2 * least + chip, chip)
    pushed = [*_pushed_rows("First motion", first), *_pushed_rows("Second motion", second)]
    if len(pushed) > 3:
        return None
    ruling = irregularities.chips_pushed(hand, chips_for(first), said_raise=said == "raise")
    (made,) = ruling.remedy.events
    by_chips = made.to if isinstance(made, ev.Raise) else asked.to_call
    limits = f"A call is {money(asked.to_call)}, and the least raise is to {money(least)}"
    working: tuple[str, ...] = (
        limits,
        f"Only the first motion counts: {money(first)}",
        ruling.text,
    )
    right, speech = by_chips, "says nothing" if said == "nothing" else "says “raise”"
    if said == "call":
        right, speech = asked.to_call, "says “I call… and raise”"
        working = (f"The first word binds, so {name} calls {money(right)}",)
    elif said == "an amount":
        right, speech = first + second, f"says “raise to {money(first + second)}”"
        if chance.random() < 0.5:  # the chips do not come to what was said
            right = chance.randrange(least, first + second + least, chip)
            speech = f"says “raise to {money(right)}”"
        working = (
            f"{name} named the amount first, so it is {money(right)}, whatever the chips do",
        )
    spoke = said in ("call", "an amount")
    return Question(
        skill="string-bets",
        setting=f"{title(hand.setup)}. {name} {speech}, and puts chips in twice.",
        ask=f"What is {name}'s bet?",
        rows=(*round_rows(practice), *pushed),
        right=right,
        working=working,
        slips=(
            (first + second, "Words bind." if spoke else "A second motion is a string bet."),
            (by_chips, "What is said before the chips move binds."),
            (first, "The first motion is ruled on as any bet is, and may not be worth its face."),
        ),
        case="string bet" if said == "nothing" else f"said {said}",
        hand=hand,
    )


def _undercall(chance: Random, rules: Rules, wanted: ShortCall) -> Question | None:
    stacks: list[float] = [DEEP] * chance.randint(3, 5)
    if wanted == "all-in":
        stacks[chance.randrange(len(stacks))] = chance.randint(2, 8)
    setup = practice_setup(chance, GameCall(game="holdem"), rules, stacks)
    practice, actions = PracticeHand(setup, chance, RAISERS), chance.randint(1, 4)
    if not practice.to_round(chance.randrange(3)):
        return None
    practice.until(lambda hand: hand.round and hand.round.actions >= actions)
    hand, asked, chip = practice.hand, practice.betting, setup.stakes.chip
    if not (asked and hand.round and chip < asked.to_call < 2000) or round_rows(practice)[5:]:
        return None
    seat, name, money = hand.seats[asked.seat], hand.name(asked.seat), hand.money
    owed = hand.round.high - seat.bet
    if seat.stack < owed:
        pushed = seat.stack
        found: ShortCall = "all-in"
        why = f"{name} is all-in, so can win that much from each of the others."
    else:
        pushed = chance.randrange(chip, owed, chip)
        ruling = irregularities.chips_pushed(hand, chips_for(pushed))
        found, why = "may forfeit" if ruling.as_good else "made good", ruling.text
    if found != wanted:
        return None
    kinds, right = shuffled(chance, found, SHORT_CALL_WORDS)
    left = "has no chips left" if found == "all-in" else "has plenty left"
    return Question(
        skill="string-bets",
        setting=f"{title(setup)}, with {counted(len(hand.live()), 'player')} still in. "
        f"{name} silently puts in {money(pushed)} of the {money(owed)} to call, and {left}.",
        ask="What is the ruling?",
        rows=round_rows(practice),
        choices=tuple(SHORT_CALL_WORDS[kind] for kind in kinds),
        choice_ids=kinds,
        right=right,
        working=(why,),
        case="undercall",
        hand=hand,
    )


def _make(chance: Random, level: int, rules: Rules) -> Question:
    if level == 3:
        wanted = chance.choice(list(SHORT_CALL_WORDS))
        return seek(lambda: _undercall(chance, rules, wanted))
    sayings: tuple[Said, ...] = ("nothing",) if level == 1 else ("call", "raise", "an amount")
    said = chance.choice(sayings)
    return seek(lambda: _two_motions(chance, rules, said))


DRILL = Drill(
    "string-bets",
    "String bets, undercalls",
    5,
    ("Two motions", "Words before chips", "Undercalls"),
    _make,
    (
        Slide(
            "One motion only",
            "Going back for more chips is a string bet: it lets a player see how the others "
            "react. Only the first motion counts. Rule on it as on any silent bet, and give the "
            "rest back.",
            (
                Row("Facing a bet of", "20"),
                Row("First motion", chips=(5, 4)),
                Row("Second motion", chips=(25, 2)),
                Row("It is a call of", "20"),
            ),
        ),
        Slide(
            "Words bind",
            "What is said before the chips move is what counts. A player who names an amount may "
            "put it in piece by piece. One who says only “raise” has one motion, and must raise "
            "at least the minimum.",
            (
                Row("“I call… and raise”", "a call"),
                Row("“Raise to 80”, then any chips", "80"),
                Row("“Raise”, then 50, then 30", "50"),
            ),
        ),
        Slide(
            "Too few chips for a call",
            "An undercall must be made a full call if it faces the round's first bet, or if only "
            "two are in the hand. Otherwise the player may have missed a raise, and may be let "
            "off with leaving it in the pot and folding.",
            (
                Row("Against the first bet", "a full call"),
                Row("With two in the hand", "a full call"),
                Row("A raise, and three or more", "may fold"),
                Row("With no chips left", "all-in"),
            ),
        ),
    ),
)
