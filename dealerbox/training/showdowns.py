"""Questions about a settled hand: who wins each share of each pot, and how much they get.

A *share* is a part of the pot that has its own winner, such as the low half in a high-low game.
"""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from dealerbox.cards import Card
from dealerbox.games.format import Share
from dealerbox.games.share_words import hands_words
from dealerbox.games.shares import board_places
from dealerbox.hand import Hand, wilds
from dealerbox.hand.narration import wild_cards
from dealerbox.hand.result import Award, PaidPot
from dealerbox.poker import judging, payout
from dealerbox.poker.pots import pot_name_in_a_sentence
from dealerbox.ranking import Made, best, deciding_point, why
from dealerbox.training.practice_hand import SeatChoices, added_up, button_words, card_views
from dealerbox.training.question import Answer, Question, Row
from dealerbox.words import listed, sentence

NO_LOW = "No low"


def main_pot(hand: Hand) -> PaidPot:
    assert hand.result
    return hand.result.pots[0]


def pot_words(hand: Hand, pot: PaidPot) -> str:
    """A pot's name within a sentence: "the main pot", but "side pot 2"."""
    assert hand.result
    return pot_name_in_a_sentence(hand.result.pots.index(pot), len(hand.result.pots))


def awards_for(hand: Hand, pot: PaidPot, share: Share) -> list[Award]:
    name = judging.share_name(hand.game, share)
    return [award for award in pot.awards if award.share == name]


def _has_side_pots(hand: Hand) -> bool:
    assert hand.result
    return len(hand.result.pots) > 1


def skill_of(hand: Hand) -> str:
    """The drill that teaches this kind of showdown."""
    game = hand.game
    kinds = {
        "wild": game.wilds,
        "high-low": game.shares[1:],
        "lowball": game.low_only,
        "omaha": game.from_hole,
        "holdem": game.family == "flop",
    }
    return next((skill for skill, fits in kinds.items() if fits), "stud")


def who_wins(hand: Hand, pot: PaidPot, share: Share) -> Question:
    """Who wins one share of a pot. The players' cards must have been shown and judged."""
    name, side_pots = judging.share_name(hand.game, share), _has_side_pots(hand)
    awards = awards_for(hand, pot, share)
    winners = [award.seat for award in awards]
    rivals = [seat for seat in pot.seats if hand.seats[seat].status == "in"]
    players = SeatChoices(hand, hand.live())
    choices, nobody = players.names, None
    if share.may_go_unwon or (name and hand.seats[rivals[0]].declared):
        choices, nobody = (*choices, NO_LOW if share.low else "Nobody"), len(choices)
    worths = {n: worth for n in rivals if (worth := judging.worth(hand, n, share))}
    working = [
        f"{hand.name(n)}: {_worth_words(worths[n]) if n in worths else f'no {name}'}"
        for n in rivals
    ]
    slips = _wrong_winners(hand, share, winners, worths)
    slips += [
        ([seat], f"{hand.name(seat)} is all-in for less, and is not in this pot.")
        for seat in hand.live()
        if seat not in rivals
    ]
    where = pot_words(hand, pot)
    winning_cards = {n: worths[n].cards for n in winners if n in worths}
    return Question(
        skill=skill_of(hand),
        setting=game_words(hand),
        ask=f"Who wins {f'{name} in {where}' if name and side_pots else name or where}?",
        rows=shown_rows(hand, winning_cards, stakes=side_pots),
        choices=choices,
        chairs=players.chairs,
        many=True,
        nobody=nobody,
        right=players.answer(winners) or (len(players.names),),
        working=(*working, _decision(hand, awards) or f"Nobody qualifies for {name}."),
        slips=tuple((players.answer(seats), mistake) for seats, mistake in slips),
        pays=True,
        hand=hand,
    )


