"""A game's steps in words, for its rule card."""

from dealerbox.cards import plural
from dealerbox.games.bank_rule_card import bank_step_words
from dealerbox.games.chance_words import chance_words, condition_words
from dealerbox.games.format import (
    MOST_CARDS,
    BankStep,
    BetStep,
    ChanceStep,
    ChooseStep,
    DealStep,
    DrawStep,
    Game,
    Offer,
    OfferStep,
    OvertakeStep,
    PassStep,
    PayStep,
    RevealStep,
    Step,
)
from dealerbox.games.house_rules import Rules
from dealerbox.games.share_validation import MOST_HELD
from dealerbox.games.shares import leading_share
from dealerbox.words import counted, listed, sentence


def streets_in_words(game: Game, rules: Rules) -> list[tuple[str, str]]:
    """Each street's name, and what happens on it. Streets that are all alike are told once."""
    streets: list[tuple[str, list[str]]] = []
    first_bet = True
    for step in game.steps:
        alternative = step.conditional and bool(streets) and step.street == streets[-1][0]
        if not streets or (step.street and not alternative):
            streets.append((step.street or "The deal", []))
        words = step_words(step, game, rules, first_bet=first_bet)
        if step.conditional:
            words = f"{sentence(condition_words(step, game))}: {words[0].lower()}{words[1:]}"
        streets[-1][1].append(words)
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
            return _bet(step, game, rules, first=first_bet)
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
        case ChanceStep():
            return chance_words(step)
        case OfferStep():
            return _offers(step)
        case OvertakeStep():
            return (
                "Nobody looks at their cards. In turn, each turns them up one at a time until "
                "ahead, or is out if they run out first. When someone goes ahead, all bet."
            )
        case _:
            return _pay(step)


def _deal(step: DealStep) -> str:
    if step.board:
        way_up = ", face down" if step.face_down else ""
        return f"Deal {step.board} to the board{way_up}{_places(step)}."
    shared = " If the deck is short, one card is shared." if step.shared_if_short else ""
    return f"Deal {_faces(step.faces)}.{shared}"


def _places(step: DealStep) -> str:
    """How the cards of one deal are laid out. Their order matters, since `lines` go by it."""
    if len(step.at) < 2:
        return ""
    columns, rows = (len(set(each)) for each in zip(*step.at, strict=True))
    if rows == 1 or columns == 1:
        return ", left to right" if rows == 1 else ", top to bottom"
    by_rows = step.at[0][1] == step.at[1][1]
    return (
        f", in {rows} rows, a row at a time"
        if by_rows
        else f", in {columns} columns, a column at a time"
    )


def _offers(step: OfferStep) -> str:
    text = f"In turn, each may {listed(map(_offer, step.offers), 'or')}."
    if not step.repeat:
        return text
    return f"{text} This and the bet repeat until all decline. Nobody holds over {MOST_HELD}."


def _offer(offer: Offer) -> str:
    way = "up" if offer.face == "U" else "down"
    price = f"for {counted(offer.antes, 'ante')}" if offer.antes else "free"
    return f"swap one {way} card {price}" if offer.swap else f"take one card {way}, {price}"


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


def _bet(step: BetStep, game: Game, rules: Rules, *, first: bool) -> str:
    notes = [_who_starts(step, game, rules, first=first)]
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


def _who_starts(step: BetStep, game: Game, rules: Rules, *, first: bool) -> str:
    if first and game.forced == "blinds":
        return "the seat after the blinds starts"
    if first and game.forced == "dealer":
        return "the dealer is last"
    low = leading_share(game, rules).low
    board = "the lowest board" if low else "the best board"
    match step.opener:
        case "ahead":
            return "that player starts"
        case "anyone":
            return "the table says who starts"
        case "first-bettor" if game.forced == "antes":
            return "the opener starts"
        case "bring-in" if game.stud_open == "low_forced":
            worst = "high" if low else "low"
            return f"the {worst} card brings it in, by suit on a tie"
        case "bring-in" if game.stud_open == "high_forced":
            return f"{board} must open"
        case "bring-in" | "best-board":
            return f"{board} starts"
    return "the dealer's left starts"
