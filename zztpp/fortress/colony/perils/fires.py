"""Fire in a fortress: how one starts by accident, and how the dwarves flee it and fight it."""

from __future__ import annotations

from zztpp.fortress.colony.buildings.wells import WELL
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.colony.placing import square_around
from zztpp.fortress.colony.schedule import every
from zztpp.fortress.colony.society.relations import grown_dwarves
from zztpp.fortress.colony.threats.table import threat
from zztpp.fortress.colony.work.steps import go_there, work
from zztpp.fortress.colony.work.table import job_kind
from zztpp.fortress.prose import a
from zztpp.fortress.site.entities import Building, Creature
from zztpp.fortress.site.events import post
from zztpp.fortress.site.fire.flames import FIRE_TICKS, douse, ignite
from zztpp.fortress.site.fire.fuel import burns, fuel_at, is_property
from zztpp.fortress.site.map.pathfinding import BESIDE, WATERSIDE
from zztpp.fortress.site.map.terrain import OUTSIDE, TREE

from .coming import Forewarning, arrives, expect, in_days, is_coming
from .pyres import is_free_to_help
from .records import Coming

FIRE = "fire"
ADVICE = "Stone and bare floor stop a fire. A well or a river nearby lets the {} put one out."
SPARKS_FLY, STORM_REACH, TREES_TRIED = 3, 15, 40
"""The first two are in tiles."""
MUSTER_TICKS, LOOKING_AHEAD, SAFE_DISTANCE, NEAR_HOME = 2 * FIRE_TICKS, 4, 4, 8


class SparksSeen(Forewarning):
    pass


class StormGathered(Forewarning):
    pass


class FireAverted(Forewarning):
    pass


class FleeFire(Job, tag="flee fire"):
    pass


class FightFire(Job, tag="fight fire", kw_only=True):
    """Its cell is where the water is drawn."""

    well: int = 0
    has_water: bool = False
    flame: int = 0


def _tinder(fort: Fort, hearth: Building) -> int:
    """Return the nearest cell that sparks from a workshop could set alight, or 0."""
    components = fort.ground.components
    near = (
        cell
        for cell in square_around(fort, hearth.cell, SPARKS_FLY)
        if components[cell] == components[hearth.cell]
    )
    return next((cell for cell in near if fuel_at(fort, cell)), 0)


def _tree_near_the_entrance(fort: Fort) -> int:
    ground, (x, y, z) = fort.ground, fort.ground.place_of(fort.entrance)
    for _ in range(TREES_TRIED):
        u, v = (middle + fort.dice.between(-STORM_REACH, STORM_REACH) for middle in (x, y))
        if ground.inside(u, v, z) and ground.elements[cell := ground.surface(u, v)] == TREE:
            return cell
    return 0


@threat(FIRE)
def risk_a_fire(fort: Fort) -> bool:
    """It starts at a hearth that has fuel near it, or else by lightning."""
    tuning = fort.raws.tuning.perils.fire
    if fort.fires.blaze or is_coming(fort, FIRE):
        return False
    coming = Coming(threat=FIRE, due=in_days(fort, tuning.warning_days))
    advice = ADVICE.format(fort.raws.plural(fort.raws.founders))
    hearths = [one for kind in tuning.hearths for one in fort.buildings.built(kind) if _tinder(fort, one)]
    if hearths:
        hearth = fort.dice.pick(hearths)
        coming.cell, text = (
            hearth.cell,
            f"The {hearth.kind} is throwing sparks, and things that burn lie near it.",
        )
        is_wooden = any(burns(fort, piece) for piece in hearth.pieces)
        rebuild = ", and build it again of stone" if is_wooden else ""
        advice = f"Move wood and food more than {SPARKS_FLY} tiles from it{rebuild}. {advice}"
        expect(fort, coming, SparksSeen(text, advice, hearth.cell, cause=fort.colony.embarked))
    elif not fort.ground.freezing and (tree := _tree_near_the_entrance(fort)):
        coming.cell, text = tree, "The grass is dry, and thunder is gathering over the trees."
        expect(fort, coming, StormGathered(text, advice, tree, cause=fort.colony.embarked))
    return is_coming(fort, FIRE)


@arrives(FIRE)
def start_the_fire(fort: Fort, coming: Coming) -> None:
    hearth, cell = fort.buildings.at.get(coming.cell), 0
    if hearth:
        cell, how = _tinder(fort, hearth), f"A spark from the {hearth.kind} has caught."
    elif fort.ground.marks[coming.cell] & OUTSIDE:
        cell = coming.cell if fort.ground.elements[coming.cell] == TREE else _tree_near_the_entrance(fort)
        how = f"Lightning has struck {a(fort.ground.material(cell))}."
    if not (cell and ignite(fort, cell, coming.told, how)):
        text = "The danger of fire has passed, since there was nothing for a spark to catch."
        post(fort, FireAverted(text, cell=coming.cell, level="news", cause=coming.told))


