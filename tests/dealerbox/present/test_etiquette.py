"""The etiquette that each mix of sensors asks for."""

from itertools import product

import pytest

from dealerbox.evening import SetColours
from dealerbox.present.pages.etiquette import etiquette
from hw_mocks.people import props
from tests.support.seated_table import seated

FULL = ("public", "seat-1", "seat-2", "board", "board-2", "muck", "pad-1", "pad-2")


def frame_with(chips):
    table = seated([100, 100])
    table.submit(SetColours(props.colours(chips)))
    return table.frame


def routes(zones):
    return [c.route for c in etiquette(frame_with((1,)), zones, buttons=False).captions]


@pytest.mark.parametrize("zones", [(), ("tray",)])
def test_touch_alone_has_none(zones):
    assert etiquette(frame_with((1,)), zones, buttons=False) is None


def test_the_full_layout():
    assert routes(FULL) == [
        ("deck", "reader", "seat"),
        ("deck", "board"),
        ("pad", "pot"),
        ("seat", "muck"),
        ("seat", "reader"),
    ]


def test_one_reader_takes_the_board_too():
    assert ("reader", "board") in routes(("public",))


@pytest.mark.parametrize(
    ("chips", "buttons", "presses"),
    [((1, 5), True, True), ((1,), True, False), ((1, 5), False, False)],
)
def test_only_several_colours_need_the_button(chips, buttons, presses):
    captions = etiquette(frame_with(chips), FULL, buttons=buttons).captions
    assert any("Press" in caption.text for caption in captions) == presses


def test_no_mix_is_told_to_use_a_sensor_that_it_lacks():
    frame = frame_with((1, 5))
    words = {"public": "reader", "muck": "muck", "pad-1": " pad"}
    for *has, buttons in list(product((False, True), repeat=6))[1:]:
        zones = [
            zone for zone, there in zip((*words, "seat-1", "board"), has, strict=True) if there
        ]
        captions = etiquette(frame, zones, buttons=buttons).captions
        text = " ".join(caption.text for caption in captions)
        assert 3 <= len(captions) <= 5
        assert ("Press" in text) == buttons
        assert "antenna" not in text or "seat-1" in zones or "board" in zones
        for zone, word in words.items():
            assert (word in text) == (zone in zones), text
