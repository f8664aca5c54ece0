"""The last stage of poker: players show their cards or give up, or the table names the winners.

The box judges the cards ("cards speak") only once every hand still in has been shown.
"""

from msgspec.structs import replace

from dealerbox.cards import RANK_OF, RANKS, plural
from dealerbox.games.format import BetStep, Share, ShowdownStep
from dealerbox.hand import showing
from dealerbox.hand.events import Claim, Event, Muck, Show, SplitOpeners, Wins
from dealerbox.hand.options import Naming, Showing
from dealerbox.hand.stage import NotNow, Stage
from dealerbox.hand.state import Hand
from dealerbox.hand.wilds import in_doubt, ranking, wilds
from dealerbox.poker import betting, bounty, judging, payout, pots
from dealerbox.ranking import best, classes
from dealerbox.refusal import Refusal


def uncontested(hand: Hand) -> bool:
    still_in = 0
    for seat in hand.seats:  # a plain loop, since this runs at the end of every round
        if seat.status == "in":
            still_in += 1
    return still_in < 2


def betting_over(hand: Hand) -> bool:
    """Hands may be turned up: it is the showdown, or nobody is left to bet against."""
    return not hand.agenda or bool(hand.result) or (not hand.round and not hand.two_can_bet())


def show(hand: Hand, event: Show) -> Hand:
    _check_betting_over(hand)
    return showing.show(hand, event)


def muck(hand: Hand, event: Muck) -> Hand:
    _check_betting_over(hand)
    return showing.muck(hand, event)


def claim(hand: Hand, event: Claim) -> Hand:
    _check_betting_over(hand)
    showing.check_still_in(hand, event.seat)
    if not hand.rules.players_speak:
        raise Refusal("Cards speak in this house, so what a player claims does not count.")
    if event.kind not in claims(hand):
        raise Refusal(f"{event.kind!r} is not a class of hand in this game.")
    return hand.with_seat(event.seat, claim=event.kind)


def split_openers(hand: Hand, event: SplitOpeners) -> Hand:
    if not _openers(hand) or event.seat != hand.first_bettor or not hand.seats[event.seat].drew:
        raise Refusal("Only a player who opened, and then drew, can have split the openers.")
    return replace(hand, openers_split=True)


def may_have_split_openers(hand: Hand) -> int | None:
    """The opener, if their hand was ruled dead after a draw. The box never sees a discard."""
    opener = hand.first_bettor
    if opener is None or not hand.result or not hand.seats[opener].drew or not _opening_rank(hand):
        return None
    lost_by_it = hand.seats[opener].shown and not hand.result.won[opener] and not hand.named
    return (
        opener if lost_by_it and not hand.openers_split and _lacks_openers(hand, opener) else None
    )


def claims(hand: Hand) -> dict[str, str]:
    """The classes that a player may announce, best first, with their titles."""
    share = judging.claimed_share(hand.game)
    found = classes(ranking(hand, share), wild=bool(hand.game.wilds)) if share else ()
    return {each.kind: each.title for each in found}


def show_order(hand: Hand) -> tuple[int, ...]:
    """From the last aggressor, clockwise; but those in a side pot before those who are not."""
    first = hand.show_first
    if hand.rules.show_first == "any_round" and hand.last_aggressor is not None:
        first = hand.last_aggressor
    built = pots.build(hand)
    return tuple(sorted(hand.live(first), key=lambda n: -len([p for p in built if n in p.seats])))


def _check_betting_over(hand: Hand) -> None:
    if not betting_over(hand):
        raise NotNow


def _openers(hand: Hand) -> str:
    """In games such as jacks or better, the rank of the pair that the first bettor must show."""
    if hand.first_bettor is None or hand.seats[hand.first_bettor].status != "in" or hand.named:
        return ""
    return "" if hand.openers_split else _opening_rank(hand)


def _opening_rank(hand: Hand) -> str:
    for step in hand.game.steps:
        if isinstance(step, BetStep):
            return step.openers
    return ""


def _false_opener(hand: Hand) -> bool:
    number = hand.first_bettor or 0
    return bool(_openers(hand)) and hand.seats[number].shown and _lacks_openers(hand, number)


