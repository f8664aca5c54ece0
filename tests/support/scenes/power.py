"""Backup and power, and what is said about damage to the journal."""

from dealerbox.storage.damage_report import Damage
from tests.support.screen import Screen


def scene_power():
    return Screen().open("power")


def scene_journal_repaired():
    lines = (
        "Evening 12 (2026-05-17): its books went back 2 hands, to where they stood after hand 58.",
        "Evening 9 (2026-04-26): the hand log has lost 3 hands. That changes nobody's money.",
        "Backup 041-2026-05-17 filled in evenings 3 to 7 and 12.",
    )
    return Screen(damage=Damage("repaired", lines, "damaged-1"))


def scene_journal_repaired_with_many_losses():
    lines = tuple(f"Evening {n} (2026-05-17) is lost, with its 60 hands." for n in range(30, 0, -1))
    return Screen(damage=Damage("repaired", lines, "damaged-1"))


def scene_journal_refilled():
    lines = "Nothing was lost.", "Backup 041-2026-05-17 filled in evenings 1 to 12."
    return Screen(damage=Damage("refilled", lines))


def scene_journal_start_afresh():
    return scene_journal_refilled().tap("Start afresh…")


def scene_journal_damage_found():
    return Screen(damage=Damage("found"))


def scene_journal_unrepaired():
    return Screen(damage=Damage("unrepaired", ("The repair failed: No space left on device.",)))
