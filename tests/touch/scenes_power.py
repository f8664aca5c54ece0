"""Backup and power."""

from tests.touch.window import Screen


def scene_power():
    return Screen().open("power")
