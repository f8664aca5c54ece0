"""Mark what a view owes to the sensors' likeliest reading, which may yet change."""

from collections.abc import Collection

from msgspec.structs import replace

from dealerbox.present.view.model import SeatView, View


def marked_provisional(
    view: View, chairs: Collection[int], guessed_chairs: Collection[int] = ()
) -> View:
    """`chairs` have a provisional move. At `guessed_chairs`, its amount is only a guess too.

    Sentences that name a guess gain a question mark. The pots stay plain amounts, because programs
    read them, and a screen writes them with `pot_figure`.
    """
    if not chairs and not guessed_chairs:
        return view
    seats = tuple(
        _guessed(seat)
        if seat.chair in guessed_chairs
        else replace(seat, provisional=seat.chair in chairs)
        for seat in view.seats
    )
    view = replace(view, seats=seats, provisional=True, guessed=bool(guessed_chairs))
    if view.guessed and view.to_call:
        # The limits of a raise follow from the guess, and would lend it a precision that it lacks.
        return replace(view, prompt=f"{view.prompt}?", limits="")
    return view


def pot_figure(view: View, amount: str) -> str:
    """A pot of this view, as people should read it: "40", or "40?" if a guess went into it."""
    return f"{amount}?" if view.guessed else amount


def _guessed(seat: SeatView) -> SeatView:
    return replace(
        seat,
        bubble=f"{seat.bubble}?" if seat.bubble else "",
        stack=f"~{seat.stack.removeprefix('~')}",
        provisional=True,
        guessed=True,
    )
