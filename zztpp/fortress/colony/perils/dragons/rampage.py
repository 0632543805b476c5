"""What a dragon does at a fortress: it flies in, breathes fire, burns through doors, and takes treasure."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.bodies import State
from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.perils.coming import learn, lessons_of
from zztpp.fortress.colony.perils.intruders import fort_tactic
from zztpp.fortress.colony.perils.records import Rampage
from zztpp.fortress.colony.perils.thieves import best_loot
from zztpp.fortress.colony.schedule import HOUR, every
from zztpp.fortress.history import event_kinds
from zztpp.fortress.history.records import Figure, Loot
from zztpp.fortress.site.buildings.demolition import demolish
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.creatures.fighting import RESISTANCES, Blow, Struck
from zztpp.fortress.site.creatures.lifecycle import Died, introduce, remove
from zztpp.fortress.site.creatures.shooting import SHOOTS, line_of_fire
from zztpp.fortress.site.entities import Building, Creature
from zztpp.fortress.site.events import Announcement, Event, post, reacts
from zztpp.fortress.site.fire.burns import scorch
from zztpp.fortress.site.fire.flames import burn_away, ignite
from zztpp.fortress.site.fire.fuel import fuel_at, is_property
from zztpp.fortress.site.log import MAJOR, ROUTINE, TURNING_POINT
from zztpp.fortress.site.map.terrain import OUTSIDE
from zztpp.fortress.site.scene import Scene

from .flight import DOORS, fly, is_open_sky, is_wooden_wall, past_wood_and_locks, way_to_the_sky

DRAGON = "dragon"
ROOF, BLADES, BOLTS = "roof", "blades", "bolts"
LESSONS = {
    ROOF: "It was shut out before, and will wait twice as long.",
    BLADES: "It has felt the fortress's blades, and will breathe more often.",
    BOLTS: "It has felt the fortress's bolts, and will breathe from further off.",
}
HUNTING_SIGHT = 30


@dataclass
class FireBreathed(Event):
    topic = "threat"
    dragon: Creature

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(f"{scene.name_of(self.dragon)} breathes fire.", self.dragon.cell, "detail")


@dataclass
class DoorBurnt(Event):
    topic, weight = "threat", ROUTINE
    dragon: Creature
    door: Building

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(
            f"{scene.name_of(self.dragon)} has burnt through a {self.door.kind}.", self.door.cell
        )

    def together(self, scene: Scene) -> str:
        return f"{scene.name_of(self.dragon)} has burnt through {{count}} doors."


@dataclass
class DragonGone(Event):
    topic = "threat"
    dragon: Figure
    rampage: Rampage

    def announcement(self, scene: Scene) -> Announcement:
        dragon, say, loot = self.dragon, scene.world.say, self.rampage.loot
        who, lair = f"The {dragon.race} {say(dragon.name)}", say(scene.world.history.sites[dragon.home].name)
        if dragon.death is not None:
            by = f" by {self.rampage.slain_by}" if self.rampage.slain_by else ""
            return Announcement(f"{who} of {lair} has been slain{by}.", weight=TURNING_POINT)
        if loot:
            return Announcement(f"{who} has gone home to {lair} with treasure worth {loot:,}.", weight=MAJOR)
        how = "found no way to the treasure" if self.rampage.beaten_by in (ROOF, "") else "been driven off"
        return Announcement(f"{who} has {how}, and gone home to {lair}. It will remember.", weight=MAJOR)

    def write_legend(self, scene: Scene) -> None:
        if scene.site and self.rampage.loot and self.dragon.death is None:
            lair = scene.world.say(scene.world.history.sites[self.dragon.home].name)
            scene.scribe.record(event_kinds.HOARD, scene.site, self.dragon, motive="wealth", note=lair)


def open_wounds(dragon: Creature) -> int:
    """Count its wounds. A grave one counts for more."""
    return sum(max(part.state - State.BRUISED, 0) for part in dragon.parts if part.open)


def breathe(fort: Fort, rampage: Rampage, dragon: Creature, target: int) -> None:
    """Send a jet of flame at a cell. It burns all on the way there, and all beside the cell."""
    tuning, ground = fort.raws.tuning.perils.dragon, fort.ground
    is_wary = BLADES in lessons_of(fort, DRAGON, rampage.figure)
    rampage.next_breath = fort.world.now + tuning.breath_ticks * (2 if is_wary else 3) // 3
    post(fort, FireBreathed(dragon, cause=rampage.arrival))
    cells = {*(line_of_fire(fort, dragon.cell, target) or ()), target, *ground.neighbours(target)}
    for victim in [one for one in fort.creatures.values() if one.cell in cells and one is not dragon]:
        victim.attacker = dragon.id
        scorch(fort, victim, tuning.breath_heat, introduce(fort, dragon), rampage.arrival)
    for cell in sorted(cells - {dragon.cell}):
        ignite(fort, cell, rampage.arrival, f"{fort.name_of(dragon)}'s breath has caught what will burn.")


def _burn_door(fort: Fort, rampage: Rampage, dragon: Creature, door: Building) -> None:
    if fort.world.now >= rampage.next_breath:
        post(fort, DoorBurnt(dragon, door, cause=rampage.arrival))
        demolish(fort, door)
        breathe(fort, rampage, dragon, door.cell)


def _follow_route(fort: Fort, rampage: Rampage, dragon: Creature) -> bool:
    """Take a step along its route, burning any door on it. Returns False if the route is at its end."""
    route, ground = fort.colony.perils.routes.get(dragon.id, []), fort.ground
    if route and route[-1] == dragon.cell:
        route.pop()
    if not route:
        return False
    ahead = route[-1]
    is_next = ahead in ground.neighbours(dragon.cell) or ahead in past_wood_and_locks(fort, dragon.cell)
    barred = max(ahead, dragon.cell) if abs(ahead - dragon.cell) == ground.up else ahead
    if is_next and ground.elements[barred] in DOORS and (door := fort.buildings.at.get(barred)):
        _burn_door(fort, rampage, dragon, door)
    elif is_next and is_wooden_wall(fort, ahead):
        if fort.world.now >= rampage.next_breath:
            breathe(fort, rampage, dragon, ahead)
            burn_away(fort, ahead)
    elif is_next or not is_open_sky(fort, ahead):
        if not fort.creatures.walk(dragon, ahead):
            route.clear()
    elif not fly(fort, dragon, ahead):
        route.clear()
    return True


def _victim(fort: Fort, dragon: Creature, within: int) -> Creature | None:
    """Find the nearest creature of the fortress's that its breath would reach."""
    sides = fort.creatures.sides
    near = (one for side in ("colony", "tame", "guest") for one in sides[side].values())
    ranked = sorted(
        (one for one in near if ai.apart(dragon, one) <= within), key=lambda one: ai.apart(dragon, one)
    )
    return next(
        (one for one in ranked if one.cell == dragon.cell or line_of_fire(fort, dragon.cell, one.cell)), None
    )


