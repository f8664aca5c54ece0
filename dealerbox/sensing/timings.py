"""Every length of time that sensing goes by, in seconds.

They describe people, and none stands for a reader's speed. That is measured (`uptime`), and
what depends on it is counted in scans (`latching`).
"""

from msgspec import Struct


class Timings(Struct, frozen=True):
    # Places that say that a card is face up.
    on_reader: float = 0.24  # longer than a face-down card takes to skim over the public reader
    passing: float = 1.5  # a card that is dealt or shown leaves the reader again by then
    briskly: float = 1.0  # the same on readers that may have missed a part of its stay
    together: float = 0.45  # cards that arrive this close may have come as one packet
    stacked: float = 1.5  # cards that share the reader for this long are not just following on
    stack_answers: float = 3.0  # the stub does not lie on the reader for this long in silence
    on_board: float = 2.0  # at rest, with no more cards coming, before a street is named
    between_streets: float = 1.2  # a burn card and the card after it come closer than this
    dropped_on_board: float = 4.5  # a folded hand that lands there has gone again by then
    stub_put_down: float = 12.0  # and so has the rest of the deck, if the dealer put it there

    # Cards at the seats.
    late_card: float = 10.0  # a card that was pitched short, or picked up at once, turns up
    one_deal: float = 6.0  # cards at different seats that come this close are of one deal
    deal_pause: float = 2.5  # with no new card for this long, the dealer may have finished
    kept: float = 1.5  # cards still at a seat this long after one was mucked were not folded
    lifted_at_once: float = 1.5  # a player who keeps their cards in hand has picked them up by then
    still_there: float = 2.0  # a card that lies at a seat answers at least this often
    crosstalk: float = 0.8  # an antenna does not go on reading a neighbour's card for this long
    gathered: float = 5.0  # the felt stays bare at least this long while a misdeal is reshuffled
    back_in_deck: float = 15.0  # a card that leaves the muck after this long was shuffled back in
    one_by_one: float = 1.7  # between one card of a hand and the next, as it is laid on the reader
    showing: float = 2.5  # with no more for this long, the player has stopped

    # Chips and buttons.
    fiddling: float = 0.8  # a pad that takes longer to come to rest had fingers on it
    making_change: float = 4.0  # between taking a big chip off a pad and putting small ones on
    press_with_chips: float = 3.0  # a press and a bet this close are one move
    repeated_press: float = 0.7
    both_buttons: float = 1.0  # between the two presses that declare both high and low

    # Waiting.
    settle: float = 2.5  # after the latest sign, before anything is committed on the strength of it
    too_soon: float = 2.5  # after one street, for everyone to have checked and the next to begin
    a_turn: float = 8.0  # most players have made their move by then
    last_part: float = 12.0  # the rest of a bet made in parts has come by then
    patience: float = 4.0  # for the felt to answer a doubt, before people are asked
    taps_behind: float = 20.0  # how far the screen may lag the cards, where the bets are tapped
    idle: float = 30.0  # with nothing happening at all
    rethink: float = 0.5  # how often the evidence is gone over again while none is new
    blind: float = 1.6  # the shortest gap in a zone's readings in which a move could hide


TIMINGS = Timings()
