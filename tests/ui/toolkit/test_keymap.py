"""Sidebars, menus and help all say what the key map does."""

import pytest

from tests.desk import Desk
from zztpp.ui.toolkit.dialogs import command_menu
from zztpp.ui.toolkit.keymap import ARROWS, Button, Keymap
from zztpp.ui.toolkit.manual import help_page
from zztpp.ui.toolkit.sidebar import SidebarView


class Door(SidebarView):
    keymap = Keymap()
    keymap.add_each(ARROWS, "Walk about", lambda door, step: door.steps.append(step), hint="")
    keymap.add("o", "Shut the door", lambda door: door.swing(), hint="Shut", when=lambda door: door.is_open)
    keymap.add("o space", "Open the door", lambda door: door.swing(), hint="Open")

    def __init__(self):
        super().__init__()
        self.is_open, self.steps = False, []

    def swing(self):
        self.is_open = not self.is_open

    def draw_picture(self, screen):
        pass


def test_the_sidebar_shows_the_command_that_a_key_would_run_now():
    door = Door()
    desk = Desk(door)
    desk.click("O Open")
    assert door.keymap.buttons(door) == [Button("o", "Shut")]
    desk.press("O", "left")
    assert (door.is_open, door.steps) == (False, [(-1, 0)])


def test_a_key_map_hides_what_it_inherits_for_the_same_key():
    door, stuck = Door(), Keymap(Door.keymap)
    stuck.add("o", "Push", lambda door: None)
    assert stuck.run("o", door) and not door.is_open
    assert [command.label for command in stuck.offered(door)] == ["Push", "Walk about"]


def test_a_key_cannot_be_bound_twice():
    keymap = Keymap()
    keymap.add("a", "", print)
    with pytest.raises(ValueError, match="bound twice"):
        keymap.add("b a", "", print)


def test_help_and_the_menu_list_the_keys():
    door = Door()
    desk = Desk(door)
    desk.app.push(help_page(door, "fortress"))
    assert "Arrows        Walk about" in desk.text and "O Space       Open the door" in desk.text
    desk.press("escape")
    desk.app.push(command_menu(door, door.keymap))
    desk.type("op\n")
    assert door.is_open
