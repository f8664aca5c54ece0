"""A hand against the bank has been turned over: how much does the bank pay?"""

from random import Random

from dealerbox.banked import seats, telling, verdicts
from dealerbox.bots import Manner
from dealerbox.cards import JOKER, RANKS, SUITS
from dealerbox.games.call import GameCall
from dealerbox.games.house import Rules
from dealerbox.hand import Hand, options
from dealerbox.hand import events as ev
from dealerbox.hand.options import Choosing
from dealerbox.hand.setup import HOUSE
from dealerbox.training.felt import Felt, added_up, card_views, practice_setup, seek, stacked
from dealerbox.training.question import Drill, Question, Row, Slide, card_row
from dealerbox.words import sentence

GAMES = (
    ("caribbean-stud", "let-it-ride"),
    ("three-card-poker", "pai-gow-poker"),
    ("caribbean-stud", "let-it-ride", "three-card-poker"),
)


def _played(chance: Random, level: int, rules: Rules) -> Felt:
    """One player against the house, from a deck that makes paying hands common."""
    call = GameCall(game=chance.choice(GAMES[level - 1]))
    if call.game == "caribbean-stud":  # a practice table has no jackpot
        call = GameCall(game=call.game, options=("no-progressive",))
    felt = Felt(practice_setup(chance, call, rules, [500]), chance, Manner(muck=0))
    game, unit, low = felt.hand.game, felt.hand.setup.stakes.least_stake, chance.randrange(9)
    near = RANKS[low : low + 5] if level > 1 or chance.random() < 0.5 else ""
    suit = chance.choice(["", "", chance.choice(SUITS)]) * (level > 1)
    felt.bots.deck = stacked(chance, near, suit) + [JOKER] * game.jokers
    stake = unit * (20 * chance.randint(1, 6) if game.jokers else chance.randint(1, 3 * level))
    side = game.side_bet if level == 3 else None
    felt.play(ev.Stake(0, stake, unit * (1 if side.fixed else chance.randint(1, 4)) if side else 0))
    while not felt.hand.result:
        asked = options(felt.hand)
        if isinstance(asked, Choosing) and asked.picks[0].choice == "fold":
            felt.play(ev.Choose(0, "raise"))
        else:
            felt.step()
    if not felt.hand.seats[0].shown:
        felt.play(ev.Show(0, felt.bots.held(0)))
    return felt


def _rows(hand: Hand) -> tuple[Row, ...]:
    seat, front = hand.seats[0], hand.seats[0].choice.split()
    rows = [Row(HOUSE, cards=card_views(hand, hand.seats[-1].cards))] * hand.game.bank_plays
    rows += [Row("The board", cards=card_views(hand, hand.board))] * bool(hand.board)
    behind = [card for card in seat.cards if card not in front]
    rows.append(Row(hand.name(0), cards=card_views(hand, behind)))
    rows += [Row("In front", cards=card_views(hand, front))] * bool(front)
    bets = [(w.name, seats.chips_on(hand, 0, w)) for w in hand.game.wagers if w.wins != "bonus"]
    return (*rows, *(Row(name, hand.money(chips)) for name, chips in bets if chips))


def _question(chance: Random, level: int, rules: Rules) -> Question | None:
    felt = _played(chance, level, rules)
    hand, result = felt.hand, felt.hand.result
    assert result
    awards, seat = result.pots[0].awards, hand.seats[0]
    wins = [award.amount for award in awards if award.seat == 0]
    if not any(wins) or (not verdicts.bank_qualifies(hand) and chance.random() < 0.75):
        return None
    name, bets = hand.name(0), seat.ante + seat.paid + seat.dead
    slips = [
        (sum(wins) + bets, f"That counts {name}'s own chips. Give only the winnings."),
        (result.net[0], "A losing bet is collected by itself, and not taken off the winnings."),
        *((sum(wins) - a.amount, f"The {a.share.lower()} was left out.") for a in awards),
    ]
    working = [f"{words}." for words in [telling.bank_words(hand)] if words]
    working += [f"{name} has {telling.hand_name(hand, 0)}.", *(award.why for award in awards)]
    if sum(map(bool, wins)) > 1:
        working.append(sentence(f"in all: {added_up(hand, wins)}"))
    return Question(
        skill="bank-payouts",
        setting=f"{hand.game.name}, with the casino's pay table.",
        ask=f"How much does the bank pay {name}, on top of the bets?",
        rows=_rows(hand),
        currency=hand.setup.stakes.currency,
        right=sum(wins),
        working=tuple(working),
        slips=tuple((slip, text) for slip, text in slips if 0 <= slip != sum(wins)),
        pays=True,
        hand=hand,
        events=felt.events,
    )


DRILL = Drill(
    "bank-payouts",
    "Bank payouts",
    10,
    ("Caribbean stud and Let It Ride", "Three-card and pai gow poker", "With side bets"),
    lambda chance, level, rules: seek(lambda: _question(chance, level, rules)),
    (
        Slide(
            "Caribbean stud: read the bank first",
            "Below ace-king, it pays each ante even money and the raises go back. Otherwise a "
            "better hand wins the ante, and the raise at: up to a pair 1, two pair 2, trips 3, "
            "straight 4, flush 5, full house 7, quads 20, straight flush 50, royal 100.",
            (
                card_row("The bank", "Ac Kd 8h 4d 2c"),
                card_row("Ante 5, raise 10: 5 + 20", "9s 9h 6d 6c 5s", "25"),
            ),
        ),
        Slide(
            "Let It Ride: pay all that rides",
            "Tens or better 1, two pair 2, trips 3, straight 5, flush 8, full house 11, quads 50, "
            "straight flush 200, royal 1,000. The bonus bet is kept, so pay one less than: trips "
            "5, straight 25, flush 50, full house 200, quads 400, then 2,000 and 20,000.",
            (card_row("Two bets of 5 ride: 10 times 3", "9s 9h 9d 6c 5s", "30"),),
        ),
        Slide(
            "Three-card poker: three things to pay",
            "Below queen high, the bank pays the ante and the raise goes back. Otherwise both are "
            "even money. Win or lose, the ante gets a bonus: straight 1, trips 4, straight flush "
            "5. So does pair plus: pair 1, flush 4, straight 6, trips 30, straight flush 40.",
            (card_row("Ante 5, raise 5, bonus 5", "9s 8h 7d", "15"),),
        ),
        Slide(
            "Pai gow poker: even money, less 5%",
            "Both the five and the two must win. For 5%, take a tenth and halve it; the box "
            "rounds the commission down to a whole chip.",
            (Row("A bet of 60, less 3", "57"),),
        ),
    ),
)
