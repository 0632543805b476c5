"""Smoothing and engraving floors and walls of stone."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Mark
from zztpp.fortress.colony.jobs.crafting import LEVELS_A_QUALITY, LUCK
from zztpp.fortress.colony.people.traits import care_of
from zztpp.fortress.colony.work.steps import go_there, work
from zztpp.fortress.colony.work.table import Marking, Urgency, job_kind
from zztpp.fortress.site.artwork import Finish, Image
from zztpp.fortress.site.entities import MASTERWORK, Creature
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.map.pathfinding import BESIDE
from zztpp.fortress.site.map.terrain import FLOOR, HIDDEN, ROCK, SOLID, VEIN, WALL
from zztpp.fortress.site.scene import Scene

from .images import choose_image

STONEWORK = (FLOOR, ROCK, VEIN, WALL)
SMOOTHING_TICKS, ENGRAVING_TICKS = 200, 900
IMAGES_NOT_REPEATED = 30


class Smooth(Mark, tag="smooth"):
    pass


class Engrave(Mark, tag="engrave"):
    pass


@dataclass
class Engraved(Event):
    topic = "work"
    artist: Creature
    image: Image
    cell: int

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.artist)} has engraved a picture, which shows {self.image.subject}"
        return Announcement(text, self.cell, "detail")


def _why_not_stone(fort: Fort, cell: int) -> str:
    ground = fort.ground
    if ground.marks[cell] & HIDDEN:
        return "it has not been dug out"
    if SOLID[ground.elements[cell]] and all(SOLID[ground.elements[cell + side]] for side in ground.sides):
        return "no face of it is bare"
    family = fort.raws.all_materials[ground.material(cell)].family
    return "" if ground.elements[cell] in STONEWORK and family not in ("soil", "wood") else "it is not stone"


def _why_not_smooth(fort: Fort, cell: int) -> str:
    return "it is smooth already" if cell in fort.finishes else _why_not_stone(fort, cell)


def why_not_engrave(fort: Fort, cell: int) -> str:
    finish = fort.finishes.get(cell)
    return "it is engraved already" if finish and finish.image else _why_not_stone(fort, cell)


SMOOTHING = Marking(
    STONEWORK,
    "",
    "Stone floors and walls. Each adds a little to a room's worth.",
    "There is no rough stone there.",
    replaces_marks=False,
    cosmetic_objection=_why_not_smooth,
)
ENGRAVING = Marking(
    STONEWORK,
    "",
    "A mason smooths the stone, and cuts a picture of a real event.",
    "There is no bare stone there.",
    cosmetic_objection=why_not_engrave,
)


@job_kind(
    Smooth,
    "smoothing stone",
    (go_there, work(SMOOTHING_TICKS)),
    labour="building",
    reach=BESIDE,
    urgency=Urgency.ORNAMENT,
    marking=SMOOTHING,
)
def smooth(fort: Fort, worker: Creature, job: Smooth) -> None:
    fort.finishes.setdefault(job.cell, Finish())


def _engraving_time(fort: Fort, job: Engrave) -> int:
    return ENGRAVING_TICKS + SMOOTHING_TICKS * (job.cell not in fort.finishes)


@job_kind(
    Engrave,
    "engraving",
    (go_there, work(_engraving_time)),
    labour="masonry",
    reach=BESIDE,
    urgency=Urgency.ORNAMENT,
    marking=ENGRAVING,
)
def engrave(fort: Fort, artist: Creature, job: Engrave) -> None:
    shown = [finish.image.event for finish in fort.finishes.values() if finish.image]
    image = choose_image(fort, artist, besides=shown[-IMAGES_NOT_REPEATED:])
    skill_today = max(artist.skill("masonry") + care_of(fort, artist) + fort.dice.between(-LUCK, LUCK), 0)
    fort.finishes.pop(job.cell, None)  # The newest goes last.
    fort.finishes[job.cell] = Finish(image, min(skill_today // LEVELS_A_QUALITY, MASTERWORK - 1), artist.name)
    post(fort, Engraved(artist, image, job.cell, cause=image.event))
