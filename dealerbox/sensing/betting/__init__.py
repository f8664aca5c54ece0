"""Reading a round of betting from the felt.

signs        what the observations show each player doing
lines        every way that the rules let the round go, as a tree
surprise     how unlikely each habit and accident is
chips        how well a count of chips fits an amount
readings     the lines that fit the signs, likeliest first
sequel       what is seen after the round, as evidence of who is still in
endings      what the readings come to in money, once the round is over
reconciling  whether the best of them accounts for every chip, every bet and every fold: it keeps a
             `ledger`, and checks `who_is_in`, the `folded_amounts` and the `round_total`
placing      whether an earlier round's bets may really be of this one
caution      reasons to ask or to wait, however well the readings agree
amounts      the likeliest sizes of bets that no count gives away
following    puts those together: commit, show as provisional, or ask
without_pads folds and calls at a table that cannot see chips
"""
