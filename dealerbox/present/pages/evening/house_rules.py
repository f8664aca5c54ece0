"""House rules: the presets, and every switch in plain words with an example."""

from msgspec import Struct

from dealerbox.evening import Evening, SetHouse, suggestions
from dealerbox.games.house_rules import PRESETS, switched
from dealerbox.games.house_switches import GROUPS, SWITCHES, Switch, in_group
from dealerbox.play.commands import Together
from dealerbox.present.frame import Frame
from dealerbox.present.pages.evening.records import PageButton, PageMenu
from dealerbox.words import counted

PRESET_LABELS = {
    "home": "Home",
    "tda": "Tournament",
    "wsop-cash": "Casino cash",
    "mile-end": "Mile End",
}


class SwitchRow(Struct, frozen=True):
    title: str
    setting: str
    example: str
    changed: bool  # from the preset
    menu: PageMenu


class HouseRules(Struct, frozen=True):
    subtitle: str
    presets: tuple[PageButton, ...]
    groups: tuple[str, ...]
    switches: tuple[SwitchRow, ...]  # of the open group


def house_rules(frame: Frame, group: int) -> HouseRules:
    """`group` is the open group's place among them all."""
    evening = frame.evening
    preset = PRESETS.get(evening.preset, evening.rules)
    changed = {key for key in SWITCHES if getattr(evening.rules, key) != getattr(preset, key)}
    subtitle = f"{counted(len(changed), 'change')} to the preset. " if changed else ""
    if evening.hand_live:
        subtitle += "They count from the next hand."
    switches = in_group(GROUPS[group])
    return HouseRules(
        subtitle,
        tuple(_preset_button(evening, name) for name in PRESET_LABELS),
        tuple(GROUPS),
        tuple(_switch_row(evening, each, changed=each.key in changed) for each in switches),
    )


def _switch_row(evening: Evening, switch: Switch, *, changed: bool) -> SwitchRow:
    value = getattr(evening.rules, switch.key)
    buttons = tuple(
        PageButton(
            choice.words,
            SetHouse(evening.preset, switched(evening.rules, {switch.key: choice.value})),
            choice.example,
            "chosen" if choice.value == value else "plain",
        )
        for choice in switch.choices
    )
    setting, menu = switch.choice(value), PageMenu(switch.title, buttons, long_details=True)
    return SwitchRow(switch.title, setting.words, setting.example, changed, menu)


def _preset_button(evening: Evening, name: str) -> PageButton:
    rules = SetHouse(name, PRESETS[name])
    action = _with_or_without_stakes(evening, rules) if name == "mile-end" else rules
    in_force = name == evening.preset
    return PageButton(PRESET_LABELS[name], action, tone="chosen" if in_force else "plain")


def _with_or_without_stakes(evening: Evening, rules: SetHouse) -> PageMenu:
    """Mile End is the one preset that has stakes and chips of its own."""
    kit = suggestions.mile_end_kit(evening)
    buttons = (
        PageButton(
            "The rules and the stakes", Together(kit.events, kit.label), f"For {kit.detail}."
        ),
        PageButton("Only the rules", rules, "Tonight's stakes and chips stay as they are."),
    )
    return PageMenu(kit.label, buttons, long_details=True)
