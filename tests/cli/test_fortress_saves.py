"""The fortress's commands lose no play: to each other, to a signal, or to an error."""

import errno
import json
import os
import signal

import pytest

from tests.fortress import kit
from zztpp.cli import main
from zztpp.fortress.colony import ticking
from zztpp.fortress.saves.world_file import state_hash, to_bytes
from zztpp.storage.fortress.reading import read_campaign
from zztpp.storage.fortress.save_files import OpenWorld


@pytest.fixture
def world(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "w.world").write_bytes(to_bytes(kit.settled()[0]))
    return tmp_path / "w.world"


def fortress(command):
    return main(["fortress", *command.split()])


def ticks_in(file):
    return read_campaign(file).game.age


def names_beside(file):
    return sorted(other.name for other in file.parent.iterdir())


def during_tick(monkeypatch, number, act):
    """Do something as the fortress begins that tick, counting from 1."""
    tick = ticking.tick

    def disturbed(fort):
        if fort.age == number - 1:
            act()
        tick(fort)

    monkeypatch.setattr(ticking, "tick", disturbed)


@pytest.mark.parametrize(
    "command",
    [
        "run w.world --ticks 1",
        "play w.world",
        "adventure w.world",
        "new w.world --force --size 17 --years 0",
        "export other.world -o w.world --force",
        "export-zzt other.world -o w.world --force",
        "map other.world --png w.world --force",
        "import ruin.site w.world",
    ],
)
def test_an_open_world_is_not_changed(world, capsys, command):
    before = world.read_bytes()
    world.with_name("other.world").write_bytes(before)
    world.with_name("ruin.site").write_bytes(b"zztpp site \n")
    with OpenWorld.open(world):
        assert fortress(command) == 2
    assert capsys.readouterr().err == "zztpp: w.world: it is open in another zztpp window or command\n"
    assert world.read_bytes() == before
    assert names_beside(world) == ["other.world", "ruin.site", "w.world"]


@pytest.mark.parametrize(
    "command", ["legends w.world", "scores w.world", "map w.world --npz m.npz", "export w.world -o x.world"]
)
def test_an_open_world_can_be_read(world, command):
    with OpenWorld.open(world):
        assert fortress(command) == 0


def test_a_world_that_was_only_touched_is_saved(world, monkeypatch):
    during_tick(monkeypatch, 3, lambda: os.utime(world, (1, 1)))
    assert fortress("run w.world --ticks 5") == 0
    assert ticks_in(world) == 5 and names_beside(world) == ["w.world"]


def test_a_run_whose_world_was_replaced_is_saved_under_another_name(world, monkeypatch, capsys):
    during_tick(monkeypatch, 3, lambda: world.write_bytes(b"another program's"))
    assert fortress("run w.world --ticks 5") == 2
    printed = capsys.readouterr()
    assert "this run is in w-2.world" in printed.err and json.loads(printed.out)["tick"] == 5
    assert world.read_bytes() == b"another program's" and ticks_in(world.with_name("w-2.world")) == 5


def test_a_run_whose_folder_is_gone_is_saved_in_the_fortress_folder(world, monkeypatch, data_folder):
    folder = world.with_name("stick")
    folder.mkdir()
    world.rename(folder / "w.world")
    during_tick(monkeypatch, 3, lambda: folder.rename(world.with_name("pulled out")))
    assert fortress("run stick/w.world --ticks 5") == 2
    assert ticks_in(data_folder / "fortress" / "w.world") == 5


def test_a_run_that_can_be_saved_nowhere_names_its_world_and_leaves_it_whole(world, monkeypatch, capsys):
    def fail(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = world.read_bytes()
    monkeypatch.setattr("os.fsync", fail)
    assert fortress("run w.world --ticks 5") == 2
    told = capsys.readouterr().err
    assert told.startswith("zztpp: w.world: No space left") and "since its last save is lost" in told
    assert world.read_bytes() == before


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_saves_at_the_end_of_the_tick(world, monkeypatch, name):
    unbroken, number = read_campaign(world), getattr(signal, name)
    kit.run(unbroken.game, 7)
    during_tick(monkeypatch, 7, lambda: signal.raise_signal(number))
    previous = signal.signal(number, signal.default_int_handler)  # The tests may be run with it ignored.
    try:
        assert fortress("run w.world --ticks 100 --abandon") == 128 + number
    finally:
        signal.signal(number, previous)
    assert state_hash(read_campaign(world)) == state_hash(unbroken)


def test_after_an_error_the_play_is_kept_beside_the_save_and_offered(world, monkeypatch, capsys):
    before = world.read_bytes()
    during_tick(monkeypatch, 7, lambda: 1 / 0)
    for _ in range(2):
        with pytest.raises(ZeroDivisionError):
            fortress("run w.world --ticks 100")
    assert world.read_bytes() == before and ticks_in(world.with_name("w.world.rescued")) == 6
    assert names_beside(world) == ["w.world", "w.world.rescued", "w.world.rescued-2"]
    capsys.readouterr()
    assert fortress("run w.world") == 0
    assert "w.world.rescued holds play that was rescued" in capsys.readouterr().err
    assert fortress("run w.world.rescued") == 0
    assert json.loads(capsys.readouterr().out)["tick"] == 6


@pytest.mark.parametrize(
    "command",
    [
        "run missing.world",
        "run bad",
        "run w.world --orders missing",
        "run w.world --orders bad",
        "sandbox missing --ticks 1",
        "sandbox bad --ticks 1",
    ],
)
def test_a_bad_file_is_refused_before_compiling(world, monkeypatch, command):
    world.with_name("bad").write_text("nonsense?")
    monkeypatch.setattr("zztpp.cli.fortress.runs.prepare_kernels", lambda *_: pytest.fail("it compiled"))
    assert fortress(command) == 2
    assert names_beside(world) == ["bad", "w.world"]
