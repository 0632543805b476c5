"""Making things at workshops."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import BuildingJob
from zztpp.fortress.colony.people.traits import care_of
from zztpp.fortress.colony.rooms.images import choose_image
from zztpp.fortress.colony.work.steps import fetch, go_there, work
from zztpp.fortress.colony.work.supplies import use_up
from zztpp.fortress.colony.work.table import Urgency, job_kind
from zztpp.fortress.content.raws import Recipe
from zztpp.fortress.site.entities import MASTERWORK, Creature, settler
from zztpp.fortress.site.events import Event, Feelings, post
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

LUCK, LEVELS_A_QUALITY = 4, 4
"""A crafter works up to LUCK levels of skill better or worse than usual."""
MASTERWORK_CHANCE = 0.05
LIKED_THE_MATERIAL = thought_kind("liked the material", "enjoyed working with {}", 10)


class Craft(BuildingJob, tag="craft", kw_only=True):
    recipe: str
    order: int = 0
    """The order that it counts toward."""
    is_part: bool = False
    """It makes something that the order needs, and not what was ordered."""


@dataclass
class Crafted(Event):
    crafter: Creature
    material: str
    recipe: Recipe

    def thoughts(self, scene: Scene) -> Feelings:
        if settler(self.crafter).liking == self.material:
            yield self.crafter, LIKED_THE_MATERIAL(self.material)


def _quality(fort: Fort, crafter: Creature, recipe: Recipe) -> int:
    """Only a legendary crafter makes masterworks, and nothing that it makes is less than exceptional."""
    if settler(crafter).mind.legendary_in == recipe.labour:
        return MASTERWORK if fort.dice.chance(MASTERWORK_CHANCE) else MASTERWORK - 1
    skill_today = max(
        crafter.skill(recipe.labour) + care_of(fort, crafter) + fort.dice.between(-LUCK, LUCK), 0
    )
    return min(skill_today // LEVELS_A_QUALITY, MASTERWORK - 1)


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
    kind, quality = fort.raws.items[recipe.makes], _quality(fort, crafter, recipe)
    marks: dict[str, object] = {"quality": quality, "maker": crafter.name} if kind.graded else {}
    if kind.pictorial:
        marks["images"] = [choose_image(fort, crafter)]
    for _ in range(recipe.count):
        fort.stock.produce(recipe.makes, material, job.cell, **marks)
    for leftover, count in recipe.also.items():
        for _ in range(count):
            fort.stock.produce(leftover, material, job.cell)
    post(fort, Crafted(crafter, material, recipe))
    for order in fort.colony.orders:
        if order.id == job.order and not job.is_part:
            order.made += recipe.count
