"""What the box can and cannot see, worked out from the zones that are really wired."""

from collections.abc import Sequence

from msgspec import Struct

from dealerbox.words import listed

LIMIT = (
    "Whoever owns the Pi can change its software. Only the wiring is proof: no program can "
    "read a plain card, or one that is near no antenna."
)
RADIOS_ON = (
    "A Pepper reader's own Wi-Fi and Bluetooth may be on, and then a phone could read the cards "
    "that it reads. Sensors shows how to switch them off."
)


class PrivacyFacts(Struct, frozen=True):
    layout: str
    sees: tuple[str, ...]
    heading: str
    blind_to: tuple[str, ...]


def privacy_facts(
    antennas: Sequence[str], scales: Sequence[str], buttons: Sequence[str]
) -> PrivacyFacts:
    seats = _numbers(antennas, "seat-")
    board, muck = any(zone.startswith("board") for zone in antennas), "muck" in antennas
    pads = _numbers([*antennas, *scales], "pad-")
    sees = ["Whatever is tapped on this screen."]
    sees += ["Cards that are passed over the reader by the dealer."] * ("public" in antennas)
    sees += [f"Cards at {seats}, face down too: a tag reads either way up."] * bool(seats)
    sees += ["Cards on the board, even before they are turned."] * board
    sees += ["Cards that pass over the muck, so folds and discards too."] * muck
    sees += [f"Chips on the pads at {pads}."] * bool(pads)
    sees += ["Chips on the tray."] * ("tray" in (*antennas, *scales))
    sees += [f"The buttons at {_numbers(buttons, 'seat-')}."] * bool(buttons)
    heading = "It cannot see"
    if seats or board or muck:
        heading = "It does not tell"
        layout = "antennas at the seats" if seats else "antennas on the table"
        blind_to = [
            "A face-down card is kept in memory only, apart from the rules, until the hand ends.",
            "It reaches no screen, voice, log or file until it is turned up or its owner shows it.",
            "The rules play on with “one unknown card”, so no ruling can hint at it.",
        ]
    elif "public" in antennas:
        layout = "one reader"
        blind_to = ["A hole card. No antenna is near one, so long as you keep it off the reader."]
    else:
        layout = "no card readers" if sees[1:] else "touch only"
        blind_to = ["Any card that nobody taps in. No card reader is connected."]
    blind_to += ["The chips in a bet. It knows only the amounts that are tapped."] * (
        not pads and heading == "It cannot see"
    )
    blind_to.append("It uses no camera and no microphone.")
    return PrivacyFacts(layout, tuple(sees), heading, tuple(blind_to))


def _numbers(zones: Sequence[str], kind: str) -> str:
    """Such as "seats 1 to 6" or "seats 2 and 5"; empty if there are none."""
    numbers = sorted({int(zone.removeprefix(kind)) for zone in zones if zone.startswith(kind)})
    if not numbers[1:]:
        return f"seat {numbers[0]}" if numbers else ""
    unbroken = len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1
    return (
        f"seats {numbers[0]} to {numbers[-1]}" if unbroken else f"seats {listed(map(str, numbers))}"
    )
