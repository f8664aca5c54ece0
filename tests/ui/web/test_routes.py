"""The page's routes, over a real socket on loopback."""

import json
import re
import socket
import stat
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from dealerbox.bots import Manner
from dealerbox.hand import events as ev
from dealerbox.refusal import Refusal
from tests.support.outside import ROOT
from tests.support.seated_table import dealt
from tests.support.web_tables import (
    Viewer,
    Watched,
    ask,
    bot_table,
    fetch,
    fetch_json,
    play,
    serving,
)
from ui.app.assembly import assembled
from ui.app.sharing import Sharing, share
from ui.web import address, routes
from ui.web.address import Token, best_address, host_and_port

ROUTES = ("", "now", "events", "page.js", "page.css", "Roboto-Bold.ttf")


@pytest.fixture(scope="module")
def watched():
    return Watched(dealt("holdem", [100, 100, 100]))


@pytest.fixture(scope="module")
def site(watched):
    with serving(lambda _: watched.reporter.json()) as site:
        yield site


def test_a_request_without_the_token_gets_nothing(site):
    right = site.token.text
    nothing = b"HTTP/1.1 404 Not Found\r\ncontent-length: 0\r\nconnection: close\r\n\r\n"
    for prefix in ("", "/", f"/{right[:-1]}", f"/{right}x", f"/{Token().text}", "/%C3%A9"):
        for route in ROUTES:
            assert fetch(site.port, f"{prefix}/{route}").lower() == nothing.lower()
    assert fetch(site.port, "/now", "POST").lower() == nothing.lower()


def test_no_route_takes_anything_but_get(site):
    for route in ROUTES:
        for method in ("POST", "PUT", "PATCH", "DELETE"):
            assert b" 405 " in fetch(site.port, f"/{site.token.text}/{route}", method)


def test_only_the_pages_own_files_are_served(site):
    assert b"<title>dealerbox</title>" in fetch(site.port, f"/{site.token.text}/")
    for route in ("../routes.py", "routes.py", "assets/page.js"):
        assert b" 404 " in fetch(site.port, f"/{site.token.text}/{route}")


def test_an_address_typed_without_its_last_slash_works(site):
    assert f"location: /{site.token.text}/".encode() in fetch(site.port, f"/{site.token.text}")


def test_the_page_writes_no_markup_and_names_no_other_host():
    for path in (Path(routes.__file__).parent / "assets").iterdir():
        text = path.read_text(encoding="utf-8").replace("http://www.w3.org/2000/svg", "")
        assert not re.search(r"innerHTML|outerHTML|AdjacentHTML|document\.write|https?:", text)


def test_now_is_the_tables_report(site):
    report = fetch_json(site.port, f"/{site.token.text}/now")
    assert (report["format"], report["table"], report["view"]["pot"]) == (1, "Kitchen", "3")
    assert set(report) == {"format", "table", "view", "evening"}


def test_the_manual_names_every_field():
    def fields(value):
        if isinstance(value, dict):
            return set(value).union(*map(fields, value.values()))
        return set().union(*map(fields, value)) if isinstance(value, list) else set()

    table = bot_table()
    list(play(table, "holdem", 1, Manner(fold=0, muck=0)))
    report = json.loads(Watched(table).reporter.json())
    manual = (ROOT / "docs" / "second-screen.md").read_text(encoding="utf-8")
    assert "awards" in fields(report)
    assert fields(report) <= set(re.findall(r'(?<=[`."])\w+(?=[`."])', manual))


def test_the_evening_says_who_is_up_and_who_pays():
    watched = Watched(dealt("holdem", [100, 100, 100]))
    watched.table.submit(ev.Fold(2))
    watched.table.submit(ev.Fold(0))  # Ann's small blind goes to Ben
    watched.update()
    with serving(lambda _: watched.reporter.json()) as site:
        evening = fetch_json(site.port, f"/{site.token.text}/now")["evening"]
    assert [(p["name"], p["net"]) for p in evening["players"]] == [
        ("Ben", "+1"),
        ("Cy", "0"),
        ("Ann", "−1"),
    ]
    assert "The cash box pays Ben 101." in evening["payments"]


