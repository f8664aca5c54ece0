"""Draw every scene, or those whose names hold one of the given words, at each screen size."""

import sys

from tests.support.layout_faults import faults
from tests.support.outside import ROOT
from tests.support.screen import SIZES, scenes

FOLDER = ROOT / "build" / "screenshots"


def main(words: list[str]) -> int:
    chosen = {n: s for n, s in scenes().items() if not words or any(w in n for w in words)}
    problems = []
    for name, scene in chosen.items():
        screen = scene()
        for size in SIZES:
            screen.resize(size)
            screen.screenshot(FOLDER / size / f"{name}.png")
            problems += [f"{name} at {size}: {fault}" for fault in faults(screen.stage.pen)]
    print(*problems, f"{len(chosen)} scenes are in {FOLDER}.", sep="\n")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
