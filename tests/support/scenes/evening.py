"""The evening's pages, at a small plain table and at a full one with long names and large sums."""

import atexit
import shutil
import tempfile
import threading
from functools import cache
from itertools import count
from pathlib import Path
from random import Random

from dealerbox import evening as n
from dealerbox.cards import DECK
from dealerbox.evening import suggestions
from dealerbox.games.call import GameCall
from dealerbox.hand import events as ev
from dealerbox.money import Currency
from dealerbox.play.commands import CallRound, NewEvening, NextHand, Together, Undo
from dealerbox.sensing import decks
from dealerbox.storage.journal import Journal
from dealerbox.table.table import Table
from firmware_bridge.readings import Weight
from firmware_bridge.wiring import Wiring
from hw_mocks.devices.rig import PretendRig, layout
from tests.support.screen import Screen
from tests.support.seated_table import NAMES, press
from ui.app import wiring_file
from ui.voice.announcer import Voice

LONG = (
    "Maximilian Wolfeschlegel",
    "Zoë",
    "Nguyễn Thị Minh Khai",
    "Þórður Guðmundsson",
    "María-José de la Peña",
    "Łukasz Brzęczyszczykiewi",
    "Jo",
    "François-Xavier",
    "Ngọzi Ọkonkwọ",
    "Søren",
    "Dvořák",
    "WWWWWWWWWWWW",
)
MILLION = 100_000_000
WEEK_S = 7 * 24 * 3600


class Host(Screen):
    """A screen that waits for the journal to be read before it looks."""

    def turn(self, seconds=0.0):
        super().turn(seconds)
        while self._readers_were_busy():
            super().turn()

    def _readers_were_busy(self):
        readers = [thread for thread in threading.enumerate() if thread.name == "archive"]
        for reader in readers:
            reader.join(60)
        return bool(readers) or not self.shell._inbox.empty() or not self.live._jobs.empty()


class Wired:
    """A rig that reports only what a test lays on its tray."""

    def __init__(self, antennas=(), scales=("tray",), buttons=()):
        self.antennas, self.scales, self.buttons = antennas, scales, dict.fromkeys(buttons)
        self.wiring, self.switches, self.grams = Wiring(), (), 0.0

    def poll(self, now):
        return [Weight("tray", 812.0 + self.grams)]

    def wake(self): ...

    def show_turn(self, zones): ...


def weigh(screen, grams):
    screen.live.rig.grams = grams
    for _ in range(7):
        screen.turn(0.1)
    return screen


def dimes(players=7, journal=None):
    table = Table(journal or Journal(clock=lambda: 0.0))
    table.submit(Together(suggestions.mile_end_kit(table.evening).events, "Stakes: Mile End"))
    stack = suggestions.usual_stack(table.evening, 2000)
    for chair, name in enumerate(NAMES[:players], 1):
        table.submit(n.Arrive(name, chair, 2000, chair % 3 == 0, stack))
    table.submit(n.SetHost("Ann"))
    return table


def crowded(journal=None):
    table = Table(journal or Journal(clock=lambda: 0.0))
    table.submit(Together(suggestions.kit_from(table.evening, Currency("€", 2), 500_000).events))
    for name in suggestions.COLOUR_NAMES[3:]:
        table.submit(suggestions.new_colour(table.evening, name))
    for chair, name in enumerate(LONG, 1):
        table.submit(n.Arrive(name, chair, MILLION, chair % 2 == 0))
    table.submit(n.SetHost(LONG[0]))
    return table


def play(table, game="holdem", winner=0):
    table.submit(NextHand(GameCall(game=game)))
    while table.live.round:
        table.submit(CallRound())
    table.submit(ev.Wins((winner,)))
    return table


def cash_out(table, offs):
    for guest, off in zip(table.evening.seated.values(), [*offs, *[0] * 12], strict=False):
        table.submit(n.CashOut(guest.name, guest.chips + off))
    return table


