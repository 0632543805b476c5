from dataclasses import replace
from random import Random

import pytest

from tests.samples import WORLDS, mutated
from tests.scenes import room, world
from zztpp.formats import (
    Board,
    BoardList,
    FormatError,
    HighScore,
    Settings,
    Stat,
    Tile,
    World,
    build_board,
    build_high_scores,
    build_world,
    parse_board,
    parse_high_scores,
    parse_world,
)


def any_text(random, room):
    return random.randbytes(random.randint(0, room)).decode("cp437")


def any_board(random):
    def signed():
        return random.randint(-32768, 32767)

    board = Board(any_text(random, 50))
    for plane in (board.elements, board.colours):
        runs = (random.randbytes(1) * random.choice([1, 2, 254, 255, 256, 600]) for _ in range(1500))
        plane[:] = b"".join(runs)[:1500]
    exits = tuple(random.randbytes(4))
    board.settings = Settings(*random.randbytes(2), exits, 7, any_text(random, 58), 1, 2, signed())
    for _ in range(random.randint(1, 9)):
        stat = Stat(
            *random.randbytes(2), signed(), signed(), signed(), *random.randbytes(3), signed(), signed()
        )
        stat.under, stat.position = Tile(*random.randbytes(2)), signed()
        stat.program, stat.bound_to = random.choice([(random.randbytes(30), 0), (b"", 3), (b"", 0)])
        board.stats.append(stat)
    return board


@pytest.mark.parametrize("seed", range(20))
def test_any_records_come_back_from_their_bytes(seed):
    random = Random(seed)
    boards = BoardList([any_board(random) for _ in range(random.randint(1, 4))])
    flags = [any_text(random, 20) for _ in range(10)]
    made = World(ammo=-seed, name=any_text(random, 20), flags=flags, boards=boards)
    assert parse_world(build_world(made)) == made
    assert parse_board(build_board(boards[0])) == boards[0]


@pytest.mark.parametrize("file", WORLDS, ids=lambda file: file.name)
def test_any_bytes_that_are_read_come_back_though_every_board_was_unpacked(file):
    random, read = Random(file.name), 0
    for _ in range(12):
        data = mutated(random, file.read_bytes())
        try:
            parsed = parse_world(data)
        except FormatError:
            continue
        list(parsed.boards)
        assert build_world(parsed) == data
        read += 1
    assert read > 6


def test_an_edit_changes_only_its_own_board():
    parsed = parse_world(WORLDS[0].read_bytes())
    before = parsed.boards.packed()
    parsed.boards[2][5, 5] = Tile(7, 9)
    after = parse_world(build_world(parsed)).boards
    assert [number for number, packed in enumerate(after.packed()) if packed != before[number]] == [2]
    assert after[2][5, 5] == (7, 9)


def test_a_damaged_board_costs_only_itself():
    boards = list(parse_world(build_world(world(b"\x04\x00\x03Bad", room("@L")))).boards)
    assert [board.damage for board in boards] == ["", "it ends in its title", ""]
    assert boards[2] == room("@L")


def test_zero_run_means_256_tiles():
    packed = build_board(Board(stats=[Stat()]))
    assert packed[53:56] == b"\xff\0\0"
    board = parse_board(packed[:53] + b"\0\x15\x0e" + packed[56:])
    assert board.elements.count(0x15) == 256


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"Dear diary,\r\n" * 100, "not a ZZT world"),
        (b"\xfe\xff" + bytes(900), "cut short"),
        (b"\xff\xff\0\0", "cut short"),
        (b"\xff\xff\xfe\xff" + bytes(600), "claims -1 boards"),
    ],
    ids=range(5),
)
def test_what_is_no_world_is_refused_with_the_cause(data, cause):
    with pytest.raises(FormatError, match=cause):
        parse_world(data)


def test_a_value_that_no_file_can_hold_is_named():
    with pytest.raises(FormatError, match="ammo cannot be 40000"):
        build_world(replace(world(), ammo=40_000))
    with pytest.raises(FormatError, match="stat 0: p1 cannot be 256"):
        build_board(Board(stats=[Stat(p1=256)]))


def test_high_scores_come_back_with_their_junk():
    data = bytearray(build_high_scores([HighScore("Top", 900)]) + b"\x1a")
    data[10] = 77
    scores = parse_high_scores(bytes(data))
    assert (scores[0], scores[29], len(data)) == (HighScore("Top", 900), HighScore("", -1), 1591)
    assert build_high_scores(scores) == data
