import json

import pytest

from zztpp.cli import main
from zztpp.editor.check import check_world
from zztpp.editor.model.board_order import new_world
from zztpp.formats import Stat, build_world
from zztpp.storage.sources import OUR_WORLD
from zztpp.zzt.state.kinds import Kind


def world_with(program="", element=Kind.OBJECT, **values):
    world = new_world("W")
    world.boards[1][5, 6] = element, 0x1F
    world.boards[1].stats.append(Stat(5, 6, program=program.replace("|", "\r").encode(), **values))
    return world


def found(world):
    return [f"{f.place}: {f.severity}: {f.message}" for f in check_world(world)]


@pytest.mark.parametrize(
    ("program", "finding"),
    [
        ("#idle|#jump|", "line 2: error: JUMP is neither"),
        ("#go up|", "line 1: error: UP is not a direction"),
        ("#become dragon|", "line 1: error: DRAGON is not a kind"),
        ("#send away|", "line 1: warning: this program has no label AWAY"),
        ("#send bob:hi|", "line 1: warning: no object on this board is named BOB"),
        ("a|!pick;Pick|", "line 2: warning: this program has no label PICK"),
        ("#if key end|", "line 1: warning: flag KEY is tested but never set"),
        ("".join(f"#set f{n}|" for n in range(11)), "line 11: warning: 11 flags"),
        ("a|" * 1025, "line 1025: error: more than 1024 lines"),
    ],
)
def test_faults_in_programs(program, finding):
    (only,) = found(world_with(program))
    assert only.startswith(f"board 1 at 5,6 {finding}")


@pytest.mark.parametrize("program", ["#end|#notes|", "#a|'a|", "#set a|#if a end|", "@me|#me:x|:x|"])
def test_sound_programs_pass(program):
    assert found(world_with(program)) == []


@pytest.mark.parametrize(
    ("world", "finding"),
    [
        (world_with(element=Kind.PASSAGE, p3=9), "error: the passage leads to board 9"),
        (world_with(element=Kind.PASSAGE), "warning: the passage has no partner"),
        (world_with(element=Kind.TRANSPORTER), "error: a transporter with cycle 0"),
        (world_with("#die|", Kind.SCROLL), "error: #die in a scroll"),
        (world_with("'" + "x" * 20_000), "over 20,000"),
    ],
)
def test_faults_in_boards(world, finding):
    assert finding in found(world)[0]


def test_the_command_reports_and_sets_its_exit_code(tmp_path, capsys):
    world = world_with()
    world.boards[0].settings.exits = 0, 7, 0, 0
    (tmp_path / "w.zzt").write_bytes(build_world(world)[:-9])
    assert main(["check", str(OUR_WORLD)]) == 0
    assert capsys.readouterr().out == "errors: 0, warnings: 0\n"
    assert main(["check", "--json", str(tmp_path / "w.zzt")]) == 1
    exit_, damage = json.loads(capsys.readouterr().out)
    assert ("south exit" in exit_["message"], "damaged" in damage["message"], damage["board"]) == (
        True,
        True,
        1,
    )
    assert main(["check", str(tmp_path / "none.zzt")]) == 2
