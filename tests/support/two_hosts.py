"""One hand of pretend players, followed on two boxes at once.

One host enters every card. The other enters none that the play does not hang on, and names the
winners from the first box's judgement. Both go through the buttons for whatever concerns cards.
"""

from random import Random

from dealerbox.bank import verdicts
from dealerbox.bots import Bots, Manner
from dealerbox.cards import RANK_OF, UNKNOWN
from dealerbox.engine import options, start
from dealerbox.games.format import ChanceStep, OvertakeStep
from dealerbox.hand import events as ev
from dealerbox.hand.options import Betting, Choosing, Showing
from dealerbox.hidden import HiddenCards
from dealerbox.poker.judging import share_name
from dealerbox.present.controls.actions import AskCards, Menu
from dealerbox.table.table import Table
from hw_mocks.people.table_choices import wild_key
from tests.support.seated_table import follow, press

EAGER = Manner(fold=0.08, raise_=0.3, shove=0.3, muck=0.0)  # for showdowns and side pots


class Felt:
    """The hand as it really is, with every card that the players hold."""

    def __init__(self, setup, seed, manner=EAGER):
        self.bots, self.hidden = Bots(setup, seed, manner), HiddenCards()
        self.hand, self.events = start(setup), []

    def play(self, actual):
        event, self.hand = self.hidden.play(self.hand, actual)
        self.events.append(event)
        return event

    def cards_of(self, seat):
        """The face-down cards, and the face-up ones."""
        up, down = list(self.hand.seats[seat].up_cards), list(self.bots.held(seat))
        for card in up:
            down.remove(card)
        return down, up

    def card_at(self, at):
        hand = self.hand
        return (hand.boards[at.run] if at.seat is None else hand.seats[at.seat].cards)[at.place]

    @property
    def at_the_showdown(self):
        return bool(self.hand.result) or isinstance(options(self.hand), Showing)


class Host:
    def __init__(self, table, felt, seed):
        self.table, self.felt, self.chance = table, felt, Random(seed)

    @property
    def asked(self):
        return options(self.table.hand)

    def offers(self, id):
        controls = self.table.frame.controls
        return any(b.id == id and b.action for b in (*controls.main, *controls.extra))

    def tap(self, seat):
        chair = self.table.hand.setup.players[seat].chair
        return follow(self.table, dict(self.table.frame.controls.seats)[chair].tap)

    def restart(self):
        self.table = Table(self.table.journal)

    def see(self, event):
        """Tell the box what has just happened on the felt. It deals most cards by itself."""
        if isinstance(event, ev.Deal):
            self.see_deal(event)
        else:
            self.table.submit(self.as_told(event))
        while self.table.live and (answer := self.what_the_cards_decided()):
            press(self.table, f"choice {answer}")

    def see_deal(self, event):
        taken = [e for step in self.table.frame.transitions for e in step.step.events]
        missing = _dealt_to(event.seat, self.felt.events) - _dealt_to(event.seat, taken)
        if missing > 0:
            self.table.submit(self.as_told(ev.Deal(event.seat, event.cards[-missing:])))

    def what_the_cards_decided(self):
        """The answer to what the box asks only because it has not been told some cards."""
        hand, truth = self.table.hand, self.felt.hand
        if isinstance(hand.task.step, ChanceStep):
            return next((p.choice for p in self.asked.picks if p.choice in truth.settled), None)
        if not isinstance(hand.task.step, OvertakeStep):
            return None
        (turner,) = hand.waiting
        if truth.race is None or (truth.race.turner == turner and not truth.result):
            return None
        if truth.seats[turner].status != "in":
            return "beaten"
        return "level" if turner in truth.race.spent else "ahead"

    def as_told(self, event):
        return event

    def say_what_is_wild(self, action):
        return follow(self.table, action, f"wild_rank {wild_key(self.felt.hand)}")


class HostWithCards(Host):
    def catch_up(self):
        if self.table.live and self.offers("enter_cards"):
            ask = press(self.table, "enter_cards")
            if places := getattr(ask.then, "places", ()):
                follow(self.table, ask, tuple(map(self.felt.card_at, places)))

    def finish(self):
        while self.table.live:
            self.catch_up()
            if not self.table.live:
                return
            if self.offers("house_way"):
                press(self.table, "house_way")
            elif not any(seat.cards for seat in self.table.hand.seats):  # money only
                self.tap(self.asked.naming.seats[-1])
            else:
                self.show("bank_shows" if self.offers("bank_shows") else "show")

    def show(self, id):
        """The cards lie in any order, but the host can see which were down and which up."""
        ask = press(self.table, id)
        if isinstance(ask, Menu):
            ask = self.say_what_is_wild(ask)
        assert isinstance(ask, AskCards)
        seat = ask.then.seat
        down, up = self.felt.cards_of(seat)
        up = [card for card in up if card not in self.table.hand.seats[seat].cards]
        self.chance.shuffle(down)
        self.chance.shuffle(up)
        board = [self.felt.card_at(at) for at in ask.then.board]
        own = [(up if label == "Up" else down).pop() for label in ask.labels[len(board) :]]
        follow(self.table, ask, (*board, *own))


