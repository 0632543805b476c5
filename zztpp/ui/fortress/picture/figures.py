"""How creatures look. A dwarf's shape tells its rank, its colour its trade, and a badge what ails it."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.government.office import is_mayor
from zztpp.fortress.colony.work.table import kind_of
from zztpp.fortress.content.raws import COLOURS, Raws
from zztpp.fortress.prose import capital
from zztpp.fortress.site.automatons.stands import stand_of
from zztpp.fortress.site.creatures.healing import needs_rest
from zztpp.fortress.site.creatures.nourishment import HUNGER, THIRST, feels
from zztpp.fortress.site.creatures.shooting import can_shoot
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.mind import Stage
from zztpp.fortress.site.people import is_child
from zztpp.fortress.site.scene import Scene
from zztpp.tiles.cp437 import GLYPHS
from zztpp.ui.toolkit.square_tiles.layers import badge
from zztpp.ui.toolkit.square_tiles.shapes import shape

LARGE = 100
"""A creature of this many kilograms is shown as a capital."""
SIDE_BACKS = {"colony": 0, "hero": 0x10, "foe": 0x40, "guest": 0x50, "wild": 0, "tame": 0x20, "captive": 0x70}
ARCHER_BADGE = "}", 0x0E
BRIGHT = 0x08
OVERDUE_DAYS = 2
"""A dwarf who is only on the way to a drink or a meal gets no badge."""


class Profession(NamedTuple):
    title: str
    colour: str
    drawing: str = "dwarf"


PROFESSIONS = {
    "mining": Profession("miner", "grey"),
    "felling": Profession("woodcutter", "yellow"),
    "carpentry": Profession("carpenter", "yellow"),
    "masonry": Profession("mason", "white"),
    "engraving": Profession("engraver", "white"),
    "farming": Profession("farmer", "light green"),
    "brewing": Profession("brewer", "light purple"),
    "cooking": Profession("cook", "light purple"),
    "fishing": Profession("fisher", "light blue"),
    "mechanics": Profession("mechanic", "light red"),
    "smelting": Profession("smelter", "light cyan"),
    "smithing": Profession("smith", "light cyan"),
}
"""By labour. One that a mod has added makes a crafter."""
CRAFTER, LABOURER = Profession("crafter", "brown"), Profession("labourer", "cyan")
SOLDIER, MAYOR = Profession("soldier", "light red", "soldier"), Profession("mayor", "yellow", "mayor")
CHILD = Profession("child", "light cyan", "child")


class Sign(NamedTuple):
    """A badge that a dwarf wears while something holds."""

    meaning: str
    glyph: str
    colour: int
    holds: Callable[[Fort, Creature], bool]
    is_bodily: bool = False
    """It is told beside what the dwarf is doing, and its state of mind."""


def _is_asleep(fort: Fort, dwarf: Creature) -> bool:
    job = fort.jobs.of_worker(dwarf)
    return job is not None and kind_of(job).name == "sleep" and job.progress > 0


def _is_hurt(_fort: Scene, creature: Creature) -> bool:
    return bool(creature.bleeding) or needs_rest(creature)


HURT = Sign("hurt", "+", 0x74, _is_hurt, True)
SIGNS = (
    Sign("raging", "!", 0x4E, lambda _, dwarf: settler(dwarf).mind.is_raging),
    Sign("sick with plague", "§", 0x2F, lambda fort, dwarf: fort.colony.perils.is_sick(dwarf.id), True),
    HURT,
    Sign("thirsty", "↓", 0x3F, lambda fort, dwarf: feels(fort.world, dwarf, THIRST, OVERDUE_DAYS), True),
    Sign("hungry", "%", 0x6F, lambda fort, dwarf: feels(fort.world, dwarf, HUNGER, OVERDUE_DAYS), True),
    Sign("in a strange mood", "*", 0x5E, lambda _, dwarf: settler(dwarf).mind.is_in_strange_mood),
    Sign("asleep", "z", 0x1F, _is_asleep),
    Sign("miserable or mad", "?", 0x5F, lambda _, dwarf: settler(dwarf).mind.stage >= Stage.SHIRKING),
)
"""A dwarf wears the first that holds."""


class Look(NamedTuple):
    shape: int
    colour: int
    badge: int = 0


def glyph_of(raws: Raws, species: str) -> str:
    return capital(species)[0] if raws.creatures[species].size >= LARGE else species[0].lower()


def profession_of(fort: Fort, dwarf: Creature) -> Profession:
    """Go by a dwarf's rank, or else by the trade that it is best at among those that it is allowed."""
    own, person = settler(dwarf), fort.people.get(dwarf.id)
    if person and is_child(fort.world, person):
        return CHILD
    if is_mayor(fort, dwarf):
        return MAYOR
    if own.drafted:
        return SOLDIER
    trades = [labour for labour in own.labours if not fort.raws.labours[labour].common]
    return PROFESSIONS.get(max(trades, key=dwarf.skill), CRAFTER) if trades else LABOURER


def look_of(scene: Scene, creature: Creature) -> Look:
    if isinstance(scene, Fort) and creature.settler:
        profession = profession_of(scene, creature)
        sign = next((badge(sign.glyph, sign.colour) for sign in SIGNS if sign.holds(scene, creature)), 0)
        background = SIDE_BACKS["foe"] if creature.settler.mind.is_raging else 0
        return Look(shape(profession.drawing), background | COLOURS[profession.colour], sign)
    background = SIDE_BACKS[creature.side]
    sign = badge(HURT.glyph, HURT.colour) if _is_hurt(scene, creature) else 0
    if not sign and creature.side == "foe" and can_shoot(scene, creature):
        sign = badge(*ARCHER_BADGE)
    if creature.side == "hero" and not creature.tactic:  # A companion has one.
        return Look(shape("☻"), background | 0x0F, sign)
    colour = COLOURS[scene.raws.creatures[creature.species].colour]
    if creature.side == "captive":  # Its own colour might not show on the pale ground.
        colour = COLOURS["black"]
    elif background:  # A brown dog would be lost on green.
        colour |= BRIGHT
    stand = stand_of(scene, creature)
    glyph = GLYPHS[stand.state.glyph] if stand else glyph_of(scene.raws, creature.species)
    return Look(shape(glyph), background | colour, sign)
