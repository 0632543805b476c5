"""A running game: the ways to start it, `step`, and snapshots."""

from __future__ import annotations

from collections.abc import Callable

from zztpp.formats import World, layout_of
from zztpp.formats.records import Header
from zztpp.tiles import BatchedGenerator
from zztpp.zzt.classic.ruleset import CLASSIC
from zztpp.zzt.engine.loop import next_moment, run_pass
from zztpp.zzt.rulesets import ruleset_of
from zztpp.zzt.state.clock import BEAT_SECONDS, BEATS_PER_TICK, FLAT_OUT
from zztpp.zzt.state.events import Event, Signal
from zztpp.zzt.state.game_state import TITLE_BOARD, GameState
from zztpp.zzt.state.keyboard import NO_KEY
from zztpp.zzt.state.moments import Waiting
from zztpp.zzt.state.ruleset import Ruleset

from .state.snapshots import Snapshot, put_back, take_snapshot


class Game(GameState):
    """Start it with one of `show_title`, `start`, `restore`, `switch_to` or `resume`, then call `step`.

    It plays each world by the rules of that world's game. When those change, so do `board` and `screen`.
    """

    def __init__(
        self,
        seed: int = 0,
        read_document: Callable[[str], bytes] = lambda _name: b"",
        ruleset: Ruleset = CLASSIC,
    ) -> None:
        super().__init__(ruleset, BatchedGenerator(seed), read_document)
        self._waiting: Waiting | None = None

    def _take_rules_of(self, world: World) -> None:
        if layout_of(world) is not self.ruleset.layout:
            self.change_ruleset(ruleset_of(world))

    def show_title(self, world: World) -> None:
        """Start as when the world is named on the command line. P will load it afresh."""
        self._take_rules_of(world)
        self.fresh_world = world
        self.load(world, TITLE_BOARD)
        self.world.saved_game = 1
        self._begin(self.ruleset.session.show_title(self))

    def switch_to(self, world: World) -> None:
        """Start as after W. The title board runs, and play goes on from what it has done."""
        self._take_rules_of(world)
        self.fresh_world = world
        self.load(world)
        self.ruleset.session.introduce(self)
        self._begin_pass()

    def start(self, world: World, paused: bool = True) -> None:
        """Start play at once, as after ZZT's P. In the original, play always starts paused."""
        self._take_rules_of(world)
        self.fresh_world = world
        self.world, self.debug = Header(saved_game=1), False
        self.ruleset.session.start_play(self)
        self.paused = paused
        self._begin_pass()

    def restore(self, save: World) -> None:
        """Start as after R."""
        self._take_rules_of(save)
        self.load(save)
        self.ruleset.session.continue_save(self)
        self._begin_pass()

    def abandon(self) -> None:
        """Go back to the title screen from wherever the game is, even if no player is left to hear Q."""
        self.events += [Signal.SILENCE, Signal.PLAY_ENDED]
        self._begin(self.ruleset.session.show_title(self))

    def step(self, key: str = NO_KEY) -> list[Event]:
        """Answer the waiting read of input with a key, run to the next read, and return what happened."""
        self.input.read(key)
        self.budget.refill()
        waiting = self._waiting = self._waiting or run_pass(self)
        moment = next(waiting, None)
        if moment is None:
            self._begin_pass()
        else:
            self.at = moment
        if self.budget.left <= 0:
            self.note("This board does more in one tick than ZZT could get through; the rest is skipped.")
        events, self.events = self.events, []
        return events

    def take_events(self) -> list[Event]:
        """Return what has happened outside a step, as when the game was started."""
        events, self.events = self.events, []
        return events

    def _begin(self, menu: Waiting | None) -> None:
        """Wait at the menu, if there is one, and otherwise for the loop's first pass."""
        if menu:
            self._waiting, self.window, self.at = menu, None, next(menu)
        else:
            self._begin_pass()

    def _begin_pass(self) -> None:
        self._waiting = self.window = None
        self.nested_edge_crossings = 0
        self.at = next_moment(self)

    @property
    def tick_seconds(self) -> float:
        """On a PC, this much time passes from this tick to the next."""
        return (BEATS_PER_TICK[self.speed] if self.interval else FLAT_OUT) * BEAT_SECONDS

    @property
    def can_snapshot(self) -> bool:
        """The game has started and is between ticks, rather than in a window or a prompt."""
        return self._waiting is None and hasattr(self, "at")

    def snapshot(self) -> Snapshot:
        """Freeze the game as it is now, to `resume` from. Raise RuntimeError unless `can_snapshot`."""
        if not self.can_snapshot:
            raise RuntimeError("a snapshot can be taken only between the ticks of a started game")
        return take_snapshot(self)

    def resume(self, snapshot: Snapshot) -> None:
        """Go on exactly as the snapshot's game would. The high scores and help files stay this game's."""
        put_back(self, snapshot)
        self._waiting = self.window = None
        self.nested_edge_crossings = 0
        self.events = []
