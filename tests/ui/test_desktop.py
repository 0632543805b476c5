"""The pygame back end, fed with events and drawing to memory."""

import pygame
import pytest

from zztpp.ui.app import Mouse, View
from zztpp.ui.desktop.loop import Desktop


class Listener(View):
    def __init__(self):
        self.heard = []
        self.key = self.mouse = self.heard.append

    def draw(self, screen):
        screen.write(0, 0, "A", 0x9E)
        screen.write(1, 0, "▒", 0x4F)


@pytest.fixture
def desktop(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    yield Desktop(Listener())
    pygame.quit()


def send(desktop, kind, **values):
    desktop.handle(pygame.Event(kind, values))


def pixels(desktop, size=(640, 350), blinked_off=False):
    desktop.display.window.size = size
    pygame.event.pump()
    desktop.display.show(desktop.app.screen(), desktop.app.looks, blinked_off)
    return pygame.surfarray.array3d(desktop.display.window.get_surface()).swapaxes(0, 1)


@pytest.mark.parametrize(
    ("code", "mods", "text", "name"),
    [
        (pygame.K_UP, pygame.KMOD_LSHIFT, "", "shift+up"),
        (pygame.K_KP8, 0, "", "up"),
        (pygame.K_KP8, pygame.KMOD_NUM, "8", "8"),
        (pygame.K_a, pygame.KMOD_LSHIFT, "A", "A"),
        (pygame.K_t, pygame.KMOD_LALT, "t", "alt+t"),
        (pygame.K_z, pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT, "", "ctrl+shift+z"),
        (pygame.K_q, pygame.KMOD_LCTRL | pygame.KMOD_RALT, "@", "@"),
    ],
)
def test_a_key_arrives_once_under_its_name(desktop, code, mods, text, name):
    send(desktop, pygame.KEYDOWN, key=code, mod=mods)
    send(desktop, pygame.TEXTINPUT, text=text)
    assert desktop.app.top.heard == [name]


def test_a_gamepad_walks_and_shoots(desktop):
    send(desktop, pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTX, value=-30000)
    assert list(desktop.app.held) == ["left"]
    send(desktop, pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTX, value=-900)
    assert not desktop.app.held
    send(desktop, pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_X)
    send(desktop, pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_DPAD_UP)
    assert desktop.app.top.heard == ["left", "shift", "shift+up"]


def test_an_odd_window_is_scaled_by_a_whole_number_and_clicks_follow(desktop):
    shown, picture = pixels(desktop, (2000, 1100)), desktop.app.looks.picture(desktop.app.screen())
    assert (shown[25:1075, 40:1960] == picture.repeat(3, axis=0).repeat(3, axis=1)).all()
    assert shown[0, 0].tolist() == [0, 0, 0xAA]
    send(desktop, pygame.MOUSEBUTTONDOWN, pos=(40 + 24 * 5, 25 + 42 * 2), button=3)
    assert desktop.app.top.heard == [Mouse("press", 5, 2, "right")]


def test_blinking_hides_the_foreground_and_never_brightens_the_background(desktop):
    def colours(blinked_off):
        return set(map(tuple, pixels(desktop, blinked_off=blinked_off)[:14, :8].reshape(-1, 3).tolist()))

    assert colours(False) == {(0, 0, 0xAA), (0xFF, 0xFF, 0x55)}
    assert colours(True) == {(0, 0, 0xAA)}


def test_f12_writes_a_screenshot(desktop, data_folder):
    send(desktop, pygame.KEYDOWN, key=pygame.K_F12, mod=0)
    (file,) = (data_folder / "screenshots").iterdir()
    assert (
        pygame.surfarray.array3d(pygame.image.load(file)).swapaxes(0, 1) == pixels_without_note(desktop)
    ).all()


def pixels_without_note(desktop):
    return desktop.app.looks.picture(desktop.app.screen(with_note=False))
