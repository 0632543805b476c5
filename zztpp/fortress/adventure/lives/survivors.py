"""Those who outlived the players' fortresses, and what they remember."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from zztpp.fortress.calendar import month_and_year
from zztpp.fortress.colony.abandonment import FortressEnded
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.society.relations import LOVED
from zztpp.fortress.history.records import Figure
from zztpp.fortress.legacy import Legacy
from zztpp.fortress.prose import counted, listed
from zztpp.fortress.retelling import first_person, gist
from zztpp.fortress.site.automatons.stands import STAND
from zztpp.fortress.site.events import reacts
from zztpp.fortress.site.log import LogEntry
from zztpp.fortress.site.people import Person, is_child, word_for
from zztpp.fortress.site.scene import PackedScene
from zztpp.fortress.story.annals import Annals, annals_of
from zztpp.fortress.story.relics import depth_in_words, is_written
from zztpp.fortress.story.tale import span_of_time, turning_points
from zztpp.fortress.world import World

MOST_MEMORIES, MOST_MOURNED = 3, 3
DANGERS = ("trap", STAND.name)
"""A survivor warns of the buildings whose names end in these."""


class Survivor(NamedTuple):
    person: Person
    figure: Figure
    annals: Annals


@reacts(FortressEnded, on=Fort)
def note_last_skills(fort: Fort, event: FortressEnded) -> None:
    for dwarf in event.survivors:
        fort.people[dwarf.id].skills = dwarf.skills()


def _everyone(world: World, legacy: Legacy) -> Iterator[Survivor]:
    """Yield those who left a fortress alive, from the latest fortress back."""
    for score in reversed(legacy.scores):
        if score.is_fortress and score.ended is not None:
            annals = annals_of(world, legacy, score, None, None)
            for person in annals.people.values():
                if person.alive and person.figure is not None:
                    yield Survivor(person, world.history.figures[person.figure], annals)


def survivor_of(world: World, legacy: Legacy, figure: Figure) -> Survivor | None:
    return next((one for one in _everyone(world, legacy) if one.figure is figure), None)


def free_to_set_out(world: World, legacy: Legacy) -> list[Survivor]:
    """List the grown survivors who live in a town, each with the last fortress that it lived in."""
    found: dict[int, Survivor] = {}
    for one in _everyone(world, legacy):
        home = world.history.sites[one.figure.home]
        is_free = one.figure.death is None and not one.figure.away and not home.facts.is_played
        if is_free and not is_child(world, one.person):
            found.setdefault(one.figure.id, one)
    return list(found.values())


def remembered(survivor: Survivor, most: int) -> list[LogEntry]:
    """Choose what mattered most of all that happened while a survivor was there."""
    annals, person = survivor.annals, survivor.person
    came = annals.log.get(person.arrival)
    since, until = came.moment if came else 0, person.left or annals.last_moment
    return turning_points(annals, (entry for entry in annals.news if since < entry.moment <= until), most)


def what_survivor_knows(world: World, legacy: Legacy, figure: Figure) -> list[str]:
    """Return what someone can say of the fortress that they lived in. It is empty if they lived in none."""
    if not (survivor := survivor_of(world, legacy, figure)):
        return []
    person, _, annals = survivor
    came = annals.log.get(person.arrival)
    until = person.left or annals.last_moment
    stay = span_of_time(until - (came.moment if came else annals.score.began))
    said = [f"I lived at {annals.name} for {stay}, and left it in {month_and_year(until)}."]
    losses = _losses(survivor)
    numbers = {*(entry.id for entry in remembered(survivor, MOST_MEMORIES)), *losses}
    last_month = ""
    for entry in filter(None, map(annals.log.get, sorted(numbers))):
        # Nobody recites who mourned, or says the same date twice running.
        month = month_and_year(entry.moment)
        told = f"{'Soon after' if month == last_month else f'In {month}'}, {gist(annals.retell(entry), 0)}"
        last_month = month
        if dear := losses.get(entry.id):
            name = annals.name_of(dear)
            told = told.replace(name, f"my {word_for(person.ties[dear.id], dear)} {name}", 1)
        said.append(first_person(told, annals.name_of(person), person.female, is_about_them=False))
    return [*said, *(_directions(world, annals.scene) if annals.scene else ())]


def _losses(survivor: Survivor) -> dict[int, Person]:
    """Return the dearest of those who died, by the id of the entry that tells of it."""
    annals = survivor.annals
    ties = sorted(survivor.person.ties.items(), key=lambda pair: -pair[1].warmth)
    dead = (annals.people[other] for other, tie in ties if tie.relation in LOVED)
    deaths = [(entry.id, one) for one in dead if not one.alive and (entry := annals.log.get(one.parting))]
    return dict(deaths[:MOST_MOURNED])


def _directions(world: World, ruin: PackedScene) -> Iterator[str]:
    """Say where the things worth fetching lie, and what guards them."""
    up = (ruin.ground.width + 2) * (ruin.ground.height + 2)

    def where(cell: int) -> str:
        return depth_in_words(ruin.entrance // up - cell // up)

    if journals := Counter(where(item.cell) for item in ruin.items if is_written(item) and item.cell):
        yield f"We kept our journals {journals.most_common(1)[0][0]}."
    for item in ruin.items:
        if item.name and item.cell:
            yield f"{world.say(item.name)} was left there, {where(item.cell)}."
    built = Counter(building.kind.split()[-1] for building in ruin.buildings if building.built)
    if dangers := [counted(built[word], word) for word in DANGERS if built[word]]:
        yield f"Tread carefully: we left {listed(dangers)} on guard."
