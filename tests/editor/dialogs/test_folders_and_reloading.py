"""Editing a folder of source, and a world that changes on disk."""

import pytest

from tests.editor.author import Author
from tests.zzt.tools.source.worlds import contents, dump_folder, insert, mill, room
from zztpp.formats import SUPER_ZZT, ZZT, build_world
from zztpp.storage.sources import open_world


@pytest.fixture(params=[ZZT, SUPER_ZZT], ids=["ZZT", "Super ZZT"])
def layout(request):
    return request.param


@pytest.fixture
def folder(tmp_path, layout):
    return dump_folder(mill(layout), tmp_path / "mill")


def reword(folder, old, new):
    file = folder / "boards/lane.board"
    file.write_bytes(file.read_bytes().replace(old, new))


def test_saving_a_folder_writes_only_the_boards_that_changed(folder):
    before = contents(folder)
    Author(folder).write_object(9, 9, "@Cat").keys("ctrl+s")
    assert [name for name, data in contents(folder).items() if before[name] != data] == ["boards/lane.board"]
    assert open_world(folder).world.boards[1].stats[-1].program.startswith(b"@Cat")


def test_a_world_is_saved_as_a_folder_from_the_menu_with_its_text_file(tmp_path, layout):
    file = tmp_path / f"MILL{layout.world_suffix}"
    file.write_bytes(build_world(mill(layout)))
    (tmp_path / "MILL.TXT").write_text("A game")
    author = Author(file).keys("ctrl+p")
    author.type("folder of source\n\n")
    assert open_world(tmp_path / "mill").data == file.read_bytes()
    assert (tmp_path / "mill/MILL.TXT").read_text() == "A game"
    author.write_object(9, 9, "@Cat").keys("ctrl+s")
    assert b"@Cat" in (tmp_path / "mill/boards/lane.board").read_bytes()


def test_a_change_on_disk_is_offered_and_undo_takes_it_back(folder):
    author = Author(folder).write_object(9, 9, "@Cat")
    reword(folder, b"Halt", b"Stop there")
    assert "has changed on disk" in author.wait(1).text
    assert b"Stop there" in author.keys("r").program(5, 10)
    assert not author.editor.draft.unsaved
    assert b"Halt" in author.keys("ctrl+z").program(5, 10)
    assert author.program(9, 9).startswith(b"@Cat")


def test_a_reloaded_file_stays_on_the_same_board(tmp_path, layout):
    file, world = tmp_path / f"MILL{layout.world_suffix}", mill(layout)
    file.write_bytes(build_world(world))
    author = Author(file)
    insert(world, 1, room("Gate", layout))
    file.write_bytes(build_world(world))
    author.wait(1).keys("r")
    assert (author.editor.draft.number, author.board.title) == (2, "Lane")


def test_keeping_mine_asks_no_more_until_saving(folder):
    author = Author(folder).write_object(9, 9, "@Cat")
    reword(folder, b"Halt", b"Stop there")
    assert "changed on disk" not in author.wait(1).keys("k").wait(2).text
    assert "Replace it?" in " ".join(author.keys("ctrl+s enter").app.top.lines)
    assert b"Stop there" in (folder / "boards/lane.board").read_bytes()


def test_a_folder_that_no_longer_builds_is_told_of_and_not_loaded(folder):
    author = Author(folder)
    reword(folder, b"Halt!", b"<<<<<<< HEAD")
    assert "cannot be read" in author.wait(1).text
    assert b"Halt" in author.program(5, 10)


def test_our_own_save_is_no_change_on_disk(folder):
    author = Author(folder).write_object(9, 9, "@Cat").keys("ctrl+s").wait(2)
    assert author.app.top is author.view


def test_a_board_is_imported_from_a_folder(folder, tmp_path, layout):
    author = Author(tmp_path / f"NEW{layout.world_suffix}").keys("t enter")
    author.type("mill\\\nworld\nbridge\n")
    assert author.board.title == "Bridge"
