"""Raids, wars, revenge and the hunting of beasts."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from zztpp.fortress.content.raws import Motive

from .context import Option, Stage
from .peace import made_races
from .records import FORTRESS, Event, EventKind, Figure, Group, Site

WAR_BAND = 0.45
"""The share of a site's people that marches."""
FEWEST_RAIDERS, RECENT_EVENTS = 8, 40
WARY_YEARS = 6
"""Only an avenger attacks a site again so soon."""
WALLS = 0.6
"""The share of a site's people that defends it."""
HEADS_A_PROWESS = 0.35
"""What a beast is worth in a battle."""
HEIRLOOM_PROWESS, SCAR_PROWESS = 90, 35
SCARS = ("was left lame", "was scarred for life", "bled for a year", "never healed of the fight")


def _force(stage: Stage, leader: Figure) -> float:
    if leader.group is None:
        return leader.prowess * HEADS_A_PROWESS
    return int(stage.home(leader).population * WAR_BAND) * (1 + leader.prowess / 100)


def _defence(stage: Stage, site: Site) -> float:
    return site.population * WALLS + sum(f.prowess for f in stage.adults_at(site)) * 0.15 + 6


def _odds(stage: Stage, leader: Figure, site: Site) -> float:
    return min(_force(stage, leader) / _defence(stage, site), 1.5)


def _can_march(stage: Stage, figure: Figure) -> bool:
    return stage.role(figure) == "dragon" or stage.home(figure).population * WAR_BAND >= FEWEST_RAIDERS


def raid(stage: Stage, figure: Figure) -> Iterator[Option]:
    group, role = stage.group(figure), stage.role(figure)
    at_war = bool(group and group.wars)
    chance = 0.3 if at_war else {"tribe": 0.06, "dragon": 0.04}.get(role, 0)
    if not stage.dice.chance(chance) or not _can_march(stage, figure):
        return
    events, year = stage.history.events, stage.world.year
    fought = (
        event for event in events[-RECENT_EVENTS:] if event.kind in ("raid", "repulse") and event.year == year
    )
    if group and any(event.group == group.id for event in fought):
        return  # A people mounts one campaign a year.
    for site in stage.neighbours(stage.home(figure)):
        if site.last_harm is not None and year - events[site.last_harm].year < WARY_YEARS:
            continue
        if group and site.owner in group.wars:
            war = stage.history.events[group.wars[site.owner]]
            yield Option(
                "power", 1.4 * _odds(stage, figure, site), partial(attack, stage, figure, site, "power", war)
            )
        elif role != "people" and site.owner not in (None, figure.group) and site.wealth > 100:
            lure = min(site.wealth / 600, 1) + 0.3 * bool(stage.history.hoard(site))
            yield Option(
                "wealth",
                lure * _odds(stage, figure, site) + 0.2,
                partial(attack, stage, figure, site, "wealth", None),
            )


def avenge(stage: Stage, figure: Figure) -> Iterator[Option]:
    history = stage.history
    for foe_id, wrong_id in figure.grudges.items():
        foe, wrong = history.figures[foe_id], history.events[wrong_id]
        lair = stage.home(foe)
        if foe.away or lair.kind == FORTRESS or lair.square not in stage.roads(stage.home(figure)).days:
            continue
        depth = 1.6 if wrong.kind == "slay" else 1.0
        if not stage.dice.chance(0.25):
            continue
        if foe.group is None and figure.group is not None:
            yield Option(
                "revenge",
                depth * (0.25 + figure.prowess / foe.prowess),
                partial(_hunt, stage, figure, foe, "revenge", wrong),
            )
        elif _can_march(stage, figure) and lair.owner != figure.group:
            gain = depth * min(_odds(stage, figure, lair), 1)
            yield Option("revenge", gain, partial(attack, stage, figure, lair, "revenge", wrong))


def make_war(stage: Stage, figure: Figure) -> Iterator[Option]:
    group, history = stage.group(figure), stage.history
    if not group or group.ruler != figure.id or group.wars or not stage.dice.chance(0.15):
        return
    for foe, wrong in figure.grudges.items():
        if (enemy := stage.group(history.figures[foe])) and enemy.ended is None and enemy is not group:
            yield Option("revenge", 1.3, partial(_make_war, stage, figure, enemy, "revenge", wrong))
    bred_for_war = figure.race in made_races(history)
    for site in stage.neighbours(stage.home(figure))[: None if bred_for_war else 6]:
        if (enemy := stage.group(site)) and enemy is not group and stage.dice.chance(0.15):
            ours, theirs = (sum(s.population for s in history.sites_of(g)) + 1 for g in (group, enemy))
            gain = (
                1.3 if bred_for_war else min(ours / theirs, 1.5) * (0.3 if enemy.id in group.pacts else 0.55)
            )
            yield Option("power", gain, partial(_make_war, stage, figure, enemy, "power", None))


def _make_war(stage: Stage, ruler: Figure, enemy: Group, motive: Motive, cause: int | None) -> None:
    assert ruler.group is not None
    stage.declare_war(
        stage.history.groups[ruler.group], enemy, stage.home(ruler), ruler, motive=motive, cause=cause
    )
    ruler.acted -= 6  # A war is declared to be fought.


