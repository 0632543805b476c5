"""Years of whole fortresses, and the figures of what became of them. Other processes import this by name.

Each script is played once on each seed. Its figures, its last world and its log are kept in a folder, from
which every test that needs them reads.
"""

import json
import os
from collections import Counter, defaultdict
from itertools import pairwise

from filelock import FileLock

from tests.fortress import rash_scripts
from tests.fortress.kit import campaign, check_books
from zztpp.fortress.calendar import DAY, MONTH, YEAR
from zztpp.fortress.colony import ticking
from zztpp.fortress.colony.leisure.idleness import IdleMeter
from zztpp.fortress.colony.threats.armies import ArmyArrived, ArmySetOut
from zztpp.fortress.saves.world_file import to_bytes
from zztpp.fortress.site.creatures.fighting import FALL
from zztpp.fortress.story.causes import Causes
from zztpp.fortress.story.log_file import Transcript
from zztpp.fortress.tools.script import Script, named_script, starter

SEEDS = [int(seed) for seed in os.environ.get("ZZTPP_SEEDS", "11 12 13 14 15 16 17 18 19 20").split()]
"""Nothing was tuned on these. Tune on others, so that the table of outcomes stays a fair test."""
AN_EVENING, LONGEST = 3 * YEAR, 5 * YEAR
SCRIPTS = {
    "stronghold": lambda: named_script("stronghold"),
    "starter": starter,
    "undefended": rash_scripts.undefended,
    "locked door": rash_scripts.locked_door,
    "walled in": rash_scripts.walled_in,
}
"""The slowest come first, so that the cores finish together."""


def outcome(folder, script, seed):
    """Return a run's figures. It is played unless it is in the folder, or another process is playing it."""
    stem = folder / f"{script.replace(' ', '-')}-{seed}"
    kept = stem.with_suffix(".json")
    with FileLock(stem.with_suffix(".lock")):
        if not kept.exists():
            kept.write_text(json.dumps(_play(script, seed, stem)))
        return json.loads(kept.read_text())


class Run:
    """A script in play, and what has been noted of it."""

    def __init__(self, script, seed):
        self.game = campaign(seed)
        self.script = Script(SCRIPTS[script](), self.game.world)
        self.fort = self.script.settle(self.game)
        self.began = self.due = self.fort.world.now
        self.meter, self.transcript = IdleMeter(), Transcript(self.fort.log, 0)
        self.killings = set()
        """The moment of each death that a threat dealt, and its place among the deaths of that moment."""
        self.halved = self.first_threat = None
        """The days on which half of all its dwarves were dead, and on which the first threat came."""

    def play_until(self, age, is_settled=lambda: False):
        fort = self.fort
        while fort.dwarves and fort.age < age and not is_settled():
            for _ in range(DAY):
                if fort.world.now == self.due:
                    self.due = self.script.apply(fort, lambda why: None)
                ticking.tick(fort)
                self.meter.sample(fort)
                self.transcript.catch_up()
                if not fort.dwarves:
                    break
            self._take_notes()

    def _take_notes(self):
        fort, threats, day = self.fort, self.fort.colony.threats, self.fort.age // DAY
        if self.halved is None and len(fort.colony.deaths) >= len(fort.dwarves):
            self.halved = day
        is_here = any(force.arrived for force in threats.forces)
        if self.first_threat is None and (is_here or any(o.due <= fort.world.now for o in threats.omens)):
            self.first_threat = day
        if recent := [loss for loss in threats.losses if fort.world.now - loss.moment <= DAY]:
            no_threats = {"", FALL, *(fort.name_of(person) for person in fort.people.values())}
            moments = Counter(loss.moment for loss in recent if loss.force or loss.slain_by not in no_threats)
            self.killings |= {(moment, place) for moment, count in moments.items() for place in range(count)}


def _play(script, seed, stem):
    """Play for five years, or until nothing that is asked of this script can change."""
    run = Run(script, seed)
    fort, entries, figures = run.fort, run.transcript.entries, {"seed": seed}
    if script == "starter":
        run.play_until(AN_EVENING)
        figures["evening"] = {
            "seed": seed,
            "alive": len(fort.dwarves),
            "dead": sum(not person.alive for person in fort.people.values()),
            "idle": run.meter.share,
            **story_figures(fort, entries, run.began),
            **life_figures(fort, entries),
        }
        run.play_until(LONGEST, lambda: run.killings)
    else:
        run.play_until(LONGEST, lambda: run.halved is not None)
    check_books(fort)
    stem.with_suffix(".world").write_bytes(to_bytes(run.game))
    stem.with_suffix(".jsonl").write_bytes(run.transcript.to_bytes(run.began))
    return figures | {
        "days": fort.age // DAY,
        "alive": len(fort.dwarves),
        "dead": len(fort.colony.deaths),
        "killed": len(run.killings),
        "halved": run.halved,
        **pace_figures(run),
    }


def pace_figures(run):
    """A threat is counted when it sets out, whether the director sent it or a petition brought it."""
    entries, fort = run.transcript.entries, run.fort
    sent = {moment for moment, _ in fort.colony.threats.sent}
    set_out = sent | {entry.moment for entry in entries if entry.kind == ArmySetOut.kind}
    came = sent | {entry.moment for entry in entries if entry.kind == ArmyArrived.kind}
    a_year = Counter((moment - run.began) // YEAR for moment in set_out)
    waits = [later - killing for killing, _ in run.killings for later in came if later > killing]
    return {
        "first threat": run.first_threat,
        "threats": [a_year[year] for year in range(fort.age // YEAR)],
        "peace": min(waits) // DAY if waits else None,
    }


def story_figures(fort, entries, began):
    news = [entry for entry in entries if entry.level != "detail"]
    kinds, causes = Counter(entry.kind for entry in news), Causes(fort.world, fort.log)
    moments = [began + MONTH, *(e.moment for e in news if e.moment > began + MONTH), fort.world.now]
    alerts = Counter((entry.moment - began) // YEAR for entry in news if entry.level == "alert")
    said, ids = defaultdict(list), {entry.id for entry in entries}
    for entry in entries:
        said[entry.text].append(entry.moment)

    def resolves(entry):
        """A detail may have been forgotten since, with its cause, but news must be able to tell why."""
        is_earlier = isinstance(entry.cause, int) and entry.cause in ids and entry.cause < entry.id
        has_cause = entry.cause is None or causes.cause_of(entry) or (entry.level == "detail" and is_earlier)
        return has_cause and all(person in fort.people for person in entry.who)

    return {
        "news": len(news),
        "kinds": len(kinds),
        "commonest": round(max(kinds.values()) / len(news), 3),
        "silence": max(later - earlier for earlier, later in pairwise(moments)) // DAY,
        "alerts": max(alerts.values(), default=0),
        "repeats": sum(later - earlier < DAY for one in said.values() for earlier, later in pairwise(one)),
        "caused": round(sum(entry.cause is not None for entry in news) / len(news), 3),
        "dangling": sum(not resolves(entry) for entry in entries),
    }


def life_figures(fort, entries):
    kinds = Counter(entry.kind for entry in entries)
    return {
        "weddings": kinds["married"],
        "births": kinds["born"],
        "feuds": kinds["feud began"],
        "elections": kinds["mayor elected"],
        "artifacts": kinds["artifact made"],
        "promoted": int(bool(fort.colony.standing.rank)),
        "wishes": sum(outcome.fulfilled for one in fort.people.values() for outcome in one.outcomes),
    }
