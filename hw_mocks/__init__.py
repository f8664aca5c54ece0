"""A pretend table whose devices speak real bytes, so that the real drivers run on it.

`PretendTable` is its public face. It brings in the whole box, so it is imported only when asked
for: a program that wants just `hw_mocks.playback` does not pay for it.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hw_mocks.pretend_table import PretendTable

__all__ = ["PretendTable"]


def __getattr__(name: str) -> "type[PretendTable]":
    if name != "PretendTable":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from hw_mocks.pretend_table import PretendTable

    return PretendTable
