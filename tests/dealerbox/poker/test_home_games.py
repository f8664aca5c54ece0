"""One worked hand of each home game. The comments show how each payout is worked out.

Everyone starts with 100 and antes 2; the bring-in is 1 and the bets are 2 and 4.
"""

from dealerbox.cards import parse_cards
from dealerbox.engine import apply, options, start
from dealerbox.games.call import GameCall
from dealerbox.games.catalogue import Catalogue
from dealerbox.games.house_rules import Rules
from dealerbox.games.stakes import Stakes
from dealerbox.hand import events as ev
from dealerbox.hand.narration import wild_cards
from dealerbox.hand.setup import Player, set_up
from dealerbox.play.draft import stay_in


class Home:
    def __init__(self, game, players=2, *called):
        call = GameCall(game=game, options=called)
        people = [Player(name, n, 100) for n, name in enumerate(["Ann", "Ben", "Cy"][:players], 1)]
        self.hand = start(set_up(Catalogue().game(game), call, Rules(), Stakes(ante=2), people))

    def play(self, *events):
        for event in events:
            self.hand = apply(self.hand, event)
        return self

    def deal(self, *hands):
        """To each player still in, or one lot to the board."""
        seats = [owed.seat for owed in options(self.hand).owed]
        return self.play(*map(ev.Deal, seats, map(parse_cards, hands)))

    def down(self):
        return self.deal(*["??" * len(owed.faces) for owed in options(self.hand).owed])

    def call_round(self):
        task = self.hand.task
        while self.hand.task is task:
            self.play(stay_in(options(self.hand)))
        return self

    def streets(self, *streets):
        for street in streets:
            self.deal(*street.split()).call_round()
        return self

    def show(self, *hands):
        return self.play(*map(ev.Show, self.hand.live(), map(parse_cards, hands)))

    @property
    def stacks(self):
        assert self.hand.result
        return [seat.stack for seat in self.hand.seats]


def test_baseball():
    home = Home("baseball", 3).deal("????3h", "????4c", "????3d")
    assert options(home.hand).picks[1].cost == 6  # Ann's three costs the pot
    home.play(ev.Choose(0, "pay")).down()  # Ben's four earns a card
    assert options(home.hand).picks[1].cost == 12
    home.play(ev.Choose(2, "fold"))
    assert options(home.hand).seat == 1  # a wild card never brings it in
    home.call_round().streets("Kd 8c", "Ks 8d", "2c 7h").down().call_round()
    home.show("9c Kh 5d", "8h 8s Qc Jd")
    assert home.hand.result.holdings[0].name == "five kings"
    assert home.stacks == [105, 97, 98]  # the pot is 6 + 6 + 2, and Ann put in 9


def test_follow_the_queen():
    home = Home("follow-the-queen").play(ev.Deal(1, ("??", "??", "7c")))
    assert wild_cards(home.hand) == "Queens wild"
    home.play(ev.Deal(0, ("??", "??", "Qh")))  # reported second, but dealt first
    assert wild_cards(home.hand) == "Queens and sevens wild"
    home.call_round().streets("2d Qs", "5s 9c")
    assert wild_cards(home.hand) == "Queens and fives wild"
    home.streets("Kc 4h").down().call_round().show("Kd 8h 3c", "7d 7h 2s")
    assert [h.name for h in home.hand.result.holdings] == ["four kings", "four sevens"]
    assert home.stacks == [103, 97]


def test_a_last_queen_may_cancel_all_wild_cards():
    home = Home("follow-the-queen", 2, "last-cancels").streets("????Qh ????7c", "2d 3s", "5s Qc")
    assert wild_cards(home.hand) == "Queens wild"
    assert wild_cards(home.streets("Kc Qd").hand) == "Nothing is wild"


def chicago(game, *hands):
    home = Home(game).streets("????Ks ????7c", "Kd 3h", "5c 9c", "Jh 4h")
    return home.down().call_round().show(*hands).stacks


def test_chicago_counts_only_spades_in_the_hole():
    assert chicago("high-chicago", "Kh 8h 3s", "Qs 2d 6d") == [100, 100]  # kings; the queen
    assert chicago("high-chicago", "Kh 8h 3c", "Qd 2d 6d") == [103, 97]  # no spade is down
    assert chicago("low-chicago", "Kh 8h As", "2s 2d 6d") == [103, 97]  # the ace is low


