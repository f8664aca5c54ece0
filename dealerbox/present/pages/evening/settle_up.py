"""The first two steps of settling up: count the stacks, and check the bank. Then come payments."""

from typing import Literal, TypeAlias

from msgspec import Struct

from dealerbox import evening as evenings
from dealerbox.evening import CashOut, Check, Checks, Evening, ResolveGap
from dealerbox.play.commands import Together
from dealerbox.present.frame import Frame
from dealerbox.present.pages.evening.chip_count import StackTile, stack_tile
from dealerbox.present.pages.evening.records import (
    AmountQuestion,
    PageButton,
    PageMenu,
    offer_buttons,
    over_or_short,
)

SettlingStep: TypeAlias = Literal["count", "check", "pay"]
FindingKind: TypeAlias = Literal["decision", "difference", "cause"]

UNCOUNTED = "So far the chips add up. Uncounted stacks go by the box's figures."


class Settling(Struct, frozen=True):
    subtitle: str
    obstacle: str  # why nothing can be settled now, if so
    step_reached: SettlingStep
    first_receipt: str | None  # whose to show first; None if nobody has played


class CountStep(Struct, frozen=True):
    stacks: tuple[StackTile, ...]
    may_count: bool
    bar: tuple[PageButton, ...]


class CheckCard(Struct, frozen=True):
    """What was expected, beside what was counted."""

    name: str
    verdict: str
    agrees: bool
    rows: tuple[tuple[str, str], ...]  # a label and an amount


class Finding(Struct, frozen=True):
    kind: FindingKind
    text: str


class CheckStep(Struct, frozen=True):
    chips: CheckCard
    cash: CheckCard | None  # None until the cash has been counted
    cash_expected: str
    count_cash: AmountQuestion | None  # None once the evening is closed
    verdict: str
    balanced: bool
    findings: tuple[Finding, ...]
    bar: tuple[PageButton, ...]


def settling(frame: Frame) -> Settling:
    evening = frame.evening
    obstacle = "" if evening.guests else "Nobody has played yet."
    if evening.tournament:
        obstacle = "The tournament is not over. Finish it, or call it off."
    if evening.hand_live:
        obstacle = "A hand is being played. Finish it first."
    return Settling(
        subtitle="The evening is closed." if evening.closed else "",
        obstacle=obstacle,
        step_reached=_step_reached(evening),
        first_receipt=evening.guests[0].name if evening.guests else None,
    )


def _step_reached(evening: Evening) -> SettlingStep:
    """After tournaments alone, there are no chips to count or to check."""
    if evening.closed or (evening.results and not evening.cash_players and not evening.gap):
        return "pay"
    return "count" if evening.seated else "check"


def count_step(frame: Frame) -> CountStep:
    evening = frame.evening
    rest = tuple(CashOut(guest.name) for guest in evening.seated.values())
    skip = Together(rest, "The rest cash out, not counted") if rest else None
    if evening.awaits_counts:  # the box has no figures for the rest that could be right
        skip = None
    bar = (
        PageButton("Skip the count", skip, "take the box's figures for the rest"),
        *_carried_pot_buttons(evening),
        PageButton("Check the bank", "check_step", tone="plain" if rest else "call"),
    )
    stacks = [
        stack_tile(evening, guest, counted=guest.chair is None) for guest in evening.cash_players
    ]
    return CountStep(tuple(stacks), may_count=not evening.closed, bar=bar)


def check_step(frame: Frame) -> CheckStep:
    evening = frame.evening
    checks = evenings.checks(evening)
    return CheckStep(
        chips=_chips_card(evening, checks.chips),
        cash=_card(evening, checks.cash, "Recorded", "In the box") if checks.cash else None,
        cash_expected=evening.money(evening.cash_in_box),
        count_cash=None if evening.closed else _cash_question(evening),
        verdict=UNCOUNTED if _only_expected(evening) else checks.verdict,
        balanced=not evening.gap or evening.awaits_counts,
        findings=_findings(evening, checks),
        bar=_check_bar(evening, checks),
    )


