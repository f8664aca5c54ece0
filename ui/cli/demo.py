"""`dealerbox demo`: bots play stud on a pretend table, and the box follows by its sensors."""

from typing import TYPE_CHECKING, Annotated

import typer

from dealerbox.refusal import Refusal

if TYPE_CHECKING:
    from hw_mocks.demo import Demo

INTRODUCTION = """\
Bots are playing seven-card stud on a pretend table. Their tagged cards and their chips reach the
box only as bytes on serial ports, and all that follows is what the box makes of those."""


def demo(
    hands: Annotated[int, typer.Option(min=1, help="How many to narrate in the terminal.")] = 3,
    terminal: Annotated[bool, typer.Option("--terminal", help="Do not open a window.")] = False,
    seed: int = 1,
) -> None:
    """Watch bots play on a pretend table, or take a seat. With no display, narrate a few hands."""
    from hw_mocks.demo import Demo

    windowed = not terminal and _window_opens()
    with Demo(seed) as pretend:
        if windowed:
            from ui.touch.demo import show

            show(pretend)
        else:
            _narrate(pretend, hands)


def _window_opens() -> bool:
    from ui.touch.app import open_window

    try:
        open_window()
    except Refusal:
        return False
    return True


def _narrate(pretend: "Demo", hands: int) -> None:
    print(INTRODUCTION)
    simulation = pretend.simulation
    for number in range(1, hands + 1):
        print(f"\nHand {number}")
        before, told = simulation.table.frame.passages[:1], 0
        while pretend.hands < number:
            pretend.step()
            passages = simulation.table.frame.passages
            if not before or passages[0] is not before[0]:
                for passage in passages[told:]:
                    for line in passage.lines:
                        print(f"  {line.text}", flush=True)
                told = len(passages)
        assert simulation.outcome
        print(f"  (Taps on the screen: {simulation.outcome.taps}.)")
