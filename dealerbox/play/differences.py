"""What a correction would change, in sentences for its preview."""

from dealerbox.bank.payout import bonuses_won
from dealerbox.evening import Evening
from dealerbox.hand import Hand
from dealerbox.play.moment import Moment


def differences(old: Moment, new: Moment) -> list[str]:
    was, now = old.hand, new.hand
    assert was and now
    lines = [
        *_bonuses_taken_back(was, now),
        *_chips(was, now),
        *_debts(was, now),
        *_jackpots(old.evening, new.evening),
    ]
    if bool(was.result) != bool(now.result):
        lines.append("The hand is over." if now.result else "The hand is not over yet.")
    return lines


def _bonuses_taken_back(was: Hand, now: Hand) -> list[str]:
    still_won = bonuses_won(now)
    return [
        f"Taken back: {was.name(seat)}'s {was.money(amount)} on the {wager.lower()}."
        for (seat, wager), amount in bonuses_won(was).items()
        if still_won.get((seat, wager), 0) < amount
    ]


def _chips(was: Hand, now: Hand) -> list[str]:
    """The house has no chair, and no stack that would mean anything to the table."""
    lines = [
        f"{player.name}: {now.money(after.stack)}, not {now.money(before.stack)}."
        for player, before, after in zip(now.setup.players, was.seats, now.seats, strict=True)
        if player.chair and before.stack != after.stack
    ]
    if was.pot != now.pot:
        lines.append(f"Pot: {now.money(now.pot)}, not {now.money(was.pot)}.")
    return lines


def _debts(was: Hand, now: Hand) -> list[str]:
    before, after = _owed_by_the_bank(was), _owed_by_the_bank(now)
    changed = [
        f"{now.name(seat)} {now.money(after[seat])}, not {now.money(before[seat])}"
        for seat in range(len(now.seats))
        if before[seat] != after[seat]
    ]
    return [f"The bank owes {'; '.join(changed)}."] if changed else []


def _owed_by_the_bank(hand: Hand) -> list[int]:
    return [hand.result.owed_to(seat) if hand.result else 0 for seat in range(len(hand.seats))]


def _jackpots(old: Evening, new: Evening) -> list[str]:
    before, after = dict(old.jackpots), dict(new.jackpots)
    return [
        f"{name}: {new.money(after.get(name, 0))}, not {new.money(before.get(name, 0))}."
        for name in before | after
        if before.get(name, 0) != after.get(name, 0)
    ]
