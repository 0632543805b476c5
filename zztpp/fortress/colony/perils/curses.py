"""What raises the dead: the mist of an evil land, or a wizard with a grudge, who comes in person."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.neighbours import home_realm, in_reach
from zztpp.fortress.colony.records import Reason
from zztpp.fortress.colony.schedule import HOUR, every
from zztpp.fortress.colony.threats.table import call_off, threat, warn
from zztpp.fortress.history import event_kinds
from zztpp.fortress.history.records import Figure
from zztpp.fortress.site.creatures import ai, healing
from zztpp.fortress.site.creatures.lifecycle import Died
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Announcement, Event, post, reacts
from zztpp.fortress.site.log import MAJOR, from_history
from zztpp.fortress.site.scene import Scene

from .coming import Forewarning, arrives, expect, in_days, is_coming, learn, lessons_of, remembered
from .dead import DEAD, REVENANT, call_up, lift_curse, unburied
from .intruders import fort_tactic
from .records import Coming, Curse, Risen

BURIAL, SOLDIERS = "burial", "soldiers"
LESSONS = {
    BURIAL: "There were no corpses to raise before, so old bones will be sent against the gate.",
    SOLDIERS: "Soldiers broke the last curse, so the guard of old bones will be greater.",
}
ADVICE = "Bury the dead in coffins, or burn them on a pyre, strangers too."
MOST_URGE = 4


class EvilLandFelt(Forewarning):
    pass


class CurseThreatened(Forewarning):
    pass


@dataclass
class CurseLaid(Event):
    topic, weight = "threat", MAJOR
    wizard: Figure | None
    reason: str
    cell: int

    def announcement(self, scene: Scene) -> Announcement:
        if not self.wizard:
            return Announcement(
                "A grey mist has closed in, and the unburied dead stir.", level="alert", advice=ADVICE
            )
        text = f"The {self.wizard.race} {scene.world.say(self.wizard.name)} has come {self.reason},"
        advice = "Killing the wizard ends the curse."
        return Announcement(f"{text} and is calling up the dead.", self.cell, "alert", advice=advice)

    def write_legend(self, scene: Scene) -> None:
        if self.wizard and scene.site:
            scene.scribe.record(
                event_kinds.CURSE, scene.site, self.wizard, motive="revenge", cause=scene.first_event()
            )


def is_evil_land(fort: Fort) -> bool:
    return fort.world.land.alignment(fort.plot.square) == "evil"


@every(DAY)
def feel_the_evil(fort: Fort) -> None:
    perils = fort.colony.perils
    if perils.evil_told is None and fort.site and DEAD in fort.raws.threats and is_evil_land(fort):
        text = "This is evil land, where the unburied dead do not always lie still."
        perils.evil_told = post(fort, EvilLandFelt(text, ADVICE, level="news", cause=fort.colony.embarked))


def _grudge(fort: Fort, wizard: Figure) -> Reason | None:
    """Find a wrong that one of the fortress's people has done the wizard, or else one of their realm."""
    history, realm = fort.world.history, home_realm(fort)
    ours = {person.figure for person in fort.people.values()}
    for foe, wrong in sorted(wizard.grudges.items(), key=lambda grudge: grudge[0] not in ours):
        hated = history.figures[foe]
        if foe in ours or (realm and hated.group == realm.id):
            whom = "" if foe in ours else "the people of "
            return Reason(
                f"for revenge on {whom}{fort.world.say(hated.name)}", from_history(wrong), "revenge"
            )
    return None


def _take_offence(fort: Fort, wizard: Figure) -> Reason:
    """A wizard with no older grudge bears one against whoever founded the fortress so near its tower."""
    history, founding = fort.world.history, fort.world.history.events[fort.colony.founding]
    if founding.actor is not None:
        fort.scribe.add_grudge(wizard, history.figures[founding.actor], founding)
    tower = fort.world.say(history.sites[wizard.home].name)
    return Reason(f"to punish the digging of land that {tower} claims", from_history(founding.id), "revenge")


def _wizards(fort: Fort) -> list[Figure]:
    """List those in reach, any with a grudge first, and then the nearest."""
    history, days = fort.world.history, in_reach(fort)[0].days
    living = (one for one in history.figures if one.death is None and not one.away)
    near = [
        one for one in living if fort.scribe.role(one) == "wizard" and history.sites[one.home].square in days
    ]
    return sorted(near, key=lambda one: (not _grudge(fort, one), days[history.sites[one.home].square]))


def _corpses_lying(fort: Fort) -> float:
    return min((1 + len(unburied(fort))) / 2, MOST_URGE) * (1 + is_evil_land(fort))


