"""Play one random hand on both engines, and compare them before every action.

pokerkit departs from the rulebooks in some known situations. A hand that gets into one is set
aside at that point, by a condition on the cards and chips, never because the engines disagree.
Every amount is a multiple of UNIT, so no pot has an odd chip: those are tested by worked hands.
"""

from dataclasses import replace
from random import Random

import pokerkit
from pokerkit import Automation, BettingStructure, Mode, State

from dealerbox.engine import options, start
from dealerbox.games.catalogue import Catalogue
from dealerbox.hand import events as ev
from dealerbox.hand.options import Betting, Dealing, Discarding, Showing
from dealerbox.hidden import HiddenCards
from dealerbox.phh.header import VARIANTS
from dealerbox.phh.reader import read_record
from dealerbox.poker.limits import most_against

UNIT = 10_080
HOUSE = {"open_pair": "off", "board_tie": "position", "uncap": "never", "after_draw": "left"}
AUTOMATIONS = (
    Automation.ANTE_POSTING,
    Automation.BET_COLLECTION,
    Automation.BLIND_OR_STRADDLE_POSTING,
    Automation.RUNOUT_COUNT_SELECTION,
    Automation.HAND_KILLING,
    Automation.CHIPS_PUSHING,
    Automation.CHIPS_PULLING,
)


class SetAside(Exception):
    pass


def random_fields(variant, chance):
    stud, fixed = variant.startswith(("F7", "FR")), VARIANTS[variant][1] == "fixed"
    count = chance.randint(2, 6 if stud or "L" in variant or variant == "NS" else 9)
    depth = chance.choice([60, 200, 200, 1000])
    fields = {
        "variant": variant,
        "ante_trimming_status": True,
        "antes": [UNIT * (1 if stud else chance.choice([0, 1]))] * count,
        "starting_stacks": [UNIT * chance.randint(1, depth) for _ in range(count)],
        "actions": [],
    }
    if stud:
        fields["bring_in"] = UNIT
    else:
        fields["blinds_or_straddles"] = [2 * UNIT, 4 * UNIT] + [0] * (count - 2)
    return fields | (
        {"small_bet": 4 * UNIT, "big_bet": 8 * UNIT} if fixed else {"min_bet": 4 * UNIT}
    )


def pokerkit_state(fields):
    game = pokerkit.HandHistory(**fields).create_game()
    streets, structure = game.streets, game.betting_structure
    if fields["variant"] == "FO/8":  # its class of this name is pot limit and has no cap
        sizes = fields["small_bet"], fields["big_bet"]
        streets = pokerkit.FixedLimitTexasHoldem((), True, 0, (1, 2), *sizes).streets
        streets = (replace(streets[0], hole_dealing_statuses=(False,) * 4), *streets[1:])
        structure = BettingStructure.FIXED_LIMIT
    return State(
        AUTOMATIONS,
        game.deck,
        game.hand_types,
        streets,
        structure,
        fields["ante_trimming_status"],
        fields["antes"],
        fields.get("blinds_or_straddles", 0),
        fields.get("bring_in", 0),
        fields["starting_stacks"],
        len(fields["starting_stacks"]),
        mode=Mode.CASH_GAME,
    )


