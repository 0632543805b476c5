"""What a dwarf looks like. looks.toml has the features."""

from __future__ import annotations

from collections.abc import Sequence

from zztpp.fortress.content.raws import Raws
from zztpp.fortress.dice import Dice
from zztpp.fortress.prose import listed
from zztpp.fortress.site.people import Person, is_child
from zztpp.fortress.world import World


def draw_looks(
    raws: Raws, dice: Dice, person: Person, parents: Sequence[Person], race: str = ""
) -> dict[str, str]:
    """Unless a race is given, it is the fortress's."""
    looks = {}
    for name, feature in raws.looks.items():
        is_of_race = not feature.races or (race or raws.founders) in feature.races
        is_of_sex = feature.sex in ("any", "female" if person.female else "male")
        if is_of_race and is_of_sex and dice.chance(feature.chance / 100):
            inherited = [
                parent.looks[name] for parent in parents if feature.inherited and name in parent.looks
            ]
            looks[name] = dice.pick(inherited or feature.choices)
    return looks


def looks_in_words(world: World, person: Person) -> str:
    """Say it as it follows "She": "is lean and wiry, and has green eyes". It may be empty."""
    features, is_grown = world.raws.looks, not is_child(world, person)
    shown = {name: words for name, words in person.looks.items() if is_grown or not features[name].grown}
    clauses = []
    for verb, past_tense in (("is", "was"), ("has", "had")):
        if phrases := [words for name, words in shown.items() if features[name].verb == verb]:
            clauses.append(f"{verb if person.alive else past_tense} {listed(phrases)}")
    return ", and ".join(clauses)
