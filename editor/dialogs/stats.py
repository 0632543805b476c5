"""A stat's settings, a tile's, and the list of a board's stats."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from zztpp.editor.character_grid import CharacterGrid
from zztpp.editor.dialogs.boards import board_row
from zztpp.editor.dialogs.colours import ColourGrid, colour_name
from zztpp.editor.dialogs.saving import ask_to_save
from zztpp.editor.model import board_edits
from zztpp.editor.model.brush import recoloured
from zztpp.editor.model.catalogue import PROGRAMMED, SETTINGS, Setting, first_stat
from zztpp.editor.program.context import surroundings_of
from zztpp.editor.program.state import ProgramEditor
from zztpp.editor.program.view import ProgramView
from zztpp.editor.state import Editor
from zztpp.formats import Board, Stat, Tile
from zztpp.formats.board import LARGEST_BOARD, LONGEST_PROGRAM, STAT_BYTES, packed_size
from zztpp.formats.records import on_board
from zztpp.tiles.cp437 import GLYPHS
from zztpp.tiles.directions import IDLE, SIDE_NAMES, SIDES
from zztpp.ui.toolkit.app import Refusal
from zztpp.ui.toolkit.dialogs import Menu
from zztpp.ui.toolkit.forms import (
    BYTES,
    SIGNED,
    Form,
    Row,
    choice_row,
    field,
    number_prompt,
    number_row,
    switch_row,
)
from zztpp.zzt.classic.elements import ELEMENTS
from zztpp.zzt.state.kinds import Kind

SLIDER, STARS = 9, 0x80
DIRECTIONS = (*SIDES, IDLE)
RAW = {"P1": "p1", "P2": "p2", "P3": "p3"}
RAW_SIGNED = {
    "X step": "step_x",
    "Y step": "step_y",
    "Position": "position",
    "Leader": "leader",
    "Follower": "follower",
}


def edit_program(editor: Editor, index: int, line: int = 1) -> ProgramView:
    """The draft gets each change at once, and undoes the whole sitting as one."""
    board, program = editor.board, board_edits.program_of(editor.board, index)
    room = min(LONGEST_PROGRAM, LARGEST_BOARD - packed_size(board) + len(program))
    before = board.copy()

    def keep(text: bytes) -> None:
        editor.undo_group = program_editor
        board_edits.set_program(editor.board, index, text)
        if text == program:
            for stat, old in zip(editor.board.stats, before.stats, strict=True):
                stat.position = old.position

    title = ELEMENTS[board_edits.element_of(board, board.stats[index])].name
    folder, surroundings = editor.document.file.parent, surroundings_of(editor.draft, index)
    program_editor = ProgramEditor(editor.app, title, program, keep, folder, room, surroundings)
    program_editor.script.go_to(line - 1)
    program_editor.save_world = partial(ask_to_save, editor)
    return ProgramView(program_editor)


def _character_row(code: int, put: Callable[[int], None]) -> Row:
    shown = f"{GLYPHS[code]} {code}"
    return Row("Character", shown, lambda: CharacterGrid(code, put), lambda by: put((code + by) % len(BYTES)))


def _setting_row(editor: Editor, stat: Stat, setting: Setting) -> Row:
    label, name, sort, _ = setting
    if name == "step":
        step = stat.step_x, stat.step_y

        def turn(index: int) -> None:
            stat.step_x, stat.step_y = DIRECTIONS[index]

        row = choice_row(
            label, (*SIDE_NAMES, "None"), DIRECTIONS.index(step) if step in DIRECTIONS else 0, turn
        )
        return row if step in DIRECTIONS else replace(row, value=f"{step}")
    value, put = field(stat, name)
    stars, level = value & STARS, value & ~STARS
    match sort:
        case "slider":
            shown = "".join("■" if n == level else "·" for n in range(SLIDER)) + f" {level + 1}"
            return number_row(label, level + 1, lambda new: put(stars | new - 1), range(1, SLIDER + 1), shown)
        case "stars":
            return choice_row(label, ("Bullets", "Stars"), bool(stars), lambda new: put(level | new * STARS))
        case "owner":
            return choice_row(label, ("The player", "An enemy"), bool(value), put)
        case "character":
            return _character_row(value, put)
        case "board":
            return board_row(editor.draft, label, value, put)
        case "switch":
            return switch_row(label, value, put)
    return number_row(label, value, put, BYTES)


def _program_rows(editor: Editor, index: int) -> list[Row]:
    board = editor.board
    holder = board_edits.owner(board, index)
    others = [n for n, stat in enumerate(board.stats) if n not in (0, index) and stat.program]

    def bind(choice: int) -> None:
        if not index:
            raise Refusal("The player cannot share a program.")
        if choice:
            board_edits.bind(board, index, others[choice - 1])
        else:
            board_edits.unbind(board, index)

    size = len(board_edits.program_of(board, index))
    return [
        Row("Program", f"{size:,} bytes", lambda: edit_program(editor, index)),
        Row(
            "Bound to",
            "Nothing" if holder == index else f"{holder} {board_edits.name_of(board, holder)}",
            lambda: Menu("Share the program of", ["Nothing", *(_listed(board, n) for n in others)], bind),
        ),
    ]


def stat_form(editor: Editor, index: int, closed: Callable[[], object] = tuple) -> Form:
    element = board_edits.element_of(editor.board, editor.board.stats[index])

    def rows() -> list[Row]:
        stat = editor.board.stats[index]
        named = [_setting_row(editor, stat, setting) for setting in SETTINGS.get(element, ())]
        named.append(number_row("Cycle", *field(stat, "cycle"), SIGNED))
        raw = [number_row(label, *field(stat, name), BYTES) for label, name in RAW.items()]
        raw += [number_row(label, *field(stat, name), SIGNED) for label, name in RAW_SIGNED.items()]
        if not on_board(stat.x, stat.y):
            raw += [number_row(name.upper(), *field(stat, name), BYTES) for name in "xy"]
        program, bound = _program_rows(editor, index)
        if element in PROGRAMMED:
            return [program, *named, bound, Row(""), *raw]
        return [*named, Row(""), *raw, program, bound]

    def finish() -> None:
        editor.last_used[element] = replace(editor.board.stats[index])
        closed()

    return Form(f"{ELEMENTS[element].name} (stat {index})", rows, finish)


def _tile_rows(tile: Tile, put: Callable[[Tile], None], label: str) -> list[Row]:
    element, colour = tile

    def become(new: int) -> None:
        put(Tile(new, colour))

    def recolour(new: int) -> None:
        put(recoloured(tile, new))

    shown = ELEMENTS.text_colour(element) if board_edits.is_text(element) else colour
    by_name = choice_row(label, [facts.name for facts in ELEMENTS], element, become)
    by_number = Row("  by number", str(element), lambda: number_prompt(label, element, BYTES, become))
    rows = [by_name, by_number, Row("  colour", colour_name(shown), lambda: ColourGrid(shown, recolour))]
    if board_edits.is_text(element):
        rows.append(replace(_character_row(colour, lambda new: put(Tile(element, new))), label="  character"))
    return rows


def tile_form(editor: Editor) -> Form:
    spot = editor.cursor

    def give_stat(wanted: int) -> None:
        board = editor.board
        if spot == board_edits.player_spot(board):
            raise Refusal("The player keeps its stat.")
        editor.put(
            {spot: board_edits.Thing(board[spot], first_stat(board[spot].element) if wanted else None)}
        )

    def rows() -> list[Row]:
        board, index = editor.board, board_edits.index_at(editor.board, spot)
        found = _tile_rows(board[spot], partial(board.__setitem__, spot), "Element")
        found.append(switch_row("Has a stat", index is not None, give_stat))
        if index is not None:
            stat, program = board.stats[index], board_edits.program_of(board, index)
            line = "Halted" if stat.position < 0 else str(program.count(b"\r", 0, stat.position) + 1)
            found += [Row("Stat", str(index), lambda: stat_form(editor, index))]
            found += _tile_rows(stat.under, partial(setattr, stat, "under"), "Beneath")
            found += [Row("Program", f"{len(program):,} bytes"), Row("Current line", line)]
        return found

    return Form(f"Tile at {spot[0]},{spot[1]}", rows)


def _listed(board: Board, index: int) -> str:
    stat = board.stats[index]
    name, size = board_edits.name_of(board, index), STAT_BYTES + len(stat.program)
    return f"{index:>3} {name[:18]:<18} {f'{stat.x},{stat.y}':>7} {size:>5} bytes"


class StatList(Menu):
    def __init__(self, editor: Editor) -> None:
        super().__init__("Stats: Enter edits, ← → reorder, Del", ())
        self.editor = editor
        self._refresh(board_edits.index_at(editor.board, editor.cursor) or 0)

    def _refresh(self, start: int) -> None:
        self.show([_listed(self.editor.board, index) for index in range(len(self.editor.board.stats))], start)

    def uncovered(self) -> None:
        self._refresh(self.index)

    def choose(self) -> None:
        stat = self.editor.board.stats[self.index]
        if on_board(stat.x, stat.y):
            self.editor.draft.cursor = stat.x, stat.y
        self.app.push(stat_form(self.editor, self.index))

    def key(self, key: str) -> None:
        board, index = self.editor.board, self.index
        to = index + {"left": -1, "right": 1}.get(key, 0)
        if key == "delete" and index:
            stat = board.stats[index]
            alone = sum((other.x, other.y) == (stat.x, stat.y) for other in board.stats) == 1
            if alone and board_edits.element_of(board, stat) != Kind.EDGE:
                board[stat.x, stat.y] = stat.under
            board_edits.remove_stats(board, [index])
        elif to != index and index and 0 < to < len(board.stats):
            board_edits.renumber_stats(
                board, [{index: to, to: index}.get(n, n) for n in range(len(board.stats))]
            )
        else:
            super().key(key)
            return
        self._refresh(to)
