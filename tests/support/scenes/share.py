"""The second screen's page, and the table while the room is out of reach."""

from types import SimpleNamespace

import fakeredis

from tests.support.screen import Screen
from tests.support.seated_table import dealt
from ui.web.address import Token
from ui.web.feed import BEAT_S, Publisher
from ui.web.report import Reporter


def site(host="192.168.100.123"):
    own = Token()

    def url(token=own):
        return host and f"http://{host}:8652/{token.text}/"

    return SimpleNamespace(token=own, url=url)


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


def with_a_namesake():
    """A screen whose table has the name of another in the room."""
    table, redis, now = dealt("baseball", [100] * 5), fakeredis.FakeServer(), [0.0]
    reporter = Reporter("Back room", lambda: table.frame)
    feeds = [Publisher(fakeredis.FakeRedis(server=redis), reporter, lambda: now[0]) for _ in "ab"]
    for now[0] in (0.0, BEAT_S):
        for feed in feeds:
            feed.turn()
    return Screen(table, feed=feeds[0], site=site())


def scene_share_name_in_use():
    return with_a_namesake()


def scene_share_name_in_use_explained():
    return with_a_namesake().open("share")


def scene_share_off():
    return Screen().open("share")


def scene_share_offline():
    return in_a_room(dealt("baseball", [100] * 5))[0]
