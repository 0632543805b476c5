"""How a pack of hungry beasts hunts livestock and lone workers, and what makes it leave."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.bodies import State
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.livestock.fences import is_fenced
from zztpp.fortress.colony.livestock.herds import herd
from zztpp.fortress.colony.schedule import HOUR, every
from zztpp.fortress.colony.society.relations import is_grown
from zztpp.fortress.colony.work.supplies import may_do
from zztpp.fortress.site.creatures import ai, healing
from zztpp.fortress.site.creatures.fighting import Struck
from zztpp.fortress.site.creatures.lifecycle import Died, introduce
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Announcement, Event, post, reacts
from zztpp.fortress.site.log import ROUTINE
from zztpp.fortress.site.map.terrain import DAM, OUTSIDE
from zztpp.fortress.site.scene import Scene

from .coming import (
    learn,
)
from .intruders import fort_tactic
from .records import Pack

BEASTS, HUNTING = "beasts", "hunting"
FENCES, DOGS, HUNTERS = "fences", "dogs", "hunters"
FRIGHTS_BORNE, LURKING_DISTANCE, LURKING_TURNS, MOST_TRIED = 6, 14, 5, 3
"""A pack loses heart after so many frights for each of its beasts."""
POUNCE = 2
"""From so many tiles away, a beast steps and strikes in one turn."""


@dataclass
class LivestockTaken(Event):
    topic = "threat"
    beast: Creature
    animal: Creature

    def announcement(self, scene: Scene) -> Announcement:
        flock = scene.raws.plural(self.animal.species)
        text = f"{introduce(scene, self.beast)} has killed one of the fortress's {flock}."
        return Announcement(text, self.animal.cell, advice="A fence keeps beasts out.")

    def together(self, scene: Scene) -> str:
        return f"{scene.raws.plural(self.beast.species)} have killed {{count}} of the fortress's animals."


@dataclass
class WorkerMauled(Event):
    topic = "threat"
    beast: Creature
    worker: Creature

    def announcement(self, scene: Scene) -> Announcement:
        who, beast = scene.name_of(self.worker), introduce(scene, self.beast)
        text = f"{who}, alone outside, has been mauled by {beast}, which ran from the screams."
        return Announcement(text, self.worker.cell, "alert", advice="A dog or a companion would have helped.")


@dataclass
class BeastsLeft(Event):
    topic, weight = "threat", ROUTINE
    pack: Pack

    def announcement(self, scene: Scene) -> Announcement:
        pack, is_one = self.pack, len(self.pack.members) == 1
        who = f"The {pack.species} has" if is_one else f"The {scene.raws.plural(pack.species)} have"
        how = "eaten, and gone" if pack.kills else "gone away hungry"
        if not pack.kills and pack.beaten_by:
            how = "found no way in, and gone" if pack.beaten_by == FENCES else "been driven off"
        return Announcement(f"{who} {how}.")


def _is_feared(fort: Fort, one: Creature) -> bool:
    """A beast fears a dog, a soldier and a hunter, if they are out of doors and awake."""
    if one.stunned > fort.world.now or not fort.ground.marks[one.cell] & OUTSIDE:
        return False
    if one.settler:
        return one.settler.drafted or may_do(one, HUNTING)
    tame = fort.raws.creatures[one.species].tame
    return bool(tame and tame.guards)


def _guardian_near(fort: Fort, beast: Creature) -> Creature | None:
    near = fort.creatures.crowd.near(beast, ("colony", "tame"), fort.raws.tuning.perils.beasts.scared_within)
    return next((one for one in near if _is_feared(fort, one)), None)


def _is_exposed(fort: Fort, prey: Creature) -> bool:
    """An animal is, anywhere under the open sky. A dwarf is only with no grown dwarf near."""
    if not fort.ground.marks[prey.cell] & OUTSIDE:
        return False
    company = fort.creatures.crowd.near(prey, ("colony",), fort.raws.tuning.perils.beasts.company)
    return not prey.settler or not any(
        fort.ground.marks[one.cell] & OUTSIDE and is_grown(fort, one) for one in company
    )


def _can_get_at(fort: Fort, beast: Creature, prey: Creature) -> bool:
    """A beast opens no door, and does not go underground."""
    ground = fort.ground
    route = [] if is_fenced(fort, prey.cell) else ground.route(beast.cell, prey.cell)
    is_open = all(ground.marks[cell] & OUTSIDE and not DAM[ground.elements[cell]] for cell in route)
    return beast.cell == prey.cell or (bool(route) and is_open)


def _choose_prey(fort: Fort, pack: Pack, beast: Creature) -> Creature | None:
    """Livestock comes before dwarves, and then the nearest."""
    now, marks = fort.world.now, fort.ground.marks
    outside = (one for one in (*herd(fort), *fort.dwarves.values()) if marks[one.cell] & OUTSIDE)
    hopes = [one for one in outside if pack.spared.get(one.id, 0) <= now]
    for prey in sorted(hopes, key=lambda one: (bool(one.settler), ai.apart(beast, one)))[:MOST_TRIED]:
        is_exposed = _is_exposed(fort, prey)
        if is_exposed and _can_get_at(fort, beast, prey):
            return prey
        pack.spared[prey.id] = now + (DAY if is_exposed else 2 * HOUR)
        if is_exposed:
            pack.beaten_by = pack.beaten_by or FENCES
    return None


def _call_pack_off(fort: Fort, pack: Pack) -> None:
    for beast in filter(None, map(fort.creatures.sides["wild"].get, pack.members)):
        beast.leaves, beast.aim = min(beast.leaves, fort.world.now), 0


@fort_tactic("stalk", "stalking livestock and lone workers")
def stalk(fort: Fort, beast: Creature) -> bool:
    pack = fort.colony.perils.pack
    if not pack or beast.leaves <= fort.world.now:
        ai.go_home(fort, beast)
        return True
    if healing.needs_rest(beast):
        beast.leaves, pack.beaten_by = fort.world.now, pack.beaten_by or HUNTERS
    elif guardian := _guardian_near(fort, beast):
        _take_fright(fort, pack, beast, guardian)
    else:
        _hunt(fort, pack, beast)
    return True


def _take_fright(fort: Fort, pack: Pack, beast: Creature, guardian: Creature) -> None:
    pack.frights, pack.beaten_by = pack.frights + 1, HUNTERS if guardian.settler else DOGS
    ai.flee(fort, beast, guardian)
    if pack.frights >= FRIGHTS_BORNE * len(pack.members):
        _call_pack_off(fort, pack)


def _hunt(fort: Fort, pack: Pack, beast: Creature) -> None:
    """Go for its prey, until that is in company or behind a fence. With none, it lurks near the entrance."""
    prey = fort.creatures.get(beast.aim)
    is_door_next = beast.path and DAM[fort.ground.elements[beast.path[-1]]]
    if not prey or is_door_next or is_fenced(fort, prey.cell) or not _is_exposed(fort, prey):
        prey = _choose_prey(fort, pack, beast)
    beast.aim = prey.id if prey else 0
    if prey and 1 < ai.apart(beast, prey) <= POUNCE:  # Or what runs as fast as it does could never be caught.
        fort.creatures.walk(beast, prey.cell)
    if prey and ai.strike_or_chase(fort, beast, prey):
        return
    beast.aim = 0
    is_far = fort.ground.distance(beast.cell, fort.entrance) > LURKING_DISTANCE
    if not (is_far and fort.creatures.stride(beast, fort.entrance)):
        fort.creatures.wait(beast, LURKING_TURNS)


@reacts(Struck, on=Fort)
def shy_from_the_screams(fort: Fort, event: Struck) -> None:
    """A dwarf is strange prey, so a pack may well give up after the first wound."""
    pack, beast, worker = fort.colony.perils.pack, event.attacker, event.defender
    if not (pack and worker.settler and isinstance(beast, Creature) and beast.id in pack.members):
        return
    is_still_hungry = beast.leaves > fort.world.now
    would_live = State.BRUISED < event.wound < State.MISSING and not event.organ
    if is_still_hungry and would_live and fort.dice.chance(fort.raws.tuning.perils.beasts.shyness / 100):
        _call_pack_off(fort, pack)
        post(fort, WorkerMauled(beast, worker, cause=pack.arrival))


@reacts(Died, on=Fort)
def feed_the_pack(fort: Fort, event: Died) -> None:
    """One dwarf feeds a whole pack, and so does one animal for each two beasts."""
    pack, dead, killer = fort.colony.perils.pack, event.victim, event.killer
    if not pack:
        return
    if dead.id in pack.members:
        pack.beaten_by = DOGS if killer and not killer.settler else HUNTERS
        _call_pack_off(fort, pack)
    elif killer and killer.id in pack.members:
        pack.kills += 1
        if not dead.settler:
            post(fort, LivestockTaken(killer, dead, cause=pack.arrival))
        if dead.settler or 2 * pack.kills >= len(pack.members):
            _call_pack_off(fort, pack)


@every(6 * HOUR)
def watch_the_pack(fort: Fort) -> None:
    pack = fort.colony.perils.pack
    if pack and not any(number in fort.creatures.sides["wild"] for number in pack.members):
        fort.colony.perils.pack = None
        if pack.beaten_by and not pack.kills:
            learn(fort, BEASTS, pack.species, pack.beaten_by)
        post(fort, BeastsLeft(pack, cause=pack.arrival))
