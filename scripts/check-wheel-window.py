"""Run `dealerbox ARGUMENTS...` until its window shows WORDS, and fetch its page if it has one.

Usage: check-wheel-window.py WORDS [ARGUMENTS...]
"""

import sys
import time
from http.client import HTTPConnection

import ui.touch
from ui.cli import main

PATIENCE_S = 40
FILES = ("", "page.css", "page.js", "Roboto-Bold.ttf", "now")


def look(_seconds):
    from kivy.base import EventLoop

    (stage,) = EventLoop.window.children
    texts = [legend.text for legend in stage.pen.legends]
    if any(words in text for text in texts):
        missing = [file for file in FILES if "--web" in sys.argv and not served(stage, file)]
        sys.exit(f"The page does not serve {missing}." if missing else 0)
    if time.monotonic() > deadline:
        sys.exit(f"The window never showed {words!r}, only {texts}.")


def served(stage, file):
    site = stage.shell.assembly.site
    connection = HTTPConnection("127.0.0.1", site.port, timeout=PATIENCE_S)
    connection.request("GET", f"/{site.token.text}/{file}")
    reply = connection.getresponse()
    return reply.status == 200 and bool(reply.read())


def watched(stage):
    from kivy.clock import Clock

    Clock.schedule_interval(look, 0.2)
    run_window(stage)
    sys.exit("The window closed by itself.")


if not ui.touch.__file__.startswith(sys.prefix):
    sys.exit(f"{ui.touch.__file__} is not the installed copy.")
import kivy.base  # noqa: E402 (only after ui.touch has set Kivy up)

words, deadline = sys.argv.pop(1), time.monotonic() + PATIENCE_S
run_window, kivy.base.runTouchApp = kivy.base.runTouchApp, watched
try:
    main()
except SystemExit as end:
    if end.code == 0 and kivy.base.EventLoop.window is None:
        sys.exit("No window opened.")
    raise
