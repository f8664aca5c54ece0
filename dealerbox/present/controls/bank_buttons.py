"""The buttons of a hand against the bank. What a whole table usually does is one tap."""

from functools import partial

from dealerbox.bank import narration, seats, stakes, verdicts
from dealerbox.bank.odds import Verdict
from dealerbox.engine import options
from dealerbox.games.format import DecideStep, PayLine, SetStep, SettleStep
from dealerbox.games.pay_lines import TITLES
from dealerbox.hand import Hand
from dealerbox.hand import events as ev
from dealerbox.hand.options import Choosing, Showing, Spot, Staking
from dealerbox.play.commands import Together
from dealerbox.play.sensor_interface import Senses
from dealerbox.present.controls import poker_buttons
from dealerbox.present.controls.actions import Action, AskAmount, Button, Menu, SeatControls
from dealerbox.present.controls.poker_buttons import ButtonSet
from dealerbox.words import sentence

_GAP = Button("", None)


def offer(hand: Hand, senses: Senses) -> ButtonSet:
    """The buttons of any hand: the steps that poker has too keep their own."""
    match hand.task.step, options(hand):
        case _, Staking() as placing:
            return _staking(hand, placing)
        case DecideStep() as step, Choosing() as asked:
            return _deciding(hand, step, asked)
        case SetStep(), Choosing() as asked:
            everyone = Together(tuple(ev.Choose(n, "set") for n in asked.seats), "All set")
            each = {n: SeatControls(ev.Choose(n, "set")) for n in asked.seats}
            return ButtonSet((_GAP, Button("All set", everyone, tone="call"), _GAP), seats=each)
        case SettleStep(), Choosing() as asked:
            return _front(hand, asked)
        case SettleStep(), Showing() as showing:
            return _settling(hand, showing, senses)
    return poker_buttons.offer(hand, senses)


def _staking(hand: Hand, asked: Staking) -> ButtonSet:
    usual = tuple(spot.as_usual for spot in asked.spots)
    again = any(hand.setup.players[spot.seat].last_stake for spot in asked.spots)
    label = "Same stakes" if again else f"All stake {hand.money(usual[0].amount)}"
    whom = "the rest" if hand.staked else "everyone"
    out, _, other = _stakes(hand, asked.spots[0])
    everyone = Button(label, Together(usual, "Stakes placed"), whom, "call")
    menus = {s.seat: SeatControls(Menu(hand.name(s.seat), _stakes(hand, s))) for s in asked.spots}
    return ButtonSet((out, everyone, other), seats=menus)


def _stakes(hand: Hand, spot: Spot) -> tuple[Button, Button, Button]:
    name, usual = hand.name(spot.seat), spot.as_usual
    amounts = sorted({spot.usual, *(spot.least * times for times in (1, 2, 5, 10))})
    keypad = AskAmount(
        f"{name} stakes" + f", on each of {hand.game.spots} bets" * (hand.game.spots > 1),
        hand.setup.stakes.currency,
        spot.least,
        spot.most,
        partial(_side_bet, hand, spot.seat),
        tuple((hand.money(amount), amount) for amount in amounts if amount <= spot.most)[:4],
    )
    return (
        Button("No stake", ev.Stake(spot.seat, 0), name, "fold"),
        Button(f"Stake {narration.stake_words(hand, usual)}", usual, name, "call"),
        Button("Stake…", keypad, name, "raise"),
    )


def _side_bet(hand: Hand, seat: int, amount: int) -> Action:
    wager, least = hand.game.side_bet, hand.setup.stakes.least_stake
    most = stakes.most_side(hand, seat, amount)
    if wager is None or not most:
        return ev.Stake(seat, amount)
    placed = partial(ev.Stake, seat, amount)
    sides = [side for side in sorted({least, amount}) if side <= most]
    choices = [Button(f"{wager.name} {hand.money(s)}", placed(s), tone="call") for s in sides]
    if most > least:
        keypad = AskAmount(wager.name, hand.setup.stakes.currency, least, most, placed)
        choices.append(Button("Amount…", keypad, tone="raise"))
    return Menu(f"{hand.name(seat)}: a side bet?", (Button("No side bet", placed(0)), *choices))


