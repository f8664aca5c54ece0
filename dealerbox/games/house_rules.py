"""House rules: the points on which rulebooks and home games disagree, and four sets of answers."""

from collections.abc import Mapping
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from dealerbox.games.format import Data
from dealerbox.refusal import Refusal
from dealerbox.words import listed


class Rules(Data, frozen=True, kw_only=True):
    """Every house rule, or "switch", with the `home` preset as the defaults.

    `house_switches.py` explains each field and each of its values, with an example. The value
    "game" leaves the matter to the game's own file.
    """

    # Stud
    open_pair: Literal["anyone", "holder", "off"] = "anyone"
    open_pair_step_up: bool = False
    board_tie: Literal["game", "suit", "position"] = "game"
    stud_open: Literal["game", "low_forced", "high_forced", "high_free"] = "game"
    high_low_leads: Literal["high", "low"] = "high"
    free_fold: Literal["dealt_on", "out"] = "dealt_on"

    # Betting
    raise_cap: Annotated[int, Meta(ge=0, le=20)] = 3
    uncap: Literal["when_reached", "round_start", "never"] = "when_reached"
    pot_limit: Literal["standard", "pot_before_call"] = "standard"
    round_small_blind: bool = False
    min_raise: Literal["increment", "double_total", "any"] = "increment"
    out_of_turn: Literal["unless_raised", "unless_called"] = "unless_raised"
    short_stack: Literal["side_pot", "pull"] = "side_pot"

    # Dealing
    deal_from: Literal["left", "right"] = "left"
    blinds_from: Literal["left", "right"] = "left"
    button: Literal["pass", "dead"] = "pass"
    burn: bool = True
    misdeal: Literal["standard", "any_error"] = "standard"
    exposed_cards: Literal["replace", "keep"] = "keep"
    short_stub: Literal["keep_last_card", "use_every_card"] = "keep_last_card"

    # Draw games
    draw_limit: Literal[0, 3, 4] = 0
    after_draw: Literal["opener", "left"] = "opener"
    passed_out: Literal["same", "next"] = "same"
    re_ante: bool = True

    # Wild cards
    bug_ranks: Literal["A", "AK"] = "A"
    double_ace_flush: bool = False
    natural_wins_tie: bool = False

    # The showdown, and declaring
    show_first: Literal["final_round", "any_round"] = "final_round"
    players_speak: bool = False
    stud_odd_chip: Literal["five_played", "all_cards"] = "five_played"
    swing_tie: bool = False
    beaten_by_failed_swing_can_win: bool = True
    bet_after_declare: bool = False
    hong_kong_triple: bool = False


# "tda" follows the Tournament Directors Association, "wsop-cash" the World Series of Poker's
# cash games, and "mile-end" one particular home game.
PRESETS = {
    "home": Rules(),
    "tda": Rules(
        open_pair="off",
        board_tie="suit",
        raise_cap=4,
        uncap="never",
        exposed_cards="replace",
        free_fold="out",
        button="dead",
    ),
    "wsop-cash": Rules(
        open_pair_step_up=True,
        board_tie="position",
        raise_cap=4,
        uncap="round_start",
        button="dead",
    ),
    "mile-end": Rules(
        open_pair="off",
        board_tie="position",
        stud_open="high_free",
        raise_cap=0,
        pot_limit="pot_before_call",
        min_raise="any",
        bug_ranks="AK",
        deal_from="right",
        misdeal="any_error",
        show_first="any_round",
        hong_kong_triple=True,
    ),
}


def preset(name: str) -> Rules:
    try:
        return PRESETS[name.strip().lower()]
    except KeyError:
        raise Refusal(f"There is no preset {name!r}: choose {listed(PRESETS, 'or')}.") from None


def switched(rules: Rules, switches: Mapping[str, object]) -> Rules:
    """The rules with some switches changed."""
    try:
        return msgspec.convert(msgspec.structs.asdict(rules) | dict(switches), Rules)
    except msgspec.ValidationError as error:
        raise Refusal(f"A house rule is wrong: {error}.") from None
