"""`dealerbox replay`: play hand histories through the engine."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from dealerbox.engine import narration, options
from dealerbox.games.house_rules import preset
from dealerbox.hand.options import Betting
from dealerbox.hand.prompts import awaited
from dealerbox.phh import reader
from dealerbox.phh.files import Fields, read_hands
from dealerbox.phh.reply import Reply, as_json, bad_field, refused, reply, with_jackpot_listed
from dealerbox.phh.rulesets import Rulesets
from dealerbox.plain_text import plain
from dealerbox.poker import reasons
from dealerbox.refusal import Refusal
from ui.system.folders import own_catalogue


def replay(
    files: Annotated[list[Path], typer.Argument(help="PHH files, of one hand or many.")],
    rules: Annotated[str, typer.Option(help="A preset to use instead of each hand's own.")] = "",
    json: Annotated[bool, typer.Option("--json", help="One JSON object a hand.")] = False,
) -> None:
    """Play hand histories through the rules, and say what happens and why."""
    if rules:
        preset(rules)  # refuses a wrong name once, and not for each hand
    rulesets, status = Rulesets(own_catalogue(), rules), 0
    with _rare_garbage_collection():
        for name, fields in read_hands(*files):
            text, accepted = _report(name, fields, rulesets, json=json)
            sys.stdout.write(f"{text}\n")
            if not accepted:
                status = 1
    raise typer.Exit(status)


@contextmanager
def _rare_garbage_collection() -> Iterator[None]:
    """A replay makes millions of objects and hardly a cycle, so looking for cycles is wasted."""
    usual = gc.get_threshold()
    gc.set_threshold(50_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def _report(name: str, fields: Fields, rulesets: Rulesets, *, json: bool) -> tuple[str, bool]:
    """What to print for one hand, and whether the rules accepted all of it."""
    try:
        record = reader.read_one_of_many(fields, rulesets)
    except Refusal as refusal:
        if json:
            return as_json(bad_field(fields, str(refusal))), False
        return plain(f"{name}: refused. {refusal}") + "\n", False
    played = reader.replay(record)
    if json:
        return as_json(_reply(record, played)), not played.refused_at
    story = [f"{name}: {record.setup.game.name}", *map(plain, _story(played))]
    return "\n  ".join(story) + "\n", not played.refused_at


def _reply(record: reader.HandHistory, played: reader.Replay) -> Reply:
    hand = played.hand
    told = refused(hand, played.refused_at, played.message) if played.refused_at else reply(hand)
    return with_jackpot_listed(told, hand) if record.lists_jackpot else told


def _story(played: reader.Replay) -> list[str]:
    hand = played.hand
    told = narration.opening_lines(played.played[0].before if played.played else hand)
    for step in played.played:
        told += narration.lines(step.before, step.event, step.after)
    story, asked = [line.text for line in told], options(hand)
    if played.refused_at:
        return [*story, f"Action {played.refused_at} is refused. {played.message}"]
    if not hand.result:
        story.append(f"The record stops here: {awaited(hand, asked)}.")
    if isinstance(asked, Betting) and hand.round and hand.game.limit == "pot" and asked.raise_to:
        story += [f"{line}." for line in reasons.pot_limit_working(hand, hand.round, asked.seat)]
    return story
