"""A real table through any evening, with Undo, corrections and restarts, never loses a cent."""

from contextlib import suppress

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from dealerbox import evening as n
from dealerbox.games.call import GameCall
from dealerbox.games.stakes import MILE_END_STAKES
from dealerbox.hand import events as ev
from dealerbox.play.commands import NextHand, Undo
from dealerbox.refusal import Refusal
from dealerbox.table.table import Table
from tests.dealerbox.evening.test_any_evening import EVENTS
from tests.support.random_answers import command_from
from tests.support.seated_table import press, seated

GAMES = ("holdem", "razz", "omaha-eight", "two-card-guts", "jacks-or-better", "five-card-draw")
chances = st.randoms(use_true_random=True)


class AnyEvening(RuleBasedStateMachine):
    @initialize(rules=st.sampled_from(["home", "mile-end"]))
    def sit_down(self, rules):
        self.table = seated([2000, 2000, 90, 500], stakes=MILE_END_STAKES, rules=rules)

    def attempt(self, action, chance=None):
        with suppress(Refusal):
            if command := command_from((self.table, action), chance):
                self.table.submit(command)

    @rule(event=EVENTS)
    def something_happens(self, event):
        self.attempt(event)

    @rule(key=st.sampled_from(GAMES), chance=chances, taps=st.integers(1, 25))
    def play(self, key, chance, taps):
        self.attempt(NextHand(self.table.evening.must_call or GameCall(game=key)))
        for _ in range(taps):
            controls = self.table.frame.controls
            actions = [button.action for button in (*controls.main, *controls.extra)]
            if self.table.live:
                self.attempt(chance.choice(actions + [s.tap for _, s in controls.seats]), chance)

    @precondition(lambda self: self.table.hand and not self.table.live)
    @rule(events=st.lists(EVENTS, max_size=4), chance=chances)
    def pay_someone_else_after(self, events, chance):
        for event in events:
            self.attempt(event)
        _, reopen, _ = press(self.table, "fix").buttons
        self.attempt(reopen.action, chance)

    @rule(times=st.integers(1, 6))
    def undo(self, times):
        for _ in range(times):
            self.attempt(Undo())

    @precondition(lambda self: self.table.hand)
    @rule(chance=chances)
    def correct(self, chance):
        self.attempt(press(self.table, "fix", "correct_action"), chance)

    @rule(chance=chances)
    def fix(self, chance):
        self.attempt(self.table.frame.controls.fix.action, chance)

    @rule()
    def restart(self):
        before, self.table = self.table, Table(self.table.journal)
        assert (self.table.evening, self.table.live) == (before.evening, before.live)
        assert self.table.frame.controls.undo.action or not before.frame.controls.undo.action

    @invariant()
    def the_cash_box_covers_every_claim(self):
        evening, hand = self.table.evening, self.table.live
        claims = sum(guest.chips + guest.due for guest in evening.guests) + evening.carry
        assert claims + evening.jackpot + evening.gap + evening.left_open == evening.cash_in_box
        if hand:
            began = sum(player.stack for player in hand.setup.players) + hand.setup.carried
            set_aside = sum(map(hand.set_aside, hand.protected))
            assert sum(seat.stack for seat in hand.seats) + set_aside + hand.pot == began

    def teardown(self):
        if hasattr(self, "table"):
            for command in ev.Void(), n.ShareCarry(), n.ResolveGap("equally"), n.ResolveGap("open"):
                self.attempt(command)
            self.table.submit(n.CloseEvening())
            for payment in n.settlement(self.table.evening).payments:
                self.table.submit(payment)
            assert {(guest.chips, guest.due) for guest in self.table.evening.guests} <= {(0, 0)}


TestAnyEvening = AnyEvening.TestCase
TestAnyEvening.settings = settings(
    max_examples=40, stateful_step_count=30, deadline=None, derandomize=True
)
