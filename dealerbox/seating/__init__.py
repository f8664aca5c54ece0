"""Who sits where, and where the deal and the blinds go next. It knows nothing of money.

A `Seating` is frozen. Each operation returns a new one, or raises a `Refusal` and changes nothing.

    state       the records
    chairs      sitting down, leaving, changing seats, sitting out and coming back in
    lineup      who is dealt into the next hand and in what order, who shuffles and who cuts
    deals       starting a hand, moving the deal on after it, and missed blinds
    last_orbit  counting down while everyone deals once more
    rotation    the arithmetic of going round the table, which the others share

The poker behind it
-------------------
Chairs are numbered clockwise, so "left" is the next higher number. Whoever deals has the *button*,
and acts last. In many games the two players on the dealer's left must bet before they see a card:
first the *small blind*, then the *big blind*. Acting last is an advantage and the blinds are a
cost, so both move round the table. One full round is an *orbit*. There are two ways to move them.

With a *moving button*, the deal passes to the next player on the left and the blinds follow it.
This is simple, but when a player leaves, somebody may skip a blind. So that nobody pays one twice,
the button passes over a newcomer, and one who sits down between the blinds waits a hand.

With a *dead button*, the big blind moves on by one player every hand. The small blind goes to the
chair that just had the big blind, and the button to the chair that just had the small blind. If
such a chair is empty by then, it is "dead": nobody posts the small blind, or the same player deals
again. Nobody gets round a blind by being away. A player whom the blinds passed owes them, and on
coming back either *posts* them (pays them from any chair) or waits for the big blind to arrive.
The same goes for one who moves away from the blinds. Nobody comes in on the button.

With two players ("heads-up") the dealer has the small blind, and nobody has the big blind twice
running.
"""
