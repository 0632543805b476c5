import re
from pathlib import Path

import pytest

from zztpp import docs
from zztpp.editor.board.commands import ANY_TIME, KEYS
from zztpp.editor.board.sidebar import SHOWN_KEYS
from zztpp.editor.command_list import CommandList
from zztpp.editor.model.board_edits import element_of
from zztpp.editor.program.commands import KEYS as PROGRAM_KEYS
from zztpp.ui.toolkit.keymap import Keymap, spelled
from zztpp.zzt.state.kinds import Kind


def links(world):
    titles = world.boards.titles()
    return {
        board.title: (
            [titles[other] for other in board.settings.exits],
            [titles[stat.p3] for stat in board.stats if element_of(board, stat) == Kind.PASSAGE],
        )
        for board in world.boards
    } | {"start": titles[world.current_board]}


def test_reordering_boards_keeps_every_link(lantern):
    before = lantern.saved()
    after = lantern.keys("b home down right right right end up left left escape").saved()
    assert after.boards.titles() != before.boards.titles()
    assert links(after) == links(before)


def test_deleting_the_open_board_cuts_its_links_and_keeps_the_rest(lantern):
    before, gone = links(lantern.saved()), lantern.board.title
    after = links(lantern.keys("b delete t escape").saved())
    title = lantern.saved().boards[0].title
    del before[gone], before["start"], after["start"]
    assert after == {
        name: tuple([title if other == gone else other for other in part] for part in parts)
        for name, parts in before.items()
    }


@pytest.mark.parametrize("keys", ["delete", "right", "down left"])
def test_the_title_board_stays(author, keys):
    assert "title board" in author.keys(f"b home {keys}").text
    assert not author.editor.draft.unsaved


def test_an_exported_board_is_imported_after_the_current_one(lantern):
    before, title = links(lantern.saved()), lantern.board.title
    lantern.keys("t e enter enter t enter enter end up enter escape i").set("Title", "Copy").keys("escape")
    world = lantern.saved()
    assert world.boards.titles()[1:3] == [title, "Copy"]
    after = links(world)
    assert after.pop("Copy")[1] == before[title][1]
    assert after == before


def test_a_board_is_imported_from_a_world(author, lantern):
    author.keys("t enter enter down enter")
    assert author.board.elements == lantern.board.elements
    assert author.board.settings.exits == (0, 0, 0, 0)


def test_importing_a_damaged_board_says_so(author, lantern):
    lantern.file.write_bytes(lantern.file.read_bytes()[:-20])
    assert "11 Dawn" in author.keys("t enter enter end").text
    assert "The board is damaged" in author.keys("enter").text


def test_an_exit_can_add_its_board_and_lead_back(author):
    author.keys("i down enter end enter").type("North☺\n")
    assert "North exit *" in author.keys("*").text
    assert author.keys("escape ctrl+up").board.title == "North\x01"
    assert author.keys("ctrl+down").editor.draft.number == 1
    assert "No board lies to the west" in author.keys("ctrl+left").text
    author.keys("escape")
    assert [author.keys(key).editor.draft.number for key in ("pagedown", "pageup", "ctrl+pageup")] == [
        2,
        1,
        0,
    ]


def test_board_and_world_settings_are_saved(author):
    author.keys("i").set("Time limit (s)", 30).click("Dark")
    author.keys("escape w").set("Ammo", 7).set("Flag 2", "door").keys("escape")
    world = author.saved()
    assert (world.ammo, world.flags[1]) == (7, "DOOR")
    assert (world.boards[1].settings.time_limit, world.boards[1].settings.dark) == (30, 1)


def test_a_number_out_of_range_is_asked_for_again(author):
    assert "from 0 to 255" in author.keys("i").set("Shots at once", 256).text
    assert not author.editor.draft.unsaved


def test_a_tiger_fires_stars_at_its_own_rate(author):
    assert author.keys("f2 t enter down right down right escape").stat(5, 5).p2 == 0x85


def test_tile_info_makes_any_element_and_gives_it_a_stat(author):
    author.keys("ctrl+t").set("by number", 200).click("Has a stat")
    assert (author.board[5, 5].element, len(author.board.stats)) == (200, 2)
    assert author.set("Element", "lion").board[5, 5].element == Kind.LION


def test_the_stat_list_shows_sizes_reorders_and_deletes(author):
    author.write_object(5, 5, "@Bob\n").keys("right f2 l alt+s")
    assert re.search(r"1 @Bob +5,5 +38 bytes", author.text)
    assert author.keys("left").board.stats[1].x == 6
    assert author.keys("delete").board[6, 5] == (0, 0)


def test_a_font_beside_the_world_can_be_chosen(author, tmp_path):
    (tmp_path / "odd.chr").write_bytes(bytes(range(256)) * 14)
    author.keys("w end up up enter enter")
    assert author.app.looks.font == bytes(range(256)) * 14


