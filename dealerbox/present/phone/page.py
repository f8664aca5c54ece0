"""Everything on one phone's page, from a frame and the little that is known beside it."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from dealerbox import engine
from dealerbox import evening as evenings
from dealerbox.evening.names import mid_sentence, name_key, same_name
from dealerbox.evening.tournaments.words import move_text
from dealerbox.hand.options import Betting, Choosing, Discarding, Showing, Staking, Turning
from dealerbox.present.frame import Frame
from dealerbox.present.pages.tournament.records import where
from dealerbox.present.phone import own_moves
from dealerbox.present.phone.host_offers import host_sections
from dealerbox.present.phone.model import OwnMoney, PhonePage, ShownSection
from dealerbox.present.phone.offers import Purchase, Section
from dealerbox.present.phone.seat_offers import seat_section
from dealerbox.words import listed

MOST_NAMES_AWAITED = 3


class Player(Struct, frozen=True):
    """Whose phone it is, and what they have wished for that is not in the frame."""

    name: str
    is_host: bool = False
    checks_or_folds: bool = False
    last_answered: str = ""  # the meaning of the section in which they made their latest move
    asks: tuple[Purchase, ...] = ()  # their own or, for the host, everyone's
    regulars: tuple[str, ...] = ()  # for the host: everyone who has a phone
    was_refused: bool = False  # the host has said no to their latest ask


def names_to_pick(frame: Frame) -> list[str]:
    """Whom a new phone may say that it belongs to: anyone who is here tonight."""
    guests = evenings.after_waiting(frame.evening).guests
    return sorted((guest.name for guest in guests), key=name_key)


def sections(frame: Frame, player: Player) -> list[Section]:
    name = player.name
    own_ask = next((ask for ask in player.asks if same_name(ask.name, name)), None)
    possible = own_moves.possible_move(frame, name)
    if possible and possible.restates and possible.meaning == player.last_answered:
        possible = None  # their move is provisional still, but they have said what it was
    found = [
        own_moves.awaited_move(frame, name) or possible,
        own_moves.check_or_fold_ahead(frame, name, chosen=player.checks_or_folds),
        *(host_sections(frame, player.asks, player.regulars) if player.is_host else ()),
        seat_section(frame, name, own_ask, refused=player.was_refused),
    ]
    return [section for section in found if section]


def phone_page(
    frame: Frame,
    player: Player,
    offered: Sequence[Section],
    turn_of: Callable[[Section], str],
    money: OwnMoney,
) -> PhonePage:
    """`turn_of` gives the name by which the phone is to answer a section."""
    seat = next((seat for seat in frame.view.seats if same_name(seat.name, player.name)), None)
    my_turn = any(section.awaited for section in offered)
    view = frame.view if player.is_host else frame.onlookers_view
    return PhonePage(
        name=player.name,
        is_host=player.is_host,
        chair=seat.chair if seat else None,
        stack=seat.stack if seat else _elsewhere(frame, player.name),
        prompt=_prompt(frame, my_turn=my_turn),
        my_turn=my_turn,
        notices=_notices(frame, player, offered),
        sections=tuple(
            ShownSection(each.id, turn_of(each), each.title, tuple(o.shown for o in each.offers))
            for each in offered
        ),
        money=money,
        view=replace(view, clock=None, log=view.log[-3:]),
    )


def _notices(frame: Frame, player: Player, offered: Sequence[Section]) -> tuple[str, ...]:
    """What the table is waiting for that no phone can do."""
    notices = []
    if question := frame.controls.question:
        notices.append(f"The touchscreen asks: {question.title}")
    if tournament := frame.evening.running_tournament:
        moves = [m for m in tournament.moves if player.is_host or same_name(m.name, player.name)]
        notices += [f"{move_text(tournament, move)}." for move in moves]
    can_go_on = frame.evening.hand_live or any(each.id == "dealer" for each in offered)
    if player.is_host and not can_go_on and not frame.evening.closed:
        way_on = next((b for b in frame.controls.main if b.tone == "call" and b.action), None)
        notices += [f"Next, on the touchscreen: {way_on.label}."] if way_on else []
    return tuple(notices)


def _elsewhere(frame: Frame, name: str) -> str:
    if frame.evening.closed:
        return ""
    tournament = frame.evening.running_tournament
    if tournament and (entrant := tournament.find(name)):
        return where(tournament, entrant) or "Out"
    guest = evenings.after_waiting(frame.evening).find(name)
    return "In from the next hand" if guest and guest.chair else "Not at the table"


def _prompt(frame: Frame, *, my_turn: bool) -> str:
    """The view's own prompt speaks to the dealer, and names only the first of those awaited."""
    view, hand = frame.view, frame.provisional_hand
    if not frame.evening.hand_live or hand is None:
        return view.prompt
    guess = "?" if view.guessed and view.to_call else ""
    match asked := engine.options(hand):
        case Betting(may_name_opener=True) if my_turn:
            return "You start, unless someone else should"
        case Betting() if my_turn:
            cost = "bring it in for {}" if asked.bring_in else "{} to call"
            return (
                f"Your turn: {cost.format(view.to_call)}{guess}" if asked.to_call else "Your turn"
            )
        case Choosing() if my_turn:
            return asked.question
        case Discarding() if my_turn:
            some = asked.least < asked.most
            return "How many cards do you throw away?" if some else f"Throw away {asked.most}"
        case Turning() if my_turn:
            aim = f" to beat {asked.to_beat}" if asked.to_beat else " until you are ahead"
            return f"Turn cards up{aim}, and say how it ends" if asked.picks else "Turn a card up"
        case Staking() if my_turn:
            return "Place your stake"
        case Showing() if my_turn:
            return "Show your hand" if hand.game.banked else "Show, or give it up"
        case Choosing(secret=True) | Showing() if asked.seats:
            return _waiting_for([mid_sentence(hand.name(seat)) for seat in asked.seats])
        case Showing():
            return "The showdown"
    return view.prompt


def _waiting_for(names: Sequence[str]) -> str:
    return f"Waiting for {f'{len(names)} players' if names[MOST_NAMES_AWAITED:] else listed(names)}"
