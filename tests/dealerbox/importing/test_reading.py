"""Files as clubs really keep them give the same results as a clean one, or are refused."""

import io
import time
import zipfile
from datetime import date
from decimal import Decimal

import pytest

from dealerbox.importing.choices import Question
from dealerbox.money import Currency
from dealerbox.refusal import Refusal
from tests.support.result_files import CLUB, CLUB_NETS, POKERNOW, nets, read, workbook

DOLLARS = Currency("$", 2)
SAME_RESULTS = {
    "clean": CLUB,
    "german": "Pokerrunde, freitags\n\nDatum;Name;Ergebnis\n05.01.2024;Ann;1.225,50 €\n"
    "05.01.2024;Zoë;-1.200,- €\n05.01.2024;Ben;-25,50 €\n;;\n"
    "19.01.2024;Ann;-10\n19.01.2024;Ben;10\n",
    "accountant": 'DATE,Player ,Profit/Loss\n1/5/24,Ann,"$1,225.50"\n1/5/24,Zoë,"($1,200.00)"\n'
    "1/5/24,Ben,$(25.50)\nTotal,,$ -\n1/19/24,Ann,−$10\n1/19/24,Ben,+10\n,Total,0\n",
    "buy-ins": "Name\tDate\tBuy-in ($)\tCash out ($)\tNotes\nAnn\t5 Jan 2024\t20\t1245.5\tlucky\n"
    "Zoë\tJanuary 5, 2024\t1200\t\t\nBen\tFri 5th Jan 2024\t40\t14.5\t\nAnn\t2024/01/19\t20\t10\t\n"
    "Ben\t19-Jan-24\t20\t30\t\nZoë\t19-Jan-24\t\t\till\n\t\t1300\t1300\t\n",
    "rebuys as amounts": "date,player,buy in,rebuys,cash out\n2024-01-05,Ann,20,,1245.5\n"
    "2024-01-05,Zoë,200,1000,0\n2024-01-05,Ben,20,20,14.5\n2024-01-19,Ann,10,0,0\n"
    "2024-01-19,Ben,10,0,20\n",
    "dates written once": "Night,Player,Net\n2024-01-05,Ann,1225.5\n,Cy,\n,Zoë,-1200\n"
    ",Ben,-25.5\n\n2024-01-19\n,Ann,-10\n,Ben,10\n\nStandings\n,Ann,1215.5\n,Ben,-15.5\n",
    "came back": CLUB.replace("Ann,-10.00", "Ann,-30\ndate,player,net\n2024-01-19, ANN ,20"),
    "a stray stop": CLUB.replace("Ben,10.00", "Ben.,1.000E+01"),
    "day counts": CLUB.replace("2024-01-05", "45296").replace("2024-01-19", "45310"),
    "column each": "Friday poker\nWeek,Date,Host,Ann,Zoë,Ben,Total,Snacks\n"
    "1,2024-01-05,Ann,1225.5,-1200,-25.5,0,crisps\n2,2024-01-19,Ben,-10,,10,0,\n"
    "3,2024-01-26,,,,,0,\n,Total,,1215.5,-1200,-15.5,0,\n,Best night,,1225.5,-1200,10,,\n",
    "column each, bare": ";Ann;Zoë;Ben\n5/1/2024;1 225,5;-1200;25,5-\n19/1/2024;-10;-;10\n"
    ";1215,5;-1200;-15,5\n",
    "column each, and beers": "date,Beers,Ann,Zoë,Ben\n2024-01-05,12,1225.5,-1200,-25.5\n"
    "2024-01-19,9,-10,,10\n",
    "row each": "Player,2024-01-05,2024-01-19,Total\nAnn,1225.5,-10,1215.5\nZoë,-1200,x,-1200\n"
    "Ben,-25.5,10,-15.5\nTotal,0,0,0\n",
}


@pytest.mark.parametrize("name", SAME_RESULTS)
def test_each_layout_and_spelling_gives_the_same_results(name):
    assert nets(SAME_RESULTS[name]) == CLUB_NETS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_each_way_of_saving_does_too(encoding, newline):
    data = SAME_RESULTS["german"].replace("\n", newline).encode(encoding)
    assert nets(data) == CLUB_NETS
    assert {each.currency for each in read(data).evenings} == {Currency("€", 2)}


def test_buy_ins_are_kept_and_counted_rebuys_are_worked_out_from_the_net():
    file = rows("Ann,20,0,2,-60", "Ben,20,80,,60", header=f"{BOTH},rebuys,net")
    assert [(r.bought, r.net) for r in read(file).evenings[0].results] == [(60, -60), (20, 60)]


def rows(*lines, header="date,player,net"):
    return "\n".join([header, *(f"2024-01-05,{line}" for line in lines)])


BOTH = "date,player,buy-in,cash-out"


