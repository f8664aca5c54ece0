"""Phones in headless Chromium, beside the real window."""

from contextlib import ExitStack, closing
from functools import partial

import pytest

from dealerbox.evening import Arrive, CloseEvening, SetDealer, SetStakes
from dealerbox.evening.events import Rotation, SetRotation
from dealerbox.games.call import GameCall
from dealerbox.games.stakes import Stakes
from dealerbox.hand import events as ev
from dealerbox.money import Currency
from dealerbox.play.commands import CallRound, NextHand, Undo
from dealerbox.storage.journal import Journal
from dealerbox.table.table import Table
from tests.support import tournaments
from tests.support.phone_browser import BrowserPhone
from tests.support.phones import box_with_phones, switch_for
from tests.support.screen import Screen
from tests.support.seated_table import NAMES, dealt, seated
from tests.support.web_tables import free_port

LONG_NAMES = (
    *("Christopher Featherstone", "Christopher Featherbrook", "Wilhelmina Montgomery-Wu"),
    *("WWWWWWWWWWWWWWWWWWWWWWWW", "Maximiliana Oyelaran-Ngo", "<b>Bartholomew</b> & Co."),
    *("Anastasia Papadopoulou J", "Jean-Baptiste de la Tour", "Guðmundur Þorvaldsson II"),
)


@pytest.fixture
def new_phone(browser):
    made = []

    def new_phone(url, meanwhile=lambda: None):
        made.append(BrowserPhone(browser, url, meanwhile))
        return made[-1]

    yield new_phone
    for phone in made:
        secrets = [cookie["value"] for cookie in phone.context.cookies()]
        phone.context.close()
        assert not phone.errors
        assert all(url.startswith("http://127.0.0.1:") for url in phone.urls)
        assert not any(secret in url for secret in secrets for url in phone.urls)


class Evening:
    """The real window, on a journal and a port that outlast it."""

    def __init__(self, folder):
        self.folder, self.listen = folder, f"127.0.0.1:{free_port()}"
        self.closing = ExitStack()

    def start(self, table=None):
        table = table or Table(Journal(self.folder / "journal.db"))
        self.screen = Screen(
            table, phones=partial(switch_for, folder=self.folder, listen=self.listen)
        )
        self.closing.callback(self.screen.live.close)
        self.closing.callback(self.screen.phones.close)
        if self.screen.phones.known.switched_on:
            self.screen.phones.start()
        return self.screen

    def turn(self):
        self.screen.turn(0.5)

    def stacks(self):
        return [guest.chips for guest in self.screen.table.evening.guests]


