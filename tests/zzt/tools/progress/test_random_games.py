"""A quick, seeded trial over our own worlds. trial.py runs the long one."""

import gzip
import json
from dataclasses import replace
from random import Random

import pytest

from tests.samples import RECORDED, SUPER_WORLDS, WORLDS, mutated
from tests.zzt.tools.progress.honest_games import sittings
from tests.zzt.tools.progress.trial import Tally, try_crowded_worlds, try_edits, try_world
from zztpp.formats import SUPER_ZZT, ZZT, FormatError, parse_world
from zztpp.storage.sources import OUR_WORLD
from zztpp.zzt.tools.progress import Judge, Verdict, progress_of
from zztpp.zzt.tools.progress.report import Report

SUITES = (gzip.decompress((RECORDED / name).read_bytes()) for name in ("saves.jsonl.gz", "super.jsonl.gz"))
SAVED = [case for suite in SUITES for case in map(json.loads, suite.splitlines()) if "save" in case]


@pytest.mark.parametrize("file", WORLDS + SUPER_WORLDS, ids=lambda file: file.name)
def test_no_honest_save_is_accused(file):
    try_world(parse_world(file.read_bytes()), file.name, tally := Tally(), games=2, steps=170, edit_rounds=0)
    assert tally.saves
    assert tally.accusations == []


@pytest.mark.parametrize("layout", [ZZT, SUPER_ZZT], ids=["zzt", "super"])
def test_no_honest_save_of_a_crowded_world_is_accused(layout):
    try_crowded_worlds(layout, range(12), tally := Tally())
    assert tally.saves >= 12
    assert tally.accusations == []


def test_no_save_of_the_originals_is_accused():
    assert {case["world"][-3:] for case in SAVED} == {"zzt", "szt"}
    for case in SAVED:
        world, save = (parse_world((RECORDED / case[part]).read_bytes()) for part in ("world", "save"))
        assert progress_of(replace(world, current_board=case["board"]), save).possible, case["name"]


def test_edits_of_an_honest_save_are_caught():
    world, random, tally = parse_world(OUR_WORLD.read_bytes()), Random(1), Tally()
    try_edits(Judge(world), next(sittings(world, random, steps=300)).saves[-1], random, tally)
    always = "a letter of a program", "a title", "an exit", "a board removed", "an object added"
    assert all(set(tally.edits[kind]) == {Verdict.IMPOSSIBLE} for kind in always)
    assert sum(None not in verdicts for verdicts in tally.edits.values()) >= 20


@pytest.mark.parametrize("file", [WORLDS[1], SUPER_WORLDS[0]], ids=lambda file: file.name)
def test_damaged_files_get_a_report(file):
    random, data, reports = Random(1), file.read_bytes(), 0
    for _ in range(8):
        try:
            pair = [parse_world(data), parse_world(mutated(random, data))]
        except FormatError:
            continue
        random.shuffle(pair)
        report = Report(progress_of(*pair), *pair, "A", "B")
        reports += bool(report.screenful() and report.in_full() and json.dumps(report.as_json()))
    assert reports > 4
