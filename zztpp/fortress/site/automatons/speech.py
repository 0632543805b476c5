"""What automatons say, and the limits that keep a talkative program from flooding the log."""

from __future__ import annotations

from dataclasses import dataclass
from textwrap import shorten

from zztpp.fortress.calendar import DAY
from zztpp.fortress.site.entities import Building, Creature
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import ROUTINE
from zztpp.fortress.site.scene import Scene
from zztpp.tiles.cp437 import pictures

from .records import LONGEST_SAYING
from .stands import called

SHOUT, LINK = "$", "!"


@dataclass
class AutomatonSpoke(Event):
    topic, weight = "work", ROUTINE
    stand: Building
    body: Creature
    words: str
    is_news: bool

    def announcement(self, scene: Scene) -> Announcement:
        text = f'{called(self.stand)} {"shouts" if self.is_news else "says"}, "{self.words}"'
        return Announcement(text, self.body.cell, "news" if self.is_news else "detail")


@dataclass
class AutomatonJammed(Event):
    topic, weight = "work", ROUTINE
    stand: Building

    def announcement(self, scene: Scene) -> Announcement:
        text = f"{called(self.stand)} has a fault in its program: {self.stand.state.error}."
        return Announcement(text, self.stand.cell)

    def together(self, scene: Scene) -> str:
        return "{count} automatons have faults in their programs."


def spoken(line: str) -> str:
    """Return a line of text without the mark of a heading or a link. A link here leads nowhere."""
    return line.partition(";")[2] or line[1:] if line.startswith(LINK) else line.removeprefix(SHOUT)


def speak(scene: Scene, stand: Building, body: Creature, lines: list[str]) -> None:
    """Say one turn's text. The log gets the same words once a day, and only a few sayings a day in all."""
    shared, tuning, now = scene.automatons, scene.raws.tuning.automatons, scene.world.now
    words = pictures(" ".join(map(spoken, dict.fromkeys(lines))).replace("\0", " ")).strip()
    if len(words) > LONGEST_SAYING:
        words = shorten(words, LONGEST_SAYING, placeholder="...")
    if not words:
        return
    stand.state.said = words
    if shared.spoke_on != now // DAY:
        shared.spoke_on, shared.sayings = now // DAY, []
    if words in shared.sayings or len(shared.sayings) >= tuning.sayings_a_day:
        return
    if body.side == "foe" and not scene.creatures.crowd.near(body, (scene.intruders,), tuning.sight):
        return  # In a ruin, nobody is there to hear it.
    shared.sayings.append(words)
    is_news = now >= shared.next_shout and any(line.startswith(SHOUT) for line in lines)
    if is_news:
        shared.next_shout = now + tuning.days_between_shouts * DAY
    intruder = scene.creatures.get(stand.state.intruder)
    post(scene, AutomatonSpoke(stand, body, words, is_news, cause=intruder.arrival if intruder else None))


def report_fault(scene: Scene, stand: Building, text: str) -> None:
    """Tell of the first thing that goes wrong in a program. Messages may start it again and again."""
    if not stand.state.error:
        stand.state.error = text[0].lower() + text[1:].rstrip(".")
        post(scene, AutomatonJammed(stand))
