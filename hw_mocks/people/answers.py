"""The pretend dealer's answers to the box's questions. They go by ids, and never by words."""

from collections.abc import Callable

from dealerbox.hand.deck import seen
from dealerbox.present.controls.actions import Menu
from hw_mocks.people.devices import Devices
from hw_mocks.people.next_tap import NextTap
from hw_mocks.people.picked_cards import picked, still_to_come
from hw_mocks.people.taps import Taps, Touchscreen
from hw_mocks.people.truth import Truth, most_called


class Answers:
    """`misdeals_told` is how many of the hand's misdeals the dealer has told the box of."""

    def __init__(
        self, truth: Truth, devices: Devices, screen: Touchscreen, misdeals_told: int
    ) -> None:
        assert screen.hand and screen.controls.question
        self._truth, self._screen, self._hand = truth, screen, screen.hand
        self._question: Menu = screen.controls.question
        self._rounds = self._question.rounds
        self._misdeals_told = misdeals_told
        self._next_tap = NextTap(truth, devices, screen, looking=True)

    def taps(self) -> Taps:
        about_a_round: dict[str, Callable[[], Taps]] = {
            "round_total": self._round_total,
            "still_in": self._still_in,
            "folded_after": self._folded_after,
            "who_opened": self._who_opened,
        }
        others: dict[str, Callable[[], Taps]] = {
            "by_hand": self._next_tap.mending,
            "go_back": self._next_tap.undo,
            "misdeal": self._misdeal,
            "up_card": self._up_card,
            "turned_card": self._up_card,
            "who_missed": self._who_missed,
            "board_cards": self._board_cards,
            "board_check": self._board_check,
            "board_face_up": self._board_face_up,
            "whose_card": self._whose_card,
            "rest_of_hand": self._rest_of_hand,
        }
        if answer := about_a_round.get(self._question.id):
            over = all(self._truth.is_over(round) for round in self._rounds)
            return answer() if over else self._not_yet()
        return others.get(self._question.id, self._usual_buttons)()

    def _not_yet(self) -> Taps:
        return self._screen.answer("not_yet")

    def _usual_buttons(self) -> Taps:
        return self._next_tap.onward() or self._not_yet()

    def _total(self, amount: int) -> Taps:
        screen = self._screen
        return screen.answer("total", amount=amount) or screen.answer("amount").type(amount)

    def _round_total(self) -> Taps:
        return self._total(most_called(self._truth.put_in(self._rounds)))

    def _had_folded(self) -> bool:
        assert self._question.seat is not None
        return self._truth.folded_by(self._question.seat, max(self._rounds))

    def _still_in(self) -> Taps:
        return self._screen.answer("folded" if self._had_folded() else "stays")

    def _folded_after(self) -> Taps:
        assert self._question.seat is not None
        if not self._had_folded():
            return self._screen.answer("stays")
        return self._total(self._truth.put_in(self._rounds)[self._question.seat])

    def _who_opened(self) -> Taps:
        opener = self._truth.hand.first_bettor
        return self._not_yet() if opener is None else self._screen.answer("seat", seat=opener)

    def _misdeal(self) -> Taps:
        dealt_again = self._truth.misdeals > self._misdeals_told
        return self._screen.answer("redeal" if dealt_again else "play_on")

    def _up_card(self) -> Taps:
        screen, truth, seat = self._screen, self._truth, self._question.seat
        if taps := picked(screen.answer("pick_card"), truth, self._hand):
            return taps
        if seat is not None and truth.hand.seats[seat].status != "in":
            return screen.answer("folded")
        return self._usual_buttons()

    def _who_missed(self) -> Taps:
        seats = [button.seat for button in self._question.buttons if button.id == "seat"]
        coming = [still_to_come(self._truth, self._hand, seat) for seat in seats]
        if not all(coming):
            return self._screen.answer("later")
        silent = [cards[0].seat for cards in coming if not cards[0].beeped]
        if len(silent) != 1:
            return self._screen.answer("later")
        return self._screen.answer("seat", seat=silent[0])

    def _board_cards(self) -> Taps:
        enter = picked(self._screen.answer("enter_cards"), self._truth, self._hand)
        return enter or self._screen.answer("later")

    def _board_face_up(self) -> Taps:
        if self._truth.face_down_on_board:
            return picked(self._screen.answer("enter_cards"), self._truth, self._hand)
        return self._screen.answer("face_up")

    def _board_check(self) -> Taps:
        boards = zip(self._hand.boards, self._truth.hand.boards, strict=False)
        if all(set(shown) == set(true[: len(shown)]) for shown, true in boards):
            return self._screen.answer("yes")
        return picked(self._screen.answer("enter_cards"), self._truth, self._hand)

    def _rest_of_hand(self) -> Taps:
        truth, seat = self._truth, self._question.seat
        assert seat is not None
        if truth.has_shown(seat, self._hand):
            return picked(self._screen.answer("show"), truth, self._hand)
        return self._not_yet()

    def _whose_card(self) -> Taps:
        screen, truth, hand = self._screen, self._truth, self._hand
        if self._next_tap.wrong_cards():  # it has put earlier cards in the wrong places
            return self._not_yet()
        may_be_dealt = any(button.id == "just_dealt" for button in self._question.buttons)
        for each in truth.landed:  # of two hands that are waiting, the first was laid first
            if may_be_dealt and each.how == "U" and each.beeped and each.card not in seen(hand):
                return screen.answer("just_dealt")
            # A hand that was turned up where it lies is not what is on the reader.
            shown_there = each.how == "show" and each.beeped is not None
            laid = shown_there or (each.how == "turn" and each.beeped)
            held = hand.seats[each.seat] if laid and each.seat is not None else None
            if held and held.status == "in" and each.card not in held.cards:
                return screen.answer("seat", seat=each.seat)
        # With the betting over, a hand may be half laid: the dealer waits to see whose it is.
        showdown = not truth.hand.agenda or len(truth.hand.able()) < 2
        return screen.nothing if showdown else self._not_yet()
