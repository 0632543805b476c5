"""What the screens say about the buildings, creatures and tiles of a site."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from zztpp.fortress import bodies
from zztpp.fortress.colony.events.journal import JOURNAL
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.industries.clothes import worn_by
from zztpp.fortress.colony.perils.blight import is_blighted
from zztpp.fortress.prose import a, capital, listed
from zztpp.fortress.site.buildings.behaviours import described, rule_of
from zztpp.fortress.site.buildings.kinds import Covering
from zztpp.fortress.site.buildings.signals import about_links
from zztpp.fortress.site.creatures.nourishment import feels
from zztpp.fortress.site.depths.natures import habits
from zztpp.fortress.site.entities import ALL_BLOOD, QUALITIES, Building, Creature
from zztpp.fortress.site.map.terrain import (
    BROOK,
    DEPTH,
    EDGE,
    GRASS,
    HIDDEN,
    ICE,
    MAGMA,
    MUD,
    OPEN,
    SOLID,
    TERRAIN,
)
from zztpp.fortress.site.scene import Scene
from zztpp.ui.fortress.picture.depths import about_deep_ground
from zztpp.ui.toolkit.list_view import Line, Piece
from zztpp.ui.toolkit.styles import BAD, DIM, GOOD, HEADING, LINK, TEXT

FLUID_COLOUR = 0x1B
PALE_BLOOD = ALL_BLOOD * 0.7
CALLINGS = {"steal": "thief", "trade": "merchant"}
"""What a creature is called for its errand."""


def with_count(name: str, count: int) -> str:
    return f"{name} x{count}" if count > 1 else name


def building_name(scene: Scene, building: Building) -> str:
    if not building.built:
        return f"planned {building.kind}"
    if describe := rule_of(described, scene.raws, building.kind):
        return describe(scene, building)
    owner = scene.creatures.get(building.owner)
    note = building.label or (owner and scene.name_of(owner))
    return f"{building.kind} ({note})" if note else building.kind


class Artwork(NamedTuple):
    name: str
    """As in "A fine engraving by Dubrul Ringhammer"."""
    subject: str


def about_artwork(scene: Scene, cell: int) -> Artwork | None:
    """Describe the statue or the engraving on a cell, if there is one."""
    art = scene.artwork_at(cell)
    if not art or not art.image:
        return None
    kind = "engraving" if art is scene.finishes.get(cell) else scene.buildings.at[cell].kind
    artist = f" by {scene.world.say(art.artist)}" if art.artist else ""
    return Artwork(capital(a(f"{QUALITIES[art.quality]} {kind}".strip())) + artist, art.image.text)


def creature_name(scene: Scene, creature: Creature) -> str:
    sort = f"{creature.species} {CALLINGS.get(creature.errand, '')}".strip()
    if not creature.name:
        return capital(sort)
    return scene.name_of(creature) if creature.settler else f"{scene.name_of(creature)}, {sort}"


def cell_lines(
    scene: Scene, cell: int, about: Callable[[Creature], str] | None = None
) -> Iterator[tuple[str, int]]:
    """Name everything on a tile, each with a colour. Over open space, name what lies below as well.

    `about` says more of a creature than its name.
    """
    ground = scene.ground
    element, fluid, below = ground.elements[cell], ground.fluid[cell], cell - ground.up
    if ground.marks[cell] & HIDDEN or element == EDGE:
        yield "Undug", DIM
        return
    for creature in scene.creatures.seen_at(cell):
        yield about(creature) if about else creature_name(scene, creature), HEADING
        if ways := habits(scene.raws, creature.species):
            yield f"It {ways}", BAD
    if peril := _peril_at(scene, cell):
        yield peril
    if building := scene.buildings.at.get(cell):
        named = f', named "{building.name}"' if building.name else ""
        links = about_links(scene, building) if building.built else ""
        yield capital(building_name(scene, building)) + named + (f"; {links}" if links else ""), LINK
    items = scene.items.lying.get(cell, ())
    # Each month's journal has a name of its own, and a pile of them would fill the screen.
    books = {item.id for item in items if item.notes or item.kind == JOURNAL}
    names = (item.kind if len(books) > 1 and item.id in books else scene.describe(item) for item in items)
    for name, count in Counter(names).items():
        yield with_count(capital(name), count), TEXT
    if element == OPEN and not fluid and not SOLID[ground.elements[below]]:
        yield "Open space, over:", DIM
        if ground.elements[below] == OPEN and not ground.fluid[below]:
            yield "More open space", DIM
        else:
            yield from cell_lines(scene, below, about)
        return
    if fluid:
        yield f"{_fluid_name(fluid)}, {fluid & DEPTH} deep", FLUID_COLOUR
    if building and building.built and isinstance(building.state, Covering):
        return  # A bridge, a hatch or a pump is all that there is to see.
    if deep := about_deep_ground(scene, cell):
        yield deep, TEXT
        return
    muddy = "muddy " if ground.marks[cell] & MUD else ""
    made_of = "" if element in (OPEN, GRASS, BROOK) else f"{ground.material(cell)} "
    finish = scene.finishes.get(cell)
    dressed = ("engraved " if finish.image else "smooth ") if finish else ""
    yield capital(muddy + dressed + made_of + TERRAIN[element].name), DIM
    if artwork := about_artwork(scene, cell):
        yield f"{artwork.name}: {artwork.subject}", TEXT


def _peril_at(scene: Scene, cell: int) -> tuple[str, int] | None:
    if cell in scene.fires.burning:
        return "On fire", BAD
    if isinstance(scene, Fort) and is_blighted(scene, cell) and (blight := scene.colony.perils.blight):
        return f"Blighted: {blight.crop} dies here, but other crops do not", BAD
    return ("Ash", DIM) if scene.fires.ashes.get(cell, 0) > scene.world.now else None


def _fluid_name(fluid: int) -> str:
    if fluid & ICE:
        return "Ice"
    return "Magma" if fluid & MAGMA else "Water"


def _troubles(scene: Scene, creature: Creature) -> Iterator[str]:
    yield from bodies.wounds(creature.parts)
    if creature.bleeding:
        yield "bleeding"
    if creature.blood < PALE_BLOOD:
        yield "pale from blood loss"
    if creature.infection:
        yield "feverish"
    if isinstance(scene, Fort) and scene.colony.perils.is_sick(creature.id):
        yield "sick with the plague"
    if creature.side in ("colony", "hero"):
        for need, facts in scene.raws.needs.items():
            if facts.feeling and feels(scene.world, creature, need):
                yield facts.feeling


def health(scene: Scene, creature: Creature) -> Piece:
    """List a creature's wounds and unmet needs, or say that it is whole."""
    troubles = "; ".join(_troubles(scene, creature))
    return Piece(troubles, BAD) if troubles else Piece("whole", GOOD)


def condition(scene: Scene, creature: Creature) -> list[Line]:
    """Describe a creature's health, skills and gear, with a paragraph for each."""
    born_with = bodies.grow(scene.raws.bodies[scene.raws.creatures[creature.species].body])
    grown = [part.name for part in creature.parts[len(born_with) :]]
    levels = sorted(((creature.skill(name), name) for name in creature.practice), reverse=True)
    skills = ", ".join(f"{name} {level}" for level, name in levels if level)
    gear = ", ".join(dict.fromkeys(map(scene.describe, scene.items.carried_by(creature))))
    growths = Piece(f" Has grown: {listed(grown)}." if grown else "")
    lines: list[Line] = [
        [Piece("Health: ", HEADING), health(scene, creature), growths],
        [Piece("Skills: ", HEADING), Piece(skills or "none")],
        [Piece("Carries: ", HEADING), Piece(gear or "nothing")],
    ]
    if isinstance(scene, Fort) and creature.settler:
        lines.append([Piece("Wears: ", HEADING), Piece(", ".join(worn_by(scene, creature)) or "clothes")])
    return lines
