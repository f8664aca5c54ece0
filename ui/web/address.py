"""Where the page is to be found: the port, this machine's address and the secret token."""

import fcntl
import logging
import re
import secrets
import socket
import struct
import sys
from pathlib import Path

from dealerbox.refusal import Refusal
from dealerbox.text_files import read_text
from dealerbox.whole_files import write_whole

# The token may have to be typed with a TV's remote control, so no capitals and no look-alikes.
ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
TOKEN_LETTERS = 14  # 69 bits
EVERYWHERE = "0.0.0.0"
SIOCGIFADDR = 0x8915

log = logging.getLogger(__name__)


class Token:
    """The secret in the page's address. Kept in a file, so that the address outlasts a restart."""

    def __init__(self, path: Path | None = None) -> None:
        self._path = path
        try:
            self.text = read_text(path, 1000).strip() if path else ""
        except Refusal:
            self.text = ""
        if not re.fullmatch(f"[{ALPHABET}]{{{TOKEN_LETTERS}}}", self.text):
            self.text = _new_text()
            try:
                self._keep(self.text)
            except Refusal as refusal:  # a full disk must not keep the table from opening
                log.warning("%s The page's address will change at the next start.", refusal)

    def renew(self) -> None:
        """Refused if it cannot be kept, or the next start would let the old address back in."""
        self._keep(text := _new_text())
        self.text = text

    def fits(self, offered: str) -> bool:
        return offered.isascii() and secrets.compare_digest(offered, self.text)

    def _keep(self, text: str) -> None:
        if self._path:
            write_whole(self._path, [f"{text}\n".encode()], private=True)


def _new_text() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(TOKEN_LETTERS))


def host_and_port(listen: str) -> tuple[str, int]:
    match = re.fullmatch(r"(?:([A-Za-z0-9.-]*):)?([0-9]{1,5})", listen.strip())
    if not match or int(match[2]) > 65535:
        raise Refusal(f"{listen!r} is no place to listen. Write it like 8652 or 127.0.0.1:8652.")
    return match[1] or EVERYWHERE, int(match[2])


def listening(listen: str) -> socket.socket:
    host, port = host_and_port(listen)
    try:
        return socket.create_server((host, port))
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (")[0]
        raise Refusal(
            f"The page cannot be served at {host}:{port}: {cause}. Choose another with --listen."
        ) from None


def own_address() -> str:
    """This machine as others on its network know it, or "" if it is on none. Sends no packet."""
    if sys.platform != "linux":
        return socket.gethostname()
    return best_address({name: _address_of(name) for _, name in socket.if_nameindex()})


def best_address(by_interface: dict[str, str]) -> str:
    """Wi-Fi first, since phones are on it, then a cable, and only then a bridge or a tunnel."""
    # False sorts first. An address in 169.254 is one that the interface gave itself.
    ranked = [
        (address.startswith("169.254."), not name.startswith("w"), name[0] != "e", address)
        for name, address in by_interface.items()
        if address and not address.startswith("127.") and not name.startswith(("wg", "docker"))
    ]
    return min(ranked)[-1] if ranked else ""


def _address_of(interface: str) -> str:
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
        try:
            reply = fcntl.ioctl(handle, SIOCGIFADDR, struct.pack("256s", interface.encode()))
        except OSError:
            return ""
    return socket.inet_ntoa(reply[20:24])
