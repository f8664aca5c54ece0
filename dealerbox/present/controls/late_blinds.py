"""Asking who straddles or posts in, once the deal has begun and before anyone acts."""

from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.poker import straddles
from dealerbox.poker.opener import big_blind
from dealerbox.present.controls.actions import AskAmount, Button, Later, Menu
from dealerbox.present.controls.follow_ups import OpenLateBlinds, StraddleTo


def late_blinds_button(hand: Hand) -> list[Button]:
    """The way to that question, while there is time for it."""
    if not straddles.blinds_open(hand):
        return []
    straddled = hand.setup.players[big_blind(hand)].blind > hand.setup.stakes.big_blind
    label = "Re-straddle…" if straddled else "Straddle…"
    return [Button(label, Later(OpenLateBlinds()), "or post in", id="late_blinds")]


def late_blinds_menu(hand: Hand) -> Menu:
    """The two usual straddles are a tap each: the next seat after the blinds, and the button."""
    may = [n for n in hand.live(big_blind(hand) + 1) if straddles.straddle_range(hand, n)]
    may = [seat for seat in may if seat != big_blind(hand)]
    button_seat = len(hand.seats) - 1
    usual = dict.fromkeys([*may[:1], *([button_seat] if button_seat in may else [])])
    buttons = [_usual_straddle(hand, seat) for seat in usual]
    others = Menu("Who straddles?", _any_straddle(hand), id="which_seat")
    posts = Menu("Who posts in?", _posts(hand), id="which_seat")
    buttons += [
        Button("Other…", others if others.buttons else None, "seat or amount", id="other_straddle"),
        Button("Post in…", posts if posts.buttons else None, "to join the game", id="post_in"),
    ]
    text = "The round starts on the left of the last player to straddle."
    return Menu("A straddle", tuple(buttons), text, id="late_blinds")


def _usual_straddle(hand: Hand, seat: int) -> Button:
    to = min(straddles.usual_straddle(hand), hand.seats[seat].bet + hand.seats[seat].stack)
    where = "on the button" if seat == len(hand.seats) - 1 else "next to act"
    label = f"{hand.name(seat)}, {hand.money(to)}"
    return Button(label, ev.Straddle(seat, to), where, "raise", "straddle", seat, to)


def _any_straddle(hand: Hand) -> tuple[Button, ...]:
    buttons = []
    usual, big = straddles.usual_straddle(hand), hand.setup.stakes.big_blind
    amounts = sorted({usual, usual + big, 2 * usual, 5 * big})
    for seat in hand.live():
        if allowed := straddles.straddle_range(hand, seat):
            least, most = allowed
            presets = tuple((hand.money(to), to) for to in amounts if least <= to <= most)
            title, currency = f"{hand.name(seat)} straddles to", hand.setup.stakes.currency
            keypad = AskAmount(title, currency, least, most, StraddleTo(seat), presets)
            buttons.append(Button(hand.name(seat), keypad, id="seat", seat=seat))
    return tuple(buttons)


def _posts(hand: Hand) -> tuple[Button, ...]:
    may = [seat for seat in hand.live() if straddles.may_post(hand, seat)]
    return tuple(Button(hand.name(n), _how_much(hand, n), id="seat", seat=n) for n in may)


def _how_much(hand: Hand, seat: int) -> Menu:
    big, small = hand.setup.stakes.big_blind, hand.setup.stakes.small_blind
    live, both = f"{hand.money(big)} live", ev.PostIn(seat, small_too=True)
    buttons = (
        Button(live, ev.PostIn(seat), "a newcomer", "call", "post", seat, big),
        Button(
            f"{live}, {hand.money(small)} dead",
            both,
            "missed both blinds",
            "call",
            "post",
            seat,
            big + small,
        ),
    )
    text = "Live chips count as a bet. Dead chips only go into the pot."
    return Menu(f"{hand.name(seat)} posts", buttons, text, id="post_in", seat=seat)
