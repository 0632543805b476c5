"""A site as the host of one turn of one automaton's program."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from zztpp.fortress.site.buildings import signals
from zztpp.fortress.site.creatures.fighting import carried
from zztpp.fortress.site.creatures.shooting import BOLT, line_of_fire, loose_bolt
from zztpp.fortress.site.entities import Building, Creature
from zztpp.fortress.site.scene import Scene
from zztpp.oop.dialect import Dialect
from zztpp.oop.host import Budget, Host
from zztpp.oop.messages import GROUPS, Message
from zztpp.tiles.arithmetic import sign
from zztpp.tiles.directions import IDLE, SIDES, Direction

from . import senses, speech
from .records import LARGEST_NUMBER, Automaton
from .stands import stands


class AutomatonHost(Host[Automaton]):
    """The actor that is passed to it for moving, sensing and speaking is always the one whose turn it is."""

    def __init__(self, scene: Scene, dialect: Dialect, stand: Building, body: Creature) -> None:
        self.tuning = scene.raws.tuning.automatons
        super().__init__(dialect, Budget(self.tuning.steps_a_turn))
        self.scene, self.stand, self.body = scene, stand, body
        self.watcher = scene.automatons.watcher
        self.answers: dict[object, bool] = {}
        """What its senses have told it in this turn."""

    def rest(self, ticks: int) -> None:
        """End the turn, and take no other for a while."""
        automaton: Automaton = self.stand.state
        automaton.rests_until = max(automaton.rests_until, self.scene.world.now + ticks)
        self.budget.left = 0

    # Moving and acting

    def _way(self, actor: Automaton, dx: int, dy: int) -> int:
        """Return the cell that a step leads to, by a ramp if there is one, or 0 if it cannot be taken."""
        ground, body = self.scene.ground, self.body
        ahead = body.cell + dx * ground.height + dy
        ways = (cell for cell in ground.neighbours(body.cell) if (cell - ahead) % ground.up == 0)
        cell = next(ways, 0) if dx or dy else 0
        is_in_chain = len(actor.trail) < self.tuning.chain or cell in actor.trail
        return cell if cell and is_in_chain and self.scene.creatures.can_enter(body, cell) else 0

    def move(self, actor: Automaton, dx: int, dy: int) -> bool:
        if not (cell := self._way(actor, dx, dy)):
            return False
        if cell == self.stand.cell:
            actor.trail = []
        elif cell in actor.trail:
            del actor.trail[actor.trail.index(cell) :]
        elif (dx, dy) != self.home_direction(actor):  # It may have been pushed off its trail.
            actor.trail.append(self.body.cell)
        self.scene.creatures.move(self.body, cell)
        return True

    def walk(self, actor: Automaton, dx: int, dy: int) -> None:
        actor.step = dx, dy

    def shoot(self, actor: Automaton, dx: int, dy: int) -> None:
        """A shot toward the intruder is aimed, at any angle. Any other flies straight."""
        scene, body, ground = self.scene, self.body, self.scene.ground
        if not (bundle := carried(scene, body, BOLT)) or not (dx or dy):
            return
        target = self.intruder if (dx, dy) == self.seek_direction(actor) else None
        if target:
            cells = line_of_fire(scene, body.cell, target.cell)
        else:
            places = (
                (body.x + dx * far, body.y + dy * far, body.z) for far in range(1, self.tuning.sight + 1)
            )
            cells = [ground.cell(*place) for place in places if ground.inside(*place)]
        loose_bolt(scene, body, bundle, cells, target)
        self.rest(self.tuning.shot_ticks)

    def set_cycle(self, actor: Automaton, ticks: int) -> None:
        actor.cycle = ticks

    def set_glyph(self, actor: Automaton, glyph: int) -> None:
        actor.glyph = glyph

    # Sensing. It looks round at most once a turn, and only if its program asks.

    @cached_property
    def around(self) -> list[Creature]:
        return senses.intruders_around(self.scene, self.body)

    @cached_property
    def intruder(self) -> Creature | None:
        """The nearest intruder in sight, who takes the part of ZZT's player."""
        automaton: Automaton = self.stand.state
        seen = senses.nearest_in_sight(self.scene, self.body, self.around, automaton.intruder)
        automaton.intruder = seen.id if seen else 0
        return seen

    def walking_direction(self, actor: Automaton) -> Direction:
        return actor.step

    def is_blocked(self, actor: Automaton, dx: int, dy: int) -> bool:
        return not self._way(actor, dx, dy)

    def offset_to_player(self, actor: Automaton) -> tuple[int, int] | None:
        intruder, body = self.intruder, self.body
        return (intruder.x - body.x, intruder.y - body.y) if intruder else None

    def _toward(self, actor: Automaton, east: int, south: int) -> Direction:
        """Go along the longer side of an offset, unless only the shorter is open."""
        across, down = (sign(east), 0), (0, sign(south))
        longer, shorter = (across, down) if abs(east) >= abs(south) else (down, across)
        return shorter if not self._way(actor, *longer) and self._way(actor, *shorter) else longer

    def seek_direction(self, actor: Automaton) -> Direction:
        """With nobody in sight it is idle, so /seek waits and #shoot seek keeps its bolt."""
        offset = self.offset_to_player(actor)
        return self._toward(actor, *offset) if offset else IDLE

    def home_direction(self, actor: Automaton) -> Direction:
        """Return one step back along its chain."""
        x, y, _ = self.scene.ground.place_of(actor.trail[-1] if actor.trail else self.stand.cell)
        return self._toward(actor, x - self.body.x, y - self.body.y)

    def random_direction(self) -> Direction:
        return SIDES[self.roll(len(SIDES))]

    def roll(self, sides: int) -> int:
        return self.scene.dice.between(0, sides - 1)

    # Counters and flags

    def add_to_counter(self, counter: str, amount: int) -> bool:
        automaton: Automaton = self.stand.state
        if fits := 0 <= automaton.count + amount <= LARGEST_NUMBER:
            automaton.count += amount
        return fits

    def flags(self) -> list[str]:
        return self.scene.automatons.flags

    def set_flag(self, flag: str) -> None:
        flags = self.flags()
        if flag and flag not in flags:
            if len(flags) < self.tuning.most_flags:
                flags.append(flag)
            else:
                self.note(f"There was no room for the flag {flag}, as {len(flags)} were set")

    def clear_flag(self, flag: str) -> None:
        if flag in self.flags():
            self.flags().remove(flag)

    # Speaking

    def say(self, actor: Automaton, lines: list[str]) -> None:
        speech.speak(self.scene, self.stand, self.body, lines)

    def report_error(self, actor: Automaton, text: str) -> None:
        self.note(text)

    def note(self, text: str) -> None:
        speech.report_fault(self.scene, self.stand, text)

    # Messages

    @cached_property
    def _working(self) -> list[Building]:
        return [stand for stand in stands(self.scene) if stand.state.body]

    def actors(self) -> list[Automaton]:
        return [stand.state for stand in self._working]

    def is_locked(self, actor: Automaton) -> bool:
        return actor.locked or actor.stopped

    def set_locked(self, actor: Automaton, locked: bool) -> None:
        actor.locked = locked

    def receivers(self, sender: Automaton, target: str) -> Sequence[Automaton]:
        """An automaton answers to its own name, as well as to its program's."""
        if target in GROUPS:
            return super().receivers(sender, target)
        self.budget.left -= len(self._working) // 2
        names = ((stand.state, (stand.name.upper(), stand.state.program.name)) for stand in self._working)
        return [automaton for automaton, own_names in names if target and target in own_names]

    def go_to_label(self, actor: Automaton, label: str) -> bool:
        has_label = super().go_to_label(actor, label)
        if has_label and label and actor is not self.stand.state:
            actor.remember(label)
        return has_label

    def send(self, sender: Automaton, message: Message) -> bool:
        """A message also works the machines of that name. That takes time, so no loop can rattle a gate."""
        if message.target and message.target not in GROUPS:
            worked = 0
            for machine in signals.named(self.scene, message.target):
                self.budget.left -= 1
                setting = signals.setting_for(self.scene, machine, message.label)
                if setting is not None and setting != signals.is_on(self.scene, machine):
                    worked += signals.switch(self.scene, machine, setting)
            if worked:
                self.rest(worked * self.tuning.switch_ticks)
        return super().send(sender, message)
