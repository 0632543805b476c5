"""The form that F2 opens in a game. Each change takes effect, and is stored, at once."""

from __future__ import annotations

from functools import partial

from zztpp.storage.settings import (
    BLINKING,
    FOOTSTEPS,
    MOUSE_STEERING,
    PAUSE_WITHOUT_FOCUS,
    VOLUME,
    Setting,
    Settings,
)
from zztpp.storage.sources import Source
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.dialogs import wrapped
from zztpp.ui.toolkit.forms import Form, Row, number_row, switch_row
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.layout import clamp
from zztpp.ui.toolkit.styles import ADVICE
from zztpp.ui.zzt.pc_speaker import speaker_of
from zztpp.zzt.sound import effects

VOLUME_STEP = 10
ADVICE_ROWS = 4


class SettingsForm(Form):
    label_width = 26
    footer = "Enter or ← → changes, Esc closes"
    keymap: Keymap[SettingsForm] = Keymap(Form.keymap)
    keymap.add("f2", "", Form.back)

    def __init__(self, settings: Settings, world: Source | None) -> None:
        self._settings, self._world = settings, world
        super().__init__("Settings", lambda: [row for row, _advice in self._rows_with_advice()])

    def _rows_with_advice(self) -> list[tuple[Row, str]]:
        bright = "With No, colours that would blink have bright backgrounds instead, as some worlds expect."
        own = [(self._switch("Blinking in this world", BLINKING, self._world), bright)] if self._world else []
        return [
            (self._volume_row(), "It holds for every world. In play, B turns all sound off and on."),
            (self._switch("Footsteps", FOOTSTEPS), "The click of each step that the player takes."),
            *own,
            (
                self._switch("Blinking, unless chosen", BLINKING),
                "For each world that has no choice of its own.",
            ),
            (
                self._switch("Steer with the mouse", MOUSE_STEERING),
                "Hold the left button to walk towards the pointer, and the right one to shoot that way.",
            ),
            (
                self._switch("Pause without focus", PAUSE_WITHOUT_FOCUS),
                "The game stands still while you are in another window.",
            ),
        ]

    def _switch(self, label: str, setting: Setting, world: Source | None = None) -> Row:
        settings = self._settings
        return switch_row(label, settings.get(setting, world), partial(settings.change, setting, world=world))

    def _volume_row(self) -> Row:
        volume, loudest = self._settings.get(VOLUME), VOLUME.allowed[-1]
        bar = ("■" * (volume // VOLUME_STEP)).ljust(loudest // VOLUME_STEP, "·")
        row = number_row("Volume", volume, self._set_volume, range(loudest + 1), f"{bar} {volume}%")
        row.step = lambda by: self._set_volume(clamp(volume + by * VOLUME_STEP, 0, loudest))
        return row

    def _set_volume(self, volume: int) -> None:
        speaker_of(self.app.audio).offer(effects.GEM)
        self._settings.change(VOLUME, volume)

    def draw(self, screen: CellScreen) -> None:
        super().draw(screen)
        _row, advice = self._rows_with_advice()[self.index]
        for row, line in enumerate(wrapped(advice), start=self.body.bottom - ADVICE_ROWS):
            screen.write(self.body.left, row, line, ADVICE)
