"""Who starts a round of betting.

The trainer restates these rules in its own words, in `training/drills/opener.py`, and the rule
card does in `games/step_words.py`. A change here has to be made there too:
`tests/dealerbox/training/test_opener_lesson.py` fails until the trainer agrees.
"""

from typing import NamedTuple

from dealerbox.cards import RANK_OF, SUIT_OF, UNKNOWN, Card
from dealerbox.games import shares
from dealerbox.games.format import BetStep, Share
from dealerbox.hand.state import Hand, Opened, OpenerRule
from dealerbox.hand.wilds import ranking, wilds
from dealerbox.ranking import Made, leader, showing


def opener(hand: Hand, step: BetStep) -> Opened:
    if not hand.rounds and max([player.blind for player in hand.setup.players]):
        return Opened((big_blind(hand) + 1) % len(hand.seats), "blinds")
    if step.opener == "ahead" and hand.race and hand.race.leader is not None:
        return Opened(hand.race.leader, "ahead")
    if step.opener == "anyone":
        return Opened(0, "left", sure=False)  # only a guess, so the table may name another seat
    if step.opener == "first-bettor" and _first_bettor_leads(hand):
        return Opened(hand.first_bettor or 0, "first-bettor")
    if step.opener in ("left", "first-bettor"):
        return Opened(0, "left")
    if step.opener == "bring-in" and hand.game.stud_open == "low_forced":
        return _worst_card(hand)
    return _best_board(hand)


def big_blind(hand: Hand) -> int:
    """The seat that acts last before the flop: the biggest blind or straddle."""
    blinds = [player.blind for player in hand.setup.players]
    if len(blinds) == 2:
        return 1 if blinds[1] > blinds[0] else 0
    return len(blinds) - 1 - blinds[::-1].index(max(blinds))


def leading_share(hand: Hand) -> Share:
    """The share by which boards are compared."""
    return shares.leading_share(hand.setup.game, hand.setup.rules)


def board_of(hand: Hand, seat: int) -> Made:
    """What a seat has showing."""
    cards = [card for card in hand.seats[seat].up_cards + _shared(hand) if card != UNKNOWN]
    return showing(cards, ranking(hand, leading_share(hand)), wilds(hand))


def _shared(hand: Hand) -> tuple[Card, ...]:
    """When a stud deck runs out, the last card is dealt once, face up, for everybody. Under one
    house rule it counts toward each player's face-up cards in deciding who starts."""
    return hand.board if hand.rules.short_stub == "use_every_card" else ()


def card_order(card: Card, *, ace_low: bool) -> tuple[int, int]:
    """Rank, then suit from clubs up to spades. A joker is an ace above every suit.

    This one order decides the bring-in, tied boards and, in `payout`, who gets an odd chip.
    """
    rank = RANK_OF.get(card, 14)
    return 1 if ace_low and rank == 14 else rank, SUIT_OF.get(card, 4)


def ace_is_low(share: Share) -> bool:
    """It is in every kind of low but deuce-to-seven ("27"), unless the share says otherwise."""
    return share.low and share.scale != "27" and not share.ace_high


def _first_bettor_leads(hand: Hand) -> bool:
    blinds = any(player.blind for player in hand.setup.players)
    return hand.first_bettor is not None and hand.rules.after_draw == "opener" and not blinds


def _known_boards(hand: Hand) -> tuple[dict[int, tuple[Card, ...]], bool]:
    """The boards that can be compared, and whether that is all of them."""
    known, sure = {}, True
    for number, seat in enumerate(hand.seats):
        if seat.status == "in" and (cards := seat.up_cards):
            if UNKNOWN in cards:
                sure = False
            else:
                known[number] = cards
    return known, sure


class _UpCard(NamedTuple):
    """These sort from the worst card to the best."""

    is_wild: bool  # a wild card is better than any other
    rank: int
    suit: int  # breaks a tie of ranks
    seat: int


def _worst_card(hand: Hand) -> Opened:
    """In stud's first round, the worst face-up card must post the forced bet: the "bring-in"."""
    share, wild = leading_share(hand), wilds(hand)
    known, sure = _known_boards(hand)
    rule: OpenerRule = "high-card" if share.low else "low-card"
    if not known:
        return Opened(0, "left", sure=sure)

    up_cards, ace_low, for_low = [], ace_is_low(share), share.low
    for seat, cards in known.items():
        card = cards[-1]
        rank, suit = card_order(card, ace_low=ace_low)
        if for_low:  # the lowest hand wins this game, so a high card is a bad one
            rank, suit = -rank, -suit
        up_cards.append(_UpCard(card in wild.wild or card in wild.bugs, rank, suit, seat))
    worst, *others = sorted(up_cards)
    tied = bool(others) and (others[0].is_wild, others[0].rank) == (worst.is_wild, worst.rank)
    return Opened(worst.seat, rule, "suit" if tied else "", sure)


def _best_board(hand: Hand) -> Opened:
    """In stud's later rounds, the seat with the best face-up cards (its "board") starts."""
    # How many face-up cards each seat has. Among faces, D is for "down".
    counts = tuple([len(seat.faces) - seat.faces.count("D") for seat in hand.seats])
    last, shared = hand.last_opened, _shared(hand)
    unchanged = last and last.sure and last.boards == counts and not shared
    if last and unchanged and hand.seats[last.seat].status == "in" and last.rule == "named":
        return last  # no new up-card, so the seat that the table named still leads
    known, sure = _known_boards(hand)
    if not known:
        # The box has seen no card that would change who leads, so its guess stays as it was.
        leads_still = last.seat if last and last.boards and not sure else 0
        return Opened(leads_still, "left", sure=sure, boards=counts)
    share = leading_share(hand)
    boards = {seat: cards + shared for seat, cards in known.items()} if shared else known
    best = leader(boards, ranking(hand, share), wilds(hand))
    rule: OpenerRule = "low-board" if share.low else "best-board"
    if len(best) == 1 or hand.game.board_tie == "position":
        return Opened(best[0], rule, "position" if best[1:] else "", sure, counts)

    def top_card(seat: int) -> tuple[int, int]:
        return max(card_order(card, ace_low=ace_is_low(share)) for card in known[seat])

    return Opened((min if share.low else max)(best, key=top_card), rule, "suit", sure, counts)
