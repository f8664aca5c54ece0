"""Importing results from a USB stick."""

from dealerbox.importing.books import start_of
from dealerbox.importing.choices import Choices
from dealerbox.importing.plan import Plan
from dealerbox.present.pages.evening.import_results import preview
from dealerbox.storage.journal import StoredEvening
from tests.support.result_files import CLUB, POKERNOW
from tests.support.screen import Screen

FILES = {
    "Friday poker 2024.csv": (CLUB + "2024-01-26,Ann,7\n2024-01-26,Ben,-5\n").encode(),
    "Downloads/ledger_pglExampleGameWithALongName (1).csv": POKERNOW.encode(),
    "Shopping.csv": b"crisps,2\n",
}


def showing(files, choices):
    screen = Screen().open("import")
    screen.page._files = files
    screen.page._show(preview(files, [], choices))
    screen.turn()
    return screen


def scene_import():
    return Screen().open("import")


def scene_import_files():
    screen = Screen().open("import")
    screen.page._listed(list(FILES))
    screen.turn()
    return screen


def scene_import_preview():
    return showing(FILES, Choices(unit="cents"))


def scene_import_currency():
    return scene_import_preview().tap("Currency…")


def scene_import_dates():
    return showing({"Friday poker.csv": b"date,Ann,Ben\n03/04/2024,5,-5"}, Choices())


def scene_import_same_date():
    files = {"Old.csv": CLUB.encode(), "New.csv": CLUB.replace("10.00", "12.00").encode()}
    return showing(files, Choices())


def scene_imported_evenings():
    outcomes = Plan([]).take(CLUB.encode(), Choices(symbol="$")).outcomes
    screen = Screen().open("past")
    screen.page._keep(
        [StoredEvening(-n, start_of(each.past), each.books) for n, each in enumerate(outcomes, 1)]
    )
    screen.turn()
    return screen.tap("Each evening")


def scene_imported_evening():
    screen = scene_imported_evenings()
    row = next(target for target in screen.stage.pen.targets if target.name == "Imported")
    screen.touch(*row.box.centre)
    return screen
