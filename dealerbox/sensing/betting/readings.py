"""The legal lines that fit a round's signs, each with how surprising it would be.

The signs are taken in order. Every reading so far is extended in each way that would explain the
next one: as that player's move, after unseen moves by those before them; as more chips for their
last move; as something that is not a move at all; or as belonging to what comes after the round.
Only the least surprising readings are kept.
"""

from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.hand import events as ev
from dealerbox.poker.betting import Action
from dealerbox.sensing.betting import surprise as costs
from dealerbox.sensing.betting.chips import misfit
from dealerbox.sensing.betting.lines import Line, Move
from dealerbox.sensing.betting.setting import SeatSetting, Setting, Spells
from dealerbox.sensing.betting.signs import Sign
from dealerbox.sensing.observations import A_CHIP, NEVER
from dealerbox.sensing.timings import TIMINGS

GUESSED_CHIPS = 1.0  # the surprise of any count of chips for a bet whose size is not known
SAME_CHIPS, OTHER_CHIPS = 0.3, 2.5  # as many as another player put down for it, or not
MISFIT_TO_AN_ANSWER = 2.5  # at most: a person has said the amount, so it is the count that is odd
GUESS_IN_ONE_COLOUR = 4.5  # where the count should have given the size away


class Act(Struct, frozen=True, gc=False):
    """A move, and the signs that a reading takes to be of it."""

    move: Move
    at: float  # of the latest sign of it; NEVER if there was none
    excused: bool  # it needs no sign: it was tapped, or no sensor could have seen it
    count: float = 0.0  # chips
    error: float = 0.0
    pressed: bool = False
    surprise: float = 0.0  # of those signs, given the move


class Reading(Struct, frozen=True, gc=False):
    line: Line
    surprise: float
    acts: tuple[Act, ...]  # the blinds, and then one for each of the line's moves
    at: float = NEVER  # when the latest move was seen
    thrown: frozenset[int] = frozenset()  # seats that threw their cards in ahead of their turn
    not_chips: tuple[tuple[int, float], ...] = ()  # a seat, and a load on its pad that is no bet
    swept: frozenset[int] = frozenset()  # seats whose pads have been swept, after the round
    later_at: float | None = None  # the time of the first sign that is of what follows the round
    in_parts: bool = False  # some bet's chips came late, in parts, or with change

    @property
    def all_swept(self) -> bool:
        bets = [act.move.seat for act in self.acts if act.count >= A_CHIP]
        return bool(self.swept) and self.swept.issuperset(bets)

    def last_act(self, seat: int) -> int | None:
        """The place in `acts` of the seat's latest move."""
        for place in range(len(self.acts) - 1, -1, -1):
            if self.acts[place].move.seat == seat:
                return place
        return None


def best_first(readings: Iterable[Reading]) -> list[Reading]:
    """Of readings that differ only in when things happened, the best stands for all."""
    ranked = sorted(readings, key=attrgetter("surprise"))
    kept: dict[object, Reading] = {}
    for each in ranked:
        if each.surprise > ranked[0].surprise + costs.WIDTH or len(kept) == costs.MOST_READINGS:
            break
        signs = tuple([(act.count, act.pressed) for act in each.acts])
        waiting_to_fold = each.thrown - each.line.folded
        kept.setdefault((each.line, signs, waiting_to_fold, each.swept, each.later_at), each)
    return list(kept.values())


