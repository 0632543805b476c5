"""Why a message was ignored, and setting things in a game."""

import pytest

from tests.scenes import room, world
from tests.ui.zzt.playing import Playing, playing
from zztpp.formats import build_world
from zztpp.zzt.replay.digests import digests

SENDS = "@a\n#end\n:touch\n#send {}\n#end"


@pytest.mark.parametrize(
    ("first", "second", "said", "line"),
    [
        ("#lock\n#end\n:touch\n#end", "", "TOUCH ignored: the object is locked", ":touch"),
        ("#zap touch\n#end\n:touch\n#end", "", "TOUCH ignored: the label is zapped", "'touch"),
        ("#end\n:shot\n#end", "", "TOUCH ignored: no such label", "#end"),
        (":touch\n#end", "", "TOUCH ignored: ZZT finds no label on line 1", ":touch"),
        (SENDS.format("b:go"), "@b\n#lock\n#end\n:go\n#end", "GO ignored: the object is locked", ":go"),
        (SENDS.format("all:go"), "@b\n#zap go\n#end\n:go\n#end", "GO ignored: the label is zapped", "'go"),
        (SENDS.format("b:og"), "@b\n#end\n:go\n#end", "OG ignored: no such label", "#send b:og"),
        (SENDS.format("c:go"), "@b\n#end", "GO ignored: nothing is named C", "#send c:go"),
        (SENDS.format("others:go"), "@b\n#end", "GO ignored: no such label in any", "#send others:go"),
    ],
)
def test_the_debugger_says_afterwards_why_a_message_was_ignored(tmp_path, first, second, said, line):
    desk = playing(tmp_path, "@.a.b", a=first, b=second or "#end")
    desk.press("right", "f3")
    assert (said in desk.text, "Ignored: 1" in desk.text) == (True, True)
    desk.press("m", "enter")
    listing = desk.app.top.listing
    assert listing.lines[listing.index][-1].text[1:] == line


def test_a_sender_that_has_died_keeps_its_name_and_the_receiver_is_still_found(tmp_path):
    first, second = "@gate\n#end\n:touch\n#bell:go\n#die", "@bell\n#lock\n#end\n:go\n#end"
    desk = playing(tmp_path, "@.a.b.c", a=first, b=second, c="@cat\n#end")
    desk.press("f3", "shift+right", *"ttt", "shift+right", *"tttttt", "m")
    assert "From GATE (stat 1) to BELL (stat 2)" in desk.text
    desk.press("enter")
    assert desk.app.top.stat.program.name == "BELL"


def test_messages_that_arrive_are_not_listed(tmp_path):
    first = "#end\n:touch\n#lock\n#all:go\n#send own\n:own\n#end"
    desk = playing(tmp_path, "@.a.bc", a=first, b="#end\n:go\n#end", c="#end")
    desk.press("right", "f3")
    assert "Ignored: none" in desk.text


def test_an_ignored_message_shows_only_once_its_command_has_run_and_until_it_is_rewound(tmp_path):
    desk = playing(tmp_path, "@.a", a=SENDS.format("c:go"))
    desk.press("f3", "shift+right", "n")
    assert ("►#send c:go" in desk.text, "Ignored: none" in desk.text) == (True, True)
    desk.press("n")
    assert "Ignored: 1" in desk.text
    desk.press("backspace", "t", "t")
    assert "Ignored: none" in desk.text


def test_flags_counters_keys_and_place_are_set(tmp_path):
    desk = playing(tmp_path, "@..#:.D.a", a=":x\n:loop\n/i\n#if not open loop\n#give gems 1\n#end")
    game = desk.game
    desk.press("f3", "s", "enter")
    desk.type("open\n")
    for label, typed in (("Ammo", "7\n"), ("Player's place", "5,1\n"), ("Blue key", "")):
        desk.click(label)
        desk.type(typed)
    desk.press("escape", "escape", "right", "right")
    assert (game.world.gems, game.world.ammo, desk.x, game.board.element_at(5, 1)) == (1, 7, 7, 27)


def test_rewinding_passes_exactly_through_a_change_and_then_takes_it_back(tmp_path):
    desk = playing(tmp_path)
    desk.press("f3", "s")
    desk.click("Ammo")
    desk.type("7\n")
    desk.press("escape")
    changed = digests(desk.game, [])
    for _ in range(2):
        desk.press("t", "t", "t", "backspace", "backspace", "backspace")
        assert (digests(desk.game, []), desk.game.world.ammo) == (changed, 7)
    desk.press("backspace")
    assert desk.game.world.ammo == 0


def test_the_player_goes_to_another_board_and_to_a_click_but_not_into_a_wall(tmp_path):
    (tmp_path / "T.ZZT").write_bytes(build_world(world(room("@.."), room("#.@..."))))
    desk = Playing(tmp_path / "T.ZZT").begin()
    desk.press("f3", "s")
    desk.click("Board")
    desk.press("down", "enter", "escape")
    desk.click((0, 0), button="right")
    assert "cannot stand at 1,1: Solid is there" in desk.text
    desk.click((4, 0), button="right")
    desk.press("escape", "right")
    assert (desk.game.boards.current, desk.x, desk.game.board.places_of(4)) == (2, 6, [(6, 1)])


def test_the_worlds_flags_are_offered_and_another_can_be_typed(tmp_path):
    program = "#end\n:x\n#set lit\n#if not open set held\nIf only, set free\n#if contact end"
    desk = playing(tmp_path, "@..a", a=program, header={"flags": ["HELD", *[""] * 9]})
    desk.press("f3", "s", "enter")
    assert desk.app.top.labels == ["(type a name)", "LIT", "OPEN"]
    desk.press("end", "enter", "enter", "enter")
    desk.type("other\n")
    assert desk.game.world.flags[:4] == ["HELD", "OPEN", "OTHER", ""]


def test_a_flag_is_refused_rather_than_replace_another(tmp_path):
    desk = playing(tmp_path, header={"flags": list("ABCDEFGHIJ")})
    desk.press("f3", "s", "enter", "k", "enter")
    assert ("All 10 flags are in use" in desk.text, desk.game.world.flags[-1]) == (True, "J")
