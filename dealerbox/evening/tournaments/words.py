"""A tournament's events in words, and the news that the whole room should hear."""

from typing import assert_never

from dealerbox.evening.accounts.buy_ins import cash_or_owed
from dealerbox.evening.amounts import Sentence
from dealerbox.evening.state import Evening
from dealerbox.evening.tournaments.handlers import as_spelt
from dealerbox.tournament import events as t
from dealerbox.tournament.places import on_the_way_to_the_prizes, place_of
from dealerbox.tournament.results import TournamentResult
from dealerbox.tournament.state import Entrant, SeatMove, TableSeat, Tournament
from dealerbox.words import listed, ordinal

MOST_MOVES_SAID = 3


def event_sentence(evening: Evening, event: t.TournamentEvent) -> Sentence:
    if isinstance(event, t.OpenTournament):
        return Sentence(f"{event.structure.name} is open for entries")
    tournament, event = evening.tournament, as_spelt(evening, event)
    assert tournament and not isinstance(event, t.OpenTournament)
    if isinstance(event, t.Enter | t.BuyAgain | t.BuyAddOn):
        return _purchase(evening, tournament, event)
    match event:
        case t.CallOff():
            return Sentence("The tournament is called off")
        case t.ChangeStructure():
            return Sentence("The structure is changed")
        case t.ClockReached():
            return Sentence("Break" if event.period.on_break else f"Level {event.period.level + 1}")
        case t.Withdraw():
            return Sentence(f"{event.name} is not here")
        case t.DrawSeats():
            return Sentence("The seats are drawn")
        case t.TakeSeat():
            return Sentence(f"{event.name} takes {seat_text(tournament, event.seat)}")
        case t.MoveInstead():
            return Sentence(f"{event.name} moves, and {event.drawn} stays")
        case t.MovesMade():
            return Sentence("Everyone has moved")
        case t.SetAway():
            return Sentence(f"{event.name} is {'away' if event.away else 'back'}")
        case t.KnockOut():
            return Sentence(f"{event.name} {'walks away' if event.walked_away else 'is out'}")
        case t.BringBack():
            return Sentence(f"{event.name} is back in")
        case t.CountStack():
            return Sentence(f"{event.name} has {event.chips:,}")
        case t.StopTracking():
            return Sentence("Hands are no longer tracked")
        case t.RaceChips():
            return Sentence(f"The chip race goes to {listed(event.winners) or 'nobody'}")
        case t.PlayHandForHand():
            return Sentence("Hand for hand" if event.on else "Hand for hand is over")
        case t.AllTablesDone():
            return Sentence("All the tables are done")
        case t.AgreeDeal():
            return Sentence("A deal is agreed")
    assert_never(event)


def _purchase(
    evening: Evening, tournament: Tournament, event: t.Enter | t.BuyAgain | t.BuyAddOn
) -> Sentence:
    structure = tournament.structure
    if isinstance(event, t.BuyAgain) and structure.rebuys:
        verb, price = "rebuys", structure.rebuys.price
    elif isinstance(event, t.BuyAddOn) and structure.add_on:
        verb, price = "takes the add-on", structure.add_on.price
    else:
        verb = "re-enters" if tournament.find(event.name) else "enters"
        price = structure.buy_in + structure.bounty
    if not price:
        return Sentence(f"{event.name} {verb}")
    cost = f"{evening.money(price)}, {cash_or_owed(event.owed)}"
    return Sentence(f"{event.name} {verb} for {cost}", (price,))


def seat_text(tournament: Tournament, seat: TableSeat) -> str:
    if len(tournament.tables) > 1:
        return f"table {seat.table}, seat {seat.chair}"
    return f"seat {seat.chair}"


def move_text(tournament: Tournament, move: SeatMove) -> str:
    if move.left is None:
        return f"{move.name} takes {seat_text(tournament, move.to)}"
    return f"{move.name} moves to table {move.to.table}, seat {move.to.chair}"


def news(before: Evening, after: Evening) -> list[Sentence]:
    """Who has gone out, who must move, and who has won, from one moment to the next."""
    old, new = before.tournament, after.tournament
    if old and len(after.results) > len(before.results):
        return [_the_winners(after, after.results[-1])]
    if old is None or new is None or not old.drawn:
        return []
    if before.name_changes != after.name_changes:
        return []  # players are compared by name, so all about a renamed one would seem to be new
    said = _exits(after, old, new)
    if on_the_way_to_the_prizes(old) and not on_the_way_to_the_prizes(new) and said:
        said.append(Sentence("Everyone who is left has won a prize"))
    return said + _moves(old, new)


def _exits(evening: Evening, old: Tournament, new: Tournament) -> list[Sentence]:
    was = {player.name: player for player in old.players}
    changed = [p for p in new.players if p.exit and p.name in was and p.out != was[p.name].out]
    places = place_of(new) if changed else {}
    said = [_out(evening, p, places) for p in sorted(changed, key=lambda p: -places[p.name])]
    if broke := [p.name for p in new.deciding if not was[p.name].deciding]:
        said.append(Sentence(f"{listed(broke)} may rebuy"))
    return said


def _out(evening: Evening, player: Entrant, places: dict[str, int]) -> Sentence:
    place = places[player.name]
    tied = list(places.values()).count(place) > 1
    text = f"{player.name} {'ties for' if tied else 'finishes'} {ordinal(place)}"
    if not player.prize:
        return Sentence(text)
    return Sentence(f"{text}, and wins {evening.money(player.prize)}", (player.prize,))


def _moves(old: Tournament, new: Tournament) -> list[Sentence]:
    moves, said = [move for move in new.moves if move not in old.moves], []
    if len(new.tables) < len(old.tables):
        broken = f"Table {len(old.tables)} is broken up"
        said.append(Sentence("This is the final table" if len(new.tables) == 1 else broken))
    if len(moves) > MOST_MOVES_SAID:
        return [*said, Sentence(f"{len(moves)} players have to move")]
    return said + [Sentence(move_text(new, move)) for move in moves]


def _the_winners(evening: Evening, result: TournamentResult) -> Sentence:
    winners = [finish for finish in result.finishes if finish.place == 1]
    if winners[1:]:
        return Sentence(f"{listed(finish.name for finish in winners)} share the tournament")
    name, prize = winners[0].name, winners[0].prize
    if not prize:
        return Sentence(f"{name} wins the tournament")
    return Sentence(f"{name} wins the tournament, and {evening.money(prize)}", (prize,))
