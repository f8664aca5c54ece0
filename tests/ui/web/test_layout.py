"""Every read-only page at four sizes, with long names. Screenshots go to build/screenshots/web."""

import json
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support import web_scenes
from tests.support.outside import ROOT
from tests.support.web_scenes import LONG_NAMES, SCENES, report_of, with_long_names
from tests.support.web_tables import serving
from ui.web import routes

TV = (1920, 1080)
SIZES = [(360, 640), (390, 844), (844, 390), TV]
LEAST_PX = {"phone": 10, "tv": 12}
FAULTS = (ROOT / "tests" / "support" / "page_faults.js").read_text()
IN_THE_DEFAULT_RUN = ("split-pots", "pai-gow", "chances-of-nine", "clock-above-a-hand")


@pytest.fixture(scope="module")
def screen(browser):
    """A page, with `show` to have a report sent to it, and `site` which sends it."""
    served = [b'{"tables":[],"warning":""}']

    def show(report, size=TV):
        served[0] = with_long_names(report)
        resize(size)
        page.evaluate("turns = 0; document.body.dataset.tab = 'table'")
        for _ in range(600):
            if page.evaluate(is_drawn, served[0].decode()):
                return page.evaluate("document.fonts.ready.then(redraw)")
            page.wait_for_timeout(20)
        raise AssertionError("the page never caught up")

    def resize(size):
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.evaluate("redraw()")

    is_drawn = "(json) => JSON.stringify(latest) === JSON.stringify(JSON.parse(json))"
    with (
        pytest.MonkeyPatch.context() as patch,
        serving(lambda _: served[0]) as site,
        closing(browser.new_page()) as page,
    ):
        patch.setattr(routes, "POLL_S", 0.02)
        patch.setattr(routes, "POLLS_PER_HEARTBEAT", 200)
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        page.clock.install()
        page.goto(site.url())
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)  # so that no list turns unasked
        page.show, page.resize, page.site = show, resize, site
        yield page
        assert not errors


def faults(page, size):
    kind = "tv" if size == TV else "phone"
    return page.evaluate(FAULTS, {"mayScroll": kind == "phone", "leastPx": LEAST_PX[kind]})


@pytest.mark.parametrize(
    "name",
    [n if n in IN_THE_DEFAULT_RUN else pytest.param(n, marks=pytest.mark.long) for n in SCENES],
)
def test_nothing_is_tiny_cut_off_or_overprinted(screen, name, request):
    screen.show(SCENES[name]())
    found = []
    for size in SIZES:
        screen.resize(size)
        has_tabs = screen.locator("nav").is_visible()
        for tab in ("evening", "log", "table") if has_tabs else ("table",):
            screen.evaluate("(tab) => document.querySelector(`nav [data-tab=${tab}]`).click()", tab)
            found += [f"{size} {tab}: {fault}" for fault in faults(screen, size)]
            if request.config.getoption("markexpr") != "not long":
                file = f"{name}-{tab}-{size[0]}x{size[1]}.png"
                screen.screenshot(path=ROOT / "build" / "screenshots" / "web" / file)
    assert found == []


def test_a_fault_would_be_found(screen):
    screen.show(SCENES["between-hands"]())
    screen.evaluate("""() => {
      const [tiny, cut, moved] = document.querySelectorAll(".plate .name");
      tiny.style.fontSize = "5px";
      Object.assign(cut.style, { whiteSpace: "nowrap", overflow: "hidden" });
      moved.style.transform = "translateX(5em)";
    }""")
    assert set(faults(screen, TV)) >= {
        f"{LONG_NAMES[0]} is 5.0 px",
        f"{LONG_NAMES[1]} is cut off at the side",
        f"{LONG_NAMES[2]} overprints 2,000",
    }


