import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from zztpp.storage import atomic
from zztpp.storage.files import FileProblem, write_file

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs pipes, links or process numbers")
KILLED_WRITE = """
import os, pathlib, sys
from zztpp.storage.files import write_file
os.fsync = lambda _: os._exit(9)
write_file(pathlib.Path(sys.argv[1]), b"half")
"""


def names(folder):
    return {file.name for file in folder.iterdir()}


@posix_only
def test_the_next_write_in_a_folder_removes_what_killed_writes_left(tmp_path):
    (tmp_path / "A.ZZT").write_bytes(b"good")
    with subprocess.Popen([sys.executable, "-c", KILLED_WRITE, tmp_path / "A.ZZT"]) as killed:
        assert killed.wait() == 9
    assert len(names(tmp_path)) == 2
    left_by_the_release = {f".A.ZZT.{killed.pid}.tmp", f".b.png.{killed.pid}.tmp"}
    not_ours = {f".thesis.doc.{killed.pid}.tmp", ".notes.tmp"}
    being_written = {f".zztpp-{os.getpid()}-0123abcd.tmp", f".A.ZZT.{os.getpid()}.tmp"}
    for name in left_by_the_release | not_ours | being_written:
        (tmp_path / name).touch()
    write_file(tmp_path / "b.png", b"new")
    assert names(tmp_path) == {"A.ZZT", "b.png"} | not_ours | being_written
    assert (tmp_path / "A.ZZT").read_bytes() == b"good"


def test_on_windows_a_draft_is_removed_by_its_age_and_no_signal_is_sent(tmp_path, monkeypatch):
    old, recent = tmp_path / ".zztpp-7-00000000.tmp", tmp_path / ".zztpp-8-00000000.tmp"
    old.touch(), recent.touch(), os.utime(old, (0, 0))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.delattr(os, "kill")
        write_file(tmp_path / "a", b"new")
    assert names(tmp_path) == {"a", recent.name}


@pytest.fixture
def scanner(monkeypatch):
    """Holds the file through as many attempts to replace it as the list has items."""
    holds, replace = [], Path.replace

    def replace_unless_held(draft, target):
        if holds:
            raise PermissionError(13, holds.pop())
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", replace_unless_held)
    monkeypatch.setattr(atomic.time, "sleep", lambda _: None)
    return holds


def test_a_file_is_replaced_once_a_scanner_lets_go(tmp_path, scanner):
    scanner += ["Access is denied"] * 4
    write_file(tmp_path / "a", b"new")
    assert (tmp_path / "a").read_bytes() == b"new" and not scanner


def test_a_file_that_stays_held_is_left_as_it_was(tmp_path, scanner):
    (tmp_path / "a").write_bytes(b"old")
    scanner += ["Access is denied"] * 100
    with pytest.raises(FileProblem, match="Access is denied"):
        write_file(tmp_path / "a", b"new")
    assert (tmp_path / "a").read_bytes() == b"old" and names(tmp_path) == {"a"}


@posix_only
def test_a_pipe_is_written_into_and_stays_a_pipe(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_file(pipe, b"through")
        assert reader.read() == b"through"
    assert stat.S_ISFIFO(pipe.stat().st_mode)


@posix_only
def test_a_link_stays_a_link(tmp_path):
    (tmp_path / "link").symlink_to("real")
    write_file(tmp_path / "link", b"new")
    assert (tmp_path / "link").is_symlink() and (tmp_path / "real").read_bytes() == b"new"


def test_a_name_may_be_as_long_as_the_system_allows(tmp_path):
    write_file(file := tmp_path / ("n" * 250), b"new")
    assert file.read_bytes() == b"new"