def test_seven_phones_play_three_games_through_a_reload_and_a_restart(new_phone, tmp_path):
    table = seated([100, 20, 50, 100, 100, 100, 100], journal=Journal(tmp_path / "journal.db"))
    calls = (
        GameCall(game="holdem"),
        GameCall(game="stud-eight", declare=True),
        GameCall(game="two-card-guts"),
    )
    table.submit(SetRotation(Rotation("Ours", tuple((call.game, call) for call in calls), hands=1)))
    evening = Evening(tmp_path)
    with evening.closing:
        screen = evening.start(table).tap("Menu").seek("Second screen").tap("Turn phones on")
        phones = [new_phone(screen.phones.url(), evening.turn) for _ in range(7)]
        for name, phone in zip(NAMES, phones, strict=False):
            number = phone.press(name).sees("Ask the host").page.inner_text(".number")
            assert screen.turn() or screen.shows(f"Phone {number} asks to play as {name}")
            screen.tap("Let it in")
        ann, ben, cy, di, ed, flo, gus = phones
        screen.tap("Back")

        # Hold'em. The main pot is 4 x 20, the first side pot 3 x 30, and the second 2 x 30.
        screen.taps = 0
        screen.tap("Next hand")
        ed.press("Check or fold")
        cy.sees("Your turn: 2 to call").press("All-in")
        di.press("Call 50")
        flo.press("Fold")
        gus.press("Fold")
        ann.press("Call 49")
        ben.press("Call 18")
        ann.press("Other", "3", "0", "OK")
        di.sees("Your turn: 30 to call").page.reload()
        di.press("Call 30")
        assert screen.taps == 1
    ann.sees("Out of touch")
    assert not ann.can_press("Check")

    with evening.closing:
        screen = evening.start()
        for phone in ann, di, ann, di:
            phone.press("Check")
        for phone in ann, ben, cy, di:  # all four have the picker open at once
            phone.press("Show")
        for phone, cards in (di, "Js Jd"), (ben, "As Ad"), (ann, "Ts Td"), (cy, "Qs Qd"):
            phone.pick(cards).press("OK")
        gus.sees("The showdown")
        ben.press("Enter the board").pick("Kh 9s 7d 4c 2h").press("OK")
        flo.sees("Ben wins the main pot")
        assert (evening.stacks(), screen.taps) == ([20, 80, 90, 80, 100, 100, 100], 0)

        # Stud. Seven antes, and 8 from each of three, make 31. The odd chip goes to the high hand.
        screen.tap("Next hand")
        cy.press("I bring it in", "Bring in 1")
        di.press("Complete to 2")
        ed.press("Call 2")
        for phone in flo, gus, ann, ben:
            phone.press("Fold")
        cy.press("Call 1")
        di.press("I start", "Bet 2")
        ed.press("Call 2")
        cy.press("Call 2")
        for phone in (di, ed, cy) * 2:
            phone.press("Check")
        di.press("Bet 4")
        ed.press("Call 4")
        cy.press("Call 4")
        ed.press("High")
        cy.press("Low")
        assert "Low" not in ed.sees("Waiting for Di").page.inner_text("body")
        di.press("High")
        ed.until(lambda: "Low" in ed.page.inner_text(".seats"), "nothing was revealed")
        cy.press("Show").pick("As 3d 4h 2c 6s Jd Qh").press("OK")
        di.press("Show").pick("Ks Kd Kh 9c 8s 7d Th").press("OK")
        ed.press("Muck")
        assert (evening.stacks(), screen.taps) == ([19, 79, 96, 87, 91, 99, 99], 1)

        # Guts. Ann takes the seven antes, and Gus, who stayed in and lost, puts in as much again.
        screen.tap("Next hand")
        for phone in phones:
            phone.press("In" if phone in (ann, gus) else "Out")
        gus.press("Show").pick("Kc 5d").press("OK")
        ann.press("Show").pick("Ah Ac").press("OK")
        assert (evening.stacks(), screen.taps) == ([25, 78, 95, 86, 90, 98, 91], 2)
        assert screen.table.evening.carry == 7
        for phone, stack in zip(phones, evening.stacks(), strict=True):
            phone.until(lambda p=phone, s=stack: p.page.inner_text("#me .stack") == str(s), "stack")


def let_in(box, new_phone, name, *, as_host=False):
    phone = new_phone(box.phones.url()).press(name).sees("Ask the host")
    box.phones.desk.let_in(box.phones.desk.door.waiting[0], as_host=as_host)
    return phone


def test_a_move_that_did_not_reach_the_box_is_not_shown_as_made(new_phone, tmp_path):
    with box_with_phones(dealt("holdem", [50] * 3), tmp_path) as box:
        cy = let_in(box, new_phone, "Cy")
        cy.page.route("**/press", lambda route: route.abort())
        cy.press("Call 2").sees("No reply from the box").sees("Your turn: 2 to call")
        assert cy.page.inner_text("#me .stack") == "50"

        # This time the move arrives, and it is the reply that is lost.
        cy.page.unroute("**/press")
        cy.page.route("**/press", lambda route: (route.fetch(), route.abort()))
        cy.press("Call 2").sees("Ann: 1 to call")
        assert cy.page.inner_text("#me .stack") == "48"
        cy.page.unroute("**/press")

        box.tap(Undo())
        cy.press("Other", "9").context.set_offline(True)
        assert not cy.sees("Out of touch").can_press("OK")
        box.tap(ev.Fold(2))
        cy.context.set_offline(False)
        cy.sees("The table has moved on").sees("Folded")

        box.phones.known.shut_out("Cy")
        cy.sees("This phone no longer has a seat").sees("Who are you?")
        box.phones.token.renew()
        cy.sees("Scan the box's code again")


