"""An automaton's stand: the building that holds its program, and to which its body is chained.

It is the stand that is planned, named, linked and taken down. The body is a creature, so that it can walk,
be shot at, and hold a corridor.
"""

from __future__ import annotations

from collections.abc import Sequence

from zztpp.fortress.content.tuning.automatons import LONGEST_PROGRAM
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.buildings.behaviours import described, operated, sited_whole
from zztpp.fortress.site.buildings.demolition import Demolished
from zztpp.fortress.site.buildings.kinds import BUILDINGS, building_kind
from zztpp.fortress.site.creatures.lifecycle import remove
from zztpp.fortress.site.entities import Building, Creature
from zztpp.fortress.site.events import reacts
from zztpp.fortress.site.scene import Scene

from .records import Automaton

STAND = BUILDINGS.declare("automaton", cycle=50, state=Automaton, one_at_a_time=True)
SPECIES = CLOCKWORK = "automaton"
"""The species of a body, and the name of its tactic."""


def stands(scene: Scene, plans_too: bool = False) -> list[Building]:
    """List the stands, oldest first."""
    if building_kind(scene.raws, STAND.name) is not STAND:  # A mod has taken the name.
        return []
    return scene.buildings.of_kind(STAND.name) if plans_too else scene.buildings.built(STAND.name)


def is_stand(scene: Scene, building: Building) -> bool:
    return building_kind(scene.raws, building.kind) is STAND


def body_of(scene: Scene, stand: Building) -> Creature | None:
    return scene.creatures.get(stand.state.body)


def stand_of(scene: Scene, creature: Creature) -> Building | None:
    """Return a creature's stand, if it is the body of an automaton."""
    return scene.buildings.get(creature.aim) if creature.tactic == CLOCKWORK else None


def name_of(stand: Building) -> str:
    """Return the name that the player gave it, or else the one on its program's first line, if any."""
    return stand.name or (stand.state.program.name or "").lower()


def called(stand: Building) -> str:
    """Return the words for it in a sentence: 'the automaton "sentry"'."""
    return f'the automaton "{name}"' if (name := name_of(stand)) else "the automaton"


def checked_program(text: bytes) -> bytes:
    """Return a program with the CR that its last line needs, or refuse one that is too long."""
    if text and not text.endswith(b"\r"):
        text += b"\r"
    if len(text) > LONGEST_PROGRAM:
        raise Refused(f"An automaton's program has {LONGEST_PROGRAM:,} bytes at most.")
    return text


def set_program(stand: Building, text: bytes) -> None:
    """Give an automaton, or the plan of one, a program. It starts from the top."""
    stand.state.source = checked_program(text)
    stand.state.restart()


def discard_body(scene: Scene, body: Creature) -> None:
    """Take a body off the map, and leave its bolts where it stood."""
    for item in scene.items.carried_by(body):
        scene.items.drop(body, item)
    remove(scene, body)


@sited_whole(STAND.id)
def limit_their_number(scene: Scene, cells: Sequence[int]) -> str:
    if SPECIES not in scene.raws.creatures:
        return "this world's data has no body for it"
    most = scene.raws.tuning.automatons.most
    return (
        f"a fortress can have only {most}" if len(stands(scene, plans_too=True)) + len(cells) > most else ""
    )


@described(STAND.id)
def describe_stand(scene: Scene, stand: Building) -> str:
    return f"stand of {called(stand)}" + (", which is broken" if stand.state.broken else "")


@operated(STAND.id)
def turn_the_key(scene: Scene, stand: Building, adventurer: Creature) -> str:
    """An adventurer who gets as far as the stand can stop the automaton without a fight."""
    automaton: Automaton = stand.state
    if not automaton.body:
        return "The automaton of this stand is broken."
    automaton.stopped = not automaton.stopped
    return f"You turn the key in the stand, and {called(stand)} {'stops' if automaton.stopped else 'starts'}."


@reacts(Demolished, on=Scene)
def take_body_with_stand(scene: Scene, event: Demolished) -> None:
    if is_stand(scene, event.building) and (body := body_of(scene, event.building)):
        discard_body(scene, body)
