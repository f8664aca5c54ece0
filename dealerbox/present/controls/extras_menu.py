"""Between hands: a bomb pot or a second board for the next one, and the evening's other extras."""

from collections.abc import Callable

from msgspec.structs import replace

from dealerbox.evening import Evening
from dealerbox.evening.events import Kill, SetBombPots, SetBounty, SetKill
from dealerbox.evening.extras.agreements import check_whole_chips
from dealerbox.evening.extras.kill_pots import LARGE_POT_IN_BIG_BETS
from dealerbox.evening.extras.schedule import usual_call
from dealerbox.games.bomb_pots import may_be_bomb_pot, may_have_boards
from dealerbox.games.call import GameCall
from dealerbox.games.catalogue import Catalogue
from dealerbox.hand.setup import usual_bomb_ante
from dealerbox.present.controls.actions import Action, AskAmount, Button, Later, Menu
from dealerbox.present.controls.follow_ups import BombAnteOf, BountyOf, DealCall
from dealerbox.present.controls.rotation_menus import rotation_menu
from dealerbox.refusal import Refusal

_HOLDEM, _OMAHA = GameCall(game="holdem"), GameCall(game="omaha")
_KILLS: dict[Kill, tuple[str, str]] = {
    "half": ("Half kill", "the bets go up by half"),
    "full": ("Full kill", "the bets double"),
    "off": ("No kill", ""),
}


def extras_menu(evening: Evening, catalogue: Catalogue, ante: int = 0) -> Menu:
    """With no `ante`, a bomb pot's is what it last was."""
    check_whole_chips(evening, ante, "An ante")
    extras, money = evening.extras, evening.money
    ante = ante or extras.bomb_ante or usual_bomb_ante(evening.stakes)
    game = _game_with_a_board(evening, catalogue)
    each_orbit = _each_orbit(evening, _bomb_pots(catalogue, game, ante, SetBombPots))
    two_boards = _deal(replace(game, boards=2)) if _two_fit(catalogue, game) else None
    bounty = f"{money(extras.bounty)} from each" if extras.bounty else "off"
    rotation = extras.rotation.name if extras.rotation else "HORSE and others"
    buttons = (
        *_bomb_pots(catalogue, game, ante, _deal),
        Button("Other ante…", _ante_keypad(evening), f"now {money(ante)}", id="bomb_ante"),
        Button("Each orbit…", each_orbit, "on" if extras.bomb_pots else "off", id="each_orbit"),
        Button("Two boards", two_boards, "with no bomb pot", id="two_boards"),
        Button("Seven-deuce…", _bounty_menu(evening), bounty, id="bounty"),
        Button("Kill pots…", _kill_menu(), extras.kill, id="kill"),
        Button("Rotation…", rotation_menu(evening), rotation, id="rotation"),
    )
    text = f"In a bomb pot everyone antes {money(ante)}, and the betting starts on the flop."
    return Menu("Extras", buttons, text, id="extras")


def _deal(call: GameCall) -> Action:
    return Later(DealCall(call))


def _game_with_a_board(evening: Evening, catalogue: Catalogue) -> GameCall:
    """The table's game if it has one, and otherwise hold'em."""
    call = usual_call(evening)
    try:
        if call and may_be_bomb_pot(catalogue.game(call.game)):
            return replace(call, big_blind_ante=False, forced=None)
    except Refusal:  # the game's file has gone
        pass
    return _HOLDEM


def _two_fit(catalogue: Catalogue, call: GameCall) -> bool:
    return may_have_boards(catalogue.game(call.game))


def _bomb_pots(
    catalogue: Catalogue, game: GameCall, ante: int, action: Callable[[GameCall], Action]
) -> list[Button]:
    """The table's game on one board or two, and the commonest of all: Omaha on two."""
    other = _HOLDEM if game.game == _OMAHA.game else _OMAHA
    buttons = []
    for key, call, boards in (("one", game, None), ("two", game, 2), ("other", other, 2)):
        bomb = replace(call, bomb_pot=True, bomb_ante=ante, boards=boards)
        fits = boards is None or _two_fit(catalogue, call)
        label = "Bomb pot, two boards" if boards else "Bomb pot"
        name = catalogue.game(call.game).name
        then = action(bomb) if fits else None
        buttons.append(Button(label, then, name, "call", "bomb_pot", amount=ante, key=key))
    return buttons


def _each_orbit(evening: Evening, bomb_pots: list[Button]) -> Menu:
    stop = SetBombPots(None) if evening.extras.bomb_pots else None
    buttons = (*bomb_pots, Button("No more", stop, tone="fold", id="turn_off"))
    text = "The first is the next hand. Another comes each time that everyone has dealt."
    return Menu("A bomb pot each orbit", buttons, text, id="each_orbit")


def _ante_keypad(evening: Evening) -> AskAmount:
    return _keypad(evening, "In a bomb pot, everyone antes", BombAnteOf())


def _keypad(evening: Evening, title: str, then: BombAnteOf | BountyOf) -> AskAmount:
    stakes = evening.stakes
    most = max([stakes.chip, *(guest.chips for guest in evening.guests)])
    usual = [times * stakes.big_blind for times in (1, 2, 5, 10)]
    presets = tuple((evening.money(each), each) for each in usual if stakes.chip <= each <= most)
    return AskAmount(title, stakes.currency, stakes.chip, most, then, presets)


def _bounty_menu(evening: Evening) -> Menu:
    amount = _keypad(evening, "Seven-deuce wins, from each", BountyOf())
    stop = SetBounty(0) if evening.extras.bounty else None
    buttons = (
        Button("Amount…", amount, "from each player", "raise", id="amount"),
        Button("No bounty", stop, tone="fold", id="turn_off"),
    )
    text = (
        "In hold'em, whoever wins the main pot alone and shows a seven and a deuce is paid by "
        "everyone who was dealt in."
    )
    return Menu("The seven-deuce bounty", buttons, text, id="bounty")


def _kill_menu() -> Menu:
    buttons = tuple(
        Button(label, SetKill(kill), detail, id="kill", key=kill)
        for kill, (label, detail) in _KILLS.items()
    )
    text = (
        "For fixed limit with blinds. After two pots in a row, or all of a high-low pot of "
        f"{LARGE_POT_IN_BIG_BETS} big bets, the winner posts a bet and the next hand costs more."
    )
    return Menu("Kill pots", buttons, text, id="kill")
