"""What holds for the pretend people in every game, at every table, whatever their habits."""

from random import Random

import pytest
from msgspec.structs import asdict, replace

from dealerbox.cards import DECK
from dealerbox.games.catalogue import Catalogue
from dealerbox.refusal import Refusal
from hw_mocks.devices.rig import LAYOUTS
from hw_mocks.people.habits import HABITS, habits_named
from tests.support.watched_felt import Watched, script_of

GAMES = Catalogue().keys()
# Every habit comes up in most hands, and those that rule each other out all get their turn.
CHANCES = [name for name, value in asdict(HABITS["home"]).items() if isinstance(value, float)]
WILD = replace(
    HABITS["home"],
    **dict.fromkeys(CHANCES, 0.23) | {"chip_spread": 0.03, "thinks_long": 0.0, "chats": 0.05},
    think_s=(0.5, 1.5),
)


def story(hand):
    """All that happened on the felt, with each card known only by when it first appeared."""
    numbers = {}
    for _, _, card in hand.arrivals:
        numbers.setdefault(card, len(numbers))
    stays = {number: hand.stays[card] for card, number in numbers.items()}
    return stays, hand.loads, hand.touches, hand.presses, hand.known_at


def test_home_has_every_habit_and_coached_none_that_break_the_etiquette():
    assert all(getattr(HABITS["home"], name) > 0 for name in CHANCES)
    assert not any(getattr(HABITS["tidy"], name) for name in CHANCES)
    breaches = ("burn_", "stub_", "skims", "misses", "speaks", "splashes", "tables", "forgets")
    assert not any(getattr(HABITS["coached"], n) for n in CHANCES if n.startswith(breaches))


def test_unknown_habits_are_refused():
    with pytest.raises(Refusal, match="'neat'; choose tidy, coached, home"):
        habits_named("neat")


@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_acted_out_at_every_table(game):
    for seed, table in enumerate(LAYOUTS):
        script = script_of(game, seed, fold=0.15, shove=0.1)
        for habits in (HABITS["tidy"], WILD):
            quiet = replace(habits, hunts_rabbits=0.0, misdeals=0.0, think_s=WILD.think_s)
            hand = Watched(script, quiet, table=table, seed=seed)
            players = hand.players
            assert players.done == len(script.steps) and not hand.left_on_pads
            assert players.face_up.keys() == script.public_cards()
            assert {each.card for each in players.landed if each.how != "D"} == set(players.face_up)
            players.clear()
            assert not any(hand.felt.tags(zone) for _, zone, _ in hand.arrivals)


@pytest.mark.parametrize("game", GAMES)
def test_twin_hands_that_differ_in_hidden_cards_are_acted_out_alike(game):
    script = script_of(game, 3, fold=0.4)
    hidden = [c for c in DECK if c[0] in script.setup.game.ranks and c not in script.public_cards()]
    twin = script.with_cards(dict(zip(hidden, Random(0).sample(hidden, len(hidden)), strict=True)))
    first, second = (Watched(each, WILD, seed=len(game)) for each in (script, twin))
    assert story(first) == story(second)


def test_a_seed_gives_one_run_and_a_slower_beep_changes_only_the_times():
    script = script_of("seven-card-stud", 1, fold=0.15)
    for seed in range(5):
        run, again, slow = (Watched(script, WILD, seed=seed, beep_s=s) for s in (0.25, 0.25, 9))
        assert (run.arrivals, story(run)) == (again.arrivals, story(again))
        assert run.known_at != slow.known_at
        assert [each[1:] for each in run.presses] == [each[1:] for each in slow.presses]
        chips = [sorted(round(n, 6) for _, _, n in hand.loads) for hand in (run, slow)]
        assert chips[0] == chips[1]
    assert story(run) != story(Watched(script, WILD, seed=99))
