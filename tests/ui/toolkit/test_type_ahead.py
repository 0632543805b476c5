"""Typing in any list goes to a line."""

import pytest

from tests.desk import Desk
from zztpp.ui.toolkit.dialogs import Choice, Menu
from zztpp.ui.toolkit.forms import Form, switch_row
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.list_view import TextList

NAMES = ["  0 Title", " 12 Old armory", "  1 Armory", "  2 Barrel", "  3 Bar", "  4 Élan", "  5 Town (east)"]


@pytest.mark.parametrize(
    ("typed", "index"),
    [
        ("arm", 2),
        ("ARM", 2),
        ("1", 2),
        ("12", 1),
        ("bar", 4),
        ("barr", 3),
        ("old a", 1),
        ("ela", 5),
        ("east", 6),
        ("(e", 6),
        ("bb", 4),
        ("bbb", 3),
        ("barx", 4),
        ("[", 0),
    ],
)
def test_typing_finds_a_line(typed, index):
    desk = Desk(Menu("Boards", NAMES))
    desk.type(typed)
    assert desk.app.top.index == index


@pytest.mark.parametrize("between", [lambda desk: desk.wait(1.1), lambda desk: desk.press("up")])
def test_a_pause_or_a_command_starts_a_new_word(between):
    desk = Desk(Menu("Boards", NAMES))
    desk.type("bar")
    between(desk)
    desk.type("to")
    assert desk.app.top.index == 6


def test_a_list_keeps_its_own_keys():
    class Boards(TextList):
        keymap = Keymap(TextList.keymap)
        keymap.add("a", "Add", lambda view: view.app.say("Added."))

    desk = Desk(Boards("Boards", NAMES))
    desk.type("ba")
    assert desk.app.top.index == 3 and "Added." in desk.text


@pytest.mark.parametrize("is_form", [False, True])
@pytest.mark.parametrize(
    ("typed", "pause", "chosen"),
    [("blue k", 0, "Blue key"), ("dark", 0, "Dark"), ("blue", 1.1, "Blue door"), ("", 0, "Red key")],
)
def test_space_chooses_unless_it_is_in_the_middle_of_a_name(is_form, typed, pause, chosen):
    picked = []
    actions = {
        name: lambda *_, name=name: picked.append(name)
        for name in ("Red key", "Blue door", "Blue key", "Dark")
    }
    rows = [switch_row(name, False, action) for name, action in actions.items()]
    desk = Desk(TextList("Beneath", []))
    desk.app.push(Form("Keys", lambda: rows) if is_form else Choice("Keys", actions))
    desk.type(typed)
    desk.wait(pause)
    desk.press(" ")
    assert picked == [chosen]
