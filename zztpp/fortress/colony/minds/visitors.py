"""The visitors that an artifact draws: figures of real sites, who come, look, and leave their mark."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY, MONTH
from zztpp.fortress.colony.dwarves.population import Origin, new_dwarf
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.neighbours import FEWEST_LEFT_AT_HOME, WAR_GOODWILL, in_reach
from zztpp.fortress.colony.schedule import HOUR, every
from zztpp.fortress.colony.threats.blockade import besiegers
from zztpp.fortress.colony.trade import BEST_GOODWILL, WARY_GOODWILL
from zztpp.fortress.history import event_kinds
from zztpp.fortress.history.records import Figure, Group, Site
from zztpp.fortress.history.scribe import ADULT_AGE
from zztpp.fortress.prose import capital, counted
from zztpp.fortress.site.creatures.ai import edge_cell
from zztpp.fortress.site.creatures.lifecycle import remove
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Announcement, Event, Feelings, post
from zztpp.fortress.site.log import Cause
from zztpp.fortress.site.people import Person
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .artifacts import legend_of_making, name_of_artifact, place_of
from .records import Artifact, Visit

SEARCHING_DAYS, ADMIRING_DAYS, LOOKING_DISTANCE = 12, 3, 2
NEAREST_SITES = 6
FAME, DISAPPOINTMENT = 10, 5
"""The goodwill that a visit wins or loses."""
GIFTS = (("gem", 2), ("bar", 4))
STAYERS_SKILL = 8
WORK_ADMIRED = thought_kind("work admired", "was praised by {}", 15)


@dataclass
class VisitorCame(Event):
    topic = "world"
    visitor: Creature
    home: Site
    treasure: int

    def announcement(self, scene: Scene) -> Announcement:
        who = f"The {self.visitor.species} {scene.name_of(self.visitor)}"
        artifact = name_of_artifact(scene, self.treasure)
        text = f"{who} has come from {scene.world.say(self.home.name)} to see {artifact}."
        return Announcement(text, self.visitor.cell, "detail")


@dataclass
class Admired(Event):
    topic = "world"
    visitor: Creature
    treasure: int
    maker: Person

    def tell(self, scene: Scene, what_follows: str) -> Announcement:
        name, artifact = scene.name_of(self.visitor), name_of_artifact(scene, self.treasure)
        return Announcement(f"{name} has seen {artifact}, and {what_follows}.", self.visitor.cell)

    def thoughts(self, scene: Scene) -> Feelings:
        if maker := scene.creatures.get(self.maker.id):
            yield maker, WORK_ADMIRED(scene.name_of(self.visitor))

    def write_legend(self, scene: Scene) -> None:
        if scene.site:
            making, visitor = legend_of_making(scene, self.treasure), scene.figure_of(self.visitor)
            scene.scribe.record(event_kinds.ADMIRE, scene.site, visitor, treasure=self.treasure, cause=making)


@dataclass
class GiftLeft(Admired):
    gift: str

    def announcement(self, scene: Scene) -> Announcement:
        return self.tell(scene, f"leaves {self.gift} beside it as a gift")


@dataclass
class FameSpread(Admired):
    group: Group

    def announcement(self, scene: Scene) -> Announcement:
        people = scene.world.say(self.group.name)
        return self.tell(scene, f"will sing its praises to {people}, whose caravans will be richer for it")


@dataclass
class VisitorStayed(Admired):
    craft: str

    def announcement(self, scene: Scene) -> Announcement:
        return self.tell(scene, f"has asked to stay and work at {self.craft} where such things are made")


@dataclass
class VisitorDisappointed(Event):
    topic = "world"
    visitor: Creature
    treasure: int

    def announcement(self, scene: Scene) -> Announcement:
        visitor, treasure = capital(scene.name_of(self.visitor)), name_of_artifact(scene, self.treasure)
        text = f"{visitor} could not get to {treasure}"
        return Announcement(f"{text}, and goes home to speak ill of the fortress.", self.visitor.cell)


def _friendly_sites(fort: Fort) -> list[Site]:
    groups = fort.world.history.groups

    def is_friendly(group: Group) -> bool:
        return fort.scribe.role(group) == "people" and group.goodwill > WAR_GOODWILL

    held = [site for site in in_reach(fort)[1] if site.owner is not None and is_friendly(groups[site.owner])]
    return [site for site in held if site.population > FEWEST_LEFT_AT_HOME][:NEAREST_SITES]


@every(MONTH)
def draw_visitors(fort: Fort) -> None:
    minds, chance = fort.colony.minds, fort.raws.tuning.artifact_visitors / 100
    is_awaited = minds.artifacts and not minds.visits and not besiegers(fort)
    if is_awaited and fort.dice.chance(chance) and (sites := _friendly_sites(fort)):
        send_visitor(fort, fort.dice.pick(minds.artifacts), fort.dice.pick(sites))


def send_visitor(fort: Fort, artifact: Artifact, home: Site) -> None:
    """One of the site's figures comes, or else one of its common folk. Nobody comes twice."""
    minds, world = fort.colony.minds, fort.world
    if not (entry := edge_cell(fort, fort.colony.meeting)):
        return
    willing = [
        figure
        for figure in world.history.residents(home)
        if world.year - figure.born >= ADULT_AGE and not figure.played and figure.id not in minds.have_visited
    ]
    figure = fort.dice.pick(willing) if willing else fort.scribe.promote_commoner(home)
    leaves = world.now + SEARCHING_DAYS * DAY
    visitor = fort.creatures.spawn(
        figure.race, "guest", entry, figure, home=home.id, errand="visit", leaves=leaves
    )
    visitor.goal = place_of(fort, artifact)
    arrival = post(fort, VisitorCame(visitor, home, artifact.treasure, cause=artifact.making))
    minds.visits.append(Visit(visitor.id, artifact.treasure, arrival))
    minds.have_visited.append(figure.id)


