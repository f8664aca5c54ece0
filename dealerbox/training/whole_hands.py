"""Dealing a whole hand: a question at each point where the dealer has something to do.

The hand is played out first, so a wrong answer is marked and the deal goes on as it should have.
"""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from msgspec.structs import replace

from dealerbox.bots import Manner
from dealerbox.engine.narration import describe_event
from dealerbox.games.call import GameCall
from dealerbox.games.format import DealStep, DrawStep
from dealerbox.games.house_rules import Rules
from dealerbox.hand import Hand, wilds
from dealerbox.hand import events as ev
from dealerbox.hand.events import Event
from dealerbox.hand.result import PaidPot
from dealerbox.poker import irregularities
from dealerbox.present.view.table_view import hand_view
from dealerbox.ranking import classes
from dealerbox.training.drills import bets, opener, pot_limit, routine, rulings, side_pots, stub
from dealerbox.training.drills.pot import pot_now
from dealerbox.training.practice_hand import PracticeHand, practice_setup, seek
from dealerbox.training.question import Question
from dealerbox.training.showdowns import how_much_goes_to, who_wins

GAMES = (
    "holdem",
    "omaha",
    "omaha-eight",
    "seven-card-stud",
    "stud-eight",
    "razz",
    "deuce-to-seven-triple-draw",
    "five-card-draw",
)
PLAYERS = Manner(fold=0.15, raise_=0.25, shove=0.25, muck=0)
MISTAKE_RATE = 0.2  # of turns, until each kind has been made once


def practice_hand(
    key: str, rules: Rules, chance: Random, *, side_pot: bool = False
) -> list[Question]:
    """Bots play to a showdown, and make at least one mistake on the way."""
    call = GameCall(game=key)

    def attempt() -> list[Question] | None:
        stacks: list[float] = [chance.randint(60, 120) for _ in range(5)]
        for seat in chance.sample(range(len(stacks)), chance.randint(side_pot, 2)):
            stacks[seat] = chance.randint(4, 30)
        felt = PracticeHand(
            practice_setup(chance, call, rules, stacks, button_moves=True), chance, PLAYERS
        )
        planted = _play_badly(felt, chance)
        result, live = felt.hand.result, felt.hand.live()
        assert result
        erred = any(question.case != "pot" for question in planted.values())
        if not (erred and 2 <= len(live) <= 4 and side_pot < len(result.pots) < 4):
            return None
        return questions_about(felt.steps, felt.hand, chance, planted)

    return seek(attempt)


def _play_badly(felt: PracticeHand, chance: Random) -> dict[int, Question]:
    """Play the hand out. Each mistake is ruled on, and its question kept by its place."""
    planted: dict[int, Question] = {}
    kinds = ["out of turn", "short raise", "one big chip", "pot"]
    while not felt.hand.result:
        if felt.betting and kinds and chance.random() < MISTAKE_RATE:
            kind = chance.choice(kinds)
            if mistake := _mistake(kind, felt, chance):
                kinds.remove(kind)
                planted[len(felt.steps)] = replace(mistake[0], case=kind)
                felt.play(*mistake[1])
                continue
        felt.step()
    return planted


def _mistake(
    kind: str, felt: PracticeHand, chance: Random
) -> tuple[Question, Sequence[Event]] | None:
    """ "Pot" is no mistake, but it too is the dealer's to work out."""
    hand, asked = felt.hand, felt.betting
    assert asked
    if kind == "out of turn":
        mishap = rulings.out_of_turn(felt, chance)
        return mishap and (rulings.what_now(felt, mishap, chance), mishap[1].events)
    if asked.bring_in or not (asked.to_call and asked.raise_to):
        return None
    if kind == "pot":
        question = pot_limit.how_much_is_pot(felt)
        return (question, [ev.Raise(asked.seat, asked.raise_to[-1][1])]) if question else None
    chips = bets.big_chip(felt) if kind == "one big chip" else bets.short_raise(felt, chance)
    if not 0 < sum(chips) < hand.seats[asked.seat].stack or len(set(chips)) > 2:
        return None
    return bets.what_is_the_bet(felt, chips), irregularities.chips_pushed(hand, chips).events


