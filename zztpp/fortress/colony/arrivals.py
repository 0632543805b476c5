"""Who wealth draws: migrants, then thieves, raids, sieges and dragons. All come from real populations."""

from __future__ import annotations

from typing import get_args

from zztpp.fortress.calendar import DAY, YEAR
from zztpp.fortress.content.raws import Labour
from zztpp.fortress.history.records import FORTRESS, Figure, Site
from zztpp.fortress.history.scribe import ADULT
from zztpp.fortress.prose import counted
from zztpp.fortress.site.creatures.ai import edge_cell
from zztpp.fortress.site.creatures.outfits import arm
from zztpp.fortress.site.entities import Creature, Settler
from zztpp.fortress.worldgen.overland import Roads

from .fort import Fort, settler
from .records import Army

COMMON_LABOURS: tuple[Labour, ...] = ("hauling", "building", "nursing")
TRADES = [labour for labour in get_args(Labour) if labour not in COMMON_LABOURS]
LARGEST_WAVE, LARGEST_ARMY, SIEGE, FEWEST_LEFT_AT_HOME = 12, 60, 10, 10
MARCH_DAYS, SQUARES_A_DAY, STAY_DAYS = 90, 2, 25
THIEF_CHANCE, RAID_CHANCE, DRAGON_CHANCE = 0.5, 0.35, 0.15
"""Each season."""
WAR_GOODWILL = -30


def age(fort: Fort) -> int:
    return fort.world.now - fort.world.history.events[fort.colony.founding].moment


def in_reach(fort: Fort) -> tuple[Roads, list[Site]]:
    """The sites that can march here, nearest first."""
    roads = fort.roads = fort.roads or Roads(fort.world.land, fort.plot.square, MARCH_DAYS)
    sites = [
        s
        for s in fort.world.history.sites
        if s.square in roads.days and s.kind != FORTRESS and s.ruined is None
    ]
    return roads, sorted(sites, key=lambda site: roads.days[site.square])


def new_settler(fort: Fort, cell: int, trades: list[Labour], figure: Figure | None = None) -> Creature:
    dice, raws = fort.dice, fort.raws
    if fort.site and figure is None:
        figure = fort.scribe.new_figure(raws.founders, fort.site)
    if figure:
        figure.played, figure.prowess = "settler", 0
    creature = fort.spawn(raws.founders, "colony", cell, figure, home=fort.site_id)
    likings = [name for family in ("metal", "crop", "wood", "stone") for name in raws.of_family(family)]
    creature.settler = Settler([*trades, *COMMON_LABOURS], dice.pick(likings))
    for trade in trades:
        creature.learn(trade, dice.between(2, 5))
    creature.drank, creature.ate, creature.slept = (
        fort.world.now - dice.between(0, days * DAY) for days in (5, 10, 15)
    )
    for friend in dice.shuffled([other for other in fort.settlers.values() if other is not creature][-3:])[
        :1
    ]:
        creature.settler.friends.append(friend.id)
        settler(friend).friends.append(creature.id)
    return creature


