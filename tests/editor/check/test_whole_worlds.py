"""The check of whole worlds: our sample of mistakes, Super ZZT's own limits, and folders of source."""

import json
from pathlib import Path

import pytest

from tests.editor.worlds import add, board_with, world_of_boards, world_with
from zztpp.cli import main
from zztpp.editor.check import check_source, check_world
from zztpp.editor.check.silences import Scope, Silence
from zztpp.editor.model.draft import Draft
from zztpp.editor.model.games import GAMES
from zztpp.editor.model.games.super import SUPER_FACTS
from zztpp.editor.program.context import context_of
from zztpp.editor.search.silencing import add_silence
from zztpp.formats.board import packed_size
from zztpp.refusal import Refusal
from zztpp.storage.source_folders import write_folder
from zztpp.storage.sources import open_world
from zztpp.zzt.state.kinds import Kind

MISSES = Path(__file__).parents[3] / "fixtures" / "misses.zzt"
SUPER = SUPER_FACTS.layout
each_game = pytest.mark.parametrize("layout", GAMES, ids=lambda layout: layout.name)


def rules_found(world):
    return [finding.rule for finding in check_world(world)]


def test_the_seven_mistakes_of_the_sample_are_found_and_its_idioms_are_not():
    source = open_world(MISSES)
    assert {finding.board: finding.rule for finding in check_source(source)} == {
        1: "missing-file",
        2: "long-line",
        3: "wrong-label",
        4: "untested-flag",
        5: "bad-music",
        6: "blocked-exit",
        8: "lost-board",
    }
    assert {9, 10} <= {finding.board for finding in check_source(source, with_idioms=True)}


@pytest.mark.parametrize(
    ("program", "in_zzt", "in_super_zzt"),
    [
        ("#give z 1|", ["bad-command"], []),
        ("#give torches 1|", [], ["bad-command"]),
        ("#become stone|", ["bad-command"], []),
        ("#set zstones|", ["untested-flag"], []),
        ("#end|:entre|", [], ["misspelt-event"]),
        (f"a|{'x' * 26}|", [], []),
        (f"a|{'x' * 27}|", [], ["long-line"]),
        (f"a|b|{'x' * 31}|", [], []),
        (f"a|b|{'x' * 32}|", [], ["long-line"]),
        ("".join(f"#set f{n}|#if f{n} idle|" for n in range(16)), ["too-many-flags"], []),
        ("#send a1|:a10|:a1|", ["wrong-label"], ["wrong-label"]),
        ("#play cd;|", ["bad-music"], ["bad-music"]),
    ],
)
def test_each_game_has_its_own_language_and_limits(program, in_zzt, in_super_zzt):
    assert rules_found(world_with(program)) == in_zzt
    assert rules_found(world_with(program, layout=SUPER)) == in_super_zzt


@each_game
def test_routes_are_followed_over_the_whole_of_a_board(layout):
    here, there = board_with(layout=layout, exits=(0, 0, 0, 2)), board_with("a", layout=layout)
    world = world_of_boards(here, there, board_with("lost", layout=layout), layout=layout)
    for y in range(1, layout.height + 1):
        there[1, y] = Kind.SOLID, 0x0E
    add(here, layout.width - 1, layout.height, Kind.LION)
    assert rules_found(world) == ["blocked-exit", "lost-board"]
    there[1, layout.height] = Kind.EMPTY, 0
    assert rules_found(world) == ["lost-board"]


@each_game
def test_a_finding_in_a_folder_of_source_names_its_line_there(layout, tmp_path, capsys):
    hall = board_with("a|", "@b|a|b|!-map;Map|#oops|", layout=layout, exits=(0, 2, 0, 0), title="Hall")
    cave = board_with("#bob:a|'check ignores here: missing-object|", layout=layout, title="Cave")
    for x in range(1, layout.width + 1):
        cave[x, 1] = Kind.SOLID, 0x0E
    hall[7, 9] = Kind.SCROLL, 0x0F
    write_folder(tmp_path, world_of_boards(hall, cave, layout=layout), is_save=False)
    file = tmp_path / "boards" / "hall.board"
    file.write_bytes(b"# A note\r\n" + file.read_bytes().replace(b"\n", b"\r\n"))
    lines = file.read_text("utf-8").split("\n")

    assert main(["check", "--json", str(tmp_path)]) == 1
    found = json.loads(capsys.readouterr().out)
    assert {(each["file"], each["source_file"]) for each in found} == {
        (str(tmp_path / "world.manifest"), str(file))
    }
    assert {each["rule"]: lines[each["source_line"] - 1][:3] for each in found} == {
        "bad-tile": "09|",
        "blocked-exit": "sou",
        "missing-file": "!-m",
        "bad-command": "#oo",
    }
    (tmp_path / "MAP.HLP").touch()
    main(["check", str(tmp_path)])
    assert "the link opens MAP.HLP, which is empty" in capsys.readouterr().out
    (tmp_path / "MAP.HLP").write_text("A map")
    main(["check", str(tmp_path / "world.manifest")])
    text = capsys.readouterr().out
    assert f"{file}:{lines.index('#oops') + 1}: board 1" in text and "missing-file" not in text


def test_a_silence_changes_nothing_but_the_players_program():
    world = world_with("#bob:a|")
    world.boards[1].stats[0].position = 32767
    draft, silence = Draft(world), Silence(Scope.BOARD, "missing-object", board=1)
    add_silence(draft, silence)
    world.boards[1].stats[0].program = silence.comment
    assert draft.board_at(1) == world.boards[1]


def test_the_program_editor_is_silent_on_a_flag_that_the_player_types():
    context = context_of(Draft(world_with("a|", "Type ?+inv|")), 1)
    assert [fault.line for fault in context.faults(b"#if inv end\r#if debug end\r#if other end\r")] == [3]


def test_a_silence_never_makes_a_board_too_large():
    world = world_with("'")
    board, silence = world.boards[1], Silence(Scope.BOARD, "long-line", board=1)
    board.stats[1].program += b"x" * (20_000 - packed_size(board) - len(silence.comment))
    draft = Draft(world)
    add_silence(draft, silence)
    with pytest.raises(Refusal, match="no room"):
        add_silence(draft, silence)
    assert rules_found(draft.world()) == []
