"""`dealerbox demo --web`, with no window."""

from types import SimpleNamespace
from urllib.parse import urlsplit

from tests.support.web_tables import fetch_json
from ui.cli.demo import demo


def test_the_demo_can_be_watched(monkeypatch, capsys, home):
    address, streets = [], set()

    def look(_seconds):
        if not address:
            address.append(urlsplit(capsys.readouterr().out.split()[2]))
        streets.add(fetch_json(address[0].port, f"{address[0].path}now")["view"]["street"])

    monkeypatch.setitem(demo.__globals__, "time", SimpleNamespace(sleep=look))
    demo(hands=1, terminal=True, web=True, listen="127.0.0.1:0")
    assert {"Third street", "Fourth street"} <= streets
    assert not (home / "web-token").exists()
