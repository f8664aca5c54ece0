"""A game's rules in words, made from the same data that runs it, so the two cannot disagree."""

from typing import Literal, TypeAlias

from msgspec import Struct

from dealerbox.cards import JOKER, RANK_NAMES, RANKS, card_name, plural
from dealerbox.games.bank_rule_card import pay_table
from dealerbox.games.board_words import numbering_words
from dealerbox.games.bomb_pots import BOARD_COUNTS
from dealerbox.games.call import DEALER_BANKS, GameCall
from dealerbox.games.capacity import most_players
from dealerbox.games.format import Game, Limit, Share, Wild
from dealerbox.games.house_rules import Rules
from dealerbox.games.share_words import hands_words, pot_words, runs_words, scale_words
from dealerbox.games.shares import LOWS
from dealerbox.games.step_words import step_words, streets_in_words
from dealerbox.words import counted, listed, sentence

LIMIT_NAMES: dict[Limit, str] = {
    "fixed": "fixed limit",
    "spread": "spread limit",
    "pot": "pot limit",
    "no": "no limit",
}
_FORCED = {"antes": "Everyone antes", "blinds": "Two blinds", "dealer": "The dealer alone stakes"}

RuleKind: TypeAlias = Literal[
    "players", "stakes", "wild", "street", "trigger", "board", "hands", "pot", "wager", "note"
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
    return LIMIT_NAMES[game.limit] if game.has_betting else "no betting"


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
        LIMIT_NAMES[call.limit] if call.limit else "",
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
        RuleLine("wild", "Wild", " ".join(_wild(wild, game, rules) for wild in game.wilds)),
        *(RuleLine("street", name, text) for name, text in streets_in_words(game, rules)),
        *triggers,
        RuleLine("board", "The board", numbering_words(game)),
        RuleLine("hands", "Hands", hands_words(game)),
        RuleLine("pot", "The pot", _pot(game)),
        RuleLine("note", "Note", game.note),
    ]


def _bank_lines(game: Game, rules: Rules) -> list[RuleLine]:
    players = f"1 to {most_players(game, rules)} and the bank, with {_deck(game)}."
    share = game.shares[0]
    hands = f"{sentence(scale_words(game, share))}." if share.scale == "three-card" else ""
    return [
        RuleLine("players", "Players", players),
        # House rules about wild cards would change the odds, so they do not apply here.
        RuleLine("wild", "Wild", " ".join(_wild(wild, game, Rules()) for wild in game.wilds)),
        *(RuleLine("street", name, text) for name, text in streets_in_words(game, rules)),
        RuleLine("hands", "Hands", hands),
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


def _wild(wild: Wild, game: Game, rules: Rules) -> str:
    what = [wild_name(card) for card in wild.cards]
    if wild.follows:
        what.append(f"the rank dealt face up after the latest {RANK_NAMES[wild.follows]}")
    if wild.board_card:
        what.append(f"the rank of board card {wild.board_card}")
    if wild.low_hole:
        what.append("each player's lowest hole card, and its like in that hand")
    text = sentence(listed(what))
    if wild.power == "bug":
        text += f": the bug{_bug_powers(game, rules)}"
    if wild.last_cancels and wild.follows:
        text += f". If the last card up is a {RANK_NAMES[wild.follows]}, nothing is wild"
    return f"{text}."


def _bug_powers(game: Game, rules: Rules) -> str:
    """What the bug may be, in each kind of hand that wins something."""
    fallbacks = [Share(scale=share.fallback) for share in game.shares if share.fallback]
    powers = {}
    for share in (*game.shares, *fallbacks):
        if share.high:
            ranks = "an ace" if rules.bug_ranks == "A" else "an ace or a king"
            runs = listed([f"a {kind}" for kind in runs_words(game, share)], "or")
            powers["for high"] = f"is {ranks}, or fills {runs}" if runs else f"is {ranks}"
        elif share.scale == "badugi":
            powers["in a badugi"] = (
                "is the lowest rank that the hand lacks, in a suit that it lacks"
            )
        elif share.pairs_ignored:
            powers["for low"] = "is the lowest rank"
        elif share.low:
            powers["for low"] = "is the lowest rank that the hand lacks"
        elif share.scale == "points":
            powers["for points"] = "counts as an ace"
    if len(powers) == 1:
        return f", which {next(iter(powers.values()))}"
    return "".join(f". {sentence(where)} it {power}" for where, power in powers.items())


def _pot(game: Game) -> str:
    if not game.has_cards:
        return "The table names the winners. Part of the pot may be paid out, or in, on the way."
    text = pot_words(game)
    if game.losers_match:
        cap = counted(game.losers_match, "ante")
        text += f" Each loser matches it, up to {cap}, until one player stays in alone."
    return text
