"""The public view of a hand of poker."""

from msgspec.structs import replace

from dealerbox.games.format import DrawStep
from dealerbox.hand import Hand, run_out
from dealerbox.hand.options import Betting, Choosing, Discarding, Options, Passing, Showing
from dealerbox.hand.result import Award, Result
from dealerbox.hand.wilds import in_doubt
from dealerbox.poker import pots, reasons
from dealerbox.present.view import hand_parts
from dealerbox.present.view.hand_parts import Layout, Prompt
from dealerbox.present.view.model import (
    HandView,
    OnlookerWords,
    PaidView,
    PotView,
    ResultView,
    View,
)
from dealerbox.words import counted, listed, sentence


def _view(hand: Hand, asked: Options) -> View:
    prompt = _prompt(hand, asked)
    seats = [
        hand_parts.seat_view(hand, number, prompt, _bubble(hand, number, asked))
        for number in range(len(hand.seats))
    ]
    shown = hand_parts.base_view(hand, prompt, seats)
    if hand.result:
        return replace(shown, result=_result(hand, hand.result))
    if isinstance(asked, Betting) and prompt.amounts:
        shown = replace(shown, to_call=hand.money(asked.to_call))
    return replace(shown, limits=_limits(hand, asked), side_pots=_side_pots(hand))


def _prompt(hand: Hand, asked: Options) -> Prompt:
    match asked:
        case Betting():
            return _betting_prompt(hand, asked)
        case Discarding(seat=seat):
            how = "how many cards?" if asked.least < asked.most else f"throw away {asked.most}"
            return Prompt(f"{hand.name(seat)}: {how}", turn=(seat,))
        case Passing():
            pairs = ", ".join(f"{hand.name(a)} to {hand.name(b)}" for a, b in asked.pairs)
            return Prompt(f"Pass {counted(asked.count, 'card')} to the {asked.to}", pairs)
        case Showing():
            return _showing_prompt(hand, asked)
    return hand_parts.shared_prompt(hand, asked)


def _result(hand: Hand, result: Result) -> ResultView:
    paid = [
        PaidView(
            hand_parts.pot_view(hand, pot.name, pot.amount, pot.seats),
            tuple(_award(hand, award) for award in pot.awards),
        )
        for pot in reversed(result.pots)
    ]
    main_pot = result.pots[0].awards if result.pots else ()
    hands = dict.fromkeys(sentence(award.holding.name) for award in main_pot if award.holding)
    return replace(
        hand_parts.result_view(hand, result, paid),
        headline=_headline(hand, result),
        winning_hand=" · ".join(hands),
        totals=_totals(hand, result) if result.pots[1:] else "",
    )


def _headline(hand: Hand, result: Result) -> str:
    """Who takes the main pot, since those are the players that the winning hand belongs to."""
    awards = result.pots[0].awards if result.pots else ()
    winners = list(dict.fromkeys(award.seat for award in awards))
    if not winners:
        return ""
    side_winners = {award.seat for pot in result.pots[1:] for award in pot.awards}
    others_win_too = not side_winners <= set(winners)
    if len(winners) == 1:
        what = "the main pot" if others_win_too else hand.money(result.won[winners[0]])
        return f"{hand.name(winners[0])} wins {what}"
    who = f"{len(winners)} players" if len(winners) > 2 else listed(map(hand.name, winners))
    return f"{who} split the main pot" if others_win_too else f"{who} split"


def _bubble(hand: Hand, number: int, asked: Options) -> str:
    """The seat's latest action, in a word or two."""
    seat = hand.seats[number]
    if seat.status != "in":
        return ""
    amount = f" {hand.money(seat.bet)}" if seat.bet else ""
    if seat.secret_choice and not hand.round:
        still_secret = isinstance(asked, Choosing) and asked.secret
        return "Ready" if still_secret else sentence(seat.secret_choice)
    if not seat.stack and not hand.result:
        return f"All-in{amount}"
    if seat.did == "blind":
        return _blind_name(hand, number) + amount
    if seat.did:
        return sentence(seat.did) + amount
    draws = any(isinstance(step, DrawStep) and step.replace for step in hand.game.steps)
    if seat.drew is not None and draws and not hand.result:
        return f"Drew {seat.drew}" if seat.drew else "Pat"
    return sentence(seat.secret_choice)


