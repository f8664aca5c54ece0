"""Reasons not to trust a round's readings, however well they agree with each other.

The readings weigh the signs of one round. They cannot show that the round was cut off too soon, or
that its signs belong to another.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from dealerbox.games.format import DealStep, DrawStep, OfferStep, PassStep
from dealerbox.sensing import streets
from dealerbox.sensing.betting.endings import is_untidy
from dealerbox.sensing.betting.ledger import is_a_bet
from dealerbox.sensing.betting.placing import has_a_doubtful_tap, is_the_last_round
from dealerbox.sensing.betting.readings import Reading
from dealerbox.sensing.betting.setting import Setting
from dealerbox.sensing.betting.signs import Sign, signs_since
from dealerbox.sensing.evidence import Evidence
from dealerbox.sensing.marks import JUST_BEFORE
from dealerbox.sensing.observations import A_CHIP, FOREVER, NEVER
from dealerbox.sensing.timings import TIMINGS


@dataclass(frozen=True, kw_only=True)
class Caution:
    seen: Evidence
    setting: Setting
    signs: Sequence[Sign]
    best: Reading  # the likeliest, carried to the end of the round
    next_began: float | None  # when the next step was seen, if it has been
    quiet_for: float  # since the round's latest sign
    vouched_for: bool  # a person has said that the round is over

    def calls_for_care(self) -> bool:
        """At an untidy table, or where silence is all that says that nobody went all-in."""
        checked = all(move.kind == "check" for move in self.best.line.moves)
        all_in_unseen = checked and is_the_last_round(self.seen) and self.setting.big_bets
        return all_in_unseen or self.seen.untidy or is_untidy(self.best, self.setting)

    def needs_a_word(self) -> bool:
        """Whether a person must say what the round came to, however sure the readings are."""
        mark, told = self.seen.mark, self.setting.told
        if mark.answer_undone and not told.anything:
            return True
        # The signs may have been cut into rounds at the wrong places, which no reading can show.
        miscut = mark.out_of_step or self._was_over_too_soon() or self._has_later_bets()
        miscut = miscut or self._may_be_counted_twice() or self._may_be_a_street_behind()
        miscut = miscut or self._has_bets_after_a_sweep() or self._may_be_the_price_of_a_card()
        return told.total is None and (miscut or self._may_hide_an_all_in())

    def holds_the_round_open(self) -> bool:
        """Whether it must stay provisional for now, though nothing about it is in doubt."""
        return self._awaits_the_sweep() or self._awaits_the_showdown()

    def _may_be_counted_twice(self) -> bool:
        return len(self.best.line.stayers) > 1 and has_a_doubtful_tap(self.seen, self.signs)

    def _has_bets_after_a_sweep(self) -> bool:
        """Whether the bets were gathered, and yet a person then said that the round was not over.

        The box is then a street ahead, and the chips of two rounds would be read as raises in one.
        """
        seen, since = self.seen, signs_since(self.seen)
        swept = []
        for seat in seen.mark.hand.live():
            first_bet_at = min(seen.new_bets(seat, since), default=FOREVER)
            loads = [load for load in seen.loads(seat, first_bet_at) if load.at < seen.dismissed_at]
            if loads and loads[-1].level < A_CHIP:
                swept.append(seat)
        return len(swept) > 1

    def _may_be_a_street_behind(self) -> bool:
        """Whether "still in" may mean that a player folded, in a later round, to these very bets.

        No chips came from them, and either their cards reached the muck or a street may well have
        gone unread. That the next street has been read proves nothing, for it may be a later one.
        """
        no_chips = [act.move for act in self.best.acts if is_a_bet(act) and act.count < A_CHIP]
        bettors = {move.seat for move in no_chips} & self.setting.told.stays
        round = self.seen.mark.hand.round
        if not (bettors and round) or round.high or round.bring_in or is_the_last_round(self.seen):
            return False
        mucked = any(
            sign.kind == "unowned_muck" or (sign.kind == "muck" and sign.seat in bettors)
            for sign in self.signs
        )
        faint = self.seen.sensors.latching.is_faint
        return mucked or faint or isinstance(streets.next_step(self.seen), DrawStep)

    def _may_be_the_price_of_a_card(self) -> bool:
        """Whether only one player's chips were weighed, in a game where a card can be bought."""
        for_sale = any(isinstance(task.step, OfferStep) for task in self.seen.hand.agenda)
        weighed = {act.move.seat for act in self.best.acts if act.count >= A_CHIP}
        return for_sale and len(weighed) == 1 and len(self.best.line.stayers) > 1

    def _may_hide_an_all_in(self) -> bool:
        """Whether the last round was silent, at a table whose players may only say "all-in".

        However many of them did so, it leaves no more trace than checking to the end.
        """
        silent = all(act.move.kind == "check" and not act.pressed for act in self.best.acts)
        may_be_spoken = self.seen.untidy and self.setting.big_bets
        return silent and may_be_spoken and is_the_last_round(self.seen)

    def _was_over_too_soon(self) -> bool:
        """Whether the next step came at once, with no sign of anyone in this round.

        That may rather be the rest of the deck, or a card that was read late. The round's bets
        would then be taken for the next round's, where nobody would think to ask about them. A
        draw or a pass is easily mistaken, so there it is enough that bets have followed already.
        """
        if self.next_began is None or any(act.at > NEVER for act in self.best.acts):
            return False
        step = streets.next_step(self.seen)
        if isinstance(step, DrawStep | PassStep):
            return any(self.seen.new_bets(seat, self.next_began) for seat in self.best.line.stayers)
        on_the_board = isinstance(step, DealStep) and step.board > 0
        return on_the_board and self.next_began - self.seen.mark.cards_since < TIMINGS.too_soon

    def _has_later_bets(self) -> bool:
        """Whether two players have bet since the last round seemed to end. It cannot have."""
        ends = [at for at in (self.next_began, self.best.later_at) if at is not None]
        if not (ends and is_the_last_round(self.seen)):
            return False
        seen, since = self.seen, max(min(ends) - JUST_BEFORE, signs_since(self.seen))
        return len([seat for seat in seen.hand.live() if seen.new_bets(seat, since)]) > 1

    def _awaits_the_sweep(self) -> bool:
        """Where bets go unseen, silence may be the players answering a raise that was misread."""
        if self.next_began is not None or self.best.swept or self.vouched_for:
            return False
        bets_lie = len(self.best.line.stayers) > 1 and any(
            act.count >= A_CHIP for act in self.best.acts
        )
        untidy = self.seen.untidy or is_untidy(self.best, self.setting)
        return bets_lie and untidy and self.quiet_for < TIMINGS.idle

    def _awaits_the_showdown(self) -> bool:
        """Whether the last round must stay provisional until a hand is shown or given up.

        Bets that come after any other round was closed too soon still count, in the next one.
        After the last there would be nowhere to put them.
        """
        stayers = self.best.line.stayers
        if len(stayers) < 2 or not streets.is_last_step(self.seen):
            return False
        given_up = any(sign.kind == "muck" and sign.seat in stayers for sign in self.signs)
        if given_up or self.next_began is not None or self.vouched_for:
            return False
        unseen = any(act.at == NEVER and not act.excused for act in self.best.acts)
        marks = self.seen.marks
        after_silence = bool(marks[1:]) and not marks[-2].after_clear_round
        return unseen or after_silence or self.seen.untidy
