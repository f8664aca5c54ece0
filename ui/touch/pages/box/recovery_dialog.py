"""What the host is told about damage to the journal. It comes back at each start until answered."""

from dealerbox.storage.backup import prepare_fresh_start
from dealerbox.storage.damage_report import Damage, remove_report
from ui.system import machine
from ui.system.folders import data_folder
from ui.touch.components.menus import Choice, MenuDialog
from ui.touch.pages.box.quitting import quit_window

TITLES = {
    "found": "Part of the journal is damaged",
    "repaired": "The journal was damaged, and is repaired",
    "refilled": "The journal was empty or missing",
    "restored": "The backup was damaged",
    "unrepaired": "The journal is damaged",
}
FOUND = (
    "Play can go on. The next start repairs it, from all that can be read and from the automatic "
    "backups, and then says whether anything was lost."
)
UNREPAIRED = (
    "Nothing has been changed, and the next start tries again. You can play now, but this evening "
    "will not be saved."
)
AFRESH = "The box will have no evenings. These are set aside in dealerbox-backups, and not deleted."


def recovery_dialog(damage: Damage) -> MenuDialog:
    title, lines = TITLES[damage.state], list(damage.lines)
    if damage.state == "found":
        repair = Choice("Repair now", quit_window, _what_quitting_does())
        return MenuDialog(title, [Choice("Play on", _nothing, tone="call"), repair], FOUND)
    if damage.state == "unrepaired":
        return MenuDialog(title, [Choice("Play on", _nothing)], "\n".join([*lines, UNREPAIRED]))
    if damage.set_aside:
        lines.append(f"The damaged file is kept in {damage.set_aside}, in the data folder.")
    choices = [Choice("Play on", _mark_as_read, tone="call")]
    if damage.state == "refilled":  # it may have been deleted on purpose
        choices.append(Choice("Start afresh…", _ask_to_start_afresh))
    return MenuDialog(title, choices, "\n".join(lines))


def _ask_to_start_afresh() -> MenuDialog:
    def start_afresh() -> None:
        prepare_fresh_start(data_folder())
        quit_window()

    choice = Choice("Start afresh", start_afresh, _what_quitting_does(), tone="fold")
    return MenuDialog("Start afresh?", [choice], AFRESH)


def _what_quitting_does() -> str:
    return "The box restarts" if machine.is_appliance() else "Then open dealerbox again"


def _mark_as_read() -> None:
    remove_report(data_folder())


def _nothing() -> None:
    pass
