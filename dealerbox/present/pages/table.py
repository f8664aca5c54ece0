"""What the table's own page shows, beyond the view and the controls."""

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.evening import Evening, box_table, briefing, countdown, next_call
from dealerbox.games.catalogue import Catalogue
from dealerbox.play.commands import FoldTo
from dealerbox.present.controls.actions import Button, Controls, Go
from dealerbox.present.controls.table_controls import played_out
from dealerbox.present.frame import Frame
from dealerbox.present.view.model import View
from dealerbox.present.view.table_view import totals
from dealerbox.refusal import Refusal

_REBUY = Button("Rebuy", Go("rebuy"), tone="raise", id="rebuy")
_DEBTS = Button("Debts", Go("debts"), tone="raise", id="debts")


class TableExtras(Struct, frozen=True):
    hand_live: bool
    has_hand: bool  # a live one, or the last one still on show
    briefing: str  # between hands: what the dealer should know before the next
    totals: str  # what to push to each winner, where that takes adding up
    shortcuts: tuple[Button, ...]  # to go after those of the controls
    in_tournament: bool = False  # the seats are a tournament's


def table_extras(frame: Frame, catalogue: Catalogue) -> TableExtras:
    evening = box_table(frame.evening)
    between = not (evening.hand_live or evening.closed or played_out(evening))
    between = between and not frame.evening.running_tournament
    someone_broke = between and not all(guest.chips for guest in evening.seated.values())
    shortcuts = [_REBUY] if someone_broke else []
    if between and evening.debts and not evening.hands:
        shortcuts.append(_DEBTS)
    return TableExtras(
        hand_live=evening.hand_live,
        has_hand=frame.hand is not None,
        briefing="" if evening.hand_live else _before_the_deal(evening, catalogue),
        totals=totals(frame.hand),
        shortcuts=tuple(shortcuts),
        in_tournament=frame.evening.running_tournament is not None,
    )


def needs_explaining(view: View) -> bool:
    """Whether to open on the list of pots. One winner with no cards judged needs no list."""
    awards = [award for paid in view.result.pots for award in paid.awards] if view.result else []
    return len(awards) > 1 or any(award.cards for award in awards)


def with_winner(view: View) -> View:
    """The view to draw as a table. Once the hand is over, its middle tells the result."""
    result = view.result
    if not result:
        return view
    view = replace(
        view, boards=(), cross=False, places=(), reason=" ".join(result.notes), limits=""
    )
    if needs_explaining(view) or not (result.pots and result.pots[0].awards):
        return replace(view, result=None)  # the winners have a screen of their own
    (award,) = result.pots[0].awards
    won = f"+{award.amount}"
    seats = tuple(replace(s, bubble=won) if s.chair == award.chair else s for s in view.seats)
    reason = f"{award.why} {view.reason}".strip()
    return replace(view, seats=seats, prompt=f"{award.name} wins {award.amount}", reason=reason)


def with_guesses_marked(frame: Frame) -> Controls:
    """If the amount to call is a guess, so are the amounts on the buttons that call and raise."""
    controls = frame.controls
    if not (frame.view.guessed and frame.view.to_call):
        return controls

    def marked(buttons: tuple[Button, ...]) -> tuple[Button, ...]:
        return tuple(_as_a_guess(button) if button.amount else button for button in buttons)

    return replace(controls, main=marked(controls.main), extra=marked(controls.extra))


def _as_a_guess(button: Button) -> Button:
    figure = f"{button.figure}?" if button.figure else ""
    return replace(button, label=f"{button.label}?", figure=figure)


def with_tip(view: View, controls: Controls) -> View:
    """At a table with no sensors, a line under the prompt says what a tap on a seat means."""
    may_pass_over = any(isinstance(seat.tap, FoldTo) for _, seat in controls.seats)
    if view.sensors_ok is not None or not may_pass_over:
        return view
    if view.places:  # a laid-out board leaves too little room beside it for this line
        return view
    passed_over = "fold" if view.to_call else "check"
    # It takes the place of the least and the most, which the row of sizes shows anyway.
    return replace(view, limits=f"Or tap who puts chips in: those before {passed_over}")


def _before_the_deal(evening: Evening, catalogue: Catalogue) -> str:
    if evening.closed or played_out(evening) or len(evening.ready) < 2:
        return countdown(evening)
    call = next_call(evening)
    try:
        lines = briefing(evening, catalogue.game(call.game) if call else None, call).lines
    except Refusal:  # the game's file has gone, as "Next hand" will say
        lines = briefing(evening).lines
    return " ".join(lines)
