"""How the fights of history turn out: an attack on a site, and a hunter's duel with a beast."""

from __future__ import annotations

from zztpp.fortress.content.raws import Motive

from . import event_kinds
from .context import Context
from .records import Event, Figure, Site

MARCHING_SHARE = 0.45
"""This share of a site's population follows a leader to war."""
DEFENDING_SHARE = 0.6
"""This share of a site's population defends it."""
FEWEST_RAIDERS = 8
BEAST_STRENGTH_PER_PROWESS = 0.35
"""A beast attacks alone, and counts as this many warriors for each point of its prowess."""
BEST_ODDS = 1.5
DUEL_CHANCE = 0.55
"""The chance that a battle has a duel when the leader has not come for anyone in particular."""
HEIRLOOM_PROWESS = 90
"""A hunter gains this from a weapon that is a treasure."""
PLAIN_WEAPON_PROWESS = 25
BEAST_SLAYER_PROWESS = 30
SCAR_PROWESS = 35
"""A scar costs a beast this much prowess, but never leaves it with less than this."""
SCARS = ("was left lame", "was scarred for life", "bled for a year", "never healed of the fight")


def can_march(context: Context, figure: Figure) -> bool:
    return (
        context.role(figure) == "dragon" or context.home(figure).population * MARCHING_SHARE >= FEWEST_RAIDERS
    )


def odds_of_attack(context: Context, leader: Figure, site: Site) -> float:
    """Return how the strength of an attack compares with that of the defence. 1 is an even fight."""
    return min(_attack_strength(context, leader) / _defence_strength(context, site), BEST_ODDS)


def _attack_strength(context: Context, leader: Figure) -> float:
    if leader.group is None:
        return leader.prowess * BEAST_STRENGTH_PER_PROWESS
    return int(context.home(leader).population * MARCHING_SHARE) * (1 + leader.prowess / 100)


def _defence_strength(context: Context, site: Site) -> float:
    prowess_of_champions = sum(figure.prowess for figure in context.adults_at(site))
    return site.population * DEFENDING_SHARE + prowess_of_champions * 0.15 + 6


def _wins(context: Context, strength: float, against: float) -> bool:
    """Roll for a fight. Each side's chance goes with the square of its strength."""
    return context.dice.chance(strength * strength / (strength * strength + against * against))


def hunt_beast(context: Context, hunter: Figure, beast: Figure, motive: Motive, cause: Event | None) -> None:
    """Send a hunter to a beast's lair, with the best weapon of its home. One of the two dies."""
    history = context.history
    lair = context.home(beast)
    home = context.home(hunter)
    days = context.roads(home).days[lair.square]
    weapons = [treasure for treasure in history.hoard(home) if context.world.raws.items[treasure.kind].harm]
    weapon = weapons[-1] if weapons else None
    hunt = context.record(
        event_kinds.HUNT, lair, hunter, other=beast, treasure=weapon, motive=motive, cause=cause, days=days
    )
    if _wins(context, hunter.prowess + (HEIRLOOM_PROWESS if weapon else PLAIN_WEAPON_PROWESS), beast.prowess):
        death = context.slay(hunter, beast, lair, hunt)
        hunter.prowess += BEAST_SLAYER_PROWESS
        home.wealth += lair.wealth
        lair.wealth = 0
        for treasure in history.hoard(lair):
            treasure.site = home.id
            context.record(event_kinds.CLAIM, lair, hunter, treasure=treasure, motive="wealth", cause=death)
        context.ruin_if_empty(lair, death)
    else:
        scar = context.dice.pick(SCARS) if context.dice.chance(0.5) else ""
        death = context.slay(beast, hunter, lair, hunt, note=scar)
        beast.prowess = max(beast.prowess - (SCAR_PROWESS if scar else 0), SCAR_PROWESS)
        if weapon:
            weapon.site = lair.id
        context.ruin_if_empty(home, death)


def attack_site(context: Context, leader: Figure, site: Site, motive: Motive, cause: Event | None) -> None:
    """Fight a battle. The attackers come from the leader's home, which loses those who die."""
    dice = context.dice
    home = context.home(leader)
    attackers = int(home.population * MARCHING_SHARE)
    attack = _attack_strength(context, leader)
    defence = _defence_strength(context, site)
    won = _wins(context, attack, defence)
    attackers_dead = min(attackers, round(defence * dice.between(5, 25) / (100 if won else 50)))
    defenders_dead = min(site.population, round(attack * dice.between(20, 70) / (100 if won else 400)))
    home.population -= attackers_dead
    site.population -= defenders_dead

    defenders = context.adults_at(site)
    hated = next((figure for figure in defenders if figure.id in leader.grudges), None)
    champion = hated or (dice.pick(defenders) if defenders else None)
    battle = context.record(
        event_kinds.RAID if won else event_kinds.REPULSE,
        site,
        leader,
        other=hated,
        other_group=site.owner,
        motive=motive,
        cause=cause,
        count=attackers,
        dead=attackers_dead + defenders_dead,
        days=context.roads(home).days[site.square],
    )
    site.last_harm = battle.id
    if champion and (hated or dice.chance(DUEL_CHANCE)):
        if _wins(context, leader.prowess * (1.8 if won else 0.6), champion.prowess):
            context.slay(leader, champion, site, battle)
        else:
            context.slay(champion, leader, site, battle)
    if won and leader.death is None:
        _plunder(context, leader, site, battle)
        if site.population <= context.capacity(site) / 7:
            _overrun(context, leader, site, battle)
    context.ruin_if_empty(site, battle)
    context.ruin_if_empty(home, battle)


def _plunder(context: Context, leader: Figure, site: Site, battle: Event) -> None:
    """Carry off half of a site's wealth, and one of its treasures."""
    home = context.home(leader)
    site.wealth //= 2
    home.wealth += site.wealth
    treasure = next(iter(context.history.hoard(site)), None)
    if treasure is None:
        return
    treasure.site = home.id
    maker = context.history.figures[treasure.maker]
    if maker.group == leader.group:
        context.record(event_kinds.REGAIN, site, leader, treasure=treasure, motive="wealth", cause=battle)
        return
    theft = context.record(event_kinds.STEAL, site, leader, treasure=treasure, motive="wealth", cause=battle)
    maker_is_robbed = maker.death is None and maker.group == site.owner
    robbed = maker if maker_is_robbed else next(iter(context.adults_at(site)), None)
    if robbed and leader.id not in robbed.grudges:
        context.add_grudge(robbed, leader, theft)


def _overrun(context: Context, leader: Figure, site: Site, battle: Event) -> None:
    """Conquer or burn a site that has too few left to defend it. Its figures flee if they have a refuge."""
    home = context.home(leader)
    loser = site.owner
    is_conquest = battle.motive == "power" and home.population > 2 * FEWEST_RAIDERS
    kind = event_kinds.CONQUER if is_conquest else event_kinds.SACK
    fall = context.record(
        kind, site, leader, other_group=loser, motive=battle.motive, cause=battle, dead=site.population
    )
    losers_sites = [] if loser is None else context.history.sites_of(context.history.groups[loser])
    refuge = next((other for other in losers_sites if other is not site and not other.facts.is_played), None)
    for survivor in context.living_at(site):
        if refuge:
            context.move_in(survivor, refuge)
            context.add_grudge(survivor, leader, fall)
        else:
            context.perish(survivor, site, "in the last fight", fall)
    if is_conquest:
        site.owner = leader.group
        site.population = home.population // 3
        home.population -= site.population
        context.end_group_if_homeless(loser, site, fall)
    else:
        site.population = 0
        context.ruin_if_empty(site, fall)
