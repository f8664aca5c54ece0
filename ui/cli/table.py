"""`dealerbox`, with no command: open the table."""

import re
from typing import Annotated

import typer

from dealerbox.refusal import Refusal
from ui.cli.room import TABLE_PORT, Listen, Name, RedisUrl, Web

Size = Annotated[str, typer.Option(metavar="WxH", help="The window's size, before any turning.")]
Fullscreen = Annotated[bool, typer.Option("--fullscreen", help="Fill the screen.")]
Rotate = Annotated[
    int, typer.Option(metavar="DEGREES", help="Turn the picture: 90 or 270 for a portrait panel.")
]


def table(
    context: typer.Context,
    size: Size = "800x480",
    fullscreen: Fullscreen = False,
    rotate: Rotate = 0,
    web: Web = False,
    listen: Listen = TABLE_PORT,
    redis: RedisUrl = "",
    name: Name = "",
) -> None:
    """With no command, open the table."""
    if context.invoked_subcommand:
        return
    from ui.assembly import assembled
    from ui.sharing import Sharing
    from ui.touch.app import run

    open_screen(size, fullscreen, rotate)
    with assembled(Sharing(web, listen, redis, name)) as assembly:
        run(assembly)


def open_screen(size: str, fullscreen: bool, rotate: int) -> None:
    """Open the window as the flags ask, or refuse."""
    from ui.touch.app import open_window

    match = re.fullmatch(r"(\d{3,4})[x×](\d{3,4})", size.strip().lower())
    if not match or min(map(int, match.groups())) < 240:
        raise Refusal(f"{size!r} is not a size. Write it like 1280x720, at least 240 each way.")
    if rotate not in (0, 90, 180, 270):
        raise Refusal(f"The picture turns by 0, 90, 180 or 270 degrees, not {rotate}.")
    open_window((int(match[1]), int(match[2])), fullscreen=fullscreen, rotation=rotate)
