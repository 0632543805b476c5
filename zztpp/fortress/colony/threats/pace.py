"""How hard a fortress is pressed: its difficulty, the pressure that it draws, and the peace after a death."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from msgspec import convert

from zztpp.fortress.calendar import DAY, YEAR
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.neighbours import WAR_GOODWILL
from zztpp.fortress.content.merging import standard_table
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.content.tuning.sieges import Difficulty
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.creatures.lifecycle import Died
from zztpp.fortress.site.events import Announcement, Event, post, reacts
from zztpp.fortress.site.scene import Scene

from .records import NORMAL

Draw = Callable[[Fort], int]
DRAWS: dict[str, Draw] = {}
"""What adds to the pressure, by the words that the player is shown."""


def draws_enemies(words: str) -> Callable[[Draw], Draw]:
    """Declare something that adds to the pressure. The rule returns how many warriors it draws."""

    def declare(draw: Draw) -> Draw:
        DRAWS[words] = draw
        return draw

    return declare


@draws_enemies("wealth")
def _wealth(fort: Fort) -> int:
    return fort.colony.wealth // fort.raws.tuning.wealth_a_raider


@draws_enemies("age")
def _age(fort: Fort) -> int:
    tuning = fort.raws.tuning.sieges
    return tuning.first_pressure + tuning.pressure_a_year * fort.age // YEAR


@draws_enemies("fame")
def _fame(fort: Fort) -> int:
    tuning = fort.raws.tuning.sieges
    return min(len(fort.colony.minds.artifacts) * tuning.pressure_an_artifact, tuning.most_from_fame)


@draws_enemies("grudges")
def _grudges(fort: Fort) -> int:
    history, ours = fort.world.history, {dwarf.figure for dwarf in fort.dwarves.values()}
    avengers = sum(one.death is None and not ours.isdisjoint(one.grudges) for one in history.figures)
    at_war = sum(group.ended is None and group.goodwill <= WAR_GOODWILL for group in history.groups)
    return min(avengers + at_war, fort.raws.tuning.sieges.most_from_grudges)


def pressure_parts(fort: Fort) -> dict[str, int]:
    return {words: draw(fort) for words, draw in sorted(DRAWS.items())}


def pressure(fort: Fort) -> int:
    """Return how many warriors the fortress draws: 2 to 4 at first, and at most the largest army."""
    tuning = fort.raws.tuning.sieges
    most = tuning.first_pressure + tuning.most_pressure_a_year * fort.age // YEAR
    drawn = min(sum(pressure_parts(fort).values()), most)
    return max(min(drawn * difficulty(fort).pressure // 100, tuning.largest_army), 1)


def difficulty(fort: Fort) -> Difficulty:
    """Return the fortress's difficulty. If a mod has done away with it, our own normal applies."""
    chosen = fort.raws.difficulties.get(fort.colony.threats.difficulty)
    return chosen or convert(standard_table("difficulties")[NORMAL], Difficulty)


def enemies_come(fort: Fort) -> bool:
    return difficulty(fort).enemies


@dataclass
class DifficultySet(Event):
    topic = "threat"
    name: str

    def announcement(self, scene: Scene) -> Announcement:
        about = scene.raws.difficulties[self.name].about
        return Announcement(f"The difficulty is now {self.name}. {about}", level="detail")


def difficulty_named(raws: Raws, name: str) -> str:
    """Return the name that the data files have for a level, given it in any letter case."""
    if name in raws.difficulties:
        return name
    for known in raws.difficulties:
        if known.lower() == name.lower():
            return known
    raise Refused(f"{name[:40]!r} is not a difficulty ({', '.join(raws.difficulties)})")


def set_difficulty(fort: Fort, name: str) -> None:
    if name != fort.colony.threats.difficulty:
        difficulty_named(fort.raws, name)
        fort.colony.threats.difficulty = name
        post(fort, DifficultySet(name))


def grant_peace(fort: Fort) -> None:
    """Let no new threat come for a while, since one has just killed."""
    threats = fort.colony.threats
    threats.peace_until = max(threats.peace_until, fort.world.now + difficulty(fort).peace_days * DAY)


def is_at_peace(fort: Fort) -> bool:
    threats = fort.colony.threats
    return fort.world.now < max(threats.peace_until, threats.grace_until)


@reacts(Died, on=Fort)
def mourn_in_peace(fort: Fort, event: Died) -> None:
    killer = event.killer
    if event.victim.settler and (not killer.settler if killer else event.slain_by):
        grant_peace(fort)