def questions_about(
    steps: Sequence[tuple[Hand, Event]],
    end: Hand,
    chance: Random,
    planted: Mapping[int, Question] | None = None,
) -> list[Question]:
    """For any finished hand, from its public events. Only bots with `planted` mistakes misread."""
    hands = [*(before for before, _ in steps), end]
    asked = list(_before_the_cards(hands[0], chance))
    story: list[str] = []
    for place, (before, event) in enumerate(steps):
        if planted and place in planted:
            asked.append(replace(planted[place], story=tuple(story)))
            story = []
        if not isinstance(event, ev.Deal | ev.Show) and (told := describe_event(before, event)):
            story.append(f"{told}.")
        for question in filter(None, _after(steps[: place + 1], hands[place + 1], chance)):
            asked.append(replace(question, story=tuple(story)))
            story = []
    for question in _paying(end, chance if planted else None):
        asked.append(replace(question, story=tuple(story)))
        story = []
    return asked


def _before_the_cards(hand: Hand, chance: Random) -> Iterator[Question]:
    for question in filter(None, (routine.forced_bets(hand), routine.first_card(hand))):
        yield _at_the_table(question, hand, posted=False)
    if cards := routine.next_cards(hand, hand, chance):
        yield _at_the_table(cards, hand)


def _after(
    steps: Sequence[tuple[Hand, Event]], hand: Hand, chance: Random
) -> Iterator[Question | None]:
    before = steps[-1][0]
    if hand.result or hand.task is before.task:
        return
    yield pot_now(steps, hand)
    if hand.able()[1:] and hand.rounds and (cards := routine.next_cards(before, hand, chance)):
        yield _at_the_table(cards, hand)
    if not hand.round or hand.round.actions:
        return
    by_cards = hand.round.opened.rule not in ("left", "blinds", "first-bettor")
    if hand.round.opened.sure and hand.able()[1:] and (by_cards or hand.rounds < 2):
        yield _at_the_table(opener.who_starts(hand), hand)
    if hand.rounds and not any(isinstance(t.step, DealStep | DrawStep) for t in hand.agenda):
        yield stub.how_many_left(hand, [event for _, event in steps])


def _paying(hand: Hand, misreading: Random | None) -> Iterator[Question]:
    """Cut the pots from the main one out, and pay them from the outside in."""
    assert hand.result
    pots = hand.result.pots
    if (pots[1:] or len(hand.live()) == 1) and not hand.result.estimated:
        yield from (side_pots.how_big(hand, index) for index in range(len(pots)))
    for pot in reversed(pots):
        rivals = [seat for seat in pot.seats if seat in hand.live()]
        if hand.named or not rivals[1:] or not all(award.holding for award in pot.awards):
            continue
        for place, share in enumerate(hand.game.shares * (len(hand.boards) == 1)):
            question = who_wins(hand, pot, share)
            speaks = misreading and pot is pots[0] and not place
            yield _announced(question, hand, pot, misreading) if misreading and speaks else question
        winners = list(dict.fromkeys(award.seat for award in pot.awards))
        if pot.awards[1:]:
            yield from (how_much_goes_to(hand, pot, seat) for seat in winners[:-1] or winners)


def _announced(question: Question, hand: Hand, pot: PaidPot, chance: Random) -> Question:
    """A player calls their hand. A loser misreads it; a winner sometimes speaks too."""
    top, share = pot.awards[0], hand.game.shares[0]
    assert top.holding
    seat = chance.choice([seat for seat in pot.seats if seat in hand.live()])
    wins = any(award.seat == seat and award.share == top.share for award in pot.awards)
    chart = classes(wilds.ranking(hand, share), wild=bool(hand.game.wilds))
    place = next((n for n, each in enumerate(chart) if each.kind == top.holding.kind), 0)
    claim = "That's mine" if share.low else chart[max(0, place - (not wins))].title
    name = hand.name(seat)
    slip = ((question.choices.index(name),), f"{name} misread it. Cards speak: read them yourself.")
    return replace(
        question,
        setting=f"{question.setting} {name} says “{claim}”.",
        slips=question.slips if wins else (slip, *question.slips),
        case="" if wins else "misread hand",
    )


def _at_the_table(question: Question, hand: Hand, *, posted: bool = True) -> Question:
    """The table as the dealer sees it, less the box's own prompts."""
    view = hand_view(hand)
    seats = [replace(seat, to_act=False) for seat in view.seats]
    if not posted:
        seats = [
            replace(seat, bubble="", stack=hand.money(player.stack))
            for seat, player in zip(seats, hand.setup.players, strict=True)
        ]
    view = replace(
        view,
        seats=tuple(sorted(seats, key=lambda seat: seat.chair)),
        prompt=question.ask,
        notice=question.setting,
        reason="",
        limits="",
        pot=view.pot * posted,
        side_pots=(),
    )
    return replace(question, view=view)
