"""One sentence that a dealer would say, for the screen, the log and the voice."""

from msgspec import Struct


class Announcement(Struct, frozen=True):
    text: str
    winner: bool = False  # worth saying even when the voice keeps to the winners
    spoken: bool = True
    to_do: bool = False  # the dealer must act on it, so the screen shows it too
