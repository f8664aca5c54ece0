"""Closing the window, which ends the program."""


def quit_window() -> None:
    """On the appliance, the service then starts dealerbox again."""
    from kivy.base import stopTouchApp

    stopTouchApp()
