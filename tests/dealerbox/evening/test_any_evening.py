"""Whatever happens, in whatever order, no cent is made or lost and everyone can be paid."""

from collections import Counter
from contextlib import suppress

import msgspec
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from dealerbox import evening as n
from dealerbox.games.house_rules import Rules
from dealerbox.hand.result import Result
from dealerbox.refusal import Refusal
from tests.support.evenings import NAMES, after, called, table

name = st.sampled_from(NAMES[:7])
names = st.lists(name, max_size=2).map(tuple)
money = st.integers(0, 300).map(lambda dimes: dimes * 10)
chair, flag = st.integers(1, 12), st.booleans()
pull = st.sampled_from(["pull", "side_pot"])
button = st.sampled_from(["dead", "pass"])
EVENTS = st.one_of(
    st.builds(n.Arrive, name, chair, st.just(2000), flag),
    st.builds(n.Rebuy, name, money, flag),
    st.builds(n.TopUp, name, money, flag),
    st.builds(n.MoveChips, names, name, money),
    st.builds(n.RoundPayments, st.sampled_from([1, 50, 500])),
    st.builds(n.MissedBuyIn, name, money, flag),
    st.builds(n.SitOut, name),
    st.builds(n.SitIn, name, flag),
    st.builds(n.ChangeSeat, name, chair),
    st.builds(n.SetDealer, name),
    st.builds(n.SetPocket, name, money),
    st.builds(n.CashOut, name, st.none() | money, st.just(()), flag),
    st.builds(n.CountChips, name, money),
    st.builds(n.CountCash, st.integers(0, 12000)),
    st.builds(n.ShareCarry, names, flag),
    st.builds(n.FundJackpot, st.integers(-500, 500)),
    st.builds(n.PayJackpot, names),
    st.builds(n.ResolveGap, st.sampled_from(["equally", "winnings", "jackpot", "open"]), names),
    st.builds(n.Payment, name | st.just(n.BOX), name | st.just(n.BOX), money),
    st.builds(n.SetHouse, st.just("home"), st.builds(Rules, button=button, short_stack=pull)),
)


class AnyEvening(RuleBasedStateMachine):
    @initialize(button=button, pull=pull)
    def sit_down(self, button, pull):
        evening = table(5, owed=["Ben"], button=button, short_stack=pull)
        self.history = [after(evening, *(n.SetPocket(name, 700) for name in NAMES[:3]))]

    @property
    def evening(self):
        return self.history[-1]

    @rule(event=EVENTS)
    def happen(self, event):
        try:
            n.apply(self.evening, event)
        except Refusal:
            return
        self.history.append(after(self.evening, event))

    @rule()
    def undo(self):
        self.history = self.history[:-1] or self.history

    @rule(key=st.sampled_from(["holdem", "holdem", "razz", "two-card-guts"]), chance=st.randoms())
    def deal_or_finish(self, key, chance):
        evening = self.evening
        if evening.live:
            self.finish(chance)
        elif len(evening.ready) > 1:
            call = called(evening.must_call.game if evening.must_call else key)
            begin = n.next_hand(evening, *call, sitting_out=n.surplus(evening, *call))
            assert {player.chair for player in begin.setup.players} <= set(evening.ready)
            self.history.append(after(evening, begin))

    def finish(self, chance):
        before, setup = self.evening, self.evening.live.begin.setup
        net = [-chance.choice([0, min(p.stack, 130), p.stack // 2, p.stack]) for p in setup.players]
        pot = setup.carried - sum(net)
        carry = chance.choice([0, 0, pot // 3, pot])
        for part in ((pot - carry) // 2, (pot - carry + 1) // 2):
            net[chance.randrange(len(net))] += part
        self.history.append(after(before, n.End(Result(tuple(net), (), carry=carry))))
        for player, gain in zip(setup.players, net, strict=True):
            if not before.waiting:
                assert self.evening.guest(player.name).net == before.guest(player.name).net + gain

    @invariant()
    def the_entries_balance_and_explain_every_account(self):
        evening, totals = self.evening, Counter()
        for entry in n.ledger(evening):
            assert sum(line.amount for line in entry.lines) == 0
            for line in entry.lines:
                totals[line.account, line.name] += line.amount
        for guest in evening.guests:
            assert totals["chips", guest.name] == guest.chips >= 0
            assert totals["due", guest.name] == guest.due
        held = (
            sum(guest.chips + guest.due for guest in evening.guests)
            + evening.carry
            + evening.jackpot
        )
        assert held + evening.gap + evening.left_open == evening.cash_in_box >= 0
        assert len(evening.seated) == sum(guest.chair is not None for guest in evening.guests)

    @invariant()
    def every_answer_is_ready(self):
        evening = self.evening
        assert n.briefing(evening).lines and n.receipt(evening, "Ann")
        for offer in (*n.checks(evening).fixes, *n.gap_offers(evening), *n.carry_offers(evening)):
            n.apply(evening, offer.event)

    def teardown(self):
        if not hasattr(self, "history"):
            return
        evening = self.evening
        assert msgspec.json.decode(msgspec.json.encode(evening), type=n.Evening) == evening
        if evening.live:
            setup = evening.live.begin.setup
            void = Result((0,) * len(setup.players), (), carry=setup.carried, void=True)
            evening = after(evening, n.End(void))
        for event in (n.ShareCarry(), n.ResolveGap("equally")):
            with suppress(Refusal):
                evening = n.apply(evening, event)
        evening = after(evening, n.CloseEvening())
        hosted = after(evening, n.SetHost("Ann"), n.ChoosePlan(through_host=True))
        for way in evening, hosted, after(hosted, n.RoundPayments(100)):
            paid = after(way, *n.settlement(way).payments)
            assert {(guest.chips, guest.due) for guest in paid.guests} == {(0, 0)}
            assert paid.cash_in_box == evening.jackpot


TestAnyEvening = AnyEvening.TestCase
TestAnyEvening.settings = settings(max_examples=60, stateful_step_count=50, deadline=None)
