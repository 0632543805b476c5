"""Inventing the race that a wizard creates. Its body, size, temper and language are random."""

from __future__ import annotations

from typing import get_args

from zztpp.fortress.content.raws import Body, Colour, Faculty, Harm, Motive, PartPlan, Species
from zztpp.fortress.dice import Dice
from zztpp.fortress.language import invent_sounds, make_lexicon
from zztpp.fortress.world import World
from zztpp.fortress.worldgen.records import BIOMES

LIMBS: dict[str, tuple[Faculty, ...]] = {
    "lower arm": ("grasp",),
    "tentacle": ("grasp",),
    "wing": ("fly",),
    "hind leg": ("stand",),
    "eyestalk": ("see",),
    "horn": (),
}
ATTACKS: tuple[tuple[str, Harm], ...] = (("claws", "edge"), ("fist", "blunt"), ("sting", "point"))
BRIGHT_COLOURS = get_args(Colour)[9:]
HABITABLE_BIOMES = BIOMES[3:]
"""This leaves out ocean, mountain and glacier."""


def invent_race(world: World, dice: Dice) -> str:
    """Add a new race to the world's raws, and return its name. Its glyph is that name's initial."""
    raws = world.raws
    sounds = invent_sounds(raws.languages.values(), dice)
    lexicon = make_lexicon(sounds, raws.meanings, dice)
    taken = {*raws.creatures, *raws.bodies, *raws.languages}
    name = next(word for word in dice.shuffled(list(lexicon.values())) if word not in taken)
    parts = list(raws.bodies[raws.creatures[raws.founders].body].parts)
    for limb in dice.shuffled(list(LIMBS))[: dice.between(1, 3)]:
        if all(part.name != limb for part in parts):
            parts.append(PartPlan(limb, dice.between(3, 10), parts[0].name, LIMBS[limb], pair=True))
    motives = {motive: dice.between(30, 70) for motive in get_args(Motive)}
    motives["power"] = dice.between(85, 100)
    raws.languages[name] = sounds
    raws.bodies[name] = Body(parts)
    world.lexicons[name] = lexicon
    raws.creatures[name] = Species(
        colour=dice.pick(BRIGHT_COLOURS),
        biomes=tuple(dice.shuffled(HABITABLE_BIOMES)[:3]),
        body=name,
        size=dice.between(35, 160),
        role="people",
        plural=name,
        attack=dice.pick(ATTACKS),
        temper=dice.pick(("calm", "fierce")),
        swims=dice.chance(0.5),
        language=name,
        lifespan=dice.between(45, 120),
        motives=motives,
    )
    return name
