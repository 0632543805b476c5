"""Entering a death on a site in the world's history and head counts."""

from __future__ import annotations

from zztpp.fortress.history.records import Event, Figure, Site
from zztpp.fortress.prose import a
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.scene import Scene


def write_death(scene: Scene, creature: Creature, died_of: str, killer: Creature | None) -> None:
    """A figure's death becomes an event. Anyone else's lowers the count of its home or its species."""
    history, victim, site = scene.world.history, scene.figure_of(creature), _nearest_site(scene)
    home = None if creature.home is None else history.sites[creature.home]
    animals = scene.world.land.region(scene.plot.square).populations
    death = scene.first_event()
    if victim and site:
        death = _write_figures_death(scene, victim, site, died_of, killer)
    elif home:
        home.population = max(home.population - 1, 0)
    elif animals.get(creature.species):
        animals[creature.species] -= 1
    if home and home is not scene.own_site() and (death or history.events):
        scene.scribe.ruin_if_empty(home, death or history.events[-1])


def _nearest_site(scene: Scene) -> Site | None:
    land, sites = scene.world.land, scene.world.history.sites
    return scene.site or min(
        sites, key=lambda site: land.distance(site.square, scene.plot.square), default=None
    )


def _write_figures_death(
    scene: Scene, victim: Figure, site: Site, died_of: str, killer: Creature | None
) -> Event:
    if killer is None:
        return scene.scribe.perish(victim, site, f"of {died_of}", scene.first_event())
    sites = scene.world.history.sites
    if killer.figure is None and killer.home is not None and sites[killer.home].population:
        slayer = scene.scribe.promote_commoner(sites[killer.home])  # A kill earns a name.
        killer.figure, killer.name, slayer.away = slayer.id, slayer.name, True
    if culprit := scene.figure_of(killer):
        return scene.scribe.slay(culprit, victim, site, scene.first_event())
    return scene.scribe.perish(
        victim, site, f"of {died_of}, killed by {a(killer.species)}", scene.first_event()
    )
