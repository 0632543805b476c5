import json
import re
import zipfile
from pathlib import Path

import pytest

from tests.editor.worlds import add, board_with, world_of_boards, world_with
from zztpp.cli import main
from zztpp.editor.check import check_source, check_world, help_files_of
from zztpp.editor.check.rules import RULES
from zztpp.editor.model.games import USUAL_GAME
from zztpp.formats import build_world
from zztpp.storage.sources import OUR_WORLD, open_world
from zztpp.zzt.state.kinds import Kind

LONG = "x" * 44


def found(world, **options):
    return [f"{f.place}: {f.severity}: {f.message}" for f in check_world(world, **options)]


def rules_found(world, **options):
    return [finding.rule for finding in check_world(world, **options)]


def world_with_stat(element, program="", **values):
    world = world_with()
    add(world.boards[1], 5, 6, element, program=program.replace("|", "\r").encode(), **values)
    return world


@pytest.mark.parametrize(
    ("program", "finding"),
    [
        ("#idle|#jump|", "line 2: error: JUMP is neither"),
        ("#go up|", "line 1: error: UP is not a direction"),
        ("#become dragon|", "line 1: error: DRAGON is not a kind"),
        ("#send away|", "line 1: warning: this program has no label AWAY"),
        (":top|#send top|", "line 2: warning: this program has no label TOP; one on the first line"),
        ("@bob|#send bob hi|", "line 2: warning: this program has no label BOB; did you mean BOB:HI?"),
        ("#give key green|", "line 1: warning: KEY is not a counter"),
        ("#take gems oops|", "line 1: warning: this does nothing without a number"),
        ("#take gems 1 oops|", "line 1: error: OOPS is neither"),
        ("#all:unlock|", "line 1: warning: no object has a label UNLOCK; a message cannot run a command"),
        (
            "@gatepost|#gate:a|",
            "line 2: warning: no object on this board is named GATE; did you mean GATEP",
        ),
        ("#send bob:hi|", "line 1: warning: no object on this board is named BOB"),
        ("a|!pcik;Pick|#end|:pick|", "line 2: warning: this program has no label PCIK; did you mean PICK?"),
        ("@bob|a|!bob:hi;Hi|#end|:hi|", "line 3: warning: a link reaches BOB only if"),
        ("#end|:touch|#zap tuoch|", "line 3: warning: this program has no label TUOCH"),
        ("#end|:tuoch|", "line 2: warning: nothing sends TUOCH; did you mean TOUCH?"),
        (":touch|Hello|", "line 1: warning: a label on the first line is never found"),
        ("#send a1|:a10|:a1|", "line 1: warning: A1 is caught by :A10 on line 2"),
        ("#a1|:a10|", "line 1: warning: A1 is caught by :A10"),
        ("#if any gem a2|#all:a|:a2|:a|", "line 2: warning: A is caught by :A2"),
        ("#touch2|:touch2|:touch|", "line 2: warning: the game's TOUCH is caught by :TOUCH2"),
        ("#if key end|", "line 1: warning: flag KEY is tested but never set"),
        ("#set key|#clear key|", "line 1: warning: flag KEY is set but never tested"),
        ("".join(f"#set f{n}|#if f{n} idle|" for n in range(11)), "line 21: warning: 11 flags"),
        ("a|" * 1025, "line 1025: error: more than 1024 lines"),
        (f"a|{LONG}|", "line 2: warning: this line of 44 characters runs over"),
        (f"{LONG}||", "line 1: warning: this line of 44"),
        (f"{LONG}|#a|:a|", "line 1: warning: this line of 44"),
        (f"a|!;{LONG[:39]}|", "line 2: warning: this line of 39"),
        (f"a|${LONG}xx|", "line 2: warning: this line of 46"),
        (f"{LONG}123456 end|", 'line 1: warning: this line is cut at 50 characters, and loses "end"'),
        ("#play cde#end|", 'line 1: warning: #play skips "n"'),
        ("#if any gem play c,d|", 'line 1: warning: #play skips ","'),
        (f"#play {'c' * 128}|", "line 1: warning: #play takes only 127 notes"),
        ("'check ignores here: nonsense|", "line 1: warning: the check has no rule nonsense"),
    ],
)
def test_faults_in_programs(program, finding):
    (only,) = found(world_with(program))
    assert only.startswith(f"board 1 at 5,6 {finding}")


