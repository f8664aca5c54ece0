"""The menu that a tap on a player opens."""

from functools import partial

from dealerbox.evening.events import SetPocket
from dealerbox.present.pages.evening.buy_in import BuyInForm
from dealerbox.present.pages.evening.player_menu import player_options
from ui.touch.pages.evening.buttons import Routes, amount_dialog, menu_dialog
from ui.touch.pages.evening.buy_in import BuyInDialog
from ui.touch.pages.evening.chip_count import CountPage
from ui.touch.pages.evening.move_chips import MoveChipsPage
from ui.touch.pages.evening.names import NamesPage
from ui.touch.pages.evening.payments import ReceiptsPage
from ui.touch.toolkit.page import Dialog, Page


def player_menu(page: Page, name: str) -> Dialog:
    options = player_options(page.frame, name)
    receipt = partial(ReceiptsPage, name, alone=True)
    routes: Routes = {
        "other_rebuy": partial(BuyInDialog, BuyInForm(name, options.usual_rebuy)),
        "type_pocket_cash": partial(amount_dialog, options.pocket_cash, partial(SetPocket, name)),
        "count_stack": partial(CountPage, name),
        "top_up": partial(BuyInDialog, BuyInForm(name, options.usual_rebuy, top_up=True)),
        "move_chips": partial(MoveChipsPage, name),
        "rename": partial(NamesPage, name),
        "receipt": receipt,
        "cash_out": partial(CountPage, name, leaving=True, then=receipt),
    }
    return menu_dialog(options.menu, routes)
