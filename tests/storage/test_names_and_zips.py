"""Zips, names and folders as people have them."""

import ctypes
import json
import os
import sys
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.desk import Desk
from tests.ui.zzt.playing import Playing, world_bytes, zipped
from zztpp.cli import main
from zztpp.storage.files import FileProblem, entries, find, read_file
from zztpp.storage.sources import WORLD, open_world, open_zip
from zztpp.ui.toolkit.file_picker import FilePicker
from zztpp.ui.zzt.recorder import Recorder

MEMBERS = Path(__file__).parents[2] / "fixtures/members.zip"
needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs links, and names of any bytes")


def test_members_are_listed_however_their_paths_are_spelt():
    assert [entry.name for entry in entries(open_zip(MEMBERS))] == ["HUT.ZZT", "notes.txt", "SHED.ZZT"]
    assert main(["info", str(MEMBERS)]) == 0
    picked = []
    Desk(FilePicker("Worlds", open_zip(MEMBERS), [WORLD], picked.append)).click("SHED")
    assert open_world(picked[0]).world.name == "SHED"


@pytest.mark.parametrize("start", ["./", "/", "//", "\\", ".\\", "C:\\GAME\\", "a//b/./", "a\\b/"])
def test_a_world_finds_its_neighbours_under_any_spelling(tmp_path, start):
    members = {start: b"", f"{start}A.ZZT": world_bytes(), f"{start}a.hlp": b"Help"}
    source = open_world(zipped(tmp_path / "z.zip", members))
    assert (source.file.name, read_file(source.beside("A.HLP"))) == ("A.ZZT", b"Help")


def test_a_path_may_lead_into_a_zip():
    assert open_world(MEMBERS / "shed.zzt").world.name == "SHED"
    with pytest.raises(FileProblem, match=r"BARN\.ZZT: No such file"):
        open_world(MEMBERS / "BARN.ZZT")


@needs_linux
def test_a_dos_name_is_shown_in_dos_letters_and_stored_exactly(tmp_path, data_folder, capsys):
    file = tmp_path / os.fsdecode(b"CAF\x90.ZZT")
    file.write_bytes(world_bytes())
    assert find(tmp_path, "café.zzt") == file
    desk = Playing(file).begin()
    assert desk.app.caption == "CAFÉ.ZZT - zztpp"
    desk.press("s", "enter", "q", "y", "w")
    assert "CAFÉ" in desk.text
    assert Playing(data_folder / "saves/TEST/SAVED.SAV").view.source.file == file

    (tmp_path / "elsewhere").mkdir()
    recording = tmp_path / "elsewhere" / os.fsdecode(b"\x82.json")
    Recorder(open_world(file), None, 1, recording)
    assert json.loads(recording.read_bytes().decode("ascii"))["world"] == str(file)
    assert main(["replay", "--check", str(recording)]) == 0
    assert "é.json: all 1 steps match" in capsys.readouterr().out


@needs_linux
def test_dangling_links_and_pipes_are_not_listed(tmp_path):
    (tmp_path / "A.ZZT").symlink_to("gone")
    (tmp_path / "B.ZZT").symlink_to("B.ZZT")
    os.mkfifo(tmp_path / "C.ZZT")
    (tmp_path / "D.ZZT").symlink_to("E.ZZT")
    (tmp_path / "E.ZZT").write_bytes(world_bytes())
    assert [entry.name for entry in entries(tmp_path)] == ["D.ZZT", "E.ZZT"]


def test_on_windows_the_picker_changes_drive(tmp_path, monkeypatch):
    kernel = SimpleNamespace(GetLogicalDrives=lambda: 0b10100)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr("zztpp.storage.drives.sys", SimpleNamespace(platform="win32"))
    picker = FilePicker("Worlds", tmp_path, [WORLD], print)
    assert picker.labels == ["..\\", "C:\\", "E:\\", "Exit"]
    Desk(picker).press("e", ":", "enter")
    assert picker.folder == Path("E:\\")


def test_half_a_download_is_said_to_be_cut_short(tmp_path, capsys):
    with zipfile.ZipFile(file := tmp_path / "half.zip", "w") as archive:
        archive.writestr("A.ZZT", bytes(2000))
    file.write_bytes(file.read_bytes()[:1000])
    assert main(["info", str(file)]) == 2
    assert "it may be cut short" in capsys.readouterr().err


def test_a_list_of_files_keeps_its_remarks_in_one_column(tmp_path):
    for name in ("TOWN.ZZT", "DUNGEONS.ZZT", "MONSTER.SZT"):
        (tmp_path / name).touch()
    labels = FilePicker("Load", tmp_path, (".ZZT", ".SZT"), print).labels
    assert [label[13:16] for label in labels[:3]] == ["The", "ZZT", "The"]
