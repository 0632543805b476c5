"""What dwarves do while they are breaking down or mad: smash, strike, lie still or roam."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.colony.people import traits
from zztpp.fortress.colony.society.fights import A_BLOW
from zztpp.fortress.colony.society.relations import FOES, is_grown, those, warm
from zztpp.fortress.colony.work.steps import go_there, work
from zztpp.fortress.colony.work.table import job_kind
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.creatures.fighting import attack
from zztpp.fortress.site.entities import Creature, Item, settler
from zztpp.fortress.site.events import Announcement, Event, Feelings, post
from zztpp.fortress.site.mind import StateName
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .conduct import conduct, mind_of

LEANINGS: dict[StateName, tuple[str, ...]] = {
    "tantrum": (
        traits.BRAWLER,
        traits.VENGEFUL,
        traits.DRUNKARD,
        traits.AMBITIOUS,
        traits.VAIN,
        traits.BRAVE,
    ),
    "despair": (traits.GLOOMY, traits.KIND, traits.ROMANTIC, traits.LAZY, traits.PERFECTIONIST),
    "wandering": (traits.LONER, traits.CURIOUS, traits.COWARD, traits.PIOUS, traits.MUSICAL),
}
"""The traits that lead to each kind of breakdown. A dwarf with none of them may have any kind."""
STRIKING_CHANCE, BERSERK_BLOWS = 0.3, 3
FUMING_TICKS, CHASING_TICKS, LYING_TICKS, STARING_TICKS = DAY // 2, DAY, DAY, DAY // 3
WITNESS_DISTANCE, ROAMING_DISTANCE = 6, 20
BREAKABLE_GOODS = ("furniture", "treasure", "food")
SAW_A_TANTRUM = thought_kind("saw a tantrum", "was upset by {}'s tantrum", -8, "curing the others' misery")
WAS_BEATEN = thought_kind("beaten", "was beaten by {}", -15, "curing the others' misery")


class Chase(Job, kw_only=True):
    """A job that is done to another dwarf, wherever that one has got to."""

    quarry: int
    gives_up: int

    def subjects(self) -> tuple[int, ...]:
        return (self.quarry,)


class Strike(Chase, tag="strike"):
    pass


class Smash(Job, tag="smash"):
    pass


class LieStill(Job, tag="lie still"):
    pass


class Roam(Job, tag="roam"):
    pass


@dataclass
class Outburst(Event):
    dwarf: Creature

    def thoughts(self, scene: Scene) -> Feelings:
        for other in scene.creatures.sides["colony"].values():
            if other is not self.dwarf and ai.apart(self.dwarf, other) <= WITNESS_DISTANCE:
                yield other, SAW_A_TANTRUM(scene.name_of(self.dwarf))


@dataclass
class Smashed(Outburst):
    item: Item

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.dwarf)} smashes the {scene.describe(self.item)}."
        return Announcement(text, self.dwarf.cell, "detail")


@dataclass
class LashedOut(Outburst):
    victim: Creature

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.dwarf)} lashes out at {scene.name_of(self.victim)}."
        return Announcement(text, self.dwarf.cell, "detail")

    def thoughts(self, scene: Scene) -> Feelings:
        yield from super().thoughts(scene)
        yield self.victim, WAS_BEATEN(scene.name_of(self.dwarf))


def breakdown_for(fort: Fort, dwarf: Creature) -> StateName:
    own = fort.people[dwarf.id].traits
    suited = [kind for kind, leanings in LEANINGS.items() for trait in own if trait in leanings]
    return fort.dice.pick(suited or list(LEANINGS))


def catch_up(fort: Fort, dwarf: Creature, job: Chase) -> bool:
    """The step of going after another dwarf."""
    quarry = fort.creatures[job.quarry]
    if ai.apart(dwarf, quarry) <= 1:
        return True
    if fort.world.now > job.gives_up or not fort.creatures.walk(dwarf, quarry.cell):
        fort.jobs.release(job)
    return False


@conduct("tantrum", "berserk")
def rage(fort: Fort, dwarf: Creature) -> bool:
    """The berserk always go for someone. Anyone who rages goes for a foe first, and never for a child."""
    victim = None
    if mind_of(dwarf).is_mad or fort.dice.chance(STRIKING_CHANCE):
        others = (other for other in fort.dwarves.values() if other is not dwarf and is_grown(fort, other))
        victim = ai.closest(fort, dwarf, those(fort, dwarf, *FOES), ai.RAID_SIGHT)
        victim = victim or ai.closest(fort, dwarf, others, ai.RAID_SIGHT)
    if victim:
        gives_up = fort.world.now + FUMING_TICKS + CHASING_TICKS
        fort.jobs.begin(Strike(quarry=victim.id, gives_up=gives_up), dwarf)
    else:
        fort.jobs.begin(Smash(cell=_something_to_smash(fort, dwarf)), dwarf)
    return True


def _is_breakable(fort: Fort, item: Item) -> bool:
    return item.owned and not (item.name or item.job) and fort.raws.items[item.kind].goods in BREAKABLE_GOODS


def _something_to_smash(fort: Fort, dwarf: Creature) -> int:
    """Return the cell of the nearest thing of some kind that can be broken, or 0."""
    for kind in fort.dice.shuffled(list(fort.raws.items)):
        if fort.raws.items[kind].goods in BREAKABLE_GOODS:
            item = fort.items.get(fort.ground.nearest(dwarf.cell, fort.items.free[kind]))
            if item and _is_breakable(fort, item):
                return item.cell
    return 0


@job_kind(Smash, "raging", (go_there, work(FUMING_TICKS)), yields_to_needs=True)
def smash(fort: Fort, dwarf: Creature, job: Smash) -> None:
    lying = fort.items.lying.get(dwarf.cell, ())
    if item := next((item for item in lying if _is_breakable(fort, item)), None):
        post(fort, Smashed(dwarf, item, cause=mind_of(dwarf).cause))
        fort.items.destroy(item)
        mind_of(dwarf).smashed += 1


@job_kind(Strike, "raging", (work(FUMING_TICKS), catch_up), yields_to_needs=True)
def strike(fort: Fort, dwarf: Creature, job: Strike) -> None:
    """A tantrum is one blow of the fist. The berserk use any weapon that they hold, and are hit back."""
    mind, victim = mind_of(dwarf), fort.creatures[job.quarry]
    outburst = post(fort, LashedOut(dwarf, victim, cause=mind.cause))
    if victim.id not in mind.struck:
        mind.struck.append(victim.id)
        warm(fort, victim, dwarf, A_BLOW, mind.cause, "a blow")
    bout = [(dwarf, victim), (victim, dwarf)] * BERSERK_BLOWS if mind.is_mad else [(dwarf, victim)]
    for attacker, defender in bout:
        if dwarf.id in fort.dwarves and victim.id in fort.dwarves and attacker.stunned <= fort.world.now:
            attack(fort, attacker, defender, armed=mind.is_mad, cause=outburst)
    for fighter in (dwarf, victim):
        if not fighter.bleeding:  # A later death is not this bout's doing.
            fighter.attacker = 0


@conduct("despair", "melancholy")
def take_to_bed(fort: Fort, dwarf: Creature) -> bool:
    bed, components = fort.buildings.get(settler(dwarf).bed), fort.ground.components
    cell = bed.cell if bed and components[bed.cell] == components[dwarf.cell] else 0
    fort.jobs.begin(LieStill(cell=cell), dwarf)
    return True


@job_kind(LieStill, "lying in despair", (go_there, work(LYING_TICKS)), yields_to_needs=True)
def stir(fort: Fort, dwarf: Creature, job: LieStill) -> None:
    """Nothing comes of it."""


@conduct("wandering", "raving")
def roam(fort: Fort, dwarf: Creature) -> bool:
    """It lets fall what it carries, and goes outdoors whatever is there, even during the alarm."""
    ground, dice = fort.ground, fort.dice
    for item in fort.items.carried_by(dwarf):
        fort.items.drop(dwarf, item)
    x, y = (at + dice.between(-ROAMING_DISTANCE, ROAMING_DISTANCE) for at in (dwarf.x, dwarf.y))
    cell = ground.surface(x, y) if ground.inside(x, y, dwarf.z) else dwarf.cell
    fort.jobs.begin(Roam(cell=cell if ground.components[cell] == ground.components[dwarf.cell] else 0), dwarf)
    return True


@job_kind(Roam, "wandering in a daze", (go_there, work(STARING_TICKS)), yields_to_needs=True)
def move_on(fort: Fort, dwarf: Creature, job: Roam) -> None:
    """Nothing comes of it."""
