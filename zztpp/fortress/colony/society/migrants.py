"""Waves of migrants: how many come, from where, why, and what they bring with them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from zztpp.fortress.arithmetic import power
from zztpp.fortress.calendar import DAY, SEASON, YEAR
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.minds.artifacts import ArtifactMade
from zztpp.fortress.colony.neighbours import FEWEST_LEFT_AT_HOME, founders_sites
from zztpp.fortress.colony.schedule import DAWN, HOUR, every
from zztpp.fortress.colony.threats.blockade import turned_back
from zztpp.fortress.history.records import Site
from zztpp.fortress.prose import spelt
from zztpp.fortress.site.creatures.ai import edge_cell
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Announcement, Event, post, reacts
from zztpp.fortress.site.log import Cause, from_history
from zztpp.fortress.site.people import Person
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import HAPPY, mood

from .deeds import best_trade
from .feuds import begin_feud, has_room_for_feud
from .households import bring_household
from .pursuers import bring_pursuer
from .relations import (
    PARENT,
    SIBLING,
    grown_dwarves,
    is_grown,
    relation,
)

SMALLEST_WAVE, LARGEST_WAVE = 3, 8
"""They are counted in grown dwarves. Fewer than the smallest wave wait for company."""
HOUSEHOLD_ODDS = (5, 4, 1)
"""The odds of a household's having 1, 2 or 3 grown dwarves."""
RAW_YEARS, MOST_SIBLINGS = 20, 2
"""An attack drives people from a site for so many years."""
REPEATING = 4
"""Each wave that a reason has brought makes it so many times less likely to bring another."""
MASTER_CHANCE, FEUD_CHANCE, PURSUER_CHANCE = 0.25, 0.15, 0.12
MASTERY = (9, 11)
OLD_QUARRELS = ("an inheritance", "a broken betrothal", "a claim to a mine", "an unpaid debt")


class Reason(NamedTuple):
    home: Site
    words: str
    """They follow "have come from SITE,"."""
    cause: Cause | None
    odds: int
    kin: Person | None = None
    """Whoever has sent for a brother or a sister."""


@dataclass
class MigrantsArrived(Event):
    migrants: list[Creature]
    reason: Reason

    def announcement(self, scene: Scene) -> Announcement:
        first, count = self.migrants[0], sum(is_grown(scene, migrant) for migrant in self.migrants)
        children, name = len(self.migrants) - count, scene.name_of(first)
        others = f"{spelt(count - 1)} other migrant{'s' * (count > 2)}"
        who = f"{name} and {others} have" if count > 1 else f"A migrant, {name}, has"
        text = f"{who} arrived from {scene.world.say(self.reason.home.name)}, {self.reason.words}."
        brought = "a child" if children == 1 else f"{spelt(children)} children"
        young = f" They bring {brought}." if children else ""
        return Announcement(text + young, first.cell)


@dataclass
class MigrantsShutOut(Event):
    by_an_army: bool

    def announcement(self, scene: Scene) -> Announcement:
        if self.by_an_army:
            return Announcement("Migrants found an army at the gate, and are hiding until it has gone.")
        return Announcement("Migrants found no way in to the meeting place, and went home.")


@dataclass
class MasterArrived(Event):
    master: Creature
    trade: str

    def announcement(self, scene: Scene) -> Announcement:
        text = f"One of the newcomers, {scene.name_of(self.master)}, is a master of {self.trade}."
        return Announcement(text, self.master.cell, "detail")