def carried_pot_menu(frame: Frame) -> PageMenu:
    """What can be done with a pot that nobody won, and that would have gone to the next hand."""
    evening = frame.evening
    title = f"{evening.money(evening.carry)} is still in the middle"
    return PageMenu(title, offer_buttons(evenings.carry_offers(evening)), long_details=True)


def gap_menu(frame: Frame) -> PageMenu:
    """Who bears the money that is missing, or gets what is left over."""
    evening = frame.evening
    title = _gap_question(evening)
    each = tuple(PageButton(g.name, ResolveGap("equally", (g.name,))) for g in evening.guests)
    one_player = PageButton("One player…", PageMenu(title, each))
    buttons = (*offer_buttons(evenings.gap_offers(evening)), one_player)
    return PageMenu(title, buttons, long_details=True)


def _gap_question(evening: Evening) -> str:
    return "Who gets it?" if evening.gap + evening.left_open > 0 else "Who bears it?"


def _carried_pot_buttons(evening: Evening) -> list[PageButton]:
    if not evening.carry:
        return []
    amount = evening.money(evening.carry)
    return [PageButton("The carried pot…", "carried_pot_menu", amount, "raise")]


def _check_bar(evening: Evening, checks: Checks) -> tuple[PageButton, ...]:
    if evening.awaits_counts:
        return (PageButton("Count the rest", "count_step", tone="call"),)
    bar = _carried_pot_buttons(evening)
    if checks.fixes:
        title = "Who bought chips that were not recorded?"
        missed = PageMenu(title, offer_buttons(checks.fixes), long_details=True)
        bar.append(PageButton("A missed rebuy…", missed, tone="raise"))
    if (evening.gap or evening.left_open) and not evening.closed:
        bar.append(PageButton(_gap_question(evening), "gap_menu", tone="call"))
    return (*bar, PageButton("Who pays whom", "pay_step", tone="plain" if evening.gap else "call"))


def _only_expected(evening: Evening) -> bool:
    """Nothing is off, but that proves little: an uncounted stack is taken to be as expected."""
    in_doubt = evening.awaits_counts or evening.gap or evening.chip_gap or evening.borne
    return bool(evening.seated) and not in_doubt


def _chips_card(evening: Evening, check: Check) -> CheckCard:
    if _only_expected(evening):
        card = _card(evening, check, "Went out", "On record")
        return CheckCard(card.name, "Not all counted", agrees=True, rows=card.rows)
    if not evening.awaits_counts:
        return _card(evening, check, "Went out", "Came back")
    back = sum(guest.cashed_out for guest in evening.guests if guest.chair is None)
    rows = (("Went out", evening.money(check.expected)), ("Back so far", evening.money(back)))
    return CheckCard(check.name, "Being counted", agrees=True, rows=rows)


def _card(evening: Evening, check: Check, expected_label: str, counted_label: str) -> CheckCard:
    rows = (
        (expected_label, evening.money(check.expected)),
        (counted_label, evening.money(check.counted)),
    )
    verdict = over_or_short(evening, check.over) if check.over else "Right"
    return CheckCard(check.name, verdict, agrees=not check.over, rows=rows)


def _cash_question(evening: Evening) -> AmountQuestion:
    return AmountQuestion(
        "The cash in the box",
        evening.stakes.currency,
        presets=(("As recorded", evening.cash_in_box - evening.cash_gap),),
        text="Count all of it, the jackpot too.",
    )


def _findings(evening: Evening, checks: Checks) -> tuple[Finding, ...]:
    decisions = [f"{entry.text}." for entry in evening.entries if entry.kind == "borne"]
    differences = [check.text for check in (*checks.players, *checks.colours) if check.over]
    if checks.uncounted:
        differences.append(f"Not counted yet: {', '.join(checks.uncounted)}.")
    return (
        *(Finding("decision", text) for text in decisions),
        *(Finding("difference", text) for text in differences),
        *(Finding("cause", text) for text in checks.causes),
    )
