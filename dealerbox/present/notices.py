"""What the dealer has to read after a step, beyond what the view shows anyway."""

from msgspec import Struct

from dealerbox.cards import RANK_NAMES, RANK_OF
from dealerbox.evening import End, Evening, debt_text, tournament_news, unforeseen_sentences
from dealerbox.hand import events as ev
from dealerbox.play.transition import Transition
from dealerbox.words import counted

MOST_DEBTS_NAMED = 2


class Notice(Struct, frozen=True):
    """It comes in two parts, because someone who watches a TV has nothing to tap."""

    news: str = ""  # for everyone
    for_host: str = ""  # what to do about it on the touchscreen, or trouble with the box itself

    @property
    def text(self) -> str:
        return f"{self.news} {self.for_host}".strip()


def notice_after(transition: Transition) -> Notice:
    late = _entered_late(transition)
    news = tournament_news(transition.before.evening, transition.after.evening)
    sentences = [
        late or _new_notes(transition),
        *_after_the_hand(transition),
        *(f"{said.text}." for said in news),
    ]
    remedy = "Undo to its deal, and enter it there." if late else ""
    return Notice(" ".join(sentences).strip(), remedy)


def debts_notice(evening: Evening) -> Notice:
    """What the table is told as a new evening begins; empty if nothing is owed."""
    if any(debt.status == "unconfirmed" for debt in evening.debts):
        return Notice(for_host="Were last time's payments made? Say so under Debts, in the menu.")
    if len(evening.debts) > MOST_DEBTS_NAMED:
        owed = f"{counted(len(evening.debts), 'payment')} are still owed."
        return Notice(owed, "See Debts, in the menu.")
    return Notice(" ".join(f"{debt_text(debt)} from before." for debt in evening.debts))


def _after_the_hand(transition: Transition) -> list[str]:
    return [
        f"{said.text}."
        for before, event, _ in transition.events()
        if isinstance(event, End)
        for said in unforeseen_sentences(before.evening, event)
    ]


def _new_notes(transition: Transition) -> str:
    before, hand = transition.before.live, transition.after.hand
    if hand is None or (before is None and not transition.after.live):
        return ""
    to_do = [line.text for line in transition.lines if line.to_do and not hand.result]
    return " ".join([*hand.notes[len(before.notes) if before else 0 :], *to_do])


def _entered_late(transition: Transition) -> str:
    """In some games an up-card makes its player pay, or earns them another card.

    That happens only as the card is dealt, so naming the card afterwards needs a warning.
    """
    hand = transition.before.live
    for event in transition.step.events:
        if hand and isinstance(event, ev.Identify) and event.seat is not None:
            rank, was = event.card[0], hand.seats[event.seat].cards[event.place]
            if event.card in RANK_OF and was[0] != rank and any(t.up == rank for t in hand.game.on):
                card = f"{hand.name(event.seat)}'s {RANK_NAMES[rank]}"
                return f"{card} came too late to be played."
    return ""
