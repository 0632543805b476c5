"""Grudges: how they break out in quarrels and blows, and how time wears them away."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.dwarves.company import Visit, go_to_partner
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.people.traits import (
    BRAWLER,
    KIND,
    VENGEFUL,
    has_trait,
)
from zztpp.fortress.colony.schedule import every
from zztpp.fortress.colony.work.table import job_kind
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.events import Announcement, Event, Feelings, post, reacts
from zztpp.fortress.site.log import Cause
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .feuds import feud_between
from .fights import HAD_IT_OUT, come_to_blows
from .relations import (
    ENEMY,
    FOES,
    LOVED,
    is_grown,
    relation,
    shuns,
    warm,
    warmth,
)
from .time_together import SpentTime
from .visits import can_leave_work, is_about, pay_visit, with_partner

QUARREL_CHANCE, BRAWLERS_QUARREL_CHANCE, HARD_WORDS = 0.2, 0.02, -6
"""Each chance is for a meeting: of two who dislike each other, and of a brawler with a stranger."""
URGE, URGE_OF_TRAIT, URGE_OF_ENMITY, URGE_OF_FEUD = 0.001, {BRAWLER: 0.02, VENGEFUL: 0.02}, 0.004, 0.012
"""These add up to each day's chance that a dwarf goes to settle a grudge."""
MURDEROUS, WEAPON_CHANCE = -95, 0.3
FORGIVING, KIND_FORGIVING = 1, 3
"""The warmth that a cold tie regains in a week."""
TRIFLES = ("a careless word", "a joke", "a jostle", "a place to sit", "a spilt drink")
CROWD = 60
"""With each so many dwarves, fights may come closer together."""
QUARRELLED = thought_kind("quarrelled", "quarrelled with {}", -4, "peace between them")


class Confront(Visit, tag="confront"):
    pass


@dataclass
class Quarrelled(Event):
    one: Creature
    other: Creature
    why: str

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.one)} has quarrelled with {scene.name_of(self.other)} over {self.why}."
        return Announcement(text, self.one.cell, "detail")

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.other, QUARRELLED(scene.name_of(self.one))


@reacts(SpentTime, on=Fort)
def quarrel_on_meeting(fort: Fort, event: SpentTime) -> None:
    for one, other in ((event.one, event.other), (event.other, event.one)):
        is_sore = relation(fort, one, other) in FOES or shuns(fort, one, other)
        is_touchy = has_trait(fort, one, BRAWLER) and relation(fort, one, other) not in LOVED
        chance = QUARREL_CHANCE if is_sore else BRAWLERS_QUARREL_CHANCE if is_touchy else 0
        if chance and is_grown(fort, one) and is_grown(fort, other) and fort.dice.chance(chance):
            quarrel(fort, one, other, fort.dice.pick(TRIFLES), event.cause)
            return


def quarrel(fort: Fort, one: Creature, other: Creature, pretext: str, cause: Cause | None = None) -> None:
    """Two dwarves have words, over an old sore if there is one. A brawler goes on to use its fists."""
    why, cause = _sore_point(fort, one, other) or (pretext, cause)
    words = post(fort, Quarrelled(one, other, why, cause=cause))
    warm(fort, other, one, HARD_WORDS, words, "hard words")
    if has_trait(fort, one, BRAWLER) and _is_ready_to_fight(fort, one) and is_about(fort, other):
        come_to_blows(fort, one, other, why, words)


def _sore_point(fort: Fort, one: Creature, other: Creature) -> tuple[str, Cause | None] | None:
    if feud := feud_between(fort, one, other):
        return "the feud", feud.cause
    tie = fort.people[one.id].ties.get(other.id)
    return (tie.why or "an old wrong", tie.cause) if tie and tie.warmth < 0 else None


def _is_ready_to_fight(fort: Fort, dwarf: Creature) -> bool:
    """One fight sobers the whole fortress for a while, and whoever started it for longer."""
    peace, now = fort.raws.tuning.days_between_fights * DAY, fort.world.now
    own_fights = (old.moment for old in settler(dwarf).thoughts if old.kind == HAD_IT_OUT.name)
    is_sobered = now - fort.colony.society.last_fight < peace // (1 + len(fort.dwarves) // CROWD)
    return not is_sobered and all(now - moment >= 2 * peace for moment in own_fights)


@every(DAY)
def nurse_grudges(fort: Fort) -> None:
    """A dwarf may leave its work to go and have it out with whoever it hates most."""
    for dwarf in fort.dwarves.values():
        ties = fort.people[dwarf.id].ties
        hated = [number for number, tie in ties.items() if tie.warmth < 0 and number in fort.dwarves]
        foes = [foe for number in hated if shuns(fort, dwarf, foe := fort.dwarves[number])]
        if foes:
            foe = min(foes, key=lambda foe: ties[foe.id].warmth)
            is_stirred = fort.dice.chance(_urge(fort, dwarf, foe)) and _is_ready_to_fight(fort, dwarf)
            if is_stirred and is_grown(fort, dwarf) and is_grown(fort, foe) and can_leave_work(fort, dwarf):
                pay_visit(fort, dwarf, Confront, foe)


def _urge(fort: Fort, dwarf: Creature, foe: Creature) -> float:
    traits, feud = fort.people[dwarf.id].traits, feud_between(fort, dwarf, foe)
    if KIND in traits:
        return 0
    urge = URGE + max(URGE_OF_TRAIT.get(trait, 0) for trait in ("", *traits))
    urge += URGE_OF_ENMITY * (relation(fort, dwarf, foe) == ENEMY)
    return urge + URGE_OF_FEUD * bool(feud and dwarf.id in feud.principals)


@job_kind(Confront, "looking for a fight", (go_to_partner,), title=with_partner("going to have it out with"))
def confront(fort: Fort, dwarf: Creature, job: Confront) -> None:
    """Only the vengeful, deep in a feud, will draw a weapon."""
    foe = fort.dwarves[job.partner]
    if (sore := _sore_point(fort, dwarf, foe)) and _is_ready_to_fight(fort, dwarf):
        is_murderous = has_trait(fort, dwarf, VENGEFUL) and warmth(fort, dwarf, foe) <= MURDEROUS
        armed = bool(is_murderous and feud_between(fort, dwarf, foe) and fort.dice.chance(WEAPON_CHANCE))
        fort.jobs.end(job)
        come_to_blows(fort, dwarf, foe, *sore, armed=armed)


@every(7 * DAY)
def forgive(fort: Fort) -> None:
    """Ill feeling fades, but not in the vengeful."""
    for dwarf in fort.dwarves.values():
        if not has_trait(fort, dwarf, VENGEFUL):
            most = KIND_FORGIVING if has_trait(fort, dwarf, KIND) else FORGIVING
            for number, tie in list(fort.people[dwarf.id].ties.items()):
                if tie.warmth < 0 and number in fort.dwarves:
                    warm(fort, dwarf, fort.dwarves[number], min(most, -tie.warmth), tie.cause, "time")
