"""A game's rules in words, made from the same data that runs it."""

from dealerbox.cards import JOKER, RANK_NAMES, RANKS, SUIT_NAMES, card_name, plural
from dealerbox.games.bank_rule_card import pay_table, step_words
from dealerbox.games.call import GameCall
from dealerbox.games.capacity import most_players
from dealerbox.games.format import (
    BetStep,
    ChooseStep,
    DealStep,
    DrawStep,
    Game,
    PassStep,
    PayStep,
    RevealStep,
    Share,
    Step,
    Wild,
)
from dealerbox.games.house_rules import Rules
from dealerbox.words import counted, listed, sentence

LIMITS = {"fixed": "fixed limit", "spread": "spread limit", "pot": "pot limit", "no": "no limit"}
LOWS = {"a5": "ace-to-five", "a6": "ace-to-six", "27": "deuce-to-seven"}
_FORCED = {"antes": "Everyone antes", "blinds": "Two blinds", "dealer": "The dealer alone stakes"}
_SCALES = {
    "high": "the best high hand",
    "short-deck": "the best high hand (a flush beats a full house; A-6-7-8-9 is a straight)",
    "three-card": "the best three cards (a straight beats a flush, and three of a kind both)",
    "a5": "the best ace-to-five low (aces are low; straights and flushes do not count)",
    "a6": "the best ace-to-six low (aces are low; straights and flushes count against it)",
    "27": "the best deuce-to-seven low (aces are high; straights and flushes count against it)",
    "badugi": "the lowest badugi (the most cards of different ranks and suits; aces are low)",
}


def limit_words(game: Game) -> str:
    return LIMITS[game.limit] if game.has_betting else "no betting"


def rule_card(game: Game, rules: Rules) -> tuple[tuple[str, str], ...]:
    """Headings and their text, for a game that has been resolved."""
    if game.banked:
        return _bank_card(game, rules)
    card = [
        ("Players", f"2 to {most_players(game, rules)}, with {_deck(game)}."),
        ("Stakes", f"{_FORCED[game.forced]}; {limit_words(game)}."),
        ("Wild", " ".join(_wild(wild, rules) for wild in game.wilds)),
        *_streets(game, rules),
        *(
            (f"{sentence(RANK_NAMES[t.up])} up", _step(t.step, game, rules))
            for t in game.on
            if t.up
        ),
        ("Hands", _hands(game)),
        ("The pot", _pot(game)),
    ]
    return tuple((heading, text) for heading, text in card if text)


def _bank_card(game: Game, rules: Rules) -> tuple[tuple[str, str], ...]:
    three = game.shares[0].scale == "three-card"
    card = [
        ("Players", f"1 to {most_players(game, rules)} and the bank, with {_deck(game)}."),
        ("Wild", " ".join(_wild(wild, Rules()) for wild in game.wilds)),
        *_streets(game, rules),
        ("Hands", f"{sentence(_SCALES['three-card'])}." * three),
        *((wager.name, pay_table(wager, game)) for wager in game.wagers),
    ]
    return tuple((heading, text) for heading, text in card if text)


def call_summary(game: Game, call: GameCall) -> str:
    """One line for a call, from the game as its file has it: "Razz, deuces wild, pot limit"."""
    parts = [
        game.name,
        *(_lowered(game.options[n].label) for n in call.options if n in game.options),
    ]
    parts += [call.showdown or "", LOWS.get(call.low or "", "")]
    parts += [f"{RANK_NAMES[str(call.qualifier)]} or better"] if call.qualifier else []
    parts += ["declare" * bool(call.declare), counted(call.jokers, "joker") * bool(call.jokers)]
    parts += [f"{listed(map(wild_name, call.wild))} wild"] * bool(call.wild)
    parts += [f"{listed(map(wild_name, call.bug))} as the bug"] * bool(call.bug)
    parts += ["extra hands" * bool(call.extra_hands), LIMITS.get(call.limit or "", "")]
    parts += [call.forced or "", "straddle" * call.straddle]
    parts += ["big-blind ante" * call.big_blind_ante, "run it twice" * call.run_twice]
    parts += [f"{call.bank} banks".replace("The dealer", "the dealer")] * bool(call.bank)
    return ", ".join(filter(None, parts))


def wild_name(selector: str) -> str:
    """A wild rank or card in words: "deuces", "jokers", "the king of hearts"."""
    if selector in RANK_NAMES:
        return plural(selector)
    return "jokers" if selector == JOKER else card_name(selector)


def _lowered(text: str) -> str:
    return text[:1].lower() + text[1:]


def _deck(game: Game) -> str:
    missing = [plural(rank) for rank in RANKS if rank not in game.ranks]
    notes = [f"no {listed(missing, 'or')}"] * bool(missing)
    notes += [counted(game.jokers, "joker")] * bool(game.jokers)
    return f"{game.deck_size} cards" + f" ({'; '.join(notes)})" * bool(notes)


def _wild(wild: Wild, rules: Rules) -> str:
    what = [wild_name(card) for card in wild.cards]
    if wild.follows:
        what.append(f"the rank dealt face up after the latest {RANK_NAMES[wild.follows]}")
    if wild.board_card:
        what.append(f"the rank of board card {wild.board_card}")
    if wild.low_hole:
        what.append("each player's lowest hole card, and its like in that hand")
    text = sentence(listed(what))
    if wild.power == "bug":
        ranks = "an ace" if rules.bug_ranks == "A" else "an ace or a king"
        text += f": the bug, which is {ranks}, or fills a straight or a flush"
    if wild.last_cancels and wild.follows:
        text += f". If the last card up is a {RANK_NAMES[wild.follows]}, nothing is wild"
    return f"{text}."


