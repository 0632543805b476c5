"""Replays of what the originals did: the state, sounds and screen at every step, and the files they saved."""

import gzip
import json
from pathlib import Path

import pytest

from zztpp.cli.trace import trace
from zztpp.formats import build_world, parse_world
from zztpp.zzt.replay.cases import Case

FOLDER = Path(__file__).parents[3] / "fixtures" / "conformance"
RECORDINGS = [
    json.loads(line)
    for suite in ("centipedes", "elements", "oop", "saves", "super")
    for line in gzip.decompress((FOLDER / f"{suite}.jsonl.gz").read_bytes()).splitlines()
]


def meaning(save):
    """All but the junk. Records compare strings without what follows their end."""
    world = parse_world(save)
    world.spare = world.second_spare = world.unused = b""
    for board in world.boards:
        board.settings.unused = b""
        for stat in board.stats:
            stat.address, stat.unused = 0, b""
    return world, list(world.boards), len(save)


@pytest.mark.parametrize("recording", RECORDINGS, ids=lambda recording: recording["name"])
def test_every_step_is_the_originals(recording):
    ours = trace(Case.from_json(recording), parse_world((FOLDER / recording["world"]).read_bytes()))
    wrong = [
        (step, part)
        for part in ("states", "sounds", "screens")
        for step, (expected, got) in enumerate(zip(recording[part], ours[part], strict=True))
        if expected != got
    ]
    assert min(wrong, default=None) is None
    if "save" in recording:
        assert meaning(bytes.fromhex(ours["saved"])) == meaning((FOLDER / recording["save"]).read_bytes())


def test_each_of_the_originals_saves_is_both_written_and_restored():
    saves = {file.relative_to(FOLDER).as_posix() for file in FOLDER.rglob("*.sav")}
    assert {recording["save"] for recording in RECORDINGS if "save" in recording} == saves
    assert {recording["world"] for recording in RECORDINGS if recording.get("mode") == "restore"} == saves


def test_the_originals_saves_come_back_byte_for_byte_with_their_0xfffe_leaders():
    leaders = set()
    for file in FOLDER.rglob("*.sav"):
        save = parse_world(file.read_bytes())
        leaders |= {stat.leader for stat in save.boards[save.current_board].stats}
        assert build_world(save) == file.read_bytes()
    assert -2 in leaders
