"""The pygame back end, fed with events and drawing to memory."""

import os
import sys

import pygame
import pytest

from zztpp.tiles import CellScreen
from zztpp.ui.backends.desktop.loop import Desktop
from zztpp.ui.toolkit.app import Mouse, View
from zztpp.ui.toolkit.forms import Prompt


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


def strike(desktop, code, mods=0, text="", scancode=0):
    """One key through the event queue, as SDL reports it. Returns what the top view heard."""
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=code, mod=mods, scancode=scancode))
    if text:
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=text))
    desktop.wait(0)
    return desktop.app.top.heard


def test_a_key_that_was_let_go_during_slow_work_does_not_repeat(desktop):
    strike(desktop, pygame.K_F3)
    assert strike(desktop, pygame.K_F3) == ["f3", "f3"]
    for kind in (pygame.KEYDOWN, pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=pygame.K_F3, mod=0))
    assert strike(desktop, pygame.K_F3) == ["f3", "f3", "f3"]


SHIFT, CTRL, CMD = pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LGUI
LEFT_ALT, RIGHT_ALT = pygame.KMOD_LALT, pygame.KMOD_RALT


@pytest.mark.parametrize(
    ("platform", "code", "mods", "text", "name"),
    [
        ("linux", pygame.K_UP, SHIFT, "", "shift+up"),
        ("linux", pygame.K_KP8, 0, "", "up"),
        ("linux", pygame.K_KP8, pygame.KMOD_NUM, "8", "8"),
        ("linux", pygame.K_a, SHIFT, "A", "A"),
        ("linux", pygame.K_t, LEFT_ALT, "t", "alt+t"),
        ("linux", pygame.K_z, CTRL | SHIFT, "", "ctrl+shift+z"),
        ("linux", ord("ü"), 0, "ü", "ü"),
        ("linux", pygame.K_t, RIGHT_ALT, "t", "alt+t"),
        ("linux", pygame.K_EQUALS, RIGHT_ALT | SHIFT, "+", "alt+shift+="),
        ("linux", pygame.K_UP, RIGHT_ALT, "", "alt+up"),
        ("linux", pygame.K_q, RIGHT_ALT, "@", "@"),
        ("linux", pygame.K_e, RIGHT_ALT, "€", "€"),
        ("linux", pygame.K_q, pygame.KMOD_MODE, "@", "@"),
        ("win32", pygame.K_t, RIGHT_ALT, "", "alt+t"),
        ("win32", pygame.K_q, CTRL | RIGHT_ALT, "@", "@"),
        ("win32", pygame.K_t, CTRL | RIGHT_ALT, "", "alt+t"),
        ("darwin", pygame.K_3, LEFT_ALT, "#", "#"),
        ("darwin", pygame.K_l, LEFT_ALT, "@", "@"),
        ("darwin", pygame.K_t, LEFT_ALT, "†", "alt+t"),
        ("darwin", pygame.K_p, LEFT_ALT, "π", "alt+p"),
        ("darwin", pygame.K_p, RIGHT_ALT, "π", "π"),
        ("darwin", pygame.K_KP8, 0, "8", "up"),
        ("darwin", pygame.K_KP5, 0, "5", "5"),
        ("darwin", pygame.K_c, CMD, "", "ctrl+c"),
        ("darwin", pygame.K_h, CTRL, "", "ctrl+h"),
        ("darwin", pygame.K_q, CTRL, "", "ctrl+q"),
        ("darwin", pygame.K_h, CMD, "", None),
        ("darwin", pygame.K_q, CMD, "", None),
    ],
)
def test_a_key_arrives_once_under_its_name(desktop, monkeypatch, platform, code, mods, text, name):
    monkeypatch.setattr(sys, "platform", platform)
    assert strike(desktop, code, mods, text) == ([name] if name else [])