def _deciding(hand: Hand, step: DecideStep, asked: Choosing) -> ButtonSet:
    (leave, stay), first = asked.picks, asked.seats[0]
    staying = tuple(ev.Choose(seat, stay.choice) for seat in asked.seats)
    label = "All raise" if step.raises else "All ride"
    main = (
        Button(leave.label, ev.Choose(first, leave.choice), hand.name(first), "fold"),
        Button(stay.label, staying[0], hand.name(first), "call"),
        Button(label, Together(staying, label) if staying[1:] else None, "the rest too", "raise"),
    )
    later = {}
    for place, seat in enumerate(asked.seats[1:], 1):
        leaves = Together((*staying[:place], ev.Choose(seat, leave.choice)))
        small = Button("Fold" if step.raises else "Back", leaves, tone="fold")
        later[seat] = SeatControls(Together(staying[:place]), small)
    return ButtonSet(main, seats=later)


def _front(hand: Hand, asked: Choosing) -> ButtonSet:
    seat, (usual, *_) = asked.seats[0], asked.picks
    cards = hand.seats[seat].cards

    def with_which(first: str) -> Menu:
        pairs = [Button(c, ev.Choose(seat, f"{first} {c}")) for c in cards if c != first]
        return Menu(f"In front with {first}", tuple(pairs))

    other = Menu("One of the two in front", tuple(Button(c, with_which(c)) for c in cards))
    way = Button(usual.label, ev.Choose(seat, usual.choice), "the house way", "call")
    return ButtonSet((_GAP, way, Button("Other two…", other, hand.name(seat), "raise")))


def _settling(hand: Hand, asked: Showing, senses: Senses) -> ButtonSet:
    bank = seats.bank(hand)
    shows = {
        seat: poker_buttons.muck_and_show(hand, seat, senses)[1].action for seat in asked.seats
    }
    bank_shows = Button("Bank shows", shows.get(bank), hand.name(bank), "call")
    if verdicts.bank_qualifies(hand) is None:
        fails = Button("Doesn't qualify", ev.BankOutcome(bank, "unqualified"), "the bank", "fold")
        plays = Button("Qualifies", ev.BankOutcome(bank, "win"), "the bank", "raise")
        return ButtonSet((fails, bank_shows, plays))
    each = {seat: _outcomes(hand, seat, shows.get(seat)) for seat in asked.naming.seats}
    loses, show, wins, *extra = each[asked.naming.seats[0]]
    if bank in shows and show.action is None:  # the player has shown: only the bank is missing
        show = bank_shows
    elif bank in shows:
        extra.append(bank_shows)
    extra += poker_buttons.enter_cards(hand) * asked.board_missing
    menus = {
        seat: SeatControls(Menu(hand.name(seat), tuple(b for b in row if b.action)))
        for seat, row in each.items()
    }
    return ButtonSet((loses, show, wins), tuple(extra), menus)


def _outcomes(hand: Hand, seat: int, show: Action | None) -> tuple[Button, ...]:
    name, ((verdict, *others), (least, *_)) = hand.name(seat), verdicts.possible(hand, seat)
    shows = Button("Show", show, name, "call")
    if others:
        return (
            Button("Loses", _line(hand, seat, "lose"), name, "fold"),
            shows,
            Button("Wins", _line(hand, seat, "win"), name, "raise"),
            Button("Push", _line(hand, seat, "push"), name),
        )
    nothing, *paying = _lines(hand, seat, verdict)
    label = "Nothing" if least == "high_card" else "Just the board"
    return (
        Button("No bonus" if verdict == "unqualified" else label, nothing.action, name, "fold"),
        shows,
        Button("Holds…", Menu(f"{name} holds", tuple(paying)) if paying else None, name, "raise"),
    )


def _line(hand: Hand, seat: int, verdict: Verdict) -> Action | None:
    """The class of hand is asked for only if it changes the payout."""
    lines = _lines(hand, seat, verdict)
    return Menu(f"{hand.name(seat)} holds", tuple(lines)) if lines[1:] else lines[0].action


def _lines(hand: Hand, seat: int, verdict: Verdict) -> list[Button]:
    """Worst first. The lines at the bottom that all pay alike are one button."""
    assert verdict != "fold"
    lines = verdicts.possible(hand, seat)[1]
    least = verdicts.gain(hand, seat, verdict, lines[0])
    paying = [line for line in lines if verdicts.gain(hand, seat, verdict, line) != least]

    def button(label: str, line: PayLine) -> Button:
        return Button(sentence(label), ev.BankOutcome(seat, verdict, line))

    below = f"less than {TITLES[paying[0]]}" if paying else ""
    bottom = "high_card" if len(lines) == 1 else lines[0]  # shown cards name their own line
    return [button(below, bottom), *(button(TITLES[line], line) for line in paying)]
