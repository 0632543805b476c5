"""What the fortress's screen says about whatever is pointed at."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.colony.rooms import owners, worth
from zztpp.fortress.colony.work.finding import why_stalled
from zztpp.fortress.colony.work.prospects import Outlook, Prospects
from zztpp.fortress.colony.work.table import title_of
from zztpp.fortress.prose import a, capital, counted, listed
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.creatures.tactics import TACTICS
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.map.terrain import HIDDEN
from zztpp.ui.fortress.colony.people_screens import doing
from zztpp.ui.fortress.descriptions import cell_lines, creature_name
from zztpp.ui.fortress.picture.figures import HURT, SIGNS, profession_of
from zztpp.ui.toolkit.list_view import Line, Piece
from zztpp.ui.toolkit.styles import BAD, GOOD, LINK

ERRANDS = {
    "raid": "raiding",
    "steal": "looking for loot",
    "trade": "here to trade",
    "guard": "on guard",
    "visit": "here to see an artifact",
}
PASTIMES = {"foe": "prowling", "guest": "visiting", "wild": "wandering"}
"""By side, what a creature with no errand does."""
FIGHTING_DISTANCE, MOST_REASONS = 2, 2
VERDICTS = {
    Outlook.READY: ("Ready", GOOD),
    Outlook.WAITS: ("Would wait", LINK),
    Outlook.UNSAFE: ("Unsafe", BAD),
    Outlook.REFUSED: ("Not possible", BAD),
}


def activity(fort: Fort, creature: Creature) -> str:
    """Say what any creature is doing, and what ails it."""
    if creature.settler:
        mind = creature.settler.mind.words
        ailments = [sign.meaning for sign in SIGNS if sign.is_bodily and sign.holds(fort, creature)]
        deed = doing(fort, creature)
        return ", ".join(filter(None, [deed * (deed not in mind), mind, *ailments]))
    enemy = fort.creatures.get(creature.attacker)
    if creature.stunned > fort.world.now:
        deed = "stunned"
    elif enemy and ai.apart(creature, enemy) <= FIGHTING_DISTANCE:
        is_timid = fort.raws.creatures[creature.species].temper == "timid"
        deed = f"{'fleeing from' if is_timid else 'fighting'} {fort.name_of(enemy)}"
    elif 0 < creature.leaves < fort.world.now:
        deed = "leaving"
    elif creature.tactic:
        deed = TACTICS[creature.tactic].doing
    elif creature.side == "wild" and fort.raws.creatures[creature.species].temper == "fierce":
        deed = "hunting"
    else:
        deed = ERRANDS.get(creature.errand) or PASTIMES.get(creature.side, "standing by")
    return f"{deed}, {HURT.meaning}" if HURT.holds(fort, creature) else deed


def titled(fort: Fort, creature: Creature) -> str:
    """Name a creature, and a dwarf with its profession."""
    name = creature_name(fort, creature)
    return f"{name}, {profession_of(fort, creature).title}" if creature.settler else name


def _job_at(fort: Fort, cell: int) -> Job | None:
    if mark := fort.jobs.marked.get(cell):
        return mark
    if building := fort.buildings.at.get(cell):
        return next((job for job in fort.jobs.values() if building.id in job.subjects()), None)
    return None


def _facts(fort: Fort, cell: int) -> Iterator[tuple[str, int]]:
    yield from cell_lines(
        fort, cell, lambda creature: f"{titled(fort, creature)}: {activity(fort, creature)}"
    )
    if (room := fort.rooms.at.get(cell)) and not fort.ground.marks[cell] & HIDDEN:
        owner, lacking = owners.owner_of(fort, room), worth.lacking(fort, room)
        whose = f", {fort.name_of(owner)}'s" if owner else ""
        needs = f" that needs {listed([a(kind) for kind in lacking])}" if lacking else ""
        yield f"In {worth.in_words(fort, room)}{needs}{whose}", BAD if lacking else LINK
    if job := _job_at(fort, cell):
        title, worker = capital(title_of(fort, job)), fort.creatures.get(job.worker)
        if why := why_stalled(fort, job):
            yield f"{title}: {why}", BAD
        elif not (worker and worker.cell == cell):
            yield f"{title}: {fort.name_of(worker) if worker else 'waits for a free hand'}", GOOD


def _sentence(text: str, colour: int) -> Piece:
    return Piece(f"{text} " if text.endswith((":", ".", "!")) else f"{text}. ", colour)


def about_tile(fort: Fort, cell: int) -> Line:
    return [_sentence(text, colour) for text, colour in _facts(fort, cell)]


def about_preview(prospects: Prospects) -> Line:
    """Say how many tiles the tool would take, and why not the others."""
    pieces = []
    for outlook, (verdict, colour) in VERDICTS.items():
        if whys := Counter(why for own, why in prospects.values() if own is outlook):
            share = f" for {counted(whys.total(), 'tile')}" if whys.total() < len(prospects) else ""
            reasons = "; ".join(why for why, _ in whys.most_common(MOST_REASONS))
            pieces.append(_sentence(f"{verdict}{share}: {reasons}" if reasons else verdict + share, colour))
    return pieces
