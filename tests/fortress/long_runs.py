"""Three years of the starter fortress, and the figures of its story. Other processes import this by name."""

from collections import Counter, defaultdict
from itertools import pairwise

from tests.fortress.kit import campaign, check_books
from zztpp.fortress.calendar import DAY, MONTH, YEAR
from zztpp.fortress.colony import ticking
from zztpp.fortress.colony.leisure.idleness import IdleMeter
from zztpp.fortress.saves.world_file import to_bytes
from zztpp.fortress.story.causes import Causes
from zztpp.fortress.story.log_file import Transcript
from zztpp.fortress.tools.script import Script, starter

YEARS = 3


def an_evening(seed, folder):
    """Play the starter script and return the figures. The world and its log are left in the folder."""
    game = campaign(seed)
    script = Script(starter(), game.world)
    fort = script.settle(game)
    began = due = fort.world.now
    meter, transcript = IdleMeter(), Transcript(fort.log, 0)
    while fort.dwarves and fort.age < YEARS * YEAR:
        if fort.world.now == due:
            due = script.apply(fort, print)
        ticking.tick(fort)
        meter.sample(fort)
        transcript.catch_up()
    check_books(fort)
    (folder / f"seed-{seed}.world").write_bytes(to_bytes(game))
    (folder / f"seed-{seed}.jsonl").write_bytes(transcript.to_bytes(began))
    return {
        "seed": seed,
        "alive": len(fort.dwarves),
        "dead": sum(not person.alive for person in fort.people.values()),
        "idle": meter.share,
        **story_figures(fort, transcript.entries, began),
        **life_figures(fort, transcript.entries),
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
