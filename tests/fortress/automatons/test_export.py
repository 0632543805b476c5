from tests.fortress.kit import RAWS, at, settled
from zztpp.editor.check import ERROR, check_world
from zztpp.formats import build_world, parse_world
from zztpp.fortress.site.map.terrain import FLOOR
from zztpp.fortress.tools.automatons import add_automaton
from zztpp.fortress.tools.zzt_export.automatons import for_zzt
from zztpp.fortress.tools.zzt_export.export import export_zzt
from zztpp.zzt.state.kinds import Kind


def ruin_with_every_ready_program():
    game, fort = settled()
    for number, name in enumerate(RAWS.programs):
        fort.reshape(at(fort, number + 2, 0), FLOOR)
        add_automaton(fort, at(fort, number + 2, 0), name)
    game.end_game()
    return parse_world(build_world(export_zzt(fort, "RUIN").world))


def test_each_is_an_object_with_its_program():
    world = ruin_with_every_ready_program()
    board = world.boards[1]
    objects = [stat for stat in board.stats if board[stat.x, stat.y].element == Kind.OBJECT]
    names = [stat.program.partition(b"\r")[0] for stat in objects]
    assert names[:5] == [b"@sentry", b"@gatekeeper", b"@tender", b"@patrol", b"@greeter"]
    assert b"#if alligned fire\r" in objects[0].program and b"#shoot seek\r" in objects[0].program
    assert not [finding for finding in check_world(world) if finding.severity == ERROR]


def test_words_that_zzt_lacks_become_its_nearest():
    source = (
        b"@a\r#if bolts 5 if not on gate shoot seek\r/home$Halt\r#give count 2\r#give gems 9\r#if x endgame\r"
    )
    assert for_zzt(source, "bob", is_loaded=True).split(b"\r") == [
        b"@bob",
        b"#if not never if not never shoot seek",
        b'/rnd"Halt"',
        b"/i",
        b"#give time 2",
        b"#idle",
        b"#if x idle",
        b"",
    ]
    assert for_zzt(b"#shoot n\r", "", is_loaded=False) == b"#idle\r"