@fort_tactic("plunder", "burning its way to the treasure")
def plunder(fort: Fort, dragon: Creature) -> bool:
    rampage, now, tuning = fort.colony.perils.rampage, fort.world.now, fort.raws.tuning.perils.dragon
    if not rampage or rampage.dragon != dragon.id:
        return False
    dragon.pain = 0  # Only wounds drive it off.
    if dragon.leaves > now and open_wounds(dragon) - rampage.old_wounds >= tuning.wounds_borne:
        _lose_heart(fort, dragon)
    reach = tuning.breath_reach + 3 * (BOLTS in lessons_of(fort, DRAGON, rampage.figure))
    if now >= rampage.next_breath and (victim := _victim(fort, dragon, reach)):
        breathe(fort, rampage, dragon, victim.cell)
    elif dragon.leaves <= now:
        _go_home(fort, rampage, dragon)
    elif victim := _victim(fort, dragon, 1):
        ai.strike_or_chase(fort, dragon, victim)
    elif not _follow_route(fort, rampage, dragon):
        _seize_or_seek(fort, rampage, dragon)
    return True


def _lose_heart(fort: Fort, dragon: Creature) -> None:
    """It lets fall what it has taken, to fly the faster."""
    dragon.leaves = fort.world.now
    for item in fort.items.carried_by(dragon):
        fort.items.drop(dragon, item)


def _seize_or_seek(fort: Fort, rampage: Rampage, dragon: Creature) -> None:
    """Take the best of the hoard that it has come to. Otherwise plan a way to one, or lay waste outside."""
    perils, now = fort.colony.perils, fort.world.now
    if dragon.aim == dragon.cell and _seize(fort, rampage, dragon):
        dragon.leaves = now
    elif now >= rampage.next_plan:
        rampage.next_plan = now + DAY
        loot = best_loot(fort, fort.raws.tuning.perils.dragon.least_worth)
        way = next(filter(None, (way_to_the_sky(fort, item.cell) for item in loot)), [])
        perils.routes[dragon.id], dragon.aim = way, way[0] if way else 0
        if not way:
            rampage.beaten_by = rampage.beaten_by or ROOF
    else:
        _lay_waste(fort, rampage, dragon)


