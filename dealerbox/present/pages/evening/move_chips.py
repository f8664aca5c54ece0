"""Moving chips between hands, from one player or from everyone to one, as for a bounty."""

from collections import Counter

from msgspec import Struct

from dealerbox.evening import Evening, MoveChips
from dealerbox.present.frame import Frame
from dealerbox.present.pages.evening.records import AmountQuestion, PageButton

MOST_AMOUNTS = 6
ROUND_AMOUNTS = tuple(digit * 10**power for power in range(16) for digit in (1, 2, 5))


class MoveForm(Struct, frozen=True):
    payee: str = ""  # empty until one is picked
    payer: str = ""  # empty for everyone else


class ChipMove(Struct, frozen=True):
    obstacle: str  # why no chips can be moved now, if so
    subtitle: str
    names: tuple[str, ...]
    amounts: tuple[PageButton, ...]
    other_amount: AmountQuestion | None  # None until there is someone to give them to


def likely_move(frame: Frame) -> MoveForm:
    """A bounty goes to whoever has just won, so that player is picked already."""
    hand = frame.hand
    if hand is None or hand.result is None:
        return MoveForm()
    wins = zip(hand.setup.players, hand.result.won, strict=False)
    winners = [player.name for player, won in wins if won]
    return MoveForm(winners[0]) if len(winners) == 1 else MoveForm()


def chip_move(frame: Frame, form: MoveForm) -> ChipMove:
    evening = frame.evening
    names = tuple(guest.name for guest in evening.seated.values())
    obstacle = "" if len(names) > 1 else "It takes two players at the table."
    if evening.hand_live:
        obstacle = "A hand is being played. Finish it first."
    ready = form.payee in names and form.payer != form.payee and form.payer in ("", *names)
    amounts = [
        PageButton(evening.money(each), move(frame, form, each) if ready else None, tone="call")
        for each in _amounts(evening)
    ]
    if not ready:
        return ChipMove(obstacle, "Pick who gets the chips.", names, tuple(amounts), None)
    gives = f"{form.payer or 'Everyone'} gives {form.payee}"
    keypad = AmountQuestion(gives, evening.stakes.currency, least=evening.stakes.chip)
    return ChipMove(obstacle, f"{gives}…", names, tuple(amounts), keypad)


def move(frame: Frame, form: MoveForm, each: int) -> MoveChips:
    """Those who are sitting out had no part in the hand, so they are not among everyone."""
    if form.payer:
        return MoveChips((form.payer,), form.payee, each)
    seated = frame.evening.seated.values()
    payers = tuple(g.name for g in seated if g.name != form.payee and not g.sitting_out)
    return MoveChips(payers, form.payee, each)


def _amounts(evening: Evening) -> list[int]:
    """Round sums that the chips can make, and whatever was moved last."""
    chip = evening.stakes.chip
    sums = sorted({chip, 2 * chip, *(amount for amount in ROUND_AMOUNTS if not amount % chip)})
    return sorted(list(dict.fromkeys([*_last_moved(evening), *sums]))[:MOST_AMOUNTS])


def _last_moved(evening: Evening) -> list[int]:
    for entry in reversed(evening.entries):
        if entry.kind == "moved":
            paid = Counter[str]()
            for line in entry.lines:
                paid[line.name] -= line.amount
            return [max(paid.values())]
    return []