@cache
def _season(large):
    """Nine weekly evenings on disk. In the large one, the last evening's payments are not made."""
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder)
    chance, weeks = Random(3), count(1_790_000_000, WEEK_S // 25)
    journal = Journal(folder / "journal.db", clock=lambda: next(weeks))
    table = crowded(journal) if large else dimes(7, journal)
    for week in range(9):
        if week:
            table.submit(NewEvening(same_players=True))
        unit = table.evening.stakes.chip
        offs = [chance.randint(-60, 60) * unit for _ in table.evening.guests[1:]]
        cash_out(play(table), [max(-sum(offs), -190 * unit), *offs])
        if table.evening.gap:
            table.submit(n.ResolveGap("equally"))
        table.submit(n.CloseEvening())
        if week < 8 or not large:
            table.submit(Together(n.settlement(table.evening).payments))
    journal.close()
    return folder


def season(*, large=False):
    folder = tempfile.mkdtemp(dir=_season(large))
    path = shutil.copy(_season(large) / "journal.db", folder)
    return Table(Journal(Path(path)))


def on(page, table=None, **parts):
    return Host(table, **parts).open(page)


def wired_table(home):
    """Two players who have had one hand, with every sensor pretended and a tagged deck."""
    tags = {card: f"04{number:012X}" for number, card in enumerate(DECK)}
    decks.save(decks.Decks({"blue": tags}), home / "decks.toml")
    wiring_file.save(layout("full", 2), home / "table.toml")
    screen = Host(play(dimes(2)), open_rig=PretendRig)
    screen.shell.assembly.connect_sensors()
    return wait(screen, 3), screen.live.rig.felt, tags


def wait(screen, seconds):
    for _ in range(seconds * 10):
        screen.turn(0.1)
    return screen


def scene_first_start():
    return Host().tap("Seat the players", "Dollars")


def scene_players_empty():
    return scene_first_start().tap("Mile End")


def scene_players_two():
    return on("players", dimes(2))


def scene_players():
    table = play(dimes())
    for event in (n.SitOut("Di"), NextHand(GameCall(game="razz")), n.Rebuy("Ben", 2000)):
        table.submit(event)
    return on("players", table)


def scene_players_crowded():
    table = crowded()
    table.submit(n.LastOrbit())
    return on("players", table)


def scene_players_closed():
    return on("players", season())


def scene_players_regulars():
    return on("players", season(large=True)).tap("New evening")


def scene_players_who():
    return scene_players_regulars().tap("Seat 5")


def scene_buy_in():
    table = dimes()
    table.submit(NextHand(GameCall(game="anaconda")))
    return on("players", table).tap("Seat 9").write("Hal").tap("OK")


def scene_buy_in_crowded():
    return scene_players_regulars().tap(LONG[0])


def scene_player():
    return on("players", dimes()).tap("Cy")


def scene_player_crowded():
    return on("players", crowded()).tap(LONG[5])


def scene_player_seats():
    return scene_player_crowded().tap("Change seat…")


def scene_rebuy():
    return on("rebuy", dimes())


def scene_rebuy_crowded():
    return on("rebuy", crowded())


def scene_stakes():
    return on("stakes", dimes())


def scene_stakes_amounts():
    return scene_stakes().tap("Each amount")


def scene_stakes_amounts_large():
    return on("stakes", crowded()).tap("Each amount")


def scene_stakes_chips():
    table = dimes()
    table.submit(n.SetColours((*table.evening.colours, n.Colour("green", 25, 150))))
    return on("stakes", table).tap("Chip colours")


def scene_stakes_chips_crowded():
    return on("stakes", crowded()).tap("Chip colours")


def scene_house():
    screen = on("house", dimes()).tap("Raises in a limit round")
    return screen.tap("A bet and 4 raises")


def scene_house_switch():
    return on("house", dimes()).tap("Stud", "Who starts the first round")


def scene_jackpots():
    table = dimes()
    table.submit(n.FundJackpot(1240))
    return on("jackpots", table)


def scene_jackpots_crowded():
    table = crowded()
    table.submit(n.FundJackpot(12 * MILLION + 55))
    table.submit(n.FundJackpot(MILLION, "Caribbean progressive"))
    return on("jackpots", table)


def scene_chip_count():
    return on("players", crowded()).tap("Count chips", LONG[0], "Unchanged")


def scene_settle_count():
    table = play(dimes())
    table.submit(n.CashOut("Ann", 1850))
    table.submit(n.CashOut("Ben"))
    return on("settle", table)


def scene_settle_count_crowded():
    table = play(crowded())
    table.submit(n.CashOut(LONG[0], 12 * MILLION + 55))
    return on("settle", table)


def scene_count():
    screen = on("settle", play(dimes()), rig=Wired()).tap("Cy").type(18).tap("red")
    return weigh(weigh(screen, 0), 184)


def scene_count_crowded():
    screen = on("settle", crowded(), rig=Wired()).tap(LONG[0])
    return screen.type(99999).tap("purple").type(125)


def scene_count_sum():
    return on("settle", dimes(2)).tap("Ben", "As a sum").type("18.7")


def scene_settle_check():
    table = cash_out(play(dimes()), [0, 200, -200])
    table.submit(n.CountCash(9870))
    return on("settle", table)


def scene_settle_check_crowded():
    return on("settle", cash_out(play(crowded()), [MILLION, 500_055, -500_055, 55, -55]))


def scene_settle_bear():
    return scene_settle_check().tap("Who bears it?")


def scene_settle_bear_crowded():
    return scene_settle_check_crowded().tap("Who bears it?")


def scene_settle_pay():
    table = cash_out(play(dimes()), [450, -1200, 300, 450])
    screen = on("settle", table).tap("Who pays whom")
    return screen.tap(next(name for name in screen.buttons if " pays " in name))


def scene_settle_pay_crowded():
    return on("settle", season(large=True)).tap("Through the host")


def scene_receipts():
    return scene_settle_pay().tap("Receipts", "Cy")


def scene_receipts_crowded():
    return scene_settle_pay_crowded().tap("Receipts")


def scene_leaver():
    return on("players", play(dimes(2))).tap("Ben", "Leave…", "As expected")


def scene_past():
    return on("past", season()).tap("Cy")


def scene_past_crowded():
    return on("past", season(large=True))


def scene_past_first():
    return on("past", play(dimes(2)))


def scene_past_evenings():
    return scene_past_crowded().tap("Each evening")


def scene_past_evening():
    return scene_past_evenings().tap("Evening 8")


def scene_log():
    table = play(play(dimes()), "five-card-stud", 3)
    table.submit(n.Rebuy("Cy", 2000))
    table.submit(Undo())
    table.submit(NextHand(GameCall(game="omaha")))
    press(table, "fold")
    press(table, "undo")
    press(table, "call 20")
    return on("log", table)


def scene_log_words():
    return scene_log().tap("Hand 3", "In words")


def scene_log_hand():
    return scene_log().tap("Hand 2", "Later", "Later")


def scene_log_crowded():
    return on("log", play(crowded()))


def scene_log_hand_crowded():
    return scene_log_crowded().tap("Hand 1", "Later")


def scene_log_pots():
    return scene_log_crowded().tap("Hand 1", "End")


def scene_sight():
    return on("privacy", dimes())


def scene_sight_full():
    seats = [f"seat-{seat}" for seat in range(1, 9)]
    pads = [f"pad-{seat}" for seat in (1, 2, 4, 6)]
    rig = Wired([*seats, "board", "muck", "public"], [*pads, "tray"], seats)
    return on("privacy", dimes(), rig=rig)


def scene_practice():
    return scene_sight().tap("Practice hand")


def scene_practice_crowded():
    return on("privacy", crowded()).tap("Practice hand")


def scene_voice():
    return on("voice", voice=Voice("winners", ["true"]))


def scene_rebuy_two():
    return on("rebuy", dimes(2))


def scene_settle_two():
    return on("settle", play(dimes(2))).tap("Skip the count", "3 Pay")


def scene_log_two():
    return on("log", play(dimes(2))).tap("Hand 1")
