"""What every hand has, whichever rules it is played by: its state, events, options and deck."""

from dealerbox.hand.state import Hand

__all__ = ["Hand"]