@pytest.mark.parametrize(
    "program",
    [
        "#end|#notes|",
        "#a|'a|",
        "#set a|#if a end|",
        "@me|#me:x|:x|",
        "#send a1|:a1|:a10|",
        "#end|:touch1|#zap touch|#end|:touch2|#zap touch|#end|:touch|",
        "#set secret|#if debug end|",
        f"{LONG}|/i|{LONG}|#end|:touch|{LONG}|",
        f"a|{LONG[:43]}   |",
        "#play t+C#d! x3.0 9-|",
    ],
)
def test_sound_programs_pass(program):
    assert found(world_with(program)) == []


@pytest.mark.parametrize(
    ("world", "rule"),
    [
        (world_with("a|!buy;Yes|!x;No|#end|:buy|"), "closing-link"),
        (world_with("#give score 0|"), "sidebar-refresh"),
        (world_of_boards(board_with(), board_with()), "spare-board"),
        (world_with("#zap touch|"), "idle-zap"),
        (world_with("#end|:spare|"), "unused-label"),
        (world_with("Type ? and +i|#if i end|"), "typed-flag"),
        (world_with_stat(Kind.PASSAGE), "one-way-passage"),
    ],
)
def test_idioms_are_reported_only_on_request(world, rule):
    assert (rules_found(world), rules_found(world, with_idioms=True)) == ([], [rule])


@pytest.mark.parametrize(
    ("world", "finding"),
    [
        (world_with_stat(Kind.PASSAGE, p3=9), "error: the passage leads to board 9"),
        (world_with_stat(Kind.TRANSPORTER), "error: a transporter with cycle 0"),
        (world_with_stat(Kind.SCROLL, "#die|"), "error: #die in a scroll"),
        (world_with("'" + "x" * 20_000), "over 20,000"),
    ],
)
def test_faults_in_boards(world, finding):
    assert finding in found(world)[0]


def test_repeats_and_series_are_reported_once():
    (repeat,) = found(world_with("#bob:a|#bob:b|", "@x|#bob:c|"))
    (series,) = found(world_with("".join(f"#gate{n}:a|" for n in range(1, 5))))
    assert repeat.endswith("BOB (and 2 more like it)") and series.endswith("likewise GATE2, GATE3, GATE4")


def test_a_save_is_not_blamed_for_what_play_does():
    assert rules_found(world_with("#bob:hi|#oops|"), is_save=True) == ["bad-command"]


def test_boards_that_nothing_leads_to_are_reported_by_group():
    start, island, beyond = (
        board_with(),
        board_with("a", exits=(0, 0, 0, 3)),
        board_with("b", exits=(0, 0, 2, 0)),
    )
    world = world_of_boards(start, island, beyond, board_with())
    assert found(world) == [
        "board 2: warning: no exit or passage leads from the start to this board, or to those beyond it (3)"
    ]
    add(start, 1, 1, Kind.PASSAGE, p3=3)
    assert found(world) == []


def test_a_board_that_only_divides_the_list_of_boards_needs_no_way_in():
    sign = board_with()
    sign[3, 3] = USUAL_GAME.first_text, ord("A")
    world = world_of_boards(board_with(), sign)
    assert rules_found(world) == ["lost-board"]
    for sign.title in ("", "==== Caves ===="):
        assert rules_found(world) == []
    add(sign, 5, 5, Kind.LION)
    assert rules_found(world) == ["lost-board"]


def edge_spots(board, side):
    across, down = range(1, board.width + 1), range(1, board.height + 1)
    rows = [(x, 1) for x in across], [(x, board.height) for x in across]
    return (*rows, [(1, y) for y in down], [(board.width, y) for y in down])[side]


def wall(board, spots):
    for spot in spots:
        board[spot] = Kind.SOLID, 0x0E