def test_an_object_goes_into_a_library_and_comes_out_the_same(author):
    author.write_object(5, 5, "@One\n*star\n").keys("o s enter enter")
    author.write_object(6, 5, "@Two\n").keys("o a enter enter").at(9, 9).keys("o enter enter")
    assert "Two" in author.text
    assert author.keys("enter").program(9, 9) == b"@One\r*star\r"
    assert author.board[9, 9] == author.board[5, 5]


def test_search_jumps_to_the_line(author):
    author.write_object(5, 5, "@a\n\n#set Door\n").add_board("Two").keys("ctrl+f").type("DOOR\n")
    assert "Line 3" in author.keys("enter").text
    assert (author.editor.draft.number, author.editor.cursor) == (1, (5, 5))


def test_the_check_jumps_to_a_finding(author):
    assert "nothing wrong" in author.keys("f7").text
    assert "Errors: 1" in author.write_object(5, 5, "#idle\n#oops\n").keys("f7").text
    assert "Line 2, col 1" in author.keys("enter").text


def test_the_atlas_puts_neighbours_side_by_side_and_opens_one(author):
    author.keys("i down down down down enter end enter").type("East\n")
    author.keys("escape f6").wait(0.1)
    (left, row), (right, same_row) = author.find("1 Untitled"), author.find("2 East")
    assert (right - left, same_row) == (16, row)
    assert author.keys("right enter").board.title == "East"
    author.keys("f6").click("0 Title")
    assert author.editor.draft.number == 0


def test_a_play_test_starts_beside_the_object_and_leaves_the_world_untouched(author):
    author.write_object(5, 5, "#end\n:touch\nHello\nthere\n#die\n")
    before = author.editor.draft.to_bytes()
    author.keys("alt+t").press("down", "down", gap=0.5)
    author.wait(1)
    assert "Hello" in author.text
    author.press("escape", "escape", gap=1)
    assert author.app.top is author.view
    assert author.editor.draft.to_bytes() == before


@pytest.mark.parametrize("key", [" " if key == "space" else key for key in SHOWN_KEYS.split()])
def test_a_click_on_the_sidebar_does_what_its_key_does(lantern, key):
    lantern.keys("space left space ctrl+z right")
    start = lantern.app.screen()
    columns, row, _ = next(place for place in lantern.view.sidebar.buttons.places if place[2] == key)
    lantern.editor.brush.colour = 0x0A
    lantern.click((columns[-1], row))
    assert lantern.text != start.text() or lantern.board[lantern.editor.cursor].colour == 0x0A


def test_the_menu_runs_a_command(author):
    author.keys("m").type("fill\n")
    assert author.board[2, 2].element == Kind.SOLID


@pytest.mark.parametrize(("page", "keymaps"), [("editor", [ANY_TIME, KEYS]), ("programs", [PROGRAM_KEYS])])
def test_the_manual_lists_every_command(page, keymaps):
    """It is on the editor's page, or on one that this links to."""
    folder = Path(docs.__file__).parent
    text = (folder / f"{page}.md").read_text("utf-8")
    text += "".join((folder / name).read_text("utf-8") for name in re.findall(r"\]\(([\w-]+\.md)", text))
    listed = {key for cell in re.findall(r"^\| (.*?) \|", text, re.M) for key in cell.split(", ")}
    listed |= {"Alt+T", *(f"Ctrl+{arrow}" for arrow in ("Up", "Down", "Left", "Right"))}
    assert {spelled(c.keys[0]) for keymap in keymaps for c in keymap.commands if c.label and c.keys} <= listed


def test_help_leads_to_each_page(author):
    for keys, title in (("h enter", "The board editor"), ("escape end up enter", "ZZT-OOP")):
        assert title in author.keys(keys).text.split("\n")[4]


def test_help_lists_the_commands_of_the_key_map(author):
    assert re.search(r"Object libraries +o", author.keys("h end enter").text)


def test_typing_finds_a_command_by_any_of_its_words(author):
    author.keys("ctrl+p").type("rand fill")
    assert "Fill with a random mix" in author.text and "Save" not in author.text[:60]
    author.type("zz\n")
    assert "No command has those words" in author.text


def test_a_command_with_no_key_is_run_from_the_list(author):
    ran, keymap = [], Keymap()
    keymap.section("World").add("", "Count the gems", ran.append)
    author.app.push(CommandList(author.editor, keymap))
    author.type("gems\n")
    assert ran == [author.editor]


def test_ctrl_s_saves_at_once_in_both_editors(lantern):
    lantern.at(2, 2).keys("f2 o ctrl+s")
    assert not lantern.editor.draft.unsaved
    lantern.keys("e H i ctrl+s")
    assert b"Hi\r" in lantern.file.read_bytes()
