"""How a happy expert comes to make a masterwork."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress import bodies
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Haul
from zztpp.fortress.colony.jobs.crafting import can_be_masterwork
from zztpp.fortress.colony.leisure.free_time import Leisure
from zztpp.fortress.colony.work.supplies import gather
from zztpp.fortress.colony.workshops import free_workshop, post_craft
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import HAPPY

INSPIRATION_CHANCE, EXPERT = 0.0015, 8
"""The chance is for each day."""
CRAFTS = ("carpentry", "masonry", "mechanics", "smithing")


@dataclass
class Inspired(Event):
    artist: Creature

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(
            f"{scene.name_of(self.artist)} is inspired, and dreams of a masterwork.", self.artist.cell
        )


def follow_inspiration(fort: Fort, dwarf: Creature, spirits: int) -> None:
    """Once a day, an inspired dwarf who is not busy looks for a workshop, and any other may be inspired."""
    own = settler(dwarf)
    if own.inspired:
        if not own.drafted and isinstance(fort.jobs.of_worker(dwarf), Haul | Leisure | None):
            _claim_workshop(fort, dwarf)
    elif (
        spirits >= HAPPY and max(map(dwarf.skill, CRAFTS)) >= EXPERT and fort.dice.chance(INSPIRATION_CHANCE)
    ):
        own.inspired = not bodies.has_brain_damage(dwarf.parts)
        post(fort, Inspired(dwarf))


def _claim_workshop(fort: Fort, artist: Creature) -> None:
    """The artist makes what it is best at, and then what is worth most."""
    raws = fort.raws

    def preference(name: str) -> tuple[int, int]:
        return -artist.skill(raws.recipes[name].labour), -raws.items[raws.recipes[name].makes].value

    for name in sorted(raws.recipes, key=preference):
        recipe = raws.recipes[name]
        shop = free_workshop(fort, recipe.workshop)
        if shop and can_be_masterwork(raws, recipe) and recipe.labour in settler(artist).labours:
            items = gather(fort, artist.cell, recipe.takes)
            if not isinstance(items, str):
                fort.jobs.interrupt(artist)
                fort.jobs.assign(post_craft(fort, shop, name, recipe.takes), artist, items)
                return
