"""The questions about cards and choices. Made from public facts, they can leak no card."""

from collections.abc import Sequence

from msgspec.structs import replace

from dealerbox.engine import options
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.play.commands import Answer
from dealerbox.play.sensor_interface import SeenCards
from dealerbox.present.controls.actions import AskCards, Button, Menu
from dealerbox.present.controls.bank_buttons import offer
from dealerbox.present.controls.card_entry import ask_cards, holder, place_labels
from dealerbox.present.controls.follow_ups import CardPlace, DealOne, IdentifyCards, TurnOne
from dealerbox.present.controls.ids import QuestionId
from dealerbox.present.controls.table_choices import run_twice_button
from dealerbox.words import counted

LATER = Answer("later")
BOARD_STANDS = Answer("board-stands")
BOARD_FACE_UP = Answer("board-face-up")

READ_THE_BOARD = Button("Read the board", BOARD_FACE_UP, "if all face up", id="face_up")
LAID_FACE_UP = Button("It is face up", Answer("laid-face-up"), "on the reader", id="face_up")

_NOT_YET = Button("Not yet", Answer("not-yet"), "ignore that", id="not_yet")


def own_buttons(
    hand: Hand, title: str, text: str, id: QuestionId = "next_move", seat: int | None = None
) -> Menu:
    """The buttons that the hand has anyway, brought to people's notice."""
    buttons = [button for button in offer(hand, options(hand), SeenCards()).main if button.action]
    return Menu(title, (*buttons, _NOT_YET), text, id, seat)


def pick_up_card(hand: Hand, seat: int | None) -> Button:
    """Always the full picker: offering the cards read at the seat would show its hole cards."""
    return _pick_card(hand, _up_card_title(hand, seat), DealOne(seat))


def up_card(hand: Hand, seat: int | None) -> Menu:
    buttons = [pick_up_card(hand, seat)]
    if seat is not None:
        buttons.append(Button("Folded", ev.Kill(seat), hand.name(seat), "fold", "folded", seat))
    text = "It did not lie on the reader, and in this game it can change the play."
    return Menu(f"{_up_card_title(hand, seat)}?", (*buttons, _NOT_YET), text, "up_card", seat)


def who_missed_the_reader(hand: Hand, seats: Sequence[int]) -> Menu:
    buttons = [
        Button(hand.name(seat), Answer("missed-reader", seat), tone="call", id="seat", seat=seat)
        for seat in seats
    ]
    text = "The others were read, but no seat's antenna says whose they are."
    buttons.append(Button("Later", LATER, "at the showdown", id="later"))
    return Menu("Whose up-card did not beep?", tuple(buttons), text, "who_missed")


def pick_turned_card(hand: Hand, seat: int | None) -> Button:
    return _pick_card(hand, _turned_card_title(hand, seat), TurnOne(seat))


def turned_card(hand: Hand, seat: int | None) -> Menu:
    buttons = (pick_turned_card(hand, seat), _NOT_YET)
    text = "Play has gone on, and it has not been over the reader."
    return Menu(f"{_turned_card_title(hand, seat)}?", buttons, text, "turned_card", seat)


def board_cards(hand: Hand, places: Sequence[CardPlace]) -> Menu:
    buttons = (_enter_board(hand, places), Button("Later", LATER, "at the showdown", id="later"))
    text = "More cards lie on its antennas than were due, so none was named."
    if len({at.run for at in places}) > 1:
        text = "The antennas cannot tell which cards belong to which board."
    return Menu("Which cards are the board?", buttons, text, "board_cards")


def board_face_up(hand: Hand, places: Sequence[CardPlace]) -> Menu:
    buttons = (
        Button("All face up", BOARD_FACE_UP, "read them", "call", id="face_up"),
        _enter_board(hand, places),
    )
    text = "The readers may miss a card, so a burn card there could be taken for one of them."
    return Menu("Is every card on the board face up?", buttons, text, "board_face_up")


def board_check(hand: Hand, others: int) -> Menu:
    enter = _enter_board(hand, _every_place(hand))
    buttons = (Button("Yes", BOARD_STANDS, tone="call", id="yes"), enter)
    text = f"Its antennas also hold {counted(others, 'other card')}."
    return Menu(
        "Is the board on the screen right?",
        (*buttons, *run_twice_button(hand)),
        text,
        "board_check",
    )


def board_places(hand: Hand) -> Menu:
    buttons = (_enter_board(hand, _every_place(hand)), Button("Later", LATER, id="later"))
    text = "One card missed the reader, so those after it may be in the wrong places."
    return Menu("Where does each board card lie?", buttons, text, "board_cards")


def check_the_hand(hand: Hand, seat: int) -> Menu:
    text = "One of its cards on the screen lies at another seat. If it is wrong, use Undo."
    return Menu(f"Check {hand.name(seat)}'s hand.", (), text, "by_hand", seat)


def misdeal() -> Menu:
    buttons = (
        Button("Dealt again", Answer("redeal"), "a misdeal", "call", id="redeal"),
        Button("Play on", Answer("play-on"), "the same deal", id="play_on"),
    )
    return Menu("Was it a misdeal?", buttons, "The cards went, and others came.", "misdeal")


def whose_card(hand: Hand, seats: Sequence[int]) -> Menu:
    buttons = [
        Button(hand.name(seat), Answer("laid", seat), tone="call", id="seat", seat=seat)
        for seat in seats
    ]
    text = "No seat's antenna has read it."
    return Menu("Whose card is on the reader?", (*buttons, _NOT_YET), text, "whose_card")


def dealt_or_shown(hand: Hand, seats: Sequence[int]) -> Menu:
    dealt = Button("Just dealt", Answer("just-dealt"), tone="raise", id="just_dealt")
    question = whose_card(hand, seats)
    text = "With the betting over, it may be a player's or the next to be dealt."
    return replace(question, buttons=(dealt, *question.buttons), text=text)


def rest_of_hand(hand: Hand, seat: int, show: Button, *, at_once: bool) -> Menu:
    """`at_once` opens the picker unasked, for cards that can now only be picked by hand."""
    text = "Lay it on the reader, or tap Show."
    title = f"The rest of {hand.name(seat)}'s hand?"
    opens = show.action if at_once and isinstance(show.action, AskCards) else None
    return Menu(title, (show, _NOT_YET), text, "rest_of_hand", seat, opens=opens)


def _every_place(hand: Hand) -> list[CardPlace]:
    return [
        CardPlace(None, place, run)
        for run, cards in enumerate(hand.boards)
        for place in range(len(cards))
        if not hand.repeats_first_run(run, place)
    ]


def _enter_board(hand: Hand, places: Sequence[CardPlace]) -> Button:
    ask = ask_cards(hand, "The board", [None] * len(places), IdentifyCards(tuple(places)))
    entered_afresh = {hand.boards[at.run][at.place] for at in places}
    ask = replace(ask, taken=ask.taken - entered_afresh, labels=place_labels(hand, places))
    return Button("Enter cards", ask, tone="raise", id="enter_cards")


def _up_card_title(hand: Hand, seat: int | None) -> str:
    return "The next board card" if seat is None else f"{hand.name(seat)}'s up-card"


def _turned_card_title(hand: Hand, seat: int | None) -> str:
    return "The card turned" if seat is None else f"The card that {hand.name(seat)} turned"


def _pick_card(hand: Hand, title: str, then: DealOne | TurnOne) -> Button:
    ask = ask_cards(hand, title, [then.seat], then, may_skip=True)
    name = holder(hand, then.seat)
    return Button("Pick the card", ask, name, "call", id="pick_card", seat=then.seat)
