"""The pastimes that teach a skill: sparring in the barracks, and talking shop in a guild hall."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.people.traits import (
    BRAVE,
    BRAWLER,
    COWARD,
    DILIGENT,
    LAZY,
    LONER,
    PERFECTIONIST,
    VAIN,
    VENGEFUL,
)
from zztpp.fortress.colony.rooms.records import BARRACKS, GUILD_HALL
from zztpp.fortress.colony.rooms.worth import grade, room_at
from zztpp.fortress.colony.society.relations import RIVALRY, is_grown, warm, warmth
from zztpp.fortress.colony.society.time_together import spend_time
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.events import Announcement, Event, Feelings, post
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .free_time import Leisure, begin, by_trait, company_of, leisure_kind, place_in
from .table import pastime

BEST_AMATEUR = 4
"""Sparring for sport teaches no more fighting than this."""
LUCK_IN_A_BOUT = 3
SORE_LOSERS = {VAIN: -8, BRAWLER: -6, VENGEFUL: -6}
"""What losing a bout does to the warmth of a dwarf with each of these traits."""
WON_A_BOUT = thought_kind("won a bout", "won a bout of sparring", 3)


class Spar(Leisure, tag="spar"):
    pass


class TalkShop(Leisure, tag="talk shop"):
    pass


@dataclass
class Sparred(Event):
    winner: Creature
    loser: Creature
    rankles: bool

    def announcement(self, scene: Scene) -> Announcement | None:
        text = f"{scene.name_of(self.winner)} has thrown {scene.name_of(self.loser)}, who takes it badly."
        return Announcement(text, self.winner.cell, "detail") if self.rankles else None

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.winner, WON_A_BOUT()


def _wish_to_spar(fort: Fort, dwarf: Creature) -> int:
    if not fort.rooms.of_kind(BARRACKS) or not is_grown(fort, dwarf):
        return 0
    return by_trait(fort, dwarf, 3, {COWARD: 0, BRAWLER: 20, BRAVE: 15, VENGEFUL: 10, LAZY: 0})


@pastime(_wish_to_spar)
def go_to_spar(fort: Fort, dwarf: Creature) -> bool:
    place = place_in(fort, dwarf, BARRACKS)
    return bool(place) and begin(fort, dwarf, Spar(cell=place))


@leisure_kind(Spar, "sparring", restful=False)
def finish_sparring(fort: Fort, dwarf: Creature, job: Spar) -> None:
    """It ends in a bout with someone else who is there, soldier or not."""
    if dwarf.skill("fighting") < BEST_AMATEUR:
        dwarf.practise("fighting")
    barracks = fort.rooms.at.get(dwarf.cell)
    others = (other for other in fort.dwarves.values() if other is not dwarf and is_grown(fort, other))
    if not barracks or not (
        there := [other for other in others if fort.rooms.at.get(other.cell) is barracks]
    ):
        return
    other = fort.dice.pick(there)
    edge = (
        dwarf.skill("fighting") - other.skill("fighting") + fort.dice.between(-LUCK_IN_A_BOUT, LUCK_IN_A_BOUT)
    )
    winner, loser = (dwarf, other) if edge > 0 else (other, dwarf)
    # Sport alone makes rivals, and never enemies.
    slight = by_trait(fort, loser, 0, SORE_LOSERS) if warmth(fort, loser, winner) > RIVALRY else 0
    bout = post(fort, Sparred(winner, loser, rankles=bool(slight)))
    if slight:
        warm(fort, loser, winner, slight, bout, "a lost bout")
    else:
        spend_time(fort, dwarf, other, "sparring")


def _wish_to_learn(fort: Fort, dwarf: Creature) -> int:
    if not fort.rooms.of_kind(GUILD_HALL) or not is_grown(fort, dwarf):
        return 0
    return by_trait(fort, dwarf, 6, {LONER: 0, PERFECTIONIST: 20, DILIGENT: 20, LAZY: 0})


@pastime(_wish_to_learn)
def go_to_the_guild_hall(fort: Fort, dwarf: Creature) -> bool:
    place = place_in(fort, dwarf, GUILD_HALL)
    return bool(place) and begin(fort, dwarf, TalkShop(cell=place))


@leisure_kind(TalkShop, "talking shop")
def finish_talking_shop(fort: Fort, dwarf: Creature, job: TalkShop) -> None:
    """Each of the dwarf's trades is taught by whoever there is better at it."""
    hall, company = room_at(fort, dwarf.cell, GUILD_HALL), company_of(fort, dwarf)
    if not hall or not company:
        return
    for trade in fort.raws.trades:
        teacher = max(company, key=lambda other: other.skill(trade))
        if trade in settler(dwarf).labours and teacher.skill(trade) > dwarf.skill(trade):
            dwarf.practise(trade, 1 + grade(fort, hall))
            warm(fort, dwarf, teacher, 2, why=f"lessons in {trade}")
