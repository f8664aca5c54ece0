"""Every house rule in plain words, with an example of each setting."""

from msgspec import Struct

from dealerbox.words import counted

GROUPS = ("Betting", "Stud", "Dealing", "Draw", "Wild cards", "Showdown", "Declaring")


class Choice(Struct, frozen=True):
    """One setting of a house rule."""

    value: str | int | bool
    words: str
    example: str


class Switch(Struct, frozen=True):
    """One house rule, and the settings that a screen offers for it."""

    key: str  # the field of `Rules`
    group: str
    title: str
    choices: tuple[Choice, ...]

    def choice(self, value: object) -> Choice:
        """The words for a setting. A file may give a raise cap that the screen does not offer."""
        offered = (choice for choice in self.choices if choice.value == value)
        return next(offered, None) or _raise_cap(int(str(value)))


def _switch(key: str, group: str, title: str, *choices: tuple[str | int, str, str]) -> Switch:
    return Switch(key, group, title, tuple(Choice(*choice) for choice in choices))


def _raise_cap(raises: int) -> Choice:
    if not raises:
        return Choice(0, "No cap", "Players may go on raising until one of them is all in.")
    words = f"A bet and {counted(raises, 'raise')}"
    return Choice(raises, words, f"With bets of 2, a round costs at most {2 * (raises + 1)}.")


