"""Format 1 gave a progressive jackpot a seat. These functions take it out of stored JSON, in place.

In a set-up it was the last player but one, in chair 0, just before the bank. So it had a place in
every list of a result, its side bets were awards to that seat, and the bank's seat was one higher
than it is now. Exported hand histories of that time hold the same records.
"""

from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]


def rewrite_books(books: Json) -> None:
    if live := books.get("live"):
        rewrite_setup(live["begin"]["setup"])


def rewrite_entries(entries: list[Json]) -> None:
    """An event does not say which hand it is in, and after an undo that may not be the last begun.

    So this follows the steps that stand, as `StepStack` does, noting for each the jackpot's seat in
    the hand that it leaves on the table.
    """
    standing: list[int | None] = []
    done: list[tuple[int, list[int | None]]] = []  # how many steps each added, and those it dropped
    for entry in entries:
        if entry.get("undo"):
            # Only entries that were salvaged from mid-evening can undo one that is not here.
            added, dropped = done.pop() if done else (0, [])
            standing[len(standing) - added :] = dropped
            continue
        steps, kept = entry.get("steps", []), max(0, len(standing) - entry.get("drops", 0))
        done.append((len(steps), standing[kept:]))
        del standing[kept:]
        for step in steps:
            standing.append(_rewrite_step(step, standing[-1] if standing else None))


def rewrite_setup(setup: Json) -> int | None:
    """Returns the seat that the jackpot had, or None if it had none."""
    players = setup["players"]
    if len(players) < 3 or players[-2]["chair"] != 0:
        return None
    if held := players.pop(-2)["stack"]:
        setup["jackpot"] = held
    return len(players) - 1


def rewrite_seat(record: Json, jackpot: int) -> None:
    """For a move, an award or a holding. The bank moves down into the jackpot's place."""
    if record.get("seat") == jackpot + 1:
        record["seat"] = jackpot


def _rewrite_step(step: Json, jackpot: int | None) -> int | None:
    for event in step["events"]:
        if event["type"] == "Begin":
            jackpot = rewrite_setup(event["setup"])
        elif jackpot is not None and event["type"] == "End":
            _rewrite_result(event["result"], jackpot)
        elif jackpot is not None:
            rewrite_seat(event, jackpot)
    return jackpot


def _rewrite_result(result: Json, jackpot: int) -> None:
    if gain := result["net"].pop(jackpot):
        result["jackpot"] = gain
    del result["won"][jackpot]
    if "stakes" in result:
        del result["stakes"][jackpot]
    for holding in result.get("holdings", []):
        rewrite_seat(holding, jackpot)
    for pot in result.get("pots", []):
        player = pot["seats"][0]
        pot["seats"] = [player, jackpot]  # which is the bank's seat now
        for award in pot["awards"]:
            if award["seat"] == jackpot:
                award.update(seat=player, amount=0, to_jackpot=award["amount"])
            else:
                rewrite_seat(award, jackpot)
