"""Poker, as the engine sees it."""

from dealerbox.games import format as steps
from dealerbox.hand import corrections, dealing, events, second_run, turning_up, wilds
from dealerbox.hand.rule_set import RuleSet
from dealerbox.hand.setup import Player, Setup
from dealerbox.hand.state import Hand, Seat, Task
from dealerbox.poker import (
    betting,
    bounty,
    chance,
    declarations,
    drawing,
    narration,
    offers,
    overtaking,
    part_payments,
    remedies,
    showdown,
    straddles,
)

_SHOWDOWN = Task(steps.ShowdownStep(street="Showdown"))


def _first_seats(setup: Setup) -> tuple[Seat, ...]:
    big_blind_ante = len([player for player in setup.players if player.ante > 0]) == 1
    return tuple([_posted(player, blind_first=big_blind_ante) for player in setup.players])


def _posted(player: Player, *, blind_first: bool) -> Seat:
    """A seat that has paid its forced bets, as far as its stack goes.

    An ordinary ante is paid before the blind. Where the big blind antes for the whole table, the
    blind is paid first.
    """
    if not (player.blind or player.post or player.dead):
        ante = min(player.ante, player.stack)
        return Seat(player.stack - ante, ante=ante)
    blind = max(player.blind, player.post)
    ante = min(player.ante, max(0, player.stack - blind) if blind_first else player.stack)
    bet = min(blind, player.stack - ante)
    dead = min(player.dead, player.stack - ante - bet)
    stack = player.stack - ante - bet - dead
    return Seat(stack, ante=ante, paid=bet, dead=dead, bet=bet, did="blind" if bet else "")


def _agenda(setup: Setup) -> tuple[Task, ...]:
    game = setup.game
    if game.boards == 1:
        return (*map(Task, game.steps), _SHOWDOWN)
    tasks = []
    for step in game.steps:
        to_the_board = isinstance(step, steps.DealStep) and step.board
        tasks += [Task(step, run=run) for run in range(game.boards if to_the_board else 1)]
    return (*tasks, _SHOWDOWN)


def _end_uncontested(hand: Hand) -> Hand | None:
    return remedies.skip_to_showdown(hand) if showdown.uncontested(hand) else None


POKER = RuleSet(
    first_seats=_first_seats,
    agenda=_agenda,
    stages={
        steps.DealStep: dealing.STAGE,
        steps.BetStep: betting.STAGE,
        steps.DrawStep: drawing.DRAW,
        steps.PassStep: drawing.PASS,
        steps.RevealStep: turning_up.STAGE,
        steps.ChooseStep: declarations.CHOOSE,
        steps.PayStep: declarations.PAY,
        steps.ChanceStep: chance.STAGE,
        steps.OfferStep: offers.STAGE,
        steps.OvertakeStep: overtaking.STAGE,
        steps.FinishStep: remedies.FINISH,
        steps.ShowdownStep: showdown.STAGE,
    },
    any_time={
        events.Show: showdown.show,
        events.Muck: showdown.muck,
        events.Claim: showdown.claim,
        events.Straddle: straddles.straddle,
        events.PostIn: straddles.post_in,
        events.RunTwice: second_run.run_twice,
        events.NameWild: wilds.name_wild,
        events.ClaimBounty: bounty.claim,
        events.SplitOpeners: showdown.split_openers,
        events.ClaimAllIn: remedies.claim_all_in,
        events.Identify: remedies.identify,
        events.FinishByHand: remedies.finish_by_hand,
        events.SetPot: remedies.set_pot,
        events.TakeFromPot: part_payments.take,
        events.PayIntoPot: part_payments.pay_in,
        events.Kill: remedies.kill,
        events.Expose: remedies.expose,
        events.Replace: corrections.replace_card,
        events.Dispute: corrections.dispute,
        events.Void: corrections.void,
        events.Ruled: corrections.ruled,
    },
    end_uncontested=_end_uncontested,
    players_in=Hand.live,
    correctable=(
        events.Call,
        events.Raise,
        events.Fold,
        events.BringIn,
        events.Straddle,
        events.PostIn,
        events.Forfeit,
        events.Discard,
        events.Muck,
        events.Show,
        events.Wins,
    ),
    opening_lines=narration.opening_lines,
    describe_event=narration.describe_event,
    lines=narration.lines,
)
