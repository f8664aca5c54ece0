"""From the flags of `dealerbox plan` to a structure."""

import re
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.evening.suggestions import CURRENCIES
from dealerbox.games.format import Limit
from dealerbox.games.rule_card import LIMIT_NAMES
from dealerbox.money import Currency
from dealerbox.plain_text import plain
from dealerbox.refusal import Refusal
from dealerbox.tournament import saved
from dealerbox.tournament.checks import MOST_COLOURS, MOST_LEVEL_MINUTES, check_games
from dealerbox.tournament.game_mix import games_named, mix_of
from dealerbox.tournament.planning.chip_case import usual_case, valued
from dealerbox.tournament.planning.proposal import check_for_field, proposed
from dealerbox.tournament.prices import usual_prize_unit
from dealerbox.tournament.structure import (
    NO_LIMIT_HOLDEM,
    USUAL_SEATS,
    AddOn,
    Chip,
    Prize,
    Rebuys,
    ReEntries,
    Structure,
)
from dealerbox.tournament.structure_file import read_structure
from dealerbox.words import listed
from ui.cli.typed_money import prize_words, symbol_in
from ui.system.folders import own_catalogue, structures_folder

_HOURS = re.compile(r"(\d{1,4})(?::([0-5]\d)|([.,]\d{1,4}))?\s*h?", re.ASCII)
_CHIP = re.compile(r"([^:\d][^:]*)(?::\s*(\d{1,9}))?\s*(?::\s*(\d{1,12}))?")


class Flags(Struct, frozen=True):
    """As typed. Each default stands for a flag that was left out."""

    players: int | None = None
    hours: str = ""
    chips: str = ""
    game: str = ""
    limit: str = ""
    ante: bool = False
    seats: int | None = None
    stack: int | None = None
    level_minutes: int | None = None
    buy_in: str = ""
    bounty: str = ""
    rebuy: str = ""
    add_on: str = ""
    re_entry: bool = False
    late: bool = False
    prizes: str = ""
    save: str = ""


def propose(flags: Flags) -> Structure:
    if flags.players is None or not flags.hours:
        raise Refusal("Say how many players and hours there are, as in --players 9 --hours 3.")
    if flags.stack is not None and not 1 <= flags.stack <= 10**9:
        raise Refusal("--stack must be from 1 to 1,000,000,000.")
    if flags.level_minutes is not None and not 1 <= flags.level_minutes <= MOST_LEVEL_MINUTES:
        raise Refusal(f"--level-minutes must be from 1 to {MOST_LEVEL_MINUTES}.")
    catalogue = own_catalogue()
    draft = Structure(
        name=flags.save.strip() or "Tournament",
        players=flags.players,
        minutes=_minutes(flags.hours),
        chips=_chips(flags.chips) if flags.chips else usual_case(),
        levels=(),
        games=games_named(flags.game or NO_LIMIT_HOLDEM.call.game, catalogue, _limit(flags.limit)),
        big_blind_ante=flags.ante,
        seats=USUAL_SEATS if flags.seats is None else flags.seats,
    )
    if flags.ante and not mix_of(draft.games, catalogue).no_limit_with_blinds:
        raise Refusal("--ante is for no-limit and pot-limit games with blinds. Leave it out.")
    structure = proposed(
        _with_money(draft, flags),
        catalogue,
        stack=flags.stack or 0,
        level_minutes=flags.level_minutes or 0,
    )
    if flags.seats:
        check_games(replace(structure, seats=flags.seats), catalogue)
    check_for_field(structure, catalogue)
    return structure


def load(name: str) -> Structure:
    path = Path(name)
    if not path.is_file() and not path.suffix:
        path = saved.path_for(structures_folder(), name)
        if not path.exists():
            known = [each.structure for each in saved.saved_structures(structures_folder())]
            names = listed(each.name for each in known if each)
            hint = f"There is {names}." if names else "Plan one with --players and --hours."
            raise Refusal(f"No structure called {name!r} has been saved. {hint}")
    structure = read_structure(path)
    check_for_field(structure, own_catalogue())
    return structure


