import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from zztpp.storage.files import FileProblem
from zztpp.storage.locks import Lock

HOLDER = """
import pathlib, sys
from zztpp.storage.locks import Lock
with Lock(pathlib.Path(sys.argv[1])):
    print(flush=True)
    input()
"""


def test_a_lock_ends_with_a_killed_program_and_leaves_nothing(tmp_path):
    command = [sys.executable, "-c", HOLDER, tmp_path / "w"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        holder.stdout.readline()
        with pytest.raises(FileProblem, match="open in another"):
            Lock(tmp_path / "w")
        holder.kill()
    Lock(tmp_path / "w").release()
    assert not list(tmp_path.iterdir())


def test_a_link_shares_the_lock_of_its_target(tmp_path):
    (tmp_path / "link").symlink_to("w")
    with Lock(tmp_path / "w"), pytest.raises(FileProblem, match="open in another"):
        Lock(tmp_path / "link")


def test_locking_makes_no_folder(tmp_path):
    with Lock(tmp_path / "missing" / "w"):
        assert not list(tmp_path.iterdir())


def test_rivals_never_hold_a_lock_together(tmp_path):
    def contend(_):
        with suppress(FileProblem), Lock(tmp_path / "w"):
            (tmp_path / "inside").mkdir()  # This fails if another is inside.
            (tmp_path / "inside").rmdir()
            return True
        return False

    with ThreadPoolExecutor(4) as pool:
        assert any(list(pool.map(contend, range(400))))