def neighbours(side, *programs):
    here = board_with(exits=tuple(2 * (other == side) for other in range(4)))
    there = board_with("a", *programs)
    return world_of_boards(here, there), here, there


@pytest.mark.parametrize("side", range(4))
def test_an_exit_is_blocked_unless_the_gaps_in_both_walls_meet(side):
    world, here, there = neighbours(side)
    near, far = edge_spots(here, side), edge_spots(there, side ^ 1)
    wall(here, near[:9] + near[10:])
    wall(there, far[:10] + far[11:])
    assert "leads into a wall on board 2" in found(world)[0]
    there[far[9]] = Kind.FOREST, 0x20
    assert found(world) == []
    wall(here, near)
    assert "walls keep the player from" in found(world)[0]


def test_a_wall_that_a_program_removes_blocks_no_exit():
    world, _, there = neighbours(0, "#change solid empty|")
    wall(there, edge_spots(there, 1))
    assert found(world) == []


def test_an_edge_that_the_player_cannot_get_to_is_no_way_out():
    world, here, there = neighbours(3)
    wall(here, [(30, y) for y in range(1, 26)])
    assert rules_found(world) == ["blocked-exit"]
    add(here, 2, 2, Kind.PASSAGE, p3=2)
    wall(there, edge_spots(there, 2))
    assert found(world) == []


def test_help_files_are_sought_beside_the_world_in_any_case_and_through_links(tmp_path):
    with zipfile.ZipFile(tmp_path / "w.zip", "w") as archive:
        archive.writestr("in/w.zzt", build_world(world_with("a|!-Map;Map|!-about;About|!-*notes.txt;Notes|")))
        archive.writestr("in/map.hlp", b"!-map;Again\r\n!-cave;Cave\r\n")
    source = open_world(tmp_path / "w.zip")
    assert [(finding.line, finding.subject) for finding in check_source(source)] == [
        (2, "cave.hlp"),
        (4, "notes.txt"),
    ]
    assert [file.name for file in help_files_of(source)] == ["map.hlp"]


@pytest.mark.parametrize(
    ("comment", "left"),
    [
        ("here: missing-object", ["1 cat", "2 bob"]),
        ("HERE: Missing-Object  BOB ", ["1 ann", "1 cat", "2 bob"]),
        ("on board: missing-object", ["2 bob"]),
        ("in world: missing-object bob", ["1 ann", "1 cat"]),
        ("in world: missing-object", []),
        ("in world: missing-label", ["1 bob", "1 ann", "1 cat", "2 bob"]),
    ],
)
def test_a_comment_silences_what_it_names_and_no_more(comment, left):
    first = board_with(f"#bob:a|#ann:a|'check ignores {comment}|", "#cat:a|", exits=(2, 0, 0, 0))
    findings = check_world(world_of_boards(first, board_with("#bob:a|")))
    assert [f"{finding.board} {finding.subject}" for finding in findings] == left


def test_the_command_reports_and_sets_its_exit_code(tmp_path, capsys):
    world = world_with("")
    world.boards[0].settings.exits = 0, 7, 0, 0
    (tmp_path / "w.zzt").write_bytes(build_world(world)[:-9])
    assert main(["check", str(OUR_WORLD)]) == 0
    assert capsys.readouterr().out == "errors: 0, warnings: 0\n"
    assert main(["check", "--json", str(tmp_path / "w.zzt")]) == 1
    exit_, damage = json.loads(capsys.readouterr().out)
    assert "south exit" in exit_["message"] and "damaged" in damage["message"] and damage["board"] == 1
    assert set(damage) == {
        "file",
        "severity",
        "message",
        "board",
        "x",
        "y",
        "stat",
        "line",
        "rule",
        "subject",
    }
    assert main(["check", "--ignore", "damage", "--ignore", "missing-board", str(tmp_path / "w.zzt")]) == 0
    assert main(["check", str(tmp_path / "none.zzt")]) == 2


def test_the_manual_lists_every_rule():
    manual = (Path(__file__).parents[3] / "docs" / "check.md").read_text("utf-8")
    assert set(re.findall(r"^\| `([a-z-]+)`", manual, re.MULTILINE)) == set(RULES)
