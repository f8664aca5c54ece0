"""Questions about a settled hand: who wins each share of each pot, and what they are pushed."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from dealerbox.cards import Card
from dealerbox.games.format import Share
from dealerbox.hand import Hand, wilds
from dealerbox.hand.result import Award, PaidPot
from dealerbox.poker import judging, reasons
from dealerbox.ranking import Made, best, why
from dealerbox.training.practice_hand import added_up, button_words, card_views, seat_choices
from dealerbox.training.question import Answer, Question, Row
from dealerbox.words import listed, sentence

NO_LOW = "No low"


def main_pot(hand: Hand) -> PaidPot:
    assert hand.result
    return hand.result.pots[0]


def pot_words(pot: PaidPot) -> str:
    """ "the main pot", "side pot 2"."""
    return "the " * (not pot.name[-1].isdigit()) + pot.name.lower()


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
    """For a pot whose players' cards were judged."""
    name, several = judging.share_name(hand.game, share), bool(hand.result and hand.result.pots[1:])
    awards = [award for award in pot.awards if award.share == name]
    winners = [award.seat for award in awards]
    rivals = [seat for seat in pot.seats if hand.seats[seat].status == "in"]
    choices, answer = seat_choices(hand, hand.live())
    nobody = (len(choices),)
    if share.qualifier or share.in_hole or (name and hand.seats[rivals[0]].choice):
        choices += (NO_LOW if share.low else "Nobody",)
    worths = {n: worth for n in rivals if (worth := judging.worth(hand, n, share))}
    working = [
        f"{hand.name(n)}: {_worth_words(worths[n]) if n in worths else f'no {name}'}"
        for n in rivals
    ]
    slips = [(answer(seats), text) for seats, text in _slips(hand, share, winners, worths)]
    slips += [
        (answer([seat]), f"{hand.name(seat)} is all-in for less, and is not in this pot.")
        for seat in hand.live()
        if seat not in rivals
    ]
    where = pot_words(pot)
    return Question(
        skill=skill_of(hand),
        setting=game_words(hand),
        ask=f"Who wins {f'{name} in {where}' if name and several else name or where}?",
        rows=shown_rows(hand, {n: worths[n].cards for n in winners if n in worths}, stakes=several),
        choices=choices,
        many=True,
        nobody=nobody[0] if choices[nobody[0] :] else None,
        right=answer(winners) or nobody,
        working=(*working, _decision(hand, awards) or f"Nobody qualifies for {name}."),
        slips=tuple(slips),
        pays=True,
        hand=hand,
    )