def _streets(game: Game, rules: Rules) -> list[tuple[str, str]]:
    streets: list[tuple[str, str]] = []
    bet_yet = False
    for step in game.steps:
        if step.street or not streets:
            streets.append((step.street or "The deal", ""))
        text = (
            _bet(step, game, first=not bet_yet)
            if isinstance(step, BetStep)
            else _step(step, game, rules)
        )
        bet_yet |= isinstance(step, BetStep)
        streets[-1] = (streets[-1][0], f"{streets[-1][1]} {text}".strip())
    if len(streets) > 1 and len({text for _, text in streets}) == 1:
        return [("Each round", streets[0][1])]
    return streets


def _step(step: Step, game: Game, rules: Rules) -> str:
    if words := step_words(step, game):
        return words
    match step:
        case DealStep(board=0):
            shared = " If the deck is short, one card is shared." * step.shared_if_short
            return f"Deal {_faces(step.faces)}.{shared}"
        case DealStep():
            return f"Deal {step.board} to the board{', face down' * step.face_down}."
        case DrawStep(replace=True):
            most = min(step.most, rules.draw_limit or step.most)
            return (
                "Draw"
                + f" up to {most}" * (most < 13)
                + (", or stand pat." if not step.least else ".")
            )
        case DrawStep():
            return f"Throw away {'up to ' * (step.least < step.most)}{counted(step.most, 'card')}."
        case PassStep():
            return f"Pass {counted(step.count, 'card')} to the {step.to}."
        case RevealStep():
            return "Everyone turns one card up." if step.of == "hands" else "Turn a board card."
        case ChooseStep(between="shares"):
            return "All declare together. Whoever claims both halves must win both."
        case ChooseStep():
            return "All say together whether they are in or out."
        case PayStep():
            price = counted(step.antes, "ante")
            if step.match_pot:
                price = "the pot" + f", up to {price}," * bool(step.antes)
            return (
                f"May buy {_faces(step.buys)} for {price}."
                if step.buys
                else f"Pay {price} or fold."
            )
    return ""


def _faces(faces: str) -> str:
    counts = [(faces.count("D"), "down"), (faces.count("U"), "up")]
    return listed([f"{count} {way}" for count, way in counts if count])


def _bet(step: BetStep, game: Game, *, first: bool) -> str:
    board = "the lowest board" if game.low_only else "the best board"
    worst = "high" if game.low_only else "low"
    starts = {
        "left": "the dealer's left starts",
        "anyone": "the table says who starts",
        "first-bettor": "the opener starts"
        if game.forced == "antes"
        else "the dealer's left starts",
        "best-board": f"{board} starts",
        "bring-in": {
            "low_forced": f"the {worst} card brings it in, by suit on a tie",
            "high_forced": f"{board} must open",
            "high_free": f"{board} starts",
        }[game.stud_open],
    }[step.opener]
    if first and game.forced != "antes":
        starts = (
            "the seat after the blinds starts" if game.forced == "blinds" else "the dealer is last"
        )
    notes = [starts]
    notes += [f"coming in costs {step.entry} times the stake"] * (step.entry > 1)
    notes += [f"opening needs {plural(step.openers)} or better"] if step.openers else []
    notes += ["no raising"] * (not step.may_raise) + ["no checking"] * (not step.may_check)
    size = f"{step.size} bet" if game.limit == "fixed" else "bet"
    return f"{sentence(size)}: {'; '.join(notes)}."


def _hands(game: Game) -> str:
    rules = []
    if game.from_hole:
        rules.append(
            f"Exactly {game.from_hole} from the hand and {5 - game.from_hole} from the board."
        )
    if game.lines:
        lines = ["-".join(map(str, line)) for line in game.lines]
        rules.append(f"Use board cards {listed(lines, 'or')}, never a mixture.")
    extras = [kind.replace("_", " ") for share in game.shares for kind in share.extra_hands]
    return " ".join(rules + [f"Also counted: {listed(extras)}."] * bool(extras))


def _pot(game: Game) -> str:
    if not any(isinstance(step, DealStep) for step in game.steps):
        return "The table names the winners."
    ways = [_share(share) for share in game.shares]
    text = f"Won by {ways[0]}." if len(ways) == 1 else f"Split between {listed(ways)}."
    if len(ways) > 1 and any(share.qualifier or share.in_hole for share in game.shares):
        text += " If nobody has one, the other takes it all."
    if game.losers_match:
        cap = counted(game.losers_match, "ante")
        text += f" Each loser matches it, up to {cap}, until one player stays in alone."
    return text


def _share(share: Share) -> str:
    if share.in_hole:
        end = "highest" if share.scale == "high-in-hole" else "lowest"
        return f"the {end} {SUIT_NAMES[share.suit][:-1]} in the hole"
    qualifier = f", {RANK_NAMES[str(share.qualifier)]} or better" if share.qualifier else ""
    return _SCALES[share.scale] + qualifier
