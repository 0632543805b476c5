"""The end of a fortress, and the ruin that it leaves."""

from __future__ import annotations

from zztpp.fortress.history.records import FORTRESS, Event, Site
from zztpp.fortress.site.creatures.outfits import arm
from zztpp.fortress.site.map.terrain import OUTSIDE, WORKED

from .arrivals import FEWEST_LEFT_AT_HOME, in_reach
from .fort import Fort
from .schedule import write_journal

SQUATTERS = 5


def fall(fort: Fort) -> str:
    """Returns its fate. What is left of the scene is the ruin."""
    site, history, colony = fort.site, fort.world.history, fort.colony
    assert site
    for job in list(fort.jobs.values()):
        fort.end(job)
    write_journal(fort, fort.world.now)
    for plan in [building for building in fort.buildings.values() if not building.built]:
        fort.demolish(plan)
    for leader in (army.leader for army in colony.armies if army.leader is not None):
        history.figures[leader].away = False
    conquerors = None if colony.conquerors is None or fort.settlers else history.sites[colony.conquerors]
    how = f"after an attack from {fort.world.say(conquerors.name)}" if conquerors else ""
    end = fort.scribe.record(
        "abandon" if fort.settlers else "fall", site, group=site.owner, note=how, cause=colony.founding
    )
    owner, site.owner, site.ruined, site.population = site.owner, None, end.id, 0
    _send_away(fort, owner)
    _move_in(fort, site, end)
    fort.scribe.check_ended(owner, site, end)
    for item in fort.items.values():
        item.owned = False
    for building in fort.buildings.values():
        building.owner = 0
    return "Abandoned." if end.kind == "abandon" else f"Its last settler died{' ' * bool(how)}{how}."


def _send_away(fort: Fort, people: int | None) -> None:
    history = fort.world.history
    towns = [
        s
        for s in in_reach(fort)[1] + history.sites
        if s.kind != FORTRESS
        and s.owner is not None
        and fort.scribe.role(history.groups[s.owner]) == "people"
    ]
    refuge = next((town for town in towns if town.owner == people), towns[0] if towns else None)
    for creature in list(fort.creatures.values()):
        if creature.settler:
            for item in fort.belongings(creature):
                fort.drop(creature, item)
            if (figure := fort.figure_of(creature)) and refuge:
                figure.home, figure.group = refuge.id, refuge.owner
                figure.prowess = 20 + 10 * creature.skill("fighting")
        if creature.side != "foe" or creature.errand == "steal":
            fort.remove(creature)


def _move_in(fort: Fort, site: Site, end: Event) -> None:
    """Whoever is there stays. If nobody is, the nearest tribe sends some, or things come from below."""
    history, ground = fort.world.history, fort.ground
    marks = ground.planes.marks
    halls = [
        cell
        for cell in (marks & (WORKED | OUTSIDE) == WORKED).nonzero()[0].tolist()
        if ground.components[cell]
    ] or [fort.entrance]
    if not any(foe.home is not None for foe in fort.sides["foe"].values()):
        tribes = [
            s
            for s in in_reach(fort)[1]
            if s.owner is not None and fort.scribe.role(history.groups[s.owner]) == "tribe"
        ]
        tribe = next((s for s in tribes if s.population > FEWEST_LEFT_AT_HOME + SQUATTERS), None)
        for _ in range(SQUATTERS if tribe else 2):
            race = history.groups[tribe.owner or 0].race if tribe else fort.raws.in_role("cave")[-1]
            arm(fort, fort.spawn(race, "foe", fort.dice.pick(halls), home=tribe and tribe.id))
    homes = [
        history.sites[foe.home]
        for foe in fort.sides["foe"].values()
        if foe.home is not None and foe.home != site.id
    ]
    for foe in fort.sides["foe"].values():
        foe.errand, foe.leaves, foe.post, foe.path, foe.shouted = "guard", 0, foe.cell, [], False
        if figure := fort.figure_of(foe):
            figure.home, figure.away = site.id, False
        elif foe.home is not None:
            history.sites[foe.home].population = max(
                history.sites[foe.home].population - (foe.home != site.id), 0
            )
            site.population += 1
        foe.home = None if foe.home is None else site.id
    if homes:
        site.owner = homes[0].owner
        leader = next(iter(history.residents(site)), None)
        if leader or site.owner is not None:
            fort.scribe.record("occupy", site, leader, group=site.owner, motive="power", cause=end)
        for home in homes:
            fort.scribe.check_emptied(home, end)
