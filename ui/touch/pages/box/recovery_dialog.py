"""What is asked, between hands, when the journal was found damaged."""

from functools import partial
from pathlib import Path

from dealerbox.storage.backup import prepare_restore
from ui.app.auto_backup import Damage
from ui.system.folders import data_folder
from ui.touch.components.menus import Choice, MenuDialog
from ui.touch.pages.box.power_page import quit_window
from ui.touch.toolkit.theme import Tone

TITLE = "The journal is damaged"


def recovery_dialog(damage: Damage) -> MenuDialog:
    last = damage.last_backup
    if damage.set_aside:
        text = f"It has been set aside, untouched, in {damage.set_aside}."
        if last:
            text += " The last automatic backup can take its place at the next start."
        return MenuDialog(TITLE, [*_restore(last, "call"), Choice("Start afresh", _nothing)], text)
    text = "This evening is sound, but an older one is not."
    if last:
        text += (
            " Going back to the last automatic backup sets aside all that was played since,"
            " so settle up first. It is offered again when you close the evening."
        )
    return MenuDialog(TITLE, [Choice("Play on", _nothing, tone="call"), *_restore(last)], text)


def _restore(backup: Path | None, tone: Tone = "plain") -> list[Choice]:
    def restore(backup: Path) -> None:
        prepare_restore(backup, data_folder())
        quit_window()

    if backup is None:
        return []
    return [Choice("Restore and close", partial(restore, backup), backup.name, tone)]


def _nothing() -> None:
    pass