def on_every_page(page, selector):
    """The text of all that comes into sight, while the lists turn once through their pages."""
    seen = set()
    while new := set(page.locator(f"{selector}:visible").all_text_contents()) - seen:
        assert faults(page, TV) == []
        seen |= new
        page.evaluate("events.dispatchEvent(new Event('beat'))")  # the server's time has not run
        page.clock.fast_forward(8000)
    return seen


def test_the_main_pot_of_six_comes_first_with_what_each_won_in_all(screen):
    table = web_scenes.split_pots()
    assert [len(pot.awards) > 1 for pot in table.hand.result.pots] == [True] * 6
    screen.show(report_of(table))
    expect(screen.locator(".result .panel h2").first).to_have_text("Main pot 140")
    won = [f"{LONG_NAMES[n]} {chips}" for n, chips in enumerate(table.hand.result.won) if chips]
    expect(screen.locator(".totals")).to_have_text(f"In all: {', '.join(won)}.")
    assert screen.locator(".side-pot:visible").count() == 5


def test_twelve_payments_are_shown_before_the_evening_is_closed_and_then_that_all_is_paid(screen):
    screen.show(SCENES["payments"]())
    assert len(on_every_page(screen, ".payments p")) == 12
    expect(screen.locator(".payments h3")).to_have_text("If it ended now")
    screen.show(SCENES["all-paid"]())
    expect(screen.locator(".payments h3")).to_have_text("All paid")


def test_twenty_tiles_fit_and_a_hundred_take_turns(screen):
    screen.show(SCENES["room"]())
    assert (screen.locator(".tile:visible").count(), faults(screen, TV)) == (20, [])
    screen.show(SCENES["room-of-100"]())
    screen.locator(".turner").click()
    expect(screen.locator(".turner")).to_contain_text("Page 2 of")
    assert len(on_every_page(screen, ".tile h2")) == 100


def test_each_tabled_hand_has_its_chance(screen):
    """Of the 990 ways for two cards to come, treys counts 536 for the first hand."""
    screen.show(SCENES["chances"]())
    expect(screen.locator(".chance")).to_have_text(["54%", "46%"])
    expect(screen.locator(".chance.ahead")).to_have_text("54%")
    expect(screen.get_by_text("Chances of winning the pot")).to_be_visible()


@pytest.mark.parametrize(
    ("win", "exact", "text"),
    [(0, True, "0%"), (0, False, "<1%"), (0.4, True, "<1%"), (99.6, True, ">99%")],
)
def test_only_a_certainty_is_shown_as_one(screen, win, exact, text):
    assert screen.evaluate("([win, exact]) => percent(win, exact)", [win, exact]) == text


def test_the_page_has_the_last_orbit_and_the_wild_card_to_come_and_never_says_tap(screen):
    for scene, words in (
        ("between-hands", "Last orbit: 9 hands to go."),
        ("holdem", "Last orbit: 9 hands to go."),
        ("iron-cross", "The rank of the centre card is wild"),
        ("three-card-stakes", "Place your stakes"),
    ):
        screen.show(SCENES[scene]())
        expect(screen.locator("#table").get_by_text(words)).to_be_visible()
        assert "tap" not in screen.locator("body").inner_text().lower()


def test_a_report_of_an_older_release_is_still_drawn(screen):
    def without_new_fields(part):
        new = {"chances", "onlooker", "totals", "chairs", "all_paid", "last_orbit"}
        return {field: value for field, value in part.items() if field not in new}

    old = json.loads(SCENES["side-pots"](), object_hook=without_new_fields)
    screen.show(web_scenes.through_the_feed(json.dumps(old)))
    expect(screen.locator(".pile")).to_have_count(8)


def test_after_a_new_address_the_old_page_says_so_and_shows_no_more(screen):
    screen.show(SCENES["between-hands"]())
    screen.site.token.renew()
    expect(screen.get_by_text("This address has been changed")).to_be_visible()
    assert LONG_NAMES[0] not in screen.content()
    expect(screen.locator("#warning")).to_be_hidden()
    screen.goto(screen.site.url())
    expect(screen.locator(".plate")).to_have_count(9)
