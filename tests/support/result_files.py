"""A club's results, and files of them."""

import io
from decimal import Decimal

from dealerbox.importing.choices import Choices
from dealerbox.importing.reading import read_past_evenings

CLUB = """\
date,player,net
2024-01-05,Ann,1225.50
2024-01-05,Zoë,-1200.00
2024-01-05,Ben,-25.50
2024-01-19,Ann,-10.00
2024-01-19,Ben,10.00
"""
CLUB_NETS = {
    "2024-01-05": {"Ann": Decimal("1225.5"), "Zoë": -1200, "Ben": Decimal("-25.5")},
    "2024-01-19": {"Ann": -10, "Ben": 10},
}
# The latest spell is first. Annie was Ann until she sat down again after midnight, Ben is still
# seated, and Cy came back on another device, after a first try that never got a seat.
POKERNOW = """\
player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,net
"Annie",a1,2024-03-02T00:40:00.120Z,2024-03-02T01:30:00.000Z,2000,5150,0,3150
"cy",c2,2024-03-01T21:00:00.000Z,2024-03-01T23:00:00.000Z,1000,0,0,-1000
"Ben",b1,2024-03-01T20:01:00.000Z,,2000,,1850,-150
"Ann",a1,2024-03-01T20:00:00.000Z,2024-03-02T00:39:00.000Z,2000,0,0,-2000
"cy",c1,,2024-03-01T20:30:00.000Z,1000,1000,0,0
"""


def read(file, usual=None, **choices):
    data = file.encode() if isinstance(file, str) else file
    return read_past_evenings(data, Choices(**choices), usual)


def nets(file, usual=None, **choices):
    evenings = read(file, usual, **choices).evenings
    by_day = {str(each.day): {r.name: r.net for r in each.results} for each in evenings}
    assert len(by_day) == len(evenings)
    return by_day


def workbook(sheets, adjust=lambda book: None):
    """The bytes of an xlsx file, from each sheet's rows by its name."""
    from openpyxl import Workbook

    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    adjust(book)
    book.save(saved := io.BytesIO())
    return saved.getvalue()
