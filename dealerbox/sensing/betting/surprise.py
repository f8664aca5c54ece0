"""How unlikely things are at a home table. These are guesses, and were never observed.

A *surprise* is minus the natural logarithm of a chance: 0 is certain, 0.7 is one in two, 3 is one
in twenty, and 6 is one in four hundred. A reading's surprise is the sum for all that it assumes.
"""

# What players choose to do.
CHECK = 0.3
CALL = 0.7
FOLD = 0.7
BET = 1.2
RAISE = 2.2
ALL_IN = 1.0  # on top of a raise, where it need not have been so much
FOLD_TO_NO_BET = 6.5
THROWN_WITH_NO_BET = 3.0  # on top of a fold out of turn, if no bet ever comes
WRONG_OPENER = 7.0  # the wrong player starts, though every up-card is known

# Moves that leave less of a trace than they should.
NO_PRESS = 1.0  # to check or call, at a table whose etiquette asks for one
PRESS_WITH_RAISE = 3.5
NO_CHIPS = 3.7  # a bet is only spoken, or its chips go straight into the pot
NO_CHIPS_BUT_PRESS = 2.0
SPOKEN_ALL_IN = 1.2  # nobody counts out a whole stack, nor the chips to call it
FOLD_NOT_YET_MUCKED = 2.0
FOLD_NEVER_MUCKED = 2.5  # on top of that, once the round is over
UNWATCHED = 0.6  # in place of any of those, if no sensor could have seen the move

# Signs that are not the move of the player whose turn it is.
LATE_CHIPS = 0.5  # for a bet that was spoken
NEXT_PART = 1.8  # more chips for a bet that has some
LATE_PART = 5.0  # the same after a long time, or when someone else has moved
CHANGE = 0.5  # a big chip comes off, and small ones go on
CHIPS_TAKEN_BACK = 2.5
FOLD_OUT_OF_TURN = 3.5
NOT_CHIPS = 7.0  # a load that weighs what chips do, but is something else
ODD_LOAD_NOT_CHIPS = 1.0  # one that does not, or was fiddled with
ODD_LOAD_IS_CHIPS = 2.5
LIFTED_AGAIN = -1.0  # a load that was not chips comes off by itself, as such loads do
SWEPT_OTHER_THAN_BET = 3.5  # the sweep takes more or fewer chips than the bets account for
STRAY_PRESS = 5.0
STRAY_REMOVAL = 5.0
FOLDED_CHIPS_TAKEN_IN = 1.0
STRAY_MUCK = 11.0  # a whole hand reaches the muck, and yet its player is in
PARTIAL_MUCK = 1.0  # the same where it may be a discard, or some of the hand has stayed
NOBODYS_MUCK = 2.0  # cards that no seat had reach the muck, and are no player's
STRAY_TAP = 14.0

# Signs that belong to what comes after the round.
AFTER_SWEEP = 0.5
AFTER_UNSEEN_STREET = 3.0  # where the next street is hard to see
AFTER_MISSED_STREET = 9.0  # where it should have been seen
BEFORE_THE_STREET = 6.0  # on top of either, if it was then seen after all
AFTER_SILENCE = 6.0  # on top of those, if nothing was seen of the round itself either
AFTER_THE_HAND = 2.5
MUCK_BEFORE_SWEEP = 5.5  # the showdown is over with the bets still on the pads
DRAW_BEFORE_SWEEP = 3.0
MUCK_AFTER_THE_ROUND = 0.7
EACH_LATER_SIGN = 1.2
EACH_LATER_BET = 3.0

# What the next step says about who is in.
FOLDED_YET_DEALT_IN = 9.0
FOLDED_YET_ACTS = 5.0
FOLDED_YET_CARDS_LIE = 2.0
IN_YET_NOT_DEALT = 2.0
IN_YET_MUCKED = 4.0
IN_YET_BARE = 5.5  # its up-cards have left the seat
RABBIT_HUNT = 3.5  # more cards are dealt or shown, though the hand is over
SHOWN_BEFORE_THE_END = 4.0  # or else a street, and its betting, went unseen
ALL_IN_FOUND_LATER = 5.0  # it can wait: the showdown's question will cover this round too

# A reading is dropped once it is this much more surprising than the best, or is not among so many.
WIDTH = 9.5
MOST_READINGS = 50
# The box takes a fact as known only if all readings that deny it have less than this chance. The
# surprises above are for an average table. One that has kept the etiquette in its last few hands
# gets the benefit of more doubt, and one that has been seen to break it gets less.
DOUBT = {"folded": 0.012, "total": 0.035, "folded_after": 0.035, "opened": 0.002}
STRICT_DOUBT = {"folded": 0.002, "total": 0.0025, "folded_after": 0.0025, "opened": 0.002}
STILL_GOING = 0.012  # the same for the chance that the round is not over at all