def how_much_goes_to(hand: Hand, pot: PaidPot, seat: int) -> Question:
    """How much of a pot that is divided goes to one of its winners."""
    money, name = hand.money, hand.name(seat)
    won = [award.amount for award in pot.awards if award.seat == seat]
    working = []
    for share in dict.fromkeys(award.share for award in pot.awards):
        working += _share_lines(hand, pot, [each for each in pot.awards if each.share == share])
    return Question(
        skill="high-low" if len(hand.game.shares) > 1 else "side-pots",
        setting=f"{game_words(hand)} {sentence(pot_words(hand, pot))} is {money(pot.amount)}, "
        f"in chips of {money(hand.setup.stakes.chip)}. {button_words(hand)}",
        ask=f"How much of it goes to {name}?",
        rows=shown_rows(hand, {}, stakes=_has_side_pots(hand)),
        currency=hand.setup.stakes.currency,
        right=sum(won),
        working=(*working, f"{name} gets {added_up(hand, won)}"),
        slips=tuple(_wrong_amounts(hand, pot, seat)),
        pays=True,
        hand=hand,
    )


def _wrong_amounts(hand: Hand, pot: PaidPot, seat: int) -> list[tuple[Answer, str]]:
    """Amounts that a dealer might push to this seat in error, and the mistake behind each."""
    name, chip = hand.name(seat), hand.setup.stakes.chip
    won = [award.amount for award in pot.awards if award.seat == seat]
    right = sum(won)
    slips: list[tuple[Answer, str]] = []
    if any(_takes_odd_chip(pot, award) for award in pot.awards):
        slips += [(right + chip, f"The odd chip is not {name}'s.")]
        slips += [(right - chip, f"{name} gets an odd chip as well.")]
    if len(won) > 1:
        slips += [(part, f"{name} wins a part of both halves.") for part in won]
    for award in pot.awards:
        half = sum(each.amount for each in pot.awards if each.share == award.share)
        if award.seat == seat and half > award.amount:
            slips.append((right - award.amount + half, f"{name} ties, and has to share."))
    if len(hand.game.shares) > 1 and right == pot.amount:
        slips += [(right // chip // 2 * chip + odd, f"{name} scoops it all.") for odd in (0, chip)]
    return slips


def _takes_odd_chip(pot: PaidPot, award: Award) -> bool:
    """Whether this award includes a chip that was left over when the pot did not divide evenly."""
    by_share: dict[str, list[int]] = {}
    for each in pot.awards:
        if each.run == award.run:
            by_share.setdefault(each.share, []).append(each.amount)
    tied = by_share[award.share]
    if len(tied) > 1:
        return award.amount > min(tied)
    return award.amount > min(map(sum, by_share.values()))


def game_words(hand: Hand) -> str:
    """The game's name, and what else the trainee must know to read the cards as they are shown."""
    words = [hand.game.name, wild_cards(hand)]
    if any(s.in_hole for s in hand.game.shares) or any(w.low_hole for w in hand.game.wilds):
        words.append(f"The first {len(hand.seats[hand.live()[0]].hole_cards)} are hole cards")
    if any(share.from_hole is not None for share in hand.game.shares) or board_places(hand.game):
        words.append(hands_words(hand.game).rstrip("."))
    elif len(hand.game.lines) == 2:
        words.append("The cross reads top, right, bottom, left, centre")
    return " ".join(f"{part}." for part in words if part)


def shown_rows(
    hand: Hand, plays: Mapping[int, tuple[Card, ...]], *, stakes: bool = False
) -> tuple[Row, ...]:
    """The boards and the hands still in. With `stakes`, also what each player has put in.

    `plays` has the cards to point at once the question is answered, by seat.
    """
    first = next(iter(plays.values()), ())
    rows = [Row("Board", "", card_views(hand, board), first) for board in hand.boards if board]
    for number in sorted(hand.live(), key=lambda n: hand.setup.players[n].chair):
        seat = hand.seats[number]
        cards = card_views(hand, seat.hole_cards + seat.up_cards, number)
        value = f"{hand.money(seat.ante + seat.paid)} in" if stakes else ""
        value = f"{value} {seat.secret_choice}".strip()
        rows.append(Row(hand.name(number), value, cards, plays.get(number, ())))
    return tuple(rows)


def misreadings(hand: Hand, share: Share) -> list[tuple[list[int], str]]:
    """Whom a dealer would pay who had one rule wrong, and which rule that is."""
    scale, seats = wilds.ranking(hand, share), hand.live()
    held = {seat: hand.seats[seat].cards + hand.board for seat in seats}
    found = []
    if share != Share(scale=share.scale, qualifier=share.qualifier, extra_hands=share.extra_hands):
        return []  # the usual slips are about the usual rules
    if not (share.high or share.low) or hand.game.lines or hand.game.out:
        return []
    if hand.game.from_hole:
        paid = _strongest_seats((n, best(held[n], scale, wilds.wilds(hand, n))) for n in seats)
        found.append((paid, "Exactly two hole cards play, with three from the board."))
    elif hand.game.wilds:
        found.append(
            (_strongest_seats((n, best(held[n], scale)) for n in seats), "A wild card was missed.")
        )
    if share.scale == "27":
        paid = _strongest_seats((n, best(held[n], replace(scale, scale="a5"))) for n in seats)
        found.append((paid, "In deuce-to-seven aces are high, and straights and flushes count."))
    return [(paid, text) for paid, text in found if paid]


def _strongest_seats(hands: Iterable[tuple[int, Made | None]]) -> list[int]:
    strengths = {seat: made.strength for seat, made in hands if made}
    return [seat for seat, strength in strengths.items() if strength == max(strengths.values())]


def _wrong_winners(
    hand: Hand, share: Share, winners: Sequence[int], worths: Mapping[int, judging.ShareStrength]
) -> list[tuple[list[int], str]]:
    """Seats that a dealer might pay in error, and the mistake behind each."""
    slips = misreadings(hand, share)
    top = worths[winners[0]].made if winners and winners[0] in worths else None
    for seat, worth in worths.items():
        if seat in winners:
            slips.append(([seat], "It is a tie: only five cards play, and suits never count."))
        elif top and worth.made and top.strength > worth.strength:
            slips.append(([seat, *winners], "It is not a tie."))
            # The working names every hand, and compares the best two. So it explains this loser
            # already if there are only two hands, or if the names alone show which is better.
            if len(worths) > 2 and deciding_point(top, worth.made) != "better-hand":
                beats = f"{hand.name(winners[0])} beats {hand.name(seat)}."
                slips.append(([seat], f"{beats} {why(top, worth.made)}"))
    return slips


def _worth_words(worth: judging.ShareStrength) -> str:
    note = worth.made.wild_note if worth.made else ""
    return f"{worth.name} ({note})" if note else worth.name


def _decision(hand: Hand, awards: Sequence[Award]) -> str:
    if len(awards) > 1:
        return f"{listed(hand.name(award.seat) for award in awards)} tie."
    return f"{hand.name(awards[0].seat)} wins. {awards[0].why}" if awards else ""


def _share_lines(hand: Hand, pot: PaidPot, awards: Sequence[Award]) -> list[str]:
    """The working for one share: its size, who gets what, and any rule that affected the sum."""
    first, money = awards[0], hand.money
    whole = f"{sentence(first.share or 'best hand')}, {money(sum(a.amount for a in awards))}"
    holding = f", with {first.holding.name}" if first.holding else ""
    if len(awards) > 1:
        winners = listed(f"{hand.name(award.seat)} {money(award.amount)}" for award in awards)
    else:
        winners = hand.name(first.seat)
    notes = payout.division_notes(hand, pot, first)
    return [f"{whole}: {winners}{holding}", *(note.removesuffix(".") for note in notes)]
