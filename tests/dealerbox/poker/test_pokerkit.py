import warnings
from collections import Counter

import pytest

from dealerbox.phh.header import VARIANTS
from tests.support.against_pokerkit import compare


def agree(hands_a_variant):
    """Every variant is played until so many of its hands have agreed to the end."""
    outcomes, decisions = Counter(), 0
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for variant in VARIANTS:
            agreed = seed = 0
            while agreed < hands_a_variant:
                reason, count = compare(variant, seed)
                outcomes[reason or "agreed to the end"] += 1
                agreed, seed, decisions = agreed + (not reason), seed + 1, decisions + count
    print(*(f"{count:>6}  {outcome}" for outcome, count in outcomes.most_common()), sep="\n")
    print(f"{decisions} decisions compared")
    assert outcomes["agreed to the end"] > 0.75 * outcomes.total()


def test_a_sample_agrees_with_pokerkit():
    agree(50)


@pytest.mark.long
def test_twenty_thousand_hands_agree_with_pokerkit():
    agree(1819)
