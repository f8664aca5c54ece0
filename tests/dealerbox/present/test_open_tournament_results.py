"""An entry is not shown as lost while its owner is still in the tournament."""

from dealerbox.evening import receipt
from dealerbox.present.pages.evening.past_evenings import (
    evening_result,
    past_evenings,
    played_evenings,
)
from dealerbox.storage.journal import Journal, read_evenings
from dealerbox.tournament.events import KnockOut
from tests.support.tournaments import started
from ui.web.report import evening_summary


def test_only_those_who_are_out_have_a_result_until_it_is_over(tmp_path):
    table = started(4, journal=Journal(tmp_path / "journal.db"))
    table.submit(KnockOut("Di"))

    def played():
        return played_evenings(table.frame, read_evenings(tmp_path / "journal.db"))

    past = past_evenings(played())
    so_far = {"Ann": 0, "Ben": 0, "Cy": 0, "Di": -2000}
    assert {row.name: row.net.amount for row in past.standings} == so_far
    assert {row.name: row.running[-1] for row in past.standings} == so_far
    assert {row.name: row.net.amount for row in evening_result(played()[0]).guests} == so_far
    assert [each.trend for each in evening_summary(table.evening).players].count("down") == 1
    assert "no result from it yet" in past.warning
    lines = [line.text for line in receipt(table.evening, "Ann")]
    assert "Ann is even, apart from the tournament." in lines

    table.submit(KnockOut("Cy"))
    table.submit(KnockOut("Ben"))
    past = past_evenings(played())
    assert [row.net.amount for row in past.standings] == [2000, 400, -400, -2000]
    assert not past.warning
    table.journal.close()
