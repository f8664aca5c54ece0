"""The page in headless Chromium. Screenshots go to build/screenshots/web."""

import re
from contextlib import closing
from functools import partial

import fakeredis
import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from dealerbox.bots import Manner
from dealerbox.cards import UNKNOWN, parse_cards
from dealerbox.evening import Arrive, CashOut, CloseEvening, settlement
from dealerbox.games.call import GameCall
from dealerbox.games.stakes import Stakes
from dealerbox.hand import events as ev
from dealerbox.play.commands import CallClock, CallRound, NextHand, RunClock
from dealerbox.tournament.structure import Level
from tests.support import tournaments
from tests.support.outside import ROOT
from tests.support.scenes.evening import cash_out
from tests.support.scenes.evening import play as play_hand
from tests.support.scenes.people import in_debt
from tests.support.scenes.sensing import holdem, push
from tests.support.scenes.tournament import BIG, out, three_left
from tests.support.scripted_hands import played_by_bots
from tests.support.seated_table import dealt, press, seated
from tests.support.web_tables import Watched, bot_table, play, serving
from tests.ui.web.test_feed import Club
from ui.web import feed
from ui.web.board import board_json
from ui.web.server import Site

SIZES = {"phone": (390, 780), "tv": (1920, 1080)}
CALLERS = Manner(fold=0, raise_=0, muck=0)
LAYOUT_FAULTS = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.offsetParent);
  const parts = all(".plate, .bubble, .button, .words, .boards, .award > *, .tile, header > *, " +
    ".face > *, .stakes > *, .figure, .prize, .news span");
  const boxes = parts.map((part) => [part.textContent, part.getBoundingClientRect(), part]);
  const faults = [];
  boxes.forEach(([text, a, part], n) => {
    const below = innerWidth > innerHeight && !all(".tile").length && a.bottom > innerHeight;
    if (a.left < 0 || a.right > innerWidth || below) faults.push(`${text} is off the screen`);
    for (const [other, b, later] of boxes.slice(n + 1)) {
      if (part.contains(later)) continue;
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) faults.push(`${text} overlaps ${other}`);
    }
  });
  return faults;
}"""

expect.set_options(timeout=15_000)


@pytest.fixture(scope="module", params=SIZES)
def window(browser, request):
    width, height = SIZES[request.param]
    with closing(browser.new_page(viewport={"width": width, "height": height})) as page:
        page.size, page.errors, page.urls = request.param, [], []
        page.on("pageerror", lambda error: page.errors.append(error))
        page.on("request", lambda asked: page.urls.append(asked.url))
        yield page


@pytest.fixture
def page(window):
    yield window
    window.goto("about:blank")
    assert not window.errors
    assert all(url.startswith("http://127.0.0.1:") for url in window.urls)


@pytest.fixture
def show(page):
    """Gives a function that puts a table on the page, and waits until it is drawn."""
    watched = Watched(bot_table())

    def show(table):
        watched.update(table)
        shown = watched.reporter.json().decode()
        for _ in range(600):
            if page.evaluate("(json) => JSON.stringify(latest) === json", shown):
                return
            page.wait_for_timeout(50)
        raise AssertionError("the page never caught up")

    with serving(lambda _: watched.reporter.json()) as site:
        page.goto(site.url())
        yield show


def look(page, name):
    page.evaluate("document.fonts.ready")
    page.screenshot(path=ROOT / "build" / "screenshots" / "web" / f"{name}-{page.size}.png")
    assert page.evaluate(LAYOUT_FAULTS) == []


def open_tab(page, name):
    if page.size == "phone":
        page.get_by_role("button", name=name).click()


def test_a_hand_is_followed_to_the_showdown(page, show):
    table = bot_table([100, 100, 20])
    table.submit(NextHand(GameCall(game="omaha-eight")))
    for seat in range(3):
        table.submit(ev.Deal(seat, (UNKNOWN,) * 4))
    show(table)
    expect(page.locator(".to-act .name")).to_have_text("Cy")
    expect(page.locator(".plate .card.back")).to_have_count(12)

    table.submit(CallRound())
    for cards in ("3h 5d 8s", "Kh", "9s"):
        table.submit(ev.Deal(None, parse_cards(cards)))
        show(table)
        expect(page.locator(".pot")).to_have_text("Pot 6")
        if cards == "9s":
            look(page, "river")
        table.submit(CallRound())
    for seat, cards in enumerate(("Ac 2c Jd Qd", "Kc Kd Th Jh", "9c 9d Qs Qh")):
        table.submit(ev.Show(seat, parse_cards(cards)))
    show(table)
    paid = page.locator(".result > .panel .award")
    expect(paid.locator(".name")).to_have_text(["Ben", "Ann"])
    expect(paid.locator(".hand")).to_have_text(["High: three kings", "Low: 8-5-3-2-A"])
    expect(paid.locator(".won")).to_have_text(["+3", "+3"])
    expect(paid.last.get_by_role("img", name="A of clubs")).to_be_visible()
    expect(page.locator(".beaten .hand")).to_have_text(["High: ace high", "High: three nines"])
    expect(page.locator(".winner > *")).to_have_text(
        ["Ben and Ann split", "Three kings · 8-5-3-2-A"]
    )
    look(page, "showdown")

    open_tab(page, "Hand log")
    expect(page.locator("#log").get_by_text("Cy shows")).to_be_visible()
    look(page, "log")
    open_tab(page, "Evening")
    expect(page.locator(".outcome .net")).to_have_text(["+1", "+1", "−2"])
    expect(page.get_by_text("pays Cy 18.")).to_be_visible()
    look(page, "evening")

    for name, chips in (("Ann", 101), ("Ben", 101), ("Cy", 18)):
        table.submit(CashOut(name, chips))
    table.submit(CloseEvening())
    show(table)
    expect(page.locator("#table")).to_be_hidden()
    look(page, "closed")


def test_side_pots_are_piles_with_who_can_win_each(page, show):
    table = dealt("holdem", [200, 200, 20, 55, 200])
    for button in ("raise_most", "raise_most", "call_round"):
        press(table, button)
    press(table, "enter_cards", "Ah Td 7c")
    show(table)
    expect(page.locator(".pile b")).to_have_text(["100", "140"])
    expect(page.locator(".pile p").last).to_have_text("Ann, Ben, Di and Ed")
    look(page, "piles")


def test_debts_and_ticked_payments(page, show):
    table = cash_out(play_hand(in_debt()), [])
    table.submit(settlement(table.evening).payments[0])
    show(table)
    open_tab(page, "Evening")
    expect(page.locator(".payments .paid")).to_have_text("The cash box pays Ben $44.90.")
    expect(page.get_by_text("Cy owes Ann $3 from before, which is netted in.")).to_be_visible()
    look(page, "debts")


def until(table, steps, street):
    for _ in steps:
        view = table.frame.view
        if view.street == street and sum(bool(seat.bubble) for seat in view.seats) > 2:
            return table
    raise AssertionError(f"nobody bet on {street}")


def test_crowded_tables_fit(page, show):
    stakes = Stakes(ante=2, bring_in=5, small_bet=20, big_bet=40)
    stud = bot_table([659, 472, 542, 372, 917, 457, 300], stakes=stakes)
    list(play(stud, "razz", 2))
    show(until(stud, play(stud, "seven-card-stud", 5, Manner(fold=0.15)), "Fifth street"))
    look(page, "stud")

    full = bot_table([20000] * 12)
    steps = play(full, "holdem", 1, Manner(fold=0, raise_=0.05, shove=0, muck=0))
    show(until(full, steps, "The turn"))
    look(page, "twelve")

    cross = bot_table([200] * 8)
    steps = play(cross, "iron-cross", 1, CALLERS)
    next(_ for _ in steps if sum(c.up for b in cross.frame.view.boards for c in b) == 3)
    show(cross)
    look(page, "cross")

    pots = bot_table([20, 40, 60, 80, 100, 120])
    list(play(pots, "omaha-eight", 3, Manner(fold=0, raise_=1, shove=1, muck=0)))
    show(pots)
    look(page, "side-pots")

    bank = bot_table([200] * 5)
    list(play(bank, "pai-gow-poker", 1))
    show(bank)
    look(page, "bank")


@pytest.mark.parametrize(("key", "seed"), [("oklahoma", 1), ("bidirectional-chowaha", 2)])
def test_a_large_board_fits(page, show, key, seed):
    show(played_by_bots(key, 8, lambda table: len(table.live.agenda) == 1, seed))
    look(page, key)
    show(played_by_bots(key, 8, lambda table: not table.live, seed))
    look(page, f"{key}-result")


def test_provisional_moves_are_dashed_and_a_guess_has_a_question_mark(page, show):
    pretend = holdem()
    show(pretend.table)
    expect(page.get_by_text("Provisional")).to_be_hidden()
    push(pretend, pad_3=4)
    pretend.lay("Js Jd", "muck")
    pretend.wait(3)
    show(pretend.table)
    dashed = "(all) => all.filter((e) => getComputedStyle(e).outlineStyle === 'dashed')"
    names = f"(all) => ({dashed})(all).map((e) => e.querySelector('.name').textContent)"
    assert sorted(page.locator(".plate").evaluate_all(names)) == ["Cy", "Di"]
    expect(page.locator(".provisional .bubble")).to_have_text(re.compile(r"^Raise \d+\?$"))
    expect(page.locator(".provisional .pot")).to_have_text(re.compile(r"^Pot \d+\?$"))
    expect(page.locator(".provisional .prompt")).to_have_text(re.compile(r"^Ann: \d+ to call\?$"))
    expect(page.get_by_text("Provisional")).to_be_visible()
    look(page, "provisional")


def test_a_name_is_text(page, show):
    table = bot_table([100, 100])
    table.submit(Arrive("<b>Zoë</b>", 5, 100))
    show(table)
    expect(page.locator(".plate .name").last).to_have_text("<b>Zoë</b>")
    assert page.locator(".name *").count() == 0


def test_a_lost_table_is_said_to_be_lost_and_is_found_again(page):
    watched = Watched(dealt("holdem", [100, 100, 100]))
    with serving(lambda _: watched.reporter.json()) as site:
        page.goto(site.url())
        expect(page.locator(".pot")).to_have_text("Pot 3")
    expect(page.locator("#warning")).to_contain_text("Out of touch")
    watched.table.submit(ev.Call(2))
    watched.update()
    with closing(Site(lambda _: watched.reporter.json(), site.token, f"127.0.0.1:{site.port}")):
        expect(page.locator(".pot")).to_have_text("Pot 5")
        expect(page.locator("#warning")).to_be_hidden()


def test_the_room_opens_each_table(page, monkeypatch):
    monkeypatch.setattr(feed, "WAIT_MS", None)
    club = Club(partial(fakeredis.FakeRedis, server=fakeredis.FakeServer(), protocol=2))
    for n, game in enumerate(["holdem", "razz", "omaha", "badugi", "omaha-eight"] * 2):
        table = bot_table([200] * (4 + n % 3))
        list(zip(range(14 + n), play(table, game, n), strict=False))
        club.open(f"Table {n + 1}" if n else "Bar & <i>grill</i>?").update(table)
    club.turn()
    club.publishers.pop()
    club.turn(11)
    with serving(partial(board_json, club.listener)) as site:
        page.goto(site.url())
        expect(page.locator(".tile")).to_have_count(10)
        expect(page.locator(".tile").last).to_contain_text("Not heard from")
        look(page, "room")
        page.get_by_text("Bar & <i>grill</i>?").locator("xpath=ancestor::a").click()
        expect(page.locator("h1")).to_have_text(re.compile("hold'em", re.IGNORECASE))
        expect(page.locator(".plate")).to_have_count(4)
        page.locator("header a").click()
        expect(page.locator("h1")).to_have_text("The room")


def test_what_the_table_decides_is_shown(page, show):
    table = seated([40] * 9)
    press(table, "extras", "bounty", "amount", 5)
    press(table, "extras", "rotation", "rotation Hold'em", "rotation_length 0")
    press(table, "next_hand")
    press(table, "late_blinds", "straddle Ivy")
    show(table)
    expect(page.locator(".bubble", has_text="Straddle 4")).to_be_visible()
    look(page, "straddle")

    while table.live:
        press(table, "fold")
    press(table, "bounty")
    show(table)
    expect(page.get_by_text("Seven-deuce! Everyone pays Ivy 5").first).to_be_visible()
    expect(page.get_by_text("Hold'em and Omaha: 8 hands to go.")).to_be_visible()
    look(page, "bounty")

    press(table, "extras", "bomb_pot two")
    press(table, "enter_cards", "Ah Qc 2s Ks 9d 3s")
    show(table)
    expect(page.locator(".boards .card")).to_have_count(6)
    look(page, "two-boards")

    first = table.hand.waiting[0]
    table.submit(ev.Raise(first, table.hand.seats[first].stack))
    press(table, "call")
    while table.hand.round:
        press(table, "fold")
    press(table, "run_twice")
    show(table)
    look(page, "four-boards")


def test_a_tournaments_clock_counts_down_pauses_and_gives_way_to_the_result(page):
    table = out(tournaments.started(9, tournaments.WITH_REBUYS, level=2), "Hal")
    watched = Watched(table)
    with serving(lambda _: watched.reporter.json()) as site:
        page.goto(site.url())
        expect(page.get_by_role("timer")).to_have_text("20:00")
        watched.now += 439.2
        expect(page.get_by_role("timer")).to_have_text("12:41")
        expect(page.locator(".blinds")).to_have_text("50 / 100")
        expect(page.locator(".next")).to_contain_text("100 / 200")
        expect(page.locator(".figure b")).to_have_text(["8", "5,625"])
        expect(page.locator(".prize b")).to_have_text(["$90", "$54", "$36"])
        look(page, "clock")

        table.submit(CallClock(), watched.now)
        watched.update()
        watched.now += 7
        expect(page.locator(".called")).to_have_text("Clock called: 23")
        look(page, "clock-called")

        watched.update(table := three_left())
        table.submit(RunClock(running=False), 130.0)
        watched.update()
        expect(page.locator(".state")).to_have_text("Paused")
        expect(page.get_by_role("timer")).to_have_text("19:30")
        look(page, "clock-paused")

        out(table, "Cy", "Ben", by=("Ann",))
        watched.update()
        expect(page.locator(".winner b")).to_have_text("Ann wins")
        expect(page.locator(".finishes .prize").first).to_have_text("1stAnn$135")
        expect(page.locator(".clock")).to_have_count(0)
        look(page, "clock-result")


def test_the_clock_is_a_strip_above_a_hand_until_it_is_tapped(page, show):
    table = tournaments.started(9, tournaments.WITH_REBUYS)
    tournaments.deal(table)
    show(table)
    expect(page.locator(".strip .time")).to_have_text("20:00")
    expect(page.locator(".pot")).to_have_text("Pot 75")
    look(page, "clock-hand")
    page.locator("#clock").click()
    expect(page.locator(".whole .time")).to_be_visible()
    expect(page.locator(".pot")).to_be_hidden()
    page.locator("#clock").click()
    expect(page.locator(".pot")).to_be_visible()


def test_the_clock_of_a_large_mixed_tournament_fits(page, show):
    mixed = Level(
        minutes=90,
        small_blind=100_000,
        big_blind=200_000,
        small_bet=200_000,
        stud_ante=50_000,
        bring_in=50_000,
        no_limit_small_blind=50_000,
        no_limit_big_blind=100_000,
    )
    table = tournaments.started(100, replace(BIG, levels=(mixed,) * 3, buy_in=1_000_000))
    show(out(table, tournaments.CROWD[40]))
    expect(page.get_by_role("timer")).to_have_text("1:30:00")
    expect(page.locator(".move").first).to_contain_text("table")
    look(page, "clock-crowded")
    table = tournaments.started(9, tournaments.WITH_REBUYS)
    tournaments.go_to(table, "Break", 100.0)
    show(table)
    look(page, "clock-break")
    show(tournaments.entered(5))
    look(page, "clock-entries")


def test_the_seat_draw_is_shown_until_the_clock_starts(page, show):
    show(tournaments.drawn(9))
    expect(page.locator(".seats .prize").nth(2)).to_have_text("3Cy")
    look(page, "clock-draw")
    show(table := tournaments.drawn(100, BIG))
    expect(page.locator(".seats .prize")).to_have_count(100)
    look(page, "clock-draw-crowded")
    table.submit(RunClock(), 100.0)
    show(table)
    expect(page.get_by_role("timer")).to_have_text("20:00")
    show(out(table, *tournaments.CROWD[1:100]))
    expect(page.locator(".winner b")).to_have_text("Ann wins")
    look(page, "clock-result-crowded")


def test_the_rooms_board_has_the_clock_above_its_tables(page, monkeypatch):
    monkeypatch.setattr(feed, "WAIT_MS", None)
    club = Club(partial(fakeredis.FakeRedis, server=fakeredis.FakeServer(), protocol=2))
    director, second, _ = club.open("Table 1"), club.open("Table 2"), club.open("Bar")
    director.update(tournaments.started(18, BIG))
    club.turn()
    with serving(partial(board_json, club.listener)) as site:
        page.goto(site.url())
        expect(page.get_by_role("timer")).to_have_text("20:00")
        director.now += 61
        club.turn()
        expect(page.get_by_role("timer")).to_have_text("18:59")
        look(page, "clock-room")
        second.update(tournaments.started(6))
        club.turn()
        expect(page.get_by_role("timer")).to_have_text(["18:59", "20:00"])
        look(page, "clock-room-two")