@every(FIRE_TICKS)
def flee_the_flames(fort: Fort) -> None:
    """A dwarf leaves a job that is beside the flames, or to which the way leads through them."""
    if not (burning := fort.fires.burning):
        return
    ground = fort.ground
    for dwarf in fort.dwarves.values():
        job = fort.jobs.of_worker(dwarf)
        if isinstance(job, FightFire | FleeFire):
            continue
        near = (dwarf.cell, *(dwarf.cell + side for side in ground.sides), *dwarf.path[-LOOKING_AHEAD:])
        if flame := next((cell for cell in near if cell in burning), 0):
            if job:
                job.set_aside = burning[flame]
            fort.jobs.interrupt(dwarf, "driven back by fire")
            fort.jobs.begin(FleeFire(cell=_refuge(fort, dwarf.cell, flame)), dwarf)


def _refuge(fort: Fort, start: int, flame: int) -> int:
    """Return the cell furthest from a flame that can be reached in a few steps without crossing fire."""
    reached = [start]
    for _ in range(SAFE_DISTANCE):
        further = (there for cell in reached for there in fort.ground.neighbours(cell))
        reached = list(
            dict.fromkeys([*reached, *(cell for cell in further if cell not in fort.fires.burning)])
        )
    return max(reached, key=lambda cell: fort.ground.distance(cell, flame))


@job_kind(FleeFire, "running from the fire", (go_there, work(FIRE_TICKS)))
def catch_breath(fort: Fort, dwarf: Creature, job: FleeFire) -> None:
    dwarf.path = []


def _flames_to_fight(fort: Fort) -> dict[int, int]:
    """Those in the wilds are left to burn out. During the alarm, so are all that are outside."""
    ground = fort.ground

    def matters(cell: int) -> bool:
        if not ground.marks[cell] & OUTSIDE:
            return True
        is_a_danger = ground.distance(cell, fort.entrance) <= NEAR_HOME or is_property(fort, cell)
        return not fort.colony.alarm and (
            is_a_danger or any(cell + side in fort.buildings.at for side in ground.sides)
        )

    return {cell: cell for cell in sorted(fort.fires.burning) if matters(cell)}


def water_near(fort: Fort, flame: int) -> FightFire | None:
    """Plan to fetch water for a flame, from the nearer of a well and the waterside. Salt water will do."""
    ground = fort.ground
    if not (start := next((cell for cell in square_around(fort, flame, 1) if ground.components[cell]), 0)):
        return None
    wells = {well.id: well.cell for well in fort.buildings.built(WELL.name) if well.state.drinks}
    plans = []
    if well := ground.nearest(start, wells, BESIDE):
        plans.append(FightFire(cell=ground.stance(start, wells[well], BESIDE), well=well))
    if waterside := ground.find(start, WATERSIDE):
        plans.append(FightFire(cell=waterside))
    near = [
        one
        for one in plans
        if ground.distance(one.cell, flame) <= fort.raws.tuning.perils.fire.furthest_water
    ]
    return min(near, key=lambda plan: ground.distance(plan.cell, flame), default=None)


@every(MUSTER_TICKS)
def call_fire_fighters(fort: Fort) -> None:
    """The nearest who are fit drop their work, whatever their labours."""
    if not fort.fires.burning or not (flames := _flames_to_fight(fort)):
        return
    wanted = min(fort.raws.tuning.perils.fire.fighters, 1 + len(flames)) - len(fort.jobs.of_kind(FightFire))
    flame = min(flames, key=lambda cell: fort.ground.distance(cell, fort.home))
    if wanted <= 0 or not (plan := water_near(fort, flame)):
        return
    is_needed = fort.creatures.any_foe_awake()
    able = (one for one in grown_dwarves(fort) if not (is_needed and one.settler and one.settler.drafted))
    free = {one.id: one.cell for one in able if is_free_to_help(fort, one)}
    while wanted and (number := fort.ground.nearest(plan.cell, free)):
        del free[number]
        fort.jobs.begin(FightFire(cell=plan.cell, well=plan.well), fort.dwarves[number])
        wanted -= 1


def _draw_water(fort: Fort, dwarf: Creature, job: FightFire) -> bool:
    if job.has_water:
        return True
    if not fort.fires.burning:
        fort.jobs.end(job)
    elif go_there(fort, dwarf, job):
        well = fort.buildings.get(job.well)
        if job.well and not (well and well.state.drinks):
            fort.jobs.release(job, "the well is dry")
            return False
        if well:
            well.state.drinks -= 1
        job.has_water = True
    return False


def _carry_water(fort: Fort, dwarf: Creature, job: FightFire) -> bool:
    """Go to the nearest flame, and stop short of it."""
    ground, burning = fort.ground, fort.fires.burning
    if ahead := next(
        (cell for cell in (*square_around(fort, dwarf.cell, 1), *dwarf.path[-2:]) if cell in burning),
        0,
    ):
        job.flame = ahead
        return True
    if job.flame not in burning:
        job.flame = ground.nearest(dwarf.cell, _flames_to_fight(fort), BESIDE)
        job.spot = job.flame and ground.stance(dwarf.cell, job.flame, BESIDE)
    if not job.flame:
        fort.jobs.end(job)
    elif not fort.creatures.walk(dwarf, job.spot):
        fort.jobs.release(job, "the way is blocked")
    return False


@job_kind(FightFire, "fighting the fire", (_draw_water, _carry_water))
def throw_water(fort: Fort, dwarf: Creature, job: FightFire) -> None:
    douse(fort, job.flame)
    dwarf.path = []