def test_a_new_token_ends_the_streams_of_the_old_one(watched):
    with serving(lambda _: watched.reporter.json()) as site:
        old = site.token.text
        with closing(Viewer(site.port, f"/{old}/events")) as viewer:
            assert viewer.next()
            site.token.renew()
            assert viewer.next() is None
        assert b" 404 " in fetch(site.port, f"/{old}/now")
        assert b" 200 " in fetch(site.port, f"/{site.token.text}/now")


def test_a_stalled_viewer_holds_nobody_up_and_then_skips_to_the_latest(monkeypatch):
    monkeypatch.setattr(routes, "POLL_S", 0.001)
    state = [b'{"n": -1}']
    with serving(lambda _: state[0]) as site, ExitStack() as stack:
        path = f"/{site.token.text}/events"
        stalled, awake = (stack.enter_context(closing(Viewer(site.port, path))) for _ in range(2))
        ask(site.port, path).close()  # and one who has vanished
        assert stalled.next() == awake.next() == {"n": -1}
        for n in range(40):
            state[0] = b'{"n": %d, "filling": "%s"}' % (n, b"x" * 100_000)
            assert awake.next()["n"] == n
        missed = list(iter(lambda: stalled.next()["n"], 39))
        assert len(missed) < 20


def test_viewers_past_the_limit_are_turned_away(watched, monkeypatch):
    monkeypatch.setattr("ui.web.server.MOST_CONNECTIONS", 2)
    with serving(lambda table: watched.reporter.json()) as site:
        path = f"/{site.token.text}/"
        with closing(Viewer(site.port, path + "events")) as viewer:
            assert viewer.next()["table"] == "Kitchen"
            assert fetch(site.port, path + "now").startswith(b"HTTP/1.1 503")


def test_it_is_off_unless_asked_for(home):
    with assembled(Sharing()) as assembly:
        assert (assembly.site, assembly.feed) == (None, None)
    assert not (home / "web-token").exists()


def test_the_address_outlasts_a_restart(home):
    tokens = []
    for _ in range(2):
        with assembled(Sharing(web=True, listen="127.0.0.1:0")) as assembly:
            site = assembly.site
            assert site.url() == f"http://127.0.0.1:{site.port}/{site.token.text}/"
            assert fetch_json(site.port, f"/{site.token.text}/now")["view"]["phase"] == "between"
            tokens.append(site.token.text)
    assert tokens[0] == tokens[1]
    assert stat.S_IMODE((home / "web-token").stat().st_mode) == 0o600


@pytest.mark.parametrize("content", [b"", b"short\n", b"\xff\xfe"])
def test_a_spoiled_token_file_gives_a_new_token(tmp_path, content):
    (tmp_path / "token").write_bytes(content)
    assert len(Token(tmp_path / "token").text) == 14


def test_a_busy_port_is_refused_in_a_sentence(site, watched):
    asked = Sharing(web=True, listen=f"127.0.0.1:{site.port}")
    with pytest.raises(Refusal, match=r"Address already in use\. Choose another with --listen"):
        share(asked, lambda: watched.frame, ExitStack())


def test_the_missing_extra_is_named(monkeypatch, watched):
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    with pytest.raises(Refusal, match=r"`web` extra \(uvicorn not found\).*pip install"):
        share(Sharing(web=True), lambda: watched.frame, ExitStack())


def test_places_to_listen():
    assert host_and_port("8000") == host_and_port(":8000") == ("0.0.0.0", 8000)
    assert host_and_port("127.0.0.1:8000") == ("127.0.0.1", 8000)
    for wrong in ("", "http://pi:80", "70000", "pi"):
        with pytest.raises(Refusal, match="no place to listen"):
            host_and_port(wrong)


def test_the_address_for_phones_is_wifi_then_cable():
    cable = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "br0": "10.0.0.1", "eth0": "192.168.1.9"}
    assert best_address(cable | {"wlan0": "192.168.4.2"}) == "192.168.4.2"
    assert best_address(cable | {"wlan0": ""}) == "192.168.1.9"
    assert best_address(cable | {"wlan0": "169.254.3.3"}) == "192.168.1.9"
    assert best_address({"lo": "127.0.0.1", "wlan0": ""}) == ""


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the machine's name is used")
def test_the_address_is_asked_of_the_kernel_and_not_the_network(monkeypatch):
    for call in ("connect", "sendto", "send"):
        monkeypatch.setattr(socket.socket, call, lambda *_: pytest.fail("it used the network"))
    monkeypatch.setattr(address, "best_address", dict)
    assert address.own_address()["lo"] == "127.0.0.1"