@pytest.mark.parametrize(
    ("file", "words"),
    [
        ("", "It is empty"),
        ("date,player,net\n", "no results under it"),
        ("entry,at,order\nAnn folds,2024-01-05T20:00:00Z,1\n", "It needs the columns"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "CSV and xlsx"),
        (rows("Ann\0,5", *["Ben,-1"] * 50), "neither plain text nor"),
        (b"PK\x03\x04" + bytes(600), "not a sound xlsx"),
        (rows("Ann,5", "Ben,about 5"), "row 3, 'about 5' is not an amount"),
        (rows("Ann,1.5k"), "'1.5k' is not an amount"),
        (rows("Ann,#REF!"), "'#REF!' is not an amount"),
        (rows("Ann,NaN"), "'NaN' is not an amount"),
        (rows("Ann,1e99"), "more than the box can count"),
        (rows("Ann,12,50", "Ben,-12,50"), "more cells in row 2 than headings"),
        (rows('Ann,"12,5"', "Ben,-12.5"), "decimal comma"),
        (rows("Ann,$5", "Ben,-£5"), r"both \$ and £"),
        (rows("Ann,5", ",-7"), "row 3, but no player"),
        (rows("Ann,5", "Ben,-5") + "\n\n,Cy,7", "row 5, but no date"),
        (rows("Ann,5", "Ben,-5") + "\n,Cy,7", "no date in row 4"),
        (rows("Ann,5", "Ben,-5", "Ben,-5"), "row 4 is there twice"),
        (rows("Ann,5", "Ben,-5", "Ann,5", "Ben,-5"), "Every result of 2024-01-05 is there twice"),
        (rows("A" * 25 + ",5"), "at most 24 letters"),
        (rows("the cash box,5"), "cannot be a player"),
        (rows("Ann,20,30", "Ben,20,", header=BOTH), "no cash-out in row 3.* -10, not zero"),
        (rows("Ann,,30", "Ben,20,10", header=BOTH), "no buy-in in row 2"),
        (rows("Ann,20,30,15", header=f"{BOTH},net"), "net is 15, but .* is 10"),
        (rows("Ann,20,0,1", "Ben,20,60,0", header=f"{BOTH},rebuys"), "may be a count"),
        (rows("Ann,5,6", header="date,player,net,net"), "more than one column is headed 'net'"),
        (rows("20,0", "5,15", header="date,Ann,Ben"), "Nobody in it ever loses"),
        (rows("20,30,20,10", header="date,Ann in,Ann out,Ben in,Ben out"), "part of a result"),
        (rows("5,-5", "2O,-20", header="date,Ann,Ben"), r"row 3 \(Ann\), '2O' is not an amount"),
        (rows("5,-2,-3", header="date,Ann,,Ben"), "no heading"),
        ("date,player,net\n5 Jan,Ann,5", "'5 Jan' is not a date"),
        ("date,player,net\n2024-02-30,Ann,5", "'2024-02-30' is not a date"),
        ("date,player,net\n0224-02-03,Ann,5", "is not a date"),
    ],
)
def test_what_cannot_be_trusted_is_refused_with_its_place(file, words):
    with pytest.raises(Refusal, match=words):
        read(file)


def test_a_date_that_could_be_either_way_round_is_asked_about():
    file = "date,player,net\n03/04/2024,Ann,5\n03/04/2024,Ben,-5\n"
    with pytest.raises(Question, match=r"'03/04/2024' in row 2 .* 3 April or 4 March") as asked:
        read(file)
    assert asked.value.topic == "date_order"
    assert list(nets(file, date_order="day-first")) == ["2024-04-03"]
    assert list(nets(file, date_order="month-first")) == ["2024-03-04"]
    assert list(nets(file.replace("03/04", "04/04"))) == ["2024-04-04"]


def test_the_file_itself_settles_the_order_of_its_dates_if_it_can():
    file = "date,Ann,Ben\n03/04/2024,5,-5\n03/25/2024,1,-1\n2024-05-06,2,-2\n"
    expected = ["2024-03-04", "2024-03-25", "2024-05-06"]
    assert list(nets(file)) == list(nets(file, date_order="day-first")) == expected
    with pytest.raises(Question, match="Compare '26/03/2024'"):
        read(file + "26/03/2024,1,-1")


def test_a_point_before_three_digits_is_asked_about():
    file = "date;Ann;Ben\n2024-01-05;1.250;-1.250\n"
    with pytest.raises(Question, match="could mark thousands"):
        read(file)
    assert nets(file, decimal_mark=",")["2024-01-05"]["Ann"] == 1250
    assert nets(file, decimal_mark=".")["2024-01-05"]["Ann"] == Decimal("1.25")
    assert nets(file + "2024-01-12;0,5;-0,5")["2024-01-05"]["Ann"] == 1250
    assert nets(file.replace(".", ","))["2024-01-05"]["Ann"] == 1250