def keep(structure: Structure) -> Path:
    path = saved.path_for(structures_folder(), structure.name)
    if path.exists():
        raise Refusal(f"{path} is already there. Choose another name, or delete it first.")
    saved.save(structure, path)
    return path


def _minutes(text: str) -> int:
    typed = _HOURS.fullmatch(text.strip())
    if not typed:
        raise Refusal(f"--hours is written like 3, 2.5 or 2:30, not {text!r}.")
    hours, minutes, fraction = typed.groups("0")
    return 60 * int(hours) + int(minutes) + round(60 * float(fraction.replace(",", ".")))


def _limit(text: str) -> Limit | None:
    for limit in LIMIT_NAMES:
        if re.fullmatch(rf"{limit}([ -]?limit)?", text.strip().lower()):
            return limit
    if text:
        raise Refusal(f"--limit is {listed(LIMIT_NAMES, 'or')}, not {text!r}.")
    return None


def _chips(text: str) -> tuple[Chip, ...]:
    chips = []
    for part in filter(None, map(str.strip, text.split(","))):
        typed = _CHIP.fullmatch(part)
        if not typed:
            raise Refusal(
                f"{part!r} is not a colour of chip. Write white:150 for 150 white chips, or "
                "white:150:25 if each is worth 25."
            )
        colour, count, value = typed.groups("0")
        if typed[2] and not int(count):
            raise Refusal(f"There are no {plain(colour)} chips, so leave that colour out.")
        chips.append(Chip(colour=colour.strip(), value=int(value), in_case=int(count)))
    if len(chips) > MOST_COLOURS:
        raise Refusal(f"The box knows at most {MOST_COLOURS} colours of chip.")
    if not any(chip.value for chip in chips):
        return valued([(chip.colour, chip.in_case) for chip in chips])
    if not all(chip.value for chip in chips):
        raise Refusal("Give a value for every colour of chip, or for none.")
    return tuple(sorted(chips, key=lambda chip: chip.value))


def _with_money(draft: Structure, flags: Flags) -> Structure:
    """The offers' chips and levels are placeholders, which planning makes into real ones."""
    prizes = prize_words(flags.prizes) if flags.prizes else []
    currency = _currency([flags.buy_in, flags.bounty, flags.rebuy, flags.add_on, *prizes])
    buy_in = currency.parse(flags.buy_in or "0")
    rebuys = add_on = None
    if flags.rebuy:
        rebuys = Rebuys(price=currency.parse(flags.rebuy), chips=1, until_level=1)
    if flags.add_on:
        add_on = AddOn(price=currency.parse(flags.add_on), chips=1, after_level=1)
    return replace(
        draft,
        currency=currency,
        buy_in=buy_in,
        bounty=currency.parse(flags.bounty or "0"),
        rebuys=rebuys,
        add_on=add_on,
        re_entries=ReEntries(until_level=1) if flags.re_entry else None,
        late_until_level=1 if flags.late else 0,
        prizes=tuple(_prize(word, currency) for word in prizes),
        prize_unit=usual_prize_unit(buy_in),
    )


def _currency(amounts: list[str]) -> Currency:
    symbol = symbol_in(amounts)
    if not symbol and not any("." in amount for amount in amounts):
        return Currency()
    known = [each for each in CURRENCIES.values() if symbol and each.symbol == symbol]
    return known[0] if known else Currency(symbol, 2)


def _prize(word: str, currency: Currency) -> Prize:
    if not word.endswith("%"):
        return Prize(amount=currency.parse(word))
    if not re.fullmatch(r"\d{1,3}%", word, re.ASCII):
        raise Refusal(f"{word!r} is not a whole percentage, such as 50%.")
    return Prize(percent=int(word[:-1]))
