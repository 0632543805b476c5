"""Two branches each make a change, and git merges them."""

import json
import os
import shutil
import subprocess

import pytest

from tests.zzt.tools.source.worlds import arrange, dump_folder, insert, mill, put, room, titled, zztpp
from zztpp.formats import build_world, parse_world
from zztpp.zzt.state.kinds import Kind
from zztpp.zzt.tools.dump import build, dump

pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="it needs git")
RIGHT, CONFLICT, REFUSED = "right", "conflict", "refused"


def add_orchard(world):
    insert(world, 2, room("Orchard"))


def append(title):
    def change(world):
        world.boards.append(room(title))
        titled(world, title).settings.exits = world.boards.titles().index("Mill"), 0, 0, 0

    return change


def add_passage(world):
    put(titled(world, "Title"), 9, 9, Kind.PASSAGE, p3=world.boards.titles().index("Loft"))


def delete_loft(world):
    arrange(world, world.boards[:-1])


def remove_lion(world):
    lane = titled(world, "Lane")
    lane[5, 5] = 0, 0
    del lane.stats[1]
    for stat in lane.stats:
        stat.bound_to = max(stat.bound_to - 1, 0)


def bind_another(world):
    lane = titled(world, "Lane")
    put(lane, 9, 23, Kind.OBJECT, bound_to=[bool(stat.program) for stat in lane.stats].index(True))


def reword(world):
    guard = next(stat for stat in titled(world, "Lane").stats if stat.program)
    guard.program = guard.program.replace(b"Halt", b"Stop")


def draw_wall(row):
    def change(world):
        board = titled(world, "Bridge")
        board[1, 5], board[1, row] = (0, 0), (Kind.SOLID, 7)

    return change


def add_gem(world):
    titled(world, "Bridge")[4, 10] = Kind.GEM, 3


def changed(*changes):
    world = mill()
    for change in (draw_wall(5), *changes):
        change(world)
    return world


def merged(repository, as_folder, ours, theirs):
    """Return how the merge of two changes to the mill ends."""
    environment = os.environ | {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}

    def git(*words):
        command = ["git", "-c", "user.name=test", "-c", "user.email=", *words]
        return subprocess.run(command, cwd=repository, env=environment, capture_output=True).returncode

    def commit(*changes):
        if as_folder:
            dump_folder(changed(*changes), source)
        else:
            source.write_text(dump(changed(*changes)), "utf-8")
        assert not (git("add", source.name) or git("commit", "-m", "change"))

    source = repository / "mill"
    git("init")
    commit()
    git("branch", "theirs")
    commit(ours)
    git("checkout", "theirs")
    commit(theirs)
    if git("merge", "--no-edit", "@{-1}"):
        return CONFLICT
    if zztpp("build", source, "-o", repository / "W.ZZT"):
        return REFUSED
    meant = build_world(changed(ours, theirs)), build_world(changed(theirs, ours))
    return RIGHT if (repository / "W.ZZT").read_bytes() in meant else "wrong"


@pytest.mark.parametrize(
    ("ours", "theirs", "as_folder", "as_json"),
    [
        (add_orchard, add_passage, RIGHT, RIGHT),
        (add_orchard, append("Cellar"), RIGHT, CONFLICT),
        (append("Attic"), append("Cellar"), RIGHT, CONFLICT),
        (remove_lion, bind_another, RIGHT, CONFLICT),
        (remove_lion, reword, RIGHT, RIGHT),
        (draw_wall(15), add_gem, RIGHT, CONFLICT),
    ],
)
def test_a_clean_merge_gives_the_world_that_both_meant(tmp_path_factory, ours, theirs, as_folder, as_json):
    ends = [merged(tmp_path_factory.mktemp("git"), form, ours, theirs) for form in (True, False)]
    assert ends == [as_folder, as_json]


@pytest.mark.parametrize("as_folder", [True, False])
def test_a_new_link_to_a_deleted_board_is_refused(tmp_path, capsys, as_folder):
    assert merged(tmp_path, as_folder, delete_loft, add_passage) == REFUSED
    (line,) = capsys.readouterr().err.splitlines()
    assert '"loft"' in line


def test_a_script_that_knows_only_numbers_gets_the_numbers_that_it_wrote():
    values = json.loads(dump(mill()))
    values["boards"].insert(2, values["boards"][4])
    values["boards"][1]["stats"][4]["p3"] = 5
    lane = parse_world(build(json.dumps(values).encode())).boards[1]
    assert (lane.stats[4].p3, lane.settings.exits) == (5, (0, 0, 0, 2))
