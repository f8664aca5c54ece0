"""How each hand stands against the bank: by its cards if they are shown, or as the table says."""

from msgspec import Struct

from dealerbox.bank import pai_gow, seats
from dealerbox.bank.odds import Verdict, paid
from dealerbox.cards import RANK_OF, RANKS, UNKNOWN
from dealerbox.games.format import PayLine, SetStep, SettleStep
from dealerbox.games.pay_lines import line_of, lines_of, listed_as
from dealerbox.hand.events import BankOutcome
from dealerbox.hand.state import Hand
from dealerbox.hand.wilds import wilds
from dealerbox.ranking import Made, Ranking, best, why

_CONTESTED: tuple[Verdict, ...] = ("lose", "push", "win")


class HandVerdict(Struct, frozen=True):
    verdict: Verdict
    line: PayLine
    why: str


def made(hand: Hand, number: int) -> tuple[Made, ...]:
    """A shown hand as it plays: one hand, or the five and the two. Empty until that is known."""
    seat, step = hand.seats[number], seats.step_of(hand.game, SetStep)
    if not seat.shown or UNKNOWN in hand.board:
        return ()
    if step is None:
        one = best(seat.cards + hand.board, _ranking(hand), wilds(hand, number))
        return (one,) if one else ()
    second = step.wheel == "second"
    if number == seats.bank(hand):
        way = pai_gow.house_way(seat.cards, wheel_second=second)
    elif seat.front:
        way = pai_gow.setting(seat.cards, seat.front, wheel_second=second)
    else:
        return ()
    return way.back, way.front


def told(hand: Hand, seat: int) -> BankOutcome | None:
    """How the table said that this seat's hand came out, if it has."""
    return next((outcome for outcome in hand.outcomes if outcome.seat == seat), None)


def qualifier(hand: Hand) -> str:
    """The least top ranks, such as "AK", with which the bank plays. Empty if it always does."""
    step = seats.step_of(hand.game, SettleStep)
    return step.qualifier if step else ""


def bank_qualifies(hand: Hand) -> bool | None:
    """None until its cards are shown or the table has said."""
    least = [RANKS.index(rank) + 2 for rank in qualifier(hand)]
    if not least:
        return True
    if said := told(hand, seats.bank(hand)):
        return said.verdict != "unqualified"
    if not (cards := _judged_cards(hand, seats.bank(hand))):
        return None
    return cards[0].kind != "high_card" or [RANK_OF[card] for card in cards[0].plays_as] >= least


def possible(hand: Hand, seat: int) -> tuple[tuple[Verdict, ...], tuple[PayLine, ...]]:
    """The verdicts and the pay lines that are still open for a player, each worst first."""
    mine, said = _judged_cards(hand, seat), told(hand, seat)
    lines = (line_of(mine[0]),) if mine else _open_lines(hand)
    if hand.seats[seat].status == "mucked":
        said = BankOutcome(seat, "lose")
    if said and not mine:
        lines = (said.line if said.line in lines else lines[0],)
    if hand.seats[seat].status in ("folded", "dead"):
        return ("fold",), ("high_card",)
    if not hand.game.bank_plays:
        return ("win",), lines
    qualifies, theirs = bank_qualifies(hand), _judged_cards(hand, seats.bank(hand))
    if qualifies is False:
        return ("unqualified",), lines
    verdicts = _CONTESTED
    if said:
        verdicts = (said.verdict,)
    elif mine and (theirs or _fouled(mine)):
        verdicts = (_compared(hand, mine, theirs)[0],)
    return verdicts if qualifies else (*verdicts, "unqualified"), lines


def gain(hand: Hand, seat: int, verdict: Verdict, line: PayLine) -> tuple[int, ...]:
    """What such an outcome comes to. Outcomes that are equal in this need not be told apart."""
    gains = []
    for wager in hand.game.wagers:
        chips = seats.chips_on(hand, seat, wager)
        each = paid(wager, chips, verdict, line, hand.setup.stakes)
        gains += [each.gain if each else 0, wager.percent.get(line, 0) if chips else 0]
    return tuple(gains)


def undecided(hand: Hand) -> tuple[int, ...]:
    """The players whose payout is not yet known. Nobody is asked for cards that change nothing."""

    def differs(seat: int) -> bool:
        verdicts, lines = possible(hand, seat)
        first = gain(hand, seat, verdicts[0], lines[0])
        return any(gain(hand, seat, v, line) != first for v in verdicts for line in lines)

    return tuple(filter(differs, seats.players(hand)))


def standing(hand: Hand, seat: int) -> HandVerdict:
    """For a player who is no longer undecided."""
    (verdict, *_), (line, *_) = possible(hand, seat)
    mine, theirs = _judged_cards(hand, seat), _judged_cards(hand, seats.bank(hand))
    status = hand.seats[seat].status
    if verdict == "unqualified":
        cause = "The bank does not qualify."
    elif status != "in":
        cause = {"folded": "Folded.", "dead": "The hand is dead.", "mucked": "Mucked."}[status]
    elif told(hand, seat):
        cause = "Named by the table."
    else:
        cause = _compared(hand, mine, theirs)[1] if mine and (theirs or _fouled(mine)) else ""
    return HandVerdict(verdict, line, cause)


def _ranking(hand: Hand) -> Ranking:
    return Ranking("three-card" if hand.game.shares[0].scale == "three-card" else "high")


def _open_lines(hand: Hand) -> tuple[PayLine, ...]:
    """For a hand that is not shown. It is no worse than the shared cards, which are everyone's."""
    lines, seen = lines_of(hand.game), [card for card in hand.board if card != UNKNOWN]
    shared = best(seen, _ranking(hand)) if seen and not hand.disputed else None
    least = listed_as(dict.fromkeys(lines, 0), line_of(shared)) if shared else None
    return lines[lines.index(least) :] if least else lines


def _judged_cards(hand: Hand, seat: int) -> tuple[Made, ...]:
    """As `made`, but after a dispute the table decides and the cards no longer count."""
    return () if hand.disputed else made(hand, seat)


def _fouled(mine: tuple[Made, ...]) -> bool:
    return len(mine) == 2 and pai_gow.Setting(*mine).fouled


def _compared(hand: Hand, mine: tuple[Made, ...], theirs: tuple[Made, ...]) -> tuple[Verdict, str]:
    if _fouled(mine):
        return "lose", "The hand is fouled: the two outrank the five."
    signs = [_sign(ours, banks) for ours, banks in zip(mine, theirs, strict=True)]
    step = seats.step_of(hand.game, SetStep)
    if step is None:
        return _CONTESTED[signs[0] + 1], _against(mine[0], theirs[0])
    reasons = []
    for part, sign, ours, banks in zip(("Five", "Two"), signs, mine, theirs, strict=True):
        copy = "A copy, which goes to the bank." if step.copies == "bank" else "A copy."
        text = _against(ours, banks) if sign else copy
        reasons.append(f"{part}: {text[0].lower()}{text[1:]}")
    lost = max(signs) < 0 or (max(signs) == 0 and step.copies == "bank")
    return "win" if min(signs) > 0 else "lose" if lost else "push", " ".join(reasons)


def _sign(ours: Made, banks: Made) -> int:
    """1 if the player's hand is the better, -1 if the bank's is, and 0 for a tie."""
    if ours.strength == banks.strength:
        return 0
    return 1 if ours.strength > banks.strength else -1


def _against(ours: Made, banks: Made) -> str:
    if ours.strength >= banks.strength:
        return why(ours, banks)
    return why(banks, ours) if ours.name == banks.name else f"Loses to {banks.name}."
