"""Who gets which chips, and why. Each pot is split alone, down to the smallest chip."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.cards import card_name
from dealerbox.games.format import Share
from dealerbox.hand import ending
from dealerbox.hand.announcement import Announcement
from dealerbox.hand.events import Wins
from dealerbox.hand.result import Award, Holding, PaidPot, Result
from dealerbox.hand.state import Hand
from dealerbox.poker import judging, pots
from dealerbox.poker.declarations import forfeit
from dealerbox.poker.judging import ShareStrength, share_name
from dealerbox.poker.opener import ace_is_low, card_order
from dealerbox.ranking import three_pairs
from dealerbox.words import listed

Worths = list[dict[int, ShareStrength]]  # for each share, by seat

NotedAward: TypeAlias = tuple[Award, list[str]]  # with its notes on how the pot was divided


class PotShare(Struct, frozen=True):
    """One share of one pot on one board, and its winners."""

    share: int
    winners: list[int]
    rivals: list[int]
    note: str = ""
    named: bool = False
    by_suit: tuple[int, ...] = ()  # see `Wins.by_suit`


def contenders(hand: Hand, pot: pots.Pot) -> list[int]:
    """The seats that may still win a pot.

    If all of them mucked, it is the last to do so, who had won it once the others gave up.
    """
    live = [seat for seat in pot.seats if hand.seats[seat].status == "in"]
    return live or [seat for seat in hand.mucked if seat in pot.seats][-1:]


def naming_for(hand: Hand, share: int, seats: Sequence[int], run: int, pot: int) -> Wins | None:
    """What the table said of this share among these seats, or None if it has not yet."""
    for wins in hand.named:
        found = tuple([seat for seat in wins.seats if seat in seats])
        applies = wins.share == share and wins.run in (None, run) and wins.pot in (None, pot)
        if applies and (found or not wins.seats):
            return replace(wins, seats=found)
    return None


def may_leave_odd_chip(hand: Hand, tied: Sequence[int]) -> bool:
    """Whether a tie between these seats could divide unevenly, however the other shares go."""
    chip = hand.setup.stakes.chip
    for pot in pots.build(hand):
        ways = len([seat for seat in tied if seat in pot.seats])
        for shares in range(1, len(hand.game.shares) + 1):
            if ways > 1 and any(part % (ways * chip) for part in _split(pot.amount, shares, chip)):
                return True
    return False


def share_winners(hand: Hand, worths: Worths, seats: list[int]) -> list[list[int]]:
    """How one pot on one board divides: into equal parts, each shared by the seats listed."""
    portions = _won_shares(hand, _judged_shares(hand, worths, seats), seats)
    return [portion.winners for portion in portions]


def settle(hand: Hand) -> Hand:
    runs = _worths_by_run(hand)
    built = pots.build(hand)
    paid = [
        _pay(hand, pot, pots.pot_name(index, len(built)), runs) for index, pot in enumerate(built)
    ]
    won = [0] * len(hand.seats)
    for pot in paid:
        for award in pot.awards:
            won[award.seat] += award.amount
    holdings = [
        _holding(hand, seat, share, entry, run)
        for run, worths in enumerate(runs)
        for share, entries in zip(hand.game.shares, worths, strict=True)
        for seat, entry in entries.items()
    ]
    forfeits = _forfeits(hand, won)
    result = Result(
        (),
        tuple(won),
        tuple(paid),
        tuple(holdings),
        carry=sum(forfeits),
        again=any(forfeits),
    )
    gains = [prize - lost for prize, lost in zip(won, forfeits, strict=True)]
    return ending.finish(hand, result, gains, _notes(hand, forfeits))


def _worths(hand: Hand, shown: list[int], run: int) -> Worths:
    return [
        {seat: entry for seat in shown if (entry := judging.worth(hand, seat, share, run))}
        for share in hand.game.shares
    ]


def _holding(hand: Hand, seat: int, share: Share, entry: ShareStrength, run: int) -> Holding:
    made, name = entry.made, share_name(hand.game, share)
    if made is None:
        return Holding(seat, name, entry.name, "", entry.cards, run=run)
    kind = made.kind if share.high and entry.qualifies else ""
    note = made.wild_note if hand.setup.game.wilds else ""
    return Holding(seat, name, entry.name, kind, made.cards, note, not note, run)


def _pay(hand: Hand, pot: pots.Pot, name: str, runs: list[Worths]) -> PaidPot:
    seats = contenders(hand, pot)
    awards: list[Award] = []
    if len(seats) == 1:
        entry = runs[0][0].get(seats[0]) if len(runs) == len(hand.game.shares) == 1 else None
        holding = _holding(hand, seats[0], hand.game.shares[0], entry, 0) if entry else None
        reason = _why_uncontested(hand, [seat for seat in pot.seats if seat != seats[0]])
        awards.append(Award(seats[0], pot.amount, reason, holding=holding))
    else:
        awards = [award for award, _ in _contested_awards(hand, pot, runs)]
    return PaidPot(name, pot.amount, pot.seats, tuple(awards))


def _why_uncontested(hand: Hand, rivals: list[int]) -> str:
    """`rivals` are the other seats that reached the showdown in this pot."""
    opener = hand.false_opener
    if opener is not None and opener in rivals:
        the_rest = ", and the rest mucked" if rivals[1:] else ""
        return f"{hand.name(opener)} could not show openers{the_rest}."
    if any(hand.seats[seat].has_shown_any for seat in rivals):
        return "No other hand is left in."  # one may be lying face up, beaten whatever it lacks
    return "The other hands were mucked." if rivals else "Nobody else is left in."


def division_notes(hand: Hand, paid: PaidPot, award: Award) -> list[str]:
    """The sentences of an award's reason that are about dividing the pot, and not the cards."""
    pot = pots.Pot(paid.amount, paid.seats)
    if len(contenders(hand, pot)) == 1:
        return []
    return dict(_contested_awards(hand, pot, _worths_by_run(hand)))[award]


