import errno
import os
import shutil
import zipfile
from random import Random

import pytest

from tests.editor.author import Author
from tests.samples import FIXTURES, WORLDS
from zztpp.editor.board.commands import ANY_TIME, KEYS
from zztpp.formats import BoardList, build_world, parse_world
from zztpp.storage.sources import OUR_WORLD

ORIGINAL = OUR_WORLD.read_bytes()


def test_saving_keeps_a_backup_and_the_bytes_of_other_boards(lantern, tmp_path):
    boards = lantern.at(2, 2).keys("space").saved().boards.packed()
    assert (tmp_path / "LANTERN.ZZT.bak").read_bytes() == ORIGINAL
    same = [new == old for new, old in zip(boards, parse_world(ORIGINAL).boards.packed(), strict=True)]
    assert same.count(False) == 1


def test_a_damaged_board_is_shown_and_written_back_as_it_was(tmp_path):
    world = parse_world(ORIGINAL)
    boards = world.boards.packed()
    boards[2] = b"\x50\0" + boards[2][2:0x52]
    world.boards = BoardList(boards)
    (tmp_path / "D.ZZT").write_bytes(build_world(world) + b"junk")
    author = Author(tmp_path / "D.ZZT")
    assert "damaged" in author.keys("pagedown").text
    after = author.keys("pagedown space b right escape").saved()
    assert (after.boards.packed()[2], after.trailing) == (boards[2], b"junk")


def test_a_failed_save_keeps_the_file_and_the_work(lantern, monkeypatch):
    def full(_file):
        raise OSError(errno.ENOSPC, "No space left on device")

    lantern.at(2, 2).keys("space")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert "not saved" in lantern.keys("q s enter").text
    assert lantern.file.read_bytes() == ORIGINAL
    assert os.listdir(lantern.file.parent) == ["LANTERN.ZZT"]  # noqa: PTH208
    assert lantern.keys("enter").saved().boards[1][2, 2] == (21, 0x0E)


def test_a_file_changed_by_something_else_is_replaced_only_after_asking(lantern):
    lantern.file.write_bytes(ORIGINAL + b"!")
    assert "Replace it?" in lantern.keys("s enter").text


def test_the_name_follows_a_new_file_name_unless_it_was_changed(author, tmp_path):
    author.keys("s").type("other\n")
    assert parse_world((tmp_path / "other.ZZT").read_bytes()).name == "OTHER"
    author.keys("w").set("Name", "MINE").keys("escape s").type("third\n")
    assert parse_world((tmp_path / "third.ZZT").read_bytes()).name == "MINE"


def test_a_zip_and_our_own_world_are_not_written_to(tmp_path, data_folder):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("in/A.ZZT", ORIGINAL)
    for file, saved in (
        (tmp_path / "a.zip", tmp_path / "A.ZZT"),
        (OUR_WORLD, data_folder / "worlds/LANTERN.ZZT"),
    ):
        Author(file).keys("s enter")
        assert saved.read_bytes() == ORIGINAL


def test_a_locked_world_opens_with_a_note(author):
    author.keys("w").set("Flag 1", "secret").keys("escape").saved()
    assert "locked with the flag SECRET" in Author(author.file).text


def test_closing_the_window_asks_even_from_inside_a_program(author):
    author.keys("f2 o e").type("Hi")
    author.app.quit()
    assert author.keys("c").app.running
    author.app.quit()
    assert not author.keys("s enter").app.running
    assert parse_world(author.file.read_bytes()).boards[1].stats[1].program == b"Hi\r"


def test_work_is_offered_after_a_kill_and_not_before(author, data_folder):
    author.keys("f2 o e").type("Hi")
    author.wait(1.5)
    assert "unsaved work" not in Author(author.file).text
    author.editor.document.recovery.release()
    assert "unsaved work" not in Author(author.file).keys("l").text
    again = Author(author.file)
    assert "unsaved work" in again.text
    assert again.keys("r").saved().boards[1].stats[1].program == b"Hi\r"
    assert list((data_folder / "recovery").iterdir()) == []


