"""What is asked, between hands, when the journal was found damaged."""

from dealerbox.backup import prepare_restore
from ui.folders import data_folder
from ui.safekeeping import Damage
from ui.touch.menus import Choice, MenuDialog
from ui.touch.power_page import quit_window


def recovery_dialog(damage: Damage) -> MenuDialog:
    if damage.set_aside:
        text, carry_on = f"It has been set aside, untouched, in {damage.set_aside}.", "Start afresh"
    else:
        text, carry_on = "This evening is sound, but an older part is not.", "Play on"
    choices = [Choice(carry_on, lambda: None)]
    if last := damage.last_backup:

        def restore() -> None:
            prepare_restore(last, data_folder())
            quit_window()

        text += " The last automatic backup can take its place when dealerbox next starts."
        text += "" if damage.set_aside else " Settle up first: all since then is set aside with it."
        choices.insert(0, Choice("Restore and close", restore, last.name, "call"))
    return MenuDialog("The journal is damaged", choices, text)
