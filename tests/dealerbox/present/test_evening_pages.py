"""What the evening's pages show is plain data, which could be sent to any screen."""

import msgspec
import pytest

from dealerbox.evening import CashOut, FundJackpot
from dealerbox.hand import events as ev
from dealerbox.present.pages.evening import (
    buy_in,
    chip_colours,
    chip_count,
    debts,
    house_rules,
    jackpots,
    log_contents,
    move_chips,
    names,
    past_evenings,
    payments,
    player_menu,
    players,
    settle_up,
    stakes,
)
from tests.support.seated_table import dealt, seated


@pytest.mark.parametrize("hand_live", [True, False])
def test_every_page_encodes_as_json(hand_live):
    table = dealt("holdem", [100, 100])
    if not hand_live:
        table.submit(ev.Fold(1))
        table.submit(FundJackpot(10))
    frame = table.frame
    pages = [
        buy_in.buy_in(frame, players.arrival_form(frame, (), "Jo", None)),
        buy_in.rebuys(frame, 50),
        chip_colours.chip_colours(frame),
        chip_count.count_form(frame, "Ann"),
        house_rules.house_rules(frame, 0),
        jackpots.jackpots(frame),
        log_contents.whole_log(table.journal.entries()),
        past_evenings.past_evenings(past_evenings.played_evenings(frame, ())),
        payments.pay_step(frame),
        payments.receipt(frame, "Ann", alone=False),
        debts.debts(frame),
        names.everyone(frame, ()),
        names.name_menu(frame, (), "Ann"),
        move_chips.chip_move(frame, move_chips.MoveForm("Ann")),
        player_menu.player_options(frame, "Ann"),
        players.players(frame, ()),
        settle_up.count_step(frame),
        settle_up.check_step(frame),
        settle_up.gap_menu(frame),
        stakes.stake_sets(frame, None),
        stakes.each_amount(frame),
    ]
    assert len(msgspec.json.decode(msgspec.json.encode(pages))) == len(pages)


@pytest.mark.parametrize("anns_count", [100, 130])
def test_a_receipt_marks_the_payments_to_come_and_nothing_else(anns_count):
    table = seated([100, 100])
    table.submit(CashOut("Ann", anns_count))  # 130 is more than the box holds for her
    table.submit(CashOut("Ben", 100))
    lines = payments.receipt(table.frame, "Ann", alone=False).lines
    marked = [line.text for line in lines if line.to_settle]
    assert marked == ["To settle: The cash box pays Ann 100."]
