"""The second screen's page, and the table while the room is out of reach."""

from types import SimpleNamespace

import fakeredis

from tests.support.screen import Screen
from tests.support.seated_table import dealt
from ui.web.address import Token
from ui.web.feed import Publisher
from ui.web.report import Reporter


def site(host="192.168.100.123"):
    token = Token()
    return SimpleNamespace(token=token, url=lambda: host and f"http://{host}:8652/{token.text}/")


def in_a_room(table, **parts):
    """A screen, its publisher, and a Redis that is down."""
    redis = fakeredis.FakeServer()
    redis.connected = False
    client = fakeredis.FakeRedis(server=redis, retry=None)
    feed = Publisher(client, Reporter("Back room", lambda: table.frame))
    feed.turn()
    return Screen(table, feed=feed, **parts), feed, redis


def scene_share():
    return in_a_room(dealt("holdem", [100] * 3), site=site())[0].open("share")


def scene_share_off():
    return Screen().open("share")


def scene_share_offline():
    return in_a_room(dealt("baseball", [100] * 5))[0]