@threat(DEAD, urge=_corpses_lying)
def threaten_a_curse(fort: Fort) -> bool:
    if fort.colony.perils.curse or is_coming(fort, DEAD) or REVENANT not in fort.raws.creatures:
        return False
    days, say = fort.raws.tuning.perils.dead.warning_days, fort.world.say
    coming, wizard = Coming(threat=DEAD, due=in_days(fort, days)), next(iter(_wizards(fort)), None)
    grudge = _grudge(fort, wizard) if wizard else None
    if is_evil_land(fort) and not grudge:
        text = f"A grey mist is gathering over this evil land. In {days} days the unburied dead will rise."
        expect(fort, coming, CurseThreatened(text, ADVICE, cause=fort.colony.perils.evil_told))
    elif wizard:
        reason = grudge or _take_offence(fort, wizard)
        coming.figure, coming.reason = wizard.id, reason.words
        tower = say(fort.world.history.sites[wizard.home].name)
        text = f"The {wizard.race} {say(wizard.name)} has left {tower} {reason.words},"
        text += f" and will raise the dead here in {days} days.{remembered(fort, DEAD, wizard.id, LESSONS)}"
        expect(fort, coming, CurseThreatened(text, f"{ADVICE} Or kill the wizard.", cause=reason.cause))
    return is_coming(fort, DEAD)


@arrives(DEAD)
def lay_curse(fort: Fort, coming: Coming) -> None:
    figure = None if coming.figure is None else fort.world.history.figures[coming.figure]
    entry = ai.edge_cell(fort, fort.entrance) if figure else 0
    if figure and (figure.death is not None or figure.away or not entry):
        call_off(fort, DEAD)
        return
    days = fort.raws.tuning.perils.dead.curse_days
    laid = post(fort, CurseLaid(figure, coming.reason, entry, cause=coming.told))
    curse = fort.colony.perils.curse = Curse(in_days(fort, days), laid, figure=coming.figure)
    warn(fort, DEAD, "The unburied dead rise while the curse lasts.", fort.world.now, entry, laid, days * DAY)
    if figure:
        wizard = fort.creatures.spawn(figure.race, "foe", entry, figure, home=figure.home, errand="guard")
        wizard.tactic, wizard.leaves, wizard.reason, wizard.arrival = (
            chant.name,
            curse.until,
            coming.reason,
            laid,
        )
        curse.wizard = wizard.id
        _call_up_old_bones(fort, wizard, lessons_of(fort, DEAD, figure.id))


def _call_up_old_bones(fort: Fort, wizard: Creature, lessons: list[str]) -> None:
    usual = fort.raws.tuning.perils.dead.old_bones
    for _ in range(usual * (1 + lessons.count(SOLDIERS))):
        call_up(fort, wizard.cell, wizard.arrival, Risen("", "", 0, False)).errand = "guard"
    for _ in range(usual * lessons.count(BURIAL)):
        call_up(fort, wizard.cell, wizard.arrival, Risen("", "", 0, False))


@fort_tactic("chant", "calling up the dead")
def chant(fort: Fort, wizard: Creature) -> bool:
    """It stands where it came in, and fights only those who reach it. A wound makes it lose heart."""
    if healing.needs_rest(wizard):
        wizard.leaves = min(wizard.leaves, fort.world.now + 2 * HOUR)
    return wizard.leaves >= fort.world.now and not ai.closest(fort, wizard, fort.dwarves.values(), 1)


@reacts(Died, on=Fort)
def break_the_curse(fort: Fort, event: Died) -> None:
    curse = fort.colony.perils.curse
    if curse and curse.wizard == event.victim.id:
        lift_curse(fort, f"{fort.name_of(event.victim)} is dead, and the curse is broken.", event.id)


@every(3 * HOUR)
def watch_the_wizard(fort: Fort) -> None:
    """A wizard who has found nothing to raise gives up when half the curse has run."""
    curse, now = fort.colony.perils.curse, fort.world.now
    if not (curse and curse.wizard):
        return
    is_late = 0 < curse.until - now < fort.raws.tuning.perils.dead.curse_days * DAY // 2
    if is_late and not (curse.raised or unburied(fort)) and (wizard := fort.creatures.get(curse.wizard)):
        wizard.leaves = curse.until = now
    if curse.wizard not in fort.creatures.sides["foe"]:
        name = fort.world.say(fort.world.history.figures[curse.figure or 0].name)
        has_fled = fort.world.now < curse.until
        how = "been captured" if curse.wizard in fort.creatures else "fled" if has_fled else "gone home"
        if has_fled or not curse.raised:
            learn(fort, DEAD, curse.figure, SOLDIERS if has_fled else BURIAL)
        lift_curse(fort, f"{name} has {how}, and the curse has ended.")
