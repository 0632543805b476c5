"""The alarm, the watch that sounds it, and the refuge that civilians run to."""

from __future__ import annotations

from bisect import bisect_left
from dataclasses import dataclass

from zztpp.fortress import bodies
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.dwarves.needs import satisfy
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.colony.people.courage import SMALL_ENEMY
from zztpp.fortress.colony.schedule import HOUR, every
from zztpp.fortress.colony.society.relations import is_infant
from zztpp.fortress.colony.work.finding import SET_ASIDE_TICKS, find_work
from zztpp.fortress.colony.work.table import is_emergency
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.creatures.lifecycle import introduce
from zztpp.fortress.site.creatures.nourishment import SLEEP
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.map.terrain import OUTSIDE
from zztpp.fortress.site.scene import Scene

from .records import LARGEST_REFUGE
from .squads import call_squad

CALM_TICKS, RESTING_TICKS = DAY, 3 * DAY
"""How long no enemy is near before the watch ends its alarm, and how long it rests if the player does."""
PLACES_TRIED, MOST_SEARCHED = 8, 400
HUDDLING_TURNS, LOOK_AGAIN_TICKS = 10, 200


@dataclass
class AlarmSounded(Event):
    topic = "threat"
    enemy: Creature

    def announcement(self, scene: Scene) -> Announcement:
        text = f"The watch has seen {introduce(scene, self.enemy)}, and sounds the alarm."
        return Announcement(text, self.enemy.cell, "detail")


@dataclass
class AlarmEnded(Event):
    topic = "threat"

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement("The watch sees no enemy near, and ends the alarm.", level="detail")


def is_in_refuge(fort: Fort, cell: int) -> bool:
    refuge = fort.colony.military.refuge
    place = bisect_left(refuge, cell)
    return refuge[place : place + 1] == [cell]


def check_refuge(cells: list[int]) -> None:
    if len(cells) > LARGEST_REFUGE:
        raise Refused(f"A refuge has at most {LARGEST_REFUGE:,} tiles, and that has {len(cells):,}.")


def set_refuge(fort: Fort, cells: list[int]) -> None:
    """Mark out the refuge, in place of any other. Some of it may not have been dug yet."""
    check_refuge(cells)
    fort.colony.military.refuge = sorted(set(cells))
    if fort.colony.alarm:
        _clear_the_way(fort)


def room_in_refuge(fort: Fort) -> int:
    """Count the tiles of the refuge that can be walked to from the meeting place."""
    components = fort.ground.components
    home = components[fort.home]
    return sum(components[cell] == home for cell in fort.colony.military.refuge) if home else 0


def set_watch(fort: Fort, on: bool) -> None:
    """Have the alarm sound and end by itself, or only when the player says."""
    military = fort.colony.military
    military.keeps_watch, military.all_clear, military.watch_rests = on, 0, 0


def sound_alarm(fort: Fort, on: bool) -> None:
    """Sound the alarm or end it, at the player's word."""
    military = fort.colony.military
    if fort.colony.alarm and not on:
        military.watch_rests = fort.world.now + RESTING_TICKS
    military.all_clear = 0
    _set_alarm(fort, on)


def _set_alarm(fort: Fort, on: bool) -> None:
    fort.colony.alarm = on
    for squad in fort.colony.military.squads.values():
        if squad.muster:
            call_squad(fort, squad)
    if on:
        _clear_the_way(fort)


def _places(fort: Fort, dwarf: Creature, job: Job) -> list[int]:
    return [cell for cell in (dwarf.cell, job.cell, *(fort.items[one].cell for one in job.items)) if cell]


def _clear_the_way(fort: Fort) -> None:
    """Civilians leave any job that has them, or would take them, outdoors or out of the refuge."""
    has_refuge = room_in_refuge(fort) > 0
    for dwarf in fort.dwarves.values():
        job = fort.jobs.of_worker(dwarf)
        if job and not settler(dwarf).drafted and not is_emergency(job):
            places = _places(fort, dwarf, job)
            if has_refuge and _heeds_alarm(fort, dwarf):
                is_exposed = not all(is_in_refuge(fort, cell) for cell in places)
            else:
                is_exposed = any(fort.ground.marks[cell] & OUTSIDE for cell in places)
            if is_exposed:
                fort.jobs.release(job, "the alarm")


def _heeds_alarm(fort: Fort, dwarf: Creature) -> bool:
    own = settler(dwarf)
    is_held = dwarf.id in fort.colony.sentences or is_infant(fort, dwarf)
    return not (own.drafted or own.mind.is_beyond_reach or is_held)


