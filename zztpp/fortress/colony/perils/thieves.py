"""Thieves, who come unseen past traps and locks until a dog or a guard spots them."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY, MONTH
from zztpp.fortress.colony.dwarves.sleep import LieDown
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.livestock.herds import dogs
from zztpp.fortress.colony.neighbours import in_reach
from zztpp.fortress.colony.records import Reason
from zztpp.fortress.colony.schedule import DAWN, HOUR, every
from zztpp.fortress.colony.threats.armies import march_days, send_army
from zztpp.fortress.colony.threats.enemies import enemy_home
from zztpp.fortress.colony.threats.pace import pressure
from zztpp.fortress.colony.threats.reasons import reason_for
from zztpp.fortress.colony.threats.table import threat
from zztpp.fortress.history.records import Site
from zztpp.fortress.prose import a
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.creatures.lifecycle import introduce
from zztpp.fortress.site.creatures.shooting import line_of_fire
from zztpp.fortress.site.entities import Creature, Item, settler
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import ROUTINE
from zztpp.fortress.site.map.terrain import OUTSIDE
from zztpp.fortress.site.scene import Scene

from .coming import Forewarning, arrives, expect, in_days, is_coming, learn, lessons_of, remembered
from .intruders import fort_tactic, past_locks, way_out
from .records import Coming

THIEVES, SNATCHERS = "thieves", "snatchers"
SNATCH = "snatch"
"""The name of the snatchers' tactic."""
DOGS, GUARDS = "dogs", "guards"
LESSONS = {
    DOGS: "A dog caught the last, so they carry drugged meat enough for one.",
    GUARDS: "A guard caught the last, so more of them come.",
}
ADVICE = "Traps and locks will not stop them. Keep to one way in, with a kennel or a guard at it."
PRESSURE_A_THIEF, LOOTS_TRIED, GLIMPSING_CHANCE = 12, 20, 0.25
DRUGGED_TICKS = 2 * DAY


class TheftReported(Forewarning):
    pass


@dataclass
class ThiefGlimpsed(Event):
    topic, weight = "threat", ROUTINE
    witness: Creature
    cell: int

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.witness)} has glimpsed something creeping in the shadows."
        return Announcement(text, self.cell, "alert", advice="A dog or a guard would find it.")


@dataclass
class ThiefSpotted(Event):
    topic = "threat"
    thief: Creature
    spotter: Creature

    def announcement(self, scene: Scene) -> Announcement:
        thief = self.thief
        who = introduce(scene, thief) if thief.name else f"{a(thief.species)} thief"
        if thief.home is not None:
            who += f" from {scene.world.say(scene.world.history.sites[thief.home].name)}"
        found = "caught sight of" if self.spotter.settler else "sniffed out"
        came = f", who came {thief.reason}" if thief.reason else ""
        return Announcement(f"{introduce(scene, self.spotter)} has {found} {who}{came}.", thief.cell)


@dataclass
class DogDrugged(Event):
    topic, weight = "threat", ROUTINE
    dog: Creature

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{a(self.dog.species)} has eaten drugged meat, and fallen asleep."
        return Announcement(text, self.dog.cell, advice="Thieves carry enough for only one.")


