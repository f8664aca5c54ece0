"""What has truly happened in a hand so far, as the people at the table know it.

The box's record of a round may differ from theirs in its order and still be right. So a round is
summed up here as what each player put in and who is still in, and those are what get compared.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from dealerbox.cards import Card
from dealerbox.games.format import BetStep, DealStep, DrawStep
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.phh.reader import Played
from dealerbox.poker import limits
from dealerbox.poker.betting import ACTIONS, Action
from hw_mocks.people.motions import Landed

Stage = tuple[int, int, int, int, int]


@dataclass(frozen=True)
class Truth:
    first: Hand  # before the first card
    steps: Sequence[Played]
    landed: Sequence[Landed]  # those of a street that is still being dealt too
    misdeals: int = 0
    face_down_on_board: bool = False  # a burn card, the rest of the deck or a folded hand

    @property
    def hand(self) -> Hand:
        return self.steps[-1].after if self.steps else self.first

    @property
    def progress(self) -> tuple[int, int]:
        return len(self.steps), len(self.landed)

    @cached_property
    def reached(self) -> Stage:
        """How far play got. When all but one fold, the steps that are left were never played."""
        if self.hand.result and self.steps and isinstance(self.steps[-1].event, ev.Fold):
            return stage(self.steps[-1].before)
        return stage(self.hand)

    def for_screen(self, on_screen: Hand) -> "Truth":
        """Without the face-up cards that were swapped away in steps that the screen has passed."""
        if not self.hand.swapped_out:
            return self
        passed = [step.after for step in self.steps if stage(step.before) < stage(on_screen)]
        gone = passed[-1].swapped_out if passed else ()
        return replace(self, landed=[each for each in self.landed if each.card not in gone])

    def actions(self, round: int) -> list[Played]:
        """The turns taken in a round of betting. Rounds count from 0."""
        return [s for s in self.steps if s.before.rounds == round and isinstance(s.event, ACTIONS)]

    def is_over(self, round: int) -> bool:
        """True also of a round that will never be played."""
        hand = self.hand
        nobody_to_bet = not hand.round and hand.rounds > 0 and len(hand.able()) < 2
        return hand.rounds > round or bool(hand.result) or nobody_to_bet

    def put_in(self, rounds: Sequence[int]) -> list[int]:
        """Each seat's bets in these rounds, with blinds, and before anything uncalled went back."""
        each_round = [self._bets(round) for round in rounds]
        return [sum(bets[seat] for bets in each_round) for seat in range(len(self.first.seats))]

    def folded_by(self, seat: int, round: int) -> bool:
        """Whether a seat had left the hand by the end of a round of betting."""
        states = [step.after for step in self.steps if step.before.rounds <= round]
        return bool(states) and states[-1].seats[seat].status in ("folded", "dead")

    def fits_the_rounds_before(self, on_screen: Hand) -> bool:
        """Whether the rounds that the screen has closed left the right money and players in."""
        rounds = [called(self._bets(round)) for round in range(on_screen.rounds)]
        return all(
            seat.paid - seat.bet == sum(bets[number] for bets in rounds)
            and not (seat.status == "in" and self.folded_by(number, on_screen.rounds - 1))
            for number, seat in enumerate(on_screen.seats)
        )

    def turned_up(self, seat: int | None) -> list[Landed]:
        """The cards that were dealt or turned face up at a seat or the board, in that order."""
        return [each for each in self.landed if each.seat == seat and each.how in ("U", "turn")]

    def shown(self, seat: int) -> list[Landed]:
        """The face-down cards that a player has shown."""
        return [each for each in self.landed if each.seat == seat and each.how == "show"]

    def has_shown(self, seat: int, on_screen: Hand) -> bool:
        """Whether a player has as many cards face up as the screen gives them places."""
        return len(self.public_cards(seat)) >= len(on_screen.seats[seat].cards)

    def public_cards(self, seat: int | None) -> list[Card]:
        return [each.card for each in self.landed if each.seat == seat and each.how != "D"]

    def _bets(self, round: int) -> list[int]:
        bets = [seat.bet if round == 0 else 0 for seat in self.first.seats]
        for step in self.actions(round):
            assert isinstance(step.event, ACTIONS)
            bets[step.event.seat] = bet_after(step.before, step.event)
        return bets


def bet_after(hand: Hand, action: Action) -> int:
    """A player's total for the round after an action. The hand forgets it as the round ends."""
    assert hand.round
    seat = hand.seats[action.seat]
    if isinstance(action, ev.Fold):
        return seat.bet
    if isinstance(action, ev.Raise):
        return min(action.to, seat.bet + seat.stack)
    return seat.bet + limits.to_call(hand, hand.round, action.seat)


def most_called(bets: Sequence[int]) -> int:
    """The most that two or more players each put in. Whatever is over that goes back."""
    return sorted(bets)[-2]


def called(bets: Sequence[int]) -> list[int]:
    """The bets of a round, once whatever nobody called has gone back."""
    return [min(bet, most_called(bets)) for bet in bets]


def stage(hand: Hand) -> Stage:
    """How far a hand has got, as a value that sorts: a later step of the game is greater."""
    steps_left = sum(task.seat is None and not (task.run or task.repeat) for task in hand.agenda)
    extras_left = sum(task.seat is not None or task.run for task in hand.agenda)
    extra = hand.task.seat is not None or hand.task.run > 0
    step = hand.task.step
    # Each lap of a step that repeats has that step, then what it set off, and then a bet.
    place_in_lap = 2 if hand.task.repeat and isinstance(step, BetStep) else int(extra)
    moves_cards = isinstance(step, DealStep) or (extra and isinstance(step, DrawStep))
    return -steps_left, hand.laps, place_in_lap, -extras_left, moves_cards
