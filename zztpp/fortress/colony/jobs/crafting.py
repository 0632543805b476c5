"""Making things at workshops, masterworks included."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import BuildingJob
from zztpp.fortress.colony.minds.artifacts import ArtifactMade
from zztpp.fortress.colony.people.traits import care_of
from zztpp.fortress.colony.rooms.images import choose_image
from zztpp.fortress.colony.work.steps import fetch, go_there, work
from zztpp.fortress.colony.work.supplies import use_up
from zztpp.fortress.colony.work.table import Urgency, job_kind
from zztpp.fortress.content.raws import Raws, Recipe
from zztpp.fortress.site.entities import MASTERWORK, Creature, settler
from zztpp.fortress.site.events import Event, Feelings, post
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

LUCK, LEVELS_A_QUALITY = 4, 4
"""A crafter works up to LUCK levels of skill better or worse than usual."""
LIKED_THE_MATERIAL = thought_kind("liked the material", "enjoyed working with {}", 10)


class Craft(BuildingJob, tag="craft", kw_only=True):
    recipe: str
    order: int = 0
    """The order that it counts toward. An inspired dwarf works to none."""


@dataclass
class Crafted(Event):
    crafter: Creature
    material: str
    recipe: Recipe

    def thoughts(self, scene: Scene) -> Feelings:
        if settler(self.crafter).liking == self.material:
            yield self.crafter, LIKED_THE_MATERIAL(self.material)


def can_be_masterwork(raws: Raws, recipe: Recipe) -> bool:
    return raws.items[recipe.makes].graded and recipe.count == 1


@job_kind(
    Craft,
    "crafting",
    (fetch, go_there, work(lambda fort, job: fort.raws.recipes[job.recipe].work)),
    urgency=Urgency.CRAFTING,
    title=lambda fort, job: f"making {job.recipe}",
)
def craft(fort: Fort, crafter: Creature, job: Craft) -> None:
    recipe, ingredients = fort.raws.recipes[job.recipe], use_up(fort, job)
    material = recipe.material or ingredients[0].material
    skill_today = max(
        crafter.skill(recipe.labour) + care_of(fort, crafter) + fort.dice.between(-LUCK, LUCK), 0
    )
    if not _make_masterwork(fort, crafter, job, material):
        quality = min(skill_today // LEVELS_A_QUALITY, MASTERWORK - 1)
        marks: dict[str, object] = (
            {"quality": quality, "maker": crafter.name} if fort.raws.items[recipe.makes].graded else {}
        )
        if fort.raws.items[recipe.makes].pictorial:
            marks["images"] = [choose_image(fort, crafter)]
        for _ in range(recipe.count):
            fort.stock.produce(recipe.makes, material, job.cell, **marks)
    post(fort, Crafted(crafter, material, recipe))
    for order in fort.colony.orders:
        if order.id == job.order:
            order.made += recipe.count


def _make_masterwork(fort: Fort, crafter: Creature, job: Craft, material: str) -> bool:
    """An inspired crafter makes a named treasure, which history knows of. Returns whether this is one."""
    recipe, maker = fort.raws.recipes[job.recipe], fort.figure_of(crafter)
    if not (settler(crafter).inspired and can_be_masterwork(fort.raws, recipe) and maker and fort.site):
        return False
    treasure = fort.scribe.new_treasure(maker, fort.site, recipe.makes, material, fort.colony.founding)
    masterwork = fort.stock.produce(
        recipe.makes,
        material,
        job.cell,
        quality=MASTERWORK,
        maker=crafter.name,
        name=treasure.name,
        treasure=treasure.id,
    )
    settler(crafter).inspired = False
    post(fort, ArtifactMade(crafter, masterwork))
    return True
