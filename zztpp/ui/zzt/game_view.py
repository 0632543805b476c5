"""A game on the screen: its pace, keys, sounds and effects."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from math import inf

from zztpp.storage.settings import BLINKING, FOOTSTEPS, MOUSE_STEERING
from zztpp.storage.sources import Source
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import PROBLEM_COLOUR, Mouse, View
from zztpp.ui.toolkit.dialogs import Question
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.zzt.display.drawing import BLANK, appearance
from zztpp.zzt.game import Game
from zztpp.zzt.sound.music import Sound
from zztpp.zzt.state.clock import BEAT_SECONDS
from zztpp.zzt.state.events import Event, Notice, Signal, WindowClosed, WindowOpened, Wipe
from zztpp.zzt.state.keyboard import NO_KEY
from zztpp.zzt.state.kinds import Kind
from zztpp.zzt.state.moments import Moment

from .controls import Controls
from .pc_speaker import speaker_of
from .screen import short_terminal
from .screen.badges import draw_badge, draw_settings_button, places_in, settings_button
from .screen.effects import Frame, frames
from .settings.mouse_steering import MouseSteering, cell_pointed_at

TURBO_KEYS = {"tab", "f9"}
TURBO = 8
"""How many times faster the game runs while a turbo key is held."""
PAUSE_BLINK_SECONDS = 5 * BEAT_SECONDS
MOST_CATCHING_UP = 0.02
"""A tick that is more seconds late than this is not made up for, as in the original."""
MOST_STEPS_A_FRAME = 8
SECONDS_TO_GET_READY = 0.5
"""The game stands still for this long after a rewind, and when its window has the focus again."""
QUITTING = ("q", "Q", "escape")


class GameView(View):
    """Runs a game in real time. A key that is not in its key map is the game's own."""

    keymap: Keymap[GameView] = Keymap()
    keymap.add("ctrl+q", "End the game", lambda view: view.offer_to_leave())
    keymap.add("f2", "Settings", lambda view: view.open_settings())

    source: Source | None = None
    """The world whose own settings hold."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._effects: deque[Iterator[Frame]] = deque()
        self._frame: CellScreen | None = None
        self._frame_ends = self._next_tick = 0.0
        self._steering = MouseSteering()
        self._has_told_of_steering = False

    def opened(self) -> None:
        self.controls = Controls(self.app)
        self.react_to_start()
        if self.app.settings.problem:
            self.app.say(self.app.settings.problem, PROBLEM_COLOUR)

    def uncovered(self) -> None:
        self._steering.let_go()

    def open_settings(self) -> None:
        from .settings.form import SettingsForm  # Its prompts are slow to import.

        self.app.push(SettingsForm(self.app.settings, self.source))

    @property
    def blinking(self) -> bool:
        return bool(self.app.settings.get(BLINKING, self.source))

    def react_to_start(self) -> None:
        """Catch up with a game that has been started afresh or loaded."""
        self.controls.waiting.clear()
        for event in self.game.take_events():
            self.react(event)

    @property
    def reading(self) -> bool:
        """Whether a text window or a prompt is waiting for a key."""
        return self.game.at in (Moment.WINDOW, Moment.PROMPT)

    def key(self, key: str) -> None:
        if not self.keymap.run(key, self):
            self.pass_to_game(key)

    def pass_to_game(self, key: str) -> None:
        self.controls.typed(key, self.reading)

    def wheel(self, lines: int) -> None:
        if self.game.at is Moment.WINDOW:
            self.controls.waiting += ["down" if lines > 0 else "up"] * abs(lines)

    def mouse(self, mouse: Mouse) -> None:
        game = self.game
        if mouse.clicks("left") and settings_button(game).contains(mouse.column, mouse.row):
            self.open_settings()
        elif self.reading:
            self._click_on_window(mouse)
        elif game.playing:
            self.steer(mouse)

    def steer(self, mouse: Mouse) -> None:
        is_press = mouse.action == "press"
        if is_press and not self.game.viewport.frame.contains(*cell_pointed_at(self.game, mouse)):
            return
        if self.app.settings.get(MOUSE_STEERING):
            self._steering.note(mouse, self.app.now)
        elif is_press and not self._has_told_of_steering:
            self._has_told_of_steering = True
            self.app.say("To steer with the mouse, turn that on with F2.")

    def _click_on_window(self, mouse: Mouse) -> None:
        window, layout = self.game.window, self.game.ruleset.screen.window
        distance = mouse.row - layout.current_row
        if window is None or mouse.action != "press" or self.controls.waiting:
            return
        if mouse.button == "right":
            self.controls.waiting.append("escape")
        elif mouse.row in layout.text_rows and 1 <= window.line + distance <= len(window.lines):
            self.wheel(distance)
            if window.lines[window.line + distance - 1].startswith("!"):
                self.controls.waiting.append("enter")

    def offer_to_leave(self) -> None:
        """Ask whether to leave. This works where the game does not listen, as when the player is gone."""
        question = "End this game?" if self.game.playing else "Quit ZZT?"
        self.app.push(Question(question, {"Yes": self.leave, "No": None}))

    def leave(self) -> None:
        if self.game.playing:
            self.game.abandon()
            self.react_to_start()
        else:
            self.react(Signal.QUIT)

    def advance(self, now: float) -> float:
        if self.app.stands_still:
            self._steering.let_go()
            self._next_tick = now + SECONDS_TO_GET_READY
            return inf
        turbo = not TURBO_KEYS.isdisjoint(self.app.held)
        for _ in range(MOST_STEPS_A_FRAME):
            if not self.on_top:
                return inf
            if self._showing_effect(now, turbo):
                return self._frame_ends
            if self.reading:
                if not self.controls.waiting:
                    return inf
                self.step(self.controls.waiting.popleft())
            elif now >= self._next_tick:
                self._tick(now, turbo)
            else:
                return self._next_tick
        return now

    def _tick(self, now: float, turbo: bool) -> None:
        game = self.game
        due = self._next_tick if now < self._next_tick + MOST_CATCHING_UP else now
        self._next_tick = due + game.tick_seconds / (TURBO if turbo else 1)
        if game.at is Moment.PAUSE:
            if (key := self._next_key()) != NO_KEY:
                self.step(key)
        elif game.paused:
            self.step(NO_KEY)  # This tick would throw a key away.
        else:
            key, was_playing = self._next_key(), game.playing
            self.step(key)
            if key in QUITTING and game.at is Moment.TICK and game.playing == was_playing:
                self.offer_to_leave()

    def _next_key(self) -> str:
        key = self.controls.next_key()
        return self._steering.next_key(self.game, self.app.now) if key == NO_KEY else key

    def step(self, key: str) -> None:
        """Take one step of the game and react to its events. Every step goes through here."""
        was_reading = self.reading
        for event in self.take_step(key):
            self.react(event)
        if self.reading and not was_reading:
            self.controls.reading_since = self.app.now
            self._steering.let_go()

    def take_step(self, key: str) -> list[Event]:
        return self.game.step(key)

    def drop_effects(self) -> None:
        self._effects.clear()
        self._frame = None

    def react(self, event: Event) -> None:
        if isinstance(event, Sound):
            speaker_of(self.app.audio).offer(event)
        elif isinstance(event, Wipe | WindowOpened | WindowClosed):
            self._effects.append(frames(event, self.game.ruleset.screen))
        elif isinstance(event, Notice):
            self.app.say(event.text)
        elif event is Signal.FOOTSTEP and self.app.settings.get(FOOTSTEPS):
            speaker_of(self.app.audio).footstep()
        elif event is Signal.SILENCE:
            self.app.audio.silence()

    def _showing_effect(self, now: float, turbo: bool) -> bool:
        if turbo:
            self.drop_effects()
        while self._effects and now >= self._frame_ends:
            if frame := next(self._effects[0], None):
                self._frame, self._frame_ends = frame.screen, now + frame.seconds
            else:
                self._effects.popleft()
        if not self._effects:
            self._frame = None
        return bool(self._effects)

    def row_to_show(self) -> int | None:
        return short_terminal.row_to_show(self.game)

    def draw(self, screen: CellScreen) -> None:
        picture = self._frame if self._frame and self.on_top else self._picture()
        self.app.show_game(screen, picture, self.game.ruleset.screen.wide)
        if not self.reading:
            draw_settings_button(screen, self.game)
        if self.app.stands_still:
            draw_badge(screen, places_in(self.game).state, "Paused")

    def _picture(self) -> CellScreen:
        game, picture = self.game, self.game.screen.copy()
        x, y = game.board.player.x, game.board.player.y
        if (
            game.at is Moment.PAUSE
            and self.app.now // PAUSE_BLINK_SECONDS % 2
            and game.viewport.view.contains(x, y)
        ):
            # Drawing a star or a stone would change it, and a blink must not change the game.
            element = game.elements[game.board.element_at(x, y)]
            hidden = element.id == Kind.PLAYER or element.draw
            picture.put(*game.viewport.screen_place(x, y), *(BLANK if hidden else appearance(game, x, y)))
        if self.app.scrolled + self.app.room[1] < picture.height:
            short_terminal.lift_message(picture, game)
        return picture
