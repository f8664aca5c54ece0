"""Things that tests need from outside the repository."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
RECORDED_HANDS = ROOT.parent / "shared" / "hands"

needs_recorded_hands = pytest.mark.skipif(
    not RECORDED_HANDS.is_dir(),
    reason="the recorded hands are other people's data, kept outside the repository",
)


def program(name):
    """The path of an outside program. Without it a test skips, but in CI it fails."""
    found = shutil.which(name) or shutil.which(name, path=ROOT / ".tools" / "bin")
    if found is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return found