def migrants_drawn(fort: Fort) -> int:
    tuning, now = fort.raws.tuning, fort.world.now
    deterred = sum(now - death < YEAR for death in fort.colony.deaths)
    drawn = min(fort.colony.wealth // tuning.wealth_a_migrant, LARGEST_WAVE) - deterred
    # A fortress draws only as many as its wealth could keep.
    room = min(
        tuning.most_settlers, tuning.settlers + 2 * fort.colony.wealth // tuning.wealth_a_migrant
    ) - len(fort.settlers)
    return max(min(drawn, room), 0)


def draw_migrants(fort: Fort) -> None:
    history, entry = fort.world.history, edge_cell(fort, fort.colony.meeting)
    kin = [
        s
        for s in history.sites
        if s.owner is not None and s.kind != FORTRESS and history.groups[s.owner].race == fort.raws.founders
    ]
    home = max(kin, key=lambda site: site.population, default=None)
    count = min(migrants_drawn(fort), home.population - FEWEST_LEFT_AT_HOME) if home else 0
    if home and count > 0 and entry and fort.settlers:
        home.population -= count
        for _ in range(count):
            new_settler(fort, entry, fort.dice.shuffled(TRADES)[:3])
        fort.report(
            f"{counted(count, 'migrant')} from {fort.world.say(home.name)} "
            f"ha{'s' if count == 1 else 've'} arrived.",
            entry,
        )


def raiders_drawn(fort: Fort) -> int:
    return min(fort.colony.wealth // fort.raws.tuning.wealth_a_raider, LARGEST_ARMY)


def draw_enemies(fort: Fort) -> None:
    history, tuning, dice, wealth = fort.world.history, fort.raws.tuning, fort.dice, fort.colony.wealth
    roads, sites = in_reach(fort)
    hostile = [
        site
        for site in sites
        if site.owner is not None
        and (
            fort.scribe.role(group := history.groups[site.owner]) == "tribe" or group.goodwill <= WAR_GOODWILL
        )
        and history.heads(site)
    ]
    dragons = [
        f
        for site in sites
        if site.owner is None
        for f in history.residents(site)
        if fort.scribe.role(f) == "dragon"
    ]
    seasoned = age(fort) >= YEAR
    if seasoned and dragons and wealth >= tuning.dragon_wealth and dice.chance(DRAGON_CHANCE):
        send_army(fort, roads, history.sites[dragons[0].home], dragons[0], 0, "raid")
    elif seasoned and hostile and raiders_drawn(fort) > 1 and dice.chance(RAID_CHANCE):
        home = next((site for site in hostile if site.population >= raiders_drawn(fort)), hostile[0])
        grown = [figure for figure in history.residents(home) if fort.world.year - figure.born >= ADULT]
        leader = max(grown, key=lambda figure: figure.prowess, default=None)
        send_army(fort, roads, home, leader, min(raiders_drawn(fort) - bool(leader), home.population), "raid")
    elif hostile and hostile[0].population and wealth >= tuning.thieves_wealth and dice.chance(THIEF_CHANCE):
        send_army(fort, roads, hostile[0], None, 1, "steal")


def send_army(fort: Fort, roads: Roads, home: Site, leader: Figure | None, count: int, errand: str) -> None:
    if leader:
        leader.away = True
    route = roads.route_from(home.square)[::-1]
    fort.colony.armies.append(
        Army(home.id, leader.id if leader else None, count, "steal" if errand == "steal" else "raid", route)
    )
    if errand == "raid":
        who = fort.world.say(leader.name) if leader else "a war band"
        fort.report(
            f"Travellers say that {who} has left {fort.world.say(home.name)}, bound for here.", tone="alarm"
        )


def march_armies(fort: Fort) -> None:
    for army in list(fort.colony.armies):
        army.days += 1
        del army.route[-SQUARES_A_DAY:]
        if not army.route:
            fort.colony.armies.remove(army)
            _arrive(fort, army)


def _arrive(fort: Fort, army: Army) -> None:
    history, entry = fort.world.history, edge_cell(fort, fort.colony.meeting)
    home, leader = history.sites[army.home], None if army.leader is None else history.figures[army.leader]
    abroad = sum(creature.home == home.id and creature.figure is None for creature in fort.creatures.values())
    count = max(min(army.count, home.population - abroad), 0) if home.owner is not None else 0
    if leader:
        leader.away = False
    if not entry or not (count or leader):
        return
    race = leader.race if leader else history.groups[home.owner or 0].race
    for figure in [*filter(None, [leader]), *[None] * count]:
        raider = fort.spawn(
            race,
            "foe",
            entry,
            figure,
            home=home.id,
            errand=army.errand,
            leaves=fort.world.now + STAY_DAYS * DAY,
        )
        if army.errand == "raid":
            arm(fort, raider, armoured=figure is not None or count >= SIEGE)
    if army.errand == "raid" and fort.site:
        fort.scribe.record(
            "siege",
            fort.site,
            leader,
            group=home.owner,
            motive="wealth",
            cause=fort.colony.founding,
            count=count,
            days=army.days,
        )
        band = counted(count, race, fort.raws.plural(race))
        who = (
            f"the {race} {fort.world.say(leader.name)}" + (f", with {band}" if count else "")
            if leader
            else band
        )
        fort.report(f"{'A siege' if count >= SIEGE else 'An attack'}! Here comes {who}.", entry, "alarm")