class Comparison:
    def __init__(self, variant, seed):
        self.chance = Random(f"{variant} {seed}")
        self.fields = random_fields(variant, self.chance)
        self.theirs = pokerkit_state(self.fields)
        self.ours = start(read_record(self.fields | {"_house": HOUSE}, Catalogue()).setup)
        self.hidden = HiddenCards()
        self.deck = sorted(map(repr, self.theirs.deck))
        self.chance.shuffle(self.deck)
        self.held = [[] for _ in self.ours.seats]
        self.decisions = 0

    def run(self):
        for player, seat in zip(self.ours.setup.players, self.ours.seats, strict=True):
            if seat.bet < player.blind:
                raise SetAside("a blind is posted short")
        while not self.ours.result:
            asked = options(self.ours)
            self.idle_turns(betting=isinstance(asked, Betting))
            turn = {
                Betting: self.bet,
                Dealing: self.deal,
                Discarding: self.draw,
                Showing: self.show,
            }
            turn[type(asked)](asked)
        self.idle_turns(betting=False)
        self.check_low_of_an_outsider()
        assert not self.theirs.status
        assert self.theirs.stacks == [seat.stack for seat in self.ours.seats]

    def play(self, event):
        _, self.ours = self.hidden.play(self.ours, event)

    def idle_turns(self, betting):
        """pokerkit has burns dealt, a lone player check to nobody, and hands shown earlier."""
        theirs = self.theirs
        while theirs.status:
            if theirs.can_burn_card("??"):
                theirs.burn_card("??")
            elif theirs.actor_index is not None and not betting:
                assert theirs.checking_or_calling_amount == 0
                assert not theirs.can_complete_bet_or_raise_to()
                theirs.check_or_call()
            elif theirs.showdown_index is not None:
                theirs.show_or_muck_hole_cards(True)
            else:
                return

    def deal(self, asked):
        owed = asked.owed[0]
        cards = tuple(self.deck.pop() for _ in owed.faces)
        if owed.seat is None:
            self.theirs.deal_board("".join(cards))
        else:
            self.theirs.deal_hole("".join(cards), owed.seat)
            self.held[owed.seat] += cards
        self.play(ev.Deal(owed.seat, cards))

    def draw(self, asked):
        assert self.theirs.stand_patter_or_discarder_index == asked.seat
        cards = self.chance.sample(self.held[asked.seat], self.chance.choice([0, 1, 1, 2, 3]))
        self.held[asked.seat] = [card for card in self.held[asked.seat] if card not in cards]
        self.theirs.stand_pat_or_discard("".join(cards))
        self.play(ev.Discard(asked.seat, tuple(cards)))
        if self.ours.reshuffled:
            raise SetAside("the draw stub runs out")

    def show(self, asked):
        self.play(self.hidden.show(self.ours, asked.seats[0]))

    def bet(self, asked):
        self.check_known_faults(asked)
        theirs, seat = self.theirs, asked.seat
        self.decisions += 1
        assert theirs.actor_index == seat
        assert theirs.can_post_bring_in() == asked.bring_in
        owed = (
            theirs.effective_bring_in_amount
            if asked.bring_in
            else theirs.checking_or_calling_amount
        )
        assert owed == asked.to_call
        assert theirs.can_complete_bet_or_raise_to() == bool(asked.raise_to)
        roll = self.chance.random()
        if asked.raise_to:
            ((least, most),) = asked.raise_to
            assert theirs.min_completion_betting_or_raising_to_amount == least
            assert theirs.max_completion_betting_or_raising_to_amount == most
            if roll < 0.22:
                sizes = [least, least, most, min(most, least + UNIT * self.chance.randint(1, 20))]
                return self.raise_to(seat, self.chance.choice(sizes))
        if asked.bring_in:
            theirs.post_bring_in()
            return self.play(ev.BringIn(seat))
        if asked.to_call and roll > 0.75:
            theirs.fold()
            return self.play(ev.Fold(seat))
        theirs.check_or_call()
        return self.play(ev.Call(seat))

    def raise_to(self, seat, to):
        self.theirs.complete_bet_or_raise_to(to)
        self.play(ev.Raise(seat, to))

    def check_known_faults(self, asked):
        hand, round = self.ours, self.ours.round
        seat = hand.seats[asked.seat]
        raisers = [s for s in hand.seats if s.did in ("bet", "complete", "raise")]
        if round.bring_in and round.first != round.opened.seat:
            raise SetAside("the low card is all-in for the ante")
        if asked.bring_in and seat.stack <= round.bring_in:
            raise SetAside("the bring-in takes a whole stack")
        if round.capped and not hand.rounds and not round.bring_in:
            raise SetAside("three raises on top of the blinds")
        could_raise = seat.stack > asked.to_call and most_against(hand, asked.seat) > round.high
        if hand.game.limit == "fixed":
            if could_raise and any(s.bet % round.size for s in raisers):
                raise SetAside("a limit bet or raise is all-in for less")
        elif could_raise and raisers and seat.acted_at is not None and not round.reopened_at:
            raise SetAside("the round's first bet or raise is a short all-in")
        elif could_raise and sum(s.bet > round.base for s in raisers) > 2:
            # Once short all-ins add up to a raise it starts its count again, forgetting them.
            raise SetAside("three short all-ins follow one another")

    def check_low_of_an_outsider(self):
        lows = {h.seat for h in self.ours.result.holdings if h.share == "low"}
        if lows and any(not lows & set(p.seats) and p.seats[1:] for p in self.ours.result.pots):
            raise SetAside("only an outsider to a side pot has a low")


def compare(variant, seed):
    """Why the hand was set aside, or "" if the engines agreed to the end; and the decisions."""
    comparison = Comparison(variant, seed)
    try:
        comparison.run()
    except SetAside as reason:
        return str(reason), comparison.decisions
    return "", comparison.decisions
