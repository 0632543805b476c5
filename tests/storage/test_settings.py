import json
import shutil

import pytest

from tests.samples import FIXTURES
from zztpp.storage.files import FileProblem
from zztpp.storage.settings import BLINKING, FOOTSTEPS, MOUSE_STEERING, SETTINGS, VOLUME, Settings
from zztpp.storage.sources import open_world

EAST, WEST = (FIXTURES / "samename" / side / "ISLAND.ZZT" for side in ("east", "west"))
SAMPLE = (FIXTURES / "settings-1.json").read_bytes()


@pytest.mark.parametrize("text", [SAMPLE, b"\xef\xbb\xbf" + SAMPLE.replace(b"\n", b"\r\n")])
def test_version_1_opens_whole(data_folder, text):
    (data_folder / "settings.json").write_bytes(text)
    settings = Settings()
    assert ([settings.get(setting) for setting in SETTINGS], settings.problem) == ([30, 0, 1, 1, 0], "")
    assert [settings.get(BLINKING, open_world(world)) for world in (EAST, WEST)] == [0, 1]


def test_a_worlds_choice_follows_it_when_it_is_moved_and_renamed(tmp_path):
    Settings().change(BLINKING, False, open_world(EAST))
    moved = open_world(tmp_path / shutil.copy(EAST, tmp_path / "OTHER.ZZT"))
    assert (Settings().get(BLINKING, moved), Settings().get(BLINKING)) == (0, 1)


def test_two_windows_keep_each_others_changes():
    one, other = Settings(), Settings()
    one.change(VOLUME, 10)
    other.change(MOUSE_STEERING, True)
    assert (Settings().get(VOLUME), Settings().get(MOUSE_STEERING)) == (10, 1)


@pytest.mark.parametrize(
    ("text", "footsteps"),
    [
        (SAMPLE[:40], 1),
        (b"", 1),
        (b"[]", 1),
        (b"\xff\x00\x80", 1),
        (b"[" * 100_000, 1),
        (SAMPLE.replace(b"30", b'"loud"', 1), 0),
        (SAMPLE.replace(b"30", b"101", 1), 0),
        (SAMPLE.replace(b'"titles": [', b'"titles": [[], '), 0),
        (b'{"version": 1, "footsteps": false, "worlds": 3}', 0),
        (b'{"footsteps": false}', 0),
    ],
    ids=range(10),
)
def test_a_damaged_file_is_named_and_kept_and_what_is_sound_in_it_is_used(data_folder, text, footsteps):
    for number in (1, 2):
        (data_folder / "settings.json").write_bytes(text)
        settings = Settings()
        assert "settings.json: " in settings.problem
        assert settings.get(BLINKING, open_world(WEST)) == 1
        settings.change(VOLUME, 70)
        assert (data_folder / f"settings-damaged-{number}.json").read_bytes() == text
    again = Settings()
    assert (again.problem, again.get(VOLUME), again.get(FOOTSTEPS)) == ("", 70, footsteps)


def test_a_newer_file_is_used_and_never_written(data_folder):
    text = b'{"version": 99, "volume": 20, "scanlines": true}'
    (data_folder / "settings.json").write_bytes(text)
    settings = Settings()
    assert "newer zztpp" in settings.problem
    for setting in (MOUSE_STEERING, FOOTSTEPS):
        with pytest.raises(FileProblem, match="only until you quit"):
            settings.change(setting, not setting.default)
    assert [settings.get(setting) for setting in (VOLUME, MOUSE_STEERING, FOOTSTEPS)] == [20, 1, 0]
    assert [file.read_bytes() for file in data_folder.iterdir()] == [text]


def test_unknown_fields_are_kept(data_folder):
    (data_folder / "settings.json").write_text('{"version": 1, "note": ["mine"]}')
    Settings().change(VOLUME, 0)
    assert json.loads(Settings().file.read_bytes()) == {"version": 1, "note": ["mine"], "volume": 0}


def test_changes_that_cannot_be_written_all_hold_for_the_run(monkeypatch):
    def refuse(file, _data):
        raise FileProblem(file, "Read-only file system")

    settings = Settings()
    settings.change(VOLUME, 10)
    monkeypatch.setattr("zztpp.storage.settings.write_file", refuse)
    for setting, value in ((VOLUME, 90), (MOUSE_STEERING, 1)):
        with pytest.raises(FileProblem):
            settings.change(setting, value)
    assert (settings.get(VOLUME), settings.get(MOUSE_STEERING)) == (90, 1)
