"""Who starts each round of betting in stud, where the face-up cards decide it.

In the first round that player must "bring it in", with a small forced bet.
"""

from random import Random

from msgspec.structs import replace

from dealerbox.games.call import GameCall
from dealerbox.games.house_rules import Rules
from dealerbox.hand import Hand
from dealerbox.hand.narration import wild_cards
from dealerbox.poker import reasons
from dealerbox.poker.opener import board_of
from dealerbox.training.practice_hand import (
    DEEP,
    PracticeHand,
    SeatChoices,
    button_words,
    card_views,
    practice_setup,
    seek,
    stacked,
)
from dealerbox.training.question import Drill, Question, Row, Slide, card_row

ONLY_ANTES = 0.25  # a stack, in small bets, that the ante uses up


def who_starts(hand: Hand) -> Question:
    """Asked at the first turn of a round. Every up-card that decides it must be known."""
    round = hand.round
    assert round
    players = SeatChoices(hand, hand.live())
    working = []
    if round.opened.rule in ("best-board", "low-board"):
        working = [f"{hand.name(seat)}: {board_of(hand, seat).name}" for seat in hand.live()]
    rows = [
        Row(
            hand.name(seat),
            "" if hand.seats[seat].stack else "all-in",
            card_views(hand, hand.seats[seat].up_cards),
            hand.seats[seat].up_cards if seat == round.opened.seat else (),
        )
        for seat in players.seats
    ]
    setting = f"{hand.game.name}, {hand.street.lower()}."
    if wild := wild_cards(hand):
        setting += f" {wild}."
    forced = round.bring_in > round.high
    return Question(
        skill="opener",
        setting=f"{setting} {button_words(hand)}",
        ask="Who brings it in?" if forced else "Who acts first?",
        rows=tuple(rows),
        choices=players.names,
        chairs=players.chairs,
        right=players.answer([round.first]),
        working=(*working, f"{reasons.why_starts(hand, round)}."),
        slips=tuple((players.answer([seat]), mistake) for seat, mistake in _wrong_starters(hand)),
        hand=hand,
    )


def _wrong_starters(hand: Hand) -> list[tuple[int, str]]:
    """Seats that a dealer might start with in error, and the mistake behind each."""
    assert hand.round
    opened, live = hand.round.opened, hand.live()
    slips = [
        (seat, f"{hand.name(seat)} is all-in, so the turn passes to the left.")
        for seat in live
        if not hand.seats[seat].stack
    ]
    if opened.tie:
        by_suit = "suit: clubs are lowest, then diamonds, hearts and spades"
        how = by_suit if opened.tie == "suit" else "position, from the dealer's left"
        tied = board_of(hand, opened.seat).strength
        slips += [
            (seat, f"This tie goes by {how}.")
            for seat in live
            if board_of(hand, seat).strength == tied
        ]
    if opened.rule in ("low-card", "high-card"):
        ace = f"The ace is {'high' if opened.rule == 'low-card' else 'low'} for this bring-in."
        slips += [(seat, ace) for seat in live if hand.seats[seat].up_cards[-1][0] == "A"]
    return slips


def _make(chance: Random, level: int, rules: Rules) -> Question:
    key = chance.choice(("seven-card-stud", "razz", "stud-eight")[: 3 if level > 1 else 1])
    case = chance.choice(("tie", "tie", "all-in")) if level == 3 else ""
    street = chance.choice(((0,), (0, 1, 2, 3), (0, 0, 1))[level - 1])

    def attempt() -> Question | None:
        stacks: list[float] = [DEEP] * chance.randint(4, 6)
        short = chance.randrange(len(stacks))
        stacks[short] = ONLY_ANTES if case == "all-in" else DEEP
        setup = practice_setup(chance, GameCall(game=key), rules, stacks, button_moves=True)
        practice = PracticeHand(setup, chance)
        if case == "tie":
            deck = stacked(chance, "".join(chance.sample(setup.game.ranks, 5)))
            top = deck[:24]
            chance.shuffle(top)
            practice.bots.deck = top + deck[24:]
        practice.to_round(street)
        assert practice.hand.round
        opened = practice.hand.round.opened
        found = {"": True, "tie": opened.tie, "all-in": opened.seat == short}[case]
        name = f"tie by {opened.tie}" if case == "tie" else case
        return replace(who_starts(practice.hand), case=name) if found else None

    return seek(attempt)


DRILL = Drill(
    "opener",
    "Who starts",
    2,
    ("The bring-in", "Later streets, and razz", "Ties and all-ins"),
    _make,
    (
        Slide(
            "The worst card brings it in",
            "The bring-in is a small forced bet. In stud it falls to the lowest up-card, with the "
            "ace high; in razz to the highest, with the ace low. Equal ranks go by suit.",
            (
                card_row("Lowest suit first", "2c 2d 2h 2s"),
                card_row("Stud", "Ah 4d 4c 9s", plays="4c"),
                card_row("Razz", "Ah Kd Ks 9s", plays="Ks"),
            ),
            {"mile-end": "there is no bring-in, and the best card starts"},
        ),
        Slide(
            "After that, the best board",
            "Pairs and high cards count; a straight or a flush that is still to come does not. In "
            "razz the lowest board starts. If that player is all-in, go on to their left.",
            (
                card_row("Ann", "8s 8d Kc"),
                card_row("Ben", "Qh 2c Qd", "starts", plays="Qh Qd"),
                card_row("Cy", "Th Jh 9h"),
            ),
        ),
    ),
)
