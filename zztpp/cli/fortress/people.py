"""`zztpp fortress people`: everyone who has lived in a world's fortress."""

from __future__ import annotations

import argparse
import json

from zztpp.fortress.colony.people.wish_table import wish_words
from zztpp.fortress.site.people import Person, age_of, full_name
from zztpp.fortress.world import World
from zztpp.storage.files import FileProblem, printable
from zztpp.storage.fortress.reading import read_contents

HEADINGS = ("Id", "Name", "Age", "State", "Traits", "Wish")


def list_people(arguments: argparse.Namespace) -> None:
    """List those of the fortress in play, or else of the latest ruin, with any who were there before it."""
    contents = read_contents(arguments.world)
    world = contents.world
    scene = contents.scene if contents.colony else next(reversed(contents.legacy.ruins.values()), None)
    if not scene:
        raise FileProblem(arguments.world, "it has no fortress, standing or fallen")
    earlier = [person for score in contents.legacy.fortress_scores(scene.site) for person in score.people]
    people = [*earlier, *scene.people]
    if arguments.json:
        print(json.dumps([_as_json(world, person) for person in people], indent=1))
    else:
        _print_table(world, people, {creature.id for creature in scene.creatures})


def _wish_of(world: World, person: Person) -> str | None:
    return wish_words(world, person.wish) if person.wish and person.alive else None


def _as_json(world: World, person: Person) -> dict[str, object]:
    return {
        "id": person.id,
        "name": full_name(world, person),
        "alive": person.alive,
        "traits": person.traits,
        "wish": _wish_of(world, person),
        "relations": [
            {"id": other, "kind": tie.relation} for other, tie in person.ties.items() if tie.relation
        ],
    }


def _print_table(world: World, people: list[Person], here: set[int]) -> None:
    rows = [HEADINGS]
    for person in people:
        state = "here" if person.id in here else "left" if person.alive else "dead"
        name, traits = full_name(world, person), ", ".join(person.traits)
        rows.append(
            (str(person.id), name, str(age_of(world, person)), state, traits, _wish_of(world, person) or "")
        )
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print(
            printable("  ".join(text.ljust(width) for text, width in zip(row, widths, strict=True)).rstrip())
        )
