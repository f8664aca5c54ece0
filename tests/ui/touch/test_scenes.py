"""Nothing is clipped, overlaps or is too small to tap, in any scene at any size."""

import pytest

from tests.support.screen import SIZES, scenes

SCENES = scenes()


@pytest.mark.parametrize("name", SCENES)
def test_scene_fits(name):
    screen = SCENES[name]()
    for size in SIZES:
        screen.resize(size)
        screen.check_layout()
