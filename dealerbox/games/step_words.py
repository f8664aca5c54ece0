"""A game's steps in words, for its rule card."""

from dealerbox.cards import plural
from dealerbox.games.bank_rule_card import bank_step_words
from dealerbox.games.format import (
    MOST_CARDS,
    BankStep,
    BetStep,
    ChooseStep,
    DealStep,
    DrawStep,
    Game,
    PassStep,
    PayStep,
    RevealStep,
    Step,
)
from dealerbox.games.house_rules import Rules
from dealerbox.words import counted, listed, sentence


def streets_in_words(game: Game, rules: Rules) -> list[tuple[str, str]]:
    """Each street's name, and what happens on it. Streets that are all alike are told once."""
    streets: list[tuple[str, list[str]]] = []
    first_bet = True
    for step in game.steps:
        if step.street or not streets:
            streets.append((step.street or "The deal", []))
        streets[-1][1].append(step_words(step, game, rules, first_bet=first_bet))
        if isinstance(step, BetStep):
            first_bet = False
    told = [(name, " ".join(sentences)) for name, sentences in streets]
    if len(told) > 1 and len({text for _, text in told}) == 1:
        return [("Each round", told[0][1])]
    return told


def step_words(step: Step, game: Game, rules: Rules, *, first_bet: bool = False) -> str:
    """`first_bet`: no round of betting comes before this step."""
    if isinstance(step, BankStep):
        return bank_step_words(step, game)
    match step:
        case DealStep():
            return _deal(step)
        case BetStep():
            return _bet(step, game, first=first_bet)
        case DrawStep():
            return _draw(step, rules)
        case PassStep():
            return f"Pass {counted(step.count, 'card')} to the {step.to}."
        case RevealStep():
            return "Everyone turns one card up." if step.of == "hands" else "Turn a board card."
        case ChooseStep() if step.between == "shares":
            return "All declare together. Whoever claims both halves must win both."
        case ChooseStep():
            return "All say together whether they are in or out."
        case _:
            return _pay(step)


def _deal(step: DealStep) -> str:
    if step.board:
        return f"Deal {step.board} to the board{', face down' if step.face_down else ''}."
    shared = " If the deck is short, one card is shared." if step.shared_if_short else ""
    return f"Deal {_faces(step.faces)}.{shared}"


def _draw(step: DrawStep, rules: Rules) -> str:
    if not step.replace:
        up_to = "up to " if step.least < step.most else ""
        return f"Throw away {up_to}{counted(step.most, 'card')}."
    most = min(step.most, rules.draw_limit or step.most)
    draw = f"Draw up to {most}" if most < MOST_CARDS else "Draw"
    return f"{draw}." if step.least else f"{draw}, or stand pat."


def _pay(step: PayStep) -> str:
    price = counted(step.antes, "ante")
    if step.match_pot:
        price = f"the pot, up to {price}," if step.antes else "the pot"
    return f"May buy {_faces(step.buys)} for {price}." if step.buys else f"Pay {price} or fold."


def _faces(faces: str) -> str:
    counts = [(faces.count("D"), "down"), (faces.count("U"), "up")]
    return listed([f"{count} {way}" for count, way in counts if count])


def _bet(step: BetStep, game: Game, *, first: bool) -> str:
    notes = [_who_starts(step, game, first=first)]
    if step.entry > 1:
        notes.append(f"coming in costs {step.entry} times the stake")
    if step.openers:
        notes.append(f"opening needs {plural(step.openers)} or better")
    if not step.may_raise:
        notes.append("no raising")
    if not step.may_check:
        notes.append("no checking")
    size = f"{step.size} bet" if game.limit == "fixed" else "bet"
    return f"{sentence(size)}: {'; '.join(notes)}."


def _who_starts(step: BetStep, game: Game, *, first: bool) -> str:
    if first and game.forced == "blinds":
        return "the seat after the blinds starts"
    if first and game.forced == "dealer":
        return "the dealer is last"
    board = "the lowest board" if game.low_only else "the best board"
    match step.opener:
        case "anyone":
            return "the table says who starts"
        case "first-bettor" if game.forced == "antes":
            return "the opener starts"
        case "bring-in" if game.stud_open == "low_forced":
            worst = "high" if game.low_only else "low"
            return f"the {worst} card brings it in, by suit on a tie"
        case "bring-in" if game.stud_open == "high_forced":
            return f"{board} must open"
        case "bring-in" | "best-board":
            return f"{board} starts"
    return "the dealer's left starts"
