"""Flipping, mirroring and turning."""

import unicodedata
from random import Random

import pytest

from zztpp.editor.artwork.turning import CLOCKWISE, FLIP, MIRROR, turned_board, turned_glyphs
from zztpp.editor.model.shapes import box
from zztpp.formats import Stat, Tile, parse_world
from zztpp.formats.layout import SUPER_ZZT
from zztpp.storage.sources import OUR_WORLD
from zztpp.tiles.cp437 import GLYPHS
from zztpp.zzt.state.kinds import Kind
from zztpp.zzt.super.kinds import SuperKind
from zztpp.zzt.tools.render_board import render_board


@pytest.fixture
def machine(author):
    """A pusher, a slider and a conveyor, above a corner and a line. All are selected."""
    board = author.board
    board[5, 5], board[6, 5] = Tile(Kind.PUSHER, 15), Tile(Kind.SLIDER_EW, 15)
    board[7, 5], board[5, 7] = Tile(Kind.CLOCKWISE, 15), Tile(Kind.WHITE_TEXT, GLYPHS.index("└"))
    board[7, 6] = board[7, 7] = Tile(Kind.LINE, 15)
    board.stats.append(Stat(5, 5, step_x=1, cycle=4))
    return author.keys("shift+right shift+right shift+down shift+down")


def sketch(author, left=5, top=5):
    marks, rows = {Kind.CLOCKWISE: "c", Kind.COUNTER: "a"}, render_board(author.board).text().split("\n")
    return [
        "".join(marks.get(author.board[x, y].element, rows[y - 1][x - 1]) for x in range(left, left + 3))
        for y in range(top, top + 3)
    ]


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("alt+h", ["a↔◄", "╥  ", "╨ ┘"]),
        ("alt+v", ["┌ ╥", "  ╨", "►↔a"]),
        ("alt+w", ["┌ ▼", "  ↕", "╞╡c"]),
        ("alt+q", ["c╞╡", "↕  ", "▲ ┘"]),
        ("alt+w alt+w", ["╥ ┐", "╨  ", "c↔◄"]),
        ("alt+h alt+w ctrl+z ctrl+z", ["►↔c", "  ╥", "└ ╨"]),
    ],
)
def test_whatever_points_follows(machine, keys, expected):
    assert sketch(machine.keys(keys)) == expected


def test_a_paste_turns_before_it_is_put_down(machine):
    machine.keys("ctrl+c").at(10, 10).keys("ctrl+v w enter")
    assert sketch(machine, 10, 10) == ["┌ ▼", "  ↕", "╞╡c"]
    assert sketch(machine)[0] == "►↔c"


def test_nothing_is_turned_without_a_selection(author):
    assert "Select something first" in author.keys("alt+h").text


def test_turns_in_a_row_lose_nothing_for_good(lantern):
    before = lantern.keys("pagedown ctrl+a").board.copy()
    assert "found no room" in lantern.keys("alt+w").text
    assert lantern.board[lantern.board.stats[0].x, lantern.board.stats[0].y].element == Kind.PLAYER
    assert lantern.keys("alt+w alt+h alt+v").board == before


def test_stats_keep_their_order_and_a_turn_has_an_end():
    for board in parse_world(OUR_WORLD.read_bytes()).boards:
        for turn, times, corner in ((MIRROR, 2, (60, 25)), (FLIP, 2, (60, 25)), (CLOCKWISE, 4, (25, 25))):
            turned = board
            for _ in range(times):
                turned, _, cut_off, covered = turned_board(turned, set(box((1, 1), corner)), turn)
                assert (cut_off, covered) == (0, 0)
            assert turned == board


@pytest.mark.parametrize("seed", range(20))
def test_any_selection_leaves_each_stat_on_its_tile(seed):
    random = Random(seed)
    board = random.choice(list(parse_world(OUR_WORLD.read_bytes()).boards))
    corners = [[(random.randint(1, 60), random.randint(1, 25)) for _ in "ab"] for _ in "ab"]
    spots = {spot for pair in corners for spot in box(*pair)}
    turned = turned_board(board, spots, random.choice([MIRROR, FLIP, CLOCKWISE])).board

    def standing(some):
        return {(some[stat.x, stat.y].colour, stat.cycle) for stat in some.stats}

    assert standing(turned) <= standing(board)
    assert turned.elements.count(Kind.PLAYER) == 1
    assert turned[turned.stats[0].x, turned.stats[0].y].element == Kind.PLAYER
    assert len({(stat.x, stat.y) for stat in turned.stats}) == len(turned.stats)


@pytest.mark.parametrize("turn", [MIRROR, FLIP, CLOCKWISE])
def test_every_line_character_follows(turn):
    up, down, left, right = (0, -1), (0, 1), (-1, 0), (1, 0)
    ways = {"UP": [up], "DOWN": [down], "LEFT": [left], "RIGHT": [right]}
    ways |= {"VERTICAL": [up, down], "HORIZONTAL": [left, right]}

    def arms(code):
        parts = unicodedata.name(GLYPHS[code]).removeprefix("BOX DRAWINGS ").split(" AND ")
        return {
            (way, "DOUBLE" in part or parts[0].startswith("DOUBLE"))
            for part in parts
            for word in part.split()
            for way in ways.get(word, ())
        }

    for code in range(179, 219):
        assert arms(turned_glyphs(turn)[code]) == {(turn.of(*way), double) for way, double in arms(code)}


def test_super_zzts_currents_and_rays_follow():
    board = SUPER_ZZT.board_record.blank()
    board[90, 70], board[91, 70] = Tile(SuperKind.WATER_NORTH, 25), Tile(SuperKind.RAY_EW, 9)
    board[92, 70] = Tile(Kind.TRANSPORTER, 9)
    board.stats = [Stat(1, 1), Stat(92, 70, step_x=1, under=Tile(SuperKind.WATER_WEST, 25))]
    turned = turned_board(board, set(box((90, 70), (92, 70))), CLOCKWISE).board
    assert [turned[91, y].element for y in (69, 70)] == [SuperKind.WATER_EAST, SuperKind.RAY_NS]
    stat = turned.stats[-1]
    assert (stat.x, stat.y, stat.step_x, stat.step_y) == (91, 71, 0, 1)
    assert stat.under.element == SuperKind.WATER_NORTH
