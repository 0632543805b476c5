"""Snatchers: thieves who carry a child off to their own site, and then ask a ransom."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.petitions.absences import Errand
from zztpp.fortress.colony.petitions.outside.ransom import RANSOM, held_to_ransom
from zztpp.fortress.colony.petitions.records import Petition
from zztpp.fortress.colony.records import Reason
from zztpp.fortress.colony.society.relations import LOVED, is_grown, is_infant, those
from zztpp.fortress.colony.threats.table import threat
from zztpp.fortress.history import event_kinds
from zztpp.fortress.history.records import Site
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.creatures.lifecycle import introduce
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Announcement, Event, Feelings, post
from zztpp.fortress.site.log import MAJOR, TURNING_POINT
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .intruders import fort_tactic
from .thieves import SNATCH, SNATCHERS, break_in, get_away, is_spotted, plot_theft

CHILD_STOLEN = thought_kind("child stolen", "fears for the stolen child {}", -30, "the child's return")
CHILDREN_TRIED = 3


@dataclass
class ChildSeized(Event):
    topic, weight = "threat", MAJOR
    child: Creature

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{scene.name_of(self.child)} has cried out, and is being dragged away by something unseen!"
        return Announcement(text, self.child.cell, "alert", advice="Get a guard or a dog to the child.")


@dataclass
class ChildSaved(Event):
    topic, weight = "threat", MAJOR
    child: Creature

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(f"The snatcher has let go of {scene.name_of(self.child)}.", self.child.cell)


@dataclass
class ChildStolen(Event):
    topic, weight = "threat", TURNING_POINT
    child: Creature
    snatcher: Creature
    taken_to: Site
    kin: list[Creature]

    def announcement(self, scene: Scene) -> Announcement:
        who, where = introduce(scene, self.snatcher), scene.world.say(self.taken_to.name)
        return Announcement(f"{who} has carried the child {scene.name_of(self.child)} off to {where}.")

    def thoughts(self, scene: Scene) -> Feelings:
        for dwarf in self.kin:
            yield dwarf, CHILD_STOLEN(scene.name_of(self.child))

    def write_legend(self, scene: Scene) -> None:
        if scene.site and (snatcher := scene.figure_of(self.snatcher)):
            facts = {"other": self.child.figure, "note": scene.world.say(self.taken_to.name)}
            deed = scene.scribe.record(event_kinds.SNATCH, scene.site, snatcher, motive="wealth", **facts)
            for figure in filter(None, map(scene.figure_of, self.kin)):
                scene.scribe.add_grudge(figure, snatcher, deed)


def _children(fort: Fort) -> list[Creature]:
    """An infant is safe in its carer's arms."""
    young = filter(None, map(fort.dwarves.get, fort.colony.society.children))
    held = [child for one, child in fort.colony.perils.snatched.items() if one in fort.creatures.sides["foe"]]
    return [one for one in young if not (is_infant(fort, one) or is_grown(fort, one) or one.id in held)]


@threat(SNATCHERS)
def plot_snatching(fort: Fort) -> bool:
    if not _children(fort) or RANSOM.name not in fort.raws.petitions:
        return False
    return plot_theft(
        fort, SNATCHERS, "a child", Reason("for a child to hold to ransom", fort.colony.embarked)
    )


@fort_tactic(SNATCH, "sneaking after a child")
def snatch(fort: Fort, snatcher: Creature) -> bool:
    perils = fort.colony.perils
    child = fort.dwarves.get(perils.snatched.get(snatcher.id, 0))
    if snatcher.unseen and is_spotted(fort, snatcher):
        if child:
            del perils.snatched[snatcher.id]
            child.stunned = 0
            post(fort, ChildSaved(child, cause=snatcher.arrival))
    elif child:
        _drag(fort, snatcher, child)
    elif snatcher.leaves <= fort.world.now or perils.snatched.keys() & fort.creatures.sides["foe"].keys():
        get_away(fort, snatcher)  # One child is all that they came for.
    else:
        _creep_up(fort, snatcher)
    return True


def _creep_up(fort: Fort, snatcher: Creature) -> None:
    perils = fort.colony.perils
    children = sorted(_children(fort), key=lambda child: ai.apart(snatcher, child))[:CHILDREN_TRIED]
    if children and ai.apart(snatcher, child := children[0]) <= 1:
        perils.snatched = {snatcher.id: child.id}
        fort.jobs.interrupt(child, "seized by a snatcher")
        snatcher.arrival = post(fort, ChildSeized(child, cause=snatcher.arrival))
        for other in fort.creatures.sides["foe"].values():
            if other.tactic == SNATCH:
                other.leaves = fort.world.now
        _hold(fort, snatcher, child)
    elif not break_in(fort, snatcher, [child.cell for child in children]):
        near = ai.closest(fort, snatcher, children, ai.RAID_SIGHT)
        if not (near and fort.creatures.walk(snatcher, near.cell)):
            del perils.routes[snatcher.id]  # The child is behind another lock by now.


def _hold(fort: Fort, snatcher: Creature, child: Creature) -> None:
    """The child is helpless until just after the snatcher's next turn, and so is free if that never comes."""
    fort.creatures.move(child, snatcher.cell)
    child.path, child.stunned = [], max(snatcher.stunned, fort.world.now) + 3 * snatcher.cycle


def _drag(fort: Fort, snatcher: Creature, child: Creature) -> None:
    if snatcher.cell != snatcher.post:
        get_away(fort, snatcher)
        if snatcher.id in fort.creatures:
            _hold(fort, snatcher, child)
        return
    del fort.colony.perils.snatched[snatcher.id]
    carry_off(fort, snatcher, child)


def carry_off(fort: Fort, snatcher: Creature, child: Creature) -> None:
    """Take a child from the map to its captor's home, which then asks a ransom."""
    child.stunned, home = 0, fort.world.history.sites[snatcher.home or 0]
    if home.owner is None:
        return
    if snatcher.figure is None and home.population:  # Such a deed earns a name.
        figure = fort.scribe.promote_commoner(home)
        snatcher.figure, snatcher.name, figure.away = figure.id, figure.name, True
    stolen = ChildStolen(child, snatcher, home, those(fort, child, *LOVED), cause=snatcher.arrival)
    case = Petition(enemy=home.id, latest=post(fort, stolen))
    Errand([child], 0).apply(fort, case)
    if captive := fort.figure_of(child):
        captive.home = home.id
    held_to_ransom(child).apply(fort, case)
