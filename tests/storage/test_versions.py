"""Every format of ours outside the fortress is read through its chain of migrations."""

import shutil
from pathlib import Path

import pytest

from tests.samples import FIXTURES
from zztpp.formats import parse_board, parse_world
from zztpp.storage.editor import recovery
from zztpp.storage.files import FileProblem, blaming
from zztpp.storage.saves import origins
from zztpp.zzt.replay import recordings
from zztpp.zzt.tools import dump


def recorded_world(file):
    return recordings.Recording.from_json(file.read_bytes()).case.world


def dumped_name(file):
    return parse_world(dump.build(file.read_bytes())).name


def dumped_title(file):
    return parse_board(dump.build(file.read_bytes())).title


def origin_member(file):
    return origins.read_origin(file).member


def recovered_file(file):
    return recovery.RecoveryFile(file).read().file.name


SAMPLES = {
    # The module with its FORMAT, how to read one value, that value, and where the plain data has it.
    "recording-1.json": (recordings, recorded_world, "quay.zzt", ["world"]),
    "dump-1.json": (dump, dumped_name, "QUAY", ["name"]),
    "dump-2.json": (dump, dumped_name, "PIER", ["name"]),
    "board-dump-1.json": (dump, dumped_title, "Quay", ["board", "title"]),
    "origin-1.json": (origins, origin_member, "game/TEST.ZZT", ["member"]),
    "origin-2.json": (origins, origin_member, "east/ISLAND.ZZT", ["member"]),
    "work-1.recovery": (recovery, recovered_file, "WORK.ZZT", ["file"]),
}


@pytest.fixture(params=SAMPLES)
def sample(request, tmp_path):
    return Path(shutil.copy(FIXTURES / request.param, tmp_path))


def test_an_old_sample_opens(sample):
    _, read, value, _ = SAMPLES[sample.name]
    assert read(sample) == value


def test_an_old_sample_passes_through_a_migration_that_is_added(sample, monkeypatch):
    module, read, _, (*path, field) = SAMPLES[sample.name]

    def migrate(data):
        for name in path:
            data = data[name]
        data[field] = "MIGRATED"

    later = module.FORMAT._replace(migrations=[*module.FORMAT.migrations, migrate])
    monkeypatch.setattr(module, "FORMAT", later)
    assert read(sample) == "MIGRATED"


def test_a_later_version_asks_for_a_newer_zztpp(sample):
    _, read, _, _ = SAMPLES[sample.name]
    sample.write_bytes(sample.read_bytes().replace(b'"version": ', b'"version": 9', 1))
    with pytest.raises(FileProblem, match=r"of version 9\d, which needs a newer zztpp"), blaming(sample):
        read(sample)


@pytest.mark.parametrize("damaged", [b"", b"[1]", b'{"version": 1}', b'{"version": "1"}'])
def test_a_damaged_file_is_named(sample, damaged):
    _, read, _, _ = SAMPLES[sample.name]
    sample.write_bytes(damaged)
    with pytest.raises(FileProblem, match=sample.name), blaming(sample):
        read(sample)
