"""The names by which a program knows each button, menu and question, whatever its words are."""

from typing import Literal, TypeAlias

# What the Fix menu can put right with no need to ask whose hand it concerns, or before asking.
FixTopic: TypeAlias = Literal[
    "correct_action",
    "wrong_card",
    "misdeal",
    "wrong_count",
    "boxed_card",
    "exposed_card",
    "early_card",
    "dead_hand",
    "out_of_turn",
    "wrong_bring_in",
    "silent_chips",
    "fouled_deck",
    "duplicate_card",
]

# What may have gone wrong at one seat.
SeatTopic: TypeAlias = Literal[
    "wrong_count",
    "dead_hand",
    "exposed_card",
    "exposed_by_dealer",
    "first_card_exposed",
    "two_exposed",
    "exposed_by_player",
    "out_of_turn",
    "folded_early",
    "called_early",
    "wrong_bring_in",
]

_Always: TypeAlias = Literal["undo", "fix", "gap", "other"]  # a gap holds a place in a row

_BetweenHands: TypeAlias = Literal[
    "tournament",
    "clock",
    "result",
    "rebuy_cash",
    "rebuy_owed",
    "no_rebuy",
    "count_stack",
    "count_stacks",
    "chip_race",
    "moves",
    "tables_done",
    "next_hand",
    "call_game",
    "sit_some_out",
    "why",
    "seat_players",
    "rebuy",
    "debts",
    "pay_jackpot",
    "share_carry",
    "change_game",
    "settle_up",
    "same_players",
    "new_evening",
]

_Betting: TypeAlias = Literal[
    "fold",
    "check",
    "call",
    "bring_in",
    "raise",  # the least, or the only size
    "raise_usual",
    "raise_pot",
    "raise_most",
    "amount",
    "call_round",
    "fold_round",
    "all_but_one",
]

_Cards: TypeAlias = Literal[
    "enter_cards",
    "table_hands",
    "next_street",
    "dealt",
    "run_twice",
    "deal_instead",
    "discard",
    "all_discard",
    "passed",
    "turned",
    "choice",
    "who_is_in",
]

_Showdown: TypeAlias = Literal[
    "muck", "other_muck", "show", "claim", "wins", "split", "no_winner", "pay_anyway", "name_again"
]

_DecidedAtTheTable: TypeAlias = Literal[
    "late_blinds",
    "straddle",
    "other_straddle",
    "post_in",
    "post",
    "what_is_wild",
    "wild_rank",
    "bounty",
    "split_openers",
    "extras",
    "bomb_pot",
    "bomb_ante",
    "each_orbit",
    "two_boards",
    "kill",
    "rotation",
    "own_rotation",
    "rotation_game",
    "rotation_length",
    "turn_off",
]

_MoneyOnly: TypeAlias = Literal["part_of_pot", "take_part", "pay_part"]

_AgainstTheBank: TypeAlias = Literal[
    "stake",
    "no_stake",
    "all_stake",
    "side_bet",
    "no_side_bet",
    "all_stay",
    "all_set",
    "house_way",
    "other_front",
    "bank_shows",
    "qualifies",
    "unqualified",
    "loses",
    "push",
    "nothing",
    "holds",
    "pay_line",
]

_Fixing: TypeAlias = Literal[
    "hand_log",
    "set_pot",
    "finish_by_hand",
    "pay_someone_else",
    "seat",
    "card",
    "step",
    "someone_else",
    "confirm",
    "apply_ruling",
    "overrule",
    "skip_others",
    "raised_early",
    "one_chip",
    "one_chip_after_raise",
    "several_chips",
    "short_call",
    "yes",
    "no",
]

_Sensors: TypeAlias = Literal[
    "not_yet",
    "pick_card",
    "face_up",
    "total",
    "stays",
    "folded",
    "later",
    "play_on",
    "just_dealt",
    "redeal",
]

_OnAPhone: TypeAlias = Literal["opens", "own_choice"]

ButtonId: TypeAlias = Literal[
    _Always,
    _BetweenHands,
    _Betting,
    _Cards,
    _Showdown,
    _MoneyOnly,
    _DecidedAtTheTable,
    _AgainstTheBank,
    _Fixing,
    FixTopic,
    SeatTopic,
    _Sensors,
    _OnAPhone,
]

# What the sensors may ask.
QuestionId: TypeAlias = Literal[
    "round_total",
    "still_in",
    "folded_after",
    "who_opened",
    "by_hand",
    "go_back",
    "misdeal",
    "board_cards",
    "board_check",
    "board_face_up",
    "next_move",
    "how_many_discards",
    "all_passed",
    "which_choice",
    "which_stake",
    "up_card",
    "who_missed",
    "turned_card",
    "whose_card",
    "rest_of_hand",
]

MenuId: TypeAlias = Literal[
    "message",  # only words to read
    "too_many_players",
    "seat",
    "claim",
    "part_of_pot",
    "side_bet",
    "front_card",
    "pay_line",
    "fix",
    "ruling",
    "which_seat",
    "who_exposed",
    "early_action",
    "next_has_acted",
    "silent_chips",
    "fouled_deck",
    "wrong_card",
    "which_step",
    "what_instead",
    "preview",
    "late_blinds",
    "post_in",
    "what_is_wild",
    "odd_chip",
    "run_twice",
    "extras",
    "each_orbit",
    "bounty",
    "kill",
    "rotation",
    "own_rotation",
    "rotation_length",
    QuestionId,
]
