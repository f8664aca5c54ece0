"""Every field that a format stored is still read, under its name and with its default."""

import ast
import inspect
from pathlib import Path
from typing import get_args

from dealerbox.storage.journal import AnyEvent, format_1
from tests.stored.fields import NEEDED, listed_fields, stored_fields

FORMAT_1, FORMAT_2 = (Path(__file__).parent / f"format-{number}" for number in (1, 2))

# Fields of format 1 that today's records no longer have as they were, each with the function in
# `dealerbox.storage.journal.format_1` that rewrites it.
REWRITTEN = {}


def assert_still_read(listed, rewritten=()):
    now = stored_fields(listed)
    for field in listed.keys() - rewritten:
        default, kinds = listed[field]
        assert field in now, f"{field} is stored: keep that name, with msgspec's `field(name=...)`"
        assert default in (NEEDED, now[field][0]), field
        assert kinds <= now[field][1], field
    records = {field.partition(".")[0] for field in listed}
    added = [f for f in now.keys() - listed.keys() - set(rewritten) if f.split(".")[0] in records]
    assert [field for field in added if now[field][0] == NEEDED] == []


def test_every_field_of_format_1_is_read_as_it_was_or_is_rewritten_by_the_migration():
    assert set(REWRITTEN.values()) <= {*format_1.BOOKS_REWRITES, *format_1.ENTRIES_REWRITES}
    assert_still_read(listed_fields(FORMAT_1), REWRITTEN)


def test_the_fields_of_format_2_are_exactly_those_that_are_stored_today():
    """Before its release, run `python -m tests.stored.write_format_2`. After it, make format 3."""
    listed = listed_fields(FORMAT_2)
    assert stored_fields(listed) == listed


def test_every_event_spells_its_tag_out():
    """Or else msgspec takes the class's name for it."""
    for event in get_args(AnyEvent):
        (definition,) = ast.parse(inspect.getsource(event)).body
        assert "tag" in [keyword.arg for keyword in definition.keywords], event