@pytest.mark.parametrize(
    ("amount", "usual", "symbol", "expected"),
    [
        ("5", None, None, Currency("", 2)),
        ("5", DOLLARS, None, DOLLARS),
        ("5", Currency(), None, Currency()),
        ("5.5", Currency(), None, Currency("", 2)),
        ("5", DOLLARS, "£", Currency("£", 2)),
        ("5 EUR", DOLLARS, "£", Currency("€", 2)),
        ("¥500", DOLLARS, None, Currency("¥", 0)),
        ("50 kr", Currency("kr", 0), None, Currency("kr", 0)),
    ],
)
def test_the_currency_is_the_files_then_the_hosts_then_the_boxs(amount, usual, symbol, expected):
    assert read(rows(f"Ann,{amount}"), usual, symbol=symbol).evenings[0].currency == expected


def with_saved_values(data, values):
    """openpyxl saves a formula with no value. A spreadsheet program saves both."""
    rewritten = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(rewritten, "w") as new:
        for name in old.namelist():
            text = old.read(name).decode().replace("<v />", "<v></v>").replace("<v/>", "<v></v>")
            for formula, value in values.items():
                kind = ' t="str"' if value == "" else ""
                text = text.replace(
                    f"><f>{formula}</f><v></v>", f"{kind}><f>{formula}</f><v>{value}</v>"
                )
            new.writestr(name, text)
    return rewritten.getvalue()


def test_a_workbook_with_real_dates_formats_formulas_and_several_sheets():
    def adjust(book):
        book["Draft"].sheet_state = "hidden"
        book["Winter"]["B3"].number_format = "#,##0.00\\ [$€-407];[Red]\\-#,##0.00\\ [$€-407]"

    sheets = {
        "Standings": [["Player", "Net"], ["Ann", 1215.5]],
        "Winter": [
            ["Friday poker"],
            ["Date", "Ann", "Zoë", "Ben", "Cy"],
            [date(2024, 1, 5), 1225.5, -1200, "=-B3-C3", "=T(0)"],
        ],
        "19 Jan 2024": [["Player", "In", "Out"], ["Ann", 20, 10], ["Ben", 20, 30]],
        "Draft": [["Date", "Ann", "Ben"], [date(2024, 2, 2), 1, -1]],
    }
    unsaved = workbook(sheets, adjust)
    with pytest.raises(Refusal, match=r"'Winter', row 3 \(Ben\), 'a formula with no saved value'"):
        read(unsaved)
    data = with_saved_values(unsaved, {"-B3-C3": "-25.499999999999996", "T(0)": ""})
    assert nets(data) == CLUB_NETS
    assert [each.currency.symbol for each in read(data).evenings] == ["€", "€"]
    assert [note.split("'")[1] for note in read(data).notes] == ["Standings", "Draft"]


def test_files_past_the_limits_are_refused_before_they_are_parsed():
    with zipfile.ZipFile(bomb := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(20_000_001))
    with pytest.raises(Refusal, match="20,000,000 bytes when unpacked"):
        read(bomb.getvalue())
    with pytest.raises(Refusal, match="50,000 rows"):
        read(CLUB + "not, even, results\n" * 50_000)
    with pytest.raises(Refusal, match="2,000 columns"):
        read(CLUB + "a," * 2001)
    with pytest.raises(Refusal, match="1,000,000 cells"):
        read(CLUB * 200 + "a," * 1000)
    with pytest.raises(Refusal, match="1,000 players"):
        read(rows(*(f"P{number},1" for number in range(1001))))


@pytest.fixture
def time_zone(monkeypatch):
    def move(zone):
        monkeypatch.setenv("TZ", zone)
        time.tzset()

    move("UTC0")
    yield move
    monkeypatch.undo()
    time.tzset()


def test_a_pokernow_ledger_is_one_evening_with_one_result_for_each_person(time_zone):
    (evening,) = read(POKERNOW, DOLLARS, unit="cents").evenings
    assert (evening.day, evening.currency) == (date(2024, 3, 1), DOLLARS)
    assert {r.name: (r.bought, r.net) for r in evening.results} == {
        "Annie": (40, Decimal("11.5")),
        "Ben": (20, Decimal("-1.5")),
        "cy": (20, -10),
    }
    time_zone("AEDT-11")
    assert list(nets(POKERNOW)) == ["2024-03-02"]


def test_pokernow_amounts_are_never_taken_for_money_unless_the_host_says(time_zone):
    def annie(*usual, **choices):
        (evening,) = read(POKERNOW, *usual, **choices).evenings
        return evening.currency, evening.results[0].net

    with pytest.raises(Question, match="cents or in chips"):
        annie(DOLLARS)
    assert annie() == annie(DOLLARS, unit="chips") == (Currency(), 1150)
    assert annie(unit="chips", symbol="$") == (DOLLARS, 1150)
    assert annie(unit="cents") == (Currency("", 2), Decimal("11.5"))


def test_a_pokernow_table_that_is_kept_from_week_to_week(time_zone):
    later = (
        '"Ben",b1,2024-03-08T20:00:00Z,,500,,900,400\n"A",a1,2024-03-08T20:00:00Z,,500,,100,-400'
    )
    assert nets(POKERNOW + later) == {
        "2024-03-01": {"A": 1150, "Ben": -150, "cy": -1000},
        "2024-03-08": {"A": -400, "Ben": 400},
    }