class HostWithoutCards(Host):
    def as_told(self, event):
        """Only an up-card that costs or earns something is entered."""
        matter = {trigger.up for trigger in self.felt.hand.game.on}
        if isinstance(event, ev.TurnUp) and event.card[0] not in matter:
            return ev.TurnUp(event.seat, UNKNOWN)
        if isinstance(event, ev.Choose) and event.choice.startswith("swap-up"):
            offered = [pick.choice for pick in self.asked.picks]
            return event if event.choice in offered else ev.Choose(event.seat, "swap-up-1")
        if isinstance(event, ev.Deal):
            return ev.Deal(event.seat, tuple(c if c[0] in matter else UNKNOWN for c in event.cards))
        return event

    def catch_up(self):
        asked, round = self.asked, self.felt.hand.round
        if isinstance(asked, Betting) and asked.may_name_opener and round:
            self.tap(
                round.opened.seat if round.opened.seat in self.table.hand.live() else round.first
            )

    def finish(self, judged):
        """Each naming is undone once, and the box restarted once, along the way."""
        self.restart()
        while self.table.live:
            before = self.table.frame.controls
            self.name(judged)
            press(self.table, "undo")
            assert self.table.frame.controls == before
            self.name(judged)
            self.restart()

    def name(self, judged):
        if judged.game.banked:
            return self.name_against_the_bank(judged)
        for seat in judged.mucked:  # a hand that opened the betting without the pair for it
            if seat in self.table.hand.live():
                return self.table.submit(ev.Muck(seat))
        if not judged.result.pots:
            return press(self.table, "muck")
        naming = self.asked.naming
        share = share_name(judged.game, judged.game.shares[naming.share])
        awards = judged.result.pots[naming.pot].awards
        if len(naming.seats) > 1:
            awards = [a for a in awards if (a.share, a.run) == (share, naming.run or 0)]
        winners = tuple(award.seat for award in awards)
        if not winners:
            return press(self.table, "no_winner")
        ask = press(self.table, "split", winners) if winners[1:] else self.tap(winners[0])
        while ask is not None:
            if ask.id == "odd_chip":
                among = [a for a in awards if a.seat in [button.seat for button in ask.buttons]]
                best = max(among, key=lambda award: _top_card(judged, naming.share, award))
                ask = follow(self.table, ask, f"seat {judged.name(best.seat)}")
            else:  # every declaration failed, so cards speak
                ask = follow(self.table, ask, "pay_anyway")
        return None

    def name_against_the_bank(self, judged):
        if self.offers("qualifies"):
            qualified = verdicts.bank_qualifies(judged)
            return press(self.table, "qualifies" if qualified else "unqualified")
        assert not isinstance(self.asked, Choosing)
        truth = verdicts.standing(judged, self.asked.naming.seats[0])
        if self.offers("holds"):
            lines = press(self.table, "holds")
            if not _pay_line(lines, truth.line):
                return press(self.table, "nothing")
        elif self.offers("nothing"):
            return press(self.table, "nothing")
        else:
            verdicts_ids = {"win": "wins", "lose": "loses", "push": "push"}
            lines = press(self.table, verdicts_ids[truth.verdict])
        if lines is not None:
            follow(self.table, (_pay_line(lines, truth.line) or lines.buttons[0]).action)
        return None


def play_on_both(tables, seed, interject=None, stack_deck=None, manner=EAGER):
    """Both tables have just dealt the same hand. Returns them as they are at its end.

    `interject(hand)` may give an event in place of the bots' next, with the presses that make it.
    """
    felt = Felt(tables[0].evening.live.begin.setup, seed, manner)
    if stack_deck:
        stack_deck(felt.bots.deck)
    with_cards, without = hosts = (
        HostWithCards(tables[0], felt, seed),
        HostWithoutCards(tables[1], felt, seed),
    )
    while not felt.at_the_showdown:
        if _dealing_is_done(felt.hand):
            for host in hosts:
                host.catch_up()
        if extra := interject and interject(felt.hand):
            event, presses = extra
            felt.play(event)
            for host in hosts:
                assert press(host.table, *presses) is None
            continue
        event = felt.play(felt.bots.next_event(felt.hand))
        for host in hosts:
            host.see(event)
    with_cards.finish()
    without.finish(with_cards.table.hand)
    return with_cards.table, without.table


def _pay_line(menu, line):
    """A pay table may list a hand under a wider class than its own."""
    wider = {"tens_or_better": "one_pair", "royal_flush": "straight_flush"}
    buttons = {button.key: button for button in menu.buttons}
    return buttons.get(line) or buttons.get(wider.get(line))


def _dealing_is_done(hand):
    return not hand.board_owed and not any(seat.owed for seat in hand.seats)


def _dealt_to(seat, events):
    return sum(len(e.cards) for e in events if isinstance(e, ev.Deal) and e.seat == seat)


def _top_card(hand, share, award):
    """In stud, the highest card that plays takes the odd chip, with spades the highest suit."""
    if award.holding is None:
        return -award.seat, 0
    scale = hand.game.shares[share]
    ace = 1 if scale.low and scale.scale != "27" else 14
    ranks = [(RANK_OF.get(card, 14), "cdhsk".index(card[1])) for card in award.holding.cards]
    return max((ace if rank == 14 else rank, suit) for rank, suit in ranks)
