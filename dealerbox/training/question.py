"""A question, an answer and its verdict: all that the terminal and the touchscreen need to know."""

import re
from collections.abc import Callable, Hashable, Iterable
from random import Random
from typing import Literal, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.cards import Card, parse_cards
from dealerbox.games.house_rules import Rules
from dealerbox.hand import Hand
from dealerbox.hand.events import Event
from dealerbox.money import Currency
from dealerbox.present.view.model import CardView, View
from dealerbox.refusal import Refusal
from dealerbox.training.chip_stacks import ChipTask, MovedChips, Stack
from dealerbox.words import listed

Answer: TypeAlias = int | tuple[int, ...]  # an amount, or indexes into the choices, ascending
# The parts of an audition. A mistake in any but the last costs a player money.
Topic: TypeAlias = Literal["showdown", "split", "side-pot", "pot-limit", "procedure"]
ChoiceId = TypeVar("ChoiceId", bound=Hashable)


class Row(Struct, frozen=True):
    """One line of what the trainee is shown."""

    label: str
    value: str = ""
    cards: tuple[CardView, ...] = ()
    plays: tuple[Card, ...] = ()  # the cards to point at, once the answer is known
    chips: tuple[int, int] | None = None  # a pile: each chip's value, and how many
    # `value` as it lies on the table. The touchscreen shows these instead, until it is answered.
    stacks: tuple[Stack, ...] = ()
    places: tuple[tuple[int, int], ...] = ()  # for a board of several rows: see `View.places`


class Question(Struct, frozen=True, kw_only=True):
    """One question, with its answer. With no `choices`, the answer is an amount."""

    skill: str  # the key of the drill that teaches it
    setting: str  # the situation: "Razz. Ann has the button."
    ask: str  # the question itself
    rows: tuple[Row, ...] = ()
    choices: tuple[str, ...] = ()  # the words for each
    choice_ids: tuple[Hashable, ...] = ()  # where the choices are not players: what each stands for
    chairs: tuple[int, ...] = ()  # where the choices are players: the chair of each
    many: bool = False  # more than one choice may be needed
    many_hint: str = "If they tie, choose them all"
    nobody: int | None = None  # the index of a choice such as "No low", which excludes the others
    currency: Currency = Currency()
    right: Answer
    working: tuple[str, ...]  # how the answer is reached, a step to a line
    slips: tuple[tuple[Answer, str], ...] = ()  # likely wrong answers, and the mistake behind each
    case: str = ""  # the id of the hard case that was dealt on purpose; never shown
    level: int = 0  # 0 for a question asked in the course of a whole hand
    topic: Topic = "procedure"
    chip_task: ChipTask | None = None  # how the touchscreen asks it, if by moving chips
    pays: bool = False  # a wrong answer sends chips to the wrong player
    story: tuple[str, ...] = ()  # in a whole hand, what has happened since the last question
    view: View | None = None  # the table, with nothing on it that gives the answer away
    hand: Hand | None = None  # where the answer came from, so that tests can check it
    events: tuple[Event, ...] = ()  # the events that led to `hand`, where a test needs them

    def words(self, answer: Answer) -> str:
        if isinstance(answer, int):
            return self.currency.text(answer)
        return listed(self.choices[place] for place in answer)

    @property
    def how_to_answer(self) -> str:
        if not self.choices:
            return f"Type an amount, such as {'4.50' if self.currency.decimals else '250'}."
        several = ", or several players, such as 1 2" if self.many else ""
        return f"Type a number from 1 to {len(self.choices)}{several}."


class Verdict(Struct, frozen=True):
    """What the trainee is told after answering."""

    right: bool
    headline: str
    working: tuple[str, ...]
    mistake: str = ""


class Slide(Struct, frozen=True):
    """A page of a lesson."""

    title: str
    text: str
    rows: tuple[Row, ...] = ()
    house_notes: dict[str, str] = {}  # by preset: how that house differs from the text


class Drill(Struct, frozen=True):
    """A skill: how to make questions on it, and the lesson that introduces it."""

    key: str
    title: str
    target_s: float  # the time to aim for on one answer; our own figure, not a casino's
    levels: tuple[str, ...]  # what each is about, from level 1
    make: Callable[[Random, int, Rules], Question]
    lesson: tuple[Slide, ...]

    def question(self, seed: int | str, level: int, rules: Rules) -> Question:
        if not 1 <= level <= len(self.levels):
            raise Refusal(f"{self.title} has levels 1 to {len(self.levels)}, not {level}.")
        made = self.make(Random(f"{self.key} {level} {seed}"), level, rules)
        return replace(made, skill=self.key, level=level)


def grade(question: Question, answer: Answer | MovedChips) -> Verdict:
    if isinstance(answer, MovedChips):
        return _grade_moved_chips(question, answer)
    right = question.words(question.right)
    if answer == question.right:
        return Verdict(True, f"Right: {right}.", question.working)
    mistake = next((text for slip, text in question.slips if slip == answer), "")
    said = question.words(answer)
    if question.choices and not question.many:
        return Verdict(False, f"Not “{said}”, but “{right}”.", question.working, mistake)
    return Verdict(False, f"You said {said}. It is {right}.", question.working, mistake)


def _grade_moved_chips(question: Question, moved: MovedChips) -> Verdict:
    """The right total is not enough: each pile must also be left with what it should have."""
    assert question.chip_task
    verdict, money = grade(question, moved.total), question.currency.text
    if moved == question.chip_task.right:
        return verdict
    taken = zip(question.chip_task.piles, moved.amounts, strict=True)
    pile, amount = next((pile, amount) for pile, amount in taken if amount != pile.due)
    mistake = f"{pile.label}: you took {money(amount)}, and {money(pile.due)} was due."
    if verdict.right:
        return Verdict(False, "The right total, from the wrong piles.", question.working, mistake)
    if verdict.mistake or len(moved.amounts) == 1:  # with one pile, the headline says it all
        mistake = verdict.mistake
    headline = f"You moved {money(moved.total)}. It is {question.words(question.right)}."
    return Verdict(False, headline, question.working, mistake)


def read_answer(question: Question, text: str) -> Answer:
    """A typed amount, or choices by number or by name. Anything else is refused with a hint."""
    if not question.choices:
        try:
            return question.currency.parse(text)
        except Refusal:
            raise Refusal(question.how_to_answer) from None
    known = {str(place + 1): place for place in range(len(question.choices))}
    known = {label.casefold(): place for place, label in enumerate(question.choices)} | known
    whole = " ".join(text.casefold().split())
    words = [whole] if whole in known else re.findall(r"[^\s,+&]+", whole.replace(" and ", " "))
    places = {known.get(word, -1) for word in words}
    only_one = not question.many or question.nobody in places
    if not places or -1 in places or (len(places) > 1 and only_one):
        raise Refusal(question.how_to_answer)
    return tuple(sorted(places))


def shuffled(
    chance: Random, right: ChoiceId, wrong: Iterable[ChoiceId]
) -> tuple[tuple[ChoiceId, ...], Answer]:
    """The choices in a random order, without repeats, and the answer that picks the right one."""
    choices = list(dict.fromkeys([right, *wrong]))
    chance.shuffle(choices)
    return tuple(choices), (choices.index(right),)


def card_row(label: str, cards: str, value: str = "", plays: str = "") -> Row:
    """A row of a lesson, from cards as they are typed."""
    return Row(label, value, tuple(map(CardView, parse_cards(cards))), parse_cards(plays))
