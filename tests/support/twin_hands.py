"""Two hands that differ only in cards never shown, and all that the box puts out for each.

To cover another output, add a function to EACH_FRAME or AT_THE_END. It gets the table, and returns
text or bytes.
"""

import logging
from collections import defaultdict

import msgspec
from msgspec.structs import replace

from dealerbox.cards import DECK
from dealerbox.games.call import GameCall, resolve
from dealerbox.games.catalogue import Catalogue
from dealerbox.games.house_rules import Rules
from dealerbox.phh.writer import hand_texts
from dealerbox.present.controls.actions import Controls
from hw_mocks.bot_evening import BotEvening
from hw_mocks.devices.noise import PROFILES
from hw_mocks.people.habits import HABITS, Habits
from hw_mocks.recorded_hand import wiring_for
from hw_mocks.simulation import Simulation
from tests.support.random_answers import round_trip
from ui.web.report import Reporter

QUICK = Habits(think_s=(1.0, 2.0), dealer_s=(1.0, 1.5))
# A misdeal or a rabbit hunt turns up cards that are not in the script, and so differ between twins.
UNTIDY = replace(HABITS["home"], think_s=(1.0, 2.0), misdeals=0.0, hunts_rabbits=0.0)


def _controls(table):
    """As a phone would be sent them, and nothing is lost on the way."""
    return round_trip(table.frame.controls, Controls)


EACH_FRAME = {
    "view": lambda table: msgspec.json.encode(table.frame.view),
    "controls": _controls,
    "web page and feed": lambda table: Reporter("table", lambda: table.frame).json(),
}
AT_THE_END = {
    "journal": lambda table: repr(table.journal._db.execute("SELECT * FROM entries").fetchall()),
    "export": lambda table: "".join(hand_texts([(1, 0.0, table.journal.entries())])),
}


class _Log(logging.Handler):
    def __init__(self, lines):
        super().__init__()
        self.emit = lambda record: lines.append(record.getMessage())


def outputs(game, layout, noise, seed, habits, *, players=3, swapped=False):
    """Each output's text, with the time of each change; and the cards and tags it must not name."""
    call, said, last = GameCall(game=game), defaultdict(list), [None]
    played = resolve(Catalogue().game(game), call, Rules())
    root, handler = logging.getLogger(), _Log(said["logs"])
    level = root.level
    with Simulation(
        wiring_for(layout, players, played), PROFILES[noise], seed, habits=habits
    ) as sim:

        def record():
            if (frame := sim.table.frame) is not last[0]:
                last[0] = frame
                for name, output in EACH_FRAME.items():
                    said[name].append((sim.now, output(sim.table)))
            said["beeps"].append(sim.rig.felt.beeps)

        def hear(lines):
            said["speech"].append((sim.now, "\n".join(line.text for line in lines)))

        sim.on_step.append(record)
        sim.loop.on_speech.append(hear)
        bots = BotEvening(sim, call, players, (1,), seed)
        script = bots.next_script().whole()
        unshown = [c for c in DECK if c[0] in played.ranks and c not in script.public_cards()]
        if swapped:
            script = script.with_cards(dict(zip(unshown, unshown[7:] + unshown[:7], strict=True)))
        root.addHandler(handler)
        root.setLevel(logging.DEBUG)
        try:
            outcome = bots.play(script)
        finally:
            root.removeHandler(handler)
            root.setLevel(level)
        assert outcome.hand.result
        said["errors"] += outcome.refusals
        for name, output in AT_THE_END.items():
            said[name].append(output(sim.table))
        tags = [uid for deck in sim.decks.decks.values() for uid in deck.values()]
    return {name: repr(values) for name, values in said.items()}, unshown, tags
