"""Playing a sound, and knowing whether it was played.

espeak-ng can play by itself, but it reports success even with no sound device. So it only makes
the sound, and ALSA's `aplay`, whose exit status can be trusted, plays it.
"""

import io
import subprocess
import wave
from pathlib import Path

from ui.system.display import on_console

SYSTEM_OUTPUT = "default"
MOST_SECONDS = 30


class Silent(Exception):
    """Nothing was played. The message says what to do about it."""


def output(root: Path = Path("/")) -> str:
    """ALSA's name for where to play. It is looked up each time, as a speaker may come late.

    A desktop has its own setting for this. Without one, the system's choice on a Pi 5 is an HDMI
    socket, which usually has nothing in it, so a USB speaker goes first.
    """
    if on_console():
        for usb_id in sorted(root.glob("proc/asound/card[0-9]*/usbid")):
            card = usb_id.parent
            for playback in sorted(card.glob("pcm*p")):  # a USB microphone has none
                return f"plughw:{card.name.removeprefix('card')},{playback.name[3:-1]}"
    return SYSTEM_OUTPUT


def play(wav: bytes) -> None:
    command = ["aplay", "--quiet", "--device", output()]
    try:
        subprocess.run(command, input=wav, capture_output=True, timeout=MOST_SECONDS, check=True)
    except FileNotFoundError:
        raise Silent("aplay is not installed; run `sudo apt install alsa-utils`") from None
    except (OSError, subprocess.SubprocessError):
        raise Silent("no sound output works; plug in a USB speaker") from None


def moment_of_silence() -> bytes:
    """Something to play in order to try the output."""
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setnchannels(1)
        sound.setsampwidth(2)
        sound.setframerate(22050)
        sound.writeframes(bytes(2000))
    return file.getvalue()