def test_version_1_of_a_recovery_file_opens(tmp_path, data_folder):
    (data_folder / "recovery").mkdir()
    shutil.copy(FIXTURES / "work-1.recovery", data_folder / "recovery")
    assert Author(tmp_path / "X.ZZT").keys("r").board.stats[1].program == b"Hi\r"


def test_discarded_work_is_not_offered(author):
    author.keys("space").wait(1.5)
    assert not author.keys("q d").app.running
    assert "unsaved work" not in Author(author.file).text


# These leave, touch files or take long.
LEFT_OUT = {*"qlnsto!h", "ctrl+q", "alt+t", "f5", "m", "f10", "f7", "w", "ctrl+s", "ctrl+p"}
KEYS = [key for keys in (ANY_TIME, KEYS) for c in keys.commands for key in c.keys if key not in LEFT_OUT]
KEYS += ["enter", "escape", "left", "right", "down", " ", "f2", "b", "delete"] * 6


@pytest.mark.parametrize("seed", range(12))
def test_any_run_of_edits_undone_gives_the_original_bytes(tmp_path, seed):
    random = Random(seed)
    original = WORLDS[seed % len(WORLDS)].read_bytes()
    (tmp_path / "W.ZZT").write_bytes(original)
    author = Author(tmp_path / "W.ZZT")
    draft = author.editor.draft
    for _ in range(400):
        if random.random() < 0.1:
            author.drag(*((random.randrange(60), random.randrange(25)) for _ in range(2)))
        else:
            author.press(random.choice(KEYS))
        author.app.screen()
    edited = draft.to_bytes()
    assert edited != original
    author.press(*["escape"] * 6)
    undone = 0
    while "nothing to undo" not in author.keys("ctrl+z").text:
        undone += 1
    assert draft.to_bytes() == original
    assert not draft.unsaved
    author.press(*["ctrl+y"] * undone)
    assert draft.to_bytes() == edited


def test_an_error_keeps_the_last_finished_change_at_once(author):
    author.keys("f2 o e").type("Hi")
    author.editor.draft.boards.clear()  # As a command might leave it half-way.
    author.view.keep_work(after_error=True)
    author.editor.document.recovery.release()
    assert Author(author.file).keys("r").board.stats[1].program == b"Hi\r"


def test_a_recovery_copy_that_cannot_be_written_is_told_once_and_tried_again(author, data_folder):
    data_folder.mkdir(parents=True, exist_ok=True)
    (data_folder / "recovery").write_text("A file is in the folder's way.")
    author.keys("space").wait(1.5)
    assert "No copy can be kept" in author.text
    author.wait(25)
    assert "No copy can be kept" not in author.text
    (data_folder / "recovery").unlink()
    author.wait(12)
    assert len(list(data_folder.glob("recovery/*.recovery"))) == 1


def test_opening_another_world_drops_the_recovery_copy_of_discarded_work(author, data_folder):
    author.keys("space").wait(1.5)
    assert list(data_folder.glob("recovery/*.recovery"))
    author.keys("n z d")
    assert not list(data_folder.glob("recovery/*.recovery"))


@pytest.mark.parametrize(
    ("typed", "saved"),
    [("old/", "old/LANTERN.ZZT"), ("{}/old", "old/LANTERN.ZZT"), ("old", "old.ZZT"), ("old/a", "old/a.ZZT")],
)
def test_saving_to_the_path_of_a_folder_saves_in_that_folder(lantern, tmp_path, typed, saved):
    (tmp_path / "old").mkdir()
    lantern.keys("s").type(typed.format(tmp_path) + "\n")
    assert set(tmp_path.rglob("*.ZZT")) == {lantern.file, tmp_path / saved}
