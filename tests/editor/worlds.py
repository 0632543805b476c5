"""Small worlds for the check and the searches. In a program, | ends a line."""

from zztpp.editor.model.games import USUAL_GAME
from zztpp.formats import Stat
from zztpp.formats.world import world_of
from zztpp.zzt.state.kinds import Kind


def board_with(*programs, layout=USUAL_GAME.layout, exits=(0, 0, 0, 0), title="Room"):
    """Its objects stand in a row from 5,6."""
    board = layout.board_record.blank()
    board.title, board.settings.exits = title, exits
    add(board, 20, 20, Kind.PLAYER)
    for x, program in enumerate(programs, start=5):
        add(board, x, 6, Kind.OBJECT, program=program.replace("|", "\r").encode("cp437"))
    return board


def add(board, x, y, element, colour=0x1F, **values):
    board[x, y] = element, colour
    board.stats.append(Stat(x, y, **values))


def world_of_boards(*boards, layout=USUAL_GAME.layout):
    """Play starts on the first of them, which is board 1."""
    world = world_of([board_with(layout=layout, title="Title"), *boards], layout)
    world.current_board = 1
    return world


def world_with(*programs, layout=USUAL_GAME.layout):
    return world_of_boards(board_with(*programs, layout=layout), layout=layout)


def programs_on(board):
    return [stat.program.decode("cp437").replace("\r", "|") for stat in board.stats[1:]]