def test_low_hole_wild_is_each_players_own():
    home = Home("low-hole-wild").streets("????5h ????Ac", "5d Ad", "9c Kh", "Jh 2s")
    home.down().call_round().show("5c 9d Qh", "3c 7d 8h")
    assert [h.name for h in home.hand.result.holdings] == ["five nines", "three aces"]
    assert home.stacks == [103, 97]


def test_anaconda():
    home = Home("anaconda", 3).down().call_round()
    assert options(home.hand).pairs == ((0, 1), (1, 2), (2, 0))
    home.play(ev.Pass(), ev.Raise(0, 2), ev.Call(1), ev.Fold(2))
    assert options(home.hand).pairs == ((0, 1), (1, 0))
    home.play(ev.Pass()).call_round().play(ev.Pass()).call_round()
    home.play(ev.Discard(0, ("??", "??")), ev.Discard(1, ("??", "??")))
    for ann, ben in ("Kc", "2c"), ("Kd", "3d"), ("Kh", "4h"), ("9c", "6s"):
        home.play(ev.TurnUp(0, ann), ev.TurnUp(1, ben)).call_round()
    home.play(ev.Choose(1, "low"), ev.Choose(0, "high")).show("9d", "Ac")
    assert home.stacks == [101, 101, 98]  # 10 in the pot, half each, and 4 from each of them


def turned(home, cards):
    for card in cards.split():
        home.play(ev.TurnUp(None, card)).call_round()
    return home


def test_iron_cross_plays_the_row_or_the_column_and_the_centre_shows_last():
    home = turned(Home("iron-cross", 2, "centre-wild").down().down(), "Ah Kh 2c 3d")
    assert wild_cards(home.hand) == "The rank of the centre card is wild"
    assert wild_cards(turned(home, "8s").hand) == "Eights wild"
    home.show("Qh Jh 5c 6d", "Kd Kc 7s 9d")  # with both arms, Ann would have a royal flush
    assert [h.kind for h in home.hand.result.holdings] == ["one_pair", "four_of_a_kind"]
    assert home.stacks == [98, 102]


def test_cincinnati():
    home = turned(Home("cincinnati").down().down().call_round(), "Ah Kh 2c 3d 8s")
    home.show("Qh Jh Th 5c 6d", "Kd Kc Ks 7s 9d")
    assert home.stacks == [102, 98]  # a royal flush beats four kings


def test_pineapple():
    home = (
        Home("pineapple").down().call_round().play(ev.Discard(0, ("??",)), ev.Discard(1, ("??",)))
    )
    home.streets("2h7s9d", "Jh", "3s").show("Jc Td", "Ac Ad")
    assert home.stacks == [98, 102]  # the big blind, called


def test_roll_your_own():
    home = Home("roll-your-own").down().play(ev.TurnUp(0, "Kc"), ev.TurnUp(1, "2d"))
    assert options(home.hand).seat == 1
    for ann, ben in ("Kd", "3d"), ("4c", "5d"), ("7s", "9d"):
        home.call_round().down().play(ev.TurnUp(0, ann), ev.TurnUp(1, ben))
    home.call_round().down().call_round().show("Kh 8c Js", "Qd 6c 6h")
    assert home.stacks == [97, 103]  # a flush beats three kings


def guts(game, choices, *hands):
    home = Home(game, 3).down().play(*map(ev.Choose, range(3), choices.split()))
    return home.show(*hands).stacks, home.hand.result.carry


def test_guts():
    assert guts("two-card-guts", "in in in", "2c 2d", "Ac Kd", "Qc Jd") == ([104, 92, 92], 12)
    assert guts("two-card-guts", "out in out") == ([98, 104, 98], 0)
    assert guts("two-card-guts", "out out out") == ([98, 98, 98], 6)
    assert guts("three-card-guts", "in out in", "Ac Jc 4c", "4d 5h 6s") == ([92, 98, 104], 6)


def test_a_short_ante_wins_only_its_share_even_when_everyone_else_goes_out():
    people = [Player("Ann", 1, 1), Player("Ben", 2, 100), Player("Cy", 3, 100)]
    game, call = Catalogue().game("two-card-guts"), GameCall(game="two-card-guts")
    home = Home("two-card-guts")
    home.hand = start(set_up(game, call, Rules(), Stakes(ante=5), people))
    assert home.down().play(*map(ev.Choose, range(3), ["in", "out", "out"])).stacks == [3, 99, 99]