def _worths_by_run(hand: Hand) -> list[Worths]:
    shown = [n for n, seat in enumerate(hand.seats) if seat.status == "in" and seat.shown]
    return [_worths(hand, shown, run) for run in range(len(hand.boards))]


def _contested_awards(hand: Hand, pot: pots.Pot, runs: list[Worths]) -> Iterator[NotedAward]:
    seats = contenders(hand, pot)
    if hand.named and all(wins.run is None for wins in hand.named):
        runs = runs[:1]  # the same players were named for every board
    index = [each.seats for each in pots.build(hand)].index(pot.seats) if hand.named else 0
    for run, amount in enumerate(_split(pot.amount, len(runs), hand.setup.stakes.chip)):
        if hand.named:
            portions = _named_shares(hand, seats, run, index)
        else:
            portions = _judged_shares(hand, runs[run], seats)
        yield from _awards(hand, amount, _won_shares(hand, portions, seats), runs[run], run)


def _named_shares(hand: Hand, seats: list[int], run: int, pot: int) -> list[PotShare]:
    portions = []
    for share in range(len(hand.game.shares)):
        wins = naming_for(hand, share, seats, run, pot) or Wins(())
        portions.append(PotShare(share, list(wins.seats), seats, named=True, by_suit=wins.by_suit))
    return portions


def _judged_shares(hand: Hand, worths: Worths, seats: list[int]) -> list[PotShare]:
    portions = [PotShare(n, judging.strongest(each, seats), seats) for n, each in enumerate(worths)]
    if len(worths) > 1 and all(hand.seats[n].declared for n in seats):
        return _declared(hand, worths, seats, portions)
    return portions


def _won_shares(hand: Hand, portions: list[PotShare], seats: list[int]) -> list[PotShare]:
    """The shares of a pot that somebody wins. The pot is split among these alone."""
    won = [portion for portion in portions if portion.winners]
    ordinary = [portion for portion in won if not hand.game.shares[portion.share].last_resort]
    return (
        ordinary or won or [PotShare(0, seats, seats, "No hand qualifies, so the pot is shared.")]
    )


def _declared(
    hand: Hand, worths: Worths, seats: list[int], by_cards: list[PotShare]
) -> list[PotShare]:
    winners, failed = judging.declared_winners(hand, worths, seats)
    if not any(winners):
        return [
            PotShare(c.share, c.winners, seats, "Every claim failed, so cards speak.")
            for c in by_cards
        ]
    names = listed(map(hand.name, failed))
    note = f"{names} declared both and did not win both." if failed else ""
    portions = []
    for index, share in enumerate(hand.game.shares):
        ways = (share_name(hand.game, share), "both")
        rivals = [n for n in seats if hand.seats[n].declared in ways and n not in failed]
        portions.append(PotShare(index, winners[index], rivals, note))
    return portions


def _split(amount: int, ways: int, chip: int) -> list[int]:
    """Equal parts in whole chips. The first parts get one odd chip each."""
    if ways == 1:
        return [amount]
    each = amount // chip // ways * chip
    left = amount - each * ways
    return [each + max(0, min(chip, left - chip * n)) for n in range(ways)]