def _lacks_openers(hand: Hand, number: int) -> bool:
    rank = _opening_rank(hand)
    made = best(hand.seats[number].cards, ranking(hand, Share()), wilds(hand, number))
    assert made
    low_pair = made.kind == "one_pair" and RANK_OF[made.plays_as[0]] < RANKS.index(rank) + 2
    return made.kind == "high_card" or low_pair


def _naming(hand: Hand) -> Naming | None:
    """Board by board, the main pot comes first: its winner takes their side pots too.

    That does not hold once a player has declared both ways, who may fail in one pot and not in the
    next. Then each pot is asked about by itself.
    """
    fields = [payout.contenders(hand, pot) for pot in pots.build(hand)]
    separately = len(fields) > 1 and any(hand.seats[n].declared == "both" for n in fields[0])
    for run in range(len(hand.boards)):
        for index, share in enumerate(hand.game.shares):
            for pot, seats in enumerate(fields):
                if share.last_resort and _some_share_is_won(hand, seats, run, pot):
                    continue
                if len(seats) > 1 and payout.naming_for(hand, index, seats, run, pot) is None:
                    declared = any(hand.seats[seat].declared for seat in seats)
                    nobody = share.may_go_unwon or declared
                    board = run if len(hand.boards) > 1 else None
                    return Naming(index, pot, tuple(seats), nobody, board, separately)
    return None


def _some_share_is_won(hand: Hand, seats: list[int], run: int, pot: int) -> bool:
    ordinary = [index for index, share in enumerate(hand.game.shares) if not share.last_resort]
    named = [payout.naming_for(hand, index, seats, run, pot) for index in ordinary]
    return any(wins and wins.seats for wins in named)


def _begin(hand: Hand, step: ShowdownStep) -> Hand:
    return pots.return_unwinnable(hand if hand.rounds else betting.sweep(hand))


def _busy(hand: Hand) -> bool:
    live = hand.live()
    if len(live) < 2:
        return bool(_openers(hand)) and not hand.seats[live[0]].shown
    if hand.named or hand.disputed:
        return _naming(hand) is not None
    return not (all(hand.seats[n].shown for n in live) and _cards_can_speak(hand))


def _cards_can_speak(hand: Hand) -> bool:
    return judging.board_known(hand) and not in_doubt(hand)


def _options(hand: Hand, step: ShowdownStep) -> Showing:
    order = tuple(n for n in show_order(hand) if hand.seats[n].cards and not hand.seats[n].shown)
    naming = _naming(hand) or Naming(0, 0, hand.live(), may_be_nobody=False)
    return Showing(order, naming, not _cards_can_speak(hand))


def _name(hand: Hand, step: ShowdownStep, event: Event) -> Hand:
    if not isinstance(event, Wins):
        raise NotNow
    naming = _options(hand, step).naming
    if event.share != naming.share:
        share = judging.share_name(hand.game, hand.game.shares[naming.share]) or "the pot"
        raise Refusal(f"First say who wins {share}.")
    if event.run not in (None, naming.run) or event.pot not in (None, naming.pot):
        raise Refusal("The winners are named board by board, and the main pot first.")
    if not set(event.seats) <= set(naming.seats) or not (event.seats or naming.may_be_nobody):
        raise Refusal("Name one or more of the players who are in this pot.")
    wins = replace(event, seats=tuple(sorted(set(event.seats))))
    return replace(hand, named=(*hand.named, wins))


def _end(hand: Hand, step: ShowdownStep) -> Hand:
    if _false_opener(hand):
        number = hand.first_bettor or 0
        pair = plural(_openers(hand))
        note = f"{hand.name(number)} opened without {pair} or better, so that hand is dead."
        if uncontested(hand):
            return pots.carry_over(hand, f"{note} The pot stays for the next deal.")
        hand = replace(hand.with_seat(number, status="mucked"), mucked=(number, *hand.mucked))
        hand = replace(hand, false_opener=number).noting(note)
    if not hand.live():
        cause = "No openers were shown." if hand.mucked else "Nobody stayed in."
        return pots.carry_over(hand, f"{cause} The pot stays for the next deal.")
    hand = payout.settle(hand)
    return bounty.pay_if_shown(hand) if hand.setup.bounty else hand


STAGE = Stage(_begin, _options, _name, _end, _busy)