@every(6 * HOUR)
def guide_visitors(fort: Fort) -> None:
    minds = fort.colony.minds
    for visit in list(minds.visits):
        visitor = fort.creatures.get(visit.visitor)
        artifact = next((one for one in minds.artifacts if one.treasure == visit.treasure), None)
        cell = place_of(fort, artifact) if artifact else 0
        if visitor and artifact and cell and fort.ground.distance(visitor.cell, cell) <= LOOKING_DISTANCE:
            _admire(fort, visitor, artifact, visit.arrival)
        elif visitor and cell and fort.world.now + DAY < visitor.leaves:
            visitor.goal = cell
            continue
        elif visitor:
            _disappoint(fort, visitor, visit)
        minds.visits.remove(visit)


def _people_of(fort: Fort, visitor: Creature) -> Group | None:
    figure = fort.figure_of(visitor)
    return fort.world.history.groups[figure.group] if figure and figure.group is not None else None


def _disappoint(fort: Fort, visitor: Creature, visit: Visit) -> None:
    if (group := _people_of(fort, visitor)) and group.goodwill > WARY_GOODWILL:
        group.goodwill -= DISAPPOINTMENT
    visitor.leaves = fort.world.now
    post(fort, VisitorDisappointed(visitor, visit.treasure, cause=visit.arrival))


def _would_stay(fort: Fort, figure: Figure, group: Group | None) -> bool:
    """Only one of the fortress's own race stays, who has no spouse and no throne to go back to."""
    has_ties = figure.spouse is not None or (group and group.ruler == figure.id)
    has_room = len(fort.dwarves) < fort.raws.tuning.most_settlers
    return figure.race == fort.raws.founders and not has_ties and has_room


def _admire(fort: Fort, visitor: Creature, artifact: Artifact, arrival: Cause | None) -> None:
    """One who cares more for craft than for wealth stays, or leaves a gift. Any other spreads the word."""
    figure, group, maker = fort.figure_of(visitor), _people_of(fort, visitor), fort.people[artifact.maker]
    assert figure
    facts = visitor, artifact.treasure, maker
    loves_craft = figure.motives["craft"] >= figure.motives["wealth"]
    visitor.leaves = fort.world.now + ADMIRING_DAYS * DAY
    if loves_craft and _would_stay(fort, figure, group):
        kind = fort.world.history.treasures[artifact.treasure].kind
        craft = next(recipe.labour for recipe in fort.raws.recipes.values() if recipe.makes == kind)
        _take_in(fort, visitor, figure, craft, post(fort, VisitorStayed(*facts, craft, cause=arrival)))
    elif (loves_craft or not group or group.goodwill >= BEST_GOODWILL) and (
        gift := _leave_gift(fort, visitor)
    ):
        post(fort, GiftLeft(*facts, gift, cause=arrival))
    elif group:
        group.goodwill = min(group.goodwill + FAME, BEST_GOODWILL)
        post(fort, FameSpread(*facts, group, cause=arrival))


def _leave_gift(fort: Fort, visitor: Creature) -> str:
    """Lay down a gift and say what it is. There is none if a mod has done away with its kind."""
    raws = fort.raws
    kind, count = fort.dice.pick(GIFTS)
    if kind not in raws.items or not (materials := raws.of_family(raws.items[kind].made_of)):
        return ""
    material = fort.dice.pick(materials)
    for _ in range(count):
        fort.items.put(fort.stock.acquire(fort.items.new(kind, material), "brought"), visitor.cell)
    return counted(count, f"{material} {kind}", f"{material} {raws.plural(kind)}")


def _take_in(fort: Fort, visitor: Creature, figure: Figure, craft: str, cause: Cause | None) -> None:
    home = fort.world.history.sites[figure.home]
    remove(fort, visitor)
    dwarf = new_dwarf(fort, visitor.cell, [craft], Origin(home, cause=cause, figure=figure))
    dwarf.learn(craft, STAYERS_SKILL)
    fort.people[dwarf.id].arrival = cause