def _awards(
    hand: Hand, amount: int, portions: list[PotShare], worths: Worths, run: int
) -> Iterator[NotedAward]:
    chip = hand.setup.stakes.chip
    had_odd_chip: set[int] = set()  # nobody gets two odd chips from one pot
    parts = _split(amount, len(portions), chip)
    for portion, part in zip(portions, parts, strict=True):
        share, entries = hand.game.shares[portion.share], worths[portion.share]
        name = share_name(hand.game, share)
        order, odd_reason = _odd_chip_order(hand, share, portion, entries, had_odd_chip)
        amounts = _split(part, len(order), chip)
        for seat, chips in zip(order, amounts, strict=True):
            notes = [unsplit] if (unsplit := _unsplit(hand, portions, name)) else []
            if chips > amounts[-1]:
                notes.append(odd_reason if seat == order[0] else "Takes an odd chip too.")
            elif part > parts[-1] and len(order) == 1:
                notes.append(f"The odd chip goes to the {name} half.")
            if chips > amounts[-1] or (part > parts[-1] and len(order) == 1):
                had_odd_chip.add(seat)
            holding = _holding(hand, seat, share, entries[seat], run) if seat in entries else None
            reasons = filter(None, [_verdict(hand, portion, entries, seat), portion.note, *notes])
            yield Award(seat, chips, " ".join(reasons), name, holding, run), notes


def _verdict(hand: Hand, portion: PotShare, entries: dict[int, ShareStrength], seat: int) -> str:
    if portion.named:
        return "Named by the table."
    if others := [hand.name(n) for n in portion.winners if n != seat]:
        return f"Ties with {listed(others)}."
    beaten = judging.strongest(entries, [n for n in portion.rivals if n != seat])
    if not beaten:
        name = share_name(hand.game, hand.game.shares[portion.share]) or "hand"
        alone = len(portion.rivals) == 1
        return f"Nobody else is going {name}." if alone else f"The only qualifying {name}."
    mine, theirs = entries[seat], entries[beaten[0]]
    return judging.why_it_wins(hand.game.shares[portion.share], mine, theirs)


def _unsplit(hand: Hand, portions: list[PotShare], name: str) -> str:
    won = [portion.share for portion in portions]
    unwon = [s for n, s in enumerate(hand.game.shares) if n not in won and not s.last_resort]
    lost = [share_name(hand.game, share) for share in unwon]
    return f"No {listed(lost, 'or')} here, so {name} takes it all." if lost and not won[1:] else ""


def _odd_chip_order(
    hand: Hand,
    share: Share,
    portion: PotShare,
    entries: dict[int, ShareStrength],
    had_odd_chip: set[int],
) -> tuple[list[int], str]:
    """The winners in the order that they get chips which do not divide evenly, and the reason.

    It goes from the dealer's left but, in stud, where position means nothing, by suit.
    """
    winners = portion.winners
    if len(winners) == 1:
        return winners, ""
    order, reason = sorted(winners), "The odd chip goes to the first seat left of the dealer."
    if portion.by_suit:
        order = [seat for seat in dict.fromkeys([*portion.by_suit, *order]) if seat in winners]
        reason = "The odd chip goes by suit."
    elif hand.game.has_bring_in and all(seat in entries for seat in winners):
        every_card = hand.rules.stud_odd_chip == "all_cards"
        lowest = every_card and share.low

        def ranked(seat: int) -> list[tuple[tuple[int, int], str]]:
            cards = hand.seats[seat].cards if every_card else entries[seat].cards
            keys = [(card_order(card, ace_low=ace_is_low(share)), card) for card in cards]
            return sorted(keys, reverse=not lowest)

        order = sorted(order, key=ranked, reverse=not lowest)
        reason = f"The odd chip goes by suit, to {card_name(ranked(order[0])[0][1])}."
    if order[0] in had_odd_chip:
        reason = "Takes this odd chip, as nobody gets two."
    return sorted(order, key=had_odd_chip.__contains__), reason


def _forfeits(hand: Hand, won: list[int]) -> list[int]:
    """Where losers match the pot, each pays what they can."""
    if not hand.game.losers_match:
        return [0] * len(won)
    stayed = [seat.status in ("in", "mucked") for seat in hand.seats]
    price = forfeit(hand) if stayed.count(True) > 1 else 0
    return [
        min(price, seat.stack) if lost and not gain else 0
        for seat, lost, gain in zip(hand.seats, stayed, won, strict=True)
    ]


def _notes(hand: Hand, forfeits: list[int]) -> list[Announcement]:
    notes = [
        ending.closing_note(
            f"{hand.name(seat)} puts {hand.money(amount)} in for the next deal.", amount
        )
        for seat, amount in enumerate(forfeits)
        if amount
    ]
    if hand.rules.hong_kong_triple and judging.board_known(hand):
        notes += [
            ending.closing_note(f"Hong Kong Triple! {hand.name(number)} has three pairs.")
            for number, seat in enumerate(hand.seats)
            if seat.shown and three_pairs(seat.cards + hand.board)
        ]
    return notes
