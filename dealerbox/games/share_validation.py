"""Whether a game's shares make sense, each by itself and with the cards that are dealt."""

from dealerbox.cards import RANKS
from dealerbox.games.format import Game, Lines, Points, Share
from dealerbox.games.shares import hole_rule, lines_of, out_of_play
from dealerbox.ranking import Ranking
from dealerbox.refusal import Refusal

MOST_HELD = 13  # cards that one player can make a hand from, the board's included
MOST_LINES = 64


def check_shares(game: Game) -> None:
    """The checks that do not depend on which options are called."""
    _check_lines(game.lines)
    for number, share in enumerate(game.shares, 1):
        _check_lines(share.lines)
        Ranking(extra_hands=share.extra_hands)  # made only so that it refuses an unknown kind
        if problem := _scale_problem(share) or _qualifier_problem(share):
            raise Refusal(f"Share {number} of {game.name} {problem}.")


def _check_lines(lines: Lines) -> None:
    if len(lines) > MOST_LINES:
        raise Refusal(f"`lines` may have at most {MOST_LINES} entries.")
    if any(not line or len(set(line)) < len(line) for line in lines):
        raise Refusal("Each of `lines` must list board cards, and none of them twice.")


def _scale_problem(share: Share) -> str:
    if share.ace_high and not share.low:
        return "has `ace_high`, which is only for a low"
    if share.pairs_ignored and share.scale != "a5":
        return "has `pairs_ignored`, which is only for the scale a5"
    if share.reversed and not share.high:
        return "has `reversed`, which is only for a high scale"
    if share.points != Points() and share.scale != "points":
        return 'has `points`, which needs scale = "points"'
    if not set(share.points.values) <= set(RANKS):
        return "needs one rank in capitals, with T for ten, for each of its `values`"
    if isinstance(share.points.aim, str) and share.points.over != "counts":
        return "has a rule for going over, so its `aim` must be a number"
    if share.name.lower() == "both":
        return 'cannot be called "both", which is what a player declares to play for each half'
    return ""


def _qualifier_problem(share: Share) -> str:
    if (share.least or share.only) and not share.high:
        return "has `least` or `only`, which are for a high scale: a low has `qualifier`"
    if share.least and (share.only or share.reversed):
        return "cannot have `least` together with `only` or `reversed`"
    if share.least_rank and not share.least:
        return "has `least_rank`, so it needs `least` too"
    too_big = {share.least, share.only} & {"two_pair", "full_house", "four_of_a_kind"}
    if share.scale == "three-card" and too_big:
        return "asks for a hand that three cards cannot make"
    if share.fallback and not share.has_qualifier:
        return "has a `fallback`, but nothing that a hand could fail to qualify for"
    if share.in_hole and (share.from_hole is not None or share.lines or share.holding):
        return "goes to one hole card, so it takes no `from_hole`, `lines` or `holding`"
    return ""


def cards_problem(game: Game, fewest_held: int, most_held: int, board: int) -> str:
    """Whether a hand can be made for each share. It returns the rest of a sentence, or ""."""
    if all(share.last_resort for share in game.shares):
        return "has no way to win the pot"
    every_line = [*game.lines, *(line for share in game.shares for line in share.lines)]
    named = [number for line in every_line for number in line]
    named += [*out_of_play(game), *(wild.board_card for wild in game.wilds)]
    if max(named, default=0) > board:
        return f"names board card {max(named)}, but deals only {board}"
    for share in game.shares:
        if problem := _share_cards_problem(game, share, fewest_held, most_held, board):
            return problem
    return ""


def _share_cards_problem(game: Game, share: Share, fewest: int, most: int, board: int) -> str:
    rule, size, out = hole_rule(game, share), share.hand_size, out_of_play(game)
    lines = [set(line) - out for line in lines_of(game, share) or [range(1, board + 1)]]
    lengths = [len(line) for line in lines if line] or [0]
    from_board = 0 if rule == "only" or share.in_hole else max(lengths)
    if fewest + from_board > MOST_HELD:
        return f"gives a player more than {MOST_HELD} cards to choose from"
    if rule == "all" and size and (most > size or fewest + min(lengths) < size):
        return f"cannot always make {size} cards from a whole hand and the board"
    if isinstance(rule, str):
        return ""
    if not size:
        return 'counts points, so its `from_hole` is "any", "all" or "only"'
    for count in rule:
        if count > min(fewest, size) or size - count > min(lengths):
            whole = "five" if size == 5 else size
            return f"has too few cards for exactly {count} from the hand to make {whole}"
    return ""
