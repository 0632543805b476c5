"""The steps by which a fortress grows: its first harvest, each workshop's first goods, and new masters."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY, MONTH
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.jobs.crafting import Crafted
from zztpp.fortress.colony.jobs.farming import Harvested
from zztpp.fortress.colony.schedule import every
from zztpp.fortress.content.raws import Recipe
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Announcement, Event, Feelings, post, reacts
from zztpp.fortress.site.log import ROUTINE
from zztpp.fortress.site.people import Person
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

MASTERS_SKILL = 10
FARM = "farm"
BECAME_A_MASTER = thought_kind("became a master", "has become a master of {}", 15)


@dataclass
class FirstHarvest(Event):
    topic = "work"
    farmer: Creature
    crop: str

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.farmer)} has brought in the first harvest, of {self.crop}."
        return Announcement(text, self.farmer.cell)


@dataclass
class FirstGoods(Event):
    topic, weight, quiet_days = "work", ROUTINE, 28
    crafter: Creature
    material: str
    recipe: Recipe
    is_news: bool
    """In the first month, when every workshop is new, it is not."""

    def announcement(self, scene: Scene) -> Announcement:
        who, product = scene.name_of(self.crafter), f"{self.material} {self.recipe.makes}"
        text = f"{who} has made the fortress's first {product}."
        return Announcement(text, self.crafter.cell, "news" if self.is_news else "detail")


@dataclass
class BecameMaster(Event):
    topic, weight, quiet_days = "work", ROUTINE, 168
    master: Creature
    craft: str
    is_first: bool
    """Nobody else here has mastered that craft."""

    def announcement(self, scene: Scene) -> Announcement:
        rank = "the fortress's first" if self.is_first else "a"
        text = f"{scene.name_of(self.master)} has become {rank} master of {self.craft}."
        return Announcement(text, self.master.cell, "news" if self.is_first else "detail")

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.master, BECAME_A_MASTER(self.craft)


def _is_first(fort: Fort, building: str, products: set[str]) -> bool:
    """Note that a kind of building has yielded, and tell whether it never had before.

    A fortress that was stored before firsts were noted has only its ledger to show that it had.
    """
    firsts, this_month = fort.colony.telling.firsts, fort.world.now // MONTH
    if building in firsts:
        return False
    firsts.append(building)
    earlier = (entries for month, entries in fort.colony.ledger.months.items() if month < this_month)
    made = (product.split()[-1] for entries in earlier for product in entries.get("made", {}))
    return fort.colony.embarked is not None or products.isdisjoint(made)


@reacts(Harvested, on=Fort)
def note_first_harvest(fort: Fort, event: Harvested) -> None:
    if _is_first(fort, FARM, {"plant"}):
        post(fort, FirstHarvest(event.farmer, event.crop))


@reacts(Crafted, on=Fort)
def note_first_goods(fort: Fort, event: Crafted) -> None:
    workshop = event.recipe.workshop
    products = {recipe.makes for recipe in fort.raws.recipes.values() if recipe.workshop == workshop}
    if _is_first(fort, workshop, products):
        post(fort, FirstGoods(event.crafter, event.material, event.recipe, fort.age >= MONTH))


def _wished_for(person: Person, craft: str) -> bool:
    wishes = [person.wish, *(outcome.wish for outcome in person.outcomes if outcome.fulfilled)]
    return any(wish and (wish.about, wish.goal) == (craft, MASTERS_SKILL) for wish in wishes)


@every(7 * DAY)
def recognise_masters(fort: Fort) -> None:
    """Announce mastery that was earned here by practice. What a dwarf arrived with is only noted."""
    masters, trades = fort.colony.telling.masters, fort.raws.trades
    for dwarf in list(fort.dwarves.values()):
        crafts = [
            craft for craft in dwarf.practice if craft in trades and dwarf.skill(craft) >= MASTERS_SKILL
        ]
        known = masters.setdefault(dwarf.id, crafts)
        for craft in crafts:
            if craft not in known:
                is_first = all(craft not in others for others in masters.values())
                known.append(craft)
                # A leap beyond that has been told already, and a wish is told when it comes true.
                if dwarf.skill(craft) <= MASTERS_SKILL + 1 and not _wished_for(fort.people[dwarf.id], craft):
                    post(fort, BecameMaster(dwarf, craft, is_first))
