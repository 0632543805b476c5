"""Recordings on disk: finding their worlds, showing them, and making GIFs of them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from math import inf
from pathlib import Path

from zztpp.storage.files import FileProblem, Place, entries, suffix
from zztpp.storage.sources import OUR_WORLDS, SAVE, WORLDS, ZIP, Source, open_world, worlds_in
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import PROBLEM_COLOUR, Mouse
from zztpp.ui.toolkit.dialogs import Question
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.zzt.game import Game
from zztpp.zzt.replay.recordings import Recording, world_hash
from zztpp.zzt.state.events import Event
from zztpp.zzt.state.moments import Moment

from .game_view import TURBO, TURBO_KEYS, GameView
from .screen.badges import draw_badge, places_in
from .world_assets import looks_of

READING_SECONDS, ANSWER_SECONDS = 1.5, 0.25
"""A recording has no times, so windows and prompts are shown for this long."""


def _candidates(file: Path, named: Path) -> Iterator[Place]:
    for path in (named, file.parent / named, *entries(file.parent), *entries(OUR_WORLDS)):
        with suppress(FileProblem):
            if suffix(path) == ZIP and isinstance(path, Path):
                yield from worlds_in(path)
            elif path == named or suffix(path) in (*WORLDS, SAVE):
                yield path


def world_of(recording: Recording, file: Path) -> Source:
    """Find a recording's world by its hash: where it was, beside the recording, or among our own."""
    named = Path(recording.case.world)
    if not recording.sha256:
        return open_world(named)
    for place in _candidates(file, named):
        with suppress(FileProblem):
            if world_hash((source := open_world(place)).data) == recording.sha256:
                return source
    raise FileProblem(file, f"its world {named} is missing or has changed; name one with --world")


def seconds_shown(game: Game, before: Moment | None) -> float:
    if game.at is Moment.TICK:
        return game.tick_seconds
    return READING_SECONDS if game.at is Moment.WINDOW and before is not Moment.WINDOW else ANSWER_SECONDS


def steps_of(recording: Recording, source: Source) -> Iterator[tuple[Game, list[Event]]]:
    """Give the game and its events at step 0 and after each key. It is the same Game each time."""
    game = recording.case.begin(source.world)
    game.take_events()
    yield game, []
    for key in recording.case.keys:
        yield game, game.step(key)


def frames_of(recording: Recording, source: Source) -> Iterator[tuple[CellScreen, float]]:
    before = None
    for game, _ in steps_of(recording, source):
        yield game.screen, seconds_shown(game, before)
        before = game.at


class Replay(GameView):
    source: Source

    def __init__(self, recording: Recording, source: Source) -> None:
        self.recording, self.source, self._steps = recording, source, steps_of(recording, source)
        super().__init__(next(self._steps)[0])
        self.done, self.held_still, self._due, self._has_differed = 0, False, 0.0, False

    def opened(self) -> None:
        super().opened()
        self.looks, self.caption = looks_of(self.source, self.app.say), f"Replay of {self.source.file.name}"
        self.app.say("Space pauses, Right steps, Tab hurries, Esc leaves.")

    def pass_to_game(self, key: str) -> None:
        """The game takes its keys from the recording alone."""

    def steer(self, mouse: Mouse) -> None:
        """Nor does it take any from the mouse."""

    def _toggle_pause(self) -> None:
        self.held_still = not self.held_still

    def _single_step(self) -> None:
        self.held_still = True
        self._play_one()

    def _play_one(self) -> None:
        before = self.game.at
        if not (step := next(self._steps, None)):
            self.held_still = True
            self.app.push(Question("The recording ends here.", {"Leave": self.close, "Stay": None}))
            return
        self.done += 1
        for event in step[1]:
            self.react(event)
        if not self._has_differed and (fault := self.recording.fault(self.done, *step)):
            self._has_differed = True
            self.app.say(fault.capitalize(), PROBLEM_COLOUR)
        hurry = 1 if TURBO_KEYS.isdisjoint(self.app.held) else TURBO
        self._due = self.app.now + seconds_shown(self.game, before) / hurry

    def advance(self, now: float) -> float:
        if self.app.stands_still:
            return inf
        if self._showing_effect(now, not TURBO_KEYS.isdisjoint(self.app.held)):
            return self._frame_ends
        if not self.held_still and now >= self._due:
            self._play_one()
        return inf if self.held_still else self._due

    def draw(self, screen: CellScreen) -> None:
        super().draw(screen)
        draw_badge(screen, places_in(self.game).mode, f"{self.done} of {len(self.recording.case.keys)}")

    keymap: Keymap[Replay] = Keymap()
    keymap.add("space", "Pause", _toggle_pause)
    keymap.add("f2", "Settings", GameView.open_settings)
    keymap.add("right", "Step", _single_step)
    keymap.add("escape q ctrl+q", "Leave", GameView.close)