def migrants_drawn(fort: Fort) -> int:
    """Wealth draws grown migrants, as many as it could keep, and each death in the past year puts one off.

    Word of a fortress spreads slowly, however rich it is, so that a player has time to know its people.
    """
    tuning, wealth = fort.raws.tuning, fort.colony.wealth
    deterred = sum(fort.world.now - death < YEAR for death in fort.colony.deaths)
    drawn = min(wealth // tuning.wealth_a_migrant, LARGEST_WAVE) - deterred
    supported = tuning.settlers + 2 * wealth // tuning.wealth_a_migrant
    known_to = tuning.settlers + SMALLEST_WAVE + tuning.migrants_a_year * fort.age // YEAR - len(fort.dwarves)
    if known_to < SMALLEST_WAVE:
        return 0
    room = tuning.most_settlers - len(fort.dwarves)
    return max(min(drawn, known_to, supported - len(grown_dwarves(fort)), room), 0)


@every(SEASON, at=DAWN, order=1)
def draw_migrants(fort: Fort) -> None:
    """A wave comes from one site for one reason, and that site's population falls by as many."""
    wanted = migrants_drawn(fort)
    is_open = wanted and fort.dwarves and not turned_back(fort, "migrants")
    army = next((force for force in fort.colony.threats.forces if force.is_attacking), None)
    fort.colony.society.are_migrants_hiding = bool(is_open and army)
    if is_open and (army or not _has_way_in(fort)):
        post(fort, MigrantsShutOut(army is not None, cause=army.arrival if army else fort.colony.embarked))
    elif is_open and (reasons := list(reasons_to_come(fort, wanted))):
        arrivals = dict.fromkeys(person.arrival for person in fort.people.values())
        causes = [entry.cause for entry in map(fort.log.get, arrivals) if entry]
        odds = [reason.odds / power(REPEATING, causes.count(reason.cause)) for reason in reasons]
        bring_wave(fort, fort.dice.weighted(reasons, odds), wanted)


@every(DAY, at=DAWN + 12 * HOUR)
def call_migrants_from_hiding(fort: Fort) -> None:
    forces = fort.colony.threats.forces
    if fort.colony.society.are_migrants_hiding and all(one.ended or not one.arrived for one in forces):
        draw_migrants(fort)


def _has_way_in(fort: Fort) -> bool:
    components = fort.ground.components
    return components[edge_cell(fort, fort.home)] == components[fort.home]


def bring_wave(fort: Fort, reason: Reason, wanted: int) -> list[Creature]:
    residents, migrants, grown = grown_dwarves(fort), list[Creature](), list[Creature]()
    while (most := min(wanted - len(grown), reason.home.population - FEWEST_LEFT_AT_HOME)) > 0:
        size = min(fort.dice.weighted((1, 2, 3), HOUSEHOLD_ODDS), most)
        household = bring_household(fort, reason.home, reason.cause, size, None if migrants else reason.kin)
        if not household:
            break
        migrants += household
        grown += [member for member in household if is_grown(fort, member)]
    if migrants:
        arrival = post(fort, MigrantsArrived(migrants, reason, cause=reason.cause))
        for migrant in migrants:
            fort.people[migrant.id].arrival = arrival
        _bring_something(fort, fort.dice.pick(grown), residents, reason.home, arrival)
    return migrants


def reasons_to_come(fort: Fort, wanted: int) -> Iterator[Reason]:
    """Yield every true reason that migrants have, from the sites that can spare them, or else spare any."""
    sites = [site for site in founders_sites(fort.world) if site.population > FEWEST_LEFT_AT_HOME]
    homes = [site for site in sites if site.population >= FEWEST_LEFT_AT_HOME + wanted] or sites
    if not homes:
        return
    largest = max(homes, key=lambda site: site.population)
    yield Reason(largest, "drawn by word of the fortress's wealth", fort.colony.embarked, 2)
    if fame := fort.colony.society.fame:
        yield Reason(largest, f"drawn by the fame of {fame[0]}", fame[1], 12)
    if troubles := [reason for home in homes for reason in _troubles(fort, home)]:
        yield fort.dice.pick(troubles)
    writers = [
        fort.people[dwarf.id]
        for dwarf in grown_dwarves(fort)
        if mood(fort.world, dwarf) >= HAPPY and _may_have_siblings_at_home(fort, dwarf)
    ]
    if writers:
        writer = fort.dice.pick(writers)
        own_home = _hometown(writer)
        if home := next((site for site in homes if site.id == own_home), None):
            yield Reason(
                home, f"led by kin whom {fort.name_of(writer)} had sent for", writer.arrival, 4, writer
            )


def _hometown(person: Person) -> int | None:
    return person.past.home if person.past else None


def _may_have_siblings_at_home(fort: Fort, dwarf: Creature) -> bool:
    relations = [tie.relation for tie in fort.people[dwarf.id].ties.values()]
    return PARENT not in relations and relations.count(SIBLING) < MOST_SIBLINGS


def _troubles(fort: Fort, home: Site) -> Iterator[Reason]:
    history, say = fort.world.history, fort.world.say
    attack = None if home.last_harm is None else history.events[home.last_harm]
    if attack and attack.actor is not None and fort.world.year - attack.year <= RAW_YEARS:
        foe = history.figures[attack.actor]
        words = f"which has not felt safe since the {foe.race} {say(foe.name)} attacked it in {attack.year}"
        yield Reason(home, words, from_history(attack.id), 5)
    for enemy, war in history.groups[home.owner or 0].wars.items():
        yield Reason(home, f"fleeing the war with {say(history.groups[enemy].name)}", from_history(war), 5)


@reacts(ArtifactMade, on=Fort)
def spread_fame(fort: Fort, event: ArtifactMade) -> None:
    if event.artifact.name:
        fort.colony.society.fame = fort.world.say(event.artifact.name), event.id


@reacts(MigrantsArrived, on=Fort)
def spend_fame(fort: Fort, event: MigrantsArrived) -> None:
    """An artifact draws one wave."""
    if (fame := fort.colony.society.fame) and event.cause == fame[1]:
        fort.colony.society.fame = None


def _bring_something(
    fort: Fort, migrant: Creature, residents: list[Creature], home: Site, arrival: Cause | None
) -> None:
    """One of a wave may bring a pursuer, a feud with someone from the same town, or a master's skill."""
    dice = fort.dice
    if fort.age >= YEAR and dice.chance(PURSUER_CHANCE) and bring_pursuer(fort, migrant, home):
        return
    neighbours = [
        dwarf
        for dwarf in residents
        if _hometown(fort.people[dwarf.id]) == home.id
        and not relation(fort, migrant, dwarf)
        and has_room_for_feud(fort, migrant, dwarf)
    ]
    if neighbours and dice.chance(FEUD_CHANCE):
        foe, why = dice.pick(neighbours), f"{dice.pick(OLD_QUARRELS)} in {fort.world.say(home.name)}"
        begin_feud(fort, migrant, foe, why, arrival)
    elif (trade := best_trade(fort, migrant)) and dice.chance(MASTER_CHANCE):
        migrant.learn(trade, dice.between(*MASTERY))
        post(fort, MasterArrived(migrant, trade, cause=arrival))