class Reader:
    """Extends readings. It holds only what they are read against."""

    def __init__(self, setting: Setting, committed: Sequence[Action]) -> None:
        self._setting, self._committed = setting, committed

    def begin(self, line: Line, surprise: float) -> Reading:
        blinds = [
            Act(Move(None, seat, "blind", bet, bet), NEVER, True, self._seat(seat).blind_chips)
            for seat, bet in enumerate(line.bets)
            if bet
        ]
        return Reading(line, surprise, tuple(blinds))

    def fits_the_record(self, reading: Reading) -> bool:
        pairs = zip(reading.line.moves, self._committed, strict=False)
        return all(move.event == event and not move.guess for move, event in pairs)

    def after_sign(self, readings: Sequence[Reading], sign: Sign) -> list[Reading]:
        found = [new for each in readings for new in self._not_a_move(each, sign)]
        found += [new for each in readings for new in self._as_next_move(each, sign)]
        frontier = list(readings)
        while frontier:
            limit = min([each.surprise for each in found]) + costs.WIDTH
            frontier = self.unseen_moves(frontier, sign.at, limit)
            found += [new for each in frontier for new in self._as_next_move(each, sign)]
        return best_first(found)

    def unseen_moves(self, readings: Iterable[Reading], by: float, limit: float) -> list[Reading]:
        """The readings one move on, where that move left no sign before the time `by`."""
        found = []
        for reading in readings:
            if reading.surprise > limit:
                continue
            for line in self._branches(reading):
                move = line.moves[-1]
                surprise = reading.surprise + self._choice(reading, move)
                if surprise > limit:
                    continue
                act = Act(move, NEVER, self._is_excused(reading, move, by))
                fit = self._fit(reading.acts, act, thrown=move.seat in reading.thrown)
                if surprise + fit <= limit:
                    acts = (*reading.acts, replace(act, surprise=fit))
                    found.append(replace(reading, line=line, surprise=surprise + fit, acts=acts))
        return sorted(found, key=attrgetter("surprise"))[: costs.MOST_READINGS]

    # Moves

    def _branches(self, reading: Reading) -> list[Line]:
        line, told = reading.line, self._setting.told
        if line.asked is None:
            return []
        if len(line.moves) < len(self._committed):
            following = line.after(self._committed[len(line.moves)])
            return [following] if following else []
        seat, lines = line.asked.seat, line.branches(self._setting.sizes)
        if told.anything:
            lines = [each for each in lines if told.allows(each)]
        if seat in reading.thrown and not line.asked.bring_in:
            return [each for each in lines if seat in each.folded]
        return lines

    def _choice(self, reading: Reading, move: Move) -> float:
        """The surprise of a player's choosing this move."""
        if len(reading.line.moves) < len(self._committed):
            return 0.0
        if move.kind == "fold":
            if move.seat in reading.thrown:
                return 0.0 if move.adds else costs.THROWN_WITH_NO_BET
            return costs.FOLD if move.adds else costs.FOLD_TO_NO_BET
        if move.kind == "raise":
            cost = costs.RAISE if reading.line.last_raise else costs.BET
            return cost + costs.ALL_IN if move.all_in and self._setting.big_bets else cost
        return costs.CALL if move.kind == "call" else costs.CHECK

    def _is_excused(self, reading: Reading, move: Move, by: float) -> bool:
        seat = self._seat(move.seat)
        if len(reading.line.moves) < len(self._committed):
            return True
        if move.kind == "fold":
            told = move.seat in self._setting.told.folded
            return told or seat.cards_unread or _overlaps(seat.muck_blind, reading.at, by)
        return move.kind != "check" and _overlaps(seat.pad_blind, reading.at, by)

    def _fit(self, earlier: Sequence[Act], act: Act, *, thrown: bool = False) -> float:
        """The surprise of an act's signs, or of its having none."""
        move, seat = act.move, self._seat(act.move.seat)
        if move.kind == "fold":
            if act.at > NEVER or thrown:
                return 0.0
            return costs.UNWATCHED if act.excused else costs.FOLD_NOT_YET_MUCKED
        press = 0.0
        if move.kind == "raise" and act.pressed:
            press = costs.PRESS_WITH_RAISE
        elif move.kind in ("check", "call") and seat.should_press:
            press = 0.0 if act.pressed or act.excused else costs.NO_PRESS
        if move.kind == "check":
            return press
        if act.count >= A_CHIP:
            return press + self._chips_fit(earlier, act)
        if act.excused:
            return costs.UNWATCHED if move.kind != "blind" else 0.0
        if move.last_chips or (move.all_in and self._setting.big_bets):
            return costs.SPOKEN_ALL_IN
        return press + costs.NO_CHIPS_BUT_PRESS if act.pressed else costs.NO_CHIPS

    def _chips_fit(self, earlier: Sequence[Act], act: Act) -> float:
        move, values = act.move, self._seat(act.move.seat).values
        mine = [each for each in earlier if each.move.seat == move.seat]
        if move.guess or (mine and mine[-1].move.guess):
            counted = len(values) == 1 and act.error < float("inf")
            return GUESS_IN_ONE_COLOUR if counted and move.guess else _guessed_fit(earlier, act)
        lying = sum([each.count for each in mine])
        fit = misfit(move.adds, move.total, round(act.count, 2), act.error, round(lying), values)
        return min(fit, MISFIT_TO_AN_ANSWER) if move.total == self._setting.told.total else fit

    def _seat(self, seat: int) -> SeatSetting:
        return self._setting.seats[seat]

    # Explaining a sign

    def _as_next_move(self, reading: Reading, sign: Sign) -> Iterator[Reading]:
        """The sign is the move of the player whose turn it is, or shows that the round is over."""
        asked = reading.line.asked
        if asked is None:
            if reading.later_at is None and sign.at > self._setting.going_at:
                yield from self._after_the_round(reading, sign)
            return
        unowned = sign.kind == "unowned_muck" and self._seat(asked.seat).cards_unread
        if sign.kind in ("removal", "change") or not (asked.seat == sign.seat or unowned):
            return
        for line in self._branches(reading):
            move = line.moves[-1]
            if not _could_be(sign, move):
                continue
            count = sign.count if sign.kind == "chips" else 0.0
            excused = sign.kind == "tap" or self._is_excused(reading, move, sign.at)
            act = Act(move, sign.at, excused, count, sign.error, sign.kind == "press")
            act = replace(act, surprise=self._fit(reading.acts, act))
            surprise = reading.surprise + self._choice(reading, move) + act.surprise
            if sign.kind == "chips" and sign.doubtful:
                surprise += costs.ODD_LOAD_IS_CHIPS
            acts = (*reading.acts, act)
            yield replace(reading, line=line, surprise=surprise, acts=acts, at=sign.at)

    def _after_the_round(self, reading: Reading, sign: Sign) -> Iterator[Reading]:
        hand_over = len(reading.line.stayers) < 2
        if sign.kind == "removal":
            yield replace(
                _plus(reading, self._sweep_fit(reading, sign)), swept=reading.swept | {sign.seat}
            )
        elif sign.kind in ("muck", "unowned_muck"):
            if sign.seat in reading.line.folded:
                return
            bets_lie = not reading.swept and any(act.count >= A_CHIP for act in reading.acts)
            if hand_over:
                yield _plus(reading, costs.MUCK_AFTER_THE_ROUND)
            elif self._setting.mucks_follow:
                early = costs.DRAW_BEFORE_SWEEP if sign.doubtful else costs.MUCK_BEFORE_SWEEP
                yield _plus(reading, early if bets_lie else costs.MUCK_AFTER_THE_ROUND)
        elif sign.kind != "tap" and sign.seat not in reading.line.folded:
            hidden = self._setting.next_step_hidden
            cost = costs.AFTER_UNSEEN_STREET if hidden else costs.AFTER_MISSED_STREET
            cost = costs.AFTER_THE_HAND if hand_over else cost
            cost += costs.AFTER_SILENCE if reading.at == NEVER and not self._committed else 0.0
            cost = costs.AFTER_SWEEP if reading.all_swept else cost
            yield replace(_plus(reading, cost), later_at=sign.at)

    def _sweep_fit(self, reading: Reading, sign: Sign) -> float:
        bet = sum(act.count for act in reading.acts if act.move.seat == sign.seat)
        return (
            0.0 if abs(sign.count - bet) <= sign.error + A_CHIP / 2 else costs.SWEPT_OTHER_THAN_BET
        )

    def _not_a_move(self, reading: Reading, sign: Sign) -> Iterator[Reading]:
        if reading.later_at is not None:
            cost = costs.EACH_LATER_BET if sign.kind == "chips" else costs.EACH_LATER_SIGN
            yield _plus(reading, costs.STRAY_TAP if sign.kind == "tap" else cost)
            return
        place = reading.last_act(sign.seat)
        match sign.kind:
            case "chips" | "change":
                yield from self._more_chips(reading, sign, place)
            case "removal":
                yield from self._chips_removed(reading, sign, place)
            case "press":
                yield _plus(reading, costs.STRAY_PRESS)
                act = None if place is None else reading.acts[place]
                recent = act and sign.at - act.at < TIMINGS.press_with_chips and not act.pressed
                if place is not None and act and recent and act.move.kind != "fold":
                    yield self._changed(reading, place, replace(act, pressed=True, at=sign.at), 0.0)
            case "muck":
                yield from self._mucked(reading, sign, place)
            case "unowned_muck":
                unread = [seat for seat in reading.line.folded if self._seat(seat).cards_unread]
                yield _plus(reading, 0.0 if unread else costs.NOBODYS_MUCK)
            case "tap":
                sensed_too = place is not None and reading.acts[place].move.event == sign.event
                # A second call in one round is the very same event as the first.
                is_due = reading.line.asked is not None and reading.line.asked.seat == sign.seat
                yield _plus(reading, 0.0 if sensed_too and not is_due else costs.STRAY_TAP)

    def _more_chips(self, reading: Reading, sign: Sign, place: int | None) -> Iterator[Reading]:
        odd = costs.ODD_LOAD_NOT_CHIPS if sign.doubtful else costs.NOT_CHIPS
        loads = (*reading.not_chips, (sign.seat, sign.count))
        yield replace(_plus(reading, odd), not_chips=loads)
        if place is None or reading.swept:
            return
        bets = [n for n, act in enumerate(reading.acts) if _is_a_bet_by(act, sign.seat)]
        if not bets:
            return
        act = reading.acts[bets[-1]]
        soon = sign.at - act.at < TIMINGS.last_part and reading.at <= act.at
        cost = costs.NEXT_PART if soon else costs.LATE_PART
        cost = cost if act.count >= A_CHIP else costs.LATE_CHIPS
        cost = costs.CHANGE if sign.kind == "change" else cost
        cost += costs.ODD_LOAD_IS_CHIPS if sign.doubtful else 0.0
        count, error = act.count + sign.count, max(act.error, sign.error)
        more = replace(act, count=count, error=error, at=sign.at)
        in_parts = reading.in_parts or act.move.kind != "blind"
        yield replace(self._changed(reading, bets[-1], more, cost), in_parts=in_parts)

    def _chips_removed(self, reading: Reading, sign: Sign, place: int | None) -> Iterator[Reading]:
        folded = sign.seat in reading.line.folded
        if not reading.line.over:
            yield _plus(reading, costs.FOLDED_CHIPS_TAKEN_IN if folded else costs.STRAY_REMOVAL)
        for load in reading.not_chips:
            if load[0] == sign.seat and abs(load[1] - sign.count) <= sign.error:
                others = tuple(each for each in reading.not_chips if each is not load)
                yield replace(_plus(reading, costs.LIFTED_AGAIN), not_chips=others)
                break
        if place is None or folded or reading.swept:
            return
        if (act := reading.acts[place]).count >= sign.count - sign.error:
            fewer = replace(act, count=max(0.0, act.count - sign.count))
            yield self._changed(reading, place, fewer, costs.CHIPS_TAKEN_BACK)

    def _mucked(self, reading: Reading, sign: Sign, place: int | None) -> Iterator[Reading]:
        if sign.seat in reading.line.folded and place is not None:
            # The cards of a fold often lie where they are until the dealer sweeps.
            act = reading.acts[place]
            yield replace(reading, acts=_with(reading.acts, place, replace(act, at=sign.at)))
            return
        yield _plus(reading, costs.PARTIAL_MUCK if sign.doubtful else costs.STRAY_MUCK)
        in_turn = reading.line.asked is not None and reading.line.asked.seat == sign.seat
        if sign.seat not in self._setting.told.stays and not in_turn:
            thrown = reading.thrown | {sign.seat}
            yield replace(_plus(reading, costs.FOLD_OUT_OF_TURN), thrown=thrown)

    def _changed(self, reading: Reading, place: int, act: Act, cost: float) -> Reading:
        act = replace(act, surprise=self._fit(reading.acts[:place], act))
        surprise = reading.surprise + cost + act.surprise - reading.acts[place].surprise
        return replace(reading, surprise=surprise, acts=_with(reading.acts, place, act))


