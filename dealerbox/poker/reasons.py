"""Why the box ruled as it did, in words that the screen, the voice and the trainer all share."""

from dealerbox.cards import card_name
from dealerbox.games.format import Game
from dealerbox.games.rule_card import wild_name
from dealerbox.hand import wilds
from dealerbox.hand.state import Hand, Round
from dealerbox.poker import limits, pots
from dealerbox.poker.judging import share_name
from dealerbox.poker.opener import board_of
from dealerbox.words import listed, sentence

_CLAIMS = {
    "low-card": "has the low card",
    "high-card": "has the high card",
    "best-board": "has the best board",
    "low-board": "has the lowest board",
    "first-bettor": "opened",
    "named": "was named",
}


def why_starts(hand: Hand, round: Round) -> str:
    """Why this round began with the seat that it did. Empty if the box did not work that out."""
    opened, first = round.opened, hand.name(round.first)
    if not opened.sure:
        return ""
    if round.first != opened.seat and opened.rule in _CLAIMS:
        gone = "all-in" if hand.seats[opened.seat].status == "in" else "out"
        return f"{first} starts: {hand.name(opened.seat)} {_CLAIMS[opened.rule]}, but is {gone}"
    verb = "brings it in" if round.bring_in else "opened" if round.actions else "opens"
    cause = _cause(hand, round)
    return cause and f"{first} {verb}: {cause}"


def _cause(hand: Hand, round: Round) -> str:
    opened = round.opened
    tie = {"": "", "suit": ", by suit", "position": ", nearest the dealer's left"}[opened.tie]
    match opened.rule:
        case "low-card" | "high-card":
            card = card_name(hand.seats[opened.seat].up_cards[-1])
            return f"{card} is the {opened.rule.replace('-', ' ')}{tie}"
        case "best-board" | "low-board":
            best = "best" if opened.rule == "best-board" else "lowest"
            return f"{board_of(hand, opened.seat).name} is the {best} board{tie}"
        case "blinds":
            return "first after the blinds"
        case "first-bettor":
            return "the opener bets first after the draw"
        case "left":
            return "first on the dealer's left"
        case "named":
            return ""


def share_words(hand: Hand, index: int) -> str:
    """What someone wins: "high", "low" or "the spade". Empty where the pot is not split."""
    share = hand.game.shares[index]
    name = share_name(hand.game, share)
    return f"the {name}" if name and share.in_hole else name


def pot_limit_working(hand: Hand, round: Round, seat: int) -> tuple[str, ...]:
    """How "pot" adds up for this seat, a line a step."""
    money, pot = hand.money, limits.counted_pot(hand, round)
    most = limits.pot_raise(hand, round, seat)
    lines = [f"The pot is {money(pot)}" + ", counting full blinds" * (pot != hand.pot)]
    if hand.rules.pot_limit == "pot_before_call":
        return (*lines, f"This house lets {hand.name(seat)} put in that much: {money(most)} to go")
    if not round.high:
        return (*lines, f"So a pot bet is {money(most)}")
    after = most - round.high
    if after > pot:
        lines.append(
            f"{hand.name(seat)} calls {money(after - pot)} first: the pot is {money(after)}"
        )
    return (*lines, f"Raise {money(after)} on top of {money(round.high)}: {money(most)} to go")


def pot_recipes(hand: Hand) -> list[str]:
    """How to build each pot from chips, once a round's bets are level."""
    built, below, recipes = pots.build(hand), 0, []
    for index, pot in enumerate(built):
        level = min(hand.seats[seat].ante + hand.seats[seat].paid for seat in pot.seats)
        each, below = level - below, level
        other = pot.amount - each * len(pot.seats)
        recipe = f"{hand.money(each)} from each of {len(pot.seats)}"
        recipe += f", and {hand.money(other)} more" * (other > 0)
        recipes.append(f"{pots.pot_name(index, len(built))} {hand.money(pot.amount)}: {recipe}.")
    return recipes


def wild_cards(hand: Hand) -> str:
    """What is wild now: "Queens and sevens wild". Empty if the game has no wild cards."""
    if not hand.game.wilds:
        return ""
    return wild_words(hand.game, wilds.called(hand)) or "Nothing is wild"


def wild_words(game: Game, called: wilds.WildCards) -> str:
    wild = [wild_name(name) for name in called.wild]
    wild += ["each player's low hole card"] * any(w.low_hole for w in game.wilds)
    parts = [f"{listed(wild)} wild"] * bool(wild)
    parts += [f"{listed(map(wild_name, called.bugs))} as the bug"] * bool(called.bugs)
    return sentence("; ".join(parts))
