"""`dealerbox judge`: name some hands and their winner, and say why."""

import re
from fractions import Fraction
from typing import Annotated

import msgspec
import typer

from dealerbox.cards import RANKS, parse_cards, plural, spell
from dealerbox.games.call import GameCall
from dealerbox.games.house_rules import preset
from dealerbox.hand import Hand
from dealerbox.judge import cards_in_a_hand
from dealerbox.judge import judge as judged
from dealerbox.plain_text import plain
from dealerbox.ranking import EXTRA_HANDS
from dealerbox.refusal import Refusal
from dealerbox.words import listed, sentence
from ui.cli.flags import Many, words
from ui.system.folders import own_catalogue

# Each choice, and how else people write it.
SHOWDOWNS = {"high": "hi", "low": "lo lowball", "high-low": "hilo hilow split"}
LOWS = {"a5": "ato5 acetofive", "a6": "ato6 acetosix", "27": "2to7 deucetoseven"}


def judge(
    game: Annotated[str, typer.Argument(help="As `dealerbox games` lists it.")],
    hands: Annotated[list[str], typer.Argument(help='Each in quotes: "Ah 10h" or "Ann=Ah,Th".')],
    board: Annotated[str, typer.Option(help="The shared cards.")] = "",
    showdown: Annotated[str | None, typer.Option(help="high, low or high-low.")] = None,
    low: Annotated[str | None, typer.Option(help="a5, a6 or 27.")] = None,
    qualifier: Annotated[int | None, typer.Option(help="8 or 9, or 0 for none.")] = None,
    wild: Annotated[Many, typer.Option(help="Ranks, cards or the joker: 2,Kh,Jk.")] = None,
    bug: Annotated[Many, typer.Option(help="The same, for the bug.")] = None,
    extra: Annotated[Many, typer.Option(help="Extra hands: blaze,four_flush, or all.")] = None,
    declared: Annotated[Many, typer.Option(help="For each hand in turn: high,low,both.")] = None,
    option: Annotated[Many, typer.Option(help="The game's options, and what its dice did.")] = None,
    rules: Annotated[str, typer.Option(help="The house rules' preset.")] = "home",
) -> None:
    """Settle an argument: name each hand and the winner, and say why."""
    if qualifier not in (None, 0, 8, 9):
        raise Refusal(f"--qualifier is 8 or 9, or 0 for none, not {qualifier}.")
    named = [_named(number, text) for number, text in enumerate(hands, 1)]
    shared = parse_cards(board)
    base = own_catalogue().game(game)
    # Two cards with no quotes round them look like two hands of one card each.
    unquoted = all(len(cards) == 1 for _, cards in named) and not any("=" in h for h in hands)
    if len(named) > 1 and unquoted and cards_in_a_hand(base) > 1:
        raise Refusal('Put each hand in quotes, or join its cards with commas: "Ah Th" Kd,Ks.')
    # "big dog" and "four-flush" are each one kind of hand: big_dog, four_flush.
    extras = re.sub(r"(big|little|four)[ -]+", r"\1_", " ".join(words(extra)).lower()).split()
    fields = {
        "game": game,
        "options": words(option),
        "showdown": _chosen("--showdown", showdown, SHOWDOWNS),
        "low": _chosen("--low", low, LOWS),
        "qualifier": qualifier,
        "jokers": sum(cards.count("Jk") for cards in (shared, *(cards for _, cards in named))),
        "wild": _ranks(wild),
        "bug": _ranks(bug),
        "extra_hands": EXTRA_HANDS if extras == ["all"] else extras,
    }
    try:
        call = msgspec.convert(fields, GameCall)
    except msgspec.ValidationError as error:
        raise Refusal(f"That call is wrong: {error}.") from None
    split = len(base.shares) > 1  # players may declare for its own halves, whatever they are
    if (low or qualifier or (declared and not split)) and not showdown and base.high_only:
        # These flags are about low hands, so they imply that a low hand wins something.
        call = msgspec.structs.replace(
            call, showdown="high-low" if qualifier or declared else "low"
        )
    _print(
        judged(base, call, preset(rules), named, shared, [way.lower() for way in words(declared)])
    )


def _chosen(flag: str, text: str | None, choices: dict[str, str]) -> str | None:
    if text is None:
        return None
    typed = re.sub(r"[\W_]", "", text.lower())
    for choice, spellings in choices.items():
        if typed in (choice.replace("-", ""), *spellings.split()):
            return choice
    raise Refusal(f"{flag} is {listed(choices, 'or')}, not {text!r}.")


def _ranks(typed: Many) -> list[str]:
    """Ranks may be named as they are called at the table: deuces, jacks."""
    spoken = {plural(rank): rank for rank in RANKS} | {"twos": "2", "jokers": "Jk"}
    return [spoken.get(word.lower(), word) for word in words(typed)]


def _named(number: int, text: str) -> tuple[str, tuple[str, ...]]:
    name, _, cards = text.replace(":", "=").rpartition("=")
    return plain(name.strip()) or f"Hand {number}", parse_cards(cards)


def _print(hand: Hand) -> None:
    assert hand.result
    for seat in range(len(hand.seats)):
        holdings = [holding for holding in hand.result.holdings if holding.seat == seat]
        for holding in holdings:
            share = f", {holding.share}" if holding.share else ""
            note = f"; {holding.wild_note}" if holding.wild_note else ""
            print(f"{hand.name(seat)}{share}: {holding.name} ({spell(holding.cards)}){note}")
        if not holdings:
            print(f"{hand.name(seat)}: does not qualify")
    (pot,) = hand.result.pots
    if len(hand.seats) == 1:
        return  # a hand by itself is named, but has nobody to beat
    for award in pot.awards:
        part = Fraction(award.amount, pot.amount)
        amount = "the pot" if part == 1 else "half" if part == Fraction(1, 2) else str(part)
        share = f" for {award.share}" if award.share else ""
        print(sentence(f"{hand.name(award.seat)} wins {amount}{share}. {award.why}"))
