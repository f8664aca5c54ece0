"""Tables' reports, to and from one capped Redis stream.

Redis is never the store. Each entry is a whole report and each table repeats its latest, so
whatever Redis loses is made good within a beat. Both ends work on threads of their own.
"""

import logging
import secrets
import threading
import time
from collections.abc import Callable
from typing import Any

import msgspec
from msgspec import Struct
from redis import AuthenticationError, Redis, RedisError, ResponseError
from redis.backoff import NoBackoff
from redis.retry import Retry

from dealerbox.refusal import Refusal
from ui.web.report import Report, Reporter, table_name

STREAM = "dealerbox:feed"
MOST_ENTRIES = 2000
MOST_TABLES = 1000
MOST_REPORT_BYTES = 500_000
LOOK_S = 0.1  # how often a table's latest frame is looked at
BEAT_S = 3.0  # how often a report is repeated
QUIET_S = 10.0  # a table unheard for so long is marked
FORGET_S = 3600.0
RETRY_S = 1.0
TIMEOUT_S = 2.0
WAIT_MS = 500  # for new entries: well within the timeout

log = logging.getLogger(__name__)
_DECODER = msgspec.json.Decoder(Report)


def connect(url: str) -> Redis:
    """A client that has not connected yet, and that never hides a lost connection by retrying."""
    try:
        client = Redis.from_url(
            url,
            protocol=2,
            socket_timeout=TIMEOUT_S,
            socket_connect_timeout=TIMEOUT_S,
            retry=Retry(NoBackoff(), 0),
        )
        client.connection_pool.make_connection()  # only this checks the address's options
    except (ValueError, TypeError, RedisError):
        # The address is not quoted, as it may hold a password.
        raise Refusal("That is not a Redis address. Write it like redis://HOST:6379.") from None
    return client


class _End:
    """One end of the feed. A test calls `turn` instead of starting the thread."""

    def __init__(self, client: Redis, clock: Callable[[], float]) -> None:
        self.trouble = ""
        self.on_trouble: list[Callable[[], object]] = []  # as it comes or goes; on this thread
        self._client, self._clock = client, clock
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="feed", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        """Does not wait, since Redis may be stalled."""
        self._closing.set()

    def turn(self) -> None:
        try:
            self._exchange()
        except AuthenticationError:
            self._note("Redis refuses the password.")
        except ResponseError as error:
            # A long command with no password is taken for an attack, and gets a different error.
            what = "password" if "unauthenticated" in str(error) else f"feed: {error}"
            self._note(f"Redis refuses the {what.partition('.')[0]}.")
        except (RedisError, OSError):
            self._note("Redis cannot be reached.")
        else:
            self._note("")

    def _exchange(self) -> None:
        raise NotImplementedError

    def _note(self, trouble: str) -> None:
        if trouble != self.trouble:
            self.trouble = trouble
            log.warning(trouble or "Redis is back.")
            for listener in self.on_trouble:
                listener()

    def _run(self) -> None:
        pause_s = 0.0
        while not self._closing.wait(pause_s):
            try:
                self.turn()
            except Exception:
                log.exception("The feed carried on after a fault")
                self.trouble = "The feed met a fault."
            pause_s = RETRY_S if self.trouble else LOOK_S
        self._client.close()


class Publisher(_End):
    def __init__(
        self, client: Redis, reporter: Reporter, clock: Callable[[], float] = time.monotonic
    ) -> None:
        super().__init__(client, clock)
        self.reporter = reporter
        self._sender = secrets.token_hex(4)
        self._sent, self._sent_at = b"", 0.0

    def _exchange(self) -> None:
        report, now = self.reporter.json(), self._clock()
        if report != self._sent or self.trouble or now - self._sent_at >= BEAT_S:
            fields = {"table": self.reporter.name, "sender": self._sender, "report": report}
            self._client.xadd(STREAM, fields, maxlen=MOST_ENTRIES)  # type: ignore[arg-type]
            self._sent, self._sent_at = report, now


class Heard(Struct, frozen=True):
    """The latest from one table."""

    report: Report
    at: float
    sender: bytes
    earlier_sender: bytes | None = None
    clash_until: float = 0.0  # two tables are taking turns under this name


class Listener(_End):
    """Keeps every table's latest report. `tables` is replaced whole, so any thread may read it."""

    def __init__(self, client: Redis, clock: Callable[[], float] = time.monotonic) -> None:
        super().__init__(client, clock)
        self.tables: dict[str, Heard] = {}
        self._cursor: str | bytes = ""

    def warning(self, heard: Heard) -> str:
        """Why this report may not be how that table stands."""
        now = self._clock()
        if now < heard.clash_until:
            return "Two tables have this name"
        return "Not heard from" if now - heard.at > QUIET_S else ""

    def _exchange(self) -> None:
        if self.trouble or not self._cursor:
            # A restarted Redis may number its entries lower, if its machine's clock has jumped.
            seconds, _ = self._client.time()
            self._cursor = f"{max(0, int(seconds - QUIET_S)) * 1000}-0"
        streams: Any = self._client.xread({STREAM: self._cursor}, block=WAIT_MS)
        latest: dict[object, dict[bytes, bytes]] = {}
        for _, entries in streams:
            self._cursor = entries[-1][0]
            latest = {(f.get(b"table"), f.get(b"sender")): f for _, f in entries}
        now = self._clock()
        tables = {name: h for name, h in self.tables.items() if now - h.at < FORGET_S}
        for fields in latest.values():
            report, sender = _report(fields.get(b"report", b"")), fields.get(b"sender", b"")
            if report and (report.table in tables or len(tables) < MOST_TABLES):
                tables[report.table] = _heard(tables.get(report.table), report, sender, now)
        self.tables = tables


def _report(data: bytes) -> Report | None:
    """None for another program's entry, or one of a newer format."""
    try:
        report = _DECODER.decode(data) if len(data) <= MOST_REPORT_BYTES else None
        return report if report and report.table == table_name(report.table) else None
    except (ValueError, msgspec.DecodeError, RecursionError, Refusal):
        return None


def _heard(before: Heard | None, report: Report, sender: bytes, now: float) -> Heard:
    """A table that restarts has a new sender too, but then the old one never comes back."""
    if before is None:
        return Heard(report, now, sender)
    if sender == before.sender:
        return Heard(report, now, sender, before.earlier_sender, before.clash_until)
    clash_until = now + QUIET_S if sender == before.earlier_sender else before.clash_until
    return Heard(report, now, sender, before.sender, clash_until)
