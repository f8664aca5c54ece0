from random import Random

from dealerbox.sensing.scale import Scale


def counts(scale, samples):
    """Each count at which the load came to rest."""
    return [scale.count for n, grams in enumerate(samples) if scale.weigh(grams, n / 5)]


def test_chips_are_counted_from_an_arbitrary_zero():
    assert counts(Scale(), [-412.0] * 5 + [-412 + 34.5] * 5 + [-412.0] * 5) == [0, 3, 0]


def test_spoilt_samples_do_not_move_the_count():
    """bogde/HX711#83: up to one reading in twenty is zero or a run of ones."""
    dice = Random(1)
    load = [
        dice.choice((0, 76.2, 2438.5)) if dice.random() < 0.05 else 557.5 + dice.gauss(0, 0.3)
        for _ in range(5000)
    ]
    assert set(counts(Scale(), [500.0] * 5 + load)[1:]) == {5}


def test_a_resting_hand_is_never_a_bet():
    dice, scale = Random(2), Scale()
    hand = [300 * dice.uniform(0.85, 1.15) for _ in range(200)]
    assert counts(scale, [0.0] * 5 + hand) == [0]
    assert not scale.steady
    assert counts(scale, [23.0] * 5) == [2]


def test_the_zero_follows_drift():
    creep = [n / 100 for n in range(2000)]
    assert counts(Scale(), creep + [20 + 11.5] * 5) == [0, 1]


def test_chips_that_lay_there_at_the_start_do_no_lasting_harm():
    assert counts(Scale(), [46.0] * 5 + [0.0] * 5 + [11.5] * 5) == [0, 0, 1]


def test_a_load_that_is_not_whole_chips_has_no_count():
    assert counts(Scale(), [0.0] * 5 + [17.0] * 5 + [11.5 * 80] * 5) == [0, None, None]
