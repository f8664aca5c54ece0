"""Who starts a round of betting."""

from dealerbox.cards import RANK_OF, SUIT_OF, UNKNOWN, Card
from dealerbox.games.format import BetStep, Share
from dealerbox.hand.state import Hand, Opened, OpenerRule
from dealerbox.hand.wilds import ranking, wilds
from dealerbox.ranking import Made, showing


def opener(hand: Hand, step: BetStep) -> Opened:
    if not hand.rounds and any(player.blind for player in hand.setup.players):
        return Opened((big_blind(hand) + 1) % len(hand.seats), "blinds")
    if step.opener == "anyone":
        return Opened(0, "left", sure=False)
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
        return int(blinds[1] > blinds[0])
    return len(blinds) - 1 - blinds[::-1].index(max(blinds))


def leading_share(hand: Hand) -> Share:
    """The share by which boards are compared."""
    hands = [share for share in hand.game.shares if not share.in_hole] or [Share()]
    lows = [share for share in hands if share.low]
    low_leads = hand.rules.high_low_leads == "low" and lows and not lows[0].qualifier
    return lows[0] if low_leads else hands[0]


def board_of(hand: Hand, seat: int) -> Made:
    """What a seat has showing. A shared last card counts only where every card is used."""
    shared = hand.board if hand.rules.short_stub == "use_every_card" else ()
    cards = [card for card in hand.seats[seat].up_cards + shared if card != UNKNOWN]
    return showing(cards, ranking(hand, leading_share(hand)), wilds(hand))


def card_order(card: Card, *, ace_low: bool) -> tuple[int, int]:
    """Rank, then suit from clubs up to spades. A joker is an ace above every suit."""
    rank = RANK_OF.get(card, 14)
    return 1 if ace_low and rank == 14 else rank, SUIT_OF.get(card, 4)


def ace_is_low(share: Share) -> bool:
    return share.low and share.scale != "27"


def _first_bettor_leads(hand: Hand) -> bool:
    blinds = any(player.blind for player in hand.setup.players)
    return hand.first_bettor is not None and hand.rules.after_draw == "opener" and not blinds


def _known_boards(hand: Hand) -> tuple[dict[int, tuple[Card, ...]], bool]:
    """The boards that can be compared, and whether that is all of them."""
    boards = {seat: hand.seats[seat].up_cards for seat in hand.live()}
    known = {seat: cards for seat, cards in boards.items() if cards and UNKNOWN not in cards}
    return known, not any(UNKNOWN in cards for cards in boards.values())


def _worst_card(hand: Hand) -> Opened:
    share, wild = leading_share(hand), wilds(hand)
    known, sure = _known_boards(hand)
    rule: OpenerRule = "high-card" if share.low else "low-card"
    if not known:
        return Opened(0, "left", sure=sure)

    def merit(seat: int) -> tuple[int, int, int]:
        card = known[seat][-1]
        rank, suit = card_order(card, ace_low=ace_is_low(share))
        sign = -1 if share.low else 1
        return card in wild.wild or card in wild.bugs, sign * rank, sign * suit

    worst, *others = sorted(known, key=merit)
    tied = any(merit(seat)[:2] == merit(worst)[:2] for seat in others)
    return Opened(worst, rule, "suit" if tied else "", sure)


def _best_board(hand: Hand) -> Opened:
    share = leading_share(hand)
    known, sure = _known_boards(hand)
    counts = tuple([len(seat.faces) - seat.faces.count("D") for seat in hand.seats])
    last = hand.last_opened
    if not sure and last and last.sure and last.boards == counts and last.seat in hand.live():
        return last  # no new up-card, so the seat that the table named still leads
    if not known:
        return Opened(0, "left", sure=sure, boards=counts)
    strengths = {seat: board_of(hand, seat).strength for seat in known}
    top = max(strengths.values())
    best = [seat for seat, strength in strengths.items() if strength == top]
    rule: OpenerRule = "low-board" if share.low else "best-board"
    if len(best) == 1 or hand.game.board_tie == "position":
        return Opened(best[0], rule, "position" if best[1:] else "", sure, counts)

    def top_card(seat: int) -> tuple[int, int]:
        return max(card_order(card, ace_low=ace_is_low(share)) for card in known[seat])

    return Opened((min if share.low else max)(best, key=top_card), rule, "suit", sure, counts)
