"""Artifacts: the named works that strange moods give, and keeping track of where each is."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.rooms.images import choose_image, image_of, is_memorable
from zztpp.fortress.colony.society.relations import LOVED, relation
from zztpp.fortress.history.records import Event as Legend
from zztpp.fortress.prose import a, listed
from zztpp.fortress.site.artwork import Image
from zztpp.fortress.site.entities import MASTERWORK, TOP_SKILL, Creature, Item, settler
from zztpp.fortress.site.events import Announcement, Event, Feelings, post
from zztpp.fortress.site.log import TURNING_POINT, Cause
from zztpp.fortress.site.people import Person
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .records import Artifact, StrangeMood

IMAGES = 2
RENOWN, ORNAMENT_WORTH = 500, 10
"""An artifact is worth this much more than a masterwork, and so many times what its ornaments were."""
DAYS_BEFORE_THIEVES = 56
MADE_AN_ARTIFACT = thought_kind("masterwork", "made a masterwork", 60)
PROUD = thought_kind("proud of an artifact", "is proud of {}'s artifact", 5)
MEMORIAL = thought_kind("memorial", "was comforted by an artifact in memory of {}", 25)


@dataclass
class ArtifactMade(Event):
    topic, weight = "work", TURNING_POINT
    crafter: Creature
    artifact: Item
    ornaments: list[str]
    in_memory_of: Person | None = None

    def announcement(self, scene: Scene) -> Announcement:
        name, artifact = scene.name_of(self.crafter), self.artifact
        what = f"{scene.world.say(artifact.name)}, {a(artifact.product)}" if artifact.name else ""
        what += f" adorned with {listed(self.ornaments)}" if self.ornaments else ""
        what += f", in memory of {scene.name_of(self.in_memory_of)}" if self.in_memory_of else ""
        craft = settler(self.crafter).mind.legendary_in
        text = f"{name} has made an artifact, {what}, and has become legendary at {craft}!"
        return Announcement(f"{text} It shows {artifact.images[0].subject}", self.crafter.cell)

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.crafter, MADE_AN_ARTIFACT()
        for dwarf in scene.creatures.sides["colony"].values():
            if self.in_memory_of and relation(scene, dwarf, self.in_memory_of) in LOVED:
                yield dwarf, MEMORIAL(scene.name_of(self.in_memory_of))
            elif dwarf is not self.crafter:
                yield dwarf, PROUD(scene.name_of(self.crafter))

    def write_legend(self, scene: Scene) -> None:
        history, mourned, founding = scene.world.history, self.in_memory_of, scene.first_event()
        death = history.figures[mourned.figure].death if mourned and mourned.figure is not None else None
        if scene.site and founding and self.artifact.treasure is not None:
            treasure = history.treasures[self.artifact.treasure]
            scene.scribe.record_making(treasure, scene.site, founding.id if death is None else death)


def make_artifact(fort: Fort, crafter: Creature, mood: StrangeMood, materials: list[Item]) -> Cause | None:
    """Use up the materials, and enter the work in the books and the legends. Returns its event."""
    recipe, maker = fort.raws.recipes[mood.recipe], fort.figure_of(crafter)
    assert maker and fort.site
    stuff, *ornaments = sorted(materials, key=lambda item: mood.demands.index(item.product))
    for item in materials:
        fort.stock.disown(item, "used")
        fort.items.destroy(item)
    mourned = _mourned(fort, crafter, mood.reason)
    treasure = fort.scribe.add_treasure(maker, fort.site, recipe.makes, stuff.material)
    artifact = fort.stock.produce(
        recipe.makes,
        stuff.material,
        crafter.cell,
        quality=MASTERWORK,
        maker=crafter.name,
        name=treasure.name,
        treasure=treasure.id,
        images=_choose_images(fort, crafter, mood.reason, is_grim=mourned is not None),
        renown=RENOWN + ORNAMENT_WORTH * sum(item.value(fort.raws) for item in ornaments),
    )
    treasure.images = [image.text for image in artifact.images]
    own = settler(crafter)
    crafter.learn(recipe.labour, TOP_SKILL)
    own.mind.legendary_in = recipe.labour
    own.labours = list(dict.fromkeys([*own.labours, recipe.labour]))
    adorning = list(dict.fromkeys(item.material for item in ornaments if item.material != stuff.material))
    artifact.making = post(fort, ArtifactMade(crafter, artifact, adorning, mourned, cause=own.mind.cause))
    first_thief = fort.world.now + DAYS_BEFORE_THIEVES * DAY
    fort.colony.minds.artifacts.append(
        Artifact(artifact.id, treasure.id, crafter.id, artifact.making, next_thief=first_thief)
    )
    return artifact.making


def _mourned(fort: Fort, crafter: Creature, reason: Cause | None) -> Person | None:
    known = (fort.people[other] for other in fort.people[crafter.id].ties)
    return next((one for one in known if reason and one.parting == reason and not one.alive), None)


def _choose_images(fort: Fort, crafter: Creature, reason: Cause | None, is_grim: bool) -> list[Image]:
    """The first shows what moved the crafter, if that is worth a picture."""
    entry = fort.log.get(reason)
    images = [image_of(fort, entry, is_grim)] if entry and (is_grim or is_memorable(entry)) else []
    while len(images) < IMAGES:
        shown = [settler(crafter).mind.cause, *(image.event for image in images)]
        images.append(choose_image(fort, crafter, besides=shown))
    return images


def name_of_artifact(scene: Scene, treasure: int) -> str:
    return scene.world.say(scene.world.history.treasures[treasure].name)


def legend_of_making(scene: Scene, treasure: int) -> Legend | None:
    return next((event for event in scene.world.history.events if event.treasure == treasure), None)


def place_of(fort: Fort, artifact: Artifact) -> int:
    """Return the cell at which an artifact lies, stands or is carried, or 0 if it is not on the map."""
    if item := fort.items.get(artifact.item):
        carriers = (creature for creature in fort.creatures.values() if item.id in creature.carried)
        return item.cell or next((carrier.cell for carrier in carriers), 0)
    for building in fort.buildings.values():
        if any(piece.id == artifact.item for piece in building.pieces):
            return building.cell
    return 0
