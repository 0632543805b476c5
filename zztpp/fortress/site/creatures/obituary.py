"""A death on a site, as history and the world's head counts have it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zztpp.fortress.prose import a
from zztpp.fortress.site.entities import Creature

if TYPE_CHECKING:
    from zztpp.fortress.site.scene import Scene


def write_death(scene: Scene, creature: Creature, cause: str, killer: Creature | None) -> None:
    history, scribe, victim = scene.world.history, scene.scribe, scene.figure_of(creature)
    home = None if creature.home is None else history.sites[creature.home]
    site = scene.site or min(
        history.sites,
        key=lambda near: scene.world.land.distance(near.square, scene.plot.square),
        default=None,
    )
    death = scene.first_event()
    if victim and site:
        if (
            killer
            and killer.figure is None
            and killer.home is not None
            and history.sites[killer.home].population
        ):
            slayer = scribe.single_out(history.sites[killer.home])  # A kill earns a name.
            killer.figure, killer.name, slayer.away = slayer.id, slayer.name, True
        if killer and (culprit := scene.figure_of(killer)):
            death = scribe.slay(culprit, victim, site, death)
        else:
            death = scribe.perish(
                victim,
                site,
                f"of {cause}" + (f", killed by {a(killer.species)}" if killer else ""),
                death,
            )
    elif home:
        home.population = max(home.population - 1, 0)
    elif (animals := scene.world.land.region(scene.plot.square).populations).get(creature.species):
        animals[creature.species] -= 1
    if home and home is not scene.own_site() and (death or history.events):
        scribe.check_emptied(home, death or history.events[-1])