def _blind_name(hand: Hand, number: int) -> str:
    player = hand.setup.players[number]
    if player.post > player.blind:
        return "Kill" if number == hand.setup.killer else "Post"
    straddled = hand.game.forced == "blinds" and player.blind > hand.setup.stakes.big_blind
    return "Straddle" if straddled else "Blind"


def _side_pots(hand: Hand) -> tuple[PotView, ...]:
    built = pots.build(hand)
    return tuple(
        hand_parts.pot_view(hand, pots.pot_name(n, len(built)), pot.amount, pot.seats)
        for n, pot in enumerate(built)
        if built[1:]
    )


def _betting_prompt(hand: Hand, asked: Betting) -> Prompt:
    assert hand.round
    name, due = hand.name(asked.seat), hand.money(asked.to_call)
    if asked.may_name_opener and asked.bring_in:
        question = "Who brings it in?"
        return Prompt(question, "Tap that seat", onlooker=OnlookerWords(question))
    if asked.may_name_opener:
        onlooker = OnlookerWords("Who starts?", f"{name}, unless the dealer names another")
        reason = f"{name}, unless you tap another seat"
        return Prompt(onlooker.prompt, reason, (asked.seat,), onlooker=onlooker)
    if asked.bring_in:
        prompt = f"{name} brings it in for {due}"
    else:
        prompt = f"{name}: {due} to call" if asked.to_call else f"{name} to act"
    amounts = (asked.to_call,) if asked.to_call else ()
    return Prompt(prompt, reasons.why_starts(hand, hand.round), (asked.seat,), amounts)


def winner_question(hand: Hand, asked: Showing) -> str:
    """Such as "who wins low in the main pot"."""
    naming, count = asked.naming, len(pots.build(hand))
    share = reasons.prize_words(hand, naming.share, naming.run)
    pot = pots.pot_name_in_a_sentence(naming.pot, count)
    return f"who wins {share} in {pot}" if share and count > 1 else f"who wins {share or pot}"


def _showing_prompt(hand: Hand, asked: Showing) -> Prompt:
    winner = winner_question(hand, asked)
    if len(hand.live()) == 1:
        text = f"{hand.name(hand.live()[0])} shows openers"
        return Prompt(text, "Or tap that seat to waive it", hand.live(), (), OnlookerWords(text))
    # With no sensors, the cards that follow an all-in are still being dealt during the showdown.
    running_out = OnlookerWords("The cards decide") if run_out.is_tabled(hand) else None
    if asked.seats and not hand.named:
        text = f"{hand.name(asked.seats[0])} shows or mucks"
        onlooker = running_out or OnlookerWords(text)
        return Prompt(text, f"Or tap {winner}", asked.seats[:1], (), onlooker)
    reason = _to_judge(hand) if asked.board_missing and not hand.named else ""
    onlooker = running_out or OnlookerWords(f"{sentence(winner)}?")
    return Prompt(f"Tap {winner}", reason, onlooker=onlooker)


def _to_judge(hand: Hand) -> str:
    return "Or say what is wild" if in_doubt(hand) else "Or enter the cards that are face up"


def _limits(hand: Hand, asked: Options) -> str:
    if not isinstance(asked, Betting) or not asked.raise_to or hand.game.limit == "fixed":
        return ""
    least, most = map(hand.money, asked.raise_to[0])
    return "" if least == most else f"{sentence(asked.verb)}: {least} to {most}"


def _award(hand: Hand, award: Award) -> HandView:
    player = hand.setup.players[award.seat]
    board = reasons.board_words(hand, award.run) if reasons.paid_by_board(hand, award) else ""
    prize = " on ".join(filter(None, [award.share, board]))
    line = HandView(player.chair, player.name, sentence(prize or "wins"), "", ())
    line = hand_parts.holding_view(hand, award.holding) if award.holding else line
    return replace(line, why=f"{award.why} {line.why}".strip(), amount=hand.money(award.amount))


def _totals(hand: Hand, result: Result) -> str:
    won = [f"{hand.name(n)} {hand.money(amount)}" for n, amount in enumerate(result.won) if amount]
    return f"In all: {', '.join(won)}."


LAYOUT = Layout(_view, _prompt, _totals)
