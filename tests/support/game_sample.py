"""The library is large, so a test that plays every game plays most of them only in the long run."""

import pytest

# Between them, these have every kind of step, scale and wild card.
SAMPLE = """
    holdem omaha-eight short-deck pineapple seven-card-stud razz five-card-stud badugi
    five-card-draw jacks-or-better old-draw anaconda baseball follow-the-queen high-chicago
    iron-cross low-hole-wild roll-your-own two-card-guts money-only
    caribbean-stud let-it-ride pai-gow-poker three-card-poker
    dramaha-21 archie oklahoma bidirectional-chowaha wonky-donkey 7-27
    stud-with-a-paid-replacement night-baseball indian-poker
"""


def sampled(keys):
    """The keys as a test's parameters, with those outside the sample marked `long`."""
    sample = SAMPLE.split()
    return [key if key in sample else pytest.param(key, marks=pytest.mark.long) for key in keys]