@pytest.mark.parametrize(
    ("scancode", "on_key", "mods", "text", "name"),
    [
        (pygame.KSCAN_P, "з", 0, "з", "p"),
        (pygame.KSCAN_P, "з", SHIFT, "З", "P"),
        (pygame.KSCAN_P, "з", pygame.KMOD_CAPS, "З", "P"),
        (pygame.KSCAN_P, "p", 0, "з", "p"),  # As Windows reports it.
        (pygame.KSCAN_PERIOD, "ю", SHIFT, "Ю", ">"),
        (pygame.KSCAN_LEFTBRACKET, "х", 0, "х", "["),
        (pygame.KSCAN_SLASH, ".", 0, ".", "."),
        (pygame.KSCAN_Z, "я", CTRL, "я", "ctrl+z"),
        (pygame.KSCAN_T, "е", LEFT_ALT, "е", "alt+t"),
        (pygame.KSCAN_T, "е", RIGHT_ALT, "е", "alt+t"),
        (pygame.KSCAN_Q, ";", 0, ";", "q"),  # Greek.
        (pygame.KSCAN_W, "'", 0, "'", "w"),  # Hebrew.
        (pygame.KSCAN_S, "ห", 0, "ห", "s"),  # Thai.
        (pygame.KSCAN_Q, "a", 0, "a", "a"),  # French: a Latin layout keeps its own letters.
    ],
)
def test_a_key_of_another_script_acts_as_the_us_key_in_its_place(desktop, scancode, on_key, mods, text, name):
    assert strike(desktop, ord(on_key), mods, text, scancode) == [name]


def test_where_text_is_wanted_every_script_and_a_macs_keypad_type(desktop, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(Listener, "takes_text", True)
    strike(desktop, ord("з"), 0, "з", pygame.KSCAN_P)
    assert strike(desktop, pygame.K_KP8, 0, "8") == ["з", "8"]


@pytest.mark.parametrize("error", [pygame.error("busy"), UnicodeDecodeError("utf-8", b"\xe9", 0, 1, "bad")])
def test_a_clipboard_error_is_shown_and_the_program_goes_on(desktop, monkeypatch, error):
    def fail(*_):
        raise error

    monkeypatch.setattr(pygame.scrap, "get_text", fail)
    monkeypatch.setattr(pygame.scrap, "put_text", fail)
    app, said, prompt = desktop.app, [], Prompt("Name", "kept", print)
    app.say = lambda text, colour: said.append(text.partition(":")[0])
    app.push(prompt)
    app.key("ctrl+v")
    with app.reporting():
        app.clipboard.put("text")
    assert (said, prompt.buffer.text) == (["Nothing was pasted", "Nothing was copied"], "kept")


@pytest.mark.parametrize(
    ("screen", "at_first", "largest"),
    [
        ((1280, 720), (640, 350), (640, 350)),
        ((1366, 768), (640, 350), (640, 350)),
        ((1920, 1080), (1280, 700), (1280, 700)),
        ((2560, 1440), (1280, 700), (1920, 1050)),
        ((3840, 2160), (2560, 1400), (3200, 1750)),
        ((1080, 1920), (640, 350), (640, 350)),
    ],
)
def test_on_windows_the_window_leaves_room_for_the_bars(desktop, monkeypatch, screen, at_first, largest):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [screen])
    display = type(desktop.display)()
    assert display.window.size == at_first
    display.change_zoom(9, fills_window=False)
    assert display.window.size == largest


def test_dpi_awareness_is_asked_for_before_sdl_starts(desktop, monkeypatch):
    asked = []
    monkeypatch.delenv("SDL_WINDOWS_DPI_AWARENESS")
    monkeypatch.setattr(pygame.display, "init", lambda: asked.append(os.getenv("SDL_WINDOWS_DPI_AWARENESS")))
    Desktop(Listener())
    assert asked[0] == "permonitorv2"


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


def test_the_app_knows_whether_the_window_has_the_focus(desktop):
    send(desktop, pygame.WINDOWFOCUSLOST)
    assert desktop.app.stands_still
    send(desktop, pygame.WINDOWFOCUSGAINED)
    assert not desktop.app.stands_still


def test_a_wide_character_covers_two_cells(desktop):
    picture = CellScreen(40, 25)
    picture.write(1, 0, "R", 0x1E)
    desktop.app.top.draw = lambda screen: desktop.app.show_game(screen, picture, wide=True)
    assert (pixels(desktop) == desktop.app.looks.picture(picture).repeat(2, axis=1)).all()


def test_a_held_key_repeats_only_in_the_view_that_it_was_pressed_in(desktop):
    app, first = desktop.app, desktop.app.top
    app.key("enter")
    app.key("enter", repeating=True)
    app.push(Listener())
    app.key("enter", repeating=True)
    assert (first.heard, app.top.heard) == (["enter", "enter"], [])