def test_another_sites_page_in_the_same_browser_can_do_nothing(new_phone, tmp_path):
    """The other site is on the same machine, so the browser does attach the phone's secret."""
    (tmp_path / "other").mkdir()
    with (
        box_with_phones(dealt("holdem", [50] * 3), tmp_path) as box,
        closing(switch_for(box.live, tmp_path / "other")) as other,
    ):
        cy = let_in(box, new_phone, "Cy").sees("Your turn")
        press = cy.page.evaluate("({section: 'move', turn: turns()[0], key: '0'})")
        other.start()
        elsewhere = f"http://127.0.0.1:{other.site.port}/elsewhere"
        cy.page.route(elsewhere, lambda route: route.fulfill(body="<p>", content_type="text/html"))
        cy.page.goto(elsewhere)
        send = """([url, press, how]) => fetch(url, {method: "POST", credentials: "include",
          body: JSON.stringify(press), ...how}).then(() => "sent", () => "blocked")"""
        as_json = {"headers": {"Content-Type": "application/json"}}
        url = f"{box.phones.url()}press"
        for how in {"mode": "no-cors"}, {"mode": "no-cors", **as_json}, as_json:
            cy.page.evaluate(send, [url, press, how])
        assert box.live.frame.hand.seats[2].status == "in"
        cy.page.goto(box.phones.url())
        cy.page.evaluate(send, [url, press, as_json])  # the very same, from the table's own page
        cy.sees("Folded")


def long_named(stakes=None):
    table = Table(Journal(clock=lambda: 0.0))
    dollars = Stakes(
        currency=Currency("$", 2),
        chip=25,
        ante=25,
        bring_in=25,
        small_blind=25,
        big_blind=50,
        small_bet=100,
        big_bet=200,
        min_bet=50,
    )
    table.submit(SetStakes(dollars))
    for chair, name in enumerate(LONG_NAMES, 1):
        table.submit(Arrive(name, chair, 12575 * chair, owed=chair % 2 == 1))
    table.submit(SetDealer(LONG_NAMES[-1]))
    return table


def test_every_page_fits_every_size_with_nine_long_names(new_phone, tmp_path):
    with box_with_phones(long_named(), tmp_path) as box:
        me = new_phone(box.phones.url()).sees(LONG_NAMES[5]).look("pick")
        me.press(LONG_NAMES[2]).sees("Ask the host").look("waiting")
        box.phones.desk.let_in(box.phones.desk.door.waiting[0], as_host=True)
        me.sees("Take a buy-in").look("between")
        assert me.page.locator(".seats b").count() == 0  # a name with markup in it stays text
        me.press("Take a buy-in…").look("who-buys").press("Cancel")
        box.tap(NextHand(GameCall(game="holdem")))
        me.sees("Your turn").look("my-turn").press("Other", "1", "2", ".", "5").look("keypad")
        me.press("OK").sees("Raise $12.50")
        box.tap(ev.Raise(3, 50300))
        me.sees("Check or fold").look("ahead")
        while box.live.frame.hand.round:
            box.tap(CallRound())
        me.sees("Show, or give it up").look("showdown").press("Show").pick("As").look("cards")
        me.pick("Td").press("OK", "Split…").look("split").press(*LONG_NAMES[:2], "OK")
        while box.live.frame.evening.hand_live:
            box.tap(ev.Wins((8,)))
        me.sees("split the main pot").look("result")
        box.tap(NextHand(GameCall(game="five-card-draw")))
        box.tap(ev.Void())
        box.tap(CloseEvening())
        me.sees("Settling up").look("payments")


def test_a_tournament_stud_and_a_draw_fit_too(new_phone, tmp_path):
    with box_with_phones(
        tournaments.started(9, tournaments.WITH_REBUYS), tmp_path / "a", clock=lambda: 100.0
    ) as box:
        me = let_in(box, new_phone, "Ann", as_host=True).sees("Level 1").sees("20:00")
        me.page.locator(".host").scroll_into_view_if_needed()
        me.look("tournament").press("Knock out…", "Ben").look("knock-out").press("Cy")
        assert tournaments.player(box.live.table, "Ben").out
    with box_with_phones(dealt("five-card-draw", [50] * 3), tmp_path / "b") as box:
        box.tap(CallRound())
        let_in(box, new_phone, "Ann").sees("How many cards").look("draw")
    with box_with_phones(dealt("baseball", [50] * 5), tmp_path / "c") as box:
        me = let_in(box, new_phone, "Ann", as_host=True).press("Enter cards").pick("2c 9d Kh 5s ??")
        me.look("up-cards").press("OK").sees("Pot").look("stud")
