"""Going to look at an engraving or a statue, and what it stirs in one who knows its story."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.people.traits import CURIOUS, PERFECTIONIST, VAIN
from zztpp.fortress.colony.society.relations import LOVED, relation, warm
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Announcement, Event, Feelings, post
from zztpp.fortress.site.map.pathfinding import BESIDE
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .free_time import Leisure, begin, by_trait, leisure_kind
from .table import pastime

LOOKING_TICKS, OWN_STORY_WEIGHT, GRATITUDE = 500, 5, 4
SAW_ART = thought_kind("saw art", "admired the fortress's art", 1)
PORTRAYED = thought_kind("portrayed", "was proud to be shown in stone", 6)
REMEMBERED = thought_kind("remembered", "was moved by a picture of {}", 5)
RELIVED = thought_kind("relived", "relived a death, shown in stone", -6, "time")


class Admire(Leisure, tag="admire"):
    pass


@dataclass
class WasMoved(Event):
    viewer: Creature
    quality: int
    is_in_it: bool
    is_grim: bool
    lost_one: str
    """The name of someone in it who is dead, and whom the viewer loved."""

    def announcement(self, scene: Scene) -> Announcement | None:
        text = f"{scene.name_of(self.viewer)} stands a long while before the picture of {self.lost_one}."
        return Announcement(text, self.viewer.cell, "detail") if self.lost_one else None

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.viewer, SAW_ART(bonus=self.quality)
        if self.lost_one:
            yield self.viewer, REMEMBERED(self.lost_one)
        elif self.is_in_it:
            yield self.viewer, RELIVED() if self.is_grim else PORTRAYED()


@pastime(lambda fort, dwarf: by_trait(fort, dwarf, 3, {VAIN: 12, CURIOUS: 10, PERFECTIONIST: 10}))
def go_to_admire(fort: Fort, dwarf: Creature) -> bool:
    """A dwarf is drawn to the pictures that it is in."""
    cells = [statue.cell for statue in fort.buildings.built("statue")]
    cells += [cell for cell, finish in fort.finishes.items() if finish.image]
    images = {cell: art.image for cell in cells if (art := fort.artwork_at(cell)) and art.image}
    if not images:
        return False
    weights = [OWN_STORY_WEIGHT if dwarf.id in image.who else 1 for image in images.values()]
    cell = fort.dice.weighted(list(images), weights)
    return bool(fort.ground.stance(dwarf.cell, cell, BESIDE)) and begin(
        fort, dwarf, Admire(cell=cell), LOOKING_TICKS
    )


@leisure_kind(Admire, "admiring a picture", reach=BESIDE)
def finish_admiring(fort: Fort, viewer: Creature, job: Admire) -> None:
    art = fort.artwork_at(job.cell)
    if not art or not (image := art.image):
        return
    shown = [fort.people[one] for one in image.who if one in fort.people]
    lost = [one for one in shown if not one.alive and relation(fort, viewer, one) in LOVED]
    is_in_it, lost_one = viewer.id in image.who, fort.name_of(lost[0]) if lost else ""
    cause = image.event if shown else None  # A reclaimed ruin's pictures are of a log that is gone.
    post(fort, WasMoved(viewer, art.quality, is_in_it, image.grim, lost_one, cause=cause))
    artist = next((dwarf for dwarf in fort.dwarves.values() if dwarf.name == art.artist), None)
    if artist and (lost or (is_in_it and not image.grim)):
        warm(fort, viewer, artist, GRATITUDE, cause, "a picture in stone")
