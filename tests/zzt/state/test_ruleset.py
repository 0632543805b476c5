"""A game that is not ZZT 3.2 runs on the same rules: its board is larger than its view, which scrolls."""

from dataclasses import replace

import pytest

from tests.formats.test_layout import LARGE, LargeBoard
from tests.scenes import LEGEND, Scene
from zztpp.formats import BoardList, Stat, World
from zztpp.formats.world import read_world
from zztpp.tiles import Area
from zztpp.zzt.classic.display import ClassicDisplay
from zztpp.zzt.classic.movement import ClassicMovement
from zztpp.zzt.classic.ruleset import CLASSIC
from zztpp.zzt.display.drawing import redraw
from zztpp.zzt.elements import projectiles, terrain
from zztpp.zzt.programs.commands import board_dialect
from zztpp.zzt.programs.host import BoardHost
from zztpp.zzt.state.element import Element, Elements
from zztpp.zzt.state.events import Saved
from zztpp.zzt.state.kinds import Kind
from zztpp.zzt.state.screen_layout import ScreenLayout, WindowLayout
from zztpp.zzt.tools.render_board import render_board

FRAME = Area(left=14, top=2, width=9, height=5)
DICE, FLOOR, BULLET, FIRST_TEXT = 47, 48, 69, 73


class FollowingMovement(ClassicMovement):
    def carry_stat(self, game, stat, x, y):
        dx, dy = x - stat.x, y - stat.y
        super().carry_stat(game, stat, x, y)
        if stat.index == 0:
            for place in game.viewport.scroll(dx, dy):
                redraw(game, *place)


class BareDisplay(ClassicDisplay):
    def redraw_off_playfield(self, game, x, y):
        if game.viewport.view.contains(x, y):
            super().redraw_off_playfield(game, x, y)


ELEMENTS = Elements(
    [
        *(element for element in CLASSIC.elements if element.id < Kind.UNUSED and element.id != Kind.BULLET),
        Element(DICE, "Dice", 0, draw=lambda game, _x, _y: ord("1") + game.random.roll(6)),
        Element(FLOOR, "Floor", ord(","), walkable=True, stops_pushes=True),
        replace(projectiles.BULLET, id=BULLET),
        *terrain.text_elements(FIRST_TEXT),
    ]
)
DIALECT = board_dialect(ELEMENTS, counters={"COINS": "gems"})
SCROLLING = replace(
    CLASSIC,
    layout=LARGE,
    elements=ELEMENTS,
    stat_limit=4,
    shots_per_box=10,
    screen=ScreenLayout(40, 25, FRAME, WindowLayout(1, 2, 24, inner_width=33, first_dot=8, longest_line=60)),
    message_lines=2,
    display=BareDisplay(),
    movement=FollowingMovement(),
    new_host=lambda game: BoardHost(game, DIALECT),
    new_extra_state=list,
)


def large_board(player, tiles=None, stats=()):
    """`tiles` has a symbol of the legend, or an element, for each place."""
    board = LargeBoard.blank()
    for place, what in ({player: "@"} | (tiles or {})).items():
        board[place] = LEGEND[what][:2] if what in LEGEND else (what, 0x0E)
    board.stats = [Stat(*player, cycle=1), *stats]
    return board


def play(*boards, **header):
    game = Scene(ruleset=SCROLLING)
    boards = BoardList.in_layout([large_board((1, 1)), *boards], LARGE)
    game.start(World(current_board=1, boards=boards, **header), paused=False)
    return game


def view(game):
    return [game.row(row, FRAME.left, FRAME.left + FRAME.width).replace(" ", ".") for row in FRAME.rows]


def test_the_view_starts_on_the_player_and_scrolls_with_each_step():
    game = play(large_board((80, 60), {(76, 58): "#", (85, 60): "♦", (80, 63): "O"}))
    assert view(game) == ["█........", ".........", "....☻....", ".........", "........."]
    game.press("right", "down")
    assert view(game) == [".........", "........♦", "....☻....", ".........", "...■....."]
    assert (game.place, game.viewport.view[:2]) == ((81, 61), (77, 59))


def test_creatures_move_out_of_view_and_leave_the_rest_of_the_screen_alone():
    bullet = Stat(80, 61, step_x=-1, cycle=1)
    game = play(large_board((70, 60), {(80, 61): BULLET}, [bullet]))
    before, bullet_rows = game.screen.text(), []
    for _ in range(15):
        game.wait()
        bullet_rows.append(view(game)[3].find("°"))
    assert bullet_rows == [-1] * 5 + [8, 7, 6, 5, 4, 3, 2, 1, 0, -1]
    assert (game.board.element_at(65, 61), game.screen.text()) == (BULLET, before)


def test_a_draw_rule_runs_only_once_its_tile_is_in_view():
    game = play(large_board((70, 60), {(76, 60): DICE}))
    seed = game.random.seed
    game.press("right")
    assert game.random.seed == seed
    game.press("right")
    assert game.random.seed != seed
    assert view(game)[2][-1] in "123456"


def test_an_edge_leads_to_the_far_side_of_a_board_of_this_size():
    first = large_board((1, 65))
    first.settings.exits = 0, 0, 2, 0
    game = play(first, large_board((5, 5)))
    game.press("left")
    assert (game.boards.current, game.place, view(game)[2]) == (2, (90, 65), "........☻")


def test_shots_pushes_and_limits_follow_the_rulesets_table_and_numbers():
    game = play(large_board((70, 60), {(71, 60): "ä", (72, 60): "O", (73, 60): FLOOR}))
    game.press("right", "right")
    assert (game.place, game.world.ammo) == ((71, 60), 10)
    game.press(*["shift+up"] * 5)
    elements = [game.board.element_at(stat.x, stat.y) for stat in game.board.stats]
    assert elements == [Kind.PLAYER, Kind.MESSAGE_TIMER, BULLET, BULLET]


def test_programs_use_the_rulesets_words_size_and_window():
    text = b"#put s floor\r#give coins 3\rOne\rTwo\r/i\rOne\rTwo\rThree\r#end\r"
    game = play(large_board((70, 60), {(88, 68): "☻"}, [Stat(88, 68, cycle=1, program=text)]))
    game.wait()
    assert (game.board.element_at(88, 69), game.world.gems, game.window) == (FLOOR, 3, None)
    game.wait()
    assert game.row(14, 1, 38) == " │» One" + " " * 27 + "«│ "


def test_a_save_and_a_picture_have_the_whole_board():
    game = play(large_board((80, 60), {(90, 70): "#"}))
    (saved,) = (event for event in game.press("up", "s", "enter") if isinstance(event, Saved))
    board = read_world(saved.data, LARGE).boards[1]
    rows = render_board(board, SCROLLING).text().split("\n")
    assert (len(rows), rows[58][79], rows[69][89]) == (70, "☻", "█")


def test_a_snapshot_keeps_the_view_and_the_extra_state_but_fits_no_other_ruleset():
    game = play(large_board((80, 60), {(85, 60): "#"}))
    game.extra_state.append("note")
    other = Scene(ruleset=SCROLLING)
    other.resume(game.snapshot())
    other.press("right")
    assert (view(other)[2], other.extra_state) == ("....☻...█", ["note"])
    with pytest.raises(ValueError, match="another ruleset"):
        Scene().resume(game.snapshot())