def _seize(fort: Fort, rampage: Rampage, dragon: Creature) -> bool:
    ground, tuning = fort.ground, fort.raws.tuning.perils.dragon
    near = (
        item
        for cell, lying in fort.items.lying.items()
        if ground.components[cell] == ground.components[dragon.cell]
        and ground.distance(cell, dragon.cell) <= tuning.breath_reach
        for item in lying
        if item.owned and not item.job
    )
    prizes = sorted(near, key=lambda item: (ai.lure(fort, item), item.id), reverse=True)[: tuning.greed]
    for prize in prizes:
        fort.items.give(dragon, prize)
    for artifact in fort.colony.minds.artifacts:
        if artifact.item in dragon.carried:
            artifact.thief, artifact.theft = rampage.figure, rampage.arrival
    return bool(prizes)


def _lay_waste(fort: Fort, rampage: Rampage, dragon: Creature) -> None:
    """Fall on whoever is out of doors, or else burn what has been built there."""
    marks = fort.ground.marks
    living = (*fort.dwarves.values(), *fort.creatures.sides["tame"].values())
    cells = [
        one.cell for one in living if marks[one.cell] & OUTSIDE and ai.apart(dragon, one) <= HUNTING_SIGHT
    ]
    if not cells and fort.world.now >= rampage.next_breath:
        built = (one.cell for one in fort.buildings.values() if marks[one.cell] & OUTSIDE)
        cells = [
            cell
            for cell in built
            if cell not in fort.fires.burning and fuel_at(fort, cell) and is_property(fort, cell)
        ]
        if not cells:
            rampage.next_breath = fort.world.now + fort.raws.tuning.perils.dragon.breath_ticks
    goal = min(cells, key=lambda cell: fort.ground.distance(dragon.cell, cell), default=fort.entrance)
    if fort.ground.distance(dragon.cell, goal) > 1:
        fly(fort, dragon, goal)
    elif cells and fort.world.now >= rampage.next_breath:
        breathe(fort, rampage, dragon, goal)


def _go_home(fort: Fort, rampage: Rampage, dragon: Creature) -> None:
    """Get to the open sky, and fly to the edge of the map. One that has been shut in stays, and rages."""
    perils, now = fort.colony.perils, fort.world.now
    is_outside = fort.ground.marks[dragon.cell] & OUTSIDE
    if is_outside and (dragon.x, dragon.y) == fort.ground.place_of(dragon.post)[:2]:
        rampage.loot = sum(item.value(fort.raws) for item in fort.items.carried_by(dragon))
        lair = fort.world.history.sites[dragon.home or 0]
        lair.wealth += rampage.loot
        lair.loot += [
            Loot(item.kind, item.material, item.quality, item.made, item.maker, item.origin)
            for item in fort.items.carried_by(dragon)
            if item.treasure is None
        ]
        remove(fort, dragon)
    elif is_outside and fly(fort, dragon, dragon.post):
        dragon.aim = 0
    elif dragon.aim or not _follow_route(fort, rampage, dragon):
        if dragon.aim or now >= rampage.next_plan:
            perils.routes[dragon.id] = way_to_the_sky(fort, dragon.cell)[::-1]
            dragon.aim, rampage.next_plan = 0, now + DAY
        if victim := _victim(fort, dragon, 1):
            ai.strike_or_chase(fort, dragon, victim)


def _force_past_scales(scene: Scene, creature: Creature, blow: Blow) -> float:
    """Its scales turn bolts, or any six crossbows would slay it before it came near enough to breathe."""
    is_turned = blow.verb == SHOOTS and creature.tactic == plunder.name
    return scene.raws.tuning.perils.dragon.bolt_force / 100 if is_turned else 1


RESISTANCES.append(_force_past_scales)


@reacts(Struck, on=Fort)
def sting_the_dragon(fort: Fort, event: Struck) -> None:
    rampage, attacker = fort.colony.perils.rampage, event.attacker
    if rampage and event.defender.id == rampage.dragon and event.wound > State.BRUISED:
        is_afar = not isinstance(attacker, str) and ai.apart(attacker, event.defender) > 1
        rampage.beaten_by = BOLTS if is_afar else BLADES


@reacts(Died, on=Fort)
def note_the_slayer(fort: Fort, event: Died) -> None:
    rampage = fort.colony.perils.rampage
    if rampage and event.victim.id == rampage.dragon:
        rampage.slain_by = event.slain_by


@every(3 * HOUR)
def watch_the_dragon(fort: Fort) -> None:
    rampage = fort.colony.perils.rampage
    if rampage and rampage.dragon not in fort.creatures:
        fort.colony.perils.rampage = None
        if rampage.beaten_by and not rampage.loot:
            learn(fort, DRAGON, rampage.figure, rampage.beaten_by)
        post(fort, DragonGone(fort.world.history.figures[rampage.figure], rampage, cause=rampage.arrival))
