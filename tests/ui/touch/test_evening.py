"""A Mile End evening by touch alone, from an empty journal to the last payment.

Every figure is worked out in the comments. The order of play is clockwise: Ann, Ben, Cy, Di, Zoë.
"""

import re
from collections import Counter
from decimal import Decimal

from dealerbox.evening import ledger
from dealerbox.storage.journal import Journal, read_evenings
from dealerbox.table.table import Table
from tests.support.scenes.evening import Host


def stacks(screen):
    return {seat.name: seat.stack for seat in screen.shell.frame.view.seats}


def call(screen, game):
    return screen.tap("Call a game", game, "Deal")


def count(screen, name, white, red, blue):
    screen.tap(name).type(white).tap("red").type(red).tap("blue").type(blue)
    return screen.check_layout().tap("OK")


def test_a_mile_end_evening(tmp_path):
    path = tmp_path / "journal.db"
    screen = Host(Table(Journal(path)))
    screen.tap("Seat the players", "Mile End")
    for name, way in (("Ann", "Cash"), ("Ben", "Cash"), ("Cy", "Owed"), ("Di", "Cash")):
        screen.tap("New player…").write(name).tap("OK")
        assert {"20 white", "16 red", "5 blue"} <= set(screen.texts)
        screen.tap(f"{way} $20")
    screen.tap("Ann", "Make host")
    screen.tap("Menu", "Jackpots", "Put cash in…").type(5).tap("OK", "Menu", "Players")
    assert screen.shows("The cash box should hold $65")  # three paid $20, and the jackpot

    # Ann deals. Antes 0.40, and three put in 0.40 each: Ben wins 1.60.
    call(screen, "Seven-card stud").tap_seat("Cy")
    screen.tap("Pot $0.40", "Call $0.40", "Fold", "Call $0.40")
    screen.tap(*["Checked round"] * 4).tap_seat("Ben")
    assert stacks(screen) == {"Ann": "$19.90", "Ben": "$21.10", "Cy": "$19.50", "Di": "$19.50"}

    # Ben misdeals. Nothing is lost, and he deals the same game again.
    call(screen, "Hold'em").tap("Fix", "Misdeal")
    screen.tap("Deal again")
    assert screen.shows("Ben shuffles and deals.")
    assert stacks(screen) == {"Ann": "$19.90", "Ben": "$21.10", "Cy": "$19.50", "Di": "$19.50"}

    # A wrong tap folds Ann. Then four play for 0.20.
    screen.tap("Next hand", "Fold")
    assert screen.find("Undo").detail == "Ann folds"
    screen.tap("Undo", "Call $0.20", "All called")
    assert screen.shows("Pot $0.80")

    # Zoë arrives in the middle of the hand.
    screen.tap("Menu", "Players", "New player…").write("Zoe").tap("ë", "OK", "Cash $20")
    assert screen.shows("in from the next hand")
    screen.tap("To the table")

    # Here the most that anyone may put in is the pot as it stands: 0.80, and then 1.60.
    screen.tap("Pot $0.80", "Pot $1.60", "Fold", "Fold")

    screen.table.journal.close()  # the power goes
    screen = Host(Table(Journal(path)))
    assert screen.shows("Pot $3.20")
    assert screen.shows("Cy: $0.80 to call")
    screen.tap("Call $0.80", "Checked round", "Checked round").tap_seat("Di")
    # Cy and Di each put in 1.80 and the other two 0.20: Di wins 4.
    assert stacks(screen) == {
        "Ann": "$19.70",
        "Ben": "$20.90",
        "Cy": "$17.70",
        "Di": "$21.70",
        "Zoë": "$20",
    }

    # Cy deals. Antes 0.50, and three put in 0.50 each. Cy's rebuy waits for the hand to end.
    call(screen, "Five-card draw").tap("Pot $0.50", "Call $0.50", "Fold", "Fold", "Call $0.50")
    screen.tap("Menu", "Rebuy", "Cy, owed")
    assert stacks(screen)["Cy"] == "$17.10"
    # Zoë bets 2 and Cy calls, so her natural straight flush wins 6, and the jackpot of 5.
    screen.tap("3", "Pat", "1", "Check", "Pot $2", "Call $2", "Fold")
    screen.tap("Show").pick("5h 6h 7h 8h 9h").tap("Muck", "Pay jackpot $5")
    assert stacks(screen) == {
        "Ann": "$19.60",
        "Ben": "$20.80",
        "Cy": "$35.10",
        "Di": "$21.10",
        "Zoë": "$23.40",
    }

    # Five play for 0.20. Ann takes 0.50 for high and Ben 0.50 for low.
    call(screen, "Omaha eight or better").tap("All called", *["Checked round"] * 3)
    screen.tap_seat("Ann").tap_seat("Ben")

    screen.tap("Menu", "Settle up")
    count(screen, "Ann", 19, 16, 5)  # 1.90 + 8 + 10 = 19.90
    count(screen, "Ben", 21, 18, 5)  # 2.10 + 9 + 10 = 21.10
    count(screen, "Cy", 26, 26, 9)  # 2.60 + 13 + 18 = 33.60, where 34.90 is expected
    count(screen, "Di", 19, 18, 5)  # 1.90 + 9 + 10 = 20.90
    count(screen, "Zoë", 22, 18, 6)  # 2.20 + 9 + 12 = 23.20
    screen.tap("Check the bank").check_layout()
    assert screen.shows("Cy: $33.60, $1.30 short.")
    assert screen.shows("white: 120 went out, 107 came back.")
    assert screen.shows("$1.30 is 13 white chips: look on the floor")

    # They were on the floor. But the cash, 4 x 20 + 5 = 85, is 1.30 short too.
    screen.tap("1 Count", "Cy", "Del", "Del").type(39).tap("OK", "Check the bank")
    assert screen.shows("The chips are right. Count the cash.")
    screen.tap("Count the cash…").type("83.70").tap("OK")
    assert screen.shows("$1.30 is missing from the bank.")
    screen.tap("3 Pay", "Close the evening")
    assert screen.toast == "The count is off by $1.30. Choose who bears it."
    screen.tap("2 Check", "Who bears it?", "Share it equally", "Who pays whom").check_layout()

    # Each bears 0.26. Cy owes for 40 in chips, and Zoë has the jackpot to come.
    payments = [name for name in screen.buttons if " pays " in name]
    moved = Counter()
    for payment in payments:
        payer, payee, amount = re.fullmatch(r"(.+) pays (.+) \$(.+)", payment).groups()
        moved[payer] -= Decimal(amount)
        moved[payee] += Decimal(amount)
    assert {name: str(amount) for name, amount in moved.items()} == {
        "Ann": "19.64",
        "Ben": "20.84",
        "Cy": "-5.36",
        "Di": "20.64",
        "Zoë": "27.94",
        "The cash box": "-83.70",
    }
    assert len(payments) == 5  # six sides, and no smaller group that sums to nothing
    screen.tap(*reversed(payments), "Close the evening", "Receipts", "Zoë")
    assert screen.shows("Zoë is up $7.94 after 2 hands.")
    assert screen.shows("Nothing is left to pay.")

    screen.table.journal.close()
    (stored,) = read_evenings(path)
    evening, balances = stored.evening, Counter()
    for entry in ledger(evening):
        assert sum(line.amount for line in entry.lines) == 0
        for line in entry.lines:
            account = "gaps" if line.account in ("chip_gap", "cash_gap", "borne") else line.account
            balances[account, line.name] += line.amount
    assert not any(balances.values())
    assert (evening.closed, evening.hands, evening.cash_in_box) == (True, 4, 0)
    # They add up to the jackpot of 5, less the 1.30 that went missing.
    nets = {guest.name: guest.net for guest in evening.guests}
    assert nets == {"Ann": -36, "Ben": 84, "Cy": -536, "Di": 64, "Zoë": 794}