def how_much_goes_to(hand: Hand, pot: PaidPot, seat: int) -> Question:
    money, name = hand.money, hand.name(seat)
    mine = [award.amount for award in pot.awards if award.seat == seat]
    right, chip = sum(mine), hand.setup.stakes.chip
    working = [f"{name} gets {added_up(hand, mine)}"]
    for share in reversed(dict.fromkeys(award.share for award in pot.awards)):
        working[:0] = _share_lines(hand, [each for each in pot.awards if each.share == share])
    slips: list[tuple[Answer, str]] = []
    if any("odd chip" in award.why for award in pot.awards):
        slips += [(right + chip, f"The odd chip is not {name}'s.")]
        slips += [(right - chip, f"{name} gets an odd chip as well.")]
    if mine[1:]:
        slips += [(part, f"{name} wins a part of both halves.") for part in mine]
    for award in pot.awards:
        half = sum(each.amount for each in pot.awards if each.share == award.share)
        if award.seat == seat and half > award.amount:
            slips.append((right - award.amount + half, f"{name} ties, and has to share."))
    if hand.game.shares[1:] and right == pot.amount:
        slips += [(right // chip // 2 * chip + odd, f"{name} scoops it all.") for odd in (0, chip)]
    several = bool(hand.result and hand.result.pots[1:])
    return Question(
        skill="high-low" if hand.game.shares[1:] else "side-pots",
        setting=f"{game_words(hand)} {sentence(pot_words(pot))} is {money(pot.amount)}, "
        f"in chips of {money(chip)}. {button_words(hand)}",
        ask=f"How much of it goes to {name}?",
        rows=shown_rows(hand, {}, stakes=several),
        currency=hand.setup.stakes.currency,
        right=right,
        working=tuple(working),
        slips=tuple(slips),
        pays=True,
        hand=hand,
    )


def game_words(hand: Hand) -> str:
    words = [hand.game.name, reasons.wild_cards(hand)]
    if any(s.in_hole for s in hand.game.shares) or any(w.low_hole for w in hand.game.wilds):
        words.append(f"The first {len(hand.seats[hand.live()[0]].hole_cards)} are hole cards")
    if len(hand.game.lines) == 2:
        words.append("The cross reads top, right, bottom, left, centre")
    return " ".join(f"{part}." for part in words if part)


def shown_rows(
    hand: Hand, plays: Mapping[int, tuple[Card, ...]], *, stakes: bool = False
) -> tuple[Row, ...]:
    """The boards and the hands still in. With `stakes`, what each player has put in."""
    first = next(iter(plays.values()), ())
    rows = [Row("Board", "", card_views(hand, board), first) for board in hand.boards if board]
    for number in sorted(hand.live(), key=lambda n: hand.setup.players[n].chair):
        seat = hand.seats[number]
        cards = card_views(hand, seat.hole_cards + seat.up_cards, number)
        value = f"{hand.money(seat.ante + seat.paid)} in" if stakes else ""
        value = f"{value} {seat.choice}".strip()
        rows.append(Row(hand.name(number), value, cards, plays.get(number, ())))
    return tuple(rows)


def misreadings(hand: Hand, share: Share) -> list[tuple[list[int], str]]:
    """Whom a dealer would pay who had one rule wrong, and which rule that is."""
    scale, seats = wilds.ranking(hand, share), hand.live()
    held = {seat: hand.seats[seat].cards + hand.board for seat in seats}
    found = []
    if share.in_hole or hand.game.lines:
        return []
    if hand.game.from_hole:
        tops = _tops((n, best(held[n], scale, wilds.wilds(hand, n))) for n in seats)
        found.append((tops, "Exactly two hole cards play, with three from the board."))
    elif hand.game.wilds:
        found.append((_tops((n, best(held[n], scale)) for n in seats), "A wild card was missed."))
    if share.scale == "27":
        tops = _tops((n, best(held[n], replace(scale, scale="a5"))) for n in seats)
        found.append((tops, "In deuce-to-seven aces are high, and straights and flushes count."))
    return [(tops, text) for tops, text in found if tops]


def _tops(hands: Iterable[tuple[int, Made | None]]) -> list[int]:
    strengths = {seat: made.strength for seat, made in hands if made}
    return [seat for seat, strength in strengths.items() if strength == max(strengths.values())]


def _slips(
    hand: Hand, share: Share, winners: Sequence[int], worths: Mapping[int, judging.ShareStrength]
) -> list[tuple[list[int], str]]:
    slips = misreadings(hand, share)
    top = worths[winners[0]].made if winners and winners[0] in worths else None
    for seat, worth in worths.items():
        if seat in winners:
            slips.append(([seat], "It is a tie: only five cards play, and suits never count."))
        elif top and worth.made and top.strength > worth.strength:
            slips.append(([seat, *winners], "It is not a tie."))
            reason = why(top, worth.made)
            # Otherwise the working has said it all.
            if len(worths) > 2 and reason != f"Beats {worth.name}.":
                slips.append(([seat], f"{hand.name(winners[0])} beats {hand.name(seat)}. {reason}"))
    return slips


def _worth_words(worth: judging.ShareStrength) -> str:
    note = worth.made.wild_note if worth.made else ""
    return worth.name + f" ({note})" * bool(note)


def _decision(hand: Hand, awards: Sequence[Award]) -> str:
    if awards[1:]:
        return f"{listed(hand.name(award.seat) for award in awards)} tie."
    return f"{hand.name(awards[0].seat)} wins. {awards[0].why}" if awards else ""


def _share_lines(hand: Hand, awards: Sequence[Award]) -> list[str]:
    first, money = awards[0], hand.money
    whole = f"{sentence(first.share or 'best hand')}, {money(sum(a.amount for a in awards))}"
    holding = f", with {first.holding.name}" if first.holding else ""
    parts = listed(hand.name(a.seat) + f" {money(a.amount)}" * bool(awards[1:]) for a in awards)
    notes = [note for note in first.why.split(". ") if "odd chip" in note or "takes it all" in note]
    return [f"{whole}: {parts}{holding}", *(note.removesuffix(".") for note in notes)]
