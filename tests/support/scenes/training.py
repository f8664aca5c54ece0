"""Each page of the trainer, with answers given by touch."""

from itertools import count
from random import Random
from unittest.mock import patch

from dealerbox.training.coach import Mark
from dealerbox.training.drills import DRILLS
from dealerbox.training.progress import Progress
from hw_mocks.devices.rig import STEP_S, PretendRig, layout
from tests.support.screen import Screen, real_window


def _with_progress(progress):
    return patch("ui.touch.pages.training.home.open_progress", return_value=progress)


def training(progress=None, seed=1, **screen):
    """The trainer's first page, with a record that is kept only in memory."""
    screen = Screen(**screen)
    from ui.touch.pages.training.home import TrainingPage

    with _with_progress(progress or Progress()):
        return screen.open(TrainingPage(seed))


def practised_for_a_month():
    """The record of a trainee who has been getting better."""
    chance, minutes = Random(2), count()
    progress = Progress(clock=lambda: 1_790_000_000 + 2000 * next(minutes))
    progress.sign_in("Robin")
    for turn in range(90):
        for place, key in enumerate(list(DRILLS)[:14]):
            right = chance.random() < 0.55 + turn / 200 - place % 4 / 12
            progress.keep("Robin", Mark(key, 1, right, 9 - turn / 15 + chance.random()))
    return progress


def asked(key, level, seed=1):
    screen = training(practised_for_a_month() if list(DRILLS).index(key) < 14 else None, seed)
    if "Level" not in " ".join(screen.tap(DRILLS[key].title).buttons):
        return screen.tap("Skip")
    return screen.tap(f"Level {level}")


def give(screen, answer):
    question = screen.page.sitting.question
    if isinstance(answer, int):
        return screen.type(question.currency.decimal(answer)).tap("OK")
    screen.tap(*(question.choices[place] for place in answer))
    return screen.tap("OK") if question.many else screen


def wrong(question):
    """The first answer that gives a mistake away, or else any wrong one."""
    spare = [(place,) for place in range(len(question.choices))] or [question.right + 1]
    slips = [slip for slip, _ in question.slips if slip and (question.choices or slip > 0)]
    return next(answer for answer in [*slips, *spare] if answer != question.right)


def missed(screen):
    return give(screen, wrong(screen.page.sitting.question))


def scene_training_home():
    return training(practised_for_a_month())


def scene_training_lesson():
    return training().tap("Naming hands")


def scene_training_levels():
    return training(practised_for_a_month()).tap("Side pots")


def scene_training_keypad():
    return asked("pot-limit", 3).type(12)


def scene_training_pot_limit():
    return missed(asked("pot-limit", 2))


def scene_training_omaha():
    return missed(asked("omaha", 3, seed=4))


def scene_training_stud():
    return asked("stud", 3).tap("Ben")


def scene_training_high_low():
    return missed(asked("high-low", 3, seed=2))


def scene_training_chips():
    return asked("change", 1)


def scene_training_silent_chips():
    return missed(asked("bets", 2))


def scene_training_ruling():
    return asked("rulings", 1)


def scene_training_games():
    return training().tap("Deal a hand")


def scene_training_whole_hand():
    screen = scene_training_games().tap("Seven-card stud")
    while screen.page.sitting.question.ask != "Who acts first?":
        give(screen, screen.page.sitting.question.right).tap("Next")
    return screen


def scene_training_report():
    screen = training().tap("Mock audition", "Begin")
    sitting, chance = screen.page.sitting, Random(1)
    while question := sitting.question:
        sitting.answer(question.right if chance.random() < 0.85 else wrong(question), 4.2)
        sitting.advance()
    screen.turn()
    return screen


def scene_training_review():
    return scene_training_report().tap("Go over the misses")


def scene_training_left():
    """`train --screen`, after Back."""
    real_window()
    from ui.touch.pages.training.home import TableUnderTraining

    with _with_progress(Progress()):
        return Screen(home=TableUnderTraining()).tap("Back")


def scene_training_progress():
    return training(practised_for_a_month()).tap("Progress")


def wait(screen, seconds):
    for _ in range(round(seconds / STEP_S)):
        screen.turn(STEP_S)


def scene_training_real_cards():
    rig = PretendRig(layout("full", seats=6))
    screen = training(rig=rig).tap("Deal a hand", "Real cards", after=0.4)
    wait(screen, 3)
    for number, chair in enumerate((1, 2, 3, 4, 6, 5, 1, 2, 3, 4, 6, 5)):
        rig.felt.place(f"seat-{chair}", f"04AA00000000{number:02X}")
        wait(screen, 0.75)
    wait(screen, 3)
    return screen


def scene_training_reading_hands():
    from ui.touch.pages.training.reading_hands import ReadingHandsDialog

    dialog = ReadingHandsDialog(list, list)
    dialog.opened = lambda: None  # the reading never starts, so that the wait can be looked at
    return training().open(dialog)