def place_in_refuge(fort: Fort, dwarf: Creature) -> int:
    """Return the tile of the refuge that a dwarf has or makes for, or 0 if it can reach none."""
    refuge, components, on = fort.colony.military.refuge, fort.ground.components, fort.creatures.crowd.on
    if not refuge:
        return 0
    is_inside = is_in_refuge(fort, dwarf.cell)
    if dwarf.path and is_in_refuge(fort, dwarf.goal) and components[dwarf.goal] == components[dwarf.cell]:
        return dwarf.goal
    if is_inside and len(on[dwarf.cell]) == 1:
        return dwarf.cell
    here = components[dwarf.cell]
    tried = [
        cell for cell in (fort.dice.pick(refuge) for _ in range(PLACES_TRIED)) if components[cell] == here
    ]
    if free := [cell for cell in tried if cell not in on]:
        return min(free, key=lambda cell: fort.ground.distance(cell, dwarf.cell)) if is_inside else free[0]
    if is_inside:
        return dwarf.cell
    # Most of it may be rock, or all of it out of reach. A large one is searched a part at a time.
    gap = len(refuge) // MOST_SEARCHED + 1
    searched = refuge[fort.dice.between(0, gap - 1) :: gap]
    return next((cell for cell in (*tried, *searched) if here and components[cell] == here), 0)


def keep_to_refuge(fort: Fort, dwarf: Creature) -> bool:
    """During the alarm, have a civilian with no job run to the refuge and stay. Returns whether it does."""
    if not _heeds_alarm(fort, dwarf):
        return False
    if not (place := place_in_refuge(fort, dwarf)):
        return _make_room_indoors(fort, dwarf)
    satisfy(fort, dwarf, SLEEP)  # They doze where they are, rather than go out to their beds.
    if _find_safe_work(fort, dwarf):
        return True
    if place == dwarf.cell:
        fort.creatures.wait(dwarf, HUDDLING_TURNS)
        return True
    return fort.creatures.stride(dwarf, place)


def _make_room_indoors(fort: Fort, dwarf: Creature) -> bool:
    """With no refuge, all who run in from outside reach the same tile, so they move farther in."""
    ground, creatures = fort.ground, fort.creatures
    is_crowded = len(creatures.crowd.on[dwarf.cell]) > 1 and not ground.marks[dwarf.cell] & OUTSIDE
    if not is_crowded or fort.world.now >= settler(dwarf).next_job_search:
        return False
    ways = [cell for cell in ground.neighbours(dwarf.cell) if not ground.marks[cell] & OUTSIDE]
    return bool(ways) and creatures.step(dwarf, fort.dice.pick(ways))


def _find_safe_work(fort: Fort, dwarf: Creature) -> bool:
    """Levers are still pulled, and work goes on if all that it needs is in the refuge."""
    own, now = settler(dwarf), fort.world.now
    if now < own.next_job_search or not bodies.working(dwarf.parts, "grasp"):
        return False
    if find_work(fort, dwarf) and (job := fort.jobs.of_worker(dwarf)):
        if is_emergency(job) or all(is_in_refuge(fort, cell) for cell in _places(fort, dwarf, job)):
            return True
        fort.jobs.release(job)
        job.set_aside = now + SET_ASIDE_TICKS
    own.next_job_search = now + LOOK_AGAIN_TICKS
    return False


def _menace(fort: Fort) -> Creature | None:
    """Find a foe that is near one of the fortress's people and could get at it. Vermin do not count."""
    components, within = fort.ground.components, fort.raws.tuning.military.watch_distance
    occupied = {components[dwarf.cell] for dwarf in fort.dwarves.values()}
    for foe in fort.creatures.foes_in_sight():
        is_small = fort.raws.creatures[foe.species].size < SMALL_ENEMY or foe.errand == "steal"
        has_way = components[foe.cell] in occupied or bodies.can_fly(foe.parts)
        if has_way and not is_small and fort.creatures.crowd.near(foe, ["colony"], within):
            return foe
    return None


@every(HOUR)
def keep_watch(fort: Fort) -> None:
    military, now = fort.colony.military, fort.world.now
    is_players_alarm = fort.colony.alarm and not military.all_clear
    if not military.keeps_watch or is_players_alarm or now < military.watch_rests:
        return
    if fort.creatures.any_foe_awake() and (enemy := _menace(fort)):
        military.all_clear = now + CALM_TICKS
        if not fort.colony.alarm:
            _set_alarm(fort, True)
            post(fort, AlarmSounded(enemy, cause=enemy.arrival))
    elif fort.colony.alarm and now >= military.all_clear:
        military.all_clear = 0
        _set_alarm(fort, False)
        post(fort, AlarmEnded())