def hunt(stage: Stage, figure: Figure) -> Iterator[Option]:
    if figure.group is None or figure.prowess < 45 or not stage.dice.chance(0.05):
        return
    home = stage.home(figure)
    harm = None if home.last_harm is None else stage.history.events[home.last_harm]
    for lair in stage.neighbours(home):
        for beast in stage.living_at(lair) if lair.owner is None else ():
            odds = figure.prowess / beast.prowess
            if harm and harm.actor == beast.id:
                yield Option("safety", 0.6 + odds, partial(_hunt, stage, figure, beast, "safety", harm))
            elif stage.history.hoard(lair):
                yield Option("wealth", 0.3 + odds, partial(_hunt, stage, figure, beast, "wealth", None))


def _wins(stage: Stage, one: float, other: float) -> bool:
    return stage.dice.chance(one * one / (one * one + other * other))


def _hunt(stage: Stage, hunter: Figure, beast: Figure, motive: Motive, cause: Event | None) -> None:
    lair, home = stage.home(beast), stage.home(hunter)
    days = stage.roads(home).days[lair.square]
    weapons = [t for t in stage.history.hoard(home) if stage.world.raws.items[t.kind].harm]
    weapon = weapons[-1] if weapons else None
    quest = stage.record(
        "hunt", lair, hunter, other=beast, treasure=weapon, motive=motive, cause=cause, days=days
    )
    if not _wins(stage, hunter.prowess + (HEIRLOOM_PROWESS if weapon else 25), beast.prowess):
        scar = stage.dice.pick(SCARS) if stage.dice.chance(0.5) else ""
        death = stage.slay(beast, hunter, lair, quest, scar)
        beast.prowess = max(beast.prowess - SCAR_PROWESS * bool(scar), SCAR_PROWESS)
        if weapon:
            weapon.site = lair.id
        stage.check_emptied(home, death)
        return
    death = stage.slay(hunter, beast, lair, quest)
    hunter.prowess += 30
    home.wealth, lair.wealth = home.wealth + lair.wealth, 0
    for treasure in stage.history.hoard(lair):
        treasure.site = home.id
        stage.record("claim", lair, hunter, treasure=treasure, motive="wealth", cause=death)
    stage.check_emptied(lair, death)


def attack(stage: Stage, leader: Figure, site: Site, motive: Motive, cause: Event | None) -> None:
    """Those who march are drawn from the leader's home, and those who die are gone from it."""
    dice, home = stage.dice, stage.home(leader)
    band, force, defence = int(home.population * WAR_BAND), _force(stage, leader), _defence(stage, site)
    won = _wins(stage, force, defence)
    fallen = min(band, round(defence * dice.between(5, 25) / (100 if won else 50)))
    slain = min(site.population, round(force * dice.between(20, 70) / (100 if won else 400)))
    home.population -= fallen
    site.population -= slain
    defenders = stage.adults_at(site)
    quarry = next((f for f in defenders if f.id in leader.grudges), None)
    champion = quarry or (dice.pick(defenders) if defenders else None)
    days = stage.roads(home).days[site.square]
    battle = stage.record(
        "raid" if won else "repulse", site, leader, other=quarry, other_group=site.owner, motive=motive,
        cause=cause, count=band, dead=fallen + slain, days=days,
    )  # fmt: skip
    site.last_harm = battle.id
    if champion and (quarry or dice.chance(0.55)):
        victor, loser = (
            (leader, champion)
            if _wins(stage, leader.prowess * (1.8 if won else 0.6), champion.prowess)
            else (champion, leader)
        )
        stage.slay(victor, loser, site, battle)
    if won and leader.death is None:
        _plunder(stage, leader, site, battle)
    for place in (site, home):
        stage.check_emptied(place, battle)


def _plunder(stage: Stage, leader: Figure, site: Site, battle: Event) -> None:
    history, home = stage.history, stage.home(leader)
    home.wealth, site.wealth = home.wealth + site.wealth // 2, site.wealth // 2
    for treasure in history.hoard(site)[:1]:
        treasure.site = home.id
        maker = history.figures[treasure.maker]
        deed: EventKind = "regain" if maker.group == leader.group else "steal"
        theft = stage.record(deed, site, leader, treasure=treasure, motive="wealth", cause=battle)
        for owner in (
            [maker] if maker.death is None and maker.group == site.owner else stage.adults_at(site)[:1]
        ):
            if deed == "steal" and leader.id not in owner.grudges:
                stage.wrong(owner, leader, theft)
    if site.population > stage.capacity(site) / 7:
        return
    loser, survivors = site.owner, stage.living_at(site)
    conquest = battle.motive == "power" and home.population > 2 * FEWEST_RAIDERS
    end = stage.record(
        "conquer" if conquest else "sack",
        site,
        leader,
        other_group=loser,
        motive=battle.motive,
        cause=battle.id,
        dead=site.population,
    )
    refuge = next(
        (
            s
            for s in history.sites
            if s.owner == loser and loser is not None and s is not site and s.kind != FORTRESS
        ),
        None,
    )
    for survivor in survivors:
        if refuge:
            stage.wrong(stage.enter(survivor, refuge), leader, end)
        else:
            stage.perish(survivor, site, "in the last fight", end)
    site.population = 0
    if conquest:
        site.owner, site.population = leader.group, home.population // 3
        home.population -= site.population
        stage.check_ended(loser, site, end)
    else:
        stage.check_emptied(site, end)
