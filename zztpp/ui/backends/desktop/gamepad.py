"""A gamepad as keys that go down and up."""

from __future__ import annotations

from collections.abc import Iterator

import pygame
from pygame._sdl2 import controller

BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "enter",
    pygame.CONTROLLER_BUTTON_B: "escape",
    pygame.CONTROLLER_BUTTON_X: "shift",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "t",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "f9",
    pygame.CONTROLLER_BUTTON_START: "p",
    pygame.CONTROLLER_BUTTON_BACK: "s",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "r",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "w",
}
HALF_TRAVEL = 16_384


class Gamepads:
    def __init__(self) -> None:
        self._open: list[controller.Controller] = []
        self._axes: dict[int, int] = {}
        self._stick = ""

    def changes(self, event: pygame.Event) -> Iterator[tuple[str, bool]]:
        """Give each key that the event moves, and whether it goes down."""
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._open.append(controller.Controller(event.device_index))
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            if event.button in BUTTONS:
                yield BUTTONS[event.button], event.type == pygame.CONTROLLERBUTTONDOWN
        elif event.type == pygame.CONTROLLERAXISMOTION:
            self._axes[event.axis] = event.value
            before, self._stick = self._stick, self._direction()
            if before != self._stick:
                yield from ((key, down) for key, down in ((before, False), (self._stick, True)) if key)

    def _direction(self) -> str:
        x, y = (
            self._axes.get(axis, 0) for axis in (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
        )
        if max(abs(x), abs(y)) < HALF_TRAVEL:
            return ""
        if abs(x) > abs(y):
            return "right" if x > 0 else "left"
        return "down" if y > 0 else "up"
