"""A game's rules in words, made from the same data that runs it, so the two cannot disagree."""

from typing import Literal, TypeAlias

from msgspec import Struct

from dealerbox.cards import JOKER, RANK_NAMES, RANKS, SUIT_NAMES, card_name, plural
from dealerbox.games.bank_rule_card import pay_table
from dealerbox.games.bomb_pots import BOARD_COUNTS
from dealerbox.games.call import DEALER_BANKS, GameCall
from dealerbox.games.capacity import most_players
from dealerbox.games.format import DealStep, Game, Share, Wild
from dealerbox.games.house_rules import Rules
from dealerbox.games.step_words import step_words, streets_in_words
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

RuleKind: TypeAlias = Literal[
    "players", "stakes", "wild", "street", "trigger", "hands", "pot", "wager"
]


class RuleLine(Struct, frozen=True):
    kind: RuleKind
    heading: str
    text: str


def rule_card(game: Game, rules: Rules) -> tuple[RuleLine, ...]:
    """The rules of a game that has been resolved. A line with nothing to say is left out."""
    lines = _bank_lines(game, rules) if game.banked else _poker_lines(game, rules)
    return tuple(line for line in lines if line.text)


def limit_words(game: Game) -> str:
    return LIMITS[game.limit] if game.has_betting else "no betting"


def call_summary(game: Game, call: GameCall) -> str:
    """One line for a call, from the game as its file has it: "Razz, deuces wild, pot limit"."""
    bank = "the dealer" if call.bank == DEALER_BANKS else call.bank
    parts = [
        game.name,
        *(_lowered(game.options[name].label) for name in call.options if name in game.options),
        call.showdown,
        LOWS[call.low] if call.low else "",
        f"{RANK_NAMES[str(call.qualifier)]} or better" if call.qualifier else "",
        "declare" if call.declare else "",
        counted(call.jokers, "joker") if call.jokers else "",
        f"{listed(map(wild_name, call.wild))} wild" if call.wild else "",
        f"{listed(map(wild_name, call.bug))} as the bug" if call.bug else "",
        "extra hands" if call.extra_hands else "",
        LIMITS[call.limit] if call.limit else "",
        call.forced,
        "straddle" if call.straddle else "",
        "big-blind ante" if call.big_blind_ante else "",
        "run it twice" if call.run_twice else "",
        "bomb pot" if call.bomb_pot else "",
        BOARD_COUNTS[call.boards] if call.boards else "",
        f"{bank} banks" if bank else "",
    ]
    return ", ".join(filter(None, parts))


def wild_name(selector: str) -> str:
    """A wild rank or card in words: "deuces", "jokers", "the king of hearts"."""
    if selector in RANK_NAMES:
        return plural(selector)
    return "jokers" if selector == JOKER else card_name(selector)


def _poker_lines(game: Game, rules: Rules) -> list[RuleLine]:
    triggers = [
        RuleLine("trigger", f"{sentence(RANK_NAMES[on.up])} up", step_words(on.step, game, rules))
        for on in game.on
        if on.up
    ]
    return [
        RuleLine("players", "Players", f"2 to {most_players(game, rules)}, with {_deck(game)}."),
        RuleLine("stakes", "Stakes", f"{_FORCED[game.forced]}; {limit_words(game)}."),
        RuleLine("wild", "Wild", " ".join(_wild(wild, rules) for wild in game.wilds)),
        *(RuleLine("street", name, text) for name, text in streets_in_words(game, rules)),
        *triggers,
        RuleLine("hands", "Hands", _hands(game)),
        RuleLine("pot", "The pot", _pot(game)),
    ]


def _bank_lines(game: Game, rules: Rules) -> list[RuleLine]:
    players = f"1 to {most_players(game, rules)} and the bank, with {_deck(game)}."
    three_cards = game.shares[0].scale == "three-card"
    return [
        RuleLine("players", "Players", players),
        # House rules about wild cards would change the odds, so they do not apply here.
        RuleLine("wild", "Wild", " ".join(_wild(wild, Rules()) for wild in game.wilds)),
        *(RuleLine("street", name, text) for name, text in streets_in_words(game, rules)),
        RuleLine("hands", "Hands", f"{sentence(_SCALES['three-card'])}." if three_cards else ""),
        *(RuleLine("wager", wager.name, pay_table(wager, game)) for wager in game.wagers),
    ]


def _lowered(text: str) -> str:
    return text[:1].lower() + text[1:]


def _deck(game: Game) -> str:
    notes = []
    if missing := [plural(rank) for rank in RANKS if rank not in game.ranks]:
        notes.append(f"no {listed(missing, 'or')}")
    if game.jokers:
        notes.append(counted(game.jokers, "joker"))
    cards = f"{game.deck_size} cards"
    return f"{cards} ({'; '.join(notes)})" if notes else cards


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


def _hands(game: Game) -> str:
    sentences = []
    if game.from_hole:
        sentences.append(
            f"Exactly {game.from_hole} from the hand and {5 - game.from_hole} from the board."
        )
    if game.lines:
        lines = ["-".join(map(str, line)) for line in game.lines]
        sentences.append(f"Use board cards {listed(lines, 'or')}, never a mixture.")
    if extras := [kind.replace("_", " ") for share in game.shares for kind in share.extra_hands]:
        sentences.append(f"Also counted: {listed(extras)}.")
    return " ".join(sentences)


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
