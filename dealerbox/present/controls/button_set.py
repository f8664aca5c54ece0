"""The buttons that one step of a game offers, before Undo, Fix and the sensors' are added."""

from msgspec import Struct, field

from dealerbox.present.controls.actions import Button, SeatControls

MOST_EXTRA = 4
GAP = Button("", None, id="gap")  # keeps the buttons beside it in their usual places


class ButtonSet(Struct, frozen=True):
    main: tuple[Button, ...]
    extra: tuple[Button, ...] = ()
    seats: dict[int, SeatControls] = field(default_factory=dict)  # by seat, not by chair
    hint: str = ""
    sizes: tuple[Button, ...] = ()  # other amounts to bet or raise, and the keypad
