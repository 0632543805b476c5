import pytest

from tests.fortress.kit import RAWS, drawn
from zztpp.fortress import bodies
from zztpp.fortress.bodies import State
from zztpp.fortress.site.creatures.fighting import Blow, hurt

LIMBS = ("arm", "hand", "leg", "foot", "wing")


@pytest.mark.parametrize("plan", RAWS.bodies)
def test_only_limbs_are_said_to_break(plan):
    parts = bodies.grow(RAWS.bodies[plan])
    for part in parts:
        part.state = State.BROKEN
    for part, wound in zip(parts, bodies.wounds(parts), strict=True):
        assert ("broken" in wound) == part.name.endswith(LIMBS), wound


def told(name, harm, force):
    """The sentences of many such blows, each on an unhurt dwarf."""
    fort = drawn("D..")
    cell = next(iter(fort.dwarves.values())).cell
    for _ in range(12):
        victim = fort.creatures.spawn("dwarf", "guest", cell)
        at = [part.name for part in victim.parts].index(name)
        hurt(fort, "a goblin", victim, Blow("a weapon", harm, force), at)
    return " ".join(entry.text for entry in fort.log.entries)


@pytest.mark.parametrize(
    ("name", "harm", "force", "right", "wrong"),
    [
        ("belly", "blunt", 60, "battering it", "breaking"),
        ("left eye", "blunt", 60, "battering it", "breaking"),
        ("left arm", "blunt", 60, "breaking it", "battering"),
        ("left eye", "edge", 400, "putting it out", "severing"),
        ("left leg", "point", 50, "piercing it", "cutting"),
        ("head", "blunt", 400, "crushing the brain", "tearing"),
        ("head", "point", 400, "piercing the brain", "tearing"),
    ],
)
def test_the_words_for_a_wound_suit_the_harm_and_the_part(name, harm, force, right, wrong):
    text = told(name, harm, force)
    assert right in text and wrong not in text