def plot_theft(fort: Fort, name: str, what: str, reason: Reason | None = None) -> bool:
    """Have a hostile site rob a neighbour of the fortress, and then set out. `what` is what was taken."""
    tuning, say = fort.raws.tuning.perils.thieves, fort.world.say
    home = enemy_home(fort, tuning.most)
    if not home or is_coming(fort, THIEVES) or is_coming(fort, SNATCHERS):
        return False
    reason = reason or reason_for(fort, home, None, "steal")
    count = min(1 + pressure(fort) // PRESSURE_A_THIEF, tuning.most)
    count += lessons_of(fort, THIEVES, home.id).count(GUARDS)
    robbed = _rob_a_neighbour(fort, home, takes_a_child=name == SNATCHERS)
    text = f"Travellers say that {name} from {say(home.name)} have taken {what}"
    text += f" from {say(robbed.name)}." if robbed else " on the road."
    text += f" They will come here next, {reason.words}.{remembered(fort, THIEVES, home.id, LESSONS)}"
    due = in_days(fort, tuning.warning_days)
    coming = Coming(threat=name, due=due, site=home.id, count=count, reason=reason.words)
    expect(fort, coming, TheftReported(text, ADVICE, cause=reason.cause))
    # They set out when the peril is due, and the warning stands until they are here.
    march = march_days(in_reach(fort)[0].route_from(home.square)) * DAY
    omen = fort.colony.threats.omens[-1]
    omen.due, omen.over = omen.due + march, omen.over + march + tuning.stay_days * DAY
    return True


def _rob_a_neighbour(fort: Fort, home: Site, takes_a_child: bool) -> Site | None:
    towns = (
        site for site in in_reach(fort)[1] if site.owner not in (None, home.owner) and site.population > 1
    )
    if robbed := next(towns, None):
        loot = 0 if takes_a_child else robbed.wealth // 10
        robbed.wealth, home.wealth = robbed.wealth - loot, home.wealth + loot
        robbed.population -= takes_a_child
    return robbed


@threat(THIEVES)
def plot_burglary(fort: Fort) -> bool:
    return plot_theft(fort, THIEVES, "silver and tools")


@arrives(THIEVES, SNATCHERS)
def send_thieves(fort: Fort, coming: Coming) -> None:
    home = fort.world.history.sites[coming.site or 0]
    if home.owner is not None and home.square in in_reach(fort)[0].days:
        fort.colony.perils.snatchers_from = home.id if coming.threat == SNATCHERS else None
        send_army(fort, home, None, coming.count, "steal", Reason(coming.reason), coming.told)


@every(DAY, at=DAWN + 18 * HOUR, order=1)
def hide_thieves(fort: Fort) -> None:
    """Whoever has just arrived to steal, for whatever reason, comes unseen."""
    perils = fort.colony.perils
    newcomers = [
        foe for foe in fort.creatures.sides["foe"].values() if foe.errand == "steal" and not foe.tactic
    ]
    for thief in newcomers:
        thief.tactic = SNATCH if thief.home == perils.snatchers_from is not None else sneak.name
        thief.leaves = in_days(fort, fort.raws.tuning.perils.thieves.stay_days)
        thief.unseen = True
        if DOGS in lessons_of(fort, THIEVES, thief.home):
            perils.baited = [*filter(fort.creatures.__contains__, perils.baited), thief.id]
    if any(thief.tactic == SNATCH for thief in newcomers):
        perils.snatchers_from = None
    perils.routes = {number: route for number, route in perils.routes.items() if number in fort.creatures}


def _watchers(fort: Fort) -> list[tuple[Creature, int]]:
    """List the dogs and the guards who are awake, each with how far it can find a thief."""
    tuning = fort.raws.tuning.perils.thieves
    guards = (
        dwarf for dwarf in fort.dwarves.values() if settler(dwarf).drafted and not _is_abed(fort, dwarf)
    )
    watchers = [(dog, tuning.dog_sight) for dog in dogs(fort)] + [(one, tuning.guard_sight) for one in guards]
    return [(watcher, sight) for watcher, sight in watchers if watcher.stunned <= fort.world.now]


def _is_abed(fort: Fort, dwarf: Creature) -> bool:
    job = fort.jobs.of_worker(dwarf)
    return isinstance(job, LieDown) and job.progress > 0


def _is_within(fort: Fort, watcher: Creature, cell: int, sight: int) -> bool:
    far = fort.ground.distance(watcher.cell, cell)
    return far <= sight and (far <= 1 or bool(line_of_fire(fort, watcher.cell, cell)))


def is_spotted(fort: Fort, thief: Creature) -> bool:
    """Let those near an unseen thief notice it. One that is found drops what it has, and runs."""
    for watcher, sight in _watchers(fort):
        if _is_within(fort, watcher, thief.cell, sight) and not _drug(fort, thief, watcher):
            thief.unseen = False
            thief.leaves = fort.world.now - 1
            fort.colony.perils.routes.pop(thief.id, None)
            for item in fort.items.carried_by(thief):
                fort.items.drop(thief, item)
            learn(fort, THIEVES, thief.home, GUARDS if watcher.settler else DOGS)
            post(fort, ThiefSpotted(thief, watcher, cause=thief.arrival))
            return True
    _risk_a_glimpse(fort, thief)
    return False


def _drug(fort: Fort, thief: Creature, dog: Creature) -> bool:
    """Thieves whom a dog has caught bring meat for one dog."""
    if dog.settler or thief.id not in fort.colony.perils.baited:
        return False
    fort.colony.perils.baited.clear()
    dog.stunned = fort.world.now + DRUGGED_TICKS
    post(fort, DogDrugged(dog, cause=thief.arrival))
    return True


def _risk_a_glimpse(fort: Fort, thief: Creature) -> None:
    perils, sight = fort.colony.perils, fort.raws.tuning.perils.thieves.glimpse_sight
    if fort.world.now - perils.glimpsed > MONTH and fort.dice.chance(GLIMPSING_CHANCE):
        near = (dwarf for dwarf in fort.dwarves.values() if ai.apart(dwarf, thief) <= sight)
        if witness := next((one for one in near if _is_within(fort, one, thief.cell, sight)), None):
            perils.glimpsed = fort.world.now
            post(fort, ThiefGlimpsed(witness, thief.cell, cause=thief.arrival))


def _watched_cells(fort: Fort) -> set[int]:
    height = fort.ground.height
    return {
        watcher.cell + dx * height + dy
        for watcher, sight in _watchers(fort)
        for dx in range(-sight, sight + 1)
        for dy in range(abs(dx) - sight, sight - abs(dx) + 1)
    }


def _way_from(fort: Fort, thief: Creature, cell: int) -> list[int]:
    """Find the way from a cell to the open country, by a way in that nobody watches if there is one."""
    ground = fort.ground

    def is_open_country(there: int) -> bool:
        return (
            bool(ground.marks[there] & OUTSIDE) and ground.components[there] == ground.components[thief.post]
        )

    watched = _watched_cells(fort)
    return (watched and way_out(fort, cell, is_open_country, watched)) or way_out(fort, cell, is_open_country)


def break_in(fort: Fort, thief: Creature, targets: list[int]) -> bool:
    """Take a step toward the first of some cells that can be reached. Returns False once it is there.

    One that can reach none goes home.
    """
    routes = fort.colony.perils.routes
    if thief.id not in routes:
        routes[thief.id] = next(filter(None, (_way_from(fort, thief, cell) for cell in targets)), [])
        if not routes[thief.id]:
            thief.leaves = fort.world.now - 1
            return True
    return _follow_route(fort, thief)


def get_away(fort: Fort, thief: Creature) -> None:
    """Take a step out of the fortress, and then toward the edge of the map."""
    perils = fort.colony.perils
    if thief.id not in perils.escaping:
        perils.escaping = [*filter(fort.creatures.__contains__, perils.escaping), thief.id]
        perils.routes[thief.id] = _way_from(fort, thief, thief.cell)[::-1]
    if thief.id not in perils.routes or not _follow_route(fort, thief):
        ai.go_home(fort, thief)


def _follow_route(fort: Fort, thief: Creature) -> bool:
    """Take a step along its route, or spend the turn on a lock. Returns False if the route is at its end."""
    route, ground = fort.colony.perils.routes[thief.id], fort.ground
    if route and route[-1] == thief.cell:
        route.pop()
    if not route:
        return False
    if route[-1] not in past_locks(fort, thief.cell):
        if not fort.creatures.walk(thief, route[-1]):
            route.clear()
    elif thief.aim != route[-1]:
        thief.aim = route[-1]
        thief.stunned = fort.world.now + fort.raws.tuning.perils.thieves.picking_ticks
    else:  # It slips through, and locks the door behind it.
        while len(route) > 1 and not ground.components[route[-1]]:
            route.pop()
        if ground.components[beyond := route.pop()]:
            fort.creatures.move(thief, beyond)
    return True


def best_loot(fort: Fort, least_worth: int = 0) -> list[Item]:
    """List the best of the fortress's free goods in each part that is shut off from the rest, best first."""
    ground, best = fort.ground, dict[int, Item]()
    loose = (item for item in fort.items.values() if item.owned and item.cell and not item.job)
    for item in sorted(loose, key=lambda item: ai.lure(fort, item), reverse=True):
        best.setdefault(ground.components[item.cell], item)
    loot = [item for component, item in best.items() if component and item.value(fort.raws) >= least_worth]
    return loot[:LOOTS_TRIED]


@fort_tactic("sneak", "sneaking after loot")
def sneak(fort: Fort, thief: Creature) -> bool:
    if thief.unseen and is_spotted(fort, thief):
        return True
    if thief.leaves <= fort.world.now:
        get_away(fort, thief)
        return True
    loot = [] if thief.id in fort.colony.perils.routes else best_loot(fort)
    if not break_in(fort, thief, [item.cell for item in loot]):
        ai.steal(fort, thief)
    return True
