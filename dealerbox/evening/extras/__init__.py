"""What a table may agree to for the evening, on top of whichever games are called.

    agreements  the events that turn each on and off, and what the table is told of them
    schedule    which game "Next hand" deals: the last again, a rotation's, or a bomb pot
    kill_pots   raising the limits after one player's run of wins

The seven-deuce bounty is agreed here and paid by the hand itself, in `poker.bounty`.
"""
