"""The pretend dealer's judgement: what, if anything, to tap on the screen as it is now.

They answer the box's questions and tap what no sensor covers, from what they have seen happen.
They never use Undo or Fix, so whatever the box gets wrong without asking stays wrong.
"""

from collections.abc import Iterable
from itertools import islice

from dealerbox.cards import UNKNOWN, Card
from dealerbox.engine import options
from dealerbox.games.format import DealStep
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.options import Betting, Choosing, Dealing, Discarding, Showing, Turning
from dealerbox.play.commands import Answer, DealRest, ShowHeld
from dealerbox.poker.betting import ACTIONS
from dealerbox.present.controls.actions import Action, AskCards, Menu
from dealerbox.present.controls.follow_ups import ShowRest
from dealerbox.sensing.dealt_cards import next_owed
from hw_mocks.people.motions import Landed
from hw_mocks.people.players import Players
from hw_mocks.people.taps import Taps, Touchscreen, by_menus


class PretendDealer:
    """One look at the screen. `over`: the record has ended, so no more evidence will come."""

    def __init__(self, players: Players, hand: Hand, screen: Touchscreen, *, over: bool) -> None:
        self.players, self.hand, self.screen, self.over = players, hand, screen, over
        self.steps = players.script.steps
        self.question = screen.controls.question

    def taps(self) -> Taps | None:
        match self.question:
            case Menu(id="same_street"):
                return self._same_street()
            case Menu(id="misread_card") as question:
                return self._misread_card(question)
            case Menu(id="whose_card"):
                return self._whose_card()
            case Menu(id="rest_of_hand"):
                return self._rest_of_hand()
            case Menu(id="loose_chips"):
                return self.screen.press(Answer("pot-stands"))
        return self._next_move()

    def _next_move(self) -> Taps | None:
        if self.hand.game.banked and (taps := self._anything_else()):
            return taps
        match asked := options(self.hand):
            case Betting():
                return self._betting(asked)
            case Dealing():
                return self._dealing(asked)
            case Turning():
                return self._turning(asked)
            case Showing():
                return self._showing(asked)
            case Discarding():
                return self._recorded(asked.seat)
            case Choosing():
                return self._recorded(asked.seats[0])
        return self._anything_else()

    def has_a_card_to_pick(self) -> bool:
        """Whether a card that the reader would not take is still not on the screen."""
        tried = [each for each in self.players.landed if each.beeped is not None]
        return any(each.beeped is False for each in self._off_screen(tried))

    def _betting(self, asked: Betting) -> Taps | None:
        index = self._action_index(asked)
        if index is None and self.over and asked.may_name_opener:
            return self._enter_up_cards()
        if index is None or index >= self.players.done:
            return None
        step = self.steps[index]
        if asked.may_name_opener and step.before.round:
            plain = step.event in (ev.Call(asked.seat), ev.Fold(asked.seat)) and not asked.bring_in
            if not plain or step.before.round.open_pair or self.players.has_pads:
                opener = step.before.live(step.before.round.opened.seat)[0]
                return self.screen.press(ev.Opens(opener))
        return self.screen.press(step.event) if self._due(index) else None

    def _enter_up_cards(self) -> Taps | None:
        """If the record ends before anyone acts, only the up-cards can say who is to start."""
        enter = self.screen.button("enter_cards")
        cards = {n: iter(self._up_cards(n)) for n in (None, *self.hand.live())}
        holders = enter.holders if isinstance(enter, AskCards) else ()
        return self.screen.follow(
            enter, [each.card for n in holders for each in islice(cards[n], 1)]
        )

    def _action_index(self, asked: Betting) -> int | None:
        """Which step of the record is the turn that the screen shows.

        The box may be a round behind the players, so equal stacks count for more than an equal
        place in the order of turns.
        """
        hand, found = self.hand, []
        assert hand.round
        for index, step in enumerate(self.steps):
            then = step.before
            if not (isinstance(step.event, ACTIONS) and then.round):
                continue
            same_turn = (then.rounds, then.round.actions) == (hand.rounds, hand.round.actions)
            if step.event.seat != asked.seat and not (asked.may_name_opener and same_turn):
                continue
            same_chips = _chips(then) == _chips(hand) and then.rounds >= hand.rounds
            if same_turn or (same_chips and index < self.players.done):
                found.append((not same_chips, not same_turn, index))
        return min(found)[2] if found else None

    def _due(self, index: int) -> bool:
        """Whether this step has to be tapped: the box asks, or the table has no pads."""
        return bool(self.question) or not self.players.has_pads

    def _recorded(self, seat: int) -> Taps | None:
        """The discard or choice that this seat has made at this step of the game."""
        for index, step in enumerate(self.steps[: self.players.done]):
            mine = isinstance(step.event, ev.Discard | ev.Choose) and step.event.seat == seat
            if mine and _stage(step.before) == _stage(self.hand) and self._due(index):
                return self.screen.press(step.event) or by_menus(self.hand, step.event)
        return None

    def _anything_else(self) -> Taps | None:
        for index, step in enumerate(self.steps[: self.players.done]):
            if isinstance(step.event, ev.Deal | ev.Show) or not self._due(index):
                continue
            if _position(step.before) == _position(self.hand):
                return (
                    self.screen.press(step.event)
                    or by_menus(self.hand, step.event)
                    or Taps(step.event, 1)
                )
        return None

    def _dealing(self, asked: Dealing) -> Taps | None:
        done, owed = self.steps[: self.players.done], next_owed(asked)
        twice = [
            s for s in done if s.event == ev.RunTwice() and _stage(s.before) == _stage(self.hand)
        ]
        if twice and asked.may_run_twice:
            return self.screen.press(ev.RunTwice())
        dealt = bool(done) and _stage(done[-1].after) > _stage(self.hand)
        if owed.faces[0] == "D" and self.question:
            return self.screen.follow(self.screen.button("play_on"))
        if pick := self.screen.button("pick_card"):
            cards = self._up_cards(owed.seat)
            if cards and (self.question or cards[0].beeped is False):
                return self.screen.follow(pick, [cards[0].card])
            gone = owed.seat is not None and done and done[-1].after.seats[owed.seat].status != "in"
            return self.screen.follow(self.screen.button("folded")) if gone and not cards else None
        if not dealt or self.players.reads(owed.seat):
            return None
        enter = self.screen.button("enter_cards")
        if not (isinstance(enter, AskCards) and (self.hand.game.on or self.hand.game.wilds)):
            return self.screen.press(DealRest())
        up = [self._up_cards(each.seat)[: each.faces.count("U")] for each in asked.owed]
        return self.screen.follow(enter, [each.card for cards in up for each in cards])

    def _turning(self, asked: Turning) -> Taps | None:
        turned = self._off_screen(e for e in self.players.landed if e.how == "turn")
        mine = [each for each in turned if each.seat == asked.seats[0]]
        if pick := self.screen.button("pick_card"):
            by_hand = mine and (self.question or mine[0].beeped is False)
            return self.screen.follow(pick, [mine[0].card]) if by_hand else None
        done = self.steps[: self.players.done]
        if self.players.has_reader or not (done and _stage(done[-1].after) > _stage(self.hand)):
            return None
        return self.screen.follow(self.screen.button("turned"))

    def _showing(self, asked: Showing) -> Taps | None:
        for index, step in enumerate(self.steps[: self.players.done]):
            event = step.event
            if isinstance(event, ev.Muck) and event.seat in asked.seats and self._due(index):
                return self.screen.press(event)
            if isinstance(event, ev.Wins) and len(step.before.named) == len(self.hand.named):
                lone = len(self.hand.live()) < 2  # otherwise only a game with no cards has this
                if lone or not any(seat.cards for seat in self.hand.seats):
                    return self.screen.press(event)
            if isinstance(event, ev.Show) and (show := self._show_button(event.seat)):
                shown = [e for e in self.players.landed if e.seat == event.seat and e.how == "show"]
                unread = self.question or not any(e.beeped for e in self._off_screen(shown))
                cards = step.after.seats[event.seat].cards
                whole = len(cards) == len(self.hand.seats[event.seat].cards)
                dealt_out = len(self.players.script.hand.board) >= len(self.hand.board)
                if shown and unread and whole and dealt_out:
                    return self.screen.follow(show, self._unentered(step.after, event.seat))
        return None

    def _show_button(self, seat: int) -> Action | None:
        controls = self.screen.controls
        for button in (*controls.main, *controls.extra):
            shows = button.id in ("show", "bank_shows", "pick_rest") and button.seat == seat
            if shows and isinstance(button.action, ShowHeld | AskCards):
                return button.action
        return None

    def _unentered(self, true: Hand, seat: int) -> list[Card]:
        """What the Show picker asks for: the board's gaps, and then the seat's."""
        hand, final = self.hand, self.players.script.hand
        cards = [
            final.boards[run][place]
            for run, board in enumerate(hand.boards)
            for place, card in enumerate(board)
            if card == UNKNOWN and not (run and place < hand.shared_by_runs)
        ]
        mine = hand.seats[seat]
        spare = list(zip(true.seats[seat].cards, true.seats[seat].faces, strict=True))
        for card in mine.cards:
            spare = _without(spare, card)
        for card, face in zip(mine.cards, mine.faces, strict=True):
            if card == UNKNOWN and spare:
                cards.append(min(spare, key=lambda each: each[1] != face)[0])
                spare = _without(spare, cards[-1])
        return cards

    def _same_street(self) -> Taps | None:
        asked = options(self.hand)
        assert isinstance(asked, Dealing)
        seat = next_owed(asked).seat
        last = [each for each in self.players.landed if each.seat == seat and each.how in "DU"][-1]
        return self.screen.press(Answer("confirmed" if last.how == "U" else "doubted"))

    def _misread_card(self, question: Menu) -> Taps | None:
        card = next(button.card for button in question.buttons if button.id == "yes")
        if (question.seat, card) in [(each.seat, each.card) for each in self.players.landed]:
            return self.screen.press(Answer("card-stands"))
        really = [each.card for each in self._up_cards(question.seat)]
        return self.screen.follow(self.screen.button("pick_card"), really)

    def _whose_card(self) -> Taps | None:
        for each in self._off_screen(e for e in self.players.landed if e.beeped):
            answer = Answer("dealt") if each.how == "U" else Answer("laid", each.seat)
            return self.screen.press(answer)
        return None

    def _rest_of_hand(self) -> Taps | None:
        ask = self.screen.button("pick_rest")
        assert isinstance(ask, AskCards) and isinstance(ask.then, ShowRest)
        mine = [e for e in self.players.landed if e.seat == ask.then.seat and e.how == "show"]
        cards = [each.card for each in self._off_screen(mine)]
        for card in ask.then.laid:
            if card in cards:
                cards.remove(card)
        return self.screen.follow(ask, cards)

    def _up_cards(self, seat: int | None) -> list[Landed]:
        return self._off_screen(e for e in self.players.landed if e.seat == seat and e.how == "U")

    def _off_screen(self, landed: Iterable[Landed]) -> list[Landed]:
        """Those of these cards that the box does not show yet, except a folded player's."""
        hand = self.hand
        shown = [(n, card) for n, seat in enumerate(hand.seats) for card in seat.cards]
        known: list[tuple[int | None, Card]] = [
            *shown,
            *[(None, c) for b in hand.boards for c in b],
        ]
        missing = []
        for each in landed:
            if (each.seat, each.card) in known:
                known.remove((each.seat, each.card))
            elif each.seat is None or hand.seats[each.seat].status == "in":
                missing.append(each)
        return missing


def _without(cards: list[tuple[Card, str]], card: Card) -> list[tuple[Card, str]]:
    at = next((n for n, each in enumerate(cards) if each[0] == card), len(cards))
    return cards[:at] + cards[at + 1 :]


def _chips(hand: Hand) -> list[tuple[int, str]]:
    return [(seat.stack, seat.status) for seat in hand.seats]


def _stage(hand: Hand) -> tuple[int, int, int, int]:
    """How far a hand has got, as a value that sorts: a later step of the game is greater."""
    steps_left = sum(task.seat is None and not task.run for task in hand.agenda)
    extras_left = sum(task.seat is not None or task.run for task in hand.agenda)
    extra = hand.task.seat is not None or hand.task.run > 0
    return -steps_left, extra, -extras_left, isinstance(hand.task.step, DealStep)


def _position(hand: Hand) -> object:
    seats = [(seat.secret_choice, seat.front, seat.shown) for seat in hand.seats]
    return _stage(hand), _chips(hand), hand.waiting, seats
