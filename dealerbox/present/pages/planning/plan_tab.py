"""The editor's first tab: what the tournament is planned from, and what that has come to."""

from msgspec import Struct

from dealerbox.games.catalogue import Catalogue
from dealerbox.games.format import MOST_SEATS
from dealerbox.games.rotations import ROTATIONS
from dealerbox.games.rule_card import LIMIT_NAMES
from dealerbox.present.pages.evening.records import ChipPile
from dealerbox.present.pages.planning.model import (
    AskGame,
    AskOption,
    AskText,
    Edit,
    Option,
    Setting,
    count_setting,
)
from dealerbox.refusal import Refusal
from dealerbox.tournament.checks import LEAST_MINUTES, MOST_LEVEL_MINUTES, MOST_MINUTES
from dealerbox.tournament.game_mix import games_text, mix_of
from dealerbox.tournament.level_words import (
    hours_text,
    level_lines,
    planned_last_level,
    terms_lines,
)
from dealerbox.tournament.structure import MOST_PLAYERS, Structure
from dealerbox.words import counted, listed, sentence

USUAL_MINUTES = (60, 90, 120, 150, 180, 210, 240, 270, 300, 360, 480)


class PlanTab(Struct, frozen=True):
    settings: tuple[Setting, ...]
    stack: tuple[ChipPile, ...]
    outline: str  # of the levels


def plan_tab(structure: Structure, catalogue: Catalogue) -> PlanTab:
    players = Edit("planned_for", "players")
    seats = Edit("setting", "seats")
    settings = (
        count_setting("Players", structure.players, players, least=2, most=MOST_PLAYERS),
        Setting("Time", hours_text(structure.minutes), _time_menu(structure)),
        Setting("Game", games_text(structure.games), _game_menu(structure)),
        _limit_or_hands(structure, catalogue),
        count_setting("Starting stack", structure.starting_stack, Edit("stack"), least=1),
        _level_length(structure),
        _big_blind_ante(structure, catalogue),
        count_setting("Seats at a table", structure.seats, seats, least=2, most=MOST_SEATS),
    )
    stack = [ChipPile(c.colour, c.each, f"{c.value:,} each") for c in structure.chips if c.each]
    return PlanTab(settings, tuple(stack), _outline(structure))


def ask_name(structure: Structure) -> AskText:
    return AskText("The tournament's name", Edit("name"), structure.name)


def all_games(ask: AskGame, catalogue: Catalogue) -> AskOption:
    options = []
    for key in catalogue.keys():  # noqa: SIM118 (a catalogue is no dictionary)
        try:
            game = catalogue.game(key)
        except Refusal:  # a faulty file of the user's own; Call a game says what is wrong with it
            continue
        if not game.banked:
            options.append(Option(game.name, Edit(ask.edit.kind, text=key)))
    return AskOption("Which game?", tuple(sorted(options, key=lambda option: option.label)))


def _time_menu(structure: Structure) -> AskOption:
    options = [
        Option(
            hours_text(minutes),
            Edit("planned_for", "minutes", number=minutes),
            chosen=minutes == structure.minutes,
        )
        for minutes in USUAL_MINUTES
    ]
    edit = Edit("planned_for", "minutes")
    typed = count_setting("Minutes in all", 0, edit, least=LEAST_MINUTES, most=MOST_MINUTES).action
    assert typed
    return AskOption("How long, with the breaks?", (*options, Option("Other…", typed)))


def _game_menu(structure: Structure) -> AskOption:
    now = games_text(structure.games)
    usual = {title: call for games in ROTATIONS.values() for title, call in games}
    singles = [
        Option(title, Edit("game", call.limit or "", text=call.game), chosen=title == now)
        for title, call in sorted(usual.items(), key=lambda game: game[1].limit == "fixed")
    ]
    rotations = [
        Option(name, Edit("game", text=name), f"{len(games)} games in turn", name == now)
        for name, games in ROTATIONS.items()
    ]
    others = (
        Option("Another game…", AskGame(Edit("game"))),
        Option("Add a game…", AskGame(Edit("add_game")), "to play in turn"),
    )
    return AskOption("Which game?", (*singles, *rotations, *others))


def _limit_or_hands(structure: Structure, catalogue: Catalogue) -> Setting:
    if len(structure.games) > 1:
        return count_setting(
            "Hands of each game",
            structure.hands_per_game,
            Edit("setting", "hands_per_game"),
            most=100,
            zero="An orbit",
            text=f"In turn: {listed(game.name for game in structure.games)}.",
        )
    call = structure.games[0].call
    now = call.limit or catalogue.game(call.game).limit
    options = [
        Option(sentence(name), Edit("limit", text=limit), chosen=limit == now)
        for limit, name in LIMIT_NAMES.items()
    ]
    return Setting("Betting", sentence(LIMIT_NAMES[now]), AskOption("Betting", tuple(options)))


def _level_length(structure: Structure) -> Setting:
    lengths = sorted({level.minutes for level in structure.levels})
    typed = count_setting(
        "Minutes a level",
        lengths[0],
        Edit("level_minutes"),
        most=MOST_LEVEL_MINUTES,
        zero="Let the box choose",
        text="The blinds of every level are proposed again, so that it still ends on time.",
    )
    value = f"{lengths[0]} to {lengths[-1]}" if lengths[1:] else typed.value
    return Setting(typed.label, value, typed.action)


def _big_blind_ante(structure: Structure, catalogue: Catalogue) -> Setting:
    on = structure.big_blind_ante
    possible = mix_of(structure.games, catalogue).no_limit_with_blinds
    switch = Edit("big_blind_ante", number=0 if on else 1)
    return Setting("Big-blind ante", "Yes" if on else "No", switch if possible else None)


def _outline(structure: Structure) -> str:
    last = planned_last_level(structure)
    breaks = sum(1 for level in structure.levels[: last - 1] if level.break_minutes)
    first_bets, last_bets = (level_lines(structure, index)[0].lower() for index in (0, last - 1))
    return (
        f"It starts at {first_bets}, and should end in level {last} at {last_bets}, "
        f"after {counted(breaks, 'break') if breaks else 'no break'}. "
        f"{terms_lines(structure)[0]}."
    )
