"""Programs run on a host that is no ZZT board: carts on a line of track, with gates and an intruder."""

import subprocess
import sys
from dataclasses import dataclass

from tests.scenes import program, scene
from zztpp.oop.breakpoints import Breakpoints, Line, Trace, step_until
from zztpp.oop.commands import STANDARD, without_arguments, without_effect
from zztpp.oop.host import HALTED, Budget, Host
from zztpp.oop.interpreter import take_turn
from zztpp.oop.outline import read_line
from zztpp.oop.program import Program
from zztpp.oop.run import NEXT_LINE
from zztpp.tiles import Generator
from zztpp.tiles.arithmetic import sign
from zztpp.tiles.directions import IDLE, SIDES


def ring_bell(run):
    run.host.log.append(f"bell at {run.actor.x}")
    return NEXT_LINE


RAILWAY = STANDARD.extended(
    commands={"RING": without_arguments(ring_bell), "PUT": without_effect("a cart cannot make things")},
    conditions={"HOME": lambda _parser: lambda run: run.actor.x == 0},
    directions={"HOMEWARD": lambda run: (-sign(run.actor.x), 0)},
    counters={"BOLTS": "bolts"},
)


@dataclass(eq=False)
class Cart:
    index: int
    program: Program
    position: int = 0
    x: int = 0
    step: tuple = IDLE
    cycle: int = 1
    glyph: int = 0
    locked: bool = False


class Railway(Host):
    def __init__(self, *texts, intruder=None, budget=1000):
        super().__init__(RAILWAY, Budget(budget))
        self.carts = [Cart(index, Program(program(text))) for index, text in enumerate(texts)]
        self.intruder, self.shut_gates, self.random = intruder, {"GATE": 3}, Generator()
        self.bolts, self.set_flags, self.log = 0, set(), []

    def tick(self, ticks=1):
        for _ in range(ticks):
            self.budget.refill()
            for cart in self.carts:
                take_turn(self, cart)

    def send(self, sender, message):
        if message.label == "OPEN":
            self.shut_gates.pop(message.target, None)
        return super().send(sender, message)

    def move(self, actor, dx, dy):
        if self.is_blocked(actor, dx, dy):
            return False
        actor.x += dx
        return True

    def walk(self, actor, dx, dy):
        actor.step = dx, dy

    def shoot(self, actor, dx, dy):
        self.log.append(f"shot {dx}")

    def set_cycle(self, actor, ticks):
        actor.cycle = ticks

    def set_glyph(self, actor, glyph):
        actor.glyph = glyph

    def walking_direction(self, actor):
        return actor.step

    def is_blocked(self, actor, dx, dy):
        return dy != 0 or actor.x + dx in self.shut_gates.values()

    def offset_to_player(self, actor):
        return None if self.intruder is None else (self.intruder - actor.x, 0)

    def seek_direction(self, actor):
        return IDLE if self.intruder is None else (sign(self.intruder - actor.x), 0)

    def random_direction(self):
        return SIDES[self.roll(4)]

    def roll(self, sides):
        return self.random.roll(sides)

    def add_to_counter(self, counter, amount):
        if self.bolts + amount < 0:
            return False
        self.bolts += amount
        return True

    def flags(self):
        return self.set_flags

    def set_flag(self, flag):
        self.set_flags.add(flag)

    def clear_flag(self, flag):
        self.set_flags.discard(flag)

    def say(self, actor, lines):
        self.log += lines

    def report_error(self, actor, text):
        self.log.append(f"error: {text}")

    def note(self, text):
        self.log.append(text)

    def actors(self):
        return self.carts

    def is_locked(self, actor):
        return actor.locked

    def set_locked(self, actor, locked):
        actor.locked = locked


def test_the_language_loads_nothing_of_zzt():
    code = "import sys, zztpp.oop.interpreter, zztpp.oop.breakpoints, zztpp.oop.outline; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "zztpp.oop.host" in loaded
    assert "zztpp.zzt" not in loaded and "zztpp.formats" not in loaded


def test_a_cart_waits_at_a_gate_until_another_opens_it_by_name():
    railway = Railway("/e/e/e/e\nThrough!\n#end", "/i/i/i/i/i\n#gate:open\n#end")
    railway.tick(5)
    assert railway.carts[0].x == 2
    railway.tick(4)
    assert (railway.carts[0].x, railway.log) == (4, ["Through!"])


def test_whoever_the_host_names_takes_the_players_part():
    sentry = (
        "#give bolts 2\n:watch\n#if contact fire\n/seek\n#watch\n:fire\n#take bolts 1 end\n#shoot seek\n#fire"
    )
    hunting, alone = Railway(sentry, intruder=-3), Railway(sentry)
    hunting.tick(8)
    alone.tick(8)
    assert (hunting.carts[0].x, hunting.log, hunting.carts[0].position) == (-2, ["shot -1"] * 2, HALTED)
    assert (alone.carts[0].x, alone.log) == (0, [])


def test_messages_locks_zaps_and_flags_work_between_carts():
    listener = "@cart\n{}#end\n:wake\n#zap wake\n#set first\n#end\n:wake\n#set second\n#char 7\n#end"
    railway = Railway(listener.format(""), listener.format("#lock\n"), "#cart:wake\n/i\n#cart:wake\n#end")
    railway.tick(3)
    assert (railway.set_flags, [cart.glyph for cart in railway.carts]) == ({"FIRST", "SECOND"}, [7, 0, 0])


def test_a_host_adds_commands_conditions_and_directions():
    railway = Railway("/e/e\n:back\n#ring\n#if home end\n/homeward\n#back")
    railway.tick(6)
    assert railway.log == ["bell at 2", "bell at 1", "bell at 0"]


def test_a_command_without_effect_is_skipped_and_tools_say_why():
    railway = Railway("#put e gem\n#ring\n#die")
    railway.tick()
    assert railway.log == ["bell at 0", "error: Bad command DIE"]
    assert read_line(b"#put e gem\r", RAILWAY).complaints == (("a cart cannot make things", False),)


def test_one_text_means_what_each_host_says_it_means():
    text = "#ring\n#end"
    railway, game = Railway(text), scene("a", a=text)
    railway.tick()
    game.wait()
    assert (railway.log, game.message) == (["bell at 0"], "ERR: Bad command RING")


def test_the_budget_bounds_a_tick_and_the_program_goes_on_in_the_next():
    railway = Railway("word\n" * 25 + "#end", "#ring\n#end", budget=10)
    railway.tick()
    assert railway.log == ["word"] * 10
    railway.tick(2)
    assert railway.log == ["word"] * 25 + ["bell at 0"]


def test_breakpoints_stop_on_a_line_a_label_and_a_flag():
    text = "#ring\n#next\n:next\n#set alarm\n#ring\n#end"
    railway = Railway(text)
    line = Line.at(railway, program(text), program(text).rindex(b"#ring"))
    trace = Trace(railway, Breakpoints({line}, {"NEXT"}, {"ALARM"}))
    railway.watcher = trace.see
    railway.tick()
    trace.finish()
    assert trace.stops == {2: "Label NEXT", 3: "This sets ALARM", 4: "Breakpoint"}

    again = Railway(text)
    step_until(again, again.tick, 4)
    assert (again.log, again.set_flags) == (["bell at 0"], {"ALARM"})
