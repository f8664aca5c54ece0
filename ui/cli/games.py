"""`dealerbox games`: what may be called, and each game's rules."""

from typing import Annotated

import typer

from dealerbox.games.call import GameCall, resolve
from dealerbox.games.capacity import most_players
from dealerbox.games.catalogue import Catalogue
from dealerbox.games.house_rules import Rules, preset
from dealerbox.games.other_names import OTHER_KEYS
from dealerbox.games.rule_card import limit_words, rule_card
from dealerbox.refusal import Refusal
from dealerbox.words import listed
from ui.cli.flags import Many, words
from ui.system.folders import own_catalogue


def games(
    name: Annotated[list[str] | None, typer.Argument(help="A game, for its rule card.")] = None,
    option: Annotated[Many, typer.Option(help="The game's own options.")] = None,
    rules: Annotated[str, typer.Option(help="The house rules' preset.")] = "home",
) -> None:
    """List the games, yours included, or print one game's rules."""
    if name:
        _print_card(own_catalogue(), " ".join(name), tuple(words(option)), preset(rules))
    else:
        _print_list(own_catalogue(), preset(rules))


def _print_list(catalogue: Catalogue, rules: Rules) -> None:
    width, problems = max(map(len, catalogue.keys())), []
    for key in catalogue.keys():  # noqa: SIM118 (a catalogue is not a dict)
        try:
            game = resolve(catalogue.game(key), GameCall(game=key), rules)
        except Refusal as refusal:
            problems.append(str(refusal))
            continue
        players = f"up to {most_players(game, rules)} players"
        limit = "against the bank" if game.banked else limit_words(game)
        also = [other for other, meant in OTHER_KEYS.items() if meant == key]
        other = f" (also {listed(also)})" if also else ""
        print(f"{key:<{width}}  {game.name}: {limit}, {players}{other}")
    if problems:
        raise Refusal("\n".join(problems))


def _print_card(catalogue: Catalogue, key: str, options: tuple[str, ...], rules: Rules) -> None:
    from textwrap import fill

    game = catalogue.game(key)
    played = resolve(game, GameCall(game=key, options=options), rules)
    card = [(line.heading, line.text) for line in rule_card(played, rules)]
    if game.options:
        offered = "; ".join(f"{name}: {option.label}" for name, option in game.options.items())
        card.append(("Options", f"{offered}."))
    width = max(len(heading) for heading, _ in card) + 2
    print(game.name, end="\n\n")
    for heading, text in card:
        print(fill(text, 100, initial_indent=f"{heading:<{width}}", subsequent_indent=" " * width))