# fmt: off
_SWITCHES = (
    Switch("raise_cap", "Betting", "Raises in a limit round", tuple(map(_raise_cap, (3, 4, 5, 0)))),
    _switch(
        "uncap", "Betting", "The cap with two players left",
        ("when_reached", "Lifted if two are left before it is reached",
         "Cy folds after one raise, so Ann and Ben may raise without end."),
        ("round_start", "Lifted only if the round began with two",
         "Cy folds after one raise, and the cap holds until the next round."),
        ("never", "Never lifted", "Ann and Ben alone still stop at the cap."),
    ),
    _switch(
        "pot_limit", "Betting", "The most in pot limit",
        ("standard", "Call, then raise by the whole pot",
         "Ann bets 10 into 10. Ben may put in 40: 10 to call and 30 more."),
        ("pot_before_call", "The pot as it stands", "Ann bets 10 into 10. Ben may put in 20."),
    ),
    _switch(
        "round_small_blind", "Betting", "The small blind in pot limit",
        (False, "Counts as it is", "With blinds of 5 and 10, the first raise is to 35 at most."),
        (True, "Counts as a big blind", "With blinds of 5 and 10, the first raise may be to 40."),
    ),
    _switch(
        "min_raise", "Betting", "The least raise in pot limit and no limit",
        ("increment", "As much as the last bet or raise",
         "After a bet of 2 and a raise to 7, the next raise is to 12 or more."),
        ("double_total", "Double the total",
         "After a bet of 2 and a raise to 7, the next raise is to 14 or more."),
        ("any", "One chip more", "After a bet of 2 and a raise to 7, a raise to 8 will do."),
    ),
    _switch(
        "out_of_turn", "Betting", "Acting out of turn",
        ("unless_raised", "Binds unless someone in between raises",
         "Cy calls too early. Ben then calls, so Cy's call stands."),
        ("unless_called", "Binds unless someone in between calls or raises",
         "Cy calls too early. Ben then calls, so Cy may choose again."),
    ),
    _switch(
        "short_stack", "Betting", "Too few chips to call",
        ("side_pot", "Go all in, with a side pot",
         "Ann has 4 and faces 10. She can win 4 from each player."),
        ("pull", "Pull from the pot, up to the cash in your pocket",
         "Ann has 4 and faces 10. She pulls 6, and owes it to the winner if she loses."),
    ),
    _switch(
        "stud_open", "Stud", "Who starts the first round",
        ("game", "As the game has it",
         "The low card in seven-card stud, and the high card in five-card stud."),
        ("low_forced", "The low card must bring it in", "A two showing pays the bring-in."),
        ("high_forced", "The high card must bet", "An ace showing starts, and may not check."),
        ("high_free", "The high card, who may check", "An ace showing starts, and may check."),
    ),
    _switch(
        "high_low_leads", "Stud", "Who leads in high-low with no qualifier",
        ("high", "The best high board", "The low card brings it in. Later, K-K leads 2-3."),
        ("low", "The best low board", "The high card brings it in. Later, 2-3 leads K-K."),
    ),
    _switch(
        "board_tie", "Stud", "Equal boards",
        ("game", "As the game has it", "By suit in seven-card stud, by seat in five-card stud."),
        ("suit", "The suit of the top card decides",
         "Two players show K-9. The one with the king of spades starts."),
        ("position", "Nearest the dealer's left starts",
         "Two players show K-9. The first of them from the dealer's left starts."),
    ),
    _switch(
        "open_pair", "Stud", "A pair showing on fourth street",
        ("anyone", "Anyone may make the big bet",
         "At 20 and 40, Ann shows J-J. Anyone may open for 20 or 40."),
        ("holder", "Only its holder may make the big bet",
         "At 20 and 40, Ann shows J-J. She alone may open for 40."),
        ("off", "It changes nothing", "At 20 and 40, Ann shows J-J. The bet is still 20."),
    ),
    _switch(
        "open_pair_step_up", "Stud", "Raising when a pair shows",
        (False, "Raises keep the size of the opening bet", "A bet of 20 is raised to 40."),
        (True, "A small bet may be raised by the big one",
         "A bet of 20 may be raised to 60, and every raise after that is 40."),
    ),
    _switch(
        "stud_odd_chip", "Stud", "The odd chip in a tie",
        ("five_played", "The top card by suit, of the five played",
         "Two straights to the king tie. The king of spades takes the chip."),
        ("all_cards", "The top card by suit, of all the cards held",
         "Two straights to the nine tie. An ace that does not play takes the chip."),
    ),
    _switch(
        "short_stub", "Stud", "When the deck runs short",
        ("keep_last_card", "Never deal the last card",
         "Seven need a card and only seven can be found: one is turned for all to share."),
        ("use_every_card", "Use every card",
         "Seven need a card and only seven can be found: each gets one."),
    ),
    _switch(
        "button", "Dealing", "How the deal moves",
        ("pass", "It passes left", "Ben would deal next but leaves, so Cy deals. Nobody posts."),
        ("dead", "A dead button, with missed blinds",
         "The big blind moves on one player each hand. Whoever misses it posts to come back."),
    ),
    _switch(
        "deal_from", "Dealing", "Who gets the first card",
        ("left", "The player on the dealer's left", "Seat 3 deals, starting with seat 4."),
        ("right", "The player on the dealer's right",
         "Seat 3 deals, starting with seat 2. Betting still goes to the left."),
    ),
    _switch(
        "blinds_from", "Dealing", "Who posts the blinds",
        ("left", "The two on the dealer's left", "Seat 3 deals. Seat 4 is small and 5 is big."),
        ("right", "The player on the dealer's right, and the dealer",
         "Seat 3 deals. Seat 2 is small and 3 is big. The button is never dead."),
    ),
    _switch(
        "burn", "Dealing", "Burn cards",
        (True, "Burn one before each later street", "Hold'em uses three burn cards."),
        (False, "No burning", "The flop is the top three cards of the deck."),
    ),
    _switch(
        "misdeal", "Dealing", "What makes a misdeal",
        ("standard", "Serious errors, caught before play gets going",
         "One flipped card is usually put right, and the hand goes on."),
        ("any_error", "Any flipped card or wrong count, at any time",
         "The dealer flips a card, so all are shuffled, cut and dealt again."),
    ),
    _switch(
        "free_fold", "Stud", "A fold with nothing to call",
        ("dealt_on", "The seat gets cards until someone bets",
         "Ann folds when she could check. Her seat is dealt to, so Ben's next card is unchanged."),
        ("out", "The seat gets no more cards", "Ann folds to no bet. Ben gets her card."),
    ),
    _switch(
        "exposed_cards", "Dealing", "A last stud card or a first draw card dealt face up",
        ("keep", "The player keeps it", "Ann's seventh card lands face up. It plays."),
        ("replace", "It is replaced", "Ann's seventh card lands face up. She gets another."),
    ),
    _switch(
        "draw_limit", "Draw", "How many cards may be drawn",
        (0, "Any number", "Ann may throw all five away."),
        (3, "Three at most", "Ann must keep two of her five."),
        (4, "Four at most", "Ann must keep one of her five."),
    ),
    _switch(
        "after_draw", "Draw", "Who starts after the draw",
        ("opener", "Whoever opened, in a game with antes", "Cy opened, so Cy starts again."),
        ("left", "The player on the dealer's left", "Cy opened, but Ann, on the left, starts."),
    ),
    _switch(
        "passed_out", "Draw", "When nobody opens",
        ("same", "The same dealer deals again", "All check at jacks or better. Ann deals again."),
        ("next", "The deal passes", "All check at jacks or better. Ben deals the same game."),
    ),
    _switch(
        "re_ante", "Draw", "Antes when a pot is carried over",
        (True, "Everyone antes again", "Five antes are carried, so the next pot starts at ten."),
        (False, "No new antes", "Five antes are carried, so the next pot starts at five."),
    ),
    _switch(
        "bug_ranks", "Wild cards", "The bug, outside straights and flushes",
        ("A", "It is an ace", "K-K and the bug is a pair of kings with an ace."),
        ("AK", "It is an ace or a king", "K-K and the bug is three kings."),
    ),
    _switch(
        "double_ace_flush", "Wild cards", "A wild card in a flush",
        (False, "The highest card that is missing", "A-9-7-4 of hearts and a wild is A-K-9-7-4."),
        (True, "An ace, even beside the ace", "A-9-7-4 of hearts and a wild is A-A-9-7-4."),
    ),
    _switch(
        "natural_wins_tie", "Wild cards", "A natural hand against an equal wild one",
        (False, "They split the pot", "Two straights to the nine tie, though one needs a wild."),
        (True, "The natural hand wins", "Of two straights to the nine, the one with no wild wins."),
    ),
    _switch(
        "show_first", "Showdown", "Who shows first",
        ("final_round", "The last to bet or raise in the final round",
         "The last round is checked, so whoever started it shows first."),
        ("any_round", "The last to bet or raise in any round",
         "The last round is checked, so Cy, who bet the round before, shows first."),
    ),
    _switch(
        "players_speak", "Showdown", "A hand that its player calls wrongly",
        (False, "Cards speak", "Ann says two pair but holds a flush. The flush plays."),
        (True, "Players speak", "Ann says two pair but holds a flush. She has two pair."),
    ),
    _switch(
        "hong_kong_triple", "Showdown", "Three pairs",
        (False, "Nothing is said", "3-3, 10-10 and J-J is two pair."),
        (True, "The box cries “Hong Kong Triple!”",
         "3-3, 10-10 and J-J gets the cry, and is still only two pair."),
    ),
    _switch(
        "swing_tie", "Declaring", "Going both ways, and tying one",
        (False, "Wins nothing", "Ann declares both, wins high and ties low. She gets nothing."),
        (True, "A tie is good enough",
         "Ann declares both, wins high and ties low. She gets three quarters."),
    ),
    _switch(
        "beaten_by_failed_swing_can_win", "Declaring", "Beaten only by a failed both-ways hand",
        (True, "Can still win",
         "Ann declares both and loses low. Ben's high is second to hers, and wins high."),
        (False, "Cannot win",
         "Ann declares both and loses low. Ben's high is second to hers, and wins nothing."),
    ),
    _switch(
        "bet_after_declare", "Declaring", "After the declaration",
        (False, "Straight to the showdown", "Everyone declares, then shows."),
        (True, "One more round of betting", "Everyone declares, bets again, then shows."),
    ),
)
# fmt: on

SWITCHES = {switch.key: switch for switch in _SWITCHES}


def in_group(group: str) -> tuple[Switch, ...]:
    return tuple(switch for switch in _SWITCHES if switch.group == group)
