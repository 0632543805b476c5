"""Inventing a beast of the deep, describing it, and what its nature does to blows.

Each is a species of its own in the world's raws, so it is the same in a fortress, a ruin and the legends.
"""

from __future__ import annotations

from typing import get_args

from zztpp.fortress.content.raws import Harm, Nature, Raws, Species
from zztpp.fortress.content.tuning.depths import Special
from zztpp.fortress.history.records import Figure
from zztpp.fortress.prose import a, listed
from zztpp.fortress.site.creatures.fighting import RESISTANCES, Blow
from zztpp.fortress.site.creatures.lifecycle import Died
from zztpp.fortress.site.creatures.shooting import CROSSBOW
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import reacts
from zztpp.fortress.site.scene import Scene

SPECIALS: dict[Special, str] = {
    "fire": "breathes fire",
    "venom": "spits venom",
    "webs": "throws webs",
    "stones": "hurls stones",
}
ATTACKS: tuple[tuple[str, Harm], ...] = (("claws", "edge"), ("fangs", "point"), ("jaws", "blunt"))
PROWESS, LIFESPAN = 75, 100_000
MOST_WEAPONS_NAMED = 3


def living_beast(scene: Scene) -> Figure | None:
    """Return the beast that lives under this site, if history knows of one."""
    residents = scene.world.history.residents(scene.site) if scene.site else []
    return next((one for one in residents if scene.raws.creatures[one.race].nature), None)


def invent_beast(scene: Scene) -> Figure | None:
    """Add a beast to the world, unless a mod has left nothing to make one from."""
    raws, dice, tuning = scene.raws, scene.dice, scene.raws.tuning.depths.beast
    kinds = [
        (material, form)
        for material in (*raws.of_family("stone"), *raws.of_family("gem"))
        for form, body in tuning.forms.items()
        if body in raws.bodies and f"{material} {form}" not in raws.creatures
    ]
    weaknesses = [one for one in tuning.weaknesses if one in get_args(Harm) or one in raws.materials]
    if not (kinds and weaknesses and scene.site):
        return None
    material, form = dice.pick(kinds)
    raws.creatures[f"{material} {form}"] = Species(
        colour=raws.materials[material].colour,
        body=tuning.forms[form],
        size=tuning.size,
        role="deep",
        attack=dice.pick(ATTACKS),
        hide=min(tuning.hide + raws.materials[material].hardness // 4, 100),
        temper="fierce",
        swims=True,
        language=raws.creatures[raws.founders].language,
        lifespan=LIFESPAN,
        nature=Nature(material, dice.pick(tuning.specials), dice.pick(weaknesses)),
    )
    figure = scene.scribe.new_figure(f"{material} {form}", scene.site)
    figure.group, figure.prowess = None, PROWESS
    figure.born = max(figure.born, 0)
    return figure


def feared_weapons(raws: Raws, nature: Nature) -> str:
    """Name what a beast is weak against, such as "axes and swords" or "weapons of silver"."""
    if nature.weakness not in get_args(Harm):
        return f"weapons of {nature.weakness}"
    kinds = [kind for kind, facts in raws.items.items() if facts.harm == nature.weakness and kind != CROSSBOW]
    named = [raws.plural(kind) for kind in kinds[:MOST_WEAPONS_NAMED]]
    return listed(named + ["bolts"] * (nature.weakness == "point") or [f"{nature.weakness} weapons"])


def habits(raws: Raws, species: str) -> str:
    """Say what a beast does and fears: "spits venom and fears hammers". Any other species has nothing."""
    nature = raws.creatures[species].nature
    return f"{SPECIALS[nature.special]} and fears {feared_weapons(raws, nature)}" if nature else ""


def portrait(raws: Raws, species: str) -> str:
    return f"{a(species)} that {habits(raws, species)}"


def _force_let_through(scene: Scene, creature: Creature, blow: Blow) -> float:
    if not (nature := scene.raws.creatures[creature.species].nature):
        return 1
    tuning = scene.raws.tuning.depths.beast
    if blow.material and nature.weakness in (blow.harm, blow.material):
        return tuning.weakness_force / 100
    is_deep = blow.material in scene.raws.of_family("metal", deep=True)
    return (tuning.deep_metal_force if is_deep else tuning.usual_force) / 100


RESISTANCES.append(_force_let_through)


@reacts(Died, on=Scene)
def crumble(scene: Scene, event: Died) -> None:
    """A beast leaves some of what it was made of."""
    if nature := scene.raws.creatures[event.victim.species].nature:
        kind = "gem" if scene.raws.materials[nature.material].family == "gem" else "stone"
        for _ in range(scene.raws.tuning.depths.beast.remains):
            scene.items.put(scene.items.new(kind, nature.material), event.victim.cell)
