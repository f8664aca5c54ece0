"""Backup and power."""

from tests.support.screen import Screen


def scene_power():
    return Screen().open("power")
