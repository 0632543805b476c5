"""An automaton's turn, the messages that the site sends it, and how it gets its body."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.site.buildings.behaviours import switched, ticks
from zztpp.fortress.site.buildings.signals import Signalled
from zztpp.fortress.site.creatures.tactics import tactic
from zztpp.fortress.site.entities import Building, Creature, Side
from zztpp.fortress.site.events import Announcement, Event, post, reacts
from zztpp.fortress.site.log import ROUTINE
from zztpp.fortress.site.scene import Scene
from zztpp.oop.interpreter import take_turn
from zztpp.tiles.directions import IDLE

from .host import AutomatonHost
from .language import DIALECT, FOE, FRIEND, OFF, ON, THUD
from .records import LONGEST_INBOX, Automaton
from .stands import CLOCKWORK, SPECIES, STAND, body_of, called, is_stand


@dataclass
class AutomatonBuilt(Event):
    topic, weight = "work", ROUTINE
    stand: Building

    def announcement(self, scene: Scene) -> Announcement:
        if self.stand.state.source:
            return Announcement(f"{called(self.stand)} has been wound up.", self.stand.cell)
        return Announcement("An automaton has been built.", self.stand.cell, advice="I gives it a program.")

    def together(self, scene: Scene) -> str:
        return "{count} automatons have been built."


def _side(scene: Scene) -> Side:
    """It serves whichever dwarves live here. Without them, it guards the ruin."""
    return "tame" if scene.intruders == "foe" else "foe"


def give_body(scene: Scene, stand: Building) -> Creature:
    """Put a whole body on a stand, and start its program."""
    automaton: Automaton = stand.state
    body = scene.creatures.spawn(SPECIES, _side(scene), stand.cell, tactic=CLOCKWORK, aim=stand.id)
    automaton.index, automaton.body = stand.id, body.id
    automaton.broken, automaton.damage, automaton.trail = False, 0, []
    automaton.restart()
    return body


@ticks(STAND.id)
def mind_the_body(scene: Scene, stand: Building) -> None:
    """A new stand gets its body. One whose body has been carried off counts as broken."""
    automaton: Automaton = stand.state
    if automaton.body and not body_of(scene, stand):
        automaton.body, automaton.broken = 0, True
    elif not (automaton.body or automaton.broken) and SPECIES in scene.raws.creatures:
        give_body(scene, stand)
        post(scene, AutomatonBuilt(stand))


@tactic(CLOCKWORK, "running its program")
def run_program(scene: Scene, body: Creature) -> bool:
    """As a ZZT object does, it runs its program for a turn, and then walks."""
    stand, now = scene.buildings[body.aim], scene.world.now
    automaton: Automaton = stand.state
    body.attacker = 0
    if body.side != _side(scene):
        scene.creatures.change_side(body, _side(scene))
    if automaton.stopped or now < automaton.rests_until:
        return True
    host = AutomatonHost(scene, DIALECT, stand, body)
    if automaton.inbox:
        host.go_to_label(automaton, automaton.inbox.pop(0))
    take_turn(host, automaton)
    if body.id not in scene.creatures:  # It has worked a machine that was the end of it.
        return True
    if automaton.step != IDLE and not host.move(automaton, *automaton.step):
        tell(automaton, THUD)
    if automaton.cycle > 1:
        host.rest(automaton.cycle * body.cycle)
    return True


def tell(automaton: Automaton, *labels: str) -> None:
    """Send an automaton to the first of these labels that it has, unless it is locked.

    Such messages wait their turn, so that a plate that is stepped on and off in a moment is not missed.
    """
    label = next((label for label in labels if automaton.program.find_label(label) is not None), None)
    if label and automaton.body and not (automaton.locked or automaton.stopped):
        automaton.remember(label)
        automaton.inbox = [*(old for old in automaton.inbox if old != label), label][-LONGEST_INBOX:]


@switched(STAND.id)
def allow_links(scene: Scene, stand: Building, on: bool) -> None:
    """A kind needs this rule to be linked. `pass_on_signal` does the work, as it knows what has signalled."""


@reacts(Signalled, on=Scene)
def pass_on_signal(scene: Scene, event: Signalled) -> None:
    """The most exact label wins: the sender's name with _on or _off, then foe or friend, then on or off."""
    setting = ON if event.on else OFF
    for linked in map(scene.buildings.get, event.building.state.links):
        if linked and is_stand(scene, linked) and (body := body_of(scene, linked)):
            labels = [f"{event.building.name.upper()}_{setting}"] if event.building.name else []
            if event.on and event.by:
                labels.append(FOE if scene.creatures.are_enemies(body, event.by) else FRIEND)
            tell(linked.state, *labels, setting)
