"""What the table plays for: a whole set of stakes in one tap, or each amount by itself."""

from msgspec import Struct
from msgspec.structs import replace

from dealerbox.evening import Evening, SetStakes, suggestions
from dealerbox.games.linked_stakes import with_amount
from dealerbox.money import Currency
from dealerbox.play.commands import Together
from dealerbox.present.frame import Frame
from dealerbox.present.pages.evening.records import AmountQuestion, PageButton, PageMenu
from dealerbox.refusal import Refusal

LIMIT_LABELS = {
    "game": "Each game's own",
    "fixed": "Fixed limit",
    "spread": "Spread limit",
    "pot": "Pot limit",
    "no": "No limit",
}
# A field of `Stakes`: its label, and what it is for.
AMOUNTS = {
    "chip": ("Smallest chip", "Pots are split down to this."),
    "ante": ("Ante", "Everyone pays it before a stud or draw hand."),
    "bring_in": ("Bring-in", "The forced first bet in stud."),
    "min_bet": ("Least bet", "The smallest bet in pot limit and no limit."),
    "small_blind": ("Small blind", "For hold'em, Omaha and other games with blinds."),
    "big_blind": ("Big blind", "For hold'em, Omaha and other games with blinds."),
    "small_bet": ("Small bet", "The early rounds in fixed limit, and the least in spread limit."),
    "big_bet": ("Big bet", "The later rounds in fixed limit, and the most in spread limit."),
}


class StakeSets(Struct, frozen=True):
    currencies: tuple[tuple[str, Currency], ...]  # each with its label
    currency: Currency
    sets: tuple[PageButton, ...]
    smallest_chip: AmountQuestion  # for any other set
    mile_end: PageButton
    hint: str


class AmountSetting(Struct, frozen=True):
    field: str
    value: str
    question: AmountQuestion


class EachAmount(Struct, frozen=True):
    limits: tuple[PageButton, ...]
    amounts: tuple[AmountSetting, ...]
    currency: str
    currency_menu: PageMenu
    minimum_buy_in: AmountSetting


def stakes_summary(frame: Frame) -> str:
    stakes, money = frame.evening.stakes, frame.evening.money
    blinds = f"{money(stakes.small_blind)}/{money(stakes.big_blind)}"
    summary = f"Ante {money(stakes.ante)}, blinds {blinds}"
    return f"{summary}. Changes count from the next hand." if frame.evening.hand_live else summary


def stake_sets(frame: Frame, currency: Currency | None) -> StakeSets:
    """In the currency that has been picked, or else tonight's."""
    evening = frame.evening
    currency = currency or evening.stakes.currency
    mile_end = suggestions.mile_end_kit(evening)
    text = "It is the ante and the small blind. All the rest follows from it."
    follows = "The ante, the bets and the chip colours follow from them."
    if evening.bought_in:
        follows = "Players have bought in, so the chips and the currency stay as they are."
    return StakeSets(
        tuple(suggestions.CURRENCIES.items()),
        currency,
        tuple(_set_button(evening, kit) for kit in suggestions.stakes_kits(evening, currency)),
        AmountQuestion("The smallest chip", currency, least=1, text=text),
        _kit_button(evening, mile_end, f"house rules too: {mile_end.detail}"),
        f"These are the blinds. {follows}",
    )


def each_amount(frame: Frame) -> EachAmount:
    evening, stakes = frame.evening, frame.evening.stakes
    amounts = [
        AmountSetting(
            field,
            evening.money(getattr(stakes, field)),
            AmountQuestion(label, stakes.currency, text=text),
        )
        for field, (label, text) in AMOUNTS.items()
    ]
    currency_labels = {currency: label for label, currency in suggestions.CURRENCIES.items()}
    return EachAmount(
        tuple(_limit_button(evening, limit) for limit in LIMIT_LABELS),
        tuple(amounts),
        currency_labels.get(stakes.currency, stakes.currency.symbol),
        _currency_menu(evening),
        _minimum_buy_in(evening),
    )


def set_from_smallest_chip(frame: Frame, currency: Currency, chip: int) -> Together:
    if not suggestions.chips_can_make(frame.evening, chip):
        raise Refusal(
            f"The chips on the table cannot make {currency.text(chip)}. Add a colour first."
        )
    return _adopt(suggestions.kit_from(frame.evening, currency, chip))


def set_amount(frame: Frame, field: str, amount: int) -> Together:
    stakes = with_amount(frame.evening.stakes, field, amount)
    label, _ = AMOUNTS[field]
    return Together((SetStakes(stakes),), f"{label}: {frame.evening.money(amount)}")


def set_currency_symbol(frame: Frame, symbol: str) -> SetStakes:
    return _set_currency(frame.evening, Currency(symbol, frame.evening.stakes.currency.decimals))


def _adopt(kit: suggestions.SettingsPreset) -> Together:
    return Together(kit.events, f"Stakes: {kit.label}")


def _set_button(evening: Evening, kit: suggestions.SettingsPreset) -> PageButton:
    """Until there are chip colours no set has been picked, even if the default stakes match one."""
    in_force = evening.colours and SetStakes(evening.stakes) in kit.events
    return replace(_kit_button(evening, kit, kit.detail), tone="chosen" if in_force else "plain")


def _kit_button(evening: Evening, kit: suggestions.SettingsPreset, detail: str) -> PageButton:
    (stakes,) = [event.stakes for event in kit.events if isinstance(event, SetStakes)]
    if not suggestions.chips_can_make(evening, stakes.small_blind):
        return PageButton(kit.label, None, "needs other chips")
    return PageButton(kit.label, _adopt(kit), detail)


def _limit_button(evening: Evening, limit: str) -> PageButton:
    in_force = limit == evening.stakes.limit
    command = SetStakes(replace(evening.stakes, limit=limit))
    return PageButton(LIMIT_LABELS[limit], command, tone="chosen" if in_force else "plain")


def _set_currency(evening: Evening, currency: Currency) -> SetStakes:
    return SetStakes(replace(evening.stakes, currency=currency))


def _currency_menu(evening: Evening) -> PageMenu:
    known = [
        PageButton(label, _set_currency(evening, currency), currency.text(1250))
        for label, currency in suggestions.CURRENCIES.items()
    ]
    return PageMenu("Currency", (*known, PageButton("Another symbol…", "type_currency_symbol")))


def _minimum_buy_in(evening: Evening) -> AmountSetting:
    question = AmountQuestion(
        "Minimum buy-in",
        evening.stakes.currency,
        presets=(("No minimum", 0),),
        text="The least that a player may sit down with. A rebuy may be smaller.",
    )
    value = evening.money(evening.minimum_buy_in) if evening.minimum_buy_in else "None"
    return AmountSetting("minimum_buy_in", value, question)
