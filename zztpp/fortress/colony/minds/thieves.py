"""The thieves that an artifact draws, and what follows when one is stolen, sold or destroyed."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from zztpp.fortress.calendar import DAY, MONTH, YEAR
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.neighbours import FEWEST_LEFT_AT_HOME
from zztpp.fortress.colony.schedule import DAWN, HOUR, every
from zztpp.fortress.colony.threats.armies import send_army
from zztpp.fortress.colony.threats.enemies import hostile_sites
from zztpp.fortress.history import event_kinds
from zztpp.fortress.history.records import Figure, Site
from zztpp.fortress.site.creatures.ai import Stolen
from zztpp.fortress.site.events import Announcement, Event, Feelings, post, reacts
from zztpp.fortress.site.log import MAJOR, TURNING_POINT
from zztpp.fortress.site.people import Person
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .artifacts import legend_of_making, name_of_artifact, place_of
from .records import Artifact

LOST_AN_ARTIFACT = thought_kind("lost an artifact", "grieves for the artifact {}", -60, "time, and comforts")
ARTIFACT_SOLD = thought_kind("artifact sold", "resents the sale of {}", -30, "time, and comforts")
ARTIFACT_SAVED = thought_kind("artifact saved", "is glad to have {} back", 20)


@dataclass
class ArtifactCoveted(Event):
    topic = "threat"
    treasure: int
    thief: Figure
    home: Site
    lies_at: int
    """It is 0 if the artifact is carried or built into place."""

    def announcement(self, scene: Scene) -> Announcement:
        say, artifact = scene.world.say, name_of_artifact(scene, self.treasure)
        thief = f"the {self.thief.race} {say(self.thief.name)}"
        text = f"Word of {artifact} has reached {say(self.home.name)}, and {thief} has set out to steal it."
        if self.lies_at:
            advice = "Thieves pick locks, so keep a dog or a guard on the way to it."
            return Announcement(text, self.lies_at, "alert", advice=advice)
        return Announcement(f"{text} It is out of reach for now, but other goods are not.")


@dataclass
class ArtifactSaved(Event):
    topic, weight = "threat", MAJOR
    treasure: int
    maker: Person
    cell: int

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(f"{name_of_artifact(scene, self.treasure)} has been won back.", self.cell)

    def thoughts(self, scene: Scene) -> Feelings:
        if maker := scene.creatures.get(self.maker.id):
            yield maker, ARTIFACT_SAVED(name_of_artifact(scene, self.treasure))


@dataclass
class ArtifactLost(Event):
    topic, weight = "threat", TURNING_POINT
    treasure: int
    maker: Person
    thief: Figure | None
    taken_to: Site | None
    """With a site and no thief, it was sold. With neither, it was destroyed."""

    def announcement(self, scene: Scene) -> Announcement:
        say, artifact = scene.world.say, name_of_artifact(scene, self.treasure)
        text = f"{artifact} has been destroyed."
        if self.taken_to:
            taker = f"The {self.thief.race} {say(self.thief.name)}" if self.thief else "The caravan"
            text = f"{taker} has carried {artifact} off to {say(self.taken_to.name)}."
        if self.maker.id in scene.creatures:
            made_it = scene.world.history.treasures[self.treasure].maker == self.maker.figure
            text += f" {scene.name_of(self.maker)}, who {'made' if made_it else 'kept'} it, grieves."
        return Announcement(text)

    def thoughts(self, scene: Scene) -> Feelings:
        if maker := scene.creatures.get(self.maker.id):
            grief = ARTIFACT_SOLD if self.taken_to and not self.thief else LOST_AN_ARTIFACT
            yield maker, grief(name_of_artifact(scene, self.treasure))

    def write_legend(self, scene: Scene) -> None:
        if not (scene.site and self.taken_to):
            return
        facts: dict[str, Any] = {
            "treasure": self.treasure,
            "cause": legend_of_making(scene, self.treasure),
            "note": scene.world.say(self.taken_to.name),
        }
        if not self.thief:
            scene.scribe.record(event_kinds.SELL, scene.site, group=self.taken_to.owner, **facts)
            return
        theft = scene.scribe.record(event_kinds.BURGLE, scene.site, self.thief, motive="wealth", **facts)
        if self.maker.figure is not None:
            scene.scribe.add_grudge(scene.world.history.figures[self.maker.figure], self.thief, theft)


@every(MONTH)
def draw_thieves(fort: Fort) -> None:
    """An artifact draws a thief once a year at most. One who cannot get at it takes something else."""
    now = fort.world.now
    coveted = [artifact for artifact in fort.colony.minds.artifacts if artifact.next_thief <= now]
    if not coveted or not fort.dice.chance(fort.raws.tuning.artifact_thieves / 100):
        return
    if home := next((site for site in hostile_sites(fort) if site.population > FEWEST_LEFT_AT_HOME), None):
        artifact, thief = fort.dice.pick(coveted), fort.scribe.promote_commoner(home)
        artifact.next_thief = now + YEAR
        item = fort.items.get(artifact.item)
        lies_at = item.cell if item else 0
        plan = post(fort, ArtifactCoveted(artifact.treasure, thief, home, lies_at, cause=artifact.making))
        send_army(fort, home, thief, 0, "steal", cause=plan)


@reacts(Stolen, on=Fort)
def note_the_thief(fort: Fort, event: Stolen) -> None:
    """One who lays hands on an artifact earns a name in history."""
    thief = event.thief
    for artifact in fort.colony.minds.artifacts:
        if artifact.item == event.prize.id:
            home = None if thief.home is None else fort.world.history.sites[thief.home]
            if thief.figure is None and home and home.population and home.owner is not None:
                figure = fort.scribe.promote_commoner(home)
                thief.figure, thief.name, figure.away = figure.id, figure.name, True
            artifact.thief, artifact.theft = thief.figure, event.id


@every(DAY, at=DAWN + 11 * HOUR)
def count_artifacts(fort: Fort) -> None:
    for artifact in list(fort.colony.minds.artifacts):
        if not (cell := place_of(fort, artifact)):
            _lose(fort, artifact)
        elif artifact.theft and not _is_in_foes_hands(fort, artifact):
            post(
                fort,
                ArtifactSaved(artifact.treasure, fort.people[artifact.maker], cell, cause=artifact.theft),
            )
            artifact.thief = artifact.theft = None


def _is_in_foes_hands(fort: Fort, artifact: Artifact) -> bool:
    return any(artifact.item in foe.carried for foe in fort.creatures.sides["foe"].values())


def _lose(fort: Fort, artifact: Artifact) -> None:
    history = fort.world.history
    treasure = history.treasures[artifact.treasure]
    if treasure.site == fort.site_id:  # It went with the building that it was part of.
        treasure.site = None
    taken_to = None if treasure.site is None else history.sites[treasure.site]
    thief = None if artifact.thief is None else history.figures[artifact.thief]
    fort.colony.minds.artifacts.remove(artifact)
    maker, cause = fort.people[artifact.maker], artifact.theft or artifact.making
    post(fort, ArtifactLost(artifact.treasure, maker, thief, taken_to, cause=cause))
