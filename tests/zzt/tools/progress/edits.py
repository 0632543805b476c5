"""Seeded edits of a save, as someone with an editor would make them.

Each changes one board or the header, and returns False if the save has nothing of its kind. None asks what
play could do there, so some of the edits that are not caught are ones that play can make too.
"""

import re

from zztpp.formats import Stat, Tile
from zztpp.zzt.state.kinds import Kind
from zztpp.zzt.tools.tile_masks import element_under, spots_with

EDITS = {}


def edit(function):
    EDITS[function.__name__.replace("_", " ")] = function
    return function


def _stat(save, random, wanted):
    """Pick a stat for which `wanted(element, stat)` holds, with its board."""
    stats = ((board, stat) for board in save.boards for stat in board.stats[1:])
    found = [(board, stat) for board, stat in stats if wanted(element_under(board, stat), stat)]
    return random.choice(found) if found else (None, None)


def _spot(save, random, *elements):
    boards = [board for board in save.boards if any(element in board.elements for element in elements)]
    if not boards:
        return None, None
    board = random.choice(boards)
    return board, random.choice([spot for element in elements for spot in spots_with(board, element)])


def _replace(save, random, old, new, stat=None):
    board, spot = _spot(save, random, *old)
    if board:
        board[spot] = new
        board.stats += [Stat(*spot, **stat)] if stat is not None else []
    return bool(board)


def _rewrite(save, random, pattern, replacement):
    _, stat = _stat(save, random, lambda _, stat: re.search(pattern, stat.program))
    if stat:
        found = random.choice(list(re.finditer(pattern, stat.program)))
        stat.program = stat.program[: found.start()] + replacement + stat.program[found.end() :]
    return bool(stat)


def _object(save, random):
    return _stat(save, random, lambda element, stat: element == Kind.OBJECT and stat.program)


@edit
def a_letter_of_a_program(save, random):
    return _rewrite(save, random, rb"[a-y]", b"z")


@edit
def a_line_added_to_a_program(save, random):
    return _rewrite(save, random, rb"\r", b"\r#give gems 99\r")


@edit
def a_label_zapped(save, random):
    return _rewrite(save, random, rb"\r:", b"\r'")


@edit
def a_program_erased(save, random):
    return _rewrite(save, random, rb"(?s)\A.+", b"")


@edit
def a_title(save, random):
    board = random.choice(save.boards)
    board.title = f"My {board.title}"[:50]
    return True


@edit
def an_exit(save, random):
    settings, side = random.choice(save.boards).settings, random.randrange(4)
    exits = list(settings.exits)
    exits[side] = (exits[side] + 1) % max(len(save.boards), 2)
    settings.exits = tuple(exits)
    return True


@edit
def a_board_setting(save, random):
    settings, name = (
        random.choice(save.boards).settings,
        random.choice(["max_shots", "time_limit", "reenter"]),
    )
    setattr(settings, name, int(not getattr(settings, name)))
    return True


@edit
def where_a_passage_leads(save, random):
    _, stat = _stat(save, random, lambda element, _: element == Kind.PASSAGE)
    if stat:
        stat.p3 = random.choice([number for number in range(len(save.boards) + 1) if number != stat.p3])
    return bool(stat)


@edit
def a_board_added(save, random):
    save.boards.append(random.choice(save.boards).copy())
    return True


@edit
def a_board_removed(save, random):
    if len(save.boards) < 2:
        return False
    del save.boards[random.randrange(1, len(save.boards))]
    return True


@edit
def an_object_added(save, random):
    values = {"cycle": 3, "p1": 2, "program": b"@Friend\r:touch\r#give health 99\r"}
    return _replace(save, random, [Kind.EMPTY], (Kind.OBJECT, 0x0F), values)


@edit
def an_object_copied(save, random):
    board, stat = _object(save, random)
    if not stat or Kind.EMPTY not in board.elements:
        return False
    spot = random.choice(spots_with(board, Kind.EMPTY))
    board[spot] = board[stat.x, stat.y]
    board.stats.append(Stat(*spot, cycle=stat.cycle, p1=stat.p1, program=stat.program))
    return True


@edit
def an_object_moved(save, random):
    board, stat = _object(save, random)
    if not stat or Kind.EMPTY not in board.elements:
        return False
    spot = random.choice(spots_with(board, Kind.EMPTY))
    board[spot], board[stat.x, stat.y] = board[stat.x, stat.y], stat.under
    (stat.x, stat.y), stat.under = spot, Tile()
    return True


@edit
def an_object_removed(save, random):
    board, stat = _object(save, random)
    if not stat or any(other.bound_to for other in board.stats):
        return False
    board[stat.x, stat.y] = stat.under
    board.stats.remove(stat)
    return True


@edit
def the_look_of_an_object(save, random):
    _, stat = _object(save, random)
    if stat:
        stat.p1 = (stat.p1 + random.randrange(1, 256)) % 256
    return bool(stat)


@edit
def an_item_added(save, random):
    item = random.choice([Kind.KEY, Kind.GEM, Kind.AMMO, Kind.ENERGIZER])
    return _replace(save, random, [Kind.EMPTY], (item, random.randrange(9, 16)))


@edit
def a_creature_added(save, random):
    return _replace(save, random, [Kind.EMPTY], (Kind.LION, 0x0C), {"cycle": 2})


@edit
def a_creature_stopped(save, random):
    _, stat = _stat(save, random, lambda element, _: element in (Kind.LION, Kind.TIGER, Kind.RUFFIAN))
    if stat:
        stat.cycle = -1
    return bool(stat)


@edit
def a_passage_added(save, random):
    return _replace(save, random, [Kind.EMPTY], (Kind.PASSAGE, 0x1F), {"p3": len(save.boards) - 1})


@edit
def a_wall_added(save, random):
    return _replace(save, random, [Kind.EMPTY], (Kind.SOLID, 0x0E))


@edit
def a_wall_made_fake(save, random):
    return _replace(save, random, [Kind.SOLID, Kind.NORMAL], (Kind.FAKE, 0x0E))


@edit
def a_wall_removed(save, random):
    return _replace(save, random, [Kind.SOLID, Kind.NORMAL], (Kind.EMPTY, 0))


@edit
def the_score(save, random):
    save.score = min(save.score + random.randrange(1000, 5000), 0x7FFF)
    return True


@edit
def the_ammo(save, random):
    save.ammo = min(save.ammo + random.randrange(500, 5000), 0x7FFF)
    return True


@edit
def a_key_held(save, random):
    lacking = [number for number, held in enumerate(save.keys) if not held]
    if lacking:
        save.keys[random.choice(lacking)] = 1
    return bool(lacking)


@edit
def a_flag(save, random):
    save.flags[random.randrange(len(save.flags))] = "MADEUP"
    return True


@edit
def the_name_of_the_world(save, random):
    save.name = f"W{random.randrange(1000)}"
    return True
