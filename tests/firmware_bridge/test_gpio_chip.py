"""Finding the header among the chips that a Pi 5 has been reported to show."""

import os
import struct
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from firmware_bridge.pins import gpio_chip
from firmware_bridge.pins.gpio import pi_pins, why_not
from firmware_bridge.pins.pin_uses import available_pins
from firmware_bridge.wiring import Device, Wiring

PI_5 = {
    11: "gpio-brcmstb@107d508500",
    12: "gpio-brcmstb@107d508520",
    13: "gpio-brcmstb@107d517c00",
    14: "gpio-brcmstb@107d517c20",
    15: "pinctrl-rp1",
}
SPI_SELECTS = 7, 8


@pytest.fixture
def chips(tmp_path, monkeypatch):
    """Each chip is a file that holds its label. The offsets are a C compiler's, for gpio.h."""

    def ioctl(descriptor, request, question):
        chip = Path(os.readlink(f"/proc/self/fd/{descriptor}"))
        answer = bytearray(question)
        if request == 0x8044B401:
            struct.pack_into("32s32s", answer, 0, chip.name.encode(), chip.read_bytes())
        else:
            assert (request, len(question)) == (0xC100B405, 256)
            (pin,) = struct.unpack_from("I", question, 64)
            answer[72] = 0b1001 if pin in SPI_SELECTS else 0b0100  # used and output, or input
        return bytes(answer)

    def add(labels):
        for number, label in labels.items():
            (tmp_path / f"dev/gpiochip{number}").write_text(label)

    (tmp_path / "dev").mkdir()
    monkeypatch.setattr(gpio_chip, "ROOT", tmp_path)
    monkeypatch.setattr(gpio_chip, "ioctl", ioctl)
    return add


def trouble():
    with pytest.raises(gpio_chip.NoHeader) as raised:
        pi_pins()
    return why_not(raised.value)


@pytest.mark.parametrize(
    ("labels", "header"), [(PI_5, 15), ({0: "pinctrl-bcm2711", 1: "raspberrypi-exp-gpio"}, 0)]
)
def test_lgpio_is_given_the_chip_with_the_headers_label(chips, monkeypatch, labels, header):
    chips(labels)
    monkeypatch.setitem(sys.modules, "gpiozero.pins.lgpio", lgpio := Mock())
    pi_pins()
    lgpio.LGPIOFactory.assert_called_once_with(chip=header)


def test_a_link_kept_for_old_programs_does_not_mislead(chips, tmp_path):
    chips({9: "pinctrl-rp1"})
    (tmp_path / "dev/gpiochip4").symlink_to("gpiochip9")
    assert gpio_chip.find_header() == 9


def test_the_gpio_group_is_blamed_only_when_it_is_to_blame(chips, monkeypatch):
    assert trouble().endswith("it has no GPIO chip")
    chips({0: "INT34BB:00"})
    assert (
        trouble() == "this computer has no Raspberry Pi pin header; its GPIO chips are INT34BB:00"
    )
    with monkeypatch.context() as patched:
        patched.setattr(os, "open", Mock(side_effect=PermissionError))
        assert "usermod -aG gpio" in trouble()


def test_set_up_leaves_alone_the_pins_of_a_driver_a_clock_or_a_reader(chips, tmp_path):
    def left_alone(wiring):
        return set(range(2, 28)) - set(available_pins(wiring))

    chips(PI_5)
    assert left_alone(Wiring()) == {7, 8}
    assert left_alone(Wiring(buzzer=7)) == {8}  # it is we who hold it
    (tmp_path / "sys/bus/i2c/devices/i2c-1").mkdir(parents=True)
    on_the_header = Device("public", "pn532", "/dev/serial0", ("public",))
    assert left_alone(Wiring((on_the_header,))) == {2, 3, 7, 8, 14, 15}