def _guessed_fit(earlier: Sequence[Act], act: Act) -> float:
    """Whatever the bet is, those who add the same amount mostly do it with as many chips."""
    for other in earlier:
        same_amount = (other.move.total, other.move.adds) == (act.move.total, act.move.adds)
        if same_amount and other.move.guess and other.count >= A_CHIP:
            return SAME_CHIPS if abs(other.count - act.count) < A_CHIP else OTHER_CHIPS
    return GUESSED_CHIPS


def _could_be(sign: Sign, move: Move) -> bool:
    if sign.kind == "chips":
        return move.kind in ("call", "raise")
    if sign.kind == "press":
        return move.kind in ("call", "check")
    if sign.kind == "tap":
        return move.event == sign.event and not (move.guess and isinstance(sign.event, ev.Raise))
    return move.kind == "fold"


def _is_a_bet_by(act: Act, seat: int) -> bool:
    return act.move.seat == seat and act.move.kind in ("blind", "call", "raise")


def _overlaps(spells: Spells, since: float, until: float) -> bool:
    return any(began < until and ended > since for began, ended in spells)


def _plus(reading: Reading, surprise: float) -> Reading:
    return replace(reading, surprise=reading.surprise + surprise)


def _with(acts: tuple[Act, ...], place: int, act: Act) -> tuple[Act, ...]:
    return (*acts[:place], act, *acts[place + 1 :])
