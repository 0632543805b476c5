"""The events of a petition: its raising, its answer and the consequences that several kinds share."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import MAJOR, Level
from zztpp.fortress.site.people import Person
from zztpp.fortress.site.scene import Scene

from .records import Petition


@dataclass
class CaseEvent(Event):
    """Something that has happened in the course of a petition."""

    level: ClassVar[Level] = "news"
    petition: Petition
    people: list[Person]
    text: str

    def announcement(self, scene: Scene) -> Announcement:
        here = (scene.creatures.get(number) for number in (self.petition.visitor, *self.petition.people))
        return Announcement(self.text, next((creature.cell for creature in here if creature), 0), self.level)


class Petitioned(CaseEvent):
    """Each kind of petition has a subclass."""

    level = "decision"
    weight = MAJOR


class PetitionAnswered(CaseEvent):
    pass


class PetitionUnanswered(CaseEvent):
    """The deadline has passed, and the default applies."""

    def announcement(self, scene: Scene) -> Announcement:
        return super().announcement(scene)._replace(advice="(No answer was given in time.)")


class PetitionLapsed(CaseEvent):
    pass


class GiftArrived(CaseEvent):
    topic = "trade"


class WordCame(CaseEvent):
    """News has come of what a decision led to elsewhere."""

    topic = "world"


class RevengePlotted(CaseEvent):
    topic = "threat"


class GratitudeShown(CaseEvent):
    pass


class ResentmentGrew(CaseEvent):
    pass


class MatterSettled(CaseEvent):
    """A decision has had a small consequence, and that is the end of it."""

    level = "detail"


class PromiseKept(CaseEvent):
    pass


class PromiseBroken(CaseEvent):
    pass


class Absconded(CaseEvent):
    """A dwarf has left without leave."""

    weight = MAJOR


class CameHome(CaseEvent):
    weight = MAJOR


def announce(fort: Fort, petition: Petition, event: type[CaseEvent], text: str) -> None:
    """Post the next event of a case. It cites the one before."""
    people = [fort.people[number] for number in petition.people]
    petition.latest = post(fort, event(petition, people, text, cause=petition.latest or petition.cause))
