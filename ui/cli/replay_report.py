"""What `dealerbox replay` prints for one hand: its story in words, or a line of JSON."""

from dealerbox.engine import narration, options
from dealerbox.games.catalogue import Catalogue
from dealerbox.hand.options import Betting
from dealerbox.hand.prompts import awaited
from dealerbox.phh import reader
from dealerbox.phh.files import Fields
from dealerbox.phh.reply import as_json, bad_field, refused, reply
from dealerbox.plain_text import plain
from dealerbox.poker import reasons
from dealerbox.refusal import Refusal


def replay_and_print(
    name: str, fields: Fields, catalogue: Catalogue, rules: str, *, json: bool
) -> bool:
    """Returns whether the rules accepted the whole hand."""
    try:
        record = reader.read_record(fields, catalogue, rules)
    except Refusal as refusal:
        told = plain(f"{name}: refused. {refusal}") + "\n"
        print(as_json(bad_field(fields, str(refusal))) if json else told)
        return False
    played = reader.replay(record)
    if not json:
        print(
            f"{name}: {record.setup.game.name}", *map(plain, _story(played)), sep="\n  ", end="\n\n"
        )
    elif played.refused_at:
        print(as_json(refused(played.hand, played.refused_at, played.message)))
    else:
        print(as_json(reply(played.hand)))
    return not played.refused_at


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
